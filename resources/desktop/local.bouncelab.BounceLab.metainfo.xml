<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.bouncelab.BounceLab</id>
  <name>Bounce Lab</name>
  <summary>A laboratory for the physics of bouncing</summary>
  <summary xml:lang="de">Ein Labor für die Physik des Springens</summary>
  <summary xml:lang="es">Un laboratorio para la física de los rebotes</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <!-- That of the binary, which links Qt Charts. -->
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Drop balls, ovals, springs and hoops, and follow every impact and every joule. Look inside a
      bounce in slow motion, fit your own measurements, sweep any parameter, and export tables,
      figures and a lab report. Ready lessons run from the keyboard on a projector.
    </p>
  </description>
  <launchable type="desktop-id">bouncelab.desktop</launchable>
  <provides>
    <binary>bouncelab</binary>
  </provides>
  <releases>
    <release version="0.2.0" date="2027-01-04"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>

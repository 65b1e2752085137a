<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>unknown option %1; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;; see bouncelab --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: &quot;%2&quot; is ambiguous; use a decimal point or no separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: must be a number, got &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>--table: unknown table &quot;%1&quot;; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulate needs a scene file or the name of a built-in scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the table ends there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display to open the window on; see bouncelab --help for what works without one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce Lab: a laboratory for the physics of bouncing.

  bouncelab [SCENE]            open the window
  bouncelab scenes             list the built-in scenes
  bouncelab simulate SCENE     run a scene and write one table as CSV
      --table TABLE            samples (the default), impacts or energy
      --rate HZ                samples a second (default 100)
      --duration S             run for this long instead of the scene&apos;s duration
      -o, --output FILE        write to FILE instead of standard output
  bouncelab validate           set the model beside published measurements
  bouncelab --version

SCENE is a scene file or the name of a built-in scene.
Exit status: 0 done, 2 bad input, 1 any other failure.
</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>the rate must be above 0 and at most %1 Hz, got %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table would have %1 rows and the limit is %2; lower the rate or the duration</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EnergyPlotter</name>
    <message>
        <source>Potential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotational</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost in impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost to air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost to sliding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost to rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(J)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>is not UTF-8 text; save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an object in { }, got %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a number, got %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be two numbers, as in [0, 1.5], got %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be true or false, got %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be text in quotes, got %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown value %1; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list in [ ], got %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonScreen</name>
    <message>
        <source>%1: is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write decimals with a point, as in 0.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must hold at most %1 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>must be positive, got %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be between %1 and %2, got %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at most %1 in size, got %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must hold at least one body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must hold at most %1, got %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at most %1 bytes long, got %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another body is already called &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two ends must not be the same point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run stopped at %1 s: it reached the limit on events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run stopped at %1 s: its recording reached the memory limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known ones are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ball would overlap &quot;%1&quot; by %2 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OverlayText</name>
    <message>
        <source>%1 m
Δx %2 m
Δy %3 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ParameterText</name>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the run lasts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is vacuum; room air is 1.204.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matters in air and against other balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing it keeps the ball&apos;s height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inertia factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I / m r²: 0.4 if solid, 0.667 if a thin shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far off centre the normal force acts, against the spin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cd: about 0.5 for a ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ball&apos;s mark points at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive is anticlockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebound over approach speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall of e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What e loses for each m/s of approach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangential ex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the slip that is reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cap on friction over normal force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stops a rolling ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second end.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tennis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table tennis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Football</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Granite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard court</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubber mat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superball slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tennis strings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weightless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Quantity</name>
    <message>
        <source>Time (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx (m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy (m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orientation (rad)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin (rad/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px (kg m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>py (kg m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotational energy (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential energy (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total energy (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next apex (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flight time (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed in (m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed out (m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle in (°)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle out (°)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin in (rad/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin out (rad/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal impulse (N s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangential impulse (N s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy lost (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown quantity &quot;%1&quot;; %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QuantityPlotter</name>
    <message>
        <source>%1, pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 balls</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rulers</name>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small balls are drawn up to %1 times their size</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SceneEdits</name>
    <message>
        <source>floor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SceneFile</name>
    <message>
        <source>this version of Bounce Lab reads format %1, got %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is a folder, not a scene file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such file or built-in scene; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the scene is larger than the limit of %2 MB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>flying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sliding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gripped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coulomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No friction: a bounce changes only the motion along the normal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction acts until the ball stops slipping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball grips and springs back along the surface as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>topspin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backspin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s at %2°: vx %3 m/s, vy %4 m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::BallForm</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same in every view and export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies in the numbers of a real ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the lowest point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give speed and angle, or vx and vy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the horizontal; 0° is to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive upward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pair has no measurement; the manual gives the rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain surfaces, and other balls, with whose numbers these are averaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by this scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in force under %1 contact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured for this pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball&apos;s numbers on a hard floor.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::BallTableModel</name>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height
(m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the ball&apos;s lowest point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx
(m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal velocity, positive to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy
(m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical velocity, positive upward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin
(rad/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive is anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy
(J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic, rotational and potential together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball, what it is doing, and when it came to rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at rest, %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ready</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::BounceTableModel</name>
    <message>
        <source>The ball, and what it hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just before the impact, and just after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in
out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vx
(m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal velocity, positive to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vy
(m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical velocity, positive upward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin
(rad/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive is anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the ball slid throughout or gripped, and the energy the impact took</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height and the duration of the flight that follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball /
against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time (s) /
bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instant of the impact, and which of this ball&apos;s it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact /
lost (J)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apex (m) /
flight (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::ChartTabs</name>
    <message>
        <source>Quantity to plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantity to plot it against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other &amp;Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::CsvExport</name>
    <message>
        <source>%1 ends early: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::DragTool</name>
    <message>
        <source>Not there: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1 m, height %2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m long, at %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1 m, y %2 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::DropBar</name>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rad/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball to set and watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next ball (N), all balls (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the ball&apos;s lowest point at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive is anticlockwise, negative is clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next contact model (M)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All balls</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::EditActions</name>
    <message>
        <source>Add &amp;Ball…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Surface…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower Until It &amp;Touches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shelf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;ove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;im Launch or End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;nap While Dragging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scene needs one ball. Add another before removing this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing beneath this ball.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::ExportActions</name>
    <message>
        <source>&amp;Samples as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples.csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bounces as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bounces.csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Energy as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>energy.csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample &amp;Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sce&amp;ne as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scene.png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chart as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chart.png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene &amp;and Chart as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scene-and-chart.png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;opy Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;py Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cop&amp;y Scene and Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do you want to save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scene.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::Form</name>
    <message>
        <source>Refused: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::HelpActions</name>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Bounce Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce Lab Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Bounce Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce Lab %1

A laboratory for the physics of bouncing.

This program links Qt Charts, so it may be passed on only under the GNU General Public License, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::MainWindow</name>
    <message>
        <source>Press D to drop the balls, Space to play or pause, F1 for the manual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-&amp;up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – Bounce Lab</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::NumberField</name>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::OverlayActions</name>
    <message>
        <source>Pin This R&amp;un</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Velocity and Spin Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Strobe Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pro&amp;tractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strobe I&amp;nterval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run is pinned. Change something to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run is pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity and spin arrows on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity and spin arrows off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strobe image every %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strobe images off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::PlotView</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::Recovery</name>
    <message>
        <source>No safety copy is being kept. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce Lab closed with unsaved changes, last made on %1. Do you want them back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::SceneForm</name>
    <message>
        <source>The scene. Select a ball or a surface to see its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the experiment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls collide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, each has a lane of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the gravity, and leaves the air as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnus lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin curves a flight through air.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::SceneView</name>
    <message>
        <source>&amp;Follow the Balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::SetupActions</name>
    <message>
        <source>&amp;Air Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Contact &amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All &amp;Balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Contact Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 contact. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Air On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Air Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Next Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Previous Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Next &amp;Surface</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::SurfaceForm</name>
    <message>
        <source>Surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the bounce table shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the second end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns it about its first end; 90° is a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs on past both ends and is solid beneath.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: e %2, ex %3, μ %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a ball to change these.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::TimeActions</name>
    <message>
        <source>&amp;Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous I&amp;mpact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Apex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Ape&amp;x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no later impact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no earlier impact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no later apex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no earlier apex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::TransportBar</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run lasts from 0 to %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time shown. Type one to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower (S), quicker (Q)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1/%L1 ×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ×</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bouncelab::Workspace</name>
    <message>
        <source>Balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Insp&amp;ector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Bounces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AnalysisCommands</name>
    <message>
        <source>this command needs a data file, or the word sample</source>
        <translation>dieser Befehl braucht eine Datendatei oder das Wort sample</translation>
    </message>
    <message>
        <source>%1: this scene holds no measured data</source>
        <translation>%1: diese Szene enthält keine Messdaten</translation>
    </message>
    <message>
        <source>--vary: write PARAMETER=FROM:TO:COUNT, as in bodies.0.spin=-100:100:201; got &quot;%1&quot;</source>
        <translation>--vary: schreiben Sie PARAMETER=VON:BIS:ANZAHL, etwa bodies.0.spin=-100:100:201; angegeben ist &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--target needs exactly one --vary and one --outcome</source>
        <translation>--target braucht genau ein --vary und ein --outcome</translation>
    </message>
    <message>
        <source>no value in that range reaches the target</source>
        <translation>kein Wert in diesem Bereich erreicht das Ziel</translation>
    </message>
    <message>
        <source>--%1 is for a data file; a scene&apos;s columns are already chosen</source>
        <translation>--%1 gilt für eine Datendatei; die Spalten einer Szene sind schon gewählt</translation>
    </message>
    <message>
        <source>It can also be read as:</source>
        <translation>Es lässt sich auch so lesen:</translation>
    </message>
    <message>
        <source>%1. Choose with these options:</source>
        <translation>%1. Wählen Sie mit diesen Optionen:</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>Nicht verwendet: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds what was measured, and no setting</source>
        <translation>„%1“ enthält Messwerte und keine Bedingung</translation>
    </message>
    <message>
        <source>name the column that holds the setting with --by COLUMN</source>
        <translation>nennen Sie die Spalte mit der Bedingung mit --by SPALTE</translation>
    </message>
    <message>
        <source>a line needs three trials or more, and at least two different numbers in &quot;%1&quot;</source>
        <translation>eine Gerade braucht mindestens drei Versuche und zwei verschiedene Zahlen in „%1“</translation>
    </message>
    <message>
        <source>no simulation is fitted to a single bounce, so there are no residuals</source>
        <translation>an einen einzelnen Stoß wird keine Simulation angepasst, daher gibt es keine Residuen</translation>
    </message>
    <message>
        <source>this command needs a film</source>
        <translation>dieser Befehl braucht einen Film</translation>
    </message>
    <message>
        <source>%1: has no picture</source>
        <translation>%1: hat kein Bild</translation>
    </message>
    <message>
        <source>Name the ball with --preset, or with --mass and --radius.</source>
        <translation>Nennen Sie den Ball mit --preset oder mit --mass und --radius.</translation>
    </message>
    <message>
        <source>the trials differ in &quot;%1&quot; too, so no one line fits them; see --table groups</source>
        <translation>die Versuche unterscheiden sich auch in „%1“, daher passt keine gemeinsame Gerade; siehe --table groups</translation>
    </message>
    <message>
        <source>%1. Give a missing drop height with --drop. To fit it anyway, name the columns with --time COLUMN and --height COLUMN (a heading, or a number from 1), and --kind</source>
        <translation>%1. Eine fehlende Fallhöhe geben Sie mit --drop an. Um dennoch auszuwerten, nennen Sie die Spalten mit --time SPALTE und --height SPALTE (eine Überschrift oder eine Nummer ab 1) sowie --kind</translation>
    </message>
    <message>
        <source>Its motion is in --table motion, and g comes from --table curve</source>
        <translation>Die Bewegung steht in --table motion, und g liefert --table curve</translation>
    </message>
    <message>
        <source>the motion needs a film or a track, with its lengths in metres</source>
        <translation>die Bewegung braucht einen Film oder eine Spur mit Längen in Metern</translation>
    </message>
    <message>
        <source>--table curve needs --curve KIND, such as line</source>
        <translation>--table curve braucht --curve ART, etwa line</translation>
    </message>
    <message>
        <source>Give the scale with --scale.</source>
        <translation>Geben Sie den Maßstab mit --scale an.</translation>
    </message>
    <message>
        <source>Listening with “%1”. Press Ctrl+C to stop.</source>
        <translation>Es wird mit „%1“ zugehört. Strg+C beendet.</translation>
    </message>
    <message>
        <source>No drop was heard. A drop needs at least five clear bounces.</source>
        <translation>Es war kein Fall zu hören. Ein Fall braucht mindestens fünf deutliche Aufpralle.</translation>
    </message>
    <message>
        <source>These are the textbook e. For the true one, name the ball with --preset.</source>
        <translation>Das sind die Lehrbuchwerte von e. Für den wahren Wert nennen Sie den Ball mit --preset.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is a broken archive; it may have been cut short</source>
        <translation>ist ein beschädigtes Archiv; vielleicht ist es unvollständig</translation>
    </message>
    <message>
        <source>is a broken archive: %1 cannot be unpacked</source>
        <translation>ist ein beschädigtes Archiv: %1 lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 MB</source>
        <translation>ist entpackt größer als die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>the archive could not be made</source>
        <translation>das Archiv ließ sich nicht erstellen</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>unknown option %1; %2</source>
        <translation>unbekannte Option %1; %2</translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;; see bouncelab --help</source>
        <translation>unerwartetes Argument „%1“; siehe bouncelab --help</translation>
    </message>
    <message>
        <source>--%1: unknown value &quot;%2&quot;; %3</source>
        <translation>--%1: unbekannter Wert „%2“; %3</translation>
    </message>
    <message>
        <source>this command needs a scene file or the name of a built-in scene</source>
        <translation>dieser Befehl braucht eine Szenendatei oder den Namen einer mitgelieferten Szene</translation>
    </message>
    <message>
        <source>--body: no ball is called &quot;%1&quot;; %2</source>
        <translation>--body: kein Ball heißt „%1“; %2</translation>
    </message>
    <message>
        <source>--%1: must be a number, got &quot;%2&quot;</source>
        <translation>--%1: muss eine Zahl sein, ist aber „%2“</translation>
    </message>
    <message>
        <source>--bounce: there is no bounce %1; the run has %2</source>
        <translation>--bounce: einen Stoß %1 gibt es nicht; der Durchlauf hat %2</translation>
    </message>
    <message>
        <source>--%1: must be a whole number</source>
        <translation>--%1: muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>--output and --scene name the same file, %1</source>
        <translation>--output und --scene nennen dieselbe Datei, %1</translation>
    </message>
    <message>
        <source>--%1: %2 would replace the input %3; choose another name</source>
        <translation>--%1: %2 würde die Eingabedatei %3 ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
</context>
<context>
    <name>BlockBuilder</name>
    <message>
        <source>line %1 has more cells than there are headings; with decimal commas, separate the columns by semicolons or tabs</source>
        <translation>Zeile %1 hat mehr Zellen als Überschriften; trennen Sie bei Dezimalkommas die Spalten mit Semikolon oder Tabulator</translation>
    </message>
    <message>
        <source>%2 in line %1</source>
        <translation>%2 in Zeile %1</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not a number</source>
        <translation>Zeile %1: &quot;%2&quot; ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The ± in its cells is not read. Give it as the uncertainty of your instruments.</source>
        <translation>Das ± in den Zellen wird nicht gelesen. Geben Sie es als Unsicherheit Ihrer Messgeräte an.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is a date, which a spreadsheet may have made of your number; type that again</source>
        <translation>Zeile %1: „%2“ ist ein Datum, das eine Tabellenkalkulation aus Ihrer Zahl gemacht haben kann; geben Sie die Zahl neu ein</translation>
    </message>
    <message>
        <source>These rows were taken for a summary and not read: %1.</source>
        <translation>Diese Zeilen gelten als Zusammenfassung und wurden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>A number that you marked still counts, unless you leave it out: %1.</source>
        <translation>Eine markierte Zahl zählt mit, solange Sie sie nicht weglassen: %1.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>has more than the limit of %1 cells</source>
        <translation>hat mehr als die erlaubten %1 Zellen</translation>
    </message>
    <message>
        <source>holds no table of numbers: too few points to fit</source>
        <translation>enthält keine Zahlentabelle: zu wenige Punkte zum Anpassen</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>has more than the limit of %1 tables</source>
        <translation>hat mehr als die Grenze von %1 Tabellen</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>hat mehr als die erlaubten %1 Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) not read.</source>
        <translation>
            <numerusform>%n ausgeblendete Zeile nicht gelesen.</numerusform>
            <numerusform>%n ausgeblendete Zeilen nicht gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden columns were not read.</source>
        <translation>Ausgeblendete Spalten wurden nicht gelesen.</translation>
    </message>
</context>
<context>
    <name>BookCharts</name>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Measured data</source>
        <translation>Messdaten</translation>
    </message>
    <message>
        <source>Simulated ball</source>
        <translation>Simulierter Ball</translation>
    </message>
    <message>
        <source>The simulated ball and the measurements</source>
        <translation>Der simulierte Ball und die Messwerte</translation>
    </message>
    <message>
        <source>Fit to one trial</source>
        <translation>Anpassung an einen Versuch</translation>
    </message>
    <message>
        <source>Residuals of the fit</source>
        <translation>Residuen der Anpassung</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Stroboskop</translation>
    </message>
    <message>
        <source>Strobe photograph</source>
        <translation>Stroboskopaufnahme</translation>
    </message>
    <message>
        <source>The ball in %1, every %2 s.</source>
        <translation>Der Ball in %1, alle %2 s.</translation>
    </message>
    <message>
        <source>One trial and its fitted flights</source>
        <translation>Ein Versuch und seine angepassten Flüge</translation>
    </message>
</context>
<context>
    <name>BookCheck</name>
    <message>
        <source>a lab holds from 1 to %1 data sets</source>
        <translation>ein Labor enthält 1 bis %1 Datensätze</translation>
    </message>
    <message>
        <source>a lab holds at most %1 tables</source>
        <translation>ein Labor enthält höchstens %1 Tabellen</translation>
    </message>
    <message>
        <source>two data sets have the same key</source>
        <translation>zwei Datensätze haben denselben Schlüssel</translation>
    </message>
    <message>
        <source>an uncertainty must be from 0 to 100 m or s</source>
        <translation>eine Unsicherheit muss zwischen 0 und 100 m oder s liegen</translation>
    </message>
    <message>
        <source>the height must be from 0.1 mm to 1,000 m</source>
        <translation>die Höhe muss zwischen 0,1 mm und 1000 m liegen</translation>
    </message>
    <message>
        <source>the bounce must be from 1 to %1</source>
        <translation>der Stoß muss zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>&quot;%1…&quot; is longer than the limit of %2 bytes</source>
        <translation>„%1…“ ist länger als die Grenze von %2 Bytes</translation>
    </message>
    <message>
        <source>a table or a trial belongs to a data set that is not there</source>
        <translation>eine Tabelle oder ein Versuch gehört zu einem Datensatz, der fehlt</translation>
    </message>
    <message>
        <source>two tables have the same key</source>
        <translation>zwei Tabellen haben denselben Schlüssel</translation>
    </message>
    <message>
        <source>a table holds at most %1 columns and %2 cells</source>
        <translation>eine Tabelle enthält höchstens %1 Spalten und %2 Zellen</translation>
    </message>
    <message>
        <source>Data set %1</source>
        <translation>Datensatz %1</translation>
    </message>
    <message>
        <source>a table holds at most %1 rows</source>
        <translation>eine Tabelle enthält höchstens %1 Zeilen</translation>
    </message>
    <message>
        <source>a lab holds at most %1 MB of tables and pictures; put the rest in a second lab</source>
        <translation>ein Labor enthält höchstens %1 MB an Tabellen und Bildern; legen Sie den Rest in ein zweites Labor</translation>
    </message>
    <message>
        <source>a time must end at a later impact, from 2 to %1, or at rest</source>
        <translation>eine Zeit muss bei einem späteren Stoß von 2 bis %1 oder in Ruhe enden</translation>
    </message>
    <message>
        <source>a lab holds at most %1 graphs, and as many columns of formulas</source>
        <translation>ein Labor fasst höchstens %1 Diagramme und ebenso viele Formelspalten</translation>
    </message>
    <message>
        <source>two graphs have the same key</source>
        <translation>zwei Diagramme haben denselben Schlüssel</translation>
    </message>
    <message>
        <source>a stretch must end after it begins</source>
        <translation>ein Abschnitt muss nach seinem Anfang enden</translation>
    </message>
    <message>
        <source>an uncertainty cannot be below zero</source>
        <translation>eine Unsicherheit kann nicht unter null liegen</translation>
    </message>
    <message>
        <source>a mass is out of range</source>
        <translation>eine Masse liegt außerhalb des erlaubten Bereichs</translation>
    </message>
</context>
<context>
    <name>BookEdits</name>
    <message>
        <source>a setting needs a name, such as Pressure (kPa)</source>
        <translation>eine Bedingung braucht einen Namen, etwa Druck (kPa)</translation>
    </message>
    <message>
        <source>%1 values cannot be shared evenly among %2 trials</source>
        <translation>%1 Werte lassen sich nicht gleichmäßig auf %2 Versuche verteilen</translation>
    </message>
</context>
<context>
    <name>BookWords</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>every trial is left out</source>
        <translation>alle Versuche sind ausgelassen</translation>
    </message>
    <message>
        <source>there are no trials yet</source>
        <translation>es gibt noch keine Versuche</translation>
    </message>
    <message>
        <source>Do not trust this e: in %1, %2.</source>
        <translation>Diesem e ist nicht zu trauen: in %1 gilt: %2.</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>Ausgelassen.</translation>
    </message>
    <message>
        <source>The trials are grouped by &quot;%1&quot;. Their e runs from %2 (%3) to %4 (%5), so use each group&apos;s own e and not the mean of all.</source>
        <translation>Die Versuche sind nach „%1“ gruppiert. Ihr e reicht von %2 (%3) bis %4 (%5); verwenden Sie also das e jeder Gruppe und nicht den Mittelwert aller.</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) with no value of &quot;%1&quot; are in no line.</source>
        <translation>
            <numerusform>%n Versuch ohne Wert für „%1“ geht in keine Gerade ein.</numerusform>
            <numerusform>%n Versuche ohne Wert für „%1“ gehen in keine Gerade ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>The points curve away from the straight line, so its slope is only an average. See the residuals.</source>
        <translation>Die Punkte krümmen sich von der Geraden weg, ihre Steigung ist also nur ein Mittel. Siehe die Residuen.</translation>
    </message>
    <message>
        <source>%1 is not used: %2.</source>
        <translation>%1 wird nicht verwendet: %2.</translation>
    </message>
    <message>
        <source>The impacts were found in the sound.</source>
        <translation>Die Stöße wurden im Ton gefunden.</translation>
    </message>
    <message>
        <source>The ball was tracked in the film.</source>
        <translation>Der Ball wurde im Film verfolgt.</translation>
    </message>
    <message>
        <source>The ball was tracked in the film. By its fall it is about %1 cm across; if it is much smaller, the film is in slow motion.</source>
        <translation>Der Ball wurde im Film verfolgt. Seinem Fall nach ist er etwa %1 cm groß; ist er viel kleiner, läuft der Film in Zeitlupe.</translation>
    </message>
    <message>
        <source>%1 gives e = %2, far from the others. It still counts, so check it for a slip.</source>
        <translation>%1 ergibt e = %2, weit weg von den anderen. Der Versuch zählt trotzdem; prüfen Sie ihn auf ein Versehen.</translation>
    </message>
    <message>
        <source>%1 is no unit of height or time</source>
        <translation>%1 ist keine Einheit für Höhe oder Zeit</translation>
    </message>
    <message>
        <source>The ball was tracked in the film. At normal speed it would be about %1 cm across, so this seems to be slow motion.</source>
        <translation>Der Ball wurde im Film verfolgt. Bei normalem Tempo wäre er etwa %1 cm groß, also ist dies wohl Zeitlupe.</translation>
    </message>
    <message>
        <source>This is the sound of a film, and is fitted together with it.</source>
        <translation>Dies ist der Ton eines Films; er wird mit ihm zusammen angepasst.</translation>
    </message>
    <message>
        <source>The groups differ in impact speed, and the air alone could make their textbook e differ so much. Name the ball to find out whether its own e does.</source>
        <translation>Die Gruppen prallen verschieden schnell auf, und schon die Luft könnte ihr Lehrbuch-e so verschieden machen. Nennen Sie den Ball, um zu sehen, ob sich sein eigenes e ändert.</translation>
    </message>
    <message>
        <source>The trials are grouped by &quot;%1&quot;. The groups differ by no more than their trials scatter.</source>
        <translation>Die Versuche sind nach „%1“ gruppiert. Die Gruppen unterscheiden sich nicht mehr, als ihre Versuche streuen.</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) not used. %1: %2.</source>
        <translation>
            <numerusform>%n Versuch nicht verwendet. %1: %2.</numerusform>
            <numerusform>%n Versuche nicht verwendet. %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A group holds several values of &quot;%1&quot;, so its e is their mean and its ± is too wide.</source>
        <translation>Eine Gruppe enthält mehrere Werte von „%1“; ihr e ist daher deren Mittel und ihr ± zu groß.</translation>
    </message>
    <message>
        <source>it is one flight with no bounce, so it has no e</source>
        <translation>es ist ein einzelner Flug ohne Stoß, also gibt es kein e</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) of another kind of ball than the one named keep the textbook e. To name that ball, move them to a data set of their own.</source>
        <translation>
            <numerusform>%n Versuch mit einer anderen als der genannten Ballart behält das Lehrbuch-e. Um diesen Ball zu nennen, verschieben Sie ihn in einen eigenen Datensatz.</numerusform>
            <numerusform>%n Versuche mit einer anderen als der genannten Ballart behalten das Lehrbuch-e. Um diesen Ball zu nennen, verschieben Sie sie in einen eigenen Datensatz.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BouncePicture</name>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Impulses</source>
        <translation>Kraftstöße</translation>
    </message>
</context>
<context>
    <name>CellEdits</name>
    <message>
        <source>“%1” is not a plain number. The units are set on the left</source>
        <translation>„%1“ ist keine reine Zahl. Die Einheiten werden links eingestellt</translation>
    </message>
</context>
<context>
    <name>ChalkText</name>
    <message>
        <source>swept</source>
        <translation>gewischt</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>gedruckt</translation>
    </message>
    <message>
        <source>The chalk, from above</source>
        <translation>Die Kreide, von oben</translation>
    </message>
</context>
<context>
    <name>Claims</name>
    <message>
        <source>no run has a number {%1}</source>
        <translation>kein Lauf hat eine Zahl {%1}</translation>
    </message>
    <message>
        <source>“%1” is no condition, such as {1.1.vx-out} &gt; 0.5 &amp;&amp; {air} == 0</source>
        <translation>„%1“ ist keine Bedingung wie etwa {1.1.vx-out} &gt; 0.5 &amp;&amp; {air} == 0</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>Class results</source>
        <translation>Ergebnisse der Klasse</translation>
    </message>
    <message>
        <source>%1: this scene holds no measured data</source>
        <translation>%1: diese Szene enthält keine Messdaten</translation>
    </message>
</context>
<context>
    <name>Clip</name>
    <message>
        <source>a clip must end after it begins, and lie within the run of %1 s</source>
        <translation>ein Clip muss nach seinem Anfang enden und im Lauf von %1 s liegen</translation>
    </message>
    <message>
        <source>the speed must be at least %1, since a clip may last %2 s at most</source>
        <translation>das Tempo muss mindestens %1 sein, da ein Clip höchstens %2 s dauern darf</translation>
    </message>
    <message>
        <source>a clip may have as many dots as 3840 × 2160 at most</source>
        <translation>ein Clip darf höchstens so viele Punkte wie 3840 × 2160 haben</translation>
    </message>
</context>
<context>
    <name>ClipWriter</name>
    <message>
        <source>the clip cannot be encoded: %1</source>
        <translation>der Clip lässt sich nicht kodieren: %1</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Close-up. Space plays, F and B step, I goes to the next bounce, Esc leaves.</source>
        <translation>Nahaufnahme. Leertaste spielt ab, F und B gehen schrittweise, I zum nächsten Stoß, Esc beendet.</translation>
    </message>
    <message>
        <source>There is no bounce to look into.</source>
        <translation>Es gibt keinen Stoß zu betrachten.</translation>
    </message>
</context>
<context>
    <name>CloseUpPlotter</name>
    <message>
        <source>%1 on %2, bounce %3</source>
        <translation>%1 gegen %2, Stoß %3</translation>
    </message>
    <message>
        <source>Forces during the bounce</source>
        <translation>Kräfte während des Stoßes</translation>
    </message>
    <message>
        <source>Spin during the bounce</source>
        <translation>Spin während des Stoßes</translation>
    </message>
    <message>
        <source>Force against depth</source>
        <translation>Kraft über der Eindrücktiefe</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalkraft</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Depth (%1)</source>
        <translation>Eindrücktiefe (%1)</translation>
    </message>
    <message>
        <source>Force (N)</source>
        <translation>Kraft (N)</translation>
    </message>
    <message>
        <source>Going in</source>
        <translation>Hinein</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>Heraus</translation>
    </message>
    <message>
        <source>Time from the first touch (%1)</source>
        <translation>Zeit seit der ersten Berührung (%1)</translation>
    </message>
    <message>
        <source>Spin (rad/s)</source>
        <translation>Spin (rad/s)</translation>
    </message>
    <message>
        <source>Bounce %1 alone</source>
        <translation>Nur Stoß %1</translation>
    </message>
    <message>
        <source>Normal loss %1 J</source>
        <translation>Normalverlust %1 J</translation>
    </message>
    <message>
        <source>Force (N), stiffness assumed</source>
        <translation>Kraft (N), Steifigkeit angenommen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
</context>
<context>
    <name>ColumnEdits</name>
    <message>
        <source>the column “%1” needs this one</source>
        <translation>die Spalte „%1“ braucht diese</translation>
    </message>
</context>
<context>
    <name>ColumnNumbers</name>
    <message>
        <source>line %1: &quot;%2&quot; has another unit than the cells above it</source>
        <translation>Zeile %1: &quot;%2&quot; hat eine andere Einheit als die Zellen darüber</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; stands among cells with and without a unit; write the unit in the heading</source>
        <translation>Zeile %1: „%2“ steht zwischen Zellen mit und ohne Einheit; schreiben Sie die Einheit in die Überschrift</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is ambiguous in a column that also has the other decimal mark; write no separator for thousands</source>
        <translation>Zeile %1: &quot;%2&quot; ist mehrdeutig, da die Spalte auch das andere Dezimalzeichen enthält; schreiben Sie keine Tausendertrenner</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1; the table ends there</source>
        <translation>%1; dort endet die Tabelle</translation>
    </message>
    <message>
        <source>there is no display to open the window on; see bouncelab --help for what works without one</source>
        <translation>es gibt keinen Bildschirm für das Fenster; was ohne ihn geht, zeigt bouncelab --help</translation>
    </message>
    <message>
        <source>      --slide, --forces        large type and lifelike drawings; the forces in flight
      --step N                 a step of the lesson, as it is presented
  bouncelab render SCENE -o FILE.mp4|gif          make a clip, with the same options
      --speed FACTOR           1 for real time, 0.1 for ten times slower
  bouncelab report SCENE -o FILE.pdf|odt [--at S] [--title TEXT]      write a lab report
      --handout                the lesson&apos;s questions and answers instead
  bouncelab validate           set the model beside published measurements
  bouncelab --version
</source>
        <translation>      --slide, --forces        große Schrift und lebensnahe Zeichnung; die Kräfte im Flug
      --step N                 ein Schritt der Lektion, wie er vorgeführt wird
  bouncelab render SZENE -o DATEI.mp4|gif         einen Clip erzeugen, mit denselben Optionen
      --speed FAKTOR           1 für Echtzeit, 0,1 für zehnmal langsamer
  bouncelab report SZENE -o DATEI.pdf|odt [--at S] [--title TEXT]     ein Protokoll schreiben
      --handout                stattdessen die Fragen und Antworten der Lektion
  bouncelab validate           das Modell mit publizierten Messungen vergleichen
  bouncelab --version
</translation>
    </message>
    <message>
        <source>--table forces: an instant impact takes no time, so choose one with --bounce N</source>
        <translation>--table forces: ein augenblicklicher Stoß dauert keine Zeit; wählen Sie einen mit --bounce N</translation>
    </message>
    <message>
        <source>Bounce Lab: a laboratory for the physics of bouncing.

  bouncelab [SCENE] [DATA...]  open the window
  bouncelab scenes             list the built-in scenes
  bouncelab simulate SCENE     run a scene and write one table as CSV
      --table TABLE            samples (the default), impacts, energy or forces
      --rate HZ                samples a second (default 100)
      --duration S             run for this long instead of the scene&apos;s duration
      --body NAME              only this ball; may be given several times
      --bounce N               only that bounce, from within, at a rate to suit it
      --wide                   the balls side by side, one row for each time
      --dialect point|comma    comma and point, or semicolon and decimal comma
      -o, --output FILE        write to FILE instead of standard output
  bouncelab render SCENE -o FILE.png|svg|pdf      draw a figure
      --figure KIND            scene (the default), energy, graph, both or bounce; inside a
                               bounce strip, force, spin or loop; sweep; for a lab book
                               plot, rebound, trend, trend-residuals, groups, series,
                               decay, bounces, speed, ball, data, strobe, fit or residuals
      --of, --x-axis, --y-axis, --curve, --from, --to      for plot, as for fit
      --at S                   the moment shown (default: when all is at rest)
      --x, --y QUANTITY        what the graph plots, such as t, height or number
      --body NAME              the selected ball
      --bounce N               which bounce (default: the latest by --at)
      --arrows, --strobe S, --fringes      overlays
      --width CM, --height CM, --dpi DPI, --title TEXT
</source>
        <translation>Bounce Lab: ein Labor für die Physik springender Bälle.

  bouncelab [SZENE] [DATEN...] das Fenster öffnen
  bouncelab scenes             die mitgelieferten Szenen auflisten
  bouncelab simulate SZENE     eine Szene berechnen, eine CSV-Tabelle schreiben
      --table TABELLE          samples (Vorgabe), impacts, energy oder forces
      --rate HZ                Werte pro Sekunde (Vorgabe: 100)
      --duration S             diese Dauer statt der Dauer der Szene
      --body NAME              nur dieser Ball; mehrfach möglich
      --bounce N               nur dieser Stoß, von innen, mit passender Abtastrate
      --wide                   Bälle nebeneinander, eine Zeile je Zeitpunkt
      --dialect point|comma    Komma und Punkt oder Semikolon und Dezimalkomma
      -o, --output DATEI       in DATEI statt auf die Standardausgabe schreiben
  bouncelab render SZENE -o DATEI.png|svg|pdf     eine Abbildung zeichnen
      --figure ART             scene (Vorgabe), energy, graph, both oder bounce; für einen
                               Stoß von innen strip, force, spin oder loop; sweep; für ein Laborbuch
                               plot, rebound, trend, trend-residuals, groups, series,
                               decay, bounces, speed, ball, data, strobe, fit oder residuals
      --of, --x-axis, --y-axis, --curve, --from, --to      für plot, wie bei fit
      --at S                   gezeigter Zeitpunkt (Vorgabe: wenn alles ruht)
      --x, --y GRÖSSE          was der Graph zeigt, etwa t, height oder number
      --body NAME              der gewählte Ball
      --bounce N               welcher Stoß (Vorgabe: der letzte bis --at)
      --arrows, --strobe S, --fringes      Einblendungen
      --width CM, --height CM, --dpi DPI, --title TEXT
</translation>
    </message>
    <message>
        <source>
  bouncelab fit DATA...        find e in tables, films, sounds or labs; DATA may be the word sample
      --preset BALL            which ball it is, such as tennis; this gives its true e
      --mass KG --radius M     another ball
      --read-at underside|middle|top      where on the ball heights were read
      --kind KIND              track, times, intervals, heights, stop or speeds
      --timed FROM:TO          what a time beside a drop height spans, such as release:5 or 1:2
      --by COLUMN              the setting that was varied
      --drop HEIGHT            such as &quot;150 cm&quot;, for a table that does not give it
      --height-uncertainty M, --time-uncertainty S      of each reading
      --random-time            that of time differs from trial to trial, as with a stopwatch
      --set NAME               which data set of a saved lab
      --ball N                 which of several things that bounce in a film
      --time, --height, --x, --spin COLUMN      a heading, or numbers from 1
      --trials columns|rows|cells      whether a trial is a column, a row or one rebound
      --sheet NAME             of a workbook, or a table&apos;s number from 1
      --fps N                  frames a second
      --scale M                metres in a pixel or other unit
      --up larger|smaller, --floor Y, --from S, --to S, --trial N
      --drag, --inertia-factor K, --gravity G
      --table TABLE            results (the default), bounces, points, groups, trend,
                               motion or curve
      --of frames|bounces|trials --x-axis FORMULA --y-axis FORMULA      the curve&apos;s points
      --curve KIND             line, proportional, quadratic, power, exponential or saturating
      --scene FILE             also save the lab, with the fitted ball
  bouncelab track FILM         the ball&apos;s place and angle in each frame; takes --ball N
  bouncelab sweep SCENE --vary bodies.0.spin=-100:100:201      one row a run
      --body NAME, --bounce N  whose outcome, and at which bounce
      --outcome KEY            only this one, such as angle-out or apex
      --target VALUE           solve for the parameter instead
All three take --dialect and -o FILE.

  bouncelab listen             print e for each drop that the microphone hears, until Ctrl+C
      --seconds S              stop after this long
      --preset BALL, --scene FILE      as for fit

SCENE is a scene file or the name of a built-in scene.
--language en|de|es goes with any command.
Exit status: 0 done, 2 bad input, 1 any other failure.
</source>
        <translation>
  bouncelab fit DATEN...       e aus Tabellen, Filmen, Tönen oder Laborbüchern; DATEN darf das Wort sample sein
      --preset BALL            welcher Ball es ist, etwa tennis; das ergibt sein wahres e
      --mass KG --radius M     ein anderer Ball
      --read-at underside|middle|top      wo am Ball die Höhen abgelesen wurden
      --kind ART               track, times, intervals, heights, stop oder speeds
      --timed VON:BIS          was eine Zeit neben einer Fallhöhe umfasst, etwa release:5 oder 1:2
      --by SPALTE              die Bedingung, die variiert wurde
      --drop HÖHE              etwa &quot;150 cm&quot;, wenn die Tabelle sie nicht nennt
      --height-uncertainty M, --time-uncertainty S      jedes Messwerts
      --random-time            die der Zeit wechselt je Versuch, wie bei einer Stoppuhr
      --set NAME               welcher Datensatz eines gespeicherten Labors
      --ball N                 welches von mehreren springenden Dingen im Film
      --time, --height, --x, --spin SPALTE      Überschrift oder Nummern ab 1
      --trials columns|rows|cells      ob ein Versuch eine Spalte, eine Zeile oder ein Rückprall ist
      --sheet NAME             Blatt einer Arbeitsmappe oder Nummer einer Tabelle ab 1
      --fps N                  Bilder pro Sekunde
      --scale M                Meter je Pixel oder anderer Einheit
      --up larger|smaller, --floor Y, --from S, --to S, --trial N
      --drag, --inertia-factor K, --gravity G
      --table TABELLE          results (Vorgabe), bounces, points, groups, trend,
                               motion oder curve
      --of frames|bounces|trials --x-axis FORMEL --y-axis FORMEL      die Punkte der Kurve
      --curve ART              line, proportional, quadratic, power, exponential oder saturating
      --scene DATEI            auch das Labor mit dem angepassten Ball speichern
  bouncelab track FILM         Ort und Winkel des Balls in jedem Bild; nimmt --ball N
  bouncelab sweep SZENE --vary bodies.0.spin=-100:100:201      eine Zeile je Durchlauf
      --body NAME, --bounce N  wessen Ergebnis, und bei welchem Stoß
      --outcome SCHLÜSSEL      nur dieses, etwa angle-out oder apex
      --target WERT            stattdessen nach dem Parameter auflösen
Alle drei nehmen --dialect und -o DATEI.

  bouncelab listen             e für jeden Fall ausgeben, den das Mikrofon hört, bis Strg+C
      --seconds S              nach dieser Zeit aufhören
      --preset BALL, --scene FILE      wie bei fit

SZENE ist eine Szenendatei oder der Name einer mitgelieferten Szene.
--language en|de|es ist bei jedem Befehl möglich.
Exit-Status: 0 erledigt, 2 fehlerhafte Eingabe, 1 jeder andere Fehler.
</translation>
    </message>
</context>
<context>
    <name>ContactText</name>
    <message>
        <source>normal %1 N</source>
        <translation>normal %1 N</translation>
    </message>
    <message>
        <source>%1, friction %2 N</source>
        <translation>%1, Reibung %2 N</translation>
    </message>
    <message>
        <source>offset %1 mm</source>
        <translation>Versatz %1 mm</translation>
    </message>
    <message>
        <source>the rim slips, the middle grips</source>
        <translation>der Rand gleitet, die Mitte haftet</translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>the rate must be above 0 and at most %1 Hz, got %2</source>
        <translation>die Abtastrate muss über 0 liegen und darf höchstens %1 Hz betragen, ist aber %2</translation>
    </message>
    <message>
        <source>the table of impacts has no wide layout</source>
        <translation>die Tabelle der Stöße gibt es nicht in breiter Anordnung</translation>
    </message>
    <message>
        <source>a spreadsheet takes at most %1 columns; choose fewer balls or the long layout</source>
        <translation>eine Tabellenkalkulation fasst höchstens %1 Spalten; wählen Sie weniger Bälle oder die lange Anordnung</translation>
    </message>
    <message>
        <source>the table would have %1 rows and the limit is %2; lower the rate or the duration</source>
        <translation>die Tabelle hätte %1 Zeilen, erlaubt sind %2; verringern Sie die Abtastrate oder die Dauer</translation>
    </message>
    <message>
        <source>the table of forces has no wide layout</source>
        <translation>die Tabelle der Kräfte gibt es nicht in breiter Anordnung</translation>
    </message>
    <message>
        <source>an instant impact takes no time, so choose the one bounce whose forces are wanted</source>
        <translation>ein augenblicklicher Stoß dauert keine Zeit; wählen Sie den einen Stoß, dessen Kräfte gesucht sind</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Plain</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>A bearing of 7,830 kg/m³; published values on glass-ceramic</source>
        <translation>Eine Lagerkugel mit 7830 kg/m³; Literaturwerte auf Glaskeramik</translation>
    </message>
    <message>
        <source>Published value for a bearing on concrete</source>
        <translation>Literaturwert für eine Lagerkugel auf Beton</translation>
    </message>
    <message>
        <source>Tennis</source>
        <translation>Tennis</translation>
    </message>
    <message>
        <source>Cross, Am. J. Phys. 70, 482 (2002); ITF drop test</source>
        <translation>Cross, Am. J. Phys. 70, 482 (2002); Falltest der ITF</translation>
    </message>
    <message>
        <source>Cross, Am. J. Phys. 70, 482 (2002)</source>
        <translation>Cross, Am. J. Phys. 70, 482 (2002)</translation>
    </message>
    <message>
        <source>Cross, measurements of tennis courts</source>
        <translation>Cross, Messungen auf Tennisplätzen</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Gummi</translation>
    </message>
    <message>
        <source>Published mass and size of a hollow rubber ball</source>
        <translation>Literaturwerte für Masse und Größe eines hohlen Gummiballs</translation>
    </message>
    <message>
        <source>Superball</source>
        <translation>Flummi</translation>
    </message>
    <message>
        <source>Within the published ranges: e 0.78 to 0.97, ex 0.49 to 0.76, μ from 0.9</source>
        <translation>Im Bereich der Literaturwerte: e 0,78 bis 0,97, ex 0,49 bis 0,76, μ ab 0,9</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Basketball</translation>
    </message>
    <message>
        <source>Within the published range of e, 0.78 to 0.85, and the FIBA drop test</source>
        <translation>Im Bereich der Literaturwerte für e, 0,78 bis 0,85, und des Falltests der FIBA</translation>
    </message>
    <message>
        <source>Table tennis</source>
        <translation>Tischtennis</translation>
    </message>
    <message>
        <source>Published values on a table; ITTF drop test</source>
        <translation>Literaturwerte auf einem Tisch; Falltest der ITTF</translation>
    </message>
    <message>
        <source>Published values on a table</source>
        <translation>Literaturwerte auf einem Tisch</translation>
    </message>
    <message>
        <source>Golf</source>
        <translation>Golf</translation>
    </message>
    <message>
        <source>Published values on a hard surface</source>
        <translation>Literaturwerte auf einer harten Fläche</translation>
    </message>
    <message>
        <source>Cross, Phys. Teach. 48, 450 (2010)</source>
        <translation>Cross, Phys. Teach. 48, 450 (2010)</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Baseball</translation>
    </message>
    <message>
        <source>Published ex, and the middle of the published range of e, 0.49 to 0.55</source>
        <translation>Literaturwert für ex; für e die Mitte der Literaturwerte, 0,49 bis 0,55</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>Within the published range of e, 0.86 to 0.92, and the FIFA drop test</source>
        <translation>Im Bereich der Literaturwerte für e, 0,86 bis 0,92, und des Falltests der FIFA</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Weightless</source>
        <translation>Schwerelos</translation>
    </message>
    <message>
        <source>Every factor is an estimate. Each multiplies a ball&apos;s number on concrete.</source>
        <translation>Alle Faktoren sind geschätzt. Mit ihnen werden die Werte eines Balls auf Beton multipliziert.</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Beton</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Granite</source>
        <translation>Granit</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>Hard court</source>
        <translation>Hartplatz</translation>
    </message>
    <message>
        <source>Rubber mat</source>
        <translation>Gummimatte</translation>
    </message>
    <message>
        <source>Superball slice</source>
        <translation>Flummischeibe</translation>
    </message>
    <message>
        <source>Backspin and topspin</source>
        <translation>Backspin und Topspin</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Backspin</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>Ohne Spin</translation>
    </message>
    <message>
        <source>Topspin</source>
        <translation>Topspin</translation>
    </message>
    <message>
        <source>Watch the first bounce.</source>
        <translation>Achten Sie auf den ersten Stoß.</translation>
    </message>
    <message>
        <source>Friction opposes the slip of the contact point. The balls arrive at {1.1.vx-in} and leave at {1.1.vx-out}, {2.1.vx-out} and {3.1.vx-out}.</source>
        <translation>Die Reibung wirkt dem Gleiten des Berührpunkts entgegen. Die Bälle treffen mit {1.1.vx-in} auf und prallen mit {1.1.vx-out}, {2.1.vx-out} und {3.1.vx-out} ab.</translation>
    </message>
    <message>
        <source>Backspin adds to the slip, so friction pushes back hardest.</source>
        <translation>Backspin verstärkt das Gleiten, deshalb bremst die Reibung hier am stärksten.</translation>
    </message>
    <message>
        <source>Clay against grass</source>
        <translation>Sand gegen Rasen</translation>
    </message>
    <message>
        <source>On clay</source>
        <translation>Auf Sand</translation>
    </message>
    <message>
        <source>On grass</source>
        <translation>Auf Rasen</translation>
    </message>
    <message>
        <source>Which ball gets to the opponent first?</source>
        <translation>Welcher Ball ist zuerst beim Gegner?</translation>
    </message>
    <message>
        <source>Clay has more friction, so the ball goes on at only {1.1.vx-out}, against {2.1.vx-out} on grass. It also climbs more steeply: {1.1.angle-out} from the normal, against {2.1.angle-out}.</source>
        <translation>Auf Sand ist die Reibung größer, deshalb fliegt der Ball nur mit {1.1.vx-out} weiter, auf Rasen mit {2.1.vx-out}. Er steigt auch steiler: unter {1.1.angle-out} zur Normalen statt unter {2.1.angle-out}.</translation>
    </message>
    <message>
        <source>The trapped ball that counts π</source>
        <translation>Der gefangene Ball, der π abzählt</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>With no gravity and no losses, a ball a hundred times heavier closes in on a light one. How many impacts will there be?</source>
        <translation>Ohne Schwerkraft und ohne Verluste nähert sich einem leichten Ball ein hundertmal so schwerer. Wie viele Stöße wird es geben?</translation>
    </message>
    <message>
        <source>There are {impacts}: the first digits of π. Each factor of a hundred in the ratio of the masses gives one more digit.</source>
        <translation>Es sind {impacts}: die ersten Ziffern von π. Jeder Faktor hundert im Massenverhältnis liefert eine weitere Ziffer.</translation>
    </message>
    <message>
        <source>Drag and size</source>
        <translation>Luftwiderstand und Größe</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Three wooden balls of different sizes fall {1.start.height} through air. Do they land together?</source>
        <translation>Drei verschieden große Holzbälle fallen aus {1.start.height} Höhe durch die Luft. Landen sie gleichzeitig?</translation>
    </message>
    <message>
        <source>Four balls dropped side by side</source>
        <translation>Vier Bälle fallen nebeneinander</translation>
    </message>
    <message>
        <source>Height and time in a geometric series</source>
        <translation>Höhe und Zeit als geometrische Reihe</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Every bounce is lower than the last, but never zero. Does the ball bounce for ever?</source>
        <translation>Jeder Sprung ist niedriger als der vorige, aber nie null. Springt der Ball ewig?</translation>
    </message>
    <message>
        <source>The bounces come faster and faster.</source>
        <translation>Die Stöße folgen immer schneller aufeinander.</translation>
    </message>
    <message>
        <source>The heights are {1.1.next-apex}, {1.2.next-apex}, {1.3.next-apex} and so on. Each is e² times the one before.</source>
        <translation>Die Höhen sind {1.1.next-apex}, {1.2.next-apex}, {1.3.next-apex} und so weiter. Jede ist das e²-Fache der vorigen.</translation>
    </message>
    <message>
        <source>The flights last {1.1.flight-time}, {1.2.flight-time}, {1.3.flight-time} and so on, each e times the last. Their sum is finite: the bouncing is over at {1.end.bouncing-time}.</source>
        <translation>Die Flüge dauern {1.1.flight-time}, {1.2.flight-time}, {1.3.flight-time} und so weiter, jeder das e-Fache des vorigen. Die Summe ist endlich: Nach {1.end.bouncing-time} ist das Springen vorbei.</translation>
    </message>
    <message>
        <source>A golf ball on granite, rubber and strings</source>
        <translation>Ein Golfball auf Granit, Gummi und Saiten</translation>
    </message>
    <message>
        <source>granite</source>
        <translation>Granit</translation>
    </message>
    <message>
        <source>rubber mat</source>
        <translation>Gummimatte</translation>
    </message>
    <message>
        <source>tennis strings</source>
        <translation>Tennissaiten</translation>
    </message>
    <message>
        <source>On granite</source>
        <translation>Auf Granit</translation>
    </message>
    <message>
        <source>On rubber</source>
        <translation>Auf Gummi</translation>
    </message>
    <message>
        <source>On strings</source>
        <translation>Auf Saiten</translation>
    </message>
    <message>
        <source>A golf ball with no spin hits granite, rubber and tennis strings in the same way. Which gives it most spin?</source>
        <translation>Ein Golfball ohne Spin trifft in gleicher Weise auf Granit, Gummi und Tennissaiten. Wo bekommt er den meisten Spin?</translation>
    </message>
    <message>
        <source>Watch the marks on the balls.</source>
        <translation>Achten Sie auf die Markierungen der Bälle.</translation>
    </message>
    <message>
        <source>The spins are {1.1.spin-out}, {2.1.spin-out} and {3.1.spin-out}. The ball grips on all three, so more friction would not help. Rubber stretches along its surface and springs back.</source>
        <translation>Der Spin beträgt {1.1.spin-out}, {2.1.spin-out} und {3.1.spin-out}. Der Ball haftet auf allen drei Flächen, mehr Reibung nützt also nichts. Gummi dehnt sich längs der Fläche und federt zurück.</translation>
    </message>
    <message>
        <source>The oblique bounce on a smooth floor</source>
        <translation>Der schiefe Stoß auf glattem Boden</translation>
    </message>
    <message>
        <source>With no gravity and no friction, a ball comes in at {1.1.angle-in} from the normal. Does it leave at the same angle, steeper or flatter?</source>
        <translation>Ohne Schwerkraft und Reibung trifft ein Ball unter {1.1.angle-in} zur Normalen auf. Prallt er unter demselben Winkel ab, steiler oder flacher?</translation>
    </message>
    <message>
        <source>Compare the spacing of the images before and after, along the floor and across it.</source>
        <translation>Vergleichen Sie die Abstände der Bilder vor und nach dem Stoß, längs des Bodens und senkrecht dazu.</translation>
    </message>
    <message>
        <source>Only the part along the normal shrinks, so the ball leaves at {1.1.angle-out} and {1.1.speed-out}, having lost {1.1.energy-lost}.</source>
        <translation>Nur die Komponente längs der Normalen wird kleiner, und der Ball prallt daher unter {1.1.angle-out} mit {1.1.speed-out} ab und hat {1.1.energy-lost} verloren.</translation>
    </message>
    <message>
        <source>Slide or grip</source>
        <translation>Gleiten oder Haften</translation>
    </message>
    <message>
        <source>Glancing</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Steep</source>
        <translation>Steil</translation>
    </message>
    <message>
        <source>Two balls hit the same wooden floor at the same speed, with gravity left out. Which one slides throughout its bounce?</source>
        <translation>Zwei Bälle treffen gleich schnell auf denselben Holzboden; die Schwerkraft bleibt außer Acht. Welcher gleitet während des ganzen Stoßes?</translation>
    </message>
    <message>
        <source>Watch how the spin changes.</source>
        <translation>Achten Sie darauf, wie sich der Spin ändert.</translation>
    </message>
    <message>
        <source>The glancing ball presses lightly and slips fast, so friction stays at its limit. It leaves spinning at {1.1.spin-out}.</source>
        <translation>Der flach auftreffende Ball drückt schwach und gleitet schnell, die Reibung bleibt daher an ihrer Grenze. Er prallt mit einem Spin von {1.1.spin-out} ab.</translation>
    </message>
    <message>
        <source>The steep ball presses hard and slips slowly, so friction can stop the slip. It leaves spinning at {2.1.spin-out}.</source>
        <translation>Der steil auftreffende Ball drückt stark und gleitet langsam, die Reibung kann das Gleiten daher beenden. Er prallt mit einem Spin von {2.1.spin-out} ab.</translation>
    </message>
    <message>
        <source>Sliding into rolling</source>
        <translation>Vom Gleiten zum Rollen</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Rutschig</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Rau</translation>
    </message>
    <message>
        <source>Two solid balls slide off at {1.start.vx} with no spin, one with more friction than the other. Which ends up faster?</source>
        <translation>Zwei massive Bälle gleiten ohne Spin mit {1.start.vx} los, einer mit mehr Reibung als der andere. Welcher ist am Ende schneller?</translation>
    </message>
    <message>
        <source>Watch the marks begin to turn.</source>
        <translation>Achten Sie darauf, wie sich die Markierungen zu drehen beginnen.</translation>
    </message>
    <message>
        <source>They end at {1.end.vx} and {2.end.vx}, five sevenths of the start. Friction decides only how soon the rolling begins.</source>
        <translation>Am Ende rollen sie mit {1.end.vx} und {2.end.vx}, fünf Siebteln des Anfangswerts. Die Reibung bestimmt nur, wie früh das Rollen einsetzt.</translation>
    </message>
    <message>
        <source>Of the {1.start.total} at the start, {1.end.kinetic} is left in motion and {1.end.rotational} in spin. Sliding took the rest.</source>
        <translation>Von anfangs {1.start.total} bleiben {1.end.kinetic} als kinetische Energie und {1.end.rotational} als Rotationsenergie. Der Rest ging beim Gleiten verloren.</translation>
    </message>
    <message>
        <source>Hops down a slope</source>
        <translation>Sprünge auf der schiefen Ebene</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Measure the hops against each other.</source>
        <translation>Vergleichen Sie die Sprünge miteinander.</translation>
    </message>
    <message>
        <source>Across the slope it is an ordinary bounce: the hops take {1.1.flight-time} and {1.2.flight-time}. Along it the ball speeds up steadily, and lands at x = {1.2.x}, {1.3.x} and {1.4.x}.</source>
        <translation>Senkrecht zur Rampe springt der Ball wie gewohnt: Die Sprünge dauern {1.1.flight-time} und {1.2.flight-time}. Längs der Rampe wird er gleichmäßig schneller und landet bei x = {1.2.x}, {1.3.x} und {1.4.x}.</translation>
    </message>
    <message>
        <source>On a slope, resolve along it and across it.</source>
        <translation>Zerlegen Sie die Bewegung in Komponenten längs der Rampe und senkrecht dazu.</translation>
    </message>
    <message>
        <source>The superball that retraces its path</source>
        <translation>Der Flummi, der auf seiner Bahn zurückkehrt</translation>
    </message>
    <message>
        <source>Ideal superball</source>
        <translation>Idealer Flummi</translation>
    </message>
    <message>
        <source>An ideal superball is thrown forward with backspin. Where will it go after the bounce?</source>
        <translation>Ein idealer Flummi wird mit Backspin nach vorn geworfen. Wohin fliegt er nach dem Stoß?</translation>
    </message>
    <message>
        <source>Watch the direction and the spin.</source>
        <translation>Achten Sie auf die Richtung und den Spin.</translation>
    </message>
    <message>
        <source>The superbounce</source>
        <translation>Der Supersprung</translation>
    </message>
    <message>
        <source>Watch the small ball.</source>
        <translation>Achten Sie auf den kleinen Ball.</translation>
    </message>
    <message>
        <source>The basketball bounces first and meets the tennis ball head on. The tennis ball arrives at {1.1.speed-in} and leaves at {1.1.speed-out}.</source>
        <translation>Der Basketball prallt zuerst ab und stößt frontal gegen den Tennisball. Dieser trifft mit {1.1.speed-in} auf und prallt mit {1.1.speed-out} ab.</translation>
    </message>
    <message>
        <source>Topspin in flight</source>
        <translation>Topspin im Flug</translation>
    </message>
    <message>
        <source>Three tennis balls leave the racket alike, at {1.start.speed}, but spin differently. Which lands first?</source>
        <translation>Drei Tennisbälle verlassen den Schläger in gleicher Weise mit {1.start.speed}, aber mit verschiedenem Spin. Welcher landet zuerst?</translation>
    </message>
    <message>
        <source>The superball under a table</source>
        <translation>Der Flummi unter dem Tisch</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>A superball is thrown under a table. On which side does it come out?</source>
        <translation>Ein Flummi wird unter einen Tisch geworfen. Auf welcher Seite kommt er heraus?</translation>
    </message>
    <message>
        <source>Follow the spin from bounce to bounce.</source>
        <translation>Verfolgen Sie den Spin von Stoß zu Stoß.</translation>
    </message>
    <message>
        <source>The floor gives it a spin of {1.1.spin-out}. Against the underside of the table that is backspin, so vx turns from {1.2.vx-in} to {1.2.vx-out}.</source>
        <translation>Der Boden gibt ihm einen Spin von {1.1.spin-out}. An der Unterseite des Tischs wirkt dieser als Backspin, deshalb wechselt vx von {1.2.vx-in} zu {1.2.vx-out}.</translation>
    </message>
    <message>
        <source>The superball returns to {4.1.next-apex}, the steel to only {1.1.next-apex}. Each impact keeps nearly the same share of the height.</source>
        <translation>Der Flummi steigt wieder auf {4.1.next-apex}, der Stahlball nur auf {1.1.next-apex}. Bei jedem Stoß bleibt fast derselbe Anteil der Höhe erhalten.</translation>
    </message>
    <message>
        <source>Air pushes a spinning ball at right angles to its path: down for topspin, up for backspin. They land at {1.1.x}, {2.1.x} and {3.1.x}.</source>
        <translation>Die Luft drückt einen rotierenden Ball senkrecht zu seiner Bahn: bei Topspin nach unten, bei Backspin nach oben. Die Bälle landen bei {1.1.x}, {2.1.x} und {3.1.x}.</translation>
    </message>
    <message>
        <source>Energy lost against angle</source>
        <translation>Energieverlust und Winkel</translation>
    </message>
    <message>
        <source>A ball meets a rough floor at {1.1.angle-in} from the normal. Does it lose a larger share of its energy coming in steeply or at a glance?</source>
        <translation>Ein Ball trifft unter {1.1.angle-in} zur Normalen auf einen rauen Boden. Verliert er steil oder streifend den größeren Teil seiner Energie?</translation>
    </message>
    <message>
        <source>Watch the speed along the floor, and the spin.</source>
        <translation>Achten Sie auf die Geschwindigkeit längs des Bodens und auf den Spin.</translation>
    </message>
    <message>
        <source>A smooth floor takes only from the normal part, so the loss falls to nothing at a glance. Friction takes more, and the gap is widest where gripping turns into sliding.</source>
        <translation>Ein glatter Boden mindert nur den Normalanteil, daher geht der Verlust streifend gegen null. Reibung nimmt mehr, am meisten dort, wo Haften in Gleiten übergeht.</translation>
    </message>
    <message>
        <source>Rebound against drop height</source>
        <translation>Sprunghöhe und Fallhöhe</translation>
    </message>
    <message>
        <source>In vacuum the rebound is e² times the drop: a straight line. Air takes ever more from a faster ball, so the real curve bends away, although e has not changed.</source>
        <translation>Im Vakuum ist die Sprunghöhe e² mal die Fallhöhe: eine Gerade. Luft nimmt einem schnelleren Ball immer mehr, daher biegt die echte Kurve ab, obwohl e gleich bleibt.</translation>
    </message>
    <message>
        <source>The force on a bouncing ball</source>
        <translation>Die Kraft auf einen springenden Ball</translation>
    </message>
    <message>
        <source>The same bounce, slowed right down. Watch the ball flatten as the force grows.</source>
        <translation>Derselbe Stoß, stark verlangsamt. Sehen Sie, wie der Ball flacher wird, während die Kraft wächst.</translation>
    </message>
    <message>
        <source>At each depth the ball pushes less coming out than going in. The loop between the two curves is the energy lost, {1.1.energy-lost}.</source>
        <translation>Bei jeder Tiefe drückt der Ball auf dem Weg heraus schwächer als hinein. Die Schleife zwischen den Kurven ist die verlorene Energie, {1.1.energy-lost}.</translation>
    </message>
    <message>
        <source>Grip, and the reversal of friction</source>
        <translation>Haften und die Umkehr der Reibung</translation>
    </message>
    <message>
        <source>A ball comes in from the left without spin. Friction first acts backward. Does it keep that direction?</source>
        <translation>Ein Ball kommt ohne Spin von links. Die Reibung wirkt zuerst nach hinten. Behält sie diese Richtung?</translation>
    </message>
    <message>
        <source>Watch the footprint change between slipping and gripping, and follow the friction arrow.</source>
        <translation>Sehen Sie, wie die Auflagefläche zwischen Gleiten und Haften wechselt, und verfolgen Sie den Reibungspfeil.</translation>
    </message>
    <message>
        <source>The contact point leaves slipping backward. Tangential restitution was not put in: it comes out as {1.1.tangential-restitution}.</source>
        <translation>Der Berührpunkt gleitet beim Abheben nach hinten. Die tangentiale Stoßzahl wurde nicht vorgegeben: Sie ergibt sich zu {1.1.tangential-restitution}.</translation>
    </message>
    <message>
        <source>sliding strings</source>
        <translation>gleitende Saiten</translation>
    </message>
    <message>
        <source>Steel against tennis</source>
        <translation>Stahl gegen Tennis</translation>
    </message>
    <message>
        <source>These balls weigh about the same and land at the same speed. Which pushes harder on the floor?</source>
        <translation>Diese Bälle wiegen etwa gleich viel und landen gleich schnell. Welcher drückt stärker auf den Boden?</translation>
    </message>
    <message>
        <source>The superbounce, with and without a gap</source>
        <translation>Der Supersprung mit und ohne Lücke</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>Aufliegend</translation>
    </message>
    <message>
        <source>With a gap</source>
        <translation>Mit Lücke</translation>
    </message>
    <message>
        <source>Basketball 2</source>
        <translation>Basketball 2</translation>
    </message>
    <message>
        <source>One tennis ball touches its basketball, and the other falls a little above. Which goes higher?</source>
        <translation>Ein Tennisball berührt seinen Basketball, der andere fällt ein wenig darüber. Welcher steigt höher?</translation>
    </message>
    <message>
        <source>Watch the two small balls.</source>
        <translation>Achten Sie auf die beiden kleinen Bälle.</translation>
    </message>
    <message>
        <source>Touching, both contacts push at once, and the balls bounce together. The small one rises to {1.1.next-apex}.</source>
        <translation>Bei Berührung drücken beide Kontakte zugleich, und die Bälle springen gemeinsam. Der kleine steigt auf {1.1.next-apex}.</translation>
    </message>
    <message>
        <source>With a gap, the basketball has turned round first. These are the two collisions of the textbook, and they give {3.1.next-apex}.</source>
        <translation>Mit Lücke ist der Basketball schon umgekehrt. Das sind die zwei Stöße des Lehrbuchs, und sie ergeben {3.1.next-apex}.</translation>
    </message>
    <message>
        <source>As the gap grows, one kind of bounce turns into the other. The change is complete once the gap takes longer to close than the basketball takes to bounce.</source>
        <translation>Mit wachsender Lücke geht die eine Art Stoß in die andere über. Der Übergang ist vollzogen, sobald das Schließen der Lücke länger dauert als der Stoß des Basketballs.</translation>
    </message>
    <message>
        <source>A trapped ball on a force plate</source>
        <translation>Eine eingeklemmte Kugel auf der Kraftmessplatte</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Big</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>A small steel ball falls just under a big one, onto a force plate. What will the plate record?</source>
        <translation>Eine kleine Stahlkugel fällt dicht unter einer großen auf eine Kraftmessplatte. Was zeichnet die Platte auf?</translation>
    </message>
    <message>
        <source>The small ball turns round at once, but the big one is still coming down.</source>
        <translation>Die kleine Kugel kehrt sofort um, aber die große fällt noch.</translation>
    </message>
    <message>
        <source>It rattles between the plate and the big ball, harder as the gap closes and softer as it opens. Each blow takes a little of the big ball&apos;s momentum.</source>
        <translation>Sie rattert zwischen Platte und großer Kugel, härter, während sich die Lücke schließt, und sanfter, während sie sich öffnet. Jeder Schlag nimmt der großen Kugel etwas Impuls.</translation>
    </message>
    <message>
        <source>From far away all these blows look like one bounce. The run has {impacts} impacts.</source>
        <translation>Von weitem sehen all diese Schläge wie ein Stoß aus. Der Durchlauf hat {impacts} Stöße.</translation>
    </message>
    <message>
        <source>A bar on two springs</source>
        <translation>Ein Balken auf zwei Federn</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>This bar bounces on two springs as a ball does on its footprint, only slowly. It moves to the right. Which spring will push harder?</source>
        <translation>Dieser Balken springt auf zwei Federn wie ein Ball auf seiner Auflagefläche, nur langsam. Er bewegt sich nach rechts. Welche Feder drückt stärker?</translation>
    </message>
    <message>
        <source>Watch the springs shear and the bar rock.</source>
        <translation>Sehen Sie, wie die Federn geschert werden und der Balken kippt.</translation>
    </message>
    <message>
        <source>Friction at the feet tips the bar forward, onto the front spring. That spring pushes harder, which works against the spin that friction gives.</source>
        <translation>Die Reibung an den Füßen kippt den Balken nach vorn auf die vordere Feder. Diese drückt stärker und wirkt damit gegen den Spin, den die Reibung gibt.</translation>
    </message>
    <message>
        <source>What is left of the two is the spin with which it leaves: {1.end.spin}.</source>
        <translation>Was von beidem übrig bleibt, ist der Spin, mit dem er abhebt: {1.end.spin}.</translation>
    </message>
    <message>
        <source>Colliding rods and spheres</source>
        <translation>Stoß von Stäben und Kugeln</translation>
    </message>
    <message>
        <source>Short rod</source>
        <translation>Kurzer Stab</translation>
    </message>
    <message>
        <source>Long rod</source>
        <translation>Langer Stab</translation>
    </message>
    <message>
        <source>Small sphere</source>
        <translation>Kleine Kugel</translation>
    </message>
    <message>
        <source>Big sphere</source>
        <translation>Große Kugel</translation>
    </message>
    <message>
        <source>A steel rod hits one twice as long, and a steel sphere hits one twice as wide. The steel loses no energy. Is each restitution one?</source>
        <translation>Ein Stahlstab trifft einen doppelt so langen, eine Stahlkugel eine doppelt so breite. Der Stahl verliert keine Energie. Ist die Stoßzahl beide Male eins?</translation>
    </message>
    <message>
        <source>Red is compression. A wave runs from the contact into each rod, and comes back from its far end.</source>
        <translation>Rot ist Druck. Vom Kontakt läuft eine Welle in jeden Stab und kommt von seinem fernen Ende zurück.</translation>
    </message>
    <message>
        <source>They part with a restitution of {1.1.restitution}, the ratio of their lengths. The long rod keeps {2.end.elastic} as vibration.</source>
        <translation>Sie trennen sich mit der Stoßzahl {1.1.restitution}, dem Verhältnis ihrer Längen. Der lange Stab behält {2.end.elastic} als Schwingung.</translation>
    </message>
    <message>
        <source>The spheres touch for {3.1.contact-time}, while waves cross them many times. Next to nothing is left ringing, and their restitution is {3.1.restitution}.</source>
        <translation>Die Kugeln berühren sich {3.1.contact-time} lang, während Wellen sie viele Male durchqueren. Fast nichts schwingt nach, und ihre Stoßzahl ist {3.1.restitution}.</translation>
    </message>
    <message>
        <source>A hoop slides, grips and bends</source>
        <translation>Ein Reifen gleitet, haftet und biegt sich</translation>
    </message>
    <message>
        <source>Two hoops land with topspin, and one feels no friction at all. Can its spin change?</source>
        <translation>Zwei Reifen landen mit Vorwärtsdrall, und einer spürt gar keine Reibung. Kann sich sein Spin ändern?</translation>
    </message>
    <message>
        <source>The hoop slides, grips and flattens. Watch where the normal force acts.</source>
        <translation>Der Reifen gleitet, haftet und wird flacher. Sehen Sie, wo die Normalkraft angreift.</translation>
    </message>
    <message>
        <source>The front of a spinning hoop runs into the floor harder than the back. On average the normal force acts {2.1.mean-offset} ahead of the centre, against the spin.</source>
        <translation>Die Vorderseite eines drehenden Reifens trifft härter auf als die Rückseite. Im Mittel greift die Normalkraft {2.1.mean-offset} vor der Mitte an, gegen den Spin.</translation>
    </message>
    <message>
        <source>A bent hoop has no one angular velocity, but it has an angular momentum. Without any friction, that goes from {2.start.angular-momentum} to {2.end.angular-momentum}.</source>
        <translation>Ein gebogener Reifen hat keine einheitliche Winkelgeschwindigkeit, aber einen Drehimpuls. Ganz ohne Reibung geht dieser von {2.start.angular-momentum} auf {2.end.angular-momentum}.</translation>
    </message>
    <message>
        <source>The bounce of an oval football</source>
        <translation>Der Sprung eines ovalen Balls</translation>
    </message>
    <message>
        <source>Points right</source>
        <translation>Zeigt nach rechts</translation>
    </message>
    <message>
        <source>Points left</source>
        <translation>Zeigt nach links</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>Mit Spin</translation>
    </message>
    <message>
        <source>Watch how each one is leaning as it lands.</source>
        <translation>Achten Sie darauf, wie jedes bei der Landung geneigt ist.</translation>
    </message>
    <message>
        <source>The normal force misses the centre and spins the ball. Friction then drives it the way its top points, at {1.1.vx-out}.</source>
        <translation>Die Normalkraft verfehlt die Mitte und dreht den Ball. Die Reibung treibt ihn dann dorthin, wohin seine Spitze zeigt, mit {1.1.vx-out}.</translation>
    </message>
    <message>
        <source>Enough spin overrules the tilt: this one leaves at {3.1.vx-out}.</source>
        <translation>Genug Spin überwiegt die Neigung: Dieser hebt mit {3.1.vx-out} ab.</translation>
    </message>
    <message>
        <source>The map gives the sideways speed for each tilt and spin at the start. Without spin, an upright or a level ball comes straight back.</source>
        <translation>Die Karte zeigt die seitliche Geschwindigkeit für jede Neigung und jeden Spin am Anfang. Ohne Spin kommt ein stehender oder liegender Ball gerade zurück.</translation>
    </message>
    <message>
        <source>A pencil dropped on its end</source>
        <translation>Ein Bleistift fällt auf sein Ende</translation>
    </message>
    <message>
        <source>Rubber tip</source>
        <translation>Gummiende</translation>
    </message>
    <message>
        <source>Slippery tip</source>
        <translation>Glattes Ende</translation>
    </message>
    <message>
        <source>Two pencils move to the right and land leaning back. Can friction send either of them back to the left?</source>
        <translation>Zwei Bleistifte bewegen sich nach rechts und landen zurückgelehnt. Kann die Reibung einen von ihnen nach links zurückschicken?</translation>
    </message>
    <message>
        <source>Watch their centres.</source>
        <translation>Achten Sie auf ihre Schwerpunkte.</translation>
    </message>
    <message>
        <source>The rubber grips, so the floor pushes nearly along the pencil. Static friction turns {1.1.vx-in} into {1.1.vx-out}.</source>
        <translation>Das Gummi haftet, also drückt der Boden fast längs des Stifts. Die Haftreibung macht aus {1.1.vx-in} {1.1.vx-out}.</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Watch the dent, and the direction of the normal force.</source>
        <translation>Achten Sie auf die Delle und auf die Richtung der Normalkraft.</translation>
    </message>
    <message>
        <source>The slinky drop</source>
        <translation>Das fallende Slinky</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Slinky</translation>
    </message>
    <message>
        <source>A slinky hangs at rest, with a ball level with its centre of mass. Both are let go. What does the bottom of the slinky do?</source>
        <translation>Ein Slinky hängt in Ruhe, daneben ein Ball in Höhe seines Schwerpunkts. Beide werden losgelassen. Was tut das untere Ende des Slinkys?</translation>
    </message>
    <message>
        <source>Watch the bottom.</source>
        <translation>Achten Sie auf das untere Ende.</translation>
    </message>
    <message>
        <source>The bottom hangs still. The coils above it are as stretched as before, until the collapsing top gets there.</source>
        <translation>Das untere Ende hängt still. Die Windungen darüber sind so gedehnt wie zuvor, bis das zusammenfallende obere Ende ankommt.</translation>
    </message>
    <message>
        <source>Yet the centre of mass falls freely, level with the ball all the way.</source>
        <translation>Dennoch fällt der Schwerpunkt frei, die ganze Zeit auf gleicher Höhe mit dem Ball.</translation>
    </message>
    <message>
        <source>A spring dropped on its end</source>
        <translation>Eine Feder fällt auf ihr Ende</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>A ball pushes back with a force that swells and fades. What will the force on a spring look like?</source>
        <translation>Ein Ball drückt mit einer Kraft zurück, die anschwillt und abklingt. Wie wird die Kraft auf eine Feder aussehen?</translation>
    </message>
    <message>
        <source>Red is compression. Follow its front up the spring, and back down.</source>
        <translation>Rot ist Druck. Verfolgen Sie seine Front die Feder hinauf und wieder hinab.</translation>
    </message>
    <message>
        <source>The front stops the same mass in each instant, so the force is nearly flat. It ends when the wave is back, after {1.1.contact-time}.</source>
        <translation>Die Front stoppt in jedem Augenblick gleich viel Masse, daher ist die Kraft fast konstant. Sie endet, wenn die Welle zurück ist, nach {1.1.contact-time}.</translation>
    </message>
    <message>
        <source>The ball is squeezed as a whole, and its force follows its depth.</source>
        <translation>Der Ball wird als Ganzes gedrückt, und seine Kraft folgt seiner Eindrücktiefe.</translation>
    </message>
    <message>
        <source>Stress in a bouncing disc</source>
        <translation>Spannung in einer springenden Scheibe</translation>
    </message>
    <message>
        <source>This disc is thousands of masses joined by springs. Where will the stress be greatest as it bounces?</source>
        <translation>Diese Scheibe besteht aus Tausenden von Massen, die durch Federn verbunden sind. Wo ist die Spannung beim Stoß am größten?</translation>
    </message>
    <message>
        <source>Darker is more stress.</source>
        <translation>Je dunkler, desto größer die Spannung.</translation>
    </message>
    <message>
        <source>The stress is concentrated just above the contact, and the top of the disc hardly feels it.</source>
        <translation>Die Spannung konzentriert sich dicht über dem Kontakt; oben spürt die Scheibe kaum etwas davon.</translation>
    </message>
    <message>
        <source>A clear disc between crossed polarisers shows the same as fringes. Each is a line of equal stress, and they crowd where it changes fastest.</source>
        <translation>Eine klare Scheibe zwischen gekreuzten Polarisatoren zeigt dasselbe als Streifen. Jeder ist eine Linie gleicher Spannung, und sie drängen sich, wo diese sich am schnellsten ändert.</translation>
    </message>
    <message>
        <source>A pencil topples</source>
        <translation>Ein Bleistift kippt um</translation>
    </message>
    <message>
        <source>Two pencils topple to the right from almost upright. Which way does each foot slip first?</source>
        <translation>Zwei Bleistifte kippen aus fast senkrechter Lage nach rechts. Wohin rutscht jeder Fuß zuerst?</translation>
    </message>
    <message>
        <source>Watch the feet.</source>
        <translation>Achten Sie auf die Füße.</translation>
    </message>
    <message>
        <source>At first the table has to push the pencil forward. If friction cannot do that, the foot slips backward.</source>
        <translation>Anfangs muss der Tisch den Stift nach vorn schieben. Schafft die Reibung das nicht, rutscht der Fuß nach hinten.</translation>
    </message>
    <message>
        <source>With more friction the foot holds until the pencil is far over and hardly presses on the table. By then friction has reversed, and the foot slips forward.</source>
        <translation>Mit mehr Reibung hält der Fuß, bis der Stift weit geneigt ist und kaum noch auf den Tisch drückt. Dann hat sich die Reibung umgekehrt, und der Fuß rutscht nach vorn.</translation>
    </message>
    <message>
        <source>Rough hoop</source>
        <translation>Rauer Reifen</translation>
    </message>
    <message>
        <source>Smooth hoop</source>
        <translation>Glatter Reifen</translation>
    </message>
    <message>
        <source>Tennis strings, locked</source>
        <translation>Tennissaiten, fest</translation>
    </message>
    <message>
        <source>Tennis strings, sliding</source>
        <translation>Tennissaiten, gleitend</translation>
    </message>
    <message>
        <source>The sweet spot of a bat</source>
        <translation>Der Sweetspot eines Schlägers</translation>
    </message>
    <message>
        <source>Near the hands</source>
        <translation>Nahe den Händen</translation>
    </message>
    <message>
        <source>Two wooden bats are swung about their knobs. One meets the ball on its barrel, and the other nearer the hands. Which will sting?</source>
        <translation>Zwei Holzschläger schwingen um ihren Knauf. Einer trifft den Ball mit dem dicken Ende, der andere näher an den Händen. Welcher prellt?</translation>
    </message>
    <message>
        <source>The colours and the dark line show the bending. Follow it down the handle.</source>
        <translation>Die Farben und die dunkle Linie zeigen die Biegung. Verfolgen Sie sie den Griff entlang.</translation>
    </message>
    <message>
        <source>Near the hands the ball leaves at only {2.1.speed-out}, and {4.end.elastic} stays in the bat as vibration. That is the sting.</source>
        <translation>Nahe den Händen fliegt der Ball nur mit {2.1.speed-out} ab, und {4.end.elastic} bleiben als Schwingung im Schläger. Das ist das Prellen.</translation>
    </message>
    <message>
        <source>At the sweet spot the slowest vibrations have their nodes, so the bat hardly rings. The ball leaves at {1.1.speed-out}.</source>
        <translation>Am Sweetspot haben die langsamsten Schwingungen ihre Knoten, also schwingt der Schläger kaum. Der Ball fliegt mit {1.1.speed-out} ab.</translation>
    </message>
    <message>
        <source>Along the bat, the ball is fastest near those nodes, although the tip itself moves faster.</source>
        <translation>Entlang des Schlägers ist der Ball nahe diesen Knoten am schnellsten, obwohl sich die Spitze selbst schneller bewegt.</translation>
    </message>
    <message>
        <source>Does the grip matter?</source>
        <translation>Kommt es auf den Griff an?</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>Long, free</source>
        <translation>Lang, frei</translation>
    </message>
    <message>
        <source>Long, clamped</source>
        <translation>Lang, eingespannt</translation>
    </message>
    <message>
        <source>Short, free</source>
        <translation>Kurz, frei</translation>
    </message>
    <message>
        <source>Short, clamped</source>
        <translation>Kurz, eingespannt</translation>
    </message>
    <message>
        <source>Equal balls hit four metal strips, each at the same distance from its tip. Two strips are clamped. Will the balls rebound faster from those?</source>
        <translation>Gleiche Bälle treffen vier Metallstreifen, jeweils gleich weit von der Spitze. Zwei Streifen sind eingespannt. Prallen die Bälle von diesen schneller ab?</translation>
    </message>
    <message>
        <source>The colours and the dark line show the bending. Watch it run from the ball to the far end.</source>
        <translation>Die Farben und die dunkle Linie zeigen die Biegung. Sehen Sie, wie sie vom Ball zum anderen Ende läuft.</translation>
    </message>
    <message>
        <source>The long strips give {1.1.speed-out} and {2.1.speed-out}. The ball has left before the wave is back, so it cannot know what holds the far end.</source>
        <translation>Die langen Streifen geben {1.1.speed-out} und {2.1.speed-out}. Der Ball ist fort, ehe die Welle zurück ist, und kann nicht wissen, was das andere Ende hält.</translation>
    </message>
    <message>
        <source>On the short strips the wave returns in time, and the clamp matters: {3.1.speed-out} from the free one, and {4.1.speed-out} from the clamped.</source>
        <translation>Auf den kurzen Streifen kehrt die Welle rechtzeitig zurück, und die Einspannung zählt: {3.1.speed-out} vom freien und {4.1.speed-out} vom eingespannten.</translation>
    </message>
    <message>
        <source>Footprints in chalk</source>
        <translation>Abdrücke in Kreide</translation>
    </message>
    <message>
        <source>Shallow</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Two tennis balls hit a chalked board at the same speed, one steeply and one at a shallow angle. What marks will they leave?</source>
        <translation>Zwei Tennisbälle treffen gleich schnell auf eine Tafel mit Kreide, einer steil und einer flach. Welche Spuren hinterlassen sie?</translation>
    </message>
    <message>
        <source>The shallow ball slides all the way, and sweeps the chalk aside.</source>
        <translation>Der flache Ball gleitet die ganze Zeit und wischt die Kreide beiseite.</translation>
    </message>
    <message>
        <source>Partial slip</source>
        <translation>Teilgleiten</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Alles oder nichts</translation>
    </message>
    <message>
        <source>A solid ball presses hardest in the middle of its footprint. Where will it start to slip?</source>
        <translation>Ein voller Ball drückt in der Mitte seiner Auflagefläche am stärksten. Wo beginnt er zu gleiten?</translation>
    </message>
    <message>
        <source>Watch the footprint. It is solid where it grips, and dashed where it slips.</source>
        <translation>Achten Sie auf die Auflagefläche. Sie ist durchgezogen, wo sie haftet, und gestrichelt, wo sie gleitet.</translation>
    </message>
    <message>
        <source>The rim bears little load, so it slips first, and the slip spreads inward. That rubs away {1.1.energy-lost}, even while the middle grips.</source>
        <translation>Der Rand trägt wenig Last, also gleitet er zuerst, und das Gleiten wandert nach innen. Das zehrt {1.1.energy-lost} auf, auch während die Mitte haftet.</translation>
    </message>
    <message>
        <source>A footprint that grips or slips as a whole leaves with {2.1.spin-out}, and this one with {1.1.spin-out}. For hard balls, partial slip is nearer to measurement.</source>
        <translation>Eine Auflagefläche, die als Ganzes haftet oder gleitet, gibt {2.1.spin-out}, und diese {1.1.spin-out}. Bei harten Kugeln liegt das Teilgleiten näher an der Messung.</translation>
    </message>
    <message>
        <source>A hard disc glances off a soft slab, whose right half is ten times stiffer than its left. Can it leave upward faster than it came down?</source>
        <translation>Eine harte Scheibe streift einen weichen Block, dessen rechte Hälfte zehnmal steifer ist als die linke. Kann sie schneller nach oben abheben, als sie herabkam?</translation>
    </message>
    <message>
        <source>The stiffer ground ahead acts as a ramp, and turns forward motion upward. The normal restitution is {1.1.restitution}, yet the speed falls from {1.1.speed-in} to {1.1.speed-out}, and no energy is made.</source>
        <translation>Der steifere Grund voraus wirkt wie eine Rampe und lenkt die Vorwärtsbewegung nach oben. Die normale Stoßzahl ist {1.1.restitution}, doch das Tempo fällt von {1.1.speed-in} auf {1.1.speed-out}, und es entsteht keine Energie.</translation>
    </message>
    <message>
        <source>Strings that snap back</source>
        <translation>Saiten, die zurückschnellen</translation>
    </message>
    <message>
        <source>locked strings</source>
        <translation>feste Saiten</translation>
    </message>
    <message>
        <source>On sliding strings</source>
        <translation>Auf gleitenden Saiten</translation>
    </message>
    <message>
        <source>On locked strings</source>
        <translation>Auf festen Saiten</translation>
    </message>
    <message>
        <source>A tennis ball brushes two string beds. In one the strings can slide sideways, and in the other they are locked. Which gives more spin?</source>
        <translation>Ein Tennisball streift zwei Bespannungen. In der einen können die Saiten seitlich gleiten, in der anderen sitzen sie fest. Welche gibt mehr Spin?</translation>
    </message>
    <message>
        <source>The ball drags the strings aside, and they snap back while it is still on them.</source>
        <translation>Der Ball zieht die Saiten zur Seite, und sie schnellen zurück, während er noch auf ihnen liegt.</translation>
    </message>
    <message>
        <source>Snapping back gives {1.1.spin-out}, against {2.1.spin-out}. The energy that was stored sideways comes back as spin.</source>
        <translation>Das Zurückschnellen gibt {1.1.spin-out}, gegenüber {2.1.spin-out}. Die seitlich gespeicherte Energie kommt als Spin zurück.</translation>
    </message>
    <message>
        <source>The steep ball grips, so it prints its footprint.</source>
        <translation>Der steile Ball haftet, also druckt er seine Auflagefläche ab.</translation>
    </message>
    <message>
        <source>The swept mark is {2.1.mark-length} long and only {2.1.mark-width} wide, while the printed one is round. So the mark alone tells whether a ball gripped.</source>
        <translation>Die gewischte Spur ist {2.1.mark-length} lang und nur {2.1.mark-width} breit, der Abdruck dagegen rund. Die Spur allein verrät also, ob ein Ball gehaftet hat.</translation>
    </message>
    <message>
        <source>Three tennis balls are thrown alike but spin differently. Which goes furthest?</source>
        <translation>Drei Tennisbälle werden gleich geworfen, drehen sich aber verschieden. Welcher kommt am weitesten?</translation>
    </message>
    <message>
        <source>The front one</source>
        <translation>Die vordere</translation>
    </message>
    <message>
        <source>The back one</source>
        <translation>Die hintere</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Weder noch</translation>
    </message>
    <message>
        <source>On the barrel</source>
        <translation>Am dicken Teil</translation>
    </message>
    <message>
        <source>From both</source>
        <translation>Von beiden</translation>
    </message>
    <message>
        <source>From neither</source>
        <translation>Von keinem</translation>
    </message>
    <message>
        <source>Only from the short one</source>
        <translation>Nur vom kurzen</translation>
    </message>
    <message>
        <source>{1.1.speed-out}</source>
        <translation>{1.1.speed-out}</translation>
    </message>
    <message>
        <source>{2.1.speed-out}</source>
        <translation>{2.1.speed-out}</translation>
    </message>
    <message>
        <source>{3.1.speed-out}</source>
        <translation>{3.1.speed-out}</translation>
    </message>
    <message>
        <source>{4.1.speed-out}</source>
        <translation>{4.1.speed-out}</translation>
    </message>
    <message>
        <source>Two round marks</source>
        <translation>Zwei runde</translation>
    </message>
    <message>
        <source>One round and one long</source>
        <translation>Eine runde, eine lange</translation>
    </message>
    <message>
        <source>Two long marks</source>
        <translation>Zwei lange</translation>
    </message>
    <message>
        <source>clay</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>The same shot lands at {1.start.speed}, once on clay and once on grass. Why is clay called slow?</source>
        <translation>Derselbe Schlag landet mit {1.start.speed}, einmal auf Sand und einmal auf Rasen. Warum heißt Sand langsam?</translation>
    </message>
    <message>
        <source>It bounces lower</source>
        <translation>Der Ball springt flacher</translation>
    </message>
    <message>
        <source>It has more friction</source>
        <translation>Die Reibung ist größer</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Only the rods</source>
        <translation>Nur bei den Stäben</translation>
    </message>
    <message>
        <source>Only the spheres</source>
        <translation>Nur bei den Kugeln</translation>
    </message>
    <message>
        <source>Now the steel spheres. The dashed line is the front of the wave. Count its trips across the small one and back.</source>
        <translation>Nun die Stahlkugeln. Die gestrichelte Linie ist die Wellenfront. Zählen Sie, wie oft sie durch die kleine Kugel hin und zurück läuft.</translation>
    </message>
    <message>
        <source>About ten</source>
        <translation>Etwa zehn</translation>
    </message>
    <message>
        <source>About thirty</source>
        <translation>Etwa dreißig</translation>
    </message>
    <message>
        <source>About a hundred</source>
        <translation>Etwa hundert</translation>
    </message>
    <message>
        <source>Count them.</source>
        <translation>Zählen Sie mit.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>The small one first</source>
        <translation>Die kleine zuerst</translation>
    </message>
    <message>
        <source>The large one first</source>
        <translation>Die große zuerst</translation>
    </message>
    <message>
        <source>Compare the drag on each ball with its weight.</source>
        <translation>Vergleichen Sie bei jeder Kugel den Luftwiderstand mit dem Gewicht.</translation>
    </message>
    <message>
        <source>They land at {1.1.t}, {2.1.t} and {3.1.t}. Drag grows with the square of the radius but weight with its cube, so air holds the small one back most.</source>
        <translation>Sie landen nach {1.1.t}, {2.1.t} und {3.1.t}. Der Widerstand wächst mit dem Quadrat des Radius, das Gewicht mit der dritten Potenz, darum bremst die Luft die kleine am stärksten.</translation>
    </message>
    <message>
        <source>Now without air. They land at {1.1.t}, {2.1.t} and {3.1.t}.</source>
        <translation>Nun ohne Luft. Sie landen nach {1.1.t}, {2.1.t} und {3.1.t}.</translation>
    </message>
    <message>
        <source>A tennis ball falls from {1.start.height}. How does the force from the floor compare with its weight?</source>
        <translation>Ein Tennisball fällt aus {1.start.height}. Wie groß ist die Kraft des Bodens, verglichen mit seinem Gewicht?</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>Etwa gleich</translation>
    </message>
    <message>
        <source>Ten times</source>
        <translation>Zehnfach</translation>
    </message>
    <message>
        <source>Hundreds of times</source>
        <translation>Mehrhundertfach</translation>
    </message>
    <message>
        <source>Four balls fall from {1.start.height}, spinning clockwise. Which bounces highest?</source>
        <translation>Vier Bälle fallen aus {1.start.height} und drehen sich im Uhrzeigersinn. Welcher springt am höchsten?</translation>
    </message>
    <message>
        <source>Watch each ball at its first bounce, and how the energy moves between the bars.</source>
        <translation>Achten Sie auf den ersten Stoß jedes Balls und darauf, wie die Energie zwischen den Balken wandert.</translation>
    </message>
    <message>
        <source>It does</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>It reverses</source>
        <translation>Sie kehrt sich um</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>Ewig</translation>
    </message>
    <message>
        <source>It stops in a few seconds</source>
        <translation>Nach Sekunden ist Schluss</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Saiten</translation>
    </message>
    <message>
        <source>It can</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>It cannot</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Steeply</source>
        <translation>Steil</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>Streifend</translation>
    </message>
    <message>
        <source>The same angle</source>
        <translation>Gleicher Winkel</translation>
    </message>
    <message>
        <source>Steeper</source>
        <translation>Steiler</translation>
    </message>
    <message>
        <source>Flatter</source>
        <translation>Flacher</translation>
    </message>
    <message>
        <source>Three ovals come straight down. Two lean opposite ways, and the third will land like the first, but spinning. Which way do the two without spin bounce?</source>
        <translation>Drei Ovale fallen senkrecht. Zwei sind entgegengesetzt geneigt, das dritte landet wie das erste, aber mit Spin. Wohin springen die beiden ohne Spin?</translation>
    </message>
    <message>
        <source>Straight up</source>
        <translation>Senkrecht hoch</translation>
    </message>
    <message>
        <source>The way their tops point</source>
        <translation>Wohin ihre Spitze zeigt</translation>
    </message>
    <message>
        <source>The other way</source>
        <translation>Entgegengesetzt</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>In der Mitte</translation>
    </message>
    <message>
        <source>At the rim</source>
        <translation>Am Rand</translation>
    </message>
    <message>
        <source>Everywhere at once</source>
        <translation>Überall zugleich</translation>
    </message>
    <message>
        <source>The rubber tip</source>
        <translation>Den mit Gummiende</translation>
    </message>
    <message>
        <source>The slippery tip</source>
        <translation>Den mit glattem Ende</translation>
    </message>
    <message>
        <source>Twice as high</source>
        <translation>Doppelt so hoch</translation>
    </message>
    <message>
        <source>Less than twice</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More than twice</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Now without air. The two lines become one, and from {1.start.height} the rebound is {1.1.next-apex}.</source>
        <translation>Nun ohne Luft. Die beiden Linien fallen zusammen, und aus {1.start.height} springt der Ball auf {1.1.next-apex}.</translation>
    </message>
    <message>
        <source>The glancing one</source>
        <translation>Der flache</translation>
    </message>
    <message>
        <source>The steep one</source>
        <translation>Der steile</translation>
    </message>
    <message>
        <source>The slippery one</source>
        <translation>Die rutschige</translation>
    </message>
    <message>
        <source>The rough one</source>
        <translation>Die raue</translation>
    </message>
    <message>
        <source>It falls at once</source>
        <translation>Es fällt sofort</translation>
    </message>
    <message>
        <source>It waits</source>
        <translation>Es wartet</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>Es steigt</translation>
    </message>
    <message>
        <source>The bottom starts here</source>
        <translation>Hier beginnt das untere Ende</translation>
    </message>
    <message>
        <source>Still here</source>
        <translation>Noch immer hier</translation>
    </message>
    <message>
        <source>A perfectly elastic ball is dropped on a smooth slope. What happens to its hops?</source>
        <translation>Ein vollkommen elastischer Ball fällt auf einen glatten Hang. Was wird aus seinen Sprüngen?</translation>
    </message>
    <message>
        <source>They stay alike</source>
        <translation>Sie bleiben gleich</translation>
    </message>
    <message>
        <source>Longer, in equal times</source>
        <translation>Weiter, in gleichen Zeiten</translation>
    </message>
    <message>
        <source>Longer, and slower</source>
        <translation>Weiter und langsamer</translation>
    </message>
    <message>
        <source>A hump too</source>
        <translation>Auch ein Buckel</translation>
    </message>
    <message>
        <source>Nearly flat</source>
        <translation>Fast flach</translation>
    </message>
    <message>
        <source>One sharp spike</source>
        <translation>Eine scharfe Spitze</translation>
    </message>
    <message>
        <source>The tennis ball gives way by {2.1.peak-depth} and pushes for {2.1.push-time}.</source>
        <translation>Der Tennisball gibt um {2.1.peak-depth} nach und drückt {2.1.push-time} lang.</translation>
    </message>
    <message>
        <source>The steel gives way by only {1.1.peak-depth}, so that is drawn larger than life. It pushes for {1.1.push-time}.</source>
        <translation>Der Stahl gibt nur um {1.1.peak-depth} nach, was übertrieben gezeichnet ist. Er drückt {1.1.push-time} lang.</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Near the contact</source>
        <translation>Nahe am Kontakt</translation>
    </message>
    <message>
        <source>Sliding strings</source>
        <translation>Gleitende Saiten</translation>
    </message>
    <message>
        <source>Locked strings</source>
        <translation>Feste Saiten</translation>
    </message>
    <message>
        <source>Onward</source>
        <translation>Weiter nach vorn</translation>
    </message>
    <message>
        <source>Back the way it came</source>
        <translation>Den Weg zurück</translation>
    </message>
    <message>
        <source>It grips and springs back. Its vx turns from {1.1.vx-in} to {1.1.vx-out}, and its spin from {1.1.spin-in} to {1.1.spin-out}.</source>
        <translation>Er haftet und federt zurück. Sein vx wechselt von {1.1.vx-in} zu {1.1.vx-out}, sein Spin von {1.1.spin-in} zu {1.1.spin-out}.</translation>
    </message>
    <message>
        <source>Now the ball grips but does not spring back. Its spin and its forward motion cancel, and it rises straight up.</source>
        <translation>Nun haftet der Ball, federt aber nicht zurück. Spin und Vorwärtsbewegung heben sich auf, und er steigt senkrecht.</translation>
    </message>
    <message>
        <source>The touching one</source>
        <translation>Der aufliegende</translation>
    </message>
    <message>
        <source>The one with a gap</source>
        <translation>Der mit Abstand</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Both backward</source>
        <translation>Beide zurück</translation>
    </message>
    <message>
        <source>Both forward</source>
        <translation>Beide vor</translation>
    </message>
    <message>
        <source>It stood here</source>
        <translation>Hier stand er</translation>
    </message>
    <message>
        <source>Watch the forces on the ball with topspin, and the paths part.</source>
        <translation>Achten Sie auf die Kräfte am Ball mit Topspin und darauf, wie sich die Bahnen trennen.</translation>
    </message>
    <message>
        <source>One blow</source>
        <translation>Einen Schlag</translation>
    </message>
    <message>
        <source>Two blows</source>
        <translation>Zwei Schläge</translation>
    </message>
    <message>
        <source>Many blows</source>
        <translation>Viele Schläge</translation>
    </message>
    <message>
        <source>The far side</source>
        <translation>Auf der anderen Seite</translation>
    </message>
    <message>
        <source>The side it went in</source>
        <translation>Wo er hineinflog</translation>
    </message>
    <message>
        <source>The spin reverses</source>
        <translation>Der Spin kehrt sich um</translation>
    </message>
    <message>
        <source>{1.1.vx-out}</source>
        <translation>{1.1.vx-out}</translation>
    </message>
    <message>
        <source>{2.1.vx-out}</source>
        <translation>{2.1.vx-out}</translation>
    </message>
    <message>
        <source>It leaves with {1.1.kinetic/3.1.kinetic} times the energy of the lone ball, and rises to {1.1.next-apex}. No energy is made: the basketball pays, and rises to only {2.2.next-apex}.</source>
        <translation>Er startet mit {1.1.kinetic/3.1.kinetic}-mal so viel Energie wie der einzelne Ball und steigt auf {1.1.next-apex}. Es entsteht keine Energie: Der Basketball zahlt und steigt nur auf {2.2.next-apex}.</translation>
    </message>
    <message>
        <source>{1.1.next-apex}</source>
        <translation>{1.1.next-apex}</translation>
    </message>
    <message>
        <source>Sixteen times the energy is often quoted. That needs an ideal pair, with no losses and a far heavier lower ball. Against the same real lone ball, this one gives {1.1.kinetic/3.1.kinetic} times the energy.</source>
        <translation>Oft ist von der sechzehnfachen Energie die Rede. Dazu braucht es ein ideales Paar, verlustfrei und mit viel schwererem unterem Ball. Gegenüber demselben echten Einzelball liefert dieses die {1.1.kinetic/3.1.kinetic}-fache Energie.</translation>
    </message>
    <message>
        <source>Volleyball</source>
        <translation>Volleyball</translation>
    </message>
    <message>
        <source>The middle of the FIVB&apos;s ranges of mass and circumference</source>
        <translation>Die Mitte der FIVB-Bereiche für Masse und Umfang</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>Squash</translation>
    </message>
    <message>
        <source>The middle of the WSF&apos;s ranges of mass and diameter; a cold ball</source>
        <translation>Die Mitte der WSF-Bereiche für Masse und Durchmesser; ein kalter Ball</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>Murmel</translation>
    </message>
    <message>
        <source>A sphere of soda-lime glass: 2,500 kg/m³ and 70 GPa</source>
        <translation>Eine Kugel aus Kalk-Natron-Glas: 2500 kg/m³ und 70 GPa</translation>
    </message>
    <message>
        <source>Mean acceleration of free fall and density of the air at the surface; for Jupiter, at the cloud tops on its equator. Weightless is a cabin in orbit</source>
        <translation>Mittlere Fallbeschleunigung und Luftdichte an der Oberfläche; bei Jupiter an der Wolkenobergrenze am Äquator. Schwerelos ist eine Kabine im Orbit</translation>
    </message>
    <message>
        <source>Upper bat</source>
        <translation>Oberer Schläger</translation>
    </message>
    <message>
        <source>Lower bat</source>
        <translation>Unterer Schläger</translation>
    </message>
    <message>
        <source>At an angle between the two, the ball slides at first and then grips. Its mark begins as a smear and ends in a print.</source>
        <translation>Bei einem Winkel dazwischen gleitet der Ball zuerst und haftet dann. Seine Spur beginnt verwischt und endet als Abdruck.</translation>
    </message>
    <message>
        <source>While it slips, friction stays on the dashed limit. Then the ball grips, leans forward and springs back, so friction reverses.</source>
        <translation>Solange er gleitet, bleibt die Reibung an der gestrichelten Grenze. Dann haftet der Ball, neigt sich vor und federt zurück, und die Reibung kehrt sich um.</translation>
    </message>
    <message>
        <source>Down and up, the ball travels h (1 + e²) / (1 − e²) in all. From {1.start.height} that is {1.end.vertical-distance}.</source>
        <translation>Ab und auf legt der Ball insgesamt h (1 + e²) / (1 − e²) zurück. Aus {1.start.height} sind das {1.end.vertical-distance}.</translation>
    </message>
    <message>
        <source>Each point of the chart is a run at another angle. At {1.1.angle-in} the ball loses {1.1.energy-lost}.</source>
        <translation>Jeder Punkt des Diagramms ist ein Lauf mit anderem Winkel. Bei {1.1.angle-in} verliert der Ball {1.1.energy-lost}.</translation>
    </message>
    <message>
        <source>On a smooth floor the share that is lost is (1 − e²) cos² α. With α = {1.1.angle-in} and e = {1.1.restitution}, that is {1.1.share-lost}.</source>
        <translation>Auf glattem Boden geht der Anteil (1 − e²) cos² α verloren. Mit α = {1.1.angle-in} und e = {1.1.restitution} sind das {1.1.share-lost}.</translation>
    </message>
    <message>
        <source>Here are the usual mistakes. At this angle, one of them goes unnoticed.</source>
        <translation>Hier sind die üblichen Fehler. Bei diesem Winkel bleibt einer unbemerkt.</translation>
    </message>
    <message>
        <source>A footprint that slips at its rim (advanced)</source>
        <translation>Eine Kontaktfläche, die am Rand gleitet (fortgeschritten)</translation>
    </message>
    <message>
        <source>From higher up</source>
        <translation>Von weiter oben</translation>
    </message>
    <message>
        <source>One ball is dropped from {1.start.height} through air. Another like it falls from twice the height. Will that rebound twice as high?</source>
        <translation>Ein Ball fällt aus {1.start.height} durch Luft. Ein gleicher fällt aus der doppelten Höhe. Springt er doppelt so hoch?</translation>
    </message>
    <message>
        <source>They rebound to {1.1.next-apex} and {2.1.next-apex}.</source>
        <translation>Sie springen auf {1.1.next-apex} und {2.1.next-apex}.</translation>
    </message>
    <message>
        <source>Restitution above one (advanced)</source>
        <translation>Stoßzahl über eins (fortgeschritten)</translation>
    </message>
    <message>
        <source>The more glancing the impact, the greater the restitution, right up to a graze: this model has no peak. It comes from the stiffening: on an even slab it stays below one.</source>
        <translation>Je flacher der Stoß, desto größer die Stoßzahl, bis hin zum Streifen: Dieses Modell hat kein Maximum. Das kommt von der Versteifung: Auf einer gleichmäßigen Platte bleibt sie unter eins.</translation>
    </message>
    <message>
        <source>Here are the usual mistakes, for a ball that is not perfectly elastic. One of them is to treat the slope as a level floor.</source>
        <translation>Hier sind die üblichen Fehler, für einen nicht völlig elastischen Ball. Einer davon ist, die Schräge wie einen ebenen Boden zu behandeln.</translation>
    </message>
    <message>
        <source>Here are both on the same axes. The impulses are alike, {1.1.normal-impulse} and {2.1.normal-impulse}. In so short a time the steel needs {1.1.peak-force}, and the tennis ball only {2.1.peak-force}.</source>
        <translation>Hier sind beide auf denselben Achsen. Die Kraftstöße sind ähnlich, {1.1.normal-impulse} und {2.1.normal-impulse}. In so kurzer Zeit braucht der Stahl {1.1.peak-force}, der Tennisball nur {2.1.peak-force}.</translation>
    </message>
    <message>
        <source>Locked strings stay where they are, so there is nothing to snap back. The ball leaves just about rolling.</source>
        <translation>Fixierte Saiten bleiben, wo sie sind, also schnellt nichts zurück. Der Ball verlässt sie etwa rollend.</translation>
    </message>
    <message>
        <source>A tennis ball falls a little above a basketball. Another falls about as far, alone. How high does the first one go?</source>
        <translation>Ein Tennisball fällt knapp über einem Basketball. Ein anderer fällt allein etwa gleich weit. Wie hoch steigt der erste?</translation>
    </message>
    <message>
        <source>Less friction</source>
        <translation>Weniger Reibung</translation>
    </message>
    <message>
        <source>More friction</source>
        <translation>Mehr Reibung</translation>
    </message>
    <message>
        <source>Backward with less friction, forward with more</source>
        <translation>Rückwärts mit weniger Reibung, vorwärts mit mehr</translation>
    </message>
    <message>
        <source>Now watch them land.</source>
        <translation>Sehen Sie nun, wie sie landen.</translation>
    </message>
    <message>
        <source>Friction spins the ball up, and after it has reversed it takes some spin back. So the clockwise spin, which counts as negative, eases from its peak to {1.1.spin-out}.</source>
        <translation>Die Reibung gibt dem Ball Spin und nimmt nach ihrer Umkehr einen Teil zurück. So geht der Spin im Uhrzeigersinn, der negativ zählt, von seinem Höchstwert auf {1.1.spin-out} zurück.</translation>
    </message>
    <message>
        <source>The slippery tip slides almost from the first touch. Its friction is held to a small share of the normal force, and it goes on at {2.1.vx-out}.</source>
        <translation>Die glatte Spitze gleitet fast von der ersten Berührung an. Ihre Reibung bleibt ein kleiner Teil der Normalkraft, und sie läuft mit {2.1.vx-out} weiter.</translation>
    </message>
    <message>
        <source>It pushes for {1.1.push-time}, and the force peaks at {1.1.peak-force}. That is {1.1.peak-force/1.start.weight} times the weight. The shaded area is the impulse, {1.1.normal-impulse}.</source>
        <translation>Er drückt {1.1.push-time} lang, und die Kraft erreicht {1.1.peak-force}. Das ist das {1.1.peak-force/1.start.weight}-Fache der Gewichtskraft. Die schattierte Fläche ist der Kraftstoß, {1.1.normal-impulse}.</translation>
    </message>
    <message>
        <source>Friction turns spin into sideways motion: the tennis ball leaves with vx = {2.1.vx-out}, and its spin falls from {2.1.spin-in} to {2.1.spin-out}.</source>
        <translation>Reibung macht aus Spin eine Seitwärtsbewegung: Der Tennisball prallt mit vx = {2.1.vx-out} ab, und sein Spin fällt von {2.1.spin-in} auf {2.1.spin-out}.</translation>
    </message>
</context>
<context>
    <name>DataFile</name>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>is an archive with no table in it</source>
        <translation>ist ein Archiv ohne Tabelle</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) with a spreadsheet error left as gaps, such as %1.</source>
        <translation>
            <numerusform>%n Zelle mit einem Fehlerwert bleibt leer: %1.</numerusform>
            <numerusform>%n Zellen mit Fehlerwerten bleiben leer, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>Some letters are lost, because the file is not in UTF-8. Its numbers are right. To keep the letters, save it as &quot;CSV UTF-8&quot; or as a workbook.</source>
        <translation>Einige Buchstaben fehlen, weil die Datei nicht in UTF-8 vorliegt. Die Zahlen stimmen. Damit die Buchstaben bleiben, speichern Sie sie als „CSV UTF-8“ oder als Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Taken from %1.</source>
        <translation>Entnommen aus %1.</translation>
    </message>
    <message>
        <source>%1. A sign is lost; save the file as &quot;CSV UTF-8&quot;</source>
        <translation>%1. Ein Zeichen fehlt; speichern Sie die Datei als „CSV UTF-8“</translation>
    </message>
    <message>
        <source>Left as a gap: %1.</source>
        <translation>Als Lücke belassen: %1.</translation>
    </message>
    <message>
        <source>%1 in &quot;%2&quot; is far smaller than the others; if it is in another unit, write that after it</source>
        <translation>%1 in „%2“ ist viel kleiner als die anderen Werte; falls es eine andere Einheit hat, schreiben Sie diese dahinter</translation>
    </message>
</context>
<context>
    <name>Dial</name>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>This shape cannot spin.</source>
        <translation>Diese Form kann sich nicht drehen.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
    <message>
        <source>A dropped ball has no launch angle. Press Y to give it a speed.</source>
        <translation>Ein fallen gelassener Ball hat keinen Abwurfwinkel. Mit Y geben Sie ihm eine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Abwurfgeschwindigkeit</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Stoßzahl e</translation>
    </message>
    <message>
        <source>This body&apos;s e is a result of its vibration.</source>
        <translation>Das e dieses Körpers ergibt sich aus seiner Schwingung.</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Reibung μ</translation>
    </message>
    <message>
        <source>This shape has no friction.</source>
        <translation>Diese Form hat keine Reibung.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Pin Run</source>
        <translation>Durchlauf merken</translation>
    </message>
    <message>
        <source>Unpin Run</source>
        <translation>Gemerkten Durchlauf verwerfen</translation>
    </message>
    <message>
        <source>Put All Back</source>
        <translation>Alles zurücksetzen</translation>
    </message>
</context>
<context>
    <name>DropColumn</name>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>a drop height is a number with its unit, such as 150 cm; got &quot;%1&quot;</source>
        <translation>eine Fallhöhe ist eine Zahl mit Einheit, etwa 150 cm; erhalten: „%1“</translation>
    </message>
    <message>
        <source>has drop heights of its own, in &quot;%1&quot;</source>
        <translation>hat eigene Fallhöhen, in „%1“</translation>
    </message>
</context>
<context>
    <name>EnergyPlotter</name>
    <message>
        <source>Potential</source>
        <translation>Potenziell</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Rotational</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Lost in impacts</source>
        <translation>Stoßverlust</translation>
    </message>
    <message>
        <source>Lost to air</source>
        <translation>Luftverlust</translation>
    </message>
    <message>
        <source>Lost to sliding</source>
        <translation>Gleitverlust</translation>
    </message>
    <message>
        <source>Lost to rolling</source>
        <translation>Rollverlust</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Energie (J)</translation>
    </message>
    <message>
        <source>From other balls</source>
        <translation>Von anderen Bällen</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Alle Bälle</translation>
    </message>
    <message>
        <source>(J)</source>
        <translation>(J)</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastisch</translation>
    </message>
    <message>
        <source>Total before</source>
        <translation>Summe vorher</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>Drop and rebound</source>
        <translation>Fall und Rückprall</translation>
    </message>
    <message>
        <source>Height of each bounce</source>
        <translation>Höhe jedes Sprungs</translation>
    </message>
    <message>
        <source>Time of each impact</source>
        <translation>Zeit jedes Stoßes</translation>
    </message>
    <message>
        <source>Time of each flight</source>
        <translation>Dauer jedes Flugs</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Zeit bis zum Ende</translation>
    </message>
    <message>
        <source>Time of the first flight</source>
        <translation>Dauer des ersten Flugs</translation>
    </message>
    <message>
        <source>Time for several bounces</source>
        <translation>Zeit für mehrere Sprünge</translation>
    </message>
    <message>
        <source>Speeds before and after</source>
        <translation>Tempo vorher und nachher</translation>
    </message>
    <message>
        <source>Height at many times</source>
        <translation>Höhe zu vielen Zeiten</translation>
    </message>
    <message>
        <source>In each row, type a drop height and then the rebound of each try.</source>
        <translation>Geben Sie in jeder Zeile eine Fallhöhe ein und dann den Rückprall jedes Versuchs.</translation>
    </message>
    <message>
        <source>Each row is one drop. Type its height, and then the top of each bounce.</source>
        <translation>Jede Zeile ist ein Fall. Geben Sie seine Höhe ein und dann den Scheitel jedes Sprungs.</translation>
    </message>
    <message>
        <source>Each row is one drop. Type its times in their order.</source>
        <translation>Jede Zeile ist ein Fall. Geben Sie seine Zeiten der Reihe nach ein.</translation>
    </message>
    <message>
        <source>Each row is one bounce. Type the speed before it and the speed after it.</source>
        <translation>Jede Zeile ist ein Stoß. Geben Sie die Geschwindigkeit davor und danach ein.</translation>
    </message>
    <message>
        <source>In each row, type a time and the height of the ball then.</source>
        <translation>Geben Sie in jeder Zeile eine Zeit ein und die Höhe des Balls zu dieser Zeit.</translation>
    </message>
    <message>
        <source>In each row, type a drop height and then the time of each try.</source>
        <translation>Geben Sie in jeder Zeile eine Fallhöhe ein und dann die Zeit jedes Versuchs.</translation>
    </message>
    <message>
        <source>Rebound %1</source>
        <translation>Rückprall %1</translation>
    </message>
    <message>
        <source>Bounce %1</source>
        <translation>Sprung %1</translation>
    </message>
    <message>
        <source>Impact %1</source>
        <translation>Stoß %1</translation>
    </message>
    <message>
        <source>Flight %1</source>
        <translation>Flug %1</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Zeit %1</translation>
    </message>
    <message>
        <source>Speed after</source>
        <translation>Geschwindigkeit nachher</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Speed before</source>
        <translation>Geschwindigkeit vorher</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>There is no bounce to explain.</source>
        <translation>Es gibt keinen Stoß zu erklären.</translation>
    </message>
    <message>
        <source>%1 contact</source>
        <translation>Kontaktmodell „%1“</translation>
    </message>
    <message>
        <source>vacuum</source>
        <translation>Vakuum</translation>
    </message>
    <message>
        <source>air of %1 kg/m³ with lift</source>
        <translation>Luft mit %1 kg/m³ und Magnus-Effekt</translation>
    </message>
    <message>
        <source>air of %1 kg/m³</source>
        <translation>Luft mit %1 kg/m³</translation>
    </message>
    <message>
        <source>Dashed: %1</source>
        <translation>Gestrichelt: %1</translation>
    </message>
    <message>
        <source>lesson[%1].set: these values do not fit the scene</source>
        <translation>lesson[%1].set: diese Werte passen nicht zur Szene</translation>
    </message>
    <message>
        <source>A strip of frames needs a bounce.</source>
        <translation>Eine Bildfolge braucht einen Stoß.</translation>
    </message>
    <message>
        <source>Dashed: the run before</source>
        <translation>Gestrichelt: der Lauf davor</translation>
    </message>
</context>
<context>
    <name>FigureFile</name>
    <message>
        <source>width and height must be between %1 and %2 cm</source>
        <translation>Breite und Höhe müssen zwischen %1 und %2 cm liegen</translation>
    </message>
    <message>
        <source>the resolution must be between %1 and %2 dpi</source>
        <translation>die Auflösung muss zwischen %1 und %2 dpi liegen</translation>
    </message>
    <message>
        <source>the picture would have more than %1 million pixels; lower the size or the resolution</source>
        <translation>das Bild hätte mehr als %1 Millionen Pixel; verringern Sie die Größe oder die Auflösung</translation>
    </message>
    <message>
        <source>%1: the name must end in .png, .svg or .pdf, or for a clip .mp4 or .gif</source>
        <translation>%1: der Name muss auf .png, .svg oder .pdf enden, für einen Clip auf .mp4 oder .gif</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” is this lab or holds its data. Choose another name.</source>
        <translation>„%1“ ist dieses Labor oder enthält seine Daten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” already exists. Do you want to replace it?</source>
        <translation>„%1“ ist bereits vorhanden. Möchten Sie die Datei ersetzen?</translation>
    </message>
</context>
<context>
    <name>FitOptions</name>
    <message>
        <source>--random-time needs --time-uncertainty</source>
        <translation>--random-time braucht --time-uncertainty</translation>
    </message>
    <message>
        <source>--read-at needs the ball&apos;s size: give --preset, or --mass and --radius</source>
        <translation>--read-at braucht die Größe des Balls: Geben Sie --preset an, oder --mass und --radius</translation>
    </message>
    <message>
        <source>a track of whole flights</source>
        <translation>eine Bahn mit ganzen Flügen</translation>
    </message>
    <message>
        <source>a track</source>
        <translation>eine Bahn</translation>
    </message>
    <message>
        <source>a table that holds a track</source>
        <translation>eine Tabelle mit einer Bahn</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>measured heights</source>
        <translation>gemessene Höhen</translation>
    </message>
    <message>
        <source>rebounds or times that have no drop height of their own, and for times it needs a unit</source>
        <translation>Sprunghöhen oder Zeiten ohne eigene Fallhöhe, und bei Zeiten braucht sie eine Einheit</translation>
    </message>
    <message>
        <source>a list of heights with no --floor</source>
        <translation>eine Liste von Höhen ohne --floor</translation>
    </message>
    <message>
        <source>a film</source>
        <translation>einen Film</translation>
    </message>
    <message>
        <source>--%1 cannot act on these data. It is for %2</source>
        <translation>--%1 kann auf diese Daten nicht wirken. Die Option ist für %2</translation>
    </message>
    <message>
        <source>--timed: write FROM:TO with at least one flight between them, as in release:5, 1:2 or 1:rest; got &quot;%1&quot;</source>
        <translation>--timed: schreiben Sie VON:BIS mit mindestens einem Flug dazwischen, wie release:5, 1:2 oder 1:rest; erhalten: „%1“</translation>
    </message>
    <message>
        <source>times beside their drop heights</source>
        <translation>Zeiten neben ihren Fallhöhen</translation>
    </message>
    <message>
        <source>trials of that ball, and this table names others</source>
        <translation>Versuche mit diesem Ball, und diese Tabelle nennt andere</translation>
    </message>
    <message>
        <source>a track, or the file of a sound</source>
        <translation>eine Spur oder die Datei eines Tons</translation>
    </message>
</context>
<context>
    <name>FitWords</name>
    <message>
        <source>   SD of the trials</source>
        <translation>   Standardabweichung</translation>
    </message>
    <message>
        <source>   standard error</source>
        <translation>   Standardfehler</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Stoßzahl e</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Fallbeschleunigung g</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Zeit bis zum Ende</translation>
    </message>
    <message>
        <source>Flights used</source>
        <translation>Verwendete Flüge</translation>
    </message>
    <message>
        <source>Noise of a height</source>
        <translation>Rauschen der Höhe</translation>
    </message>
    <message>
        <source>no column is chosen as the one to fit</source>
        <translation>keine Spalte ist zum Anpassen gewählt</translation>
    </message>
    <message>
        <source>the unit of time is not known; give the frame rate</source>
        <translation>die Zeiteinheit ist unbekannt; geben Sie die Bildrate an</translation>
    </message>
    <message>
        <source>too few points to fit: got %1, and a track needs %2, impact times 3 and other lists 2</source>
        <translation>zu wenige Punkte zum Anpassen: es sind %1; eine Bahn braucht %2, Stoßzeiten 3 und andere Listen 2</translation>
    </message>
    <message>
        <source>time does not go forward at row %1 of the data; give each trial its own columns, in time order</source>
        <translation>die Zeit läuft in Zeile %1 der Daten nicht vorwärts; geben Sie jedem Versuch eigene Spalten in zeitlicher Folge</translation>
    </message>
    <message>
        <source>row %1 of the data is not above zero, as a height or a flight time must be</source>
        <translation>Zeile %1 der Daten ist nicht größer als null, wie es Höhe und Flugzeit sein müssen</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Height at the start</source>
        <translation>Höhe am Start</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Widerstandsbeiwert</translation>
    </message>
    <message>
        <source>vx at the start</source>
        <translation>vx am Start</translation>
    </message>
    <message>
        <source>Spin at the start</source>
        <translation>Spin am Start</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Reibung μ</translation>
    </message>
    <message>
        <source>Tangential ex</source>
        <translation>Tangential ex</translation>
    </message>
    <message>
        <source>Best estimate</source>
        <translation>Bester Schätzwert</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n trial(s)</source>
        <translation>
            <numerusform>Mittel aus %n Versuch</numerusform>
            <numerusform>Mittel aus %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>   95 % from</source>
        <translation>   95 % von</translation>
    </message>
    <message>
        <source>   to</source>
        <translation>   bis</translation>
    </message>
    <message>
        <source>Height ratio e²</source>
        <translation>Höhenverhältnis e²</translation>
    </message>
    <message>
        <source>Change of e with speed</source>
        <translation>Änderung von e mit v</translation>
    </message>
    <message>
        <source>Fitted simulation</source>
        <translation>Angepasste Simulation</translation>
    </message>
    <message>
        <source>Simulation fitted to %1</source>
        <translation>Simulation, angepasst an %1</translation>
    </message>
    <message>
        <source>RMS residual</source>
        <translation>RMS-Residuum</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Die Daten</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>Nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>Only apexes and impacts are marked, so no flights were fitted.</source>
        <translation>Nur Scheitel und Stöße sind markiert, daher wurden keine Flüge angepasst.</translation>
    </message>
    <message>
        <source>The heights count downward.</source>
        <translation>Die Höhen zählen nach unten.</translation>
    </message>
    <message>
        <source>The scale is not known, so g is not measured. With g = %1 m/s² a unit is %2 m.</source>
        <translation>Der Maßstab ist unbekannt, daher wird g nicht gemessen. Mit g = %1 m/s² ist eine Einheit %2 m.</translation>
    </message>
    <message>
        <source>No unit of length is given; metres fit.</source>
        <translation>Keine Längeneinheit angegeben; Meter passen.</translation>
    </message>
    <message>
        <source>g is far from %1 m/s²: check the scale and the frame rate.</source>
        <translation>g liegt weit von %1 m/s²: Prüfen Sie Maßstab und Bildrate.</translation>
    </message>
    <message numerus="yes">
        <source>%n repeated frame(s) left out.</source>
        <translation>
            <numerusform>%n wiederholtes Bild ausgelassen.</numerusform>
            <numerusform>%n wiederholte Bilder ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The video&apos;s frame rate had been raised, so the other frames were spread evenly.</source>
        <translation>Die Bildrate des Videos war erhöht worden, daher wurden die übrigen Bilder gleichmäßig verteilt.</translation>
    </message>
    <message numerus="yes">
        <source>%n stray value(s) left out.</source>
        <translation>
            <numerusform>%n Ausreißer ausgelassen.</numerusform>
            <numerusform>%n Ausreißer ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The track holds more than one drop, or a break. The longest stretch was fitted; a time range picks another.</source>
        <translation>Die Bahn enthält mehr als einen Fall oder eine Lücke. Der längste Abschnitt wurde angepasst; ein Zeitbereich wählt einen anderen.</translation>
    </message>
    <message>
        <source>Only the first %1 flights are fitted.</source>
        <translation>Nur die ersten %1 Flüge werden angepasst.</translation>
    </message>
    <message>
        <source>The data cannot determine: %1.</source>
        <translation>Die Daten bestimmen nicht: %1.</translation>
    </message>
    <message>
        <source>the bounces do not get clearly smaller</source>
        <translation>die Sprünge werden nicht deutlich kleiner</translation>
    </message>
    <message>
        <source>the rows go by even steps, as a clock or a setting does</source>
        <translation>die Zeilen gehen in gleichen Schritten weiter, wie eine Uhr oder eine Einstellung</translation>
    </message>
    <message>
        <source>the numbers do not shrink by one ratio</source>
        <translation>die Zahlen schrumpfen nicht in festem Verhältnis</translation>
    </message>
    <message>
        <source>the heights and the flight times disagree</source>
        <translation>Höhen und Flugzeiten widersprechen sich</translation>
    </message>
    <message>
        <source>the data are too few or too noisy to determine e</source>
        <translation>die Daten sind zu wenige oder zu verrauscht, um e zu bestimmen</translation>
    </message>
    <message>
        <source>Do not trust this e: %1.</source>
        <translation>Trauen Sie diesem e nicht: %1.</translation>
    </message>
    <message>
        <source>A fall with no bounce</source>
        <translation>Ein Fall ohne Aufprall</translation>
    </message>
    <message numerus="yes">
        <source>%n more impact(s) can be seen, but the flights beside them have too few good points to fit.</source>
        <translation>
            <numerusform>%n weiterer Stoß ist zu sehen, aber die Flüge daneben haben zu wenige gute Punkte.</numerusform>
            <numerusform>%n weitere Stöße sind zu sehen, aber die Flüge daneben haben zu wenige gute Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>A point that was brought back lies outside the fitted flights, so it is still not used.</source>
        <translation>Ein zurückgeholter Punkt liegt außerhalb der angepassten Flüge und bleibt daher ungenutzt.</translation>
    </message>
    <message>
        <source>With no bounce there is no e. The drag rests on the mass, the radius, the scale and g = %1 m/s².</source>
        <translation>Ohne Aufprall gibt es kein e. Der Luftwiderstand beruht auf Masse, Radius, Maßstab und g = %1 m/s².</translation>
    </message>
    <message>
        <source>the unit of the drop height is not known, and e depends on it</source>
        <translation>die Einheit der Fallhöhe ist nicht bekannt, und e hängt von ihr ab</translation>
    </message>
    <message>
        <source>the time in row %1 of the data is shorter than the fall; check the units</source>
        <translation>die Zeit in Zeile %1 der Daten ist kürzer als der Fall; prüfen Sie die Einheiten</translation>
    </message>
    <message>
        <source>The time to stop gives one e for all the bounces, most of which are slow. Real balls are livelier when slow, so heights often give a lower e.</source>
        <translation>Die Zeit bis zur Ruhe ergibt ein e für alle Stöße, von denen die meisten langsam sind. Echte Bälle springen langsam besser, daher ergeben Höhen oft ein kleineres e.</translation>
    </message>
    <message>
        <source>One bounce, with next to no curvature: e is the speed after it over the speed before.</source>
        <translation>Ein einziger Stoß, fast ohne Krümmung: e ist die Geschwindigkeit danach geteilt durch die davor.</translation>
    </message>
    <message>
        <source>the ball that was named would have to gain speed in each bounce</source>
        <translation>der genannte Ball müsste bei jedem Stoß schneller werden</translation>
    </message>
    <message>
        <source>Textbook e</source>
        <translation>Lehrbuch-e</translation>
    </message>
    <message>
        <source>No ball is named, so this is the textbook e, which leaves out the air and the time of contact. For an ordinary ball the true e lies between %1 and %2.</source>
        <translation>Kein Ball ist genannt, also ist dies das Lehrbuch-e, ohne Luft und Kontaktzeit. Für einen gewöhnlichen Ball liegt das wahre e zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Aufprallgeschwindigkeit</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Change of the textbook e with speed</source>
        <translation>Änderung des Lehrbuch-e mit dem Tempo</translation>
    </message>
    <message>
        <source>The scale makes g %1 times what it is, so the scale or the frame rate is wrong. Lengths and speeds come from g = %2 m/s² instead.</source>
        <translation>Mit diesem Maßstab wäre g %1-mal so groß, wie es ist; Maßstab oder Bildrate ist also falsch. Längen und Geschwindigkeiten folgen stattdessen aus g = %2 m/s².</translation>
    </message>
    <message>
        <source>g is far from %1 m/s²: check the drop height, and that no early impact is missing.</source>
        <translation>g liegt weit von %1 m/s²: Prüfen Sie die Fallhöhe und ob kein früher Aufprall fehlt.</translation>
    </message>
    <message>
        <source>g is far from %1 m/s²: check the ball&apos;s size and the frame rate.</source>
        <translation>g liegt weit von %1 m/s²: Prüfen Sie Ballgröße und Bildrate.</translation>
    </message>
    <message>
        <source>By the ball&apos;s size, the film is slowed about %1 times. So g is not measured; give the frame rate for that.</source>
        <translation>Nach der Größe des Balls ist der Film etwa %1-fach verlangsamt. g wird daher nicht gemessen; geben Sie dafür die Bildrate an.</translation>
    </message>
    <message>
        <source>The film&apos;s sound agrees with its picture, and the result rests on both.</source>
        <translation>Der Ton des Films passt zum Bild, und das Ergebnis beruht auf beiden.</translation>
    </message>
    <message>
        <source>The film&apos;s sound does not agree with its picture, so only the picture is used.</source>
        <translation>Der Ton des Films passt nicht zum Bild, daher zählt nur das Bild.</translation>
    </message>
    <message>
        <source>The ball&apos;s e changes by %1 for each m/s of impact speed.</source>
        <translation>Das e des Balls ändert sich um %1 je m/s Aufprallgeschwindigkeit.</translation>
    </message>
    <message>
        <source>The textbook e changes by %1 for each m/s of impact speed. The air does that too, so this need not be the ball&apos;s doing.</source>
        <translation>Das Lehrbuch-e ändert sich um %1 je m/s Aufprallgeschwindigkeit. Das bewirkt auch die Luft, es muss also nicht am Ball liegen.</translation>
    </message>
    <message>
        <source>The heights are taken as read at the underside of the ball.</source>
        <translation>Die Höhen gelten als an der Unterseite des Balls abgelesen.</translation>
    </message>
    <message>
        <source>One bounce shows no scatter, so its uncertainty rests on what is usual. Repeat the drop.</source>
        <translation>Ein einzelner Stoß zeigt keine Streuung, seine Unsicherheit beruht daher auf üblichen Werten. Wiederholen Sie den Versuch.</translation>
    </message>
    <message>
        <source>The textbook e is %1: the air and the time of contact hardly change it here.</source>
        <translation>Das Lehrbuch-e ist %1: Luft und Kontaktzeit ändern es hier kaum.</translation>
    </message>
    <message>
        <source>The textbook e is %1. It is lower because it blames the bounce for the speed that the air took.</source>
        <translation>Das Lehrbuch-e ist %1. Es ist kleiner, weil es dem Stoß zuschreibt, was die Luft gebremst hat.</translation>
    </message>
    <message>
        <source>The textbook e is %1. It is higher because it counts the time of contact as a part of each flight.</source>
        <translation>Das Lehrbuch-e ist %1. Es ist größer, weil es die Kontaktzeit zu jedem Flug zählt.</translation>
    </message>
    <message>
        <source>it has no numbers yet</source>
        <translation>sie enthält noch keine Zahlen</translation>
    </message>
    <message>
        <source>the rows are trials of their own, and not one ball&apos;s bounces</source>
        <translation>die Zeilen sind eigene Versuche und nicht die Sprünge eines Balls</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>the ball would gain energy in its bounce; check the numbers for a slip</source>
        <translation>der Ball würde beim Stoß Energie gewinnen; prüfen Sie die Zahlen auf einen Tippfehler</translation>
    </message>
    <message>
        <source>The trials differ widely, from %1 (%2) to %3 (%4). If they are of different balls or surfaces, their mean is the e of none of them.</source>
        <translation>Die Versuche unterscheiden sich stark, von %1 (%2) bis %3 (%4). Stammen sie von verschiedenen Bällen oder Böden, gilt ihr Mittelwert für keinen davon.</translation>
    </message>
    <message>
        <source>It is one flight with no bounce, so it has graphs of its motion and no e.</source>
        <translation>Es ist ein einzelner Flug ohne Stoß: Es gibt Diagramme der Bewegung, aber kein e.</translation>
    </message>
    <message>
        <source>g is %1 % above %2 m/s², as it is if the ruler stands that much further from the camera than the ball.</source>
        <translation>g liegt %1 % über %2 m/s², wie wenn das Lineal um so viel weiter von der Kamera entfernt steht als der Ball.</translation>
    </message>
    <message>
        <source>g is %1 % below %2 m/s², as it is if the ruler stands that much nearer to the camera than the ball.</source>
        <translation>g liegt %1 % unter %2 m/s², wie wenn das Lineal um so viel näher an der Kamera steht als der Ball.</translation>
    </message>
    <message>
        <source>no bounce found</source>
        <translation>kein Sprung gefunden</translation>
    </message>
    <message numerus="yes">
        <source>The camera dropped %n frame(s), whose time was put back.</source>
        <translation>
            <numerusform>Die Kamera hat %n Bild ausgelassen, dessen Zeit ergänzt wurde.</numerusform>
            <numerusform>Die Kamera hat %n Bilder ausgelassen, deren Zeit ergänzt wurde.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForceText</name>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>Auftrieb</translation>
    </message>
</context>
<context>
    <name>Formula</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>FormulaText</name>
    <message>
        <source>a formula needs from 1 to %1 characters</source>
        <translation>eine Formel braucht 1 bis %1 Zeichen</translation>
    </message>
    <message>
        <source>this bracket is never closed</source>
        <translation>diese Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>a formula cannot hold “%1”</source>
        <translation>eine Formel kann „%1“ nicht enthalten</translation>
    </message>
    <message>
        <source>a sign such as * is missing</source>
        <translation>ein Rechenzeichen wie * fehlt</translation>
    </message>
    <message>
        <source>the ball&apos;s mass is not known, so name the ball</source>
        <translation>die Masse des Balls ist unbekannt; nennen Sie den Ball</translation>
    </message>
    <message>
        <source>there is no “%1” here. The names are %2</source>
        <translation>„%1“ gibt es hier nicht. Die Namen sind %2</translation>
    </message>
    <message>
        <source>a closing bracket is missing</source>
        <translation>eine schließende Klammer fehlt</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>sie endet zu früh</translation>
    </message>
    <message>
        <source>a function needs brackets, as in sqrt(apex)</source>
        <translation>eine Funktion braucht Klammern, wie in sqrt(apex)</translation>
    </message>
    <message>
        <source>this sign or bracket does not belong here</source>
        <translation>dieses Zeichen oder diese Klammer gehört nicht hierher</translation>
    </message>
</context>
<context>
    <name>FrameCache</name>
    <message>
        <source>has no picture</source>
        <translation>hat kein Bild</translation>
    </message>
</context>
<context>
    <name>FrameStrip</name>
    <message>
        <source>A frame is about %1 cm wide</source>
        <translation>Ein Bild ist etwa %1 cm breit</translation>
    </message>
</context>
<context>
    <name>GaugeText</name>
    <message>
        <source>Potential</source>
        <translation>Potenziell</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Rotational</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastisch</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Impacts: %1</source>
        <translation>Stöße: %1</translation>
    </message>
    <message>
        <source>There and back: %1</source>
        <translation>Hin und zurück: %1</translation>
    </message>
    <message>
        <source>Your prediction: %1 m</source>
        <translation>Ihre Vorhersage: %1 m</translation>
    </message>
</context>
<context>
    <name>GraphOptions</name>
    <message>
        <source>--%1 goes only with %2</source>
        <translation>--%1 passt nur zu %2</translation>
    </message>
    <message>
        <source>a graph needs --of frames, bounces or trials, --x-axis FORMULA and --y-axis FORMULA</source>
        <translation>ein Diagramm braucht --of frames, bounces oder trials, --x-axis FORMEL und --y-axis FORMEL</translation>
    </message>
</context>
<context>
    <name>GraphPlots</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Mittelwerte</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Simulated ball</source>
        <translation>Simulierter Ball</translation>
    </message>
    <message>
        <source>Steepest, flattest</source>
        <translation>Grenzgeraden</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Residuals of “%1”</source>
        <translation>Residuen von „%1“</translation>
    </message>
</context>
<context>
    <name>GraphSentences</name>
    <message>
        <source>Straight line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Line through the origin</source>
        <translation>Ursprungsgerade</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabel</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potenz</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>Levelling off</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>No curve</source>
        <translation>Keine Kurve</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfehler</translation>
    </message>
    <message>
        <source>Half the range</source>
        <translation>Halbe Spannweite</translation>
    </message>
    <message>
        <source>The metres come from taking g as known, so this curve does not measure g.</source>
        <translation>Die Meter folgen aus dem angenommenen g, also misst diese Kurve g nicht.</translation>
    </message>
    <message>
        <source>intercept a</source>
        <translation>Achsenabschnitt a</translation>
    </message>
    <message>
        <source>slope b</source>
        <translation>Steigung b</translation>
    </message>
    <message>
        <source>With the ball&apos;s size as the scale, that gives g = %1.</source>
        <translation>Mit der Ballgröße als Maßstab ergibt das g = %1.</translation>
    </message>
    <message>
        <source>Lines through all the bars have slopes from %1 to %2, which is ± %3.</source>
        <translation>Geraden durch alle Balken haben Steigungen von %1 bis %2, also ± %3.</translation>
    </message>
    <message>
        <source>No line passes through all the bars. Those through the first and the last have slopes from %1 to %2, which is ± %3.</source>
        <translation>Keine Gerade geht durch alle Balken. Die durch den ersten und den letzten haben Steigungen von %1 bis %2, also ± %3.</translation>
    </message>
    <message>
        <source>At %1 = %2 the curve gives %3 = %4.</source>
        <translation>Bei %1 = %2 ergibt die Kurve %3 = %4.</translation>
    </message>
    <message>
        <source>At %1 = %2, beyond the points, the curve gives %3 = %4.</source>
        <translation>Bei %1 = %2, außerhalb der Punkte, ergibt die Kurve %3 = %4.</translation>
    </message>
    <message>
        <source>The mean is %1, and the area is %2.</source>
        <translation>Der Mittelwert ist %1, die Fläche %2.</translation>
    </message>
    <message>
        <source>For %1 from %2 to %3:</source>
        <translation>Für %1 von %2 bis %3:</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>A bar is ± the standard uncertainty.</source>
        <translation>Ein Balken ist ± die Standardunsicherheit.</translation>
    </message>
    <message>
        <source>A bar is the 95 % interval.</source>
        <translation>Ein Balken ist das 95-%-Intervall.</translation>
    </message>
    <message>
        <source>A bar is ± the standard deviation of the trials.</source>
        <translation>Ein Balken ist ± die Standardabweichung der Versuche.</translation>
    </message>
    <message>
        <source>A bar is ± the standard error of the mean.</source>
        <translation>Ein Balken ist ± der Standardfehler des Mittelwerts.</translation>
    </message>
    <message>
        <source>A bar is ± half the range of the trials.</source>
        <translation>Ein Balken ist ± die halbe Spannweite der Versuche.</translation>
    </message>
    <message>
        <source>To measure g well, draw a scale line on the film, or give the scale, under Data.</source>
        <translation>Um g gut zu messen, ziehen Sie unter Daten eine Maßlinie auf dem Film oder geben den Maßstab an.</translation>
    </message>
    <message>
        <source>No curve: %1.</source>
        <translation>Keine Kurve: %1.</translation>
    </message>
    <message>
        <source>The steepest and flattest lines need a straight line and error bars.</source>
        <translation>Die Grenzgeraden brauchen eine Gerade und Fehlerbalken.</translation>
    </message>
    <message>
        <source>These error bars need several trials with the same x.</source>
        <translation>Diese Fehlerbalken brauchen mehrere Versuche mit demselben x.</translation>
    </message>
    <message>
        <source>A logarithmic axis cannot show the points at or below zero.</source>
        <translation>Eine logarithmische Achse kann Punkte bei oder unter null nicht zeigen.</translation>
    </message>
    <message>
        <source>A hollow point was left out.</source>
        <translation>Ein hohler Punkt wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A residual is how far a point lies above its curve.</source>
        <translation>Ein Residuum gibt an, wie weit ein Punkt über seiner Kurve liegt.</translation>
    </message>
    <message>
        <source>That gives g = %1, whose ± includes that of the scale.</source>
        <translation>Das ergibt g = %1; das ± enthält das des Maßstabs.</translation>
    </message>
    <message>
        <source>As a check on the textbook e, %1 = %2.</source>
        <translation>Zur Kontrolle des Lehrbuch-e: %1 = %2.</translation>
    </message>
    <message>
        <source>These data have no points here: %1.</source>
        <translation>Diese Daten haben hier keine Punkte: %1.</translation>
    </message>
    <message>
        <source>The simulated ball has the mean e of the bounces, so it need not pass through every point.</source>
        <translation>Der simulierte Ball hat das mittlere e der Stöße und muss daher nicht durch jeden Punkt gehen.</translation>
    </message>
</context>
<context>
    <name>Grapher</name>
    <message>
        <source>frames need a film or a track, with its lengths in metres</source>
        <translation>Einzelbilder brauchen einen Film oder eine Spur mit Längen in Metern</translation>
    </message>
    <message>
        <source>these data have no such table</source>
        <translation>diese Daten haben keine solche Tabelle</translation>
    </message>
    <message>
        <source>no row has a value for both %1 and %2</source>
        <translation>keine Zeile hat einen Wert für %1 und für %2</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>this curve needs %1 points or more, with different values of x</source>
        <translation>diese Kurve braucht mindestens %1 Punkte mit verschiedenen Werten von x</translation>
    </message>
    <message>
        <source>a curve needs numbers along x, and not words</source>
        <translation>eine Kurve braucht Zahlen entlang x, keine Wörter</translation>
    </message>
    <message>
        <source>%1, all above zero</source>
        <translation>%1, alle über null</translation>
    </message>
    <message>
        <source>%1, that level off</source>
        <translation>%1, die abflachen</translation>
    </message>
</context>
<context>
    <name>Graphs</name>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rückprall</translation>
    </message>
    <message>
        <source>e by trial</source>
        <translation>e je Versuch</translation>
    </message>
    <message>
        <source>e and %1</source>
        <translation>e und %1</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Apexes</source>
        <translation>Scheitel</translation>
    </message>
    <message>
        <source>Flight times</source>
        <translation>Flugzeiten</translation>
    </message>
    <message>
        <source>e by bounce</source>
        <translation>e je Stoß</translation>
    </message>
    <message>
        <source>e and speed</source>
        <translation>e und v</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>this scene has no lesson to make a handout of</source>
        <translation>diese Szene hat keine Lektion für ein Arbeitsblatt</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>What do you expect, and why?</source>
        <translation>Was erwarten Sie, und warum?</translation>
    </message>
    <message>
        <source>Mark what you expect on the picture, and say why.</source>
        <translation>Zeichnen Sie Ihre Erwartung ins Bild ein, und begründen Sie sie.</translation>
    </message>
    <message>
        <source>What happened, and why?</source>
        <translation>Was ist geschehen, und warum?</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Antworten: %1</translation>
    </message>
    <message>
        <source>The scene was changed after the lesson was written, so no answer is ticked.</source>
        <translation>Die Szene wurde nach dem Schreiben der Lektion geändert, daher ist keine Antwort abgehakt.</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1, Blatt %2</translation>
    </message>
    <message>
        <source>Worked solutions: %1</source>
        <translation>Lösungswege: %1</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Problems on impacts</source>
        <translation>Aufgaben zu Stößen</translation>
    </message>
</context>
<context>
    <name>HoldText</name>
    <message>
        <source>on the hands %1 N</source>
        <translation>auf die Hände %1 N</translation>
    </message>
</context>
<context>
    <name>InForce</name>
    <message>
        <source>this step of the lesson sets it</source>
        <translation>dieser Schritt der Lektion legt den Wert fest</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>Auf %1.</translation>
    </message>
    <message>
        <source>In a collision with %1.</source>
        <translation>Beim Stoß mit %1.</translation>
    </message>
    <message>
        <source>Elastic bodies feel no air: %1.</source>
        <translation>Elastische Körper spüren keine Luft: %1.</translation>
    </message>
    <message>
        <source>The drag coefficient is 0 for %1.</source>
        <translation>Der cw-Wert ist 0 bei %1.</translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>is not UTF-8 text; save it as UTF-8</source>
        <translation>ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>must be an object in { }, got %1</source>
        <translation>muss ein Objekt in { } sein, ist aber %1</translation>
    </message>
    <message>
        <source>must be a number, got %1</source>
        <translation>muss eine Zahl sein, ist aber %1</translation>
    </message>
    <message>
        <source>must be two numbers, as in [0, 1.5], got %1</source>
        <translation>muss ein Zahlenpaar wie [0, 1.5] sein, ist aber %1</translation>
    </message>
    <message>
        <source>must be true or false, got %1</source>
        <translation>muss true oder false sein, ist aber %1</translation>
    </message>
    <message>
        <source>must be text in quotes, got %1</source>
        <translation>muss Text in Anführungszeichen sein, ist aber %1</translation>
    </message>
    <message>
        <source>unknown value %1; %2</source>
        <translation>unbekannter Wert %1; %2</translation>
    </message>
    <message>
        <source>must be a list in [ ], got %1</source>
        <translation>muss eine Liste in [ ] sein, ist aber %1</translation>
    </message>
    <message>
        <source>unknown key; %1</source>
        <translation>unbekannter Schlüssel; %1</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, got %3</source>
        <translation>muss eine ganze Zahl von %1 bis %2 sein, ist aber %3</translation>
    </message>
    <message>
        <source>must be up to %1 numbers with spaces between them</source>
        <translation>muss aus höchstens %1 Zahlen mit Leerzeichen dazwischen bestehen</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>ist beschädigt</translation>
    </message>
    <message>
        <source>must be rows, counted from 1</source>
        <translation>muss Zeilen ab 1 nennen</translation>
    </message>
    <message>
        <source>must hold at most %1 columns and %2 cells</source>
        <translation>darf höchstens %1 Spalten und %2 Zellen enthalten</translation>
    </message>
    <message>
        <source>must hold one or two parameters</source>
        <translation>muss einen oder zwei Parameter enthalten</translation>
    </message>
    <message>
        <source>must be the step of the last digit, up to 1</source>
        <translation>muss der Schritt der letzten Ziffer sein, höchstens 1</translation>
    </message>
    <message>
        <source>must be numbers from 1 to %1</source>
        <translation>muss aus Zahlen von 1 bis %1 bestehen</translation>
    </message>
    <message>
        <source>must be %1 numbers</source>
        <translation>muss aus %1 Zahlen bestehen</translation>
    </message>
    <message>
        <source>must hold at most %1 entries</source>
        <translation>darf höchstens %1 Einträge enthalten</translation>
    </message>
    <message>
        <source>must be from 0 to %1 s</source>
        <translation>muss zwischen 0 und %1 s liegen</translation>
    </message>
    <message>
        <source>must be a later impact, from 2 to %1, or 0 for rest</source>
        <translation>muss ein späterer Stoß von 2 bis %1 sein, oder 0 für die Ruhe</translation>
    </message>
    <message>
        <source>the first ball would never reach the second</source>
        <translation>die erste Kugel würde die zweite nie erreichen</translation>
    </message>
</context>
<context>
    <name>JsonScreen</name>
    <message>
        <source>%1: is given twice</source>
        <translation>%1: ist doppelt angegeben</translation>
    </message>
    <message>
        <source>write decimals with a point, as in 0.5</source>
        <translation>schreiben Sie Dezimalzahlen mit Punkt, etwa 0.5</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON: %3</source>
        <translation>Zeile %1, Spalte %2: kein gültiges JSON: %3</translation>
    </message>
    <message>
        <source>must hold at most %1 entries</source>
        <translation>darf höchstens %1 Einträge enthalten</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>Lab report</source>
        <translation>Versuchsprotokoll</translation>
    </message>
    <message>
        <source>Simulated with Bounce Lab %1 on %2</source>
        <translation>Simuliert mit Bounce Lab %1 am %2</translation>
    </message>
    <message>
        <source>No result: %1.</source>
        <translation>Kein Ergebnis: %1.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Durchführung</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Comparison with the simulation</source>
        <translation>Vergleich mit der Simulation</translation>
    </message>
    <message>
        <source>The simulated scene</source>
        <translation>Die simulierte Szene</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Analysed with Bounce Lab %1 on %2</source>
        <translation>Ausgewertet mit Bounce Lab %1 am %2</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>Tabelle %1. %2</translation>
    </message>
    <message>
        <source>Only the first %1 of its %2 rows are shown.</source>
        <translation>Nur die ersten %1 ihrer %2 Zeilen sind gezeigt.</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>Abbildung %1. %2</translation>
    </message>
    <message>
        <source>Numbers in brackets were left out.</source>
        <translation>Zahlen in Klammern wurden weggelassen.</translation>
    </message>
    <message>
        <source>The ball: %1.</source>
        <translation>Der Ball: %1.</translation>
    </message>
    <message>
        <source>Graphs and tables</source>
        <translation>Diagramme und Tabellen</translation>
    </message>
    <message>
        <source>The residuals of figure %1</source>
        <translation>Die Residuen von Abbildung %1</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Tracks and long tables are not printed. The lab&apos;s file holds every number.</source>
        <translation>Spuren und lange Tabellen sind nicht abgedruckt. Die Labordatei enthält jede Zahl.</translation>
    </message>
    <message>
        <source>The ball was tracked in a film, at %1 frames a second.</source>
        <translation>Der Ball wurde in einem Film mit %1 Bildern pro Sekunde verfolgt.</translation>
    </message>
    <message>
        <source>The track has %1 points a second.</source>
        <translation>Die Spur hat %1 Punkte pro Sekunde.</translation>
    </message>
    <message>
        <source>One pixel is %1 mm.</source>
        <translation>Ein Pixel entspricht %1 mm.</translation>
    </message>
    <message>
        <source>One unit of height is %1 mm.</source>
        <translation>Eine Höheneinheit entspricht %1 mm.</translation>
    </message>
    <message>
        <source>That comes from the fall, with g = %1 m/s².</source>
        <translation>Das folgt aus dem Fall, mit g = %1 m/s².</translation>
    </message>
    <message>
        <source>That comes from a known length in the picture.</source>
        <translation>Das folgt aus einer bekannten Länge im Bild.</translation>
    </message>
    <message>
        <source>Heights were read at its underside.</source>
        <translation>Die Höhen wurden an seiner Unterseite abgelesen.</translation>
    </message>
    <message>
        <source>Heights were read at its middle.</source>
        <translation>Die Höhen wurden an seiner Mitte abgelesen.</translation>
    </message>
    <message>
        <source>Heights were read at its top.</source>
        <translation>Die Höhen wurden an seiner Oberseite abgelesen.</translation>
    </message>
    <message>
        <source>With the ball&apos;s size as the scale, all the flights together give g = %1 m/s².</source>
        <translation>Mit der Ballgröße als Maßstab ergeben alle Flüge zusammen g = %1 m/s².</translation>
    </message>
    <message>
        <source>All the flights together give g = %1 m/s².</source>
        <translation>Alle Flüge zusammen ergeben g = %1 m/s².</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Left out: %1. The reason: %2</source>
        <translation>Ausgelassen: %1. Der Grund: %2</translation>
    </message>
    <message>
        <source>In this fit each bounce has an e of its own.</source>
        <translation>In dieser Anpassung hat jeder Stoß sein eigenes e.</translation>
    </message>
    <message>
        <source>Only the heights were measured. Their times come from the laws of motion.</source>
        <translation>Nur die Höhen wurden gemessen. Ihre Zeiten folgen aus den Bewegungsgesetzen.</translation>
    </message>
    <message>
        <source>The impacts in the sound, on its own clock</source>
        <translation>Die Aufpralle im Ton, nach dessen eigener Uhr</translation>
    </message>
    <message>
        <source>The ball was tracked in a film with %1 frames a second, of which %2 are no repeats.</source>
        <translation>Der Ball wurde in einem Film mit %1 Bildern pro Sekunde verfolgt, von denen %2 keine Wiederholungen sind.</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>has too many trials: side by side they would pass the limit of %1 columns or %2 cells</source>
        <translation>hat zu viele Versuche: nebeneinander überschritten sie die Grenze von %1 Spalten oder %2 Zellen</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>Listener</name>
    <message>
        <source>Heard drop</source>
        <translation>Gehörter Fall</translation>
    </message>
    <message>
        <source>The sound is too loud for the microphone. Turn its level down, or move it away.</source>
        <translation>Der Ton ist zu laut für das Mikrofon. Senken Sie den Pegel oder stellen Sie es weiter weg.</translation>
    </message>
    <message>
        <source>The microphone hears next to nothing. If a drop does not show, turn its level up, and check that it is not muted and that this program may use it.</source>
        <translation>Das Mikrofon hört fast nichts. Wenn ein Fall nicht erscheint, erhöhen Sie den Pegel und prüfen Sie, dass es nicht stumm ist und dieses Programm es benutzen darf.</translation>
    </message>
    <message>
        <source>If that was a drop, too few of its bounces were clear. Drop the ball from higher up, or onto something harder.</source>
        <translation>Falls das ein Fall war, waren zu wenige Aufpralle deutlich. Lassen Sie den Ball aus größerer Höhe oder auf etwas Härteres fallen.</translation>
    </message>
</context>
<context>
    <name>LiveAnalysis</name>
    <message>
        <source>the fit was cancelled</source>
        <translation>die Anpassung wurde abgebrochen</translation>
    </message>
</context>
<context>
    <name>Logs</name>
    <message>
        <source>The rows were sorted by time.</source>
        <translation>Die Zeilen wurden nach der Zeit sortiert.</translation>
    </message>
    <message>
        <source>Impact time (s)</source>
        <translation>Stoßzeit (s)</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>The impacts were found as the spikes in &quot;%1&quot;.</source>
        <translation>Die Stöße wurden als Spitzen in „%1“ gefunden.</translation>
    </message>
</context>
<context>
    <name>MediaEdits</name>
    <message>
        <source>the file is no longer the film that was tracked</source>
        <translation>die Datei ist nicht mehr der Film, der ausgewertet wurde</translation>
    </message>
    <message>
        <source>nothing moves there that can be followed. Try another frame, or mark the ball with Shift and a click</source>
        <translation>dort bewegt sich nichts, was sich verfolgen lässt. Versuchen Sie ein anderes Bild, oder markieren Sie den Ball mit Umschalt und Klick</translation>
    </message>
    <message>
        <source>a frame rate must be more than 0</source>
        <translation>eine Bildrate muss größer als 0 sein</translation>
    </message>
    <message>
        <source>the bounces that are used lie in a part of the film that is not slowed</source>
        <translation>die verwendeten Sprünge liegen in einem Teil des Films, der nicht verlangsamt ist</translation>
    </message>
</context>
<context>
    <name>MediaImport</name>
    <message>
        <source>Drop %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>Impact (s)</source>
        <translation>Stoß (s)</translation>
    </message>
    <message>
        <source>The file is cut off or damaged. What could be read of it was used.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt. Verwendet wurde, was sich lesen ließ.</translation>
    </message>
    <message>
        <source>has no frame that can be decoded</source>
        <translation>hat kein Bild, das sich dekodieren lässt</translation>
    </message>
    <message numerus="yes">
        <source>shows only %n thing(s) that could be the ball</source>
        <translation>
            <numerusform>zeigt nur %n Ding, das der Ball sein könnte</numerusform>
            <numerusform>zeigt nur %n Dinge, die der Ball sein könnten</numerusform>
        </translation>
    </message>
    <message>
        <source>The film changes its speed, so only a stretch at one speed is used.</source>
        <translation>Der Film wechselt sein Tempo, daher wird nur ein Abschnitt mit einem Tempo verwendet.</translation>
    </message>
    <message>
        <source>The film lies on its side.</source>
        <translation>Der Film liegt auf der Seite.</translation>
    </message>
    <message>
        <source>The file says that it was filmed at %1 frames a second.</source>
        <translation>Laut Datei wurde mit %1 Bildern pro Sekunde gefilmt.</translation>
    </message>
    <message>
        <source>The spin comes from the ball&apos;s marks. That has been checked only on rendered films.</source>
        <translation>Die Drehung stammt aus den Marken des Balls. Das wurde nur an errechneten Filmen geprüft.</translation>
    </message>
    <message>
        <source>shows several things that bounce</source>
        <translation>zeigt mehrere Dinge, die springen</translation>
    </message>
    <message>
        <source>the one %1 % of the way across and %2 pixels wide, which gives e = %3</source>
        <translation>das bei %1 % der Breite, %2 Pixel groß, mit e = %3</translation>
    </message>
    <message>
        <source>no bounce was found. Film from the side with the camera held still, a plain background and good light, and keep the ball in view for two bounces or more</source>
        <translation>es wurde kein Stoß gefunden. Filmen Sie von der Seite, mit ruhiger Kamera, schlichtem Hintergrund und gutem Licht, und halten Sie den Ball mindestens zwei Stöße lang im Bild</translation>
    </message>
    <message>
        <source>%1 (sound)</source>
        <translation>%1 (Ton)</translation>
    </message>
    <message>
        <source>No bounce was found in the picture, so only the film&apos;s sound is used.</source>
        <translation>Im Bild wurde kein Stoß gefunden, daher wird nur der Ton des Films verwendet.</translation>
    </message>
    <message>
        <source>The sound is not used (%1).</source>
        <translation>Der Ton wird nicht verwendet (%1).</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>radius (px)</source>
        <translation>Radius (px)</translation>
    </message>
    <message>
        <source>angle (rad)</source>
        <translation>Winkel (rad)</translation>
    </message>
    <message>
        <source>spin (rad/s)</source>
        <translation>Spin (rad/s)</translation>
    </message>
    <message>
        <source>shake x (px)</source>
        <translation>Wackeln x (px)</translation>
    </message>
    <message>
        <source>shake y (px)</source>
        <translation>Wackeln y (px)</translation>
    </message>
    <message>
        <source>The film changes its speed, so its frames are timed by their numbers.</source>
        <translation>Der Film ändert seine Geschwindigkeit, daher folgt die Zeit den Bildnummern.</translation>
    </message>
    <message>
        <source>By its parts at normal speed, it was filmed at %1 frames a second.</source>
        <translation>Nach den Teilen in normaler Geschwindigkeit wurde mit %1 Bildern pro Sekunde gefilmt.</translation>
    </message>
    <message>
        <source>The bounces that are used play at normal speed, so no rate of slow motion applies.</source>
        <translation>Die verwendeten Sprünge laufen in normaler Geschwindigkeit, daher gilt keine Zeitlupenrate.</translation>
    </message>
</context>
<context>
    <name>MediaStream</name>
    <message>
        <source>has a picture that is too small or too narrow to show a bounce</source>
        <translation>hat ein Bild, das zu klein oder zu schmal für einen Stoß ist</translation>
    </message>
    <message>
        <source>has a picture that cannot be decoded here</source>
        <translation>hat ein Bild, das sich hier nicht dekodieren lässt</translation>
    </message>
    <message>
        <source>has more than the limit of %1 frames; trim it to the drop</source>
        <translation>hat mehr als die erlaubten %1 Bilder; kürzen Sie den Film auf den Fall</translation>
    </message>
    <message>
        <source>is no film or sound that can be read, or it is cut off before its index (%1)</source>
        <translation>ist kein lesbarer Film oder Ton, oder ist vor seinem Index abgeschnitten (%1)</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>is %1 × %2 pixels, and the limit is 8,192 × 4,320</source>
        <translation>hat %1 × %2 Pixel, erlaubt sind 8192 × 4320</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 minutes; trim it to the drop</source>
        <translation>ist länger als die erlaubten %1 Minuten; kürzen Sie die Aufnahme auf den Fall</translation>
    </message>
    <message>
        <source>is in a format that cannot be decoded here (%1)</source>
        <translation>hat ein Format, das sich hier nicht dekodieren lässt (%1)</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>must be positive, got %1</source>
        <translation>muss positiv sein, ist aber %1</translation>
    </message>
    <message>
        <source>must be between %1 and %2, got %3</source>
        <translation>muss zwischen %1 und %2 liegen, ist aber %3</translation>
    </message>
    <message>
        <source>must be at most %1 in size, got %2</source>
        <translation>der Betrag darf höchstens %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>must hold at least one body</source>
        <translation>muss mindestens einen Ball enthalten</translation>
    </message>
    <message>
        <source>must hold at most %1, got %2</source>
        <translation>darf höchstens %1 enthalten, enthält aber %2</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>darf nicht leer sein</translation>
    </message>
    <message>
        <source>must be at most %1 bytes long, got %2</source>
        <translation>darf höchstens %1 Byte lang sein, hat aber %2</translation>
    </message>
    <message>
        <source>another body is already called &quot;%1&quot;</source>
        <translation>ein anderer Ball heißt bereits „%1“</translation>
    </message>
    <message>
        <source>the two ends must not be the same point</source>
        <translation>die beiden Enden dürfen nicht zusammenfallen</translation>
    </message>
    <message>
        <source>a ball would overlap &quot;%1&quot; by %2 m</source>
        <translation>ein Ball würde sich mit „%1“ um %2 m überschneiden</translation>
    </message>
    <message>
        <source>the run stopped at %1 s: it reached the limit on events</source>
        <translation>der Durchlauf brach bei %1 s ab: die Höchstzahl an Ereignissen ist erreicht</translation>
    </message>
    <message>
        <source>the run stopped at %1 s: its recording reached the memory limit</source>
        <translation>der Durchlauf brach bei %1 s ab: die Aufzeichnung hat die Speichergrenze erreicht</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation>meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>known ones are %1</source>
        <translation>bekannt sind %1</translation>
    </message>
    <message>
        <source>name from 1 to %1 parameters to vary</source>
        <translation>nennen Sie 1 bis %1 Parameter zum Variieren</translation>
    </message>
    <message>
        <source>the scene has no parameter &quot;%1&quot;; there are %2, bodies.N.KEY and surfaces.N.KEY, with N from 0 to one less than their number</source>
        <translation>die Szene hat keinen Parameter &quot;%1&quot;; es gibt %2, bodies.N.SCHLÜSSEL und surfaces.N.SCHLÜSSEL, mit N von 0 bis eins unter ihrer Anzahl</translation>
    </message>
    <message>
        <source>the scene has no parameter &quot;%1&quot;; %2</source>
        <translation>die Szene hat keinen Parameter &quot;%1&quot;; %2</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 wird zweimal variiert</translation>
    </message>
    <message>
        <source>a ball at rest has no direction to vary; give it a speed first</source>
        <translation>ein ruhender Ball hat keine Richtung; geben Sie ihm zuerst eine Geschwindigkeit</translation>
    </message>
    <message>
        <source>that is %1 runs and the limit is %2</source>
        <translation>das sind %1 Durchläufe, und die Grenze ist %2</translation>
    </message>
    <message>
        <source>the scene has no ball number %1</source>
        <translation>die Szene hat keinen Ball Nummer %1</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) could not start: things would overlap or be out of range.</source>
        <translation>
            <numerusform>%n Durchlauf konnte nicht starten: Etwas überlappt oder liegt außerhalb des Bereichs.</numerusform>
            <numerusform>%n Durchläufe konnten nicht starten: Etwas überlappt oder liegt außerhalb des Bereichs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) reached the limit on events or memory.</source>
        <translation>
            <numerusform>%n Durchlauf erreichte die Grenze für Ereignisse oder Speicher.</numerusform>
            <numerusform>%n Durchläufe erreichten die Grenze für Ereignisse oder Speicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>the run stopped at %1 s: &quot;%2&quot; would be pressed in deeper than its own size; raise its stiffness</source>
        <translation>der Durchlauf endete bei %1 s: &quot;%2&quot; würde tiefer eingedrückt, als er groß ist; erhöhen Sie seine Steifigkeit</translation>
    </message>
    <message>
        <source>must be %1 for this shape, got %2</source>
        <translation>muss bei dieser Form %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no ball, so the contact must be soft</source>
        <translation>&quot;%1&quot; ist kein Ball, daher muss der Kontakt weich (soft) sein</translation>
    </message>
    <message>
        <source>may have %1 masses in all, got %2</source>
        <translation>dürfen zusammen %1 Massen haben, haben aber %2</translation>
    </message>
    <message>
        <source>the run was cancelled at %1 s</source>
        <translation>der Durchlauf wurde bei %1 s abgebrochen</translation>
    </message>
    <message>
        <source>Runs that stopped because a body was too soft: %1. Raise its stiffness.</source>
        <translation>Durchläufe, die wegen eines zu weichen Körpers abbrachen: %1. Erhöhen Sie seine Steifigkeit.</translation>
    </message>
    <message>
        <source>Runs in which something bottomed out, which is beyond the model: %1.</source>
        <translation>Läufe, in denen etwas durchschlug, was das Modell nicht erfasst: %1.</translation>
    </message>
    <message>
        <source>At %1 s &quot;%2&quot; and &quot;%3&quot; bottom out. That bounce is beyond the model, so take what follows as rough.</source>
        <translation>Bei %1 s schlagen „%2“ und „%3“ durch. Diesen Stoß erfasst das Modell nicht, nehmen Sie das Weitere also als grob.</translation>
    </message>
    <message>
        <source>Beyond the model: do not trust its force, time or e</source>
        <translation>Außerhalb des Modells: Kraft, Dauer und e sind unsicher</translation>
    </message>
    <message>
        <source>If so many soft balls fall into a heap, the run will fill its memory and stop early. Grip contact can hold them.</source>
        <translation>Fallen so viele weiche Bälle auf einen Haufen, füllt der Lauf seinen Speicher und endet vorzeitig. Mit Haftkontakt geht es.</translation>
    </message>
</context>
<context>
    <name>Microphone</name>
    <message>
        <source>No microphone was found. Plug one in, choose it in the system&apos;s sound settings, and check that this program may use it.</source>
        <translation>Es wurde kein Mikrofon gefunden. Schließen Sie eines an, wählen Sie es in den Toneinstellungen des Systems und prüfen Sie, ob dieses Programm es benutzen darf.</translation>
    </message>
    <message>
        <source>The microphone “%1” could not be opened. Check that this program may use it, and that no other holds it.</source>
        <translation>Das Mikrofon „%1“ ließ sich nicht öffnen. Prüfen Sie, ob dieses Programm es benutzen darf und kein anderes es belegt.</translation>
    </message>
    <message>
        <source>The microphone “%1” has been unplugged.</source>
        <translation>Das Mikrofon „%1“ wurde abgezogen.</translation>
    </message>
    <message>
        <source>The microphone “%1” has stopped sending sound.</source>
        <translation>Das Mikrofon „%1“ sendet keinen Ton mehr.</translation>
    </message>
</context>
<context>
    <name>NamedColumns</name>
    <message>
        <source>has no column &quot;%1&quot;; %2</source>
        <translation>hat keine Spalte &quot;%1&quot;; %2</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: kann nicht geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>OverlayText</name>
    <message>
        <source>%1 m
Δx %2 m
Δy %3 m</source>
        <translation>%1 m
Δx %2 m
Δy %3 m</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
</context>
<context>
    <name>ParameterText</name>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long the run lasts.</source>
        <translation>So lange dauert der Durchlauf.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Ortsfaktor</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>Die Fallbeschleunigung g.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Luftdichte</translation>
    </message>
    <message>
        <source>0 is vacuum; room air is 1.204.</source>
        <translation>0 ist Vakuum; Raumluft hat 1,204.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Matters in air and against other balls.</source>
        <translation>Wichtig in Luft und gegen andere Bälle.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Changing it keeps the ball&apos;s height.</source>
        <translation>Beim Ändern bleibt die Höhe des Balls gleich.</translation>
    </message>
    <message>
        <source>Inertia factor</source>
        <translation>Trägheitsfaktor</translation>
    </message>
    <message>
        <source>I / m r²: 0.4 if solid, 0.667 if a thin shell.</source>
        <translation>I / m r²: Vollkugel 0,4, dünne Hohlkugel 0,667.</translation>
    </message>
    <message>
        <source>Normal offset</source>
        <translation>Normalversatz</translation>
    </message>
    <message>
        <source>How far off centre the normal force acts, against the spin.</source>
        <translation>So weit neben der Mitte greift die Normalkraft an, dem Spin entgegen.</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>cw-Wert</translation>
    </message>
    <message>
        <source>Cd: about 0.5 for a ball.</source>
        <translation>Widerstandsbeiwert: beim Ball etwa 0,5.</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Drehwinkel</translation>
    </message>
    <message>
        <source>Where the ball&apos;s mark points at the start.</source>
        <translation>Dorthin zeigt die Markierung am Anfang.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Positive is anticlockwise.</source>
        <translation>Positiv ist gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Stoßzahl e</translation>
    </message>
    <message>
        <source>Rebound over approach speed.</source>
        <translation>Abprall- durch Auftreffgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Fall of e</source>
        <translation>Abnahme von e</translation>
    </message>
    <message>
        <source>What e loses for each m/s of approach.</source>
        <translation>Je m/s Auftreffgeschwindigkeit sinkt e um so viel.</translation>
    </message>
    <message>
        <source>Tangential ex</source>
        <translation>Tang. Stoßzahl ex</translation>
    </message>
    <message>
        <source>The share of the slip that is reversed.</source>
        <translation>Der Anteil des Gleitens, der umgekehrt wird.</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Reibungszahl μ</translation>
    </message>
    <message>
        <source>The cap on friction over normal force.</source>
        <translation>Höchstwert von Reibungs- durch Normalkraft.</translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation>Rollreibungszahl</translation>
    </message>
    <message>
        <source>What stops a rolling ball.</source>
        <translation>Bremst einen rollenden Ball.</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Anfang %1</translation>
    </message>
    <message>
        <source>The first end.</source>
        <translation>Das erste Ende.</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>The second end.</source>
        <translation>Das zweite Ende.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The error allowed in a step through a soft contact.</source>
        <translation>Der erlaubte Fehler je Schritt in einem weichen Kontakt.</translation>
    </message>
    <message>
        <source>Stiffness k</source>
        <translation>Steifigkeit k</translation>
    </message>
    <message>
        <source>Pressed in by δ, it pushes back with k δⁿ.</source>
        <translation>Um δ eingedrückt, drückt er mit k δⁿ zurück.</translation>
    </message>
    <message>
        <source>Exponent n</source>
        <translation>Exponent n</translation>
    </message>
    <message>
        <source>1 is a linear spring, 1.5 is Hertz&apos;s law.</source>
        <translation>1 ist eine lineare Feder, 1,5 das Gesetz von Hertz.</translation>
    </message>
    <message>
        <source>Shear ratio</source>
        <translation>Schubverhältnis</translation>
    </message>
    <message>
        <source>Stiffness along the surface over that along the normal.</source>
        <translation>Steifigkeit längs der Fläche geteilt durch die längs der Normalen.</translation>
    </message>
    <message>
        <source>Semi-axis %1</source>
        <translation>Halbachse %1</translation>
    </message>
    <message>
        <source>a lies along x until the body is turned.</source>
        <translation>a liegt längs x, solange der Körper nicht gedreht ist.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>From end to end; a slinky&apos;s when closed.</source>
        <translation>Von Ende zu Ende; beim Slinky geschlossen.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Beine</translation>
    </message>
    <message>
        <source>The length of a spring under each end; 0 for none.</source>
        <translation>Die Länge einer Feder unter jedem Ende; 0 für keine.</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Trägheitsmoment</translation>
    </message>
    <message>
        <source>0 for that of a uniform solid.</source>
        <translation>0 für das eines homogenen Körpers.</translation>
    </message>
    <message>
        <source>Pre-tension</source>
        <translation>Vorspannung</translation>
    </message>
    <message>
        <source>The pull that it takes to part its turns.</source>
        <translation>Der Zug, der nötig ist, um die Windungen zu trennen.</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Massen</translation>
    </message>
    <message>
        <source>About how many it is made of; 0 for the usual number.</source>
        <translation>Aus etwa wie vielen er besteht; 0 für die übliche Zahl.</translation>
    </message>
    <message>
        <source>A bat&apos;s is that of its barrel. A spring, slinky or rod takes 0 for its usual width.</source>
        <translation>Beim Schläger die des dicken Endes. Feder, Slinky und Stab nehmen 0 für ihre übliche Breite.</translation>
    </message>
    <message>
        <source>Bending stiffness</source>
        <translation>Biegesteifigkeit</translation>
    </message>
    <message>
        <source>EI: the bending moment over the curvature.</source>
        <translation>EI: das Biegemoment durch die Krümmung.</translation>
    </message>
    <message>
        <source>Internal damping</source>
        <translation>Innere Dämpfung</translation>
    </message>
    <message>
        <source>0 rings for ever, 0.02 is like wood, and 0.3 like dead rubber.</source>
        <translation>0 schwingt ewig, 0,02 ist wie Holz und 0,3 wie toter Gummi.</translation>
    </message>
    <message>
        <source>Stiffening</source>
        <translation>Versteifung</translation>
    </message>
    <message>
        <source>How many times stiffer its right half is; 0 for an even slab.</source>
        <translation>Wievielmal steifer die rechte Hälfte ist; 0 für einen gleichmäßigen Block.</translation>
    </message>
    <message>
        <source>Shear damping</source>
        <translation>Schubdämpfung</translation>
    </message>
    <message>
        <source>How soon a swing along the surface dies away: 0 never, 1 at once.</source>
        <translation>Wie schnell eine Schwingung längs der Fläche abklingt: 0 nie, 1 sofort.</translation>
    </message>
</context>
<context>
    <name>PictureCommands</name>
    <message>
        <source>name the file to write with -o FILE</source>
        <translation>geben Sie die Ausgabedatei mit -o DATEI an</translation>
    </message>
    <message>
        <source>--at: must be between 0 and the scene&apos;s duration, %1 s, got %2</source>
        <translation>--at: muss zwischen 0 und der Dauer der Szene, %1 s, liegen, ist aber %2</translation>
    </message>
    <message>
        <source>--strobe: must be at least a microsecond</source>
        <translation>--strobe: muss mindestens eine Mikrosekunde sein</translation>
    </message>
    <message>
        <source>--figure: this scene holds no sweep that can run</source>
        <translation>--figure: diese Szene enthält keine ausführbare Variation</translation>
    </message>
    <message>
        <source>--x and --y go only with --figure graph or both</source>
        <translation>--x und --y gelten nur mit --figure graph oder both</translation>
    </message>
    <message>
        <source>--figure: this scene holds no data for that figure</source>
        <translation>--figure: diese Szene enthält keine Daten für diese Abbildung</translation>
    </message>
    <message>
        <source>--speed goes only with a clip, .mp4 or .gif</source>
        <translation>--speed passt nur zu einem Clip, .mp4 oder .gif</translation>
    </message>
    <message numerus="yes">
        <source>--step: the lesson has %n step(s), got %1</source>
        <translation>
            <numerusform>--step: die Lektion hat %n Schritt, erhalten: %1</numerusform>
            <numerusform>--step: die Lektion hat %n Schritte, erhalten: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 does not go with --step, which says what is shown</source>
        <translation>--%1 passt nicht zu --step, das selbst bestimmt, was gezeigt wird</translation>
    </message>
    <message>
        <source>--from and --to go only with --figure plot</source>
        <translation>--from und --to passen nur zu --figure plot</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>A ball of mass %1 kg falls %2 m from rest onto a smooth plane that slopes at %3°.</source>
        <translation>Eine Kugel der Masse %1 kg fällt aus der Ruhe %2 m tief auf eine glatte, um %3° geneigte Ebene.</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg is moving straight down at %2 m/s as it hits a smooth plane that slopes at %3°.</source>
        <translation>Eine Kugel der Masse %1 kg trifft senkrecht fallend mit %2 m/s auf eine glatte, um %3° geneigte Ebene.</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg falls %2 m from rest onto a level floor.</source>
        <translation>Eine Kugel der Masse %1 kg fällt aus der Ruhe %2 m tief auf einen waagerechten Boden.</translation>
    </message>
    <message>
        <source>head on</source>
        <translation>frontal</translation>
    </message>
    <message>
        <source>at %1° to the normal</source>
        <translation>unter %1° zum Lot</translation>
    </message>
    <message>
        <source>at %1° to the wall</source>
        <translation>unter %1° zur Wand</translation>
    </message>
    <message>
        <source>at %1° to the floor</source>
        <translation>unter %1° zum Boden</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg hits a smooth wall at %2 m/s, %3.</source>
        <translation>Eine Kugel der Masse %1 kg trifft mit %2 m/s %3 auf eine glatte Wand.</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg hits a smooth floor at %2 m/s, %3.</source>
        <translation>Eine Kugel der Masse %1 kg trifft mit %2 m/s %3 auf einen glatten Boden.</translation>
    </message>
    <message>
        <source>at %1 m/s along the line of centres</source>
        <translation>mit %1 m/s entlang der Stoßlinie</translation>
    </message>
    <message>
        <source>at %1 m/s and %2° to the line of centres</source>
        <translation>mit %1 m/s unter %2° zur Stoßlinie</translation>
    </message>
    <message>
        <source>A smooth ball A of mass %1 kg, moving %2, hits a smooth ball B of mass %3 kg.</source>
        <translation>Eine glatte Kugel A der Masse %1 kg trifft %2 auf eine glatte Kugel B der Masse %3 kg.</translation>
    </message>
    <message>
        <source>B is at rest.</source>
        <translation>B ruht.</translation>
    </message>
    <message>
        <source>B is coming towards A %1.</source>
        <translation>B kommt A %1 entgegen.</translation>
    </message>
    <message>
        <source>B is moving away from A %1.</source>
        <translation>B bewegt sich %1 von A weg.</translation>
    </message>
    <message>
        <source>Across that line they move the same way.</source>
        <translation>Quer zu dieser Linie bewegen sie sich gleichsinnig.</translation>
    </message>
    <message>
        <source>Across that line they move opposite ways.</source>
        <translation>Quer zu dieser Linie bewegen sie sich gegensinnig.</translation>
    </message>
    <message>
        <source>Find the velocity of each ball after the impact, the impulse and the energy lost.</source>
        <translation>Bestimmen Sie die Geschwindigkeit jeder Kugel nach dem Stoß, den Kraftstoß und den Energieverlust.</translation>
    </message>
    <message>
        <source>Find its speed after the impact, the impulse, the energy lost and the height to which it rises.</source>
        <translation>Bestimmen Sie ihr Tempo nach dem Stoß, den Kraftstoß, den Energieverlust und ihre Steighöhe.</translation>
    </message>
    <message>
        <source>Find its speed and direction after the impact, the impulse and the energy lost.</source>
        <translation>Bestimmen Sie Tempo und Richtung nach dem Stoß, den Kraftstoß und den Energieverlust.</translation>
    </message>
    <message>
        <source>The coefficient of restitution is %1.</source>
        <translation>Die Stoßzahl beträgt %1.</translation>
    </message>
    <message>
        <source>Take g = %1 m/s².</source>
        <translation>Es gilt g = %1 m/s².</translation>
    </message>
    <message>
        <source>It lands at v = √(2 g h) = %1 m/s.</source>
        <translation>Sie landet mit v = √(2 g h) = %1 m/s.</translation>
    </message>
    <message>
        <source>It rises to v′² / (2 g) = e² h = %1 m.</source>
        <translation>Sie steigt auf v′² / (2 g) = e² h = %1 m.</translation>
    </message>
    <message>
        <source>Problems on impacts</source>
        <translation>Aufgaben zu Stößen</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Watch the impact.</source>
        <translation>Beobachten Sie den Stoß.</translation>
    </message>
    <message>
        <source>Here is the working.</source>
        <translation>Hier ist der Lösungsweg.</translation>
    </message>
    <message>
        <source>It lands at √(2 g h) = {1.1.speed-in}, and rises to e² h = {1.1.next-apex}.</source>
        <translation>Sie landet mit √(2 g h) = {1.1.speed-in} und steigt auf e² h = {1.1.next-apex}.</translation>
    </message>
    <message>
        <source>It lands at √(2 g h) = {1.1.speed-in}.</source>
        <translation>Sie landet mit √(2 g h) = {1.1.speed-in}.</translation>
    </message>
</context>
<context>
    <name>QuantityNames</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Drehwinkel</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Rotationsenergie</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potenzielle Energie</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>Bounce number</source>
        <translation>Stoß-Nr.</translation>
    </message>
    <message>
        <source>Next apex</source>
        <translation>Nächster Scheitel</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>Speed in</source>
        <translation>v vorher</translation>
    </message>
    <message>
        <source>Speed out</source>
        <translation>v nachher</translation>
    </message>
    <message>
        <source>Angle in</source>
        <translation>Winkel vorher</translation>
    </message>
    <message>
        <source>Angle out</source>
        <translation>Winkel nachher</translation>
    </message>
    <message>
        <source>vx in</source>
        <translation>vx vorher</translation>
    </message>
    <message>
        <source>vx out</source>
        <translation>vx nachher</translation>
    </message>
    <message>
        <source>Spin in</source>
        <translation>Spin vorher</translation>
    </message>
    <message>
        <source>Spin out</source>
        <translation>Spin nachher</translation>
    </message>
    <message>
        <source>Normal impulse</source>
        <translation>Normalkraftstoß</translation>
    </message>
    <message>
        <source>Tangential impulse</source>
        <translation>Tangentialkraftstoß</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <translation>Energieverlust</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <translation>Tangentiale Stoßzahl</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Kontaktzeit</translation>
    </message>
    <message>
        <source>Peak force</source>
        <translation>Höchstkraft</translation>
    </message>
    <message>
        <source>Peak depth</source>
        <translation>Größte Eindrücktiefe</translation>
    </message>
    <message>
        <source>Reversals of friction</source>
        <translation>Umkehrungen der Reibung</translation>
    </message>
    <message>
        <source>Elastic energy</source>
        <translation>Elastische Energie</translation>
    </message>
    <message>
        <source>Height of the centre</source>
        <translation>Höhe des Schwerpunkts</translation>
    </message>
    <message>
        <source>Height of the top</source>
        <translation>Höhe der Oberkante</translation>
    </message>
    <message>
        <source>Travel of the foot</source>
        <translation>Weg des Fußes</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Normalkraft</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Reibungskraft</translation>
    </message>
    <message>
        <source>Mean offset</source>
        <translation>Mittlerer Versatz</translation>
    </message>
    <message>
        <source>Force on the hands</source>
        <translation>Kraft auf die Hände</translation>
    </message>
    <message>
        <source>Length of the chalk mark</source>
        <translation>Länge der Kreidespur</translation>
    </message>
    <message>
        <source>Width of the chalk mark</source>
        <translation>Breite der Kreidespur</translation>
    </message>
    <message>
        <source>vy out</source>
        <translation>vy nachher</translation>
    </message>
    <message>
        <source>Time of pushing</source>
        <translation>Dauer der Kraft</translation>
    </message>
</context>
<context>
    <name>QuantityPlotter</name>
    <message>
        <source>%1 of %2 balls</source>
        <translation>%1 von %2 Bällen</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, vorher</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
</context>
<context>
    <name>ReadingWords</name>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>a track of %1 with a row for each frame</source>
        <translation>Bahn von %1 mit einer Zeile je Bild</translation>
    </message>
    <message>
        <source>a track of %1 against %2</source>
        <translation>Bahn von %1 über %2</translation>
    </message>
    <message>
        <source>impact times in %1</source>
        <translation>Stoßzeiten in %1</translation>
    </message>
    <message>
        <source>flight times in %1</source>
        <translation>Flugzeiten in %1</translation>
    </message>
    <message>
        <source>time in %1</source>
        <translation>Zeit in %1</translation>
    </message>
    <message>
        <source>%1 units of time in a second</source>
        <translation>%1 Zeiteinheiten je Sekunde</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Gelesen als %1.</translation>
    </message>
    <message>
        <source>%1, a trial in each row</source>
        <translation>%1, ein Versuch je Zeile</translation>
    </message>
    <message>
        <source>%1, which gives e = %2</source>
        <translation>%1, das ergibt e = %2</translation>
    </message>
    <message>
        <source>it has no arcs that meet on one floor</source>
        <translation>es gibt keine Bögen, die sich auf einem Boden treffen</translation>
    </message>
    <message>
        <source>too little in it speaks for a ball</source>
        <translation>zu wenig darin spricht für einen Ball</translation>
    </message>
    <message>
        <source>can be read in more than one way</source>
        <translation>lässt sich auf mehr als eine Weise lesen</translation>
    </message>
    <message>
        <source>may hold a bouncing ball, but too little in it says so</source>
        <translation>enthält vielleicht einen springenden Ball, aber zu wenig darin spricht dafür</translation>
    </message>
    <message>
        <source>Each column was tried as a track, and each column and row as a list of heights or times</source>
        <translation>Jede Spalte wurde als Bahn versucht, und jede Spalte und Zeile als Liste von Höhen oder Zeiten</translation>
    </message>
    <message>
        <source>no bounce found. %1</source>
        <translation>kein Aufprall gefunden. %1</translation>
    </message>
    <message>
        <source>read as %1: %2. %3</source>
        <translation>gelesen als %1: %2. %3</translation>
    </message>
    <message>
        <source>no bounce found. As %1, %2. %3</source>
        <translation>kein Aufprall gefunden. Als %1: %2. %3</translation>
    </message>
    <message>
        <source>holds no position and no times of bounces, only other quantities. %1</source>
        <translation>enthält keinen Ort und keine Zeiten von Sprüngen, nur andere Größen. %1</translation>
    </message>
    <message>
        <source>a time to stop needs the drop height, with its unit, in a column beside it</source>
        <translation>eine Zeit bis zur Ruhe braucht die Fallhöhe samt Einheit in einer Spalte daneben</translation>
    </message>
    <message>
        <source>times to stop</source>
        <translation>Zeiten bis zum Ende</translation>
    </message>
    <message>
        <source>times from impact %1 to rest</source>
        <translation>Zeiten von Stoß %1 bis zur Ruhe</translation>
    </message>
    <message>
        <source>times from release to impact %1</source>
        <translation>Zeiten vom Loslassen bis Stoß %1</translation>
    </message>
    <message>
        <source>times from impact %1 to impact %2</source>
        <translation>Zeiten von Stoß %1 bis Stoß %2</translation>
    </message>
    <message>
        <source>speeds before a bounce in %1, and after it in %2</source>
        <translation>Geschwindigkeiten vor dem Stoß in %1 und danach in %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>rebounds in %1</source>
        <translation>Rückprallhöhen in %1</translation>
    </message>
    <message>
        <source>heights of successive bounces in %1</source>
        <translation>Höhen aufeinanderfolgender Sprünge in %1</translation>
    </message>
    <message>
        <source>%1, with the drop height in %2</source>
        <translation>%1, mit der Fallhöhe in %2</translation>
    </message>
    <message>
        <source>%1, with the drop height in each heading</source>
        <translation>%1, mit der Fallhöhe in jeder Überschrift</translation>
    </message>
    <message>
        <source>Settings: %1.</source>
        <translation>Bedingungen: %1.</translation>
    </message>
    <message>
        <source>Not needed for e: %1.</source>
        <translation>Für e nicht nötig: %1.</translation>
    </message>
    <message>
        <source>%1; if they are rebounds, give their drop height</source>
        <translation>%1; falls es Rückprallhöhen sind, geben Sie ihre Fallhöhe an</translation>
    </message>
    <message>
        <source>does not say whether it holds heights or flight times</source>
        <translation>sagt nicht, ob es Höhen oder Flugzeiten enthält</translation>
    </message>
    <message>
        <source>seems to hold rebounds in %1, but gives no drop height for them</source>
        <translation>scheint Rückprallhöhen in %1 zu enthalten, nennt aber keine Fallhöhe dazu</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>&quot;%1&quot; has only errors or formulas with no saved value; open the file in a spreadsheet and save it again</source>
        <translation>„%1“ enthält nur Fehler oder Formeln ohne gespeicherten Wert; öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie neu</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>en-GB</source>
        <translation>de-DE</translation>
    </message>
</context>
<context>
    <name>ResultSentences</name>
    <message>
        <source>“%1” and “%2” are %3 apart, but there are too few trials to say whether they differ.</source>
        <translation>„%1“ und „%2“ liegen %3 auseinander, aber es gibt zu wenige Versuche, um zu sagen, ob sie sich unterscheiden.</translation>
    </message>
    <message>
        <source>The instruments dominate, so more trials would hardly help.</source>
        <translation>Die Messgeräte überwiegen, mehr Versuche würden also kaum helfen.</translation>
    </message>
    <message>
        <source>The scatter dominates, so more trials would help.</source>
        <translation>Die Streuung überwiegt, mehr Versuche würden also helfen.</translation>
    </message>
    <message>
        <source>Neither dominates.</source>
        <translation>Keines überwiegt.</translation>
    </message>
    <message>
        <source>The scatter gives ± %1 and the instruments ± %2.</source>
        <translation>Die Streuung ergibt ± %1 und die Messgeräte ± %2.</translation>
    </message>
    <message>
        <source>Do not trust this prediction: an e behind it is in doubt.</source>
        <translation>Dieser Vorhersage ist nicht zu trauen: Ein e dahinter ist zweifelhaft.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>textbook e = %1</source>
        <translation>Lehrbuch-e = %1</translation>
    </message>
    <message>
        <source>%1 at %2 m/s,</source>
        <translation>%1 bei %2 m/s,</translation>
    </message>
    <message>
        <source>The ball&apos;s drag and contact time add ± %1, which more trials do not shrink.</source>
        <translation>Luftwiderstand und Kontaktzeit des Balls tragen ± %1 bei; mehr Versuche verringern das nicht.</translation>
    </message>
    <message>
        <source>The scatter gives ± %1.</source>
        <translation>Die Streuung ergibt ± %1.</translation>
    </message>
    <message>
        <source>Errors of the instruments are not included.</source>
        <translation>Fehler der Messgeräte sind nicht enthalten.</translation>
    </message>
    <message>
        <source>The air alone could do that, so it need not be the ball&apos;s doing.</source>
        <translation>Schon die Luft könnte das bewirken, es muss also nicht am Ball liegen.</translation>
    </message>
    <message>
        <source>From which height must the ball be dropped for bounce %1 to reach %2?</source>
        <translation>Aus welcher Höhe muss der Ball fallen, damit Sprung %1 die Höhe %2 erreicht?</translation>
    </message>
    <message>
        <source>How high is bounce %1 after a drop from %2?</source>
        <translation>Wie hoch ist Sprung %1 nach einem Fall aus %2?</translation>
    </message>
    <message>
        <source>How long does the ball bounce after a drop from %1?</source>
        <translation>Wie lange springt der Ball nach einem Fall aus %1?</translation>
    </message>
    <message>
        <source>No ball is named, so its mass, size and stiffness are assumed.</source>
        <translation>Kein Ball ist genannt, daher sind Masse, Größe und Steifigkeit angenommen.</translation>
    </message>
    <message>
        <source>It comes from the simulated ball, let go at rest. Its e changes with speed as far as the data show, and it meets the air if the ball is named.</source>
        <translation>Sie stammt vom simulierten Ball, der aus der Ruhe losgelassen wird. Sein e ändert sich mit der Geschwindigkeit, soweit die Daten das zeigen, und die Luft wirkt mit, wenn der Ball benannt ist.</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n trial(s)</source>
        <translation>
            <numerusform>%1 aus %n Versuch</numerusform>
            <numerusform>%1 aus %n Versuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>One flight, with g = %1 m/s². With no bounce there is no e.</source>
        <translation>Ein Flug, mit g = %1 m/s². Ohne Stoß gibt es kein e.</translation>
    </message>
    <message>
        <source>One flight. With no bounce there is no e, and with no scale there is no g.</source>
        <translation>Ein Flug. Ohne Stoß gibt es kein e, und ohne Maßstab kein g.</translation>
    </message>
    <message>
        <source>%1 runs from %2 (%3) to %4 (%5)</source>
        <translation>%1 reicht von %2 (%3) bis %4 (%5)</translation>
    </message>
    <message>
        <source>In at least one data set e changes with speed. So sets that cover different bounces need not agree.</source>
        <translation>In mindestens einem Datensatz ändert sich e mit dem Tempo. Datensätze mit verschiedenen Stößen müssen daher nicht übereinstimmen.</translation>
    </message>
    <message>
        <source>At the 95 % level, these data show no steady change in e with “%1”.</source>
        <translation>Auf dem 95-%-Niveau zeigen diese Daten keine stetige Änderung von e mit „%1“.</translation>
    </message>
    <message>
        <source>At the 95 % level, e rises with “%1”.</source>
        <translation>Auf dem 95-%-Niveau steigt e mit „%1“.</translation>
    </message>
    <message>
        <source>At the 95 % level, e falls with “%1”.</source>
        <translation>Auf dem 95-%-Niveau sinkt e mit „%1“.</translation>
    </message>
    <message>
        <source>This height is %1 times your highest drop. The ball may behave differently there.</source>
        <translation>Diese Höhe ist das %1-Fache Ihres höchsten Falls. Dort kann sich der Ball anders verhalten.</translation>
    </message>
    <message>
        <source>“%1” and “%2” agree: they are %3 apart, and chance alone could put them up to %4 apart.</source>
        <translation>„%1“ und „%2“ stimmen überein: Sie liegen %3 auseinander, und der Zufall allein könnte bis zu %4 ausmachen.</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ: they are %3 apart, and chance alone would put them at most %4 apart.</source>
        <translation>„%1“ und „%2“ unterscheiden sich: Sie liegen %3 auseinander, und der Zufall allein würde höchstens %4 ausmachen.</translation>
    </message>
    <message>
        <source>The simulated ball has the e of “%1”, %2, and is let go with its underside at %3 m.</source>
        <translation>Der simulierte Ball hat das e von „%1“, %2, und wird mit seiner Unterseite bei %3 m losgelassen.</translation>
    </message>
    <message>
        <source>Its mass, size and drag are those of the named ball, %1.</source>
        <translation>Masse, Größe und Luftwiderstand sind die des genannten Balls, %1.</translation>
    </message>
</context>
<context>
    <name>ResultTables</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>kein Ergebnis</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Energy lost (%)</source>
        <translation>Energieverlust (%)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Mean e</source>
        <translation>Mittleres e</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfehler</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>± in all</source>
        <translation>± gesamt</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>First − second</source>
        <translation>Erster − zweiter</translation>
    </message>
    <message>
        <source>95 % limit</source>
        <translation>95-%-Grenze</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>stimmen überein</translation>
    </message>
    <message>
        <source>differ</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>too few trials to say</source>
        <translation>zu wenige Versuche</translation>
    </message>
    <message>
        <source>Drop height (cm)</source>
        <translation>Fallhöhe (cm)</translation>
    </message>
    <message>
        <source>Bounce height (cm)</source>
        <translation>Sprunghöhe (cm)</translation>
    </message>
    <message>
        <source>Time to stop (s)</source>
        <translation>Zeit bis zur Ruhe (s)</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>95 % from</source>
        <translation>95 % von</translation>
    </message>
    <message>
        <source>95 % to</source>
        <translation>95 % bis</translation>
    </message>
    <message>
        <source>SD of single drops</source>
        <translation>SD einzelner Versuche</translation>
    </message>
    <message>
        <source>Fitted simulation</source>
        <translation>Angepasste Simulation</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>nicht bestimmt</translation>
    </message>
    <message>
        <source>Textbook e</source>
        <translation>Lehrbuch-e</translation>
    </message>
    <message>
        <source>part of its film</source>
        <translation>Teil seines Films</translation>
    </message>
    <message>
        <source>Textbook e seen</source>
        <translation>Lehrbuch-e im Bild</translation>
    </message>
    <message>
        <source>Textbook e heard</source>
        <translation>Lehrbuch-e im Ton</translation>
    </message>
    <message>
        <source>Picture and sound</source>
        <translation>Bild und Ton</translation>
    </message>
    <message>
        <source>Each bounce as the film shows it, and as its sound does</source>
        <translation>Jeder Stoß, wie ihn das Bild und wie ihn der Ton zeigt</translation>
    </message>
    <message>
        <source>Mean of each bounce</source>
        <translation>Mittel je Stoß</translation>
    </message>
    <message>
        <source>The means of each group&apos;s first bounces, its second bounces and so on</source>
        <translation>Die Mittelwerte der ersten Stöße jeder Gruppe, der zweiten und so weiter</translation>
    </message>
    <message>
        <source>Apex before (m)</source>
        <translation>Scheitel davor (m)</translation>
    </message>
    <message>
        <source>Apex (m)</source>
        <translation>Scheitel (m)</translation>
    </message>
    <message>
        <source>Flight time (s)</source>
        <translation>Flugzeit (s)</translation>
    </message>
    <message>
        <source>Speed in (m/s)</source>
        <translation>Tempo davor (m/s)</translation>
    </message>
    <message>
        <source>The result of each group. ± is a standard uncertainty</source>
        <translation>Das Ergebnis jeder Gruppe. ± ist eine Standardunsicherheit</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Mean rebound</source>
        <translation>Mittlerer Rückprall</translation>
    </message>
    <message>
        <source>± from instruments</source>
        <translation>± durch Messgeräte</translation>
    </message>
    <message>
        <source>Impact speed (m/s)</source>
        <translation>Aufprallgeschwindigkeit (m/s)</translation>
    </message>
    <message>
        <source>Two values agree if their difference is within its 95 % limit</source>
        <translation>Zwei Werte stimmen überein, wenn ihre Differenz innerhalb ihrer 95-%-Grenze liegt</translation>
    </message>
    <message>
        <source>The prediction from each value of e</source>
        <translation>Die Vorhersage aus jedem Wert von e</translation>
    </message>
    <message>
        <source>The simulated ball, let go as in “%1”</source>
        <translation>Der simulierte Ball, losgelassen wie in „%1“</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>ausgelassen: %1</translation>
    </message>
    <message>
        <source>no bounce</source>
        <translation>kein Stoß</translation>
    </message>
    <message>
        <source>The result of each trial</source>
        <translation>Das Ergebnis jedes Versuchs</translation>
    </message>
    <message>
        <source>± by chance</source>
        <translation>± durch Zufall</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>The motion in “%1”</source>
        <translation>Die Bewegung in „%1“</translation>
    </message>
    <message>
        <source>This graph</source>
        <translation>Dieses Diagramm</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1, Mittel</translation>
    </message>
    <message>
        <source>%1, in numbers</source>
        <translation>%1, in Zahlen</translation>
    </message>
    <message>
        <source>Each bounce, with the flight after it. Bounce 0 is the drop, and the loss is that of the impact, 1 − e²</source>
        <translation>Jeder Stoß mit dem Flug danach. Stoß 0 ist das Fallenlassen, und der Verlust ist der des Aufpralls, 1 − e²</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The speeds, the impulse and the energy lost in each bounce</source>
        <translation>Geschwindigkeiten, Kraftstoß und Energieverlust jedes Stoßes</translation>
    </message>
    <message>
        <source>Means in this graph</source>
        <translation>Mittelwerte im Diagramm</translation>
    </message>
</context>
<context>
    <name>RowSplitter</name>
    <message>
        <source>is not text; export it as CSV in UTF-8</source>
        <translation>ist kein Text; exportieren Sie als CSV in UTF-8</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>hat mehr als die erlaubten %1 Spalten</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>ist größer als die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>has a cell of more than 1 MB; is a separator or a closing quotation mark missing?</source>
        <translation>hat eine Zelle von über 1 MB; fehlt ein Trennzeichen oder ein schließendes Anführungszeichen?</translation>
    </message>
</context>
<context>
    <name>Rulers</name>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>x (m)</source>
        <translation>x (m)</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Höhe (m)</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>Small balls are drawn up to %1 times their size</source>
        <translation>Kleine Bälle sind bis zu %1-fach vergrößert</translation>
    </message>
    <message>
        <source>Balls enlarged</source>
        <translation>Bälle vergrößert</translation>
    </message>
    <message>
        <source>Deformation drawn %1 times its size</source>
        <translation>Verformung %1-fach vergrößert</translation>
    </message>
    <message>
        <source>Too deep for the contact law to be realistic</source>
        <translation>Zu tief für ein realistisches Kontaktgesetz</translation>
    </message>
</context>
<context>
    <name>SceneEdits</name>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
</context>
<context>
    <name>SceneFile</name>
    <message>
        <source>this version of Bounce Lab reads format %1, got %2</source>
        <translation>diese Version von Bounce Lab liest Format %1, angegeben ist %2</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>%1: is a folder, not a scene file</source>
        <translation>%1: ist ein Ordner, keine Szenendatei</translation>
    </message>
    <message>
        <source>%1: no such file</source>
        <translation>%1: Datei nicht gefunden</translation>
    </message>
    <message>
        <source>%1: no such file or built-in scene; %2</source>
        <translation>%1: weder eine Datei noch eine mitgelieferte Szene; %2</translation>
    </message>
    <message>
        <source>%1: the scene is larger than the limit of %2 MB</source>
        <translation>%1: die Szene ist größer als die erlaubten %2 MB</translation>
    </message>
</context>
<context>
    <name>SceneLayers</name>
    <message>
        <source>× measured</source>
        <translation>× gemessen</translation>
    </message>
</context>
<context>
    <name>SceneReport</name>
    <message>
        <source>Set-up and parameters</source>
        <translation>Aufbau und Parameter</translation>
    </message>
    <message>
        <source>%1. The run lasts %2 s.</source>
        <translation>%1. Der Durchlauf dauert %2 s.</translation>
    </message>
    <message>
        <source>Only the first %1 balls and surfaces are listed.</source>
        <translation>Aufgeführt sind nur die ersten %1 Bälle und Flächen.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>The paths of the balls</source>
        <translation>Die Bahnen der Bälle</translation>
    </message>
    <message>
        <source>Height against time</source>
        <translation>Höhe in Abhängigkeit von der Zeit</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>Energie in Abhängigkeit von der Zeit</translation>
    </message>
    <message>
        <source>Inside a bounce</source>
        <translation>Im Inneren eines Stoßes</translation>
    </message>
    <message>
        <source>Energy account</source>
        <translation>Energiebilanz</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Impacts in the run: %1. The table lists at most the first %2 of each ball.</source>
        <translation>Stöße im Durchlauf: %1. Die Tabelle nennt für jeden Ball höchstens die ersten %2.</translation>
    </message>
    <message>
        <source>The model&apos;s assumptions</source>
        <translation>Annahmen des Modells</translation>
    </message>
    <message>
        <source>Motion is in a plane. A contact is a damped spring along the normal, and a spring and a slider along the surface.</source>
        <translation>Die Bewegung verläuft in einer Ebene. Ein Kontakt ist eine gedämpfte Feder längs der Normalen und eine Feder mit Reibelement längs der Fläche.</translation>
    </message>
    <message>
        <source>The balls are rigid and move in a plane. An impact takes no time.</source>
        <translation>Die Bälle sind starr und bewegen sich in einer Ebene. Ein Stoß hat keine Dauer.</translation>
    </message>
    <message>
        <source>%1 contact. %2</source>
        <translation>Kontaktmodell „%1“. %2</translation>
    </message>
    <message>
        <source>The coefficients are those in the tables above. Real ones also change with speed and angle.</source>
        <translation>Es gelten die Koeffizienten aus den Tabellen oben. In Wirklichkeit hängen sie auch von Geschwindigkeit und Winkel ab.</translation>
    </message>
    <message>
        <source>Bouncing ends when a body no longer leaves what it hits.</source>
        <translation>Das Springen endet, wenn ein Körper nicht mehr abhebt.</translation>
    </message>
    <message>
        <source>Bouncing ends when a rebound would be slower than 0.1 mm/s.</source>
        <translation>Das Springen endet, sobald ein Ball mit weniger als 0,1 mm/s abprallen würde.</translation>
    </message>
    <message>
        <source>Air drag goes with the square of the speed. It does not slow the spin.</source>
        <translation>Der Luftwiderstand wächst mit dem Quadrat der Geschwindigkeit. Den Spin bremst er nicht.</translation>
    </message>
    <message>
        <source>There is no air.</source>
        <translation>Es gibt keine Luft.</translation>
    </message>
    <message>
        <source>An elastic body is masses joined by undamped linear springs, and feels no air. Its vibration counts as elastic energy.</source>
        <translation>Ein elastischer Körper besteht aus Massen, die durch ungedämpfte lineare Federn verbunden sind, und spürt keine Luft. Seine Schwingung zählt zur elastischen Energie.</translation>
    </message>
    <message>
        <source>Spin gives lift, with a coefficient of S / (1 + 2S), where S is the rim&apos;s speed over the ball&apos;s.</source>
        <translation>Der Spin erzeugt eine Magnus-Kraft mit dem Beiwert S / (1 + 2S); S ist die Umfangsgeschwindigkeit geteilt durch die Geschwindigkeit des Balls.</translation>
    </message>
    <message>
        <source>Two bodies use the mean of their coefficients, and their springs are in series.</source>
        <translation>Für zwei Körper gilt das Mittel ihrer Koeffizienten, und ihre Federn liegen in Reihe.</translation>
    </message>
    <message>
        <source>Two balls use the mean of their coefficients. Balls that lie on each other are stepped, not solved exactly.</source>
        <translation>Zwischen zwei Bällen gilt der Mittelwert ihrer Koeffizienten. Aufeinanderliegende Bälle werden schrittweise berechnet, nicht exakt.</translation>
    </message>
    <message>
        <source>Each ball has a lane of its own and never meets another.</source>
        <translation>Jeder Ball hat seine eigene Spur und trifft nie einen anderen.</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>Verankert</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Soft contact</source>
        <translation>Weicher Kontakt</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Höhe (m)</translation>
    </message>
    <message>
        <source>Spin (rad/s)</source>
        <translation>Spin (rad/s)</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>From x; y (m)</source>
        <translation>Von x; y (m)</translation>
    </message>
    <message>
        <source>To x; y (m)</source>
        <translation>Bis x; y (m)</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>vx in, out
(m/s)</source>
        <translation>vx vor, nach
(m/s)</translation>
    </message>
    <message>
        <source>vy in, out
(m/s)</source>
        <translation>vy vor, nach
(m/s)</translation>
    </message>
    <message>
        <source>Spin in, out
(rad/s)</source>
        <translation>Spin vor, nach
(rad/s)</translation>
    </message>
    <message>
        <source>Lost
(J)</source>
        <translation>Verlust
(J)</translation>
    </message>
    <message>
        <source>Apex
(m)</source>
        <translation>Scheitel
(m)</translation>
    </message>
    <message>
        <source>Contact time (ms)</source>
        <translation>Kontaktzeit (ms)</translation>
    </message>
    <message>
        <source>Peak force (N)</source>
        <translation>Höchstkraft (N)</translation>
    </message>
    <message>
        <source>Peak depth (mm)</source>
        <translation>Größte Tiefe (mm)</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Alle Bälle</translation>
    </message>
    <message>
        <source>At the start (J)</source>
        <translation>Am Anfang (J)</translation>
    </message>
    <message>
        <source>At the end (J)</source>
        <translation>Am Ende (J)</translation>
    </message>
    <message>
        <source>Sum, which must not change</source>
        <translation>Summe (muss gleich bleiben)</translation>
    </message>
    <message>
        <source>Inside the bounces</source>
        <translation>Im Inneren der Aufpralle</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>has no sheet &quot;%1&quot; with numbers in it; %2</source>
        <translation>hat kein Blatt „%1“ mit Zahlen; %2</translation>
    </message>
    <message>
        <source>Hidden sheets were not read: %1.</source>
        <translation>Ausgeblendete Blätter wurden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>table %1 of %2</source>
        <translation>Tabelle %1 von %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, %2</source>
        <translation>„%1“, %2</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>hat mehr als die erlaubten %1 Spalten</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) with like headings were put under each other.</source>
        <translation>
            <numerusform>%n Tabelle wurde gelesen.</numerusform>
            <numerusform>%n Tabellen mit ähnlichen Überschriften wurden untereinander gesetzt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Lab book</source>
        <translation>Laborbuch</translation>
    </message>
</context>
<context>
    <name>SolutionText</name>
    <message>
        <source>%1 on %2, bounce %3, at %4 s</source>
        <translation>%1 gegen %2, Stoß %3, bei %4 s</translation>
    </message>
    <message>
        <source>The normal is the line through the two centres.</source>
        <translation>Die Normale ist die Gerade durch beide Mittelpunkte.</translation>
    </message>
    <message>
        <source>The surface slopes at %1, so resolve along it and across it.</source>
        <translation>Die Fläche ist um %1 geneigt, also längs und senkrecht dazu zerlegen.</translation>
    </message>
    <message>
        <source>v = %1 m/s at θ = %2 from the normal</source>
        <translation>v = %1 m/s unter θ = %2 zur Normalen</translation>
    </message>
    <message>
        <source>This impact is too slow to lift the ball, and ends the bouncing: e = 0.</source>
        <translation>Der Stoß ist zu schwach zum Abheben, das Springen endet: e = 0.</translation>
    </message>
    <message>
        <source>v′_n = e v_n = %1 × %2 = %3 m/s, reversed</source>
        <translation>v′_n = e v_n = %1 · %2 = %3 m/s, umgekehrt</translation>
    </message>
    <message>
        <source>No friction, so no change: v′_t = v_t = %1 m/s</source>
        <translation>Keine Reibung, keine Änderung: v′_t = v_t = %1 m/s</translation>
    </message>
    <message>
        <source>The two surfaces slip at s = %1 m/s.</source>
        <translation>Die Oberflächen gleiten mit s = %1 m/s aneinander.</translation>
    </message>
    <message>
        <source>To grip takes (1 + ex) |s| / Σ(1/m + r²/I) = %1 N s; ex = %2.</source>
        <translation>Haften erfordert (1 + ex) |s| / Σ(1/m + r²/I) = %1 N s; ex = %2.</translation>
    </message>
    <message>
        <source>To grip takes (1 + ex) |s| / (1/m + r²/I) = %1 N s; ex = %2.</source>
        <translation>Haften erfordert (1 + ex) |s| / (1/m + r²/I) = %1 N s; ex = %2.</translation>
    </message>
    <message>
        <source>Friction can give μ J_n = %1 N s; μ = %2.</source>
        <translation>Die Reibung liefert bis zu μ J_n = %1 N s; μ = %2.</translation>
    </message>
    <message>
        <source>That is enough, so it grips: J_t = %1 N s.</source>
        <translation>Das reicht, der Ball haftet: J_t = %1 N s.</translation>
    </message>
    <message>
        <source>That is too little, so it slides throughout: J_t = %1 N s.</source>
        <translation>Das reicht nicht, er gleitet durchgehend: J_t = %1 N s.</translation>
    </message>
    <message>
        <source>L = %1 N m s comes from the normal force&apos;s offset.</source>
        <translation>L = %1 N m s stammt vom Versatz der Normalkraft.</translation>
    </message>
    <message>
        <source>Both balls together: %1 J to %2 J, so %3 J or %4 % is lost.</source>
        <translation>Beide Bälle zusammen: von %1 J auf %2 J, Verlust %3 J oder %4 %.</translation>
    </message>
    <message>
        <source>Kinetic energy, spin included: %1 J to %2 J, so %3 J or %4 % is lost.</source>
        <translation>Kinetische Energie samt Rotation: von %1 J auf %2 J, Verlust %3 J oder %4 %.</translation>
    </message>
    <message>
        <source>%1 + friction&apos;s work = %2 + %3 = %4 J  %5</source>
        <translation>%1 + Reibungsarbeit = %2 + %3 = %4 J  %5</translation>
    </message>
    <message>
        <source>That swaps sin θ and cos θ.</source>
        <translation>Das vertauscht sin θ und cos θ.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>Das richtige Ergebnis</translation>
    </message>
    <message>
        <source>A. e applied to the whole speed</source>
        <translation>A. e auf die ganze Geschwindigkeit angewandt</translation>
    </message>
    <message>
        <source>B. The angle taken from the floor</source>
        <translation>B. Winkel zum Boden gemessen</translation>
    </message>
    <message>
        <source>C. No change of sign</source>
        <translation>C. Vorzeichenwechsel vergessen</translation>
    </message>
    <message>
        <source>The ball would go on into the surface.</source>
        <translation>Der Ball würde in die Fläche hineinfliegen.</translation>
    </message>
    <message>
        <source>v_n = %1v cos θ = %2 m/s;   v_t = %3v sin θ = %4 m/s</source>
        <translation>v_n = %1v cos θ = %2 m/s;   v_t = %3v sin θ = %4 m/s</translation>
    </message>
    <message>
        <source>Wrong, since e acts only along the normal.</source>
        <translation>Falsch, denn e wirkt nur längs der Normalen.</translation>
    </message>
    <message>
        <source>The contact takes %1 J along the normal and %2 J along the surface.</source>
        <translation>Der Kontakt nimmt %1 J längs der Normalen und %2 J längs der Fläche.</translation>
    </message>
    <message>
        <source>The contact lasts %1.</source>
        <translation>Der Kontakt dauert %1.</translation>
    </message>
    <message>
        <source>They do not part again, which ends the bouncing.</source>
        <translation>Sie trennen sich nicht mehr; damit endet das Springen.</translation>
    </message>
    <message>
        <source>J_n = ∫ N dt = %1 N s; N is %2 N on average and %3 N at its peak.</source>
        <translation>J_n = ∫ N dt = %1 N s; N beträgt im Mittel %2 N und höchstens %3 N.</translation>
    </message>
    <message>
        <source>They meet at %1 m/s and part at %2 m/s, so e = %3.</source>
        <translation>Sie treffen sich mit %1 m/s und trennen sich mit %2 m/s, also e = %3.</translation>
    </message>
    <message>
        <source>The contact point comes in without slip.</source>
        <translation>Der Berührpunkt trifft ohne Schlupf auf.</translation>
    </message>
    <message>
        <source>The slip changes from %1 to %2 m/s, so ex = %3.</source>
        <translation>Der Schlupf ändert sich von %1 auf %2 m/s, also ex = %3.</translation>
    </message>
    <message>
        <source>Reversals of friction: %1.</source>
        <translation>Umkehrungen der Reibung: %1.</translation>
    </message>
    <message>
        <source>Resolve the velocity</source>
        <translation>Geschwindigkeit zerlegen</translation>
    </message>
    <message>
        <source>Along the normal</source>
        <translation>Längs der Normalen</translation>
    </message>
    <message>
        <source>Along the surface</source>
        <translation>Längs der Fläche</translation>
    </message>
    <message>
        <source>Put the parts together</source>
        <translation>Komponenten zusammensetzen</translation>
    </message>
    <message>
        <source>Check the energy</source>
        <translation>Energie prüfen</translation>
    </message>
    <message>
        <source>The contact point slips at s = v_t %1 ω r = %2 m/s.</source>
        <translation>Der Berührpunkt gleitet mit s = v_t %1 ω r = %2 m/s.</translation>
    </message>
    <message>
        <source>The ball&apos;s momentum alone is kept</source>
        <translation>Impuls des Balls allein erhalten</translation>
    </message>
    <message>
        <source>That gives v′ = v = %1 m/s. But the other ball takes %2 N s, and only the sum of the two is kept.</source>
        <translation>Das ergibt v′ = v = %1 m/s. Aber der andere Ball nimmt %2 N s auf, und nur die Summe bleibt erhalten.</translation>
    </message>
    <message>
        <source>That gives v′ = v = %1 m/s. But the surface and the Earth take %2 N s.</source>
        <translation>Das ergibt v′ = v = %1 m/s. Aber Fläche und Erde nehmen %2 N s auf.</translation>
    </message>
    <message>
        <source>E. Not resolved along the slope</source>
        <translation>E. Nicht längs des Hangs zerlegt</translation>
    </message>
    <message>
        <source>That turns vy round and keeps vx, as on a level floor.</source>
        <translation>Das kehrt vy um und behält vx, wie auf ebenem Boden.</translation>
    </message>
    <message>
        <source>e is the mean of the two balls&apos; %1 and %2.</source>
        <translation>e ist das Mittel aus %1 und %2 der beiden Bälle.</translation>
    </message>
    <message>
        <source>e falls with speed: %1 − %2 × %3 = %4</source>
        <translation>e sinkt mit der Geschwindigkeit: %1 − %2 × %3 = %4</translation>
    </message>
    <message>
        <source>To grip takes %1 = %2 N s.</source>
        <translation>Haften erfordert %1 = %2 N s.</translation>
    </message>
    <message>
        <source>Along the line of centres</source>
        <translation>Entlang der Stoßlinie</translation>
    </message>
    <message>
        <source>Across it</source>
        <translation>Quer dazu</translation>
    </message>
    <message>
        <source>%1 is at rest.</source>
        <translation>%1 ruht.</translation>
    </message>
    <message>
        <source>%1: %2 m/s at %3 to the line of centres is %4 m/s along it and %5 m/s across.</source>
        <translation>%1: %2 m/s unter %3 zur Stoßlinie sind %4 m/s längs und %5 m/s quer.</translation>
    </message>
    <message>
        <source>From %1 (1) towards %2 (2): u₁ = %3 m/s and u₂ = %4 m/s.</source>
        <translation>Von %1 (1) nach %2 (2): u₁ = %3 m/s und u₂ = %4 m/s.</translation>
    </message>
    <message>
        <source>Momentum is kept: %1 v₁ + %2 v₂ = m₁u₁ + m₂u₂ = %3 kg m/s</source>
        <translation>Impulserhaltung: %1 v₁ + %2 v₂ = m₁u₁ + m₂u₂ = %3 kg m/s</translation>
    </message>
    <message>
        <source>Newton&apos;s law: v₂ − v₁ = e (u₁ − u₂) = %1 × %2 = %3 m/s</source>
        <translation>Newtons Stoßgesetz: v₂ − v₁ = e (u₁ − u₂) = %1 × %2 = %3 m/s</translation>
    </message>
    <message>
        <source>Together: v₁ = %1 m/s and v₂ = %2 m/s.</source>
        <translation>Zusammen: v₁ = %1 m/s und v₂ = %2 m/s.</translation>
    </message>
    <message>
        <source>To grip takes %1 N s.</source>
        <translation>Zum Haften braucht es %1 N s.</translation>
    </message>
    <message>
        <source>Friction can give μ J_n = %1 N s.</source>
        <translation>Die Reibung kann μ J_n = %1 N s liefern.</translation>
    </message>
    <message>
        <source>So it grips.</source>
        <translation>Also haftet er.</translation>
    </message>
    <message>
        <source>So it slides throughout.</source>
        <translation>Also gleitet er durchgehend.</translation>
    </message>
    <message>
        <source>No friction, so each ball keeps its velocity across the line.</source>
        <translation>Ohne Reibung behält jede Kugel ihre Geschwindigkeit quer zur Stoßlinie.</translation>
    </message>
    <message>
        <source>These numbers hide the mistake. Try another angle or e.</source>
        <translation>Diese Zahlen verbergen den Fehler. Versuchen Sie einen anderen Winkel oder ein anderes e.</translation>
    </message>
    <message>
        <source>%1: √(%2² + %3²) = %4 m/s, at %5 to the direction from 1 to 2.</source>
        <translation>%1: √(%2² + %3²) = %4 m/s, unter %5 zur Richtung von 1 nach 2.</translation>
    </message>
    <message>
        <source>%1 from the normal</source>
        <translation>%1 zum Lot</translation>
    </message>
</context>
<context>
    <name>SoundTable</name>
    <message>
        <source>Drop %1, at %2 s</source>
        <translation>Fall %1, bei %2 s</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 drops; cut it into parts</source>
        <translation>enthält mehr als die Höchstzahl von %1 Fällen; teilen Sie die Aufnahme auf</translation>
    </message>
    <message>
        <source>no series of impacts was heard. Record at least five bounces on a hard floor, close by and in a quiet room</source>
        <translation>es war keine Folge von Aufprallen zu hören. Nehmen Sie mindestens fünf Sprünge auf hartem Boden auf, aus der Nähe und in einem ruhigen Raum</translation>
    </message>
    <message numerus="yes">
        <source>%n more sound(s) like a drop had too few clear impacts to be used, at %1.</source>
        <translation>
            <numerusform>%n weiteres Geräusch wie ein Fall hatte zu wenige deutliche Aufpralle, bei %1.</numerusform>
            <numerusform>%n weitere Geräusche wie ein Fall hatten zu wenige deutliche Aufpralle, bei %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message>
        <source>What is struck out no longer applies.</source>
        <translation>Das Durchgestrichene gilt nicht mehr.</translation>
    </message>
    <message>
        <source>These words are from before the change, and may not hold.</source>
        <translation>Dieser Text stammt von vor der Änderung und gilt vielleicht nicht mehr.</translation>
    </message>
    <message>
        <source>What no longer applies is left out.</source>
        <translation>Was nicht mehr gilt, ist weggelassen.</translation>
    </message>
</context>
<context>
    <name>StressText</name>
    <message>
        <source>Tension (N)</source>
        <translation>Zugkraft (N)</translation>
    </message>
    <message>
        <source>Fringes of σ₁ − σ₂ (N/m)</source>
        <translation>Streifen von σ₁ − σ₂ (N/m)</translation>
    </message>
    <message>
        <source>Stress σ₁ − σ₂ (N/m)</source>
        <translation>Spannung σ₁ − σ₂ (N/m)</translation>
    </message>
    <message>
        <source>Bending moment (N m)</source>
        <translation>Biegemoment (N m)</translation>
    </message>
</context>
<context>
    <name>SweepNames</name>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Abwurfgeschwindigkeit</translation>
    </message>
    <message>
        <source>Launch angle from vertical</source>
        <translation>Abwurfwinkel zur Senkrechten</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Share of energy lost</source>
        <translation>Verlorener Energieanteil</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Weite</translation>
    </message>
    <message>
        <source>Time of impact</source>
        <translation>Zeitpunkt des Stoßes</translation>
    </message>
    <message>
        <source>Time bouncing</source>
        <translation>Dauer des Springens</translation>
    </message>
    <message>
        <source>Time to rest</source>
        <translation>Zeit bis zur Ruhe</translation>
    </message>
    <message>
        <source>x at the end</source>
        <translation>x am Ende</translation>
    </message>
    <message>
        <source>Number of bounces</source>
        <translation>Anzahl der Stöße</translation>
    </message>
    <message>
        <source>Gap beneath</source>
        <translation>Lücke darunter</translation>
    </message>
    <message>
        <source>Highest apex</source>
        <translation>Höchster Scheitel</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Distance down and up</source>
        <translation>Weg ab und auf</translation>
    </message>
</context>
<context>
    <name>SweepPlotter</name>
    <message>
        <source>Sweep: %1</source>
        <translation>Variation: %1</translation>
    </message>
    <message>
        <source>Sweep: %1 at bounce %2</source>
        <translation>Variation: %1 bei Stoß %2</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Smooth floor, no air</source>
        <translation>Glatter Boden, ohne Luft</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Slides; elsewhere grips</source>
        <translation>Gleitet; sonst haftet</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Gleitet</translation>
    </message>
    <message>
        <source>Grips</source>
        <translation>Haftet</translation>
    </message>
</context>
<context>
    <name>SweepRunner</name>
    <message>
        <source>This sweep cannot run: %1.</source>
        <translation>Diese Variation ist nicht ausführbar: %1.</translation>
    </message>
    <message>
        <source>No run has this outcome. The scene&apos;s duration may be too short.</source>
        <translation>Kein Durchlauf hat dieses Ergebnis. Die Dauer der Szene ist vielleicht zu kurz.</translation>
    </message>
    <message>
        <source>The sweep was cancelled.</source>
        <translation>Die Variation wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Load a Run of the Sweep</source>
        <translation>Durchlauf der Variation laden</translation>
    </message>
    <message>
        <source>That run is impossible: %1</source>
        <translation>Dieser Durchlauf ist unmöglich: %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>No value in this range reaches the target.</source>
        <translation>Kein Wert in diesem Bereich erreicht das Ziel.</translation>
    </message>
</context>
<context>
    <name>TableEdits</name>
    <message>
        <source>the table is empty</source>
        <translation>die Tabelle ist leer</translation>
    </message>
    <message>
        <source>the table is too large for that; name its columns instead</source>
        <translation>dafür ist die Tabelle zu groß; benennen Sie stattdessen ihre Spalten</translation>
    </message>
    <message>
        <source>the table of a film or a sound cannot be read in another way</source>
        <translation>die Tabelle eines Films oder Tons lässt sich nicht anders lesen</translation>
    </message>
    <message>
        <source>the impact must be a whole number from 2</source>
        <translation>der Stoß muss eine ganze Zahl ab 2 sein</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
</context>
<context>
    <name>TrialPlots</name>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Fitted flights</source>
        <translation>Angepasste Flüge</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Place in the row</source>
        <translation>Stelle in der Zeile</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Höhe (m)</translation>
    </message>
    <message>
        <source>Residual height (mm)</source>
        <translation>Residuum der Höhe (mm)</translation>
    </message>
    <message>
        <source>Residual impact time (ms)</source>
        <translation>Residuum der Aufprallzeit (ms)</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rückprall</translation>
    </message>
</context>
<context>
    <name>TrialSettings</name>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laborbuch</translation>
    </message>
</context>
<context>
    <name>TypeDialog</name>
    <message>
        <source>Type Your Measurements</source>
        <translation>Messwerte eingeben</translation>
    </message>
    <message>
        <source>Nothing, or only the drop height</source>
        <translation>Nichts oder nur die Fallhöhe</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Untergrund</translation>
    </message>
    <message>
        <source>Temperature (°C)</source>
        <translation>Temperatur (°C)</translation>
    </message>
    <message>
        <source>Pressure (kPa)</source>
        <translation>Druck (kPa)</translation>
    </message>
    <message>
        <source>You can also type a name of your own, with its unit.</source>
        <translation>Sie können auch einen eigenen Namen mit Einheit eingeben.</translation>
    </message>
    <message>
        <source>What did you &amp;vary?</source>
        <translation>Was haben Sie &amp;verändert?</translation>
    </message>
    <message>
        <source>&amp;Heights are in</source>
        <translation>&amp;Höhen in</translation>
    </message>
    <message>
        <source>From the release to &amp;impact</source>
        <translation>Vom Loslassen bis &amp;Stoß</translation>
    </message>
    <message>
        <source>From the release to impact</source>
        <translation>Vom Loslassen bis Stoß</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Choose the Experiment</source>
        <translation>Experiment wählen</translation>
    </message>
</context>
<context>
    <name>Variables</name>
    <message>
        <source>Bounce</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Apex before</source>
        <translation>Scheitel davor</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>Scheitel</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>Speed in</source>
        <translation>Tempo davor</translation>
    </message>
    <message>
        <source>Speed out</source>
        <translation>Tempo danach</translation>
    </message>
    <message>
        <source>Height from flight time</source>
        <translation>Höhe aus der Flugzeit</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <translation>Energieverlust</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Kontaktzeit</translation>
    </message>
    <message>
        <source>Mean net force</source>
        <translation>Mittlere Gesamtkraft</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rückprall</translation>
    </message>
    <message>
        <source>Height ratio e²</source>
        <translation>Höhenverhältnis e²</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Aufprallgeschwindigkeit</translation>
    </message>
    <message>
        <source>First flight</source>
        <translation>Erster Flug</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>Gemessene Zeit</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Zeit bis zum Ende</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Fallbeschleunigung g</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Senkrechte Geschwindigkeit</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Senkrechte Beschleunigung</translation>
    </message>
    <message>
        <source>Sideways position</source>
        <translation>Seitlicher Ort</translation>
    </message>
    <message>
        <source>Sideways velocity</source>
        <translation>Seitliche Geschwindigkeit</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potenzielle Energie</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>Vertical momentum</source>
        <translation>Senkrechter Impuls</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>The Moon has no air.</source>
        <translation>Der Mond hat keine Luft.</translation>
    </message>
    <message>
        <source>various</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>hart</translation>
    </message>
    <message>
        <source>This scene has no floor.</source>
        <translation>Diese Szene hat keinen Boden.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>↑ and ↓ make a ball into another kind. Other shapes stay as they are.</source>
        <translation>↑ und ↓ wechseln die Art eines Balls. Andere Formen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>A ball needs some mass.</source>
        <translation>Ein Ball braucht etwas Masse.</translation>
    </message>
    <message>
        <source>%1 contact</source>
        <translation>Kontaktmodell „%1“</translation>
    </message>
    <message>
        <source>A ball is gone</source>
        <translation>Ein Ball fehlt</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>Die Szene</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>flying</source>
        <translation>fliegt</translation>
    </message>
    <message>
        <source>sliding</source>
        <translation>gleitet</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>rollt</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>ruht</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>glatt</translation>
    </message>
    <message>
        <source>slid</source>
        <translation>gleitet</translation>
    </message>
    <message>
        <source>gripped</source>
        <translation>haftet</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>Coulomb</source>
        <translation>Coulomb</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Haften</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vermuten</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>No friction: a bounce changes only the motion along the normal.</source>
        <translation>Keine Reibung: Ein Stoß ändert nur die Bewegung längs der Normalen.</translation>
    </message>
    <message>
        <source>Friction acts until the ball stops slipping.</source>
        <translation>Die Reibung wirkt, bis der Ball nicht mehr gleitet.</translation>
    </message>
    <message>
        <source>The ball grips and springs back along the surface as well.</source>
        <translation>Der Ball haftet und federt auch längs der Fläche zurück.</translation>
    </message>
    <message>
        <source>Now: %1.</source>
        <translation>Jetzt: %1.</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>im UZS</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>gegen UZS</translation>
    </message>
    <message>
        <source>topspin</source>
        <translation>Topspin</translation>
    </message>
    <message>
        <source>backspin</source>
        <translation>Backspin</translation>
    </message>
    <message>
        <source>%1 m/s at %2°, %3° from straight down: vx %4 m/s, vy %5 m/s</source>
        <translation>%1 m/s unter %2°, %3° zum Lot: vx %4 m/s, vy %5 m/s</translation>
    </message>
    <message>
        <source>bouncing</source>
        <translation>im Stoß</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>slips</source>
        <translation>gleitet</translation>
    </message>
    <message>
        <source>grips</source>
        <translation>haftet</translation>
    </message>
    <message>
        <source>The ball is pressed in and sheared, and a bounce takes time.</source>
        <translation>Der Ball wird eingedrückt und geschert, und ein Stoß braucht Zeit.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Slinky</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Elastic sphere</source>
        <translation>Elastische Kugel</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Biegebalken</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>is a broken workbook</source>
        <translation>ist eine beschädigte Arbeitsmappe</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>hat mehr als die erlaubten %1 Spalten</translation>
    </message>
</context>
<context>
    <name>WorkedCalculation</name>
    <message>
        <source>A ball that falls from h₀ and rebounds to h₁ has speeds √(2gh₀) and √(2gh₁) at the floor, and e is their ratio. For “%1”:</source>
        <translation>Ein Ball, der aus h₀ fällt und auf h₁ zurückspringt, hat am Boden die Geschwindigkeiten √(2gh₀) und √(2gh₁), und e ist ihr Verhältnis. Für „%1“:</translation>
    </message>
    <message>
        <source>A flight lasts T = 2v / g, so e is the ratio of two flight times that follow each other. For “%1”:</source>
        <translation>Ein Flug dauert T = 2v / g, also ist e das Verhältnis zweier aufeinanderfolgender Flugzeiten. Für „%1“:</translation>
    </message>
    <message>
        <source>The fall from h takes t₀, and the flights after it take 2t₀e, 2t₀e² and so on. Their sum is the time to stop, T = t₀ (1 + e) / (1 − e). For “%1”:</source>
        <translation>Der Fall aus h dauert t₀, die Flüge danach 2t₀e, 2t₀e² und so weiter. Ihre Summe ist die Zeit bis zur Ruhe, T = t₀ (1 + e) / (1 − e). Für „%1“:</translation>
    </message>
    <message>
        <source>each height by δh = %1</source>
        <translation>jede Höhe um δh = %1</translation>
    </message>
    <message>
        <source>each time by δt = %1</source>
        <translation>jede Zeit um δt = %1</translation>
    </message>
    <message>
        <source>The instruments may be off: %1. Carried through to this trial&apos;s e:</source>
        <translation>Die Messgeräte können abweichen: %1. Fortgepflanzt auf das e dieses Versuchs:</translation>
    </message>
    <message>
        <source>δe = √(Σ (∂e/∂x δx)²) = %1, summed over the readings x</source>
        <translation>δe = √(Σ (∂e/∂x δx)²) = %1, summiert über die Messwerte x</translation>
    </message>
    <message>
        <source>The trials of “%1” give a mean ē, a standard deviation SD and a standard error of the mean SE:</source>
        <translation>Die Versuche von „%1“ ergeben einen Mittelwert ē, eine Standardabweichung SD und einen Standardfehler des Mittelwerts SE:</translation>
    </message>
    <message>
        <source>The trials&apos; own uncertainties allow no less than ± %1, so that is taken in place of SE.</source>
        <translation>Die Unsicherheiten der einzelnen Versuche erlauben nicht weniger als ± %1; dieser Wert tritt an die Stelle von SE.</translation>
    </message>
    <message>
        <source>The track of “%1” is two lines, whose slopes are the speeds before and after the bounce:</source>
        <translation>Die Bahn von „%1“ besteht aus zwei Geraden, deren Steigungen die Geschwindigkeiten vor und nach dem Stoß sind:</translation>
    </message>
    <message>
        <source>Each bounce gives its own e in this way. In their mean, each has a weight w that says how well it was measured. The weights add up to 1.</source>
        <translation>So ergibt jeder Stoß sein eigenes e. Im Mittel hat jeder ein Gewicht w, das sagt, wie gut er gemessen wurde. Die Gewichte ergeben zusammen 1.</translation>
    </message>
    <message>
        <source>An instrument may be off in the same way each time, so the mean δe of the trials is not divided by √n.</source>
        <translation>Ein Messgerät kann jedes Mal gleich falsch liegen, daher wird das mittlere δe der Versuche nicht durch √n geteilt.</translation>
    </message>
    <message>
        <source>The ball&apos;s drag and contact time are not known exactly, which adds ± %1 to every trial alike.</source>
        <translation>Luftwiderstand und Kontaktzeit des Balls sind nicht genau bekannt; das trägt zu jedem Versuch dieselben ± %1 bei.</translation>
    </message>
    <message>
        <source>The heights were read at the top of the ball, so its diameter of %1 cm is taken off each.</source>
        <translation>Die Höhen wurden an der Oberkante des Balls abgelesen, daher wird von jeder sein Durchmesser von %1 cm abgezogen.</translation>
    </message>
    <message>
        <source>The heights were read at the middle of the ball, so its radius of %1 cm is taken off each.</source>
        <translation>Die Höhen wurden in der Mitte des Balls abgelesen, daher wird von jeder sein Radius von %1 cm abgezogen.</translation>
    </message>
    <message>
        <source>The fall from h takes t₀, and the n-th flight after it takes 2t₀eⁿ. The measured time T is the sum of those that were timed. For “%1”:</source>
        <translation>Der Fall aus h dauert t₀, und der n-te Flug danach dauert 2t₀eⁿ. Die gemessene Zeit T ist die Summe der gestoppten Abschnitte. Für „%1“:</translation>
    </message>
    <message>
        <source>e is the speed after the bounce over the speed before it. For “%1”:</source>
        <translation>e ist die Geschwindigkeit nach dem Stoß geteilt durch die davor. Für „%1“:</translation>
    </message>
    <message>
        <source>These heights are the tops of parabolas that were fitted to the track as if there were no air. The slant of the camera was taken out.</source>
        <translation>Diese Höhen sind die Scheitel von Parabeln, die an die Spur angepasst wurden, als gäbe es keine Luft. Die Neigung der Kamera wurde herausgerechnet.</translation>
    </message>
    <message>
        <source>That is the textbook e. In fact the air slows the ball by k v², with k = %1 /m, and a bounce at 1 m/s lasts %2 ms. A fit that allows for both gives the speeds just before and after a bounce, and so the true e:</source>
        <translation>Das ist das Lehrbuch-e. Tatsächlich bremst die Luft den Ball um k v², mit k = %1 /m, und ein Stoß bei 1 m/s dauert %2 ms. Eine Anpassung, die beides berücksichtigt, liefert die Geschwindigkeiten kurz vor und nach einem Stoß und damit das wahre e:</translation>
    </message>
    <message>
        <source>That is bounce %1. With the same weights as above, the mean of all is %2.</source>
        <translation>Das ist Stoß %1. Mit denselben Gewichten wie oben ist das Mittel aller %2.</translation>
    </message>
</context>
<context>
    <name>WrittenNumber</name>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous; use a decimal point or no separator</source>
        <translation>„%1“ ist mehrdeutig; verwenden Sie einen Dezimalpunkt oder kein Trennzeichen</translation>
    </message>
    <message>
        <source>this number has no unit, but &quot;%1&quot; follows it</source>
        <translation>diese Zahl hat keine Einheit, doch ihr folgt „%1“</translation>
    </message>
    <message>
        <source>%1 is a unit of something else; use %2</source>
        <translation>%1 ist die Einheit einer anderen Größe; verwenden Sie %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no known unit; use %2</source>
        <translation>„%1“ ist keine bekannte Einheit; verwenden Sie %2</translation>
    </message>
</context>
<context>
    <name>XlsReader</name>
    <message>
        <source>is no workbook of Excel 97 or later, or has a password; save it as .xlsx or CSV</source>
        <translation>ist keine Arbeitsmappe von Excel 97 oder später, oder hat ein Kennwort; speichern Sie sie als .xlsx oder CSV</translation>
    </message>
    <message>
        <source>has a password; save it without one</source>
        <translation>hat ein Kennwort; speichern Sie die Datei ohne</translation>
    </message>
</context>
<context>
    <name>bouncelab::AdjustActions</name>
    <message>
        <source>Raise Height</source>
        <translation>Höhe vergrößern</translation>
    </message>
    <message>
        <source>Lower Height</source>
        <translation>Höhe verringern</translation>
    </message>
    <message>
        <source>Raise Launch Angle</source>
        <translation>Abwurfwinkel vergrößern</translation>
    </message>
    <message>
        <source>Lower Launch Angle</source>
        <translation>Abwurfwinkel verringern</translation>
    </message>
    <message>
        <source>Raise Launch Speed</source>
        <translation>Abwurfgeschwindigkeit vergrößern</translation>
    </message>
    <message>
        <source>Lower Launch Speed</source>
        <translation>Abwurfgeschwindigkeit verringern</translation>
    </message>
    <message>
        <source>Raise Restitution</source>
        <translation>Stoßzahl vergrößern</translation>
    </message>
    <message>
        <source>Lower Restitution</source>
        <translation>Stoßzahl verringern</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Alle Bälle</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <translation>%1 · %2: %3</translation>
    </message>
    <message>
        <source>%1, which is %2° from the vertical</source>
        <translation>%1, also %2° zur Senkrechten</translation>
    </message>
    <message>
        <source>%1 · At the limit. Presses beyond it are taken back first.</source>
        <translation>%1 · An der Grenze. Weitere Tastendrücke werden zuerst zurückgenommen.</translation>
    </message>
    <message>
        <source>More Spin</source>
        <translation>Mehr Spin</translation>
    </message>
    <message>
        <source>Less Spin</source>
        <translation>Weniger Spin</translation>
    </message>
</context>
<context>
    <name>bouncelab::BallChooser</name>
    <message>
        <source>Which ball?</source>
        <translation>Welcher Ball?</translation>
    </message>
    <message>
        <source>Change the Ball</source>
        <translation>Ball ändern</translation>
    </message>
    <message>
        <source>Heights read at</source>
        <translation>Höhen abgelesen</translation>
    </message>
    <message>
        <source>the underside</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>the middle</source>
        <translation>in der Mitte</translation>
    </message>
    <message>
        <source>the top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>The ball is not known.</source>
        <translation>Der Ball ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Anderer…</translation>
    </message>
    <message>
        <source>Give its mass and diameter.</source>
        <translation>Geben Sie Masse und Durchmesser an.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>The result is then the textbook e.</source>
        <translation>Das Ergebnis ist dann das Lehrbuch-e.</translation>
    </message>
    <message>
        <source>Another Ball</source>
        <translation>Anderer Ball</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>the mass and the diameter must be above zero</source>
        <translation>Masse und Durchmesser müssen größer als null sein</translation>
    </message>
    <message>
        <source>Name the Ball</source>
        <translation>Ball nennen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen …</translation>
    </message>
    <message>
        <source>Where on the ball did you read the heights?</source>
        <translation>Wo am Ball haben Sie die Höhen abgelesen?</translation>
    </message>
    <message>
        <source>Each lab keeps its own ball.</source>
        <translation>Jedes Laborbuch behält seinen Ball.</translation>
    </message>
</context>
<context>
    <name>bouncelab::BallForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The same in every view and export.</source>
        <translation>In allen Ansichten und Exporten gleich.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Copies in the numbers of a real ball.</source>
        <translation>Übernimmt die Werte eines echten Balls.</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>Of the centre.</source>
        <translation>Gilt für den Mittelpunkt.</translation>
    </message>
    <message>
        <source>The gap beneath is %1 m.</source>
        <translation>Der Abstand nach unten ist %1 m.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Of the lowest point.</source>
        <translation>Gilt für den tiefsten Punkt.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Give speed and angle, or vx and vy.</source>
        <translation>Geben Sie Betrag und Winkel an oder vx und vy.</translation>
    </message>
    <message>
        <source>Above the horizontal; 0° is to the right.</source>
        <translation>Zur Waagerechten; 0° ist nach rechts.</translation>
    </message>
    <message>
        <source>vx</source>
        <translation>vx</translation>
    </message>
    <message>
        <source>Positive to the right.</source>
        <translation>Positiv nach rechts.</translation>
    </message>
    <message>
        <source>vy</source>
        <translation>vy</translation>
    </message>
    <message>
        <source>Positive upward.</source>
        <translation>Positiv nach oben.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Quelle: %1.</translation>
    </message>
    <message>
        <source>This pair has no measurement; the manual gives the rule.</source>
        <translation>Für dieses Paar gibt es keine Messung; die Regel steht im Handbuch.</translation>
    </message>
    <message>
        <source>Set by this scene.</source>
        <translation>Von dieser Szene festgelegt.</translation>
    </message>
    <message>
        <source>An estimate.</source>
        <translation>Ein Schätzwert.</translation>
    </message>
    <message>
        <source>Published.</source>
        <translation>Literaturwert.</translation>
    </message>
    <message>
        <source>Measured for this pair.</source>
        <translation>Für dieses Paar gemessen.</translation>
    </message>
    <message>
        <source>By the rule.</source>
        <translation>Nach der Regel.</translation>
    </message>
    <message>
        <source>Soft contact</source>
        <translation>Weicher Kontakt</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Kontaktzeit</translation>
    </message>
    <message>
        <source>Sets k.</source>
        <translation>Legt k fest.</translation>
    </message>
    <message>
        <source>Head on, on a rigid floor, at %1 m/s.</source>
        <translation>Senkrecht auf starren Boden, mit %1 m/s.</translation>
    </message>
    <message>
        <source>Young&apos;s modulus</source>
        <translation>Elastizitätsmodul</translation>
    </message>
    <message>
        <source>Sets k and n for a solid sphere.</source>
        <translation>Legt k und n für eine Vollkugel fest.</translation>
    </message>
    <message>
        <source>Poisson&apos;s ratio</source>
        <translation>Poissonzahl</translation>
    </message>
    <message>
        <source>Sets the shear ratio too: 0.3 for steel, 0.5 for rubber.</source>
        <translation>Legt auch das Schubverhältnis fest: 0,3 für Stahl, 0,5 für Gummi.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Elastic: masses joined by springs.</source>
        <translation>Elastisch: durch Federn verbundene Massen.</translation>
    </message>
    <message>
        <source>Rigid.</source>
        <translation>Starr.</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>Verankert</translation>
    </message>
    <message>
        <source>Held fast at its sides and bottom.</source>
        <translation>An den Seiten und unten festgehalten.</translation>
    </message>
    <message>
        <source>Here n = 1, and k is that of the whole length.</source>
        <translation>Hier ist n = 1, und k gilt für die ganze Länge.</translation>
    </message>
    <message>
        <source>Here n = 1, and k is that of each spring.</source>
        <translation>Hier ist n = 1, und k gilt für jede Feder.</translation>
    </message>
    <message>
        <source>That of each mass; the body&apos;s own is a result.</source>
        <translation>Die jeder Masse; die des Körpers ergibt sich.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>How far the body is turned, anticlockwise.</source>
        <translation>Wie weit der Körper gedreht ist, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
    <message>
        <source>Fitted to measured bounces.</source>
        <translation>An gemessene Stöße angepasst.</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Griff</translation>
    </message>
    <message>
        <source>Its left end, until it is turned. Give a pivoted one a spin to swing it.</source>
        <translation>Das linke Ende, solange er nicht gedreht ist. Mit Drehlager und Spin wird er geschwungen.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Pivoted</source>
        <translation>Drehbar gelagert</translation>
    </message>
    <message>
        <source>Clamped</source>
        <translation>Eingespannt</translation>
    </message>
    <message>
        <source>Partial slip</source>
        <translation>Teilgleiten</translation>
    </message>
    <message>
        <source>The footprint slips at its rim while its middle grips. For solid balls.</source>
        <translation>Die Auflagefläche gleitet am Rand, während die Mitte haftet. Für volle Bälle.</translation>
    </message>
    <message>
        <source>a speed cannot be negative; change the launch angle</source>
        <translation>eine Geschwindigkeit kann nicht negativ sein; ändern Sie den Abwurfwinkel</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Use the Ball&apos;s Numbers</source>
        <translation>Werte des Balls verwenden</translation>
    </message>
    <message>
        <source>Takes back what was typed for this material.</source>
        <translation>Nimmt zurück, was für dieses Material eingegeben wurde.</translation>
    </message>
    <message>
        <source>What you type holds wherever no material has its own.</source>
        <translation>Die Eingabe gilt überall, wo kein Material einen eigenen Wert hat.</translation>
    </message>
    <message>
        <source>What you type holds on this material alone.</source>
        <translation>Die Eingabe gilt nur auf diesem Material.</translation>
    </message>
    <message>
        <source>%1 contact does not use: %2.</source>
        <translation>Im Kontaktmodell „%1“ ohne Wirkung: %2.</translation>
    </message>
    <message>
        <source>It falls from this value with speed.</source>
        <translation>Von diesem Wert an sinkt e mit der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Typed for this material.</source>
        <translation>Für dieses Material eingegeben.</translation>
    </message>
    <message>
        <source>Under %1 contact it acts only in a close-up.</source>
        <translation>Im Kontaktmodell „%1“ wirkt das nur in der Nahaufnahme.</translation>
    </message>
    <message>
        <source>Assumed, and not measured.</source>
        <translation>Angenommen, nicht gemessen.</translation>
    </message>
</context>
<context>
    <name>bouncelab::BallTableModel</name>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>at rest, %1 s</source>
        <translation>ruht, %1 s</translation>
    </message>
    <message>
        <source>Height
(m)</source>
        <translation>Höhe
(m)</translation>
    </message>
    <message>
        <source>The height of the ball&apos;s lowest point</source>
        <translation>Die Höhe des tiefsten Punkts des Balls</translation>
    </message>
    <message>
        <source>vx
(m/s)</source>
        <translation>vx
(m/s)</translation>
    </message>
    <message>
        <source>Horizontal velocity, positive to the right</source>
        <translation>Waagerechte Geschwindigkeit, positiv nach rechts</translation>
    </message>
    <message>
        <source>vy
(m/s)</source>
        <translation>vy
(m/s)</translation>
    </message>
    <message>
        <source>Vertical velocity, positive upward</source>
        <translation>Senkrechte Geschwindigkeit, positiv nach oben</translation>
    </message>
    <message>
        <source>Spin
(rad/s)</source>
        <translation>Spin
(rad/s)</translation>
    </message>
    <message>
        <source>Positive is anticlockwise</source>
        <translation>Positiv ist gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Energy
(J)</source>
        <translation>Energie
(J)</translation>
    </message>
    <message>
        <source>Kinetic, rotational and potential together</source>
        <translation>Summe aus kinetischer, potenzieller und Rotationsenergie</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Impacts so far</source>
        <translation>Bisherige Stöße</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>anchored</source>
        <translation>verankert</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>What it is doing, and when it came to rest</source>
        <translation>Was er gerade tut und wann er zur Ruhe kam</translation>
    </message>
    <message>
        <source>Its restitution in its latest bounce, or else in its first</source>
        <translation>Seine Stoßzahl beim letzten Stoß, sonst beim ersten</translation>
    </message>
</context>
<context>
    <name>bouncelab::BookActions</name>
    <message>
        <source>Add Data</source>
        <translation>Daten hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>&amp;Dateien…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>Ein&amp;tippen</translation>
    </message>
    <message>
        <source>Open a Sample &amp;Lab (Synthetic)</source>
        <translation>Beispiel&amp;labor öffnen (synthetisch)</translation>
    </message>
    <message>
        <source>&amp;Add Fitted Ball to Scene</source>
        <translation>&amp;Angepassten Ball übernehmen</translation>
    </message>
    <message>
        <source>Add Sample Tracks (S&amp;ynthetic)</source>
        <translation>Beispielbahnen hinzufügen (s&amp;ynthetisch)</translation>
    </message>
    <message>
        <source>Every &amp;Result as CSV…</source>
        <translation>Alle E&amp;rgebnisse als CSV…</translation>
    </message>
    <message>
        <source>fit.csv</source>
        <translation>anpassung.csv</translation>
    </message>
    <message>
        <source>Points and R&amp;esiduals as CSV…</source>
        <translation>&amp;Punkte und Residuen als CSV…</translation>
    </message>
    <message>
        <source>residuals.csv</source>
        <translation>residuen.csv</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>Eingefügte Daten</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>Die Daten werden gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) added.</source>
        <translation>
            <numerusform>%n Tabelle hinzugefügt.</numerusform>
            <numerusform>%n Tabellen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other files were added.</source>
        <translation>Die anderen Dateien wurden hinzugefügt.</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… und %1 weitere.</translation>
    </message>
    <message>
        <source>Fitted ball</source>
        <translation>Angepasster Ball</translation>
    </message>
    <message>
        <source>Add Fitted Ball</source>
        <translation>Angepassten Ball übernehmen</translation>
    </message>
    <message>
        <source>Add a Sample Fil&amp;m (Synthetic)</source>
        <translation>Beispielfil&amp;m hinzufügen (synthetisch)</translation>
    </message>
    <message>
        <source>This scene keeps its own gravity and air, so the ball will not move as yours did. Press D to drop it.</source>
        <translation>Diese Szene behält ihre Schwerkraft und Luft, daher bewegt sich der Ball anders als Ihrer. D lässt ihn fallen.</translation>
    </message>
    <message>
        <source>Press D to drop the ball.</source>
        <translation>D lässt den Ball fallen.</translation>
    </message>
    <message>
        <source>Tables, films, sounds and labs (%1 *.json);;All files (*)</source>
        <translation>Tabellen, Filme, Töne und Laborbücher (%1 *.json);;Alle Dateien (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n lab(s) added.</source>
        <translation>
            <numerusform>%n Laborbuch hinzugefügt.</numerusform>
            <numerusform>%n Laborbücher hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>L&amp;isten</source>
        <translation>Z&amp;uhören</translation>
    </message>
</context>
<context>
    <name>bouncelab::BookChartTabs</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
</context>
<context>
    <name>bouncelab::BookPage</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>New Data Set</source>
        <translation>Neuer Datensatz</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Anpassung läuft…</translation>
    </message>
    <message>
        <source>No result: %1.</source>
        <translation>Kein Ergebnis: %1.</translation>
    </message>
    <message>
        <source>A fall with no bounce gives no e. Its drag is under Predict.</source>
        <translation>Ein Fall ohne Stoß ergibt kein e. Sein Luftwiderstand steht im vierten Schritt.</translation>
    </message>
</context>
<context>
    <name>bouncelab::BounceTableModel</name>
    <message>
        <source>Horizontal velocity, positive to the right</source>
        <translation>Waagerechte Geschwindigkeit, positiv nach rechts</translation>
    </message>
    <message>
        <source>Vertical velocity, positive upward</source>
        <translation>Senkrechte Geschwindigkeit, positiv nach oben</translation>
    </message>
    <message>
        <source>Positive is anticlockwise</source>
        <translation>Positiv ist gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Which of this ball&apos;s bounces it is</source>
        <translation>Der wievielte Stoß dieses Balls es ist</translation>
    </message>
    <message>
        <source>Time
(s)</source>
        <translation>Zeit
(s)</translation>
    </message>
    <message>
        <source>The instant of the impact</source>
        <translation>Der Zeitpunkt des Stoßes</translation>
    </message>
    <message>
        <source>The speed of parting over the speed of approach</source>
        <translation>Tempo der Trennung durch Tempo der Annäherung</translation>
    </message>
    <message>
        <source>vx in
(m/s)</source>
        <translation>vx vorher
(m/s)</translation>
    </message>
    <message>
        <source>vx out
(m/s)</source>
        <translation>vx nachher
(m/s)</translation>
    </message>
    <message>
        <source>vy in
(m/s)</source>
        <translation>vy vorher
(m/s)</translation>
    </message>
    <message>
        <source>vy out
(m/s)</source>
        <translation>vy nachher
(m/s)</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Whether the ball slid throughout or gripped</source>
        <translation>Ob der Ball durchweg glitt oder haftete</translation>
    </message>
    <message>
        <source>Lost
(J)</source>
        <translation>Verlust
(J)</translation>
    </message>
    <message>
        <source>The energy that the impact took</source>
        <translation>Die Energie, die der Stoß gekostet hat</translation>
    </message>
    <message>
        <source>Apex
(m)</source>
        <translation>Scheitel
(m)</translation>
    </message>
    <message>
        <source>The height of the flight that follows</source>
        <translation>Die Höhe des folgenden Flugs</translation>
    </message>
    <message>
        <source>Flight
(s)</source>
        <translation>Flug
(s)</translation>
    </message>
    <message>
        <source>The duration of the flight that follows</source>
        <translation>Die Dauer des folgenden Flugs</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>The contact time</source>
        <translation>Die Kontaktzeit</translation>
    </message>
    <message>
        <source>Peak
(N)</source>
        <translation>Spitze
(N)</translation>
    </message>
    <message>
        <source>The peak of the normal force</source>
        <translation>Der Höchstwert der Normalkraft</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The greatest depth</source>
        <translation>Die größte Tiefe</translation>
    </message>
    <message>
        <source>The tangential restitution that results</source>
        <translation>Die tangentiale Stoßzahl, die sich ergibt</translation>
    </message>
    <message>
        <source>Reversals</source>
        <translation>Umkehrungen</translation>
    </message>
    <message>
        <source>How often friction changes direction</source>
        <translation>Wie oft die Reibung die Richtung wechselt</translation>
    </message>
    <message>
        <source>Between the path and the normal to the surface</source>
        <translation>Zwischen der Bahn und der Normalen der Fläche</translation>
    </message>
    <message>
        <source>Speed
in
(m/s)</source>
        <translation>v
vorher
(m/s)</translation>
    </message>
    <message>
        <source>Just before the impact</source>
        <translation>Unmittelbar vor dem Stoß</translation>
    </message>
    <message>
        <source>Speed
out
(m/s)</source>
        <translation>v
nachher
(m/s)</translation>
    </message>
    <message>
        <source>Just after the impact</source>
        <translation>Unmittelbar nach dem Stoß</translation>
    </message>
    <message>
        <source>Angle
in
(°)</source>
        <translation>Winkel
vorher
(°)</translation>
    </message>
    <message>
        <source>Angle
out
(°)</source>
        <translation>Winkel
nachher
(°)</translation>
    </message>
    <message>
        <source>Spin
in
(rad/s)</source>
        <translation>Spin
vorher
(rad/s)</translation>
    </message>
    <message>
        <source>Spin
out
(rad/s)</source>
        <translation>Spin
nachher
(rad/s)</translation>
    </message>
</context>
<context>
    <name>bouncelab::ChartTabs</name>
    <message>
        <source>Quantity to plot</source>
        <translation>Größe auf der senkrechten Achse</translation>
    </message>
    <message>
        <source>Quantity to plot it against</source>
        <translation>Größe auf der waagerechten Achse</translation>
    </message>
    <message>
        <source>Energy chart</source>
        <translation>Energiediagramm</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>against</source>
        <translation>über</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>bouncelab::ClipDialog</name>
    <message>
        <source>Export Clip</source>
        <translation>Clip exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>1 is real time, and 0.1 ten times slower.</source>
        <translation>1 ist Echtzeit, 0,1 zehnmal langsamer.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>bouncelab::CompactTable</name>
    <message>
        <source>Balls</source>
        <translation>Bälle</translation>
    </message>
</context>
<context>
    <name>bouncelab::DataStep</name>
    <message>
        <source>Drop your files here, as many as you like.</source>
        <translation>Ziehen Sie Ihre Dateien hierher, so viele Sie möchten.</translation>
    </message>
    <message>
        <source>A table may hold drop and rebound heights, the times of the bounces, the time until the ball stops, or a track from a video. Give it as you saved it: CSV, text, Excel or LibreOffice.</source>
        <translation>Eine Tabelle kann Fall- und Sprunghöhen enthalten, die Zeiten der Stöße, die Zeit bis zur Ruhe oder eine Bahn aus einem Video. Nehmen Sie sie so, wie sie gespeichert ist: CSV, Text, Excel oder LibreOffice.</translation>
    </message>
    <message>
        <source>Chart of the data</source>
        <translation>Diagramm der Daten</translation>
    </message>
    <message>
        <source>Leave Out Cells</source>
        <translation>Zellen auslassen</translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>Zeilen und Spalten tauschen</translation>
    </message>
    <message>
        <source>Begin with your measurements.</source>
        <translation>Beginnen Sie mit Ihren Messwerten.</translation>
    </message>
    <message>
        <source>Check how the table was read: each trial has a colour. Click a heading to change what it holds, or a point to leave it out.</source>
        <translation>Prüfen Sie, wie die Tabelle gelesen wurde: Jeder Versuch hat eine Farbe. Ein Klick auf eine Überschrift ändert ihre Bedeutung, ein Klick auf einen Punkt lässt ihn aus.</translation>
    </message>
    <message>
        <source>It can also be read as:</source>
        <translation>Es lässt sich auch so lesen:</translation>
    </message>
    <message>
        <source>Bring Back Point</source>
        <translation>Punkt zurückholen</translation>
    </message>
    <message>
        <source>Leave Out Points</source>
        <translation>Punkte auslassen</translation>
    </message>
    <message>
        <source>Change Impacts</source>
        <translation>Stöße ändern</translation>
    </message>
    <message>
        <source>Check that each impact has a mark. A click adds one, a drag moves it and a right click removes it. The wheel zooms.</source>
        <translation>Prüfen Sie, ob jeder Stoß eine Marke hat. Ein Klick setzt eine, Ziehen verschiebt sie, ein Rechtsklick entfernt sie. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>%1. If the ball is there, click on it in a frame where it moves.</source>
        <translation>%1. Wenn der Ball zu sehen ist, klicken Sie ihn in einem Bild an, in dem er sich bewegt.</translation>
    </message>
    <message>
        <source>Tab goes to the next cell, and Enter to the next row.</source>
        <translation>Tab geht zur nächsten Zelle und Enter zur nächsten Zeile.</translation>
    </message>
    <message>
        <source>%1. Which experiment is it?</source>
        <translation>%1. Welches Experiment ist es?</translation>
    </message>
    <message>
        <source>%1. Which experiment is it? Click its picture, or click a column&apos;s heading to say what it holds.</source>
        <translation>%1. Welches Experiment ist es? Klicken Sie auf sein Bild, oder auf die Überschrift einer Spalte, um ihren Inhalt anzugeben.</translation>
    </message>
    <message>
        <source>This table is not clear yet. Say below what you measured.</source>
        <translation>Diese Tabelle ist noch nicht eindeutig. Geben Sie unten an, was Sie gemessen haben.</translation>
    </message>
    <message>
        <source>Check that the ring follows the ball. Space plays, ← and → step, a click corrects a frame, and Delete drops it. The wheel zooms.</source>
        <translation>Prüfen Sie, ob der Ring dem Ball folgt. Leertaste spielt ab, ← und → gehen schrittweise, ein Klick korrigiert ein Bild, Entf verwirft es. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>A film or a sound of a bouncing ball can come straight from your phone. Or press Listen, and drop a ball beside this computer.</source>
        <translation>Ein Film oder Ton eines springenden Balls kann direkt vom Handy kommen. Oder wählen Sie Zuhören und lassen Sie einen Ball neben diesem Computer fallen.</translation>
    </message>
</context>
<context>
    <name>bouncelab::DragTool</name>
    <message>
        <source>Not there: %1</source>
        <translation>Dort nicht möglich: %1</translation>
    </message>
    <message>
        <source>Move Ball</source>
        <translation>Ball verschieben</translation>
    </message>
    <message>
        <source>x %1 m, height %2 m</source>
        <translation>x %1 m, Höhe %2 m</translation>
    </message>
    <message>
        <source>Change Launch</source>
        <translation>Abwurf ändern</translation>
    </message>
    <message>
        <source>Move End</source>
        <translation>Ende verschieben</translation>
    </message>
    <message>
        <source>%1 m long, at %2°</source>
        <translation>%1 m lang, unter %2°</translation>
    </message>
    <message>
        <source>Move Surface</source>
        <translation>Fläche verschieben</translation>
    </message>
    <message>
        <source>x %1 m, y %2 m</source>
        <translation>x %1 m, y %2 m</translation>
    </message>
</context>
<context>
    <name>bouncelab::DropBar</name>
    <message>
        <source>Drop</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Ball to set and watch</source>
        <translation>Ball zum Einstellen und Beobachten</translation>
    </message>
    <message>
        <source>Next ball (N), all balls (Esc)</source>
        <translation>Nächster Ball (N), alle Bälle (Esc)</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>The height of the ball&apos;s lowest point at the start</source>
        <translation>Die Höhe des tiefsten Punkts des Balls am Anfang</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>Höh&amp;e</translation>
    </message>
    <message>
        <source>Positive is anticlockwise, negative is clockwise</source>
        <translation>Positiv ist gegen den Uhrzeigersinn, negativ im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>&amp;Spin</source>
        <translation>&amp;Spin</translation>
    </message>
    <message>
        <source>Contact model</source>
        <translation>Kontaktmodell</translation>
    </message>
    <message>
        <source>Next contact model (M)</source>
        <translation>Nächstes Kontaktmodell (M)</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation>Höhe ändern</translation>
    </message>
    <message>
        <source>Change Spin</source>
        <translation>Spin ändern</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Alle Bälle</translation>
    </message>
</context>
<context>
    <name>bouncelab::EditActions</name>
    <message>
        <source>Add &amp;Ball…</source>
        <translation>&amp;Ball hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Surface…</source>
        <translation>&amp;Fläche hinzufügen…</translation>
    </message>
    <message>
        <source>Lower Until It &amp;Touches</source>
        <translation>Bis zur Berührung ab&amp;senken</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>shelf</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Slope Down</source>
        <translation>Rampe abwärts</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Slope Up</source>
        <translation>Rampe aufwärts</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>M&amp;ove</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>A&amp;im Launch or End</source>
        <translation>&amp;Abwurf oder Ende ausrichten</translation>
    </message>
    <message>
        <source>S&amp;nap While Dragging</source>
        <translation>Beim Ziehen e&amp;inrasten</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>Ball hinzufügen</translation>
    </message>
    <message>
        <source>Add Surface</source>
        <translation>Fläche hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>A scene needs one ball. Add another before removing this one.</source>
        <translation>Eine Szene braucht einen Ball. Fügen Sie einen weiteren hinzu, bevor Sie diesen entfernen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Lower Ball</source>
        <translation>Ball absenken</translation>
    </message>
    <message>
        <source>There is nothing beneath this ball.</source>
        <translation>Unter diesem Ball ist nichts.</translation>
    </message>
    <message>
        <source>Other Shapes</source>
        <translation>Andere Formen</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExperimentCards</name>
    <message>
        <source>Which experiment is it?</source>
        <translation>Welches Experiment ist es?</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExplainerView</name>
    <message>
        <source>Bounce explainer</source>
        <translation>Erklärung des Stoßes</translation>
    </message>
    <message>
        <source>There is no bounce to explain.</source>
        <translation>Es gibt keinen Stoß zu erklären.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExportActions</name>
    <message>
        <source>&amp;Samples as CSV…</source>
        <translation>&amp;Zeitreihe als CSV…</translation>
    </message>
    <message>
        <source>&amp;Bounces as CSV…</source>
        <translation>&amp;Stöße als CSV…</translation>
    </message>
    <message>
        <source>&amp;Energy as CSV…</source>
        <translation>&amp;Energie als CSV…</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Abbildung…</translation>
    </message>
    <message>
        <source>Lab &amp;Report as PDF…</source>
        <translation>&amp;Versuchsprotokoll als PDF…</translation>
    </message>
    <message>
        <source>Save Screens&amp;hot</source>
        <translation>&amp;Bildschirmfoto speichern</translation>
    </message>
    <message>
        <source>C&amp;opy Scene</source>
        <translation>Szene &amp;kopieren</translation>
    </message>
    <message>
        <source>Co&amp;py Chart</source>
        <translation>&amp;Diagramm kopieren</translation>
    </message>
    <message>
        <source>Cop&amp;y Scene and Chart</source>
        <translation>Szene &amp;und Diagramm kopieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>samples.csv</source>
        <translation>zeitreihe.csv</translation>
    </message>
    <message>
        <source>bounces.csv</source>
        <translation>stoesse.csv</translation>
    </message>
    <message>
        <source>energy.csv</source>
        <translation>energie.csv</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>abbildung</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Lab Report</source>
        <translation>Versuchsprotokoll</translation>
    </message>
    <message>
        <source>report.pdf</source>
        <translation>protokoll.pdf</translation>
    </message>
    <message>
        <source>S&amp;weep as CSV…</source>
        <translation>&amp;Variation als CSV…</translation>
    </message>
    <message>
        <source>sweep.csv</source>
        <translation>variation.csv</translation>
    </message>
    <message>
        <source>There is no finished sweep. F9 shows one.</source>
        <translation>Es gibt keine fertige Variation. F9 zeigt eine.</translation>
    </message>
    <message>
        <source>Forces of a Bounce as &amp;CSV…</source>
        <translation>&amp;Kräfte eines Stoßes als CSV…</translation>
    </message>
    <message>
        <source>forces.csv</source>
        <translation>kraefte.csv</translation>
    </message>
    <message>
        <source>Lab Report as O&amp;DT…</source>
        <translation>Protokoll als O&amp;DT…</translation>
    </message>
    <message>
        <source>OpenDocument text (*.odt)</source>
        <translation>OpenDocument-Text (*.odt)</translation>
    </message>
    <message>
        <source>report.odt</source>
        <translation>protokoll.odt</translation>
    </message>
    <message>
        <source>C&amp;lip…</source>
        <translation>C&amp;lip…</translation>
    </message>
    <message>
        <source>Lesson as a Ha&amp;ndout…</source>
        <translation>Lektion als Arbeitsblatt…</translation>
    </message>
    <message>
        <source>Export Clip</source>
        <translation>Clip exportieren</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>This scene has no lesson. Ctrl+L opens one, and F8 writes one.</source>
        <translation>Diese Szene hat keine Lektion. Strg+L öffnet eine, mit F8 schreiben Sie eine.</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>handout.pdf</source>
        <translation>Arbeitsblatt.pdf</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>This cannot be exported: %1</source>
        <translation>Export nicht möglich: %1</translation>
    </message>
</context>
<context>
    <name>bouncelab::FigureDialog</name>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Scene and energy chart</source>
        <translation>Szene und Energiediagramm</translation>
    </message>
    <message>
        <source>Scene and graph</source>
        <translation>Szene und Graph</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Energy chart</source>
        <translation>Energiediagramm</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Bounce explainer</source>
        <translation>Erklärung des Stoßes</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>One column of a paper is about 8.5 cm.</source>
        <translation>Eine Spalte eines Fachartikels ist etwa 8,5 cm breit.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Preview in grey</source>
        <translation>Vorschau in Grau</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Strip of frames</source>
        <translation>Bildfolge</translation>
    </message>
    <message>
        <source>For a slide</source>
        <translation>Für eine Folie</translation>
    </message>
</context>
<context>
    <name>bouncelab::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>Szene öffnen</translation>
    </message>
    <message>
        <source>Scenes (*.json);;All files (*)</source>
        <translation>Szenen (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Do you want to save the changes to “%1”?</source>
        <translation>Möchten Sie die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>scene.json</source>
        <translation>szene.json</translation>
    </message>
    <message>
        <source>Scenes (*.json)</source>
        <translation>Szenen (*.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>lab.json</source>
        <translation>labor.json</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Nothing was saved. %1. Shorten it, and save again.</source>
        <translation>Es wurde nichts gespeichert. %1. Kürzen Sie den Text und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program since you opened or saved it. If you replace it, those changes are lost.</source>
        <translation>„%1“ wurde seit dem Öffnen oder Speichern von einem anderen Fenster oder Programm geändert. Wenn Sie die Datei ersetzen, gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>bouncelab::FilmPanel</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Draw a Scale Line</source>
        <translation>Maßlinie ziehen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Track from Here</source>
        <translation>Ab hier verfolgen</translation>
    </message>
    <message>
        <source>Follows the thing that is marked in this frame (T).</source>
        <translation>Verfolgt das, was in diesem Bild markiert ist (T).</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Mark the Ball</source>
        <translation>Ball markieren</translation>
    </message>
    <message>
        <source>Following the ball…</source>
        <translation>Der Ball wird verfolgt…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Length of the line</source>
        <translation>Länge der Linie</translation>
    </message>
    <message>
        <source>Change Scale</source>
        <translation>Maßstab ändern</translation>
    </message>
    <message>
        <source>a length is a number with its unit, such as 100 cm</source>
        <translation>eine Länge ist eine Zahl mit Einheit, etwa 100 cm</translation>
    </message>
    <message>
        <source>Find the Film…</source>
        <translation>Film suchen…</translation>
    </message>
    <message>
        <source>Find the Film</source>
        <translation>Film suchen</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Geschwindigkeitspfeile</translation>
    </message>
</context>
<context>
    <name>bouncelab::FilmView</name>
    <message>
        <source>The film</source>
        <translation>Der Film</translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation>Verfolgt</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Drag along something of known length, as far away as the ball.</source>
        <translation>Ziehen Sie an etwas von bekannter Länge entlang, das so weit weg ist wie der Ball.</translation>
    </message>
    <message>
        <source>%1: %2. The measurements are kept.</source>
        <translation>%1: %2. Die Messwerte bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>bouncelab::Form</name>
    <message>
        <source>Refused: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>bouncelab::Gallery</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Zum Suchen tippen</translation>
    </message>
    <message>
        <source>Search the lessons</source>
        <translation>Lektionen durchsuchen</translation>
    </message>
    <message>
        <source>Drops and angles</source>
        <translation>Fallen und Winkel</translation>
    </message>
    <message>
        <source>Spin and friction</source>
        <translation>Spin und Reibung</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Ball on ball</source>
        <translation>Ball auf Ball</translation>
    </message>
    <message>
        <source>Inside the bounce</source>
        <translation>Im Inneren des Stoßes</translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation>Andere Formen</translation>
    </message>
    <message>
        <source>Waves and vibration</source>
        <translation>Wellen und Schwingungen</translation>
    </message>
    <message>
        <source>No lesson has all of these words.</source>
        <translation>Keine Lektion enthält alle diese Wörter.</translation>
    </message>
</context>
<context>
    <name>bouncelab::GraphPanel</name>
    <message>
        <source>New Graph</source>
        <translation>Neues Diagramm</translation>
    </message>
    <message>
        <source>Up the graph</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Along the graph</source>
        <translation>Rechtsachse</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>against</source>
        <translation>über</translation>
    </message>
    <message>
        <source>Change Curve</source>
        <translation>Kurve ändern</translation>
    </message>
    <message>
        <source>Choose a quantity, or type a formula such as ln(apex) and press Enter.</source>
        <translation>Wählen Sie eine Größe, oder tippen Sie eine Formel wie ln(apex) und drücken die Eingabetaste.</translation>
    </message>
    <message>
        <source>Change Axis</source>
        <translation>Achse ändern</translation>
    </message>
    <message>
        <source>A Point for Each Frame</source>
        <translation>Ein Punkt je Bild</translation>
    </message>
    <message>
        <source>A Point for Each Bounce</source>
        <translation>Ein Punkt je Stoß</translation>
    </message>
    <message>
        <source>A Point for Each Trial</source>
        <translation>Ein Punkt je Versuch</translation>
    </message>
    <message>
        <source>A Copy of This Graph</source>
        <translation>Eine Kopie dieses Diagramms</translation>
    </message>
</context>
<context>
    <name>bouncelab::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Choose a Stretch</source>
        <translation>Abschnitt wählen</translation>
    </message>
</context>
<context>
    <name>bouncelab::HelpActions</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Bounce Lab</source>
        <translation>Über &amp;Bounce Lab</translation>
    </message>
    <message>
        <source>Bounce Lab Manual</source>
        <translation>Handbuch zu Bounce Lab</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>About Bounce Lab</source>
        <translation>Über Bounce Lab</translation>
    </message>
    <message>
        <source>Bounce Lab %1

A laboratory for the physics of bouncing.

This program links Qt Charts, so it may be passed on only under the GNU General Public License, version 3.</source>
        <translation>Bounce Lab %1

Ein Labor für die Physik springender Bälle.

Dieses Programm bindet Qt Charts ein und darf daher nur unter der GNU General Public License, Version 3, weitergegeben werden.</translation>
    </message>
</context>
<context>
    <name>bouncelab::KeyList</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Drop bar</source>
        <translation>Fall-Leiste</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonActions</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>&amp;Gallery of Lessons…</source>
        <translation>&amp;Galerie der Lektionen…</translation>
    </message>
    <message>
        <source>&amp;Write a Lesson</source>
        <translation>Lektion &amp;schreiben</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>&amp;Exam Problem…</source>
        <translation>Prüfungsau&amp;fgabe…</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonBar</name>
    <message>
        <source>Place a marker with ↑ and ↓.</source>
        <translation>Setzen Sie mit ↑ und ↓ eine Marke.</translation>
    </message>
    <message>
        <source>You said: %1</source>
        <translation>Ihre Antwort: %1</translation>
    </message>
    <message>
        <source>What happened: %1</source>
        <translation>Tatsächlich: %1</translation>
    </message>
    <message>
        <source>In this step: %1</source>
        <translation>In diesem Schritt: %1</translation>
    </message>
    <message>
        <source>After this change, judge for yourselves.</source>
        <translation>Urteilen Sie nach dieser Änderung selbst.</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonEditor</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Kind of step</source>
        <translation>Art des Schritts</translation>
    </message>
    <message>
        <source>What the step shows beside the scene</source>
        <translation>Was der Schritt neben der Szene zeigt</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Explainer</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Words of the step</source>
        <translation>Text des Schritts</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Use This View</source>
        <translation>Diese Ansicht</translation>
    </message>
    <message>
        <source>Insert Number</source>
        <translation>Wert einfügen</translation>
    </message>
    <message>
        <source>Of the selected ball at its latest bounce. It follows the run when you change a value.</source>
        <translation>Gilt für den gewählten Ball bei seinem letzten Stoß. Ändern Sie etwas, folgt der Wert dem neuen Durchlauf.</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>Lektion bearbeiten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Set the time, the ball and the views as the class should see them, then add a step. Predict hides what is to come, and Watch plays up to its moment.</source>
        <translation>Stellen Sie Zeit, Ball und Ansichten so ein, wie die Klasse sie sehen soll, und fügen Sie einen Schritt hinzu. „Vermuten“ verbirgt, was kommt; „Beobachten“ spielt bis zum Zeitpunkt des Schritts ab.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Nahaufnahme</translation>
    </message>
    <message>
        <source>Scene alone</source>
        <translation>Nur die Szene</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Add or choose a step to type its words. F6 goes back to the scene.</source>
        <translation>Fügen Sie einen Schritt hinzu oder wählen Sie einen, um seinen Text zu tippen. F6 führt zurück zur Szene.</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonPlayer</name>
    <message>
        <source>&amp;Next Step</source>
        <translation>&amp;Nächster Schritt</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>&amp;Voriger Schritt</translation>
    </message>
</context>
<context>
    <name>bouncelab::ListenDialog</name>
    <message>
        <source>Simulated ball</source>
        <translation>Simulierter Ball</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Zuhören</translation>
    </message>
    <message>
        <source>&amp;I vary</source>
        <translation>&amp;Ich ändere</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>&amp;now</source>
        <translation>&amp;jetzt</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>The next drops get this setting, and so make a group.</source>
        <translation>Die nächsten Fälle erhalten diese Bedingung und bilden so eine Gruppe.</translation>
    </message>
    <message>
        <source>Discard the Last (Delete)</source>
        <translation>Letzten verwerfen (Entf)</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Beenden (Esc)</translation>
    </message>
    <message>
        <source>The microphone is on: %1. Only the loudness is kept, never the sound.</source>
        <translation>Das Mikrofon ist an: %1. Nur die Lautstärke wird behalten, nie der Ton.</translation>
    </message>
    <message>
        <source>The microphone is off.</source>
        <translation>Das Mikrofon ist aus.</translation>
    </message>
    <message>
        <source>The trials so far are kept.</source>
        <translation>Die bisherigen Versuche bleiben erhalten.</translation>
    </message>
    <message>
        <source>Still bouncing…</source>
        <translation>Springt noch…</translation>
    </message>
    <message>
        <source>Add a Heard Drop</source>
        <translation>Gehörten Fall hinzufügen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>That drop could not be kept: %1.</source>
        <translation>Dieser Fall konnte nicht behalten werden: %1.</translation>
    </message>
    <message>
        <source>That drop has no setting: %1.</source>
        <translation>Dieser Fall hat keine Bedingung: %1.</translation>
    </message>
    <message>
        <source>Textbook value, with no ball named</source>
        <translation>Lehrbuchwert, ohne genannten Ball</translation>
    </message>
    <message>
        <source>Drop a ball on something hard, and let it bounce at least five times.</source>
        <translation>Lassen Sie einen Ball auf etwas Hartes fallen und mindestens fünfmal springen.</translation>
    </message>
    <message numerus="yes">
        <source>Trial %1, with %n impact(s)</source>
        <translation>
            <numerusform>Versuch %1, mit %n Aufprall</numerusform>
            <numerusform>Versuch %1, mit %n Aufprallen</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard a Heard Drop</source>
        <translation>Gehörten Fall verwerfen</translation>
    </message>
</context>
<context>
    <name>bouncelab::LongExport</name>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 ends early: %2</source>
        <translation>%1 endet vorzeitig: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>bouncelab::LoudnessStrip</name>
    <message>
        <source>The loudness and the impacts</source>
        <translation>Die Lautstärke und die Aufpralle</translation>
    </message>
</context>
<context>
    <name>bouncelab::MainWindow</name>
    <message>
        <source>Press D to drop the balls, Space to play or pause, Ctrl+L for lessons, ? for all keys.</source>
        <translation>D lässt die Bälle fallen, die Leertaste spielt ab oder hält an, Strg+L zeigt die Lektionen, ? alle Tasten.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Set-&amp;up</source>
        <translation>A&amp;ufbau</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <translation>Ausschnitt &amp;verschieben</translation>
    </message>
    <message>
        <source>Te&amp;ach</source>
        <translation>U&amp;nterricht</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>%1[*] – Bounce Lab</source>
        <translation>%1[*] – Bounce Lab</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>Auswertun&amp;g</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>&amp;Variation</translation>
    </message>
    <message>
        <source>The window will close once the export has ended.</source>
        <translation>Das Fenster schließt sich, sobald der Export beendet ist.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
</context>
<context>
    <name>bouncelab::NumberField</name>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>bouncelab::OverlayActions</name>
    <message>
        <source>Pin This R&amp;un</source>
        <translation>Diesen Durchlauf &amp;merken</translation>
    </message>
    <message>
        <source>&amp;Velocity and Spin Arrows</source>
        <translation>&amp;Pfeile für Geschwindigkeit und Spin</translation>
    </message>
    <message>
        <source>&amp;Strobe Images</source>
        <translation>&amp;Stroboskopbilder</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Lineal</translation>
    </message>
    <message>
        <source>Pro&amp;tractor</source>
        <translation>&amp;Winkelmesser</translation>
    </message>
    <message>
        <source>Strobe I&amp;nterval</source>
        <translation>Stroboskop&amp;intervall</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>This run is pinned. Change something to compare.</source>
        <translation>Dieser Durchlauf ist gemerkt. Ändern Sie etwas, um zu vergleichen.</translation>
    </message>
    <message>
        <source>No run is pinned.</source>
        <translation>Kein Durchlauf ist gemerkt.</translation>
    </message>
    <message>
        <source>Velocity and spin arrows on</source>
        <translation>Pfeile für Geschwindigkeit und Spin ein</translation>
    </message>
    <message>
        <source>Velocity and spin arrows off</source>
        <translation>Pfeile für Geschwindigkeit und Spin aus</translation>
    </message>
    <message>
        <source>A strobe image every %1 s</source>
        <translation>Alle %1 s ein Stroboskopbild</translation>
    </message>
    <message>
        <source>Strobe images off</source>
        <translation>Stroboskopbilder aus</translation>
    </message>
    <message>
        <source>Crossed P&amp;olarisers</source>
        <translation>Gekreuzte P&amp;olarisatoren</translation>
    </message>
    <message>
        <source>Stress is shown in colour</source>
        <translation>Die Spannung wird in Farbe gezeigt</translation>
    </message>
    <message>
        <source>A run can be pinned once it has been computed.</source>
        <translation>Ein Durchlauf lässt sich merken, sobald er berechnet ist.</translation>
    </message>
    <message>
        <source>Discs, slabs and thick rings are seen between crossed polarisers</source>
        <translation>Scheiben, Blöcke und dicke Ringe erscheinen zwischen gekreuzten Polarisatoren</translation>
    </message>
    <message>
        <source>Forces in Flight</source>
        <translation>Kräfte im Flug</translation>
    </message>
    <message>
        <source>Energy Bars</source>
        <translation>Energiebalken</translation>
    </message>
    <message>
        <source>Plain Drawings</source>
        <translation>Schlichte Zeichnung</translation>
    </message>
    <message>
        <source>Weight, drag and lift are shown in flight</source>
        <translation>Gewicht, Widerstand und Auftrieb werden im Flug gezeigt</translation>
    </message>
    <message>
        <source>Force arrows off</source>
        <translation>Kraftpfeile aus</translation>
    </message>
</context>
<context>
    <name>bouncelab::PageSwitch</name>
    <message>
        <source>Lab &amp;Book</source>
        <translation>Labor&amp;buch</translation>
    </message>
    <message>
        <source>Measure: Lab Book</source>
        <translation>Messen: Laborbuch</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
</context>
<context>
    <name>bouncelab::PlotView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>bouncelab::PredictStep</name>
    <message>
        <source>A prediction</source>
        <translation>Eine Vorhersage</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>It is worked out for every group.</source>
        <translation>Sie wird für jede Gruppe berechnet.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The drop height</source>
        <translation>Die Fallhöhe</translation>
    </message>
    <message>
        <source>The time to stop</source>
        <translation>Die Zeit bis zur Ruhe</translation>
    </message>
    <message>
        <source>For bounce</source>
        <translation>Für Sprung</translation>
    </message>
    <message>
        <source>1 is the first.</source>
        <translation>1 ist der erste.</translation>
    </message>
    <message>
        <source>To reach</source>
        <translation>Soll erreichen</translation>
    </message>
    <message>
        <source>The height of that bounce.</source>
        <translation>Die Höhe dieses Sprungs.</translation>
    </message>
    <message>
        <source>Dropped from</source>
        <translation>Fall aus</translation>
    </message>
    <message>
        <source>The height of the drop.</source>
        <translation>Die Höhe des Falls.</translation>
    </message>
    <message>
        <source>The simulated ball</source>
        <translation>Der simulierte Ball</translation>
    </message>
    <message>
        <source>Takes e from</source>
        <translation>Nimmt e von</translation>
    </message>
    <message>
        <source>The group whose ball is simulated.</source>
        <translation>Die Gruppe, deren Ball simuliert wird.</translation>
    </message>
    <message>
        <source>Set the simulation beside your ball. On the left, ask for a prediction that you can test.</source>
        <translation>Stellen Sie die Simulation neben Ihren Ball. Links fragen Sie nach einer Vorhersage, die Sie prüfen können.</translation>
    </message>
    <message>
        <source>A rebound</source>
        <translation>Eine Sprunghöhe</translation>
    </message>
</context>
<context>
    <name>bouncelab::PredictionKeys</name>
    <message>
        <source>Predict More, or the Answer Before</source>
        <translation>Mehr vorhersagen, oder vorige Antwort</translation>
    </message>
    <message>
        <source>Predict Less, or the Next Answer</source>
        <translation>Weniger vorhersagen, oder nächste Antwort</translation>
    </message>
</context>
<context>
    <name>bouncelab::Presenter</name>
    <message>
        <source>Presentation &amp;Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Page Down goes on.   Tab asks “what if?”   ? shows the keys.   Esc leaves.</source>
        <translation>Bild ab: weiter.   Tab: „Was wäre, wenn?“   ?: Tasten.   Esc: Ende.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ProblemDialog</name>
    <message>
        <source>Begin with the &amp;lesson&apos;s questions</source>
        <translation>Mit den Fragen der &amp;Lektion beginnen</translation>
    </message>
    <message>
        <source>Exam Problem</source>
        <translation>Prüfungsaufgabe</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Second ball</source>
        <translation>Zweite Kugel</translation>
    </message>
    <message>
        <source>Its speed</source>
        <translation>Ihr Tempo</translation>
    </message>
    <message>
        <source>A drop height</source>
        <translation>Eine Fallhöhe</translation>
    </message>
    <message>
        <source>The normal</source>
        <translation>Dem Lot</translation>
    </message>
    <message>
        <source>The surface</source>
        <translation>Der Fläche</translation>
    </message>
    <message>
        <source>The ball &amp;hits</source>
        <translation>Die &amp;Kugel trifft</translation>
    </message>
    <message>
        <source>&amp;Mass</source>
        <translation>&amp;Masse</translation>
    </message>
    <message>
        <source>&amp;Given</source>
        <translation>&amp;Gegeben</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>&amp;Drop height</source>
        <translation>&amp;Fallhöhe</translation>
    </message>
    <message>
        <source>&amp;Angle</source>
        <translation>&amp;Winkel</translation>
    </message>
    <message>
        <source>Angle &amp;from</source>
        <translation>Winkel &amp;ab</translation>
    </message>
    <message>
        <source>Second mass</source>
        <translation>Zweite Masse</translation>
    </message>
    <message>
        <source>Second speed</source>
        <translation>Zweites Tempo</translation>
    </message>
    <message>
        <source>Second angle (180° is head on)</source>
        <translation>Zweiter Winkel (180° ist frontal)</translation>
    </message>
    <message>
        <source>Restitution &amp;e</source>
        <translation>Stoßzahl &amp;e</translation>
    </message>
    <message>
        <source>Sh&amp;ow and Solve</source>
        <translation>&amp;Zeigen und lösen</translation>
    </message>
    <message>
        <source>Add &amp;to Handout</source>
        <translation>&amp;Ins Arbeitsblatt</translation>
    </message>
    <message>
        <source>Problems in the handout</source>
        <translation>Aufgaben im Arbeitsblatt</translation>
    </message>
    <message>
        <source>&amp;Pupils, each with new numbers</source>
        <translation>&amp;Personen, jede mit neuen Zahlen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>E&amp;ntfernen</translation>
    </message>
    <message>
        <source>Sa&amp;ve Handout…</source>
        <translation>Arbeits&amp;blatt speichern…</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>Change Handout</source>
        <translation>Arbeitsblatt ändern</translation>
    </message>
    <message>
        <source>The first ball would never reach the second.</source>
        <translation>Die erste Kugel würde die zweite nie erreichen.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReadingChooser</name>
    <message>
        <source>Use Instead</source>
        <translation>Stattdessen verwenden</translation>
    </message>
    <message>
        <source>Choose Reading</source>
        <translation>Lesart wählen</translation>
    </message>
    <message>
        <source>Add as a Data Set</source>
        <translation>Als Datensatz hinzufügen</translation>
    </message>
    <message>
        <source>Add Reading</source>
        <translation>Lesart hinzufügen</translation>
    </message>
    <message>
        <source>Use This</source>
        <translation>Dieses verwenden</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReadingTable</name>
    <message>
        <source>&amp;Copy Table</source>
        <translation>&amp;Tabelle kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Row</source>
        <translation>&amp;Zeile kopieren</translation>
    </message>
    <message>
        <source>Co&amp;lumns</source>
        <translation>Spa&amp;lten</translation>
    </message>
</context>
<context>
    <name>bouncelab::Recovery</name>
    <message>
        <source>No safety copy is being kept. %1</source>
        <translation>Es wird keine Sicherungskopie angelegt. %1</translation>
    </message>
    <message>
        <source>Unsaved Scene</source>
        <translation>Ungespeicherte Szene</translation>
    </message>
    <message>
        <source>Bounce Lab closed with unsaved changes to “%1”, last made on %2. Do you want them back?</source>
        <translation>Bounce Lab wurde mit ungespeicherten Änderungen an „%1“ beendet (Stand: %2). Möchten Sie sie wiederherstellen?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>&amp;Später fragen</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReportPreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>Vorschau des Protokolls</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReportStep</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Versuchsprotokoll</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>What did you want to find out?</source>
        <translation>Was wollten Sie herausfinden?</translation>
    </message>
    <message>
        <source>What did you do, and with what?</source>
        <translation>Was haben Sie getan, und womit?</translation>
    </message>
    <message>
        <source>What did you find, and how sure is it?</source>
        <translation>Was haben Sie gefunden, und wie sicher ist es?</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>%1. Shorten it, or it cannot be saved.</source>
        <translation>%1. Kürzen Sie den Text, sonst kann er nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Write your own parts, and tick its graphs and tables on the left. Save it as PDF to hand in, or as ODT to finish in Word or LibreOffice.</source>
        <translation>Schreiben Sie Ihre eigenen Teile und haken Sie links Diagramme und Tabellen an. Speichern Sie als PDF zum Abgeben oder als ODT für Word oder LibreOffice.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ResultsForm</name>
    <message>
        <source>This graph</source>
        <translation>Dieses Diagramm</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Each trial has graphs of its own frames.</source>
        <translation>Jeder Versuch hat Diagramme seiner eigenen Bilder.</translation>
    </message>
    <message>
        <source>Error bars</source>
        <translation>Fehlerbalken</translation>
    </message>
    <message>
        <source>The last three need several trials with the same x.</source>
        <translation>Die letzten drei brauchen mehrere Versuche mit demselben x.</translation>
    </message>
    <message>
        <source>The stretch of x that the curve, the mean and the area are of. You can also drag over the graph.</source>
        <translation>Der Abschnitt von x für Kurve, Mittelwert und Fläche. Sie können auch über das Diagramm ziehen.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Read off at</source>
        <translation>Ablesen bei</translation>
    </message>
    <message>
        <source>An x at which you want the curve&apos;s value.</source>
        <translation>Ein x, bei dem Sie den Wert der Kurve wissen wollen.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>How far each point lies from the curve.</source>
        <translation>Wie weit jeder Punkt von der Kurve entfernt liegt.</translation>
    </message>
    <message>
        <source>Steepest, flattest</source>
        <translation>Grenzgeraden</translation>
    </message>
    <message>
        <source>The two lines that only just pass through all the error bars.</source>
        <translation>Die steilste und die flachste Gerade, die noch durch alle Fehlerbalken gehen.</translation>
    </message>
    <message>
        <source>Simulated ball</source>
        <translation>Simulierter Ball</translation>
    </message>
    <message>
        <source>Draws the simulation with this ball&apos;s e over the points.</source>
        <translation>Zeichnet die Simulation mit dem e dieses Balls über die Punkte.</translation>
    </message>
    <message>
        <source>Logarithmic x</source>
        <translation>x logarithmisch</translation>
    </message>
    <message>
        <source>Each step along the axis multiplies.</source>
        <translation>Jeder Schritt auf der Achse multipliziert.</translation>
    </message>
    <message>
        <source>Logarithmic y</source>
        <translation>y logarithmisch</translation>
    </message>
    <message>
        <source>Trial by trial</source>
        <translation>Je Versuch</translation>
    </message>
    <message>
        <source>Gives each trial a colour and a curve of its own.</source>
        <translation>Gibt jedem Versuch eine eigene Farbe und Kurve.</translation>
    </message>
    <message>
        <source>Show from</source>
        <translation>Zeigen ab</translation>
    </message>
    <message>
        <source>Earlier frames are not drawn.</source>
        <translation>Frühere Bilder werden nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Show until</source>
        <translation>Zeigen bis</translation>
    </message>
    <message>
        <source>Later frames are not drawn.</source>
        <translation>Spätere Bilder werden nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Remove This Graph</source>
        <translation>Dieses Diagramm entfernen</translation>
    </message>
    <message>
        <source>Put Back as It Was</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>I varied</source>
        <translation>Variiert</translation>
    </message>
    <message>
        <source>Trials with the same value of this setting make a group.</source>
        <translation>Versuche mit demselben Wert dieser Bedingung bilden eine Gruppe.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Each value ±</source>
        <translation>Jeder Wert ±</translation>
    </message>
    <message>
        <source>By how much one value of that setting may be off.</source>
        <translation>Um wie viel ein Wert dieser Einstellung abweichen kann.</translation>
    </message>
    <message>
        <source>This data set&apos;s instruments</source>
        <translation>Messgeräte dieses Datensatzes</translation>
    </message>
    <message>
        <source>Each height ±</source>
        <translation>Jede Höhe ±</translation>
    </message>
    <message>
        <source>By how much one reading of a height may be off.</source>
        <translation>Um wie viel eine abgelesene Höhe abweichen kann.</translation>
    </message>
    <message>
        <source>Each time ±</source>
        <translation>Jede Zeit ±</translation>
    </message>
    <message>
        <source>By how much one reading of a time may be off.</source>
        <translation>Um wie viel eine abgelesene Zeit abweichen kann.</translation>
    </message>
    <message>
        <source>That is random</source>
        <translation>Das ist zufällig</translation>
    </message>
    <message>
        <source>As with a hand on a stopwatch. More trials then average it out.</source>
        <translation>Wie bei einer Hand an der Stoppuhr. Mehr Versuche mitteln es dann heraus.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ResultsStep</name>
    <message>
        <source>Notes on the results</source>
        <translation>Hinweise zu den Ergebnissen</translation>
    </message>
    <message>
        <source>Choose a graph, or type a formula for an axis. Drag over a stretch for its slope, mean and area.</source>
        <translation>Wählen Sie ein Diagramm oder tippen Sie eine Formel für eine Achse. Ziehen über einen Abschnitt gibt Steigung, Mittelwert und Fläche.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Height ratio</source>
        <translation>Höhenverhältnis</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>It can hold + − * / ^, sqrt, ln and these names: %1.</source>
        <translation>Sie kann + − * / ^, sqrt, ln und diese Namen enthalten: %1.</translation>
    </message>
    <message>
        <source>An empty formula removes the column.</source>
        <translation>Eine leere Formel entfernt die Spalte.</translation>
    </message>
    <message>
        <source>Change Column</source>
        <translation>Spalte ändern</translation>
    </message>
</context>
<context>
    <name>bouncelab::RunProgress</name>
    <message>
        <source>Progress of the run</source>
        <translation>Fortschritt des Durchlaufs</translation>
    </message>
    <message>
        <source>Computing… %p %</source>
        <translation>Berechnung läuft… %p %</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Abbrechen (Esc)</translation>
    </message>
</context>
<context>
    <name>bouncelab::SceneForm</name>
    <message>
        <source>The scene. Select a ball or a surface to see its values.</source>
        <translation>Die Szene. Wählen Sie einen Ball oder eine Fläche, um die Werte zu sehen.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Names the experiment.</source>
        <translation>Der Name des Versuchs.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Balls collide</source>
        <translation>Ball gegen Ball</translation>
    </message>
    <message>
        <source>If not, each has a lane of its own.</source>
        <translation>Wenn aus, hat jeder Ball seine eigene Spur.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anderer</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Magnus lift</source>
        <translation>Magnus-Effekt</translation>
    </message>
    <message>
        <source>Spin curves a flight through air.</source>
        <translation>Spin krümmt die Flugbahn in Luft.</translation>
    </message>
    <message>
        <source>Sets the gravity, and the air if there is any.</source>
        <translation>Setzt die Schwerkraft und, falls vorhanden, die Luft.</translation>
    </message>
</context>
<context>
    <name>bouncelab::SceneView</name>
    <message>
        <source>&amp;Follow the Balls</source>
        <translation>Den Bällen &amp;folgen</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
</context>
<context>
    <name>bouncelab::SectionList</name>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Change Sections</source>
        <translation>Abschnitte ändern</translation>
    </message>
    <message>
        <source>Caption…</source>
        <translation>Titel…</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabelle: %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Titel</translation>
    </message>
</context>
<context>
    <name>bouncelab::SetTree</name>
    <message>
        <source>Data sets</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Double-click a data set, or press F2, to rename it.</source>
        <translation>Ein Doppelklick oder F2 benennt einen Datensatz um.</translation>
    </message>
    <message>
        <source>Rename Data Set</source>
        <translation>Datensatz umbenennen</translation>
    </message>
    <message>
        <source>New Data Set</source>
        <translation>Neuer Datensatz</translation>
    </message>
    <message>
        <source>Remove Table</source>
        <translation>Tabelle entfernen</translation>
    </message>
    <message>
        <source>Remove Data Set</source>
        <translation>Datensatz entfernen</translation>
    </message>
</context>
<context>
    <name>bouncelab::SetupActions</name>
    <message>
        <source>&amp;Air Drag</source>
        <translation>&amp;Luftwiderstand</translation>
    </message>
    <message>
        <source>Next Contact &amp;Model</source>
        <translation>Nächstes Kontakt&amp;modell</translation>
    </message>
    <message>
        <source>Select &amp;Next Ball</source>
        <translation>&amp;Nächsten Ball wählen</translation>
    </message>
    <message>
        <source>Select &amp;Previous Ball</source>
        <translation>&amp;Vorigen Ball wählen</translation>
    </message>
    <message>
        <source>Select Next &amp;Surface</source>
        <translation>Nächste &amp;Fläche wählen</translation>
    </message>
    <message>
        <source>All &amp;Balls</source>
        <translation>&amp;Alle Bälle</translation>
    </message>
    <message>
        <source>Change Contact Model</source>
        <translation>Kontaktmodell ändern</translation>
    </message>
    <message>
        <source>%1 contact. %2</source>
        <translation>Kontaktmodell „%1“. %2</translation>
    </message>
    <message>
        <source>Switch Air On</source>
        <translation>Luft einschalten</translation>
    </message>
    <message>
        <source>Switch Air Off</source>
        <translation>Luft ausschalten</translation>
    </message>
    <message>
        <source>Air on</source>
        <translation>Luft ein</translation>
    </message>
    <message>
        <source>Air off: vacuum</source>
        <translation>Luft aus: Vakuum</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Alle Bälle</translation>
    </message>
    <message>
        <source>Air: %1</source>
        <translation>Luft: %1</translation>
    </message>
    <message>
        <source>Air would change nothing. %1</source>
        <translation>Luft würde nichts ändern. %1</translation>
    </message>
    <message>
        <source>Bodies that had no drag coefficient now have %1.</source>
        <translation>Körper ohne cw-Wert haben jetzt %1.</translation>
    </message>
</context>
<context>
    <name>bouncelab::SheetModel</name>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Impact time</source>
        <translation>Stoßzeit</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>Scheitel</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Change Data</source>
        <translation>Daten ändern</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rückprall</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Zeit bis zum Ende</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Speed after</source>
        <translation>Geschwindigkeit nachher</translation>
    </message>
    <message>
        <source>Speed before</source>
        <translation>Geschwindigkeit vorher</translation>
    </message>
</context>
<context>
    <name>bouncelab::SheetTable</name>
    <message>
        <source>Measured numbers</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Change Column</source>
        <translation>Spalte ändern</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Heading, with its unit</source>
        <translation>Überschrift mit Einheit</translation>
    </message>
    <message>
        <source>Rebound (cm)</source>
        <translation>Rückprall (cm)</translation>
    </message>
    <message>
        <source>Change Heading</source>
        <translation>Überschrift ändern</translation>
    </message>
    <message>
        <source>more than %1 cells are selected; a time range leaves out more</source>
        <translation>mehr als %1 Zellen sind ausgewählt; ein Zeitbereich lässt mehr aus</translation>
    </message>
    <message>
        <source>Leave Out Points</source>
        <translation>Punkte auslassen</translation>
    </message>
    <message>
        <source>select some of the coloured cells first</source>
        <translation>wählen Sie zuerst einige der farbigen Zellen aus</translation>
    </message>
    <message>
        <source>Change Data</source>
        <translation>Daten ändern</translation>
    </message>
</context>
<context>
    <name>bouncelab::StepMenu</name>
    <message>
        <source>Answers to Choose From…</source>
        <translation>Antworten zur Wahl…</translation>
    </message>
    <message>
        <source>Predict with a Marker</source>
        <translation>Mit einer Marke vorhersagen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Weite</translation>
    </message>
    <message>
        <source>Point at the Selected Ball…</source>
        <translation>Auf den gewählten Ball zeigen…</translation>
    </message>
    <message>
        <source>Hold the Close-up</source>
        <translation>Nahaufnahme anhalten</translation>
    </message>
    <message>
        <source>At the Peak Force</source>
        <translation>Bei der größten Kraft</translation>
    </message>
    <message>
        <source>As It Grips</source>
        <translation>Wenn er haftet</translation>
    </message>
    <message>
        <source>As Friction Reverses</source>
        <translation>Wenn sich die Reibung umkehrt</translation>
    </message>
    <message>
        <source>As It Slips</source>
        <translation>Wenn er gleitet</translation>
    </message>
    <message>
        <source>As It Leaves</source>
        <translation>Wenn er abhebt</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Einfärben</translation>
    </message>
    <message>
        <source>The Area under the Curve</source>
        <translation>Die Fläche unter der Kurve</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>A Wave&apos;s Trips</source>
        <translation>Die Läufe einer Welle</translation>
    </message>
    <message>
        <source>Remove Pointers and Values</source>
        <translation>Zeiger und Werte entfernen</translation>
    </message>
    <message>
        <source>Set a Value for This Step</source>
        <translation>Einen Wert für diesen Schritt setzen</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>Its words:</source>
        <translation>Sein Text:</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>What Its Words Depend On…</source>
        <translation>Wovon der Text abhängt…</translation>
    </message>
    <message>
        <source>Judge the Prediction</source>
        <translation>Vorhersage beurteilen</translation>
    </message>
    <message>
        <source>As Soon as Can Be</source>
        <translation>So früh wie möglich</translation>
    </message>
    <message>
        <source>Not Before This Step</source>
        <translation>Nicht vor diesem Schritt</translation>
    </message>
    <message>
        <source>One on each line, with * before the right one.
After | may come the condition under which an answer is right:</source>
        <translation>Eine je Zeile, mit * vor der richtigen.
Nach | kann die Bedingung stehen, unter der eine Antwort richtig ist:</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>The words are struck out unless this holds, as in {1.1.vx-out} &gt; 0.
With ; between them, each sentence has a condition of its own:</source>
        <translation>Der Text wird durchgestrichen, wenn dies nicht gilt, etwa {1.1.vx-out} &gt; 0.
Mit ; dazwischen hat jeder Satz seine eigene Bedingung:</translation>
    </message>
</context>
<context>
    <name>bouncelab::SurfaceForm</name>
    <message>
        <source>Surface</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>As the bounce table shows it.</source>
        <translation>So steht er in der Tabelle der Stöße.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Moves the second end.</source>
        <translation>Verschiebt das zweite Ende.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Turns it about its first end; 90° is a wall.</source>
        <translation>Dreht sie um das erste Ende; 90° ist eine Wand.</translation>
    </message>
    <message>
        <source>Endless ground</source>
        <translation>Endloser Boden</translation>
    </message>
    <message>
        <source>It runs on past both ends and is solid beneath.</source>
        <translation>Reicht über beide Enden hinaus und ist darunter massiv.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Select a ball to change these.</source>
        <translation>Wählen Sie einen Ball, um diese Werte zu ändern.</translation>
    </message>
    <message>
        <source>Soft contact</source>
        <translation>Weicher Kontakt</translation>
    </message>
    <message>
        <source>0 is rigid. Otherwise it is a spring in series with the ball&apos;s.</source>
        <translation>0 ist starr. Sonst ist sie eine Feder in Reihe mit der des Balls.</translation>
    </message>
    <message>
        <source>Chalked</source>
        <translation>Mit Kreide</translation>
    </message>
    <message>
        <source>It keeps the mark of each bounce. This switches to soft contact.</source>
        <translation>Sie behält die Spur jedes Stoßes. Das schaltet auf weichen Kontakt.</translation>
    </message>
    <message>
        <source>Fitted to measured bounces.</source>
        <translation>An gemessene Stöße angepasst.</translation>
    </message>
    <message>
        <source>An estimate.</source>
        <translation>Eine Schätzung.</translation>
    </message>
</context>
<context>
    <name>bouncelab::SweepChart</name>
    <message>
        <source>Sweep</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Sweeping… %1 %</source>
        <translation>Variation läuft… %1 %</translation>
    </message>
</context>
<context>
    <name>bouncelab::SweepPanel</name>
    <message>
        <source>Vary</source>
        <translation>Variiere</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Whose parameter</source>
        <translation>Wessen Parameter</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Sonst nichts</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>Die Szene</translation>
    </message>
    <message>
        <source>Parameter to vary</source>
        <translation>Zu variierender Parameter</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Letzter Wert</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Anzahl der Werte</translation>
    </message>
    <message>
        <source>Outcome to plot</source>
        <translation>Darzustellendes Ergebnis</translation>
    </message>
    <message>
        <source>Whose outcome</source>
        <translation>Wessen Ergebnis</translation>
    </message>
    <message>
        <source>Bounce number</source>
        <translation>Nummer des Stoßes</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Zeige</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>at bounce</source>
        <translation>bei Stoß</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Finds the value of the first parameter that gives this outcome.</source>
        <translation>Findet den Wert des ersten Parameters, der dieses Ergebnis liefert.</translation>
    </message>
    <message>
        <source>Change Sweep</source>
        <translation>Variation ändern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Click the chart to load a run into the scene.</source>
        <translation>Ein Klick ins Diagramm lädt einen Durchlauf in die Szene.</translation>
    </message>
</context>
<context>
    <name>bouncelab::TableDialog</name>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Zeitreihe</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Long: balls in rows</source>
        <translation>Lang: Bälle in Zeilen</translation>
    </message>
    <message>
        <source>Wide: balls side by side</source>
        <translation>Breit: Bälle nebeneinander</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Comma and point: 1.5,2</source>
        <translation>Komma und Punkt: 1.5,2</translation>
    </message>
    <message>
        <source>Semicolon and comma: 1,5;2</source>
        <translation>Semikolon und Komma: 1,5;2</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bälle</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>no ball is ticked</source>
        <translation>kein Ball ist angekreuzt</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Der ganze Durchlauf</translation>
    </message>
    <message>
        <source>This bounce</source>
        <translation>Dieser Stoß</translation>
    </message>
</context>
<context>
    <name>bouncelab::TableForm</name>
    <message>
        <source>This table</source>
        <translation>Diese Tabelle</translation>
    </message>
    <message>
        <source>Give the Drop Height…</source>
        <translation>Fallhöhe angeben…</translation>
    </message>
    <message>
        <source>Drop Height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>Give the Drop Height</source>
        <translation>Fallhöhe angeben</translation>
    </message>
    <message>
        <source>Use These for All Tables</source>
        <translation>Für alle Tabellen übernehmen</translation>
    </message>
    <message>
        <source>Use for All Tables</source>
        <translation>Für alle Tabellen übernehmen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>A trial is</source>
        <translation>Ein Versuch ist</translation>
    </message>
    <message>
        <source>A column</source>
        <translation>Eine Spalte</translation>
    </message>
    <message>
        <source>A row</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>Time is in</source>
        <translation>Zeit in</translation>
    </message>
    <message>
        <source>With no time column, each row is one frame.</source>
        <translation>Ohne Zeitspalte ist jede Zeile ein Bild.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bildern</translation>
    </message>
    <message>
        <source>Units of time in a second. For slow motion in seconds, type how many times slower it is.</source>
        <translation>Zeiteinheiten je Sekunde. Bei Zeitlupe in Sekunden geben Sie an, wievielmal langsamer sie ist.</translation>
    </message>
    <message>
        <source>Length is in</source>
        <translation>Länge in</translation>
    </message>
    <message>
        <source>A ratio of heights needs no scale; g and speeds do.</source>
        <translation>Ein Verhältnis von Höhen braucht keinen Maßstab; g und Geschwindigkeiten schon.</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixeln</translation>
    </message>
    <message>
        <source>Floor at</source>
        <translation>Boden bei</translation>
    </message>
    <message>
        <source>The reading while the ball lies on the floor.</source>
        <translation>Der Messwert, wenn der Ball auf dem Boden liegt.</translation>
    </message>
    <message>
        <source>Up is</source>
        <translation>Oben ist</translation>
    </message>
    <message>
        <source>In a video&apos;s pixels, y counts downward.</source>
        <translation>In den Pixeln eines Videos zählt y nach unten.</translation>
    </message>
    <message>
        <source>Larger y</source>
        <translation>Größeres y</translation>
    </message>
    <message>
        <source>Smaller y</source>
        <translation>Kleineres y</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Earlier points are left out.</source>
        <translation>Frühere Punkte werden ausgelassen.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Later points are left out.</source>
        <translation>Spätere Punkte werden ausgelassen.</translation>
    </message>
    <message>
        <source>Fit air drag</source>
        <translation>Luft anpassen</translation>
    </message>
    <message>
        <source>Forgets the floor, the time range and the points left out.</source>
        <translation>Vergisst Boden, Zeitbereich und ausgelassene Punkte.</translation>
    </message>
    <message>
        <source>Frames in a second of real time. Slow motion is often 120 or 240.</source>
        <translation>Bilder in einer Sekunde wirklicher Zeit. Zeitlupe hat oft 120 oder 240.</translation>
    </message>
    <message>
        <source>For a table that does not give it. With impact times or flight times, it gives g.</source>
        <translation>Für eine Tabelle, die sie nicht nennt. Mit Aufprall- oder Flugzeiten ergibt sie g.</translation>
    </message>
    <message>
        <source>Gives these units to the data set&apos;s other tables.</source>
        <translation>Überträgt diese Einheiten auf die anderen Tabellen des Datensatzes.</translation>
    </message>
    <message>
        <source>The floor, the time range and gravity.</source>
        <translation>Boden, Zeitbereich und Schwerkraft.</translation>
    </message>
    <message>
        <source>Needs a true scale. The drag of the named ball is usually surer.</source>
        <translation>Braucht einen richtigen Maßstab. Der Luftwiderstand des genannten Balls ist meist sicherer.</translation>
    </message>
    <message>
        <source>Where the ball was dropped.</source>
        <translation>Dort, wo der Ball fiel.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>What the numbers are.</source>
        <translation>Was die Zahlen sind.</translation>
    </message>
    <message>
        <source>From impact</source>
        <translation>Ab Stoß</translation>
    </message>
    <message>
        <source>When the clock started. 0 is the release.</source>
        <translation>Wann die Uhr gestartet wurde. 0 ist das Loslassen.</translation>
    </message>
    <message>
        <source>To impact</source>
        <translation>Bis Stoß</translation>
    </message>
    <message>
        <source>When the clock stopped. 0 is when the ball lay still.</source>
        <translation>Wann die Uhr gestoppt wurde. 0 ist, als der Ball ruhig lag.</translation>
    </message>
    <message>
        <source>Where the numbers of one drop stand.</source>
        <translation>Wo die Zahlen eines Falls stehen.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>A pixel or unit is</source>
        <translation>Pixel oder Einheit</translation>
    </message>
    <message>
        <source>The length of a pixel, or of another unit, at the ball.</source>
        <translation>Die Länge eines Pixels oder einer anderen Einheit am Ort des Balls.</translation>
    </message>
    <message>
        <source>As it looks</source>
        <translation>Wie es aussieht</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>bouncelab::TableTabs</name>
    <message>
        <source>Table of results</source>
        <translation>Tabelle der Ergebnisse</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Add Column…</source>
        <translation>Neue Spalte…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>bouncelab::TimeActions</name>
    <message>
        <source>&amp;Drop</source>
        <translation>S&amp;tart</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt zu&amp;rück</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Next &amp;Impact</source>
        <translation>&amp;Nächster Stoß</translation>
    </message>
    <message>
        <source>Previous I&amp;mpact</source>
        <translation>V&amp;origer Stoß</translation>
    </message>
    <message>
        <source>Next &amp;Apex</source>
        <translation>Nächster S&amp;cheitel</translation>
    </message>
    <message>
        <source>Previous Ape&amp;x</source>
        <translation>Voriger Sc&amp;heitel</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Quicker</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>There is no later impact.</source>
        <translation>Es gibt keinen späteren Stoß.</translation>
    </message>
    <message>
        <source>There is no earlier impact.</source>
        <translation>Es gibt keinen früheren Stoß.</translation>
    </message>
    <message>
        <source>There is no later apex.</source>
        <translation>Es gibt keinen späteren Scheitel.</translation>
    </message>
    <message>
        <source>There is no earlier apex.</source>
        <translation>Es gibt keinen früheren Scheitel.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
</context>
<context>
    <name>bouncelab::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>bouncelab::TransportBar</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>the run lasts from 0 to %1 s</source>
        <translation>der Durchlauf reicht von 0 bis %1 s</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The time shown. Type one to go there.</source>
        <translation>Die gezeigte Zeit. Geben Sie eine ein, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slower (S), quicker (Q)</source>
        <translation>Langsamer (S), schneller (Q)</translation>
    </message>
</context>
<context>
    <name>bouncelab::TrialModel</name>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Change Setting</source>
        <translation>Bedingung ändern</translation>
    </message>
    <message>
        <source>Rename Trial</source>
        <translation>Versuch umbenennen</translation>
    </message>
    <message>
        <source>Change Reason</source>
        <translation>Grund ändern</translation>
    </message>
    <message>
        <source>Use Trials</source>
        <translation>Versuche verwenden</translation>
    </message>
    <message>
        <source>Far from the others.</source>
        <translation>Weit von den anderen entfernt.</translation>
    </message>
</context>
<context>
    <name>bouncelab::TrialsStep</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Move to Data Set</source>
        <translation>In Datensatz verschieben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Trials</source>
        <translation>Versuche entfernen</translation>
    </message>
    <message>
        <source>Leave Out or Use</source>
        <translation>Auslassen oder verwenden</translation>
    </message>
    <message>
        <source>Give a Setting…</source>
        <translation>Bedingung angeben…</translation>
    </message>
    <message>
        <source>Did you vary something, such as the pressure or the ball? If it is not here yet, select trials and give them a setting. A trial with no tick is left out.</source>
        <translation>Haben Sie etwas variiert, etwa den Druck oder den Ball? Steht es noch nicht hier, wählen Sie Versuche aus und geben Sie eine Bedingung an. Ein Versuch ohne Haken wird ausgelassen.</translation>
    </message>
    <message numerus="yes">
        <source>A Setting for %n Trial(s)</source>
        <translation>
            <numerusform>Eine Bedingung für %n Versuch</numerusform>
            <numerusform>Eine Bedingung für %n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Name, with its unit</source>
        <translation>Name mit Einheit</translation>
    </message>
    <message>
        <source>Pressure (kPa)</source>
        <translation>Druck (kPa)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>A number or words. Several values with semicolons between them are shared out in order: 30; 40 gives 30 to the first half of the trials and 40 to the second.</source>
        <translation>Eine Zahl oder Wörter. Mehrere Werte mit Semikolons dazwischen werden der Reihe nach verteilt: 30; 40 gibt der ersten Hälfte der Versuche 30 und der zweiten 40.</translation>
    </message>
    <message>
        <source>Give a Setting</source>
        <translation>Bedingung angeben</translation>
    </message>
    <message>
        <source>Leave Out Trials</source>
        <translation>Versuche auslassen</translation>
    </message>
    <message>
        <source>A New Data Set</source>
        <translation>Ein neuer Datensatz</translation>
    </message>
    <message>
        <source>Move Trials</source>
        <translation>Versuche verschieben</translation>
    </message>
    <message>
        <source>Use Trials</source>
        <translation>Versuche verwenden</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The ball hit the ruler</source>
        <translation>Der Ball traf das Lineal</translation>
    </message>
    <message>
        <source>The report gives this reason, and the graphs show a hollow point.</source>
        <translation>Der Bericht nennt diesen Grund, und die Diagramme zeigen einen hohlen Punkt.</translation>
    </message>
</context>
<context>
    <name>bouncelab::TwinView</name>
    <message>
        <source>The simulated ball</source>
        <translation>Der simulierte Ball</translation>
    </message>
</context>
<context>
    <name>bouncelab::WaveView</name>
    <message>
        <source>The sound and its impacts</source>
        <translation>Der Ton und seine Stöße</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Time in the recording (s)</source>
        <translation>Zeit in der Aufnahme (s)</translation>
    </message>
    <message>
        <source>Loudness (dB)</source>
        <translation>Lautstärke (dB)</translation>
    </message>
</context>
<context>
    <name>bouncelab::WhatIfStrip</name>
    <message>
        <source>What &amp;If? (While Presenting)</source>
        <translation>Was wäre, &amp;wenn? (beim Präsentieren)</translation>
    </message>
    <message>
        <source>Put All &amp;Back</source>
        <translation>&amp;Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Changed: %1. Dashed is before, and Backspace puts all back.</source>
        <translation>Geändert: %1. Gestrichelt ist vorher, die Rücktaste setzt alles zurück.</translation>
    </message>
    <message>
        <source>all balls</source>
        <translation>alle Bälle</translation>
    </message>
    <message>
        <source>← → choose   ↑ ↓ change   0 none   N for whom: %1   Tab closes</source>
        <translation>← → wählen   ↑ ↓ ändern   0 nichts   N für wen: %1   Tab schließt</translation>
    </message>
</context>
<context>
    <name>bouncelab::Workbench</name>
    <message>
        <source>%1 is not possible: %2</source>
        <translation>%1 ist nicht möglich: %2</translation>
    </message>
    <message>
        <source>The values that this step sets do not fit the scene, and are left out.</source>
        <translation>Die Werte dieses Schritts passen nicht zur Szene und entfallen.</translation>
    </message>
</context>
<context>
    <name>bouncelab::Workspace</name>
    <message>
        <source>Bounces</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Explainer</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>The Usual &amp;Mistakes</source>
        <translation>T&amp;ypische Fehler</translation>
    </message>
    <message>
        <source>Go to Insp&amp;ector</source>
        <translation>Zum Insp&amp;ektor</translation>
    </message>
    <message>
        <source>Go to &amp;Bounces</source>
        <translation>Zu den S&amp;tößen</translation>
    </message>
    <message>
        <source>&amp;Go to Scene</source>
        <translation>&amp;Zur Szene</translation>
    </message>
    <message>
        <source>E&amp;xplain the Bounce</source>
        <translation>Stoß e&amp;rklären</translation>
    </message>
    <message>
        <source>Other &amp;Chart</source>
        <translation>Anderes &amp;Diagramm</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Close-up of the &amp;Bounce</source>
        <translation>&amp;Nahaufnahme des Stoßes</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Nahaufnahme</translation>
    </message>
    <message>
        <source>Columns of the Balls</source>
        <translation>Spalten der Bälle</translation>
    </message>
    <message>
        <source>Columns of the Bounces</source>
        <translation>Spalten der Stöße</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bälle</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AnalysisCommands</name>
    <message>
        <source>this command needs a data file, or the word sample</source>
        <translation>this command needs a data file, or the word sample</translation>
    </message>
    <message>
        <source>%1: this scene holds no measured data</source>
        <translation>%1: this scene holds no measured data</translation>
    </message>
    <message>
        <source>--vary: write PARAMETER=FROM:TO:COUNT, as in bodies.0.spin=-100:100:201; got &quot;%1&quot;</source>
        <translation>--vary: write PARAMETER=FROM:TO:COUNT, as in bodies.0.spin=-100:100:201; got &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--target needs exactly one --vary and one --outcome</source>
        <translation>--target needs exactly one --vary and one --outcome</translation>
    </message>
    <message>
        <source>no value in that range reaches the target</source>
        <translation>no value in that range reaches the target</translation>
    </message>
    <message>
        <source>--%1 is for a data file; a scene&apos;s columns are already chosen</source>
        <translation>--%1 is for a data file; a scene&apos;s columns are already chosen</translation>
    </message>
    <message>
        <source>It can also be read as:</source>
        <translation>It can also be read as:</translation>
    </message>
    <message>
        <source>%1. Choose with these options:</source>
        <translation>%1. Choose with these options:</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>Not used: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds what was measured, and no setting</source>
        <translation>&quot;%1&quot; holds what was measured, and no setting</translation>
    </message>
    <message>
        <source>name the column that holds the setting with --by COLUMN</source>
        <translation>name the column that holds the setting with --by COLUMN</translation>
    </message>
    <message>
        <source>a line needs three trials or more, and at least two different numbers in &quot;%1&quot;</source>
        <translation>a line needs three trials or more, and at least two different numbers in &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no simulation is fitted to a single bounce, so there are no residuals</source>
        <translation>no simulation is fitted to a single bounce, so there are no residuals</translation>
    </message>
    <message>
        <source>this command needs a film</source>
        <translation>this command needs a film</translation>
    </message>
    <message>
        <source>%1: has no picture</source>
        <translation>%1: has no picture</translation>
    </message>
    <message>
        <source>Name the ball with --preset, or with --mass and --radius.</source>
        <translation>Name the ball with --preset, or with --mass and --radius.</translation>
    </message>
    <message>
        <source>the trials differ in &quot;%1&quot; too, so no one line fits them; see --table groups</source>
        <translation>the trials differ in &quot;%1&quot; too, so no one line fits them; see --table groups</translation>
    </message>
    <message>
        <source>%1. Give a missing drop height with --drop. To fit it anyway, name the columns with --time COLUMN and --height COLUMN (a heading, or a number from 1), and --kind</source>
        <translation>%1. Give a missing drop height with --drop. To fit it anyway, name the columns with --time COLUMN and --height COLUMN (a heading, or a number from 1), and --kind</translation>
    </message>
    <message>
        <source>Its motion is in --table motion, and g comes from --table curve</source>
        <translation>Its motion is in --table motion, and g comes from --table curve</translation>
    </message>
    <message>
        <source>the motion needs a film or a track, with its lengths in metres</source>
        <translation>the motion needs a film or a track, with its lengths in metres</translation>
    </message>
    <message>
        <source>--table curve needs --curve KIND, such as line</source>
        <translation>--table curve needs --curve KIND, such as line</translation>
    </message>
    <message>
        <source>Give the scale with --scale.</source>
        <translation>Give the scale with --scale.</translation>
    </message>
    <message>
        <source>Listening with “%1”. Press Ctrl+C to stop.</source>
        <translation>Listening with “%1”. Press Ctrl+C to stop.</translation>
    </message>
    <message>
        <source>No drop was heard. A drop needs at least five clear bounces.</source>
        <translation>No drop was heard. A drop needs at least five clear bounces.</translation>
    </message>
    <message>
        <source>These are the textbook e. For the true one, name the ball with --preset.</source>
        <translation>These are the textbook e. For the true one, name the ball with --preset.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is a broken archive; it may have been cut short</source>
        <translation>is a broken archive; it may have been cut short</translation>
    </message>
    <message>
        <source>is a broken archive: %1 cannot be unpacked</source>
        <translation>is a broken archive: %1 cannot be unpacked</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 MB</source>
        <translation>unpacks to more than the limit of %1 MB</translation>
    </message>
    <message>
        <source>the archive could not be made</source>
        <translation>the archive could not be made</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>unknown option %1; %2</source>
        <translation>unknown option %1; %2</translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;; see bouncelab --help</source>
        <translation>unexpected argument &quot;%1&quot;; see bouncelab --help</translation>
    </message>
    <message>
        <source>--%1: must be a number, got &quot;%2&quot;</source>
        <translation>--%1: must be a number, got &quot;%2&quot;</translation>
    </message>
    <message>
        <source>--%1: unknown value &quot;%2&quot;; %3</source>
        <translation>--%1: unknown value &quot;%2&quot;; %3</translation>
    </message>
    <message>
        <source>this command needs a scene file or the name of a built-in scene</source>
        <translation>this command needs a scene file or the name of a built-in scene</translation>
    </message>
    <message>
        <source>--body: no ball is called &quot;%1&quot;; %2</source>
        <translation>--body: no ball is called &quot;%1&quot;; %2</translation>
    </message>
    <message>
        <source>--bounce: there is no bounce %1; the run has %2</source>
        <translation>--bounce: there is no bounce %1; the run has %2</translation>
    </message>
    <message>
        <source>--%1: must be a whole number</source>
        <translation>--%1: must be a whole number</translation>
    </message>
    <message>
        <source>--output and --scene name the same file, %1</source>
        <translation>--output and --scene name the same file, %1</translation>
    </message>
    <message>
        <source>--%1: %2 would replace the input %3; choose another name</source>
        <translation>--%1: %2 would replace the input %3; choose another name</translation>
    </message>
</context>
<context>
    <name>BlockBuilder</name>
    <message>
        <source>line %1 has more cells than there are headings; with decimal commas, separate the columns by semicolons or tabs</source>
        <translation>line %1 has more cells than there are headings; with decimal commas, separate the columns by semicolons or tabs</translation>
    </message>
    <message>
        <source>%2 in line %1</source>
        <translation>%2 in line %1</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not a number</source>
        <translation>line %1: &quot;%2&quot; is not a number</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>The ± in its cells is not read. Give it as the uncertainty of your instruments.</source>
        <translation>The ± in its cells is not read. Give it as the uncertainty of your instruments.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is a date, which a spreadsheet may have made of your number; type that again</source>
        <translation>line %1: &quot;%2&quot; is a date, which a spreadsheet may have made of your number; type that again</translation>
    </message>
    <message>
        <source>These rows were taken for a summary and not read: %1.</source>
        <translation>These rows were taken for a summary and not read: %1.</translation>
    </message>
    <message>
        <source>A number that you marked still counts, unless you leave it out: %1.</source>
        <translation>A number that you marked still counts, unless you leave it out: %1.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>has more than the limit of %1 cells</source>
        <translation>has more than the limit of %1 cells</translation>
    </message>
    <message>
        <source>holds no table of numbers: too few points to fit</source>
        <translation>holds no table of numbers: too few points to fit</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>is empty</translation>
    </message>
    <message>
        <source>has more than the limit of %1 tables</source>
        <translation>has more than the limit of %1 tables</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>has more than the limit of %1 rows</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) not read.</source>
        <translation>
            <numerusform>%n hidden row not read.</numerusform>
            <numerusform>%n hidden rows not read.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden columns were not read.</source>
        <translation>Hidden columns were not read.</translation>
    </message>
</context>
<context>
    <name>BookCharts</name>
    <message>
        <source>Residuals</source>
        <translation>Residuals</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Measured data</source>
        <translation>Measured data</translation>
    </message>
    <message>
        <source>Simulated ball</source>
        <translation>Simulated ball</translation>
    </message>
    <message>
        <source>The simulated ball and the measurements</source>
        <translation>The simulated ball and the measurements</translation>
    </message>
    <message>
        <source>Fit to one trial</source>
        <translation>Fit to one trial</translation>
    </message>
    <message>
        <source>Residuals of the fit</source>
        <translation>Residuals of the fit</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Strobe</translation>
    </message>
    <message>
        <source>Strobe photograph</source>
        <translation>Strobe photograph</translation>
    </message>
    <message>
        <source>The ball in %1, every %2 s.</source>
        <translation>The ball in %1, every %2 s.</translation>
    </message>
    <message>
        <source>One trial and its fitted flights</source>
        <translation>One trial and its fitted flights</translation>
    </message>
</context>
<context>
    <name>BookCheck</name>
    <message>
        <source>a lab holds from 1 to %1 data sets</source>
        <translation>a lab holds from 1 to %1 data sets</translation>
    </message>
    <message>
        <source>a lab holds at most %1 tables</source>
        <translation>a lab holds at most %1 tables</translation>
    </message>
    <message>
        <source>two data sets have the same key</source>
        <translation>two data sets have the same key</translation>
    </message>
    <message>
        <source>an uncertainty must be from 0 to 100 m or s</source>
        <translation>an uncertainty must be from 0 to 100 m or s</translation>
    </message>
    <message>
        <source>the height must be from 0.1 mm to 1,000 m</source>
        <translation>the height must be from 0.1 mm to 1,000 m</translation>
    </message>
    <message>
        <source>the bounce must be from 1 to %1</source>
        <translation>the bounce must be from 1 to %1</translation>
    </message>
    <message>
        <source>&quot;%1…&quot; is longer than the limit of %2 bytes</source>
        <translation>&quot;%1…&quot; is longer than the limit of %2 bytes</translation>
    </message>
    <message>
        <source>a table or a trial belongs to a data set that is not there</source>
        <translation>a table or a trial belongs to a data set that is not there</translation>
    </message>
    <message>
        <source>two tables have the same key</source>
        <translation>two tables have the same key</translation>
    </message>
    <message>
        <source>a table holds at most %1 columns and %2 cells</source>
        <translation>a table holds at most %1 columns and %2 cells</translation>
    </message>
    <message>
        <source>Data set %1</source>
        <translation>Data set %1</translation>
    </message>
    <message>
        <source>a table holds at most %1 rows</source>
        <translation>a table holds at most %1 rows</translation>
    </message>
    <message>
        <source>a lab holds at most %1 MB of tables and pictures; put the rest in a second lab</source>
        <translation>a lab holds at most %1 MB of tables and pictures; put the rest in a second lab</translation>
    </message>
    <message>
        <source>a time must end at a later impact, from 2 to %1, or at rest</source>
        <translation>a time must end at a later impact, from 2 to %1, or at rest</translation>
    </message>
    <message>
        <source>a lab holds at most %1 graphs, and as many columns of formulas</source>
        <translation>a lab holds at most %1 graphs, and as many columns of formulas</translation>
    </message>
    <message>
        <source>two graphs have the same key</source>
        <translation>two graphs have the same key</translation>
    </message>
    <message>
        <source>a stretch must end after it begins</source>
        <translation>a stretch must end after it begins</translation>
    </message>
    <message>
        <source>an uncertainty cannot be below zero</source>
        <translation>an uncertainty cannot be below zero</translation>
    </message>
    <message>
        <source>a mass is out of range</source>
        <translation>a mass is out of range</translation>
    </message>
</context>
<context>
    <name>BookEdits</name>
    <message>
        <source>a setting needs a name, such as Pressure (kPa)</source>
        <translation>a setting needs a name, such as Pressure (kPa)</translation>
    </message>
    <message>
        <source>%1 values cannot be shared evenly among %2 trials</source>
        <translation>%1 values cannot be shared evenly among %2 trials</translation>
    </message>
</context>
<context>
    <name>BookWords</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 and %2 more</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>No value</translation>
    </message>
    <message>
        <source>every trial is left out</source>
        <translation>every trial is left out</translation>
    </message>
    <message>
        <source>there are no trials yet</source>
        <translation>there are no trials yet</translation>
    </message>
    <message>
        <source>Do not trust this e: in %1, %2.</source>
        <translation>Do not trust this e: in %1, %2.</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>Left out.</translation>
    </message>
    <message>
        <source>The trials are grouped by &quot;%1&quot;. Their e runs from %2 (%3) to %4 (%5), so use each group&apos;s own e and not the mean of all.</source>
        <translation>The trials are grouped by &quot;%1&quot;. Their e runs from %2 (%3) to %4 (%5), so use each group&apos;s own e and not the mean of all.</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) with no value of &quot;%1&quot; are in no line.</source>
        <translation>
            <numerusform>%n trial with no value of &quot;%1&quot; is in no line.</numerusform>
            <numerusform>%n trials with no value of &quot;%1&quot; are in no line.</numerusform>
        </translation>
    </message>
    <message>
        <source>The points curve away from the straight line, so its slope is only an average. See the residuals.</source>
        <translation>The points curve away from the straight line, so its slope is only an average. See the residuals.</translation>
    </message>
    <message>
        <source>%1 is not used: %2.</source>
        <translation>%1 is not used: %2.</translation>
    </message>
    <message>
        <source>The impacts were found in the sound.</source>
        <translation>The impacts were found in the sound.</translation>
    </message>
    <message>
        <source>The ball was tracked in the film.</source>
        <translation>The ball was tracked in the film.</translation>
    </message>
    <message>
        <source>The ball was tracked in the film. By its fall it is about %1 cm across; if it is much smaller, the film is in slow motion.</source>
        <translation>The ball was tracked in the film. By its fall it is about %1 cm across; if it is much smaller, the film is in slow motion.</translation>
    </message>
    <message>
        <source>%1 gives e = %2, far from the others. It still counts, so check it for a slip.</source>
        <translation>%1 gives e = %2, far from the others. It still counts, so check it for a slip.</translation>
    </message>
    <message>
        <source>%1 is no unit of height or time</source>
        <translation>%1 is no unit of height or time</translation>
    </message>
    <message>
        <source>The ball was tracked in the film. At normal speed it would be about %1 cm across, so this seems to be slow motion.</source>
        <translation>The ball was tracked in the film. At normal speed it would be about %1 cm across, so this seems to be slow motion.</translation>
    </message>
    <message>
        <source>This is the sound of a film, and is fitted together with it.</source>
        <translation>This is the sound of a film, and is fitted together with it.</translation>
    </message>
    <message>
        <source>The groups differ in impact speed, and the air alone could make their textbook e differ so much. Name the ball to find out whether its own e does.</source>
        <translation>The groups differ in impact speed, and the air alone could make their textbook e differ so much. Name the ball to find out whether its own e does.</translation>
    </message>
    <message>
        <source>The trials are grouped by &quot;%1&quot;. The groups differ by no more than their trials scatter.</source>
        <translation>The trials are grouped by &quot;%1&quot;. The groups differ by no more than their trials scatter.</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) not used. %1: %2.</source>
        <translation>
            <numerusform>%n trial not used. %1: %2.</numerusform>
            <numerusform>%n trials not used. %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A group holds several values of &quot;%1&quot;, so its e is their mean and its ± is too wide.</source>
        <translation>A group holds several values of &quot;%1&quot;, so its e is their mean and its ± is too wide.</translation>
    </message>
    <message>
        <source>it is one flight with no bounce, so it has no e</source>
        <translation>it is one flight with no bounce, so it has no e</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Left out: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) of another kind of ball than the one named keep the textbook e. To name that ball, move them to a data set of their own.</source>
        <translation>
            <numerusform>%n trial of another kind of ball than the one named keeps the textbook e. To name that ball, move it to a data set of its own.</numerusform>
            <numerusform>%n trials of another kind of ball than the one named keep the textbook e. To name that ball, move them to a data set of their own.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BouncePicture</name>
    <message>
        <source>Before</source>
        <translation>Before</translation>
    </message>
    <message>
        <source>After</source>
        <translation>After</translation>
    </message>
    <message>
        <source>Impulses</source>
        <translation>Impulses</translation>
    </message>
</context>
<context>
    <name>CellEdits</name>
    <message>
        <source>“%1” is not a plain number. The units are set on the left</source>
        <translation>“%1” is not a plain number. The units are set on the left</translation>
    </message>
</context>
<context>
    <name>ChalkText</name>
    <message>
        <source>swept</source>
        <translation>swept</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>printed</translation>
    </message>
    <message>
        <source>The chalk, from above</source>
        <translation>The chalk, from above</translation>
    </message>
</context>
<context>
    <name>Claims</name>
    <message>
        <source>no run has a number {%1}</source>
        <translation>no run has a number {%1}</translation>
    </message>
    <message>
        <source>“%1” is no condition, such as {1.1.vx-out} &gt; 0.5 &amp;&amp; {air} == 0</source>
        <translation>“%1” is no condition, such as {1.1.vx-out} &gt; 0.5 &amp;&amp; {air} == 0</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>Class results</source>
        <translation>Class results</translation>
    </message>
    <message>
        <source>%1: this scene holds no measured data</source>
        <translation>%1: this scene holds no measured data</translation>
    </message>
</context>
<context>
    <name>Clip</name>
    <message>
        <source>a clip must end after it begins, and lie within the run of %1 s</source>
        <translation>a clip must end after it begins, and lie within the run of %1 s</translation>
    </message>
    <message>
        <source>the speed must be at least %1, since a clip may last %2 s at most</source>
        <translation>the speed must be at least %1, since a clip may last %2 s at most</translation>
    </message>
    <message>
        <source>a clip may have as many dots as 3840 × 2160 at most</source>
        <translation>a clip may have as many dots as 3840 × 2160 at most</translation>
    </message>
</context>
<context>
    <name>ClipWriter</name>
    <message>
        <source>the clip cannot be encoded: %1</source>
        <translation>the clip cannot be encoded: %1</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Close-up. Space plays, F and B step, I goes to the next bounce, Esc leaves.</source>
        <translation>Close-up. Space plays, F and B step, I goes to the next bounce, Esc leaves.</translation>
    </message>
    <message>
        <source>There is no bounce to look into.</source>
        <translation>There is no bounce to look into.</translation>
    </message>
</context>
<context>
    <name>CloseUpPlotter</name>
    <message>
        <source>%1 on %2, bounce %3</source>
        <translation>%1 on %2, bounce %3</translation>
    </message>
    <message>
        <source>Forces during the bounce</source>
        <translation>Forces during the bounce</translation>
    </message>
    <message>
        <source>Spin during the bounce</source>
        <translation>Spin during the bounce</translation>
    </message>
    <message>
        <source>Force against depth</source>
        <translation>Force against depth</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 on %2</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Friction</translation>
    </message>
    <message>
        <source>Depth (%1)</source>
        <translation>Depth (%1)</translation>
    </message>
    <message>
        <source>Force (N)</source>
        <translation>Force (N)</translation>
    </message>
    <message>
        <source>Going in</source>
        <translation>Going in</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>Coming out</translation>
    </message>
    <message>
        <source>Time from the first touch (%1)</source>
        <translation>Time from the first touch (%1)</translation>
    </message>
    <message>
        <source>Spin (rad/s)</source>
        <translation>Spin (rad/s)</translation>
    </message>
    <message>
        <source>Bounce %1 alone</source>
        <translation>Bounce %1 alone</translation>
    </message>
    <message>
        <source>Normal loss %1 J</source>
        <translation>Normal loss %1 J</translation>
    </message>
    <message>
        <source>Force (N), stiffness assumed</source>
        <translation>Force (N), stiffness assumed</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Before</translation>
    </message>
</context>
<context>
    <name>ColumnEdits</name>
    <message>
        <source>the column “%1” needs this one</source>
        <translation>the column “%1” needs this one</translation>
    </message>
</context>
<context>
    <name>ColumnNumbers</name>
    <message>
        <source>line %1: &quot;%2&quot; has another unit than the cells above it</source>
        <translation>line %1: &quot;%2&quot; has another unit than the cells above it</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; stands among cells with and without a unit; write the unit in the heading</source>
        <translation>line %1: &quot;%2&quot; stands among cells with and without a unit; write the unit in the heading</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is ambiguous in a column that also has the other decimal mark; write no separator for thousands</source>
        <translation>line %1: &quot;%2&quot; is ambiguous in a column that also has the other decimal mark; write no separator for thousands</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1; the table ends there</source>
        <translation>%1; the table ends there</translation>
    </message>
    <message>
        <source>there is no display to open the window on; see bouncelab --help for what works without one</source>
        <translation>there is no display to open the window on; see bouncelab --help for what works without one</translation>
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
        <translation>      --slide, --forces        large type and lifelike drawings; the forces in flight
      --step N                 a step of the lesson, as it is presented
  bouncelab render SCENE -o FILE.mp4|gif          make a clip, with the same options
      --speed FACTOR           1 for real time, 0.1 for ten times slower
  bouncelab report SCENE -o FILE.pdf|odt [--at S] [--title TEXT]      write a lab report
      --handout                the lesson&apos;s questions and answers instead
  bouncelab validate           set the model beside published measurements
  bouncelab --version
</translation>
    </message>
    <message>
        <source>--table forces: an instant impact takes no time, so choose one with --bounce N</source>
        <translation>--table forces: an instant impact takes no time, so choose one with --bounce N</translation>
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
        <translation>Bounce Lab: a laboratory for the physics of bouncing.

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
        <translation>%1, friction %2 N</translation>
    </message>
    <message>
        <source>offset %1 mm</source>
        <translation>offset %1 mm</translation>
    </message>
    <message>
        <source>the rim slips, the middle grips</source>
        <translation>the rim slips, the middle grips</translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>the rate must be above 0 and at most %1 Hz, got %2</source>
        <translation>the rate must be above 0 and at most %1 Hz, got %2</translation>
    </message>
    <message>
        <source>the table would have %1 rows and the limit is %2; lower the rate or the duration</source>
        <translation>the table would have %1 rows and the limit is %2; lower the rate or the duration</translation>
    </message>
    <message>
        <source>the table of impacts has no wide layout</source>
        <translation>the table of impacts has no wide layout</translation>
    </message>
    <message>
        <source>a spreadsheet takes at most %1 columns; choose fewer balls or the long layout</source>
        <translation>a spreadsheet takes at most %1 columns; choose fewer balls or the long layout</translation>
    </message>
    <message>
        <source>the table of forces has no wide layout</source>
        <translation>the table of forces has no wide layout</translation>
    </message>
    <message>
        <source>an instant impact takes no time, so choose the one bounce whose forces are wanted</source>
        <translation>an instant impact takes no time, so choose the one bounce whose forces are wanted</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Plain</source>
        <translation>Plain</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>floor</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Steel</translation>
    </message>
    <message>
        <source>A bearing of 7,830 kg/m³; published values on glass-ceramic</source>
        <translation>A bearing of 7,830 kg/m³; published values on glass-ceramic</translation>
    </message>
    <message>
        <source>Published value for a bearing on concrete</source>
        <translation>Published value for a bearing on concrete</translation>
    </message>
    <message>
        <source>Tennis</source>
        <translation>Tennis</translation>
    </message>
    <message>
        <source>Cross, Am. J. Phys. 70, 482 (2002); ITF drop test</source>
        <translation>Cross, Am. J. Phys. 70, 482 (2002); ITF drop test</translation>
    </message>
    <message>
        <source>Cross, Am. J. Phys. 70, 482 (2002)</source>
        <translation>Cross, Am. J. Phys. 70, 482 (2002)</translation>
    </message>
    <message>
        <source>Cross, measurements of tennis courts</source>
        <translation>Cross, measurements of tennis courts</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Rubber</translation>
    </message>
    <message>
        <source>Published mass and size of a hollow rubber ball</source>
        <translation>Published mass and size of a hollow rubber ball</translation>
    </message>
    <message>
        <source>Superball</source>
        <translation>Superball</translation>
    </message>
    <message>
        <source>Within the published ranges: e 0.78 to 0.97, ex 0.49 to 0.76, μ from 0.9</source>
        <translation>Within the published ranges: e 0.78 to 0.97, ex 0.49 to 0.76, μ from 0.9</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Basketball</translation>
    </message>
    <message>
        <source>Within the published range of e, 0.78 to 0.85, and the FIBA drop test</source>
        <translation>Within the published range of e, 0.78 to 0.85, and the FIBA drop test</translation>
    </message>
    <message>
        <source>Table tennis</source>
        <translation>Table tennis</translation>
    </message>
    <message>
        <source>Published values on a table; ITTF drop test</source>
        <translation>Published values on a table; ITTF drop test</translation>
    </message>
    <message>
        <source>Published values on a table</source>
        <translation>Published values on a table</translation>
    </message>
    <message>
        <source>Golf</source>
        <translation>Golf</translation>
    </message>
    <message>
        <source>Published values on a hard surface</source>
        <translation>Published values on a hard surface</translation>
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
        <translation>Published ex, and the middle of the published range of e, 0.49 to 0.55</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Football</translation>
    </message>
    <message>
        <source>Within the published range of e, 0.86 to 0.92, and the FIFA drop test</source>
        <translation>Within the published range of e, 0.86 to 0.92, and the FIFA drop test</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Earth</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Moon</translation>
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
        <translation>Weightless</translation>
    </message>
    <message>
        <source>Every factor is an estimate. Each multiplies a ball&apos;s number on concrete.</source>
        <translation>Every factor is an estimate. Each multiplies a ball&apos;s number on concrete.</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Concrete</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Wood</translation>
    </message>
    <message>
        <source>Granite</source>
        <translation>Granite</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Clay</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Grass</translation>
    </message>
    <message>
        <source>Hard court</source>
        <translation>Hard court</translation>
    </message>
    <message>
        <source>Rubber mat</source>
        <translation>Rubber mat</translation>
    </message>
    <message>
        <source>Superball slice</source>
        <translation>Superball slice</translation>
    </message>
    <message>
        <source>Backspin and topspin</source>
        <translation>Backspin and topspin</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Backspin</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>No spin</translation>
    </message>
    <message>
        <source>Topspin</source>
        <translation>Topspin</translation>
    </message>
    <message>
        <source>Watch the first bounce.</source>
        <translation>Watch the first bounce.</translation>
    </message>
    <message>
        <source>Friction opposes the slip of the contact point. The balls arrive at {1.1.vx-in} and leave at {1.1.vx-out}, {2.1.vx-out} and {3.1.vx-out}.</source>
        <translation>Friction opposes the slip of the contact point. The balls arrive at {1.1.vx-in} and leave at {1.1.vx-out}, {2.1.vx-out} and {3.1.vx-out}.</translation>
    </message>
    <message>
        <source>Backspin adds to the slip, so friction pushes back hardest.</source>
        <translation>Backspin adds to the slip, so friction pushes back hardest.</translation>
    </message>
    <message>
        <source>Clay against grass</source>
        <translation>Clay against grass</translation>
    </message>
    <message>
        <source>On clay</source>
        <translation>On clay</translation>
    </message>
    <message>
        <source>On grass</source>
        <translation>On grass</translation>
    </message>
    <message>
        <source>Which ball gets to the opponent first?</source>
        <translation>Which ball gets to the opponent first?</translation>
    </message>
    <message>
        <source>Clay has more friction, so the ball goes on at only {1.1.vx-out}, against {2.1.vx-out} on grass. It also climbs more steeply: {1.1.angle-out} from the normal, against {2.1.angle-out}.</source>
        <translation>Clay has more friction, so the ball goes on at only {1.1.vx-out}, against {2.1.vx-out} on grass. It also climbs more steeply: {1.1.angle-out} from the normal, against {2.1.angle-out}.</translation>
    </message>
    <message>
        <source>The trapped ball that counts π</source>
        <translation>The trapped ball that counts π</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Light</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Heavy</translation>
    </message>
    <message>
        <source>With no gravity and no losses, a ball a hundred times heavier closes in on a light one. How many impacts will there be?</source>
        <translation>With no gravity and no losses, a ball a hundred times heavier closes in on a light one. How many impacts will there be?</translation>
    </message>
    <message>
        <source>There are {impacts}: the first digits of π. Each factor of a hundred in the ratio of the masses gives one more digit.</source>
        <translation>There are {impacts}: the first digits of π. Each factor of a hundred in the ratio of the masses gives one more digit.</translation>
    </message>
    <message>
        <source>Drag and size</source>
        <translation>Drag and size</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Small</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Large</translation>
    </message>
    <message>
        <source>Three wooden balls of different sizes fall {1.start.height} through air. Do they land together?</source>
        <translation>Three wooden balls of different sizes fall {1.start.height} through air. Do they land together?</translation>
    </message>
    <message>
        <source>Four balls dropped side by side</source>
        <translation>Four balls dropped side by side</translation>
    </message>
    <message>
        <source>Height and time in a geometric series</source>
        <translation>Height and time in a geometric series</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Every bounce is lower than the last, but never zero. Does the ball bounce for ever?</source>
        <translation>Every bounce is lower than the last, but never zero. Does the ball bounce for ever?</translation>
    </message>
    <message>
        <source>The bounces come faster and faster.</source>
        <translation>The bounces come faster and faster.</translation>
    </message>
    <message>
        <source>The heights are {1.1.next-apex}, {1.2.next-apex}, {1.3.next-apex} and so on. Each is e² times the one before.</source>
        <translation>The heights are {1.1.next-apex}, {1.2.next-apex}, {1.3.next-apex} and so on. Each is e² times the one before.</translation>
    </message>
    <message>
        <source>The flights last {1.1.flight-time}, {1.2.flight-time}, {1.3.flight-time} and so on, each e times the last. Their sum is finite: the bouncing is over at {1.end.bouncing-time}.</source>
        <translation>The flights last {1.1.flight-time}, {1.2.flight-time}, {1.3.flight-time} and so on, each e times the last. Their sum is finite: the bouncing is over at {1.end.bouncing-time}.</translation>
    </message>
    <message>
        <source>A golf ball on granite, rubber and strings</source>
        <translation>A golf ball on granite, rubber and strings</translation>
    </message>
    <message>
        <source>granite</source>
        <translation>granite</translation>
    </message>
    <message>
        <source>rubber mat</source>
        <translation>rubber mat</translation>
    </message>
    <message>
        <source>tennis strings</source>
        <translation>tennis strings</translation>
    </message>
    <message>
        <source>On granite</source>
        <translation>On granite</translation>
    </message>
    <message>
        <source>On rubber</source>
        <translation>On rubber</translation>
    </message>
    <message>
        <source>On strings</source>
        <translation>On strings</translation>
    </message>
    <message>
        <source>A golf ball with no spin hits granite, rubber and tennis strings in the same way. Which gives it most spin?</source>
        <translation>A golf ball with no spin hits granite, rubber and tennis strings in the same way. Which gives it most spin?</translation>
    </message>
    <message>
        <source>Watch the marks on the balls.</source>
        <translation>Watch the marks on the balls.</translation>
    </message>
    <message>
        <source>The spins are {1.1.spin-out}, {2.1.spin-out} and {3.1.spin-out}. The ball grips on all three, so more friction would not help. Rubber stretches along its surface and springs back.</source>
        <translation>The spins are {1.1.spin-out}, {2.1.spin-out} and {3.1.spin-out}. The ball grips on all three, so more friction would not help. Rubber stretches along its surface and springs back.</translation>
    </message>
    <message>
        <source>The oblique bounce on a smooth floor</source>
        <translation>The oblique bounce on a smooth floor</translation>
    </message>
    <message>
        <source>With no gravity and no friction, a ball comes in at {1.1.angle-in} from the normal. Does it leave at the same angle, steeper or flatter?</source>
        <translation>With no gravity and no friction, a ball comes in at {1.1.angle-in} from the normal. Does it leave at the same angle, steeper or flatter?</translation>
    </message>
    <message>
        <source>Compare the spacing of the images before and after, along the floor and across it.</source>
        <translation>Compare the spacing of the images before and after, along the floor and across it.</translation>
    </message>
    <message>
        <source>Only the part along the normal shrinks, so the ball leaves at {1.1.angle-out} and {1.1.speed-out}, having lost {1.1.energy-lost}.</source>
        <translation>Only the part along the normal shrinks, so the ball leaves at {1.1.angle-out} and {1.1.speed-out}, having lost {1.1.energy-lost}.</translation>
    </message>
    <message>
        <source>Slide or grip</source>
        <translation>Slide or grip</translation>
    </message>
    <message>
        <source>Glancing</source>
        <translation>Glancing</translation>
    </message>
    <message>
        <source>Steep</source>
        <translation>Steep</translation>
    </message>
    <message>
        <source>Two balls hit the same wooden floor at the same speed, with gravity left out. Which one slides throughout its bounce?</source>
        <translation>Two balls hit the same wooden floor at the same speed, with gravity left out. Which one slides throughout its bounce?</translation>
    </message>
    <message>
        <source>Watch how the spin changes.</source>
        <translation>Watch how the spin changes.</translation>
    </message>
    <message>
        <source>The glancing ball presses lightly and slips fast, so friction stays at its limit. It leaves spinning at {1.1.spin-out}.</source>
        <translation>The glancing ball presses lightly and slips fast, so friction stays at its limit. It leaves spinning at {1.1.spin-out}.</translation>
    </message>
    <message>
        <source>The steep ball presses hard and slips slowly, so friction can stop the slip. It leaves spinning at {2.1.spin-out}.</source>
        <translation>The steep ball presses hard and slips slowly, so friction can stop the slip. It leaves spinning at {2.1.spin-out}.</translation>
    </message>
    <message>
        <source>Sliding into rolling</source>
        <translation>Sliding into rolling</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Slippery</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Rough</translation>
    </message>
    <message>
        <source>Two solid balls slide off at {1.start.vx} with no spin, one with more friction than the other. Which ends up faster?</source>
        <translation>Two solid balls slide off at {1.start.vx} with no spin, one with more friction than the other. Which ends up faster?</translation>
    </message>
    <message>
        <source>Watch the marks begin to turn.</source>
        <translation>Watch the marks begin to turn.</translation>
    </message>
    <message>
        <source>They end at {1.end.vx} and {2.end.vx}, five sevenths of the start. Friction decides only how soon the rolling begins.</source>
        <translation>They end at {1.end.vx} and {2.end.vx}, five sevenths of the start. Friction decides only how soon the rolling begins.</translation>
    </message>
    <message>
        <source>Of the {1.start.total} at the start, {1.end.kinetic} is left in motion and {1.end.rotational} in spin. Sliding took the rest.</source>
        <translation>Of the {1.start.total} at the start, {1.end.kinetic} is left in motion and {1.end.rotational} in spin. Sliding took the rest.</translation>
    </message>
    <message>
        <source>Hops down a slope</source>
        <translation>Hops down a slope</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>slope</translation>
    </message>
    <message>
        <source>Measure the hops against each other.</source>
        <translation>Measure the hops against each other.</translation>
    </message>
    <message>
        <source>Across the slope it is an ordinary bounce: the hops take {1.1.flight-time} and {1.2.flight-time}. Along it the ball speeds up steadily, and lands at x = {1.2.x}, {1.3.x} and {1.4.x}.</source>
        <translation>Across the slope it is an ordinary bounce: the hops take {1.1.flight-time} and {1.2.flight-time}. Along it the ball speeds up steadily, and lands at x = {1.2.x}, {1.3.x} and {1.4.x}.</translation>
    </message>
    <message>
        <source>On a slope, resolve along it and across it.</source>
        <translation>On a slope, resolve along it and across it.</translation>
    </message>
    <message>
        <source>The superball that retraces its path</source>
        <translation>The superball that retraces its path</translation>
    </message>
    <message>
        <source>Ideal superball</source>
        <translation>Ideal superball</translation>
    </message>
    <message>
        <source>An ideal superball is thrown forward with backspin. Where will it go after the bounce?</source>
        <translation>An ideal superball is thrown forward with backspin. Where will it go after the bounce?</translation>
    </message>
    <message>
        <source>Watch the direction and the spin.</source>
        <translation>Watch the direction and the spin.</translation>
    </message>
    <message>
        <source>The superbounce</source>
        <translation>The superbounce</translation>
    </message>
    <message>
        <source>Watch the small ball.</source>
        <translation>Watch the small ball.</translation>
    </message>
    <message>
        <source>The basketball bounces first and meets the tennis ball head on. The tennis ball arrives at {1.1.speed-in} and leaves at {1.1.speed-out}.</source>
        <translation>The basketball bounces first and meets the tennis ball head on. The tennis ball arrives at {1.1.speed-in} and leaves at {1.1.speed-out}.</translation>
    </message>
    <message>
        <source>Topspin in flight</source>
        <translation>Topspin in flight</translation>
    </message>
    <message>
        <source>Three tennis balls leave the racket alike, at {1.start.speed}, but spin differently. Which lands first?</source>
        <translation>Three tennis balls leave the racket alike, at {1.start.speed}, but spin differently. Which lands first?</translation>
    </message>
    <message>
        <source>The superball under a table</source>
        <translation>The superball under a table</translation>
    </message>
    <message>
        <source>table</source>
        <translation>table</translation>
    </message>
    <message>
        <source>A superball is thrown under a table. On which side does it come out?</source>
        <translation>A superball is thrown under a table. On which side does it come out?</translation>
    </message>
    <message>
        <source>Follow the spin from bounce to bounce.</source>
        <translation>Follow the spin from bounce to bounce.</translation>
    </message>
    <message>
        <source>The floor gives it a spin of {1.1.spin-out}. Against the underside of the table that is backspin, so vx turns from {1.2.vx-in} to {1.2.vx-out}.</source>
        <translation>The floor gives it a spin of {1.1.spin-out}. Against the underside of the table that is backspin, so vx turns from {1.2.vx-in} to {1.2.vx-out}.</translation>
    </message>
    <message>
        <source>The superball returns to {4.1.next-apex}, the steel to only {1.1.next-apex}. Each impact keeps nearly the same share of the height.</source>
        <translation>The superball returns to {4.1.next-apex}, the steel to only {1.1.next-apex}. Each impact keeps nearly the same share of the height.</translation>
    </message>
    <message>
        <source>Air pushes a spinning ball at right angles to its path: down for topspin, up for backspin. They land at {1.1.x}, {2.1.x} and {3.1.x}.</source>
        <translation>Air pushes a spinning ball at right angles to its path: down for topspin, up for backspin. They land at {1.1.x}, {2.1.x} and {3.1.x}.</translation>
    </message>
    <message>
        <source>Energy lost against angle</source>
        <translation>Energy lost against angle</translation>
    </message>
    <message>
        <source>A ball meets a rough floor at {1.1.angle-in} from the normal. Does it lose a larger share of its energy coming in steeply or at a glance?</source>
        <translation>A ball meets a rough floor at {1.1.angle-in} from the normal. Does it lose a larger share of its energy coming in steeply or at a glance?</translation>
    </message>
    <message>
        <source>Watch the speed along the floor, and the spin.</source>
        <translation>Watch the speed along the floor, and the spin.</translation>
    </message>
    <message>
        <source>A smooth floor takes only from the normal part, so the loss falls to nothing at a glance. Friction takes more, and the gap is widest where gripping turns into sliding.</source>
        <translation>A smooth floor takes only from the normal part, so the loss falls to nothing at a glance. Friction takes more, and the gap is widest where gripping turns into sliding.</translation>
    </message>
    <message>
        <source>Rebound against drop height</source>
        <translation>Rebound against drop height</translation>
    </message>
    <message>
        <source>In vacuum the rebound is e² times the drop: a straight line. Air takes ever more from a faster ball, so the real curve bends away, although e has not changed.</source>
        <translation>In vacuum the rebound is e² times the drop: a straight line. Air takes ever more from a faster ball, so the real curve bends away, although e has not changed.</translation>
    </message>
    <message>
        <source>The force on a bouncing ball</source>
        <translation>The force on a bouncing ball</translation>
    </message>
    <message>
        <source>The same bounce, slowed right down. Watch the ball flatten as the force grows.</source>
        <translation>The same bounce, slowed right down. Watch the ball flatten as the force grows.</translation>
    </message>
    <message>
        <source>At each depth the ball pushes less coming out than going in. The loop between the two curves is the energy lost, {1.1.energy-lost}.</source>
        <translation>At each depth the ball pushes less coming out than going in. The loop between the two curves is the energy lost, {1.1.energy-lost}.</translation>
    </message>
    <message>
        <source>Grip, and the reversal of friction</source>
        <translation>Grip, and the reversal of friction</translation>
    </message>
    <message>
        <source>A ball comes in from the left without spin. Friction first acts backward. Does it keep that direction?</source>
        <translation>A ball comes in from the left without spin. Friction first acts backward. Does it keep that direction?</translation>
    </message>
    <message>
        <source>Watch the footprint change between slipping and gripping, and follow the friction arrow.</source>
        <translation>Watch the footprint change between slipping and gripping, and follow the friction arrow.</translation>
    </message>
    <message>
        <source>The contact point leaves slipping backward. Tangential restitution was not put in: it comes out as {1.1.tangential-restitution}.</source>
        <translation>The contact point leaves slipping backward. Tangential restitution was not put in: it comes out as {1.1.tangential-restitution}.</translation>
    </message>
    <message>
        <source>sliding strings</source>
        <translation>sliding strings</translation>
    </message>
    <message>
        <source>Steel against tennis</source>
        <translation>Steel against tennis</translation>
    </message>
    <message>
        <source>These balls weigh about the same and land at the same speed. Which pushes harder on the floor?</source>
        <translation>These balls weigh about the same and land at the same speed. Which pushes harder on the floor?</translation>
    </message>
    <message>
        <source>The superbounce, with and without a gap</source>
        <translation>The superbounce, with and without a gap</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>Touching</translation>
    </message>
    <message>
        <source>With a gap</source>
        <translation>With a gap</translation>
    </message>
    <message>
        <source>Basketball 2</source>
        <translation>Basketball 2</translation>
    </message>
    <message>
        <source>One tennis ball touches its basketball, and the other falls a little above. Which goes higher?</source>
        <translation>One tennis ball touches its basketball, and the other falls a little above. Which goes higher?</translation>
    </message>
    <message>
        <source>Watch the two small balls.</source>
        <translation>Watch the two small balls.</translation>
    </message>
    <message>
        <source>Touching, both contacts push at once, and the balls bounce together. The small one rises to {1.1.next-apex}.</source>
        <translation>Touching, both contacts push at once, and the balls bounce together. The small one rises to {1.1.next-apex}.</translation>
    </message>
    <message>
        <source>With a gap, the basketball has turned round first. These are the two collisions of the textbook, and they give {3.1.next-apex}.</source>
        <translation>With a gap, the basketball has turned round first. These are the two collisions of the textbook, and they give {3.1.next-apex}.</translation>
    </message>
    <message>
        <source>As the gap grows, one kind of bounce turns into the other. The change is complete once the gap takes longer to close than the basketball takes to bounce.</source>
        <translation>As the gap grows, one kind of bounce turns into the other. The change is complete once the gap takes longer to close than the basketball takes to bounce.</translation>
    </message>
    <message>
        <source>A trapped ball on a force plate</source>
        <translation>A trapped ball on a force plate</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>plate</translation>
    </message>
    <message>
        <source>Big</source>
        <translation>Big</translation>
    </message>
    <message>
        <source>A small steel ball falls just under a big one, onto a force plate. What will the plate record?</source>
        <translation>A small steel ball falls just under a big one, onto a force plate. What will the plate record?</translation>
    </message>
    <message>
        <source>The small ball turns round at once, but the big one is still coming down.</source>
        <translation>The small ball turns round at once, but the big one is still coming down.</translation>
    </message>
    <message>
        <source>It rattles between the plate and the big ball, harder as the gap closes and softer as it opens. Each blow takes a little of the big ball&apos;s momentum.</source>
        <translation>It rattles between the plate and the big ball, harder as the gap closes and softer as it opens. Each blow takes a little of the big ball&apos;s momentum.</translation>
    </message>
    <message>
        <source>From far away all these blows look like one bounce. The run has {impacts} impacts.</source>
        <translation>From far away all these blows look like one bounce. The run has {impacts} impacts.</translation>
    </message>
    <message>
        <source>A bar on two springs</source>
        <translation>A bar on two springs</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Bar</translation>
    </message>
    <message>
        <source>This bar bounces on two springs as a ball does on its footprint, only slowly. It moves to the right. Which spring will push harder?</source>
        <translation>This bar bounces on two springs as a ball does on its footprint, only slowly. It moves to the right. Which spring will push harder?</translation>
    </message>
    <message>
        <source>Watch the springs shear and the bar rock.</source>
        <translation>Watch the springs shear and the bar rock.</translation>
    </message>
    <message>
        <source>Friction at the feet tips the bar forward, onto the front spring. That spring pushes harder, which works against the spin that friction gives.</source>
        <translation>Friction at the feet tips the bar forward, onto the front spring. That spring pushes harder, which works against the spin that friction gives.</translation>
    </message>
    <message>
        <source>What is left of the two is the spin with which it leaves: {1.end.spin}.</source>
        <translation>What is left of the two is the spin with which it leaves: {1.end.spin}.</translation>
    </message>
    <message>
        <source>Colliding rods and spheres</source>
        <translation>Colliding rods and spheres</translation>
    </message>
    <message>
        <source>Short rod</source>
        <translation>Short rod</translation>
    </message>
    <message>
        <source>Long rod</source>
        <translation>Long rod</translation>
    </message>
    <message>
        <source>Small sphere</source>
        <translation>Small sphere</translation>
    </message>
    <message>
        <source>Big sphere</source>
        <translation>Big sphere</translation>
    </message>
    <message>
        <source>A steel rod hits one twice as long, and a steel sphere hits one twice as wide. The steel loses no energy. Is each restitution one?</source>
        <translation>A steel rod hits one twice as long, and a steel sphere hits one twice as wide. The steel loses no energy. Is each restitution one?</translation>
    </message>
    <message>
        <source>Red is compression. A wave runs from the contact into each rod, and comes back from its far end.</source>
        <translation>Red is compression. A wave runs from the contact into each rod, and comes back from its far end.</translation>
    </message>
    <message>
        <source>They part with a restitution of {1.1.restitution}, the ratio of their lengths. The long rod keeps {2.end.elastic} as vibration.</source>
        <translation>They part with a restitution of {1.1.restitution}, the ratio of their lengths. The long rod keeps {2.end.elastic} as vibration.</translation>
    </message>
    <message>
        <source>The spheres touch for {3.1.contact-time}, while waves cross them many times. Next to nothing is left ringing, and their restitution is {3.1.restitution}.</source>
        <translation>The spheres touch for {3.1.contact-time}, while waves cross them many times. Next to nothing is left ringing, and their restitution is {3.1.restitution}.</translation>
    </message>
    <message>
        <source>A hoop slides, grips and bends</source>
        <translation>A hoop slides, grips and bends</translation>
    </message>
    <message>
        <source>Two hoops land with topspin, and one feels no friction at all. Can its spin change?</source>
        <translation>Two hoops land with topspin, and one feels no friction at all. Can its spin change?</translation>
    </message>
    <message>
        <source>The hoop slides, grips and flattens. Watch where the normal force acts.</source>
        <translation>The hoop slides, grips and flattens. Watch where the normal force acts.</translation>
    </message>
    <message>
        <source>The front of a spinning hoop runs into the floor harder than the back. On average the normal force acts {2.1.mean-offset} ahead of the centre, against the spin.</source>
        <translation>The front of a spinning hoop runs into the floor harder than the back. On average the normal force acts {2.1.mean-offset} ahead of the centre, against the spin.</translation>
    </message>
    <message>
        <source>A bent hoop has no one angular velocity, but it has an angular momentum. Without any friction, that goes from {2.start.angular-momentum} to {2.end.angular-momentum}.</source>
        <translation>A bent hoop has no one angular velocity, but it has an angular momentum. Without any friction, that goes from {2.start.angular-momentum} to {2.end.angular-momentum}.</translation>
    </message>
    <message>
        <source>The bounce of an oval football</source>
        <translation>The bounce of an oval football</translation>
    </message>
    <message>
        <source>Points right</source>
        <translation>Points right</translation>
    </message>
    <message>
        <source>Points left</source>
        <translation>Points left</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>Spinning</translation>
    </message>
    <message>
        <source>Watch how each one is leaning as it lands.</source>
        <translation>Watch how each one is leaning as it lands.</translation>
    </message>
    <message>
        <source>The normal force misses the centre and spins the ball. Friction then drives it the way its top points, at {1.1.vx-out}.</source>
        <translation>The normal force misses the centre and spins the ball. Friction then drives it the way its top points, at {1.1.vx-out}.</translation>
    </message>
    <message>
        <source>Enough spin overrules the tilt: this one leaves at {3.1.vx-out}.</source>
        <translation>Enough spin overrules the tilt: this one leaves at {3.1.vx-out}.</translation>
    </message>
    <message>
        <source>The map gives the sideways speed for each tilt and spin at the start. Without spin, an upright or a level ball comes straight back.</source>
        <translation>The map gives the sideways speed for each tilt and spin at the start. Without spin, an upright or a level ball comes straight back.</translation>
    </message>
    <message>
        <source>A pencil dropped on its end</source>
        <translation>A pencil dropped on its end</translation>
    </message>
    <message>
        <source>Rubber tip</source>
        <translation>Rubber tip</translation>
    </message>
    <message>
        <source>Slippery tip</source>
        <translation>Slippery tip</translation>
    </message>
    <message>
        <source>Two pencils move to the right and land leaning back. Can friction send either of them back to the left?</source>
        <translation>Two pencils move to the right and land leaning back. Can friction send either of them back to the left?</translation>
    </message>
    <message>
        <source>Watch their centres.</source>
        <translation>Watch their centres.</translation>
    </message>
    <message>
        <source>The rubber grips, so the floor pushes nearly along the pencil. Static friction turns {1.1.vx-in} into {1.1.vx-out}.</source>
        <translation>The rubber grips, so the floor pushes nearly along the pencil. Static friction turns {1.1.vx-in} into {1.1.vx-out}.</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disc</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Slab</translation>
    </message>
    <message>
        <source>Watch the dent, and the direction of the normal force.</source>
        <translation>Watch the dent, and the direction of the normal force.</translation>
    </message>
    <message>
        <source>The slinky drop</source>
        <translation>The slinky drop</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Slinky</translation>
    </message>
    <message>
        <source>A slinky hangs at rest, with a ball level with its centre of mass. Both are let go. What does the bottom of the slinky do?</source>
        <translation>A slinky hangs at rest, with a ball level with its centre of mass. Both are let go. What does the bottom of the slinky do?</translation>
    </message>
    <message>
        <source>Watch the bottom.</source>
        <translation>Watch the bottom.</translation>
    </message>
    <message>
        <source>The bottom hangs still. The coils above it are as stretched as before, until the collapsing top gets there.</source>
        <translation>The bottom hangs still. The coils above it are as stretched as before, until the collapsing top gets there.</translation>
    </message>
    <message>
        <source>Yet the centre of mass falls freely, level with the ball all the way.</source>
        <translation>Yet the centre of mass falls freely, level with the ball all the way.</translation>
    </message>
    <message>
        <source>A spring dropped on its end</source>
        <translation>A spring dropped on its end</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Spring</translation>
    </message>
    <message>
        <source>A ball pushes back with a force that swells and fades. What will the force on a spring look like?</source>
        <translation>A ball pushes back with a force that swells and fades. What will the force on a spring look like?</translation>
    </message>
    <message>
        <source>Red is compression. Follow its front up the spring, and back down.</source>
        <translation>Red is compression. Follow its front up the spring, and back down.</translation>
    </message>
    <message>
        <source>The front stops the same mass in each instant, so the force is nearly flat. It ends when the wave is back, after {1.1.contact-time}.</source>
        <translation>The front stops the same mass in each instant, so the force is nearly flat. It ends when the wave is back, after {1.1.contact-time}.</translation>
    </message>
    <message>
        <source>The ball is squeezed as a whole, and its force follows its depth.</source>
        <translation>The ball is squeezed as a whole, and its force follows its depth.</translation>
    </message>
    <message>
        <source>Stress in a bouncing disc</source>
        <translation>Stress in a bouncing disc</translation>
    </message>
    <message>
        <source>This disc is thousands of masses joined by springs. Where will the stress be greatest as it bounces?</source>
        <translation>This disc is thousands of masses joined by springs. Where will the stress be greatest as it bounces?</translation>
    </message>
    <message>
        <source>Darker is more stress.</source>
        <translation>Darker is more stress.</translation>
    </message>
    <message>
        <source>The stress is concentrated just above the contact, and the top of the disc hardly feels it.</source>
        <translation>The stress is concentrated just above the contact, and the top of the disc hardly feels it.</translation>
    </message>
    <message>
        <source>A clear disc between crossed polarisers shows the same as fringes. Each is a line of equal stress, and they crowd where it changes fastest.</source>
        <translation>A clear disc between crossed polarisers shows the same as fringes. Each is a line of equal stress, and they crowd where it changes fastest.</translation>
    </message>
    <message>
        <source>A pencil topples</source>
        <translation>A pencil topples</translation>
    </message>
    <message>
        <source>Two pencils topple to the right from almost upright. Which way does each foot slip first?</source>
        <translation>Two pencils topple to the right from almost upright. Which way does each foot slip first?</translation>
    </message>
    <message>
        <source>Watch the feet.</source>
        <translation>Watch the feet.</translation>
    </message>
    <message>
        <source>At first the table has to push the pencil forward. If friction cannot do that, the foot slips backward.</source>
        <translation>At first the table has to push the pencil forward. If friction cannot do that, the foot slips backward.</translation>
    </message>
    <message>
        <source>With more friction the foot holds until the pencil is far over and hardly presses on the table. By then friction has reversed, and the foot slips forward.</source>
        <translation>With more friction the foot holds until the pencil is far over and hardly presses on the table. By then friction has reversed, and the foot slips forward.</translation>
    </message>
    <message>
        <source>Rough hoop</source>
        <translation>Rough hoop</translation>
    </message>
    <message>
        <source>Smooth hoop</source>
        <translation>Smooth hoop</translation>
    </message>
    <message>
        <source>Tennis strings, locked</source>
        <translation>Tennis strings, locked</translation>
    </message>
    <message>
        <source>Tennis strings, sliding</source>
        <translation>Tennis strings, sliding</translation>
    </message>
    <message>
        <source>The sweet spot of a bat</source>
        <translation>The sweet spot of a bat</translation>
    </message>
    <message>
        <source>Near the hands</source>
        <translation>Near the hands</translation>
    </message>
    <message>
        <source>Two wooden bats are swung about their knobs. One meets the ball on its barrel, and the other nearer the hands. Which will sting?</source>
        <translation>Two wooden bats are swung about their knobs. One meets the ball on its barrel, and the other nearer the hands. Which will sting?</translation>
    </message>
    <message>
        <source>The colours and the dark line show the bending. Follow it down the handle.</source>
        <translation>The colours and the dark line show the bending. Follow it down the handle.</translation>
    </message>
    <message>
        <source>Near the hands the ball leaves at only {2.1.speed-out}, and {4.end.elastic} stays in the bat as vibration. That is the sting.</source>
        <translation>Near the hands the ball leaves at only {2.1.speed-out}, and {4.end.elastic} stays in the bat as vibration. That is the sting.</translation>
    </message>
    <message>
        <source>At the sweet spot the slowest vibrations have their nodes, so the bat hardly rings. The ball leaves at {1.1.speed-out}.</source>
        <translation>At the sweet spot the slowest vibrations have their nodes, so the bat hardly rings. The ball leaves at {1.1.speed-out}.</translation>
    </message>
    <message>
        <source>Along the bat, the ball is fastest near those nodes, although the tip itself moves faster.</source>
        <translation>Along the bat, the ball is fastest near those nodes, although the tip itself moves faster.</translation>
    </message>
    <message>
        <source>Does the grip matter?</source>
        <translation>Does the grip matter?</translation>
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
        <translation>Long, free</translation>
    </message>
    <message>
        <source>Long, clamped</source>
        <translation>Long, clamped</translation>
    </message>
    <message>
        <source>Short, free</source>
        <translation>Short, free</translation>
    </message>
    <message>
        <source>Short, clamped</source>
        <translation>Short, clamped</translation>
    </message>
    <message>
        <source>Equal balls hit four metal strips, each at the same distance from its tip. Two strips are clamped. Will the balls rebound faster from those?</source>
        <translation>Equal balls hit four metal strips, each at the same distance from its tip. Two strips are clamped. Will the balls rebound faster from those?</translation>
    </message>
    <message>
        <source>The colours and the dark line show the bending. Watch it run from the ball to the far end.</source>
        <translation>The colours and the dark line show the bending. Watch it run from the ball to the far end.</translation>
    </message>
    <message>
        <source>The long strips give {1.1.speed-out} and {2.1.speed-out}. The ball has left before the wave is back, so it cannot know what holds the far end.</source>
        <translation>The long strips give {1.1.speed-out} and {2.1.speed-out}. The ball has left before the wave is back, so it cannot know what holds the far end.</translation>
    </message>
    <message>
        <source>On the short strips the wave returns in time, and the clamp matters: {3.1.speed-out} from the free one, and {4.1.speed-out} from the clamped.</source>
        <translation>On the short strips the wave returns in time, and the clamp matters: {3.1.speed-out} from the free one, and {4.1.speed-out} from the clamped.</translation>
    </message>
    <message>
        <source>Footprints in chalk</source>
        <translation>Footprints in chalk</translation>
    </message>
    <message>
        <source>Shallow</source>
        <translation>Shallow</translation>
    </message>
    <message>
        <source>Two tennis balls hit a chalked board at the same speed, one steeply and one at a shallow angle. What marks will they leave?</source>
        <translation>Two tennis balls hit a chalked board at the same speed, one steeply and one at a shallow angle. What marks will they leave?</translation>
    </message>
    <message>
        <source>The shallow ball slides all the way, and sweeps the chalk aside.</source>
        <translation>The shallow ball slides all the way, and sweeps the chalk aside.</translation>
    </message>
    <message>
        <source>Partial slip</source>
        <translation>Partial slip</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>All or nothing</translation>
    </message>
    <message>
        <source>A solid ball presses hardest in the middle of its footprint. Where will it start to slip?</source>
        <translation>A solid ball presses hardest in the middle of its footprint. Where will it start to slip?</translation>
    </message>
    <message>
        <source>Watch the footprint. It is solid where it grips, and dashed where it slips.</source>
        <translation>Watch the footprint. It is solid where it grips, and dashed where it slips.</translation>
    </message>
    <message>
        <source>The rim bears little load, so it slips first, and the slip spreads inward. That rubs away {1.1.energy-lost}, even while the middle grips.</source>
        <translation>The rim bears little load, so it slips first, and the slip spreads inward. That rubs away {1.1.energy-lost}, even while the middle grips.</translation>
    </message>
    <message>
        <source>A footprint that grips or slips as a whole leaves with {2.1.spin-out}, and this one with {1.1.spin-out}. For hard balls, partial slip is nearer to measurement.</source>
        <translation>A footprint that grips or slips as a whole leaves with {2.1.spin-out}, and this one with {1.1.spin-out}. For hard balls, partial slip is nearer to measurement.</translation>
    </message>
    <message>
        <source>A hard disc glances off a soft slab, whose right half is ten times stiffer than its left. Can it leave upward faster than it came down?</source>
        <translation>A hard disc glances off a soft slab, whose right half is ten times stiffer than its left. Can it leave upward faster than it came down?</translation>
    </message>
    <message>
        <source>The stiffer ground ahead acts as a ramp, and turns forward motion upward. The normal restitution is {1.1.restitution}, yet the speed falls from {1.1.speed-in} to {1.1.speed-out}, and no energy is made.</source>
        <translation>The stiffer ground ahead acts as a ramp, and turns forward motion upward. The normal restitution is {1.1.restitution}, yet the speed falls from {1.1.speed-in} to {1.1.speed-out}, and no energy is made.</translation>
    </message>
    <message>
        <source>Strings that snap back</source>
        <translation>Strings that snap back</translation>
    </message>
    <message>
        <source>locked strings</source>
        <translation>locked strings</translation>
    </message>
    <message>
        <source>On sliding strings</source>
        <translation>On sliding strings</translation>
    </message>
    <message>
        <source>On locked strings</source>
        <translation>On locked strings</translation>
    </message>
    <message>
        <source>A tennis ball brushes two string beds. In one the strings can slide sideways, and in the other they are locked. Which gives more spin?</source>
        <translation>A tennis ball brushes two string beds. In one the strings can slide sideways, and in the other they are locked. Which gives more spin?</translation>
    </message>
    <message>
        <source>The ball drags the strings aside, and they snap back while it is still on them.</source>
        <translation>The ball drags the strings aside, and they snap back while it is still on them.</translation>
    </message>
    <message>
        <source>Snapping back gives {1.1.spin-out}, against {2.1.spin-out}. The energy that was stored sideways comes back as spin.</source>
        <translation>Snapping back gives {1.1.spin-out}, against {2.1.spin-out}. The energy that was stored sideways comes back as spin.</translation>
    </message>
    <message>
        <source>The steep ball grips, so it prints its footprint.</source>
        <translation>The steep ball grips, so it prints its footprint.</translation>
    </message>
    <message>
        <source>The swept mark is {2.1.mark-length} long and only {2.1.mark-width} wide, while the printed one is round. So the mark alone tells whether a ball gripped.</source>
        <translation>The swept mark is {2.1.mark-length} long and only {2.1.mark-width} wide, while the printed one is round. So the mark alone tells whether a ball gripped.</translation>
    </message>
    <message>
        <source>Three tennis balls are thrown alike but spin differently. Which goes furthest?</source>
        <translation>Three tennis balls are thrown alike but spin differently. Which goes furthest?</translation>
    </message>
    <message>
        <source>The front one</source>
        <translation>The front one</translation>
    </message>
    <message>
        <source>The back one</source>
        <translation>The back one</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Neither</translation>
    </message>
    <message>
        <source>On the barrel</source>
        <translation>On the barrel</translation>
    </message>
    <message>
        <source>From both</source>
        <translation>From both</translation>
    </message>
    <message>
        <source>From neither</source>
        <translation>From neither</translation>
    </message>
    <message>
        <source>Only from the short one</source>
        <translation>Only from the short one</translation>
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
        <translation>Two round marks</translation>
    </message>
    <message>
        <source>One round and one long</source>
        <translation>One round and one long</translation>
    </message>
    <message>
        <source>Two long marks</source>
        <translation>Two long marks</translation>
    </message>
    <message>
        <source>clay</source>
        <translation>clay</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>grass</translation>
    </message>
    <message>
        <source>The same shot lands at {1.start.speed}, once on clay and once on grass. Why is clay called slow?</source>
        <translation>The same shot lands at {1.start.speed}, once on clay and once on grass. Why is clay called slow?</translation>
    </message>
    <message>
        <source>It bounces lower</source>
        <translation>It bounces lower</translation>
    </message>
    <message>
        <source>It has more friction</source>
        <translation>It has more friction</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Both</translation>
    </message>
    <message>
        <source>Only the rods</source>
        <translation>Only the rods</translation>
    </message>
    <message>
        <source>Only the spheres</source>
        <translation>Only the spheres</translation>
    </message>
    <message>
        <source>Now the steel spheres. The dashed line is the front of the wave. Count its trips across the small one and back.</source>
        <translation>Now the steel spheres. The dashed line is the front of the wave. Count its trips across the small one and back.</translation>
    </message>
    <message>
        <source>About ten</source>
        <translation>About ten</translation>
    </message>
    <message>
        <source>About thirty</source>
        <translation>About thirty</translation>
    </message>
    <message>
        <source>About a hundred</source>
        <translation>About a hundred</translation>
    </message>
    <message>
        <source>Count them.</source>
        <translation>Count them.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Together</translation>
    </message>
    <message>
        <source>The small one first</source>
        <translation>The small one first</translation>
    </message>
    <message>
        <source>The large one first</source>
        <translation>The large one first</translation>
    </message>
    <message>
        <source>Compare the drag on each ball with its weight.</source>
        <translation>Compare the drag on each ball with its weight.</translation>
    </message>
    <message>
        <source>They land at {1.1.t}, {2.1.t} and {3.1.t}. Drag grows with the square of the radius but weight with its cube, so air holds the small one back most.</source>
        <translation>They land at {1.1.t}, {2.1.t} and {3.1.t}. Drag grows with the square of the radius but weight with its cube, so air holds the small one back most.</translation>
    </message>
    <message>
        <source>Now without air. They land at {1.1.t}, {2.1.t} and {3.1.t}.</source>
        <translation>Now without air. They land at {1.1.t}, {2.1.t} and {3.1.t}.</translation>
    </message>
    <message>
        <source>A tennis ball falls from {1.start.height}. How does the force from the floor compare with its weight?</source>
        <translation>A tennis ball falls from {1.start.height}. How does the force from the floor compare with its weight?</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>About the same</translation>
    </message>
    <message>
        <source>Ten times</source>
        <translation>Ten times</translation>
    </message>
    <message>
        <source>Hundreds of times</source>
        <translation>Hundreds of times</translation>
    </message>
    <message>
        <source>Four balls fall from {1.start.height}, spinning clockwise. Which bounces highest?</source>
        <translation>Four balls fall from {1.start.height}, spinning clockwise. Which bounces highest?</translation>
    </message>
    <message>
        <source>Watch each ball at its first bounce, and how the energy moves between the bars.</source>
        <translation>Watch each ball at its first bounce, and how the energy moves between the bars.</translation>
    </message>
    <message>
        <source>It does</source>
        <translation>It does</translation>
    </message>
    <message>
        <source>It reverses</source>
        <translation>It reverses</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>For ever</translation>
    </message>
    <message>
        <source>It stops in a few seconds</source>
        <translation>It stops in a few seconds</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Strings</translation>
    </message>
    <message>
        <source>It can</source>
        <translation>It can</translation>
    </message>
    <message>
        <source>It cannot</source>
        <translation>It cannot</translation>
    </message>
    <message>
        <source>Steeply</source>
        <translation>Steeply</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>At a glance</translation>
    </message>
    <message>
        <source>The same angle</source>
        <translation>The same angle</translation>
    </message>
    <message>
        <source>Steeper</source>
        <translation>Steeper</translation>
    </message>
    <message>
        <source>Flatter</source>
        <translation>Flatter</translation>
    </message>
    <message>
        <source>Three ovals come straight down. Two lean opposite ways, and the third will land like the first, but spinning. Which way do the two without spin bounce?</source>
        <translation>Three ovals come straight down. Two lean opposite ways, and the third will land like the first, but spinning. Which way do the two without spin bounce?</translation>
    </message>
    <message>
        <source>Straight up</source>
        <translation>Straight up</translation>
    </message>
    <message>
        <source>The way their tops point</source>
        <translation>The way their tops point</translation>
    </message>
    <message>
        <source>The other way</source>
        <translation>The other way</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>In the middle</translation>
    </message>
    <message>
        <source>At the rim</source>
        <translation>At the rim</translation>
    </message>
    <message>
        <source>Everywhere at once</source>
        <translation>Everywhere at once</translation>
    </message>
    <message>
        <source>The rubber tip</source>
        <translation>The rubber tip</translation>
    </message>
    <message>
        <source>The slippery tip</source>
        <translation>The slippery tip</translation>
    </message>
    <message>
        <source>Twice as high</source>
        <translation>Twice as high</translation>
    </message>
    <message>
        <source>Less than twice</source>
        <translation>Less than twice</translation>
    </message>
    <message>
        <source>More than twice</source>
        <translation>More than twice</translation>
    </message>
    <message>
        <source>Now without air. The two lines become one, and from {1.start.height} the rebound is {1.1.next-apex}.</source>
        <translation>Now without air. The two lines become one, and from {1.start.height} the rebound is {1.1.next-apex}.</translation>
    </message>
    <message>
        <source>The glancing one</source>
        <translation>The glancing one</translation>
    </message>
    <message>
        <source>The steep one</source>
        <translation>The steep one</translation>
    </message>
    <message>
        <source>The slippery one</source>
        <translation>The slippery one</translation>
    </message>
    <message>
        <source>The rough one</source>
        <translation>The rough one</translation>
    </message>
    <message>
        <source>It falls at once</source>
        <translation>It falls at once</translation>
    </message>
    <message>
        <source>It waits</source>
        <translation>It waits</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>It rises</translation>
    </message>
    <message>
        <source>The bottom starts here</source>
        <translation>The bottom starts here</translation>
    </message>
    <message>
        <source>Still here</source>
        <translation>Still here</translation>
    </message>
    <message>
        <source>A perfectly elastic ball is dropped on a smooth slope. What happens to its hops?</source>
        <translation>A perfectly elastic ball is dropped on a smooth slope. What happens to its hops?</translation>
    </message>
    <message>
        <source>They stay alike</source>
        <translation>They stay alike</translation>
    </message>
    <message>
        <source>Longer, in equal times</source>
        <translation>Longer, in equal times</translation>
    </message>
    <message>
        <source>Longer, and slower</source>
        <translation>Longer, and slower</translation>
    </message>
    <message>
        <source>A hump too</source>
        <translation>A hump too</translation>
    </message>
    <message>
        <source>Nearly flat</source>
        <translation>Nearly flat</translation>
    </message>
    <message>
        <source>One sharp spike</source>
        <translation>One sharp spike</translation>
    </message>
    <message>
        <source>The tennis ball gives way by {2.1.peak-depth} and pushes for {2.1.push-time}.</source>
        <translation>The tennis ball gives way by {2.1.peak-depth} and pushes for {2.1.push-time}.</translation>
    </message>
    <message>
        <source>The steel gives way by only {1.1.peak-depth}, so that is drawn larger than life. It pushes for {1.1.push-time}.</source>
        <translation>The steel gives way by only {1.1.peak-depth}, so that is drawn larger than life. It pushes for {1.1.push-time}.</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>At the top</translation>
    </message>
    <message>
        <source>Near the contact</source>
        <translation>Near the contact</translation>
    </message>
    <message>
        <source>Sliding strings</source>
        <translation>Sliding strings</translation>
    </message>
    <message>
        <source>Locked strings</source>
        <translation>Locked strings</translation>
    </message>
    <message>
        <source>Onward</source>
        <translation>Onward</translation>
    </message>
    <message>
        <source>Back the way it came</source>
        <translation>Back the way it came</translation>
    </message>
    <message>
        <source>It grips and springs back. Its vx turns from {1.1.vx-in} to {1.1.vx-out}, and its spin from {1.1.spin-in} to {1.1.spin-out}.</source>
        <translation>It grips and springs back. Its vx turns from {1.1.vx-in} to {1.1.vx-out}, and its spin from {1.1.spin-in} to {1.1.spin-out}.</translation>
    </message>
    <message>
        <source>Now the ball grips but does not spring back. Its spin and its forward motion cancel, and it rises straight up.</source>
        <translation>Now the ball grips but does not spring back. Its spin and its forward motion cancel, and it rises straight up.</translation>
    </message>
    <message>
        <source>The touching one</source>
        <translation>The touching one</translation>
    </message>
    <message>
        <source>The one with a gap</source>
        <translation>The one with a gap</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Alone</translation>
    </message>
    <message>
        <source>Both backward</source>
        <translation>Both backward</translation>
    </message>
    <message>
        <source>Both forward</source>
        <translation>Both forward</translation>
    </message>
    <message>
        <source>It stood here</source>
        <translation>It stood here</translation>
    </message>
    <message>
        <source>Watch the forces on the ball with topspin, and the paths part.</source>
        <translation>Watch the forces on the ball with topspin, and the paths part.</translation>
    </message>
    <message>
        <source>One blow</source>
        <translation>One blow</translation>
    </message>
    <message>
        <source>Two blows</source>
        <translation>Two blows</translation>
    </message>
    <message>
        <source>Many blows</source>
        <translation>Many blows</translation>
    </message>
    <message>
        <source>The far side</source>
        <translation>The far side</translation>
    </message>
    <message>
        <source>The side it went in</source>
        <translation>The side it went in</translation>
    </message>
    <message>
        <source>The spin reverses</source>
        <translation>The spin reverses</translation>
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
        <translation>It leaves with {1.1.kinetic/3.1.kinetic} times the energy of the lone ball, and rises to {1.1.next-apex}. No energy is made: the basketball pays, and rises to only {2.2.next-apex}.</translation>
    </message>
    <message>
        <source>{1.1.next-apex}</source>
        <translation>{1.1.next-apex}</translation>
    </message>
    <message>
        <source>Sixteen times the energy is often quoted. That needs an ideal pair, with no losses and a far heavier lower ball. Against the same real lone ball, this one gives {1.1.kinetic/3.1.kinetic} times the energy.</source>
        <translation>Sixteen times the energy is often quoted. That needs an ideal pair, with no losses and a far heavier lower ball. Against the same real lone ball, this one gives {1.1.kinetic/3.1.kinetic} times the energy.</translation>
    </message>
    <message>
        <source>Volleyball</source>
        <translation>Volleyball</translation>
    </message>
    <message>
        <source>The middle of the FIVB&apos;s ranges of mass and circumference</source>
        <translation>The middle of the FIVB&apos;s ranges of mass and circumference</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>Squash</translation>
    </message>
    <message>
        <source>The middle of the WSF&apos;s ranges of mass and diameter; a cold ball</source>
        <translation>The middle of the WSF&apos;s ranges of mass and diameter; a cold ball</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>Marble</translation>
    </message>
    <message>
        <source>A sphere of soda-lime glass: 2,500 kg/m³ and 70 GPa</source>
        <translation>A sphere of soda-lime glass: 2,500 kg/m³ and 70 GPa</translation>
    </message>
    <message>
        <source>Mean acceleration of free fall and density of the air at the surface; for Jupiter, at the cloud tops on its equator. Weightless is a cabin in orbit</source>
        <translation>Mean acceleration of free fall and density of the air at the surface; for Jupiter, at the cloud tops on its equator. Weightless is a cabin in orbit</translation>
    </message>
    <message>
        <source>Upper bat</source>
        <translation>Upper bat</translation>
    </message>
    <message>
        <source>Lower bat</source>
        <translation>Lower bat</translation>
    </message>
    <message>
        <source>At an angle between the two, the ball slides at first and then grips. Its mark begins as a smear and ends in a print.</source>
        <translation>At an angle between the two, the ball slides at first and then grips. Its mark begins as a smear and ends in a print.</translation>
    </message>
    <message>
        <source>While it slips, friction stays on the dashed limit. Then the ball grips, leans forward and springs back, so friction reverses.</source>
        <translation>While it slips, friction stays on the dashed limit. Then the ball grips, leans forward and springs back, so friction reverses.</translation>
    </message>
    <message>
        <source>Down and up, the ball travels h (1 + e²) / (1 − e²) in all. From {1.start.height} that is {1.end.vertical-distance}.</source>
        <translation>Down and up, the ball travels h (1 + e²) / (1 − e²) in all. From {1.start.height} that is {1.end.vertical-distance}.</translation>
    </message>
    <message>
        <source>Each point of the chart is a run at another angle. At {1.1.angle-in} the ball loses {1.1.energy-lost}.</source>
        <translation>Each point of the chart is a run at another angle. At {1.1.angle-in} the ball loses {1.1.energy-lost}.</translation>
    </message>
    <message>
        <source>On a smooth floor the share that is lost is (1 − e²) cos² α. With α = {1.1.angle-in} and e = {1.1.restitution}, that is {1.1.share-lost}.</source>
        <translation>On a smooth floor the share that is lost is (1 − e²) cos² α. With α = {1.1.angle-in} and e = {1.1.restitution}, that is {1.1.share-lost}.</translation>
    </message>
    <message>
        <source>Here are the usual mistakes. At this angle, one of them goes unnoticed.</source>
        <translation>Here are the usual mistakes. At this angle, one of them goes unnoticed.</translation>
    </message>
    <message>
        <source>A footprint that slips at its rim (advanced)</source>
        <translation>A footprint that slips at its rim (advanced)</translation>
    </message>
    <message>
        <source>From higher up</source>
        <translation>From higher up</translation>
    </message>
    <message>
        <source>One ball is dropped from {1.start.height} through air. Another like it falls from twice the height. Will that rebound twice as high?</source>
        <translation>One ball is dropped from {1.start.height} through air. Another like it falls from twice the height. Will that rebound twice as high?</translation>
    </message>
    <message>
        <source>They rebound to {1.1.next-apex} and {2.1.next-apex}.</source>
        <translation>They rebound to {1.1.next-apex} and {2.1.next-apex}.</translation>
    </message>
    <message>
        <source>Restitution above one (advanced)</source>
        <translation>Restitution above one (advanced)</translation>
    </message>
    <message>
        <source>The more glancing the impact, the greater the restitution, right up to a graze: this model has no peak. It comes from the stiffening: on an even slab it stays below one.</source>
        <translation>The more glancing the impact, the greater the restitution, right up to a graze: this model has no peak. It comes from the stiffening: on an even slab it stays below one.</translation>
    </message>
    <message>
        <source>Here are the usual mistakes, for a ball that is not perfectly elastic. One of them is to treat the slope as a level floor.</source>
        <translation>Here are the usual mistakes, for a ball that is not perfectly elastic. One of them is to treat the slope as a level floor.</translation>
    </message>
    <message>
        <source>Here are both on the same axes. The impulses are alike, {1.1.normal-impulse} and {2.1.normal-impulse}. In so short a time the steel needs {1.1.peak-force}, and the tennis ball only {2.1.peak-force}.</source>
        <translation>Here are both on the same axes. The impulses are alike, {1.1.normal-impulse} and {2.1.normal-impulse}. In so short a time the steel needs {1.1.peak-force}, and the tennis ball only {2.1.peak-force}.</translation>
    </message>
    <message>
        <source>Locked strings stay where they are, so there is nothing to snap back. The ball leaves just about rolling.</source>
        <translation>Locked strings stay where they are, so there is nothing to snap back. The ball leaves just about rolling.</translation>
    </message>
    <message>
        <source>A tennis ball falls a little above a basketball. Another falls about as far, alone. How high does the first one go?</source>
        <translation>A tennis ball falls a little above a basketball. Another falls about as far, alone. How high does the first one go?</translation>
    </message>
    <message>
        <source>Less friction</source>
        <translation>Less friction</translation>
    </message>
    <message>
        <source>More friction</source>
        <translation>More friction</translation>
    </message>
    <message>
        <source>Backward with less friction, forward with more</source>
        <translation>Backward with less friction, forward with more</translation>
    </message>
    <message>
        <source>Now watch them land.</source>
        <translation>Now watch them land.</translation>
    </message>
    <message>
        <source>Friction spins the ball up, and after it has reversed it takes some spin back. So the clockwise spin, which counts as negative, eases from its peak to {1.1.spin-out}.</source>
        <translation>Friction spins the ball up, and after it has reversed it takes some spin back. So the clockwise spin, which counts as negative, eases from its peak to {1.1.spin-out}.</translation>
    </message>
    <message>
        <source>The slippery tip slides almost from the first touch. Its friction is held to a small share of the normal force, and it goes on at {2.1.vx-out}.</source>
        <translation>The slippery tip slides almost from the first touch. Its friction is held to a small share of the normal force, and it goes on at {2.1.vx-out}.</translation>
    </message>
    <message>
        <source>It pushes for {1.1.push-time}, and the force peaks at {1.1.peak-force}. That is {1.1.peak-force/1.start.weight} times the weight. The shaded area is the impulse, {1.1.normal-impulse}.</source>
        <translation>It pushes for {1.1.push-time}, and the force peaks at {1.1.peak-force}. That is {1.1.peak-force/1.start.weight} times the weight. The shaded area is the impulse, {1.1.normal-impulse}.</translation>
    </message>
    <message>
        <source>Friction turns spin into sideways motion: the tennis ball leaves with vx = {2.1.vx-out}, and its spin falls from {2.1.spin-in} to {2.1.spin-out}.</source>
        <translation>Friction turns spin into sideways motion: the tennis ball leaves with vx = {2.1.vx-out}, and its spin falls from {2.1.spin-in} to {2.1.spin-out}.</translation>
    </message>
</context>
<context>
    <name>DataFile</name>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: cannot be read: %2</translation>
    </message>
    <message>
        <source>is an archive with no table in it</source>
        <translation>is an archive with no table in it</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) with a spreadsheet error left as gaps, such as %1.</source>
        <translation>
            <numerusform>%n cell with a spreadsheet error was left as a gap: %1.</numerusform>
            <numerusform>%n cells with spreadsheet errors were left as gaps, such as %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>is larger than the limit of %1 MB</translation>
    </message>
    <message>
        <source>Some letters are lost, because the file is not in UTF-8. Its numbers are right. To keep the letters, save it as &quot;CSV UTF-8&quot; or as a workbook.</source>
        <translation>Some letters are lost, because the file is not in UTF-8. Its numbers are right. To keep the letters, save it as &quot;CSV UTF-8&quot; or as a workbook.</translation>
    </message>
    <message>
        <source>Taken from %1.</source>
        <translation>Taken from %1.</translation>
    </message>
    <message>
        <source>%1. A sign is lost; save the file as &quot;CSV UTF-8&quot;</source>
        <translation>%1. A sign is lost; save the file as &quot;CSV UTF-8&quot;</translation>
    </message>
    <message>
        <source>Left as a gap: %1.</source>
        <translation>Left as a gap: %1.</translation>
    </message>
    <message>
        <source>%1 in &quot;%2&quot; is far smaller than the others; if it is in another unit, write that after it</source>
        <translation>%1 in &quot;%2&quot; is far smaller than the others; if it is in another unit, write that after it</translation>
    </message>
</context>
<context>
    <name>Dial</name>
    <message>
        <source>Height</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>This shape cannot spin.</source>
        <translation>This shape cannot spin.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Launch angle</translation>
    </message>
    <message>
        <source>A dropped ball has no launch angle. Press Y to give it a speed.</source>
        <translation>A dropped ball has no launch angle. Press Y to give it a speed.</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Launch speed</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Restitution e</translation>
    </message>
    <message>
        <source>This body&apos;s e is a result of its vibration.</source>
        <translation>This body&apos;s e is a result of its vibration.</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Friction μ</translation>
    </message>
    <message>
        <source>This shape has no friction.</source>
        <translation>This shape has no friction.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Mass</translation>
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
        <translation>Pin Run</translation>
    </message>
    <message>
        <source>Unpin Run</source>
        <translation>Unpin Run</translation>
    </message>
    <message>
        <source>Put All Back</source>
        <translation>Put All Back</translation>
    </message>
</context>
<context>
    <name>DropColumn</name>
    <message>
        <source>Drop height</source>
        <translation>Drop height</translation>
    </message>
    <message>
        <source>a drop height is a number with its unit, such as 150 cm; got &quot;%1&quot;</source>
        <translation>a drop height is a number with its unit, such as 150 cm; got &quot;%1&quot;</translation>
    </message>
    <message>
        <source>has drop heights of its own, in &quot;%1&quot;</source>
        <translation>has drop heights of its own, in &quot;%1&quot;</translation>
    </message>
</context>
<context>
    <name>EnergyPlotter</name>
    <message>
        <source>Potential</source>
        <translation>Potential</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetic</translation>
    </message>
    <message>
        <source>Rotational</source>
        <translation>Rotational</translation>
    </message>
    <message>
        <source>Lost in impacts</source>
        <translation>Lost in impacts</translation>
    </message>
    <message>
        <source>Lost to air</source>
        <translation>Lost to air</translation>
    </message>
    <message>
        <source>Lost to sliding</source>
        <translation>Lost to sliding</translation>
    </message>
    <message>
        <source>Lost to rolling</source>
        <translation>Lost to rolling</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Time (s)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Energy (J)</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>All balls</translation>
    </message>
    <message>
        <source>(J)</source>
        <translation>(J)</translation>
    </message>
    <message>
        <source>From other balls</source>
        <translation>From other balls</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastic</translation>
    </message>
    <message>
        <source>Total before</source>
        <translation>Total before</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Before: %1</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>Drop and rebound</source>
        <translation>Drop and rebound</translation>
    </message>
    <message>
        <source>Height of each bounce</source>
        <translation>Height of each bounce</translation>
    </message>
    <message>
        <source>Time of each impact</source>
        <translation>Time of each impact</translation>
    </message>
    <message>
        <source>Time of each flight</source>
        <translation>Time of each flight</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Time to stop</translation>
    </message>
    <message>
        <source>Time of the first flight</source>
        <translation>Time of the first flight</translation>
    </message>
    <message>
        <source>Time for several bounces</source>
        <translation>Time for several bounces</translation>
    </message>
    <message>
        <source>Speeds before and after</source>
        <translation>Speeds before and after</translation>
    </message>
    <message>
        <source>Height at many times</source>
        <translation>Height at many times</translation>
    </message>
    <message>
        <source>In each row, type a drop height and then the rebound of each try.</source>
        <translation>In each row, type a drop height and then the rebound of each try.</translation>
    </message>
    <message>
        <source>Each row is one drop. Type its height, and then the top of each bounce.</source>
        <translation>Each row is one drop. Type its height, and then the top of each bounce.</translation>
    </message>
    <message>
        <source>Each row is one drop. Type its times in their order.</source>
        <translation>Each row is one drop. Type its times in their order.</translation>
    </message>
    <message>
        <source>Each row is one bounce. Type the speed before it and the speed after it.</source>
        <translation>Each row is one bounce. Type the speed before it and the speed after it.</translation>
    </message>
    <message>
        <source>In each row, type a time and the height of the ball then.</source>
        <translation>In each row, type a time and the height of the ball then.</translation>
    </message>
    <message>
        <source>In each row, type a drop height and then the time of each try.</source>
        <translation>In each row, type a drop height and then the time of each try.</translation>
    </message>
    <message>
        <source>Rebound %1</source>
        <translation>Rebound %1</translation>
    </message>
    <message>
        <source>Bounce %1</source>
        <translation>Bounce %1</translation>
    </message>
    <message>
        <source>Impact %1</source>
        <translation>Impact %1</translation>
    </message>
    <message>
        <source>Flight %1</source>
        <translation>Flight %1</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Time %1</translation>
    </message>
    <message>
        <source>Speed after</source>
        <translation>Speed after</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Time</translation>
    </message>
    <message>
        <source>Speed before</source>
        <translation>Speed before</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Drop height</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>There is no bounce to explain.</source>
        <translation>There is no bounce to explain.</translation>
    </message>
    <message>
        <source>%1 contact</source>
        <translation>%1 contact</translation>
    </message>
    <message>
        <source>vacuum</source>
        <translation>vacuum</translation>
    </message>
    <message>
        <source>air of %1 kg/m³ with lift</source>
        <translation>air of %1 kg/m³ with lift</translation>
    </message>
    <message>
        <source>air of %1 kg/m³</source>
        <translation>air of %1 kg/m³</translation>
    </message>
    <message>
        <source>Dashed: %1</source>
        <translation>Dashed: %1</translation>
    </message>
    <message>
        <source>lesson[%1].set: these values do not fit the scene</source>
        <translation>lesson[%1].set: these values do not fit the scene</translation>
    </message>
    <message>
        <source>A strip of frames needs a bounce.</source>
        <translation>A strip of frames needs a bounce.</translation>
    </message>
    <message>
        <source>Dashed: the run before</source>
        <translation>Dashed: the run before</translation>
    </message>
</context>
<context>
    <name>FigureFile</name>
    <message>
        <source>width and height must be between %1 and %2 cm</source>
        <translation>width and height must be between %1 and %2 cm</translation>
    </message>
    <message>
        <source>the resolution must be between %1 and %2 dpi</source>
        <translation>the resolution must be between %1 and %2 dpi</translation>
    </message>
    <message>
        <source>the picture would have more than %1 million pixels; lower the size or the resolution</source>
        <translation>the picture would have more than %1 million pixels; lower the size or the resolution</translation>
    </message>
    <message>
        <source>%1: the name must end in .png, .svg or .pdf, or for a clip .mp4 or .gif</source>
        <translation>%1: the name must end in .png, .svg or .pdf, or for a clip .mp4 or .gif</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” is this lab or holds its data. Choose another name.</source>
        <translation>“%1” is this lab or holds its data. Choose another name.</translation>
    </message>
    <message>
        <source>“%1” already exists. Do you want to replace it?</source>
        <translation>“%1” already exists. Do you want to replace it?</translation>
    </message>
</context>
<context>
    <name>FitOptions</name>
    <message>
        <source>--random-time needs --time-uncertainty</source>
        <translation>--random-time needs --time-uncertainty</translation>
    </message>
    <message>
        <source>--read-at needs the ball&apos;s size: give --preset, or --mass and --radius</source>
        <translation>--read-at needs the ball&apos;s size: give --preset, or --mass and --radius</translation>
    </message>
    <message>
        <source>a track of whole flights</source>
        <translation>a track of whole flights</translation>
    </message>
    <message>
        <source>a track</source>
        <translation>a track</translation>
    </message>
    <message>
        <source>a table that holds a track</source>
        <translation>a table that holds a track</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>a table</translation>
    </message>
    <message>
        <source>measured heights</source>
        <translation>measured heights</translation>
    </message>
    <message>
        <source>rebounds or times that have no drop height of their own, and for times it needs a unit</source>
        <translation>rebounds or times that have no drop height of their own, and for times it needs a unit</translation>
    </message>
    <message>
        <source>a list of heights with no --floor</source>
        <translation>a list of heights with no --floor</translation>
    </message>
    <message>
        <source>a film</source>
        <translation>a film</translation>
    </message>
    <message>
        <source>--%1 cannot act on these data. It is for %2</source>
        <translation>--%1 cannot act on these data. It is for %2</translation>
    </message>
    <message>
        <source>--timed: write FROM:TO with at least one flight between them, as in release:5, 1:2 or 1:rest; got &quot;%1&quot;</source>
        <translation>--timed: write FROM:TO with at least one flight between them, as in release:5, 1:2 or 1:rest; got &quot;%1&quot;</translation>
    </message>
    <message>
        <source>times beside their drop heights</source>
        <translation>times beside their drop heights</translation>
    </message>
    <message>
        <source>trials of that ball, and this table names others</source>
        <translation>trials of that ball, and this table names others</translation>
    </message>
    <message>
        <source>a track, or the file of a sound</source>
        <translation>a track, or the file of a sound</translation>
    </message>
</context>
<context>
    <name>FitWords</name>
    <message>
        <source>   SD of the trials</source>
        <translation>   SD of the trials</translation>
    </message>
    <message>
        <source>   standard error</source>
        <translation>   standard error</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Restitution e</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Gravity g</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Time to stop</translation>
    </message>
    <message>
        <source>Flights used</source>
        <translation>Flights used</translation>
    </message>
    <message>
        <source>Noise of a height</source>
        <translation>Noise of a height</translation>
    </message>
    <message>
        <source>no column is chosen as the one to fit</source>
        <translation>no column is chosen as the one to fit</translation>
    </message>
    <message>
        <source>the unit of time is not known; give the frame rate</source>
        <translation>the unit of time is not known; give the frame rate</translation>
    </message>
    <message>
        <source>too few points to fit: got %1, and a track needs %2, impact times 3 and other lists 2</source>
        <translation>too few points to fit: got %1, and a track needs %2, impact times 3 and other lists 2</translation>
    </message>
    <message>
        <source>time does not go forward at row %1 of the data; give each trial its own columns, in time order</source>
        <translation>time does not go forward at row %1 of the data; give each trial its own columns, in time order</translation>
    </message>
    <message>
        <source>row %1 of the data is not above zero, as a height or a flight time must be</source>
        <translation>row %1 of the data is not above zero, as a height or a flight time must be</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Trial %1</translation>
    </message>
    <message>
        <source>Height at the start</source>
        <translation>Height at the start</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Drag coefficient</translation>
    </message>
    <message>
        <source>vx at the start</source>
        <translation>vx at the start</translation>
    </message>
    <message>
        <source>Spin at the start</source>
        <translation>Spin at the start</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Friction μ</translation>
    </message>
    <message>
        <source>Tangential ex</source>
        <translation>Tangential ex</translation>
    </message>
    <message>
        <source>Best estimate</source>
        <translation>Best estimate</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n trial(s)</source>
        <translation>
            <numerusform>Mean of %n trial</numerusform>
            <numerusform>Mean of %n trials</numerusform>
        </translation>
    </message>
    <message>
        <source>   95 % from</source>
        <translation>   95 % from</translation>
    </message>
    <message>
        <source>   to</source>
        <translation>   to</translation>
    </message>
    <message>
        <source>Height ratio e²</source>
        <translation>Height ratio e²</translation>
    </message>
    <message>
        <source>Change of e with speed</source>
        <translation>Change of e with speed</translation>
    </message>
    <message>
        <source>Fitted simulation</source>
        <translation>Fitted simulation</translation>
    </message>
    <message>
        <source>Simulation fitted to %1</source>
        <translation>Simulation fitted to %1</translation>
    </message>
    <message>
        <source>RMS residual</source>
        <translation>RMS residual</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>The data</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>Not used: %1.</translation>
    </message>
    <message>
        <source>Only apexes and impacts are marked, so no flights were fitted.</source>
        <translation>Only apexes and impacts are marked, so no flights were fitted.</translation>
    </message>
    <message>
        <source>The heights count downward.</source>
        <translation>The heights count downward.</translation>
    </message>
    <message>
        <source>The scale is not known, so g is not measured. With g = %1 m/s² a unit is %2 m.</source>
        <translation>The scale is not known, so g is not measured. With g = %1 m/s² a unit is %2 m.</translation>
    </message>
    <message>
        <source>No unit of length is given; metres fit.</source>
        <translation>No unit of length is given; metres fit.</translation>
    </message>
    <message>
        <source>g is far from %1 m/s²: check the scale and the frame rate.</source>
        <translation>g is far from %1 m/s²: check the scale and the frame rate.</translation>
    </message>
    <message numerus="yes">
        <source>%n repeated frame(s) left out.</source>
        <translation>
            <numerusform>%n repeated frame left out.</numerusform>
            <numerusform>%n repeated frames left out.</numerusform>
        </translation>
    </message>
    <message>
        <source>The video&apos;s frame rate had been raised, so the other frames were spread evenly.</source>
        <translation>The video&apos;s frame rate had been raised, so the other frames were spread evenly.</translation>
    </message>
    <message numerus="yes">
        <source>%n stray value(s) left out.</source>
        <translation>
            <numerusform>%n stray value left out.</numerusform>
            <numerusform>%n stray values left out.</numerusform>
        </translation>
    </message>
    <message>
        <source>The track holds more than one drop, or a break. The longest stretch was fitted; a time range picks another.</source>
        <translation>The track holds more than one drop, or a break. The longest stretch was fitted; a time range picks another.</translation>
    </message>
    <message>
        <source>Only the first %1 flights are fitted.</source>
        <translation>Only the first %1 flights are fitted.</translation>
    </message>
    <message>
        <source>The data cannot determine: %1.</source>
        <translation>The data cannot determine: %1.</translation>
    </message>
    <message>
        <source>the bounces do not get clearly smaller</source>
        <translation>the bounces do not get clearly smaller</translation>
    </message>
    <message>
        <source>the rows go by even steps, as a clock or a setting does</source>
        <translation>the rows go by even steps, as a clock or a setting does</translation>
    </message>
    <message>
        <source>the numbers do not shrink by one ratio</source>
        <translation>the numbers do not shrink by one ratio</translation>
    </message>
    <message>
        <source>the heights and the flight times disagree</source>
        <translation>the heights and the flight times disagree</translation>
    </message>
    <message>
        <source>the data are too few or too noisy to determine e</source>
        <translation>the data are too few or too noisy to determine e</translation>
    </message>
    <message>
        <source>Do not trust this e: %1.</source>
        <translation>Do not trust this e: %1.</translation>
    </message>
    <message>
        <source>A fall with no bounce</source>
        <translation>A fall with no bounce</translation>
    </message>
    <message numerus="yes">
        <source>%n more impact(s) can be seen, but the flights beside them have too few good points to fit.</source>
        <translation>
            <numerusform>%n more impact can be seen, but the flights beside it have too few good points to fit.</numerusform>
            <numerusform>%n more impacts can be seen, but the flights beside them have too few good points to fit.</numerusform>
        </translation>
    </message>
    <message>
        <source>A point that was brought back lies outside the fitted flights, so it is still not used.</source>
        <translation>A point that was brought back lies outside the fitted flights, so it is still not used.</translation>
    </message>
    <message>
        <source>With no bounce there is no e. The drag rests on the mass, the radius, the scale and g = %1 m/s².</source>
        <translation>With no bounce there is no e. The drag rests on the mass, the radius, the scale and g = %1 m/s².</translation>
    </message>
    <message>
        <source>the unit of the drop height is not known, and e depends on it</source>
        <translation>the unit of the drop height is not known, and e depends on it</translation>
    </message>
    <message>
        <source>the time in row %1 of the data is shorter than the fall; check the units</source>
        <translation>the time in row %1 of the data is shorter than the fall; check the units</translation>
    </message>
    <message>
        <source>The time to stop gives one e for all the bounces, most of which are slow. Real balls are livelier when slow, so heights often give a lower e.</source>
        <translation>The time to stop gives one e for all the bounces, most of which are slow. Real balls are livelier when slow, so heights often give a lower e.</translation>
    </message>
    <message>
        <source>One bounce, with next to no curvature: e is the speed after it over the speed before.</source>
        <translation>One bounce, with next to no curvature: e is the speed after it over the speed before.</translation>
    </message>
    <message>
        <source>the ball that was named would have to gain speed in each bounce</source>
        <translation>the ball that was named would have to gain speed in each bounce</translation>
    </message>
    <message>
        <source>Textbook e</source>
        <translation>Textbook e</translation>
    </message>
    <message>
        <source>No ball is named, so this is the textbook e, which leaves out the air and the time of contact. For an ordinary ball the true e lies between %1 and %2.</source>
        <translation>No ball is named, so this is the textbook e, which leaves out the air and the time of contact. For an ordinary ball the true e lies between %1 and %2.</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Impact speed</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diameter</translation>
    </message>
    <message>
        <source>Change of the textbook e with speed</source>
        <translation>Change of the textbook e with speed</translation>
    </message>
    <message>
        <source>The scale makes g %1 times what it is, so the scale or the frame rate is wrong. Lengths and speeds come from g = %2 m/s² instead.</source>
        <translation>The scale makes g %1 times what it is, so the scale or the frame rate is wrong. Lengths and speeds come from g = %2 m/s² instead.</translation>
    </message>
    <message>
        <source>g is far from %1 m/s²: check the drop height, and that no early impact is missing.</source>
        <translation>g is far from %1 m/s²: check the drop height, and that no early impact is missing.</translation>
    </message>
    <message>
        <source>g is far from %1 m/s²: check the ball&apos;s size and the frame rate.</source>
        <translation>g is far from %1 m/s²: check the ball&apos;s size and the frame rate.</translation>
    </message>
    <message>
        <source>By the ball&apos;s size, the film is slowed about %1 times. So g is not measured; give the frame rate for that.</source>
        <translation>By the ball&apos;s size, the film is slowed about %1 times. So g is not measured; give the frame rate for that.</translation>
    </message>
    <message>
        <source>The film&apos;s sound agrees with its picture, and the result rests on both.</source>
        <translation>The film&apos;s sound agrees with its picture, and the result rests on both.</translation>
    </message>
    <message>
        <source>The film&apos;s sound does not agree with its picture, so only the picture is used.</source>
        <translation>The film&apos;s sound does not agree with its picture, so only the picture is used.</translation>
    </message>
    <message>
        <source>The ball&apos;s e changes by %1 for each m/s of impact speed.</source>
        <translation>The ball&apos;s e changes by %1 for each m/s of impact speed.</translation>
    </message>
    <message>
        <source>The textbook e changes by %1 for each m/s of impact speed. The air does that too, so this need not be the ball&apos;s doing.</source>
        <translation>The textbook e changes by %1 for each m/s of impact speed. The air does that too, so this need not be the ball&apos;s doing.</translation>
    </message>
    <message>
        <source>The heights are taken as read at the underside of the ball.</source>
        <translation>The heights are taken as read at the underside of the ball.</translation>
    </message>
    <message>
        <source>One bounce shows no scatter, so its uncertainty rests on what is usual. Repeat the drop.</source>
        <translation>One bounce shows no scatter, so its uncertainty rests on what is usual. Repeat the drop.</translation>
    </message>
    <message>
        <source>The textbook e is %1: the air and the time of contact hardly change it here.</source>
        <translation>The textbook e is %1: the air and the time of contact hardly change it here.</translation>
    </message>
    <message>
        <source>The textbook e is %1. It is lower because it blames the bounce for the speed that the air took.</source>
        <translation>The textbook e is %1. It is lower because it blames the bounce for the speed that the air took.</translation>
    </message>
    <message>
        <source>The textbook e is %1. It is higher because it counts the time of contact as a part of each flight.</source>
        <translation>The textbook e is %1. It is higher because it counts the time of contact as a part of each flight.</translation>
    </message>
    <message>
        <source>it has no numbers yet</source>
        <translation>it has no numbers yet</translation>
    </message>
    <message>
        <source>the rows are trials of their own, and not one ball&apos;s bounces</source>
        <translation>the rows are trials of their own, and not one ball&apos;s bounces</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Row %1</translation>
    </message>
    <message>
        <source>the ball would gain energy in its bounce; check the numbers for a slip</source>
        <translation>the ball would gain energy in its bounce; check the numbers for a slip</translation>
    </message>
    <message>
        <source>The trials differ widely, from %1 (%2) to %3 (%4). If they are of different balls or surfaces, their mean is the e of none of them.</source>
        <translation>The trials differ widely, from %1 (%2) to %3 (%4). If they are of different balls or surfaces, their mean is the e of none of them.</translation>
    </message>
    <message>
        <source>It is one flight with no bounce, so it has graphs of its motion and no e.</source>
        <translation>It is one flight with no bounce, so it has graphs of its motion and no e.</translation>
    </message>
    <message>
        <source>g is %1 % above %2 m/s², as it is if the ruler stands that much further from the camera than the ball.</source>
        <translation>g is %1 % above %2 m/s², as it is if the ruler stands that much further from the camera than the ball.</translation>
    </message>
    <message>
        <source>g is %1 % below %2 m/s², as it is if the ruler stands that much nearer to the camera than the ball.</source>
        <translation>g is %1 % below %2 m/s², as it is if the ruler stands that much nearer to the camera than the ball.</translation>
    </message>
    <message>
        <source>no bounce found</source>
        <translation>no bounce found</translation>
    </message>
    <message numerus="yes">
        <source>The camera dropped %n frame(s), whose time was put back.</source>
        <translation>
            <numerusform>The camera dropped %n frame, whose time was put back.</numerusform>
            <numerusform>The camera dropped %n frames, whose time was put back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForceText</name>
    <message>
        <source>weight</source>
        <translation>weight</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>drag</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>lift</translation>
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
        <translation>a formula needs from 1 to %1 characters</translation>
    </message>
    <message>
        <source>this bracket is never closed</source>
        <translation>this bracket is never closed</translation>
    </message>
    <message>
        <source>a formula cannot hold “%1”</source>
        <translation>a formula cannot hold “%1”</translation>
    </message>
    <message>
        <source>a sign such as * is missing</source>
        <translation>a sign such as * is missing</translation>
    </message>
    <message>
        <source>the ball&apos;s mass is not known, so name the ball</source>
        <translation>the ball&apos;s mass is not known, so name the ball</translation>
    </message>
    <message>
        <source>there is no “%1” here. The names are %2</source>
        <translation>there is no “%1” here. The names are %2</translation>
    </message>
    <message>
        <source>a closing bracket is missing</source>
        <translation>a closing bracket is missing</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>it ends too soon</translation>
    </message>
    <message>
        <source>a function needs brackets, as in sqrt(apex)</source>
        <translation>a function needs brackets, as in sqrt(apex)</translation>
    </message>
    <message>
        <source>this sign or bracket does not belong here</source>
        <translation>this sign or bracket does not belong here</translation>
    </message>
</context>
<context>
    <name>FrameCache</name>
    <message>
        <source>has no picture</source>
        <translation>has no picture</translation>
    </message>
</context>
<context>
    <name>FrameStrip</name>
    <message>
        <source>A frame is about %1 cm wide</source>
        <translation>A frame is about %1 cm wide</translation>
    </message>
</context>
<context>
    <name>GaugeText</name>
    <message>
        <source>Potential</source>
        <translation>Potential</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetic</translation>
    </message>
    <message>
        <source>Rotational</source>
        <translation>Rotational</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastic</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Lost</translation>
    </message>
    <message>
        <source>Impacts: %1</source>
        <translation>Impacts: %1</translation>
    </message>
    <message>
        <source>There and back: %1</source>
        <translation>There and back: %1</translation>
    </message>
    <message>
        <source>Your prediction: %1 m</source>
        <translation>Your prediction: %1 m</translation>
    </message>
</context>
<context>
    <name>GraphOptions</name>
    <message>
        <source>--%1 goes only with %2</source>
        <translation>--%1 goes only with %2</translation>
    </message>
    <message>
        <source>a graph needs --of frames, bounces or trials, --x-axis FORMULA and --y-axis FORMULA</source>
        <translation>a graph needs --of frames, bounces or trials, --x-axis FORMULA and --y-axis FORMULA</translation>
    </message>
</context>
<context>
    <name>GraphPlots</name>
    <message>
        <source>Trials</source>
        <translation>Trials</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Measured</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Means</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Left out</translation>
    </message>
    <message>
        <source>Simulated ball</source>
        <translation>Simulated ball</translation>
    </message>
    <message>
        <source>Steepest, flattest</source>
        <translation>Steepest, flattest</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residual</translation>
    </message>
    <message>
        <source>Residuals of “%1”</source>
        <translation>Residuals of “%1”</translation>
    </message>
</context>
<context>
    <name>GraphSentences</name>
    <message>
        <source>Straight line</source>
        <translation>Straight line</translation>
    </message>
    <message>
        <source>Line through the origin</source>
        <translation>Line through the origin</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabola</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Power</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponential</translation>
    </message>
    <message>
        <source>Levelling off</source>
        <translation>Levelling off</translation>
    </message>
    <message>
        <source>No curve</source>
        <translation>No curve</translation>
    </message>
    <message>
        <source>None</source>
        <translation>None</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Uncertainty</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95 % interval</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standard deviation</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standard error</translation>
    </message>
    <message>
        <source>Half the range</source>
        <translation>Half the range</translation>
    </message>
    <message>
        <source>The metres come from taking g as known, so this curve does not measure g.</source>
        <translation>The metres come from taking g as known, so this curve does not measure g.</translation>
    </message>
    <message>
        <source>intercept a</source>
        <translation>intercept a</translation>
    </message>
    <message>
        <source>slope b</source>
        <translation>slope b</translation>
    </message>
    <message>
        <source>With the ball&apos;s size as the scale, that gives g = %1.</source>
        <translation>With the ball&apos;s size as the scale, that gives g = %1.</translation>
    </message>
    <message>
        <source>Lines through all the bars have slopes from %1 to %2, which is ± %3.</source>
        <translation>Lines through all the bars have slopes from %1 to %2, which is ± %3.</translation>
    </message>
    <message>
        <source>No line passes through all the bars. Those through the first and the last have slopes from %1 to %2, which is ± %3.</source>
        <translation>No line passes through all the bars. Those through the first and the last have slopes from %1 to %2, which is ± %3.</translation>
    </message>
    <message>
        <source>At %1 = %2 the curve gives %3 = %4.</source>
        <translation>At %1 = %2 the curve gives %3 = %4.</translation>
    </message>
    <message>
        <source>At %1 = %2, beyond the points, the curve gives %3 = %4.</source>
        <translation>At %1 = %2, beyond the points, the curve gives %3 = %4.</translation>
    </message>
    <message>
        <source>The mean is %1, and the area is %2.</source>
        <translation>The mean is %1, and the area is %2.</translation>
    </message>
    <message>
        <source>For %1 from %2 to %3:</source>
        <translation>For %1 from %2 to %3:</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>with %1</translation>
    </message>
    <message>
        <source>A bar is ± the standard uncertainty.</source>
        <translation>A bar is ± the standard uncertainty.</translation>
    </message>
    <message>
        <source>A bar is the 95 % interval.</source>
        <translation>A bar is the 95 % interval.</translation>
    </message>
    <message>
        <source>A bar is ± the standard deviation of the trials.</source>
        <translation>A bar is ± the standard deviation of the trials.</translation>
    </message>
    <message>
        <source>A bar is ± the standard error of the mean.</source>
        <translation>A bar is ± the standard error of the mean.</translation>
    </message>
    <message>
        <source>A bar is ± half the range of the trials.</source>
        <translation>A bar is ± half the range of the trials.</translation>
    </message>
    <message>
        <source>To measure g well, draw a scale line on the film, or give the scale, under Data.</source>
        <translation>To measure g well, draw a scale line on the film, or give the scale, under Data.</translation>
    </message>
    <message>
        <source>No curve: %1.</source>
        <translation>No curve: %1.</translation>
    </message>
    <message>
        <source>The steepest and flattest lines need a straight line and error bars.</source>
        <translation>The steepest and flattest lines need a straight line and error bars.</translation>
    </message>
    <message>
        <source>These error bars need several trials with the same x.</source>
        <translation>These error bars need several trials with the same x.</translation>
    </message>
    <message>
        <source>A logarithmic axis cannot show the points at or below zero.</source>
        <translation>A logarithmic axis cannot show the points at or below zero.</translation>
    </message>
    <message>
        <source>A hollow point was left out.</source>
        <translation>A hollow point was left out.</translation>
    </message>
    <message>
        <source>A residual is how far a point lies above its curve.</source>
        <translation>A residual is how far a point lies above its curve.</translation>
    </message>
    <message>
        <source>That gives g = %1, whose ± includes that of the scale.</source>
        <translation>That gives g = %1, whose ± includes that of the scale.</translation>
    </message>
    <message>
        <source>As a check on the textbook e, %1 = %2.</source>
        <translation>As a check on the textbook e, %1 = %2.</translation>
    </message>
    <message>
        <source>These data have no points here: %1.</source>
        <translation>These data have no points here: %1.</translation>
    </message>
    <message>
        <source>The simulated ball has the mean e of the bounces, so it need not pass through every point.</source>
        <translation>The simulated ball has the mean e of the bounces, so it need not pass through every point.</translation>
    </message>
</context>
<context>
    <name>Grapher</name>
    <message>
        <source>frames need a film or a track, with its lengths in metres</source>
        <translation>frames need a film or a track, with its lengths in metres</translation>
    </message>
    <message>
        <source>these data have no such table</source>
        <translation>these data have no such table</translation>
    </message>
    <message>
        <source>no row has a value for both %1 and %2</source>
        <translation>no row has a value for both %1 and %2</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energy</translation>
    </message>
    <message>
        <source>this curve needs %1 points or more, with different values of x</source>
        <translation>this curve needs %1 points or more, with different values of x</translation>
    </message>
    <message>
        <source>a curve needs numbers along x, and not words</source>
        <translation>a curve needs numbers along x, and not words</translation>
    </message>
    <message>
        <source>%1, all above zero</source>
        <translation>%1, all above zero</translation>
    </message>
    <message>
        <source>%1, that level off</source>
        <translation>%1, that level off</translation>
    </message>
</context>
<context>
    <name>Graphs</name>
    <message>
        <source>Height</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocity</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Acceleration</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energy</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rebound</translation>
    </message>
    <message>
        <source>e by trial</source>
        <translation>e by trial</translation>
    </message>
    <message>
        <source>e and %1</source>
        <translation>e and %1</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Side by side</translation>
    </message>
    <message>
        <source>Apexes</source>
        <translation>Apexes</translation>
    </message>
    <message>
        <source>Flight times</source>
        <translation>Flight times</translation>
    </message>
    <message>
        <source>e by bounce</source>
        <translation>e by bounce</translation>
    </message>
    <message>
        <source>e and speed</source>
        <translation>e and speed</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 and %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 against %2</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>this scene has no lesson to make a handout of</source>
        <translation>this scene has no lesson to make a handout of</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>What do you expect, and why?</source>
        <translation>What do you expect, and why?</translation>
    </message>
    <message>
        <source>Mark what you expect on the picture, and say why.</source>
        <translation>Mark what you expect on the picture, and say why.</translation>
    </message>
    <message>
        <source>What happened, and why?</source>
        <translation>What happened, and why?</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Answers: %1</translation>
    </message>
    <message>
        <source>The scene was changed after the lesson was written, so no answer is ticked.</source>
        <translation>The scene was changed after the lesson was written, so no answer is ticked.</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1, sheet %2</translation>
    </message>
    <message>
        <source>Worked solutions: %1</source>
        <translation>Worked solutions: %1</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>Problem %1</translation>
    </message>
    <message>
        <source>Problems on impacts</source>
        <translation>Problems on impacts</translation>
    </message>
</context>
<context>
    <name>HoldText</name>
    <message>
        <source>on the hands %1 N</source>
        <translation>on the hands %1 N</translation>
    </message>
</context>
<context>
    <name>InForce</name>
    <message>
        <source>this step of the lesson sets it</source>
        <translation>this step of the lesson sets it</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>On %1.</translation>
    </message>
    <message>
        <source>In a collision with %1.</source>
        <translation>In a collision with %1.</translation>
    </message>
    <message>
        <source>Elastic bodies feel no air: %1.</source>
        <translation>Elastic bodies feel no air: %1.</translation>
    </message>
    <message>
        <source>The drag coefficient is 0 for %1.</source>
        <translation>The drag coefficient is 0 for %1.</translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>is not UTF-8 text; save it as UTF-8</source>
        <translation>is not UTF-8 text; save it as UTF-8</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>is empty</translation>
    </message>
    <message>
        <source>must be an object in { }, got %1</source>
        <translation>must be an object in { }, got %1</translation>
    </message>
    <message>
        <source>must be a number, got %1</source>
        <translation>must be a number, got %1</translation>
    </message>
    <message>
        <source>must be two numbers, as in [0, 1.5], got %1</source>
        <translation>must be two numbers, as in [0, 1.5], got %1</translation>
    </message>
    <message>
        <source>must be true or false, got %1</source>
        <translation>must be true or false, got %1</translation>
    </message>
    <message>
        <source>must be text in quotes, got %1</source>
        <translation>must be text in quotes, got %1</translation>
    </message>
    <message>
        <source>unknown value %1; %2</source>
        <translation>unknown value %1; %2</translation>
    </message>
    <message>
        <source>must be a list in [ ], got %1</source>
        <translation>must be a list in [ ], got %1</translation>
    </message>
    <message>
        <source>unknown key; %1</source>
        <translation>unknown key; %1</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>is missing</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, got %3</source>
        <translation>must be a whole number from %1 to %2, got %3</translation>
    </message>
    <message>
        <source>must be up to %1 numbers with spaces between them</source>
        <translation>must be up to %1 numbers with spaces between them</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>is damaged</translation>
    </message>
    <message>
        <source>must be rows, counted from 1</source>
        <translation>must be rows, counted from 1</translation>
    </message>
    <message>
        <source>must hold at most %1 columns and %2 cells</source>
        <translation>must hold at most %1 columns and %2 cells</translation>
    </message>
    <message>
        <source>must hold one or two parameters</source>
        <translation>must hold one or two parameters</translation>
    </message>
    <message>
        <source>must be the step of the last digit, up to 1</source>
        <translation>must be the step of the last digit, up to 1</translation>
    </message>
    <message>
        <source>must be numbers from 1 to %1</source>
        <translation>must be numbers from 1 to %1</translation>
    </message>
    <message>
        <source>must be %1 numbers</source>
        <translation>must be %1 numbers</translation>
    </message>
    <message>
        <source>must hold at most %1 entries</source>
        <translation>must hold at most %1 entries</translation>
    </message>
    <message>
        <source>must be from 0 to %1 s</source>
        <translation>must be from 0 to %1 s</translation>
    </message>
    <message>
        <source>must be a later impact, from 2 to %1, or 0 for rest</source>
        <translation>must be a later impact, from 2 to %1, or 0 for rest</translation>
    </message>
    <message>
        <source>the first ball would never reach the second</source>
        <translation>the first ball would never reach the second</translation>
    </message>
</context>
<context>
    <name>JsonScreen</name>
    <message>
        <source>%1: is given twice</source>
        <translation>%1: is given twice</translation>
    </message>
    <message>
        <source>write decimals with a point, as in 0.5</source>
        <translation>write decimals with a point, as in 0.5</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON: %3</source>
        <translation>line %1, column %2: not valid JSON: %3</translation>
    </message>
    <message>
        <source>must hold at most %1 entries</source>
        <translation>must hold at most %1 entries</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>nested more than %1 levels deep</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>Lab report</source>
        <translation>Lab report</translation>
    </message>
    <message>
        <source>Simulated with Bounce Lab %1 on %2</source>
        <translation>Simulated with Bounce Lab %1 on %2</translation>
    </message>
    <message>
        <source>No result: %1.</source>
        <translation>No result: %1.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Aim</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Method</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>Raw data</translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation>Calculation</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Results</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Prediction</translation>
    </message>
    <message>
        <source>Comparison with the simulation</source>
        <translation>Comparison with the simulation</translation>
    </message>
    <message>
        <source>The simulated scene</source>
        <translation>The simulated scene</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusion</translation>
    </message>
    <message>
        <source>Analysed with Bounce Lab %1 on %2</source>
        <translation>Analysed with Bounce Lab %1 on %2</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>Table %1. %2</translation>
    </message>
    <message>
        <source>Only the first %1 of its %2 rows are shown.</source>
        <translation>Only the first %1 of its %2 rows are shown.</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>Figure %1. %2</translation>
    </message>
    <message>
        <source>Numbers in brackets were left out.</source>
        <translation>Numbers in brackets were left out.</translation>
    </message>
    <message>
        <source>The ball: %1.</source>
        <translation>The ball: %1.</translation>
    </message>
    <message>
        <source>Graphs and tables</source>
        <translation>Graphs and tables</translation>
    </message>
    <message>
        <source>The residuals of figure %1</source>
        <translation>The residuals of figure %1</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Tracks and long tables are not printed. The lab&apos;s file holds every number.</source>
        <translation>Tracks and long tables are not printed. The lab&apos;s file holds every number.</translation>
    </message>
    <message>
        <source>The ball was tracked in a film, at %1 frames a second.</source>
        <translation>The ball was tracked in a film, at %1 frames a second.</translation>
    </message>
    <message>
        <source>The track has %1 points a second.</source>
        <translation>The track has %1 points a second.</translation>
    </message>
    <message>
        <source>One pixel is %1 mm.</source>
        <translation>One pixel is %1 mm.</translation>
    </message>
    <message>
        <source>One unit of height is %1 mm.</source>
        <translation>One unit of height is %1 mm.</translation>
    </message>
    <message>
        <source>That comes from the fall, with g = %1 m/s².</source>
        <translation>That comes from the fall, with g = %1 m/s².</translation>
    </message>
    <message>
        <source>That comes from a known length in the picture.</source>
        <translation>That comes from a known length in the picture.</translation>
    </message>
    <message>
        <source>Heights were read at its underside.</source>
        <translation>Heights were read at its underside.</translation>
    </message>
    <message>
        <source>Heights were read at its middle.</source>
        <translation>Heights were read at its middle.</translation>
    </message>
    <message>
        <source>Heights were read at its top.</source>
        <translation>Heights were read at its top.</translation>
    </message>
    <message>
        <source>With the ball&apos;s size as the scale, all the flights together give g = %1 m/s².</source>
        <translation>With the ball&apos;s size as the scale, all the flights together give g = %1 m/s².</translation>
    </message>
    <message>
        <source>All the flights together give g = %1 m/s².</source>
        <translation>All the flights together give g = %1 m/s².</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Left out: %1.</translation>
    </message>
    <message>
        <source>Left out: %1. The reason: %2</source>
        <translation>Left out: %1. The reason: %2</translation>
    </message>
    <message>
        <source>In this fit each bounce has an e of its own.</source>
        <translation>In this fit each bounce has an e of its own.</translation>
    </message>
    <message>
        <source>Only the heights were measured. Their times come from the laws of motion.</source>
        <translation>Only the heights were measured. Their times come from the laws of motion.</translation>
    </message>
    <message>
        <source>The impacts in the sound, on its own clock</source>
        <translation>The impacts in the sound, on its own clock</translation>
    </message>
    <message>
        <source>The ball was tracked in a film with %1 frames a second, of which %2 are no repeats.</source>
        <translation>The ball was tracked in a film with %1 frames a second, of which %2 are no repeats.</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>As the System</source>
        <translation>As the System</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>has too many trials: side by side they would pass the limit of %1 columns or %2 cells</source>
        <translation>has too many trials: side by side they would pass the limit of %1 columns or %2 cells</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Row %1</translation>
    </message>
</context>
<context>
    <name>Listener</name>
    <message>
        <source>Heard drop</source>
        <translation>Heard drop</translation>
    </message>
    <message>
        <source>The sound is too loud for the microphone. Turn its level down, or move it away.</source>
        <translation>The sound is too loud for the microphone. Turn its level down, or move it away.</translation>
    </message>
    <message>
        <source>The microphone hears next to nothing. If a drop does not show, turn its level up, and check that it is not muted and that this program may use it.</source>
        <translation>The microphone hears next to nothing. If a drop does not show, turn its level up, and check that it is not muted and that this program may use it.</translation>
    </message>
    <message>
        <source>If that was a drop, too few of its bounces were clear. Drop the ball from higher up, or onto something harder.</source>
        <translation>If that was a drop, too few of its bounces were clear. Drop the ball from higher up, or onto something harder.</translation>
    </message>
</context>
<context>
    <name>LiveAnalysis</name>
    <message>
        <source>the fit was cancelled</source>
        <translation>the fit was cancelled</translation>
    </message>
</context>
<context>
    <name>Logs</name>
    <message>
        <source>The rows were sorted by time.</source>
        <translation>The rows were sorted by time.</translation>
    </message>
    <message>
        <source>Impact time (s)</source>
        <translation>Impact time (s)</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>Drop %1</translation>
    </message>
    <message>
        <source>The impacts were found as the spikes in &quot;%1&quot;.</source>
        <translation>The impacts were found as the spikes in &quot;%1&quot;.</translation>
    </message>
</context>
<context>
    <name>MediaEdits</name>
    <message>
        <source>the file is no longer the film that was tracked</source>
        <translation>the file is no longer the film that was tracked</translation>
    </message>
    <message>
        <source>nothing moves there that can be followed. Try another frame, or mark the ball with Shift and a click</source>
        <translation>nothing moves there that can be followed. Try another frame, or mark the ball with Shift and a click</translation>
    </message>
    <message>
        <source>a frame rate must be more than 0</source>
        <translation>a frame rate must be more than 0</translation>
    </message>
    <message>
        <source>the bounces that are used lie in a part of the film that is not slowed</source>
        <translation>the bounces that are used lie in a part of the film that is not slowed</translation>
    </message>
</context>
<context>
    <name>MediaImport</name>
    <message>
        <source>Drop %1</source>
        <translation>Drop %1</translation>
    </message>
    <message>
        <source>Impact (s)</source>
        <translation>Impact (s)</translation>
    </message>
    <message>
        <source>The file is cut off or damaged. What could be read of it was used.</source>
        <translation>The file is cut off or damaged. What could be read of it was used.</translation>
    </message>
    <message>
        <source>has no frame that can be decoded</source>
        <translation>has no frame that can be decoded</translation>
    </message>
    <message numerus="yes">
        <source>shows only %n thing(s) that could be the ball</source>
        <translation>
            <numerusform>shows only %n thing that could be the ball</numerusform>
            <numerusform>shows only %n things that could be the ball</numerusform>
        </translation>
    </message>
    <message>
        <source>The film changes its speed, so only a stretch at one speed is used.</source>
        <translation>The film changes its speed, so only a stretch at one speed is used.</translation>
    </message>
    <message>
        <source>The film lies on its side.</source>
        <translation>The film lies on its side.</translation>
    </message>
    <message>
        <source>The file says that it was filmed at %1 frames a second.</source>
        <translation>The file says that it was filmed at %1 frames a second.</translation>
    </message>
    <message>
        <source>The spin comes from the ball&apos;s marks. That has been checked only on rendered films.</source>
        <translation>The spin comes from the ball&apos;s marks. That has been checked only on rendered films.</translation>
    </message>
    <message>
        <source>shows several things that bounce</source>
        <translation>shows several things that bounce</translation>
    </message>
    <message>
        <source>the one %1 % of the way across and %2 pixels wide, which gives e = %3</source>
        <translation>the one %1 % of the way across and %2 pixels wide, which gives e = %3</translation>
    </message>
    <message>
        <source>no bounce was found. Film from the side with the camera held still, a plain background and good light, and keep the ball in view for two bounces or more</source>
        <translation>no bounce was found. Film from the side with the camera held still, a plain background and good light, and keep the ball in view for two bounces or more</translation>
    </message>
    <message>
        <source>%1 (sound)</source>
        <translation>%1 (sound)</translation>
    </message>
    <message>
        <source>No bounce was found in the picture, so only the film&apos;s sound is used.</source>
        <translation>No bounce was found in the picture, so only the film&apos;s sound is used.</translation>
    </message>
    <message>
        <source>The sound is not used (%1).</source>
        <translation>The sound is not used (%1).</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>frame</translation>
    </message>
    <message>
        <source>radius (px)</source>
        <translation>radius (px)</translation>
    </message>
    <message>
        <source>angle (rad)</source>
        <translation>angle (rad)</translation>
    </message>
    <message>
        <source>spin (rad/s)</source>
        <translation>spin (rad/s)</translation>
    </message>
    <message>
        <source>shake x (px)</source>
        <translation>shake x (px)</translation>
    </message>
    <message>
        <source>shake y (px)</source>
        <translation>shake y (px)</translation>
    </message>
    <message>
        <source>The film changes its speed, so its frames are timed by their numbers.</source>
        <translation>The film changes its speed, so its frames are timed by their numbers.</translation>
    </message>
    <message>
        <source>By its parts at normal speed, it was filmed at %1 frames a second.</source>
        <translation>By its parts at normal speed, it was filmed at %1 frames a second.</translation>
    </message>
    <message>
        <source>The bounces that are used play at normal speed, so no rate of slow motion applies.</source>
        <translation>The bounces that are used play at normal speed, so no rate of slow motion applies.</translation>
    </message>
</context>
<context>
    <name>MediaStream</name>
    <message>
        <source>has a picture that is too small or too narrow to show a bounce</source>
        <translation>has a picture that is too small or too narrow to show a bounce</translation>
    </message>
    <message>
        <source>has a picture that cannot be decoded here</source>
        <translation>has a picture that cannot be decoded here</translation>
    </message>
    <message>
        <source>has more than the limit of %1 frames; trim it to the drop</source>
        <translation>has more than the limit of %1 frames; trim it to the drop</translation>
    </message>
    <message>
        <source>is no film or sound that can be read, or it is cut off before its index (%1)</source>
        <translation>is no film or sound that can be read, or it is cut off before its index (%1)</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>cannot be read: %1</translation>
    </message>
    <message>
        <source>is %1 × %2 pixels, and the limit is 8,192 × 4,320</source>
        <translation>is %1 × %2 pixels, and the limit is 8,192 × 4,320</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 minutes; trim it to the drop</source>
        <translation>is longer than the limit of %1 minutes; trim it to the drop</translation>
    </message>
    <message>
        <source>is in a format that cannot be decoded here (%1)</source>
        <translation>is in a format that cannot be decoded here (%1)</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>must be positive, got %1</source>
        <translation>must be positive, got %1</translation>
    </message>
    <message>
        <source>must be between %1 and %2, got %3</source>
        <translation>must be between %1 and %2, got %3</translation>
    </message>
    <message>
        <source>must be at most %1 in size, got %2</source>
        <translation>must be at most %1 in size, got %2</translation>
    </message>
    <message>
        <source>must hold at least one body</source>
        <translation>must hold at least one body</translation>
    </message>
    <message>
        <source>must hold at most %1, got %2</source>
        <translation>must hold at most %1, got %2</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>must not be empty</translation>
    </message>
    <message>
        <source>must be at most %1 bytes long, got %2</source>
        <translation>must be at most %1 bytes long, got %2</translation>
    </message>
    <message>
        <source>another body is already called &quot;%1&quot;</source>
        <translation>another body is already called &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the two ends must not be the same point</source>
        <translation>the two ends must not be the same point</translation>
    </message>
    <message>
        <source>the run stopped at %1 s: it reached the limit on events</source>
        <translation>the run stopped at %1 s: it reached the limit on events</translation>
    </message>
    <message>
        <source>the run stopped at %1 s: its recording reached the memory limit</source>
        <translation>the run stopped at %1 s: its recording reached the memory limit</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation>did you mean &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>known ones are %1</source>
        <translation>known ones are %1</translation>
    </message>
    <message>
        <source>a ball would overlap &quot;%1&quot; by %2 m</source>
        <translation>a ball would overlap &quot;%1&quot; by %2 m</translation>
    </message>
    <message>
        <source>name from 1 to %1 parameters to vary</source>
        <translation>name from 1 to %1 parameters to vary</translation>
    </message>
    <message>
        <source>the scene has no parameter &quot;%1&quot;; there are %2, bodies.N.KEY and surfaces.N.KEY, with N from 0 to one less than their number</source>
        <translation>the scene has no parameter &quot;%1&quot;; there are %2, bodies.N.KEY and surfaces.N.KEY, with N from 0 to one less than their number</translation>
    </message>
    <message>
        <source>the scene has no parameter &quot;%1&quot;; %2</source>
        <translation>the scene has no parameter &quot;%1&quot;; %2</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 is varied twice</translation>
    </message>
    <message>
        <source>a ball at rest has no direction to vary; give it a speed first</source>
        <translation>a ball at rest has no direction to vary; give it a speed first</translation>
    </message>
    <message>
        <source>that is %1 runs and the limit is %2</source>
        <translation>that is %1 runs and the limit is %2</translation>
    </message>
    <message>
        <source>the scene has no ball number %1</source>
        <translation>the scene has no ball number %1</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) could not start: things would overlap or be out of range.</source>
        <translation>
            <numerusform>%n run could not start: things would overlap or be out of range.</numerusform>
            <numerusform>%n runs could not start: things would overlap or be out of range.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) reached the limit on events or memory.</source>
        <translation>
            <numerusform>%n run reached the limit on events or memory.</numerusform>
            <numerusform>%n runs reached the limit on events or memory.</numerusform>
        </translation>
    </message>
    <message>
        <source>the run stopped at %1 s: &quot;%2&quot; would be pressed in deeper than its own size; raise its stiffness</source>
        <translation>the run stopped at %1 s: &quot;%2&quot; would be pressed in deeper than its own size; raise its stiffness</translation>
    </message>
    <message>
        <source>must be %1 for this shape, got %2</source>
        <translation>must be %1 for this shape, got %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no ball, so the contact must be soft</source>
        <translation>&quot;%1&quot; is no ball, so the contact must be soft</translation>
    </message>
    <message>
        <source>may have %1 masses in all, got %2</source>
        <translation>may have %1 masses in all, got %2</translation>
    </message>
    <message>
        <source>the run was cancelled at %1 s</source>
        <translation>the run was cancelled at %1 s</translation>
    </message>
    <message>
        <source>Runs that stopped because a body was too soft: %1. Raise its stiffness.</source>
        <translation>Runs that stopped because a body was too soft: %1. Raise its stiffness.</translation>
    </message>
    <message>
        <source>Runs in which something bottomed out, which is beyond the model: %1.</source>
        <translation>Runs in which something bottomed out, which is beyond the model: %1.</translation>
    </message>
    <message>
        <source>At %1 s &quot;%2&quot; and &quot;%3&quot; bottom out. That bounce is beyond the model, so take what follows as rough.</source>
        <translation>At %1 s &quot;%2&quot; and &quot;%3&quot; bottom out. That bounce is beyond the model, so take what follows as rough.</translation>
    </message>
    <message>
        <source>Beyond the model: do not trust its force, time or e</source>
        <translation>Beyond the model: do not trust its force, time or e</translation>
    </message>
    <message>
        <source>If so many soft balls fall into a heap, the run will fill its memory and stop early. Grip contact can hold them.</source>
        <translation>If so many soft balls fall into a heap, the run will fill its memory and stop early. Grip contact can hold them.</translation>
    </message>
</context>
<context>
    <name>Microphone</name>
    <message>
        <source>No microphone was found. Plug one in, choose it in the system&apos;s sound settings, and check that this program may use it.</source>
        <translation>No microphone was found. Plug one in, choose it in the system&apos;s sound settings, and check that this program may use it.</translation>
    </message>
    <message>
        <source>The microphone “%1” could not be opened. Check that this program may use it, and that no other holds it.</source>
        <translation>The microphone “%1” could not be opened. Check that this program may use it, and that no other holds it.</translation>
    </message>
    <message>
        <source>The microphone “%1” has been unplugged.</source>
        <translation>The microphone “%1” has been unplugged.</translation>
    </message>
    <message>
        <source>The microphone “%1” has stopped sending sound.</source>
        <translation>The microphone “%1” has stopped sending sound.</translation>
    </message>
</context>
<context>
    <name>NamedColumns</name>
    <message>
        <source>has no column &quot;%1&quot;; %2</source>
        <translation>has no column &quot;%1&quot;; %2</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>standard output</source>
        <translation>standard output</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: cannot be written: %2</translation>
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
        <translation>Duration</translation>
    </message>
    <message>
        <source>How long the run lasts.</source>
        <translation>How long the run lasts.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravity</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>The acceleration of free fall.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Air density</translation>
    </message>
    <message>
        <source>0 is vacuum; room air is 1.204.</source>
        <translation>0 is vacuum; room air is 1.204.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Mass</translation>
    </message>
    <message>
        <source>Matters in air and against other balls.</source>
        <translation>Matters in air and against other balls.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Changing it keeps the ball&apos;s height.</source>
        <translation>Changing it keeps the ball&apos;s height.</translation>
    </message>
    <message>
        <source>Inertia factor</source>
        <translation>Inertia factor</translation>
    </message>
    <message>
        <source>I / m r²: 0.4 if solid, 0.667 if a thin shell.</source>
        <translation>I / m r²: 0.4 if solid, 0.667 if a thin shell.</translation>
    </message>
    <message>
        <source>Normal offset</source>
        <translation>Normal offset</translation>
    </message>
    <message>
        <source>How far off centre the normal force acts, against the spin.</source>
        <translation>How far off centre the normal force acts, against the spin.</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Drag coefficient</translation>
    </message>
    <message>
        <source>Cd: about 0.5 for a ball.</source>
        <translation>Cd: about 0.5 for a ball.</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Where the ball&apos;s mark points at the start.</source>
        <translation>Where the ball&apos;s mark points at the start.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Positive is anticlockwise.</source>
        <translation>Positive is anticlockwise.</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Restitution e</translation>
    </message>
    <message>
        <source>Rebound over approach speed.</source>
        <translation>Rebound over approach speed.</translation>
    </message>
    <message>
        <source>Fall of e</source>
        <translation>Fall of e</translation>
    </message>
    <message>
        <source>What e loses for each m/s of approach.</source>
        <translation>What e loses for each m/s of approach.</translation>
    </message>
    <message>
        <source>Tangential ex</source>
        <translation>Tangential ex</translation>
    </message>
    <message>
        <source>The share of the slip that is reversed.</source>
        <translation>The share of the slip that is reversed.</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Friction μ</translation>
    </message>
    <message>
        <source>The cap on friction over normal force.</source>
        <translation>The cap on friction over normal force.</translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation>Rolling resistance</translation>
    </message>
    <message>
        <source>What stops a rolling ball.</source>
        <translation>What stops a rolling ball.</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Start %1</translation>
    </message>
    <message>
        <source>The first end.</source>
        <translation>The first end.</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>End %1</translation>
    </message>
    <message>
        <source>The second end.</source>
        <translation>The second end.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerance</translation>
    </message>
    <message>
        <source>The error allowed in a step through a soft contact.</source>
        <translation>The error allowed in a step through a soft contact.</translation>
    </message>
    <message>
        <source>Stiffness k</source>
        <translation>Stiffness k</translation>
    </message>
    <message>
        <source>Pressed in by δ, it pushes back with k δⁿ.</source>
        <translation>Pressed in by δ, it pushes back with k δⁿ.</translation>
    </message>
    <message>
        <source>Exponent n</source>
        <translation>Exponent n</translation>
    </message>
    <message>
        <source>1 is a linear spring, 1.5 is Hertz&apos;s law.</source>
        <translation>1 is a linear spring, 1.5 is Hertz&apos;s law.</translation>
    </message>
    <message>
        <source>Shear ratio</source>
        <translation>Shear ratio</translation>
    </message>
    <message>
        <source>Stiffness along the surface over that along the normal.</source>
        <translation>Stiffness along the surface over that along the normal.</translation>
    </message>
    <message>
        <source>Semi-axis %1</source>
        <translation>Semi-axis %1</translation>
    </message>
    <message>
        <source>a lies along x until the body is turned.</source>
        <translation>a lies along x until the body is turned.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Length</translation>
    </message>
    <message>
        <source>From end to end; a slinky&apos;s when closed.</source>
        <translation>From end to end; a slinky&apos;s when closed.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Thickness</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Legs</translation>
    </message>
    <message>
        <source>The length of a spring under each end; 0 for none.</source>
        <translation>The length of a spring under each end; 0 for none.</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Moment of inertia</translation>
    </message>
    <message>
        <source>0 for that of a uniform solid.</source>
        <translation>0 for that of a uniform solid.</translation>
    </message>
    <message>
        <source>Pre-tension</source>
        <translation>Pre-tension</translation>
    </message>
    <message>
        <source>The pull that it takes to part its turns.</source>
        <translation>The pull that it takes to part its turns.</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Masses</translation>
    </message>
    <message>
        <source>About how many it is made of; 0 for the usual number.</source>
        <translation>About how many it is made of; 0 for the usual number.</translation>
    </message>
    <message>
        <source>A bat&apos;s is that of its barrel. A spring, slinky or rod takes 0 for its usual width.</source>
        <translation>A bat&apos;s is that of its barrel. A spring, slinky or rod takes 0 for its usual width.</translation>
    </message>
    <message>
        <source>Bending stiffness</source>
        <translation>Bending stiffness</translation>
    </message>
    <message>
        <source>EI: the bending moment over the curvature.</source>
        <translation>EI: the bending moment over the curvature.</translation>
    </message>
    <message>
        <source>Internal damping</source>
        <translation>Internal damping</translation>
    </message>
    <message>
        <source>0 rings for ever, 0.02 is like wood, and 0.3 like dead rubber.</source>
        <translation>0 rings for ever, 0.02 is like wood, and 0.3 like dead rubber.</translation>
    </message>
    <message>
        <source>Stiffening</source>
        <translation>Stiffening</translation>
    </message>
    <message>
        <source>How many times stiffer its right half is; 0 for an even slab.</source>
        <translation>How many times stiffer its right half is; 0 for an even slab.</translation>
    </message>
    <message>
        <source>Shear damping</source>
        <translation>Shear damping</translation>
    </message>
    <message>
        <source>How soon a swing along the surface dies away: 0 never, 1 at once.</source>
        <translation>How soon a swing along the surface dies away: 0 never, 1 at once.</translation>
    </message>
</context>
<context>
    <name>PictureCommands</name>
    <message>
        <source>name the file to write with -o FILE</source>
        <translation>name the file to write with -o FILE</translation>
    </message>
    <message>
        <source>--at: must be between 0 and the scene&apos;s duration, %1 s, got %2</source>
        <translation>--at: must be between 0 and the scene&apos;s duration, %1 s, got %2</translation>
    </message>
    <message>
        <source>--strobe: must be at least a microsecond</source>
        <translation>--strobe: must be at least a microsecond</translation>
    </message>
    <message>
        <source>--figure: this scene holds no sweep that can run</source>
        <translation>--figure: this scene holds no sweep that can run</translation>
    </message>
    <message>
        <source>--x and --y go only with --figure graph or both</source>
        <translation>--x and --y go only with --figure graph or both</translation>
    </message>
    <message>
        <source>--figure: this scene holds no data for that figure</source>
        <translation>--figure: this scene holds no data for that figure</translation>
    </message>
    <message>
        <source>--speed goes only with a clip, .mp4 or .gif</source>
        <translation>--speed goes only with a clip, .mp4 or .gif</translation>
    </message>
    <message numerus="yes">
        <source>--step: the lesson has %n step(s), got %1</source>
        <translation>
            <numerusform>--step: the lesson has %n step, got %1</numerusform>
            <numerusform>--step: the lesson has %n steps, got %1</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 does not go with --step, which says what is shown</source>
        <translation>--%1 does not go with --step, which says what is shown</translation>
    </message>
    <message>
        <source>--from and --to go only with --figure plot</source>
        <translation>--from and --to go only with --figure plot</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>A ball of mass %1 kg falls %2 m from rest onto a smooth plane that slopes at %3°.</source>
        <translation>A ball of mass %1 kg falls %2 m from rest onto a smooth plane that slopes at %3°.</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg is moving straight down at %2 m/s as it hits a smooth plane that slopes at %3°.</source>
        <translation>A ball of mass %1 kg is moving straight down at %2 m/s as it hits a smooth plane that slopes at %3°.</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg falls %2 m from rest onto a level floor.</source>
        <translation>A ball of mass %1 kg falls %2 m from rest onto a level floor.</translation>
    </message>
    <message>
        <source>head on</source>
        <translation>head on</translation>
    </message>
    <message>
        <source>at %1° to the normal</source>
        <translation>at %1° to the normal</translation>
    </message>
    <message>
        <source>at %1° to the wall</source>
        <translation>at %1° to the wall</translation>
    </message>
    <message>
        <source>at %1° to the floor</source>
        <translation>at %1° to the floor</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg hits a smooth wall at %2 m/s, %3.</source>
        <translation>A ball of mass %1 kg hits a smooth wall at %2 m/s, %3.</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg hits a smooth floor at %2 m/s, %3.</source>
        <translation>A ball of mass %1 kg hits a smooth floor at %2 m/s, %3.</translation>
    </message>
    <message>
        <source>at %1 m/s along the line of centres</source>
        <translation>at %1 m/s along the line of centres</translation>
    </message>
    <message>
        <source>at %1 m/s and %2° to the line of centres</source>
        <translation>at %1 m/s and %2° to the line of centres</translation>
    </message>
    <message>
        <source>A smooth ball A of mass %1 kg, moving %2, hits a smooth ball B of mass %3 kg.</source>
        <translation>A smooth ball A of mass %1 kg, moving %2, hits a smooth ball B of mass %3 kg.</translation>
    </message>
    <message>
        <source>B is at rest.</source>
        <translation>B is at rest.</translation>
    </message>
    <message>
        <source>B is coming towards A %1.</source>
        <translation>B is coming towards A %1.</translation>
    </message>
    <message>
        <source>B is moving away from A %1.</source>
        <translation>B is moving away from A %1.</translation>
    </message>
    <message>
        <source>Across that line they move the same way.</source>
        <translation>Across that line they move the same way.</translation>
    </message>
    <message>
        <source>Across that line they move opposite ways.</source>
        <translation>Across that line they move opposite ways.</translation>
    </message>
    <message>
        <source>Find the velocity of each ball after the impact, the impulse and the energy lost.</source>
        <translation>Find the velocity of each ball after the impact, the impulse and the energy lost.</translation>
    </message>
    <message>
        <source>Find its speed after the impact, the impulse, the energy lost and the height to which it rises.</source>
        <translation>Find its speed after the impact, the impulse, the energy lost and the height to which it rises.</translation>
    </message>
    <message>
        <source>Find its speed and direction after the impact, the impulse and the energy lost.</source>
        <translation>Find its speed and direction after the impact, the impulse and the energy lost.</translation>
    </message>
    <message>
        <source>The coefficient of restitution is %1.</source>
        <translation>The coefficient of restitution is %1.</translation>
    </message>
    <message>
        <source>Take g = %1 m/s².</source>
        <translation>Take g = %1 m/s².</translation>
    </message>
    <message>
        <source>It lands at v = √(2 g h) = %1 m/s.</source>
        <translation>It lands at v = √(2 g h) = %1 m/s.</translation>
    </message>
    <message>
        <source>It rises to v′² / (2 g) = e² h = %1 m.</source>
        <translation>It rises to v′² / (2 g) = e² h = %1 m.</translation>
    </message>
    <message>
        <source>Problems on impacts</source>
        <translation>Problems on impacts</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>floor</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>wall</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>slope</translation>
    </message>
    <message>
        <source>Watch the impact.</source>
        <translation>Watch the impact.</translation>
    </message>
    <message>
        <source>Here is the working.</source>
        <translation>Here is the working.</translation>
    </message>
    <message>
        <source>It lands at √(2 g h) = {1.1.speed-in}, and rises to e² h = {1.1.next-apex}.</source>
        <translation>It lands at √(2 g h) = {1.1.speed-in}, and rises to e² h = {1.1.next-apex}.</translation>
    </message>
    <message>
        <source>It lands at √(2 g h) = {1.1.speed-in}.</source>
        <translation>It lands at √(2 g h) = {1.1.speed-in}.</translation>
    </message>
</context>
<context>
    <name>QuantityNames</name>
    <message>
        <source>Time</source>
        <translation>Time</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetic energy</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Rotational energy</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potential energy</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Total energy</translation>
    </message>
    <message>
        <source>Bounce number</source>
        <translation>Bounce number</translation>
    </message>
    <message>
        <source>Next apex</source>
        <translation>Next apex</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flight time</translation>
    </message>
    <message>
        <source>Speed in</source>
        <translation>Speed in</translation>
    </message>
    <message>
        <source>Speed out</source>
        <translation>Speed out</translation>
    </message>
    <message>
        <source>Angle in</source>
        <translation>Angle in</translation>
    </message>
    <message>
        <source>Angle out</source>
        <translation>Angle out</translation>
    </message>
    <message>
        <source>vx in</source>
        <translation>vx in</translation>
    </message>
    <message>
        <source>vx out</source>
        <translation>vx out</translation>
    </message>
    <message>
        <source>Spin in</source>
        <translation>Spin in</translation>
    </message>
    <message>
        <source>Spin out</source>
        <translation>Spin out</translation>
    </message>
    <message>
        <source>Normal impulse</source>
        <translation>Normal impulse</translation>
    </message>
    <message>
        <source>Tangential impulse</source>
        <translation>Tangential impulse</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <translation>Energy lost</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitution</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <translation>Tangential restitution</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Contact time</translation>
    </message>
    <message>
        <source>Peak force</source>
        <translation>Peak force</translation>
    </message>
    <message>
        <source>Peak depth</source>
        <translation>Peak depth</translation>
    </message>
    <message>
        <source>Reversals of friction</source>
        <translation>Reversals of friction</translation>
    </message>
    <message>
        <source>Elastic energy</source>
        <translation>Elastic energy</translation>
    </message>
    <message>
        <source>Height of the centre</source>
        <translation>Height of the centre</translation>
    </message>
    <message>
        <source>Height of the top</source>
        <translation>Height of the top</translation>
    </message>
    <message>
        <source>Travel of the foot</source>
        <translation>Travel of the foot</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Angular momentum</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Normal force</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Friction force</translation>
    </message>
    <message>
        <source>Mean offset</source>
        <translation>Mean offset</translation>
    </message>
    <message>
        <source>Force on the hands</source>
        <translation>Force on the hands</translation>
    </message>
    <message>
        <source>Length of the chalk mark</source>
        <translation>Length of the chalk mark</translation>
    </message>
    <message>
        <source>Width of the chalk mark</source>
        <translation>Width of the chalk mark</translation>
    </message>
    <message>
        <source>vy out</source>
        <translation>vy out</translation>
    </message>
    <message>
        <source>Time of pushing</source>
        <translation>Time of pushing</translation>
    </message>
</context>
<context>
    <name>QuantityPlotter</name>
    <message>
        <source>%1 of %2 balls</source>
        <translation>%1 of %2 balls</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Measured</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, before</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Before</translation>
    </message>
</context>
<context>
    <name>ReadingWords</name>
    <message>
        <source>column %1</source>
        <translation>column %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 to %2</translation>
    </message>
    <message>
        <source>a track of %1 with a row for each frame</source>
        <translation>a track of %1 with a row for each frame</translation>
    </message>
    <message>
        <source>a track of %1 against %2</source>
        <translation>a track of %1 against %2</translation>
    </message>
    <message>
        <source>impact times in %1</source>
        <translation>impact times in %1</translation>
    </message>
    <message>
        <source>flight times in %1</source>
        <translation>flight times in %1</translation>
    </message>
    <message>
        <source>time in %1</source>
        <translation>time in %1</translation>
    </message>
    <message>
        <source>%1 units of time in a second</source>
        <translation>%1 units of time in a second</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n trial</numerusform>
            <numerusform>%n trials</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Read as %1.</translation>
    </message>
    <message>
        <source>%1, a trial in each row</source>
        <translation>%1, a trial in each row</translation>
    </message>
    <message>
        <source>%1, which gives e = %2</source>
        <translation>%1, which gives e = %2</translation>
    </message>
    <message>
        <source>it has no arcs that meet on one floor</source>
        <translation>it has no arcs that meet on one floor</translation>
    </message>
    <message>
        <source>too little in it speaks for a ball</source>
        <translation>too little in it speaks for a ball</translation>
    </message>
    <message>
        <source>can be read in more than one way</source>
        <translation>can be read in more than one way</translation>
    </message>
    <message>
        <source>may hold a bouncing ball, but too little in it says so</source>
        <translation>may hold a bouncing ball, but too little in it says so</translation>
    </message>
    <message>
        <source>Each column was tried as a track, and each column and row as a list of heights or times</source>
        <translation>Each column was tried as a track, and each column and row as a list of heights or times</translation>
    </message>
    <message>
        <source>no bounce found. %1</source>
        <translation>no bounce found. %1</translation>
    </message>
    <message>
        <source>read as %1: %2. %3</source>
        <translation>read as %1: %2. %3</translation>
    </message>
    <message>
        <source>no bounce found. As %1, %2. %3</source>
        <translation>no bounce found. As %1, %2. %3</translation>
    </message>
    <message>
        <source>holds no position and no times of bounces, only other quantities. %1</source>
        <translation>holds no position and no times of bounces, only other quantities. %1</translation>
    </message>
    <message>
        <source>a time to stop needs the drop height, with its unit, in a column beside it</source>
        <translation>a time to stop needs the drop height, with its unit, in a column beside it</translation>
    </message>
    <message>
        <source>times to stop</source>
        <translation>times to stop</translation>
    </message>
    <message>
        <source>times from impact %1 to rest</source>
        <translation>times from impact %1 to rest</translation>
    </message>
    <message>
        <source>times from release to impact %1</source>
        <translation>times from release to impact %1</translation>
    </message>
    <message>
        <source>times from impact %1 to impact %2</source>
        <translation>times from impact %1 to impact %2</translation>
    </message>
    <message>
        <source>speeds before a bounce in %1, and after it in %2</source>
        <translation>speeds before a bounce in %1, and after it in %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>rebounds in %1</source>
        <translation>rebounds in %1</translation>
    </message>
    <message>
        <source>heights of successive bounces in %1</source>
        <translation>heights of successive bounces in %1</translation>
    </message>
    <message>
        <source>%1, with the drop height in %2</source>
        <translation>%1, with the drop height in %2</translation>
    </message>
    <message>
        <source>%1, with the drop height in each heading</source>
        <translation>%1, with the drop height in each heading</translation>
    </message>
    <message>
        <source>Settings: %1.</source>
        <translation>Settings: %1.</translation>
    </message>
    <message>
        <source>Not needed for e: %1.</source>
        <translation>Not needed for e: %1.</translation>
    </message>
    <message>
        <source>%1; if they are rebounds, give their drop height</source>
        <translation>%1; if they are rebounds, give their drop height</translation>
    </message>
    <message>
        <source>does not say whether it holds heights or flight times</source>
        <translation>does not say whether it holds heights or flight times</translation>
    </message>
    <message>
        <source>seems to hold rebounds in %1, but gives no drop height for them</source>
        <translation>seems to hold rebounds in %1, but gives no drop height for them</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>&quot;%1&quot; has only errors or formulas with no saved value; open the file in a spreadsheet and save it again</source>
        <translation>&quot;%1&quot; has only errors or formulas with no saved value; open the file in a spreadsheet and save it again</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>en-GB</source>
        <translation>en-GB</translation>
    </message>
</context>
<context>
    <name>ResultSentences</name>
    <message>
        <source>“%1” and “%2” are %3 apart, but there are too few trials to say whether they differ.</source>
        <translation>“%1” and “%2” are %3 apart, but there are too few trials to say whether they differ.</translation>
    </message>
    <message>
        <source>The instruments dominate, so more trials would hardly help.</source>
        <translation>The instruments dominate, so more trials would hardly help.</translation>
    </message>
    <message>
        <source>The scatter dominates, so more trials would help.</source>
        <translation>The scatter dominates, so more trials would help.</translation>
    </message>
    <message>
        <source>Neither dominates.</source>
        <translation>Neither dominates.</translation>
    </message>
    <message>
        <source>The scatter gives ± %1 and the instruments ± %2.</source>
        <translation>The scatter gives ± %1 and the instruments ± %2.</translation>
    </message>
    <message>
        <source>Do not trust this prediction: an e behind it is in doubt.</source>
        <translation>Do not trust this prediction: an e behind it is in doubt.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>textbook e = %1</source>
        <translation>textbook e = %1</translation>
    </message>
    <message>
        <source>%1 at %2 m/s,</source>
        <translation>%1 at %2 m/s,</translation>
    </message>
    <message>
        <source>The ball&apos;s drag and contact time add ± %1, which more trials do not shrink.</source>
        <translation>The ball&apos;s drag and contact time add ± %1, which more trials do not shrink.</translation>
    </message>
    <message>
        <source>The scatter gives ± %1.</source>
        <translation>The scatter gives ± %1.</translation>
    </message>
    <message>
        <source>Errors of the instruments are not included.</source>
        <translation>Errors of the instruments are not included.</translation>
    </message>
    <message>
        <source>The air alone could do that, so it need not be the ball&apos;s doing.</source>
        <translation>The air alone could do that, so it need not be the ball&apos;s doing.</translation>
    </message>
    <message>
        <source>From which height must the ball be dropped for bounce %1 to reach %2?</source>
        <translation>From which height must the ball be dropped for bounce %1 to reach %2?</translation>
    </message>
    <message>
        <source>How high is bounce %1 after a drop from %2?</source>
        <translation>How high is bounce %1 after a drop from %2?</translation>
    </message>
    <message>
        <source>How long does the ball bounce after a drop from %1?</source>
        <translation>How long does the ball bounce after a drop from %1?</translation>
    </message>
    <message>
        <source>No ball is named, so its mass, size and stiffness are assumed.</source>
        <translation>No ball is named, so its mass, size and stiffness are assumed.</translation>
    </message>
    <message>
        <source>It comes from the simulated ball, let go at rest. Its e changes with speed as far as the data show, and it meets the air if the ball is named.</source>
        <translation>It comes from the simulated ball, let go at rest. Its e changes with speed as far as the data show, and it meets the air if the ball is named.</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n trial(s)</source>
        <translation>
            <numerusform>%1 from %n trial</numerusform>
            <numerusform>%1 from %n trials</numerusform>
        </translation>
    </message>
    <message>
        <source>One flight, with g = %1 m/s². With no bounce there is no e.</source>
        <translation>One flight, with g = %1 m/s². With no bounce there is no e.</translation>
    </message>
    <message>
        <source>One flight. With no bounce there is no e, and with no scale there is no g.</source>
        <translation>One flight. With no bounce there is no e, and with no scale there is no g.</translation>
    </message>
    <message>
        <source>%1 runs from %2 (%3) to %4 (%5)</source>
        <translation>%1 runs from %2 (%3) to %4 (%5)</translation>
    </message>
    <message>
        <source>In at least one data set e changes with speed. So sets that cover different bounces need not agree.</source>
        <translation>In at least one data set e changes with speed. So sets that cover different bounces need not agree.</translation>
    </message>
    <message>
        <source>At the 95 % level, these data show no steady change in e with “%1”.</source>
        <translation>At the 95 % level, these data show no steady change in e with “%1”.</translation>
    </message>
    <message>
        <source>At the 95 % level, e rises with “%1”.</source>
        <translation>At the 95 % level, e rises with “%1”.</translation>
    </message>
    <message>
        <source>At the 95 % level, e falls with “%1”.</source>
        <translation>At the 95 % level, e falls with “%1”.</translation>
    </message>
    <message>
        <source>This height is %1 times your highest drop. The ball may behave differently there.</source>
        <translation>This height is %1 times your highest drop. The ball may behave differently there.</translation>
    </message>
    <message>
        <source>“%1” and “%2” agree: they are %3 apart, and chance alone could put them up to %4 apart.</source>
        <translation>“%1” and “%2” agree: they are %3 apart, and chance alone could put them up to %4 apart.</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ: they are %3 apart, and chance alone would put them at most %4 apart.</source>
        <translation>“%1” and “%2” differ: they are %3 apart, and chance alone would put them at most %4 apart.</translation>
    </message>
    <message>
        <source>The simulated ball has the e of “%1”, %2, and is let go with its underside at %3 m.</source>
        <translation>The simulated ball has the e of “%1”, %2, and is let go with its underside at %3 m.</translation>
    </message>
    <message>
        <source>Its mass, size and drag are those of the named ball, %1.</source>
        <translation>Its mass, size and drag are those of the named ball, %1.</translation>
    </message>
</context>
<context>
    <name>ResultTables</name>
    <message>
        <source>Trials</source>
        <translation>Trials</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Data set</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Trial</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Bounces</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remark</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>left out</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>no result</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Bounce</translation>
    </message>
    <message>
        <source>Energy lost (%)</source>
        <translation>Energy lost (%)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Group</translation>
    </message>
    <message>
        <source>Mean e</source>
        <translation>Mean e</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standard error</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groups</translation>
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
        <translation>± in all</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparison</translation>
    </message>
    <message>
        <source>First</source>
        <translation>First</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Second</translation>
    </message>
    <message>
        <source>First − second</source>
        <translation>First − second</translation>
    </message>
    <message>
        <source>95 % limit</source>
        <translation>95 % limit</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>agree</translation>
    </message>
    <message>
        <source>differ</source>
        <translation>differ</translation>
    </message>
    <message>
        <source>too few trials to say</source>
        <translation>too few trials to say</translation>
    </message>
    <message>
        <source>Drop height (cm)</source>
        <translation>Drop height (cm)</translation>
    </message>
    <message>
        <source>Bounce height (cm)</source>
        <translation>Bounce height (cm)</translation>
    </message>
    <message>
        <source>Time to stop (s)</source>
        <translation>Time to stop (s)</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Prediction</translation>
    </message>
    <message>
        <source>95 % from</source>
        <translation>95 % from</translation>
    </message>
    <message>
        <source>95 % to</source>
        <translation>95 % to</translation>
    </message>
    <message>
        <source>SD of single drops</source>
        <translation>SD of single drops</translation>
    </message>
    <message>
        <source>Fitted simulation</source>
        <translation>Fitted simulation</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantity</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Value</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unit</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>not determined</translation>
    </message>
    <message>
        <source>Textbook e</source>
        <translation>Textbook e</translation>
    </message>
    <message>
        <source>part of its film</source>
        <translation>part of its film</translation>
    </message>
    <message>
        <source>Textbook e seen</source>
        <translation>Textbook e seen</translation>
    </message>
    <message>
        <source>Textbook e heard</source>
        <translation>Textbook e heard</translation>
    </message>
    <message>
        <source>Picture and sound</source>
        <translation>Picture and sound</translation>
    </message>
    <message>
        <source>Each bounce as the film shows it, and as its sound does</source>
        <translation>Each bounce as the film shows it, and as its sound does</translation>
    </message>
    <message>
        <source>Mean of each bounce</source>
        <translation>Mean of each bounce</translation>
    </message>
    <message>
        <source>The means of each group&apos;s first bounces, its second bounces and so on</source>
        <translation>The means of each group&apos;s first bounces, its second bounces and so on</translation>
    </message>
    <message>
        <source>Apex before (m)</source>
        <translation>Apex before (m)</translation>
    </message>
    <message>
        <source>Apex (m)</source>
        <translation>Apex (m)</translation>
    </message>
    <message>
        <source>Flight time (s)</source>
        <translation>Flight time (s)</translation>
    </message>
    <message>
        <source>Speed in (m/s)</source>
        <translation>Speed in (m/s)</translation>
    </message>
    <message>
        <source>The result of each group. ± is a standard uncertainty</source>
        <translation>The result of each group. ± is a standard uncertainty</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Drop height</translation>
    </message>
    <message>
        <source>Mean rebound</source>
        <translation>Mean rebound</translation>
    </message>
    <message>
        <source>± from instruments</source>
        <translation>± from instruments</translation>
    </message>
    <message>
        <source>Impact speed (m/s)</source>
        <translation>Impact speed (m/s)</translation>
    </message>
    <message>
        <source>Two values agree if their difference is within its 95 % limit</source>
        <translation>Two values agree if their difference is within its 95 % limit</translation>
    </message>
    <message>
        <source>The prediction from each value of e</source>
        <translation>The prediction from each value of e</translation>
    </message>
    <message>
        <source>The simulated ball, let go as in “%1”</source>
        <translation>The simulated ball, let go as in “%1”</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>left out: %1</translation>
    </message>
    <message>
        <source>no bounce</source>
        <translation>no bounce</translation>
    </message>
    <message>
        <source>The result of each trial</source>
        <translation>The result of each trial</translation>
    </message>
    <message>
        <source>± by chance</source>
        <translation>± by chance</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>The motion in “%1”</source>
        <translation>The motion in “%1”</translation>
    </message>
    <message>
        <source>This graph</source>
        <translation>This graph</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1, mean</translation>
    </message>
    <message>
        <source>%1, in numbers</source>
        <translation>%1, in numbers</translation>
    </message>
    <message>
        <source>Each bounce, with the flight after it. Bounce 0 is the drop, and the loss is that of the impact, 1 − e²</source>
        <translation>Each bounce, with the flight after it. Bounce 0 is the drop, and the loss is that of the impact, 1 − e²</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Speeds</translation>
    </message>
    <message>
        <source>The speeds, the impulse and the energy lost in each bounce</source>
        <translation>The speeds, the impulse and the energy lost in each bounce</translation>
    </message>
    <message>
        <source>Means in this graph</source>
        <translation>Means in this graph</translation>
    </message>
</context>
<context>
    <name>RowSplitter</name>
    <message>
        <source>is not text; export it as CSV in UTF-8</source>
        <translation>is not text; export it as CSV in UTF-8</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>has more than the limit of %1 columns</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>is larger than the limit of %1 MB</translation>
    </message>
    <message>
        <source>has a cell of more than 1 MB; is a separator or a closing quotation mark missing?</source>
        <translation>has a cell of more than 1 MB; is a separator or a closing quotation mark missing?</translation>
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
        <translation>Height (m)</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>Small balls are drawn up to %1 times their size</source>
        <translation>Small balls are drawn up to %1 times their size</translation>
    </message>
    <message>
        <source>Balls enlarged</source>
        <translation>Balls enlarged</translation>
    </message>
    <message>
        <source>Deformation drawn %1 times its size</source>
        <translation>Deformation drawn %1 times its size</translation>
    </message>
    <message>
        <source>Too deep for the contact law to be realistic</source>
        <translation>Too deep for the contact law to be realistic</translation>
    </message>
</context>
<context>
    <name>SceneEdits</name>
    <message>
        <source>floor</source>
        <translation>floor</translation>
    </message>
</context>
<context>
    <name>SceneFile</name>
    <message>
        <source>this version of Bounce Lab reads format %1, got %2</source>
        <translation>this version of Bounce Lab reads format %1, got %2</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: cannot be read: %2</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>is larger than the limit of %1 MB</translation>
    </message>
    <message>
        <source>%1: is a folder, not a scene file</source>
        <translation>%1: is a folder, not a scene file</translation>
    </message>
    <message>
        <source>%1: no such file</source>
        <translation>%1: no such file</translation>
    </message>
    <message>
        <source>%1: no such file or built-in scene; %2</source>
        <translation>%1: no such file or built-in scene; %2</translation>
    </message>
    <message>
        <source>%1: the scene is larger than the limit of %2 MB</source>
        <translation>%1: the scene is larger than the limit of %2 MB</translation>
    </message>
</context>
<context>
    <name>SceneLayers</name>
    <message>
        <source>× measured</source>
        <translation>× measured</translation>
    </message>
</context>
<context>
    <name>SceneReport</name>
    <message>
        <source>Set-up and parameters</source>
        <translation>Set-up and parameters</translation>
    </message>
    <message>
        <source>%1. The run lasts %2 s.</source>
        <translation>%1. The run lasts %2 s.</translation>
    </message>
    <message>
        <source>Only the first %1 balls and surfaces are listed.</source>
        <translation>Only the first %1 balls and surfaces are listed.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figures</translation>
    </message>
    <message>
        <source>The paths of the balls</source>
        <translation>The paths of the balls</translation>
    </message>
    <message>
        <source>Height against time</source>
        <translation>Height against time</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>Energy against time</translation>
    </message>
    <message>
        <source>Inside a bounce</source>
        <translation>Inside a bounce</translation>
    </message>
    <message>
        <source>Energy account</source>
        <translation>Energy account</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Bounces</translation>
    </message>
    <message>
        <source>Impacts in the run: %1. The table lists at most the first %2 of each ball.</source>
        <translation>Impacts in the run: %1. The table lists at most the first %2 of each ball.</translation>
    </message>
    <message>
        <source>The model&apos;s assumptions</source>
        <translation>The model&apos;s assumptions</translation>
    </message>
    <message>
        <source>Motion is in a plane. A contact is a damped spring along the normal, and a spring and a slider along the surface.</source>
        <translation>Motion is in a plane. A contact is a damped spring along the normal, and a spring and a slider along the surface.</translation>
    </message>
    <message>
        <source>The balls are rigid and move in a plane. An impact takes no time.</source>
        <translation>The balls are rigid and move in a plane. An impact takes no time.</translation>
    </message>
    <message>
        <source>%1 contact. %2</source>
        <translation>%1 contact. %2</translation>
    </message>
    <message>
        <source>The coefficients are those in the tables above. Real ones also change with speed and angle.</source>
        <translation>The coefficients are those in the tables above. Real ones also change with speed and angle.</translation>
    </message>
    <message>
        <source>Bouncing ends when a body no longer leaves what it hits.</source>
        <translation>Bouncing ends when a body no longer leaves what it hits.</translation>
    </message>
    <message>
        <source>Bouncing ends when a rebound would be slower than 0.1 mm/s.</source>
        <translation>Bouncing ends when a rebound would be slower than 0.1 mm/s.</translation>
    </message>
    <message>
        <source>Air drag goes with the square of the speed. It does not slow the spin.</source>
        <translation>Air drag goes with the square of the speed. It does not slow the spin.</translation>
    </message>
    <message>
        <source>There is no air.</source>
        <translation>There is no air.</translation>
    </message>
    <message>
        <source>An elastic body is masses joined by undamped linear springs, and feels no air. Its vibration counts as elastic energy.</source>
        <translation>An elastic body is masses joined by undamped linear springs, and feels no air. Its vibration counts as elastic energy.</translation>
    </message>
    <message>
        <source>Spin gives lift, with a coefficient of S / (1 + 2S), where S is the rim&apos;s speed over the ball&apos;s.</source>
        <translation>Spin gives lift, with a coefficient of S / (1 + 2S), where S is the rim&apos;s speed over the ball&apos;s.</translation>
    </message>
    <message>
        <source>Two bodies use the mean of their coefficients, and their springs are in series.</source>
        <translation>Two bodies use the mean of their coefficients, and their springs are in series.</translation>
    </message>
    <message>
        <source>Two balls use the mean of their coefficients. Balls that lie on each other are stepped, not solved exactly.</source>
        <translation>Two balls use the mean of their coefficients. Balls that lie on each other are stepped, not solved exactly.</translation>
    </message>
    <message>
        <source>Each ball has a lane of its own and never meets another.</source>
        <translation>Each ball has a lane of its own and never meets another.</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>Anchored</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Soft contact</source>
        <translation>Soft contact</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>At the start</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Height (m)</translation>
    </message>
    <message>
        <source>Spin (rad/s)</source>
        <translation>Spin (rad/s)</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Against</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>From x; y (m)</source>
        <translation>From x; y (m)</translation>
    </message>
    <message>
        <source>To x; y (m)</source>
        <translation>To x; y (m)</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endless</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>yes</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>vx in, out
(m/s)</source>
        <translation>vx in, out
(m/s)</translation>
    </message>
    <message>
        <source>vy in, out
(m/s)</source>
        <translation>vy in, out
(m/s)</translation>
    </message>
    <message>
        <source>Spin in, out
(rad/s)</source>
        <translation>Spin in, out
(rad/s)</translation>
    </message>
    <message>
        <source>Lost
(J)</source>
        <translation>Lost
(J)</translation>
    </message>
    <message>
        <source>Apex
(m)</source>
        <translation>Apex
(m)</translation>
    </message>
    <message>
        <source>Contact time (ms)</source>
        <translation>Contact time (ms)</translation>
    </message>
    <message>
        <source>Peak force (N)</source>
        <translation>Peak force (N)</translation>
    </message>
    <message>
        <source>Peak depth (mm)</source>
        <translation>Peak depth (mm)</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>All balls</translation>
    </message>
    <message>
        <source>At the start (J)</source>
        <translation>At the start (J)</translation>
    </message>
    <message>
        <source>At the end (J)</source>
        <translation>At the end (J)</translation>
    </message>
    <message>
        <source>Sum, which must not change</source>
        <translation>Sum, which must not change</translation>
    </message>
    <message>
        <source>Inside the bounces</source>
        <translation>Inside the bounces</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>has no sheet &quot;%1&quot; with numbers in it; %2</source>
        <translation>has no sheet &quot;%1&quot; with numbers in it; %2</translation>
    </message>
    <message>
        <source>Hidden sheets were not read: %1.</source>
        <translation>Hidden sheets were not read: %1.</translation>
    </message>
    <message>
        <source>table %1 of %2</source>
        <translation>table %1 of %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, %2</source>
        <translation>&quot;%1&quot;, %2</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>has more than the limit of %1 columns</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) with like headings were put under each other.</source>
        <translation>
            <numerusform>%n table was read.</numerusform>
            <numerusform>%n tables with like headings were put under each other.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>Untitled</source>
        <translation>Untitled</translation>
    </message>
    <message>
        <source>Lab book</source>
        <translation>Lab book</translation>
    </message>
</context>
<context>
    <name>SolutionText</name>
    <message>
        <source>%1 on %2, bounce %3, at %4 s</source>
        <translation>%1 on %2, bounce %3, at %4 s</translation>
    </message>
    <message>
        <source>The normal is the line through the two centres.</source>
        <translation>The normal is the line through the two centres.</translation>
    </message>
    <message>
        <source>The surface slopes at %1, so resolve along it and across it.</source>
        <translation>The surface slopes at %1, so resolve along it and across it.</translation>
    </message>
    <message>
        <source>v = %1 m/s at θ = %2 from the normal</source>
        <translation>v = %1 m/s at θ = %2 from the normal</translation>
    </message>
    <message>
        <source>This impact is too slow to lift the ball, and ends the bouncing: e = 0.</source>
        <translation>This impact is too slow to lift the ball, and ends the bouncing: e = 0.</translation>
    </message>
    <message>
        <source>v′_n = e v_n = %1 × %2 = %3 m/s, reversed</source>
        <translation>v′_n = e v_n = %1 × %2 = %3 m/s, reversed</translation>
    </message>
    <message>
        <source>No friction, so no change: v′_t = v_t = %1 m/s</source>
        <translation>No friction, so no change: v′_t = v_t = %1 m/s</translation>
    </message>
    <message>
        <source>The two surfaces slip at s = %1 m/s.</source>
        <translation>The two surfaces slip at s = %1 m/s.</translation>
    </message>
    <message>
        <source>To grip takes (1 + ex) |s| / Σ(1/m + r²/I) = %1 N s; ex = %2.</source>
        <translation>To grip takes (1 + ex) |s| / Σ(1/m + r²/I) = %1 N s; ex = %2.</translation>
    </message>
    <message>
        <source>To grip takes (1 + ex) |s| / (1/m + r²/I) = %1 N s; ex = %2.</source>
        <translation>To grip takes (1 + ex) |s| / (1/m + r²/I) = %1 N s; ex = %2.</translation>
    </message>
    <message>
        <source>Friction can give μ J_n = %1 N s; μ = %2.</source>
        <translation>Friction can give μ J_n = %1 N s; μ = %2.</translation>
    </message>
    <message>
        <source>That is enough, so it grips: J_t = %1 N s.</source>
        <translation>That is enough, so it grips: J_t = %1 N s.</translation>
    </message>
    <message>
        <source>That is too little, so it slides throughout: J_t = %1 N s.</source>
        <translation>That is too little, so it slides throughout: J_t = %1 N s.</translation>
    </message>
    <message>
        <source>L = %1 N m s comes from the normal force&apos;s offset.</source>
        <translation>L = %1 N m s comes from the normal force&apos;s offset.</translation>
    </message>
    <message>
        <source>Both balls together: %1 J to %2 J, so %3 J or %4 % is lost.</source>
        <translation>Both balls together: %1 J to %2 J, so %3 J or %4 % is lost.</translation>
    </message>
    <message>
        <source>Kinetic energy, spin included: %1 J to %2 J, so %3 J or %4 % is lost.</source>
        <translation>Kinetic energy, spin included: %1 J to %2 J, so %3 J or %4 % is lost.</translation>
    </message>
    <message>
        <source>%1 + friction&apos;s work = %2 + %3 = %4 J  %5</source>
        <translation>%1 + friction&apos;s work = %2 + %3 = %4 J  %5</translation>
    </message>
    <message>
        <source>That swaps sin θ and cos θ.</source>
        <translation>That swaps sin θ and cos θ.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>The right answer</translation>
    </message>
    <message>
        <source>A. e applied to the whole speed</source>
        <translation>A. e applied to the whole speed</translation>
    </message>
    <message>
        <source>B. The angle taken from the floor</source>
        <translation>B. The angle taken from the floor</translation>
    </message>
    <message>
        <source>C. No change of sign</source>
        <translation>C. No change of sign</translation>
    </message>
    <message>
        <source>The ball would go on into the surface.</source>
        <translation>The ball would go on into the surface.</translation>
    </message>
    <message>
        <source>v_n = %1v cos θ = %2 m/s;   v_t = %3v sin θ = %4 m/s</source>
        <translation>v_n = %1v cos θ = %2 m/s;   v_t = %3v sin θ = %4 m/s</translation>
    </message>
    <message>
        <source>Wrong, since e acts only along the normal.</source>
        <translation>Wrong, since e acts only along the normal.</translation>
    </message>
    <message>
        <source>The contact takes %1 J along the normal and %2 J along the surface.</source>
        <translation>The contact takes %1 J along the normal and %2 J along the surface.</translation>
    </message>
    <message>
        <source>The contact lasts %1.</source>
        <translation>The contact lasts %1.</translation>
    </message>
    <message>
        <source>They do not part again, which ends the bouncing.</source>
        <translation>They do not part again, which ends the bouncing.</translation>
    </message>
    <message>
        <source>J_n = ∫ N dt = %1 N s; N is %2 N on average and %3 N at its peak.</source>
        <translation>J_n = ∫ N dt = %1 N s; N is %2 N on average and %3 N at its peak.</translation>
    </message>
    <message>
        <source>They meet at %1 m/s and part at %2 m/s, so e = %3.</source>
        <translation>They meet at %1 m/s and part at %2 m/s, so e = %3.</translation>
    </message>
    <message>
        <source>The contact point comes in without slip.</source>
        <translation>The contact point comes in without slip.</translation>
    </message>
    <message>
        <source>The slip changes from %1 to %2 m/s, so ex = %3.</source>
        <translation>The slip changes from %1 to %2 m/s, so ex = %3.</translation>
    </message>
    <message>
        <source>Reversals of friction: %1.</source>
        <translation>Reversals of friction: %1.</translation>
    </message>
    <message>
        <source>Resolve the velocity</source>
        <translation>Resolve the velocity</translation>
    </message>
    <message>
        <source>Along the normal</source>
        <translation>Along the normal</translation>
    </message>
    <message>
        <source>Along the surface</source>
        <translation>Along the surface</translation>
    </message>
    <message>
        <source>Put the parts together</source>
        <translation>Put the parts together</translation>
    </message>
    <message>
        <source>Check the energy</source>
        <translation>Check the energy</translation>
    </message>
    <message>
        <source>The contact point slips at s = v_t %1 ω r = %2 m/s.</source>
        <translation>The contact point slips at s = v_t %1 ω r = %2 m/s.</translation>
    </message>
    <message>
        <source>The ball&apos;s momentum alone is kept</source>
        <translation>The ball&apos;s momentum alone is kept</translation>
    </message>
    <message>
        <source>That gives v′ = v = %1 m/s. But the other ball takes %2 N s, and only the sum of the two is kept.</source>
        <translation>That gives v′ = v = %1 m/s. But the other ball takes %2 N s, and only the sum of the two is kept.</translation>
    </message>
    <message>
        <source>That gives v′ = v = %1 m/s. But the surface and the Earth take %2 N s.</source>
        <translation>That gives v′ = v = %1 m/s. But the surface and the Earth take %2 N s.</translation>
    </message>
    <message>
        <source>E. Not resolved along the slope</source>
        <translation>E. Not resolved along the slope</translation>
    </message>
    <message>
        <source>That turns vy round and keeps vx, as on a level floor.</source>
        <translation>That turns vy round and keeps vx, as on a level floor.</translation>
    </message>
    <message>
        <source>e is the mean of the two balls&apos; %1 and %2.</source>
        <translation>e is the mean of the two balls&apos; %1 and %2.</translation>
    </message>
    <message>
        <source>e falls with speed: %1 − %2 × %3 = %4</source>
        <translation>e falls with speed: %1 − %2 × %3 = %4</translation>
    </message>
    <message>
        <source>To grip takes %1 = %2 N s.</source>
        <translation>To grip takes %1 = %2 N s.</translation>
    </message>
    <message>
        <source>Along the line of centres</source>
        <translation>Along the line of centres</translation>
    </message>
    <message>
        <source>Across it</source>
        <translation>Across it</translation>
    </message>
    <message>
        <source>%1 is at rest.</source>
        <translation>%1 is at rest.</translation>
    </message>
    <message>
        <source>%1: %2 m/s at %3 to the line of centres is %4 m/s along it and %5 m/s across.</source>
        <translation>%1: %2 m/s at %3 to the line of centres is %4 m/s along it and %5 m/s across.</translation>
    </message>
    <message>
        <source>From %1 (1) towards %2 (2): u₁ = %3 m/s and u₂ = %4 m/s.</source>
        <translation>From %1 (1) towards %2 (2): u₁ = %3 m/s and u₂ = %4 m/s.</translation>
    </message>
    <message>
        <source>Momentum is kept: %1 v₁ + %2 v₂ = m₁u₁ + m₂u₂ = %3 kg m/s</source>
        <translation>Momentum is kept: %1 v₁ + %2 v₂ = m₁u₁ + m₂u₂ = %3 kg m/s</translation>
    </message>
    <message>
        <source>Newton&apos;s law: v₂ − v₁ = e (u₁ − u₂) = %1 × %2 = %3 m/s</source>
        <translation>Newton&apos;s law: v₂ − v₁ = e (u₁ − u₂) = %1 × %2 = %3 m/s</translation>
    </message>
    <message>
        <source>Together: v₁ = %1 m/s and v₂ = %2 m/s.</source>
        <translation>Together: v₁ = %1 m/s and v₂ = %2 m/s.</translation>
    </message>
    <message>
        <source>To grip takes %1 N s.</source>
        <translation>To grip takes %1 N s.</translation>
    </message>
    <message>
        <source>Friction can give μ J_n = %1 N s.</source>
        <translation>Friction can give μ J_n = %1 N s.</translation>
    </message>
    <message>
        <source>So it grips.</source>
        <translation>So it grips.</translation>
    </message>
    <message>
        <source>So it slides throughout.</source>
        <translation>So it slides throughout.</translation>
    </message>
    <message>
        <source>No friction, so each ball keeps its velocity across the line.</source>
        <translation>No friction, so each ball keeps its velocity across the line.</translation>
    </message>
    <message>
        <source>These numbers hide the mistake. Try another angle or e.</source>
        <translation>These numbers hide the mistake. Try another angle or e.</translation>
    </message>
    <message>
        <source>%1: √(%2² + %3²) = %4 m/s, at %5 to the direction from 1 to 2.</source>
        <translation>%1: √(%2² + %3²) = %4 m/s, at %5 to the direction from 1 to 2.</translation>
    </message>
    <message>
        <source>%1 from the normal</source>
        <translation>%1 from the normal</translation>
    </message>
</context>
<context>
    <name>SoundTable</name>
    <message>
        <source>Drop %1, at %2 s</source>
        <translation>Drop %1, at %2 s</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 drops; cut it into parts</source>
        <translation>holds more than the limit of %1 drops; cut it into parts</translation>
    </message>
    <message>
        <source>no series of impacts was heard. Record at least five bounces on a hard floor, close by and in a quiet room</source>
        <translation>no series of impacts was heard. Record at least five bounces on a hard floor, close by and in a quiet room</translation>
    </message>
    <message numerus="yes">
        <source>%n more sound(s) like a drop had too few clear impacts to be used, at %1.</source>
        <translation>
            <numerusform>%n more sound like a drop had too few clear impacts to be used, at %1.</numerusform>
            <numerusform>%n more sounds like a drop had too few clear impacts to be used, at %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message>
        <source>What is struck out no longer applies.</source>
        <translation>What is struck out no longer applies.</translation>
    </message>
    <message>
        <source>These words are from before the change, and may not hold.</source>
        <translation>These words are from before the change, and may not hold.</translation>
    </message>
    <message>
        <source>What no longer applies is left out.</source>
        <translation>What no longer applies is left out.</translation>
    </message>
</context>
<context>
    <name>StressText</name>
    <message>
        <source>Tension (N)</source>
        <translation>Tension (N)</translation>
    </message>
    <message>
        <source>Fringes of σ₁ − σ₂ (N/m)</source>
        <translation>Fringes of σ₁ − σ₂ (N/m)</translation>
    </message>
    <message>
        <source>Stress σ₁ − σ₂ (N/m)</source>
        <translation>Stress σ₁ − σ₂ (N/m)</translation>
    </message>
    <message>
        <source>Bending moment (N m)</source>
        <translation>Bending moment (N m)</translation>
    </message>
</context>
<context>
    <name>SweepNames</name>
    <message>
        <source>Drop height</source>
        <translation>Drop height</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Launch speed</translation>
    </message>
    <message>
        <source>Launch angle from vertical</source>
        <translation>Launch angle from vertical</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Slope</translation>
    </message>
    <message>
        <source>Share of energy lost</source>
        <translation>Share of energy lost</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Range</translation>
    </message>
    <message>
        <source>Time of impact</source>
        <translation>Time of impact</translation>
    </message>
    <message>
        <source>Time bouncing</source>
        <translation>Time bouncing</translation>
    </message>
    <message>
        <source>Time to rest</source>
        <translation>Time to rest</translation>
    </message>
    <message>
        <source>x at the end</source>
        <translation>x at the end</translation>
    </message>
    <message>
        <source>Number of bounces</source>
        <translation>Number of bounces</translation>
    </message>
    <message>
        <source>Gap beneath</source>
        <translation>Gap beneath</translation>
    </message>
    <message>
        <source>Highest apex</source>
        <translation>Highest apex</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Tilt</translation>
    </message>
    <message>
        <source>Distance down and up</source>
        <translation>Distance down and up</translation>
    </message>
</context>
<context>
    <name>SweepPlotter</name>
    <message>
        <source>Sweep: %1</source>
        <translation>Sweep: %1</translation>
    </message>
    <message>
        <source>Sweep: %1 at bounce %2</source>
        <translation>Sweep: %1 at bounce %2</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulated</translation>
    </message>
    <message>
        <source>Smooth floor, no air</source>
        <translation>Smooth floor, no air</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 to %2</translation>
    </message>
    <message>
        <source>Slides; elsewhere grips</source>
        <translation>Slides; elsewhere grips</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Slides</translation>
    </message>
    <message>
        <source>Grips</source>
        <translation>Grips</translation>
    </message>
</context>
<context>
    <name>SweepRunner</name>
    <message>
        <source>This sweep cannot run: %1.</source>
        <translation>This sweep cannot run: %1.</translation>
    </message>
    <message>
        <source>No run has this outcome. The scene&apos;s duration may be too short.</source>
        <translation>No run has this outcome. The scene&apos;s duration may be too short.</translation>
    </message>
    <message>
        <source>The sweep was cancelled.</source>
        <translation>The sweep was cancelled.</translation>
    </message>
    <message>
        <source>Load a Run of the Sweep</source>
        <translation>Load a Run of the Sweep</translation>
    </message>
    <message>
        <source>That run is impossible: %1</source>
        <translation>That run is impossible: %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> or </translation>
    </message>
    <message>
        <source>No value in this range reaches the target.</source>
        <translation>No value in this range reaches the target.</translation>
    </message>
</context>
<context>
    <name>TableEdits</name>
    <message>
        <source>the table is empty</source>
        <translation>the table is empty</translation>
    </message>
    <message>
        <source>the table is too large for that; name its columns instead</source>
        <translation>the table is too large for that; name its columns instead</translation>
    </message>
    <message>
        <source>the table of a film or a sound cannot be read in another way</source>
        <translation>the table of a film or a sound cannot be read in another way</translation>
    </message>
    <message>
        <source>the impact must be a whole number from 2</source>
        <translation>the impact must be a whole number from 2</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Column %1</source>
        <translation>Column %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Time</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Drop height</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Height</translation>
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
        <translation>Row</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Value</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Trials</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Not used</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Left out</translation>
    </message>
    <message>
        <source>Fitted flights</source>
        <translation>Fitted flights</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Floor</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Time (s)</translation>
    </message>
    <message>
        <source>Place in the row</source>
        <translation>Place in the row</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Measured</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Height (m)</translation>
    </message>
    <message>
        <source>Residual height (mm)</source>
        <translation>Residual height (mm)</translation>
    </message>
    <message>
        <source>Residual impact time (ms)</source>
        <translation>Residual impact time (ms)</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rebound</translation>
    </message>
</context>
<context>
    <name>TrialSettings</name>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Group</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Method</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Lab</translation>
    </message>
</context>
<context>
    <name>TypeDialog</name>
    <message>
        <source>Type Your Measurements</source>
        <translation>Type Your Measurements</translation>
    </message>
    <message>
        <source>Nothing, or only the drop height</source>
        <translation>Nothing, or only the drop height</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>Temperature (°C)</source>
        <translation>Temperature (°C)</translation>
    </message>
    <message>
        <source>Pressure (kPa)</source>
        <translation>Pressure (kPa)</translation>
    </message>
    <message>
        <source>You can also type a name of your own, with its unit.</source>
        <translation>You can also type a name of your own, with its unit.</translation>
    </message>
    <message>
        <source>What did you &amp;vary?</source>
        <translation>What did you &amp;vary?</translation>
    </message>
    <message>
        <source>&amp;Heights are in</source>
        <translation>&amp;Heights are in</translation>
    </message>
    <message>
        <source>From the release to &amp;impact</source>
        <translation>From the release to &amp;impact</translation>
    </message>
    <message>
        <source>From the release to impact</source>
        <translation>From the release to impact</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Drop height</translation>
    </message>
    <message>
        <source>Choose the Experiment</source>
        <translation>Choose the Experiment</translation>
    </message>
</context>
<context>
    <name>Variables</name>
    <message>
        <source>Bounce</source>
        <translation>Bounce</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Time</translation>
    </message>
    <message>
        <source>Apex before</source>
        <translation>Apex before</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>Apex</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flight time</translation>
    </message>
    <message>
        <source>Speed in</source>
        <translation>Speed in</translation>
    </message>
    <message>
        <source>Speed out</source>
        <translation>Speed out</translation>
    </message>
    <message>
        <source>Height from flight time</source>
        <translation>Height from flight time</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <translation>Energy lost</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Impulse</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Contact time</translation>
    </message>
    <message>
        <source>Mean net force</source>
        <translation>Mean net force</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Trial</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Drop height</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rebound</translation>
    </message>
    <message>
        <source>Height ratio e²</source>
        <translation>Height ratio e²</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Impact speed</translation>
    </message>
    <message>
        <source>First flight</source>
        <translation>First flight</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>Measured time</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Time to stop</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Gravity g</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Group</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Vertical velocity</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Vertical acceleration</translation>
    </message>
    <message>
        <source>Sideways position</source>
        <translation>Sideways position</translation>
    </message>
    <message>
        <source>Sideways velocity</source>
        <translation>Sideways velocity</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetic energy</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potential energy</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Total energy</translation>
    </message>
    <message>
        <source>Vertical momentum</source>
        <translation>Vertical momentum</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Mass</translation>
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
        <translation>none</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>The Moon has no air.</source>
        <translation>The Moon has no air.</translation>
    </message>
    <message>
        <source>various</source>
        <translation>various</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>hard</translation>
    </message>
    <message>
        <source>This scene has no floor.</source>
        <translation>This scene has no floor.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Floor</translation>
    </message>
    <message>
        <source>↑ and ↓ make a ball into another kind. Other shapes stay as they are.</source>
        <translation>↑ and ↓ make a ball into another kind. Other shapes stay as they are.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>A ball needs some mass.</source>
        <translation>A ball needs some mass.</translation>
    </message>
    <message>
        <source>%1 contact</source>
        <translation>%1 contact</translation>
    </message>
    <message>
        <source>A ball is gone</source>
        <translation>A ball is gone</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>New: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>The scene</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>flying</source>
        <translation>flying</translation>
    </message>
    <message>
        <source>sliding</source>
        <translation>sliding</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>rolling</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>at rest</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>smooth</translation>
    </message>
    <message>
        <source>slid</source>
        <translation>slid</translation>
    </message>
    <message>
        <source>gripped</source>
        <translation>gripped</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Smooth</translation>
    </message>
    <message>
        <source>Coulomb</source>
        <translation>Coulomb</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Grip</translation>
    </message>
    <message>
        <source>No friction: a bounce changes only the motion along the normal.</source>
        <translation>No friction: a bounce changes only the motion along the normal.</translation>
    </message>
    <message>
        <source>Friction acts until the ball stops slipping.</source>
        <translation>Friction acts until the ball stops slipping.</translation>
    </message>
    <message>
        <source>The ball grips and springs back along the surface as well.</source>
        <translation>The ball grips and springs back along the surface as well.</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>clockwise</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>anticlockwise</translation>
    </message>
    <message>
        <source>topspin</source>
        <translation>topspin</translation>
    </message>
    <message>
        <source>backspin</source>
        <translation>backspin</translation>
    </message>
    <message>
        <source>Now: %1.</source>
        <translation>Now: %1.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predict</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Watch</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explain</translation>
    </message>
    <message>
        <source>%1 m/s at %2°, %3° from straight down: vx %4 m/s, vy %5 m/s</source>
        <translation>%1 m/s at %2°, %3° from straight down: vx %4 m/s, vy %5 m/s</translation>
    </message>
    <message>
        <source>bouncing</source>
        <translation>bouncing</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Soft</translation>
    </message>
    <message>
        <source>slips</source>
        <translation>slips</translation>
    </message>
    <message>
        <source>grips</source>
        <translation>grips</translation>
    </message>
    <message>
        <source>The ball is pressed in and sheared, and a bounce takes time.</source>
        <translation>The ball is pressed in and sheared, and a bounce takes time.</translation>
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
        <translation>Capsule</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Bar</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Spring</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Slinky</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Rod</translation>
    </message>
    <message>
        <source>Elastic sphere</source>
        <translation>Elastic sphere</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disc</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Slab</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Beam</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Bat</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 of %2</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>is a broken workbook</source>
        <translation>is a broken workbook</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>has more than the limit of %1 columns</translation>
    </message>
</context>
<context>
    <name>WorkedCalculation</name>
    <message>
        <source>A ball that falls from h₀ and rebounds to h₁ has speeds √(2gh₀) and √(2gh₁) at the floor, and e is their ratio. For “%1”:</source>
        <translation>A ball that falls from h₀ and rebounds to h₁ has speeds √(2gh₀) and √(2gh₁) at the floor, and e is their ratio. For “%1”:</translation>
    </message>
    <message>
        <source>A flight lasts T = 2v / g, so e is the ratio of two flight times that follow each other. For “%1”:</source>
        <translation>A flight lasts T = 2v / g, so e is the ratio of two flight times that follow each other. For “%1”:</translation>
    </message>
    <message>
        <source>The fall from h takes t₀, and the flights after it take 2t₀e, 2t₀e² and so on. Their sum is the time to stop, T = t₀ (1 + e) / (1 − e). For “%1”:</source>
        <translation>The fall from h takes t₀, and the flights after it take 2t₀e, 2t₀e² and so on. Their sum is the time to stop, T = t₀ (1 + e) / (1 − e). For “%1”:</translation>
    </message>
    <message>
        <source>each height by δh = %1</source>
        <translation>each height by δh = %1</translation>
    </message>
    <message>
        <source>each time by δt = %1</source>
        <translation>each time by δt = %1</translation>
    </message>
    <message>
        <source>The instruments may be off: %1. Carried through to this trial&apos;s e:</source>
        <translation>The instruments may be off: %1. Carried through to this trial&apos;s e:</translation>
    </message>
    <message>
        <source>δe = √(Σ (∂e/∂x δx)²) = %1, summed over the readings x</source>
        <translation>δe = √(Σ (∂e/∂x δx)²) = %1, summed over the readings x</translation>
    </message>
    <message>
        <source>The trials of “%1” give a mean ē, a standard deviation SD and a standard error of the mean SE:</source>
        <translation>The trials of “%1” give a mean ē, a standard deviation SD and a standard error of the mean SE:</translation>
    </message>
    <message>
        <source>The trials&apos; own uncertainties allow no less than ± %1, so that is taken in place of SE.</source>
        <translation>The trials&apos; own uncertainties allow no less than ± %1, so that is taken in place of SE.</translation>
    </message>
    <message>
        <source>The track of “%1” is two lines, whose slopes are the speeds before and after the bounce:</source>
        <translation>The track of “%1” is two lines, whose slopes are the speeds before and after the bounce:</translation>
    </message>
    <message>
        <source>Each bounce gives its own e in this way. In their mean, each has a weight w that says how well it was measured. The weights add up to 1.</source>
        <translation>Each bounce gives its own e in this way. In their mean, each has a weight w that says how well it was measured. The weights add up to 1.</translation>
    </message>
    <message>
        <source>An instrument may be off in the same way each time, so the mean δe of the trials is not divided by √n.</source>
        <translation>An instrument may be off in the same way each time, so the mean δe of the trials is not divided by √n.</translation>
    </message>
    <message>
        <source>The ball&apos;s drag and contact time are not known exactly, which adds ± %1 to every trial alike.</source>
        <translation>The ball&apos;s drag and contact time are not known exactly, which adds ± %1 to every trial alike.</translation>
    </message>
    <message>
        <source>The heights were read at the top of the ball, so its diameter of %1 cm is taken off each.</source>
        <translation>The heights were read at the top of the ball, so its diameter of %1 cm is taken off each.</translation>
    </message>
    <message>
        <source>The heights were read at the middle of the ball, so its radius of %1 cm is taken off each.</source>
        <translation>The heights were read at the middle of the ball, so its radius of %1 cm is taken off each.</translation>
    </message>
    <message>
        <source>The fall from h takes t₀, and the n-th flight after it takes 2t₀eⁿ. The measured time T is the sum of those that were timed. For “%1”:</source>
        <translation>The fall from h takes t₀, and the n-th flight after it takes 2t₀eⁿ. The measured time T is the sum of those that were timed. For “%1”:</translation>
    </message>
    <message>
        <source>e is the speed after the bounce over the speed before it. For “%1”:</source>
        <translation>e is the speed after the bounce over the speed before it. For “%1”:</translation>
    </message>
    <message>
        <source>These heights are the tops of parabolas that were fitted to the track as if there were no air. The slant of the camera was taken out.</source>
        <translation>These heights are the tops of parabolas that were fitted to the track as if there were no air. The slant of the camera was taken out.</translation>
    </message>
    <message>
        <source>That is the textbook e. In fact the air slows the ball by k v², with k = %1 /m, and a bounce at 1 m/s lasts %2 ms. A fit that allows for both gives the speeds just before and after a bounce, and so the true e:</source>
        <translation>That is the textbook e. In fact the air slows the ball by k v², with k = %1 /m, and a bounce at 1 m/s lasts %2 ms. A fit that allows for both gives the speeds just before and after a bounce, and so the true e:</translation>
    </message>
    <message>
        <source>That is bounce %1. With the same weights as above, the mean of all is %2.</source>
        <translation>That is bounce %1. With the same weights as above, the mean of all is %2.</translation>
    </message>
</context>
<context>
    <name>WrittenNumber</name>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot; is not a number</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous; use a decimal point or no separator</source>
        <translation>&quot;%1&quot; is ambiguous; use a decimal point or no separator</translation>
    </message>
    <message>
        <source>this number has no unit, but &quot;%1&quot; follows it</source>
        <translation>this number has no unit, but &quot;%1&quot; follows it</translation>
    </message>
    <message>
        <source>%1 is a unit of something else; use %2</source>
        <translation>%1 is a unit of something else; use %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no known unit; use %2</source>
        <translation>&quot;%1&quot; is no known unit; use %2</translation>
    </message>
</context>
<context>
    <name>XlsReader</name>
    <message>
        <source>is no workbook of Excel 97 or later, or has a password; save it as .xlsx or CSV</source>
        <translation>is no workbook of Excel 97 or later, or has a password; save it as .xlsx or CSV</translation>
    </message>
    <message>
        <source>has a password; save it without one</source>
        <translation>has a password; save it without one</translation>
    </message>
</context>
<context>
    <name>bouncelab::AdjustActions</name>
    <message>
        <source>Raise Height</source>
        <translation>Raise Height</translation>
    </message>
    <message>
        <source>Lower Height</source>
        <translation>Lower Height</translation>
    </message>
    <message>
        <source>Raise Launch Angle</source>
        <translation>Raise Launch Angle</translation>
    </message>
    <message>
        <source>Lower Launch Angle</source>
        <translation>Lower Launch Angle</translation>
    </message>
    <message>
        <source>Raise Launch Speed</source>
        <translation>Raise Launch Speed</translation>
    </message>
    <message>
        <source>Lower Launch Speed</source>
        <translation>Lower Launch Speed</translation>
    </message>
    <message>
        <source>Raise Restitution</source>
        <translation>Raise Restitution</translation>
    </message>
    <message>
        <source>Lower Restitution</source>
        <translation>Lower Restitution</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Change %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>All balls</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <translation>%1 · %2: %3</translation>
    </message>
    <message>
        <source>%1, which is %2° from the vertical</source>
        <translation>%1, which is %2° from the vertical</translation>
    </message>
    <message>
        <source>%1 · At the limit. Presses beyond it are taken back first.</source>
        <translation>%1 · At the limit. Presses beyond it are taken back first.</translation>
    </message>
    <message>
        <source>More Spin</source>
        <translation>More Spin</translation>
    </message>
    <message>
        <source>Less Spin</source>
        <translation>Less Spin</translation>
    </message>
</context>
<context>
    <name>bouncelab::BallChooser</name>
    <message>
        <source>Which ball?</source>
        <translation>Which ball?</translation>
    </message>
    <message>
        <source>Change the Ball</source>
        <translation>Change the Ball</translation>
    </message>
    <message>
        <source>Heights read at</source>
        <translation>Heights read at</translation>
    </message>
    <message>
        <source>the underside</source>
        <translation>the underside</translation>
    </message>
    <message>
        <source>the middle</source>
        <translation>the middle</translation>
    </message>
    <message>
        <source>the top</source>
        <translation>the top</translation>
    </message>
    <message>
        <source>The ball is not known.</source>
        <translation>The ball is not known.</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Another…</translation>
    </message>
    <message>
        <source>Give its mass and diameter.</source>
        <translation>Give its mass and diameter.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Not known</translation>
    </message>
    <message>
        <source>The result is then the textbook e.</source>
        <translation>The result is then the textbook e.</translation>
    </message>
    <message>
        <source>Another Ball</source>
        <translation>Another Ball</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Mass</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diameter</translation>
    </message>
    <message>
        <source>the mass and the diameter must be above zero</source>
        <translation>the mass and the diameter must be above zero</translation>
    </message>
    <message>
        <source>Name the Ball</source>
        <translation>Name the Ball</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choose…</translation>
    </message>
    <message>
        <source>Where on the ball did you read the heights?</source>
        <translation>Where on the ball did you read the heights?</translation>
    </message>
    <message>
        <source>Each lab keeps its own ball.</source>
        <translation>Each lab keeps its own ball.</translation>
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
        <translation>The same in every view and export.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Bounce</translation>
    </message>
    <message>
        <source>None</source>
        <translation>None</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Copies in the numbers of a real ball.</source>
        <translation>Copies in the numbers of a real ball.</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>Of the centre.</source>
        <translation>Of the centre.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Of the lowest point.</source>
        <translation>Of the lowest point.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Give speed and angle, or vx and vy.</source>
        <translation>Give speed and angle, or vx and vy.</translation>
    </message>
    <message>
        <source>Above the horizontal; 0° is to the right.</source>
        <translation>Above the horizontal; 0° is to the right.</translation>
    </message>
    <message>
        <source>vx</source>
        <translation>vx</translation>
    </message>
    <message>
        <source>Positive to the right.</source>
        <translation>Positive to the right.</translation>
    </message>
    <message>
        <source>vy</source>
        <translation>vy</translation>
    </message>
    <message>
        <source>Positive upward.</source>
        <translation>Positive upward.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Against</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Source: %1.</translation>
    </message>
    <message>
        <source>This pair has no measurement; the manual gives the rule.</source>
        <translation>This pair has no measurement; the manual gives the rule.</translation>
    </message>
    <message>
        <source>Set by this scene.</source>
        <translation>Set by this scene.</translation>
    </message>
    <message>
        <source>An estimate.</source>
        <translation>An estimate.</translation>
    </message>
    <message>
        <source>Published.</source>
        <translation>Published.</translation>
    </message>
    <message>
        <source>Measured for this pair.</source>
        <translation>Measured for this pair.</translation>
    </message>
    <message>
        <source>By the rule.</source>
        <translation>By the rule.</translation>
    </message>
    <message>
        <source>The gap beneath is %1 m.</source>
        <translation>The gap beneath is %1 m.</translation>
    </message>
    <message>
        <source>Soft contact</source>
        <translation>Soft contact</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Contact time</translation>
    </message>
    <message>
        <source>Sets k.</source>
        <translation>Sets k.</translation>
    </message>
    <message>
        <source>Head on, on a rigid floor, at %1 m/s.</source>
        <translation>Head on, on a rigid floor, at %1 m/s.</translation>
    </message>
    <message>
        <source>Young&apos;s modulus</source>
        <translation>Young&apos;s modulus</translation>
    </message>
    <message>
        <source>Sets k and n for a solid sphere.</source>
        <translation>Sets k and n for a solid sphere.</translation>
    </message>
    <message>
        <source>Poisson&apos;s ratio</source>
        <translation>Poisson&apos;s ratio</translation>
    </message>
    <message>
        <source>Sets the shear ratio too: 0.3 for steel, 0.5 for rubber.</source>
        <translation>Sets the shear ratio too: 0.3 for steel, 0.5 for rubber.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Elastic: masses joined by springs.</source>
        <translation>Elastic: masses joined by springs.</translation>
    </message>
    <message>
        <source>Rigid.</source>
        <translation>Rigid.</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>Anchored</translation>
    </message>
    <message>
        <source>Held fast at its sides and bottom.</source>
        <translation>Held fast at its sides and bottom.</translation>
    </message>
    <message>
        <source>Here n = 1, and k is that of the whole length.</source>
        <translation>Here n = 1, and k is that of the whole length.</translation>
    </message>
    <message>
        <source>Here n = 1, and k is that of each spring.</source>
        <translation>Here n = 1, and k is that of each spring.</translation>
    </message>
    <message>
        <source>That of each mass; the body&apos;s own is a result.</source>
        <translation>That of each mass; the body&apos;s own is a result.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Tilt</translation>
    </message>
    <message>
        <source>How far the body is turned, anticlockwise.</source>
        <translation>How far the body is turned, anticlockwise.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Launch angle</translation>
    </message>
    <message>
        <source>Fitted to measured bounces.</source>
        <translation>Fitted to measured bounces.</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Handle</translation>
    </message>
    <message>
        <source>Its left end, until it is turned. Give a pivoted one a spin to swing it.</source>
        <translation>Its left end, until it is turned. Give a pivoted one a spin to swing it.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Free</translation>
    </message>
    <message>
        <source>Pivoted</source>
        <translation>Pivoted</translation>
    </message>
    <message>
        <source>Clamped</source>
        <translation>Clamped</translation>
    </message>
    <message>
        <source>Partial slip</source>
        <translation>Partial slip</translation>
    </message>
    <message>
        <source>The footprint slips at its rim while its middle grips. For solid balls.</source>
        <translation>The footprint slips at its rim while its middle grips. For solid balls.</translation>
    </message>
    <message>
        <source>a speed cannot be negative; change the launch angle</source>
        <translation>a speed cannot be negative; change the launch angle</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Everything</translation>
    </message>
    <message>
        <source>Use the Ball&apos;s Numbers</source>
        <translation>Use the Ball&apos;s Numbers</translation>
    </message>
    <message>
        <source>Takes back what was typed for this material.</source>
        <translation>Takes back what was typed for this material.</translation>
    </message>
    <message>
        <source>What you type holds wherever no material has its own.</source>
        <translation>What you type holds wherever no material has its own.</translation>
    </message>
    <message>
        <source>What you type holds on this material alone.</source>
        <translation>What you type holds on this material alone.</translation>
    </message>
    <message>
        <source>%1 contact does not use: %2.</source>
        <translation>%1 contact does not use: %2.</translation>
    </message>
    <message>
        <source>It falls from this value with speed.</source>
        <translation>It falls from this value with speed.</translation>
    </message>
    <message>
        <source>Typed for this material.</source>
        <translation>Typed for this material.</translation>
    </message>
    <message>
        <source>Under %1 contact it acts only in a close-up.</source>
        <translation>Under %1 contact it acts only in a close-up.</translation>
    </message>
    <message>
        <source>Assumed, and not measured.</source>
        <translation>Assumed, and not measured.</translation>
    </message>
</context>
<context>
    <name>bouncelab::BallTableModel</name>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Height
(m)</source>
        <translation>Height
(m)</translation>
    </message>
    <message>
        <source>The height of the ball&apos;s lowest point</source>
        <translation>The height of the ball&apos;s lowest point</translation>
    </message>
    <message>
        <source>vx
(m/s)</source>
        <translation>vx
(m/s)</translation>
    </message>
    <message>
        <source>Horizontal velocity, positive to the right</source>
        <translation>Horizontal velocity, positive to the right</translation>
    </message>
    <message>
        <source>vy
(m/s)</source>
        <translation>vy
(m/s)</translation>
    </message>
    <message>
        <source>Vertical velocity, positive upward</source>
        <translation>Vertical velocity, positive upward</translation>
    </message>
    <message>
        <source>Spin
(rad/s)</source>
        <translation>Spin
(rad/s)</translation>
    </message>
    <message>
        <source>Positive is anticlockwise</source>
        <translation>Positive is anticlockwise</translation>
    </message>
    <message>
        <source>Energy
(J)</source>
        <translation>Energy
(J)</translation>
    </message>
    <message>
        <source>Kinetic, rotational and potential together</source>
        <translation>Kinetic, rotational and potential together</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Bounces</translation>
    </message>
    <message>
        <source>Impacts so far</source>
        <translation>Impacts so far</translation>
    </message>
    <message>
        <source>at rest, %1 s</source>
        <translation>at rest, %1 s</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>ready</translation>
    </message>
    <message>
        <source>anchored</source>
        <translation>anchored</translation>
    </message>
    <message>
        <source>State</source>
        <translation>State</translation>
    </message>
    <message>
        <source>What it is doing, and when it came to rest</source>
        <translation>What it is doing, and when it came to rest</translation>
    </message>
    <message>
        <source>Its restitution in its latest bounce, or else in its first</source>
        <translation>Its restitution in its latest bounce, or else in its first</translation>
    </message>
</context>
<context>
    <name>bouncelab::BookActions</name>
    <message>
        <source>Add Data</source>
        <translation>Add Data</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>Add &amp;Files…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Paste</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Type</translation>
    </message>
    <message>
        <source>Open a Sample &amp;Lab (Synthetic)</source>
        <translation>Open a Sample &amp;Lab (Synthetic)</translation>
    </message>
    <message>
        <source>&amp;Add Fitted Ball to Scene</source>
        <translation>&amp;Add Fitted Ball to Scene</translation>
    </message>
    <message>
        <source>Add Sample Tracks (S&amp;ynthetic)</source>
        <translation>Add Sample Tracks (S&amp;ynthetic)</translation>
    </message>
    <message>
        <source>Every &amp;Result as CSV…</source>
        <translation>Every &amp;Result as CSV…</translation>
    </message>
    <message>
        <source>fit.csv</source>
        <translation>fit.csv</translation>
    </message>
    <message>
        <source>Points and R&amp;esiduals as CSV…</source>
        <translation>Points and R&amp;esiduals as CSV…</translation>
    </message>
    <message>
        <source>residuals.csv</source>
        <translation>residuals.csv</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>Pasted data</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>Reading the data…</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) added.</source>
        <translation>
            <numerusform>%n table added.</numerusform>
            <numerusform>%n tables added.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other files were added.</source>
        <translation>The other files were added.</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… and %1 more.</translation>
    </message>
    <message>
        <source>Fitted ball</source>
        <translation>Fitted ball</translation>
    </message>
    <message>
        <source>Add Fitted Ball</source>
        <translation>Add Fitted Ball</translation>
    </message>
    <message>
        <source>Add a Sample Fil&amp;m (Synthetic)</source>
        <translation>Add a Sample Fil&amp;m (Synthetic)</translation>
    </message>
    <message>
        <source>This scene keeps its own gravity and air, so the ball will not move as yours did. Press D to drop it.</source>
        <translation>This scene keeps its own gravity and air, so the ball will not move as yours did. Press D to drop it.</translation>
    </message>
    <message>
        <source>Press D to drop the ball.</source>
        <translation>Press D to drop the ball.</translation>
    </message>
    <message>
        <source>Tables, films, sounds and labs (%1 *.json);;All files (*)</source>
        <translation>Tables, films, sounds and labs (%1 *.json);;All files (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n lab(s) added.</source>
        <translation>
            <numerusform>%n lab added.</numerusform>
            <numerusform>%n labs added.</numerusform>
        </translation>
    </message>
    <message>
        <source>L&amp;isten</source>
        <translation>L&amp;isten</translation>
    </message>
</context>
<context>
    <name>bouncelab::BookChartTabs</name>
    <message>
        <source>Charts</source>
        <translation>Charts</translation>
    </message>
</context>
<context>
    <name>bouncelab::BookPage</name>
    <message>
        <source>Data</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Trials</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Results</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predict</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Report</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>New Data Set</source>
        <translation>New Data Set</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Steps</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Next: %1</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Fitting…</translation>
    </message>
    <message>
        <source>No result: %1.</source>
        <translation>No result: %1.</translation>
    </message>
    <message>
        <source>A fall with no bounce gives no e. Its drag is under Predict.</source>
        <translation>A fall with no bounce gives no e. Its drag is under Predict.</translation>
    </message>
</context>
<context>
    <name>bouncelab::BounceTableModel</name>
    <message>
        <source>Horizontal velocity, positive to the right</source>
        <translation>Horizontal velocity, positive to the right</translation>
    </message>
    <message>
        <source>Vertical velocity, positive upward</source>
        <translation>Vertical velocity, positive upward</translation>
    </message>
    <message>
        <source>Positive is anticlockwise</source>
        <translation>Positive is anticlockwise</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>stays</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Against</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Which of this ball&apos;s bounces it is</source>
        <translation>Which of this ball&apos;s bounces it is</translation>
    </message>
    <message>
        <source>Time
(s)</source>
        <translation>Time
(s)</translation>
    </message>
    <message>
        <source>The instant of the impact</source>
        <translation>The instant of the impact</translation>
    </message>
    <message>
        <source>The speed of parting over the speed of approach</source>
        <translation>The speed of parting over the speed of approach</translation>
    </message>
    <message>
        <source>vx in
(m/s)</source>
        <translation>vx in
(m/s)</translation>
    </message>
    <message>
        <source>vx out
(m/s)</source>
        <translation>vx out
(m/s)</translation>
    </message>
    <message>
        <source>vy in
(m/s)</source>
        <translation>vy in
(m/s)</translation>
    </message>
    <message>
        <source>vy out
(m/s)</source>
        <translation>vy out
(m/s)</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Whether the ball slid throughout or gripped</source>
        <translation>Whether the ball slid throughout or gripped</translation>
    </message>
    <message>
        <source>Lost
(J)</source>
        <translation>Lost
(J)</translation>
    </message>
    <message>
        <source>The energy that the impact took</source>
        <translation>The energy that the impact took</translation>
    </message>
    <message>
        <source>Apex
(m)</source>
        <translation>Apex
(m)</translation>
    </message>
    <message>
        <source>The height of the flight that follows</source>
        <translation>The height of the flight that follows</translation>
    </message>
    <message>
        <source>Flight
(s)</source>
        <translation>Flight
(s)</translation>
    </message>
    <message>
        <source>The duration of the flight that follows</source>
        <translation>The duration of the flight that follows</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Lasts</translation>
    </message>
    <message>
        <source>The contact time</source>
        <translation>The contact time</translation>
    </message>
    <message>
        <source>Peak
(N)</source>
        <translation>Peak
(N)</translation>
    </message>
    <message>
        <source>The peak of the normal force</source>
        <translation>The peak of the normal force</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Depth</translation>
    </message>
    <message>
        <source>The greatest depth</source>
        <translation>The greatest depth</translation>
    </message>
    <message>
        <source>The tangential restitution that results</source>
        <translation>The tangential restitution that results</translation>
    </message>
    <message>
        <source>Reversals</source>
        <translation>Reversals</translation>
    </message>
    <message>
        <source>How often friction changes direction</source>
        <translation>How often friction changes direction</translation>
    </message>
    <message>
        <source>Between the path and the normal to the surface</source>
        <translation>Between the path and the normal to the surface</translation>
    </message>
    <message>
        <source>Speed
in
(m/s)</source>
        <translation>Speed
in
(m/s)</translation>
    </message>
    <message>
        <source>Just before the impact</source>
        <translation>Just before the impact</translation>
    </message>
    <message>
        <source>Speed
out
(m/s)</source>
        <translation>Speed
out
(m/s)</translation>
    </message>
    <message>
        <source>Just after the impact</source>
        <translation>Just after the impact</translation>
    </message>
    <message>
        <source>Angle
in
(°)</source>
        <translation>Angle
in
(°)</translation>
    </message>
    <message>
        <source>Angle
out
(°)</source>
        <translation>Angle
out
(°)</translation>
    </message>
    <message>
        <source>Spin
in
(rad/s)</source>
        <translation>Spin
in
(rad/s)</translation>
    </message>
    <message>
        <source>Spin
out
(rad/s)</source>
        <translation>Spin
out
(rad/s)</translation>
    </message>
</context>
<context>
    <name>bouncelab::ChartTabs</name>
    <message>
        <source>Quantity to plot</source>
        <translation>Quantity to plot</translation>
    </message>
    <message>
        <source>Quantity to plot it against</source>
        <translation>Quantity to plot it against</translation>
    </message>
    <message>
        <source>Energy chart</source>
        <translation>Energy chart</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energy</translation>
    </message>
    <message>
        <source>against</source>
        <translation>against</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Charts</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
</context>
<context>
    <name>bouncelab::ClipDialog</name>
    <message>
        <source>Export Clip</source>
        <translation>Export Clip</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>From</source>
        <translation>From</translation>
    </message>
    <message>
        <source>To</source>
        <translation>To</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>1 is real time, and 0.1 ten times slower.</source>
        <translation>1 is real time, and 0.1 ten times slower.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Length</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Save…</translation>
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
        <translation>Balls</translation>
    </message>
</context>
<context>
    <name>bouncelab::DataStep</name>
    <message>
        <source>Drop your files here, as many as you like.</source>
        <translation>Drop your files here, as many as you like.</translation>
    </message>
    <message>
        <source>A table may hold drop and rebound heights, the times of the bounces, the time until the ball stops, or a track from a video. Give it as you saved it: CSV, text, Excel or LibreOffice.</source>
        <translation>A table may hold drop and rebound heights, the times of the bounces, the time until the ball stops, or a track from a video. Give it as you saved it: CSV, text, Excel or LibreOffice.</translation>
    </message>
    <message>
        <source>Chart of the data</source>
        <translation>Chart of the data</translation>
    </message>
    <message>
        <source>Leave Out Cells</source>
        <translation>Leave Out Cells</translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>Swap Rows and Columns</translation>
    </message>
    <message>
        <source>Begin with your measurements.</source>
        <translation>Begin with your measurements.</translation>
    </message>
    <message>
        <source>Check how the table was read: each trial has a colour. Click a heading to change what it holds, or a point to leave it out.</source>
        <translation>Check how the table was read: each trial has a colour. Click a heading to change what it holds, or a point to leave it out.</translation>
    </message>
    <message>
        <source>It can also be read as:</source>
        <translation>It can also be read as:</translation>
    </message>
    <message>
        <source>Bring Back Point</source>
        <translation>Bring Back Point</translation>
    </message>
    <message>
        <source>Leave Out Points</source>
        <translation>Leave Out Points</translation>
    </message>
    <message>
        <source>Change Impacts</source>
        <translation>Change Impacts</translation>
    </message>
    <message>
        <source>Check that each impact has a mark. A click adds one, a drag moves it and a right click removes it. The wheel zooms.</source>
        <translation>Check that each impact has a mark. A click adds one, a drag moves it and a right click removes it. The wheel zooms.</translation>
    </message>
    <message>
        <source>%1. If the ball is there, click on it in a frame where it moves.</source>
        <translation>%1. If the ball is there, click on it in a frame where it moves.</translation>
    </message>
    <message>
        <source>Tab goes to the next cell, and Enter to the next row.</source>
        <translation>Tab goes to the next cell, and Enter to the next row.</translation>
    </message>
    <message>
        <source>%1. Which experiment is it?</source>
        <translation>%1. Which experiment is it?</translation>
    </message>
    <message>
        <source>%1. Which experiment is it? Click its picture, or click a column&apos;s heading to say what it holds.</source>
        <translation>%1. Which experiment is it? Click its picture, or click a column&apos;s heading to say what it holds.</translation>
    </message>
    <message>
        <source>This table is not clear yet. Say below what you measured.</source>
        <translation>This table is not clear yet. Say below what you measured.</translation>
    </message>
    <message>
        <source>Check that the ring follows the ball. Space plays, ← and → step, a click corrects a frame, and Delete drops it. The wheel zooms.</source>
        <translation>Check that the ring follows the ball. Space plays, ← and → step, a click corrects a frame, and Delete drops it. The wheel zooms.</translation>
    </message>
    <message>
        <source>A film or a sound of a bouncing ball can come straight from your phone. Or press Listen, and drop a ball beside this computer.</source>
        <translation>A film or a sound of a bouncing ball can come straight from your phone. Or press Listen, and drop a ball beside this computer.</translation>
    </message>
</context>
<context>
    <name>bouncelab::DragTool</name>
    <message>
        <source>Not there: %1</source>
        <translation>Not there: %1</translation>
    </message>
    <message>
        <source>Move Ball</source>
        <translation>Move Ball</translation>
    </message>
    <message>
        <source>x %1 m, height %2 m</source>
        <translation>x %1 m, height %2 m</translation>
    </message>
    <message>
        <source>Change Launch</source>
        <translation>Change Launch</translation>
    </message>
    <message>
        <source>Move End</source>
        <translation>Move End</translation>
    </message>
    <message>
        <source>%1 m long, at %2°</source>
        <translation>%1 m long, at %2°</translation>
    </message>
    <message>
        <source>Move Surface</source>
        <translation>Move Surface</translation>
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
        <translation>Drop</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Drop height</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Ball to set and watch</source>
        <translation>Ball to set and watch</translation>
    </message>
    <message>
        <source>Next ball (N), all balls (Esc)</source>
        <translation>Next ball (N), all balls (Esc)</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>The height of the ball&apos;s lowest point at the start</source>
        <translation>The height of the ball&apos;s lowest point at the start</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Height</translation>
    </message>
    <message>
        <source>Positive is anticlockwise, negative is clockwise</source>
        <translation>Positive is anticlockwise, negative is clockwise</translation>
    </message>
    <message>
        <source>&amp;Spin</source>
        <translation>&amp;Spin</translation>
    </message>
    <message>
        <source>Contact model</source>
        <translation>Contact model</translation>
    </message>
    <message>
        <source>Next contact model (M)</source>
        <translation>Next contact model (M)</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Air drag</translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation>Change Height</translation>
    </message>
    <message>
        <source>Change Spin</source>
        <translation>Change Spin</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>All balls</translation>
    </message>
</context>
<context>
    <name>bouncelab::EditActions</name>
    <message>
        <source>Add &amp;Ball…</source>
        <translation>Add &amp;Ball…</translation>
    </message>
    <message>
        <source>Add &amp;Surface…</source>
        <translation>Add &amp;Surface…</translation>
    </message>
    <message>
        <source>Lower Until It &amp;Touches</source>
        <translation>Lower Until It &amp;Touches</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Shelf</translation>
    </message>
    <message>
        <source>shelf</source>
        <translation>shelf</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wall</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>wall</translation>
    </message>
    <message>
        <source>Slope Down</source>
        <translation>Slope Down</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>slope</translation>
    </message>
    <message>
        <source>Slope Up</source>
        <translation>Slope Up</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicate</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>Remo&amp;ve</translation>
    </message>
    <message>
        <source>M&amp;ove</source>
        <translation>M&amp;ove</translation>
    </message>
    <message>
        <source>A&amp;im Launch or End</source>
        <translation>A&amp;im Launch or End</translation>
    </message>
    <message>
        <source>S&amp;nap While Dragging</source>
        <translation>S&amp;nap While Dragging</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Left</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Right</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Up</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>&amp;Down</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>Add Ball</translation>
    </message>
    <message>
        <source>Add Surface</source>
        <translation>Add Surface</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicate</translation>
    </message>
    <message>
        <source>A scene needs one ball. Add another before removing this one.</source>
        <translation>A scene needs one ball. Add another before removing this one.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Aim</translation>
    </message>
    <message>
        <source>Lower Ball</source>
        <translation>Lower Ball</translation>
    </message>
    <message>
        <source>There is nothing beneath this ball.</source>
        <translation>There is nothing beneath this ball.</translation>
    </message>
    <message>
        <source>Other Shapes</source>
        <translation>Other Shapes</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExperimentCards</name>
    <message>
        <source>Which experiment is it?</source>
        <translation>Which experiment is it?</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExplainerView</name>
    <message>
        <source>Bounce explainer</source>
        <translation>Bounce explainer</translation>
    </message>
    <message>
        <source>There is no bounce to explain.</source>
        <translation>There is no bounce to explain.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExportActions</name>
    <message>
        <source>&amp;Samples as CSV…</source>
        <translation>&amp;Samples as CSV…</translation>
    </message>
    <message>
        <source>samples.csv</source>
        <translation>samples.csv</translation>
    </message>
    <message>
        <source>&amp;Bounces as CSV…</source>
        <translation>&amp;Bounces as CSV…</translation>
    </message>
    <message>
        <source>bounces.csv</source>
        <translation>bounces.csv</translation>
    </message>
    <message>
        <source>&amp;Energy as CSV…</source>
        <translation>&amp;Energy as CSV…</translation>
    </message>
    <message>
        <source>energy.csv</source>
        <translation>energy.csv</translation>
    </message>
    <message>
        <source>C&amp;opy Scene</source>
        <translation>C&amp;opy Scene</translation>
    </message>
    <message>
        <source>Co&amp;py Chart</source>
        <translation>Co&amp;py Chart</translation>
    </message>
    <message>
        <source>Cop&amp;y Scene and Chart</source>
        <translation>Cop&amp;y Scene and Chart</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Export Table</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV tables (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Saved %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>The picture is on the clipboard.</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Figure…</translation>
    </message>
    <message>
        <source>Lab &amp;Report as PDF…</source>
        <translation>Lab &amp;Report as PDF…</translation>
    </message>
    <message>
        <source>Save Screens&amp;hot</source>
        <translation>Save Screens&amp;hot</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Export Figure</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>figure</translation>
    </message>
    <message>
        <source>Lab Report</source>
        <translation>Lab Report</translation>
    </message>
    <message>
        <source>report.pdf</source>
        <translation>report.pdf</translation>
    </message>
    <message>
        <source>S&amp;weep as CSV…</source>
        <translation>S&amp;weep as CSV…</translation>
    </message>
    <message>
        <source>sweep.csv</source>
        <translation>sweep.csv</translation>
    </message>
    <message>
        <source>There is no finished sweep. F9 shows one.</source>
        <translation>There is no finished sweep. F9 shows one.</translation>
    </message>
    <message>
        <source>Forces of a Bounce as &amp;CSV…</source>
        <translation>Forces of a Bounce as &amp;CSV…</translation>
    </message>
    <message>
        <source>forces.csv</source>
        <translation>forces.csv</translation>
    </message>
    <message>
        <source>Lab Report as O&amp;DT…</source>
        <translation>Lab Report as O&amp;DT…</translation>
    </message>
    <message>
        <source>OpenDocument text (*.odt)</source>
        <translation>OpenDocument text (*.odt)</translation>
    </message>
    <message>
        <source>report.odt</source>
        <translation>report.odt</translation>
    </message>
    <message>
        <source>C&amp;lip…</source>
        <translation>C&amp;lip…</translation>
    </message>
    <message>
        <source>Lesson as a Ha&amp;ndout…</source>
        <translation>Lesson as a Ha&amp;ndout…</translation>
    </message>
    <message>
        <source>Export Clip</source>
        <translation>Export Clip</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>clip</translation>
    </message>
    <message>
        <source>This scene has no lesson. Ctrl+L opens one, and F8 writes one.</source>
        <translation>This scene has no lesson. Ctrl+L opens one, and F8 writes one.</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>handout.pdf</source>
        <translation>handout.pdf</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation>Preview</translation>
    </message>
    <message>
        <source>This cannot be exported: %1</source>
        <translation>This cannot be exported: %1</translation>
    </message>
</context>
<context>
    <name>bouncelab::FigureDialog</name>
    <message>
        <source>Export Figure</source>
        <translation>Export Figure</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Scene and energy chart</source>
        <translation>Scene and energy chart</translation>
    </message>
    <message>
        <source>Scene and graph</source>
        <translation>Scene and graph</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scene</translation>
    </message>
    <message>
        <source>Energy chart</source>
        <translation>Energy chart</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Bounce explainer</source>
        <translation>Bounce explainer</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Title</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Width</translation>
    </message>
    <message>
        <source>One column of a paper is about 8.5 cm.</source>
        <translation>One column of a paper is about 8.5 cm.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolution</translation>
    </message>
    <message>
        <source>Preview in grey</source>
        <translation>Preview in grey</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>C&amp;opy</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Save…</translation>
    </message>
    <message>
        <source>Strip of frames</source>
        <translation>Strip of frames</translation>
    </message>
    <message>
        <source>For a slide</source>
        <translation>For a slide</translation>
    </message>
</context>
<context>
    <name>bouncelab::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;New</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Open…</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>Open Scene</translation>
    </message>
    <message>
        <source>Scenes (*.json);;All files (*)</source>
        <translation>Scenes (*.json);;All files (*)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Open &amp;Recent</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Save</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Save &amp;As…</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>No recent files</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Unsaved Changes</translation>
    </message>
    <message>
        <source>Do you want to save the changes to “%1”?</source>
        <translation>Do you want to save the changes to “%1”?</translation>
    </message>
    <message>
        <source>scene.json</source>
        <translation>scene.json</translation>
    </message>
    <message>
        <source>Scenes (*.json)</source>
        <translation>Scenes (*.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Saved %1</translation>
    </message>
    <message>
        <source>lab.json</source>
        <translation>lab.json</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Nothing was saved. %1. Shorten it, and save again.</source>
        <translation>Nothing was saved. %1. Shorten it, and save again.</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program since you opened or saved it. If you replace it, those changes are lost.</source>
        <translation>“%1” has been changed by another window or program since you opened or saved it. If you replace it, those changes are lost.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Replace</translation>
    </message>
</context>
<context>
    <name>bouncelab::FilmPanel</name>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Draw a Scale Line</source>
        <translation>Draw a Scale Line</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Track from Here</source>
        <translation>Track from Here</translation>
    </message>
    <message>
        <source>Follows the thing that is marked in this frame (T).</source>
        <translation>Follows the thing that is marked in this frame (T).</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Mark the Ball</source>
        <translation>Mark the Ball</translation>
    </message>
    <message>
        <source>Following the ball…</source>
        <translation>Following the ball…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Scale</translation>
    </message>
    <message>
        <source>Length of the line</source>
        <translation>Length of the line</translation>
    </message>
    <message>
        <source>Change Scale</source>
        <translation>Change Scale</translation>
    </message>
    <message>
        <source>a length is a number with its unit, such as 100 cm</source>
        <translation>a length is a number with its unit, such as 100 cm</translation>
    </message>
    <message>
        <source>Find the Film…</source>
        <translation>Find the Film…</translation>
    </message>
    <message>
        <source>Find the Film</source>
        <translation>Find the Film</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Velocity arrows</translation>
    </message>
</context>
<context>
    <name>bouncelab::FilmView</name>
    <message>
        <source>The film</source>
        <translation>The film</translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation>Tracked</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulated</translation>
    </message>
    <message>
        <source>Drag along something of known length, as far away as the ball.</source>
        <translation>Drag along something of known length, as far away as the ball.</translation>
    </message>
    <message>
        <source>%1: %2. The measurements are kept.</source>
        <translation>%1: %2. The measurements are kept.</translation>
    </message>
</context>
<context>
    <name>bouncelab::Form</name>
    <message>
        <source>Refused: %1</source>
        <translation>Refused: %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Change %1</translation>
    </message>
</context>
<context>
    <name>bouncelab::Gallery</name>
    <message>
        <source>Lessons</source>
        <translation>Lessons</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Type to search</translation>
    </message>
    <message>
        <source>Search the lessons</source>
        <translation>Search the lessons</translation>
    </message>
    <message>
        <source>Drops and angles</source>
        <translation>Drops and angles</translation>
    </message>
    <message>
        <source>Spin and friction</source>
        <translation>Spin and friction</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Ball on ball</source>
        <translation>Ball on ball</translation>
    </message>
    <message>
        <source>Inside the bounce</source>
        <translation>Inside the bounce</translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation>Other shapes</translation>
    </message>
    <message>
        <source>Waves and vibration</source>
        <translation>Waves and vibration</translation>
    </message>
    <message>
        <source>No lesson has all of these words.</source>
        <translation>No lesson has all of these words.</translation>
    </message>
</context>
<context>
    <name>bouncelab::GraphPanel</name>
    <message>
        <source>New Graph</source>
        <translation>New Graph</translation>
    </message>
    <message>
        <source>Up the graph</source>
        <translation>Up the graph</translation>
    </message>
    <message>
        <source>Along the graph</source>
        <translation>Along the graph</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphs</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curve</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuals</translation>
    </message>
    <message>
        <source>against</source>
        <translation>against</translation>
    </message>
    <message>
        <source>Change Curve</source>
        <translation>Change Curve</translation>
    </message>
    <message>
        <source>Choose a quantity, or type a formula such as ln(apex) and press Enter.</source>
        <translation>Choose a quantity, or type a formula such as ln(apex) and press Enter.</translation>
    </message>
    <message>
        <source>Change Axis</source>
        <translation>Change Axis</translation>
    </message>
    <message>
        <source>A Point for Each Frame</source>
        <translation>A Point for Each Frame</translation>
    </message>
    <message>
        <source>A Point for Each Bounce</source>
        <translation>A Point for Each Bounce</translation>
    </message>
    <message>
        <source>A Point for Each Trial</source>
        <translation>A Point for Each Trial</translation>
    </message>
    <message>
        <source>A Copy of This Graph</source>
        <translation>A Copy of This Graph</translation>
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
        <translation>Choose a Stretch</translation>
    </message>
</context>
<context>
    <name>bouncelab::HelpActions</name>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;About Bounce Lab</source>
        <translation>&amp;About Bounce Lab</translation>
    </message>
    <message>
        <source>Bounce Lab Manual</source>
        <translation>Bounce Lab Manual</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Back</translation>
    </message>
    <message>
        <source>About Bounce Lab</source>
        <translation>About Bounce Lab</translation>
    </message>
    <message>
        <source>Bounce Lab %1

A laboratory for the physics of bouncing.

This program links Qt Charts, so it may be passed on only under the GNU General Public License, version 3.</source>
        <translation>Bounce Lab %1

A laboratory for the physics of bouncing.

This program links Qt Charts, so it may be passed on only under the GNU General Public License, version 3.</translation>
    </message>
</context>
<context>
    <name>bouncelab::KeyList</name>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Drop bar</source>
        <translation>Drop bar</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonActions</name>
    <message>
        <source>Lesson</source>
        <translation>Lesson</translation>
    </message>
    <message>
        <source>&amp;Gallery of Lessons…</source>
        <translation>&amp;Gallery of Lessons…</translation>
    </message>
    <message>
        <source>&amp;Write a Lesson</source>
        <translation>&amp;Write a Lesson</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lessons</translation>
    </message>
    <message>
        <source>&amp;Exam Problem…</source>
        <translation>&amp;Exam Problem…</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonBar</name>
    <message>
        <source>Place a marker with ↑ and ↓.</source>
        <translation>Place a marker with ↑ and ↓.</translation>
    </message>
    <message>
        <source>You said: %1</source>
        <translation>You said: %1</translation>
    </message>
    <message>
        <source>What happened: %1</source>
        <translation>What happened: %1</translation>
    </message>
    <message>
        <source>In this step: %1</source>
        <translation>In this step: %1</translation>
    </message>
    <message>
        <source>After this change, judge for yourselves.</source>
        <translation>After this change, judge for yourselves.</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonEditor</name>
    <message>
        <source>Steps</source>
        <translation>Steps</translation>
    </message>
    <message>
        <source>Kind of step</source>
        <translation>Kind of step</translation>
    </message>
    <message>
        <source>What the step shows beside the scene</source>
        <translation>What the step shows beside the scene</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energy</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Explainer</source>
        <translation>Explainer</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Mistakes</translation>
    </message>
    <message>
        <source>Words of the step</source>
        <translation>Words of the step</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Add Step</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Earlier</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
    </message>
    <message>
        <source>Use This View</source>
        <translation>Use This View</translation>
    </message>
    <message>
        <source>Insert Number</source>
        <translation>Insert Number</translation>
    </message>
    <message>
        <source>Of the selected ball at its latest bounce. It follows the run when you change a value.</source>
        <translation>Of the selected ball at its latest bounce. It follows the run when you change a value.</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>Edit Lesson</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Set the time, the ball and the views as the class should see them, then add a step. Predict hides what is to come, and Watch plays up to its moment.</source>
        <translation>Set the time, the ball and the views as the class should see them, then add a step. Predict hides what is to come, and Watch plays up to its moment.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Close-up</translation>
    </message>
    <message>
        <source>Scene alone</source>
        <translation>Scene alone</translation>
    </message>
    <message>
        <source>More</source>
        <translation>More</translation>
    </message>
    <message>
        <source>Add or choose a step to type its words. F6 goes back to the scene.</source>
        <translation>Add or choose a step to type its words. F6 goes back to the scene.</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonPlayer</name>
    <message>
        <source>&amp;Next Step</source>
        <translation>&amp;Next Step</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>&amp;Previous Step</translation>
    </message>
</context>
<context>
    <name>bouncelab::ListenDialog</name>
    <message>
        <source>Simulated ball</source>
        <translation>Simulated ball</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>&amp;I vary</source>
        <translation>&amp;I vary</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Floor</translation>
    </message>
    <message>
        <source>&amp;now</source>
        <translation>&amp;now</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Wood</translation>
    </message>
    <message>
        <source>The next drops get this setting, and so make a group.</source>
        <translation>The next drops get this setting, and so make a group.</translation>
    </message>
    <message>
        <source>Discard the Last (Delete)</source>
        <translation>Discard the Last (Delete)</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Try Again</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Stop (Esc)</translation>
    </message>
    <message>
        <source>The microphone is on: %1. Only the loudness is kept, never the sound.</source>
        <translation>The microphone is on: %1. Only the loudness is kept, never the sound.</translation>
    </message>
    <message>
        <source>The microphone is off.</source>
        <translation>The microphone is off.</translation>
    </message>
    <message>
        <source>The trials so far are kept.</source>
        <translation>The trials so far are kept.</translation>
    </message>
    <message>
        <source>Still bouncing…</source>
        <translation>Still bouncing…</translation>
    </message>
    <message>
        <source>Add a Heard Drop</source>
        <translation>Add a Heard Drop</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Group</translation>
    </message>
    <message>
        <source>That drop could not be kept: %1.</source>
        <translation>That drop could not be kept: %1.</translation>
    </message>
    <message>
        <source>That drop has no setting: %1.</source>
        <translation>That drop has no setting: %1.</translation>
    </message>
    <message>
        <source>Textbook value, with no ball named</source>
        <translation>Textbook value, with no ball named</translation>
    </message>
    <message>
        <source>Drop a ball on something hard, and let it bounce at least five times.</source>
        <translation>Drop a ball on something hard, and let it bounce at least five times.</translation>
    </message>
    <message numerus="yes">
        <source>Trial %1, with %n impact(s)</source>
        <translation>
            <numerusform>Trial %1, with %n impact</numerusform>
            <numerusform>Trial %1, with %n impacts</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard a Heard Drop</source>
        <translation>Discard a Heard Drop</translation>
    </message>
</context>
<context>
    <name>bouncelab::LongExport</name>
    <message>
        <source>Writing %1…</source>
        <translation>Writing %1…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>The export was cancelled.</translation>
    </message>
    <message>
        <source>%1 ends early: %2</source>
        <translation>%1 ends early: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Saved %1</translation>
    </message>
</context>
<context>
    <name>bouncelab::LoudnessStrip</name>
    <message>
        <source>The loudness and the impacts</source>
        <translation>The loudness and the impacts</translation>
    </message>
</context>
<context>
    <name>bouncelab::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quit</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Undo</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Redo</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Time</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;View</translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <translation>&amp;Pan</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>He&amp;lp</translation>
    </message>
    <message>
        <source>Set-&amp;up</source>
        <translation>Set-&amp;up</translation>
    </message>
    <message>
        <source>%1[*] – Bounce Lab</source>
        <translation>%1[*] – Bounce Lab</translation>
    </message>
    <message>
        <source>Press D to drop the balls, Space to play or pause, Ctrl+L for lessons, ? for all keys.</source>
        <translation>Press D to drop the balls, Space to play or pause, Ctrl+L for lessons, ? for all keys.</translation>
    </message>
    <message>
        <source>Te&amp;ach</source>
        <translation>Te&amp;ach</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Keys</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Language</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>&amp;Sweep</translation>
    </message>
    <message>
        <source>The window will close once the export has ended.</source>
        <translation>The window will close once the export has ended.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panels</translation>
    </message>
</context>
<context>
    <name>bouncelab::NumberField</name>
    <message>
        <source>mixed</source>
        <translation>mixed</translation>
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
        <translation>Pin This R&amp;un</translation>
    </message>
    <message>
        <source>&amp;Velocity and Spin Arrows</source>
        <translation>&amp;Velocity and Spin Arrows</translation>
    </message>
    <message>
        <source>&amp;Strobe Images</source>
        <translation>&amp;Strobe Images</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Ruler</translation>
    </message>
    <message>
        <source>Pro&amp;tractor</source>
        <translation>Pro&amp;tractor</translation>
    </message>
    <message>
        <source>Strobe I&amp;nterval</source>
        <translation>Strobe I&amp;nterval</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>This run is pinned. Change something to compare.</source>
        <translation>This run is pinned. Change something to compare.</translation>
    </message>
    <message>
        <source>No run is pinned.</source>
        <translation>No run is pinned.</translation>
    </message>
    <message>
        <source>Velocity and spin arrows on</source>
        <translation>Velocity and spin arrows on</translation>
    </message>
    <message>
        <source>Velocity and spin arrows off</source>
        <translation>Velocity and spin arrows off</translation>
    </message>
    <message>
        <source>A strobe image every %1 s</source>
        <translation>A strobe image every %1 s</translation>
    </message>
    <message>
        <source>Strobe images off</source>
        <translation>Strobe images off</translation>
    </message>
    <message>
        <source>Crossed P&amp;olarisers</source>
        <translation>Crossed P&amp;olarisers</translation>
    </message>
    <message>
        <source>Stress is shown in colour</source>
        <translation>Stress is shown in colour</translation>
    </message>
    <message>
        <source>A run can be pinned once it has been computed.</source>
        <translation>A run can be pinned once it has been computed.</translation>
    </message>
    <message>
        <source>Discs, slabs and thick rings are seen between crossed polarisers</source>
        <translation>Discs, slabs and thick rings are seen between crossed polarisers</translation>
    </message>
    <message>
        <source>Forces in Flight</source>
        <translation>Forces in Flight</translation>
    </message>
    <message>
        <source>Energy Bars</source>
        <translation>Energy Bars</translation>
    </message>
    <message>
        <source>Plain Drawings</source>
        <translation>Plain Drawings</translation>
    </message>
    <message>
        <source>Weight, drag and lift are shown in flight</source>
        <translation>Weight, drag and lift are shown in flight</translation>
    </message>
    <message>
        <source>Force arrows off</source>
        <translation>Force arrows off</translation>
    </message>
</context>
<context>
    <name>bouncelab::PageSwitch</name>
    <message>
        <source>Lab &amp;Book</source>
        <translation>Lab &amp;Book</translation>
    </message>
    <message>
        <source>Measure: Lab Book</source>
        <translation>Measure: Lab Book</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulate</translation>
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
        <translation>A prediction</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Find</translation>
    </message>
    <message>
        <source>It is worked out for every group.</source>
        <translation>It is worked out for every group.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nothing</translation>
    </message>
    <message>
        <source>The drop height</source>
        <translation>The drop height</translation>
    </message>
    <message>
        <source>The time to stop</source>
        <translation>The time to stop</translation>
    </message>
    <message>
        <source>For bounce</source>
        <translation>For bounce</translation>
    </message>
    <message>
        <source>1 is the first.</source>
        <translation>1 is the first.</translation>
    </message>
    <message>
        <source>To reach</source>
        <translation>To reach</translation>
    </message>
    <message>
        <source>The height of that bounce.</source>
        <translation>The height of that bounce.</translation>
    </message>
    <message>
        <source>Dropped from</source>
        <translation>Dropped from</translation>
    </message>
    <message>
        <source>The height of the drop.</source>
        <translation>The height of the drop.</translation>
    </message>
    <message>
        <source>The simulated ball</source>
        <translation>The simulated ball</translation>
    </message>
    <message>
        <source>Takes e from</source>
        <translation>Takes e from</translation>
    </message>
    <message>
        <source>The group whose ball is simulated.</source>
        <translation>The group whose ball is simulated.</translation>
    </message>
    <message>
        <source>Set the simulation beside your ball. On the left, ask for a prediction that you can test.</source>
        <translation>Set the simulation beside your ball. On the left, ask for a prediction that you can test.</translation>
    </message>
    <message>
        <source>A rebound</source>
        <translation>A rebound</translation>
    </message>
</context>
<context>
    <name>bouncelab::PredictionKeys</name>
    <message>
        <source>Predict More, or the Answer Before</source>
        <translation>Predict More, or the Answer Before</translation>
    </message>
    <message>
        <source>Predict Less, or the Next Answer</source>
        <translation>Predict Less, or the Next Answer</translation>
    </message>
</context>
<context>
    <name>bouncelab::Presenter</name>
    <message>
        <source>Presentation &amp;Mode</source>
        <translation>Presentation &amp;Mode</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dark Theme</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Present</translation>
    </message>
    <message>
        <source>Page Down goes on.   Tab asks “what if?”   ? shows the keys.   Esc leaves.</source>
        <translation>Page Down goes on.   Tab asks “what if?”   ? shows the keys.   Esc leaves.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ProblemDialog</name>
    <message>
        <source>Begin with the &amp;lesson&apos;s questions</source>
        <translation>Begin with the &amp;lesson&apos;s questions</translation>
    </message>
    <message>
        <source>Exam Problem</source>
        <translation>Exam Problem</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Floor</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wall</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Slope</translation>
    </message>
    <message>
        <source>Second ball</source>
        <translation>Second ball</translation>
    </message>
    <message>
        <source>Its speed</source>
        <translation>Its speed</translation>
    </message>
    <message>
        <source>A drop height</source>
        <translation>A drop height</translation>
    </message>
    <message>
        <source>The normal</source>
        <translation>The normal</translation>
    </message>
    <message>
        <source>The surface</source>
        <translation>The surface</translation>
    </message>
    <message>
        <source>The ball &amp;hits</source>
        <translation>The ball &amp;hits</translation>
    </message>
    <message>
        <source>&amp;Mass</source>
        <translation>&amp;Mass</translation>
    </message>
    <message>
        <source>&amp;Given</source>
        <translation>&amp;Given</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Speed</translation>
    </message>
    <message>
        <source>&amp;Drop height</source>
        <translation>&amp;Drop height</translation>
    </message>
    <message>
        <source>&amp;Angle</source>
        <translation>&amp;Angle</translation>
    </message>
    <message>
        <source>Angle &amp;from</source>
        <translation>Angle &amp;from</translation>
    </message>
    <message>
        <source>Second mass</source>
        <translation>Second mass</translation>
    </message>
    <message>
        <source>Second speed</source>
        <translation>Second speed</translation>
    </message>
    <message>
        <source>Second angle (180° is head on)</source>
        <translation>Second angle (180° is head on)</translation>
    </message>
    <message>
        <source>Restitution &amp;e</source>
        <translation>Restitution &amp;e</translation>
    </message>
    <message>
        <source>Sh&amp;ow and Solve</source>
        <translation>Sh&amp;ow and Solve</translation>
    </message>
    <message>
        <source>Add &amp;to Handout</source>
        <translation>Add &amp;to Handout</translation>
    </message>
    <message>
        <source>Problems in the handout</source>
        <translation>Problems in the handout</translation>
    </message>
    <message>
        <source>&amp;Pupils, each with new numbers</source>
        <translation>&amp;Pupils, each with new numbers</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remove</translation>
    </message>
    <message>
        <source>Sa&amp;ve Handout…</source>
        <translation>Sa&amp;ve Handout…</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>must be from %1 to %2</translation>
    </message>
    <message>
        <source>Change Handout</source>
        <translation>Change Handout</translation>
    </message>
    <message>
        <source>The first ball would never reach the second.</source>
        <translation>The first ball would never reach the second.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReadingChooser</name>
    <message>
        <source>Use Instead</source>
        <translation>Use Instead</translation>
    </message>
    <message>
        <source>Choose Reading</source>
        <translation>Choose Reading</translation>
    </message>
    <message>
        <source>Add as a Data Set</source>
        <translation>Add as a Data Set</translation>
    </message>
    <message>
        <source>Add Reading</source>
        <translation>Add Reading</translation>
    </message>
    <message>
        <source>Use This</source>
        <translation>Use This</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReadingTable</name>
    <message>
        <source>&amp;Copy Table</source>
        <translation>&amp;Copy Table</translation>
    </message>
    <message>
        <source>Copy &amp;Row</source>
        <translation>Copy &amp;Row</translation>
    </message>
    <message>
        <source>Co&amp;lumns</source>
        <translation>Co&amp;lumns</translation>
    </message>
</context>
<context>
    <name>bouncelab::Recovery</name>
    <message>
        <source>No safety copy is being kept. %1</source>
        <translation>No safety copy is being kept. %1</translation>
    </message>
    <message>
        <source>Unsaved Scene</source>
        <translation>Unsaved Scene</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restore</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>Ask &amp;Later</translation>
    </message>
    <message>
        <source>Bounce Lab closed with unsaved changes to “%1”, last made on %2. Do you want them back?</source>
        <translation>Bounce Lab closed with unsaved changes to “%1”, last made on %2. Do you want them back?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Untitled</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReportPreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>Preview of the report</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReportStep</name>
    <message>
        <source>Title</source>
        <translation>Title</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Lab report</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Names</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Today</translation>
    </message>
    <message>
        <source>What did you want to find out?</source>
        <translation>What did you want to find out?</translation>
    </message>
    <message>
        <source>What did you do, and with what?</source>
        <translation>What did you do, and with what?</translation>
    </message>
    <message>
        <source>What did you find, and how sure is it?</source>
        <translation>What did you find, and how sure is it?</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Change %1</translation>
    </message>
    <message>
        <source>%1. Shorten it, or it cannot be saved.</source>
        <translation>%1. Shorten it, or it cannot be saved.</translation>
    </message>
    <message>
        <source>Write your own parts, and tick its graphs and tables on the left. Save it as PDF to hand in, or as ODT to finish in Word or LibreOffice.</source>
        <translation>Write your own parts, and tick its graphs and tables on the left. Save it as PDF to hand in, or as ODT to finish in Word or LibreOffice.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ResultsForm</name>
    <message>
        <source>This graph</source>
        <translation>This graph</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Trial</translation>
    </message>
    <message>
        <source>Each trial has graphs of its own frames.</source>
        <translation>Each trial has graphs of its own frames.</translation>
    </message>
    <message>
        <source>Error bars</source>
        <translation>Error bars</translation>
    </message>
    <message>
        <source>The last three need several trials with the same x.</source>
        <translation>The last three need several trials with the same x.</translation>
    </message>
    <message>
        <source>The stretch of x that the curve, the mean and the area are of. You can also drag over the graph.</source>
        <translation>The stretch of x that the curve, the mean and the area are of. You can also drag over the graph.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>From</translation>
    </message>
    <message>
        <source>To</source>
        <translation>To</translation>
    </message>
    <message>
        <source>Read off at</source>
        <translation>Read off at</translation>
    </message>
    <message>
        <source>An x at which you want the curve&apos;s value.</source>
        <translation>An x at which you want the curve&apos;s value.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuals</translation>
    </message>
    <message>
        <source>How far each point lies from the curve.</source>
        <translation>How far each point lies from the curve.</translation>
    </message>
    <message>
        <source>Steepest, flattest</source>
        <translation>Steepest, flattest</translation>
    </message>
    <message>
        <source>The two lines that only just pass through all the error bars.</source>
        <translation>The two lines that only just pass through all the error bars.</translation>
    </message>
    <message>
        <source>Simulated ball</source>
        <translation>Simulated ball</translation>
    </message>
    <message>
        <source>Draws the simulation with this ball&apos;s e over the points.</source>
        <translation>Draws the simulation with this ball&apos;s e over the points.</translation>
    </message>
    <message>
        <source>Logarithmic x</source>
        <translation>Logarithmic x</translation>
    </message>
    <message>
        <source>Each step along the axis multiplies.</source>
        <translation>Each step along the axis multiplies.</translation>
    </message>
    <message>
        <source>Logarithmic y</source>
        <translation>Logarithmic y</translation>
    </message>
    <message>
        <source>Trial by trial</source>
        <translation>Trial by trial</translation>
    </message>
    <message>
        <source>Gives each trial a colour and a curve of its own.</source>
        <translation>Gives each trial a colour and a curve of its own.</translation>
    </message>
    <message>
        <source>Show from</source>
        <translation>Show from</translation>
    </message>
    <message>
        <source>Earlier frames are not drawn.</source>
        <translation>Earlier frames are not drawn.</translation>
    </message>
    <message>
        <source>Show until</source>
        <translation>Show until</translation>
    </message>
    <message>
        <source>Later frames are not drawn.</source>
        <translation>Later frames are not drawn.</translation>
    </message>
    <message>
        <source>Remove This Graph</source>
        <translation>Remove This Graph</translation>
    </message>
    <message>
        <source>Put Back as It Was</source>
        <translation>Put Back as It Was</translation>
    </message>
    <message>
        <source>I varied</source>
        <translation>I varied</translation>
    </message>
    <message>
        <source>Trials with the same value of this setting make a group.</source>
        <translation>Trials with the same value of this setting make a group.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nothing</translation>
    </message>
    <message>
        <source>Each value ±</source>
        <translation>Each value ±</translation>
    </message>
    <message>
        <source>By how much one value of that setting may be off.</source>
        <translation>By how much one value of that setting may be off.</translation>
    </message>
    <message>
        <source>This data set&apos;s instruments</source>
        <translation>This data set&apos;s instruments</translation>
    </message>
    <message>
        <source>Each height ±</source>
        <translation>Each height ±</translation>
    </message>
    <message>
        <source>By how much one reading of a height may be off.</source>
        <translation>By how much one reading of a height may be off.</translation>
    </message>
    <message>
        <source>Each time ±</source>
        <translation>Each time ±</translation>
    </message>
    <message>
        <source>By how much one reading of a time may be off.</source>
        <translation>By how much one reading of a time may be off.</translation>
    </message>
    <message>
        <source>That is random</source>
        <translation>That is random</translation>
    </message>
    <message>
        <source>As with a hand on a stopwatch. More trials then average it out.</source>
        <translation>As with a hand on a stopwatch. More trials then average it out.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ResultsStep</name>
    <message>
        <source>Notes on the results</source>
        <translation>Notes on the results</translation>
    </message>
    <message>
        <source>Choose a graph, or type a formula for an axis. Drag over a stretch for its slope, mean and area.</source>
        <translation>Choose a graph, or type a formula for an axis. Drag over a stretch for its slope, mean and area.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Column</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Heading</translation>
    </message>
    <message>
        <source>Height ratio</source>
        <translation>Height ratio</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formula</translation>
    </message>
    <message>
        <source>It can hold + − * / ^, sqrt, ln and these names: %1.</source>
        <translation>It can hold + − * / ^, sqrt, ln and these names: %1.</translation>
    </message>
    <message>
        <source>An empty formula removes the column.</source>
        <translation>An empty formula removes the column.</translation>
    </message>
    <message>
        <source>Change Column</source>
        <translation>Change Column</translation>
    </message>
</context>
<context>
    <name>bouncelab::RunProgress</name>
    <message>
        <source>Progress of the run</source>
        <translation>Progress of the run</translation>
    </message>
    <message>
        <source>Computing… %p %</source>
        <translation>Computing… %p %</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancel (Esc)</translation>
    </message>
</context>
<context>
    <name>bouncelab::SceneForm</name>
    <message>
        <source>The scene. Select a ball or a surface to see its values.</source>
        <translation>The scene. Select a ball or a surface to see its values.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Title</translation>
    </message>
    <message>
        <source>Names the experiment.</source>
        <translation>Names the experiment.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Balls collide</source>
        <translation>Balls collide</translation>
    </message>
    <message>
        <source>If not, each has a lane of its own.</source>
        <translation>If not, each has a lane of its own.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Other</translation>
    </message>
    <message>
        <source>World</source>
        <translation>World</translation>
    </message>
    <message>
        <source>Magnus lift</source>
        <translation>Magnus lift</translation>
    </message>
    <message>
        <source>Spin curves a flight through air.</source>
        <translation>Spin curves a flight through air.</translation>
    </message>
    <message>
        <source>Sets the gravity, and the air if there is any.</source>
        <translation>Sets the gravity, and the air if there is any.</translation>
    </message>
</context>
<context>
    <name>bouncelab::SceneView</name>
    <message>
        <source>&amp;Follow the Balls</source>
        <translation>&amp;Follow the Balls</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scene</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom &amp;In</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom &amp;Out</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Left</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Right</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Up</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>&amp;Down</translation>
    </message>
</context>
<context>
    <name>bouncelab::SectionList</name>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Earlier</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
    </message>
    <message>
        <source>Change Sections</source>
        <translation>Change Sections</translation>
    </message>
    <message>
        <source>Caption…</source>
        <translation>Caption…</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Table: %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Caption</translation>
    </message>
</context>
<context>
    <name>bouncelab::SetTree</name>
    <message>
        <source>Data sets</source>
        <translation>Data sets</translation>
    </message>
    <message>
        <source>Double-click a data set, or press F2, to rename it.</source>
        <translation>Double-click a data set, or press F2, to rename it.</translation>
    </message>
    <message>
        <source>Rename Data Set</source>
        <translation>Rename Data Set</translation>
    </message>
    <message>
        <source>New Data Set</source>
        <translation>New Data Set</translation>
    </message>
    <message>
        <source>Remove Table</source>
        <translation>Remove Table</translation>
    </message>
    <message>
        <source>Remove Data Set</source>
        <translation>Remove Data Set</translation>
    </message>
</context>
<context>
    <name>bouncelab::SetupActions</name>
    <message>
        <source>&amp;Air Drag</source>
        <translation>&amp;Air Drag</translation>
    </message>
    <message>
        <source>Next Contact &amp;Model</source>
        <translation>Next Contact &amp;Model</translation>
    </message>
    <message>
        <source>All &amp;Balls</source>
        <translation>All &amp;Balls</translation>
    </message>
    <message>
        <source>Change Contact Model</source>
        <translation>Change Contact Model</translation>
    </message>
    <message>
        <source>%1 contact. %2</source>
        <translation>%1 contact. %2</translation>
    </message>
    <message>
        <source>Switch Air On</source>
        <translation>Switch Air On</translation>
    </message>
    <message>
        <source>Switch Air Off</source>
        <translation>Switch Air Off</translation>
    </message>
    <message>
        <source>Select &amp;Next Ball</source>
        <translation>Select &amp;Next Ball</translation>
    </message>
    <message>
        <source>Select &amp;Previous Ball</source>
        <translation>Select &amp;Previous Ball</translation>
    </message>
    <message>
        <source>Select Next &amp;Surface</source>
        <translation>Select Next &amp;Surface</translation>
    </message>
    <message>
        <source>Air on</source>
        <translation>Air on</translation>
    </message>
    <message>
        <source>Air off: vacuum</source>
        <translation>Air off: vacuum</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>All balls</translation>
    </message>
    <message>
        <source>Air: %1</source>
        <translation>Air: %1</translation>
    </message>
    <message>
        <source>Air would change nothing. %1</source>
        <translation>Air would change nothing. %1</translation>
    </message>
    <message>
        <source>Bodies that had no drag coefficient now have %1.</source>
        <translation>Bodies that had no drag coefficient now have %1.</translation>
    </message>
</context>
<context>
    <name>bouncelab::SheetModel</name>
    <message>
        <source>Height</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Impact time</source>
        <translation>Impact time</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flight time</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>Apex</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Not used</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Time</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>Change Data</source>
        <translation>Change Data</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rebound</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Time to stop</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Drop height</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Setting</translation>
    </message>
    <message>
        <source>Speed after</source>
        <translation>Speed after</translation>
    </message>
    <message>
        <source>Speed before</source>
        <translation>Speed before</translation>
    </message>
</context>
<context>
    <name>bouncelab::SheetTable</name>
    <message>
        <source>Measured numbers</source>
        <translation>Measured numbers</translation>
    </message>
    <message>
        <source>Change Column</source>
        <translation>Change Column</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rename…</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Heading</translation>
    </message>
    <message>
        <source>Heading, with its unit</source>
        <translation>Heading, with its unit</translation>
    </message>
    <message>
        <source>Rebound (cm)</source>
        <translation>Rebound (cm)</translation>
    </message>
    <message>
        <source>Change Heading</source>
        <translation>Change Heading</translation>
    </message>
    <message>
        <source>more than %1 cells are selected; a time range leaves out more</source>
        <translation>more than %1 cells are selected; a time range leaves out more</translation>
    </message>
    <message>
        <source>Leave Out Points</source>
        <translation>Leave Out Points</translation>
    </message>
    <message>
        <source>select some of the coloured cells first</source>
        <translation>select some of the coloured cells first</translation>
    </message>
    <message>
        <source>Change Data</source>
        <translation>Change Data</translation>
    </message>
</context>
<context>
    <name>bouncelab::StepMenu</name>
    <message>
        <source>Answers to Choose From…</source>
        <translation>Answers to Choose From…</translation>
    </message>
    <message>
        <source>Predict with a Marker</source>
        <translation>Predict with a Marker</translation>
    </message>
    <message>
        <source>None</source>
        <translation>None</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Point at the Selected Ball…</source>
        <translation>Point at the Selected Ball…</translation>
    </message>
    <message>
        <source>Hold the Close-up</source>
        <translation>Hold the Close-up</translation>
    </message>
    <message>
        <source>At the Peak Force</source>
        <translation>At the Peak Force</translation>
    </message>
    <message>
        <source>As It Grips</source>
        <translation>As It Grips</translation>
    </message>
    <message>
        <source>As Friction Reverses</source>
        <translation>As Friction Reverses</translation>
    </message>
    <message>
        <source>As It Slips</source>
        <translation>As It Slips</translation>
    </message>
    <message>
        <source>As It Leaves</source>
        <translation>As It Leaves</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Shade</translation>
    </message>
    <message>
        <source>The Area under the Curve</source>
        <translation>The Area under the Curve</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Count</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Impacts</translation>
    </message>
    <message>
        <source>A Wave&apos;s Trips</source>
        <translation>A Wave&apos;s Trips</translation>
    </message>
    <message>
        <source>Remove Pointers and Values</source>
        <translation>Remove Pointers and Values</translation>
    </message>
    <message>
        <source>Set a Value for This Step</source>
        <translation>Set a Value for This Step</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Answers</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Pointer</translation>
    </message>
    <message>
        <source>Its words:</source>
        <translation>Its words:</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Value</translation>
    </message>
    <message>
        <source>What Its Words Depend On…</source>
        <translation>What Its Words Depend On…</translation>
    </message>
    <message>
        <source>Judge the Prediction</source>
        <translation>Judge the Prediction</translation>
    </message>
    <message>
        <source>As Soon as Can Be</source>
        <translation>As Soon as Can Be</translation>
    </message>
    <message>
        <source>Not Before This Step</source>
        <translation>Not Before This Step</translation>
    </message>
    <message>
        <source>One on each line, with * before the right one.
After | may come the condition under which an answer is right:</source>
        <translation>One on each line, with * before the right one.
After | may come the condition under which an answer is right:</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>The words are struck out unless this holds, as in {1.1.vx-out} &gt; 0.
With ; between them, each sentence has a condition of its own:</source>
        <translation>The words are struck out unless this holds, as in {1.1.vx-out} &gt; 0.
With ; between them, each sentence has a condition of its own:</translation>
    </message>
</context>
<context>
    <name>bouncelab::SurfaceForm</name>
    <message>
        <source>Surface</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>As the bounce table shows it.</source>
        <translation>As the bounce table shows it.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Length</translation>
    </message>
    <message>
        <source>Moves the second end.</source>
        <translation>Moves the second end.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Slope</translation>
    </message>
    <message>
        <source>Turns it about its first end; 90° is a wall.</source>
        <translation>Turns it about its first end; 90° is a wall.</translation>
    </message>
    <message>
        <source>Endless ground</source>
        <translation>Endless ground</translation>
    </message>
    <message>
        <source>It runs on past both ends and is solid beneath.</source>
        <translation>It runs on past both ends and is solid beneath.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Select a ball to change these.</source>
        <translation>Select a ball to change these.</translation>
    </message>
    <message>
        <source>Soft contact</source>
        <translation>Soft contact</translation>
    </message>
    <message>
        <source>0 is rigid. Otherwise it is a spring in series with the ball&apos;s.</source>
        <translation>0 is rigid. Otherwise it is a spring in series with the ball&apos;s.</translation>
    </message>
    <message>
        <source>Chalked</source>
        <translation>Chalked</translation>
    </message>
    <message>
        <source>It keeps the mark of each bounce. This switches to soft contact.</source>
        <translation>It keeps the mark of each bounce. This switches to soft contact.</translation>
    </message>
    <message>
        <source>Fitted to measured bounces.</source>
        <translation>Fitted to measured bounces.</translation>
    </message>
    <message>
        <source>An estimate.</source>
        <translation>An estimate.</translation>
    </message>
</context>
<context>
    <name>bouncelab::SweepChart</name>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Sweeping… %1 %</source>
        <translation>Sweeping… %1 %</translation>
    </message>
</context>
<context>
    <name>bouncelab::SweepPanel</name>
    <message>
        <source>Vary</source>
        <translation>Vary</translation>
    </message>
    <message>
        <source>and</source>
        <translation>and</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progress</translation>
    </message>
    <message>
        <source>Whose parameter</source>
        <translation>Whose parameter</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nothing else</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>The scene</translation>
    </message>
    <message>
        <source>Parameter to vary</source>
        <translation>Parameter to vary</translation>
    </message>
    <message>
        <source>from</source>
        <translation>from</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>First value</translation>
    </message>
    <message>
        <source>to</source>
        <translation>to</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Last value</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>runs</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Number of values</translation>
    </message>
    <message>
        <source>Outcome to plot</source>
        <translation>Outcome to plot</translation>
    </message>
    <message>
        <source>Whose outcome</source>
        <translation>Whose outcome</translation>
    </message>
    <message>
        <source>Bounce number</source>
        <translation>Bounce number</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Plot</translation>
    </message>
    <message>
        <source>of</source>
        <translation>of</translation>
    </message>
    <message>
        <source>at bounce</source>
        <translation>at bounce</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Solve</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Target</translation>
    </message>
    <message>
        <source>Finds the value of the first parameter that gives this outcome.</source>
        <translation>Finds the value of the first parameter that gives this outcome.</translation>
    </message>
    <message>
        <source>Change Sweep</source>
        <translation>Change Sweep</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Run Again</translation>
    </message>
    <message>
        <source>Click the chart to load a run into the scene.</source>
        <translation>Click the chart to load a run into the scene.</translation>
    </message>
</context>
<context>
    <name>bouncelab::TableDialog</name>
    <message>
        <source>Export Table</source>
        <translation>Export Table</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Bounces</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energy</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Long: balls in rows</source>
        <translation>Long: balls in rows</translation>
    </message>
    <message>
        <source>Wide: balls side by side</source>
        <translation>Wide: balls side by side</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numbers</translation>
    </message>
    <message>
        <source>Comma and point: 1.5,2</source>
        <translation>Comma and point: 1.5,2</translation>
    </message>
    <message>
        <source>Semicolon and comma: 1,5;2</source>
        <translation>Semicolon and comma: 1,5;2</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Balls</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Save…</translation>
    </message>
    <message>
        <source>no ball is ticked</source>
        <translation>no ball is ticked</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Of</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>The whole run</translation>
    </message>
    <message>
        <source>This bounce</source>
        <translation>This bounce</translation>
    </message>
</context>
<context>
    <name>bouncelab::TableForm</name>
    <message>
        <source>This table</source>
        <translation>This table</translation>
    </message>
    <message>
        <source>Give the Drop Height…</source>
        <translation>Give the Drop Height…</translation>
    </message>
    <message>
        <source>Drop Height</source>
        <translation>Drop Height</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Drop height</translation>
    </message>
    <message>
        <source>Give the Drop Height</source>
        <translation>Give the Drop Height</translation>
    </message>
    <message>
        <source>Use These for All Tables</source>
        <translation>Use These for All Tables</translation>
    </message>
    <message>
        <source>Use for All Tables</source>
        <translation>Use for All Tables</translation>
    </message>
    <message>
        <source>More</source>
        <translation>More</translation>
    </message>
    <message>
        <source>A trial is</source>
        <translation>A trial is</translation>
    </message>
    <message>
        <source>A column</source>
        <translation>A column</translation>
    </message>
    <message>
        <source>A row</source>
        <translation>A row</translation>
    </message>
    <message>
        <source>Time is in</source>
        <translation>Time is in</translation>
    </message>
    <message>
        <source>With no time column, each row is one frame.</source>
        <translation>With no time column, each row is one frame.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Not known</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Units of time in a second. For slow motion in seconds, type how many times slower it is.</source>
        <translation>Units of time in a second. For slow motion in seconds, type how many times slower it is.</translation>
    </message>
    <message>
        <source>Length is in</source>
        <translation>Length is in</translation>
    </message>
    <message>
        <source>A ratio of heights needs no scale; g and speeds do.</source>
        <translation>A ratio of heights needs no scale; g and speeds do.</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Inches</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Feet</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Floor at</source>
        <translation>Floor at</translation>
    </message>
    <message>
        <source>The reading while the ball lies on the floor.</source>
        <translation>The reading while the ball lies on the floor.</translation>
    </message>
    <message>
        <source>Up is</source>
        <translation>Up is</translation>
    </message>
    <message>
        <source>In a video&apos;s pixels, y counts downward.</source>
        <translation>In a video&apos;s pixels, y counts downward.</translation>
    </message>
    <message>
        <source>Larger y</source>
        <translation>Larger y</translation>
    </message>
    <message>
        <source>Smaller y</source>
        <translation>Smaller y</translation>
    </message>
    <message>
        <source>From</source>
        <translation>From</translation>
    </message>
    <message>
        <source>Earlier points are left out.</source>
        <translation>Earlier points are left out.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>To</translation>
    </message>
    <message>
        <source>Later points are left out.</source>
        <translation>Later points are left out.</translation>
    </message>
    <message>
        <source>Fit air drag</source>
        <translation>Fit air drag</translation>
    </message>
    <message>
        <source>Forgets the floor, the time range and the points left out.</source>
        <translation>Forgets the floor, the time range and the points left out.</translation>
    </message>
    <message>
        <source>Frames in a second of real time. Slow motion is often 120 or 240.</source>
        <translation>Frames in a second of real time. Slow motion is often 120 or 240.</translation>
    </message>
    <message>
        <source>For a table that does not give it. With impact times or flight times, it gives g.</source>
        <translation>For a table that does not give it. With impact times or flight times, it gives g.</translation>
    </message>
    <message>
        <source>Gives these units to the data set&apos;s other tables.</source>
        <translation>Gives these units to the data set&apos;s other tables.</translation>
    </message>
    <message>
        <source>The floor, the time range and gravity.</source>
        <translation>The floor, the time range and gravity.</translation>
    </message>
    <message>
        <source>Needs a true scale. The drag of the named ball is usually surer.</source>
        <translation>Needs a true scale. The drag of the named ball is usually surer.</translation>
    </message>
    <message>
        <source>Where the ball was dropped.</source>
        <translation>Where the ball was dropped.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>What the numbers are.</source>
        <translation>What the numbers are.</translation>
    </message>
    <message>
        <source>From impact</source>
        <translation>From impact</translation>
    </message>
    <message>
        <source>When the clock started. 0 is the release.</source>
        <translation>When the clock started. 0 is the release.</translation>
    </message>
    <message>
        <source>To impact</source>
        <translation>To impact</translation>
    </message>
    <message>
        <source>When the clock stopped. 0 is when the ball lay still.</source>
        <translation>When the clock stopped. 0 is when the ball lay still.</translation>
    </message>
    <message>
        <source>Where the numbers of one drop stand.</source>
        <translation>Where the numbers of one drop stand.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames a second</translation>
    </message>
    <message>
        <source>A pixel or unit is</source>
        <translation>A pixel or unit is</translation>
    </message>
    <message>
        <source>The length of a pixel, or of another unit, at the ball.</source>
        <translation>The length of a pixel, or of another unit, at the ball.</translation>
    </message>
    <message>
        <source>As it looks</source>
        <translation>As it looks</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Start Over</translation>
    </message>
</context>
<context>
    <name>bouncelab::TableTabs</name>
    <message>
        <source>Table of results</source>
        <translation>Table of results</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Add Column…</source>
        <translation>Add Column…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copy</translation>
    </message>
</context>
<context>
    <name>bouncelab::TimeActions</name>
    <message>
        <source>&amp;Drop</source>
        <translation>&amp;Drop</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Reset</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Step &amp;Back</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Step &amp;Forward</translation>
    </message>
    <message>
        <source>Next &amp;Impact</source>
        <translation>Next &amp;Impact</translation>
    </message>
    <message>
        <source>Previous I&amp;mpact</source>
        <translation>Previous I&amp;mpact</translation>
    </message>
    <message>
        <source>Next &amp;Apex</source>
        <translation>Next &amp;Apex</translation>
    </message>
    <message>
        <source>Previous Ape&amp;x</source>
        <translation>Previous Ape&amp;x</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Slower</translation>
    </message>
    <message>
        <source>&amp;Quicker</source>
        <translation>&amp;Quicker</translation>
    </message>
    <message>
        <source>There is no later impact.</source>
        <translation>There is no later impact.</translation>
    </message>
    <message>
        <source>There is no earlier impact.</source>
        <translation>There is no earlier impact.</translation>
    </message>
    <message>
        <source>There is no later apex.</source>
        <translation>There is no later apex.</translation>
    </message>
    <message>
        <source>There is no earlier apex.</source>
        <translation>There is no earlier apex.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Play</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Speed %1</translation>
    </message>
</context>
<context>
    <name>bouncelab::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Timeline</translation>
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
        <translation>Time</translation>
    </message>
    <message>
        <source>the run lasts from 0 to %1 s</source>
        <translation>the run lasts from 0 to %1 s</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The time shown. Type one to go there.</source>
        <translation>The time shown. Type one to go there.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Slower (S), quicker (Q)</source>
        <translation>Slower (S), quicker (Q)</translation>
    </message>
</context>
<context>
    <name>bouncelab::TrialModel</name>
    <message>
        <source>Trial</source>
        <translation>Trial</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Change Setting</source>
        <translation>Change Setting</translation>
    </message>
    <message>
        <source>Rename Trial</source>
        <translation>Rename Trial</translation>
    </message>
    <message>
        <source>Change Reason</source>
        <translation>Change Reason</translation>
    </message>
    <message>
        <source>Use Trials</source>
        <translation>Use Trials</translation>
    </message>
    <message>
        <source>Far from the others.</source>
        <translation>Far from the others.</translation>
    </message>
</context>
<context>
    <name>bouncelab::TrialsStep</name>
    <message>
        <source>Trials</source>
        <translation>Trials</translation>
    </message>
    <message>
        <source>Move to Data Set</source>
        <translation>Move to Data Set</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Remove Trials</source>
        <translation>Remove Trials</translation>
    </message>
    <message>
        <source>Leave Out or Use</source>
        <translation>Leave Out or Use</translation>
    </message>
    <message>
        <source>Give a Setting…</source>
        <translation>Give a Setting…</translation>
    </message>
    <message>
        <source>Did you vary something, such as the pressure or the ball? If it is not here yet, select trials and give them a setting. A trial with no tick is left out.</source>
        <translation>Did you vary something, such as the pressure or the ball? If it is not here yet, select trials and give them a setting. A trial with no tick is left out.</translation>
    </message>
    <message numerus="yes">
        <source>A Setting for %n Trial(s)</source>
        <translation>
            <numerusform>A Setting for %n Trial</numerusform>
            <numerusform>A Setting for %n Trials</numerusform>
        </translation>
    </message>
    <message>
        <source>Name, with its unit</source>
        <translation>Name, with its unit</translation>
    </message>
    <message>
        <source>Pressure (kPa)</source>
        <translation>Pressure (kPa)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Value</translation>
    </message>
    <message>
        <source>A number or words. Several values with semicolons between them are shared out in order: 30; 40 gives 30 to the first half of the trials and 40 to the second.</source>
        <translation>A number or words. Several values with semicolons between them are shared out in order: 30; 40 gives 30 to the first half of the trials and 40 to the second.</translation>
    </message>
    <message>
        <source>Give a Setting</source>
        <translation>Give a Setting</translation>
    </message>
    <message>
        <source>Leave Out Trials</source>
        <translation>Leave Out Trials</translation>
    </message>
    <message>
        <source>A New Data Set</source>
        <translation>A New Data Set</translation>
    </message>
    <message>
        <source>Move Trials</source>
        <translation>Move Trials</translation>
    </message>
    <message>
        <source>Use Trials</source>
        <translation>Use Trials</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Reason</translation>
    </message>
    <message>
        <source>The ball hit the ruler</source>
        <translation>The ball hit the ruler</translation>
    </message>
    <message>
        <source>The report gives this reason, and the graphs show a hollow point.</source>
        <translation>The report gives this reason, and the graphs show a hollow point.</translation>
    </message>
</context>
<context>
    <name>bouncelab::TwinView</name>
    <message>
        <source>The simulated ball</source>
        <translation>The simulated ball</translation>
    </message>
</context>
<context>
    <name>bouncelab::WaveView</name>
    <message>
        <source>The sound and its impacts</source>
        <translation>The sound and its impacts</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Impacts</translation>
    </message>
    <message>
        <source>Time in the recording (s)</source>
        <translation>Time in the recording (s)</translation>
    </message>
    <message>
        <source>Loudness (dB)</source>
        <translation>Loudness (dB)</translation>
    </message>
</context>
<context>
    <name>bouncelab::WhatIfStrip</name>
    <message>
        <source>What &amp;If? (While Presenting)</source>
        <translation>What &amp;If? (While Presenting)</translation>
    </message>
    <message>
        <source>Put All &amp;Back</source>
        <translation>Put All &amp;Back</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Change %1</translation>
    </message>
    <message>
        <source>Changed: %1. Dashed is before, and Backspace puts all back.</source>
        <translation>Changed: %1. Dashed is before, and Backspace puts all back.</translation>
    </message>
    <message>
        <source>all balls</source>
        <translation>all balls</translation>
    </message>
    <message>
        <source>← → choose   ↑ ↓ change   0 none   N for whom: %1   Tab closes</source>
        <translation>← → choose   ↑ ↓ change   0 none   N for whom: %1   Tab closes</translation>
    </message>
</context>
<context>
    <name>bouncelab::Workbench</name>
    <message>
        <source>%1 is not possible: %2</source>
        <translation>%1 is not possible: %2</translation>
    </message>
    <message>
        <source>The values that this step sets do not fit the scene, and are left out.</source>
        <translation>The values that this step sets do not fit the scene, and are left out.</translation>
    </message>
</context>
<context>
    <name>bouncelab::Workspace</name>
    <message>
        <source>Bounces</source>
        <translation>Bounces</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Go to Insp&amp;ector</source>
        <translation>Go to Insp&amp;ector</translation>
    </message>
    <message>
        <source>Go to &amp;Bounces</source>
        <translation>Go to &amp;Bounces</translation>
    </message>
    <message>
        <source>&amp;Go to Scene</source>
        <translation>&amp;Go to Scene</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>P&amp;anels</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>Reset &amp;Layout</translation>
    </message>
    <message>
        <source>Explainer</source>
        <translation>Explainer</translation>
    </message>
    <message>
        <source>The Usual &amp;Mistakes</source>
        <translation>The Usual &amp;Mistakes</translation>
    </message>
    <message>
        <source>E&amp;xplain the Bounce</source>
        <translation>E&amp;xplain the Bounce</translation>
    </message>
    <message>
        <source>Other &amp;Chart</source>
        <translation>Other &amp;Chart</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Close-up of the &amp;Bounce</source>
        <translation>Close-up of the &amp;Bounce</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Close-up</translation>
    </message>
    <message>
        <source>Columns of the Balls</source>
        <translation>Columns of the Balls</translation>
    </message>
    <message>
        <source>Columns of the Bounces</source>
        <translation>Columns of the Bounces</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Balls</translation>
    </message>
</context>
</TS>

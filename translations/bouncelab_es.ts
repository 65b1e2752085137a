<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AnalysisCommands</name>
    <message>
        <source>this command needs a data file, or the word sample</source>
        <translation>esta orden necesita un archivo de datos o la palabra sample</translation>
    </message>
    <message>
        <source>%1: this scene holds no measured data</source>
        <translation>%1: esta escena no contiene datos medidos</translation>
    </message>
    <message>
        <source>--vary: write PARAMETER=FROM:TO:COUNT, as in bodies.0.spin=-100:100:201; got &quot;%1&quot;</source>
        <translation>--vary: escriba PARÁMETRO=DESDE:HASTA:CUÁNTOS, como bodies.0.spin=-100:100:201; se recibió &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--target needs exactly one --vary and one --outcome</source>
        <translation>--target necesita exactamente un --vary y un --outcome</translation>
    </message>
    <message>
        <source>no value in that range reaches the target</source>
        <translation>ningún valor de ese intervalo alcanza el objetivo</translation>
    </message>
    <message>
        <source>--%1 is for a data file; a scene&apos;s columns are already chosen</source>
        <translation>--%1 es para un archivo de datos; las columnas de una escena ya están elegidas</translation>
    </message>
    <message>
        <source>It can also be read as:</source>
        <translation>También se puede leer así:</translation>
    </message>
    <message>
        <source>%1. Choose with these options:</source>
        <translation>%1. Elija con estas opciones:</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>No se usa: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds what was measured, and no setting</source>
        <translation>«%1» contiene lo que se midió, no una condición</translation>
    </message>
    <message>
        <source>name the column that holds the setting with --by COLUMN</source>
        <translation>indique con --by COLUMNA la columna de la condición</translation>
    </message>
    <message>
        <source>a line needs three trials or more, and at least two different numbers in &quot;%1&quot;</source>
        <translation>una recta necesita al menos tres ensayos y dos números distintos en «%1»</translation>
    </message>
    <message>
        <source>no simulation is fitted to a single bounce, so there are no residuals</source>
        <translation>a un solo bote no se le ajusta ninguna simulación, así que no hay residuos</translation>
    </message>
    <message>
        <source>this command needs a film</source>
        <translation>esta orden necesita un vídeo</translation>
    </message>
    <message>
        <source>%1: has no picture</source>
        <translation>%1: no tiene imagen</translation>
    </message>
    <message>
        <source>Name the ball with --preset, or with --mass and --radius.</source>
        <translation>Indique la pelota con --preset, o con --mass y --radius.</translation>
    </message>
    <message>
        <source>the trials differ in &quot;%1&quot; too, so no one line fits them; see --table groups</source>
        <translation>los ensayos también difieren en «%1», así que no se ajustan a una sola recta; véase --table groups</translation>
    </message>
    <message>
        <source>%1. Give a missing drop height with --drop. To fit it anyway, name the columns with --time COLUMN and --height COLUMN (a heading, or a number from 1), and --kind</source>
        <translation>%1. Si falta la altura de caída, indíquela con --drop. Para ajustarlo de todos modos, indique las columnas con --time COLUMNA y --height COLUMNA (un encabezado o un número desde 1), y --kind</translation>
    </message>
    <message>
        <source>Its motion is in --table motion, and g comes from --table curve</source>
        <translation>Su movimiento está en --table motion, y g sale de --table curve</translation>
    </message>
    <message>
        <source>the motion needs a film or a track, with its lengths in metres</source>
        <translation>el movimiento necesita un vídeo o una trayectoria con longitudes en metros</translation>
    </message>
    <message>
        <source>--table curve needs --curve KIND, such as line</source>
        <translation>--table curve necesita --curve TIPO, como line</translation>
    </message>
    <message>
        <source>Give the scale with --scale.</source>
        <translation>Indique la escala con --scale.</translation>
    </message>
    <message>
        <source>Listening with “%1”. Press Ctrl+C to stop.</source>
        <translation>Escuchando con «%1». Pulse Ctrl+C para parar.</translation>
    </message>
    <message>
        <source>No drop was heard. A drop needs at least five clear bounces.</source>
        <translation>No se oyó ninguna caída. Una caída necesita al menos cinco rebotes claros.</translation>
    </message>
    <message>
        <source>These are the textbook e. For the true one, name the ball with --preset.</source>
        <translation>Estos son los e de libro. Para el verdadero, indique la pelota con --preset.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>is a broken archive; it may have been cut short</source>
        <translation>es un archivo comprimido dañado; quizá esté incompleto</translation>
    </message>
    <message>
        <source>is a broken archive: %1 cannot be unpacked</source>
        <translation>es un archivo comprimido dañado: no se puede extraer %1</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 MB</source>
        <translation>descomprimido supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>the archive could not be made</source>
        <translation>no se pudo crear el archivo comprimido</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>unknown option %1; %2</source>
        <translation>opción desconocida %1; %2</translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;; see bouncelab --help</source>
        <translation>argumento inesperado &quot;%1&quot;; consulte bouncelab --help</translation>
    </message>
    <message>
        <source>--%1: unknown value &quot;%2&quot;; %3</source>
        <translation>--%1: valor desconocido &quot;%2&quot;; %3</translation>
    </message>
    <message>
        <source>this command needs a scene file or the name of a built-in scene</source>
        <translation>este comando necesita un archivo de escena o el nombre de una escena incluida</translation>
    </message>
    <message>
        <source>--body: no ball is called &quot;%1&quot;; %2</source>
        <translation>--body: ninguna pelota se llama &quot;%1&quot;; %2</translation>
    </message>
    <message>
        <source>--%1: must be a number, got &quot;%2&quot;</source>
        <translation>--%1: debe ser un número, no &quot;%2&quot;</translation>
    </message>
    <message>
        <source>--bounce: there is no bounce %1; the run has %2</source>
        <translation>--bounce: no existe el rebote %1; la simulación tiene %2</translation>
    </message>
    <message>
        <source>--%1: must be a whole number</source>
        <translation>--%1: debe ser un número entero</translation>
    </message>
    <message>
        <source>--output and --scene name the same file, %1</source>
        <translation>--output y --scene indican el mismo archivo, %1</translation>
    </message>
    <message>
        <source>--%1: %2 would replace the input %3; choose another name</source>
        <translation>--%1: %2 reemplazaría el archivo de entrada %3; elija otro nombre</translation>
    </message>
</context>
<context>
    <name>BlockBuilder</name>
    <message>
        <source>line %1 has more cells than there are headings; with decimal commas, separate the columns by semicolons or tabs</source>
        <translation>la línea %1 tiene más celdas que encabezados; con comas decimales, separe las columnas con punto y coma o tabuladores</translation>
    </message>
    <message>
        <source>%2 in line %1</source>
        <translation>%2 en la línea %1</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is not a number</source>
        <translation>línea %1: &quot;%2&quot; no es un número</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>The ± in its cells is not read. Give it as the uncertainty of your instruments.</source>
        <translation>El ± de sus celdas no se lee. Indíquelo como incertidumbre de sus instrumentos.</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is a date, which a spreadsheet may have made of your number; type that again</source>
        <translation>línea %1: «%2» es una fecha, en la que una hoja de cálculo puede haber convertido su número; vuelva a escribirlo</translation>
    </message>
    <message>
        <source>These rows were taken for a summary and not read: %1.</source>
        <translation>Estas filas se tomaron por un resumen y no se leyeron: %1.</translation>
    </message>
    <message>
        <source>A number that you marked still counts, unless you leave it out: %1.</source>
        <translation>Un número marcado sigue contando, salvo que lo excluya: %1.</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>has more than the limit of %1 cells</source>
        <translation>supera el límite de %1 celdas</translation>
    </message>
    <message>
        <source>holds no table of numbers: too few points to fit</source>
        <translation>no contiene ninguna tabla de números: muy pocos puntos para ajustar</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>has more than the limit of %1 tables</source>
        <translation>supera el límite de %1 tablas</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>supera el límite de %1 filas</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) not read.</source>
        <translation>
            <numerusform>%n fila oculta sin leer.</numerusform>
            <numerusform>%n filas ocultas sin leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden columns were not read.</source>
        <translation>No se leyeron las columnas ocultas.</translation>
    </message>
</context>
<context>
    <name>BookCharts</name>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Measured data</source>
        <translation>Datos medidos</translation>
    </message>
    <message>
        <source>Simulated ball</source>
        <translation>Pelota simulada</translation>
    </message>
    <message>
        <source>The simulated ball and the measurements</source>
        <translation>La pelota simulada y las mediciones</translation>
    </message>
    <message>
        <source>Fit to one trial</source>
        <translation>Ajuste a un ensayo</translation>
    </message>
    <message>
        <source>Residuals of the fit</source>
        <translation>Residuos del ajuste</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Estroboscopio</translation>
    </message>
    <message>
        <source>Strobe photograph</source>
        <translation>Fotografía estroboscópica</translation>
    </message>
    <message>
        <source>The ball in %1, every %2 s.</source>
        <translation>La pelota en %1, cada %2 s.</translation>
    </message>
    <message>
        <source>One trial and its fitted flights</source>
        <translation>Un ensayo y sus vuelos ajustados</translation>
    </message>
</context>
<context>
    <name>BookCheck</name>
    <message>
        <source>a lab holds from 1 to %1 data sets</source>
        <translation>una práctica contiene de 1 a %1 conjuntos de datos</translation>
    </message>
    <message>
        <source>a lab holds at most %1 tables</source>
        <translation>una práctica contiene como máximo %1 tablas</translation>
    </message>
    <message>
        <source>two data sets have the same key</source>
        <translation>dos conjuntos de datos tienen la misma clave</translation>
    </message>
    <message>
        <source>an uncertainty must be from 0 to 100 m or s</source>
        <translation>una incertidumbre debe estar entre 0 y 100 m o s</translation>
    </message>
    <message>
        <source>the height must be from 0.1 mm to 1,000 m</source>
        <translation>la altura debe estar entre 0,1 mm y 1000 m</translation>
    </message>
    <message>
        <source>the bounce must be from 1 to %1</source>
        <translation>el rebote debe estar entre 1 y %1</translation>
    </message>
    <message>
        <source>&quot;%1…&quot; is longer than the limit of %2 bytes</source>
        <translation>«%1…» supera el límite de %2 bytes</translation>
    </message>
    <message>
        <source>a table or a trial belongs to a data set that is not there</source>
        <translation>una tabla o un ensayo pertenece a un conjunto de datos que no existe</translation>
    </message>
    <message>
        <source>two tables have the same key</source>
        <translation>dos tablas tienen la misma clave</translation>
    </message>
    <message>
        <source>a table holds at most %1 columns and %2 cells</source>
        <translation>una tabla contiene como máximo %1 columnas y %2 celdas</translation>
    </message>
    <message>
        <source>Data set %1</source>
        <translation>Conjunto %1</translation>
    </message>
    <message>
        <source>a table holds at most %1 rows</source>
        <translation>una tabla contiene como máximo %1 filas</translation>
    </message>
    <message>
        <source>a lab holds at most %1 MB of tables and pictures; put the rest in a second lab</source>
        <translation>una práctica contiene como máximo %1 MB de tablas e imágenes; ponga el resto en otra práctica</translation>
    </message>
    <message>
        <source>a time must end at a later impact, from 2 to %1, or at rest</source>
        <translation>un tiempo debe terminar en un impacto posterior, de 2 a %1, o en el reposo</translation>
    </message>
    <message>
        <source>a lab holds at most %1 graphs, and as many columns of formulas</source>
        <translation>un laboratorio admite como máximo %1 gráficas y otras tantas columnas de fórmulas</translation>
    </message>
    <message>
        <source>two graphs have the same key</source>
        <translation>dos gráficas tienen la misma clave</translation>
    </message>
    <message>
        <source>a stretch must end after it begins</source>
        <translation>un tramo debe terminar después de empezar</translation>
    </message>
    <message>
        <source>an uncertainty cannot be below zero</source>
        <translation>una incertidumbre no puede ser negativa</translation>
    </message>
    <message>
        <source>a mass is out of range</source>
        <translation>una masa está fuera del intervalo permitido</translation>
    </message>
</context>
<context>
    <name>BookEdits</name>
    <message>
        <source>a setting needs a name, such as Pressure (kPa)</source>
        <translation>una condición necesita un nombre, como Presión (kPa)</translation>
    </message>
    <message>
        <source>%1 values cannot be shared evenly among %2 trials</source>
        <translation>%1 valores no se pueden repartir por igual entre %2 ensayos</translation>
    </message>
</context>
<context>
    <name>BookWords</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Sin valor</translation>
    </message>
    <message>
        <source>every trial is left out</source>
        <translation>todos los ensayos están excluidos</translation>
    </message>
    <message>
        <source>there are no trials yet</source>
        <translation>todavía no hay ensayos</translation>
    </message>
    <message>
        <source>Do not trust this e: in %1, %2.</source>
        <translation>No se fíe de este e: en %1, %2.</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>Excluido.</translation>
    </message>
    <message>
        <source>The trials are grouped by &quot;%1&quot;. Their e runs from %2 (%3) to %4 (%5), so use each group&apos;s own e and not the mean of all.</source>
        <translation>Los ensayos se agrupan por «%1». Su e va de %2 (%3) a %4 (%5); use el e de cada grupo y no la media de todos.</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) with no value of &quot;%1&quot; are in no line.</source>
        <translation>
            <numerusform>%n ensayo sin valor de «%1» no entra en ninguna recta.</numerusform>
            <numerusform>%n ensayos sin valor de «%1» no entran en ninguna recta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The points curve away from the straight line, so its slope is only an average. See the residuals.</source>
        <translation>Los puntos se curvan respecto de la recta, así que su pendiente es solo un promedio. Vea los residuos.</translation>
    </message>
    <message>
        <source>%1 is not used: %2.</source>
        <translation>%1 no se usa: %2.</translation>
    </message>
    <message>
        <source>The impacts were found in the sound.</source>
        <translation>Los impactos se encontraron en el sonido.</translation>
    </message>
    <message>
        <source>The ball was tracked in the film.</source>
        <translation>La pelota se siguió en el vídeo.</translation>
    </message>
    <message>
        <source>The ball was tracked in the film. By its fall it is about %1 cm across; if it is much smaller, the film is in slow motion.</source>
        <translation>La pelota se siguió en el vídeo. Por su caída mide unos %1 cm; si es mucho más pequeña, el vídeo está a cámara lenta.</translation>
    </message>
    <message>
        <source>%1 gives e = %2, far from the others. It still counts, so check it for a slip.</source>
        <translation>%1 da e = %2, lejos de los demás. Sigue contando, así que compruebe si hay un descuido.</translation>
    </message>
    <message>
        <source>%1 is no unit of height or time</source>
        <translation>%1 no es una unidad de altura ni de tiempo</translation>
    </message>
    <message>
        <source>The ball was tracked in the film. At normal speed it would be about %1 cm across, so this seems to be slow motion.</source>
        <translation>Se siguió la pelota en el vídeo. A velocidad normal mediría unos %1 cm, así que parece cámara lenta.</translation>
    </message>
    <message>
        <source>This is the sound of a film, and is fitted together with it.</source>
        <translation>Es el sonido de un vídeo, y se ajusta junto con él.</translation>
    </message>
    <message>
        <source>The groups differ in impact speed, and the air alone could make their textbook e differ so much. Name the ball to find out whether its own e does.</source>
        <translation>Los grupos difieren en velocidad de impacto, y el aire por sí solo podría separar tanto su e del libro. Indique la pelota para saber si cambia su propio e.</translation>
    </message>
    <message>
        <source>The trials are grouped by &quot;%1&quot;. The groups differ by no more than their trials scatter.</source>
        <translation>Los ensayos se agrupan por «%1». Los grupos no difieren más de lo que se dispersan sus ensayos.</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) not used. %1: %2.</source>
        <translation>
            <numerusform>%n ensayo sin usar. %1: %2.</numerusform>
            <numerusform>%n ensayos sin usar. %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A group holds several values of &quot;%1&quot;, so its e is their mean and its ± is too wide.</source>
        <translation>Un grupo contiene varios valores de «%1», así que su e es la media de todos y su ± es demasiado amplio.</translation>
    </message>
    <message>
        <source>it is one flight with no bounce, so it has no e</source>
        <translation>es un solo vuelo sin rebote, así que no tiene e</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Omitido: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s) of another kind of ball than the one named keep the textbook e. To name that ball, move them to a data set of their own.</source>
        <translation>
            <numerusform>%n ensayo con otro tipo de pelota que el indicado conserva el e del libro. Para indicar esa pelota, muévalo a un conjunto propio.</numerusform>
            <numerusform>%n ensayos con otro tipo de pelota que el indicado conservan el e del libro. Para indicar esa pelota, muévalos a un conjunto propio.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BouncePicture</name>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Impulses</source>
        <translation>Impulsos</translation>
    </message>
</context>
<context>
    <name>CellEdits</name>
    <message>
        <source>“%1” is not a plain number. The units are set on the left</source>
        <translation>«%1» no es un número sin más. Las unidades se eligen a la izquierda</translation>
    </message>
</context>
<context>
    <name>ChalkText</name>
    <message>
        <source>swept</source>
        <translation>barrida</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>impresa</translation>
    </message>
    <message>
        <source>The chalk, from above</source>
        <translation>La tiza, desde arriba</translation>
    </message>
</context>
<context>
    <name>Claims</name>
    <message>
        <source>no run has a number {%1}</source>
        <translation>ninguna ejecución tiene un número {%1}</translation>
    </message>
    <message>
        <source>“%1” is no condition, such as {1.1.vx-out} &gt; 0.5 &amp;&amp; {air} == 0</source>
        <translation>«%1» no es una condición como {1.1.vx-out} &gt; 0.5 &amp;&amp; {air} == 0</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>Class results</source>
        <translation>Resultados de la clase</translation>
    </message>
    <message>
        <source>%1: this scene holds no measured data</source>
        <translation>%1: esta escena no contiene datos medidos</translation>
    </message>
</context>
<context>
    <name>Clip</name>
    <message>
        <source>a clip must end after it begins, and lie within the run of %1 s</source>
        <translation>un clip debe terminar después de empezar y caber en la simulación de %1 s</translation>
    </message>
    <message>
        <source>the speed must be at least %1, since a clip may last %2 s at most</source>
        <translation>la velocidad debe ser al menos %1, pues un clip dura como mucho %2 s</translation>
    </message>
    <message>
        <source>a clip may have as many dots as 3840 × 2160 at most</source>
        <translation>un clip puede tener como mucho tantos puntos como 3840 × 2160</translation>
    </message>
</context>
<context>
    <name>ClipWriter</name>
    <message>
        <source>the clip cannot be encoded: %1</source>
        <translation>no se puede codificar el clip: %1</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Close-up. Space plays, F and B step, I goes to the next bounce, Esc leaves.</source>
        <translation>Primer plano. Espacio reproduce, F y B avanzan y retroceden, I va al siguiente rebote, Esc sale.</translation>
    </message>
    <message>
        <source>There is no bounce to look into.</source>
        <translation>No hay ningún rebote que examinar.</translation>
    </message>
</context>
<context>
    <name>CloseUpPlotter</name>
    <message>
        <source>%1 on %2, bounce %3</source>
        <translation>%1 contra %2, rebote %3</translation>
    </message>
    <message>
        <source>Forces during the bounce</source>
        <translation>Fuerzas durante el rebote</translation>
    </message>
    <message>
        <source>Spin during the bounce</source>
        <translation>Giro durante el rebote</translation>
    </message>
    <message>
        <source>Force against depth</source>
        <translation>Fuerza frente a compresión</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sobre %2</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>Depth (%1)</source>
        <translation>Compresión (%1)</translation>
    </message>
    <message>
        <source>Force (N)</source>
        <translation>Fuerza (N)</translation>
    </message>
    <message>
        <source>Going in</source>
        <translation>Al entrar</translation>
    </message>
    <message>
        <source>Coming out</source>
        <translation>Al salir</translation>
    </message>
    <message>
        <source>Time from the first touch (%1)</source>
        <translation>Tiempo desde el primer contacto (%1)</translation>
    </message>
    <message>
        <source>Spin (rad/s)</source>
        <translation>Giro (rad/s)</translation>
    </message>
    <message>
        <source>Bounce %1 alone</source>
        <translation>Solo el rebote %1</translation>
    </message>
    <message>
        <source>Normal loss %1 J</source>
        <translation>Pérdida normal %1 J</translation>
    </message>
    <message>
        <source>Force (N), stiffness assumed</source>
        <translation>Fuerza (N), rigidez supuesta</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
</context>
<context>
    <name>ColumnEdits</name>
    <message>
        <source>the column “%1” needs this one</source>
        <translation>la columna «%1» necesita esta</translation>
    </message>
</context>
<context>
    <name>ColumnNumbers</name>
    <message>
        <source>line %1: &quot;%2&quot; has another unit than the cells above it</source>
        <translation>línea %1: &quot;%2&quot; tiene otra unidad que las celdas de encima</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; stands among cells with and without a unit; write the unit in the heading</source>
        <translation>línea %1: «%2» está entre celdas con y sin unidad; escriba la unidad en el encabezado</translation>
    </message>
    <message>
        <source>line %1: &quot;%2&quot; is ambiguous in a column that also has the other decimal mark; write no separator for thousands</source>
        <translation>línea %1: &quot;%2&quot; es ambiguo en una columna que también usa el otro signo decimal; no escriba separador de miles</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1; the table ends there</source>
        <translation>%1; la tabla termina ahí</translation>
    </message>
    <message>
        <source>there is no display to open the window on; see bouncelab --help for what works without one</source>
        <translation>no hay pantalla en la que abrir la ventana; consulte en bouncelab --help lo que funciona sin ella</translation>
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
        <translation>      --slide, --forces        letra grande y dibujos realistas; las fuerzas en vuelo
      --step N                 un paso de la lección, tal como se presenta
  bouncelab render ESCENA -o ARCHIVO.mp4|gif      crea un clip, con las mismas opciones
      --speed FACTOR           1 para tiempo real, 0,1 para diez veces más lento
  bouncelab report ESCENA -o ARCHIVO.pdf|odt [--at S] [--title TEXTO]
                               escribe un informe de laboratorio
      --handout                en su lugar, las preguntas y respuestas de la lección
  bouncelab validate           compara el modelo con mediciones publicadas
  bouncelab --version
</translation>
    </message>
    <message>
        <source>--table forces: an instant impact takes no time, so choose one with --bounce N</source>
        <translation>--table forces: un impacto instantáneo no dura nada; elija uno con --bounce N</translation>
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
        <translation>Bounce Lab: un laboratorio de la física del rebote.

  bouncelab [ESCENA] [DATOS...] abre la ventana
  bouncelab scenes             enumera las escenas incluidas
  bouncelab simulate ESCENA    simula una escena y escribe una tabla en CSV
      --table TABLA            samples (por defecto), impacts, energy o forces
      --rate HZ                muestras por segundo (por defecto, 100)
      --duration S             simula este tiempo en vez de la duración de la escena
      --body NOMBRE            solo esta pelota; puede indicarse varias veces
      --bounce N               solo ese rebote, por dentro, con una frecuencia adecuada
      --wide                   las pelotas lado a lado, una fila por instante
      --dialect point|comma    coma y punto decimal, o punto y coma y coma decimal
      -o, --output ARCHIVO     escribe en ARCHIVO en vez de en la salida estándar
  bouncelab render ESCENA -o ARCHIVO.png|svg|pdf      dibuja una figura
      --figure TIPO            scene (por defecto), energy, graph, both o bounce; para un
                               rebote por dentro strip, force, spin o loop; sweep; para un cuaderno
                               plot, rebound, trend, trend-residuals, groups, series,
                               decay, bounces, speed, ball, data, strobe, fit o residuals
      --of, --x-axis, --y-axis, --curve, --from, --to      para plot, como en fit
      --at S                   instante mostrado (por defecto, con todo en reposo)
      --x, --y MAGNITUD        lo que representa la gráfica, como t, height o number
      --body NOMBRE            la pelota seleccionada
      --bounce N               qué rebote (por defecto, el último hasta --at)
      --arrows, --strobe S, --fringes      elementos superpuestos
      --width CM, --height CM, --dpi DPI, --title TEXTO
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
  bouncelab fit DATOS...       halla e en tablas, vídeos, sonidos o prácticas; DATOS puede ser la palabra sample
      --preset PELOTA          qué pelota es, como tennis; así se obtiene su e verdadero
      --mass KG --radius M     otra pelota
      --read-at underside|middle|top      en qué punto de la pelota se leyeron las alturas
      --kind TIPO              track, times, intervals, heights, stop o speeds
      --timed DE:A             qué abarca un tiempo junto a una altura de caída, como release:5 o 1:2
      --by COLUMNA             la condición que se varió
      --drop ALTURA            como &quot;150 cm&quot;, si la tabla no la da
      --height-uncertainty M, --time-uncertainty S      de cada lectura
      --random-time            la del tiempo varía en cada ensayo, como con un cronómetro
      --set NOMBRE             qué conjunto de una práctica guardada
      --ball N                 cuál de varias cosas que botan en un vídeo
      --time, --height, --x, --spin COLUMNA      un encabezado o números desde 1
      --trials columns|rows|cells      si un ensayo es una columna, una fila o un rebote
      --sheet NOMBRE           hoja de un libro, o número de una tabla desde 1
      --fps N                  fotogramas por segundo
      --scale M                metros por píxel u otra unidad
      --up larger|smaller, --floor Y, --from S, --to S, --trial N
      --drag, --inertia-factor K, --gravity G
      --table TABLA            results (por defecto), bounces, points, groups, trend,
                               motion o curve
      --of frames|bounces|trials --x-axis FÓRMULA --y-axis FÓRMULA      los puntos de la curva
      --curve TIPO             line, proportional, quadratic, power, exponential o saturating
      --scene ARCHIVO          guarda además la práctica con la pelota ajustada
  bouncelab track VÍDEO        posición y ángulo de la pelota en cada fotograma; admite --ball N
  bouncelab sweep ESCENA --vary bodies.0.spin=-100:100:201      una fila por simulación
      --body NOMBRE, --bounce N  de qué pelota y en qué rebote
      --outcome CLAVE          solo este resultado, como angle-out o apex
      --target VALOR           despeja el parámetro
Las tres admiten --dialect y -o ARCHIVO.

  bouncelab listen             escribe e para cada caída que oye el micrófono, hasta Ctrl+C
      --seconds S              parar tras este tiempo
      --preset BALL, --scene FILE      como en fit

ESCENA es un archivo de escena o el nombre de una escena incluida.
--language en|de|es sirve con cualquier comando.
Código de salida: 0 correcto, 2 entrada no válida, 1 cualquier otro fallo.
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
        <translation>%1, rozamiento %2 N</translation>
    </message>
    <message>
        <source>offset %1 mm</source>
        <translation>descentrada %1 mm</translation>
    </message>
    <message>
        <source>the rim slips, the middle grips</source>
        <translation>el borde desliza, el centro agarra</translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>the rate must be above 0 and at most %1 Hz, got %2</source>
        <translation>la frecuencia debe ser mayor que 0 y de %1 Hz como máximo, no %2</translation>
    </message>
    <message>
        <source>the table of impacts has no wide layout</source>
        <translation>la tabla de impactos no tiene disposición ancha</translation>
    </message>
    <message>
        <source>a spreadsheet takes at most %1 columns; choose fewer balls or the long layout</source>
        <translation>una hoja de cálculo admite %1 columnas como máximo; elija menos pelotas o la disposición larga</translation>
    </message>
    <message>
        <source>the table would have %1 rows and the limit is %2; lower the rate or the duration</source>
        <translation>la tabla tendría %1 filas y el límite es %2; reduzca la frecuencia o la duración</translation>
    </message>
    <message>
        <source>the table of forces has no wide layout</source>
        <translation>la tabla de fuerzas no tiene formato ancho</translation>
    </message>
    <message>
        <source>an instant impact takes no time, so choose the one bounce whose forces are wanted</source>
        <translation>un impacto instantáneo no dura nada; elija el rebote cuyas fuerzas quiere</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Plain</source>
        <translation>Genérico</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acero</translation>
    </message>
    <message>
        <source>A bearing of 7,830 kg/m³; published values on glass-ceramic</source>
        <translation>Una bola de rodamiento de 7830 kg/m³; valores publicados sobre vitrocerámica</translation>
    </message>
    <message>
        <source>Published value for a bearing on concrete</source>
        <translation>Valor publicado para una bola de rodamiento sobre hormigón</translation>
    </message>
    <message>
        <source>Tennis</source>
        <translation>Tenis</translation>
    </message>
    <message>
        <source>Cross, Am. J. Phys. 70, 482 (2002); ITF drop test</source>
        <translation>Cross, Am. J. Phys. 70, 482 (2002); ensayo de caída de la ITF</translation>
    </message>
    <message>
        <source>Cross, Am. J. Phys. 70, 482 (2002)</source>
        <translation>Cross, Am. J. Phys. 70, 482 (2002)</translation>
    </message>
    <message>
        <source>Cross, measurements of tennis courts</source>
        <translation>Cross, mediciones en canchas de tenis</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Published mass and size of a hollow rubber ball</source>
        <translation>Masa y tamaño publicados de una pelota hueca de goma</translation>
    </message>
    <message>
        <source>Superball</source>
        <translation>Superbola</translation>
    </message>
    <message>
        <source>Within the published ranges: e 0.78 to 0.97, ex 0.49 to 0.76, μ from 0.9</source>
        <translation>Dentro de los intervalos publicados: e de 0,78 a 0,97; ex de 0,49 a 0,76; μ desde 0,9</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Baloncesto</translation>
    </message>
    <message>
        <source>Within the published range of e, 0.78 to 0.85, and the FIBA drop test</source>
        <translation>Dentro del intervalo publicado de e, de 0,78 a 0,85, y conforme al ensayo de caída de la FIBA</translation>
    </message>
    <message>
        <source>Table tennis</source>
        <translation>Tenis de mesa</translation>
    </message>
    <message>
        <source>Published values on a table; ITTF drop test</source>
        <translation>Valores publicados sobre una mesa; ensayo de caída de la ITTF</translation>
    </message>
    <message>
        <source>Published values on a table</source>
        <translation>Valores publicados sobre una mesa</translation>
    </message>
    <message>
        <source>Golf</source>
        <translation>Golf</translation>
    </message>
    <message>
        <source>Published values on a hard surface</source>
        <translation>Valores publicados sobre una superficie dura</translation>
    </message>
    <message>
        <source>Cross, Phys. Teach. 48, 450 (2010)</source>
        <translation>Cross, Phys. Teach. 48, 450 (2010)</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Béisbol</translation>
    </message>
    <message>
        <source>Published ex, and the middle of the published range of e, 0.49 to 0.55</source>
        <translation>Valor publicado de ex y centro del intervalo publicado de e, de 0,49 a 0,55</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fútbol</translation>
    </message>
    <message>
        <source>Within the published range of e, 0.86 to 0.92, and the FIFA drop test</source>
        <translation>Dentro del intervalo publicado de e, de 0,86 a 0,92, y conforme al ensayo de caída de la FIFA</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Marte</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Júpiter</translation>
    </message>
    <message>
        <source>Weightless</source>
        <translation>Ingravidez</translation>
    </message>
    <message>
        <source>Every factor is an estimate. Each multiplies a ball&apos;s number on concrete.</source>
        <translation>Todos los factores son estimaciones. Cada uno multiplica el valor de la pelota sobre hormigón.</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Hormigón</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Granite</source>
        <translation>Granito</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Arcilla</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Césped</translation>
    </message>
    <message>
        <source>Hard court</source>
        <translation>Cancha dura</translation>
    </message>
    <message>
        <source>Rubber mat</source>
        <translation>Tapete de goma</translation>
    </message>
    <message>
        <source>Superball slice</source>
        <translation>Lámina de superbola</translation>
    </message>
    <message>
        <source>Backspin and topspin</source>
        <translation>Efecto cortado y liftado</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Cortada</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>Sin giro</translation>
    </message>
    <message>
        <source>Topspin</source>
        <translation>Liftada</translation>
    </message>
    <message>
        <source>Watch the first bounce.</source>
        <translation>Observe el primer rebote.</translation>
    </message>
    <message>
        <source>Friction opposes the slip of the contact point. The balls arrive at {1.1.vx-in} and leave at {1.1.vx-out}, {2.1.vx-out} and {3.1.vx-out}.</source>
        <translation>El rozamiento se opone al deslizamiento del punto de contacto. Las pelotas llegan a {1.1.vx-in} y salen a {1.1.vx-out}, {2.1.vx-out} y {3.1.vx-out}.</translation>
    </message>
    <message>
        <source>Backspin adds to the slip, so friction pushes back hardest.</source>
        <translation>El efecto cortado (giro hacia atrás) aumenta el deslizamiento, así que el rozamiento frena más.</translation>
    </message>
    <message>
        <source>Clay against grass</source>
        <translation>Arcilla frente a césped</translation>
    </message>
    <message>
        <source>On clay</source>
        <translation>En arcilla</translation>
    </message>
    <message>
        <source>On grass</source>
        <translation>En césped</translation>
    </message>
    <message>
        <source>Which ball gets to the opponent first?</source>
        <translation>¿Qué pelota llega antes al rival?</translation>
    </message>
    <message>
        <source>Clay has more friction, so the ball goes on at only {1.1.vx-out}, against {2.1.vx-out} on grass. It also climbs more steeply: {1.1.angle-out} from the normal, against {2.1.angle-out}.</source>
        <translation>La arcilla tiene más rozamiento, así que la pelota sigue a solo {1.1.vx-out}, frente a {2.1.vx-out} en césped. También sube más empinada: a {1.1.angle-out} de la normal, frente a {2.1.angle-out}.</translation>
    </message>
    <message>
        <source>The trapped ball that counts π</source>
        <translation>La pelota atrapada que calcula π</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ligera</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Pesada</translation>
    </message>
    <message>
        <source>With no gravity and no losses, a ball a hundred times heavier closes in on a light one. How many impacts will there be?</source>
        <translation>Sin gravedad ni pérdidas, una pelota cien veces más pesada acorrala a otra ligera. ¿Cuántos impactos habrá?</translation>
    </message>
    <message>
        <source>There are {impacts}: the first digits of π. Each factor of a hundred in the ratio of the masses gives one more digit.</source>
        <translation>Son {impacts}: las primeras cifras de π. Cada factor de cien en la razón entre las masas da una cifra más.</translation>
    </message>
    <message>
        <source>Drag and size</source>
        <translation>Arrastre y tamaño</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeña</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Three wooden balls of different sizes fall {1.start.height} through air. Do they land together?</source>
        <translation>Tres pelotas de madera de distinto tamaño caen {1.start.height} en el aire. ¿Llegan al suelo a la vez?</translation>
    </message>
    <message>
        <source>Four balls dropped side by side</source>
        <translation>Cuatro pelotas soltadas a la vez</translation>
    </message>
    <message>
        <source>Height and time in a geometric series</source>
        <translation>Altura y tiempo en una serie geométrica</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Every bounce is lower than the last, but never zero. Does the ball bounce for ever?</source>
        <translation>Cada rebote es más bajo que el anterior, pero nunca nulo. ¿Rebota la pelota para siempre?</translation>
    </message>
    <message>
        <source>The bounces come faster and faster.</source>
        <translation>Los rebotes son cada vez más seguidos.</translation>
    </message>
    <message>
        <source>The heights are {1.1.next-apex}, {1.2.next-apex}, {1.3.next-apex} and so on. Each is e² times the one before.</source>
        <translation>Las alturas son {1.1.next-apex}, {1.2.next-apex}, {1.3.next-apex}, etc. Cada una es e² veces la anterior.</translation>
    </message>
    <message>
        <source>The flights last {1.1.flight-time}, {1.2.flight-time}, {1.3.flight-time} and so on, each e times the last. Their sum is finite: the bouncing is over at {1.end.bouncing-time}.</source>
        <translation>Los vuelos duran {1.1.flight-time}, {1.2.flight-time}, {1.3.flight-time}, etc., cada uno e veces el anterior. Su suma es finita: los rebotes terminan a los {1.end.bouncing-time}.</translation>
    </message>
    <message>
        <source>A golf ball on granite, rubber and strings</source>
        <translation>Una pelota de golf sobre granito, goma y cuerdas</translation>
    </message>
    <message>
        <source>granite</source>
        <translation>granito</translation>
    </message>
    <message>
        <source>rubber mat</source>
        <translation>tapete de goma</translation>
    </message>
    <message>
        <source>tennis strings</source>
        <translation>cuerdas de tenis</translation>
    </message>
    <message>
        <source>On granite</source>
        <translation>En granito</translation>
    </message>
    <message>
        <source>On rubber</source>
        <translation>En goma</translation>
    </message>
    <message>
        <source>On strings</source>
        <translation>En cuerdas</translation>
    </message>
    <message>
        <source>A golf ball with no spin hits granite, rubber and tennis strings in the same way. Which gives it most spin?</source>
        <translation>Una pelota de golf sin giro choca del mismo modo con granito, goma y cuerdas de tenis. ¿Cuál le da más giro?</translation>
    </message>
    <message>
        <source>Watch the marks on the balls.</source>
        <translation>Observe las marcas de las pelotas.</translation>
    </message>
    <message>
        <source>The spins are {1.1.spin-out}, {2.1.spin-out} and {3.1.spin-out}. The ball grips on all three, so more friction would not help. Rubber stretches along its surface and springs back.</source>
        <translation>Los giros son {1.1.spin-out}, {2.1.spin-out} y {3.1.spin-out}. La pelota agarra en los tres casos, así que más rozamiento no ayudaría. La goma se estira a lo largo de su superficie y se recupera como un resorte.</translation>
    </message>
    <message>
        <source>The oblique bounce on a smooth floor</source>
        <translation>El rebote oblicuo en un suelo liso</translation>
    </message>
    <message>
        <source>With no gravity and no friction, a ball comes in at {1.1.angle-in} from the normal. Does it leave at the same angle, steeper or flatter?</source>
        <translation>Sin gravedad ni rozamiento, una pelota llega a {1.1.angle-in} de la normal. ¿Sale con el mismo ángulo, más empinada o más rasante?</translation>
    </message>
    <message>
        <source>Compare the spacing of the images before and after, along the floor and across it.</source>
        <translation>Compare la separación de las imágenes antes y después, en las direcciones paralela y perpendicular al suelo.</translation>
    </message>
    <message>
        <source>Only the part along the normal shrinks, so the ball leaves at {1.1.angle-out} and {1.1.speed-out}, having lost {1.1.energy-lost}.</source>
        <translation>Solo disminuye la componente normal, así que la pelota sale a {1.1.angle-out} y {1.1.speed-out}, tras perder {1.1.energy-lost}.</translation>
    </message>
    <message>
        <source>Slide or grip</source>
        <translation>Deslizar o agarrar</translation>
    </message>
    <message>
        <source>Glancing</source>
        <translation>Rasante</translation>
    </message>
    <message>
        <source>Steep</source>
        <translation>Empinada</translation>
    </message>
    <message>
        <source>Two balls hit the same wooden floor at the same speed, with gravity left out. Which one slides throughout its bounce?</source>
        <translation>Dos pelotas chocan con el mismo suelo de madera con igual rapidez, sin contar la gravedad. ¿Cuál desliza durante todo el rebote?</translation>
    </message>
    <message>
        <source>Watch how the spin changes.</source>
        <translation>Observe cómo cambia el giro.</translation>
    </message>
    <message>
        <source>The glancing ball presses lightly and slips fast, so friction stays at its limit. It leaves spinning at {1.1.spin-out}.</source>
        <translation>La pelota rasante presiona poco y desliza deprisa, así que el rozamiento se mantiene en su límite. Sale girando a {1.1.spin-out}.</translation>
    </message>
    <message>
        <source>The steep ball presses hard and slips slowly, so friction can stop the slip. It leaves spinning at {2.1.spin-out}.</source>
        <translation>La pelota empinada presiona mucho y desliza despacio, así que el rozamiento puede detener el deslizamiento. Sale girando a {2.1.spin-out}.</translation>
    </message>
    <message>
        <source>Sliding into rolling</source>
        <translation>De deslizar a rodar</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Resbaladiza</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Rugosa</translation>
    </message>
    <message>
        <source>Two solid balls slide off at {1.start.vx} with no spin, one with more friction than the other. Which ends up faster?</source>
        <translation>Dos pelotas macizas parten deslizando a {1.start.vx} y sin giro, una con más rozamiento que la otra. ¿Cuál termina yendo más rápido?</translation>
    </message>
    <message>
        <source>Watch the marks begin to turn.</source>
        <translation>Observe cómo empiezan a girar las marcas.</translation>
    </message>
    <message>
        <source>They end at {1.end.vx} and {2.end.vx}, five sevenths of the start. Friction decides only how soon the rolling begins.</source>
        <translation>Terminan a {1.end.vx} y {2.end.vx}, cinco séptimos del valor inicial. El rozamiento solo decide cuándo empieza la rodadura.</translation>
    </message>
    <message>
        <source>Of the {1.start.total} at the start, {1.end.kinetic} is left in motion and {1.end.rotational} in spin. Sliding took the rest.</source>
        <translation>De los {1.start.total} iniciales quedan {1.end.kinetic} en la traslación y {1.end.rotational} en el giro. El resto se perdió al deslizar.</translation>
    </message>
    <message>
        <source>Hops down a slope</source>
        <translation>Saltos rampa abajo</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>rampa</translation>
    </message>
    <message>
        <source>Measure the hops against each other.</source>
        <translation>Compare los saltos entre sí.</translation>
    </message>
    <message>
        <source>Across the slope it is an ordinary bounce: the hops take {1.1.flight-time} and {1.2.flight-time}. Along it the ball speeds up steadily, and lands at x = {1.2.x}, {1.3.x} and {1.4.x}.</source>
        <translation>En dirección perpendicular a la rampa es un rebote común: los saltos duran {1.1.flight-time} y {1.2.flight-time}. A lo largo de ella, la pelota acelera uniformemente y cae en x = {1.2.x}, {1.3.x} y {1.4.x}.</translation>
    </message>
    <message>
        <source>On a slope, resolve along it and across it.</source>
        <translation>En una rampa, descomponga en las direcciones paralela y perpendicular a ella.</translation>
    </message>
    <message>
        <source>The superball that retraces its path</source>
        <translation>La superbola que desanda su camino</translation>
    </message>
    <message>
        <source>Ideal superball</source>
        <translation>Superbola ideal</translation>
    </message>
    <message>
        <source>An ideal superball is thrown forward with backspin. Where will it go after the bounce?</source>
        <translation>Se lanza hacia delante una superbola ideal con efecto cortado (giro hacia atrás). ¿Adónde irá tras el rebote?</translation>
    </message>
    <message>
        <source>Watch the direction and the spin.</source>
        <translation>Observe el sentido del movimiento y el giro.</translation>
    </message>
    <message>
        <source>The superbounce</source>
        <translation>El superrebote</translation>
    </message>
    <message>
        <source>Watch the small ball.</source>
        <translation>Observe la pelota pequeña.</translation>
    </message>
    <message>
        <source>The basketball bounces first and meets the tennis ball head on. The tennis ball arrives at {1.1.speed-in} and leaves at {1.1.speed-out}.</source>
        <translation>La pelota de baloncesto rebota primero y choca de frente con la de tenis. La de tenis llega a {1.1.speed-in} y sale a {1.1.speed-out}.</translation>
    </message>
    <message>
        <source>Topspin in flight</source>
        <translation>El efecto liftado en vuelo</translation>
    </message>
    <message>
        <source>Three tennis balls leave the racket alike, at {1.start.speed}, but spin differently. Which lands first?</source>
        <translation>Tres pelotas de tenis salen igual de la raqueta, a {1.start.speed}, pero con distinto giro. ¿Cuál cae primero?</translation>
    </message>
    <message>
        <source>The superball under a table</source>
        <translation>La superbola bajo una mesa</translation>
    </message>
    <message>
        <source>table</source>
        <translation>mesa</translation>
    </message>
    <message>
        <source>A superball is thrown under a table. On which side does it come out?</source>
        <translation>Se lanza una superbola por debajo de una mesa. ¿Por qué lado sale?</translation>
    </message>
    <message>
        <source>Follow the spin from bounce to bounce.</source>
        <translation>Siga el giro de un rebote a otro.</translation>
    </message>
    <message>
        <source>The floor gives it a spin of {1.1.spin-out}. Against the underside of the table that is backspin, so vx turns from {1.2.vx-in} to {1.2.vx-out}.</source>
        <translation>El suelo le da un giro de {1.1.spin-out}. Contra la cara inferior de la mesa, ese giro es efecto cortado, así que vx pasa de {1.2.vx-in} a {1.2.vx-out}.</translation>
    </message>
    <message>
        <source>The superball returns to {4.1.next-apex}, the steel to only {1.1.next-apex}. Each impact keeps nearly the same share of the height.</source>
        <translation>La superbola vuelve a subir a {4.1.next-apex}; la de acero, solo a {1.1.next-apex}. En cada impacto se conserva casi la misma fracción de la altura.</translation>
    </message>
    <message>
        <source>Air pushes a spinning ball at right angles to its path: down for topspin, up for backspin. They land at {1.1.x}, {2.1.x} and {3.1.x}.</source>
        <translation>El aire empuja una pelota que gira en dirección perpendicular a su trayectoria: hacia abajo si va liftada y hacia arriba si va cortada. Caen en {1.1.x}, {2.1.x} y {3.1.x}.</translation>
    </message>
    <message>
        <source>Energy lost against angle</source>
        <translation>Energía perdida frente al ángulo</translation>
    </message>
    <message>
        <source>A ball meets a rough floor at {1.1.angle-in} from the normal. Does it lose a larger share of its energy coming in steeply or at a glance?</source>
        <translation>Una pelota llega a un suelo rugoso a {1.1.angle-in} de la normal. ¿Pierde mayor parte de su energía si llega casi vertical o rasante?</translation>
    </message>
    <message>
        <source>Watch the speed along the floor, and the spin.</source>
        <translation>Observe la velocidad a lo largo del suelo y el giro.</translation>
    </message>
    <message>
        <source>A smooth floor takes only from the normal part, so the loss falls to nothing at a glance. Friction takes more, and the gap is widest where gripping turns into sliding.</source>
        <translation>Un suelo liso solo reduce la componente normal, así que la pérdida se anula en el choque rasante. El rozamiento quita más, sobre todo donde el agarre pasa a deslizamiento.</translation>
    </message>
    <message>
        <source>Rebound against drop height</source>
        <translation>Rebote frente a altura de caída</translation>
    </message>
    <message>
        <source>In vacuum the rebound is e² times the drop: a straight line. Air takes ever more from a faster ball, so the real curve bends away, although e has not changed.</source>
        <translation>En el vacío el rebote es e² veces la caída: una recta. El aire quita cada vez más a una pelota más rápida, y la curva real se aparta aunque e no cambie.</translation>
    </message>
    <message>
        <source>The force on a bouncing ball</source>
        <translation>La fuerza sobre una pelota que rebota</translation>
    </message>
    <message>
        <source>The same bounce, slowed right down. Watch the ball flatten as the force grows.</source>
        <translation>El mismo rebote, muy ralentizado. Observe cómo se aplana la pelota al crecer la fuerza.</translation>
    </message>
    <message>
        <source>At each depth the ball pushes less coming out than going in. The loop between the two curves is the energy lost, {1.1.energy-lost}.</source>
        <translation>Para cada compresión, la pelota empuja menos al salir que al entrar. El lazo entre las dos curvas es la energía perdida, {1.1.energy-lost}.</translation>
    </message>
    <message>
        <source>Grip, and the reversal of friction</source>
        <translation>El agarre y la inversión del rozamiento</translation>
    </message>
    <message>
        <source>A ball comes in from the left without spin. Friction first acts backward. Does it keep that direction?</source>
        <translation>Una pelota llega desde la izquierda sin giro. El rozamiento actúa primero hacia atrás. ¿Mantiene ese sentido?</translation>
    </message>
    <message>
        <source>Watch the footprint change between slipping and gripping, and follow the friction arrow.</source>
        <translation>Observe cómo la huella pasa de deslizar a agarrar, y siga la flecha del rozamiento.</translation>
    </message>
    <message>
        <source>The contact point leaves slipping backward. Tangential restitution was not put in: it comes out as {1.1.tangential-restitution}.</source>
        <translation>El punto de contacto sale deslizando hacia atrás. La restitución tangencial no es un dato: resulta ser {1.1.tangential-restitution}.</translation>
    </message>
    <message>
        <source>sliding strings</source>
        <translation>cuerdas deslizantes</translation>
    </message>
    <message>
        <source>Steel against tennis</source>
        <translation>Acero frente a tenis</translation>
    </message>
    <message>
        <source>These balls weigh about the same and land at the same speed. Which pushes harder on the floor?</source>
        <translation>Estas bolas pesan casi lo mismo y llegan con la misma velocidad. ¿Cuál empuja más el suelo?</translation>
    </message>
    <message>
        <source>The superbounce, with and without a gap</source>
        <translation>El superrebote, con y sin separación</translation>
    </message>
    <message>
        <source>Touching</source>
        <translation>En contacto</translation>
    </message>
    <message>
        <source>With a gap</source>
        <translation>Separada</translation>
    </message>
    <message>
        <source>Basketball 2</source>
        <translation>Baloncesto 2</translation>
    </message>
    <message>
        <source>One tennis ball touches its basketball, and the other falls a little above. Which goes higher?</source>
        <translation>Una pelota de tenis toca su balón y la otra cae un poco por encima. ¿Cuál sube más?</translation>
    </message>
    <message>
        <source>Watch the two small balls.</source>
        <translation>Observe las dos pelotas pequeñas.</translation>
    </message>
    <message>
        <source>Touching, both contacts push at once, and the balls bounce together. The small one rises to {1.1.next-apex}.</source>
        <translation>En contacto, los dos apoyos empujan a la vez y las pelotas rebotan juntas. La pequeña sube hasta {1.1.next-apex}.</translation>
    </message>
    <message>
        <source>With a gap, the basketball has turned round first. These are the two collisions of the textbook, and they give {3.1.next-apex}.</source>
        <translation>Con separación, el balón ya ha dado la vuelta. Son los dos choques del libro de texto, y dan {3.1.next-apex}.</translation>
    </message>
    <message>
        <source>As the gap grows, one kind of bounce turns into the other. The change is complete once the gap takes longer to close than the basketball takes to bounce.</source>
        <translation>Al crecer la separación, un tipo de rebote se convierte en el otro. El cambio termina cuando cerrarla lleva más tiempo que el rebote del balón.</translation>
    </message>
    <message>
        <source>A trapped ball on a force plate</source>
        <translation>Una bola atrapada sobre una plataforma de fuerza</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>plataforma</translation>
    </message>
    <message>
        <source>Big</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>A small steel ball falls just under a big one, onto a force plate. What will the plate record?</source>
        <translation>Una bola pequeña de acero cae justo debajo de otra grande sobre una plataforma de fuerza. ¿Qué registrará la plataforma?</translation>
    </message>
    <message>
        <source>The small ball turns round at once, but the big one is still coming down.</source>
        <translation>La bola pequeña da la vuelta enseguida, pero la grande sigue bajando.</translation>
    </message>
    <message>
        <source>It rattles between the plate and the big ball, harder as the gap closes and softer as it opens. Each blow takes a little of the big ball&apos;s momentum.</source>
        <translation>Repiquetea entre la plataforma y la bola grande, más fuerte al cerrarse el hueco y más suave al abrirse. Cada golpe quita algo de momento a la grande.</translation>
    </message>
    <message>
        <source>From far away all these blows look like one bounce. The run has {impacts} impacts.</source>
        <translation>De lejos, todos estos golpes parecen un solo rebote. La simulación tiene {impacts} impactos.</translation>
    </message>
    <message>
        <source>A bar on two springs</source>
        <translation>Una barra sobre dos muelles</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>This bar bounces on two springs as a ball does on its footprint, only slowly. It moves to the right. Which spring will push harder?</source>
        <translation>Esta barra rebota sobre dos muelles como una pelota sobre su huella, pero despacio. Se mueve a la derecha. ¿Qué muelle empujará más?</translation>
    </message>
    <message>
        <source>Watch the springs shear and the bar rock.</source>
        <translation>Observe cómo se inclinan los muelles y se balancea la barra.</translation>
    </message>
    <message>
        <source>Friction at the feet tips the bar forward, onto the front spring. That spring pushes harder, which works against the spin that friction gives.</source>
        <translation>El rozamiento en los pies inclina la barra hacia el muelle delantero. Este empuja más, lo que se opone al giro que da el rozamiento.</translation>
    </message>
    <message>
        <source>What is left of the two is the spin with which it leaves: {1.end.spin}.</source>
        <translation>Lo que queda de ambos es el giro con el que sale: {1.end.spin}.</translation>
    </message>
    <message>
        <source>Colliding rods and spheres</source>
        <translation>Choque de varillas y esferas</translation>
    </message>
    <message>
        <source>Short rod</source>
        <translation>Varilla corta</translation>
    </message>
    <message>
        <source>Long rod</source>
        <translation>Varilla larga</translation>
    </message>
    <message>
        <source>Small sphere</source>
        <translation>Esfera pequeña</translation>
    </message>
    <message>
        <source>Big sphere</source>
        <translation>Esfera grande</translation>
    </message>
    <message>
        <source>A steel rod hits one twice as long, and a steel sphere hits one twice as wide. The steel loses no energy. Is each restitution one?</source>
        <translation>Una varilla de acero golpea otra el doble de larga, y una esfera otra el doble de ancha. El acero no pierde energía. ¿Vale uno cada restitución?</translation>
    </message>
    <message>
        <source>Red is compression. A wave runs from the contact into each rod, and comes back from its far end.</source>
        <translation>El rojo es compresión. Una onda entra en cada varilla desde el contacto y vuelve de su extremo lejano.</translation>
    </message>
    <message>
        <source>They part with a restitution of {1.1.restitution}, the ratio of their lengths. The long rod keeps {2.end.elastic} as vibration.</source>
        <translation>Se separan con una restitución de {1.1.restitution}, el cociente de sus longitudes. La varilla larga conserva {2.end.elastic} como vibración.</translation>
    </message>
    <message>
        <source>The spheres touch for {3.1.contact-time}, while waves cross them many times. Next to nothing is left ringing, and their restitution is {3.1.restitution}.</source>
        <translation>Las esferas se tocan durante {3.1.contact-time}, mientras las ondas las cruzan muchas veces. Casi nada queda vibrando, y su restitución es {3.1.restitution}.</translation>
    </message>
    <message>
        <source>A hoop slides, grips and bends</source>
        <translation>Un aro desliza, agarra y se dobla</translation>
    </message>
    <message>
        <source>Two hoops land with topspin, and one feels no friction at all. Can its spin change?</source>
        <translation>Dos aros caen girando hacia delante, y uno no sufre ningún rozamiento. ¿Puede cambiar su giro?</translation>
    </message>
    <message>
        <source>The hoop slides, grips and flattens. Watch where the normal force acts.</source>
        <translation>El aro desliza, agarra y se aplana. Observe dónde actúa la fuerza normal.</translation>
    </message>
    <message>
        <source>The front of a spinning hoop runs into the floor harder than the back. On average the normal force acts {2.1.mean-offset} ahead of the centre, against the spin.</source>
        <translation>La parte delantera de un aro que gira choca más fuerte que la trasera. De media, la normal actúa {2.1.mean-offset} por delante del centro, contra el giro.</translation>
    </message>
    <message>
        <source>A bent hoop has no one angular velocity, but it has an angular momentum. Without any friction, that goes from {2.start.angular-momentum} to {2.end.angular-momentum}.</source>
        <translation>Un aro doblado no tiene una única velocidad angular, pero sí momento angular. Sin rozamiento alguno, este pasa de {2.start.angular-momentum} a {2.end.angular-momentum}.</translation>
    </message>
    <message>
        <source>The bounce of an oval football</source>
        <translation>El rebote de un balón ovalado</translation>
    </message>
    <message>
        <source>Points right</source>
        <translation>Hacia la derecha</translation>
    </message>
    <message>
        <source>Points left</source>
        <translation>Hacia la izquierda</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>Con giro</translation>
    </message>
    <message>
        <source>Watch how each one is leaning as it lands.</source>
        <translation>Observe la inclinación de cada uno al caer.</translation>
    </message>
    <message>
        <source>The normal force misses the centre and spins the ball. Friction then drives it the way its top points, at {1.1.vx-out}.</source>
        <translation>La fuerza normal no pasa por el centro y hace girar el balón. El rozamiento lo lleva entonces hacia donde apunta su extremo superior, a {1.1.vx-out}.</translation>
    </message>
    <message>
        <source>Enough spin overrules the tilt: this one leaves at {3.1.vx-out}.</source>
        <translation>Un giro suficiente puede más que la inclinación: este sale a {3.1.vx-out}.</translation>
    </message>
    <message>
        <source>The map gives the sideways speed for each tilt and spin at the start. Without spin, an upright or a level ball comes straight back.</source>
        <translation>El mapa da la velocidad lateral para cada inclinación y giro iniciales. Sin giro, un balón vertical u horizontal vuelve recto.</translation>
    </message>
    <message>
        <source>A pencil dropped on its end</source>
        <translation>Un lápiz que cae de punta</translation>
    </message>
    <message>
        <source>Rubber tip</source>
        <translation>Punta de goma</translation>
    </message>
    <message>
        <source>Slippery tip</source>
        <translation>Punta resbaladiza</translation>
    </message>
    <message>
        <source>Two pencils move to the right and land leaning back. Can friction send either of them back to the left?</source>
        <translation>Dos lápices van hacia la derecha y caen inclinados hacia atrás. ¿Puede el rozamiento devolver alguno hacia la izquierda?</translation>
    </message>
    <message>
        <source>Watch their centres.</source>
        <translation>Observe sus centros.</translation>
    </message>
    <message>
        <source>The rubber grips, so the floor pushes nearly along the pencil. Static friction turns {1.1.vx-in} into {1.1.vx-out}.</source>
        <translation>La goma agarra, así que el suelo empuja casi a lo largo del lápiz. El rozamiento estático convierte {1.1.vx-in} en {1.1.vx-out}.</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Watch the dent, and the direction of the normal force.</source>
        <translation>Observe el hundimiento y la dirección de la fuerza normal.</translation>
    </message>
    <message>
        <source>The slinky drop</source>
        <translation>La caída del slinky</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Slinky</translation>
    </message>
    <message>
        <source>A slinky hangs at rest, with a ball level with its centre of mass. Both are let go. What does the bottom of the slinky do?</source>
        <translation>Un slinky cuelga en reposo, con una pelota a la altura de su centro de masas. Se sueltan los dos. ¿Qué hace el extremo inferior del slinky?</translation>
    </message>
    <message>
        <source>Watch the bottom.</source>
        <translation>Observe el extremo inferior.</translation>
    </message>
    <message>
        <source>The bottom hangs still. The coils above it are as stretched as before, until the collapsing top gets there.</source>
        <translation>El extremo inferior queda quieto. Las espiras de encima siguen igual de estiradas hasta que llega la parte superior al plegarse.</translation>
    </message>
    <message>
        <source>Yet the centre of mass falls freely, level with the ball all the way.</source>
        <translation>Aun así, el centro de masas cae libremente, siempre a la altura de la pelota.</translation>
    </message>
    <message>
        <source>A spring dropped on its end</source>
        <translation>Un muelle que cae de pie</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>A ball pushes back with a force that swells and fades. What will the force on a spring look like?</source>
        <translation>Una pelota empuja con una fuerza que crece y decrece. ¿Cómo será la fuerza sobre un muelle?</translation>
    </message>
    <message>
        <source>Red is compression. Follow its front up the spring, and back down.</source>
        <translation>El rojo es compresión. Siga su frente muelle arriba y de vuelta abajo.</translation>
    </message>
    <message>
        <source>The front stops the same mass in each instant, so the force is nearly flat. It ends when the wave is back, after {1.1.contact-time}.</source>
        <translation>El frente detiene la misma masa en cada instante, así que la fuerza es casi constante. Termina cuando la onda ha vuelto, tras {1.1.contact-time}.</translation>
    </message>
    <message>
        <source>The ball is squeezed as a whole, and its force follows its depth.</source>
        <translation>La pelota se comprime en conjunto, y su fuerza sigue a su compresión.</translation>
    </message>
    <message>
        <source>Stress in a bouncing disc</source>
        <translation>Tensiones en un disco que rebota</translation>
    </message>
    <message>
        <source>This disc is thousands of masses joined by springs. Where will the stress be greatest as it bounces?</source>
        <translation>Este disco son miles de masas unidas por muelles. ¿Dónde será mayor la tensión al rebotar?</translation>
    </message>
    <message>
        <source>Darker is more stress.</source>
        <translation>Cuanto más oscuro, más tensión.</translation>
    </message>
    <message>
        <source>The stress is concentrated just above the contact, and the top of the disc hardly feels it.</source>
        <translation>La tensión se concentra justo encima del contacto, y la parte alta del disco apenas la nota.</translation>
    </message>
    <message>
        <source>A clear disc between crossed polarisers shows the same as fringes. Each is a line of equal stress, and they crowd where it changes fastest.</source>
        <translation>Un disco transparente entre polarizadores cruzados muestra lo mismo como franjas. Cada una es una línea de igual tensión, y se juntan donde esta cambia más deprisa.</translation>
    </message>
    <message>
        <source>A pencil topples</source>
        <translation>Un lápiz que vuelca</translation>
    </message>
    <message>
        <source>Two pencils topple to the right from almost upright. Which way does each foot slip first?</source>
        <translation>Dos lápices casi verticales vuelcan hacia la derecha. ¿Hacia dónde resbala primero cada pie?</translation>
    </message>
    <message>
        <source>Watch the feet.</source>
        <translation>Observe los pies.</translation>
    </message>
    <message>
        <source>At first the table has to push the pencil forward. If friction cannot do that, the foot slips backward.</source>
        <translation>Al principio la mesa tiene que empujar el lápiz hacia delante. Si el rozamiento no puede, el pie resbala hacia atrás.</translation>
    </message>
    <message>
        <source>With more friction the foot holds until the pencil is far over and hardly presses on the table. By then friction has reversed, and the foot slips forward.</source>
        <translation>Con más rozamiento, el pie aguanta hasta que el lápiz está muy inclinado y apenas presiona la mesa. Para entonces el rozamiento se ha invertido y el pie resbala hacia delante.</translation>
    </message>
    <message>
        <source>Rough hoop</source>
        <translation>Aro rugoso</translation>
    </message>
    <message>
        <source>Smooth hoop</source>
        <translation>Aro liso</translation>
    </message>
    <message>
        <source>Tennis strings, locked</source>
        <translation>Cuerdas de tenis, fijas</translation>
    </message>
    <message>
        <source>Tennis strings, sliding</source>
        <translation>Cuerdas de tenis, deslizantes</translation>
    </message>
    <message>
        <source>The sweet spot of a bat</source>
        <translation>El punto dulce de un bate</translation>
    </message>
    <message>
        <source>Near the hands</source>
        <translation>Cerca de las manos</translation>
    </message>
    <message>
        <source>Two wooden bats are swung about their knobs. One meets the ball on its barrel, and the other nearer the hands. Which will sting?</source>
        <translation>Dos bates de madera giran en torno a su pomo. Uno golpea la pelota con su parte gruesa, y el otro más cerca de las manos. ¿Cuál hará daño?</translation>
    </message>
    <message>
        <source>The colours and the dark line show the bending. Follow it down the handle.</source>
        <translation>Los colores y la línea oscura muestran la flexión. Sígala a lo largo del mango.</translation>
    </message>
    <message>
        <source>Near the hands the ball leaves at only {2.1.speed-out}, and {4.end.elastic} stays in the bat as vibration. That is the sting.</source>
        <translation>Cerca de las manos la pelota sale solo a {2.1.speed-out}, y {4.end.elastic} quedan en el bate como vibración. Eso es lo que hace daño.</translation>
    </message>
    <message>
        <source>At the sweet spot the slowest vibrations have their nodes, so the bat hardly rings. The ball leaves at {1.1.speed-out}.</source>
        <translation>En el punto dulce las vibraciones más lentas tienen sus nodos, así que el bate apenas vibra. La pelota sale a {1.1.speed-out}.</translation>
    </message>
    <message>
        <source>Along the bat, the ball is fastest near those nodes, although the tip itself moves faster.</source>
        <translation>A lo largo del bate, la pelota es más rápida cerca de esos nodos, aunque la punta se mueve más deprisa.</translation>
    </message>
    <message>
        <source>Does the grip matter?</source>
        <translation>¿Importa la sujeción?</translation>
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
        <translation>Larga, libre</translation>
    </message>
    <message>
        <source>Long, clamped</source>
        <translation>Larga, empotrada</translation>
    </message>
    <message>
        <source>Short, free</source>
        <translation>Corta, libre</translation>
    </message>
    <message>
        <source>Short, clamped</source>
        <translation>Corta, empotrada</translation>
    </message>
    <message>
        <source>Equal balls hit four metal strips, each at the same distance from its tip. Two strips are clamped. Will the balls rebound faster from those?</source>
        <translation>Unas pelotas iguales golpean cuatro tiras de metal, a la misma distancia de la punta. Dos tiras están empotradas. ¿Rebotarán más rápido en ellas?</translation>
    </message>
    <message>
        <source>The colours and the dark line show the bending. Watch it run from the ball to the far end.</source>
        <translation>Los colores y la línea oscura muestran la flexión. Observe cómo va de la pelota al otro extremo.</translation>
    </message>
    <message>
        <source>The long strips give {1.1.speed-out} and {2.1.speed-out}. The ball has left before the wave is back, so it cannot know what holds the far end.</source>
        <translation>Las tiras largas dan {1.1.speed-out} y {2.1.speed-out}. La pelota se ha ido antes de que vuelva la onda, así que no puede saber qué sujeta el otro extremo.</translation>
    </message>
    <message>
        <source>On the short strips the wave returns in time, and the clamp matters: {3.1.speed-out} from the free one, and {4.1.speed-out} from the clamped.</source>
        <translation>En las tiras cortas la onda vuelve a tiempo, y la sujeción importa: {3.1.speed-out} en la libre y {4.1.speed-out} en la empotrada.</translation>
    </message>
    <message>
        <source>Footprints in chalk</source>
        <translation>Huellas en la tiza</translation>
    </message>
    <message>
        <source>Shallow</source>
        <translation>Rasante</translation>
    </message>
    <message>
        <source>Two tennis balls hit a chalked board at the same speed, one steeply and one at a shallow angle. What marks will they leave?</source>
        <translation>Dos pelotas de tenis golpean a igual rapidez una pizarra con tiza, una casi vertical y otra rasante. ¿Qué marcas dejarán?</translation>
    </message>
    <message>
        <source>The shallow ball slides all the way, and sweeps the chalk aside.</source>
        <translation>La pelota rasante desliza todo el tiempo y barre la tiza.</translation>
    </message>
    <message>
        <source>Partial slip</source>
        <translation>Deslizamiento parcial</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Todo o nada</translation>
    </message>
    <message>
        <source>A solid ball presses hardest in the middle of its footprint. Where will it start to slip?</source>
        <translation>Una pelota maciza aprieta más en el centro de su huella. ¿Dónde empezará a deslizar?</translation>
    </message>
    <message>
        <source>Watch the footprint. It is solid where it grips, and dashed where it slips.</source>
        <translation>Observe la huella. Es continua donde agarra y discontinua donde desliza.</translation>
    </message>
    <message>
        <source>The rim bears little load, so it slips first, and the slip spreads inward. That rubs away {1.1.energy-lost}, even while the middle grips.</source>
        <translation>El borde soporta poca carga, así que desliza primero, y el deslizamiento avanza hacia dentro. Eso disipa {1.1.energy-lost}, incluso mientras el centro agarra.</translation>
    </message>
    <message>
        <source>A footprint that grips or slips as a whole leaves with {2.1.spin-out}, and this one with {1.1.spin-out}. For hard balls, partial slip is nearer to measurement.</source>
        <translation>Una huella que agarra o desliza entera da {2.1.spin-out}, y esta {1.1.spin-out}. En bolas duras, el deslizamiento parcial se acerca más a lo medido.</translation>
    </message>
    <message>
        <source>A hard disc glances off a soft slab, whose right half is ten times stiffer than its left. Can it leave upward faster than it came down?</source>
        <translation>Un disco duro roza un bloque blando cuya mitad derecha es diez veces más rígida que la izquierda. ¿Puede salir hacia arriba más rápido de lo que bajaba?</translation>
    </message>
    <message>
        <source>The stiffer ground ahead acts as a ramp, and turns forward motion upward. The normal restitution is {1.1.restitution}, yet the speed falls from {1.1.speed-in} to {1.1.speed-out}, and no energy is made.</source>
        <translation>El suelo más rígido de delante actúa como una rampa y desvía el avance hacia arriba. La restitución normal es {1.1.restitution}, pero la rapidez baja de {1.1.speed-in} a {1.1.speed-out}, y no se crea energía.</translation>
    </message>
    <message>
        <source>Strings that snap back</source>
        <translation>Cuerdas que vuelven de golpe</translation>
    </message>
    <message>
        <source>locked strings</source>
        <translation>cuerdas fijas</translation>
    </message>
    <message>
        <source>On sliding strings</source>
        <translation>En cuerdas deslizantes</translation>
    </message>
    <message>
        <source>On locked strings</source>
        <translation>En cuerdas fijas</translation>
    </message>
    <message>
        <source>A tennis ball brushes two string beds. In one the strings can slide sideways, and in the other they are locked. Which gives more spin?</source>
        <translation>Una pelota de tenis roza dos cordajes. En uno las cuerdas pueden deslizar de lado, y en el otro están fijas. ¿Cuál da más giro?</translation>
    </message>
    <message>
        <source>The ball drags the strings aside, and they snap back while it is still on them.</source>
        <translation>La pelota aparta las cuerdas, y estas vuelven de golpe mientras aún las toca.</translation>
    </message>
    <message>
        <source>Snapping back gives {1.1.spin-out}, against {2.1.spin-out}. The energy that was stored sideways comes back as spin.</source>
        <translation>Al volver de golpe dan {1.1.spin-out}, frente a {2.1.spin-out}. La energía almacenada de lado vuelve como giro.</translation>
    </message>
    <message>
        <source>The steep ball grips, so it prints its footprint.</source>
        <translation>La pelota casi vertical agarra, así que imprime su huella.</translation>
    </message>
    <message>
        <source>The swept mark is {2.1.mark-length} long and only {2.1.mark-width} wide, while the printed one is round. So the mark alone tells whether a ball gripped.</source>
        <translation>La marca barrida mide {2.1.mark-length} de largo y solo {2.1.mark-width} de ancho, mientras que la impresa es redonda. Así, la marca basta para saber si una pelota agarró.</translation>
    </message>
    <message>
        <source>Three tennis balls are thrown alike but spin differently. Which goes furthest?</source>
        <translation>Tres pelotas de tenis se lanzan igual, pero giran de forma distinta. ¿Cuál llega más lejos?</translation>
    </message>
    <message>
        <source>The front one</source>
        <translation>El delantero</translation>
    </message>
    <message>
        <source>The back one</source>
        <translation>El trasero</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>On the barrel</source>
        <translation>En la parte gruesa</translation>
    </message>
    <message>
        <source>From both</source>
        <translation>De las dos</translation>
    </message>
    <message>
        <source>From neither</source>
        <translation>De ninguna</translation>
    </message>
    <message>
        <source>Only from the short one</source>
        <translation>Solo de la corta</translation>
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
        <translation>Dos redondas</translation>
    </message>
    <message>
        <source>One round and one long</source>
        <translation>Una redonda y una larga</translation>
    </message>
    <message>
        <source>Two long marks</source>
        <translation>Dos largas</translation>
    </message>
    <message>
        <source>clay</source>
        <translation>arcilla</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>césped</translation>
    </message>
    <message>
        <source>The same shot lands at {1.start.speed}, once on clay and once on grass. Why is clay called slow?</source>
        <translation>El mismo golpe llega a {1.start.speed}, una vez sobre arcilla y otra sobre césped. ¿Por qué se dice que la arcilla es lenta?</translation>
    </message>
    <message>
        <source>It bounces lower</source>
        <translation>El bote es más bajo</translation>
    </message>
    <message>
        <source>It has more friction</source>
        <translation>Tiene más rozamiento</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambas</translation>
    </message>
    <message>
        <source>Only the rods</source>
        <translation>Solo las varillas</translation>
    </message>
    <message>
        <source>Only the spheres</source>
        <translation>Solo las esferas</translation>
    </message>
    <message>
        <source>Now the steel spheres. The dashed line is the front of the wave. Count its trips across the small one and back.</source>
        <translation>Ahora, las esferas de acero. La línea discontinua es el frente de onda. Cuente sus viajes de ida y vuelta por la pequeña.</translation>
    </message>
    <message>
        <source>About ten</source>
        <translation>Unos diez</translation>
    </message>
    <message>
        <source>About thirty</source>
        <translation>Unos treinta</translation>
    </message>
    <message>
        <source>About a hundred</source>
        <translation>Unos cien</translation>
    </message>
    <message>
        <source>Count them.</source>
        <translation>Cuéntelos.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>A la vez</translation>
    </message>
    <message>
        <source>The small one first</source>
        <translation>Primero la pequeña</translation>
    </message>
    <message>
        <source>The large one first</source>
        <translation>Primero la grande</translation>
    </message>
    <message>
        <source>Compare the drag on each ball with its weight.</source>
        <translation>Compare la resistencia del aire sobre cada bola con su peso.</translation>
    </message>
    <message>
        <source>They land at {1.1.t}, {2.1.t} and {3.1.t}. Drag grows with the square of the radius but weight with its cube, so air holds the small one back most.</source>
        <translation>Llegan a los {1.1.t}, {2.1.t} y {3.1.t}. La resistencia crece con el cuadrado del radio y el peso con el cubo, así que el aire frena más a la pequeña.</translation>
    </message>
    <message>
        <source>Now without air. They land at {1.1.t}, {2.1.t} and {3.1.t}.</source>
        <translation>Ahora sin aire. Llegan a los {1.1.t}, {2.1.t} y {3.1.t}.</translation>
    </message>
    <message>
        <source>A tennis ball falls from {1.start.height}. How does the force from the floor compare with its weight?</source>
        <translation>Una pelota de tenis cae desde {1.start.height}. ¿Cómo es la fuerza del suelo comparada con su peso?</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>Casi igual</translation>
    </message>
    <message>
        <source>Ten times</source>
        <translation>Diez veces</translation>
    </message>
    <message>
        <source>Hundreds of times</source>
        <translation>Cientos de veces</translation>
    </message>
    <message>
        <source>Four balls fall from {1.start.height}, spinning clockwise. Which bounces highest?</source>
        <translation>Cuatro pelotas caen desde {1.start.height}, girando en sentido horario. ¿Cuál rebota más alto?</translation>
    </message>
    <message>
        <source>Watch each ball at its first bounce, and how the energy moves between the bars.</source>
        <translation>Observe el primer rebote de cada pelota, y cómo pasa la energía de una barra a otra.</translation>
    </message>
    <message>
        <source>It does</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>It reverses</source>
        <translation>Se invierte</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>Para siempre</translation>
    </message>
    <message>
        <source>It stops in a few seconds</source>
        <translation>Para en unos segundos</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Cuerdas</translation>
    </message>
    <message>
        <source>It can</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>It cannot</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Steeply</source>
        <translation>De frente</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>Rasante</translation>
    </message>
    <message>
        <source>The same angle</source>
        <translation>El mismo ángulo</translation>
    </message>
    <message>
        <source>Steeper</source>
        <translation>Más empinada</translation>
    </message>
    <message>
        <source>Flatter</source>
        <translation>Más rasante</translation>
    </message>
    <message>
        <source>Three ovals come straight down. Two lean opposite ways, and the third will land like the first, but spinning. Which way do the two without spin bounce?</source>
        <translation>Tres óvalos caen en vertical. Dos se inclinan en sentidos opuestos, y el tercero caerá como el primero, pero girando. ¿Hacia dónde rebotan los dos que no giran?</translation>
    </message>
    <message>
        <source>Straight up</source>
        <translation>En vertical</translation>
    </message>
    <message>
        <source>The way their tops point</source>
        <translation>Hacia donde apuntan</translation>
    </message>
    <message>
        <source>The other way</source>
        <translation>Al lado contrario</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>En el centro</translation>
    </message>
    <message>
        <source>At the rim</source>
        <translation>En el borde</translation>
    </message>
    <message>
        <source>Everywhere at once</source>
        <translation>En todas partes a la vez</translation>
    </message>
    <message>
        <source>The rubber tip</source>
        <translation>El de punta de goma</translation>
    </message>
    <message>
        <source>The slippery tip</source>
        <translation>El de punta resbaladiza</translation>
    </message>
    <message>
        <source>Twice as high</source>
        <translation>El doble</translation>
    </message>
    <message>
        <source>Less than twice</source>
        <translation>Menos del doble</translation>
    </message>
    <message>
        <source>More than twice</source>
        <translation>Más del doble</translation>
    </message>
    <message>
        <source>Now without air. The two lines become one, and from {1.start.height} the rebound is {1.1.next-apex}.</source>
        <translation>Ahora sin aire. Las dos líneas se funden en una, y desde {1.start.height} el rebote es de {1.1.next-apex}.</translation>
    </message>
    <message>
        <source>The glancing one</source>
        <translation>La rasante</translation>
    </message>
    <message>
        <source>The steep one</source>
        <translation>La empinada</translation>
    </message>
    <message>
        <source>The slippery one</source>
        <translation>La resbaladiza</translation>
    </message>
    <message>
        <source>The rough one</source>
        <translation>La rugosa</translation>
    </message>
    <message>
        <source>It falls at once</source>
        <translation>Cae enseguida</translation>
    </message>
    <message>
        <source>It waits</source>
        <translation>Espera</translation>
    </message>
    <message>
        <source>It rises</source>
        <translation>Sube</translation>
    </message>
    <message>
        <source>The bottom starts here</source>
        <translation>El extremo empieza aquí</translation>
    </message>
    <message>
        <source>Still here</source>
        <translation>Sigue aquí</translation>
    </message>
    <message>
        <source>A perfectly elastic ball is dropped on a smooth slope. What happens to its hops?</source>
        <translation>Una pelota perfectamente elástica cae sobre una pendiente lisa. ¿Qué les pasa a sus saltos?</translation>
    </message>
    <message>
        <source>They stay alike</source>
        <translation>No cambian</translation>
    </message>
    <message>
        <source>Longer, in equal times</source>
        <translation>Más largos, en igual tiempo</translation>
    </message>
    <message>
        <source>Longer, and slower</source>
        <translation>Más largos y más lentos</translation>
    </message>
    <message>
        <source>A hump too</source>
        <translation>También una loma</translation>
    </message>
    <message>
        <source>Nearly flat</source>
        <translation>Casi plana</translation>
    </message>
    <message>
        <source>One sharp spike</source>
        <translation>Un pico agudo</translation>
    </message>
    <message>
        <source>The tennis ball gives way by {2.1.peak-depth} and pushes for {2.1.push-time}.</source>
        <translation>La pelota de tenis cede {2.1.peak-depth} y empuja durante {2.1.push-time}.</translation>
    </message>
    <message>
        <source>The steel gives way by only {1.1.peak-depth}, so that is drawn larger than life. It pushes for {1.1.push-time}.</source>
        <translation>El acero cede solo {1.1.peak-depth}, por lo que se dibuja exagerado. Empuja durante {1.1.push-time}.</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Near the contact</source>
        <translation>Cerca del contacto</translation>
    </message>
    <message>
        <source>Sliding strings</source>
        <translation>Cuerdas deslizantes</translation>
    </message>
    <message>
        <source>Locked strings</source>
        <translation>Cuerdas fijas</translation>
    </message>
    <message>
        <source>Onward</source>
        <translation>Hacia delante</translation>
    </message>
    <message>
        <source>Back the way it came</source>
        <translation>Por donde vino</translation>
    </message>
    <message>
        <source>It grips and springs back. Its vx turns from {1.1.vx-in} to {1.1.vx-out}, and its spin from {1.1.spin-in} to {1.1.spin-out}.</source>
        <translation>Se agarra y vuelve como un muelle. Su vx pasa de {1.1.vx-in} a {1.1.vx-out}, y su giro de {1.1.spin-in} a {1.1.spin-out}.</translation>
    </message>
    <message>
        <source>Now the ball grips but does not spring back. Its spin and its forward motion cancel, and it rises straight up.</source>
        <translation>Ahora la pelota se agarra, pero no vuelve como un muelle. Su giro y su avance se anulan, y sube en vertical.</translation>
    </message>
    <message>
        <source>The touching one</source>
        <translation>La que toca</translation>
    </message>
    <message>
        <source>The one with a gap</source>
        <translation>La separada</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Sola</translation>
    </message>
    <message>
        <source>Both backward</source>
        <translation>Ambos atrás</translation>
    </message>
    <message>
        <source>Both forward</source>
        <translation>Ambos adelante</translation>
    </message>
    <message>
        <source>It stood here</source>
        <translation>Estaba aquí</translation>
    </message>
    <message>
        <source>Watch the forces on the ball with topspin, and the paths part.</source>
        <translation>Observe las fuerzas sobre la pelota liftada, y cómo se separan las trayectorias.</translation>
    </message>
    <message>
        <source>One blow</source>
        <translation>Un golpe</translation>
    </message>
    <message>
        <source>Two blows</source>
        <translation>Dos golpes</translation>
    </message>
    <message>
        <source>Many blows</source>
        <translation>Muchos golpes</translation>
    </message>
    <message>
        <source>The far side</source>
        <translation>Por el otro lado</translation>
    </message>
    <message>
        <source>The side it went in</source>
        <translation>Por donde entró</translation>
    </message>
    <message>
        <source>The spin reverses</source>
        <translation>El giro se invierte</translation>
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
        <translation>Sale con {1.1.kinetic/3.1.kinetic} veces la energía de la pelota sola, y sube a {1.1.next-apex}. No se crea energía: la paga el balón, que sube solo a {2.2.next-apex}.</translation>
    </message>
    <message>
        <source>{1.1.next-apex}</source>
        <translation>{1.1.next-apex}</translation>
    </message>
    <message>
        <source>Sixteen times the energy is often quoted. That needs an ideal pair, with no losses and a far heavier lower ball. Against the same real lone ball, this one gives {1.1.kinetic/3.1.kinetic} times the energy.</source>
        <translation>Suele hablarse de dieciséis veces la energía. Eso exige un par ideal, sin pérdidas y con un balón mucho más pesado. Frente a la misma pelota real sola, este da {1.1.kinetic/3.1.kinetic} veces la energía.</translation>
    </message>
    <message>
        <source>Volleyball</source>
        <translation>Voleibol</translation>
    </message>
    <message>
        <source>The middle of the FIVB&apos;s ranges of mass and circumference</source>
        <translation>El centro de los intervalos de masa y circunferencia de la FIVB</translation>
    </message>
    <message>
        <source>Squash</source>
        <translation>Squash</translation>
    </message>
    <message>
        <source>The middle of the WSF&apos;s ranges of mass and diameter; a cold ball</source>
        <translation>El centro de los intervalos de masa y diámetro de la WSF; una pelota fría</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>Canica</translation>
    </message>
    <message>
        <source>A sphere of soda-lime glass: 2,500 kg/m³ and 70 GPa</source>
        <translation>Una esfera de vidrio sodocálcico: 2500 kg/m³ y 70 GPa</translation>
    </message>
    <message>
        <source>Mean acceleration of free fall and density of the air at the surface; for Jupiter, at the cloud tops on its equator. Weightless is a cabin in orbit</source>
        <translation>Aceleración media de caída libre y densidad del aire en la superficie; en Júpiter, en la cima de las nubes del ecuador. Sin gravedad es una cabina en órbita</translation>
    </message>
    <message>
        <source>Upper bat</source>
        <translation>Bate de arriba</translation>
    </message>
    <message>
        <source>Lower bat</source>
        <translation>Bate de abajo</translation>
    </message>
    <message>
        <source>At an angle between the two, the ball slides at first and then grips. Its mark begins as a smear and ends in a print.</source>
        <translation>Con un ángulo intermedio, la pelota desliza primero y luego se agarra. Su marca empieza como un barrido y acaba en una huella.</translation>
    </message>
    <message>
        <source>While it slips, friction stays on the dashed limit. Then the ball grips, leans forward and springs back, so friction reverses.</source>
        <translation>Mientras desliza, el rozamiento sigue el límite discontinuo. Luego la pelota se agarra, se inclina y se recupera, y el rozamiento se invierte.</translation>
    </message>
    <message>
        <source>Down and up, the ball travels h (1 + e²) / (1 − e²) in all. From {1.start.height} that is {1.end.vertical-distance}.</source>
        <translation>Entre bajadas y subidas, la pelota recorre h (1 + e²) / (1 − e²) en total. Desde {1.start.height} son {1.end.vertical-distance}.</translation>
    </message>
    <message>
        <source>Each point of the chart is a run at another angle. At {1.1.angle-in} the ball loses {1.1.energy-lost}.</source>
        <translation>Cada punto de la gráfica es un lanzamiento con otro ángulo. A {1.1.angle-in} la pelota pierde {1.1.energy-lost}.</translation>
    </message>
    <message>
        <source>On a smooth floor the share that is lost is (1 − e²) cos² α. With α = {1.1.angle-in} and e = {1.1.restitution}, that is {1.1.share-lost}.</source>
        <translation>En un suelo liso la fracción que se pierde es (1 − e²) cos² α. Con α = {1.1.angle-in} y e = {1.1.restitution}, es el {1.1.share-lost}.</translation>
    </message>
    <message>
        <source>Here are the usual mistakes. At this angle, one of them goes unnoticed.</source>
        <translation>Estos son los errores habituales. Con este ángulo, uno pasa inadvertido.</translation>
    </message>
    <message>
        <source>A footprint that slips at its rim (advanced)</source>
        <translation>Una huella que desliza por el borde (avanzado)</translation>
    </message>
    <message>
        <source>From higher up</source>
        <translation>Desde más arriba</translation>
    </message>
    <message>
        <source>One ball is dropped from {1.start.height} through air. Another like it falls from twice the height. Will that rebound twice as high?</source>
        <translation>Una pelota cae desde {1.start.height} en el aire. Otra igual cae desde el doble de altura. ¿Rebotará el doble de alto?</translation>
    </message>
    <message>
        <source>They rebound to {1.1.next-apex} and {2.1.next-apex}.</source>
        <translation>Rebotan hasta {1.1.next-apex} y {2.1.next-apex}.</translation>
    </message>
    <message>
        <source>Restitution above one (advanced)</source>
        <translation>Restitución mayor que uno (avanzado)</translation>
    </message>
    <message>
        <source>The more glancing the impact, the greater the restitution, right up to a graze: this model has no peak. It comes from the stiffening: on an even slab it stays below one.</source>
        <translation>Cuanto más rasante es el choque, mayor es la restitución, hasta el simple roce: este modelo no tiene máximo. Se debe al cambio de rigidez: en una losa uniforme queda por debajo de uno.</translation>
    </message>
    <message>
        <source>Here are the usual mistakes, for a ball that is not perfectly elastic. One of them is to treat the slope as a level floor.</source>
        <translation>Estos son los errores habituales, para una pelota que no es perfectamente elástica. Uno de ellos es tratar la pendiente como un suelo horizontal.</translation>
    </message>
    <message>
        <source>Here are both on the same axes. The impulses are alike, {1.1.normal-impulse} and {2.1.normal-impulse}. In so short a time the steel needs {1.1.peak-force}, and the tennis ball only {2.1.peak-force}.</source>
        <translation>Aquí están las dos en los mismos ejes. Los impulsos se parecen, {1.1.normal-impulse} y {2.1.normal-impulse}. En tan poco tiempo el acero necesita {1.1.peak-force}, y la pelota de tenis solo {2.1.peak-force}.</translation>
    </message>
    <message>
        <source>Locked strings stay where they are, so there is nothing to snap back. The ball leaves just about rolling.</source>
        <translation>Las cuerdas fijas se quedan donde están, así que nada recupera su sitio. La pelota sale casi rodando.</translation>
    </message>
    <message>
        <source>A tennis ball falls a little above a basketball. Another falls about as far, alone. How high does the first one go?</source>
        <translation>Una pelota de tenis cae un poco por encima de un balón de baloncesto. Otra cae casi lo mismo, sola. ¿Hasta dónde sube la primera?</translation>
    </message>
    <message>
        <source>Less friction</source>
        <translation>Menos rozamiento</translation>
    </message>
    <message>
        <source>More friction</source>
        <translation>Más rozamiento</translation>
    </message>
    <message>
        <source>Backward with less friction, forward with more</source>
        <translation>Hacia atrás con menos rozamiento, hacia delante con más</translation>
    </message>
    <message>
        <source>Now watch them land.</source>
        <translation>Ahora observe cómo caen.</translation>
    </message>
    <message>
        <source>Friction spins the ball up, and after it has reversed it takes some spin back. So the clockwise spin, which counts as negative, eases from its peak to {1.1.spin-out}.</source>
        <translation>El rozamiento hace girar la pelota y, tras invertirse, le quita parte del giro. Así el giro horario, que cuenta como negativo, baja desde su máximo hasta {1.1.spin-out}.</translation>
    </message>
    <message>
        <source>The slippery tip slides almost from the first touch. Its friction is held to a small share of the normal force, and it goes on at {2.1.vx-out}.</source>
        <translation>La punta resbaladiza desliza casi desde el primer contacto. Su rozamiento se limita a una pequeña parte de la fuerza normal, y sigue a {2.1.vx-out}.</translation>
    </message>
    <message>
        <source>It pushes for {1.1.push-time}, and the force peaks at {1.1.peak-force}. That is {1.1.peak-force/1.start.weight} times the weight. The shaded area is the impulse, {1.1.normal-impulse}.</source>
        <translation>Empuja durante {1.1.push-time}, y la fuerza llega a {1.1.peak-force}. Eso es {1.1.peak-force/1.start.weight} veces el peso. El área sombreada es el impulso, {1.1.normal-impulse}.</translation>
    </message>
    <message>
        <source>Friction turns spin into sideways motion: the tennis ball leaves with vx = {2.1.vx-out}, and its spin falls from {2.1.spin-in} to {2.1.spin-out}.</source>
        <translation>El rozamiento convierte el giro en movimiento lateral: la pelota de tenis sale con vx = {2.1.vx-out}, y su giro baja de {2.1.spin-in} a {2.1.spin-out}.</translation>
    </message>
</context>
<context>
    <name>DataFile</name>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: no se puede leer: %2</translation>
    </message>
    <message>
        <source>is an archive with no table in it</source>
        <translation>es un archivo comprimido sin ninguna tabla</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) with a spreadsheet error left as gaps, such as %1.</source>
        <translation>
            <numerusform>%n celda con un error de fórmula queda vacía: %1.</numerusform>
            <numerusform>%n celdas con errores de fórmula quedan vacías, como %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>Some letters are lost, because the file is not in UTF-8. Its numbers are right. To keep the letters, save it as &quot;CSV UTF-8&quot; or as a workbook.</source>
        <translation>Faltan algunas letras porque el archivo no está en UTF-8. Sus números son correctos. Para conservar las letras, guárdelo como «CSV UTF-8» o como libro.</translation>
    </message>
    <message>
        <source>Taken from %1.</source>
        <translation>Tomado de %1.</translation>
    </message>
    <message>
        <source>%1. A sign is lost; save the file as &quot;CSV UTF-8&quot;</source>
        <translation>%1. Falta un signo; guarde el archivo como «CSV UTF-8»</translation>
    </message>
    <message>
        <source>Left as a gap: %1.</source>
        <translation>Se deja en blanco: %1.</translation>
    </message>
    <message>
        <source>%1 in &quot;%2&quot; is far smaller than the others; if it is in another unit, write that after it</source>
        <translation>%1 en «%2» es mucho menor que los demás; si está en otra unidad, escríbala detrás</translation>
    </message>
</context>
<context>
    <name>Dial</name>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>This shape cannot spin.</source>
        <translation>Esta forma no puede girar.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Ángulo inicial</translation>
    </message>
    <message>
        <source>A dropped ball has no launch angle. Press Y to give it a speed.</source>
        <translation>Una pelota que se suelta no tiene ángulo inicial. Pulse Y para darle velocidad.</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Rapidez inicial</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Restitución e</translation>
    </message>
    <message>
        <source>This body&apos;s e is a result of its vibration.</source>
        <translation>La e de este cuerpo resulta de su vibración.</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Rozamiento μ</translation>
    </message>
    <message>
        <source>This shape has no friction.</source>
        <translation>Esta forma no tiene rozamiento.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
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
        <translation>Fijar simulación</translation>
    </message>
    <message>
        <source>Unpin Run</source>
        <translation>Soltar simulación</translation>
    </message>
    <message>
        <source>Put All Back</source>
        <translation>Restablecer todo</translation>
    </message>
</context>
<context>
    <name>DropColumn</name>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>a drop height is a number with its unit, such as 150 cm; got &quot;%1&quot;</source>
        <translation>una altura de caída es un número con su unidad, como 150 cm; se recibió «%1»</translation>
    </message>
    <message>
        <source>has drop heights of its own, in &quot;%1&quot;</source>
        <translation>tiene sus propias alturas de caída, en «%1»</translation>
    </message>
</context>
<context>
    <name>EnergyPlotter</name>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Rotational</source>
        <translation>Rotacional</translation>
    </message>
    <message>
        <source>Lost in impacts</source>
        <translation>Pérd.: impactos</translation>
    </message>
    <message>
        <source>Lost to air</source>
        <translation>Pérd.: aire</translation>
    </message>
    <message>
        <source>Lost to sliding</source>
        <translation>Pérd.: desliz.</translation>
    </message>
    <message>
        <source>Lost to rolling</source>
        <translation>Pérd.: rodadura</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Energía (J)</translation>
    </message>
    <message>
        <source>From other balls</source>
        <translation>De otras pelotas</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>(J)</source>
        <translation>(J)</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elástica</translation>
    </message>
    <message>
        <source>Total before</source>
        <translation>Total antes</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Antes: %1</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>Drop and rebound</source>
        <translation>Caída y rebote</translation>
    </message>
    <message>
        <source>Height of each bounce</source>
        <translation>Altura de cada bote</translation>
    </message>
    <message>
        <source>Time of each impact</source>
        <translation>Instante de cada impacto</translation>
    </message>
    <message>
        <source>Time of each flight</source>
        <translation>Duración de cada vuelo</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Tiempo hasta parar</translation>
    </message>
    <message>
        <source>Time of the first flight</source>
        <translation>Duración del primer vuelo</translation>
    </message>
    <message>
        <source>Time for several bounces</source>
        <translation>Tiempo de varios botes</translation>
    </message>
    <message>
        <source>Speeds before and after</source>
        <translation>Rapidez antes y después</translation>
    </message>
    <message>
        <source>Height at many times</source>
        <translation>Altura en cada instante</translation>
    </message>
    <message>
        <source>In each row, type a drop height and then the rebound of each try.</source>
        <translation>En cada fila, escriba una altura de caída y luego el rebote de cada intento.</translation>
    </message>
    <message>
        <source>Each row is one drop. Type its height, and then the top of each bounce.</source>
        <translation>Cada fila es una caída. Escriba su altura y luego el punto más alto de cada bote.</translation>
    </message>
    <message>
        <source>Each row is one drop. Type its times in their order.</source>
        <translation>Cada fila es una caída. Escriba sus tiempos en orden.</translation>
    </message>
    <message>
        <source>Each row is one bounce. Type the speed before it and the speed after it.</source>
        <translation>Cada fila es un bote. Escriba la rapidez antes y después de él.</translation>
    </message>
    <message>
        <source>In each row, type a time and the height of the ball then.</source>
        <translation>En cada fila, escriba un instante y la altura de la pelota en él.</translation>
    </message>
    <message>
        <source>In each row, type a drop height and then the time of each try.</source>
        <translation>En cada fila, escriba una altura de caída y luego el tiempo de cada intento.</translation>
    </message>
    <message>
        <source>Rebound %1</source>
        <translation>Rebote %1</translation>
    </message>
    <message>
        <source>Bounce %1</source>
        <translation>Bote %1</translation>
    </message>
    <message>
        <source>Impact %1</source>
        <translation>Impacto %1</translation>
    </message>
    <message>
        <source>Flight %1</source>
        <translation>Vuelo %1</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Tiempo %1</translation>
    </message>
    <message>
        <source>Speed after</source>
        <translation>Rapidez después</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Speed before</source>
        <translation>Rapidez antes</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>There is no bounce to explain.</source>
        <translation>No hay ningún rebote que explicar.</translation>
    </message>
    <message>
        <source>%1 contact</source>
        <translation>Contacto «%1»</translation>
    </message>
    <message>
        <source>vacuum</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>air of %1 kg/m³ with lift</source>
        <translation>aire de %1 kg/m³ con sustentación</translation>
    </message>
    <message>
        <source>air of %1 kg/m³</source>
        <translation>aire de %1 kg/m³</translation>
    </message>
    <message>
        <source>Dashed: %1</source>
        <translation>A trazos: %1</translation>
    </message>
    <message>
        <source>lesson[%1].set: these values do not fit the scene</source>
        <translation>lesson[%1].set: estos valores no encajan en la escena</translation>
    </message>
    <message>
        <source>A strip of frames needs a bounce.</source>
        <translation>Una tira de fotogramas requiere un rebote.</translation>
    </message>
    <message>
        <source>Dashed: the run before</source>
        <translation>Discontinua: la ejecución anterior</translation>
    </message>
</context>
<context>
    <name>FigureFile</name>
    <message>
        <source>width and height must be between %1 and %2 cm</source>
        <translation>el ancho y el alto deben estar entre %1 y %2 cm</translation>
    </message>
    <message>
        <source>the resolution must be between %1 and %2 dpi</source>
        <translation>la resolución debe estar entre %1 y %2 dpi</translation>
    </message>
    <message>
        <source>the picture would have more than %1 million pixels; lower the size or the resolution</source>
        <translation>la imagen tendría más de %1 millones de píxeles; reduzca el tamaño o la resolución</translation>
    </message>
    <message>
        <source>%1: the name must end in .png, .svg or .pdf, or for a clip .mp4 or .gif</source>
        <translation>%1: el nombre debe terminar en .png, .svg o .pdf, o para un clip en .mp4 o .gif</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” is this lab or holds its data. Choose another name.</source>
        <translation>«%1» es esta práctica o contiene sus datos. Elija otro nombre.</translation>
    </message>
    <message>
        <source>“%1” already exists. Do you want to replace it?</source>
        <translation>«%1» ya existe. ¿Desea reemplazarlo?</translation>
    </message>
</context>
<context>
    <name>FitOptions</name>
    <message>
        <source>--random-time needs --time-uncertainty</source>
        <translation>--random-time necesita --time-uncertainty</translation>
    </message>
    <message>
        <source>--read-at needs the ball&apos;s size: give --preset, or --mass and --radius</source>
        <translation>--read-at necesita el tamaño de la pelota: indique --preset, o --mass y --radius</translation>
    </message>
    <message>
        <source>a track of whole flights</source>
        <translation>una trayectoria de vuelos completos</translation>
    </message>
    <message>
        <source>a track</source>
        <translation>una trayectoria</translation>
    </message>
    <message>
        <source>a table that holds a track</source>
        <translation>una tabla con una trayectoria</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>una tabla</translation>
    </message>
    <message>
        <source>measured heights</source>
        <translation>alturas medidas</translation>
    </message>
    <message>
        <source>rebounds or times that have no drop height of their own, and for times it needs a unit</source>
        <translation>rebotes o tiempos sin altura de caída propia, y con tiempos necesita una unidad</translation>
    </message>
    <message>
        <source>a list of heights with no --floor</source>
        <translation>una lista de alturas sin --floor</translation>
    </message>
    <message>
        <source>a film</source>
        <translation>un vídeo</translation>
    </message>
    <message>
        <source>--%1 cannot act on these data. It is for %2</source>
        <translation>--%1 no puede actuar sobre estos datos. Es para %2</translation>
    </message>
    <message>
        <source>--timed: write FROM:TO with at least one flight between them, as in release:5, 1:2 or 1:rest; got &quot;%1&quot;</source>
        <translation>--timed: escriba DE:A con al menos un vuelo entre ambos, como release:5, 1:2 o 1:rest; se recibió «%1»</translation>
    </message>
    <message>
        <source>times beside their drop heights</source>
        <translation>tiempos junto a sus alturas de caída</translation>
    </message>
    <message>
        <source>trials of that ball, and this table names others</source>
        <translation>ensayos con esa pelota, y esta tabla nombra otras</translation>
    </message>
    <message>
        <source>a track, or the file of a sound</source>
        <translation>una trayectoria o el archivo de un sonido</translation>
    </message>
</context>
<context>
    <name>FitWords</name>
    <message>
        <source>   SD of the trials</source>
        <translation>   desviación típica</translation>
    </message>
    <message>
        <source>   standard error</source>
        <translation>   error estándar</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Restitución e</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Gravedad g</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Tiempo hasta parar</translation>
    </message>
    <message>
        <source>Flights used</source>
        <translation>Vuelos usados</translation>
    </message>
    <message>
        <source>Noise of a height</source>
        <translation>Ruido de una altura</translation>
    </message>
    <message>
        <source>no column is chosen as the one to fit</source>
        <translation>no se ha elegido ninguna columna para ajustar</translation>
    </message>
    <message>
        <source>the unit of time is not known; give the frame rate</source>
        <translation>no se conoce la unidad de tiempo; indique los fotogramas por segundo</translation>
    </message>
    <message>
        <source>too few points to fit: got %1, and a track needs %2, impact times 3 and other lists 2</source>
        <translation>muy pocos puntos para ajustar: hay %1; una trayectoria necesita %2, los instantes de impacto 3 y las demás listas 2</translation>
    </message>
    <message>
        <source>time does not go forward at row %1 of the data; give each trial its own columns, in time order</source>
        <translation>el tiempo no avanza en la fila %1 de los datos; dé a cada ensayo sus propias columnas, en orden temporal</translation>
    </message>
    <message>
        <source>row %1 of the data is not above zero, as a height or a flight time must be</source>
        <translation>la fila %1 de los datos no es mayor que cero, como debe serlo una altura o un tiempo de vuelo</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Ensayo %1</translation>
    </message>
    <message>
        <source>Height at the start</source>
        <translation>Altura inicial</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coeficiente de arrastre</translation>
    </message>
    <message>
        <source>vx at the start</source>
        <translation>vx inicial</translation>
    </message>
    <message>
        <source>Spin at the start</source>
        <translation>Giro inicial</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Rozamiento μ</translation>
    </message>
    <message>
        <source>Tangential ex</source>
        <translation>Tangencial ex</translation>
    </message>
    <message>
        <source>Best estimate</source>
        <translation>Mejor estimación</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n trial(s)</source>
        <translation>
            <numerusform>Media de %n ensayo</numerusform>
            <numerusform>Media de %n ensayos</numerusform>
        </translation>
    </message>
    <message>
        <source>   95 % from</source>
        <translation>   95 % desde</translation>
    </message>
    <message>
        <source>   to</source>
        <translation>   hasta</translation>
    </message>
    <message>
        <source>Height ratio e²</source>
        <translation>Razón de alturas e²</translation>
    </message>
    <message>
        <source>Change of e with speed</source>
        <translation>Cambio de e con v</translation>
    </message>
    <message>
        <source>Fitted simulation</source>
        <translation>Simulación ajustada</translation>
    </message>
    <message>
        <source>Simulation fitted to %1</source>
        <translation>Simulación ajustada a %1</translation>
    </message>
    <message>
        <source>RMS residual</source>
        <translation>Residuo RMS</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Los datos</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>No se usa: %1.</translation>
    </message>
    <message>
        <source>Only apexes and impacts are marked, so no flights were fitted.</source>
        <translation>Solo hay marcados máximos e impactos, así que no se ajustaron vuelos.</translation>
    </message>
    <message>
        <source>The heights count downward.</source>
        <translation>Las alturas crecen hacia abajo.</translation>
    </message>
    <message>
        <source>The scale is not known, so g is not measured. With g = %1 m/s² a unit is %2 m.</source>
        <translation>No se conoce la escala, así que no se mide g. Con g = %1 m/s² una unidad son %2 m.</translation>
    </message>
    <message>
        <source>No unit of length is given; metres fit.</source>
        <translation>No se indica unidad de longitud; los metros encajan.</translation>
    </message>
    <message>
        <source>g is far from %1 m/s²: check the scale and the frame rate.</source>
        <translation>g queda lejos de %1 m/s²: revise la escala y los fotogramas por segundo.</translation>
    </message>
    <message numerus="yes">
        <source>%n repeated frame(s) left out.</source>
        <translation>
            <numerusform>Se omitió %n fotograma repetido.</numerusform>
            <numerusform>Se omitieron %n fotogramas repetidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The video&apos;s frame rate had been raised, so the other frames were spread evenly.</source>
        <translation>Se había aumentado la frecuencia del vídeo, así que los demás fotogramas se repartieron por igual.</translation>
    </message>
    <message numerus="yes">
        <source>%n stray value(s) left out.</source>
        <translation>
            <numerusform>Se omitió %n valor atípico.</numerusform>
            <numerusform>Se omitieron %n valores atípicos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The track holds more than one drop, or a break. The longest stretch was fitted; a time range picks another.</source>
        <translation>La trayectoria contiene más de una caída o un corte. Se ajustó el tramo más largo; un intervalo de tiempo elige otro.</translation>
    </message>
    <message>
        <source>Only the first %1 flights are fitted.</source>
        <translation>Solo se ajustan los primeros %1 vuelos.</translation>
    </message>
    <message>
        <source>The data cannot determine: %1.</source>
        <translation>Los datos no determinan: %1.</translation>
    </message>
    <message>
        <source>the bounces do not get clearly smaller</source>
        <translation>los rebotes no disminuyen con claridad</translation>
    </message>
    <message>
        <source>the rows go by even steps, as a clock or a setting does</source>
        <translation>las filas avanzan a pasos iguales, como un reloj o un ajuste</translation>
    </message>
    <message>
        <source>the numbers do not shrink by one ratio</source>
        <translation>los números no disminuyen en una razón fija</translation>
    </message>
    <message>
        <source>the heights and the flight times disagree</source>
        <translation>las alturas y los tiempos de vuelo no concuerdan</translation>
    </message>
    <message>
        <source>the data are too few or too noisy to determine e</source>
        <translation>los datos son muy pocos o tienen demasiado ruido para determinar e</translation>
    </message>
    <message>
        <source>Do not trust this e: %1.</source>
        <translation>No confíe en este e: %1.</translation>
    </message>
    <message>
        <source>A fall with no bounce</source>
        <translation>Una caída sin rebote</translation>
    </message>
    <message numerus="yes">
        <source>%n more impact(s) can be seen, but the flights beside them have too few good points to fit.</source>
        <translation>
            <numerusform>Se ve %n impacto más, pero los vuelos contiguos tienen muy pocos puntos buenos.</numerusform>
            <numerusform>Se ven %n impactos más, pero los vuelos contiguos tienen muy pocos puntos buenos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A point that was brought back lies outside the fitted flights, so it is still not used.</source>
        <translation>Un punto recuperado queda fuera de los vuelos ajustados, así que sigue sin usarse.</translation>
    </message>
    <message>
        <source>With no bounce there is no e. The drag rests on the mass, the radius, the scale and g = %1 m/s².</source>
        <translation>Sin rebote no hay e. El arrastre depende de la masa, el radio, la escala y g = %1 m/s².</translation>
    </message>
    <message>
        <source>the unit of the drop height is not known, and e depends on it</source>
        <translation>no se conoce la unidad de la altura de caída, y e depende de ella</translation>
    </message>
    <message>
        <source>the time in row %1 of the data is shorter than the fall; check the units</source>
        <translation>el tiempo de la fila %1 de los datos es más corto que la caída; revise las unidades</translation>
    </message>
    <message>
        <source>The time to stop gives one e for all the bounces, most of which are slow. Real balls are livelier when slow, so heights often give a lower e.</source>
        <translation>El tiempo hasta el reposo da un solo e para todos los rebotes, casi todos lentos. Las pelotas reales rebotan mejor cuando van lentas, así que las alturas suelen dar un e menor.</translation>
    </message>
    <message>
        <source>One bounce, with next to no curvature: e is the speed after it over the speed before.</source>
        <translation>Un solo bote, casi sin curvatura: e es la velocidad de después entre la de antes.</translation>
    </message>
    <message>
        <source>the ball that was named would have to gain speed in each bounce</source>
        <translation>la pelota indicada tendría que ganar velocidad en cada rebote</translation>
    </message>
    <message>
        <source>Textbook e</source>
        <translation>e del libro</translation>
    </message>
    <message>
        <source>No ball is named, so this is the textbook e, which leaves out the air and the time of contact. For an ordinary ball the true e lies between %1 and %2.</source>
        <translation>No se indicó la pelota, así que este es el e del libro, que omite el aire y el tiempo de contacto. Para una pelota corriente, el e verdadero está entre %1 y %2.</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Velocidad de impacto</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Change of the textbook e with speed</source>
        <translation>Cambio del e del libro con la velocidad</translation>
    </message>
    <message>
        <source>The scale makes g %1 times what it is, so the scale or the frame rate is wrong. Lengths and speeds come from g = %2 m/s² instead.</source>
        <translation>Con esta escala g sería %1 veces lo que es, así que la escala o los fotogramas por segundo están mal. Las longitudes y velocidades salen de g = %2 m/s².</translation>
    </message>
    <message>
        <source>g is far from %1 m/s²: check the drop height, and that no early impact is missing.</source>
        <translation>g queda lejos de %1 m/s²: revise la altura de caída y que no falte ningún impacto inicial.</translation>
    </message>
    <message>
        <source>g is far from %1 m/s²: check the ball&apos;s size and the frame rate.</source>
        <translation>g queda lejos de %1 m/s²: revise el tamaño de la pelota y los fotogramas por segundo.</translation>
    </message>
    <message>
        <source>By the ball&apos;s size, the film is slowed about %1 times. So g is not measured; give the frame rate for that.</source>
        <translation>Por el tamaño de la pelota, el vídeo va unas %1 veces más lento. Por eso no se mide g; para ello indique los fotogramas por segundo.</translation>
    </message>
    <message>
        <source>The film&apos;s sound agrees with its picture, and the result rests on both.</source>
        <translation>El sonido del vídeo concuerda con la imagen, y el resultado se basa en ambos.</translation>
    </message>
    <message>
        <source>The film&apos;s sound does not agree with its picture, so only the picture is used.</source>
        <translation>El sonido del vídeo no concuerda con la imagen, así que solo se usa la imagen.</translation>
    </message>
    <message>
        <source>The ball&apos;s e changes by %1 for each m/s of impact speed.</source>
        <translation>El e de la pelota cambia en %1 por cada m/s de velocidad de impacto.</translation>
    </message>
    <message>
        <source>The textbook e changes by %1 for each m/s of impact speed. The air does that too, so this need not be the ball&apos;s doing.</source>
        <translation>El e del libro cambia en %1 por cada m/s de velocidad de impacto. El aire también lo causa, así que puede no deberse a la pelota.</translation>
    </message>
    <message>
        <source>The heights are taken as read at the underside of the ball.</source>
        <translation>Se supone que las alturas se leyeron en la parte inferior de la pelota.</translation>
    </message>
    <message>
        <source>One bounce shows no scatter, so its uncertainty rests on what is usual. Repeat the drop.</source>
        <translation>Un solo rebote no muestra dispersión, así que su incertidumbre se basa en lo habitual. Repita la caída.</translation>
    </message>
    <message>
        <source>The textbook e is %1: the air and the time of contact hardly change it here.</source>
        <translation>El e del libro es %1: aquí el aire y el tiempo de contacto apenas lo cambian.</translation>
    </message>
    <message>
        <source>The textbook e is %1. It is lower because it blames the bounce for the speed that the air took.</source>
        <translation>El e del libro es %1. Es menor porque atribuye al rebote la velocidad que quitó el aire.</translation>
    </message>
    <message>
        <source>The textbook e is %1. It is higher because it counts the time of contact as a part of each flight.</source>
        <translation>El e del libro es %1. Es mayor porque cuenta el tiempo de contacto como parte de cada vuelo.</translation>
    </message>
    <message>
        <source>it has no numbers yet</source>
        <translation>aún no tiene números</translation>
    </message>
    <message>
        <source>the rows are trials of their own, and not one ball&apos;s bounces</source>
        <translation>las filas son ensayos distintos, y no los botes de una pelota</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>the ball would gain energy in its bounce; check the numbers for a slip</source>
        <translation>la pelota ganaría energía en el bote; revise si hay una errata en los números</translation>
    </message>
    <message>
        <source>The trials differ widely, from %1 (%2) to %3 (%4). If they are of different balls or surfaces, their mean is the e of none of them.</source>
        <translation>Los ensayos difieren mucho, de %1 (%2) a %3 (%4). Si son de pelotas o superficies distintas, su media no es el e de ninguna.</translation>
    </message>
    <message>
        <source>It is one flight with no bounce, so it has graphs of its motion and no e.</source>
        <translation>Es un solo vuelo sin rebote: tiene gráficas de su movimiento, pero no e.</translation>
    </message>
    <message>
        <source>g is %1 % above %2 m/s², as it is if the ruler stands that much further from the camera than the ball.</source>
        <translation>g es un %1 % mayor que %2 m/s², como ocurre si la regla está esa proporción más lejos de la cámara que la pelota.</translation>
    </message>
    <message>
        <source>g is %1 % below %2 m/s², as it is if the ruler stands that much nearer to the camera than the ball.</source>
        <translation>g es un %1 % menor que %2 m/s², como ocurre si la regla está esa proporción más cerca de la cámara que la pelota.</translation>
    </message>
    <message>
        <source>no bounce found</source>
        <translation>ningún rebote encontrado</translation>
    </message>
    <message numerus="yes">
        <source>The camera dropped %n frame(s), whose time was put back.</source>
        <translation>
            <numerusform>La cámara perdió %n fotograma, cuyo tiempo se ha repuesto.</numerusform>
            <numerusform>La cámara perdió %n fotogramas, cuyo tiempo se ha repuesto.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForceText</name>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>resistencia</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>sustentación</translation>
    </message>
</context>
<context>
    <name>Formula</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
</context>
<context>
    <name>FormulaText</name>
    <message>
        <source>a formula needs from 1 to %1 characters</source>
        <translation>una fórmula necesita de 1 a %1 caracteres</translation>
    </message>
    <message>
        <source>this bracket is never closed</source>
        <translation>este corchete no se cierra</translation>
    </message>
    <message>
        <source>a formula cannot hold “%1”</source>
        <translation>una fórmula no puede contener «%1»</translation>
    </message>
    <message>
        <source>a sign such as * is missing</source>
        <translation>falta un signo como *</translation>
    </message>
    <message>
        <source>the ball&apos;s mass is not known, so name the ball</source>
        <translation>no se conoce la masa de la pelota; indique cuál es</translation>
    </message>
    <message>
        <source>there is no “%1” here. The names are %2</source>
        <translation>aquí no hay «%1». Los nombres son %2</translation>
    </message>
    <message>
        <source>a closing bracket is missing</source>
        <translation>falta un paréntesis de cierre</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>termina demasiado pronto</translation>
    </message>
    <message>
        <source>a function needs brackets, as in sqrt(apex)</source>
        <translation>una función necesita paréntesis, como en sqrt(apex)</translation>
    </message>
    <message>
        <source>this sign or bracket does not belong here</source>
        <translation>este signo o paréntesis no va aquí</translation>
    </message>
</context>
<context>
    <name>FrameCache</name>
    <message>
        <source>has no picture</source>
        <translation>no tiene imagen</translation>
    </message>
</context>
<context>
    <name>FrameStrip</name>
    <message>
        <source>A frame is about %1 cm wide</source>
        <translation>Cada fotograma mide unos %1 cm de ancho</translation>
    </message>
</context>
<context>
    <name>GaugeText</name>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Rotational</source>
        <translation>Rotacional</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elástica</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Impacts: %1</source>
        <translation>Impactos: %1</translation>
    </message>
    <message>
        <source>There and back: %1</source>
        <translation>Ida y vuelta: %1</translation>
    </message>
    <message>
        <source>Your prediction: %1 m</source>
        <translation>Su predicción: %1 m</translation>
    </message>
</context>
<context>
    <name>GraphOptions</name>
    <message>
        <source>--%1 goes only with %2</source>
        <translation>--%1 solo va con %2</translation>
    </message>
    <message>
        <source>a graph needs --of frames, bounces or trials, --x-axis FORMULA and --y-axis FORMULA</source>
        <translation>una gráfica necesita --of frames, bounces o trials, --x-axis FÓRMULA y --y-axis FÓRMULA</translation>
    </message>
</context>
<context>
    <name>GraphPlots</name>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Medias</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Simulated ball</source>
        <translation>Pelota simulada</translation>
    </message>
    <message>
        <source>Steepest, flattest</source>
        <translation>Rectas extremas</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuo</translation>
    </message>
    <message>
        <source>Residuals of “%1”</source>
        <translation>Residuos de «%1»</translation>
    </message>
</context>
<context>
    <name>GraphSentences</name>
    <message>
        <source>Straight line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Line through the origin</source>
        <translation>Recta por el origen</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parábola</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponencial</translation>
    </message>
    <message>
        <source>Levelling off</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>No curve</source>
        <translation>Sin curva</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertidumbre</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Desviación típica</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Error estándar</translation>
    </message>
    <message>
        <source>Half the range</source>
        <translation>Medio rango</translation>
    </message>
    <message>
        <source>The metres come from taking g as known, so this curve does not measure g.</source>
        <translation>Los metros salen de suponer g conocida, así que esta curva no mide g.</translation>
    </message>
    <message>
        <source>intercept a</source>
        <translation>ordenada a</translation>
    </message>
    <message>
        <source>slope b</source>
        <translation>pendiente b</translation>
    </message>
    <message>
        <source>With the ball&apos;s size as the scale, that gives g = %1.</source>
        <translation>Con el tamaño de la pelota como escala, eso da g = %1.</translation>
    </message>
    <message>
        <source>Lines through all the bars have slopes from %1 to %2, which is ± %3.</source>
        <translation>Las rectas que pasan por todas las barras tienen pendientes de %1 a %2, es decir, ± %3.</translation>
    </message>
    <message>
        <source>No line passes through all the bars. Those through the first and the last have slopes from %1 to %2, which is ± %3.</source>
        <translation>Ninguna recta pasa por todas las barras. Las que pasan por la primera y la última tienen pendientes de %1 a %2, es decir, ± %3.</translation>
    </message>
    <message>
        <source>At %1 = %2 the curve gives %3 = %4.</source>
        <translation>En %1 = %2 la curva da %3 = %4.</translation>
    </message>
    <message>
        <source>At %1 = %2, beyond the points, the curve gives %3 = %4.</source>
        <translation>En %1 = %2, fuera de los puntos, la curva da %3 = %4.</translation>
    </message>
    <message>
        <source>The mean is %1, and the area is %2.</source>
        <translation>La media es %1 y el área es %2.</translation>
    </message>
    <message>
        <source>For %1 from %2 to %3:</source>
        <translation>Para %1 de %2 a %3:</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>A bar is ± the standard uncertainty.</source>
        <translation>Una barra es ± la incertidumbre típica.</translation>
    </message>
    <message>
        <source>A bar is the 95 % interval.</source>
        <translation>Una barra es el intervalo del 95 %.</translation>
    </message>
    <message>
        <source>A bar is ± the standard deviation of the trials.</source>
        <translation>Una barra es ± la desviación típica de los ensayos.</translation>
    </message>
    <message>
        <source>A bar is ± the standard error of the mean.</source>
        <translation>Una barra es ± el error estándar de la media.</translation>
    </message>
    <message>
        <source>A bar is ± half the range of the trials.</source>
        <translation>Una barra es ± la mitad del rango de los ensayos.</translation>
    </message>
    <message>
        <source>To measure g well, draw a scale line on the film, or give the scale, under Data.</source>
        <translation>Para medir bien g, trace una escala sobre el vídeo, o indíquela, en Datos.</translation>
    </message>
    <message>
        <source>No curve: %1.</source>
        <translation>Sin curva: %1.</translation>
    </message>
    <message>
        <source>The steepest and flattest lines need a straight line and error bars.</source>
        <translation>Las rectas extremas necesitan una recta y barras de error.</translation>
    </message>
    <message>
        <source>These error bars need several trials with the same x.</source>
        <translation>Estas barras de error necesitan varios ensayos con la misma x.</translation>
    </message>
    <message>
        <source>A logarithmic axis cannot show the points at or below zero.</source>
        <translation>Un eje logarítmico no puede mostrar los puntos nulos o negativos.</translation>
    </message>
    <message>
        <source>A hollow point was left out.</source>
        <translation>Un punto hueco se ha omitido.</translation>
    </message>
    <message>
        <source>A residual is how far a point lies above its curve.</source>
        <translation>Un residuo es cuánto queda un punto por encima de su curva.</translation>
    </message>
    <message>
        <source>That gives g = %1, whose ± includes that of the scale.</source>
        <translation>Eso da g = %1, cuyo ± incluye el de la escala.</translation>
    </message>
    <message>
        <source>As a check on the textbook e, %1 = %2.</source>
        <translation>Como comprobación del e del libro, %1 = %2.</translation>
    </message>
    <message>
        <source>These data have no points here: %1.</source>
        <translation>Estos datos no tienen puntos aquí: %1.</translation>
    </message>
    <message>
        <source>The simulated ball has the mean e of the bounces, so it need not pass through every point.</source>
        <translation>La pelota simulada tiene el e medio de los rebotes, así que no tiene por qué pasar por todos los puntos.</translation>
    </message>
</context>
<context>
    <name>Grapher</name>
    <message>
        <source>frames need a film or a track, with its lengths in metres</source>
        <translation>los fotogramas necesitan un vídeo o una trayectoria con longitudes en metros</translation>
    </message>
    <message>
        <source>these data have no such table</source>
        <translation>estos datos no tienen esa tabla</translation>
    </message>
    <message>
        <source>no row has a value for both %1 and %2</source>
        <translation>ninguna fila tiene valor tanto para %1 como para %2</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>this curve needs %1 points or more, with different values of x</source>
        <translation>esta curva necesita %1 puntos o más, con distintos valores de x</translation>
    </message>
    <message>
        <source>a curve needs numbers along x, and not words</source>
        <translation>una curva necesita números en x, no palabras</translation>
    </message>
    <message>
        <source>%1, all above zero</source>
        <translation>%1, todos mayores que cero</translation>
    </message>
    <message>
        <source>%1, that level off</source>
        <translation>%1, que se estabilicen</translation>
    </message>
</context>
<context>
    <name>Graphs</name>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Altura de rebote</translation>
    </message>
    <message>
        <source>e by trial</source>
        <translation>e por ensayo</translation>
    </message>
    <message>
        <source>e and %1</source>
        <translation>e y %1</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Apexes</source>
        <translation>Alturas</translation>
    </message>
    <message>
        <source>Flight times</source>
        <translation>Tiempos de vuelo</translation>
    </message>
    <message>
        <source>e by bounce</source>
        <translation>e por rebote</translation>
    </message>
    <message>
        <source>e and speed</source>
        <translation>e y velocidad</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>this scene has no lesson to make a handout of</source>
        <translation>esta escena no tiene una lección con la que hacer una ficha</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>What do you expect, and why?</source>
        <translation>¿Qué espera, y por qué?</translation>
    </message>
    <message>
        <source>Mark what you expect on the picture, and say why.</source>
        <translation>Marque en el dibujo lo que espera, y diga por qué.</translation>
    </message>
    <message>
        <source>What happened, and why?</source>
        <translation>¿Qué ha ocurrido, y por qué?</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respuestas: %1</translation>
    </message>
    <message>
        <source>The scene was changed after the lesson was written, so no answer is ticked.</source>
        <translation>La escena cambió después de escribir la lección, así que no se marca ninguna respuesta.</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1, hoja %2</translation>
    </message>
    <message>
        <source>Worked solutions: %1</source>
        <translation>Soluciones detalladas: %1</translation>
    </message>
    <message>
        <source>Problem %1</source>
        <translation>Problema %1</translation>
    </message>
    <message>
        <source>Problems on impacts</source>
        <translation>Problemas de choques</translation>
    </message>
</context>
<context>
    <name>HoldText</name>
    <message>
        <source>on the hands %1 N</source>
        <translation>en las manos %1 N</translation>
    </message>
</context>
<context>
    <name>InForce</name>
    <message>
        <source>this step of the lesson sets it</source>
        <translation>este paso de la lección fija el valor</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>Sobre %1.</translation>
    </message>
    <message>
        <source>In a collision with %1.</source>
        <translation>En un choque con %1.</translation>
    </message>
    <message>
        <source>Elastic bodies feel no air: %1.</source>
        <translation>Los cuerpos elásticos no notan el aire: %1.</translation>
    </message>
    <message>
        <source>The drag coefficient is 0 for %1.</source>
        <translation>El coeficiente de arrastre es 0 en %1.</translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>is not UTF-8 text; save it as UTF-8</source>
        <translation>no es texto UTF-8; guárdelo como UTF-8</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>must be an object in { }, got %1</source>
        <translation>debe ser un objeto entre { }, no %1</translation>
    </message>
    <message>
        <source>must be a number, got %1</source>
        <translation>debe ser un número, no %1</translation>
    </message>
    <message>
        <source>must be two numbers, as in [0, 1.5], got %1</source>
        <translation>deben ser dos números, como en [0, 1.5], no %1</translation>
    </message>
    <message>
        <source>must be true or false, got %1</source>
        <translation>debe ser true o false, no %1</translation>
    </message>
    <message>
        <source>must be text in quotes, got %1</source>
        <translation>debe ser un texto entre comillas, no %1</translation>
    </message>
    <message>
        <source>unknown value %1; %2</source>
        <translation>valor desconocido %1; %2</translation>
    </message>
    <message>
        <source>must be a list in [ ], got %1</source>
        <translation>debe ser una lista entre [ ], no %1</translation>
    </message>
    <message>
        <source>unknown key; %1</source>
        <translation>clave desconocida; %1</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>falta</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2, got %3</source>
        <translation>debe ser un número entero de %1 a %2, pero es %3</translation>
    </message>
    <message>
        <source>must be up to %1 numbers with spaces between them</source>
        <translation>debe constar de hasta %1 números separados por espacios</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>must be rows, counted from 1</source>
        <translation>debe indicar filas, contadas desde 1</translation>
    </message>
    <message>
        <source>must hold at most %1 columns and %2 cells</source>
        <translation>debe contener como máximo %1 columnas y %2 celdas</translation>
    </message>
    <message>
        <source>must hold one or two parameters</source>
        <translation>debe contener uno o dos parámetros</translation>
    </message>
    <message>
        <source>must be the step of the last digit, up to 1</source>
        <translation>debe ser el paso de la última cifra, como mucho 1</translation>
    </message>
    <message>
        <source>must be numbers from 1 to %1</source>
        <translation>deben ser números de 1 a %1</translation>
    </message>
    <message>
        <source>must be %1 numbers</source>
        <translation>deben ser %1 números</translation>
    </message>
    <message>
        <source>must hold at most %1 entries</source>
        <translation>debe contener %1 elementos como máximo</translation>
    </message>
    <message>
        <source>must be from 0 to %1 s</source>
        <translation>debe estar entre 0 y %1 s</translation>
    </message>
    <message>
        <source>must be a later impact, from 2 to %1, or 0 for rest</source>
        <translation>debe ser un impacto posterior, de 2 a %1, o 0 para el reposo</translation>
    </message>
    <message>
        <source>the first ball would never reach the second</source>
        <translation>la primera bola nunca alcanzaría a la segunda</translation>
    </message>
</context>
<context>
    <name>JsonScreen</name>
    <message>
        <source>%1: is given twice</source>
        <translation>%1: aparece dos veces</translation>
    </message>
    <message>
        <source>write decimals with a point, as in 0.5</source>
        <translation>escriba los decimales con punto, como en 0.5</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid JSON: %3</source>
        <translation>línea %1, columna %2: JSON no válido: %3</translation>
    </message>
    <message>
        <source>must hold at most %1 entries</source>
        <translation>debe contener %1 elementos como máximo</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>tiene más de %1 niveles de anidamiento</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>Lab report</source>
        <translation>Informe de laboratorio</translation>
    </message>
    <message>
        <source>Simulated with Bounce Lab %1 on %2</source>
        <translation>Simulado con Bounce Lab %1 el %2</translation>
    </message>
    <message>
        <source>No result: %1.</source>
        <translation>Sin resultado: %1.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>Datos brutos</translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Comparison with the simulation</source>
        <translation>Comparación con la simulación</translation>
    </message>
    <message>
        <source>The simulated scene</source>
        <translation>La escena simulada</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Analysed with Bounce Lab %1 on %2</source>
        <translation>Analizado con Bounce Lab %1 el %2</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>Tabla %1. %2</translation>
    </message>
    <message>
        <source>Only the first %1 of its %2 rows are shown.</source>
        <translation>Solo se muestran las primeras %1 de sus %2 filas.</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>Figura %1. %2</translation>
    </message>
    <message>
        <source>Numbers in brackets were left out.</source>
        <translation>Los números entre paréntesis se han excluido.</translation>
    </message>
    <message>
        <source>The ball: %1.</source>
        <translation>La pelota: %1.</translation>
    </message>
    <message>
        <source>Graphs and tables</source>
        <translation>Gráficas y tablas</translation>
    </message>
    <message>
        <source>The residuals of figure %1</source>
        <translation>Los residuos de la figura %1</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Tracks and long tables are not printed. The lab&apos;s file holds every number.</source>
        <translation>Las trayectorias y las tablas largas no se imprimen. El archivo del laboratorio contiene todos los números.</translation>
    </message>
    <message>
        <source>The ball was tracked in a film, at %1 frames a second.</source>
        <translation>La pelota se siguió en un vídeo de %1 fotogramas por segundo.</translation>
    </message>
    <message>
        <source>The track has %1 points a second.</source>
        <translation>La trayectoria tiene %1 puntos por segundo.</translation>
    </message>
    <message>
        <source>One pixel is %1 mm.</source>
        <translation>Un píxel equivale a %1 mm.</translation>
    </message>
    <message>
        <source>One unit of height is %1 mm.</source>
        <translation>Una unidad de altura equivale a %1 mm.</translation>
    </message>
    <message>
        <source>That comes from the fall, with g = %1 m/s².</source>
        <translation>Eso sale de la caída, con g = %1 m/s².</translation>
    </message>
    <message>
        <source>That comes from a known length in the picture.</source>
        <translation>Eso sale de una longitud conocida en la imagen.</translation>
    </message>
    <message>
        <source>Heights were read at its underside.</source>
        <translation>Las alturas se leyeron en su parte inferior.</translation>
    </message>
    <message>
        <source>Heights were read at its middle.</source>
        <translation>Las alturas se leyeron en su centro.</translation>
    </message>
    <message>
        <source>Heights were read at its top.</source>
        <translation>Las alturas se leyeron en su parte superior.</translation>
    </message>
    <message>
        <source>With the ball&apos;s size as the scale, all the flights together give g = %1 m/s².</source>
        <translation>Con el tamaño de la pelota como escala, todos los vuelos juntos dan g = %1 m/s².</translation>
    </message>
    <message>
        <source>All the flights together give g = %1 m/s².</source>
        <translation>Todos los vuelos juntos dan g = %1 m/s².</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Omitido: %1.</translation>
    </message>
    <message>
        <source>Left out: %1. The reason: %2</source>
        <translation>Omitido: %1. El motivo: %2</translation>
    </message>
    <message>
        <source>In this fit each bounce has an e of its own.</source>
        <translation>En este ajuste cada rebote tiene su propio e.</translation>
    </message>
    <message>
        <source>Only the heights were measured. Their times come from the laws of motion.</source>
        <translation>Solo se midieron las alturas. Sus tiempos salen de las leyes del movimiento.</translation>
    </message>
    <message>
        <source>The impacts in the sound, on its own clock</source>
        <translation>Los impactos en el sonido, según su propio reloj</translation>
    </message>
    <message>
        <source>The ball was tracked in a film with %1 frames a second, of which %2 are no repeats.</source>
        <translation>La pelota se siguió en un vídeo de %1 fotogramas por segundo, de los que %2 no son repeticiones.</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>As the System</source>
        <translation>El del sistema</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>has too many trials: side by side they would pass the limit of %1 columns or %2 cells</source>
        <translation>tiene demasiados ensayos: uno junto a otro superarían el límite de %1 columnas o %2 celdas</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
</context>
<context>
    <name>Listener</name>
    <message>
        <source>Heard drop</source>
        <translation>Caída oída</translation>
    </message>
    <message>
        <source>The sound is too loud for the microphone. Turn its level down, or move it away.</source>
        <translation>El sonido es demasiado fuerte para el micrófono. Baje su nivel o aléjelo.</translation>
    </message>
    <message>
        <source>The microphone hears next to nothing. If a drop does not show, turn its level up, and check that it is not muted and that this program may use it.</source>
        <translation>El micrófono casi no oye nada. Si una caída no aparece, suba su nivel y compruebe que no está silenciado y que este programa puede usarlo.</translation>
    </message>
    <message>
        <source>If that was a drop, too few of its bounces were clear. Drop the ball from higher up, or onto something harder.</source>
        <translation>Si eso fue una caída, se oyeron con claridad muy pocos botes. Suelte la pelota desde más arriba o sobre algo más duro.</translation>
    </message>
</context>
<context>
    <name>LiveAnalysis</name>
    <message>
        <source>the fit was cancelled</source>
        <translation>se canceló el ajuste</translation>
    </message>
</context>
<context>
    <name>Logs</name>
    <message>
        <source>The rows were sorted by time.</source>
        <translation>Las filas se ordenaron por el tiempo.</translation>
    </message>
    <message>
        <source>Impact time (s)</source>
        <translation>Instante del impacto (s)</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>Caída %1</translation>
    </message>
    <message>
        <source>The impacts were found as the spikes in &quot;%1&quot;.</source>
        <translation>Los impactos se hallaron como los picos de «%1».</translation>
    </message>
</context>
<context>
    <name>MediaEdits</name>
    <message>
        <source>the file is no longer the film that was tracked</source>
        <translation>el archivo ya no es el vídeo que se analizó</translation>
    </message>
    <message>
        <source>nothing moves there that can be followed. Try another frame, or mark the ball with Shift and a click</source>
        <translation>ahí no se mueve nada que pueda seguirse. Pruebe otro fotograma, o marque la pelota con Mayús y un clic</translation>
    </message>
    <message>
        <source>a frame rate must be more than 0</source>
        <translation>los fotogramas por segundo deben ser más de 0</translation>
    </message>
    <message>
        <source>the bounces that are used lie in a part of the film that is not slowed</source>
        <translation>los rebotes usados están en una parte del vídeo que no va a cámara lenta</translation>
    </message>
</context>
<context>
    <name>MediaImport</name>
    <message>
        <source>Drop %1</source>
        <translation>Caída %1</translation>
    </message>
    <message>
        <source>Impact (s)</source>
        <translation>Impacto (s)</translation>
    </message>
    <message>
        <source>The file is cut off or damaged. What could be read of it was used.</source>
        <translation>El archivo está cortado o dañado. Se ha usado lo que se pudo leer.</translation>
    </message>
    <message>
        <source>has no frame that can be decoded</source>
        <translation>no tiene ningún fotograma que pueda descodificarse</translation>
    </message>
    <message numerus="yes">
        <source>shows only %n thing(s) that could be the ball</source>
        <translation>
            <numerusform>solo muestra %n cosa que podría ser la pelota</numerusform>
            <numerusform>solo muestra %n cosas que podrían ser la pelota</numerusform>
        </translation>
    </message>
    <message>
        <source>The film changes its speed, so only a stretch at one speed is used.</source>
        <translation>El vídeo cambia de velocidad, así que solo se usa un tramo a una sola velocidad.</translation>
    </message>
    <message>
        <source>The film lies on its side.</source>
        <translation>El vídeo está de lado.</translation>
    </message>
    <message>
        <source>The file says that it was filmed at %1 frames a second.</source>
        <translation>Según el archivo, se grabó a %1 fotogramas por segundo.</translation>
    </message>
    <message>
        <source>The spin comes from the ball&apos;s marks. That has been checked only on rendered films.</source>
        <translation>El giro sale de las marcas de la pelota. Solo se ha comprobado con vídeos sintéticos.</translation>
    </message>
    <message>
        <source>shows several things that bounce</source>
        <translation>muestra varias cosas que botan</translation>
    </message>
    <message>
        <source>the one %1 % of the way across and %2 pixels wide, which gives e = %3</source>
        <translation>la situada al %1 % del ancho, de %2 píxeles, que da e = %3</translation>
    </message>
    <message>
        <source>no bounce was found. Film from the side with the camera held still, a plain background and good light, and keep the ball in view for two bounces or more</source>
        <translation>no se encontró ningún bote. Grabe de lado, con la cámara quieta, un fondo liso y buena luz, y mantenga la pelota a la vista durante dos botes o más</translation>
    </message>
    <message>
        <source>%1 (sound)</source>
        <translation>%1 (sonido)</translation>
    </message>
    <message>
        <source>No bounce was found in the picture, so only the film&apos;s sound is used.</source>
        <translation>No se encontró ningún bote en la imagen, así que solo se usa el sonido del vídeo.</translation>
    </message>
    <message>
        <source>The sound is not used (%1).</source>
        <translation>No se usa el sonido (%1).</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>fotograma</translation>
    </message>
    <message>
        <source>radius (px)</source>
        <translation>radio (px)</translation>
    </message>
    <message>
        <source>angle (rad)</source>
        <translation>ángulo (rad)</translation>
    </message>
    <message>
        <source>spin (rad/s)</source>
        <translation>giro (rad/s)</translation>
    </message>
    <message>
        <source>shake x (px)</source>
        <translation>temblor x (px)</translation>
    </message>
    <message>
        <source>shake y (px)</source>
        <translation>temblor y (px)</translation>
    </message>
    <message>
        <source>The film changes its speed, so its frames are timed by their numbers.</source>
        <translation>El vídeo cambia de velocidad, así que el tiempo sale del número de cada fotograma.</translation>
    </message>
    <message>
        <source>By its parts at normal speed, it was filmed at %1 frames a second.</source>
        <translation>Según sus partes a velocidad normal, se grabó a %1 fotogramas por segundo.</translation>
    </message>
    <message>
        <source>The bounces that are used play at normal speed, so no rate of slow motion applies.</source>
        <translation>Los rebotes usados van a velocidad normal, así que no se aplica ninguna tasa de cámara lenta.</translation>
    </message>
</context>
<context>
    <name>MediaStream</name>
    <message>
        <source>has a picture that is too small or too narrow to show a bounce</source>
        <translation>tiene una imagen demasiado pequeña o estrecha para mostrar un bote</translation>
    </message>
    <message>
        <source>has a picture that cannot be decoded here</source>
        <translation>tiene una imagen que no puede descodificarse aquí</translation>
    </message>
    <message>
        <source>has more than the limit of %1 frames; trim it to the drop</source>
        <translation>supera el límite de %1 fotogramas; recórtelo a la caída</translation>
    </message>
    <message>
        <source>is no film or sound that can be read, or it is cut off before its index (%1)</source>
        <translation>no es un vídeo ni un sonido legible, o está cortado antes de su índice (%1)</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>is %1 × %2 pixels, and the limit is 8,192 × 4,320</source>
        <translation>tiene %1 × %2 píxeles, y el límite es 8192 × 4320</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 minutes; trim it to the drop</source>
        <translation>supera el límite de %1 minutos; recórtelo a la caída</translation>
    </message>
    <message>
        <source>is in a format that cannot be decoded here (%1)</source>
        <translation>está en un formato que no puede descodificarse aquí (%1)</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>must be positive, got %1</source>
        <translation>debe ser positivo, no %1</translation>
    </message>
    <message>
        <source>must be between %1 and %2, got %3</source>
        <translation>debe estar entre %1 y %2, no %3</translation>
    </message>
    <message>
        <source>must be at most %1 in size, got %2</source>
        <translation>su módulo debe ser como máximo %1, no %2</translation>
    </message>
    <message>
        <source>must hold at least one body</source>
        <translation>debe contener al menos una pelota</translation>
    </message>
    <message>
        <source>must hold at most %1, got %2</source>
        <translation>debe contener como máximo %1, no %2</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>no debe estar vacío</translation>
    </message>
    <message>
        <source>must be at most %1 bytes long, got %2</source>
        <translation>debe ocupar como máximo %1 bytes, no %2</translation>
    </message>
    <message>
        <source>another body is already called &quot;%1&quot;</source>
        <translation>ya hay otra pelota llamada &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the two ends must not be the same point</source>
        <translation>los dos extremos no deben coincidir</translation>
    </message>
    <message>
        <source>a ball would overlap &quot;%1&quot; by %2 m</source>
        <translation>una pelota penetraría %2 m en &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the run stopped at %1 s: it reached the limit on events</source>
        <translation>la simulación se detuvo a los %1 s: alcanzó el límite de eventos</translation>
    </message>
    <message>
        <source>the run stopped at %1 s: its recording reached the memory limit</source>
        <translation>la simulación se detuvo a los %1 s: su registro alcanzó el límite de memoria</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation>¿quiso decir &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>known ones are %1</source>
        <translation>se admiten: %1</translation>
    </message>
    <message>
        <source>name from 1 to %1 parameters to vary</source>
        <translation>indique de 1 a %1 parámetros que variar</translation>
    </message>
    <message>
        <source>the scene has no parameter &quot;%1&quot;; there are %2, bodies.N.KEY and surfaces.N.KEY, with N from 0 to one less than their number</source>
        <translation>la escena no tiene el parámetro &quot;%1&quot;; existen %2, bodies.N.CLAVE y surfaces.N.CLAVE, con N de 0 a uno menos que su número</translation>
    </message>
    <message>
        <source>the scene has no parameter &quot;%1&quot;; %2</source>
        <translation>la escena no tiene el parámetro &quot;%1&quot;; %2</translation>
    </message>
    <message>
        <source>%1 is varied twice</source>
        <translation>%1 se varía dos veces</translation>
    </message>
    <message>
        <source>a ball at rest has no direction to vary; give it a speed first</source>
        <translation>una pelota en reposo no tiene dirección que variar; dele antes una velocidad</translation>
    </message>
    <message>
        <source>that is %1 runs and the limit is %2</source>
        <translation>son %1 simulaciones y el límite es %2</translation>
    </message>
    <message>
        <source>the scene has no ball number %1</source>
        <translation>la escena no tiene la pelota número %1</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) could not start: things would overlap or be out of range.</source>
        <translation>
            <numerusform>%n simulación no pudo empezar: algo se solapa o queda fuera de rango.</numerusform>
            <numerusform>%n simulaciones no pudieron empezar: algo se solapa o queda fuera de rango.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) reached the limit on events or memory.</source>
        <translation>
            <numerusform>%n simulación alcanzó el límite de sucesos o de memoria.</numerusform>
            <numerusform>%n simulaciones alcanzaron el límite de sucesos o de memoria.</numerusform>
        </translation>
    </message>
    <message>
        <source>the run stopped at %1 s: &quot;%2&quot; would be pressed in deeper than its own size; raise its stiffness</source>
        <translation>la simulación se detuvo en %1 s: &quot;%2&quot; se comprimiría más que su propio tamaño; aumente su rigidez</translation>
    </message>
    <message>
        <source>must be %1 for this shape, got %2</source>
        <translation>debe ser %1 para esta forma, pero es %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no ball, so the contact must be soft</source>
        <translation>&quot;%1&quot; no es una pelota, así que el contacto debe ser blando (soft)</translation>
    </message>
    <message>
        <source>may have %1 masses in all, got %2</source>
        <translation>pueden tener %1 masas en total, pero tienen %2</translation>
    </message>
    <message>
        <source>the run was cancelled at %1 s</source>
        <translation>la simulación se canceló en %1 s</translation>
    </message>
    <message>
        <source>Runs that stopped because a body was too soft: %1. Raise its stiffness.</source>
        <translation>Simulaciones detenidas por un cuerpo demasiado blando: %1. Aumente su rigidez.</translation>
    </message>
    <message>
        <source>Runs in which something bottomed out, which is beyond the model: %1.</source>
        <translation>Simulaciones en las que algo hizo tope, lo que queda fuera del modelo: %1.</translation>
    </message>
    <message>
        <source>At %1 s &quot;%2&quot; and &quot;%3&quot; bottom out. That bounce is beyond the model, so take what follows as rough.</source>
        <translation>A los %1 s «%2» y «%3» hacen tope. Ese rebote queda fuera del modelo, así que tome lo que sigue como aproximado.</translation>
    </message>
    <message>
        <source>Beyond the model: do not trust its force, time or e</source>
        <translation>Fuera del modelo: no se fíe de su fuerza, su tiempo ni su e</translation>
    </message>
    <message>
        <source>If so many soft balls fall into a heap, the run will fill its memory and stop early. Grip contact can hold them.</source>
        <translation>Si tantas pelotas blandas caen en un montón, la ejecución llenará su memoria y acabará antes. El contacto con agarre puede con ellas.</translation>
    </message>
</context>
<context>
    <name>Microphone</name>
    <message>
        <source>No microphone was found. Plug one in, choose it in the system&apos;s sound settings, and check that this program may use it.</source>
        <translation>No se encontró ningún micrófono. Conecte uno, elíjalo en los ajustes de sonido del sistema y compruebe que este programa puede usarlo.</translation>
    </message>
    <message>
        <source>The microphone “%1” could not be opened. Check that this program may use it, and that no other holds it.</source>
        <translation>No se pudo abrir el micrófono «%1». Compruebe que este programa puede usarlo y que ningún otro lo ocupa.</translation>
    </message>
    <message>
        <source>The microphone “%1” has been unplugged.</source>
        <translation>El micrófono «%1» se ha desconectado.</translation>
    </message>
    <message>
        <source>The microphone “%1” has stopped sending sound.</source>
        <translation>El micrófono «%1» ha dejado de enviar sonido.</translation>
    </message>
</context>
<context>
    <name>NamedColumns</name>
    <message>
        <source>has no column &quot;%1&quot;; %2</source>
        <translation>no tiene ninguna columna &quot;%1&quot;; %2</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>standard output</source>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: no se puede escribir: %2</translation>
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
        <translation>Duración</translation>
    </message>
    <message>
        <source>How long the run lasts.</source>
        <translation>Cuánto dura la simulación.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>La aceleración de caída libre.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Densidad del aire</translation>
    </message>
    <message>
        <source>0 is vacuum; room air is 1.204.</source>
        <translation>0 es el vacío; el aire ambiente, 1,204.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Matters in air and against other balls.</source>
        <translation>Influye en el aire y contra otras pelotas.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Changing it keeps the ball&apos;s height.</source>
        <translation>Al cambiarlo se mantiene la altura.</translation>
    </message>
    <message>
        <source>Inertia factor</source>
        <translation>Factor de inercia</translation>
    </message>
    <message>
        <source>I / m r²: 0.4 if solid, 0.667 if a thin shell.</source>
        <translation>I / m r²: 0,4 si es maciza; 0,667 si es hueca y delgada.</translation>
    </message>
    <message>
        <source>Normal offset</source>
        <translation>Desvío normal</translation>
    </message>
    <message>
        <source>How far off centre the normal force acts, against the spin.</source>
        <translation>A qué distancia del centro actúa la fuerza normal, contra el giro.</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coef. de arrastre</translation>
    </message>
    <message>
        <source>Cd: about 0.5 for a ball.</source>
        <translation>Cd: cerca de 0,5 para una pelota.</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Where the ball&apos;s mark points at the start.</source>
        <translation>Adónde apunta la marca al inicio.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Positive is anticlockwise.</source>
        <translation>Positivo en sentido antihorario.</translation>
    </message>
    <message>
        <source>Restitution e</source>
        <translation>Restitución e</translation>
    </message>
    <message>
        <source>Rebound over approach speed.</source>
        <translation>Rapidez de rebote dividida por la de llegada.</translation>
    </message>
    <message>
        <source>Fall of e</source>
        <translation>Caída de e</translation>
    </message>
    <message>
        <source>What e loses for each m/s of approach.</source>
        <translation>Lo que baja e por cada m/s de llegada.</translation>
    </message>
    <message>
        <source>Tangential ex</source>
        <translation>Tangencial ex</translation>
    </message>
    <message>
        <source>The share of the slip that is reversed.</source>
        <translation>La fracción del deslizamiento que se invierte.</translation>
    </message>
    <message>
        <source>Friction μ</source>
        <translation>Rozamiento μ</translation>
    </message>
    <message>
        <source>The cap on friction over normal force.</source>
        <translation>Razón máxima entre rozamiento y fuerza normal.</translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation>Resist. a rodadura</translation>
    </message>
    <message>
        <source>What stops a rolling ball.</source>
        <translation>Lo que detiene una pelota que rueda.</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Inicio %1</translation>
    </message>
    <message>
        <source>The first end.</source>
        <translation>El primer extremo.</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Fin %1</translation>
    </message>
    <message>
        <source>The second end.</source>
        <translation>El segundo extremo.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>The error allowed in a step through a soft contact.</source>
        <translation>El error admitido en cada paso de un contacto blando.</translation>
    </message>
    <message>
        <source>Stiffness k</source>
        <translation>Rigidez k</translation>
    </message>
    <message>
        <source>Pressed in by δ, it pushes back with k δⁿ.</source>
        <translation>Comprimido δ, empuja con k δⁿ.</translation>
    </message>
    <message>
        <source>Exponent n</source>
        <translation>Exponente n</translation>
    </message>
    <message>
        <source>1 is a linear spring, 1.5 is Hertz&apos;s law.</source>
        <translation>1 es un muelle lineal; 1,5, la ley de Hertz.</translation>
    </message>
    <message>
        <source>Shear ratio</source>
        <translation>Razón de cizalla</translation>
    </message>
    <message>
        <source>Stiffness along the surface over that along the normal.</source>
        <translation>Rigidez a lo largo de la superficie entre la normal.</translation>
    </message>
    <message>
        <source>Semi-axis %1</source>
        <translation>Semieje %1</translation>
    </message>
    <message>
        <source>a lies along x until the body is turned.</source>
        <translation>a sigue el eje x mientras el cuerpo no esté girado.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>From end to end; a slinky&apos;s when closed.</source>
        <translation>De extremo a extremo; en un slinky, cerrado.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Patas</translation>
    </message>
    <message>
        <source>The length of a spring under each end; 0 for none.</source>
        <translation>La longitud de un muelle bajo cada extremo; 0 para ninguno.</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Momento de inercia</translation>
    </message>
    <message>
        <source>0 for that of a uniform solid.</source>
        <translation>0 para el de un sólido uniforme.</translation>
    </message>
    <message>
        <source>Pre-tension</source>
        <translation>Pretensión</translation>
    </message>
    <message>
        <source>The pull that it takes to part its turns.</source>
        <translation>La tracción necesaria para separar sus espiras.</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Masas</translation>
    </message>
    <message>
        <source>About how many it is made of; 0 for the usual number.</source>
        <translation>Cuántas lo forman, aproximadamente; 0 para el número habitual.</translation>
    </message>
    <message>
        <source>A bat&apos;s is that of its barrel. A spring, slinky or rod takes 0 for its usual width.</source>
        <translation>En un bate, el de su parte gruesa. Un muelle, un slinky o una varilla admiten 0 para su anchura habitual.</translation>
    </message>
    <message>
        <source>Bending stiffness</source>
        <translation>Rigidez a flexión</translation>
    </message>
    <message>
        <source>EI: the bending moment over the curvature.</source>
        <translation>EI: el momento flector entre la curvatura.</translation>
    </message>
    <message>
        <source>Internal damping</source>
        <translation>Amortiguamiento interno</translation>
    </message>
    <message>
        <source>0 rings for ever, 0.02 is like wood, and 0.3 like dead rubber.</source>
        <translation>0 vibra sin fin, 0,02 es como la madera y 0,3 como una goma que no bota.</translation>
    </message>
    <message>
        <source>Stiffening</source>
        <translation>Aumento de rigidez</translation>
    </message>
    <message>
        <source>How many times stiffer its right half is; 0 for an even slab.</source>
        <translation>Cuántas veces más rígida es su mitad derecha; 0 para un bloque uniforme.</translation>
    </message>
    <message>
        <source>Shear damping</source>
        <translation>Amortiguación de cizalla</translation>
    </message>
    <message>
        <source>How soon a swing along the surface dies away: 0 never, 1 at once.</source>
        <translation>Lo pronto que se apaga una oscilación a lo largo de la superficie: 0 nunca, 1 enseguida.</translation>
    </message>
</context>
<context>
    <name>PictureCommands</name>
    <message>
        <source>name the file to write with -o FILE</source>
        <translation>indique el archivo de salida con -o ARCHIVO</translation>
    </message>
    <message>
        <source>--at: must be between 0 and the scene&apos;s duration, %1 s, got %2</source>
        <translation>--at: debe estar entre 0 y la duración de la escena, %1 s, no %2</translation>
    </message>
    <message>
        <source>--strobe: must be at least a microsecond</source>
        <translation>--strobe: debe ser de al menos un microsegundo</translation>
    </message>
    <message>
        <source>--figure: this scene holds no sweep that can run</source>
        <translation>--figure: esta escena no contiene un barrido que pueda ejecutarse</translation>
    </message>
    <message>
        <source>--x and --y go only with --figure graph or both</source>
        <translation>--x y --y solo valen con --figure graph o both</translation>
    </message>
    <message>
        <source>--figure: this scene holds no data for that figure</source>
        <translation>--figure: esta escena no contiene datos para esa figura</translation>
    </message>
    <message>
        <source>--speed goes only with a clip, .mp4 or .gif</source>
        <translation>--speed solo sirve para un clip, .mp4 o .gif</translation>
    </message>
    <message numerus="yes">
        <source>--step: the lesson has %n step(s), got %1</source>
        <translation>
            <numerusform>--step: la lección tiene %n paso, se recibió %1</numerusform>
            <numerusform>--step: la lección tiene %n pasos, se recibió %1</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 does not go with --step, which says what is shown</source>
        <translation>--%1 no se combina con --step, que ya dice qué se muestra</translation>
    </message>
    <message>
        <source>--from and --to go only with --figure plot</source>
        <translation>--from y --to solo van con --figure plot</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>A ball of mass %1 kg falls %2 m from rest onto a smooth plane that slopes at %3°.</source>
        <translation>Una bola de masa %1 kg cae %2 m desde el reposo sobre un plano liso inclinado %3°.</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg is moving straight down at %2 m/s as it hits a smooth plane that slopes at %3°.</source>
        <translation>Una bola de masa %1 kg baja en vertical a %2 m/s cuando choca con un plano liso inclinado %3°.</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg falls %2 m from rest onto a level floor.</source>
        <translation>Una bola de masa %1 kg cae %2 m desde el reposo sobre un suelo horizontal.</translation>
    </message>
    <message>
        <source>head on</source>
        <translation>de frente</translation>
    </message>
    <message>
        <source>at %1° to the normal</source>
        <translation>a %1° de la normal</translation>
    </message>
    <message>
        <source>at %1° to the wall</source>
        <translation>a %1° de la pared</translation>
    </message>
    <message>
        <source>at %1° to the floor</source>
        <translation>a %1° del suelo</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg hits a smooth wall at %2 m/s, %3.</source>
        <translation>Una bola de masa %1 kg choca con una pared lisa a %2 m/s, %3.</translation>
    </message>
    <message>
        <source>A ball of mass %1 kg hits a smooth floor at %2 m/s, %3.</source>
        <translation>Una bola de masa %1 kg choca con un suelo liso a %2 m/s, %3.</translation>
    </message>
    <message>
        <source>at %1 m/s along the line of centres</source>
        <translation>a %1 m/s según la línea de centros</translation>
    </message>
    <message>
        <source>at %1 m/s and %2° to the line of centres</source>
        <translation>a %1 m/s y a %2° de la línea de centros</translation>
    </message>
    <message>
        <source>A smooth ball A of mass %1 kg, moving %2, hits a smooth ball B of mass %3 kg.</source>
        <translation>Una bola lisa A de masa %1 kg, que se mueve %2, choca con una bola lisa B de masa %3 kg.</translation>
    </message>
    <message>
        <source>B is at rest.</source>
        <translation>B está en reposo.</translation>
    </message>
    <message>
        <source>B is coming towards A %1.</source>
        <translation>B se acerca a A %1.</translation>
    </message>
    <message>
        <source>B is moving away from A %1.</source>
        <translation>B se aleja de A %1.</translation>
    </message>
    <message>
        <source>Across that line they move the same way.</source>
        <translation>En la dirección perpendicular se mueven en el mismo sentido.</translation>
    </message>
    <message>
        <source>Across that line they move opposite ways.</source>
        <translation>En la dirección perpendicular se mueven en sentidos opuestos.</translation>
    </message>
    <message>
        <source>Find the velocity of each ball after the impact, the impulse and the energy lost.</source>
        <translation>Halle la velocidad de cada bola tras el choque, el impulso y la energía perdida.</translation>
    </message>
    <message>
        <source>Find its speed after the impact, the impulse, the energy lost and the height to which it rises.</source>
        <translation>Halle su rapidez tras el choque, el impulso, la energía perdida y la altura que alcanza.</translation>
    </message>
    <message>
        <source>Find its speed and direction after the impact, the impulse and the energy lost.</source>
        <translation>Halle su rapidez y dirección tras el choque, el impulso y la energía perdida.</translation>
    </message>
    <message>
        <source>The coefficient of restitution is %1.</source>
        <translation>El coeficiente de restitución es %1.</translation>
    </message>
    <message>
        <source>Take g = %1 m/s².</source>
        <translation>Tome g = %1 m/s².</translation>
    </message>
    <message>
        <source>It lands at v = √(2 g h) = %1 m/s.</source>
        <translation>Llega con v = √(2 g h) = %1 m/s.</translation>
    </message>
    <message>
        <source>It rises to v′² / (2 g) = e² h = %1 m.</source>
        <translation>Sube hasta v′² / (2 g) = e² h = %1 m.</translation>
    </message>
    <message>
        <source>Problems on impacts</source>
        <translation>Problemas de choques</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>rampa</translation>
    </message>
    <message>
        <source>Watch the impact.</source>
        <translation>Observe el choque.</translation>
    </message>
    <message>
        <source>Here is the working.</source>
        <translation>Este es el desarrollo.</translation>
    </message>
    <message>
        <source>It lands at √(2 g h) = {1.1.speed-in}, and rises to e² h = {1.1.next-apex}.</source>
        <translation>Llega con √(2 g h) = {1.1.speed-in} y sube hasta e² h = {1.1.next-apex}.</translation>
    </message>
    <message>
        <source>It lands at √(2 g h) = {1.1.speed-in}.</source>
        <translation>Llega con √(2 g h) = {1.1.speed-in}.</translation>
    </message>
</context>
<context>
    <name>QuantityNames</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Energía rotacional</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energía potencial</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energía total</translation>
    </message>
    <message>
        <source>Bounce number</source>
        <translation>N.º de rebote</translation>
    </message>
    <message>
        <source>Next apex</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Tiempo de vuelo</translation>
    </message>
    <message>
        <source>Speed in</source>
        <translation>Rapidez antes</translation>
    </message>
    <message>
        <source>Speed out</source>
        <translation>Rapidez después</translation>
    </message>
    <message>
        <source>Angle in</source>
        <translation>Ángulo antes</translation>
    </message>
    <message>
        <source>Angle out</source>
        <translation>Ángulo después</translation>
    </message>
    <message>
        <source>vx in</source>
        <translation>vx antes</translation>
    </message>
    <message>
        <source>vx out</source>
        <translation>vx después</translation>
    </message>
    <message>
        <source>Spin in</source>
        <translation>Giro antes</translation>
    </message>
    <message>
        <source>Spin out</source>
        <translation>Giro después</translation>
    </message>
    <message>
        <source>Normal impulse</source>
        <translation>Impulso normal</translation>
    </message>
    <message>
        <source>Tangential impulse</source>
        <translation>Impulso tangencial</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <translation>Energía perdida</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <translation>Restitución tangencial</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Tiempo de contacto</translation>
    </message>
    <message>
        <source>Peak force</source>
        <translation>Fuerza máxima</translation>
    </message>
    <message>
        <source>Peak depth</source>
        <translation>Compresión máxima</translation>
    </message>
    <message>
        <source>Reversals of friction</source>
        <translation>Inversiones del rozamiento</translation>
    </message>
    <message>
        <source>Elastic energy</source>
        <translation>Energía elástica</translation>
    </message>
    <message>
        <source>Height of the centre</source>
        <translation>Altura del centro</translation>
    </message>
    <message>
        <source>Height of the top</source>
        <translation>Altura del extremo superior</translation>
    </message>
    <message>
        <source>Travel of the foot</source>
        <translation>Recorrido del pie</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Momento angular</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Fuerza normal</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Fuerza de rozamiento</translation>
    </message>
    <message>
        <source>Mean offset</source>
        <translation>Descentrado medio</translation>
    </message>
    <message>
        <source>Force on the hands</source>
        <translation>Fuerza en las manos</translation>
    </message>
    <message>
        <source>Length of the chalk mark</source>
        <translation>Longitud de la marca de tiza</translation>
    </message>
    <message>
        <source>Width of the chalk mark</source>
        <translation>Anchura de la marca de tiza</translation>
    </message>
    <message>
        <source>vy out</source>
        <translation>vy después</translation>
    </message>
    <message>
        <source>Time of pushing</source>
        <translation>Duración de la fuerza</translation>
    </message>
</context>
<context>
    <name>QuantityPlotter</name>
    <message>
        <source>%1 of %2 balls</source>
        <translation>%1 de %2 pelotas</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, antes</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
</context>
<context>
    <name>ReadingWords</name>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>a track of %1 with a row for each frame</source>
        <translation>trayectoria de %1 con una fila por fotograma</translation>
    </message>
    <message>
        <source>a track of %1 against %2</source>
        <translation>trayectoria de %1 frente a %2</translation>
    </message>
    <message>
        <source>impact times in %1</source>
        <translation>instantes de impacto en %1</translation>
    </message>
    <message>
        <source>flight times in %1</source>
        <translation>tiempos de vuelo en %1</translation>
    </message>
    <message>
        <source>time in %1</source>
        <translation>tiempo en %1</translation>
    </message>
    <message>
        <source>%1 units of time in a second</source>
        <translation>%1 unidades de tiempo por segundo</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n ensayo</numerusform>
            <numerusform>%n ensayos</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as %1.</source>
        <translation>Leído como %1.</translation>
    </message>
    <message>
        <source>%1, a trial in each row</source>
        <translation>%1, un ensayo por fila</translation>
    </message>
    <message>
        <source>%1, which gives e = %2</source>
        <translation>%1, lo que da e = %2</translation>
    </message>
    <message>
        <source>it has no arcs that meet on one floor</source>
        <translation>no hay arcos que se junten sobre un mismo suelo</translation>
    </message>
    <message>
        <source>too little in it speaks for a ball</source>
        <translation>hay muy pocos indicios de una pelota</translation>
    </message>
    <message>
        <source>can be read in more than one way</source>
        <translation>se puede leer de más de una manera</translation>
    </message>
    <message>
        <source>may hold a bouncing ball, but too little in it says so</source>
        <translation>quizá contenga una pelota que rebota, pero hay muy pocos indicios</translation>
    </message>
    <message>
        <source>Each column was tried as a track, and each column and row as a list of heights or times</source>
        <translation>Se probó cada columna como trayectoria, y cada columna y fila como lista de alturas o tiempos</translation>
    </message>
    <message>
        <source>no bounce found. %1</source>
        <translation>no se encontró ningún rebote. %1</translation>
    </message>
    <message>
        <source>read as %1: %2. %3</source>
        <translation>leído como %1: %2. %3</translation>
    </message>
    <message>
        <source>no bounce found. As %1, %2. %3</source>
        <translation>no se encontró ningún rebote. Como %1, %2. %3</translation>
    </message>
    <message>
        <source>holds no position and no times of bounces, only other quantities. %1</source>
        <translation>no contiene posiciones ni tiempos de rebotes, solo otras magnitudes. %1</translation>
    </message>
    <message>
        <source>a time to stop needs the drop height, with its unit, in a column beside it</source>
        <translation>un tiempo hasta el reposo necesita la altura de caída, con su unidad, en una columna al lado</translation>
    </message>
    <message>
        <source>times to stop</source>
        <translation>tiempos hasta parar</translation>
    </message>
    <message>
        <source>times from impact %1 to rest</source>
        <translation>tiempos desde el impacto %1 hasta el reposo</translation>
    </message>
    <message>
        <source>times from release to impact %1</source>
        <translation>tiempos desde la suelta hasta el impacto %1</translation>
    </message>
    <message>
        <source>times from impact %1 to impact %2</source>
        <translation>tiempos desde el impacto %1 hasta el impacto %2</translation>
    </message>
    <message>
        <source>speeds before a bounce in %1, and after it in %2</source>
        <translation>rapidez antes del bote en %1 y después en %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>rebounds in %1</source>
        <translation>rebotes en %1</translation>
    </message>
    <message>
        <source>heights of successive bounces in %1</source>
        <translation>alturas de botes sucesivos en %1</translation>
    </message>
    <message>
        <source>%1, with the drop height in %2</source>
        <translation>%1, con la altura de caída en %2</translation>
    </message>
    <message>
        <source>%1, with the drop height in each heading</source>
        <translation>%1, con la altura de caída en cada encabezado</translation>
    </message>
    <message>
        <source>Settings: %1.</source>
        <translation>Condiciones: %1.</translation>
    </message>
    <message>
        <source>Not needed for e: %1.</source>
        <translation>No hace falta para e: %1.</translation>
    </message>
    <message>
        <source>%1; if they are rebounds, give their drop height</source>
        <translation>%1; si son rebotes, indique su altura de caída</translation>
    </message>
    <message>
        <source>does not say whether it holds heights or flight times</source>
        <translation>no dice si contiene alturas o tiempos de vuelo</translation>
    </message>
    <message>
        <source>seems to hold rebounds in %1, but gives no drop height for them</source>
        <translation>parece contener rebotes en %1, pero no da su altura de caída</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>&quot;%1&quot; has only errors or formulas with no saved value; open the file in a spreadsheet and save it again</source>
        <translation>«%1» solo tiene errores o fórmulas sin valor guardado; abra el archivo en una hoja de cálculo y guárdelo de nuevo</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>en-GB</source>
        <translation>es-ES</translation>
    </message>
</context>
<context>
    <name>ResultSentences</name>
    <message>
        <source>“%1” and “%2” are %3 apart, but there are too few trials to say whether they differ.</source>
        <translation>«%1» y «%2» distan %3, pero hay muy pocos ensayos para decir si difieren.</translation>
    </message>
    <message>
        <source>The instruments dominate, so more trials would hardly help.</source>
        <translation>Dominan los instrumentos, así que más ensayos apenas ayudarían.</translation>
    </message>
    <message>
        <source>The scatter dominates, so more trials would help.</source>
        <translation>Domina la dispersión, así que más ensayos ayudarían.</translation>
    </message>
    <message>
        <source>Neither dominates.</source>
        <translation>Ninguno domina.</translation>
    </message>
    <message>
        <source>The scatter gives ± %1 and the instruments ± %2.</source>
        <translation>La dispersión da ± %1 y los instrumentos ± %2.</translation>
    </message>
    <message>
        <source>Do not trust this prediction: an e behind it is in doubt.</source>
        <translation>No se fíe de esta predicción: se basa en un e dudoso.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>textbook e = %1</source>
        <translation>e del libro = %1</translation>
    </message>
    <message>
        <source>%1 at %2 m/s,</source>
        <translation>%1 a %2 m/s,</translation>
    </message>
    <message>
        <source>The ball&apos;s drag and contact time add ± %1, which more trials do not shrink.</source>
        <translation>El arrastre y el tiempo de contacto de la pelota añaden ± %1, que no baja con más ensayos.</translation>
    </message>
    <message>
        <source>The scatter gives ± %1.</source>
        <translation>La dispersión da ± %1.</translation>
    </message>
    <message>
        <source>Errors of the instruments are not included.</source>
        <translation>No se incluyen los errores de los instrumentos.</translation>
    </message>
    <message>
        <source>The air alone could do that, so it need not be the ball&apos;s doing.</source>
        <translation>El aire por sí solo podría causarlo, así que puede no deberse a la pelota.</translation>
    </message>
    <message>
        <source>From which height must the ball be dropped for bounce %1 to reach %2?</source>
        <translation>¿Desde qué altura hay que soltar la pelota para que el rebote %1 alcance %2?</translation>
    </message>
    <message>
        <source>How high is bounce %1 after a drop from %2?</source>
        <translation>¿Qué altura alcanza el rebote %1 tras caer desde %2?</translation>
    </message>
    <message>
        <source>How long does the ball bounce after a drop from %1?</source>
        <translation>¿Cuánto tiempo bota la pelota tras caer desde %1?</translation>
    </message>
    <message>
        <source>No ball is named, so its mass, size and stiffness are assumed.</source>
        <translation>No se indicó la pelota, así que su masa, tamaño y rigidez son supuestos.</translation>
    </message>
    <message>
        <source>It comes from the simulated ball, let go at rest. Its e changes with speed as far as the data show, and it meets the air if the ball is named.</source>
        <translation>Procede de la pelota simulada, soltada desde el reposo. Su e cambia con la velocidad en la medida en que lo muestran los datos, y el aire actúa si se ha indicado la pelota.</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n trial(s)</source>
        <translation>
            <numerusform>%1 de %n ensayo</numerusform>
            <numerusform>%1 de %n ensayos</numerusform>
        </translation>
    </message>
    <message>
        <source>One flight, with g = %1 m/s². With no bounce there is no e.</source>
        <translation>Un vuelo, con g = %1 m/s². Sin rebote no hay e.</translation>
    </message>
    <message>
        <source>One flight. With no bounce there is no e, and with no scale there is no g.</source>
        <translation>Un vuelo. Sin rebote no hay e, y sin escala no hay g.</translation>
    </message>
    <message>
        <source>%1 runs from %2 (%3) to %4 (%5)</source>
        <translation>%1 va de %2 (%3) a %4 (%5)</translation>
    </message>
    <message>
        <source>In at least one data set e changes with speed. So sets that cover different bounces need not agree.</source>
        <translation>En al menos un conjunto, e cambia con la velocidad. Por eso los conjuntos que abarcan rebotes distintos no tienen por qué coincidir.</translation>
    </message>
    <message>
        <source>At the 95 % level, these data show no steady change in e with “%1”.</source>
        <translation>Al nivel del 95 %, estos datos no muestran un cambio sostenido de e con «%1».</translation>
    </message>
    <message>
        <source>At the 95 % level, e rises with “%1”.</source>
        <translation>Al nivel del 95 %, e aumenta con «%1».</translation>
    </message>
    <message>
        <source>At the 95 % level, e falls with “%1”.</source>
        <translation>Al nivel del 95 %, e disminuye con «%1».</translation>
    </message>
    <message>
        <source>This height is %1 times your highest drop. The ball may behave differently there.</source>
        <translation>Esta altura es %1 veces su caída más alta. Allí la pelota puede comportarse de otro modo.</translation>
    </message>
    <message>
        <source>“%1” and “%2” agree: they are %3 apart, and chance alone could put them up to %4 apart.</source>
        <translation>«%1» y «%2» coinciden: distan %3, y el azar por sí solo podría separarlos hasta %4.</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ: they are %3 apart, and chance alone would put them at most %4 apart.</source>
        <translation>«%1» y «%2» difieren: distan %3, y el azar por sí solo los separaría como mucho %4.</translation>
    </message>
    <message>
        <source>The simulated ball has the e of “%1”, %2, and is let go with its underside at %3 m.</source>
        <translation>La pelota simulada tiene el e de «%1», %2, y se suelta con su parte inferior a %3 m.</translation>
    </message>
    <message>
        <source>Its mass, size and drag are those of the named ball, %1.</source>
        <translation>Su masa, tamaño y resistencia al aire son los de la pelota indicada, %1.</translation>
    </message>
</context>
<context>
    <name>ResultTables</name>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>excluido</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>sin resultado</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Energy lost (%)</source>
        <translation>Energía perdida (%)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Mean e</source>
        <translation>e medio</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Error estándar</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>DE</translation>
    </message>
    <message>
        <source>± in all</source>
        <translation>± total</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>First − second</source>
        <translation>Primero − segundo</translation>
    </message>
    <message>
        <source>95 % limit</source>
        <translation>Límite del 95 %</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>concuerdan</translation>
    </message>
    <message>
        <source>differ</source>
        <translation>difieren</translation>
    </message>
    <message>
        <source>too few trials to say</source>
        <translation>muy pocos ensayos</translation>
    </message>
    <message>
        <source>Drop height (cm)</source>
        <translation>Altura de caída (cm)</translation>
    </message>
    <message>
        <source>Bounce height (cm)</source>
        <translation>Altura del rebote (cm)</translation>
    </message>
    <message>
        <source>Time to stop (s)</source>
        <translation>Tiempo hasta el reposo (s)</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>95 % from</source>
        <translation>95 % desde</translation>
    </message>
    <message>
        <source>95 % to</source>
        <translation>95 % hasta</translation>
    </message>
    <message>
        <source>SD of single drops</source>
        <translation>DE de caídas sueltas</translation>
    </message>
    <message>
        <source>Fitted simulation</source>
        <translation>Simulación ajustada</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>sin determinar</translation>
    </message>
    <message>
        <source>Textbook e</source>
        <translation>e del libro</translation>
    </message>
    <message>
        <source>part of its film</source>
        <translation>parte de su vídeo</translation>
    </message>
    <message>
        <source>Textbook e seen</source>
        <translation>e del libro visto</translation>
    </message>
    <message>
        <source>Textbook e heard</source>
        <translation>e del libro oído</translation>
    </message>
    <message>
        <source>Picture and sound</source>
        <translation>Imagen y sonido</translation>
    </message>
    <message>
        <source>Each bounce as the film shows it, and as its sound does</source>
        <translation>Cada rebote según la imagen y según el sonido</translation>
    </message>
    <message>
        <source>Mean of each bounce</source>
        <translation>Media de cada rebote</translation>
    </message>
    <message>
        <source>The means of each group&apos;s first bounces, its second bounces and so on</source>
        <translation>Las medias de los primeros rebotes de cada grupo, de los segundos, etcétera</translation>
    </message>
    <message>
        <source>Apex before (m)</source>
        <translation>Altura anterior (m)</translation>
    </message>
    <message>
        <source>Apex (m)</source>
        <translation>Altura máxima (m)</translation>
    </message>
    <message>
        <source>Flight time (s)</source>
        <translation>Tiempo de vuelo (s)</translation>
    </message>
    <message>
        <source>Speed in (m/s)</source>
        <translation>Velocidad de llegada (m/s)</translation>
    </message>
    <message>
        <source>The result of each group. ± is a standard uncertainty</source>
        <translation>El resultado de cada grupo. ± es una incertidumbre típica</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Mean rebound</source>
        <translation>Rebote medio</translation>
    </message>
    <message>
        <source>± from instruments</source>
        <translation>± de los instrumentos</translation>
    </message>
    <message>
        <source>Impact speed (m/s)</source>
        <translation>Velocidad de impacto (m/s)</translation>
    </message>
    <message>
        <source>Two values agree if their difference is within its 95 % limit</source>
        <translation>Dos valores coinciden si su diferencia está dentro de su límite del 95 %</translation>
    </message>
    <message>
        <source>The prediction from each value of e</source>
        <translation>La predicción a partir de cada valor de e</translation>
    </message>
    <message>
        <source>The simulated ball, let go as in “%1”</source>
        <translation>La pelota simulada, soltada como en «%1»</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>omitido: %1</translation>
    </message>
    <message>
        <source>no bounce</source>
        <translation>sin rebote</translation>
    </message>
    <message>
        <source>The result of each trial</source>
        <translation>El resultado de cada ensayo</translation>
    </message>
    <message>
        <source>± by chance</source>
        <translation>± por azar</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>The motion in “%1”</source>
        <translation>El movimiento en «%1»</translation>
    </message>
    <message>
        <source>This graph</source>
        <translation>Esta gráfica</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1, media</translation>
    </message>
    <message>
        <source>%1, in numbers</source>
        <translation>%1, en números</translation>
    </message>
    <message>
        <source>Each bounce, with the flight after it. Bounce 0 is the drop, and the loss is that of the impact, 1 − e²</source>
        <translation>Cada rebote, con el vuelo que le sigue. El rebote 0 es la caída, y la pérdida es la del impacto, 1 − e²</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Velocidades</translation>
    </message>
    <message>
        <source>The speeds, the impulse and the energy lost in each bounce</source>
        <translation>Las velocidades, el impulso y la energía perdida en cada rebote</translation>
    </message>
    <message>
        <source>Means in this graph</source>
        <translation>Medias de esta gráfica</translation>
    </message>
</context>
<context>
    <name>RowSplitter</name>
    <message>
        <source>is not text; export it as CSV in UTF-8</source>
        <translation>no es texto; expórtelo como CSV en UTF-8</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>supera el límite de %1 columnas</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>has a cell of more than 1 MB; is a separator or a closing quotation mark missing?</source>
        <translation>tiene una celda de más de 1 MB; ¿falta un separador o unas comillas de cierre?</translation>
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
        <translation>Altura (m)</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>Small balls are drawn up to %1 times their size</source>
        <translation>Pelotas pequeñas ampliadas hasta %1 veces</translation>
    </message>
    <message>
        <source>Balls enlarged</source>
        <translation>Pelotas ampliadas</translation>
    </message>
    <message>
        <source>Deformation drawn %1 times its size</source>
        <translation>Deformación ampliada %1 veces</translation>
    </message>
    <message>
        <source>Too deep for the contact law to be realistic</source>
        <translation>Demasiado hundida para la ley de contacto</translation>
    </message>
</context>
<context>
    <name>SceneEdits</name>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
</context>
<context>
    <name>SceneFile</name>
    <message>
        <source>this version of Bounce Lab reads format %1, got %2</source>
        <translation>esta versión de Bounce Lab lee el formato %1, no %2</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: no se puede leer: %2</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>%1: is a folder, not a scene file</source>
        <translation>%1: es una carpeta, no un archivo de escena</translation>
    </message>
    <message>
        <source>%1: no such file</source>
        <translation>%1: el archivo no existe</translation>
    </message>
    <message>
        <source>%1: no such file or built-in scene; %2</source>
        <translation>%1: no hay ningún archivo ni escena incluida con ese nombre; %2</translation>
    </message>
    <message>
        <source>%1: the scene is larger than the limit of %2 MB</source>
        <translation>%1: la escena supera el límite de %2 MB</translation>
    </message>
</context>
<context>
    <name>SceneLayers</name>
    <message>
        <source>× measured</source>
        <translation>× medido</translation>
    </message>
</context>
<context>
    <name>SceneReport</name>
    <message>
        <source>Set-up and parameters</source>
        <translation>Montaje y parámetros</translation>
    </message>
    <message>
        <source>%1. The run lasts %2 s.</source>
        <translation>%1. La simulación dura %2 s.</translation>
    </message>
    <message>
        <source>Only the first %1 balls and surfaces are listed.</source>
        <translation>Solo se enumeran las primeras %1 pelotas y superficies.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>The paths of the balls</source>
        <translation>Trayectorias de las pelotas</translation>
    </message>
    <message>
        <source>Height against time</source>
        <translation>Altura frente al tiempo</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>Energía frente al tiempo</translation>
    </message>
    <message>
        <source>Inside a bounce</source>
        <translation>Dentro de un rebote</translation>
    </message>
    <message>
        <source>Energy account</source>
        <translation>Balance de energía</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>Impacts in the run: %1. The table lists at most the first %2 of each ball.</source>
        <translation>Impactos en la simulación: %1. La tabla recoge como máximo los primeros %2 de cada pelota.</translation>
    </message>
    <message>
        <source>The model&apos;s assumptions</source>
        <translation>Hipótesis del modelo</translation>
    </message>
    <message>
        <source>Motion is in a plane. A contact is a damped spring along the normal, and a spring and a slider along the surface.</source>
        <translation>El movimiento es plano. Un contacto es un muelle amortiguado según la normal, y un muelle con un patín a lo largo de la superficie.</translation>
    </message>
    <message>
        <source>The balls are rigid and move in a plane. An impact takes no time.</source>
        <translation>Las pelotas son rígidas y se mueven en un plano. Los impactos son instantáneos.</translation>
    </message>
    <message>
        <source>%1 contact. %2</source>
        <translation>Contacto «%1». %2</translation>
    </message>
    <message>
        <source>The coefficients are those in the tables above. Real ones also change with speed and angle.</source>
        <translation>Los coeficientes son los de las tablas anteriores. Los reales varían además con la rapidez y el ángulo.</translation>
    </message>
    <message>
        <source>Bouncing ends when a body no longer leaves what it hits.</source>
        <translation>Los rebotes terminan cuando un cuerpo ya no se separa de lo que golpea.</translation>
    </message>
    <message>
        <source>Bouncing ends when a rebound would be slower than 0.1 mm/s.</source>
        <translation>Los rebotes terminan cuando la pelota saldría a menos de 0,1 mm/s.</translation>
    </message>
    <message>
        <source>Air drag goes with the square of the speed. It does not slow the spin.</source>
        <translation>El arrastre del aire es proporcional al cuadrado de la rapidez. No frena el giro.</translation>
    </message>
    <message>
        <source>There is no air.</source>
        <translation>No hay aire.</translation>
    </message>
    <message>
        <source>An elastic body is masses joined by undamped linear springs, and feels no air. Its vibration counts as elastic energy.</source>
        <translation>Un cuerpo elástico son masas unidas por muelles lineales sin amortiguar, y no nota el aire. Su vibración cuenta como energía elástica.</translation>
    </message>
    <message>
        <source>Spin gives lift, with a coefficient of S / (1 + 2S), where S is the rim&apos;s speed over the ball&apos;s.</source>
        <translation>El giro produce sustentación, con un coeficiente S / (1 + 2S), donde S es el cociente entre la rapidez del borde y la de la pelota.</translation>
    </message>
    <message>
        <source>Two bodies use the mean of their coefficients, and their springs are in series.</source>
        <translation>Dos cuerpos usan la media de sus coeficientes, y sus muelles están en serie.</translation>
    </message>
    <message>
        <source>Two balls use the mean of their coefficients. Balls that lie on each other are stepped, not solved exactly.</source>
        <translation>Entre dos pelotas se usa la media de sus coeficientes. Las pelotas apoyadas unas en otras se calculan paso a paso, no de forma exacta.</translation>
    </message>
    <message>
        <source>Each ball has a lane of its own and never meets another.</source>
        <translation>Cada pelota tiene su propio carril y nunca choca con otra.</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>Anclado</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Soft contact</source>
        <translation>Contacto blando</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al inicio</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Altura (m)</translation>
    </message>
    <message>
        <source>Spin (rad/s)</source>
        <translation>Giro (rad/s)</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>From x; y (m)</source>
        <translation>Desde x; y (m)</translation>
    </message>
    <message>
        <source>To x; y (m)</source>
        <translation>Hasta x; y (m)</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Infinita</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>vx in, out
(m/s)</source>
        <translation>vx antes, desp.
(m/s)</translation>
    </message>
    <message>
        <source>vy in, out
(m/s)</source>
        <translation>vy antes, desp.
(m/s)</translation>
    </message>
    <message>
        <source>Spin in, out
(rad/s)</source>
        <translation>Giro antes, desp.
(rad/s)</translation>
    </message>
    <message>
        <source>Lost
(J)</source>
        <translation>Pérdida
(J)</translation>
    </message>
    <message>
        <source>Apex
(m)</source>
        <translation>Máx.
(m)</translation>
    </message>
    <message>
        <source>Contact time (ms)</source>
        <translation>Tiempo de contacto (ms)</translation>
    </message>
    <message>
        <source>Peak force (N)</source>
        <translation>Fuerza máxima (N)</translation>
    </message>
    <message>
        <source>Peak depth (mm)</source>
        <translation>Compresión máxima (mm)</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Todas las pelotas</translation>
    </message>
    <message>
        <source>At the start (J)</source>
        <translation>Al inicio (J)</translation>
    </message>
    <message>
        <source>At the end (J)</source>
        <translation>Al final (J)</translation>
    </message>
    <message>
        <source>Sum, which must not change</source>
        <translation>Suma, que no debe cambiar</translation>
    </message>
    <message>
        <source>Inside the bounces</source>
        <translation>Dentro de los botes</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>has no sheet &quot;%1&quot; with numbers in it; %2</source>
        <translation>no tiene ninguna hoja «%1» con números; %2</translation>
    </message>
    <message>
        <source>Hidden sheets were not read: %1.</source>
        <translation>No se leyeron las hojas ocultas: %1.</translation>
    </message>
    <message>
        <source>table %1 of %2</source>
        <translation>tabla %1 de %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, %2</source>
        <translation>«%1», %2</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>supera el límite de %1 columnas</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) with like headings were put under each other.</source>
        <translation>
            <numerusform>Se leyó %n tabla.</numerusform>
            <numerusform>Se pusieron una bajo otra %n tablas con encabezados parecidos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Lab book</source>
        <translation>Cuaderno</translation>
    </message>
</context>
<context>
    <name>SolutionText</name>
    <message>
        <source>%1 on %2, bounce %3, at %4 s</source>
        <translation>%1 contra %2, rebote %3, a los %4 s</translation>
    </message>
    <message>
        <source>The normal is the line through the two centres.</source>
        <translation>La normal es la recta que une los dos centros.</translation>
    </message>
    <message>
        <source>The surface slopes at %1, so resolve along it and across it.</source>
        <translation>La superficie está inclinada %1: se descompone en paralelo y en perpendicular a ella.</translation>
    </message>
    <message>
        <source>v = %1 m/s at θ = %2 from the normal</source>
        <translation>v = %1 m/s a θ = %2 de la normal</translation>
    </message>
    <message>
        <source>This impact is too slow to lift the ball, and ends the bouncing: e = 0.</source>
        <translation>Este impacto es demasiado lento para levantar la pelota y pone fin a los rebotes: e = 0.</translation>
    </message>
    <message>
        <source>v′_n = e v_n = %1 × %2 = %3 m/s, reversed</source>
        <translation>v′_n = e v_n = %1 × %2 = %3 m/s, invertida</translation>
    </message>
    <message>
        <source>No friction, so no change: v′_t = v_t = %1 m/s</source>
        <translation>Sin rozamiento no hay cambio: v′_t = v_t = %1 m/s</translation>
    </message>
    <message>
        <source>The two surfaces slip at s = %1 m/s.</source>
        <translation>Las dos superficies deslizan a s = %1 m/s.</translation>
    </message>
    <message>
        <source>To grip takes (1 + ex) |s| / Σ(1/m + r²/I) = %1 N s; ex = %2.</source>
        <translation>Agarrar exige (1 + ex) |s| / Σ(1/m + r²/I) = %1 N s; ex = %2.</translation>
    </message>
    <message>
        <source>To grip takes (1 + ex) |s| / (1/m + r²/I) = %1 N s; ex = %2.</source>
        <translation>Agarrar exige (1 + ex) |s| / (1/m + r²/I) = %1 N s; ex = %2.</translation>
    </message>
    <message>
        <source>Friction can give μ J_n = %1 N s; μ = %2.</source>
        <translation>El rozamiento puede dar μ J_n = %1 N s; μ = %2.</translation>
    </message>
    <message>
        <source>That is enough, so it grips: J_t = %1 N s.</source>
        <translation>Es suficiente, así que agarra: J_t = %1 N s.</translation>
    </message>
    <message>
        <source>That is too little, so it slides throughout: J_t = %1 N s.</source>
        <translation>No basta, así que desliza todo el tiempo: J_t = %1 N s.</translation>
    </message>
    <message>
        <source>L = %1 N m s comes from the normal force&apos;s offset.</source>
        <translation>L = %1 N m s se debe al desvío de la fuerza normal.</translation>
    </message>
    <message>
        <source>Both balls together: %1 J to %2 J, so %3 J or %4 % is lost.</source>
        <translation>Ambas pelotas: de %1 J a %2 J; se pierden %3 J, el %4 %.</translation>
    </message>
    <message>
        <source>Kinetic energy, spin included: %1 J to %2 J, so %3 J or %4 % is lost.</source>
        <translation>Energía cinética, giro incluido: de %1 J a %2 J; se pierden %3 J, el %4 %.</translation>
    </message>
    <message>
        <source>%1 + friction&apos;s work = %2 + %3 = %4 J  %5</source>
        <translation>%1 + trabajo del rozamiento = %2 + %3 = %4 J  %5</translation>
    </message>
    <message>
        <source>That swaps sin θ and cos θ.</source>
        <translation>Así se intercambian sen θ y cos θ.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>La respuesta correcta</translation>
    </message>
    <message>
        <source>A. e applied to the whole speed</source>
        <translation>A. Aplicar e a toda la velocidad</translation>
    </message>
    <message>
        <source>B. The angle taken from the floor</source>
        <translation>B. Medir el ángulo desde el suelo</translation>
    </message>
    <message>
        <source>C. No change of sign</source>
        <translation>C. No cambiar el signo</translation>
    </message>
    <message>
        <source>The ball would go on into the surface.</source>
        <translation>La pelota penetraría en la superficie.</translation>
    </message>
    <message>
        <source>v_n = %1v cos θ = %2 m/s;   v_t = %3v sin θ = %4 m/s</source>
        <translation>v_n = %1v cos θ = %2 m/s;   v_t = %3v sen θ = %4 m/s</translation>
    </message>
    <message>
        <source>Wrong, since e acts only along the normal.</source>
        <translation>Incorrecto: e solo actúa según la normal.</translation>
    </message>
    <message>
        <source>The contact takes %1 J along the normal and %2 J along the surface.</source>
        <translation>El contacto disipa %1 J según la normal y %2 J a lo largo de la superficie.</translation>
    </message>
    <message>
        <source>The contact lasts %1.</source>
        <translation>El contacto dura %1.</translation>
    </message>
    <message>
        <source>They do not part again, which ends the bouncing.</source>
        <translation>Ya no se separan, y con ello terminan los rebotes.</translation>
    </message>
    <message>
        <source>J_n = ∫ N dt = %1 N s; N is %2 N on average and %3 N at its peak.</source>
        <translation>J_n = ∫ N dt = %1 N s; N vale %2 N de media y %3 N en su máximo.</translation>
    </message>
    <message>
        <source>They meet at %1 m/s and part at %2 m/s, so e = %3.</source>
        <translation>Se encuentran a %1 m/s y se separan a %2 m/s, luego e = %3.</translation>
    </message>
    <message>
        <source>The contact point comes in without slip.</source>
        <translation>El punto de contacto llega sin deslizar.</translation>
    </message>
    <message>
        <source>The slip changes from %1 to %2 m/s, so ex = %3.</source>
        <translation>El deslizamiento pasa de %1 a %2 m/s, luego ex = %3.</translation>
    </message>
    <message>
        <source>Reversals of friction: %1.</source>
        <translation>Inversiones del rozamiento: %1.</translation>
    </message>
    <message>
        <source>Resolve the velocity</source>
        <translation>Descomponer la velocidad</translation>
    </message>
    <message>
        <source>Along the normal</source>
        <translation>Dirección normal</translation>
    </message>
    <message>
        <source>Along the surface</source>
        <translation>Dirección tangencial</translation>
    </message>
    <message>
        <source>Put the parts together</source>
        <translation>Sumar las componentes</translation>
    </message>
    <message>
        <source>Check the energy</source>
        <translation>Comprobar la energía</translation>
    </message>
    <message>
        <source>The contact point slips at s = v_t %1 ω r = %2 m/s.</source>
        <translation>El punto de contacto desliza a s = v_t %1 ω r = %2 m/s.</translation>
    </message>
    <message>
        <source>The ball&apos;s momentum alone is kept</source>
        <translation>Conservar solo el momento de la pelota</translation>
    </message>
    <message>
        <source>That gives v′ = v = %1 m/s. But the other ball takes %2 N s, and only the sum of the two is kept.</source>
        <translation>Eso da v′ = v = %1 m/s. Pero la otra pelota recibe %2 N s, y solo se conserva la suma.</translation>
    </message>
    <message>
        <source>That gives v′ = v = %1 m/s. But the surface and the Earth take %2 N s.</source>
        <translation>Eso da v′ = v = %1 m/s. Pero la superficie y la Tierra reciben %2 N s.</translation>
    </message>
    <message>
        <source>E. Not resolved along the slope</source>
        <translation>E. Sin descomponer según la pendiente</translation>
    </message>
    <message>
        <source>That turns vy round and keeps vx, as on a level floor.</source>
        <translation>Eso invierte vy y conserva vx, como en un suelo horizontal.</translation>
    </message>
    <message>
        <source>e is the mean of the two balls&apos; %1 and %2.</source>
        <translation>e es la media de %1 y %2, los valores de las dos pelotas.</translation>
    </message>
    <message>
        <source>e falls with speed: %1 − %2 × %3 = %4</source>
        <translation>e baja con la rapidez: %1 − %2 × %3 = %4</translation>
    </message>
    <message>
        <source>To grip takes %1 = %2 N s.</source>
        <translation>Agarrar exige %1 = %2 N s.</translation>
    </message>
    <message>
        <source>Along the line of centres</source>
        <translation>Según la línea de centros</translation>
    </message>
    <message>
        <source>Across it</source>
        <translation>En la perpendicular</translation>
    </message>
    <message>
        <source>%1 is at rest.</source>
        <translation>%1 está en reposo.</translation>
    </message>
    <message>
        <source>%1: %2 m/s at %3 to the line of centres is %4 m/s along it and %5 m/s across.</source>
        <translation>%1: %2 m/s a %3 de la línea de centros son %4 m/s según ella y %5 m/s en perpendicular.</translation>
    </message>
    <message>
        <source>From %1 (1) towards %2 (2): u₁ = %3 m/s and u₂ = %4 m/s.</source>
        <translation>De %1 (1) hacia %2 (2): u₁ = %3 m/s y u₂ = %4 m/s.</translation>
    </message>
    <message>
        <source>Momentum is kept: %1 v₁ + %2 v₂ = m₁u₁ + m₂u₂ = %3 kg m/s</source>
        <translation>Se conserva el momento: %1 v₁ + %2 v₂ = m₁u₁ + m₂u₂ = %3 kg m/s</translation>
    </message>
    <message>
        <source>Newton&apos;s law: v₂ − v₁ = e (u₁ − u₂) = %1 × %2 = %3 m/s</source>
        <translation>Ley de Newton: v₂ − v₁ = e (u₁ − u₂) = %1 × %2 = %3 m/s</translation>
    </message>
    <message>
        <source>Together: v₁ = %1 m/s and v₂ = %2 m/s.</source>
        <translation>Juntas: v₁ = %1 m/s y v₂ = %2 m/s.</translation>
    </message>
    <message>
        <source>To grip takes %1 N s.</source>
        <translation>Agarrarse requiere %1 N s.</translation>
    </message>
    <message>
        <source>Friction can give μ J_n = %1 N s.</source>
        <translation>El rozamiento puede dar μ J_n = %1 N s.</translation>
    </message>
    <message>
        <source>So it grips.</source>
        <translation>Así que se agarra.</translation>
    </message>
    <message>
        <source>So it slides throughout.</source>
        <translation>Así que desliza todo el tiempo.</translation>
    </message>
    <message>
        <source>No friction, so each ball keeps its velocity across the line.</source>
        <translation>Sin rozamiento, cada bola conserva su velocidad perpendicular a la línea.</translation>
    </message>
    <message>
        <source>These numbers hide the mistake. Try another angle or e.</source>
        <translation>Estos números ocultan el error. Pruebe otro ángulo u otra e.</translation>
    </message>
    <message>
        <source>%1: √(%2² + %3²) = %4 m/s, at %5 to the direction from 1 to 2.</source>
        <translation>%1: √(%2² + %3²) = %4 m/s, a %5 de la dirección de 1 a 2.</translation>
    </message>
    <message>
        <source>%1 from the normal</source>
        <translation>%1 desde la normal</translation>
    </message>
</context>
<context>
    <name>SoundTable</name>
    <message>
        <source>Drop %1, at %2 s</source>
        <translation>Caída %1, a los %2 s</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 drops; cut it into parts</source>
        <translation>tiene más del límite de %1 caídas; divídalo en partes</translation>
    </message>
    <message>
        <source>no series of impacts was heard. Record at least five bounces on a hard floor, close by and in a quiet room</source>
        <translation>no se oyó ninguna serie de impactos. Grabe al menos cinco rebotes en un suelo duro, de cerca y en una sala tranquila</translation>
    </message>
    <message numerus="yes">
        <source>%n more sound(s) like a drop had too few clear impacts to be used, at %1.</source>
        <translation>
            <numerusform>%n sonido más, parecido a una caída, tenía muy pocos impactos claros, en %1.</numerusform>
            <numerusform>%n sonidos más, parecidos a una caída, tenían muy pocos impactos claros, en %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message>
        <source>What is struck out no longer applies.</source>
        <translation>Lo tachado ya no vale.</translation>
    </message>
    <message>
        <source>These words are from before the change, and may not hold.</source>
        <translation>Este texto es anterior al cambio y puede que ya no valga.</translation>
    </message>
    <message>
        <source>What no longer applies is left out.</source>
        <translation>Se omite lo que ya no vale.</translation>
    </message>
</context>
<context>
    <name>StressText</name>
    <message>
        <source>Tension (N)</source>
        <translation>Tracción (N)</translation>
    </message>
    <message>
        <source>Fringes of σ₁ − σ₂ (N/m)</source>
        <translation>Franjas de σ₁ − σ₂ (N/m)</translation>
    </message>
    <message>
        <source>Stress σ₁ − σ₂ (N/m)</source>
        <translation>Tensión σ₁ − σ₂ (N/m)</translation>
    </message>
    <message>
        <source>Bending moment (N m)</source>
        <translation>Momento flector (N m)</translation>
    </message>
</context>
<context>
    <name>SweepNames</name>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Rapidez inicial</translation>
    </message>
    <message>
        <source>Launch angle from vertical</source>
        <translation>Ángulo inicial con la vertical</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Share of energy lost</source>
        <translation>Fracción de energía perdida</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Time of impact</source>
        <translation>Instante del impacto</translation>
    </message>
    <message>
        <source>Time bouncing</source>
        <translation>Tiempo rebotando</translation>
    </message>
    <message>
        <source>Time to rest</source>
        <translation>Tiempo hasta el reposo</translation>
    </message>
    <message>
        <source>x at the end</source>
        <translation>x final</translation>
    </message>
    <message>
        <source>Number of bounces</source>
        <translation>Número de rebotes</translation>
    </message>
    <message>
        <source>Gap beneath</source>
        <translation>Separación por debajo</translation>
    </message>
    <message>
        <source>Highest apex</source>
        <translation>Mayor altura máxima</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Distance down and up</source>
        <translation>Distancia de bajada y subida</translation>
    </message>
</context>
<context>
    <name>SweepPlotter</name>
    <message>
        <source>Sweep: %1</source>
        <translation>Barrido: %1</translation>
    </message>
    <message>
        <source>Sweep: %1 at bounce %2</source>
        <translation>Barrido: %1 en el rebote %2</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Smooth floor, no air</source>
        <translation>Suelo liso, sin aire</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Slides; elsewhere grips</source>
        <translation>Desliza; si no, agarra</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Desliza</translation>
    </message>
    <message>
        <source>Grips</source>
        <translation>Agarra</translation>
    </message>
</context>
<context>
    <name>SweepRunner</name>
    <message>
        <source>This sweep cannot run: %1.</source>
        <translation>Este barrido no puede ejecutarse: %1.</translation>
    </message>
    <message>
        <source>No run has this outcome. The scene&apos;s duration may be too short.</source>
        <translation>Ninguna simulación tiene este resultado. La duración de la escena puede ser demasiado corta.</translation>
    </message>
    <message>
        <source>The sweep was cancelled.</source>
        <translation>Se canceló el barrido.</translation>
    </message>
    <message>
        <source>Load a Run of the Sweep</source>
        <translation>Cargar una simulación del barrido</translation>
    </message>
    <message>
        <source>That run is impossible: %1</source>
        <translation>Esa simulación es imposible: %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>No value in this range reaches the target.</source>
        <translation>Ningún valor de este intervalo alcanza el objetivo.</translation>
    </message>
</context>
<context>
    <name>TableEdits</name>
    <message>
        <source>the table is empty</source>
        <translation>la tabla está vacía</translation>
    </message>
    <message>
        <source>the table is too large for that; name its columns instead</source>
        <translation>la tabla es demasiado grande para eso; indique sus columnas</translation>
    </message>
    <message>
        <source>the table of a film or a sound cannot be read in another way</source>
        <translation>la tabla de un vídeo o un sonido no puede leerse de otra forma</translation>
    </message>
    <message>
        <source>the impact must be a whole number from 2</source>
        <translation>el impacto debe ser un número entero desde 2</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
</context>
<context>
    <name>TrialPlots</name>
    <message>
        <source>Simulation</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Fitted flights</source>
        <translation>Vuelos ajustados</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Place in the row</source>
        <translation>Posición en la fila</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Height (m)</source>
        <translation>Altura (m)</translation>
    </message>
    <message>
        <source>Residual height (mm)</source>
        <translation>Residuo de la altura (mm)</translation>
    </message>
    <message>
        <source>Residual impact time (ms)</source>
        <translation>Residuo del tiempo de impacto (ms)</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Altura de rebote</translation>
    </message>
</context>
<context>
    <name>TrialSettings</name>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Práctica</translation>
    </message>
</context>
<context>
    <name>TypeDialog</name>
    <message>
        <source>Type Your Measurements</source>
        <translation>Escriba sus mediciones</translation>
    </message>
    <message>
        <source>Nothing, or only the drop height</source>
        <translation>Nada, o solo la altura de caída</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Temperature (°C)</source>
        <translation>Temperatura (°C)</translation>
    </message>
    <message>
        <source>Pressure (kPa)</source>
        <translation>Presión (kPa)</translation>
    </message>
    <message>
        <source>You can also type a name of your own, with its unit.</source>
        <translation>También puede escribir un nombre propio, con su unidad.</translation>
    </message>
    <message>
        <source>What did you &amp;vary?</source>
        <translation>¿Qué ha &amp;variado?</translation>
    </message>
    <message>
        <source>&amp;Heights are in</source>
        <translation>&amp;Alturas en</translation>
    </message>
    <message>
        <source>From the release to &amp;impact</source>
        <translation>Desde la suelta hasta el &amp;impacto</translation>
    </message>
    <message>
        <source>From the release to impact</source>
        <translation>Desde la suelta hasta el impacto</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Choose the Experiment</source>
        <translation>Elegir el experimento</translation>
    </message>
</context>
<context>
    <name>Variables</name>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Apex before</source>
        <translation>Altura anterior</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Tiempo de vuelo</translation>
    </message>
    <message>
        <source>Speed in</source>
        <translation>Velocidad de llegada</translation>
    </message>
    <message>
        <source>Speed out</source>
        <translation>Velocidad de salida</translation>
    </message>
    <message>
        <source>Height from flight time</source>
        <translation>Altura por tiempo de vuelo</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <translation>Energía perdida</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Tiempo de contacto</translation>
    </message>
    <message>
        <source>Mean net force</source>
        <translation>Fuerza neta media</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Altura de rebote</translation>
    </message>
    <message>
        <source>Height ratio e²</source>
        <translation>Razón de alturas e²</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Rapidez de impacto</translation>
    </message>
    <message>
        <source>First flight</source>
        <translation>Primer vuelo</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>Tiempo medido</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Tiempo hasta parar</translation>
    </message>
    <message>
        <source>Gravity g</source>
        <translation>Gravedad g</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Velocidad vertical</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Aceleración vertical</translation>
    </message>
    <message>
        <source>Sideways position</source>
        <translation>Posición lateral</translation>
    </message>
    <message>
        <source>Sideways velocity</source>
        <translation>Velocidad lateral</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energía potencial</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energía total</translation>
    </message>
    <message>
        <source>Vertical momentum</source>
        <translation>Momento vertical</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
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
        <translation>Planeta</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>The Moon has no air.</source>
        <translation>La Luna no tiene aire.</translation>
    </message>
    <message>
        <source>various</source>
        <translation>varios</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>duro</translation>
    </message>
    <message>
        <source>This scene has no floor.</source>
        <translation>Esta escena no tiene suelo.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>↑ and ↓ make a ball into another kind. Other shapes stay as they are.</source>
        <translation>↑ y ↓ cambian el tipo de pelota. Las otras formas quedan como están.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>A ball needs some mass.</source>
        <translation>Una pelota necesita algo de masa.</translation>
    </message>
    <message>
        <source>%1 contact</source>
        <translation>Contacto «%1»</translation>
    </message>
    <message>
        <source>A ball is gone</source>
        <translation>Falta una pelota</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nueva: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>La escena</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>flying</source>
        <translation>en vuelo</translation>
    </message>
    <message>
        <source>sliding</source>
        <translation>desliza</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>rueda</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>en reposo</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>liso</translation>
    </message>
    <message>
        <source>slid</source>
        <translation>deslizó</translation>
    </message>
    <message>
        <source>gripped</source>
        <translation>agarró</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Coulomb</source>
        <translation>Coulomb</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Agarre</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>No friction: a bounce changes only the motion along the normal.</source>
        <translation>Sin rozamiento: el rebote solo cambia el movimiento en la dirección normal.</translation>
    </message>
    <message>
        <source>Friction acts until the ball stops slipping.</source>
        <translation>El rozamiento actúa hasta que la pelota deja de deslizar.</translation>
    </message>
    <message>
        <source>The ball grips and springs back along the surface as well.</source>
        <translation>La pelota agarra y rebota también a lo largo de la superficie.</translation>
    </message>
    <message>
        <source>Now: %1.</source>
        <translation>Ahora: %1.</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>horario</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>antihorario</translation>
    </message>
    <message>
        <source>topspin</source>
        <translation>liftado</translation>
    </message>
    <message>
        <source>backspin</source>
        <translation>cortado</translation>
    </message>
    <message>
        <source>%1 m/s at %2°, %3° from straight down: vx %4 m/s, vy %5 m/s</source>
        <translation>%1 m/s a %2°, %3° de la vertical: vx %4 m/s, vy %5 m/s</translation>
    </message>
    <message>
        <source>bouncing</source>
        <translation>rebotando</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Blando</translation>
    </message>
    <message>
        <source>slips</source>
        <translation>desliza</translation>
    </message>
    <message>
        <source>grips</source>
        <translation>agarra</translation>
    </message>
    <message>
        <source>The ball is pressed in and sheared, and a bounce takes time.</source>
        <translation>La pelota se comprime y se cizalla, y un rebote lleva tiempo.</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>Slinky</source>
        <translation>Slinky</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Varilla</translation>
    </message>
    <message>
        <source>Elastic sphere</source>
        <translation>Esfera elástica</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Viga</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Bate</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>is a broken workbook</source>
        <translation>es un libro dañado</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>supera el límite de %1 columnas</translation>
    </message>
</context>
<context>
    <name>WorkedCalculation</name>
    <message>
        <source>A ball that falls from h₀ and rebounds to h₁ has speeds √(2gh₀) and √(2gh₁) at the floor, and e is their ratio. For “%1”:</source>
        <translation>Una pelota que cae desde h₀ y rebota hasta h₁ tiene en el suelo las rapideces √(2gh₀) y √(2gh₁), y e es su cociente. Para «%1»:</translation>
    </message>
    <message>
        <source>A flight lasts T = 2v / g, so e is the ratio of two flight times that follow each other. For “%1”:</source>
        <translation>Un vuelo dura T = 2v / g, así que e es el cociente de dos tiempos de vuelo consecutivos. Para «%1»:</translation>
    </message>
    <message>
        <source>The fall from h takes t₀, and the flights after it take 2t₀e, 2t₀e² and so on. Their sum is the time to stop, T = t₀ (1 + e) / (1 − e). For “%1”:</source>
        <translation>La caída desde h dura t₀, y los vuelos siguientes 2t₀e, 2t₀e², etcétera. Su suma es el tiempo hasta el reposo, T = t₀ (1 + e) / (1 − e). Para «%1»:</translation>
    </message>
    <message>
        <source>each height by δh = %1</source>
        <translation>cada altura en δh = %1</translation>
    </message>
    <message>
        <source>each time by δt = %1</source>
        <translation>cada tiempo en δt = %1</translation>
    </message>
    <message>
        <source>The instruments may be off: %1. Carried through to this trial&apos;s e:</source>
        <translation>Los instrumentos pueden errar: %1. Propagado al e de este ensayo:</translation>
    </message>
    <message>
        <source>δe = √(Σ (∂e/∂x δx)²) = %1, summed over the readings x</source>
        <translation>δe = √(Σ (∂e/∂x δx)²) = %1, sumando sobre las lecturas x</translation>
    </message>
    <message>
        <source>The trials of “%1” give a mean ē, a standard deviation SD and a standard error of the mean SE:</source>
        <translation>Los ensayos de «%1» dan una media ē, una desviación estándar SD y un error estándar de la media SE:</translation>
    </message>
    <message>
        <source>The trials&apos; own uncertainties allow no less than ± %1, so that is taken in place of SE.</source>
        <translation>Las incertidumbres de los propios ensayos no permiten menos de ± %1, así que se toma ese valor en lugar de SE.</translation>
    </message>
    <message>
        <source>The track of “%1” is two lines, whose slopes are the speeds before and after the bounce:</source>
        <translation>La trayectoria de «%1» son dos rectas, cuyas pendientes son las velocidades antes y después del bote:</translation>
    </message>
    <message>
        <source>Each bounce gives its own e in this way. In their mean, each has a weight w that says how well it was measured. The weights add up to 1.</source>
        <translation>Así cada rebote da su propio e. En la media, cada uno tiene un peso w que dice lo bien que se midió. Los pesos suman 1.</translation>
    </message>
    <message>
        <source>An instrument may be off in the same way each time, so the mean δe of the trials is not divided by √n.</source>
        <translation>Un instrumento puede fallar igual cada vez, así que el δe medio de los ensayos no se divide entre √n.</translation>
    </message>
    <message>
        <source>The ball&apos;s drag and contact time are not known exactly, which adds ± %1 to every trial alike.</source>
        <translation>El arrastre y el tiempo de contacto no se conocen con exactitud, lo que añade ± %1 a todos los ensayos por igual.</translation>
    </message>
    <message>
        <source>The heights were read at the top of the ball, so its diameter of %1 cm is taken off each.</source>
        <translation>Las alturas se leyeron en la parte superior de la pelota, así que a cada una se le resta su diámetro de %1 cm.</translation>
    </message>
    <message>
        <source>The heights were read at the middle of the ball, so its radius of %1 cm is taken off each.</source>
        <translation>Las alturas se leyeron en el centro de la pelota, así que a cada una se le resta su radio de %1 cm.</translation>
    </message>
    <message>
        <source>The fall from h takes t₀, and the n-th flight after it takes 2t₀eⁿ. The measured time T is the sum of those that were timed. For “%1”:</source>
        <translation>La caída desde h dura t₀, y el vuelo n-ésimo tras ella dura 2t₀eⁿ. El tiempo medido T es la suma de los que se cronometraron. Para «%1»:</translation>
    </message>
    <message>
        <source>e is the speed after the bounce over the speed before it. For “%1”:</source>
        <translation>e es la rapidez después del bote dividida por la de antes. Para «%1»:</translation>
    </message>
    <message>
        <source>These heights are the tops of parabolas that were fitted to the track as if there were no air. The slant of the camera was taken out.</source>
        <translation>Estas alturas son los vértices de parábolas ajustadas a la trayectoria como si no hubiera aire. Se ha corregido la inclinación de la cámara.</translation>
    </message>
    <message>
        <source>That is the textbook e. In fact the air slows the ball by k v², with k = %1 /m, and a bounce at 1 m/s lasts %2 ms. A fit that allows for both gives the speeds just before and after a bounce, and so the true e:</source>
        <translation>Ese es el e del libro. En realidad el aire frena la pelota en k v², con k = %1 /m, y un rebote a 1 m/s dura %2 ms. Un ajuste que tiene en cuenta ambas cosas da las velocidades justo antes y después de un rebote, y con ellas el e verdadero:</translation>
    </message>
    <message>
        <source>That is bounce %1. With the same weights as above, the mean of all is %2.</source>
        <translation>Ese es el rebote %1. Con los mismos pesos de antes, la media de todos es %2.</translation>
    </message>
</context>
<context>
    <name>WrittenNumber</name>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot; no es un número</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous; use a decimal point or no separator</source>
        <translation>&quot;%1&quot; es ambiguo; use punto decimal o ningún separador</translation>
    </message>
    <message>
        <source>this number has no unit, but &quot;%1&quot; follows it</source>
        <translation>este número no tiene unidad, pero le sigue &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 is a unit of something else; use %2</source>
        <translation>%1 es unidad de otra magnitud; use %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no known unit; use %2</source>
        <translation>&quot;%1&quot; no es una unidad conocida; use %2</translation>
    </message>
</context>
<context>
    <name>XlsReader</name>
    <message>
        <source>is no workbook of Excel 97 or later, or has a password; save it as .xlsx or CSV</source>
        <translation>no es un libro de Excel 97 o posterior, o tiene contraseña; guárdelo como .xlsx o CSV</translation>
    </message>
    <message>
        <source>has a password; save it without one</source>
        <translation>tiene contraseña; guárdelo sin ella</translation>
    </message>
</context>
<context>
    <name>bouncelab::AdjustActions</name>
    <message>
        <source>Raise Height</source>
        <translation>Aumentar altura</translation>
    </message>
    <message>
        <source>Lower Height</source>
        <translation>Reducir altura</translation>
    </message>
    <message>
        <source>Raise Launch Angle</source>
        <translation>Aumentar ángulo inicial</translation>
    </message>
    <message>
        <source>Lower Launch Angle</source>
        <translation>Reducir ángulo inicial</translation>
    </message>
    <message>
        <source>Raise Launch Speed</source>
        <translation>Aumentar rapidez inicial</translation>
    </message>
    <message>
        <source>Lower Launch Speed</source>
        <translation>Reducir rapidez inicial</translation>
    </message>
    <message>
        <source>Raise Restitution</source>
        <translation>Aumentar restitución</translation>
    </message>
    <message>
        <source>Lower Restitution</source>
        <translation>Reducir restitución</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Todas las pelotas</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <translation>%1 · %2: %3</translation>
    </message>
    <message>
        <source>%1, which is %2° from the vertical</source>
        <translation>%1, es decir, %2° desde la vertical</translation>
    </message>
    <message>
        <source>%1 · At the limit. Presses beyond it are taken back first.</source>
        <translation>%1 · En el límite. Las pulsaciones de más se deshacen primero.</translation>
    </message>
    <message>
        <source>More Spin</source>
        <translation>Más giro</translation>
    </message>
    <message>
        <source>Less Spin</source>
        <translation>Menos giro</translation>
    </message>
</context>
<context>
    <name>bouncelab::BallChooser</name>
    <message>
        <source>Which ball?</source>
        <translation>¿Qué pelota?</translation>
    </message>
    <message>
        <source>Change the Ball</source>
        <translation>Cambiar la pelota</translation>
    </message>
    <message>
        <source>Heights read at</source>
        <translation>Alturas leídas</translation>
    </message>
    <message>
        <source>the underside</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>the middle</source>
        <translation>en el centro</translation>
    </message>
    <message>
        <source>the top</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>The ball is not known.</source>
        <translation>No se conoce la pelota.</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Otra…</translation>
    </message>
    <message>
        <source>Give its mass and diameter.</source>
        <translation>Indique su masa y su diámetro.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>The result is then the textbook e.</source>
        <translation>El resultado es entonces el e del libro.</translation>
    </message>
    <message>
        <source>Another Ball</source>
        <translation>Otra pelota</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>the mass and the diameter must be above zero</source>
        <translation>la masa y el diámetro deben ser mayores que cero</translation>
    </message>
    <message>
        <source>Name the Ball</source>
        <translation>Indicar la pelota</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Where on the ball did you read the heights?</source>
        <translation>¿En qué punto de la pelota leyó las alturas?</translation>
    </message>
    <message>
        <source>Each lab keeps its own ball.</source>
        <translation>Cada práctica conserva su pelota.</translation>
    </message>
</context>
<context>
    <name>bouncelab::BallForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The same in every view and export.</source>
        <translation>El mismo en cada vista y exportación.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Copies in the numbers of a real ball.</source>
        <translation>Copia los valores de una pelota real.</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>Of the centre.</source>
        <translation>Del centro.</translation>
    </message>
    <message>
        <source>The gap beneath is %1 m.</source>
        <translation>Queda un hueco de %1 m debajo.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Of the lowest point.</source>
        <translation>Del punto más bajo.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Give speed and angle, or vx and vy.</source>
        <translation>Indique rapidez y ángulo, o vx y vy.</translation>
    </message>
    <message>
        <source>Above the horizontal; 0° is to the right.</source>
        <translation>Sobre la horizontal; 0° es a la derecha.</translation>
    </message>
    <message>
        <source>vx</source>
        <translation>vx</translation>
    </message>
    <message>
        <source>Positive to the right.</source>
        <translation>Positiva hacia la derecha.</translation>
    </message>
    <message>
        <source>vy</source>
        <translation>vy</translation>
    </message>
    <message>
        <source>Positive upward.</source>
        <translation>Positiva hacia arriba.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>Fuente: %1.</translation>
    </message>
    <message>
        <source>This pair has no measurement; the manual gives the rule.</source>
        <translation>No hay mediciones de este par; el manual da la regla.</translation>
    </message>
    <message>
        <source>Set by this scene.</source>
        <translation>Definido en esta escena.</translation>
    </message>
    <message>
        <source>An estimate.</source>
        <translation>Valor estimado.</translation>
    </message>
    <message>
        <source>Published.</source>
        <translation>Valor publicado.</translation>
    </message>
    <message>
        <source>Measured for this pair.</source>
        <translation>Medido para este par.</translation>
    </message>
    <message>
        <source>By the rule.</source>
        <translation>Según la regla.</translation>
    </message>
    <message>
        <source>Soft contact</source>
        <translation>Contacto blando</translation>
    </message>
    <message>
        <source>Contact time</source>
        <translation>Tiempo de contacto</translation>
    </message>
    <message>
        <source>Sets k.</source>
        <translation>Fija k.</translation>
    </message>
    <message>
        <source>Head on, on a rigid floor, at %1 m/s.</source>
        <translation>De frente, sobre suelo rígido, a %1 m/s.</translation>
    </message>
    <message>
        <source>Young&apos;s modulus</source>
        <translation>Módulo de Young</translation>
    </message>
    <message>
        <source>Sets k and n for a solid sphere.</source>
        <translation>Fija k y n para una esfera maciza.</translation>
    </message>
    <message>
        <source>Poisson&apos;s ratio</source>
        <translation>Coef. de Poisson</translation>
    </message>
    <message>
        <source>Sets the shear ratio too: 0.3 for steel, 0.5 for rubber.</source>
        <translation>Fija también la razón de cizalla: 0,3 para acero, 0,5 para goma.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Elastic: masses joined by springs.</source>
        <translation>Elástico: masas unidas por muelles.</translation>
    </message>
    <message>
        <source>Rigid.</source>
        <translation>Rígido.</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>Anclado</translation>
    </message>
    <message>
        <source>Held fast at its sides and bottom.</source>
        <translation>Sujeto por los lados y por la base.</translation>
    </message>
    <message>
        <source>Here n = 1, and k is that of the whole length.</source>
        <translation>Aquí n = 1, y k es la de toda la longitud.</translation>
    </message>
    <message>
        <source>Here n = 1, and k is that of each spring.</source>
        <translation>Aquí n = 1, y k es la de cada muelle.</translation>
    </message>
    <message>
        <source>That of each mass; the body&apos;s own is a result.</source>
        <translation>La de cada masa; la del cuerpo es un resultado.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>How far the body is turned, anticlockwise.</source>
        <translation>Cuánto está girado el cuerpo, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Ángulo inicial</translation>
    </message>
    <message>
        <source>Fitted to measured bounces.</source>
        <translation>Ajustado a rebotes medidos.</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>Its left end, until it is turned. Give a pivoted one a spin to swing it.</source>
        <translation>Su extremo izquierdo, mientras no se gire. Dé giro a uno articulado para blandirlo.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Pivoted</source>
        <translation>Articulado</translation>
    </message>
    <message>
        <source>Clamped</source>
        <translation>Empotrado</translation>
    </message>
    <message>
        <source>Partial slip</source>
        <translation>Deslizamiento parcial</translation>
    </message>
    <message>
        <source>The footprint slips at its rim while its middle grips. For solid balls.</source>
        <translation>La huella desliza por el borde mientras el centro agarra. Para pelotas macizas.</translation>
    </message>
    <message>
        <source>a speed cannot be negative; change the launch angle</source>
        <translation>la rapidez no puede ser negativa; cambie el ángulo inicial</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Use the Ball&apos;s Numbers</source>
        <translation>Usar los valores de la pelota</translation>
    </message>
    <message>
        <source>Takes back what was typed for this material.</source>
        <translation>Retira lo que se escribió para este material.</translation>
    </message>
    <message>
        <source>What you type holds wherever no material has its own.</source>
        <translation>Lo escrito vale donde ningún material tenga su propio valor.</translation>
    </message>
    <message>
        <source>What you type holds on this material alone.</source>
        <translation>Lo escrito vale solo en este material.</translation>
    </message>
    <message>
        <source>%1 contact does not use: %2.</source>
        <translation>El contacto «%1» no usa: %2.</translation>
    </message>
    <message>
        <source>It falls from this value with speed.</source>
        <translation>Desde este valor baja con la rapidez.</translation>
    </message>
    <message>
        <source>Typed for this material.</source>
        <translation>Escrito para este material.</translation>
    </message>
    <message>
        <source>Under %1 contact it acts only in a close-up.</source>
        <translation>Con el contacto «%1» solo actúa en el primer plano.</translation>
    </message>
    <message>
        <source>Assumed, and not measured.</source>
        <translation>Supuesto, no medido.</translation>
    </message>
</context>
<context>
    <name>bouncelab::BallTableModel</name>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>at rest, %1 s</source>
        <translation>reposo, %1 s</translation>
    </message>
    <message>
        <source>Height
(m)</source>
        <translation>Altura
(m)</translation>
    </message>
    <message>
        <source>The height of the ball&apos;s lowest point</source>
        <translation>La altura del punto más bajo de la pelota</translation>
    </message>
    <message>
        <source>vx
(m/s)</source>
        <translation>vx
(m/s)</translation>
    </message>
    <message>
        <source>Horizontal velocity, positive to the right</source>
        <translation>Velocidad horizontal, positiva hacia la derecha</translation>
    </message>
    <message>
        <source>vy
(m/s)</source>
        <translation>vy
(m/s)</translation>
    </message>
    <message>
        <source>Vertical velocity, positive upward</source>
        <translation>Velocidad vertical, positiva hacia arriba</translation>
    </message>
    <message>
        <source>Spin
(rad/s)</source>
        <translation>Giro
(rad/s)</translation>
    </message>
    <message>
        <source>Positive is anticlockwise</source>
        <translation>Positivo en sentido antihorario</translation>
    </message>
    <message>
        <source>Energy
(J)</source>
        <translation>Energía
(J)</translation>
    </message>
    <message>
        <source>Kinetic, rotational and potential together</source>
        <translation>Suma de la cinética, la rotacional y la potencial</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>Impacts so far</source>
        <translation>Impactos hasta ahora</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>lista</translation>
    </message>
    <message>
        <source>anchored</source>
        <translation>anclado</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>What it is doing, and when it came to rest</source>
        <translation>Qué hace y cuándo quedó en reposo</translation>
    </message>
    <message>
        <source>Its restitution in its latest bounce, or else in its first</source>
        <translation>Su restitución en el último rebote o, si no, en el primero</translation>
    </message>
</context>
<context>
    <name>bouncelab::BookActions</name>
    <message>
        <source>Add Data</source>
        <translation>Añadir datos</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>&amp;Archivos…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Teclear</translation>
    </message>
    <message>
        <source>Open a Sample &amp;Lab (Synthetic)</source>
        <translation>Abrir una práctica de ejemp&amp;lo (sintética)</translation>
    </message>
    <message>
        <source>&amp;Add Fitted Ball to Scene</source>
        <translation>Añadir la pelota a&amp;justada</translation>
    </message>
    <message>
        <source>Add Sample Tracks (S&amp;ynthetic)</source>
        <translation>Añadir tra&amp;yectorias de ejemplo (sintéticas)</translation>
    </message>
    <message>
        <source>Every &amp;Result as CSV…</source>
        <translation>Todos los &amp;resultados como CSV…</translation>
    </message>
    <message>
        <source>fit.csv</source>
        <translation>ajuste.csv</translation>
    </message>
    <message>
        <source>Points and R&amp;esiduals as CSV…</source>
        <translation>Puntos y r&amp;esiduos como CSV…</translation>
    </message>
    <message>
        <source>residuals.csv</source>
        <translation>residuos.csv</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>Datos pegados</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>Leyendo los datos…</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) added.</source>
        <translation>
            <numerusform>%n tabla añadida.</numerusform>
            <numerusform>%n tablas añadidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other files were added.</source>
        <translation>Los demás archivos se añadieron.</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… y %1 más.</translation>
    </message>
    <message>
        <source>Fitted ball</source>
        <translation>Pelota ajustada</translation>
    </message>
    <message>
        <source>Add Fitted Ball</source>
        <translation>Añadir la pelota ajustada</translation>
    </message>
    <message>
        <source>Add a Sample Fil&amp;m (Synthetic)</source>
        <translation>Añadir un &amp;vídeo de ejemplo (sintético)</translation>
    </message>
    <message>
        <source>This scene keeps its own gravity and air, so the ball will not move as yours did. Press D to drop it.</source>
        <translation>Esta escena conserva su gravedad y su aire, así que la pelota no se moverá como la suya. Pulse D para soltarla.</translation>
    </message>
    <message>
        <source>Press D to drop the ball.</source>
        <translation>Pulse D para soltar la pelota.</translation>
    </message>
    <message>
        <source>Tables, films, sounds and labs (%1 *.json);;All files (*)</source>
        <translation>Tablas, vídeos, sonidos y prácticas (%1 *.json);;Todos los archivos (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n lab(s) added.</source>
        <translation>
            <numerusform>%n práctica añadida.</numerusform>
            <numerusform>%n prácticas añadidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>L&amp;isten</source>
        <translation>Esc&amp;uchar</translation>
    </message>
</context>
<context>
    <name>bouncelab::BookChartTabs</name>
    <message>
        <source>Charts</source>
        <translation>Diagramas</translation>
    </message>
</context>
<context>
    <name>bouncelab::BookPage</name>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>New Data Set</source>
        <translation>Nuevo conjunto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Ajustando…</translation>
    </message>
    <message>
        <source>No result: %1.</source>
        <translation>Sin resultado: %1.</translation>
    </message>
    <message>
        <source>A fall with no bounce gives no e. Its drag is under Predict.</source>
        <translation>Una caída sin rebote no da e. Su arrastre está en el cuarto paso.</translation>
    </message>
</context>
<context>
    <name>bouncelab::BounceTableModel</name>
    <message>
        <source>Horizontal velocity, positive to the right</source>
        <translation>Velocidad horizontal, positiva hacia la derecha</translation>
    </message>
    <message>
        <source>Vertical velocity, positive upward</source>
        <translation>Velocidad vertical, positiva hacia arriba</translation>
    </message>
    <message>
        <source>Positive is anticlockwise</source>
        <translation>Positivo en sentido antihorario</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>se queda</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Which of this ball&apos;s bounces it is</source>
        <translation>Qué rebote de esta pelota es</translation>
    </message>
    <message>
        <source>Time
(s)</source>
        <translation>Tiempo
(s)</translation>
    </message>
    <message>
        <source>The instant of the impact</source>
        <translation>El instante del impacto</translation>
    </message>
    <message>
        <source>The speed of parting over the speed of approach</source>
        <translation>La rapidez de separación entre la de acercamiento</translation>
    </message>
    <message>
        <source>vx in
(m/s)</source>
        <translation>vx antes
(m/s)</translation>
    </message>
    <message>
        <source>vx out
(m/s)</source>
        <translation>vx después
(m/s)</translation>
    </message>
    <message>
        <source>vy in
(m/s)</source>
        <translation>vy antes
(m/s)</translation>
    </message>
    <message>
        <source>vy out
(m/s)</source>
        <translation>vy después
(m/s)</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Whether the ball slid throughout or gripped</source>
        <translation>Si la pelota deslizó todo el tiempo o se agarró</translation>
    </message>
    <message>
        <source>Lost
(J)</source>
        <translation>Pérdida
(J)</translation>
    </message>
    <message>
        <source>The energy that the impact took</source>
        <translation>La energía que se llevó el impacto</translation>
    </message>
    <message>
        <source>Apex
(m)</source>
        <translation>Máx.
(m)</translation>
    </message>
    <message>
        <source>The height of the flight that follows</source>
        <translation>La altura del vuelo siguiente</translation>
    </message>
    <message>
        <source>Flight
(s)</source>
        <translation>Vuelo
(s)</translation>
    </message>
    <message>
        <source>The duration of the flight that follows</source>
        <translation>La duración del vuelo siguiente</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>The contact time</source>
        <translation>El tiempo de contacto</translation>
    </message>
    <message>
        <source>Peak
(N)</source>
        <translation>Pico
(N)</translation>
    </message>
    <message>
        <source>The peak of the normal force</source>
        <translation>El máximo de la fuerza normal</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>The greatest depth</source>
        <translation>La mayor profundidad</translation>
    </message>
    <message>
        <source>The tangential restitution that results</source>
        <translation>La restitución tangencial que resulta</translation>
    </message>
    <message>
        <source>Reversals</source>
        <translation>Inversiones</translation>
    </message>
    <message>
        <source>How often friction changes direction</source>
        <translation>Cuántas veces cambia de sentido el rozamiento</translation>
    </message>
    <message>
        <source>Between the path and the normal to the surface</source>
        <translation>Entre la trayectoria y la normal a la superficie</translation>
    </message>
    <message>
        <source>Speed
in
(m/s)</source>
        <translation>Rapidez
antes
(m/s)</translation>
    </message>
    <message>
        <source>Just before the impact</source>
        <translation>Justo antes del impacto</translation>
    </message>
    <message>
        <source>Speed
out
(m/s)</source>
        <translation>Rapidez
después
(m/s)</translation>
    </message>
    <message>
        <source>Just after the impact</source>
        <translation>Justo después del impacto</translation>
    </message>
    <message>
        <source>Angle
in
(°)</source>
        <translation>Ángulo
antes
(°)</translation>
    </message>
    <message>
        <source>Angle
out
(°)</source>
        <translation>Ángulo
después
(°)</translation>
    </message>
    <message>
        <source>Spin
in
(rad/s)</source>
        <translation>Giro
antes
(rad/s)</translation>
    </message>
    <message>
        <source>Spin
out
(rad/s)</source>
        <translation>Giro
después
(rad/s)</translation>
    </message>
</context>
<context>
    <name>bouncelab::ChartTabs</name>
    <message>
        <source>Quantity to plot</source>
        <translation>Magnitud del eje vertical</translation>
    </message>
    <message>
        <source>Quantity to plot it against</source>
        <translation>Magnitud del eje horizontal</translation>
    </message>
    <message>
        <source>Energy chart</source>
        <translation>Diagrama de energía</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>against</source>
        <translation>frente a</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramas</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>bouncelab::ClipDialog</name>
    <message>
        <source>Export Clip</source>
        <translation>Exportar clip</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>1 is real time, and 0.1 ten times slower.</source>
        <translation>1 es tiempo real, y 0,1 diez veces más lento.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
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
        <translation>Pelotas</translation>
    </message>
</context>
<context>
    <name>bouncelab::DataStep</name>
    <message>
        <source>Drop your files here, as many as you like.</source>
        <translation>Suelte aquí sus archivos, tantos como quiera.</translation>
    </message>
    <message>
        <source>A table may hold drop and rebound heights, the times of the bounces, the time until the ball stops, or a track from a video. Give it as you saved it: CSV, text, Excel or LibreOffice.</source>
        <translation>Una tabla puede contener alturas de caída y de rebote, los instantes de los rebotes, el tiempo hasta el reposo o una trayectoria de un vídeo. Úsela tal como la guardó: CSV, texto, Excel o LibreOffice.</translation>
    </message>
    <message>
        <source>Chart of the data</source>
        <translation>Gráfica de los datos</translation>
    </message>
    <message>
        <source>Leave Out Cells</source>
        <translation>Excluir celdas</translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>Intercambiar filas y columnas</translation>
    </message>
    <message>
        <source>Begin with your measurements.</source>
        <translation>Empiece por sus mediciones.</translation>
    </message>
    <message>
        <source>Check how the table was read: each trial has a colour. Click a heading to change what it holds, or a point to leave it out.</source>
        <translation>Compruebe cómo se leyó la tabla: cada ensayo tiene un color. Haga clic en un encabezado para cambiar lo que contiene, o en un punto para excluirlo.</translation>
    </message>
    <message>
        <source>It can also be read as:</source>
        <translation>También se puede leer así:</translation>
    </message>
    <message>
        <source>Bring Back Point</source>
        <translation>Recuperar punto</translation>
    </message>
    <message>
        <source>Leave Out Points</source>
        <translation>Omitir puntos</translation>
    </message>
    <message>
        <source>Change Impacts</source>
        <translation>Cambiar los impactos</translation>
    </message>
    <message>
        <source>Check that each impact has a mark. A click adds one, a drag moves it and a right click removes it. The wheel zooms.</source>
        <translation>Compruebe que cada impacto tiene su marca. Un clic añade una, arrastrar la mueve y un clic derecho la quita. La rueda amplía.</translation>
    </message>
    <message>
        <source>%1. If the ball is there, click on it in a frame where it moves.</source>
        <translation>%1. Si la pelota se ve, haga clic en ella en un fotograma en que se mueva.</translation>
    </message>
    <message>
        <source>Tab goes to the next cell, and Enter to the next row.</source>
        <translation>Tab pasa a la celda siguiente e Intro a la fila siguiente.</translation>
    </message>
    <message>
        <source>%1. Which experiment is it?</source>
        <translation>%1. ¿Qué experimento es?</translation>
    </message>
    <message>
        <source>%1. Which experiment is it? Click its picture, or click a column&apos;s heading to say what it holds.</source>
        <translation>%1. ¿Qué experimento es? Haga clic en su dibujo, o en el encabezado de una columna para indicar qué contiene.</translation>
    </message>
    <message>
        <source>This table is not clear yet. Say below what you measured.</source>
        <translation>Esta tabla aún no está clara. Indique abajo qué midió.</translation>
    </message>
    <message>
        <source>Check that the ring follows the ball. Space plays, ← and → step, a click corrects a frame, and Delete drops it. The wheel zooms.</source>
        <translation>Compruebe que el anillo sigue a la pelota. Espacio reproduce, ← y → avanzan, un clic corrige un fotograma y Supr lo descarta. La rueda amplía.</translation>
    </message>
    <message>
        <source>A film or a sound of a bouncing ball can come straight from your phone. Or press Listen, and drop a ball beside this computer.</source>
        <translation>Un vídeo o un sonido de una pelota que rebota puede venir directo del móvil. O pulse Escuchar y suelte una pelota junto a este ordenador.</translation>
    </message>
</context>
<context>
    <name>bouncelab::DragTool</name>
    <message>
        <source>Not there: %1</source>
        <translation>Ahí no: %1</translation>
    </message>
    <message>
        <source>Move Ball</source>
        <translation>Mover pelota</translation>
    </message>
    <message>
        <source>x %1 m, height %2 m</source>
        <translation>x %1 m, altura %2 m</translation>
    </message>
    <message>
        <source>Change Launch</source>
        <translation>Cambiar lanzamiento</translation>
    </message>
    <message>
        <source>Move End</source>
        <translation>Mover extremo</translation>
    </message>
    <message>
        <source>%1 m long, at %2°</source>
        <translation>%1 m de longitud, a %2°</translation>
    </message>
    <message>
        <source>Move Surface</source>
        <translation>Mover superficie</translation>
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
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Ball to set and watch</source>
        <translation>Pelota que se ajusta y observa</translation>
    </message>
    <message>
        <source>Next ball (N), all balls (Esc)</source>
        <translation>Pelota siguiente (N), todas las pelotas (Esc)</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>The height of the ball&apos;s lowest point at the start</source>
        <translation>La altura inicial del punto más bajo de la pelota</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;ltura</translation>
    </message>
    <message>
        <source>Positive is anticlockwise, negative is clockwise</source>
        <translation>Positivo en sentido antihorario, negativo en sentido horario</translation>
    </message>
    <message>
        <source>&amp;Spin</source>
        <translation>&amp;Giro</translation>
    </message>
    <message>
        <source>Contact model</source>
        <translation>Modelo de contacto</translation>
    </message>
    <message>
        <source>Next contact model (M)</source>
        <translation>Modelo de contacto siguiente (M)</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation>Cambiar altura</translation>
    </message>
    <message>
        <source>Change Spin</source>
        <translation>Cambiar giro</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Todas</translation>
    </message>
</context>
<context>
    <name>bouncelab::EditActions</name>
    <message>
        <source>Add &amp;Ball…</source>
        <translation>Añadir &amp;pelota…</translation>
    </message>
    <message>
        <source>Add &amp;Surface…</source>
        <translation>Añadir &amp;superficie…</translation>
    </message>
    <message>
        <source>Lower Until It &amp;Touches</source>
        <translation>&amp;Bajar hasta tocar</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Estante</translation>
    </message>
    <message>
        <source>shelf</source>
        <translation>estante</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>Slope Down</source>
        <translation>Rampa descendente</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>rampa</translation>
    </message>
    <message>
        <source>Slope Up</source>
        <translation>Rampa ascendente</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>M&amp;ove</source>
        <translation>&amp;Mover</translation>
    </message>
    <message>
        <source>A&amp;im Launch or End</source>
        <translation>&amp;Orientar lanzamiento o extremo</translation>
    </message>
    <message>
        <source>S&amp;nap While Dragging</source>
        <translation>&amp;Ajustar al arrastrar</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Arriba</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>A&amp;bajo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add Ball</source>
        <translation>Añadir pelota</translation>
    </message>
    <message>
        <source>Add Surface</source>
        <translation>Añadir superficie</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>A scene needs one ball. Add another before removing this one.</source>
        <translation>La escena necesita una pelota. Añada otra antes de eliminar esta.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Orientar</translation>
    </message>
    <message>
        <source>Lower Ball</source>
        <translation>Bajar pelota</translation>
    </message>
    <message>
        <source>There is nothing beneath this ball.</source>
        <translation>No hay nada debajo de esta pelota.</translation>
    </message>
    <message>
        <source>Other Shapes</source>
        <translation>Otras formas</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExperimentCards</name>
    <message>
        <source>Which experiment is it?</source>
        <translation>¿Qué experimento es?</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExplainerView</name>
    <message>
        <source>Bounce explainer</source>
        <translation>Explicación del rebote</translation>
    </message>
    <message>
        <source>There is no bounce to explain.</source>
        <translation>No hay ningún rebote que explicar.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExportActions</name>
    <message>
        <source>&amp;Samples as CSV…</source>
        <translation>&amp;Muestras en CSV…</translation>
    </message>
    <message>
        <source>&amp;Bounces as CSV…</source>
        <translation>&amp;Rebotes en CSV…</translation>
    </message>
    <message>
        <source>&amp;Energy as CSV…</source>
        <translation>&amp;Energía en CSV…</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Figura…</translation>
    </message>
    <message>
        <source>Lab &amp;Report as PDF…</source>
        <translation>&amp;Informe de laboratorio en PDF…</translation>
    </message>
    <message>
        <source>Save Screens&amp;hot</source>
        <translation>&amp;Guardar captura de pantalla</translation>
    </message>
    <message>
        <source>C&amp;opy Scene</source>
        <translation>&amp;Copiar escena</translation>
    </message>
    <message>
        <source>Co&amp;py Chart</source>
        <translation>Copiar &amp;diagrama</translation>
    </message>
    <message>
        <source>Cop&amp;y Scene and Chart</source>
        <translation>Copiar escena &amp;y diagrama</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>samples.csv</source>
        <translation>muestras.csv</translation>
    </message>
    <message>
        <source>bounces.csv</source>
        <translation>rebotes.csv</translation>
    </message>
    <message>
        <source>energy.csv</source>
        <translation>energia.csv</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Exportar tabla</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tablas CSV (*.csv)</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Exportar figura</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>figura</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>Lab Report</source>
        <translation>Informe de laboratorio</translation>
    </message>
    <message>
        <source>report.pdf</source>
        <translation>informe.pdf</translation>
    </message>
    <message>
        <source>S&amp;weep as CSV…</source>
        <translation>Ba&amp;rrido en CSV…</translation>
    </message>
    <message>
        <source>sweep.csv</source>
        <translation>barrido.csv</translation>
    </message>
    <message>
        <source>There is no finished sweep. F9 shows one.</source>
        <translation>No hay ningún barrido terminado. F9 muestra uno.</translation>
    </message>
    <message>
        <source>Forces of a Bounce as &amp;CSV…</source>
        <translation>Fuer&amp;zas de un rebote como CSV…</translation>
    </message>
    <message>
        <source>forces.csv</source>
        <translation>fuerzas.csv</translation>
    </message>
    <message>
        <source>Lab Report as O&amp;DT…</source>
        <translation>Informe como O&amp;DT…</translation>
    </message>
    <message>
        <source>OpenDocument text (*.odt)</source>
        <translation>Texto OpenDocument (*.odt)</translation>
    </message>
    <message>
        <source>report.odt</source>
        <translation>informe.odt</translation>
    </message>
    <message>
        <source>C&amp;lip…</source>
        <translation>C&amp;lip…</translation>
    </message>
    <message>
        <source>Lesson as a Ha&amp;ndout…</source>
        <translation>Lección como ficha…</translation>
    </message>
    <message>
        <source>Export Clip</source>
        <translation>Exportar clip</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>clip</translation>
    </message>
    <message>
        <source>This scene has no lesson. Ctrl+L opens one, and F8 writes one.</source>
        <translation>Esta escena no tiene lección. Ctrl+L abre una, y con F8 se escribe una.</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>handout.pdf</source>
        <translation>ficha.pdf</translation>
    </message>
</context>
<context>
    <name>bouncelab::ExportDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>This cannot be exported: %1</source>
        <translation>No se puede exportar: %1</translation>
    </message>
</context>
<context>
    <name>bouncelab::FigureDialog</name>
    <message>
        <source>Export Figure</source>
        <translation>Exportar figura</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Scene and energy chart</source>
        <translation>Escena y diagrama de energía</translation>
    </message>
    <message>
        <source>Scene and graph</source>
        <translation>Escena y gráfica</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Energy chart</source>
        <translation>Diagrama de energía</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Bounce explainer</source>
        <translation>Explicación del rebote</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>One column of a paper is about 8.5 cm.</source>
        <translation>Una columna de un artículo mide unos 8,5 cm.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Preview in grey</source>
        <translation>Vista previa en gris</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>Co&amp;piar</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Strip of frames</source>
        <translation>Tira de fotogramas</translation>
    </message>
    <message>
        <source>For a slide</source>
        <translation>Para una diapositiva</translation>
    </message>
</context>
<context>
    <name>bouncelab::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nueva</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <translation>Abrir escena</translation>
    </message>
    <message>
        <source>Scenes (*.json);;All files (*)</source>
        <translation>Escenas (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>No hay archivos recientes</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Do you want to save the changes to “%1”?</source>
        <translation>¿Desea guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>scene.json</source>
        <translation>escena.json</translation>
    </message>
    <message>
        <source>Scenes (*.json)</source>
        <translation>Escenas (*.json)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>lab.json</source>
        <translation>practica.json</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Nothing was saved. %1. Shorten it, and save again.</source>
        <translation>No se ha guardado nada. %1. Acorte el texto y vuelva a guardar.</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program since you opened or saved it. If you replace it, those changes are lost.</source>
        <translation>Otra ventana u otro programa ha modificado «%1» desde que lo abrió o guardó. Si lo reemplaza, se perderán esos cambios.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
</context>
<context>
    <name>bouncelab::FilmPanel</name>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Draw a Scale Line</source>
        <translation>Trazar una escala</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Track from Here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>Follows the thing that is marked in this frame (T).</source>
        <translation>Sigue lo que está marcado en este fotograma (T).</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Mark the Ball</source>
        <translation>Marcar la pelota</translation>
    </message>
    <message>
        <source>Following the ball…</source>
        <translation>Siguiendo la pelota…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Length of the line</source>
        <translation>Longitud de la línea</translation>
    </message>
    <message>
        <source>Change Scale</source>
        <translation>Cambiar la escala</translation>
    </message>
    <message>
        <source>a length is a number with its unit, such as 100 cm</source>
        <translation>una longitud es un número con su unidad, como 100 cm</translation>
    </message>
    <message>
        <source>Find the Film…</source>
        <translation>Buscar el vídeo…</translation>
    </message>
    <message>
        <source>Find the Film</source>
        <translation>Buscar el vídeo</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Flechas de velocidad</translation>
    </message>
</context>
<context>
    <name>bouncelab::FilmView</name>
    <message>
        <source>The film</source>
        <translation>El vídeo</translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation>Seguida</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulada</translation>
    </message>
    <message>
        <source>Drag along something of known length, as far away as the ball.</source>
        <translation>Arrastre a lo largo de algo de longitud conocida, a la misma distancia que la pelota.</translation>
    </message>
    <message>
        <source>%1: %2. The measurements are kept.</source>
        <translation>%1: %2. Las mediciones se conservan.</translation>
    </message>
</context>
<context>
    <name>bouncelab::Form</name>
    <message>
        <source>Refused: %1</source>
        <translation>Rechazado: %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>bouncelab::Gallery</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Escriba para buscar</translation>
    </message>
    <message>
        <source>Search the lessons</source>
        <translation>Buscar en las lecciones</translation>
    </message>
    <message>
        <source>Drops and angles</source>
        <translation>Caídas y ángulos</translation>
    </message>
    <message>
        <source>Spin and friction</source>
        <translation>Giro y rozamiento</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Ball on ball</source>
        <translation>Pelota sobre pelota</translation>
    </message>
    <message>
        <source>Inside the bounce</source>
        <translation>Dentro del rebote</translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation>Otras formas</translation>
    </message>
    <message>
        <source>Waves and vibration</source>
        <translation>Ondas y vibraciones</translation>
    </message>
    <message>
        <source>No lesson has all of these words.</source>
        <translation>Ninguna lección contiene todas estas palabras.</translation>
    </message>
</context>
<context>
    <name>bouncelab::GraphPanel</name>
    <message>
        <source>New Graph</source>
        <translation>Nueva gráfica</translation>
    </message>
    <message>
        <source>Up the graph</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Along the graph</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>against</source>
        <translation>frente a</translation>
    </message>
    <message>
        <source>Change Curve</source>
        <translation>Cambiar la curva</translation>
    </message>
    <message>
        <source>Choose a quantity, or type a formula such as ln(apex) and press Enter.</source>
        <translation>Elija una magnitud, o escriba una fórmula como ln(apex) y pulse Intro.</translation>
    </message>
    <message>
        <source>Change Axis</source>
        <translation>Cambiar el eje</translation>
    </message>
    <message>
        <source>A Point for Each Frame</source>
        <translation>Un punto por fotograma</translation>
    </message>
    <message>
        <source>A Point for Each Bounce</source>
        <translation>Un punto por rebote</translation>
    </message>
    <message>
        <source>A Point for Each Trial</source>
        <translation>Un punto por ensayo</translation>
    </message>
    <message>
        <source>A Copy of This Graph</source>
        <translation>Una copia de esta gráfica</translation>
    </message>
</context>
<context>
    <name>bouncelab::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Choose a Stretch</source>
        <translation>Elegir un tramo</translation>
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
        <translation>&amp;Acerca de Bounce Lab</translation>
    </message>
    <message>
        <source>Bounce Lab Manual</source>
        <translation>Manual de Bounce Lab</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>About Bounce Lab</source>
        <translation>Acerca de Bounce Lab</translation>
    </message>
    <message>
        <source>Bounce Lab %1

A laboratory for the physics of bouncing.

This program links Qt Charts, so it may be passed on only under the GNU General Public License, version 3.</source>
        <translation>Bounce Lab %1

Un laboratorio de la física del rebote.

Este programa enlaza con Qt Charts, por lo que solo puede distribuirse bajo la Licencia Pública General de GNU, versión 3.</translation>
    </message>
</context>
<context>
    <name>bouncelab::KeyList</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Drop bar</source>
        <translation>Barra de caída</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonActions</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>&amp;Gallery of Lessons…</source>
        <translation>&amp;Galería de lecciones…</translation>
    </message>
    <message>
        <source>&amp;Write a Lesson</source>
        <translation>&amp;Escribir una lección</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>&amp;Exam Problem…</source>
        <translation>Problema de e&amp;xamen…</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonBar</name>
    <message>
        <source>Place a marker with ↑ and ↓.</source>
        <translation>Coloque una marca con ↑ y ↓.</translation>
    </message>
    <message>
        <source>You said: %1</source>
        <translation>Su respuesta: %1</translation>
    </message>
    <message>
        <source>What happened: %1</source>
        <translation>Lo que ocurrió: %1</translation>
    </message>
    <message>
        <source>In this step: %1</source>
        <translation>En este paso: %1</translation>
    </message>
    <message>
        <source>After this change, judge for yourselves.</source>
        <translation>Tras este cambio, juzguen ustedes.</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonEditor</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Kind of step</source>
        <translation>Tipo de paso</translation>
    </message>
    <message>
        <source>What the step shows beside the scene</source>
        <translation>Lo que el paso muestra junto a la escena</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Explainer</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Words of the step</source>
        <translation>Texto del paso</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Añadir paso</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Use This View</source>
        <translation>Usar esta vista</translation>
    </message>
    <message>
        <source>Insert Number</source>
        <translation>Insertar valor</translation>
    </message>
    <message>
        <source>Of the selected ball at its latest bounce. It follows the run when you change a value.</source>
        <translation>De la pelota seleccionada en su último rebote. Se actualiza con la simulación cuando usted cambia un valor.</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>Editar lección</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Set the time, the ball and the views as the class should see them, then add a step. Predict hides what is to come, and Watch plays up to its moment.</source>
        <translation>Ajuste el instante, la pelota y las vistas como deba verlos la clase y añada un paso. «Predecir» oculta lo que va a ocurrir y «Observar» reproduce hasta su instante.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Primer plano</translation>
    </message>
    <message>
        <source>Scene alone</source>
        <translation>Solo la escena</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Add or choose a step to type its words. F6 goes back to the scene.</source>
        <translation>Añada o elija un paso para escribir su texto. F6 vuelve a la escena.</translation>
    </message>
</context>
<context>
    <name>bouncelab::LessonPlayer</name>
    <message>
        <source>&amp;Next Step</source>
        <translation>Paso &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>Paso &amp;anterior</translation>
    </message>
</context>
<context>
    <name>bouncelab::ListenDialog</name>
    <message>
        <source>Simulated ball</source>
        <translation>Pelota simulada</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>&amp;I vary</source>
        <translation>&amp;Varío</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>&amp;now</source>
        <translation>&amp;ahora</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>The next drops get this setting, and so make a group.</source>
        <translation>Las próximas caídas reciben esta condición y forman así un grupo.</translation>
    </message>
    <message>
        <source>Discard the Last (Delete)</source>
        <translation>Descartar la última (Supr)</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Parar (Esc)</translation>
    </message>
    <message>
        <source>The microphone is on: %1. Only the loudness is kept, never the sound.</source>
        <translation>El micrófono está encendido: %1. Solo se guarda el volumen, nunca el sonido.</translation>
    </message>
    <message>
        <source>The microphone is off.</source>
        <translation>El micrófono está apagado.</translation>
    </message>
    <message>
        <source>The trials so far are kept.</source>
        <translation>Los ensayos hechos se conservan.</translation>
    </message>
    <message>
        <source>Still bouncing…</source>
        <translation>Sigue rebotando…</translation>
    </message>
    <message>
        <source>Add a Heard Drop</source>
        <translation>Añadir una caída oída</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>That drop could not be kept: %1.</source>
        <translation>No se pudo guardar esa caída: %1.</translation>
    </message>
    <message>
        <source>That drop has no setting: %1.</source>
        <translation>Esa caída no tiene condición: %1.</translation>
    </message>
    <message>
        <source>Textbook value, with no ball named</source>
        <translation>Valor de libro, sin pelota indicada</translation>
    </message>
    <message>
        <source>Drop a ball on something hard, and let it bounce at least five times.</source>
        <translation>Suelte una pelota sobre algo duro y deje que rebote al menos cinco veces.</translation>
    </message>
    <message numerus="yes">
        <source>Trial %1, with %n impact(s)</source>
        <translation>
            <numerusform>Ensayo %1, con %n impacto</numerusform>
            <numerusform>Ensayo %1, con %n impactos</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard a Heard Drop</source>
        <translation>Descartar una caída oída</translation>
    </message>
</context>
<context>
    <name>bouncelab::LongExport</name>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>%1 ends early: %2</source>
        <translation>%1 termina antes de tiempo: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>bouncelab::LoudnessStrip</name>
    <message>
        <source>The loudness and the impacts</source>
        <translation>El volumen y los impactos</translation>
    </message>
</context>
<context>
    <name>bouncelab::MainWindow</name>
    <message>
        <source>Press D to drop the balls, Space to play or pause, Ctrl+L for lessons, ? for all keys.</source>
        <translation>Pulse D para soltar las pelotas, Espacio para reproducir o pausar, Ctrl+L para las lecciones y ? para ver las teclas.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Set-&amp;up</source>
        <translation>&amp;Montaje</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Tiempo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <translation>&amp;Desplazar</translation>
    </message>
    <message>
        <source>Te&amp;ach</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>%1[*] – Bounce Lab</source>
        <translation>%1[*] – Bounce Lab</translation>
    </message>
    <message>
        <source>A&amp;nalyse</source>
        <translation>A&amp;nálisis</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>&amp;Barrido</translation>
    </message>
    <message>
        <source>The window will close once the export has ended.</source>
        <translation>La ventana se cerrará cuando termine la exportación.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
</context>
<context>
    <name>bouncelab::NumberField</name>
    <message>
        <source>mixed</source>
        <translation>varios</translation>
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
        <translation>&amp;Fijar esta simulación</translation>
    </message>
    <message>
        <source>&amp;Velocity and Spin Arrows</source>
        <translation>Flechas de &amp;velocidad y giro</translation>
    </message>
    <message>
        <source>&amp;Strobe Images</source>
        <translation>&amp;Imágenes estroboscópicas</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Regla</translation>
    </message>
    <message>
        <source>Pro&amp;tractor</source>
        <translation>&amp;Transportador</translation>
    </message>
    <message>
        <source>Strobe I&amp;nterval</source>
        <translation>I&amp;ntervalo estroboscópico</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>This run is pinned. Change something to compare.</source>
        <translation>Simulación fijada. Cambie algo para comparar.</translation>
    </message>
    <message>
        <source>No run is pinned.</source>
        <translation>No hay ninguna simulación fijada.</translation>
    </message>
    <message>
        <source>Velocity and spin arrows on</source>
        <translation>Flechas de velocidad y giro activadas</translation>
    </message>
    <message>
        <source>Velocity and spin arrows off</source>
        <translation>Flechas de velocidad y giro desactivadas</translation>
    </message>
    <message>
        <source>A strobe image every %1 s</source>
        <translation>Una imagen estroboscópica cada %1 s</translation>
    </message>
    <message>
        <source>Strobe images off</source>
        <translation>Imágenes estroboscópicas desactivadas</translation>
    </message>
    <message>
        <source>Crossed P&amp;olarisers</source>
        <translation>P&amp;olarizadores cruzados</translation>
    </message>
    <message>
        <source>Stress is shown in colour</source>
        <translation>La tensión se muestra en color</translation>
    </message>
    <message>
        <source>A run can be pinned once it has been computed.</source>
        <translation>Una simulación se puede fijar cuando ya está calculada.</translation>
    </message>
    <message>
        <source>Discs, slabs and thick rings are seen between crossed polarisers</source>
        <translation>Los discos, los bloques y los aros gruesos se ven entre polarizadores cruzados</translation>
    </message>
    <message>
        <source>Forces in Flight</source>
        <translation>Fuerzas en vuelo</translation>
    </message>
    <message>
        <source>Energy Bars</source>
        <translation>Barras de energía</translation>
    </message>
    <message>
        <source>Plain Drawings</source>
        <translation>Dibujos sencillos</translation>
    </message>
    <message>
        <source>Weight, drag and lift are shown in flight</source>
        <translation>En vuelo se muestran el peso, la resistencia y la sustentación</translation>
    </message>
    <message>
        <source>Force arrows off</source>
        <translation>Flechas de fuerza desactivadas</translation>
    </message>
</context>
<context>
    <name>bouncelab::PageSwitch</name>
    <message>
        <source>Lab &amp;Book</source>
        <translation>&amp;Cuaderno</translation>
    </message>
    <message>
        <source>Measure: Lab Book</source>
        <translation>Medir: cuaderno</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simular</translation>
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
        <translation>Una predicción</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Hallar</translation>
    </message>
    <message>
        <source>It is worked out for every group.</source>
        <translation>Se calcula para cada grupo.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The drop height</source>
        <translation>La altura de caída</translation>
    </message>
    <message>
        <source>The time to stop</source>
        <translation>El tiempo hasta el reposo</translation>
    </message>
    <message>
        <source>For bounce</source>
        <translation>Para el rebote</translation>
    </message>
    <message>
        <source>1 is the first.</source>
        <translation>1 es el primero.</translation>
    </message>
    <message>
        <source>To reach</source>
        <translation>Debe alcanzar</translation>
    </message>
    <message>
        <source>The height of that bounce.</source>
        <translation>La altura de ese rebote.</translation>
    </message>
    <message>
        <source>Dropped from</source>
        <translation>Soltada desde</translation>
    </message>
    <message>
        <source>The height of the drop.</source>
        <translation>La altura de la caída.</translation>
    </message>
    <message>
        <source>The simulated ball</source>
        <translation>La pelota simulada</translation>
    </message>
    <message>
        <source>Takes e from</source>
        <translation>Toma e de</translation>
    </message>
    <message>
        <source>The group whose ball is simulated.</source>
        <translation>El grupo cuya pelota se simula.</translation>
    </message>
    <message>
        <source>Set the simulation beside your ball. On the left, ask for a prediction that you can test.</source>
        <translation>Compare la simulación con su pelota. A la izquierda, pida una predicción que pueda comprobar.</translation>
    </message>
    <message>
        <source>A rebound</source>
        <translation>Un rebote</translation>
    </message>
</context>
<context>
    <name>bouncelab::PredictionKeys</name>
    <message>
        <source>Predict More, or the Answer Before</source>
        <translation>Predecir más, o respuesta anterior</translation>
    </message>
    <message>
        <source>Predict Less, or the Next Answer</source>
        <translation>Predecir menos, o respuesta siguiente</translation>
    </message>
</context>
<context>
    <name>bouncelab::Presenter</name>
    <message>
        <source>Presentation &amp;Mode</source>
        <translation>&amp;Modo presentación</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Page Down goes on.   Tab asks “what if?”   ? shows the keys.   Esc leaves.</source>
        <translation>Av Pág avanza.   Tab: «¿y si…?»   ? muestra las teclas.   Esc sale.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ProblemDialog</name>
    <message>
        <source>Begin with the &amp;lesson&apos;s questions</source>
        <translation>Empezar con las preguntas de la &amp;lección</translation>
    </message>
    <message>
        <source>Exam Problem</source>
        <translation>Problema de examen</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Second ball</source>
        <translation>Segunda bola</translation>
    </message>
    <message>
        <source>Its speed</source>
        <translation>Su rapidez</translation>
    </message>
    <message>
        <source>A drop height</source>
        <translation>Una altura de caída</translation>
    </message>
    <message>
        <source>The normal</source>
        <translation>La normal</translation>
    </message>
    <message>
        <source>The surface</source>
        <translation>La superficie</translation>
    </message>
    <message>
        <source>The ball &amp;hits</source>
        <translation>La bola &amp;choca con</translation>
    </message>
    <message>
        <source>&amp;Mass</source>
        <translation>&amp;Masa</translation>
    </message>
    <message>
        <source>&amp;Given</source>
        <translation>&amp;Dato</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Rapidez</translation>
    </message>
    <message>
        <source>&amp;Drop height</source>
        <translation>Al&amp;tura de caída</translation>
    </message>
    <message>
        <source>&amp;Angle</source>
        <translation>Á&amp;ngulo</translation>
    </message>
    <message>
        <source>Angle &amp;from</source>
        <translation>Ángulo de&amp;sde</translation>
    </message>
    <message>
        <source>Second mass</source>
        <translation>Segunda masa</translation>
    </message>
    <message>
        <source>Second speed</source>
        <translation>Segunda rapidez</translation>
    </message>
    <message>
        <source>Second angle (180° is head on)</source>
        <translation>Segundo ángulo (180° es de frente)</translation>
    </message>
    <message>
        <source>Restitution &amp;e</source>
        <translation>Restitución &amp;e</translation>
    </message>
    <message>
        <source>Sh&amp;ow and Solve</source>
        <translation>M&amp;ostrar y resolver</translation>
    </message>
    <message>
        <source>Add &amp;to Handout</source>
        <translation>Añadir a la &amp;ficha</translation>
    </message>
    <message>
        <source>Problems in the handout</source>
        <translation>Problemas de la ficha</translation>
    </message>
    <message>
        <source>&amp;Pupils, each with new numbers</source>
        <translation>&amp;Alumnos, cada uno con otros números</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Sa&amp;ve Handout…</source>
        <translation>&amp;Guardar ficha…</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>debe estar entre %1 y %2</translation>
    </message>
    <message>
        <source>Change Handout</source>
        <translation>Cambiar ficha</translation>
    </message>
    <message>
        <source>The first ball would never reach the second.</source>
        <translation>La primera bola nunca alcanzaría a la segunda.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReadingChooser</name>
    <message>
        <source>Use Instead</source>
        <translation>Usar en su lugar</translation>
    </message>
    <message>
        <source>Choose Reading</source>
        <translation>Elegir lectura</translation>
    </message>
    <message>
        <source>Add as a Data Set</source>
        <translation>Añadir como conjunto</translation>
    </message>
    <message>
        <source>Add Reading</source>
        <translation>Añadir lectura</translation>
    </message>
    <message>
        <source>Use This</source>
        <translation>Usar este</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReadingTable</name>
    <message>
        <source>&amp;Copy Table</source>
        <translation>&amp;Copiar tabla</translation>
    </message>
    <message>
        <source>Copy &amp;Row</source>
        <translation>Copiar &amp;fila</translation>
    </message>
    <message>
        <source>Co&amp;lumns</source>
        <translation>Co&amp;lumnas</translation>
    </message>
</context>
<context>
    <name>bouncelab::Recovery</name>
    <message>
        <source>No safety copy is being kept. %1</source>
        <translation>No se está guardando ninguna copia de seguridad. %1</translation>
    </message>
    <message>
        <source>Unsaved Scene</source>
        <translation>Escena sin guardar</translation>
    </message>
    <message>
        <source>Bounce Lab closed with unsaved changes to “%1”, last made on %2. Do you want them back?</source>
        <translation>Bounce Lab se cerró con cambios sin guardar en «%1» (último cambio: %2). ¿Desea recuperarlos?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>Más &amp;tarde</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReportPreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>Vista previa del informe</translation>
    </message>
</context>
<context>
    <name>bouncelab::ReportStep</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Informe de laboratorio</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>What did you want to find out?</source>
        <translation>¿Qué quería averiguar?</translation>
    </message>
    <message>
        <source>What did you do, and with what?</source>
        <translation>¿Qué hizo, y con qué?</translation>
    </message>
    <message>
        <source>What did you find, and how sure is it?</source>
        <translation>¿Qué encontró, y con qué certeza?</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>%1. Shorten it, or it cannot be saved.</source>
        <translation>%1. Acorte el texto o no se podrá guardar.</translation>
    </message>
    <message>
        <source>Write your own parts, and tick its graphs and tables on the left. Save it as PDF to hand in, or as ODT to finish in Word or LibreOffice.</source>
        <translation>Escriba sus propias partes y marque a la izquierda las gráficas y tablas. Guárdelo como PDF para entregarlo, o como ODT para terminarlo en Word o LibreOffice.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ResultsForm</name>
    <message>
        <source>This graph</source>
        <translation>Esta gráfica</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Each trial has graphs of its own frames.</source>
        <translation>Cada ensayo tiene gráficas de sus propios fotogramas.</translation>
    </message>
    <message>
        <source>Error bars</source>
        <translation>Barras de error</translation>
    </message>
    <message>
        <source>The last three need several trials with the same x.</source>
        <translation>Las tres últimas necesitan varios ensayos con la misma x.</translation>
    </message>
    <message>
        <source>The stretch of x that the curve, the mean and the area are of. You can also drag over the graph.</source>
        <translation>El tramo de x para la curva, la media y el área. También puede arrastrar sobre la gráfica.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Read off at</source>
        <translation>Leer en</translation>
    </message>
    <message>
        <source>An x at which you want the curve&apos;s value.</source>
        <translation>Una x en la que quiere el valor de la curva.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>How far each point lies from the curve.</source>
        <translation>Cuánto se aparta cada punto de la curva.</translation>
    </message>
    <message>
        <source>Steepest, flattest</source>
        <translation>Rectas extremas</translation>
    </message>
    <message>
        <source>The two lines that only just pass through all the error bars.</source>
        <translation>Las dos rectas que pasan justo por todas las barras de error.</translation>
    </message>
    <message>
        <source>Simulated ball</source>
        <translation>Pelota simulada</translation>
    </message>
    <message>
        <source>Draws the simulation with this ball&apos;s e over the points.</source>
        <translation>Dibuja sobre los puntos la simulación con el e de esta pelota.</translation>
    </message>
    <message>
        <source>Logarithmic x</source>
        <translation>x logarítmica</translation>
    </message>
    <message>
        <source>Each step along the axis multiplies.</source>
        <translation>Cada paso en el eje multiplica.</translation>
    </message>
    <message>
        <source>Logarithmic y</source>
        <translation>y logarítmica</translation>
    </message>
    <message>
        <source>Trial by trial</source>
        <translation>Por ensayo</translation>
    </message>
    <message>
        <source>Gives each trial a colour and a curve of its own.</source>
        <translation>Da a cada ensayo un color y una curva propios.</translation>
    </message>
    <message>
        <source>Show from</source>
        <translation>Mostrar desde</translation>
    </message>
    <message>
        <source>Earlier frames are not drawn.</source>
        <translation>Los fotogramas anteriores no se dibujan.</translation>
    </message>
    <message>
        <source>Show until</source>
        <translation>Mostrar hasta</translation>
    </message>
    <message>
        <source>Later frames are not drawn.</source>
        <translation>Los fotogramas posteriores no se dibujan.</translation>
    </message>
    <message>
        <source>Remove This Graph</source>
        <translation>Quitar esta gráfica</translation>
    </message>
    <message>
        <source>Put Back as It Was</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>I varied</source>
        <translation>He variado</translation>
    </message>
    <message>
        <source>Trials with the same value of this setting make a group.</source>
        <translation>Los ensayos con el mismo valor de esta condición forman un grupo.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Each value ±</source>
        <translation>Cada valor ±</translation>
    </message>
    <message>
        <source>By how much one value of that setting may be off.</source>
        <translation>Cuánto puede desviarse un valor de ese ajuste.</translation>
    </message>
    <message>
        <source>This data set&apos;s instruments</source>
        <translation>Instrumentos de este conjunto</translation>
    </message>
    <message>
        <source>Each height ±</source>
        <translation>Cada altura ±</translation>
    </message>
    <message>
        <source>By how much one reading of a height may be off.</source>
        <translation>Cuánto puede errar una lectura de altura.</translation>
    </message>
    <message>
        <source>Each time ±</source>
        <translation>Cada tiempo ±</translation>
    </message>
    <message>
        <source>By how much one reading of a time may be off.</source>
        <translation>Cuánto puede errar una lectura de tiempo.</translation>
    </message>
    <message>
        <source>That is random</source>
        <translation>Es aleatorio</translation>
    </message>
    <message>
        <source>As with a hand on a stopwatch. More trials then average it out.</source>
        <translation>Como con un cronómetro manual. Más ensayos lo promedian.</translation>
    </message>
</context>
<context>
    <name>bouncelab::ResultsStep</name>
    <message>
        <source>Notes on the results</source>
        <translation>Notas sobre los resultados</translation>
    </message>
    <message>
        <source>Choose a graph, or type a formula for an axis. Drag over a stretch for its slope, mean and area.</source>
        <translation>Elija una gráfica o escriba una fórmula para un eje. Arrastre sobre un tramo para ver su pendiente, media y área.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Height ratio</source>
        <translation>Cociente de alturas</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>It can hold + − * / ^, sqrt, ln and these names: %1.</source>
        <translation>Puede contener + − * / ^, sqrt, ln y estos nombres: %1.</translation>
    </message>
    <message>
        <source>An empty formula removes the column.</source>
        <translation>Una fórmula vacía quita la columna.</translation>
    </message>
    <message>
        <source>Change Column</source>
        <translation>Cambiar la columna</translation>
    </message>
</context>
<context>
    <name>bouncelab::RunProgress</name>
    <message>
        <source>Progress of the run</source>
        <translation>Progreso de la simulación</translation>
    </message>
    <message>
        <source>Computing… %p %</source>
        <translation>Calculando… %p %</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancelar (Esc)</translation>
    </message>
</context>
<context>
    <name>bouncelab::SceneForm</name>
    <message>
        <source>The scene. Select a ball or a surface to see its values.</source>
        <translation>La escena. Seleccione una pelota o una superficie para ver sus valores.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Names the experiment.</source>
        <translation>Da nombre al experimento.</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Balls collide</source>
        <translation>Chocan entre sí</translation>
    </message>
    <message>
        <source>If not, each has a lane of its own.</source>
        <translation>Si no, cada pelota tiene su propio carril.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Astro</translation>
    </message>
    <message>
        <source>Magnus lift</source>
        <translation>Efecto Magnus</translation>
    </message>
    <message>
        <source>Spin curves a flight through air.</source>
        <translation>El giro curva el vuelo en el aire.</translation>
    </message>
    <message>
        <source>Sets the gravity, and the air if there is any.</source>
        <translation>Fija la gravedad, y el aire si lo hay.</translation>
    </message>
</context>
<context>
    <name>bouncelab::SceneView</name>
    <message>
        <source>&amp;Follow the Balls</source>
        <translation>&amp;Seguir las pelotas</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Arriba</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>A&amp;bajo</translation>
    </message>
</context>
<context>
    <name>bouncelab::SectionList</name>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Change Sections</source>
        <translation>Cambiar secciones</translation>
    </message>
    <message>
        <source>Caption…</source>
        <translation>Título…</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabla: %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Título</translation>
    </message>
</context>
<context>
    <name>bouncelab::SetTree</name>
    <message>
        <source>Data sets</source>
        <translation>Conjuntos de datos</translation>
    </message>
    <message>
        <source>Double-click a data set, or press F2, to rename it.</source>
        <translation>Haga doble clic en un conjunto, o pulse F2, para renombrarlo.</translation>
    </message>
    <message>
        <source>Rename Data Set</source>
        <translation>Renombrar conjunto</translation>
    </message>
    <message>
        <source>New Data Set</source>
        <translation>Nuevo conjunto</translation>
    </message>
    <message>
        <source>Remove Table</source>
        <translation>Quitar tabla</translation>
    </message>
    <message>
        <source>Remove Data Set</source>
        <translation>Quitar conjunto</translation>
    </message>
</context>
<context>
    <name>bouncelab::SetupActions</name>
    <message>
        <source>&amp;Air Drag</source>
        <translation>&amp;Arrastre del aire</translation>
    </message>
    <message>
        <source>Next Contact &amp;Model</source>
        <translation>&amp;Modelo de contacto siguiente</translation>
    </message>
    <message>
        <source>Select &amp;Next Ball</source>
        <translation>Seleccionar &amp;pelota siguiente</translation>
    </message>
    <message>
        <source>Select &amp;Previous Ball</source>
        <translation>Seleccionar pelota a&amp;nterior</translation>
    </message>
    <message>
        <source>Select Next &amp;Surface</source>
        <translation>Seleccionar &amp;superficie siguiente</translation>
    </message>
    <message>
        <source>All &amp;Balls</source>
        <translation>&amp;Todas las pelotas</translation>
    </message>
    <message>
        <source>Change Contact Model</source>
        <translation>Cambiar modelo de contacto</translation>
    </message>
    <message>
        <source>%1 contact. %2</source>
        <translation>Contacto «%1». %2</translation>
    </message>
    <message>
        <source>Switch Air On</source>
        <translation>Activar aire</translation>
    </message>
    <message>
        <source>Switch Air Off</source>
        <translation>Desactivar aire</translation>
    </message>
    <message>
        <source>Air on</source>
        <translation>Con aire</translation>
    </message>
    <message>
        <source>Air off: vacuum</source>
        <translation>Sin aire: vacío</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Todas las pelotas</translation>
    </message>
    <message>
        <source>Air: %1</source>
        <translation>Aire: %1</translation>
    </message>
    <message>
        <source>Air would change nothing. %1</source>
        <translation>El aire no cambiaría nada. %1</translation>
    </message>
    <message>
        <source>Bodies that had no drag coefficient now have %1.</source>
        <translation>Los cuerpos sin coeficiente de arrastre tienen ahora %1.</translation>
    </message>
</context>
<context>
    <name>bouncelab::SheetModel</name>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Impact time</source>
        <translation>Impacto</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Tiempo de vuelo</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>Altura máx.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Change Data</source>
        <translation>Cambiar los datos</translation>
    </message>
    <message>
        <source>Rebound</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Time to stop</source>
        <translation>Tiempo hasta parar</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Speed after</source>
        <translation>Rapidez después</translation>
    </message>
    <message>
        <source>Speed before</source>
        <translation>Rapidez antes</translation>
    </message>
</context>
<context>
    <name>bouncelab::SheetTable</name>
    <message>
        <source>Measured numbers</source>
        <translation>Valores medidos</translation>
    </message>
    <message>
        <source>Change Column</source>
        <translation>Cambiar la columna</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Heading, with its unit</source>
        <translation>Encabezado, con su unidad</translation>
    </message>
    <message>
        <source>Rebound (cm)</source>
        <translation>Rebote (cm)</translation>
    </message>
    <message>
        <source>Change Heading</source>
        <translation>Cambiar encabezado</translation>
    </message>
    <message>
        <source>more than %1 cells are selected; a time range leaves out more</source>
        <translation>hay más de %1 celdas seleccionadas; un intervalo de tiempo excluye más</translation>
    </message>
    <message>
        <source>Leave Out Points</source>
        <translation>Omitir puntos</translation>
    </message>
    <message>
        <source>select some of the coloured cells first</source>
        <translation>seleccione antes algunas de las celdas de color</translation>
    </message>
    <message>
        <source>Change Data</source>
        <translation>Cambiar los datos</translation>
    </message>
</context>
<context>
    <name>bouncelab::StepMenu</name>
    <message>
        <source>Answers to Choose From…</source>
        <translation>Respuestas para elegir…</translation>
    </message>
    <message>
        <source>Predict with a Marker</source>
        <translation>Predecir con una marca</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Point at the Selected Ball…</source>
        <translation>Señalar la pelota elegida…</translation>
    </message>
    <message>
        <source>Hold the Close-up</source>
        <translation>Detener el primer plano</translation>
    </message>
    <message>
        <source>At the Peak Force</source>
        <translation>En la fuerza máxima</translation>
    </message>
    <message>
        <source>As It Grips</source>
        <translation>Al agarrarse</translation>
    </message>
    <message>
        <source>As Friction Reverses</source>
        <translation>Al invertirse el rozamiento</translation>
    </message>
    <message>
        <source>As It Slips</source>
        <translation>Al deslizar</translation>
    </message>
    <message>
        <source>As It Leaves</source>
        <translation>Al separarse</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Sombrear</translation>
    </message>
    <message>
        <source>The Area under the Curve</source>
        <translation>El área bajo la curva</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>A Wave&apos;s Trips</source>
        <translation>Los viajes de una onda</translation>
    </message>
    <message>
        <source>Remove Pointers and Values</source>
        <translation>Quitar punteros y valores</translation>
    </message>
    <message>
        <source>Set a Value for This Step</source>
        <translation>Fijar un valor para este paso</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Puntero</translation>
    </message>
    <message>
        <source>Its words:</source>
        <translation>Su texto:</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>What Its Words Depend On…</source>
        <translation>De qué depende su texto…</translation>
    </message>
    <message>
        <source>Judge the Prediction</source>
        <translation>Juzgar la predicción</translation>
    </message>
    <message>
        <source>As Soon as Can Be</source>
        <translation>Lo antes posible</translation>
    </message>
    <message>
        <source>Not Before This Step</source>
        <translation>No antes de este paso</translation>
    </message>
    <message>
        <source>One on each line, with * before the right one.
After | may come the condition under which an answer is right:</source>
        <translation>Una por línea, con * delante de la correcta.
Tras | puede ir la condición con la que una respuesta es correcta:</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>The words are struck out unless this holds, as in {1.1.vx-out} &gt; 0.
With ; between them, each sentence has a condition of its own:</source>
        <translation>El texto se tacha si esto no se cumple, como en {1.1.vx-out} &gt; 0.
Separadas por ; cada frase tiene su propia condición:</translation>
    </message>
</context>
<context>
    <name>bouncelab::SurfaceForm</name>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>As the bounce table shows it.</source>
        <translation>Como aparece en la tabla de rebotes.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Moves the second end.</source>
        <translation>Mueve el segundo extremo.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Turns it about its first end; 90° is a wall.</source>
        <translation>La gira sobre su primer extremo; 90° es una pared.</translation>
    </message>
    <message>
        <source>Endless ground</source>
        <translation>Suelo infinito</translation>
    </message>
    <message>
        <source>It runs on past both ends and is solid beneath.</source>
        <translation>Se prolonga por ambos extremos y es macizo por debajo.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Select a ball to change these.</source>
        <translation>Seleccione una pelota para cambiarlos.</translation>
    </message>
    <message>
        <source>Soft contact</source>
        <translation>Contacto blando</translation>
    </message>
    <message>
        <source>0 is rigid. Otherwise it is a spring in series with the ball&apos;s.</source>
        <translation>0 es rígida. Si no, es un muelle en serie con el de la pelota.</translation>
    </message>
    <message>
        <source>Chalked</source>
        <translation>Con tiza</translation>
    </message>
    <message>
        <source>It keeps the mark of each bounce. This switches to soft contact.</source>
        <translation>Conserva la marca de cada rebote. Esto cambia al contacto blando.</translation>
    </message>
    <message>
        <source>Fitted to measured bounces.</source>
        <translation>Ajustado a rebotes medidos.</translation>
    </message>
    <message>
        <source>An estimate.</source>
        <translation>Una estimación.</translation>
    </message>
</context>
<context>
    <name>bouncelab::SweepChart</name>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Sweeping… %1 %</source>
        <translation>Barriendo… %1 %</translation>
    </message>
</context>
<context>
    <name>bouncelab::SweepPanel</name>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Whose parameter</source>
        <translation>De quién es el parámetro</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>The scene</source>
        <translation>La escena</translation>
    </message>
    <message>
        <source>Parameter to vary</source>
        <translation>Parámetro que variar</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Primer valor</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Último valor</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>valores</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Número de valores</translation>
    </message>
    <message>
        <source>Outcome to plot</source>
        <translation>Resultado que representar</translation>
    </message>
    <message>
        <source>Whose outcome</source>
        <translation>De quién es el resultado</translation>
    </message>
    <message>
        <source>Bounce number</source>
        <translation>Número de rebote</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>of</source>
        <translation>de</translation>
    </message>
    <message>
        <source>at bounce</source>
        <translation>en el rebote</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Finds the value of the first parameter that gives this outcome.</source>
        <translation>Halla el valor del primer parámetro que da este resultado.</translation>
    </message>
    <message>
        <source>Change Sweep</source>
        <translation>Cambiar el barrido</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Click the chart to load a run into the scene.</source>
        <translation>Haga clic en la gráfica para cargar una simulación en la escena.</translation>
    </message>
</context>
<context>
    <name>bouncelab::TableDialog</name>
    <message>
        <source>Export Table</source>
        <translation>Exportar tabla</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Long: balls in rows</source>
        <translation>Larga: pelotas en filas</translation>
    </message>
    <message>
        <source>Wide: balls side by side</source>
        <translation>Ancha: pelotas lado a lado</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Comma and point: 1.5,2</source>
        <translation>Coma; punto decimal: 1.5,2</translation>
    </message>
    <message>
        <source>Semicolon and comma: 1,5;2</source>
        <translation>Punto y coma; coma decimal: 1,5;2</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Pelotas</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>no ball is ticked</source>
        <translation>no hay ninguna pelota marcada</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Toda la simulación</translation>
    </message>
    <message>
        <source>This bounce</source>
        <translation>Este rebote</translation>
    </message>
</context>
<context>
    <name>bouncelab::TableForm</name>
    <message>
        <source>This table</source>
        <translation>Esta tabla</translation>
    </message>
    <message>
        <source>Give the Drop Height…</source>
        <translation>Dar la altura de caída…</translation>
    </message>
    <message>
        <source>Drop Height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>Give the Drop Height</source>
        <translation>Dar la altura de caída</translation>
    </message>
    <message>
        <source>Use These for All Tables</source>
        <translation>Usar en todas las tablas</translation>
    </message>
    <message>
        <source>Use for All Tables</source>
        <translation>Usar en todas las tablas</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>A trial is</source>
        <translation>Un ensayo es</translation>
    </message>
    <message>
        <source>A column</source>
        <translation>Una columna</translation>
    </message>
    <message>
        <source>A row</source>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>Time is in</source>
        <translation>Tiempo en</translation>
    </message>
    <message>
        <source>With no time column, each row is one frame.</source>
        <translation>Sin columna de tiempo, cada fila es un fotograma.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Se desconoce</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Units of time in a second. For slow motion in seconds, type how many times slower it is.</source>
        <translation>Unidades de tiempo en un segundo. Para cámara lenta en segundos, escriba cuántas veces más lenta es.</translation>
    </message>
    <message>
        <source>Length is in</source>
        <translation>Longitud en</translation>
    </message>
    <message>
        <source>A ratio of heights needs no scale; g and speeds do.</source>
        <translation>Un cociente de alturas no necesita escala; g y las rapideces sí.</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Pulgadas</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Floor at</source>
        <translation>Suelo en</translation>
    </message>
    <message>
        <source>The reading while the ball lies on the floor.</source>
        <translation>La lectura con la pelota apoyada en el suelo.</translation>
    </message>
    <message>
        <source>Up is</source>
        <translation>Arriba es</translation>
    </message>
    <message>
        <source>In a video&apos;s pixels, y counts downward.</source>
        <translation>En los píxeles de un vídeo, y crece hacia abajo.</translation>
    </message>
    <message>
        <source>Larger y</source>
        <translation>y mayor</translation>
    </message>
    <message>
        <source>Smaller y</source>
        <translation>y menor</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Earlier points are left out.</source>
        <translation>Se omiten los puntos anteriores.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Later points are left out.</source>
        <translation>Se omiten los puntos posteriores.</translation>
    </message>
    <message>
        <source>Fit air drag</source>
        <translation>Ajustar el arrastre</translation>
    </message>
    <message>
        <source>Forgets the floor, the time range and the points left out.</source>
        <translation>Olvida el suelo, el intervalo de tiempo y los puntos omitidos.</translation>
    </message>
    <message>
        <source>Frames in a second of real time. Slow motion is often 120 or 240.</source>
        <translation>Fotogramas en un segundo de tiempo real. La cámara lenta suele ser de 120 o 240.</translation>
    </message>
    <message>
        <source>For a table that does not give it. With impact times or flight times, it gives g.</source>
        <translation>Para una tabla que no la da. Con tiempos de impacto o de vuelo, da g.</translation>
    </message>
    <message>
        <source>Gives these units to the data set&apos;s other tables.</source>
        <translation>Da estas unidades a las demás tablas del conjunto.</translation>
    </message>
    <message>
        <source>The floor, the time range and gravity.</source>
        <translation>El suelo, el intervalo de tiempo y la gravedad.</translation>
    </message>
    <message>
        <source>Needs a true scale. The drag of the named ball is usually surer.</source>
        <translation>Necesita una escala correcta. El arrastre de la pelota indicada suele ser más fiable.</translation>
    </message>
    <message>
        <source>Where the ball was dropped.</source>
        <translation>Donde se soltó la pelota.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>What the numbers are.</source>
        <translation>Qué son los números.</translation>
    </message>
    <message>
        <source>From impact</source>
        <translation>Desde el impacto</translation>
    </message>
    <message>
        <source>When the clock started. 0 is the release.</source>
        <translation>Cuándo se puso en marcha el reloj. 0 es la suelta.</translation>
    </message>
    <message>
        <source>To impact</source>
        <translation>Hasta el impacto</translation>
    </message>
    <message>
        <source>When the clock stopped. 0 is when the ball lay still.</source>
        <translation>Cuándo se paró el reloj. 0 es cuando la pelota quedó quieta.</translation>
    </message>
    <message>
        <source>Where the numbers of one drop stand.</source>
        <translation>Dónde están los números de una caída.</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por s</translation>
    </message>
    <message>
        <source>A pixel or unit is</source>
        <translation>Un píxel o unidad</translation>
    </message>
    <message>
        <source>The length of a pixel, or of another unit, at the ball.</source>
        <translation>La longitud de un píxel, o de otra unidad, donde está la pelota.</translation>
    </message>
    <message>
        <source>As it looks</source>
        <translation>Lo que parezca</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>bouncelab::TableTabs</name>
    <message>
        <source>Table of results</source>
        <translation>Tabla de resultados</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Add Column…</source>
        <translation>Añadir columna…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>bouncelab::TimeActions</name>
    <message>
        <source>&amp;Drop</source>
        <translation>&amp;Soltar</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Rei&amp;niciar</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso a&amp;trás</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Paso a&amp;delante</translation>
    </message>
    <message>
        <source>Next &amp;Impact</source>
        <translation>&amp;Impacto siguiente</translation>
    </message>
    <message>
        <source>Previous I&amp;mpact</source>
        <translation>I&amp;mpacto anterior</translation>
    </message>
    <message>
        <source>Next &amp;Apex</source>
        <translation>&amp;Altura máxima siguiente</translation>
    </message>
    <message>
        <source>Previous Ape&amp;x</source>
        <translation>Altura má&amp;xima anterior</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Quicker</source>
        <translation>Más &amp;rápido</translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation>Velocidad %1</translation>
    </message>
    <message>
        <source>There is no later impact.</source>
        <translation>No hay ningún impacto posterior.</translation>
    </message>
    <message>
        <source>There is no earlier impact.</source>
        <translation>No hay ningún impacto anterior.</translation>
    </message>
    <message>
        <source>There is no later apex.</source>
        <translation>No hay ninguna altura máxima posterior.</translation>
    </message>
    <message>
        <source>There is no earlier apex.</source>
        <translation>No hay ninguna altura máxima anterior.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Re&amp;producir</translation>
    </message>
</context>
<context>
    <name>bouncelab::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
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
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>the run lasts from 0 to %1 s</source>
        <translation>la simulación va de 0 a %1 s</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>The time shown. Type one to go there.</source>
        <translation>El instante mostrado. Escriba otro para ir a él.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Slower (S), quicker (Q)</source>
        <translation>Más lento (S), más rápido (Q)</translation>
    </message>
</context>
<context>
    <name>bouncelab::TrialModel</name>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Change Setting</source>
        <translation>Cambiar condición</translation>
    </message>
    <message>
        <source>Rename Trial</source>
        <translation>Renombrar ensayo</translation>
    </message>
    <message>
        <source>Change Reason</source>
        <translation>Cambiar el motivo</translation>
    </message>
    <message>
        <source>Use Trials</source>
        <translation>Usar ensayos</translation>
    </message>
    <message>
        <source>Far from the others.</source>
        <translation>Lejos de los demás.</translation>
    </message>
</context>
<context>
    <name>bouncelab::TrialsStep</name>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Move to Data Set</source>
        <translation>Mover a un conjunto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Remove Trials</source>
        <translation>Quitar ensayos</translation>
    </message>
    <message>
        <source>Leave Out or Use</source>
        <translation>Excluir o usar</translation>
    </message>
    <message>
        <source>Give a Setting…</source>
        <translation>Dar una condición…</translation>
    </message>
    <message>
        <source>Did you vary something, such as the pressure or the ball? If it is not here yet, select trials and give them a setting. A trial with no tick is left out.</source>
        <translation>¿Varió algo, como la presión o la pelota? Si aún no aparece, seleccione ensayos y déles una condición. Un ensayo sin marca queda excluido.</translation>
    </message>
    <message numerus="yes">
        <source>A Setting for %n Trial(s)</source>
        <translation>
            <numerusform>Una condición para %n ensayo</numerusform>
            <numerusform>Una condición para %n ensayos</numerusform>
        </translation>
    </message>
    <message>
        <source>Name, with its unit</source>
        <translation>Nombre, con su unidad</translation>
    </message>
    <message>
        <source>Pressure (kPa)</source>
        <translation>Presión (kPa)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>A number or words. Several values with semicolons between them are shared out in order: 30; 40 gives 30 to the first half of the trials and 40 to the second.</source>
        <translation>Un número o palabras. Varios valores separados por punto y coma se reparten en orden: 30; 40 da 30 a la primera mitad de los ensayos y 40 a la segunda.</translation>
    </message>
    <message>
        <source>Give a Setting</source>
        <translation>Dar una condición</translation>
    </message>
    <message>
        <source>Leave Out Trials</source>
        <translation>Excluir ensayos</translation>
    </message>
    <message>
        <source>A New Data Set</source>
        <translation>Un conjunto nuevo</translation>
    </message>
    <message>
        <source>Move Trials</source>
        <translation>Mover ensayos</translation>
    </message>
    <message>
        <source>Use Trials</source>
        <translation>Usar ensayos</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>The ball hit the ruler</source>
        <translation>La pelota chocó con la regla</translation>
    </message>
    <message>
        <source>The report gives this reason, and the graphs show a hollow point.</source>
        <translation>El informe da este motivo, y las gráficas muestran un punto hueco.</translation>
    </message>
</context>
<context>
    <name>bouncelab::TwinView</name>
    <message>
        <source>The simulated ball</source>
        <translation>La pelota simulada</translation>
    </message>
</context>
<context>
    <name>bouncelab::WaveView</name>
    <message>
        <source>The sound and its impacts</source>
        <translation>El sonido y sus impactos</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Time in the recording (s)</source>
        <translation>Tiempo en la grabación (s)</translation>
    </message>
    <message>
        <source>Loudness (dB)</source>
        <translation>Intensidad (dB)</translation>
    </message>
</context>
<context>
    <name>bouncelab::WhatIfStrip</name>
    <message>
        <source>What &amp;If? (While Presenting)</source>
        <translation>¿&amp;Y si…? (al presentar)</translation>
    </message>
    <message>
        <source>Put All &amp;Back</source>
        <translation>&amp;Restablecer todo</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Changed: %1. Dashed is before, and Backspace puts all back.</source>
        <translation>Cambiado: %1. Lo discontinuo es antes, y Retroceso lo restablece.</translation>
    </message>
    <message>
        <source>all balls</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>← → choose   ↑ ↓ change   0 none   N for whom: %1   Tab closes</source>
        <translation>← → elegir   ↑ ↓ cambiar   0 nada   N para quién: %1   Tab cierra</translation>
    </message>
</context>
<context>
    <name>bouncelab::Workbench</name>
    <message>
        <source>%1 is not possible: %2</source>
        <translation>%1 no es posible: %2</translation>
    </message>
    <message>
        <source>The values that this step sets do not fit the scene, and are left out.</source>
        <translation>Los valores de este paso no encajan en la escena y se omiten.</translation>
    </message>
</context>
<context>
    <name>bouncelab::Workspace</name>
    <message>
        <source>Bounces</source>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Explainer</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>The Usual &amp;Mistakes</source>
        <translation>Errores &amp;habituales</translation>
    </message>
    <message>
        <source>Go to Insp&amp;ector</source>
        <translation>Ir al inspe&amp;ctor</translation>
    </message>
    <message>
        <source>Go to &amp;Bounces</source>
        <translation>Ir a los re&amp;botes</translation>
    </message>
    <message>
        <source>&amp;Go to Scene</source>
        <translation>Ir a la &amp;escena</translation>
    </message>
    <message>
        <source>E&amp;xplain the Bounce</source>
        <translation>E&amp;xplicar el rebote</translation>
    </message>
    <message>
        <source>Other &amp;Chart</source>
        <translation>&amp;Otro diagrama</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>Reset &amp;Layout</source>
        <translation>Resta&amp;urar disposición</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Close-up of the &amp;Bounce</source>
        <translation>Primer plano del re&amp;bote</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Primer plano</translation>
    </message>
    <message>
        <source>Columns of the Balls</source>
        <translation>Columnas de las pelotas</translation>
    </message>
    <message>
        <source>Columns of the Bounces</source>
        <translation>Columnas de los rebotes</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Pelotas</translation>
    </message>
</context>
</TS>

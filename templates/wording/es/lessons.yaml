# Spanish. Machine-translated; it awaits a native speaker's review.

kicker: Aprende hitori
contents: En esta página
key: >-
  En los diagramas, un círculo indica que la casilla queda en blanco, el color señala las casillas en
  las que fijarse y un marco, lo que decide el paso. Las filas se cuentan desde arriba y las columnas,
  desde la izquierda.
play:
  easy: Jugar un tablero fácil
  medium: Jugar un tablero de nivel medio
  hard: Jugar un tablero difícil
  expert: Jugar un tablero de nivel experto
  master: Jugar un tablero de nivel maestro
frames:
  before: {caption: Antes, label: El tablero antes del paso}
  otherwise: {caption: Si fuera negra, label: El tablero con esa casilla sombreada y las casillas encerradas tachadas}
  chain: {caption: Si suponemos…, label: "La cadena, numerada en orden, con las casillas que incumplen una regla tachadas"}
  after: {caption: Después, label: El tablero después del paso}
headings:
  why: Por qué funciona
  spot: Cómo detectarlo
looking: Si miras la solución antes de resolver el hitori, tu tiempo no se clasifica.
exercise:
  title: Pruébalo
  label: Una posición para practicar
  pick: Elige una casilla del tablero.
  right: Correcto.
  wrong: Esta técnica no decide esa casilla. Prueba con otra.
  reveal: Ver la solución
misses:
  shaded: Ese {number} ya está sombreado. Elige una casilla sin marcar.
  circled: Ese {number} ya está rodeado. Elige una casilla sin marcar.
  easier: Esa casilla se puede decidir, pero con una técnica más fácil. {reason} Prueba con otra casilla.
  in-pair: >-
    Ese {number} forma parte de una pareja. Hay que sombrear uno de los dos, pero la pareja no dice
    cuál. Prueba con otra casilla.
  leads-nowhere: >-
    Es cierto: sombrear este {number} rompería pronto una regla, así que se queda. Pero no se repite en su
    fila ni en su columna, y rodearlo no lleva a nada. Prueba con un número repetido.
  no-copy: >-
    Ese {number} no se repite en su fila ni en su columna, así que marcarlo no lleva a nada. Prueba con
    un número repetido.
  printed-patterns: >-
    Ese {number} no está entre dos números iguales, y el {number} no forma pareja en su fila ni en su
    columna. Prueba con otra casilla.
  following-through: >-
    Ese {number} no tiene otro {number} rodeado en su fila ni en su columna, ni una casilla negra al
    lado. Prueba con otra casilla.
  corners-and-edges: >-
    Con ese {number} sombreado, todas las casillas seguirían teniendo salida. Prueba con otra.
  sealed-pockets: >-
    Con ese {number} sombreado no se cerraría ningún recinto: aún habría otro camino. Prueba con otra casilla.
  cutting-the-board: >-
    Con ese {number} sombreado, el resto seguiría unido, así que no cierra ningún muro. Prueba con
    otra casilla.
  short-chains: >-
    Tanto si sombreas este {number} como si queda en blanco, no se incumple ninguna regla en {longest}
    casillas o menos. Prueba con otra.

rules:
  title: Cómo se juega al hitori
  description: Las tres reglas del hitori en imágenes, con consejos, controles y preguntas frecuentes.
  standfirst: >-
    Cada casilla trae un número, y algunos se repiten. Sombrea casillas hasta que no se repita ninguno.
    No hay nada que sumar ni que escribir: solo tres reglas y una única forma de cumplirlas todas.
  start: {caption: Un hitori, label: Un tablero sin sombrear}
  answer: {caption: Su solución, label: "El mismo tablero, resuelto"}
  see_walkthrough: Mira cómo se resuelve
  see_techniques: Aprende las técnicas
  parts:
    rules: Las tres reglas
    myths: Lo que no dicen las reglas
    controls: Controles
    tips: Consejos
    questions: Preguntas frecuentes
    making: Cómo creamos los hitoris
    history: De dónde viene el hitori
  each:
    repeat:
      title: Sin repetidos
      text: >-
        El número de una casilla negra deja de contar. De los que quedan, cada uno puede aparecer como
        máximo una vez por fila y una vez por columna.
      right: {caption: "Bien: queda un 3 en la columna.", label: "De los dos treses de la columna 3, uno está sombreado"}
      wrong: {caption: "Mal: quedan dos.", label: Dos treses en blanco en la columna 3}
    touch:
      title: Las negras van separadas
      text: >-
        Así, cada vez que sombreas una casilla, sabes que las de arriba, abajo y ambos lados quedan
        en blanco.
      right: {caption: "Bien: no comparten lado.", label: Ninguna casilla negra comparte lado con otra}
      wrong: {caption: "Mal: dos comparten lado.", label: "Dos casillas negras, una encima de otra, en la columna 5"}
    split:
      title: Las blancas quedan unidas
      text: >-
        Debes poder ir de cualquier casilla blanca a cualquier otra moviéndote en horizontal o en
        vertical. Las negras que se tocan por las esquinas forman un muro que no se puede cruzar.
      right: {caption: "Bien: la esquina tiene salida.", label: La esquina superior izquierda está unida al resto}
      wrong: {caption: "Mal: hay tres casillas aisladas.", label: Una diagonal de casillas negras aísla la esquina superior izquierda}
  myths:
    every-repeat:
      title: «Hay que quitar todos los repetidos»
      text: Solo los justos para que no se repitan. De los dos cincos enmarcados, uno se sombrea y el otro queda en blanco.
      label: "De los dos cincos de la fila 2, solo uno está sombreado"
    every-number:
      title: «Tiene que quedar uno de cada»
      text: Una fila o columna no tiene por qué conservar todos los números. Aquí se sombrean los dos treses de la primera fila, y es correcto.
      label: Los dos treses de la fila 1 están sombreados
    tidy-shape:
      title: «La zona tiene una forma regular»
      text: Puede serpentear, ramificarse y tener callejones sin salida, como la zona coloreada. Basta con que sea una sola.
      label: La zona blanca serpentea entre las casillas negras
    diagonals:
      title: «Las diagonales cuentan»
      text: >-
        Los doses coloreados no cuentan como repetidos, y las casillas enmarcadas pueden tocarse por
        una esquina. Una esquina tampoco une dos casillas blancas.
      label: "Dos doses en blanco se tocan por una esquina, igual que dos casillas negras"
    guessing:
      title: «Hay que tantear»
      text: >-
        Aquí no. Siempre hay alguna casilla segura. Hay que sombrear uno de estos treses, así que el 4
        del medio queda en blanco.
      label: El 4 que hay entre dos treses en la fila 1 está rodeado
  controls:
    text: >-
      Rodear un número te recuerda que su casilla queda en blanco. El hitori está resuelto en cuanto las
      casillas negras son las correctas, con círculos o sin ellos. Las marcas que incumplen una regla se
      ponen rojas, y se indica cuál es. Cada jugada se guarda en tu navegador.
    pointer: Ratón y pantalla táctil
    keys: Teclado
    buttons: >-
      «Repetidos» subraya los números en blanco que aún se repiten. «Pista» quita una marca errónea, o
      decide una casilla y explica por qué; una partida con pistas no cuenta para los récords.
  tips:
    patterns:
      title: Empieza por los números
      text: >-
        Busca números iguales que estén juntos o separados por una sola casilla. Te darán las primeras
        marcas sin necesidad de saber nada más.
    circle:
      title: Rodea sobre la marcha
      text: >-
        Saber que una casilla queda en blanco vale tanto como sombrear otra. Cada círculo permite
        sombrear sus repetidos, y cada casilla negra, rodear sus vecinas.
    finish:
      title: Llega hasta el final
      text: >-
        Después de cada marca, sigue sus consecuencias hasta agotarlas. Quien se atasca suele tener un
        círculo cuya fila o columna no ha revisado.
    edges:
      title: Vigila los bordes
      text: >-
        Cuando los números ya no digan nada, fíjate en la forma. El borde es un muro ya hecho, y sus
        casillas son las más fáciles de encerrar.
  questions:
    lone:
      title: ¿Puedo sombrear un número que no se repite?
      text: >-
        Las reglas no lo prohíben, pero nunca es correcto si la solución es única: al dejar esa casilla
        en blanco habría una segunda solución. Por eso puedes rodear de entrada cualquier número que no
        se repita en su fila ni en su columna.
    circles:
      title: ¿Tengo que rodear las casillas blancas?
      text: No. La solución son solo las casillas negras. Los círculos son anotaciones, aunque sin ellos cuesta resolver los tableros grandes.
    unique:
      title: ¿Siempre hay una sola solución?
      text: Sí. Antes de publicar un tablero, se demuestra que tiene exactamente una.
    row:
      title: ¿Se puede sombrear una fila entera?
      text: No. Las casillas negras no comparten lado, así que, como mucho, se sombrea una sí y otra no.
    size:
      title: ¿Por qué tamaño empiezo?
      text: >-
        Por el más pequeño, en el nivel fácil. El tamaño determina cuánto se tarda, y el nivel, qué
        técnicas hacen falta: un tablero grande y fácil es más llevadero que uno pequeño de nivel maestro.
  making: >-
    Un programa elige primero la solución y después los números. Resuelve el tablero como lo haría una
    persona, dando siempre el paso más sencillo, y la técnica más difícil que necesita fija el nivel. A
    partir del nivel medio, el tablero tiene que ganárselo: las técnicas más sencillas deben agotarse
    cuando aún falte al menos una cuarta parte de las casillas negras.

    Después, un segundo programa, que trabaja de forma muy distinta, demuestra que la solución es única.
    Ningún tablero diario sale dos veces, ni siquiera girado, reflejado o con los números cambiados.
  history: >-
    El hitori procede de Nikoli, la editorial japonesa que también hizo famoso el sudoku. Apareció por
    primera vez en marzo de 1990, en el número 29 de *Puzzle Communication Nikoli*.

    Su nombre completo es *Hitori ni shite kure*, «déjame solo», que es lo que cada número pide a los
    repetidos de su fila y su columna.

walkthrough:
  title: Un 6×6 de principio a fin
  standfirst: Un tablero, {count} pasos y ningún tanteo.
  board: El tablero tal como está en este paso
  after: El tablero después del paso {step}
  start: >-
    Antes de marcar nada, recorre cada fila y cada columna en busca de números iguales que estén juntos
    o separados por una casilla. Siempre se empieza por ahí.
  end: >-
    Ningún número se repite, las casillas negras no comparten lado y las blancas están unidas. Las que
    seguían sin marcar quedan en blanco.
  your_turn: Te toca

ladder:
  title: Técnicas
  standfirst: >-
    Todos nuestros hitoris se resuelven con las mismas pocas técnicas. Cada nivel añade una lección, y
    nunca hace falta nada más.
  rung: Lección {place} · {level}
  picture: Un paso de la lección «{rung}»
  boxes:
    levels:
      title: Qué significa el nivel
      text: >-
        El nivel de un tablero es el más bajo cuyas técnicas bastan para resolverlo. Uno difícil exige
        recintos cerrados y puede usar cualquier lección anterior, pero ninguna posterior.
    order:
      title: Lo sencillo, primero
      text: >-
        Da el paso más sencillo que encuentres. Tras uno más difícil, vuelve enseguida a las
        consecuencias: un solo círculo resuelve a menudo medio tablero.

rungs:
  printed-patterns:
    summary: Tres disposiciones de números que deciden una casilla antes de que marques nada.
    text: >-
      Estos patrones dependen solo de los números, así que tus marcas no pueden crear otros nuevos.
      Encuéntralos todos con una pasada por las filas y otra por las columnas. Todos nuestros tableros
      tienen al menos uno.
    exercise: En este tablero, un patrón inicial decide una casilla. ¿Cuál?
  following-through:
    summary: Cada casilla negra permite rodear sus vecinas, y cada círculo, sombrear sus repetidos.
    text: >-
      Estos dos pasos se encadenan entre sí y ocupan la mayor parte de cualquier partida. Junto con los
      patrones iniciales, bastan para un tablero fácil.
    exercise: A uno de estos círculos le falta una consecuencia. ¿Qué casilla obliga a sombrear?
  corners-and-edges:
    summary: Ninguna casilla puede quedar encerrada, y las del borde son las que menos salidas tienen.
    text: >-
      Aquí empieza a ayudarte la tercera regla. Una casilla tiene dos vecinas en la esquina, tres en el
      borde y cuatro en el interior. Una de ellas, al menos, debe quedar en blanco.
    exercise: Aquí hay una casilla a la que solo le queda una salida. ¿Qué casilla hay que rodear?
  sealed-pockets:
    summary: Un grupo pequeño de casillas necesita una salida, igual que una casilla sola.
    text: >-
      Ninguna casilla de un recinto parece atrapada, porque todas tienen una vecina blanca. Es el grupo
      entero el que solo tiene una salida, y para encontrarla hay que ver el grupo.
    exercise: Sombrear una de las casillas sin marcar cerraría un recinto. ¿Cuál?
  cutting-the-board:
    summary: Una diagonal de casillas negras nunca puede formar un anillo ni ir de borde a borde.
    text: >-
      Cuando la parte en peligro es grande, deja de mirarla y fíjate en el muro. Las casillas negras que
      se tocan por las esquinas no dejan pasar, y el borde también forma parte del muro.
    exercise: Una de las casillas sin marcar cerraría un muro de lado a lado. ¿Cuál?
  short-chains:
    summary: Supón una marca, síguela unas pocas casillas y comprueba que incumple una regla.
    text: >-
      En el nivel maestro llega un momento en que no sirve ningún patrón ni ningún muro. Se avanza con
      un pequeño experimento, tan corto que se hace de cabeza. Los números pequeños de los diagramas dan
      el orden de la cadena.
    exercise: Supón una marca cerca de los cincos de arriba y síguela. ¿Qué casilla puedes decidir?
  guessing:
    summary: Dónde acaba una cadena corta, dónde empieza el tanteo y por qué nos detenemos ahí.
    text: >-
      A fuerza de suponer se resuelve cualquier hitori, así que hay que poner un límite. El nuestro son
      {longest} casillas, contando la supuesta. Una cadena más larga, o una suposición dentro de otra,
      ya es tanteo.

techniques:
  triple:
    rule: "Tres números iguales seguidos: rodea el del medio y sombrea los extremos."
    why: >-
      Si sombrearas el del medio, los dos extremos quedarían en blanco, y son el mismo número. Por tanto,
      el del medio queda en blanco y los extremos son sus repetidos.
    spot: >-
      Es el patrón más visible y el más generoso: los dos extremos negros permiten rodear hasta seis
      casillas más. Revisa también las columnas, donde suele pasar inadvertido.
  sandwich:
    rule: Una casilla entre dos números iguales queda en blanco, tenga el número que tenga.
    why: >-
      Hay que sombrear al menos uno de los dos números iguales. No sabes cuál, pero la casilla del medio
      toca a ambos, así que no puede ser negra en ningún caso.
    spot: >-
      Lee filas y columnas de tres en tres, comparando el primer número con el tercero. Revisa enseguida
      la fila y la columna del número central, porque ya puedes sombrear sus repetidos.
  pair:
    rule: "Dos números iguales seguidos: sombrea los demás repetidos de esa fila o columna."
    why: >-
      No se pueden sombrear los dos, porque comparten lado, así que uno queda en blanco. Como cada número
      solo puede quedar una vez, todos los demás se sombrean.
    spot: >-
      Cuando veas una pareja, busca un tercer número igual en el resto de su fila o columna. La pareja
      queda, de momento, sin decidir.
  neighbour:
    rule: Al sombrear una casilla, rodea las que comparten lado con ella.
    why: Es la segunda regla leída al revés. Las casillas negras no comparten lado, así que todas sus vecinas quedan en blanco.
    spot: >-
      Hazlo en el mismo momento de sombrear. Si te atascas, busca una casilla negra con una vecina sin
      marcar. De las que tiene en diagonal no se deduce nada.
  copy:
    rule: Al rodear un número, sombrea ese mismo número en el resto de su fila y su columna.
    why: El número rodeado queda en blanco, y la primera regla solo permite uno de cada por fila y por columna.
    spot: >-
      Repítete el número y busca primero en horizontal y luego en vertical. Los repetidos pueden estar
      lejos, y es fácil revisar una dirección y olvidar la otra.
  corner-pair:
    rule: >-
      Si una vecina de la esquina tiene el mismo número que la esquina, o que la casilla en diagonal a
      esta, rodea la otra vecina.
    why: >-
      Supón que sombreas la otra vecina. La esquina y la casilla en diagonal están a su lado, así que
      quedan en blanco. Eso obliga a sombrear la primera vecina, que repite una de ellas, y la esquina
      se queda sin salida.
    spot: >-
      Busca dos números iguales que compartan lado en el bloque de cuatro casillas de cada esquina. No
      hacen falta marcas, así que puedes revisar las cuatro esquinas nada más empezar.
  last-exit:
    rule: Si a una casilla solo le queda una vecina sin sombrear, rodea esa vecina.
    why: >-
      Sombrear la última salida dejaría la casilla sola, aislada del resto. Y ella tampoco puede ser
      negra, porque ya está junto a una casilla negra.
    spot: >-
      Mira junto a cada casilla negra del borde. Basta con una al lado de una esquina, o con dos en el
      borde separadas por una sola casilla. En el interior hacen falta tres.
  pocket:
    rule: Si sombrear una casilla aislaría un grupo de hasta cuatro casillas, rodéala.
    why: >-
      Las casillas del recinto no pueden ser todas negras, porque comparten lados. Las blancas deben
      unirse al resto del tablero, y esta casilla es su única salida.
    spot: >-
      Busca una diagonal corta de casillas negras que corte una esquina, o que salga de un borde y casi
      vuelva a él. El hueco de la diagonal es la salida.
  cut:
    rule: Si sombrear una casilla cortaría el tablero en partes grandes, rodéala.
    why: >-
      Un muro que toca dos veces el borde, o que se cierra sobre sí mismo, deja casillas blancas a ambos
      lados sin camino entre ellas. La tercera regla solo admite una zona.
    spot: >-
      Parte de una casilla negra del borde y sigue su muro de esquina en esquina. Si una casilla más lo
      uniera al borde, a otro muro que sale del borde o a sí mismo, esa casilla queda en blanco.
  what-if:
    rule: >-
      Supón que una casilla es negra, o que es blanca, y sigue las consecuencias. Si se incumple una
      regla en {longest} casillas o menos, ponle la marca contraria.
    why: >-
      Cada eslabón se deduce de uno anterior, así que solo puede fallar la suposición. Una casilla solo
      admite dos marcas, de modo que la otra es la correcta. Una cadena que no incumple ninguna regla no
      demuestra nada: déjala y prueba en otro sitio.
    spot: >-
      Prueba donde ambas marcas tengan consecuencias inmediatas: un número de una pareja, parejas
      contiguas o una casilla junto a un muro casi cerrado. No anotes la cadena como si fuera segura.

guessing:
  refused: Nunca se publica
  within:
    title: Aún es una cadena corta
    text: >-
      La cadena más corta para avanzar desde aquí tiene {length} casillas. El nivel maestro nunca te
      pedirá mirar más lejos.
  beyond:
    title: Ya es tanteo
    text: >-
      Este tablero también tiene solución única, pero nuestras técnicas no pasan de estas marcas. La
      cadena más corta que incumple una regla tiene {length} casillas, así que no lo publicaríamos.
  why:
    title: Por qué no los publicamos
    text: >-
      La cadena larga es tan válida como la corta. Pero poca gente puede seguirla de cabeza, y nada en
      el tablero indica dónde empezarla. Harías una marca a lápiz, seguirías adelante y lo borrarías todo
      si fallara. Eso pide más paciencia que ingenio.

      Por eso cada tablero se resuelve con nuestras técnicas antes de publicarse, y se descarta si no
      bastan.
  stuck:
    title: Antes de tantear
    text: >-
      Si tus marcas son correctas, hay un paso por encontrar. Busca los repetidos de cada círculo y las
      vecinas sin marcar de cada casilla negra. Después, sigue cada muro desde el borde.

      Solo el nivel maestro exige suponer. Si tu cadena se alarga, no es la que buscas. Una pista te
      mostrará un paso y su porqué.

# Spanish. Machine-translated; it awaits a native speaker's review.

kind: "{size} {level:lower}"
daily:
  title: "{kind}, {date}"
  description: "Juega en tu navegador el hitori de {size} del {date}. Nivel: {level:lower}."
  sizes: Los hitoris del día
  more: Más de este día
  day: Todos los hitoris de este día
  sheet: Imprimir (PDF, {paper})
  answers: Soluciones paso a paso
  no-script: Para jugar aquí hace falta JavaScript. También puedes resolver este tablero en papel.
unlimited:
  title: Hitori sin límite
  description: Un hitori nuevo siempre que quieras, de cualquier tamaño y nivel.
  size: Tamaño
  level: Nivel
  new: Nuevo
  back: Volver al tablero anterior
  back-short: Volver
  share: Compartir este tablero
  dealt: Un nuevo tablero {kind}.
  resumed: Tu tablero {kind}, tal como lo dejaste.
  shared: Un tablero {kind} que han compartido contigo. No cuenta para los récords.
  met: Ya conocías este tablero {kind}, así que no cuenta para los récords.
  none-left: >-
    Ya has visto todos los tableros del tipo {kind}: este es repetido y no cuenta para los récords.
    Cada noche llegan más.
  none-loaded: >-
    No se ha podido cargar un nuevo tablero {kind}: este es repetido y no cuenta para los récords.
    Comprueba tu conexión.
  broken-link: El enlace está incompleto o dañado, así que este no es el tablero compartido.
  loading: Cargando un tablero…
  failed: No se ha podido cargar el tablero. Comprueba tu conexión y pulsa «Nuevo».
  no-script: El hitori sin límite necesita JavaScript.
  printable: También puedes imprimir los hitoris de hoy.

board:
  name: Tablero de hitori, {size}
  square: "Fila {row}, columna {column}: {number}, {state}"
  states: {unmarked: sin marcar, shaded: sombreado, circled: rodeado}
  wrong: "{square}, incumple una regla"
  tried: "{square}, a prueba"
  repeats: "{square}, se repite"
  changed:
    one: "{count} casilla cambiada."
    other: "{count} casillas cambiadas."
  circled:
    one: "{count} casilla rodeada."
    other: "{count} casillas rodeadas."

controls:
  name: Controles
  undo: Deshacer
  redo: Rehacer
  restart: Vaciar
  repeats: Repetidos
  hint: Pista
  pause: Pausa
  resume: Seguir
  zoom: Zoom
  trial: Prueba
  clock: Tiempo
  paused: En pausa
  share: Compartir
  another: Jugar otro

status:
  welcome: >-
    Sombrea casillas hasta que ningún número se repita en su fila o columna. Pulsa una vez para
    sombrear y otra para rodear.
  welcome-circling: >-
    Sombrea casillas hasta que ningún número se repita en su fila o columna. Pulsa una vez para
    rodear y otra para sombrear.
  restarted: El tablero está limpio. «Deshacer» recupera tus marcas.
  replay: El tablero está limpio; resolverlo de nuevo no cuenta para los récords. «Deshacer» recupera tu resultado.
  looked: Has mirado la solución, así que tu tiempo no se clasificará ni contará para los récords.
  repeats-on: Los números que aún se repiten están subrayados.
  repeats-off: Los repetidos ya no se subrayan.
  unsaved: Este navegador no guarda tu partida, así que no cierres la página.
  not-loaded: No se ha podido cargar el juego. Comprueba tu conexión y recarga la página.
  all-marked: Todas las casillas están marcadas, pero el {number} aún se repite en {line}.
  none-to-shade: No se pueden sombrear más casillas, pero el {number} aún se repite en {line}.
  broken:
    touch: Las casillas negras no pueden compartir lado.
    repeat: Hay un número rodeado dos veces en una fila o columna.
    split: Hay casillas aisladas. Las blancas deben quedar unidas.

trial:
  keep: Conservar
  drop: Descartar
  under-way: Estás en una prueba. Sus marcas son discontinuas hasta que las conserves o las descartes.
  kept: Se conservan las marcas de la prueba.
  dropped: Prueba descartada. Empezó con el {number} de {square}.
  over: La prueba ha terminado.
  lesson: >-
    Si prefieres ver una cadena a llevarla en la cabeza, pulsa «Prueba» en el juego. Las marcas
    siguientes son discontinuas, y puedes conservarlas o descartarlas todas a la vez.

settings:
  title: Ajustes
  show-clock: Mostrar el reloj
  show-errors: Mostrar los errores en rojo
  show-copies: Resaltar los repetidos del número elegido
  circle-first: Rodear con el primer toque
  theme: Tema
  themes: {system: Como el sistema, light: Claro, dark: Oscuro}

hints:
  wrong-shaded: El {number} de {square} no debe ir sombreado, así que se ha quitado la marca.
  wrong-circled: El {number} de {square} no debe ir rodeado, así que se ha quitado la marca.
  beside: El {number} de {square} está junto a una casilla negra, así que queda en blanco.
  then: Entonces hay que sombrear el otro {number}, en {square}.
  learn: "Más información: {rung}"
  close: Cerrar la pista
  wall: Sombrear el {number} de {square} aislaría la parte rayada, así que queda en blanco.
  copy: El {number} de {other} queda en blanco, así que hay que sombrear el otro {number}, en {square}.
  lit-stays: Las casillas resaltadas indican que el {number} de {square} queda en blanco.
  lit-shaded: Las casillas resaltadas indican que hay que sombrear el {number} de {square}.
  chain-stays: >-
    Supón que sombreas el {number} de {square} y sigue las casillas numeradas. Se incumple una regla,
    así que queda en blanco.
  chain-shaded: >-
    Supón que el {number} de {square} queda en blanco y sigue las casillas numeradas. Se incumple una
    regla, así que hay que sombrearlo.
  bare: Hay que sombrear el {number} de {square}.

win:
  solved: Resuelto en {time}.
  hinted:
    one: Resuelto en {time}, con {count} pista.
    other: Resuelto en {time}, con {count} pistas.
  best: ¡Nuevo récord!
  placed: Ocupa el puesto {place} entre tus mejores tiempos.
  expert: Has batido el tiempo de experto ({time}).
  no-record: Con pistas no cuenta para los récords.
  looked: Tras mirar la solución no cuenta para los récords.
  replay: Resolverlo de nuevo no cuenta para los récords.
  repeat: Un tablero que ya conocías no cuenta para los récords.
  shared: Un tablero compartido no cuenta para los récords.

share:
  daily: "{title}, {date} · {kind} · {result}"
  unlimited: "{title} · {kind} · {result}"
  clean: Resuelto en {time}, sin pistas
  hinted:
    one: Resuelto en {time}, {count} pista
    other: Resuelto en {time}, {count} pistas
  looked: Resuelto en {time}, tras mirar la solución
  replay: Resuelto de nuevo en {time}
  copied: Copiado. Pégalo donde quieras.
  select: Copia la línea seleccionada para compartirla.

records:
  title: Tus récords
  best: Mejor tiempo
  expert: Tiempo de experto
  streak: Racha actual
  longest-streak: Mejor racha
  daily-total: Hitoris diarios resueltos
  unlimited-total: Otros hitoris resueltos
  none: –
  fastest: Tus mejores tiempos en {kind}
  place: N.º
  first-place: Récord
  time: Tiempo
  date: Fecha
  empty: Resuelve un tablero {kind} sin pistas para registrar un tiempo.
  kept: Las partidas y los récords solo se guardan en este navegador. Expórtalos para trasladarlos o tener una copia.
  safari: >-
    Safari puede borrarlos tras una semana sin visitas, salvo que añadas este sitio a tu pantalla de inicio.
    Allí empieza vacío, así que expórtalos antes aquí e impórtalos allí.
  export: Exportar
  import: Importar
  file: hitori-records.json
  imported: Se han importado tus partidas y récords.
  came-in:
    game:
      one: Se ha añadido {count} partida.
      other: Se han añadido {count} partidas.
    solved:
      one: Se ha añadido {count} hitori diario resuelto.
      other: Se han añadido {count} hitoris diarios resueltos.
    times:
      one: "{count} tiempo ha entrado entre tus mejores."
      other: "{count} tiempos han entrado entre tus mejores."
  damaged:
    one: Se ha omitido {count} entrada dañada.
    other: Se han omitido {count} entradas dañadas.
  not-kept: >-
    Este navegador no ha podido guardarlo todo. Su almacenamiento está lleno o bloqueado, así que
    conserva el archivo.
  nothing-new: Este navegador ya tiene todo lo que hay en ese archivo, o va más avanzado.
  empty-file: Ese archivo no contiene partidas ni récords, así que no se ha cambiado nada.
  not-ours: Ese no es un archivo de récords exportados, así que no se ha cambiado nada.
  newer: Ese archivo es de una versión más reciente de este sitio, así que no se ha cambiado nada.

marks:
  tick: ✓
  solved: resuelto
  begun: empezado
  count: "{solved}/{total}"
  some: "resueltos: {solved} de {total}"
  all: todos resueltos
  streak:
    one: "Tu racha: {count} día."
    other: "Tu racha: {count} días."

help:
  title: Cómo se juega
  goal: >-
    Sombrea casillas hasta que ningún número se repita en su fila o columna. Las negras no pueden
    compartir lado, y las blancas deben quedar unidas.
  rules: Las reglas, con imágenes
  controls: Controles y teclas
  pointer:
    - {do: Tocar o hacer clic, result: "Sombrear, luego rodear, luego borrar"}
    - {do: Pulsación larga o clic derecho, result: Rodear una casilla que queda en blanco}
    - {do: Arrastrar, result: "Rodear varias casillas de una fila o, con el ratón, de una columna"}
    - {do: Mantener pulsado y arrastrar, result: Rodear varias con el dedo donde deslizarlo movería la página}
  keys:
    - {keys: Flechas o WASD, result: Moverse}
    - {keys: Espacio o Intro, result: "Sombrear, luego rodear, luego borrar"}
    - {keys: X, result: Sombrear}
    - {keys: O, result: Rodear}
    - {keys: Retroceso, result: Borrar}
    - {keys: Z o Ctrl+Z, result: Deshacer}
    - {keys: Y o Ctrl+Y, result: Rehacer}
    - {keys: R, result: Subrayar repetidos}
    - {keys: H, result: Pista}
    - {keys: P, result: Pausa}
  trial:
    start: Empezar una prueba, para ensayar marcas
    keep: Conservar la prueba
    drop: Descartar la prueba
  circle-first: >-
    Has elegido rodear primero: un toque, Espacio o Intro rodea y luego sombrea, y una pulsación larga
    o un clic derecho sombrea.

# Spanish. Machine-translated; it awaits a native speaker's review.

description: Nuevos hitoris cada día, para jugar aquí o imprimir.
skip: Ir al contenido
menu:
  label: Secciones
  pages: Acerca de este sitio
  languages: Idiomas
  today: Hoy
  play: Jugar
  archive: Archivo
  rules: Reglas
  techniques: Técnicas
  print: Imprimir
puzzle: "{size} {level:lower}"
level_range: "{lowest}–{highest}"
pager:
  prev: Anterior
  next: Siguiente
  days: Otros días
  months: Otros meses
  rungs: Otras técnicas
sheets:
  large: "{paper}, letra grande"
  puzzles_link: "Hitoris del {date} en PDF, {paper}"
  key_link: "Soluciones del {date} en PDF, {paper}"

day:
  kicker: Archivo · {Month}
  contents:
    one: "Un hitori: {puzzles}."
    other: "{count} hitoris: {puzzles}."
  play: Jugar
  board: Tablero de hitori
  rules: Las reglas
  more_rules: Cómo se juega, con imágenes
  print: Imprimir los hitoris
  answers: Soluciones
  see_answers: Ver cada solución paso a paso
  answers_later:
    one: Las soluciones se publican al día siguiente.
    other: Las soluciones se publican {count} días después.
today:
  current: Los hitoris de hoy
  latest: Los últimos hitoris
  no_answers: Las primeras soluciones aún no se han publicado.
  earlier: Días anteriores
  earlier_day: "{Weekday}, {date}"
  archive: Todo el archivo
teasers:
  walkthrough:
    kicker: ¿Tu primer hitori?
    title: Mira cómo se resuelve
    text: Un tablero pequeño, de la primera marca a la última, con el porqué de cada paso.
  techniques:
    kicker: ¿No avanzas?
    title: Sube de nivel
    text: Cada nivel trae una idea nueva. Apréndelas en orden y nunca tendrás que tantear.
  play:
    kicker: ¿Quieres más?
    title: Juega otro tablero
    text: Elige un tamaño y un nivel, y juega todo lo que quieras.
soon:
  title: Los primeros hitoris están en camino
  text: Todavía no se ha publicado ninguno. Mientras llegan, puedes aprender a jugar.

answers:
  title: Soluciones del {date}
  description: Las soluciones de los hitoris del {date}, explicadas paso a paso.
  puzzles: Volver a los hitoris
  board: El tablero de {size}, sombreado como indican los pasos
  all: Todas las soluciones
  start_with_stalls: >-
    Un atasco es un punto en el que se agotan los pasos más fáciles. Elige uno para ver cómo se supera,
    o sigue los pasos en orden: cada uno enmarca lo que decide y colorea aquello en lo que se basa.
  end_text: Para ver cómo se llega a ella, vuelve al inicio.
  steps:
    one: Leer el único paso
    other: Leer los {count} pasos
  play: Jugar este {size}
  print: Imprimir las soluciones
stalls:
  choose: ¿No avanzas? Ve a un atasco
  button:
    one: Atasco {stall}, con una casilla negra
    other: Atasco {stall}, con {count} casillas negras
  name: Atasco {stall} de {count}
  meaning: Un atasco es un punto en el que se agotan los pasos más fáciles.
solution:
  needs: Técnicas necesarias
  first: Inicio
  back: Atrás
  next: Siguiente
  last: Solución
  slider: Paso
  count: Paso {step} de {count}
  start: El inicio
  start_text: Cada paso enmarca lo que decide y colorea aquello en lo que se basa.
  end: La solución
  chain: Las marcas numeradas son solo supuestas. Llevan a incumplir una regla en las casillas tachadas.
  again:
    neighbour: Rodea las vecinas {source:de}.
    copy:
      one: Sombrea el {number} de {squares}.
      other: Sombrea el {number} en {squares}.

archive:
  title: Archivo
  description: Los hitoris de cada día, desde el primero.
  month_description: Los hitoris de cada día de {month}, con sus niveles.
  every_month: Todos los meses
  print: Imprimir el mes
  print_key: Imprimir sus soluciones
  unfinished: La colección de cada mes se publica en su último día.
  levels: Niveles
  levels_text: El nivel indica la técnica más difícil que exige un tablero, sea cual sea su tamaño.
  levels_link: Qué exige cada nivel
printable:
  title: Hitoris para imprimir
  description: Hojas con sitio para el lápiz, un mes entero en un solo archivo y todas las soluciones.
  latest: La última hoja
  days: Día a día
  months: Colecciones mensuales
  older: Las hojas de los días anteriores están en el archivo
  not_yet: Aún no
  columns:
    day: Día
    month: Mes
    puzzles: Hitoris
    keys: Soluciones

feed:
  link: Suscribirse al feed
  print: Imprimir en {paper}
lost:
  kicker: Error 404
  title: Esta página no existe
  text: Puede que la dirección esté mal escrita, o que sea de un día o una solución aún sin publicar.
offline:
  kicker: Sin conexión
  title: Esta página necesita conexión
  text: Puedes seguir jugando a los hitoris que ya estén guardados en este dispositivo.
new_day:
  text: Ya están aquí los hitoris del {date}.
  open: Abrirlos
  close: Ahora no
embed:
  not_out: Este hitori aún no se ha publicado.
  never_ran: Ese día no hubo ningún hitori de este tamaño.
  no_date: La fecha de la dirección de este hitori no es válida. Debe escribirse como 2027-01-31.

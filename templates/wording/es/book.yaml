# Spanish. Machine-translated; it awaits a native speaker's review.

puzzle: Hitori {number}
detail: "{size} {level:lower}"
answer_on: Solución en la página {page}
puzzle_on: pág. {page}
section: "{level} {size}"
mixed_section: "{level} · {size}"
selection: Una selección
key_number: "{number}"
span:
  one: Hitori {first}
  other: Hitoris del {first} al {last}
date: Fecha
time: Tiempo
quoted: «{text}»
folio: "{page}"
contents: Índice
answers: Soluciones
answers_to: "Soluciones: {section}"
answers_intro: Cada solución indica la página de su hitori.
notes: Notas
large_print: Letra grande
volume: Volumen {number}
series_volume: "{series}, volumen {number}"

bullet: •
list_number: "{number}."
link: " ({address})"

copyright:
  by: © {year} {owner}. Todos los derechos reservados.
  unnamed: © {year}. Todos los derechos reservados.
  published_by: Publicado por {publisher}
  isbn: ISBN {isbn}
  printed_isbn: El ISBN de la edición impresa es {isbn}.
  promise: Todos los hitoris de este libro tienen solución única y se resuelven sin tantear.

levels:
  easy: Encuentra un patrón inicial y deja que cada marca te lleve a la siguiente.
  medium: Fíjate en las esquinas y los bordes, donde es fácil encerrar una casilla.
  hard: Busca la casilla que, sombreada, cerraría un pequeño recinto.
  expert: Sigue los largos muros en diagonal que cortarían el tablero en dos.
  master: Cuando nada más funcione, supón una marca y sigue una cadena corta.

how_to_play:
  title: Cómo se juega
  intro: El hitori es un pasatiempo de eliminar. Todos los números están ya puestos; tú sombreas los que sobran.
  puzzle: Un hitori
  answer: Su solución
  advice:
    - >-
      Sombrea una casilla cuando sepas con certeza que su número sobra, y rodéala cuando sepas que
      queda en blanco. Los círculos son solo para ti, pero todos ayudan a avanzar.
    - >-
      Cada hitori tiene solución única, y nunca hace falta tantear. No es necesario que todos los
      números aparezcan en cada fila o columna.

worked:
  title: Un ejemplo resuelto
  intro: >-
    Las filas van numeradas a la izquierda, y las columnas, arriba. Un marco grueso señala lo que decide
    cada paso, y un fondo claro, las casillas blancas en las que se basa.
  step: "Paso {number}: {technique:lower}"
  done: Ningún número se repite, las casillas negras no comparten lado y las blancas están unidas. El hitori está resuelto.

techniques:
  title: Técnicas
  intro: Son todas las que necesitas para este libro. Cada nivel se suma a los anteriores.
  from: Desde el nivel {level:lower}
  before: Antes
  supposing: Suposición
  after: Después
  ideas:
    triple: De tres números iguales seguidos, el del medio queda en blanco y los extremos se sombrean.
    sandwich: Una casilla entre dos números iguales siempre queda en blanco.
    pair: Si hay dos números iguales seguidos, se sombrean los demás repetidos de esa fila o columna.
    neighbour: Siempre que sombrees una casilla, rodea las que comparten lado con ella.
    copy: Siempre que rodees un número, sombrea sus repetidos en esa fila y esa columna.
    corner-pair: Una esquina solo tiene dos salidas, y una de ellas debe quedar en blanco.
    last-exit: Si a una casilla solo le queda una salida, esa salida queda en blanco.
    pocket: Un grupo pequeño de casillas también necesita salida. Deja en blanco la última.
    cut: Las casillas negras que se tocan por las esquinas forman un muro. Ningún muro puede cortar el tablero en dos.
    what-if: >-
      Supón que una casilla es negra, o que es blanca, y sigue unos pasos de cabeza. Si se incumple una
      regla, como indica aquí el trazo, lo cierto es lo contrario.

hints:
  title: Pistas
  on_page: Pista en la página {page}
  intro:
    - >-
      Cada hitori tiene una pista para cada punto en que se agotan las técnicas más sencillas. Los
      fáciles tienen una, que dice por dónde empezar. Una pista indica una técnica y una casilla, y
      te deja el resto. Si indica varias casillas, míralas todas.
    - >-
      Busca el número de tu hitori en «Pista 1». Si ya has pasado ese punto, ve a la página que
      figura en «Sigue». F3 C5 es la fila 3 desde arriba y la columna 5 desde la izquierda.
  lessons: Cada técnica se explica en la página que se indica aquí.
  what_if: >-
    Supón que la casilla se sombrea, o que queda en blanco, y sigue unos pasos de cabeza. Si se
    rompe una regla, es cierto lo contrario.
  list: Pista {number}
  square: F{row} C{column}
  columns: {puzzle: N.º, technique: Técnica, square: Casilla, next: Sigue}

listing:
  holds:
    one: "Este libro contiene {count} hitori:"
    other: "Este libro contiene {count} hitoris:"
  level:
    one: "{level}: {count} hitori ({sizes})"
    other: "{level}: {count} hitoris ({sizes})"
  hints: Pistas que dicen dónde mirar, sin revelar la solución
  numbers: Tableros con números de al menos {points} puntos
  large_print: Letra grande en todo el libro, de {points} puntos o más
  pages:
    one: "{count} página de {millimetres} mm"
    other: "{count} páginas de {millimetres} mm"
  sample:
    one: "Muestra gratuita: {number} de {count} hitori"
    other: "Muestra gratuita: {number} de los {count} hitoris del libro"

cover:
  name: Cubierta
  volume: Volumen
  number: "{number}"
  count:
    one: "{count} pasatiempo"
    other: "{count} pasatiempos"
  range: De {first:lower} a {last:lower}
  headline: Solución única. Pura lógica.
  back_text:
    - >-
      El hitori es el pasatiempo lógico japonés en el que todos los números están ya puestos. Sombrea
      los repetidos, sin juntar las casillas negras y dejando unidas todas las blancas.
    - >-
      No hay que hacer cuentas. Al principio encontrarás las reglas, un ejemplo resuelto y todas las
      técnicas necesarias, y al final, todas las soluciones.
  lessons:
    rules: No hay que hacer cuentas. Al principio encontrarás las reglas, y al final, todas las soluciones.
    none: No hay que hacer cuentas, y al final encontrarás todas las soluciones.

# Spanish. Machine-translated; it awaits a native speaker's review.

title: Crea una ficha
description: Elige un tamaño y un nivel, e imprime hitoris nuevos con sus soluciones.
link: Crea tu propia ficha
size: Tamaño
level: Nivel
number: Hitoris
sheet-title: Título
per-page: Por página
automatic: Automático
symbols: Símbolos
each-symbol:
  numbers: Números
  letters: Letras
  shapes: Figuras
lesson: Lección al principio
no-lesson: Ninguna
large: Letra grande
key: Soluciones
print: Imprimir
new: Otros hitoris
recent: Ya impresos
choose: Elige una serie por su código
key-only: Solo las soluciones
paper: Las páginas caben en A4 y en Carta. Imprime en vertical y a tamaño real, o la letra saldrá más pequeña. Elige «Guardar como PDF» para conservarlas.
preview: Las páginas tal como se imprimirán
no-script: Esta página necesita JavaScript.
ready-made: Hojas ya preparadas
status:
  loading: Cargando los hitoris…
  failed: No se han podido cargar los hitoris. Comprueba tu conexión y pulsa «Otros hitoris».
  ready:
    one: Todo listo para imprimir {count} página.
    other: Todo listo para imprimir {count} páginas.
  repeats:
    one: Solo hay un hitori de este tipo, así que se repite con los números cambiados.
    other: Solo hay {count} hitoris de este tipo, así que algunos se repiten con los números cambiados.
  no-boards: Este sitio no tiene hitoris de {kind} que usen «{technique}». Elige otro tamaño u otro nivel.
  lesson-numbers: Una lección explica sus dibujos por sus números, así que estos hitoris llevan números.
  few-shapes: Las figuras llegan hasta {size}, así que estos hitoris llevan letras.
  fewer:
    one: Solo cabe {count} de estos hitoris en una página.
    other: Solo caben {count} de estos hitoris en una página.
  too-big: Un tablero de {size} no cabe en letra grande, así que sus números son de {points} puntos y no de 18.
  set: Serie {code}
  not-kept: Este navegador no guarda datos, así que imprime las soluciones antes de salir de esta página.

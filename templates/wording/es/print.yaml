# Spanish. Machine-translated; it awaits a native speaker's review.

answers: Soluciones
page: Página {page} de {pages}
separator: " · "
rule_number: "{number}"
scan: Escanea el código para ver pistas y, más tarde, las soluciones.
smaller_type: Los números de este tablero son de {points} puntos, lo máximo que cabe en este papel.
worksheet:
  title: Hitori
  puzzle: Hitori {number}
  detail: "{size} {level:lower}"
  name: Nombre
  date: Fecha
  handout: Ficha {number}
  repeat_rule:
    letters: Sombrea casillas para que ninguna letra se repita entre las blancas de una fila o columna.
    shapes: Sombrea casillas para que ninguna figura se repita entre las blancas de una fila o columna.
booklet:
  rules: Cómo se juega
  example: Un hitori
  example_answer: Su solución
  notes: Notas
  folding: Imprime a doble cara, girando por el borde corto. Dobla las hojas juntas y grápalas por el pliegue.
course:
  title: Un curso de seis semanas
  week: "Semana {number}: {technique}"
  about: Cada semana tiene una lección sobre una técnica y cuatro hitoris para practicarla.
pack:
  number: n.º {number}
  detail: "{size} {level:lower}"
  previous: Solución del {weekday}
  previous_dated: Solución del {date}
  alt:
    puzzle: "Hitori del {date}: {size}, nivel {level:lower}. Las filas, de arriba abajo, son: {rows}."
    answer: "Solución del hitori de {size} del {date}. Las casillas negras son: {rows}."
    row: fila {row}, {columns}
    columns:
      one: columna {columns}
      other: columnas {columns}
    between_rows: "; "
artwork:
  puzzle: "Hitori de {size}. Las filas, de arriba abajo, son: {rows}."
  answer: "Solución de un hitori de {size}. Las casillas negras son: {rows}."
proof:
  heading: "Prueba de imprenta: {title}"
  warning: Incluye soluciones. No publicar.
  legend: >-
    Un atasco es un punto en el que se agotan los pasos más fáciles; las casillas que lo superan están
    rodeadas en la solución. El esfuerzo es una estimación, comparable solo dentro de un mismo tamaño y
    nivel, y no se ha contrastado con jugadores.
  no_issue: Este día no sale el periódico.
  public: Este día ya se ha publicado, así que sus hitoris no se pueden sustituir.
  waiting: Falta este día. Sus ajustes o sus hitoris tienen un error, que el comando indica.
  answer: Solución
  effort: Esfuerzo {effort}
  techniques: "Técnicas: {techniques}"
  no_stalls: Sin atascos.
  stall: "Atasco {stall}, con {shaded} de {total} casillas negras: {technique:lower} en {square}."
  replaced:
    one: Sustituye a un tablero anterior.
    other: Sustituye a {count} tableros anteriores.

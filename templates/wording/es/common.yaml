# Spanish. Machine-translated; it awaits a native speaker's review.

size: "{width}×{height}"
levels:
  easy: Fácil
  medium: Medio
  hard: Difícil
  expert: Experto
  master: Maestro
  guessing: Tanteo
strengths:
  gentle: suave
  usual: normal
  tough: exigente
strength_for:
  easy: "{strength} para un {size} de nivel fácil"
  medium: "{strength} para un {size} de nivel medio"
  hard: "{strength} para un {size} de nivel difícil"
  expert: "{strength} para un {size} de nivel experto"
  master: "{strength} para un {size} de nivel maestro"
rungs:
  printed-patterns: Patrones iniciales
  following-through: Consecuencias
  corners-and-edges: Esquinas y bordes
  sealed-pockets: Recintos cerrados
  cutting-the-board: Cortes del tablero
  short-chains: Cadenas cortas
  guessing: Tanteo
techniques:
  triple: Trío
  sandwich: Sándwich
  pair: Pareja
  neighbour: Vecina
  copy: Repetido
  corner-pair: Pareja en esquina
  last-exit: Última salida
  pocket: Recinto
  cut: Corte
  what-if: Suposición
rules:
  repeat: Sombrea casillas para que ningún número se repita entre las blancas de una fila o columna.
  touch: Las casillas negras pueden tocarse por una esquina, pero nunca por un lado.
  split: Las casillas blancas deben quedar unidas por sus lados en una sola zona.
set_by: Creado por {name}
size_set_by: "{size} creado por {name}"
papers:
  a4: A4
  a5: A5
  b4: B4
  b5: B5
  jis-b4: JIS B4
  jis-b5: JIS B5
  letter: Carta
between_sentences: " "

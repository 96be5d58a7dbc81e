# French. Machine-translated; it awaits a native speaker's review.
# The spaces before : ; ? ! % and inside « » are no-break spaces.

size: "{width}×{height}"
levels:
  easy: Facile
  medium: Moyen
  hard: Difficile
  expert: Expert
  master: Maître
  guessing: Tâtonnement
strengths:
  gentle: léger
  usual: habituel
  tough: corsé
strength_for:
  easy: "{strength} pour un {size} de niveau facile"
  medium: "{strength} pour un {size} de niveau moyen"
  hard: "{strength} pour un {size} de niveau difficile"
  expert: "{strength} pour un {size} de niveau expert"
  master: "{strength} pour un {size} de niveau maître"
rungs:
  printed-patterns: Motifs de départ
  following-through: Conséquences
  corners-and-edges: Coins et bords
  sealed-pockets: Enclaves
  cutting-the-board: Coupures
  short-chains: Chaînes courtes
  guessing: Tâtonnement
techniques:
  triple: Triplet
  sandwich: Sandwich
  pair: Paire
  neighbour: Voisine
  copy: Doublon
  corner-pair: Paire en coin
  last-exit: Dernière issue
  pocket: Enclave
  cut: Coupure
  what-if: Hypothèse
rules:
  repeat: Noircissez des cases pour qu’aucun nombre ne reste en double dans une ligne ou une colonne.
  touch: Les cases noires peuvent se toucher par un coin, mais jamais par un côté.
  split: Les cases blanches doivent rester reliées par leurs côtés, d’un seul tenant.
set_by: Grille créée par {name}
size_set_by: "{size} créée par {name}"
papers:
  a4: A4
  a5: A5
  b4: B4
  b5: B5
  jis-b4: JIS B4
  jis-b5: JIS B5
  letter: Lettre US
# Babel writes "1 mai" for "1er mai".
dates:
  long: {by: day, 1: "{weekday} 1er {month} {year}", other: "{weekday} {day} {month} {year}"}
  plain: {by: day, 1: "1er {month} {year}", other: "{day} {month} {year}"}
  short: {by: day, 1: "1er {month}", other: "{day} {month}"}
between_sentences: " "

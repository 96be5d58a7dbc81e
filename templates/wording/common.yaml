# Words shared by the pages, the hints and the PDFs.
# To change one, put a file of the same name in your template folder's wording/, holding only the
# keys that you change. A word in {braces} is filled in for you. See docs/reference/languages.md.

language: en
size: "{width}×{height}"
levels:
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  master: Master
  guessing: Guessing
# Where an effort lies among boards of its size and level. Only editors see this.
strengths:
  gentle: gentle
  usual: usual
  tough: tough
strength_for:
  easy: "{strength} for an easy {size}"
  medium: "{strength} for a medium {size}"
  hard: "{strength} for a hard {size}"
  expert: "{strength} for an expert {size}"
  master: "{strength} for a master {size}"
rungs:
  printed-patterns: Printed patterns
  following-through: Following through
  corners-and-edges: Corners and edges
  sealed-pockets: Sealed pockets
  cutting-the-board: Cutting the board
  short-chains: Short chains
  guessing: Guessing
techniques:
  triple: Triple
  sandwich: Sandwich
  pair: Pair
  neighbour: Neighbour
  copy: Copy
  corner-pair: Corner pair
  last-exit: Last exit
  pocket: Pocket
  cut: Cut
  what-if: What if
rules:
  repeat: Shade squares so that no number repeats among the unshaded squares of a row or column.
  touch: Shaded squares may touch at a corner, but never along a side.
  split: The unshaded squares must stay joined, side to side, in one area.
# The credit for a puzzle that someone set by hand: under its board, and in a list of the day's.
set_by: Set by {name}
size_set_by: "{size} set by {name}"
papers:
  a4: A4
  a5: A5
  b4: B4
  b5: B5
  jis-b4: JIS B4
  jis-b5: JIS B5
  letter: US Letter
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months:
  [January, February, March, April, May, June, July, August, September, October, November, December]
dates:
  long: "{weekday} {day} {month} {year}"
  plain: "{day} {month} {year}"
  short: "{day} {month}"
  month: "{month} {year}"
# A space, or "" in a language that has none between sentences.
between_sentences: " "
list:
  comma: ", "
  and: "{most} and {last}"

# Words in a book and on its cover.

puzzle: Puzzle {number}
detail: "{size} {level}"
answer_on: Answer on page {page}
puzzle_on: page {page}
section: "{level} {size}"
# For a file of boards that differ in level or size: what they are, and its title if none is given.
mixed_section: "{level} · {size}"
selection: A selection
# Over a compact answer that has no room for "Puzzle".
key_number: "{number}"
span:
  one: Puzzle {first}
  other: Puzzles {first} to {last}
# Before the lines that `time_line` puts under a puzzle.
date: Date
time: Time
# In place of "straight quotation marks" in a title, a name or a note.
quoted: “{text}”
folio: "{page}"
contents: Contents
answers: Answers
answers_to: "Answers: {section}"
answers_intro: Each answer gives the page of its puzzle.
notes: Notes
large_print: Large print
volume: Volume {number}
series_volume: "{series}, Volume {number}"

# In a page from Markdown. A link's address follows its text.
bullet: •
list_number: "{number}."
link: " ({address})"

copyright:
  by: Copyright © {year} {owner}. All rights reserved.
  unnamed: Copyright © {year}. All rights reserved.
  published_by: Published by {publisher}
  isbn: ISBN {isbn}
  printed_isbn: The printed edition has ISBN {isbn}.
  promise: Every puzzle in this book has exactly one answer, and can be solved without guessing.

levels:
  easy: Find a printed pattern, and follow each mark through to the next.
  medium: Look to the corners and edges, where a square is easily shut in.
  hard: Watch for the square whose shading would seal off a small pocket.
  expert: Trace the long diagonal walls that would cut the board in two.
  master: When all else fails, suppose a mark and follow a short chain.

how_to_play:
  title: How to play
  intro: Hitori is a puzzle of taking away. Every number is already there; you shade out the extras.
  puzzle: A puzzle
  answer: Its answer
  advice:
    - >-
      Shade a square when you are sure that it must go, and circle it when you are sure that it
      must stay. The circles are only for you, but each one leads somewhere.
    - >-
      Every puzzle has exactly one answer, and you never need to guess. A number does not have to
      appear in every row or column.

worked:
  title: A worked example
  intro: >-
    Rows are numbered down the side, and columns along the top. A heavy box marks what each step
    settles, and a pale tint marks the unshaded squares that it rests on.
  step: "Step {number}: {technique}"
  done: No number repeats, no shaded squares share a side, and the rest are joined. The puzzle is solved.

techniques:
  title: Techniques
  intro: These are all that you need for this book. Each level adds to those before it.
  from: From {level}
  before: Before
  supposing: Supposing
  after: After
  ideas:
    triple: Of three equal numbers side by side, the middle one stays and both ends are shaded.
    sandwich: A square between two equal numbers always stays.
    pair: When two equal numbers stand side by side, any other copy in that line is shaded.
    neighbour: Whenever you shade a square, circle the squares that share a side with it.
    copy: Whenever you circle a number, shade its copies in that row and that column.
    corner-pair: A corner square has only two ways out, and one of them must stay open.
    last-exit: When a square has one way out left, that way out stays.
    pocket: A small group of squares needs a way out too. Keep its last one open.
    cut: Shaded squares that touch at corners make a wall. No wall may cut the board in two.
    what-if: >-
      Suppose that a square is shaded, or that it stays, and follow a few steps in your head. If a
      rule breaks, as the stroke shows here, the opposite is true.

hints:
  title: Hints
  on_page: Hint on page {page}
  intro:
    - >-
      Each puzzle has a hint for every point at which the easier techniques run out. An easy
      puzzle has one, for where to begin. A hint names a technique and a square to look at, and
      leaves the rest to you. If it names several squares, try them all.
    - >-
      Find your puzzle’s number under “Hint 1”. If you are past that point, turn to the page under
      “Next”. R3 C5 means row 3 from the top, and column 5 from the left.
  lessons: Each technique has a lesson, on the page shown here.
  # For a book with no lessons on techniques.
  what_if: >-
    Suppose that the square is shaded, or that it stays, and follow a few steps in your head. If a
    rule breaks, the opposite is true.
  list: Hint {number}
  square: R{row} C{column}
  columns: {puzzle: No., technique: Technique, square: Square, next: Next}

# The description for a shop, in listing/description.txt, and the sampler's subtitle.
listing:
  holds:
    one: "This book has {count} puzzle:"
    other: "This book has {count} puzzles:"
  level:
    one: "{level}: {count} puzzle ({sizes})"
    other: "{level}: {count} puzzles ({sizes})"
  hints: Hints that say where to look, without giving the answer away
  numbers: Puzzles with numbers of at least {points} point
  large_print: Large print throughout, in {points} point or more
  pages:
    one: "{count} page of {inches} inches ({millimetres} mm)"
    other: "{count} pages of {inches} inches ({millimetres} mm)"
  sample:
    one: "A free sample: {number} of {count} puzzle"
    other: "A free sample: {number} of the book’s {count} puzzles"

cover:
  # Its bookmark in the screen edition.
  name: Cover
  # On a volume's badge: a small word over a large number.
  volume: Volume
  number: "{number}"
  count:
    one: "{count} puzzle"
    other: "{count} puzzles"
  range: "{first} to {last}"
  headline: One answer. Never a guess.
  back_text:
    - >-
      Hitori is the Japanese logic puzzle in which every number is already there. Shade out the
      repeats, keep the shaded squares apart, and leave the rest joined in one piece.
    - >-
      There is no arithmetic. The rules, a worked example and every technique that you need are
      at the front, and all the answers are at the back.
  # In place of that second paragraph, for a book with fewer lessons.
  lessons:
    rules: There is no arithmetic. The rules are at the front, and all the answers are at the back.
    none: There is no arithmetic, and all the answers are at the back.

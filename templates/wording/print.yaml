# Words on daily sheets, monthly collections, worksheets and the editor's pack.

answers: Answers
page: Page {page} of {pages}
# Between the parts of a running head, or of a file's title.
separator: " · "
rule_number: "{number}"
scan: Scan the code for hints and, later, the answers.
smaller_type: The numbers on this board are {points} point, the largest that fit this paper.
worksheet:
  title: Hitori
  puzzle: Puzzle {number}
  detail: "{size} {level}"
  name: Name
  date: Date
  # A handout's number.
  handout: Sheet {number}
  # The first rule, where a board has no numbers.
  repeat_rule:
    letters: Shade squares so that no letter repeats among the unshaded squares of a row or column.
    shapes: Shade squares so that no shape repeats among the unshaded squares of a row or column.
booklet:
  rules: How to play
  example: A puzzle
  example_answer: Its answer
  notes: Notes
  folding: Print on both sides, flipping on the short edge. Fold the sheets together, and staple the fold.
course:
  title: A six-week course
  week: "Week {number}: {technique}"
  about: Each week has a lesson on one technique, and four puzzles that practise it.
pack:
  # A client's running number, after the title.
  number: No. {number}
  detail: "{size} {level}"
  previous: "{weekday}’s answer"
  previous_dated: Answer for {date}
  alt:
    puzzle: "Hitori puzzle for {date}: {size}, {level}. The rows, from the top, are {rows}."
    answer: "Answer to the {size} Hitori puzzle for {date}. The shaded squares are: {rows}."
    row: row {row}, {columns}
    columns:
      one: column {columns}
      other: columns {columns}
    between_rows: "; "
# What a screen reader says for a board that `artwork` draws.
artwork:
  puzzle: "Hitori puzzle, {size}. The rows, from the top, are {rows}."
  answer: "Answer to a {size} Hitori puzzle. The shaded squares are: {rows}."
# The pages on which an editor checks puzzles before they run.
proof:
  heading: "Proof: {title}"
  warning: Shows answers. Not for publication.
  legend: >-
    A stall is a point where the easier steps run out; the squares that get past it are circled in
    the answer. Effort estimates the work. Compare it within one size and level; it has not been checked
    against players.
  no_issue: The newspaper does not appear on this day.
  public: This day is public, so its puzzles cannot be replaced.
  waiting: This day is missing. Its settings or boards have a mistake, which the command names.
  answer: Answer
  effort: Effort {effort}
  techniques: "Techniques: {techniques}"
  no_stalls: It never stalls.
  # {shaded} of the answer's {total} shaded squares are known, and {technique} settles {square}.
  stall: "Stall {stall}, with {shaded} of {total} shaded: {technique} at {square}."
  replaced:
    one: It replaces an earlier board.
    other: It replaces {count} earlier boards.

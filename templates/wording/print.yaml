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
pack:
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

# The pages on which a puzzle is played.

kind: "{size} {level}"
daily:
  title: "{kind}, {date}"
  description: "Play the {size} Hitori for {date} in your browser. Level: {level}."
  sizes: The day’s puzzles
  more: More for this day
  day: All of this day’s puzzles
  sheet: Print ({paper} PDF)
  answers: Answers, step by step
  no-script: Playing here needs JavaScript. You can solve this board on paper instead.
unlimited:
  title: Unlimited Hitori
  description: A new Hitori whenever you want one, at any size and level.
  size: Size
  level: Level
  new: New board
  back: Back to the last board
  back-short: Back
  share: Share this board
  dealt: A new {kind} board.
  resumed: Your {kind} board, as you left it.
  shared: A {kind} board that was shared with you. It sets no record.
  met: You have met this {kind} board before, so it sets no record.
  none-left: >-
    You have met every {kind} board for now, so this one is a repeat and sets no record. New ones
    come each night.
  none-loaded: >-
    No new {kind} board could be loaded, so this one is a repeat and sets no record. Check your
    connection.
  broken-link: That link is incomplete or damaged, so this is not the board that was shared.
  loading: Loading a board…
  failed: That board could not be loaded. Check your connection, then choose New board.
  no-script: Unlimited boards need JavaScript.
  printable: Print today’s puzzles instead.

board:
  name: Hitori board, {size}
  square: "Row {row}, column {column}: {number}, {state}"
  states: {unmarked: unmarked, shaded: shaded, circled: circled}
  wrong: "{square}, breaks a rule"
  tried: "{square}, on trial"
  repeats: "{square}, repeats"
  changed:
    one: "{count} square changed."
    other: "{count} squares changed."
  circled:
    one: "{count} square circled."
    other: "{count} squares circled."

controls:
  name: Controls
  undo: Undo
  redo: Redo
  restart: Restart
  repeats: Repeats
  hint: Hint
  pause: Pause
  resume: Resume
  zoom: Zoom
  trial: Trial
  clock: Time
  paused: Paused
  share: Share
  another: Play another

status:
  welcome: >-
    Shade squares until no number repeats in a row or column. Tap or click once to shade, and again
    to circle a number that stays.
  welcome-circling: >-
    Shade squares until no number repeats in a row or column. Tap or click once to circle a number
    that stays, and again to shade.
  restarted: The board is clear. Undo brings your marks back.
  replay: The board is clear, and a second solve sets no record. Undo brings your result back.
  looked: You have looked at the answer, so this solve will not be ranked or set a record.
  repeats-on: Numbers that still repeat are underlined.
  repeats-off: Repeats are no longer underlined.
  unsaved: This browser is not saving your progress, so keep the page open.
  not-loaded: The game could not be loaded. Check your connection, then reload the page.
  all-marked: Every square is marked, but the {number} still repeats in {line}.
  none-to-shade: No more squares can be shaded, but the {number} still repeats in {line}.
  broken:
    touch: Shaded squares cannot touch along a side.
    repeat: A number is circled twice in one row or column.
    split: Some squares are walled off. The unshaded squares must stay joined.

trial:
  keep: Keep
  drop: Drop
  under-way: You are in a trial. Its marks are dashed until you keep them or drop them all.
  kept: The trial’s marks are kept.
  dropped: The trial is dropped. It began with the {number} at {square}.
  over: The trial is over.
  lesson: >-
    If you would rather see a chain than hold it in your head, press Trial in the game. The marks
    that follow are dashed, and you can keep or drop them all at once.

settings:
  title: Settings
  show-clock: Show the clock
  show-errors: Show errors in red
  show-copies: Light up copies of the chosen number
  circle-first: Circle with the first tap
  theme: Theme
  themes: {system: Same as the system, light: Light, dark: Dark}

hints:
  wrong-shaded: The {number} at {square} should not be shaded, so that mark is now cleared.
  wrong-circled: The {number} at {square} should not be circled, so that mark is now cleared.
  beside: The {number} at {square} is beside a shaded square, so it stays.
  then: The other {number}, at {square}, must then be shaded.
  learn: "Learn more: {rung}"
  close: Close the hint
  wall: Shading the {number} at {square} would cut off what is hatched from the rest, so it stays.
  # For a board from a shared link. {other} is the place of a second square.
  copy: The {number} at {other} stays, so the other {number}, at {square}, must be shaded.
  lit-stays: The lit squares show that the {number} at {square} stays.
  lit-shaded: The lit squares show that the {number} at {square} must be shaded.
  chain-stays: >-
    Suppose the {number} at {square} were shaded, and follow the numbered squares. A rule breaks,
    so it stays.
  chain-shaded: >-
    Suppose the {number} at {square} stayed, and follow the numbered squares. A rule breaks, so it
    must be shaded.
  bare: The {number} at {square} must be shaded.

win:
  solved: Solved in {time}.
  hinted:
    one: Solved in {time}, with {count} hint.
    other: Solved in {time}, with {count} hints.
  best: A new best time!
  placed: That is number {place} among your fastest.
  expert: You beat the expert’s {time}.
  no-record: A solve with hints sets no record.
  looked: A solve after a look at the answer sets no record.
  replay: A second solve sets no record.
  repeat: A board that you have met before sets no record.
  shared: A shared board sets no record.

share:
  daily: "{title}, {date} · {kind} · {result}"
  unlimited: "{title} · {kind} · {result}"
  clean: Solved in {time}, no hints
  hinted:
    one: Solved in {time}, {count} hint
    other: Solved in {time}, {count} hints
  looked: Solved in {time}, after a look at the answer
  replay: Solved again in {time}
  copied: Copied. Paste it wherever you like.
  select: Copy the selected line to share it.

records:
  title: Your records
  best: Best time
  expert: Expert’s time
  streak: Day streak
  longest-streak: Longest streak
  daily-total: Daily puzzles solved
  unlimited-total: Unlimited boards solved
  none: –
  fastest: Your fastest {kind} solves
  place: "No."
  first-place: Best
  time: Time
  date: Date
  empty: Solve a {kind} board without hints to set a time.
  kept: Games and records are kept in this browser only. Export them to move them or keep a copy.
  safari: >-
    Safari may clear them after a week without a visit, unless you add this site to your home screen.
    That app starts empty, so export your records here first, then import them there.
  export: Export
  import: Import
  file: hitori-records.json
  imported: Your games and records are imported.
  came-in:
    game:
      one: "{count} game came in."
      other: "{count} games came in."
    solved:
      one: "{count} solved daily puzzle came in."
      other: "{count} solved daily puzzles came in."
    times:
      one: "{count} time joined your fastest."
      other: "{count} times joined your fastest."
  damaged:
    one: "{count} damaged entry was left out."
    other: "{count} damaged entries were left out."
  not-kept: >-
    This browser could not save all that is in that file. Its storage is full or blocked, so keep
    the file.
  nothing-new: This browser already has all that is in that file, or has got further.
  empty-file: That file holds no games or records, so nothing was changed.
  not-ours: That is not a file of exported records, so nothing was changed.
  newer: That file comes from a newer version of this site, so nothing was changed.

marks:
  tick: ✓
  solved: solved
  begun: begun
  count: "{solved}/{total}"
  some: "{solved} of {total} solved"
  all: all solved
  streak:
    one: "Your streak: {count} day."
    other: "Your streak: {count} days."

help:
  title: How to play
  goal: >-
    Shade squares until no number repeats in a row or column. Shaded squares cannot share a side,
    and the rest must stay joined.
  rules: The rules, with pictures
  controls: Controls and keys
  pointer:
    - {do: Tap or click, result: "Shade, then circle, then clear"}
    - {do: Long-press or right-click, result: "Circle a square, as a note that it stays"}
    - {do: Drag, result: "Circle a run along a row, or with a mouse along a column too"}
    - {do: "Long-press, then drag", result: "Circle a run with a finger where a swipe would scroll"}
  keys:
    - {keys: Arrows or WASD, result: Move}
    - {keys: Space or Enter, result: "Shade, then circle, then clear"}
    - {keys: X, result: Shade}
    - {keys: O, result: Circle}
    - {keys: Backspace, result: Clear}
    - {keys: Z or Ctrl+Z, result: Undo}
    - {keys: Y or Ctrl+Y, result: Redo}
    - {keys: R, result: Underline repeats}
    - {keys: H, result: Hint}
    - {keys: P, result: Pause}
  trial:
    start: Start a trial, to try out some marks
    keep: Keep the trial
    drop: Drop the trial
  circle-first: >-
    You have chosen to circle first. So a tap, Space or Enter circles and then shades, and a long
    press or a right-click shades.

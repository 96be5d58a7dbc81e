# The site's frame, the days and the archive. The teaching pages are in lessons.yaml.

description: New Hitori puzzles every day, to play here or to print.
skip: Skip to the content
menu:
  label: Sections
  pages: About this site
  languages: Languages
  today: Today
  play: Play
  archive: Archive
  rules: Rules
  techniques: Techniques
  print: Print
puzzle: "{size} {level}"
level_range: "{lowest}–{highest}"
pager:
  prev: Previous
  next: Next
  days: Other days
  months: Other months
  rungs: Other techniques
sheets:
  large: "{paper} large print"
  # What a screen reader says for each link.
  puzzles_link: "{paper} PDF of the puzzles for {date}"
  key_link: "{paper} PDF of the answers for {date}"

day:
  kicker: Archive · {month}
  contents:
    one: "One Hitori puzzle: {puzzles}."
    other: "{count} Hitori puzzles: {puzzles}."
  play: Play
  board: Hitori board
  rules: The rules
  more_rules: How to play, with pictures
  print: Print the puzzles
  answers: Answers
  see_answers: See each answer, step by step
  answers_later:
    one: The answers appear a day after the puzzles.
    other: The answers appear {count} days after the puzzles.
today:
  current: Today’s puzzles
  latest: The latest puzzles
  no_answers: The first answers are still to come.
  earlier: Earlier days
  earlier_day: "{weekday} {date}"
  archive: The whole archive
teasers:
  walkthrough:
    kicker: New to Hitori?
    title: Watch a board being solved
    text: One small puzzle from the first mark to the last, with the reason for every step.
  techniques:
    kicker: Stuck?
    title: Climb the ladder
    text: Each level brings one new idea. Learn them in order and you will never need to guess.
  play:
    kicker: Want more?
    title: Play another board
    text: Choose a size and a level, and play for as long as you like.
soon:
  title: The first puzzles are on their way
  text: No puzzles have been published yet. There is time to learn the game before they come.

answers:
  title: Answers for {date}
  description: The answers to the Hitori puzzles of {date}, each solved step by step.
  puzzles: Back to the puzzles
  board: The {size} board, shaded as the steps describe
  all: Every answer
  start_with_stalls: >-
    A stall is a point where the easier steps run out. Choose one to see the way past it, or take the
    steps in turn: each boxes what it settles and tints what it rests on.
  end_text: To see how it is found, go back to the start.
  steps:
    one: Read the one step
    other: Read all {count} steps
  play: Play this {size}
  print: Print the answers
stalls:
  choose: Stuck? Go to a stall
  button:
    one: Stall {stall}, with one square shaded
    other: Stall {stall}, with {count} squares shaded
  name: Stall {stall} of {count}
  meaning: A stall is a point where the easier steps run out.
solution:
  needs: Techniques needed
  first: From the start
  back: Back
  next: Next
  last: Answer
  slider: Step
  count: Step {step} of {count}
  start: The start
  start_text: Each step boxes what it settles and tints what it rests on.
  end: The answer
  chain: The numbered marks are only supposed. They lead to the broken rule, which is struck through.
  # Once steps.yaml has given their reason, an answer page says these two more briefly.
  again:
    neighbour: Circle the neighbours of {source}.
    copy:
      one: Shade the {number} at {squares}.
      other: Shade the {number}s at {squares}.

archive:
  title: Archive
  description: Every day’s puzzles, from the first one on.
  month_description: The Hitori puzzles for each day of {month}, with their levels.
  # One of the weekdays in common.yaml.
  week_starts_on: Monday
  weekdays: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
  every_month: Every month
  print: Print the month
  print_key: Print its answers
  unfinished: A month’s collection appears on its last day.
  levels: Levels
  levels_text: A level names the hardest idea that a board needs, whatever its size.
  levels_link: What each level asks of you
printable:
  title: Printable puzzles
  description: Sheets with room for a pencil, a whole month in one file, and an answer key for each.
  latest: The latest sheet
  days: Day by day
  months: Monthly collections
  older: Every older day has its sheets in the archive
  not_yet: Not yet
  columns:
    day: Day
    month: Month
    puzzles: Puzzles
    keys: Answers

feed:
  link: Follow by feed
  print: Print on {paper}
lost:
  kicker: Error 404
  title: There is no page here
  text: The address may be mistyped, or it may belong to a day or an answer that is not out yet.
offline:
  kicker: No connection
  title: This page needs a signal
  text: You can still play the puzzles that this device has already stored.
new_day:
  text: The puzzles for {date} are out.
  open: Open them
  close: Not now
embed:
  not_out: This puzzle is not out yet.
  never_ran: There was no puzzle of this size on that day.
  no_date: The date in this puzzle’s address is not valid. It should look like 2027-01-31.

description: New Hitori puzzles every day, to play here or to print.
skip: Skip to the content
menu:
  label: Sections
  today: Today
  play: Play
  archive: Archive
  rules: Rules
  techniques: Techniques
  print: Print
feed:
  link: Follow by feed

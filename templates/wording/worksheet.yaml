# Words of worksheet.html. The sheets themselves use print.yaml.

title: Make a worksheet
description: Choose a size and a level, and print a fresh set of puzzles with its answer key.
link: Make your own worksheet
size: Size
level: Level
number: Puzzles
sheet-title: Title
per-page: Per page
automatic: Automatic
symbols: Symbols
each-symbol:
  numbers: Numbers
  letters: Letters
  shapes: Shapes
lesson: Lesson in front
no-lesson: None
large: Large type
key: Answer key
print: Print
new: Other puzzles
recent: Printed before
choose: Choose a set by its code
key-only: Key only
paper: The pages fit both A4 and US Letter. Print upright and at actual size, or the type will shrink. Choose “Save as PDF” to keep them.
preview: The pages as they will print
no-script: This page needs JavaScript.
ready-made: Ready-made sheets
status:
  loading: Fetching the puzzles…
  failed: The puzzles could not be loaded. Check your connection, and press “Other puzzles”.
  ready:
    one: Ready to print, on {count} page.
    other: Ready to print, on {count} pages.
  repeats:
    one: Only {count} puzzle of this kind is available, so it is repeated with other numbers.
    other: Only {count} puzzles of this kind are available, so some are repeated with other numbers.
  no-boards: This site has no {kind} puzzles that use “{technique}”. Choose another size or level.
  lesson-numbers: A lesson explains its pictures by their numbers, so these puzzles have numbers.
  few-shapes: Shapes go up to {size}, so these puzzles have letters.
  fewer:
    one: Only {count} of these puzzles fits on a page.
    other: Only {count} of these puzzles fit on a page.
  too-big: A {size} board is too big for large type, so its numbers are {points} point and not 18.
  # The same on a set's sheets and on its key.
  set: Set {code}
  not-kept: This browser is not saving, so print the key before you leave this page.

# A puzzle book. Make it with:   hitori-publisher book --config config/book.yaml --output book
# Only title, seed and sections are required. Paths are relative to this file.
title: Hitori

# The name for the cover. None is printed until you change this one.
author: Your Name

# Each volume gets its own badge and colour. Give each its own output folder.
series: {name: Hitori, volume: 1}

# The readers' language: en, de, es, fr or ja, or any that you translate.
# language: de

# New puzzles follow from this text. Those already stored in the output folder are always reused.
seed: the sample book

# kdp, lulu, ingram or custom. The last two need spine_width.
printer: kdp

# Width by height, in inches unless you write a unit, as in 148x210mm.
trim: 6x9

# white or cream. It sets the spine's width and the most pages.
paper: white

# Everything in 18 pt or more. A 6x9 book then holds boards up to 12x12.
large_print: false

# Sizes from 4 to 25; levels easy, medium, hard, expert and master.
# Each section rises from gentle to tough, unless you give it a strength.
sections:
  - {size: 6, level: easy, count: 20}
  - {size: 7, level: medium, count: 18}
  - {size: 9, level: hard, count: 14}
  - {size: 12, level: expert, count: 8}
  # - {boards: hand-set.txt, title: Guest puzzles}
  # - {publication: publisher.yaml, from: 2027-01-01, to: 2027-01-31}

# A chapter that tells a stuck solver where to look, before the answers.
hints: true

# Fewer pages: the shading alone for answers, and rules or none for lessons.
# answers: compact
# lessons: rules

# Pages of your own, in Markdown or PDF.
# front_pages: [dedication.md]
# back_pages: [also-by.pdf]

# subtitle: Puzzles for a calm hour
# publisher: Your Press
# logo: logo.png
# isbn: your own 13 digits

# Use no puzzle from these earlier books' folders, or from a daily publication's data folder.
# exclude: [../volume-1, ../data]

# The design is classic, band or pattern.
# cover: {design: band, colour: "#1f4e5f"}

# The same puzzles again, each in a folder of its name.
# editions: {large: {large_print: true, trim: 8.5x11}}

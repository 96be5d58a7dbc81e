# A puzzle book. Make it with:   hitori-publisher book --config config/book.yaml --output book
# Only title, seed and sections are required. Paths are relative to this file.
title: Hitori
subtitle: Volume 1
author: Your Name

# New puzzles follow from this text. Those already stored in the output folder are always reused.
seed: the sample book

# kdp, or custom with your own margins and spine_width.
printer: kdp

# Width by height, in inches unless you write a unit, as in 148x210mm.
trim: 6x9

# white or cream. It sets the spine's width and the most pages.
paper: white

# Everything in 18 pt or more. A 6x9 book then holds boards up to 12x12.
large_print: false

# Sizes from 4 to 25; levels easy, medium, hard, expert and master.
# A section can also have a title, and per_page: 1, 2, 4 or 6.
sections:
  - {size: 6, level: easy, count: 20}
  - {size: 7, level: medium, count: 18}
  - {size: 9, level: hard, count: 14}
  - {size: 12, level: expert, count: 8}

# For the copyright page.
# publisher: Your Press
# copyright: © 2027 Your Name. All rights reserved.
# isbn: your own 13 digits

# Use no puzzle from these earlier books' folders, or from a daily publication's output folder.
# exclude: [../volume-1, ../output]

# cover:
#   colour: "#1f4e5f"
#   picture: cover.jpg
#   back_text: |
#     A first paragraph.
#
#     And a second.

# Only title and seed are required. Paths are relative to this file.
title: Daily Hitori
tagline: One answer, and never a guess.

# Every puzzle follows from this text, so keep it private. It appears in nothing published.
# To keep it out of this file, write   seed: ${HITORI_SEED}   and set that environment variable.
seed: the sample publication

# The site's public address, for the feed, the sitemap, link previews and QR codes.
# base_url: https://example.org/hitori/

# The readers' language: en, de, es, fr or ja, or any that you translate.
# language: de

# A new day starts at midnight here.
timezone: UTC

# The first day. Default: the first stored day, or two weeks before the first build.
# start: 2027-01-01

# One puzzle a day for each size, from 4 to 25.
sizes: [5, 7, 9, 12]

# easy, medium, hard, expert or master. One word serves every day, and a size can have its own.
# Put gentle or tough before a level for less or more work. Readers see only the level.
levels:
  mon: gentle easy
  tue: tough easy
  wed: gentle medium
  thu: medium
  fri: hard
  sat: expert
  sun: master

# When a day's key appears on the site.
answers_after_days: 1

# a4, letter, a5, b4, b5, jis-b4 or jis-b5.
paper: [a4, letter]

# Also make sheets in 18 pt type.
large_print: false

# The days on which your newspaper appears, for `export`.
# weekdays: [mon, tue, wed, thu, fri]
# holidays: [2027-12-25]

# To serve several papers, give each its own days, slot and words.
# clients:
#   gazette: {weekdays: [sat], sizes: [9], width: 130mm, height: 70mm}

# A date's note, a file of your own boards for it, and who set them.
# days:
#   2027-12-24: {note: Merry Christmas, boards: christmas.txt, setter: A name}

# The time to beat, by size, by level or by both.
# expert_times: {5: "1:15", 7: "3:00", 9: {default: "6:00", master: "10:00"}}

# A leaderboard that players share. It needs a server: see docs/reference/leaderboard.md.
# scores_url: scores/
# refused_names: [admin, moderator]

# Your own look.
# logo: logo.svg
# accent: "#336699"
# font: fonts/Regular.ttf
# bold_font: fonts/Bold.ttf
# footer: Free to copy for classrooms.
# copyright: © 2027 Your name
# templates: templates

# Pages of your own in Markdown, more entries for the menu, and HTML for every page's head.
# pages: [about.md, privacy.md]
# menu: [{title: About, link: about.html}]
# head_html: analytics.html

# The same puzzles again under de/.
# translations:
#   de: {title: Hitori des Tages, tagline: Eine Lösung ganz ohne Raten.}

# A folder that is copied as it is to the site's root, for CNAME and the like.
# public: public

# The ledger records every puzzle, so back it up. A build can draw all of the output again.
# To move either folder, set both.
# data: ../data
# output: ../output

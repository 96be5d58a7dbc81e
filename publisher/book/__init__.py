"""A whole book: its stored puzzles, its pages, its cover and their checks."""

"""Hitori puzzles with one answer and no guessing."""

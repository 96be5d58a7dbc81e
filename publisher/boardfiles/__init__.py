"""Boards as text, in our own forms and in other programs'."""

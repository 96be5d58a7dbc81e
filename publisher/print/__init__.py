"""Loose sheets, and what books and the desk share with them."""

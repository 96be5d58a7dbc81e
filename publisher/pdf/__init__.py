"""Everything printed: sheets, books and their checks."""

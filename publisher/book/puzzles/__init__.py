"""A book's puzzles: where each section's come from, and how they are kept."""

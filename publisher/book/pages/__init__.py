"""A book's interior: its plan, and each kind of page."""

"""Finding and checking fonts, shaping text into their glyphs, and cutting them down."""

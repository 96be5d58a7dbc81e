"""A board with marks as plain shapes: the one drawing behind PDF, SVG and PNG."""

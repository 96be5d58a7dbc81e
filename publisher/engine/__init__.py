"""Hitori itself: no files, clock or configuration.

A *square* is *shaded*, *kept* (known to stay unshaded) or *open*. A *line* is a row or a column.
A *copy* is the same number elsewhere in a square's row or column. *Neighbours* share a side.
A *wall* is a run of shaded squares, joined at corners, that parts a *piece* from the rest.
A *rung* is a group of techniques. A *stall* is where the rungs below a board's level have no step,
and a *run* is the shading that is settled before, between or after the stalls.
"""

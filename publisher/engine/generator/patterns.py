"""What the numbers alone would give away if a blank square took a certain number."""

from collections.abc import Iterable

from publisher.engine.generator.answer import Answer, Entry
from publisher.engine.generator.layout import Layout, Squares


def printed_marks(layout: Layout, square: int, same: Squares) -> Squares:
    """What `triple`, `sandwich` and `pair` settle in a square's lines if it equals `same`."""
    same |= 1 << square
    marks = 0
    for line, step in (layout.row[square], 1), (layout.column[square], layout.stride):
        copies = same & line
        marks |= copies << step & copies >> step & line
        if pair_starts := copies & copies >> step:
            is_triple = pair_starts.bit_count() > 1
            marks |= copies if is_triple else copies ^ pair_starts ^ pair_starts << step
    return marks


def pattern_marks(layout: Layout, square: int, same: Squares) -> Squares:
    """The same, and what `corner-pair` keeps."""
    marks = printed_marks(layout, square, same)
    for twin, kept in layout.corner_pairs[square]:
        if twin & same:
            marks |= kept
    return marks


def joint_marks(answer: Answer, holders: list[Squares], entries: Iterable[Entry]) -> Squares:
    """The pattern marks of several entries, which may make patterns with one another."""
    holders, marks = holders.copy(), 0
    for square, witnesses in entries:
        number = answer.number_of(witnesses)
        marks |= pattern_marks(answer.layout, square, holders[number])
        holders[number] |= 1 << square
    return marks

"""The printed patterns that a solve starts from."""

from publisher.engine.generator.draft import Draft
from publisher.engine.generator.layout import Squares, members
from publisher.engine.generator.patterns import pattern_marks, printed_marks

SANDWICH_SHARE = 0.5
TRIPLE_SHARE = 0.15


def print_patterns(draft: Draft, wanted: int, spared: Squares = 0, corners: bool = True) -> int:
    """Print up to `wanted` patterns, no two of which settle the same square, and count them.

    With `corners`, the solve also takes any `corner-pair` step that they happen to make.
    """
    printed = 0
    for square in list(draft.options):
        free = draft.blank & ~spared
        if free >> square & 1 and (pattern := _propose(draft, square, free)):
            printed += _print(draft, *pattern, corners)
            if printed == wanted:
                break
    draft.follow(0)
    return printed


def _propose(draft: Draft, square: int, free: Squares) -> tuple[int, list[int]] | None:
    """An unshaded twin, and the blank squares that make a pattern by copying it."""
    layout, chance = draft.layout, draft.chance
    kind = chance.fraction()
    if kind < SANDWICH_SHARE:
        twins = members(layout.two_away[square] & ~draft.answer.shaded)
        return (chance.pick(twins), [square]) if twins else None
    twin = chance.pick(members(layout.neighbours[square]))
    thirds = layout.lines[square] & layout.lines[twin] & free
    thirds &= layout.neighbours[twin] if kind > 1 - TRIPLE_SHARE else ~layout.neighbours[twin]
    return (twin, [square, chance.pick(members(thirds))]) if thirds else None


def _print(draft: Draft, twin: int, squares: list[int], corners: bool) -> bool:
    same = draft.holders[draft.numbers[twin]]
    marks_at, marks = pattern_marks if corners else printed_marks, 0
    for square in squares:
        marks |= marks_at(draft.layout, square, same)
        same |= 1 << square
    first = squares[0]
    can_be_solved = marks >> first & 1 or draft.guards(first, draft.witnesses(first, twin))
    if marks & draft.no_pattern or not can_be_solved:
        return False
    for square in squares:
        draft.write_ahead(square, draft.witnesses(square, twin))
    draft.no_pattern |= marks
    draft.settle(marks)
    return True

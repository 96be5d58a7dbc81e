"""The printed patterns that a solve starts from."""

from publisher.engine.generator.draft import Draft
from publisher.engine.generator.layout import Squares, members

SANDWICH_SHARE = 0.55
TRIPLE_SHARE = 0.12


def print_patterns(draft: Draft, wanted: int) -> int:
    """Print up to `wanted` patterns, no two of which settle the same square, and count them."""
    printed = 0
    for square in list(draft.options):
        if printed == wanted:
            break
        if draft.blank >> square & 1:
            kind = draft.chance.fraction()
            if kind < SANDWICH_SHARE:
                printed += _sandwich(draft, square)
            else:
                printed += _pair(draft, square, triple=kind > 1 - TRIPLE_SHARE)
    return printed


def _sandwich(draft: Draft, square: int) -> bool:
    twins = members(draft.layout.two_away[square] & ~draft.answer.shaded)
    return bool(twins) and _print(draft, [square], draft.chance.pick(twins))


def _pair(draft: Draft, square: int, triple: bool) -> bool:
    layout = draft.layout
    twin = draft.chance.pick(members(layout.neighbours[square]))
    thirds = layout.lines[square] & layout.lines[twin] & draft.blank
    thirds &= layout.neighbours[twin] if triple else ~layout.neighbours[twin]
    return bool(thirds) and _print(draft, [square, draft.chance.pick(members(thirds))], twin)


def _print(draft: Draft, squares: list[int], twin: int) -> bool:
    """Give blank squares the number of an unshaded twin, unless that spoils another pattern."""
    same = draft.holders[draft.numbers[twin]]
    marks: Squares = 0
    corners: Squares = 0
    for square in squares:
        marks |= draft.printed_marks(square, same)
        corners |= draft.corner_marks(square, same)
        same |= 1 << square
    if marks & draft.no_pattern:
        return False
    first = squares[0]
    if not (marks >> first & 1 or draft.can_wait(first, draft.witnesses(first, twin))):
        return False
    for square in squares:
        draft.write_ahead(square, draft.witnesses(square, twin))
    draft.no_pattern |= marks
    draft.settle(marks | corners if draft.knows_corners else marks)
    return True

"""Numbers for a finished draft, such that no chance copy opens a way round a stall."""

from collections.abc import Sequence

from publisher.engine.board import Board, Square
from publisher.engine.generator.draft import Draft, Stall
from publisher.engine.generator.links import corner_twins
from publisher.engine.layout import BIT, Squares, members, set_of

EVICTIONS_A_SQUARE = 3


def number_draft(draft: Draft, fixed: Sequence[tuple[Square, int]] = ()) -> Board | None:
    """A random numbering, or None if the search gives up.

    Each unshaded square takes a number that none of its rivals holds, and its repeaters share it.
    Where there is none, it takes a number from a single rival, which then chooses again.
    """
    layout, fraction = draft.layout, draft.chance.fraction
    pins = _pins(draft, fixed)
    if pins is None:
        return None
    rivals = _rivals(draft)
    early = draft.shaded ^ draft.late if draft.stalls else 0
    unlinked = draft.unshaded & ~(draft.links.sources | draft.links.repeaters)
    # A sandwich with a square of the first run is one more way in, and spoils no stall.
    in_order = sorted(members(unlinked), key=lambda square: bool(layout.two_away[square] & early))
    sharing = {square: BIT[square] for square in in_order}
    source_of = list(layout.places)
    for source, repeaters in draft.links.repeaters_of.items():
        sharing[source] = repeaters | BIT[source]
        for square in members(repeaters):
            rivals[source] |= rivals[square]
            source_of[square] = source
    holders, numbers = [0] * layout.width, [0] * len(layout.places)
    pinned = 0
    for square, number in pins.items():
        numbers[square], pinned = number, pinned | sharing[square]
        if 0 < number <= layout.width:
            holders[number - 1] |= sharing[square]
    # Sources have the most rivals. They stand last, and so choose first, and then the sandwiches.
    waiting, choices = [square for square in sharing if square not in pins], range(layout.width)
    evictions_left = EVICTIONS_A_SQUARE * len(waiting)
    while waiting:
        square = waiting.pop()
        against = rivals[square]
        free = [number for number in choices if not holders[number] & against]
        if free:
            if ends := layout.two_away[square] & early:
                free = [number for number in free if holders[number] & ends] or free
            number = free[int(fraction() * len(free))]
        else:
            held_once = [n for n in choices if (holders[n] & against).bit_count() == 1]
            held_once = [n for n in held_once if not holders[n] & against & pinned]
            evictions_left -= 1
            if not held_once or not evictions_left:
                return None
            number = held_once[int(fraction() * len(held_once))]
            evicted = source_of[(holders[number] & against).bit_length() - 1]
            holders[number] ^= sharing[evicted]
            waiting.append(evicted)
        holders[number] |= sharing[square]
        numbers[square] = number + 1
    rows = [tuple([numbers[source_of[at]] for at in row]) for row in layout.rows]
    return Board.trusted(tuple(rows))


def _pins(draft: Draft, fixed: Sequence[tuple[Square, int]]) -> dict[int, int] | None:
    """The unshaded squares that a sketch's numbers fix, or None if they cannot all have theirs.

    A shaded square fixes its source, and takes another source if that cannot have its number.
    """
    layout, links = draft.layout, draft.links
    numbers = {row * layout.stride + column: number for (row, column), number in fixed}
    pins = {square: number for square, number in numbers.items() if draft.unshaded & BIT[square]}
    if not links.source_of.keys().isdisjoint(pins):
        return None
    for square, number in numbers.items():
        if draft.shaded & BIT[square]:
            equal = set_of(pin for pin, held in pins.items() if held == number)
            free = layout.lines[square] & draft.unshaded & ~(set_of(pins) | links.repeaters)
            sources = layout.lines[square] & equal or set_of(
                other for other in members(free) if not layout.lines[other] & equal
            )
            if not sources:
                return None
            if not sources >> links.source_of[square] & 1:
                links.add(square, draft.chance.member(sources))
            pins[links.source_of[square]] = number
    return pins


def _rivals(draft: Draft) -> list[Squares]:
    """By square, those that must not share its number by chance. Rivalry is always mutual."""
    layout, shaded, unshaded = draft.layout, draft.shaded, draft.unshaded
    lines, two_away = layout.lines, layout.two_away
    rivals = corner_twins(layout).copy() if draft.stalls else [0] * len(lines)
    if draft.only_pattern:
        rivals = [beside | two_away[at] for at, beside in enumerate(layout.neighbours)]
    late = draft.late
    for square in members(shaded ^ late):
        rivals[square] |= lines[square] & late
    if draft.lone:
        for square in members(draft.lone):
            rivals[square] |= lines[square] & unshaded
        for square in members(unshaded):
            rivals[square] |= lines[square] & draft.lone
    unsolved_before, open_before = late, unshaded
    for unsolved, still_open in *draft.stalls, Stall(0, 0):
        still_open &= ~draft.kept_by_patterns
        # What a run keeps may not be a copy of what a later run solves.
        for square in members(open_before ^ still_open):
            rivals[square] |= (lines[square] & (unshaded | unsolved)) | (two_away[square] & late)
        for square in members(unsolved_before ^ unsolved):
            rivals[square] |= (lines[square] & ~open_before) | two_away[square]
        unsolved_before, open_before = unsolved, still_open
    return rivals

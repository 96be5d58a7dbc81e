"""What a generated board must do to earn its level. See docs/internals/ladder.md."""

from collections.abc import Iterator

from publisher.engine.board import Level, Puzzle
from publisher.engine.chains import what_if_marks
from publisher.engine.position import Position
from publisher.engine.stalls import count_patterns, each_stall, exhaust, take_patterns
from publisher.engine.techniques import rungs_below

LONGEST_FAMILIAR_CHAIN = 4
"""A strong solver knows many chains this short by sight, so they do not make a master."""
LONG_CHAIN_FROM_SIZE = 5


def fewest_patterns(size: int, level: Level) -> int:
    return max(2, size // 3) if level == "easy" or size >= 7 else 1


def fewest_stalls(size: int, level: Level) -> int:
    if level == "easy":
        return 0
    return 4 if size >= 15 else 3 if size >= 9 else 2 if size >= 7 else 1


def longest_run(size: int, level: Level, shaded_count: int) -> int:
    if level == "easy" or size < 7:
        return shaded_count
    return shaded_count // 2 if size < 9 else 2 * shaded_count // 5


def longest_first_run(size: int, level: Level, shaded_count: int) -> int:
    """A quarter of the shading must still be open at the first stall."""
    most = shaded_count if level == "easy" else 3 * shaded_count // 4
    return min(most, longest_run(size, level, shaded_count))


def shortfalls(puzzle: Puzzle, level: Level, any_numbers: bool = False) -> Iterator[int]:
    """How many patterns, squares or stalls a puzzle misses each condition but uniqueness by."""
    size, total, position = puzzle.size, len(puzzle.shaded), Position(puzzle.board)
    if not any_numbers:
        yield min(map(min, puzzle.board.grid)) < 1 or max(position.numbers) > size
    wanted = fewest_patterns(size, level)
    yield wanted - count_patterns(position, wanted)
    take_patterns(position)
    stalls, run_start, longest = 0, 0, longest_run(size, level, total)
    needing_a_long_chain = None
    for _ in each_stall(position, level):
        stalls, shaded_count = stalls + 1, position.shaded.bit_count()
        yield max(0, shaded_count - run_start - longest)
        run_start = shaded_count
        if stalls == 1:  # A quarter of the shading must still be open.
            yield max(0, shaded_count - 3 * total // 4)
        if stalls == 1 and level == "master" and size >= LONG_CHAIN_FROM_SIZE:
            needing_a_long_chain = position.clone()
    unsolved = position.shaded ^ position.layout.placed(puzzle.shaded)
    yield unsolved.bit_count() or not position.finished
    # A board that stalls has no lower level, so this also settles the grade.
    yield max(0, fewest_stalls(size, level) - stalls)
    yield max(0, position.shaded.bit_count() - run_start - longest)
    if needing_a_long_chain:
        yield _familiar_chains_finish(needing_a_long_chain)


def _familiar_chains_finish(position: Position) -> bool:
    while any(marks := what_if_marks(position, LONGEST_FAMILIAR_CHAIN)):
        position.mark(*marks)
        if exhaust(position, rungs_below("master")):
            return True
    return False

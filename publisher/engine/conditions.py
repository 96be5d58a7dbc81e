"""What a generated board must do to earn its level. See docs/internals/ladder.md."""

from collections.abc import Iterator

from publisher.engine.board import Level, Puzzle
from publisher.engine.chains import what_if_marks
from publisher.engine.effort import stalling
from publisher.engine.position import Position
from publisher.engine.stalls import count_patterns, exhaust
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
    size, total, solve = puzzle.size, len(puzzle.shaded), stalling(puzzle.board, level)
    unsolved = solve.end.shaded ^ solve.end.layout.placed(puzzle.shaded)
    yield unsolved.bit_count() or not solve.end.finished
    # A board that stalls has no lower level, so this also settles the grade.
    yield max(0, fewest_stalls(size, level) - len(solve.stalls))
    run_start, longest = 0, longest_first_run(size, level, total)
    for run_end in [*solve.stalls, solve.end]:
        yield max(0, run_end.shaded.bit_count() - run_start - longest)
        run_start, longest = run_end.shaded.bit_count(), longest_run(size, level, total)
    if not any_numbers:
        yield min(map(min, puzzle.board.grid)) < 1 or max(solve.end.numbers) > size
    wanted = fewest_patterns(size, level)
    yield wanted - count_patterns(Position(puzzle.board), wanted)
    if level == "master" and size >= LONG_CHAIN_FROM_SIZE and solve.stalls:
        yield _familiar_chains_finish(solve.stalls[0].clone())


def _familiar_chains_finish(position: Position) -> bool:
    while any(marks := what_if_marks(position, LONGEST_FAMILIAR_CHAIN)):
        position.mark(*marks)
        if exhaust(position, rungs_below("master")):
            return True
    return False

"""What a generated board must do to earn its level. See docs/internals/ladder.md."""

from collections.abc import Iterator

from publisher.engine.board import Level, Puzzle
from publisher.engine.chains import what_if_marks
from publisher.engine.effort import stalling
from publisher.engine.position import Position
from publisher.engine.techniques import OPENING, exhaust, rungs_below

LONGEST_FAMILIAR_CHAIN = 4
"""A strong solver knows many chains this short by sight, so they do not make a master."""
LONG_CHAIN_FROM_SIZE = 5


def count_patterns(position: Position, enough: int | None = None) -> int:
    """The printed patterns, up to `enough`. Those that settle the same square count once."""
    # Unless it is a triple's middle, each square that is kept has a sandwich of its own.
    if enough:
        shade, keep = OPENING.marks(position)
        if (keep & ~position.layout.beside(shade)).bit_count() >= enough:
            return enough
    count = shade = keep = 0
    for step in OPENING.steps(position):
        shades, keeps = position.marks_of([step])
        count += not (shades & shade or keeps & keep)
        if count == enough:
            break
        shade, keep = shade | shades, keep | keeps
    return count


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


def longest_first_run(level: Level, longest: int, shaded_count: int) -> int:
    """No run may pass `longest`, and a quarter of the shading must be open at the first stall."""
    return longest if level == "easy" else min(longest, 3 * shaded_count // 4)


def shortfalls(puzzle: Puzzle, level: Level, any_numbers: bool = False) -> Iterator[int]:
    """How many patterns, squares or stalls a puzzle misses each condition but uniqueness by."""
    size, total, solve = puzzle.size, len(puzzle.shaded), stalling(puzzle.board, level)
    unsolved = solve.end.shaded ^ solve.end.layout.placed(puzzle.shaded)
    yield unsolved.bit_count() or not solve.end.finished
    # A board that stalls has no lower level, so this also settles the grade.
    yield max(0, fewest_stalls(size, level) - len(solve.stalls))
    longest = longest_run(size, level, total)
    latest_end = longest_first_run(level, longest, total)
    for run_end in [*solve.stalls, solve.end]:
        yield max(0, run_end.shaded.bit_count() - latest_end)
        latest_end = run_end.shaded.bit_count() + longest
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

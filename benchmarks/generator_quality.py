"""Measure whether generated boards look made, and how large the supply of small ones is.

    python -m benchmarks.generator_quality [--boards 200] [--sizes 5 9 15] [--supply 3650]
        [--strength usual]

Columns, for each size and level:
  shaded    the share of squares that are shaded
  top       the commonest number's count, over the mean count; `blind` is the same if each shaded
            square copies any unshaded one in its lines, with no regard for the solve
  cyclic    the quadrangle test on unshaded squares: 1 for a shuffled cyclic square, and about
            1/(size - 2) for a random one
  opening   where the printed patterns fall: the emptiest and fullest quarter of the board
  offered   the same for every step that the level's own rung offers at a stall
  told      the same for the squares that those of the explanation settle; `upper` is their share
            in the top half (an explanation takes the first of equally short chains)
  patterns  the mean number of printed patterns
  stalls    the fewest and most that a board has; `alike` is the share with the commonest number
  ways      the mean number of squares that the level's own rung offers at a stall
  runs      how many different lists of run lengths there are, for each hundred boards
  corner    the share of boards whose explanation has a corner pair; `lower`, a step of any rung
            between following through and the level's own
  longest   the median share of the shading in the longest run, and `last` in the last run
  copies    the share of shaded squares that have just one copy
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations
from statistics import mean, median

from publisher import STRENGTHS, Strength, generate
from publisher.engine.board import LEVELS, Level, Puzzle, Square
from publisher.engine.chance import Chance
from publisher.engine.conditions import count_patterns
from publisher.engine.effort import stalling
from publisher.engine.position import Position
from publisher.engine.solver import climb
from publisher.engine.techniques import LADDER, RUNG_OF

QUADRANGLES_A_BOARD = 200


def top_share(numbers: Iterable[int], size: int) -> float:
    return max(Counter(numbers).values()) / size


def blind_numbers(puzzle: Puzzle, chance: Chance) -> list[int]:
    board = puzzle.board
    unshaded = [square for square in board.squares() if square not in puzzle.shaded]
    copied = [
        chance.pick(sorted({board[r, c] for r, c in unshaded if r == row or c == column}))
        for row, column in sorted(puzzle.shaded)
    ]
    return [board[square] for square in unshaded] + copied


def quadrangles(puzzle: Puzzle, chance: Chance) -> list[bool]:
    """For rectangles that agree at three corners, whether they agree at the fourth.

    They always do in a group's table, however its rows, columns and numbers are shuffled.
    """
    board, lines = puzzle.board, range(puzzle.size)
    number = {square: board[square] for square in board.squares() if square not in puzzle.shaded}
    column_of = {(row, value): column for (row, column), value in number.items()}
    row_of = {(column, value): row for (row, column), value in number.items()}
    line_pairs, results = list(permutations(lines, 2)), []
    for _ in range(QUADRANGLES_A_BOARD):
        (top, other_top), bottom = chance.pick(line_pairs), chance.pick(lines)
        left, right = chance.pick(line_pairs)
        try:
            other_left = column_of[other_top, number[top, left]]
            other_right = column_of[other_top, number[top, right]]
            other_bottom = row_of[other_left, number[bottom, left]]
            if bottom != top:
                results.append(number[bottom, right] == number[other_bottom, other_right])
        except KeyError:
            continue  # A corner is shaded.
    return results


def spread(squares: list[Square], size: int) -> str:
    """The shares of the emptiest and fullest quarter, leaving out the middle row and column."""
    middle = (size - 1) / 2
    counts = Counter((r < middle, c < middle) for r, c in squares if middle not in (r, c))
    shares = [counts[up, left] / counts.total() for up in (True, False) for left in (True, False)]
    return f"{min(shares):.0%}-{max(shares):.0%}"


def offered_squares(puzzle: Puzzle, level: Level) -> Iterator[set[Square]]:
    for position in stalling(puzzle.board, level).stalls:
        steps = [step for rung in LADDER if rung.level == level for step in rung.steps(position)]
        yield {square for step in steps for square in step.shade + step.keep}


def look(size: int, level: Level, strength: Strength, boards: int) -> dict[str, str]:
    chance = Chance("quality")
    puzzles = [
        generate(size, level, f"quality {place}", strength=strength) for place in range(boards)
    ]
    solves = [climb(puzzle.board) for puzzle in puzzles]
    steps = [(RUNG_OF[step.technique], step) for solve in solves for step in solve.steps]
    openings = [s for rung, step in steps if rung is LADDER[0] for s in step.shade + step.keep]
    told = [s for rung, step in steps if rung.level == level for s in step.shade + step.keep]
    row = {
        "size": str(size),
        "level": level,
        "shaded": f"{mean(len(p.shaded) for p in puzzles) / size**2:.0%}",
        "top": f"{mean(top_share(sum(p.board.grid, ()), size) for p in puzzles):.2f}",
        "blind": f"{mean(top_share(blind_numbers(p, chance), size) for p in puzzles):.2f}",
        "cyclic": f"{mean(same for p in puzzles for same in quadrangles(p, chance)):.2f}",
        "copies": f"{mean(len(p.board.copies(s)) == 1 for p in puzzles for s in p.shaded):.0%}",
        "opening": spread(openings, size),
        "patterns": f"{mean(count_patterns(Position(p.board)) for p in puzzles):.1f}",
    }
    if level == "easy":
        return row
    offers = [offer for puzzle in puzzles for offer in offered_squares(puzzle, level)]
    stalls = Counter(len(solve.stalls) for solve in solves)
    used = [{step.technique for step in solve.steps} for solve in solves]
    lower = {
        name for name, rung in RUNG_OF.items() if rung.level in LEVELS[1 : LEVELS.index(level)]
    }
    return row | {
        "offered": spread([square for offer in offers for square in offer], size),
        "told": spread(told, size),
        "upper": f"{mean(2 * r < size - 1 for r, _ in told if 2 * r != size - 1):.0%}",
        "stalls": f"{min(stalls)}-{max(stalls)}",
        "alike": f"{max(stalls.values()) / boards:.0%}",
        "ways": f"{mean(map(len, offers)):.1f}",
        "runs": f"{100 * len({solve.runs for solve in solves}) / boards:.0f}",
        "corner": f"{mean('corner-pair' in names for names in used):.0%}",
        "lower": f"{mean(bool(lower & names) for names in used):.0%}",
        "longest": f"{median(max(solve.runs) / sum(solve.runs) for solve in solves):.0%}",
        "last": f"{median(solve.runs[-1] / sum(solve.runs) for solve in solves):.0%}",
    }


def distinct(size: int, level: Level, seeds: int) -> int:
    boards = (generate(size, level, f"supply {place}").board for place in range(seeds))
    return len({board.fingerprint() for board in boards})


def show(cells: Iterable[str]) -> None:
    print("".join(f"{cell:>9}" for cell in cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--sizes", type=int, nargs="+", default=[5, 9, 15])
    parser.add_argument("--supply", type=int, default=3650, help="seeds at 4×4 and 5×5; 0 skips")
    parser.add_argument("--strength", choices=STRENGTHS, default="usual")
    arguments = parser.parse_args()
    rows = [
        look(size, level, arguments.strength, arguments.boards)
        for size in arguments.sizes
        for level in LEVELS
    ]
    show(rows[-1].keys())
    for row in rows:
        show(row.values())
    if arguments.supply:
        print(f"\nDistinct boards from {arguments.supply:,} seeds, however turned or renumbered")
        show(["size", *LEVELS])
        for size in 4, 5:
            show([str(size), *[str(distinct(size, level, arguments.supply)) for level in LEVELS]])


if __name__ == "__main__":
    main()

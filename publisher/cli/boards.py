"""The commands that make and solve boards."""

import json
import os
import secrets
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, TypeVar

import typer

from publisher import library
from publisher.cli import options
from publisher.cli.console import open_workers
from publisher.cli.sources import read_boards, read_sketch_file
from publisher.engine.board import Puzzle
from publisher.engine.formats.puzzlink import to_puzzlink
from publisher.engine.formats.reading import MOST_BOARDS
from publisher.engine.formats.records import puzzle_record
from publisher.engine.formats.singles import to_singles
from publisher.engine.formats.typed import to_text
from publisher.engine.order import Order, level_of
from publisher.engine.practice import TECHNIQUES
from publisher.engine.symmetry import SYMMETRIES
from publisher.store.distinct import make_distinct
from publisher.support.errors import InputError

WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "text": lambda p: f"Hitori {p.size}x{p.size}, {p.level}\n{to_text(p.board)}",
    "jsonl": lambda p: json.dumps(puzzle_record(p)),
    "singles": lambda p: to_singles(p.board),
    "puzzlink": lambda p: to_puzzlink(p.board),
}
Source = Annotated[
    str, typer.Argument(metavar="SOURCE", help="A file, -, a Singles ID or a puzz.link address.")
]
AsJson = Annotated[bool, typer.Option("--json", help="One JSON object a board.")]
Word = TypeVar("Word", bound=str)


def generate(
    size: Annotated[str | None, typer.Option(metavar="N", help="From 4 to 25.")] = None,
    level: Annotated[
        str | None, typer.Option(metavar="L", help="easy, medium, hard, expert or master.")
    ] = None,
    strength: Annotated[
        str | None, typer.Option(metavar="S", help="gentle, usual or tough. Default: usual.")
    ] = None,
    technique: Annotated[
        str | None,
        typer.Option(metavar="T", help=f"Practise one, with no --level: {', '.join(TECHNIQUES)}."),
    ] = None,
    symmetry: Annotated[
        str | None, typer.Option(metavar="S", help="Of the answer: half-turn or mirror.")
    ] = None,
    sketch: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Numbers and shading to keep to, with no --size."),
    ] = None,
    count: Annotated[
        int, typer.Option(min=1, max=MOST_BOARDS, metavar="K", help="How many, all different.")
    ] = 1,
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Any text. Default: new boards each time.")
    ] = None,
    form: Annotated[
        str, typer.Option("--format", metavar="F", help="text, jsonl, singles or puzzlink.")
    ] = "text",
    jobs: options.Jobs = None,
) -> None:
    """Write new boards to standard output."""
    from publisher.config.values import read_choice

    order = _read_order(size, level, strength, technique, symmetry, sketch)
    form = options.read_option("--format", form, lambda text: read_choice(text, list(WRITERS)))
    first = secrets.token_hex() if seed is None else seed
    orders = [replace(order, seed=f"{first}\n#{n}" if n else first) for n in range(count)]

    def write(puzzles: Iterable[Puzzle]) -> None:
        for place, puzzle in enumerate(puzzles):
            print("\n" * (form == "text" and place > 0) + WRITERS[form](puzzle))

    if sys.stdout.isatty() and (technique or symmetry or sketch):
        # One of these may take long, and a bar cannot share the terminal with boards.
        with open_workers(jobs) as workers:
            puzzles = list(make_distinct(orders, set(), workers))
        write(puzzles)
        return
    # Boards on the terminal show the progress themselves.
    with open_workers(jobs, quiet=sys.stdout.isatty()) as workers:
        write(make_distinct(orders, set(), workers))


def _read_order(
    size: str | None,
    level: str | None,
    strength: str | None,
    technique: str | None,
    symmetry: str | None,
    sketch: str | None,
) -> Order:
    """With no seed yet."""
    from publisher.config.levels import read_difficulty, read_strength
    from publisher.config.values import read_choice, read_size

    def choice(name: str, text: str | None, choices: Sequence[Word]) -> Word | None:
        if text is None:
            return None
        return options.read_option(name, text, lambda text: read_choice(text, choices))

    practised = choice("--technique", technique, TECHNIQUES)
    drawn = None if sketch is None else read_sketch_file(sketch)
    if size is not None:
        side = options.read_option("--size", size, read_size)
    elif drawn:
        side = drawn.size
    else:
        raise InputError("give --size, or a --sketch, which has its own")
    if level is None and practised:
        level = level_of(practised)
    if level is None:
        raise InputError("give --level" + ("" if drawn else ", or a --technique to practise"))
    asked = options.read_option(
        "--strength", "usual" if strength is None else strength, read_strength
    )
    difficulty = options.read_option("--level", level, lambda text: read_difficulty(text, asked))
    if strength is not None and difficulty.strength != asked:
        raise InputError(f"--level says {difficulty.strength}, but --strength says {asked}")
    return replace(
        difficulty.order(side, ""),
        technique=practised,
        symmetry=choice("--symmetry", symmetry, SYMMETRIES),
        sketch=drawn,
    )


def solve(
    source: Source,
    as_json: AsJson = False,
    explain: Annotated[bool, typer.Option("--explain", help="Walk through the steps.")] = False,
) -> None:
    """Give each board's verdict, level and answer."""
    from publisher.cli.report import SolutionReport

    boards = read_boards(source)
    all_unique = True
    for place, board in enumerate(boards, 1):
        solution = library.solve(board)
        all_unique &= solution.verdict == "unique"
        if as_json:
            print(json.dumps(solution.to_json()))
        else:
            report = SolutionReport(solution, _has_colour())
            print(*report.lines(_name(place, len(boards)), explain), sep="\n")
    if not all_unique:
        raise typer.Exit(1)


def mend(
    source: Source,
    level: Annotated[
        str | None, typer.Option(metavar="L", help="The level to end at. Default: any.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find the fewest changes of number that give a board one answer and no guess."""
    from publisher.cli.report import mend_lines
    from publisher.config.values import read_level
    from publisher.engine import mending

    wanted = None if level is None else options.read_option("--level", level, read_level)
    boards = read_boards(source)
    all_mended = True
    for place, board in enumerate(boards, 1):
        with open_workers(1) as workers:
            label = f"Mending board {place} of {len(boards)}"
            mended = mending.mend(board, wanted, partial(workers.progress, label))
        all_mended &= mended.puzzle is not None
        if as_json:
            print(json.dumps(mended.to_json()))
        else:
            print(*mend_lines(mended, _name(place, len(boards)), wanted, _has_colour()), sep="\n")
    if not all_mended:
        raise typer.Exit(1)


def _name(place: int, count: int) -> str:
    return "\n" * (place > 1) + f"Board {place}, " * (count > 1)


def _has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


COMMANDS = generate, solve, mend

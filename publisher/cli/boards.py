"""The commands that make and solve boards."""

import json
import os
import secrets
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from publisher import library
from publisher.cli import options
from publisher.cli.console import open_workers
from publisher.cli.sources import read_boards
from publisher.engine.board import Puzzle
from publisher.engine.formats.puzzlink import to_puzzlink
from publisher.engine.formats.reading import MOST_BOARDS
from publisher.engine.formats.records import puzzle_record
from publisher.engine.formats.singles import to_singles
from publisher.engine.formats.typed import to_text
from publisher.store.distinct import make_distinct
from publisher.support.errors import InputError

WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "text": lambda p: f"Hitori {p.size}x{p.size}, {p.level}\n{to_text(p.board)}",
    "jsonl": lambda p: json.dumps(puzzle_record(p)),
    "singles": lambda p: to_singles(p.board),
    "puzzlink": lambda p: to_puzzlink(p.board),
}


def generate(
    size: Annotated[str, typer.Option(metavar="N", help="From 4 to 25.")],
    level: Annotated[str, typer.Option(metavar="L", help="easy, medium, hard, expert or master.")],
    strength: Annotated[
        str | None, typer.Option(metavar="S", help="gentle, usual or tough. Default: usual.")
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
    from publisher.config.levels import read_difficulty, read_strength
    from publisher.config.values import read_choice, read_size

    side = options.read_option("--size", size, read_size)
    asked = options.read_option(
        "--strength", "usual" if strength is None else strength, read_strength
    )
    difficulty = options.read_option("--level", level, lambda text: read_difficulty(text, asked))
    if strength is not None and difficulty.strength != asked:
        raise InputError(f"--level says {difficulty.strength}, but --strength says {asked}")
    form = options.read_option("--format", form, lambda text: read_choice(text, list(WRITERS)))
    first = secrets.token_hex() if seed is None else seed
    orders = [difficulty.order(side, f"{first}\n#{n}" if n else first) for n in range(count)]
    # Boards on the terminal show the progress themselves.
    with open_workers(jobs, quiet=sys.stdout.isatty()) as workers:
        for place, puzzle in enumerate(make_distinct(orders, set(), workers)):
            print("\n" * (form == "text" and place > 0) + WRITERS[form](puzzle))


def solve(
    source: Annotated[
        str,
        typer.Argument(metavar="SOURCE", help="A file, -, a Singles ID or a puzz.link address."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a board.")] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Walk through the steps.")] = False,
) -> None:
    """Give each board's verdict, level and answer."""
    from publisher.cli.report import SolutionReport

    boards = read_boards(source)
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    all_unique = True
    for place, board in enumerate(boards, 1):
        solution = library.solve(board)
        all_unique &= solution.verdict == "unique"
        if as_json:
            print(json.dumps(solution.to_json()))
        else:
            name = "\n" * (place > 1) + f"Board {place}, " * (len(boards) > 1)
            print(*SolutionReport(solution, colour).lines(name, explain), sep="\n")
    if not all_unique:
        raise typer.Exit(1)


COMMANDS = generate, solve

"""The commands that make and solve boards."""

import json
import os
import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from publisher import library
from publisher.boardfiles.exchange import WRITERS
from publisher.boardfiles.lists import MOST_BOARDS
from publisher.boardfiles.sketches import read_sketch_file
from publisher.cli.console import open_workers
from publisher.cli.options import Jobs, Source, one_of, read_boards, read_if_given
from publisher.engine import mending
from publisher.engine.order import level_of, seed_text
from publisher.engine.practice import TECHNIQUES
from publisher.engine.symmetry import SYMMETRIES
from publisher.ledger.distinct import make_distinct
from publisher.support.errors import InputError, PublisherError, counted, read_option

AsJson = Annotated[bool, typer.Option("--json", help="One JSON object a board.")]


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
    jobs: Jobs = None,
) -> None:
    """Write new boards to standard output."""
    from publisher.config.plain import read_difficulty, read_size, read_strength

    practised = read_if_given("--technique", technique, one_of(TECHNIQUES))
    drawn = None if sketch is None else read_sketch_file(sketch)
    if size is not None:
        side = read_option("--size", size, read_size)
    elif drawn:
        side = drawn.size
    else:
        raise InputError("give --size, or a --sketch, which has its own")
    if level is None and practised:
        level = level_of(practised)
    if level is None:
        raise InputError("give --level" + ("" if drawn else ", or a --technique to practise"))
    asked = read_if_given("--strength", strength, read_strength)
    difficulty = read_option("--level", level, lambda text: read_difficulty(text, asked or "usual"))
    if asked and difficulty.strength != asked:
        raise InputError(f"--level says {difficulty.strength}, but --strength says {asked}")
    order = replace(
        difficulty.order(side, seed_text(seed)),
        technique=practised,
        symmetry=read_if_given("--symmetry", symmetry, one_of(SYMMETRIES)),
        sketch=drawn,
    )
    write = WRITERS[read_option("--format", form, one_of(list(WRITERS)))]
    with open_workers(jobs) as workers:
        for place, puzzle in enumerate(make_distinct(order.series(count), set(), workers)):
            gap = "\n" if place and write is WRITERS["text"] else ""
            print(gap + write(puzzle))


def solve(
    source: Source,
    as_json: AsJson = False,
    explain: Annotated[bool, typer.Option("--explain", help="Walk through the steps.")] = False,
) -> None:
    """Give each board's verdict, level and answer."""
    from publisher.cli.report import SolutionReport

    boards = read_boards(source)
    all_unique = True
    with open_workers(1) as workers:
        for place, solution in enumerate(workers.map("Solving", library.solve, boards), 1):
            all_unique &= solution.verdict == "unique"
            if as_json:
                print(json.dumps(solution.to_json()))
            else:
                _print_report(SolutionReport(solution).lines(explain), place, len(boards))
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
    from publisher.config.plain import read_level

    wanted = read_if_given("--level", level, read_level)
    boards = read_boards(source)
    failed = []
    with open_workers(1) as workers:
        for place, board in enumerate(boards, 1):
            label = f"Mending board {place} of {len(boards)}"
            mended = mending.mend(board, wanted, partial(workers.progress, label))
            if not mended.puzzle:
                failed.append(f"board {place}")
            if as_json:
                print(json.dumps(mended.to_json()))
            else:
                # Read back, "Board 2, 5×5" would look like part of a row.
                lines = mend_lines(mended, wanted, draws_answer=sys.stdout.isatty())
                _print_report(lines, place, len(boards), after_name=" is ")
    if failed:
        share = f"{len(failed)} of {counted(len(boards), 'board')}"
        raise PublisherError(f"{share} could not be mended: {', '.join(failed)}")


def _print_report(lines: Iterable[str], place: int, count: int, after_name: str = ", ") -> None:
    """Several reports are numbered and set apart. Only a terminal gets colour."""
    gap = "\n" if place > 1 else ""
    name = f"Board {place}{after_name}" if count > 1 else ""
    colour = False if os.environ.get("NO_COLOR") else None
    typer.echo(gap + name + "\n".join(lines), sys.stdout, color=colour)

"""The commands for a newspaper's editor."""

import datetime
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from publisher.cli import options
from publisher.cli.console import open_workers, tell, warn
from publisher.cli.options import one_of, read_date, read_if_given
from publisher.support.errors import InputError, PublisherError, first_of, read_option

if TYPE_CHECKING:
    from publisher.desk.requests import Outcome

First = Annotated[str, typer.Option("--from", metavar="YYYY-MM-DD", help="The first day.")]
Last = Annotated[str, typer.Option("--to", metavar="YYYY-MM-DD", help="The last day.")]
OneDay = Annotated[str, typer.Argument(metavar="DATE", help="As YYYY-MM-DD.")]


def export(
    first: First,
    last: Last,
    to_dir: Annotated[Path, typer.Option(metavar="DIR", help="Where the pack goes.")],
    config: options.Config = options.DEFAULT_CONFIG,
    output: options.Output = None,
    client: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this one of the `clients`.")
    ] = None,
    width: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="In mm, cm, in or pt. Default: 85mm.")
    ] = None,
    height: Annotated[
        str | None,
        typer.Option(metavar="LENGTH", help="Of the slot. Default: as deep as each piece needs."),
    ] = None,
    dpi: Annotated[
        int | None, typer.Option(min=72, max=2400, metavar="N", help="Of each PNG. Default: 300.")
    ] = None,
    sizes: Annotated[
        list[str] | None,
        typer.Option(metavar="7,9", help="Default: all that each day has."),
    ] = None,
    formats: Annotated[
        list[str] | None, typer.Option(metavar="pdf,svg,png", help="Default: all three.")
    ] = None,
    pieces: Annotated[
        list[str] | None,
        typer.Option(metavar="puzzle,answer,with-previous", help="Default: all three."),
    ] = None,
    dateline: Annotated[
        bool, typer.Option("--dateline", help="Put the date in small type above each puzzle.")
    ] = False,
    answer_below: Annotated[
        bool, typer.Option("--answer-below", help="Put the previous answer under the puzzle.")
    ] = False,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Make an editor's pack, or each client's, for a range of dates, future days included."""
    from publisher.config.clients import FORMATS, KINDS, read_side
    from publisher.config.plain import read_size
    from publisher.config.published import refuse_if_published
    from publisher.desk.job import export_packs
    from publisher.desk.recipient import Request

    refuse_if_published("--to-dir", to_dir, config, output)
    dates = _read_dates(first, last, "pack")
    flags = {
        "width": read_if_given("--width", width, read_side),
        "height": read_if_given("--height", height, read_side),
        "sizes": _read_list("--sizes", sizes, read_size),
        "formats": _read_list("--formats", formats, one_of(FORMATS)),
        "pieces": _read_list("--pieces", pieces, one_of(KINDS)),
        "dpi": dpi,
        "dateline": dateline,
        "answer_below": answer_below,
    }
    request = Request(dates, to_dir, {key: flag for key, flag in flags.items() if flag}, client)
    publication, today = options.open_publication(config, output)
    with open_workers(jobs, quiet) as workers:
        outcome = export_packs(publication, request, today, workers, warn)
    _conclude(outcome, "export", quiet)


def _read_dates(first: str, last: str, kind: str) -> list[datetime.date]:
    from publisher.desk.requests import requested_days

    start, end = read_option("--from", first, read_date), read_option("--to", last, read_date)
    return requested_days(start, end, kind)


def _read_list(
    option: str, given: list[str] | None, read: Callable[[str], options.Value]
) -> list[options.Value]:
    words = re.findall(r"[^,; ]+", ",".join(given or ()))
    return [read_option(option, word, read) for word in words]


def _conclude(outcome: "Outcome", command: str, quiet: bool) -> None:
    if not quiet:
        tell(*outcome.remarks)
    if outcome.failures:
        raise PublisherError("\n".join([*outcome.failures, *outcome.missing]))
    if outcome.missing:
        advice = f"The rest is written. Mend that, and run `{command}` again."
        raise InputError(f"{first_of(outcome.missing)}\n{advice}")


def proof(
    first: First,
    last: Last,
    to_file: Annotated[Path, typer.Option(metavar="F.pdf", help="Where the proof goes.")],
    config: options.Config = options.DEFAULT_CONFIG,
    output: options.Output = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Store a range of days, and print each puzzle beside its answer for checking."""
    from publisher.config.published import refuse_if_published
    from publisher.desk.proof import make_proof

    refuse_if_published("--to-file", to_file, config, output)
    dates = _read_dates(first, last, "proof")
    publication, today = options.open_publication(config, output)
    with open_workers(jobs, quiet) as workers:
        outcome = make_proof(publication, dates, to_file, today, workers, warn)
    _conclude(outcome, "proof", quiet)


def replace(
    date: OneDay,
    size: Annotated[str, typer.Option(metavar="N", help="The size of the board to replace.")],
    level: Annotated[
        str | None,
        typer.Option(metavar="L", help='Such as hard, or "tough hard". Default: the day\'s.'),
    ] = None,
    source: Annotated[
        str | None,
        typer.Option("--with", metavar="SOURCE", help="Your own board, as `solve` reads it."),
    ] = None,
    setter: Annotated[
        str, typer.Option(metavar="NAME", help="Whom to credit for it.", show_default=False)
    ] = "",
    config: options.Config = options.DEFAULT_CONFIG,
    output: options.Output = None,
) -> None:
    """Give a day that is not yet public another board."""
    from publisher.config.days import read_setter
    from publisher.config.plain import read_difficulty, read_size
    from publisher.config.publication import load_publication
    from publisher.nightly.replacing import OwnBoards, replace_puzzle
    from publisher.wording.branding import Branding

    day, side = read_option("DATE", date, read_date), read_option("--size", size, read_size)
    if setter and source is None:
        raise InputError("--setter credits a board of your own, so it needs --with")
    if level is not None and source is not None:
        raise InputError("--level is for a generated board; one given --with keeps its true level")
    difficulty = read_if_given("--level", level, read_difficulty)
    publication, own = load_publication(config, output), None
    if source is not None:
        fonts = Branding.of(publication).fonts
        name = read_option("--setter", setter, lambda text: read_setter(text, fonts))
        own = OwnBoards(source[:200], options.read_boards(source), name)
    # Standard input may have taken until past midnight.
    today = options.today_in(publication.timezone)
    with open_workers(1) as workers:
        done = replace_puzzle(publication, day, side, own, today, workers, warn, difficulty)
    if not done:
        tell(f"{day} already has that {side}×{side}, so nothing was replaced.")
        return
    tell(f"{day} has a new {side}×{side}, which is {done.puzzle.level}.")
    for (kind, client, path), names in done.outdated.items():
        whose = f"the {kind} for {client}" if client else f"the {kind}"
        again = "export" if kind == "pack" else "proof"
        tell(f"Out of date: {whose} at {path}. Run `{again}` again.")
        tell(*(f"  Send again: {name}" for name in sorted(names)))
    if not done.outdated:
        tell("There is no record of a pack or proof that shows the old one.")


def history(
    date: OneDay, config: options.Config = options.DEFAULT_CONFIG, output: options.Output = None
) -> None:
    """List every board that a day has had, and which of them run."""
    from publisher.desk.history import history_lines

    day = read_option("DATE", date, read_date)
    publication, today = options.open_publication(config, output)
    print(*history_lines(publication, day, today, warn), sep="\n")

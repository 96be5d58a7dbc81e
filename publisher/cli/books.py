"""The command that makes a book."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from publisher.cli import options
from publisher.cli.console import counted, open_workers, tell, warn
from publisher.cli.languages import tell_of_wording
from publisher.support.errors import InputError

if TYPE_CHECKING:
    from publisher.print.book.job import MadeBook, MadeEdition


def book(
    output: Annotated[
        Path, typer.Option(metavar="DIR", help="The book's own folder, for its PDFs and puzzles.")
    ],
    config: Annotated[Path, typer.Option(metavar="FILE", help="The book's YAML file.")] = Path(
        "config/book.yaml"
    ),
    edition: Annotated[
        str | None, typer.Option(metavar="NAME", help="Make only this one of its `editions`.")
    ] = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Make a book's interior, cover and screen edition, and check them."""
    from publisher.print.book.job import make_book

    if output.exists() and not output.is_dir():
        raise InputError(f"--output: {output} is a file; give the book a folder")
    with open_workers(jobs, quiet) as workers:
        outcome = make_book(config, output, workers, datetime.now(), edition)
    for warning in outcome.warnings:
        warn(warning)
    if not quiet:
        _report(outcome, output)
    if outcome.failure:
        raise outcome.failure


def _report(outcome: "MadeBook", output: Path) -> None:
    puzzles, new, spare, given, *_ = outcome.stored
    reused = len(puzzles) - new - given
    if new or reused:
        tell(f"Made {counted(new, 'new puzzle')} and reused {reused:,} stored in {output}")
    if given:
        tell(f"Took {counted(given, 'puzzle')} from your files of boards or publications.")
    if spare:
        tell(f"Kept {counted(spare, 'puzzle')} that the book no longer holds, for later use.")
    for remark in outcome.remarks:
        tell(remark)
    for made in outcome.editions:
        for remark in made.remarks:
            tell(remark if made.folder == output else f"{made.folder}: {remark}")
        tell_of_wording(made.book, ("common", "steps", "book"))
        print(_preflight_report(made), flush=True)


def _preflight_report(outcome: "MadeEdition") -> str:
    from publisher.draw.marks import INCH
    from publisher.print.book.job import COVER, INTERIOR, SCREEN
    from publisher.print.preflight import inches

    folder, inside, cover = outcome.folder, outcome.interior, outcome.cover
    margins = (f"{edge} {length / INCH:.2f}" for edge, length in inside.margins._asdict().items())
    pdf_x = outcome.book.demands.pdf_x
    passed = "passed preflight" + (", written to PDF/X-1a" if pdf_x else "")
    area = "barcode area as you drew it" if outcome.book.cover.whole else "barcode area clear"
    barcode = "with the ISBN's barcode" if outcome.barcode else area
    inks = f"CMYK with at most {cover.most_ink:.0f}% of ink" if cover.most_ink else "RGB"
    edges = "wrap and hinges" if outcome.book.case else "bleed"
    return "\n".join(
        [
            f"{folder / INTERIOR}: {passed}",
            f"  {inside.pages} pages of {inches(*inside.size)}, grey only",
            f"  fonts embedded: {', '.join(sorted(inside.fonts))}",
            f"  smallest type {inside.smallest_type:.3g} pt, "
            f"thinnest line {inside.thinnest_line:.3g} pt",
            f"  least margins, in inches: {', '.join(margins)}",
            f"{folder / COVER}: {passed}",
            f"  {inches(*cover.size)} with {edges}, {inks}, {barcode}",
            f"  spine {inches(outcome.spine)}, {outcome.spine_text}",
            f"{folder / SCREEN}: to sell as a download, with bookmarks and links",
            f"{folder / outcome.listing}: the front cover, for a shop's listing",
        ]
    )


COMMANDS = (book,)

"""The commands that print worksheets, artwork and books."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from publisher.cli import options
from publisher.cli.console import open_workers, tell, warn
from publisher.cli.options import Source, one_of, read_boards, read_if_given
from publisher.support.errors import InputError, counted, read_option

if TYPE_CHECKING:
    from publisher.wording.branding import Branding

Language = Annotated[
    str | None, typer.Option(metavar="L", help="de, es, fr, ja… Default: the publication's, or en.")
]


def sheet(
    source: Source,
    output: Annotated[
        Path, typer.Option(metavar="F.pdf", help="The worksheets. The key is F-answers.pdf.")
    ],
    per_page: Annotated[
        str | None,
        typer.Option(metavar="1|2|4|6", help="Default: as many as leave room for a pencil."),
    ] = None,
    paper: Annotated[
        str, typer.Option(metavar="P", help="a4, letter, a5, b4, b5, jis-b4 or jis-b5.")
    ] = "a4",
    large_print: Annotated[bool, typer.Option("--large-print", help="18 pt throughout.")] = False,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The heading.")] = None,
    name_line: Annotated[
        bool, typer.Option("--name-line", help="Add a line for a name and a date.")
    ] = False,
    rules: Annotated[bool, typer.Option(help="Print the rules on the first page.")] = True,
    lesson: Annotated[
        str | None,
        typer.Option(metavar="T", help="Teach a technique, such as sandwich, before the puzzles."),
    ] = None,
    ink_saving: Annotated[
        bool, typer.Option("--ink-saving", help="Shade the key in pale grey.")
    ] = False,
    booklet: Annotated[
        bool, typer.Option("--booklet", help="Pages to print on both sides, fold and staple.")
    ] = False,
    handouts: Annotated[
        bool,
        typer.Option("--handouts", help="Give every page the rules, a name line and a number."),
    ] = False,
    answers_per_page: Annotated[
        str | None,
        typer.Option(
            metavar="N", help="Default: as the puzzles, or many for a booklet or handouts."
        ),
    ] = None,
    symbols: Annotated[
        str, typer.Option(metavar="S", help="numbers, letters, or shapes for boards up to 6×6.")
    ] = "numbers",
    language: Language = None,
    config: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Use this publication's title, font, words and footer."),
    ] = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Print any boards as worksheets, with a separate key."""
    from publisher.config.book_sections import read_per_page
    from publisher.config.published import refuse_if_published
    from publisher.config.values import read_paper
    from publisher.draw.symbols import Symbols
    from publisher.draw.typeset import Typeset
    from publisher.print.frame import SheetFrame
    from publisher.print.sheets import worksheet
    from publisher.print.sheets.lesson import TECHNIQUES

    refuse_if_published("--output", output, config)
    if booklet and handouts:
        raise InputError(
            "--booklet binds the pages together, and --handouts is for giving them out singly; "
            "choose one"
        )
    choices = worksheet.Choices(
        read_if_given("--per-page", per_page, read_per_page),
        read_if_given("--answers-per-page", answers_per_page, worksheet.read_answers_per_page),
        read_if_given("--lesson", lesson, one_of(TECHNIQUES)),
    )
    branding = _branding(config, language)
    fonts = branding.fonts
    frame = SheetFrame(
        read_option("--paper", paper, read_paper),
        Typeset(fonts, large_print, worksheet.LEAST_TYPE),
        branding.words,
        read_option("--title", title or branding.title, lambda t: worksheet.read_title(t, fonts)),
        rules=rules,
        name_line=name_line or handouts,
        small_print=(branding.footer, branding.copyright),
        symbols=read_option("--symbols", symbols, one_of(get_args(Symbols))),
        shading="tint" if ink_saving else "solid",
        handouts=handouts,
        folded=booklet,
    )
    boards = read_boards(source)
    with open_workers(jobs, quiet) as workers:
        key, pages = worksheet.write_worksheets(boards, frame, choices, output, workers)
    if not quiet:
        amount = f"{counted(len(boards), 'puzzle')} on {counted(pages, 'page')}"
        tell(f"Wrote {amount} to {output}, and the key to {key}")
        files = "common", "print", *(("lessons", "steps") if lesson else ())
        tell(*branding.words.advice(files))
        if booklet:
            tell(_folding_advice(pages))


def artwork(
    source: Source,
    to_dir: Annotated[
        Path, typer.Option(metavar="DIR", help="For 001.svg, 001-answer.svg and so on.")
    ],
    ending: Annotated[
        str, typer.Option("--format", metavar="svg|png|pdf", help="Of the files.")
    ] = "svg",
    width: Annotated[str, typer.Option(metavar="LENGTH", help="In mm, cm, in or pt.")] = "85mm",
    dpi: Annotated[int, typer.Option(min=72, max=2400, metavar="N", help="Of each PNG.")] = 300,
    language: Language = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Use this publication's font and words.")
    ] = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Draw each board and its answer alone, to place in your own pages."""
    from publisher.config.published import refuse_if_published
    from publisher.desk.bare import BareArtwork

    refuse_if_published("--to-dir", to_dir, config)
    drawing = BareArtwork(_branding(config, language), width, ending, dpi, dashes="--")
    boards = read_boards(source)
    with open_workers(jobs, quiet) as workers:
        drawing.write(boards, to_dir, workers, warn)
    if not quiet:
        tell(f"Wrote {counted(len(boards), 'puzzle')}, each with its answer, to {to_dir}")


def _branding(config: Path | None, language: str | None) -> "Branding":
    from publisher.config.languages import ENGLISH, read_language
    from publisher.config.publication import load_publication
    from publisher.wording.branding import Branding

    tag = read_if_given("--language", language, read_language)
    if not config:
        return Branding.plain(tag or ENGLISH)
    return Branding.of(load_publication(config).model_copy(update={"language": tag} if tag else {}))


def _folding_advice(pages: int) -> str:
    from publisher.print.sheets.booklet import MOST_SHEETS_TO_FOLD, PAGES_A_SHEET

    sheets = pages // PAGES_A_SHEET
    advice = (
        f"Print it on both sides of {counted(sheets, 'sheet')}, flipping on the short edge, with "
        "the printer's own booklet setting off. Then fold and staple."
    )
    if sheets > MOST_SHEETS_TO_FOLD:
        advice += f" More than {MOST_SHEETS_TO_FOLD} sheets are hard to fold: use fewer boards."
    return advice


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
    replace: Annotated[
        list[str] | None,
        typer.Option(metavar="NUMBERS", help="Put new puzzles in these places, such as 12,40."),
    ] = None,
    jobs: options.Jobs = None,
    quiet: options.Quiet = False,
) -> None:
    """Make a book's interior, cover and screen edition, and check them."""
    from publisher.book.job import make_book
    from publisher.config.book_sections import read_numbers
    from publisher.config.published import refuse_if_published
    from publisher.wording.words import Wording

    refuse_if_published("--output", output, config)
    replaced = options.read_if_given(
        "--replace", ",".join(replace) if replace else None, read_numbers
    )
    with open_workers(jobs, quiet) as workers:
        outcome = make_book(config, output, workers, datetime.now(), edition, replaced or ())
    for warning in outcome.warnings:
        warn(warning)
    if not quiet:
        tell(*outcome.remarks)
        for made in outcome.editions:
            words = Wording.load(made.book.templates, made.book.language)
            tell(*made.remarks, *words.advice(("common", "steps", "book")))
            print(made.summary, flush=True)
    if outcome.failure:
        raise outcome.failure

"""Each day's sheets and keys, and each finished month's collection."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import product

from publisher.config.papers import PAPERS, PaperSize
from publisher.config.publication import Publication
from publisher.draw import marks
from publisher.draw.marks import MM, Block, Box, Mark
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.shapes import NUMBER_SIZE, Diagram
from publisher.draw.typeset import LARGE_PRINT, Typeset
from publisher.engine.board import Puzzle
from publisher.ledger.archive import Archive, Day
from publisher.print.fitting import GAP, PENCIL_SIDE, Fit, paginate
from publisher.print.frame import SMALL_KEY_SIDE, DatedPage, SheetFrame
from publisher.print.proving import stand_in
from publisher.print.sheets.mixed_sizes import filled_pages, rows_of
from publisher.support import addresses
from publisher.support.errors import InputError
from publisher.support.targets import PRINT, Files, Target
from publisher.wording.branding import Branding

LARGEST_SIDE = 15 * MM
LARGE_PRINT_SIDE = side_for_type(LARGE_PRINT)
BELOW_NOTE = 3 * MM
_LONGEST_DATE = date(2026, 9, 30)


def print_targets(config: Publication, branding: Branding, archive: Archive) -> Iterator[Target]:
    papers = config.paper
    for day in archive.stored:
        public, name = archive.is_public(day), str(day.date)
        shown = papers, config.large_print, public, public and archive.answers_due(day)
        paths = [path % name for each in _places(*shown).values() for path in each]
        yield Target(f"sheets {name}", _day_files, branding, day, *shown, paths=paths)
    for month in archive.months:
        for key in False, True:
            if month.finished and (month.answers_due or not key):
                name = f"collection {month.first}{' key' if key else ''}"
                paths = [addresses.collection(month.first, paper, key) for paper in papers]
                yield Target(name, _month_files, branding, month.days, papers, key, paths=paths)


@cache
def _places(
    papers: tuple[PaperSize, ...], large_too: bool, public: bool, answers_due: bool
) -> dict[tuple[PaperSize, bool, bool], list[str]]:
    """Each sheet's path in `print/`, and its address too once it is public. `%s` is the date."""
    places = {}
    for paper, key, large in product(papers, (False, True), sorted({False, large_too})):
        name = addresses.sheet_name(paper, key, large)
        folders = [PRINT, f"{addresses.DAILY}/"] if (answers_due if key else public) else [PRINT]
        places[paper, key, large] = [f"{folder}%s/{name}" for folder in folders]
    return places


def check_printable_sizes(config: Publication, branding: Branding) -> None:
    """Refuse a size that cannot be large print on one of the papers."""
    if not config.large_print:
        return
    size = max(config.sizes)
    largest = {paper: _largest_in_large_print(branding, paper) for paper in PAPERS}
    if short := [paper for paper in config.paper if largest[paper] < size]:
        fits = ", ".join(f"{n}×{n} on {PAPERS[paper].name}" for paper, n in largest.items())
        raise InputError(
            f"large_print: a {size}×{size} board cannot have {LARGE_PRINT:g} pt numbers on "
            f"{' or '.join(PAPERS[paper].name for paper in short)}; the largest that fit are "
            f"{fits}. Change `sizes` or `paper`, or turn `large_print` off."
        )
    for paper in config.paper:
        dated = _sheet_frame(branding, paper, branding.words.date(_LONGEST_DATE), False, True)
        if replace(dated, address=_address(branding, _LONGEST_DATE)).first.height < 0:
            raise InputError(
                f"large_print: `title`, `tagline`, `footer` and `copyright` are too long to share "
                f"a page of {PAPERS[paper].name} with the rules in {LARGE_PRINT:g} pt; shorten them"
            )


def _address(branding: Branding, day: date) -> str | None:
    return branding.base_url and branding.base_url + addresses.day(day)


def _largest_in_large_print(branding: Branding, paper: PaperSize) -> int:
    sheet = _sheet_frame(branding, paper, "", key=False, large=True)
    return Fit([_panel(stand_in(2, 2, "easy"), "", sheet)], sheet.later).largest_board()


def _day_files(branding: Branding, day: Day, papers: tuple[PaperSize, ...], *shown: bool) -> Files:
    files: dict[str, bytes] = {}
    for (paper, key, large), paths in _places(papers, *shown).items():
        sheet = _sheet_frame(branding, paper, branding.words.date(day.date), key, large)
        if not key:
            sheet = replace(sheet, address=_address(branding, day.date))
        files |= dict.fromkeys(
            (path % day.date for path in paths), sheet.pdf(_day_pages(day, sheet, sheet.first))
        )
    return files


def _month_files(
    branding: Branding, days: Sequence[Day], papers: Sequence[PaperSize], key: bool
) -> Files:
    files, month = {}, branding.words.date(days[0].date, "month")
    for paper in papers:
        sheet = _sheet_frame(branding, paper, month, key, large=False)
        pdf = _collected_keys(days, sheet) if key else _collected_puzzles(days, sheet)
        files[addresses.collection(days[0].date, paper, key)] = pdf
    return files


def _sheet_frame(
    branding: Branding, paper: PaperSize, dateline: str, key: bool, large: bool
) -> SheetFrame:
    return SheetFrame(
        paper,
        Typeset(branding.fonts, large),
        branding.words,
        branding.title,
        dateline,
        branding.tagline,
        key=key,
        rules=not key,
        small_print=(branding.footer, branding.copyright),
    )


def _panel(puzzle: Puzzle, setter: str, sheet: SheetFrame) -> Panel:
    diagram = Diagram(puzzle.board, puzzle.shaded if sheet.key else ())
    words = sheet.words
    credit = setter and words("common.set_by", name=setter)
    panel = Panel(
        diagram, sheet.typeset, words.size(puzzle.size), words.level(puzzle.level), credit
    )
    if not sheet.typeset.large or Fit([panel], sheet.later).allows():
        return panel

    # A day stored before large print was turned on may hold a board too large for it.
    def naming_type(points: float) -> Panel:
        smaller = words("print.smaller_type", points=int(points))
        return replace(panel, footnote=sheet.joined(credit, smaller))

    # The footnote itself takes room from the board.
    [side] = Fit([naming_type(LARGE_PRINT)], sheet.later).sides
    return naming_type(NUMBER_SIZE * side)


def _panels(day: Day, sheet: SheetFrame) -> list[Panel]:
    setters = day.setters
    return [_panel(puzzle, setters.get(puzzle.size, ""), sheet) for puzzle in day.puzzles]


def _note(day: Day, sheet: SheetFrame) -> Block:
    return marks.paragraph(day.note, sheet.typeset.bold(11), sheet.later.width)


def _day_pages(day: Day, sheet: SheetFrame, first: Box) -> list[list[Mark]]:
    """The day's note, and under it the boards."""
    note = _note(day, sheet)
    if note.height > max(0, first.height) and first != sheet.later:
        return [[], *_day_pages(day, sheet, sheet.later)]
    least = LARGE_PRINT_SIDE if sheet.typeset.large else PENCIL_SIDE
    most = LARGEST_SIDE * (1.3 if sheet.typeset.large else 1)
    below = first.inset(0, note.height + BELOW_NOTE, 0) if day.note else first
    pages = filled_pages(_panels(day, sheet), below, sheet.later, least, most)
    pages[0][:0] = note.at(first.x, first.y)
    return pages


def _day_heading(day: Day, sheet: SheetFrame) -> Block:
    dateline = sheet.words.date(day.date)
    return marks.stack([marks.lines([dateline], sheet.typeset.bold(12), 0), marks.space(5)])


def _collected_puzzles(days: Sequence[Day], sheet: SheetFrame) -> bytes:
    """Each day starts a page, so that it can be printed alone."""
    heading = _day_heading(days[0], sheet)
    dated: list[DatedPage] = []
    for day in days:
        area = sheet.later if dated else sheet.first.inset(0, heading.height, 0)
        boards = _day_pages(day, sheet, area)
        if not dated and boards[0]:
            boards[0][:0] = heading.at(sheet.first.x, sheet.first.y)
        dated += [([sheet.words.date(day.date)], page) for page in boards]
    return sheet.dated_pdf(dated)


def _collected_keys(days: Sequence[Day], sheet: SheetFrame) -> bytes:
    width, blocks = sheet.later.width, []
    for day in days:
        panels = [replace(panel, size=9) for panel in _panels(day, sheet)]
        head = [_day_heading(day, sheet), _note(day, sheet), marks.space(5 * bool(day.note))]
        for place, boards in enumerate(rows_of(panels, width, SMALL_KEY_SIDE)):
            row = marks.beside([panel.block(SMALL_KEY_SIDE, width) for panel in boards], GAP)
            blocks.append(row if place else marks.stack([*head, row]))
    pages = paginate(blocks, lambda row: row.height, sheet.first.height, sheet.later.height, GAP)
    return sheet.pdf(sheet.placed([marks.stack(page, GAP) for page in pages]))

"""Any boards as worksheets, handouts or a booklet, with a key."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from typing import NamedTuple

from publisher.config.papers import PER_PAGE
from publisher.config.plain import read_text
from publisher.config.values import check_printable, read_whole_number
from publisher.draw.symbols import LETTERS, SHAPES, Symbols, different_numbers
from publisher.engine.board import Board
from publisher.fonts.typefaces import Fonts
from publisher.print.frame import SheetFrame
from publisher.print.proving import proved
from publisher.print.sheets.board_pages import BoardPages
from publisher.print.sheets.booklet import Booklet
from publisher.print.sheets.lesson import Lesson, check_lesson, solved_example
from publisher.support.errors import InputError
from publisher.support.folders import lock_folder
from publisher.support.workers import Workers

LONGEST_TITLE = 100
LEAST_TYPE = 6.0
"""Low enough for the largest board that can be read in, 50×50, to fit A4."""
MOST_ANSWERS_A_PAGE = 48


@dataclass(frozen=True)
class Choices:
    """Where a count is None, one is chosen that suits the boards."""

    per_page: int | None = None
    answers_per_page: int | None = None
    lesson: str | None = None
    """The technique to teach before the puzzles."""


class Worksheets(NamedTuple):
    puzzles: bytes
    answers: bytes
    pages: int
    """They are counted as they are read: a booklet has two to each side of the paper."""


def read_title(text: str, fonts: Fonts) -> str:
    title = " ".join(read_text(text).split())
    if len(title) > LONGEST_TITLE:
        raise ValueError(f"has {len(title):,} characters; the limit is {LONGEST_TITLE}")
    try:
        check_printable(title, fonts)
    except ValueError as error:
        raise ValueError(
            f"{error}. This command takes its settings from a file given with --config, and "
            "a language from --language."
        ) from None
    return title


def read_answers_per_page(text: str) -> int:
    return read_whole_number(text, 1, MOST_ANSWERS_A_PAGE)


def write_worksheets(
    boards: Sequence[Board], sheet: SheetFrame, choices: Choices, path: Path, workers: Workers
) -> tuple[Path, int]:
    """Returns the key's path, and how many pages the worksheets have."""
    if path.suffix.lower() != ".pdf":
        raise InputError(f"--output: {path} must be a file's name that ends in .pdf")
    made = make_worksheets(boards, sheet, choices, workers)
    key = path.with_stem(f"{path.stem}-answers")
    with lock_folder(path.parent, wait=True) as folder:
        folder.replace({key.name: made.answers, path.name: made.puzzles})
    return key, made.pages


def make_worksheets(
    boards: Sequence[Board], sheet: SheetFrame, choices: Choices, workers: Workers
) -> Worksheets:
    """A folded `sheet` makes a booklet, which holds its answers as well as having a key."""
    if choices.lesson:
        check_lesson(sheet)
    _check_symbols(boards, sheet.symbols, sheet.typeset.fonts)
    puzzles = proved(boards, workers)
    key_sheet = replace(sheet, key=True, rules=False, name_line=False, handouts=False, folded=False)
    key = BoardPages(key_sheet, puzzles)
    if sheet.folded:
        return _booklet(Booklet(sheet), key, choices)
    # A lesson is no handout, so it takes none of their numbers.
    lesson_sheet = replace(sheet, handouts=False)
    front = Lesson(choices.lesson, lesson_sheet).pages() if choices.lesson else []
    layout = BoardPages(sheet, puzzles, first_page=len(front) + 1)
    if sheet.rules and not (front or sheet.handouts) and _rules_need_a_page(layout, choices):
        front = sheet.placed([solved_example(sheet, sheet.first.height)])
        layout = replace(layout, first_page=2)
    count = choices.per_page or (1 if sheet.handouts else layout.roomy_count())
    pages = layout.pages(count)
    if sheet.handouts:
        key = replace(key, per_handout=count)
        key_count, framed = key.small_key_count(), lesson_sheet.pages(front) + sheet.pages(pages)
    else:
        key_count, framed = count, sheet.pages([*front, *pages])
    answers = key_sheet.pdf(key.pages(choices.answers_per_page or key_count))
    return Worksheets(sheet.rendered(framed), answers, len(framed))


def _rules_need_a_page(under_rules: BoardPages, choices: Choices) -> bool:
    """Whether the boards cannot share the rules' page, or would then take more paper."""
    after_rules, boards = replace(under_rules, first_page=2), len(under_rules.puzzles)
    count, more = (choices.per_page or each.roomy_count() for each in (under_rules, after_rules))
    crowded = not under_rules.fits(count) or ceil(boards / count) > 1 + ceil(boards / more)
    # Rules that overrun their own page are refused with the boards.
    return crowded and under_rules.sheet.first.height >= 0


def _booklet(booklet: Booklet, key: BoardPages, choices: Choices) -> Worksheets:
    puzzles = BoardPages(booklet.inside, key.puzzles)
    answers = replace(key, sheet=booklet.key)
    answer_pages = answers.pages(choices.answers_per_page or answers.small_key_count())
    lesson = Lesson(choices.lesson, booklet.inside).pages() if choices.lesson else []

    def sheets(per_page: int) -> int:
        return booklet.sheets(len(lesson) + ceil(len(key.puzzles) / per_page) + len(answer_pages))

    # Pages that the last sheet has to spare go to larger boards.
    most = puzzles.roomy_count()
    count = choices.per_page or next(n for n in PER_PAGE if sheets(n) <= sheets(most))
    pages = booklet.pages([*lesson, *puzzles.pages(count)], answer_pages)
    key_pages = key.pages(choices.answers_per_page or key.small_key_count())
    return Worksheets(booklet.pdf(pages), key.sheet.pdf(key_pages), len(pages))


def _check_symbols(boards: Sequence[Board], symbols: Symbols, fonts: Fonts) -> None:
    if symbols == "numbers":
        return
    if symbols == "letters" and (letter := fonts.unprintable(LETTERS)):
        raise InputError(f"--symbols letters: the font has no {letter!r}")
    most = len(SHAPES if symbols == "shapes" else LETTERS)
    instead = "letters" if symbols == "shapes" else "numbers"
    for number, board in enumerate(boards, 1):
        if symbols == "shapes" and max(board.width, board.height) > most:
            cause = f"is {board.width}×{board.height}, and shapes go up to {most}×{most}"
        elif (count := len(different_numbers(board))) > most:
            cause = f"has {count} different numbers, and there are only {most} {symbols}"
        else:
            continue
        raise InputError(f"--symbols {symbols}: board {number} {cause}. Use --symbols {instead}.")

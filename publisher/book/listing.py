"""What a shop's page needs: a description, pages to show, a free sampler and a table of facts."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from io import StringIO
from pathlib import Path

from publisher.book.pages.plan import Plan, plan_book
from publisher.book.puzzles.sections import BookSection
from publisher.config.isbn import isbn_digits
from publisher.draw.marks import Figure
from publisher.draw.shapes import NUMBER_SIZE
from publisher.engine.board import LEVELS, Puzzle
from publisher.support.files import read_bytes
from publisher.support.spreadsheets import no_formula
from publisher.wording.breaks import unbroken

FOLDER = "listing"
DESCRIPTION, SAMPLER = f"{FOLDER}/description.txt", f"{FOLDER}/sampler.pdf"
PICTURES = [f"{FOLDER}/page-{number}.jpg" for number in (1, 2, 3)]
TABLE = f"{FOLDER}/editions.csv"
COLUMNS = "edition,title,language,printer,trim,pages,spine,isbn"
ROW = f"{FOLDER}/.edition.csv"
"""An edition's row of the table. It comes and goes with its files, so it is always true of them."""
SAMPLES_TO_A_SECTION = 4


def description(plan: Plan) -> bytes:
    design, book, words = plan.design, plan.design.book, plan.design.words
    names = filter(None, (book.title, design.subtitle, design.volume, design.large_print_label))
    facts = (f"{words('book.bullet')} {fact}" for fact in _facts(plan))
    headline, texts = "", design.blurb
    if book.cover.back_text:
        from publisher.book.imported.markdown import plain_back_text

        headline, texts = plain_back_text(design)
    paragraphs = [
        words("print.separator").join(names),
        headline or words("book.cover.headline"),
        *texts,
        words("book.copyright.promise"),
        "\n".join([words("book.listing.holds", count=design.count), *facts]),
    ]
    return (unbroken("\n\n".join(paragraphs)) + "\n").encode()


def _facts(plan: Plan) -> Iterator[str]:
    design, words = plan.design, plan.design.words
    kinds = Counter(kind for section in design.sections for kind in section.boards)
    for level in LEVELS:
        if shapes := {kind[:2]: kinds[kind] for kind in sorted(kinds) if kind[2] == level}:
            sizes = words.listed([words.size(*shape) for shape in shapes])
            count = sum(shapes.values())
            yield words("book.listing.level", count=count, level=words.level(level), sizes=sizes)
    if plan.hints:
        yield words("book.listing.hints")
    side = min(min(page.sides) for held in plan.puzzle_pages for page in held)
    points = max(design.typeset.smallest, round(side * NUMBER_SIZE, 2))
    yield words("book.listing.numbers", points=int(points))
    if design.book.large_print:
        yield words("book.listing.large_print", points=int(design.typeset.smallest))
    inches = "×".join(f"{round(length, 2):g}" for length in design.book.page)
    millimetres = "×".join(f"{25.4 * length:.0f}" for length in design.book.page)
    yield words("book.listing.pages", count=plan.pages, inches=inches, millimetres=millimetres)


def pages_to_show(plan: Plan) -> list[int]:
    """A lesson, puzzles and answers. A book with no lessons shows how a section opens."""
    taught = plan.lessons
    pictured = [page for page in taught if any(isinstance(mark, Figure) for mark in page.marks)]
    # The rules come first, and then any worked example.
    lessons = [plan.page_of[page] for page in pictured[:2]]
    sections = plan.puzzle_pages
    puzzles = plan.page_of[sections[len(sections) // 2][0]]
    return [lessons[-1] if lessons else puzzles - 1, puzzles, plan.page_of["answer", 1]]


def sample(plan: Plan, puzzles: Sequence[Puzzle]) -> tuple[Plan, list[Puzzle]]:
    """A small book of the rules and a few puzzles from each section, but at most half of any."""
    design, book = plan.design, plan.design.book
    sections, taken = list[BookSection](), list[Puzzle]()
    for section in design.sections:
        count = max(1, min(SAMPLES_TO_A_SECTION, section.count // 2))
        numbers = [
            section.numbers[section.count * (2 * n + 1) // (2 * count)] for n in range(count)
        ]
        own = [puzzles[number - 1] for number in numbers]
        lines = list(filter(None, map(section.dateline, numbers)))
        sections.append(replace(section, first_number=len(taken) + 1, given=own, datelines=lines))
        taken += own
    changes = {
        "subtitle": design.words("book.listing.sample", number=len(taken), count=design.count),
        "lessons": "none" if book.lessons == "none" else "rules",
        "hints": False,
        "front_pages": (),
        "back_pages": (),
    }
    small = book.model_copy(update=changes)
    return plan_book(small, sections, design.words, design.typeset, design.year).on_screen(), taken


def row(plan: Plan) -> bytes:
    """An edition's facts. A hyphen keeps a spreadsheet from rounding the ISBN as a number."""
    book = plan.design.book
    isbn = f"{(digits := isbn_digits(book.isbn))[:3]}-{digits[3:]}" if book.isbn else ""
    facts = book.language, book.printer, book.page, plan.pages, f"{book.spine(plan.pages):.4f}"
    csv.writer(text := StringIO()).writerow([no_formula(unbroken(book.title)), *facts, isbn])
    return text.getvalue().encode()


def table(folder: Path, editions: Iterable[str]) -> bytes:
    """The rows of the editions that are current. Excel reads UTF-8 only after a byte order mark."""
    paths = {name: folder / name / ROW for name in editions}
    rows = (
        f"{name or 'main'},".encode() + read_bytes(path)
        for name, path in paths.items()
        if path.is_file()
    )
    return f"{COLUMNS}\r\n".encode("utf-8-sig") + b"".join(rows)

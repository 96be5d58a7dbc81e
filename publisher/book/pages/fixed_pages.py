"""The pages that need no puzzles: title, copyright, contents, openers and notes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from publisher.book.imported import picture
from publisher.book.pages.design import Design, PageOf, UnplacedPage
from publisher.book.puzzles.sections import BookSection
from publisher.config.loading import Mistakes, faults_at
from publisher.draw import marks
from publisher.draw.marks import MM, Block, Mark, Patch, Picture, Rule, Text
from publisher.draw.panels import side_for_type
from publisher.draw.shapes import GREYS
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.engine.board import LEVELS

LOGO_ROOM = 90, 34
NOTES_LINE_SPACING = 9 * MM


def contents(
    design: Design, groups: Iterable[Sequence[UnplacedPage]], page_of: PageOf
) -> list[UnplacedPage]:
    """A line for each bookmark of the top level, with a space after each group of pages."""
    blocks = []
    for group in filter(None, groups):
        listed = ((page, title) for page in group for depth, title in page.bookmarks if depth == 0)
        for page, title in listed:
            blocks.append(contents_line(design, title, page.detail, page_of.get(page, 0)))
        blocks.append(marks.space(12))
    return design.chapter(design.words("book.contents"), blocks)


def title_page(design: Design) -> UnplacedPage:
    book, typeset, area = design.book, design.typeset, design.area
    style = typeset.display(min(area.width / 7, area.height / 11), book.title)
    style = style.shrunk(book.title, area.width, 3, max(16, typeset.smallest))
    top = marks.stack(
        [
            design.centred(book.title, style),
            design.centred(design.subtitle, typeset.regular(15 * design.scale)),
            design.centred(design.volume, typeset.bold(13 * design.scale)),
            design.centred(design.large_print_label, typeset.bold(12)),
        ],
        8,
    )
    author = design.centred(book.author, typeset.bold(15 * design.scale))
    name = design.centred(book.publisher, typeset.regular(10.5))
    foot = marks.stack([marks.widened(_logo(design), area.width, "centre"), name], 5)
    side = max(20 * design.scale, side_for_type(typeset.smallest))
    emblem = marks.figure(SHOWPIECE, side)
    for parts, gap in ([top, emblem, author], 0.075 * area.height), ([top, author], 12):
        whole = marks.stack(parts, gap, "centre")
        if (spare := area.height - whole.height - foot.height) >= 0:
            drawn = whole.at(0, 0.4 * spare) + foot.at(0, area.height - foot.height)
            return UnplacedPage(drawn, numbered=False, bookmarks=[(0, book.title)])
    raise Mistakes([(("title",), "does not fit the title page with the subtitle and the names")])


def _logo(design: Design) -> Block:
    if not design.book.logo:
        return marks.space(0)
    with faults_at("logo"):
        logo = picture.within(design.book.logo, *LOGO_ROOM)
    image = picture.recoloured(logo.image, (0, 0, 0)) or logo.image
    grey = picture.on_ground(image).convert("L")
    drawn = Picture(0, 0, logo.width, logo.height, picture.without_loss(grey))
    return Block(logo.width, logo.height, [drawn])


def copyright_page(design: Design) -> UnplacedPage:
    book, words, typeset = design.book, design.words, design.typeset
    owner = book.author or book.publisher
    key = "book.copyright.by" if owner else "book.copyright.unnamed"
    notice = book.copyright or words(key, year=design.year, owner=owner.rstrip("."))
    isbn = "book.copyright.printed_isbn" if design.on_screen else "book.copyright.isbn"
    texts = [
        *notice.split("\n\n"),
        book.publisher and words("book.copyright.published_by", publisher=book.publisher),
        words(isbn, isbn=book.isbn) if book.isbn else "",
        words("book.copyright.promise"),
    ]
    style = typeset.regular(8.5)
    width = min(design.area.width, 28 * style.size)
    name = [
        marks.paragraph(book.title, typeset.bold(8.5), width),
        marks.paragraph(design.subtitle, style, width),
        marks.paragraph(design.volume, style, width),
    ]
    block = marks.stack(
        [marks.stack(name), *(marks.paragraph(text, style, width) for text in texts)], 7
    )
    if block.height > design.area.height:
        raise Mistakes([(("copyright",), "does not fit its page with the title and the names")])
    return UnplacedPage(block.at(0, design.area.height - block.height), numbered=False)


def contents_line(design: Design, title: str, detail: str, page: int) -> Block:
    """A title, its detail beside or below it, and dots that lead to the page, unless that is 0."""
    bold, plain = design.typeset.bold(design.body.size + 1), design.body
    width, folio = design.measure, design.words("book.folio", page=page)
    room, space = width - 3 * bold.size, 0.6 * bold.size
    titles = bold.wrap(title, room)
    block = marks.lines(titles, bold, room, link=page)
    y, end = block.height - bold.leading + bold.baseline, bold.width(titles[-1]) + space
    drawn: list[Mark] = list(block.marks)
    below = marks.space(0)
    if end + plain.width(detail) > room:
        below = marks.paragraph(detail, plain, room)
    elif detail:
        drawn.append(Text(end, y, detail, plain))
        end += plain.width(detail) + space
    start = width - bold.width(folio)
    if page and (dots := start - space - end) > 0:
        drawn.append(Rule(end, y - 0.5, dots, 1, dotted=True))
    drawn.append(Text(start, y, folio if page else "", bold, page))
    return marks.stack([Block(width, block.height, drawn), below, marks.space(7)])


def section_opener(design: Design, section: BookSection) -> UnplacedPage:
    title, kind = design.section_title(section), design.level_and_size(section)
    one_level = len({puzzle.level for puzzle in section.stand_ins}) == 1
    advice = design.words(f"book.levels.{LEVELS[section.rank]}") if one_level else ""
    numbers = section.numbers
    span = design.words("book.span", count=len(numbers), first=numbers[0], last=numbers[-1])
    below = [
        design.centred("" if kind == title else kind, design.typeset.bold(12 * design.scale)),
        design.centred(span, design.typeset.bold(12 * design.scale)),
        marks.paragraph(advice, design.body, min(design.measure, 22 * design.body.size), "centre"),
    ]
    # The meter has a square for each level, shaded up to this one.
    side = 11 * design.scale
    inks = (GREYS["shade" if rank <= section.rank else "tint"] for rank in range(len(LEVELS)))
    squares = (Block(side, side, [Patch(0, 0, side, side, ink)]) for ink in inks)
    meter = marks.beside(squares, 0.36 * side)
    return replace(_opener(design, title, [meter] * one_level, below), detail=span)


def answers_opener(design: Design) -> UnplacedPage:
    intro = design.centred(design.words("book.answers_intro"), design.body)
    return _opener(design, design.words("book.answers"), [], [intro])


def _opener(design: Design, title: str, above: list[Block], below: list[Block]) -> UnplacedPage:
    area, typeset = design.area, design.typeset
    style = typeset.display(36 * design.scale, title)
    style = style.shrunk(title, area.width, 2, max(16, typeset.smallest))
    parts = [
        *above,
        design.centred(title, style),
        marks.rule(64 * design.scale, 1.5),
        marks.stack(below, 0.55 * design.body.size, "centre"),
    ]
    block = marks.stack(parts, 14 * design.scale, "centre")
    drawn = block.at(0, 0.36 * (area.height - block.height))
    return UnplacedPage(drawn, bookmarks=[(0, title)], on_the_right=True)


def notes_page(design: Design) -> UnplacedPage:
    [page] = design.chapter(design.words("book.notes"), [])
    page.bookmarks = []
    left, top = page.marks[-1].x, page.marks[-1].y
    spacing = NOTES_LINE_SPACING * (1.4 if design.typeset.large else 1)
    for line in range(1, int((design.area.height - top) / spacing) + 1):
        page.marks.append(Rule(left, top + line * spacing, design.measure, ink=0.55))
    return page

"""The head and foot of a sheet, a booklet's page or a proof, and the room that they leave."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from publisher.config.papers import PAPERS, PaperSize
from publisher.draw import marks
from publisher.draw.marks import MM, Block, Box, Mark, Page, QrCode, Rule, Text
from publisher.draw.shapes import Shading
from publisher.draw.symbols import Symbols
from publisher.draw.typeset import Typeset
from publisher.print.rules import numbered_rules
from publisher.wording.words import Wording

SMALL_KEY_SIDE = 4.6 * MM
"""The least square of a key that has many answers to a page."""
FOLDED_MARGIN = 11 * MM
NARROW_PAGE = 160 * MM
"""A page under this width has smaller type in its masthead."""
CODE_MODULE = 0.55 * MM
CODE_QUIET_ZONE = 4 * CODE_MODULE
BELOW_HEAD = 5 * MM

DatedPage = tuple[list[str], list[Mark]]
"""The dates of the days on a page, and its content."""


@lru_cache(maxsize=1)
def _code_rows(address: str) -> Sequence[Sequence[int]]:
    """A day's sheets share one code, which is slow to work out."""
    import segno

    return segno.make_qr(address, error="m").matrix


@dataclass(frozen=True)
class SheetFrame:
    """The first page has a masthead, and the others a running head."""

    paper: PaperSize
    typeset: Typeset
    words: Wording
    title: str
    dateline: str = ""
    tagline: str = ""
    key: bool = False
    rules: bool = False
    name_line: bool = False
    address: str | None = None
    """Where the QR code leads, if there is one."""
    small_print: Sequence[str] = ()
    warning: str = ""
    """It heads every page, and then none has the masthead."""
    symbols: Symbols = "numbers"
    shading: Shading = "solid"
    handouts: bool = False
    """Every page has the masthead, with its own number."""
    masthead: bool = True
    """False if the first page has a running head too."""
    folded: bool = False
    """A page is half of the paper, as in a booklet, and none has the masthead."""

    @cached_property
    def size(self) -> tuple[float, float]:
        _, width, height, _ = PAPERS[self.paper]
        return (height / 2 * MM, width * MM) if self.folded else (width * MM, height * MM)

    @property
    def narrow(self) -> bool:
        return self.size[0] < NARROW_PAGE

    @cached_property
    def inside_margins(self) -> Box:
        margin = FOLDED_MARGIN if self.folded else PAPERS[self.paper].margin * MM
        return Box(0, 0, *self.size).inset(margin, margin - 2 * MM, margin - 2 * MM)

    @cached_property
    def first(self) -> Box:
        """The room under the masthead. A handout's is measured with the longest number."""
        head = self._masthead(8888)
        return self.inside_margins.inset(0, head.height + BELOW_HEAD, self._foot_height)

    @cached_property
    def later(self) -> Box:
        foot = 0 if self.typeset.large else self._foot_height
        return self.inside_margins.inset(0, self._running_head("", "").height + BELOW_HEAD, foot)

    def area(self, number: int) -> Box:
        """The room for boards on a page, counted from 1."""
        return self.first if self._has_masthead(number) else self.later

    def page(self, content: list[Mark], number: int, count: int, dateline: str = "") -> Page:
        """Page `number` of `count`. `dateline` is for a running head."""
        frame = self.inside_margins
        if self._has_masthead(number):
            head = self._masthead(number)
        else:
            head = self._running_head(dateline, self.words("print.page", page=number, pages=count))
        page = Page([*head.at(frame.x, frame.y), *content])
        # In 18 pt the small print is too large to repeat.
        if self._has_masthead(number) or not self.typeset.large:
            page.marks += self._foot.at(frame.x, frame.bottom - self._foot.height)
        return page

    def pages(self, contents: Sequence[list[Mark]]) -> list[Page]:
        count = len(contents)
        return [self.page(each, n, count, self.dateline) for n, each in enumerate(contents, 1)]

    def pdf(self, contents: Sequence[list[Mark]]) -> bytes:
        return self.rendered(self.pages(contents))

    def dated_pdf(self, contents: Sequence[DatedPage], own_headings: bool = False) -> bytes:
        """Each day has a bookmark. One with its own heading is named only where it runs on."""
        pages, earlier = [], set[str]()
        for number, (days, content) in enumerate(contents, 1):
            dateline = "" if own_headings and days[0] not in earlier else days[0]
            page = self.page(content, number, len(contents), dateline)
            page.bookmarks += [(0, day) for day in dict.fromkeys(days) if day not in earlier]
            pages.append(page)
            earlier.update(days)
        return self.rendered(pages)

    def placed(self, blocks: Sequence[Block]) -> list[list[Mark]]:
        """A page's content for each block, which starts at the top of the room on that page."""
        return [block.at(*self.area(number)[:2]) for number, block in enumerate(blocks, 1)]

    def rendered(self, pages: Sequence[Page]) -> bytes:
        """Each of `pages` is a whole side of the paper, even where that is to be folded."""
        from publisher.draw.pdf import render  # A build with nothing to do draws no PDF.

        width, height = self.size
        return render(
            pages,
            (2 * width if self.folded else width, height),
            self.typeset.fonts,
            {"Title": self.joined(self.title, self._answers_label, self.dateline)},
            language=self.words("common.language"),
            navigable=any(page.bookmarks for page in pages),
            preferences={"Duplex": "DuplexFlipShortEdge"} if self.folded else None,
        )

    @property
    def _answers_label(self) -> str:
        return self.words("print.answers") if self.key else ""

    def joined(self, *parts: str) -> str:
        return self.words("print.separator").join(filter(None, parts))

    def _has_masthead(self, number: int) -> bool:
        return self.handouts or (
            number == 1 and self.masthead and not (self.folded or self.warning)
        )

    def _masthead(self, number: int) -> Block:
        handout = self.handouts and self.words("print.worksheet.handout", number=number)
        width = self.inside_margins.width
        parts = [
            self.name_and_date(),
            self._title(handout or self.dateline),
            marks.space(4),
            marks.rule(width, 1.75),
        ]
        if (band := self._rules_and_code).height:
            parts += [marks.space(7), band, marks.space(7), marks.rule(width)]
        return marks.stack(parts)

    def _title(self, dateline: str) -> Block:
        typeset, width = self.typeset, self.inside_margins.width
        dateline, dated = self.joined(self._answers_label, dateline), typeset.bold(12)
        style = typeset.display(22 if self.narrow else 28, self.title)
        tagline = marks.paragraph(self.tagline, typeset.regular(10), width)
        if style.width(self.title) + dated.width(dateline) + 2 * dated.size > width:
            style = style.shrunk(self.title, width, 1, max(16, typeset.smallest))
            title = marks.lines(style.balance(self.title, width), style, width)
            return marks.stack([title, tagline, marks.paragraph(dateline, dated, width)], 1)
        title = marks.lines([self.title], style, width)
        date = [Text(width - dated.width(dateline), style.baseline, dateline, dated)]
        return marks.stack([Block(width, title.height, [*title.marks, *date]), tagline])

    def name_and_date(self) -> Block:
        if not self.name_line:
            return marks.space(0)
        style, width = self.typeset.regular(10), self.inside_margins.width
        y = style.baseline + 6
        drawn: list[Mark] = []
        for key, left, right in ("name", 0, 0.6 * width), ("date", 0.64 * width, width):
            label = self.words(f"print.worksheet.{key}")
            start = left + style.width(label) + 5
            drawn += [Text(left, y, label, style), Rule(start, y + 1, right - start)]
        return Block(width, y + 14, drawn)

    @cached_property
    def _rules_and_code(self) -> Block:
        typeset, width = self.typeset, self.inside_margins.width
        rows = _code_rows(self.address) if self.address else ()
        side = len(rows) * CODE_MODULE
        code = Block(side, side, [QrCode(0, 0, CODE_MODULE, rows)] if rows else [])
        room = width - side - 2 * CODE_QUIET_ZONE * bool(rows)
        # A handout's rules may be all that a child is told.
        size = (10 if self.narrow else 12) if self.handouts else (8.5 if self.narrow else 9.5)
        style, bold = typeset.regular(size), typeset.bold(size)
        measure = width if typeset.large else room
        rules = numbered_rules(self.words, bold, style, measure, self.symbols) if self.rules else []
        if not rows:
            return marks.stack(rules, 1)
        scan = marks.paragraph(self.words("print.scan"), bold, room)
        above, level = (rules, [scan]) if typeset.large else ([], [*rules, scan])
        text = marks.stack(level, 1)
        text = marks.stack([marks.space(max(0, side - text.height) / 2), text])
        coded = marks.beside([marks.widened(text, width - side), code])
        return marks.stack([marks.stack(above, 1), coded], CODE_QUIET_ZONE)

    def _running_head(self, dateline: str, folio: str) -> Block:
        width = self.inside_margins.width
        bold, plain = self.typeset.bold(11), self.typeset.regular(9)
        room = width - plain.width(folio) - 2 * plain.size
        rest = self.joined(self._answers_label, dateline)
        whole = self.joined(self.title, rest)
        head = bold.shortened(whole if bold.width(whole) <= room else rest or self.title, room)
        texts = [
            Text(0, bold.baseline, head, bold),
            Text(width - plain.width(folio), bold.baseline, folio, plain),
        ]
        line = Block(width, bold.leading + 3, texts)
        warning = marks.paragraph(self.warning, self.typeset.bold(14), width)
        return marks.stack([self.name_and_date(), warning, line, marks.rule(width)])

    def in_small_print(self, text: str, size: float) -> Block:
        align: marks.Align = "left" if self.typeset.large else "centre"
        return marks.paragraph(text, self.typeset.regular(size), self.inside_margins.width, align)

    @cached_property
    def _foot(self) -> Block:
        return self.in_small_print(self.joined(*self.small_print), 8)

    @property
    def _foot_height(self) -> float:
        return self._foot.height + 4 * MM * bool(self._foot.height) + 1

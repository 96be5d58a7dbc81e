"""The chapter of hints.

It lists every puzzle's first hint, then every second hint, and so on. So the eye that finds one
hint does not fall on the next.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, zip_longest
from typing import NamedTuple

from publisher.book.pages.design import Design, PageOf, UnplacedPage
from publisher.book.pages.fixed_pages import contents_line
from publisher.book.puzzles.nudges import Hint
from publisher.draw import marks
from publisher.draw.marks import Block, Mark, Text
from publisher.engine.board import Puzzle
from publisher.engine.techniques import RUNG_OF
from publisher.print.fitting import paginate, share

CELL_GAP, COLUMN_GAP, ENTRY_GAP = 0.55, 2.2, 0.25
"""In ems."""
HEADINGS = "puzzle", "technique", "square", "next"


class _Entry(NamedTuple):
    """A hint, or as much of a long one as a column holds."""

    stall: int
    """From 1."""
    puzzle: int
    lines: list[tuple[str, str]]


class HintChapter:
    def __init__(self, design: Design, hints: Sequence[Sequence[Hint]]) -> None:
        """`hints` has those of each puzzle."""
        self._design, self._hints, words = design, hints, design.words
        self._plain, self._bold = design.typeset.regular(9), design.typeset.bold(9)
        nudges = {nudge for each in hints for hint in each for nudge in hint}
        used = sorted({nudge.technique for nudge in nudges}, key=list(RUNG_OF).index)
        self._names = {name: words(f"common.techniques.{name}") for name in used}
        self._squares = {
            (row, column): words("book.hints.square", row=row + 1, column=column + 1)
            for _, (row, column) in nudges
        }
        self._measure_columns()

    def pages(self) -> list[UnplacedPage]:
        pages = self._introduction({})
        for place, page in enumerate(pages):
            page.draw = partial(self._draw_introduction, place)
        head, em = self._head(1).height, self._plain.size
        room = self._design.area.height - head
        most_lines = int((room - ENTRY_GAP * em) / (self._plain.leading + self._drop))
        entries = [
            _Entry(stall, puzzle, lines[start : start + most_lines])
            for stall, each in enumerate(zip_longest(*self._hints, fillvalue=Hint()), 1)
            for puzzle, lines in enumerate((list(self._lines(hint)) for hint in each), 1)
            for start in range(0, len(lines), most_lines)
        ]
        openers = {stall: next(run) for stall, run in groupby(entries, lambda entry: entry.stall)}

        def above(entry: _Entry) -> float:
            return em + head if entry is openers[entry.stall] else 0

        columns = paginate(entries, self._height, room, room, above)
        for start in range(0, len(columns), self._across):
            own = columns[start : start + self._across]
            held = [entry for column in own for entry in column]
            page = UnplacedPage(
                head=self._design.words("book.hints.title"),
                head_on_left=True,
                bookmarks=[(1, self._list_title(one.stall)) for one in held if above(one)],
                holds=[("hint", one.stall, one.puzzle) for one in held],
                draw=partial(self._draw_lists, own),
            )
            pages.append(page)
        return pages

    def _draw_lists(
        self, columns: list[list[_Entry]], _: Sequence[Puzzle], page_of: PageOf
    ) -> Iterator[Mark]:
        em = self._plain.size
        for place, column in enumerate(columns):
            x, y = place * (self._width + COLUMN_GAP * em), 0.0
            for stall, entries in groupby(column, lambda entry: entry.stall):
                yield from (head := self._head(stall)).at(x, y)
                y += head.height
                for entry in entries:
                    yield from self._entry(entry, page_of, x, y)
                    y += self._height(entry)
                y += em

    def _draw_introduction(self, place: int, _: Sequence[Puzzle], page_of: PageOf) -> list[Mark]:
        return self._introduction(page_of)[place].marks

    def _introduction(self, page_of: PageOf) -> list[UnplacedPage]:
        """How to read a hint. Each technique has its lesson's page, or else its idea in brief."""
        design, words, body = self._design, self._design.words, self._design.body
        taught, blocks = design.book.lessons == "all", list[Block]()
        for text in *words.texts("book.hints.intro"), words("book.hints.lessons") * taught:
            if text:
                blocks += *marks.breakable(text, body, design.measure), marks.space(body.size)
        for technique, name in self._names.items():
            # The lesson's words for this one speak of its picture.
            key = "hints.what_if" if technique == "what-if" else f"techniques.ideas.{technique}"
            idea = "" if taught else words(f"book.{key}")
            blocks.append(contents_line(design, name, idea, page_of.get(technique, 0)))
        return design.chapter(words("book.hints.title"), blocks)

    def _measure_columns(self) -> None:
        """Spare width holds more squares. With too little, they go under their technique."""
        design, em = self._design, self._plain.size
        self._headings = [design.words(f"book.hints.columns.{name}") for name in HEADINGS]
        cells = [str(design.count)], self._names.values(), self._squares.values(), ["000"]
        puzzle, technique, square, _ = widths = [
            max(map(self._plain.width, [heading, *texts])) + CELL_GAP * em
            for heading, texts in zip(self._headings, cells, strict=True)
        ]
        needed, room = sum(widths) - CELL_GAP * em, design.area.width
        self._across = max(1, int((room + COLUMN_GAP * em) / (needed + COLUMN_GAP * em)))
        self._width = share(room, self._across, COLUMN_GAP * em)
        self._drop = self._plain.leading if needed > room else 0
        comma = self._plain.width(design.words("common.list.comma"))
        more, spare = divmod(max(0, self._width - needed), square - CELL_GAP * em + comma)
        self._squares_to_a_line = 1 + int(more)
        self._technique_x = puzzle + spare / 3
        self._square_x = self._technique_x + (0 if self._drop else technique + spare / 3)

    def _lines(self, hint: Hint) -> Iterator[tuple[str, str]]:
        """Each line's technique and squares."""
        step, comma = self._squares_to_a_line, self._design.words("common.list.comma")
        for technique, nudges in groupby(hint, lambda nudge: nudge.technique):
            squares = [self._squares[nudge.square] for nudge in nudges]
            for start in range(0, len(squares), step):
                yield technique, comma.join(squares[start : start + step])

    def _height(self, entry: _Entry) -> float:
        return len(entry.lines) * (self._plain.leading + self._drop) + ENTRY_GAP * self._plain.size

    def _list_title(self, stall: int) -> str:
        return self._design.words("book.hints.list", number=stall)

    def _head(self, stall: int) -> Block:
        style, (puzzle, technique, square, later) = self._plain, self._headings
        headings = [
            Text(0, style.baseline, puzzle, style),
            Text(self._technique_x, style.baseline, technique, style),
            Text(self._square_x, style.baseline + self._drop, square, style),
            Text(self._width - style.width(later), style.baseline + self._drop, later, style),
        ]
        title = marks.lines([self._list_title(stall)], self._design.typeset.bold(11), self._width)
        row = Block(self._width, style.leading + self._drop, headings)
        return marks.stack([title, row, marks.rule(self._width), marks.space(2)], 1.5)

    def _entry(self, entry: _Entry, page_of: PageOf, x: float, top: float) -> Iterator[Mark]:
        style, words = self._plain, self._design.words
        y = top + style.baseline
        yield Text(x, y, str(entry.puzzle), self._bold, page_of["puzzle", entry.puzzle])
        if page := page_of.get(("hint", entry.stall + 1, entry.puzzle)):
            text = words("book.folio", page=page)
            yield Text(x + self._width - style.width(text), y + self._drop, text, style, page)
        for technique, squares in entry.lines:
            name = self._names[technique]
            yield Text(x + self._technique_x, y, name, style, page_of.get(technique))
            yield Text(x + self._square_x, y + self._drop, squares, style)
            y += style.leading + self._drop

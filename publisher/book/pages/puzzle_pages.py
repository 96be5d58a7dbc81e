"""The puzzles' pages: what is printed with each puzzle, which share a page, and how large."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property, partial
from statistics import mode
from typing import NamedTuple

from publisher.book.pages.design import Design, PageOf, UnplacedPage
from publisher.book.puzzles.sections import BookSection, Dateline, shape
from publisher.config.loading import Mistakes
from publisher.config.papers import PER_PAGE
from publisher.draw import marks
from publisher.draw.marks import MM, Block, Box, Figure, Mark, Rule, Text
from publisher.draw.panels import Panel, line_numbers
from publisher.draw.shapes import Diagram
from publisher.draw.typeset import Style
from publisher.engine.board import Grade, Puzzle
from publisher.print.fitting import GAP, PENCIL_SIDE, ROOMY_SIDE, WIDE_GAP, Fit
from publisher.print.proving import stand_in
from publisher.wording.punctuation import typographic

CRAMPED_SIDE, USUAL_SIDE, LARGEST_SIDE = 6 * MM, 16 * MM, 32 * MM
WIDTH_FILLED = 0.85
LEAST_BLANK = 2.5
"""The shortest line to write on, in ems."""
LINE_NUMBER_GAP = 0.45
"""From a board to the numbers of its rows and columns, in ems."""


@dataclass(frozen=True)
class _PuzzlePanel(Panel):
    date: str = ""
    paragraphs: tuple[str, ...] = ()
    """A setter's credit and a day's note."""
    blanks: tuple[str, ...] = ()
    """The label of each line to write on."""
    hint: str = ""
    """A second footnote. With it come the numbers of the rows and columns, which hints go by."""
    hint_page: int | None = None

    def block(self, side: float, room: float) -> Block:
        if not (indent := self._indent):
            return self._with_texts(side, room)
        return marks.beside([Block(indent, 0), self._with_texts(side, room - indent)])

    def in_slot(self, slot: Box, side: float) -> list[Mark]:
        drawn = super().in_slot(slot, side)
        if self.hint:
            [(x, y)] = ((mark.x, mark.y) for mark in drawn if isinstance(mark, Figure))
            board, gap = self.diagram.board, LINE_NUMBER_GAP * self._small.size
            drawn += line_numbers(x, y, side, board.height, board.width, self._small, gap)
        return drawn

    def _with_texts(self, side: float, room: float) -> Block:
        panel = super().block(side, room)
        if not (self.date or self.paragraphs or self.blanks):
            return panel
        style = self.typeset.regular(9)
        below = [marks.paragraph(text, style, panel.width) for text in self.paragraphs]
        date = marks.paragraph(self.date, style, room)
        return marks.stack([date, panel, *below, self._lines_to_write_on(panel.width)], 1)

    def side_within(self, width: float, height: float) -> float:
        side = super().side_within(width - self._indent, height)
        # A smaller board has narrower paragraphs, which may then need another line.
        while side > 0 and (over := self.block(side, width).height - height) > 0.01:
            side -= over / self.diagram.board.height
        return side

    @property
    def legible_side(self) -> float:
        """The rows' numbers take their room from the squares, whose own numbers keep their size."""
        return super().legible_side - self._indent / self.diagram.board.width

    @cached_property
    def _small(self) -> Style:
        return self.typeset.regular(7)

    @cached_property
    def _indent(self) -> float:
        """The room for the rows' numbers."""
        last, style = str(self.diagram.board.height), self._small
        return style.width(last) + LINE_NUMBER_GAP * style.size if self.hint else 0

    def _caption(self, width: float, room: float) -> Block:
        caption = super()._caption(width, room)
        return replace(caption, height=caption.height + bool(self.hint) * 1.1 * self._small.size)

    def _footnote(self, width: float, room: float) -> Block:
        """The hint's page goes beside the answer's, or over it."""
        answer, style = super()._footnote(width, room), self.typeset.regular(8.5)
        if not self.hint:
            return answer
        hint = marks.paragraph(self.hint, style, room, link=self.hint_page)
        top = answer.marks[0].y - style.baseline
        if hint.width + style.size <= answer.marks[0].x:
            return replace(answer, marks=[*hint.at(0, top), *answer.marks])
        drawn = hint.at(max(0, answer.width - hint.width), top) + answer.at(0, hint.height)
        return Block(max(answer.width, hint.width), answer.height + hint.height, drawn)

    def _lines_to_write_on(self, width: float) -> Block:
        """Side by side, or one under another where that would leave too little to write on."""
        style, rows = self.typeset.regular(8.5), []
        height, gap = style.leading + 5, 0.8 * style.size
        needed = sum(style.width(label) + LEAST_BLANK * style.size + gap for label in self.blanks)
        for labels in [self.blanks] if needed <= width else [(one,) for one in self.blanks]:
            spare = width + gap - sum(style.width(label) + gap for label in labels)
            drawn, x = list[Mark](), 0.0
            for label in labels:
                end, length = x + style.width(label), spare / len(labels)
                drawn += [Text(x, height - 3, label, style), Rule(end + 3, height - 2, length - 3)]
                x = end + length + gap
            rows.append(Block(width, height * bool(labels), drawn))
        return marks.stack(rows)


def _panel(
    design: Design, puzzle: Puzzle, number: int, key_page: int, hint_page: int, ran: Dateline | None
) -> _PuzzlePanel:
    words = design.words
    texts = (ran.setter and words("common.set_by", name=ran.setter), ran.note) if ran else ()
    return _PuzzlePanel(
        Diagram(puzzle.board),
        design.typeset,
        words("book.puzzle", number=number),
        words("book.detail", size=words.size(*shape(puzzle)), level=words.level(puzzle.level)),
        words("book.answer_on", page=key_page),
        key_page,
        date=words.date(ran.date) if ran else "",
        paragraphs=tuple(typographic(text, words, design.typeset.fonts) for text in texts if text),
        blanks=(words("book.date"), words("book.time")) if design.book.time_line else (),
        hint=words("book.hints.on_page", page=hint_page) if hint_page else "",
        hint_page=hint_page,
    )


class Look(NamedTuple):
    """All that decides how much room a puzzle needs."""

    width: int
    height: int
    level: Grade
    dateline: Dateline | None

    def panel(self, design: Design) -> _PuzzlePanel:
        """A stand-in, under a caption as wide as any in the book."""
        puzzle, page = stand_in(self.width, self.height, self.level), design.book.demands.most_pages
        return _panel(design, puzzle, design.count, page, page * design.book.hints, self.dateline)


@dataclass(eq=False, kw_only=True)
class PuzzlePage(UnplacedPage):
    numbers: range
    slots: list[Box]
    sides: list[float]


def _page(
    design: Design, section: BookSection, numbers: range, slots: list[Box], sides: list[float]
) -> PuzzlePage:
    def draw(puzzles: Sequence[Puzzle], page_of: PageOf) -> Iterator[Mark]:
        for n, slot, side in zip(numbers, slots, sides, strict=False):
            pages = page_of["answer", n], page_of.get(("hint", 1, n), 0)
            panel = _panel(design, puzzles[n - 1], n, *pages, section.dateline(n))
            yield from panel.in_slot(slot, side)

    page = PuzzlePage(numbers=numbers, slots=slots, sides=sides, draw=draw)
    page.head, page.holds = design.section_title(section), [("puzzle", n) for n in numbers]
    page.bookmarks = [(1, design.words("book.puzzle", number=n)) for n in numbers]
    return page


Places = tuple[list[Box], dict[Look, float]]
"""The slots on a page, and the square for each kind of puzzle."""


def plain_looks(design: Design) -> list[list[Look]]:
    """For each section, one of each shape and level, with the book's widest date but no note."""
    days = sorted({line.date for part in design.sections for line in part.datelines})
    widest = max(days, key=lambda day: design.body.width(design.words.date(day)), default=date.min)
    lines = [Dateline(widest) if part.datelines else None for part in design.sections]
    return [
        [Look(*kind, line) for kind in dict.fromkeys(part.boards)]
        for part, line in zip(design.sections, lines, strict=True)
    ]


def plan_puzzles(design: Design) -> list[list[PuzzlePage]]:
    """Each section's pages. In large print, no board has smaller numbers than a larger one."""
    planned: dict[int, list[PuzzlePage]] = {}
    sides: dict[int, float] = {}
    plain, arranged = plain_looks(design), cache(partial(_arranged, design))
    sizes = [max(section.largest) for section in design.sections]
    for n, size in sorted(enumerate(sizes), key=lambda each: -each[1]):
        larger = [side for other, side in sides.items() if other > size and design.typeset.large]
        fit = partial(arranged, max(larger, default=0))
        planned[n] = list(_pages(design, design.sections[n], plain[n], fit))
        sides[size] = max(sides.get(size, 0), min(min(page.sides) for page in planned[n]))
    return [planned[n] for n in sorted(planned)]


def _arranged(
    design: Design, to_match: float, held: frozenset[Look], count: int, least: float
) -> Places | None:
    """None if squares would be under `least` or `to_match`. With no `least`, legible is enough."""
    shown, area = [look.panel(design) for look in held], design.area
    if least:
        least = max(least, to_match, min(panel.side_under_caption() for panel in shown))
    gap = WIDE_GAP if design.typeset.large and least else GAP
    # What hints add may cost the squares a little comfort, which is better than twice the pages.
    bare = [replace(panel, hint="") for panel in shown]
    if not Fit(bare, area, count, gap).allows(least):
        return None
    if not Fit(shown, area, count).allows(least and to_match):
        return None
    # On a large page, even a small board takes most of the width.
    filling = WIDTH_FILLED * area.width / min(look.width for look in held)
    slots, sides = Fit(shown, area, count).arranged(min(LARGEST_SIDE, max(USUAL_SIDE, filling)))
    if len(slots) > count:  # The odd one out is centred.
        slots[-2] = slots[-2]._replace(x=(slots[-2].x + slots[-1].x) / 2)
    return slots[:count], dict(zip(held, sides, strict=True))


def _pages(
    design: Design, section: BookSection, plain: list[Look], arranged: Callable[..., Places | None]
) -> Iterator[PuzzlePage]:
    """As many to a page as have comfortable squares."""
    lines, widest = list(map(section.dateline, section.numbers)), plain[0].dateline
    looks = [
        Look(*kind, line and widest and line._replace(date=widest.date))
        for kind, line in zip(section.boards, lines, strict=True)
    ]
    days = [line.date for line in lines if line]
    # An annual's guest board shapes only its own page. Other sections' pages are all alike.
    flexible = days and not design.typeset.large
    by_day = flexible and mode(Counter(days).values()) > 1
    start = 0
    while start < section.count:
        choices = [(6, ROOMY_SIDE), (4, ROOMY_SIDE), (2, PENCIL_SIDE)]
        if per_page := section.settings.per_page:
            choices = [(count, 0) for count in reversed(PER_PAGE) if 1 < count <= per_page]
        elif by_day:
            left = days[start : start + PER_PAGE[-1]].count(days[start])
            choices = [(count, CRAMPED_SIDE) for count in range(left, 1, -1)]
        for count, least in [*choices, (1, 0)]:
            own = looks[start : start + count]
            if places := arranged(frozenset(own if flexible else own + plain), count, least):
                break
        else:
            cause = f"the note or credit of {days[start]} leaves too little room for its board"
            raise Mistakes([(("sections", section.place), f"{cause}; choose a larger trim")])
        (slots, sides), numbers = places, section.numbers[start : start + count]
        yield _page(design, section, numbers, slots, [sides[look] for look in own])
        start += count

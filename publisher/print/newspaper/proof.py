"""Pages on which an editor checks each puzzle, beside its answer, before it runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from publisher.config.papers import PAPERS, PaperSize
from publisher.config.publication import Publication
from publisher.draw import marks
from publisher.draw.marks import MM, Block, Box, Page
from publisher.draw.panels import Panel
from publisher.draw.pdf import render
from publisher.draw.shapes import Diagram
from publisher.draw.typeset import Typeset
from publisher.engine.board import Puzzle
from publisher.engine.effort import effort
from publisher.engine.solver import Climb, climb
from publisher.engine.strength import strength_of
from publisher.engine.techniques import RUNG_OF
from publisher.print.newspaper.requests import (
    check_destination,
    is_issue,
    left_out,
    ready_days,
    requested_days,
)
from publisher.store.archive import Day
from publisher.store.days import open_days
from publisher.store.given_out import note_given_out
from publisher.store.schedule import store_ahead
from publisher.support.errors import InputError, Warn
from publisher.support.folders import lock_folder
from publisher.support.workers import Workers
from publisher.text.branding import Branding
from publisher.text.narration import Narrator, strength_phrase

GAP = 5 * MM
FACTS_WIDTH = 66 * MM
LEAST_SIDE = 4.2 * MM
"""Boards whose squares would be smaller beside their facts go above them."""
LARGEST_SIDE = 8 * MM


class MadeProof(NamedTuple):
    new_days: int
    puzzles: int
    pages: int
    missing: list[str]
    """A line for each day that a mistake kept out."""


class _ProofedDay(NamedTuple):
    day: Day
    public: bool
    issue: bool
    sizes_stored: list[int]
    """Of every board that the day has had, replaced ones included."""


def make_proof(
    config: Publication,
    first: date,
    last: date,
    path: Path,
    today: date,
    workers: Workers,
    warn: Warn,
) -> MadeProof:
    asked = requested_days(first, last, "proof")
    if path.suffix.lower() != ".pdf" or path.is_dir():
        raise InputError(f"--to-file: {path} must be a file's name that ends in .pdf")
    check_destination(config, "--to-file", path, path.parent)
    layout = _Layout(Branding.of(config), "letter" if config.paper[0] == "letter" else "a4")
    with open_days(config, today, warn) as stored:
        dates = ready_days(stored, asked)
        new_days = store_ahead(stored, dates, workers, warn)
        note_given_out(config.output, "proof", path, dates, (), today)
        days = [
            _ProofedDay(
                stored[day],
                day <= stored.public_through,
                is_issue(config, day),
                [
                    label.size
                    for held in stored.ledger.history(day).values()
                    for label in held.labels
                ],
            )
            for day in dates
        ]
    waiting = [day for day in asked if day not in dates]
    laid_out = [*workers.map("Solving puzzles", layout.day_blocks, days)]
    laid_out += [(day, [layout.heading(day, "", ["waiting"])]) for day in waiting]
    pages = layout.pages(sorted(laid_out, key=lambda each: each[0]))
    with lock_folder(path.parent, wait=True) as locked:
        locked.replace({path.name: layout.pdf(pages)})
    missing = left_out("proof", waiting)
    return MadeProof(new_days, sum(len(each.day.labels) for each in days), len(pages), missing)


@dataclass(frozen=True)
class _Layout:
    branding: Branding
    paper: PaperSize

    def day_blocks(self, proofed: _ProofedDay) -> tuple[date, list[Block]]:
        """A block for each puzzle, the first under the day's heading."""
        day, remarks = proofed.day, ["no_issue"] * (not proofed.issue) + ["public"] * proofed.public
        first, *others = (self._puzzle(puzzle, proofed) for puzzle in day.puzzles)
        heading = self.heading(day.date, day.note, remarks)
        return day.date, [marks.stack([heading, marks.space(1), first], 3), *others]

    def heading(self, day: date, note: str, remarks: Sequence[str]) -> Block:
        """`remarks` are keys under `print.proof`."""
        words, typeset, width = self.branding.words, self._typeset, self._frame.width
        said = words.sentences([words(f"print.proof.{key}") for key in remarks])
        lines = [
            marks.rule(width, 1.25),
            marks.paragraph(words.date(day), typeset.bold(14), width),
            marks.paragraph(note, typeset.regular(11), width),
            marks.paragraph(said, typeset.regular(9), width),
        ]
        return marks.stack(lines, 3)

    def pages(self, days: Sequence[tuple[date, list[Block]]]) -> list[Page]:
        """A day is parted between pages only if it is longer than one."""
        frame, head, foot = self._frame, self._head("", ""), self._foot
        height = frame.height - head.height - foot.height - 2 * GAP
        blocks: list[tuple[date, Block]] = []
        for day, parts in days:
            whole = marks.stack(parts, GAP)
            blocks += [(day, part) for part in ([whole] if whole.height <= height else parts)]
        contents = marks.paginate([block for _, block in blocks], height, height, GAP)
        words, pages, placed = self.branding.words, [], 0
        for number, content in enumerate(contents, 1):
            dates = [day for day, _ in blocks[placed : placed + len(content)]]
            earlier = blocks[placed - 1][0] if placed else None
            folio = words("print.page", page=number, pages=len(contents))
            top = self._head(words.date(dates[0]) if dates[0] == earlier else "", folio)
            page = Page(marks.stack([top, *content], GAP).at(frame.x, frame.y))
            page.marks += foot.at(frame.x, frame.bottom - foot.height)
            page.bookmarks += [(0, words.date(day)) for day in sorted(set(dates)) if day != earlier]
            pages.append(page)
            placed += len(content)
        return pages

    def pdf(self, pages: list[Page]) -> bytes:
        words = self.branding.words
        about = {"Title": words("print.proof.heading", title=self.branding.title)}
        language = words("common.language")
        return render(
            pages, self._size, self.branding.fonts, about, language=language, navigable=True
        )

    @cached_property
    def _typeset(self) -> Typeset:
        return Typeset(self.branding.fonts)

    @property
    def _size(self) -> tuple[float, float]:
        return PAPERS[self.paper].width * MM, PAPERS[self.paper].height * MM

    @property
    def _frame(self) -> Box:
        return Box(0, 0, *self._size).inset(15 * MM, 12 * MM, 12 * MM)

    def _head(self, continued_day: str, folio: str) -> Block:
        words, width = self.branding.words, self._frame.width
        bold, plain = self._typeset.bold(9), self._typeset.regular(9)
        right = words("print.separator").join(filter(None, (continued_day, folio)))
        title = words("print.proof.heading", title=self.branding.title)
        left = marks.lines([bold.shortened(title, width - plain.width(right) - GAP)], bold, width)
        top = marks.beside([left, marks.lines([right], plain, width - left.width, "right")])
        warning = marks.paragraph(words("print.proof.warning"), self._typeset.bold(14), width)
        return marks.stack([top, warning], 2)

    @cached_property
    def _foot(self) -> Block:
        text = self.branding.words("print.proof.legend")
        return marks.paragraph(text, self._typeset.regular(7.5), self._frame.width)

    def _puzzle(self, puzzle: Puzzle, proofed: _ProofedDay) -> Block:
        words, width, solve = self.branding.words, self._frame.width, climb(puzzle.board)
        narrow = (width - FACTS_WIDTH - 2 * GAP) / 2
        facts_beside = narrow / puzzle.size >= LEAST_SIDE
        room = narrow if facts_beside else (width - GAP) / 2
        side = min(LARGEST_SIDE, room / puzzle.size)
        passed = [solve.steps[place] for place in solve.stalls]
        circled = [square for step in passed for square in step.shade + step.keep]
        answer = Diagram(puzzle.board, puzzle.shaded, circled, shading="tint")
        size, level = words.size(puzzle.size), words.level(puzzle.level)
        panels = (
            Panel(Diagram(puzzle.board), self._typeset, size, level, size=10),
            Panel(answer, self._typeset, words("print.proof.answer"), size=10),
        )
        boards = marks.beside([marks.widened(p.block(side, room), room) for p in panels], GAP)
        facts = marks.stack(
            self._facts(puzzle, solve, proofed, FACTS_WIDTH if facts_beside else width), 2
        )
        return (
            marks.beside([boards, facts], GAP) if facts_beside else marks.stack([boards, facts], 6)
        )

    def _facts(
        self, puzzle: Puzzle, solve: Climb, proofed: _ProofedDay, width: float
    ) -> Iterator[Block]:
        words = self.branding.words
        work = effort(puzzle.board)
        heading = [words("print.proof.effort", effort=work)]
        if strength := strength_of(puzzle.board, puzzle.level, work):
            heading.append(strength_phrase(words, puzzle.size, puzzle.level, strength))
        yield marks.paragraph(words("print.separator").join(heading), self._typeset.bold(10), width)
        used = {step.technique for step in solve.steps}
        names = [words(f"common.techniques.{name}") for name in RUNG_OF if name in used]
        lines = [words("print.proof.techniques", techniques=words.listed(names))]
        lines += list(self._stalls(puzzle, solve)) or [words("print.proof.no_stalls")]
        if name := proofed.day.setters.get(puzzle.size):
            lines.append(words("common.set_by", name=name))
        if replaced := proofed.sizes_stored.count(puzzle.size) - 1:
            lines.append(words("print.proof.replaced", count=replaced))
        yield from (marks.paragraph(line, self._typeset.regular(8), width) for line in lines)

    def _stalls(self, puzzle: Puzzle, solve: Climb) -> Iterator[str]:
        words = self.branding.words
        for number, place in enumerate(solve.stalls, 1):
            step = solve.steps[place]
            yield words(
                "print.proof.stall",
                stall=number,
                shaded=sum(len(earlier.shade) for earlier in solve.steps[:place]),
                total=len(puzzle.shaded),
                technique=words(f"common.techniques.{step.technique}"),
                square=Narrator(puzzle.board, words).place((step.shade + step.keep)[0]),
            )

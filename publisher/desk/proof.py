"""Pages on which an editor checks each puzzle, beside its answer, before it runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from publisher.config.publication import Publication
from publisher.desk.requests import (
    check_destination,
    is_issue,
    left_out,
    ready_days,
    requested_days,
)
from publisher.draw import marks
from publisher.draw.marks import MM, Block, Page
from publisher.draw.panels import Panel
from publisher.draw.shapes import Diagram
from publisher.draw.typeset import Typeset
from publisher.engine.board import Puzzle
from publisher.engine.effort import effort
from publisher.engine.solver import Climb, climb
from publisher.engine.strength import strength_of
from publisher.engine.techniques import RUNG_OF
from publisher.ledger.archive import Day
from publisher.ledger.days import open_days
from publisher.ledger.given_out import record_given_out
from publisher.ledger.schedule import store_ahead
from publisher.print.fitting import paginate
from publisher.print.frame import SheetFrame
from publisher.support.errors import InputError, Warn
from publisher.support.folders import lock_folder
from publisher.support.workers import Workers
from publisher.wording.branding import Branding
from publisher.wording.narration import Narrator, strength_phrase

GAP = 5 * MM
FACTS_WIDTH = 66 * MM
LEAST_SIDE = 4.2 * MM
"""Boards whose squares would be smaller beside their facts go above them."""
LARGEST_SIDE = 6.5 * MM
"""Small enough for a day of the four usual sizes to take one page of A4."""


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
    """The size of every board that the day has had, replaced ones included."""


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
    check_destination("--to-file", path.parent)
    layout = _ProofPages(_frame(config))
    with open_days(config, today, warn) as stored:
        dates = ready_days(stored, asked)
        new_days = store_ahead(stored, dates, workers, warn)
        record_given_out(config.data, "proof", path, dates, (), today)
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
        locked.replace({path.name: layout.sheet.rendered(pages)})
    missing = left_out("proof", waiting)
    return MadeProof(new_days, sum(len(each.day.labels) for each in days), len(pages), missing)


def _frame(config: Publication) -> SheetFrame:
    branding = Branding.of(config)
    return SheetFrame(
        "letter" if config.paper[0] == "letter" else "a4",
        Typeset(branding.fonts),
        branding.words,
        branding.words("print.proof.heading", title=branding.title),
        small_print=[branding.words("print.proof.legend")],
        warning=branding.words("print.proof.warning"),
    )


@dataclass(frozen=True)
class _ProofPages:
    sheet: SheetFrame

    def day_blocks(self, proofed: _ProofedDay) -> tuple[date, list[Block]]:
        """A block for each puzzle, the first under the day's heading."""
        day, remarks = proofed.day, ["no_issue"] * (not proofed.issue) + ["public"] * proofed.public
        first, *others = (self._puzzle(puzzle, proofed) for puzzle in day.puzzles)
        heading = self.heading(day.date, day.note, remarks)
        return day.date, [marks.stack([heading, marks.space(1), first], 3), *others]

    def heading(self, day: date, note: str, remarks: Sequence[str]) -> Block:
        """`remarks` are keys under `print.proof`."""
        words, typeset, width = self.sheet.words, self.sheet.typeset, self.sheet.later.width
        said = words.sentences([words(f"print.proof.{key}") for key in remarks])
        lines = [
            marks.paragraph(words.date(day), typeset.bold(14), width),
            marks.rule(width, 1.25),
            marks.paragraph(note, typeset.regular(11), width),
            marks.paragraph(said, typeset.regular(9), width),
        ]
        return marks.stack(lines, 3)

    def pages(self, days: Sequence[tuple[date, list[Block]]]) -> list[Page]:
        """A day is parted between pages only if it is longer than one."""
        sheet, height = self.sheet, self.sheet.later.height
        blocks: list[tuple[str, Block]] = []
        for day, parts in days:
            whole, dateline = marks.stack(parts, GAP), sheet.words.date(day)
            blocks += [(dateline, part) for part in ([whole] if whole.height <= height else parts)]
        contents = paginate(blocks, lambda dated: dated[1].height, height, height, GAP)
        pages, earlier = [], ""
        for number, content in enumerate(contents, 1):
            datelines, parts = map(list, zip(*content, strict=True))
            continued = earlier if earlier in datelines else ""
            page = sheet.page(sheet.stacked(parts, number, GAP), number, len(contents), continued)
            page.bookmarks += [(0, day) for day in dict.fromkeys(datelines) if day != continued]
            pages.append(page)
            earlier = datelines[-1]
        return pages

    def _puzzle(self, puzzle: Puzzle, proofed: _ProofedDay) -> Block:
        words, width, solve = self.sheet.words, self.sheet.later.width, climb(puzzle.board)
        narrow = (width - FACTS_WIDTH - 2 * GAP) / 2
        facts_beside = narrow / puzzle.size >= LEAST_SIDE
        room = narrow if facts_beside else (width - GAP) / 2
        side = min(LARGEST_SIDE, room / puzzle.size)
        passed = [solve.steps[place] for place in solve.stalls]
        circled = [square for step in passed for square in step.shade + step.keep]
        answer = Diagram(puzzle.board, puzzle.shaded, circled, shading="tint")
        size, level = words.size(puzzle.size), words.level(puzzle.level)
        panels = (
            Panel(Diagram(puzzle.board), self.sheet.typeset, size, level, size=10),
            Panel(answer, self.sheet.typeset, words("print.proof.answer"), size=10),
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
        words = self.sheet.words
        work = effort(puzzle.board)
        heading = [words("print.proof.effort", effort=work)]
        if strength := strength_of(puzzle.board, puzzle.level, work):
            heading.append(strength_phrase(words, puzzle.size, puzzle.level, strength))
        yield marks.paragraph(self.sheet.joined(*heading), self.sheet.typeset.bold(10), width)
        used = {step.technique for step in solve.steps}
        names = [words(f"common.techniques.{name}") for name in RUNG_OF if name in used]
        lines = [words("print.proof.techniques", techniques=words.listed(names))]
        lines += list(self._stalls(puzzle, solve)) or [words("print.proof.no_stalls")]
        if name := proofed.day.setters.get(puzzle.size):
            lines.append(words("common.set_by", name=name))
        if replaced := proofed.sizes_stored.count(puzzle.size) - 1:
            lines.append(words("print.proof.replaced", count=replaced))
        yield from (marks.paragraph(line, self.sheet.typeset.regular(8), width) for line in lines)

    def _stalls(self, puzzle: Puzzle, solve: Climb) -> Iterator[str]:
        words = self.sheet.words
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

"""Pages on which an editor checks each puzzle, beside its answer, before it runs."""

from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from publisher.config.publication import Publication
from publisher.desk.files import check_destination
from publisher.desk.requests import Outcome, own_paper, ready_days
from publisher.draw import marks
from publisher.draw.marks import MM, Block
from publisher.draw.panels import Panel
from publisher.draw.shapes import Diagram
from publisher.draw.typeset import Typeset
from publisher.engine.board import Puzzle
from publisher.engine.effort import effort
from publisher.engine.solver import Climb, climb
from publisher.engine.strength import strength_of
from publisher.engine.techniques import RUNG_OF
from publisher.ledger.days import Days, open_days
from publisher.ledger.given_out import GivenOut, record_given_out
from publisher.ledger.schedule import store_ahead
from publisher.print.fitting import paginate
from publisher.print.frame import DatedPage, SheetFrame
from publisher.support.errors import InputError, Warn, counted
from publisher.support.folders import lock_folder
from publisher.support.workers import Workers
from publisher.wording.branding import Branding
from publisher.wording.narration import Narrator, strength_phrase
from publisher.wording.words import Wording

GAP = 5 * MM
BELOW_HEADING = 7.0
FACTS_WIDTH = 66 * MM
LEAST_SIDE = 4.2 * MM
"""Boards whose squares would be smaller beside their facts go above them."""
LARGEST_SIDE = 6.5 * MM
"""Small enough for a day of the four usual sizes to take one page of A4."""


class _ProofedPuzzle(NamedTuple):
    day: date
    puzzle: Puzzle
    setter: str
    replaced: int
    """How many boards of its size the day had before it."""


def make_proof(
    config: Publication, asked: list[date], path: Path, today: date, workers: Workers, warn: Warn
) -> Outcome:
    if path.suffix.lower() != ".pdf" or path.is_dir():
        raise InputError(f"--to-file: {path} must be a file's name that ends in .pdf")
    check_destination("--to-file", path.parent)
    sheet = _frame(config)
    with open_days(config, today, warn) as days:
        ready, missing = ready_days(days, asked, "proof")
        new_days = store_ahead(days, ready, workers, warn)
        record_given_out(config.data, [GivenOut.of("proof", path, ready)], today)
        puzzles = [proofed for day in ready for proofed in _puzzles(days, day)]
        parts = {day: [_heading(sheet, days, day, day in ready)] for day in asked}
    blocks = workers.map("Solving puzzles", partial(_puzzle, sheet), puzzles)
    for proofed, block in zip(puzzles, blocks, strict=True):
        parts[proofed.day].append(block)
    pages = _pages(sheet, parts)
    with lock_folder(path.parent, wait=True) as locked:
        locked.replace({path.name: sheet.dated_pdf(pages, own_headings=True)})
    printed = f"{counted(len(puzzles), 'puzzle')} on {counted(len(pages), 'page')}"
    done = f"Stored {counted(new_days, 'new day')} and printed {printed}: {path}"
    return Outcome([done], missing, [])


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


def _puzzles(days: Days, day: date) -> Iterator[_ProofedPuzzle]:
    sizes = [label.size for held in days.ledger.history(day).values() for label in held.labels]
    for puzzle in days[day].puzzles:
        setter = days[day].setters.get(puzzle.size, "")
        yield _ProofedPuzzle(day, puzzle, setter, sizes.count(puzzle.size) - 1)


def _heading(sheet: SheetFrame, days: Days, day: date, ready: bool) -> Block:
    words, typeset, width = sheet.words, sheet.typeset, sheet.later.width
    remarks = {
        "waiting": not ready,
        "no_issue": ready and not days.config.clients and not own_paper(days.config).has_issue(day),
        "public": ready and day <= days.public_through,
    }
    said = words.sentences([words(f"print.proof.{key}") for key in remarks if remarks[key]])
    lines = [
        marks.paragraph(words.date(day), typeset.bold(14), width),
        marks.rule(width, 1.25),
        marks.paragraph(days[day].note if ready else "", typeset.regular(11), width),
        marks.paragraph(said, typeset.regular(9), width),
    ]
    return marks.stack(lines, 3)


def _pages(sheet: SheetFrame, days: Mapping[date, list[Block]]) -> list[DatedPage]:
    """A heading stays with its first puzzle. A day is parted only if it is longer than a page."""
    area, blocks = sheet.later, []
    for day, (heading, *puzzles) in days.items():
        parts = [marks.stack([heading, *puzzles[:1]], BELOW_HEADING), *puzzles[1:]]
        whole, dateline = marks.stack(parts, GAP), sheet.words.date(day)
        blocks += [(dateline, part) for part in ([whole] if whole.height <= area.height else parts)]
    return [
        ([day for day, _ in page], marks.stack([part for _, part in page], GAP).at(area.x, area.y))
        for page in paginate(blocks, lambda dated: dated[1].height, area.height, area.height, GAP)
    ]


def _puzzle(sheet: SheetFrame, proofed: _ProofedPuzzle) -> Block:
    words, width, puzzle = sheet.words, sheet.later.width, proofed.puzzle
    solve = climb(puzzle.board)
    narrow = (width - FACTS_WIDTH - 2 * GAP) / 2
    facts_beside = narrow / puzzle.size >= LEAST_SIDE
    room = narrow if facts_beside else (width - GAP) / 2
    side = min(LARGEST_SIDE, room / puzzle.size)
    passed = [solve.steps[place] for place in solve.stalls]
    circled = [square for step in passed for square in step.shade + step.keep]
    answer = Diagram(puzzle.board, puzzle.shaded, circled, shading="tint")
    size, level = words.size(puzzle.size), words.level(puzzle.level)
    panels = (
        Panel(Diagram(puzzle.board), sheet.typeset, size, level, size=10),
        Panel(answer, sheet.typeset, words("print.proof.answer"), size=10),
    )
    boards = marks.beside([marks.widened(p.block(side, room), room) for p in panels], GAP)
    if facts_beside:
        return marks.beside([boards, _facts(sheet, proofed, solve, FACTS_WIDTH)], GAP)
    return marks.stack([boards, _facts(sheet, proofed, solve, width)], 6)


def _facts(sheet: SheetFrame, proofed: _ProofedPuzzle, solve: Climb, width: float) -> Block:
    words, puzzle = sheet.words, proofed.puzzle
    work = effort(puzzle.board)
    heading = [words("print.proof.effort", effort=work)]
    if strength := strength_of(puzzle.board, puzzle.level, work):
        heading.append(strength_phrase(words, puzzle.size, puzzle.level, strength))
    used = {step.technique for step in solve.steps}
    names = [words(f"common.techniques.{name}") for name in RUNG_OF if name in used]
    lines = [words("print.proof.techniques", techniques=words.listed(names))]
    lines += list(_stalls(words, puzzle, solve)) or [words("print.proof.no_stalls")]
    if proofed.setter:
        lines.append(words("common.set_by", name=proofed.setter))
    if proofed.replaced:
        lines.append(words("print.proof.replaced", count=proofed.replaced))
    top = marks.paragraph(sheet.joined(*heading), sheet.typeset.bold(10), width)
    below = (marks.paragraph(line, sheet.typeset.regular(8), width) for line in lines)
    return marks.stack([top, *below], 2)


def _stalls(words: Wording, puzzle: Puzzle, solve: Climb) -> Iterator[str]:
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

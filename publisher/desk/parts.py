"""The parts of a piece, set for newsprint: grey only, 7 pt or more, and no reversed type."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache

from publisher.desk.pieces import Piece
from publisher.draw import marks
from publisher.draw.marks import MM, Block
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.shapes import Diagram
from publisher.draw.typeset import Typeset
from publisher.engine.board import Puzzle
from publisher.print.rules import numbered_rules
from publisher.wording.branding import Branding
from publisher.wording.punctuation import typographic
from publisher.wording.words import Wording

LEAST_TYPE = 7.0
LEAST_SIDE = side_for_type(LEAST_TYPE)
GAP = 3 * MM
NARROWEST_RULES = 26 * MM


@dataclass(frozen=True)
class Parts:
    piece: Piece
    branding: Branding

    @cached_property
    def main(self) -> Panel:
        """The board that the piece is for, under its caption."""
        words, piece, puzzle = self.branding.words, self.piece, self.piece.puzzle
        number = words("print.pack.number", number=str(piece.number)) if piece.number else ""
        if piece.kind == "answer":
            return self._answer(puzzle, self._dated(piece.day), number, 9)
        size, level = words.size(puzzle.size), words.level(puzzle.level)
        detail = words("print.pack.detail", size=size, level=level)
        credit = piece.setter and words("common.set_by", name=self._curled(piece.setter))
        title = f"{self._curled(self.branding.title)} {number}".strip()
        return Panel(Diagram(puzzle.board), self._typeset, title, detail, credit, size=10)

    @cached_property
    def previous(self) -> Panel | None:
        """The previous issue's answer."""
        if not self.piece.previous:
            return None
        (then, solved), words = self.piece.previous, self.branding.words
        weekday = words.tree("common.weekdays")[then.weekday()]
        recent = (self.piece.day - then).days < 7
        label = words("print.pack.previous", weekday=weekday) if recent else self._dated(then)
        return self._answer(solved, label, "", 7.5)

    def heading(self, width: float, rules_size: float) -> Block:
        """The caption of `main` without its board, in type that stands out from the rules."""
        panel = replace(self.main, footnote="", size=max(self.main.size, 1.3 * rules_size))
        whole = panel.block(width / self.piece.puzzle.size, width)
        return Block(width, whole.height - width, whole.marks[:-1])

    def note(self, width: float) -> Block:
        return marks.paragraph(self._curled(self.piece.note), self._typeset.bold(9), width)

    def rules(self, width: float, size: float) -> Block:
        return _rules(self.branding.words, self._typeset, width, size)

    def small_print(self, text: str, width: float) -> Block:
        return marks.paragraph(self._curled(text), self._typeset.regular(LEAST_TYPE), width)

    @cached_property
    def _typeset(self) -> Typeset:
        return Typeset(self.branding.fonts, least=LEAST_TYPE)

    def _curled(self, text: str) -> str:
        return text and typographic(text, self.branding.words, self.branding.fonts)

    def _dated(self, day: date) -> str:
        words = self.branding.words
        return words("print.pack.previous_dated", date=words.date(day, "short"))

    def _answer(self, puzzle: Puzzle, label: str, detail: str, size: float) -> Panel:
        diagram = Diagram(puzzle.board, puzzle.shaded, shading="tint")
        return Panel(diagram, self._typeset, label, detail, size=size)


@lru_cache(maxsize=1024)
def _rules(words: Wording, typeset: Typeset, width: float, size: float) -> Block:
    """Every issue tries the same widths as it is fitted to its slot."""
    return marks.stack(numbered_rules(words, typeset.bold(size), typeset.regular(size), width), 1)

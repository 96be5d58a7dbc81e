"""A puzzle and its hints as the data that static/game/puzzle.js unpacks.

A hint is the number of its *form*, then its squares, counted in row order, the one it settles
first. A form holds all else, and refers to squares by their position in that list, so hints share
a few forms, and turning a board changes only the squares.
"""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache

from publisher.engine.board import Board, Puzzle, Square
from publisher.engine.techniques import RUNG_OF
from publisher.site.game.hints import FOLLOWING, Hint, hints_for
from publisher.wording.grammar import plural_examples
from publisher.wording.narration import Narrator
from publisher.wording.phrases import PLAIN, Phrase
from publisher.wording.words import Wording


def pack(puzzle: Puzzle, words: Wording) -> str:
    forms: dict[str, tuple[int, dict[str, object]]] = {}
    # Most hints follow through, and those of one technique all have one form: write it once.
    following: dict[str, int] = {}
    hints = []
    for hint in hints_for(puzzle):
        technique = hint.step.technique
        if technique in following:
            number, squares = following[technique], [hint.square, *hint.needs]
        else:
            writer = _FormWriter(puzzle.board, words)
            form = writer.form(hint)
            number, _ = forms.setdefault(repr(form), (len(forms), form))
            squares = list(writer.squares)
            if RUNG_OF[technique] is FOLLOWING:
                following[technique] = number
        hints.append([number, *_in_row_order(squares, puzzle.size)])
    return script_json(
        {
            "level": puzzle.level,
            "numbers": [number for row in puzzle.board.grid for number in row],
            "shaded": _in_row_order(sorted(puzzle.shaded), puzzle.size),
            "forms": [form for _, form in forms.values()],
            "hints": hints,
            "techniques": sorted({hint.step.technique for hint in hints_for(puzzle)}),
        }
    )


@lru_cache(maxsize=32)
def _known_forms(words: Wording) -> dict[str, dict[str, object]]:
    return {}


def script_json(value: object) -> str:
    """Compact JSON that is safe inside a script element, and in a file of any declared encoding."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _in_row_order(squares: Iterable[Square], size: int) -> list[int]:
    return [row * size + column for row, column in squares]


class _CountToCome(int):
    """Chooses a plural form as its own number does, but is written as a blank."""

    def __str__(self) -> str:
        return "c{}"


class _FormWriter(Narrator):
    """Leaves blanks: `p{0}` for a place, `n{0}` for a number and `l{0,1}` for a line, and `c{}`
    for how many squares would be sealed off. `p{0:genitive}` asks for a grammatical form.

    The letter comes first so that a blank which opens a sentence is capitalised like any word.
    """

    def __init__(self, board: Board, words: Wording) -> None:
        super().__init__(board, words)
        self.squares: dict[Square, int] = {}
        self._sealed = 2

    def place(self, square: Square) -> str:
        return self._blank("p", f"{self._position(square)}", "steps.square")

    def line(self, first: Square, second: Square) -> str:
        positions = f"{self._position(first)},{self._position(second)}"
        return self._blank("l", positions, "steps.row", "steps.column")

    def number(self, square: Square) -> str:
        return f"n{{{self._position(square)}}}"

    def sealed(self, squares: Sequence[Square]) -> int:
        # A lone square is alone whatever the player has shaded, and has a sentence of its own.
        return 1 if len(squares) == 1 else _CountToCome(self._sealed)

    def form(self, hint: Hint) -> dict[str, object]:
        step = hint.step
        self._position(hint.square)
        roles = {
            "needs": hint.needs,
            "because": step.because,
            "chain": [link.square for link in step.chain],
            "sealed": step.breach.squares if step.breach and step.breach.rule == "split" else (),
        }
        lists = {role: list(map(self._position, group)) for role, group in roles.items() if group}
        # Boards share most forms. Only a chain's sentence depends on more than these positions.
        settled = [list(map(self._position, squares)) for squares in (step.shade, step.keep)]
        key = repr((step.technique, lists, settled))
        known = {} if step.chain else _known_forms(self.words)
        if not (form := known.get(key)):
            text = self._sentence(hint)
            form = {"rung": RUNG_OF[step.technique].name, "text": text, **lists}
            if roles["sealed"] and (plurals := self._other_plurals(hint, text)):
                form["plurals"] = plurals
            known[key] = form
        return form

    def _other_plurals(self, hint: Hint, usual: str) -> dict[str, str]:
        """By plural form, the sentence where it differs from that for two squares."""
        texts = {}
        for plural, counts in plural_examples(self.words.language).items():
            if counts[-1] > 2:
                self._sealed = counts[-1]
                texts[plural] = self._sentence(hint)
        return {plural: text for plural, text in texts.items() if text != usual}

    def _blank(self, letter: str, positions: str, *keys: str) -> str:
        """It has each grammatical form that the wording under `keys` has."""
        blank = f"{letter}{{{positions}}}"
        texts = (text for key in keys if isinstance(text := self.words.tree(key), Phrase))
        forms = {form: f"{blank[:-1]}:{form}}}" for text in texts for form in text.forms}
        return Phrase.of(forms | {PLAIN: blank}) if forms else blank

    def _sentence(self, hint: Hint) -> str:
        if hint.step.technique != "neighbour":
            return self.text(hint.step)
        # The engine's sentence counts the open neighbours, which depends on the player's marks.
        number, place = self.number(hint.square), self.place(hint.square)
        return self.words("game.hints.beside", number=number, square=place)

    def _position(self, square: Square) -> int:
        return self.squares.setdefault(square, len(self.squares))

"""A solution as text for a terminal: the verdict, the answer and the walk-through."""

import textwrap
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from typer import style

from publisher.boardfiles.exchange import to_text
from publisher.engine.audit import ADVICE, GUESSING
from publisher.engine.board import Board, Level, Square
from publisher.engine.mending import MOST_CHANGES, Mend
from publisher.engine.step import Step
from publisher.engine.strength import band_of
from publisher.engine.techniques import RUNG_OF
from publisher.library import Solution
from publisher.support.errors import counted
from publisher.wording.narration import Narrator, strength_phrase
from publisher.wording.words import Wording

WIDTH = 80
STEPS_BETWEEN_BOARDS = 6
MOST_DIFFERENCES_NAMED = 8

_LEGEND = "#4# is shaded. (4) is circled: it stays. A * marks what has just been settled."
_VERDICTS = {
    "unique": "unique, with one answer. Level: {level}.",
    "multiple": "multiple answers, so it has no level.",
    "none": "no answer: none of its shadings obeys all three rules.",
    "undecided": "undecided: the search reached its limit.",
}
_FAULTS = {"multiple": "more than one answer", "none": "no answer", "guessing": GUESSING}


class SolutionReport:
    def __init__(self, solution: Solution) -> None:
        self.solution, self.drawn = solution, partial(_drawn, solution.board)

    def lines(self, explain: bool) -> Iterator[str]:
        solution, board = self.solution, self.solution.board
        verdict = _VERDICTS[solution.verdict].format(level=solution.level)
        yield f"{board.width}×{board.height}: {verdict}"
        if solution.effort is not None:
            yield self._effort()
        if solution.stalls:
            yield textwrap.fill(self._where_it_stalls(explain), WIDTH)
        if solution.verdict != "unique" and board.width != board.height:
            yield (
                f"It was read as {board.height} rows of {board.width}. "
                "If it should be square, check for a lost or extra line."
            )
        if explain and solution.verdict == "unique":
            yield from self._walk_through()
        if solution.level == "guessing":
            yield from self._where_logic_stops(draw=not explain)
        if solution.shaded is not None and solution.other is not None:
            yield from self._differences(solution.shaded, solution.other)
        elif solution.shaded is not None:
            yield from self.drawn("The answer" if solution.level else "An answer", solution.shaded)
        if solution.level in (None, "guessing"):
            yield f"\n{ADVICE} that make it fit to print."

    def _effort(self) -> str:
        solution = self.solution
        effort, level, strength = solution.effort, solution.level, solution.strength
        text = f"Effort: {effort}"
        if effort and strength and level and level != "guessing":
            size = solution.board.width
            least, most = band_of(size, level, "usual")
            scale = strength_phrase(Wording(), size, level, strength)
            if band_of(size, level, strength).distance(effort):
                scale = f"nearest to {scale}"
            text += f", {scale} (the usual band is {least} to {most})"
        return f"{text}."

    def _where_it_stalls(self, explain: bool) -> str:
        stalls = self.solution.stalls
        text = f"The easier techniques stall {counted(len(stalls), 'time')}"
        if not explain:
            return f"{text}; --explain shows where."
        numbers = ", ".join(str(place + 1) for place in stalls)
        return f"{text}. If you are stuck, go to step{'s' * (len(stalls) > 1)} {numbers}."

    def _differences(self, first: frozenset[Square], second: frozenset[Square]) -> Iterator[str]:
        differing = sorted(first ^ second)
        places = list(map(Narrator(self.solution.board, Wording()).place, differing))
        if len(places) > MOST_DIFFERENCES_NAMED:
            places[MOST_DIFFERENCES_NAMED:] = ["and more"]
        where = f"{counted(len(differing), 'square')}, marked *: {'; '.join(places)}."
        yield textwrap.fill(f"Two of them differ at {where}", WIDTH)
        yield from self.drawn("One answer", first, fresh=differing)
        yield from self.drawn("Another", second, fresh=differing)

    def _where_logic_stops(self, draw: bool) -> Iterator[str]:
        steps = self.solution.steps
        shaded, kept = _marks(steps)
        yield ""
        yield textwrap.fill(
            f"Logic stops after {counted(len(steps), 'step')}, with {len(shaded)} of "
            f"{len(self.solution.shaded or ())} shaded squares found. From there no chain of six "
            "squares or fewer settles anything, so the rest takes guessing.",
            WIDTH,
        )
        if draw:
            yield from self.drawn("Where it stops", shaded, kept)

    def _walk_through(self) -> Iterator[str]:
        words, steps = Wording(), self.solution.steps
        yield ""
        for paragraph in (*words.texts("common.rules"), _LEGEND):
            yield textwrap.fill(paragraph, WIDTH)
        yield from self.drawn("The board")
        told, stalls = 0, self.solution.stalls
        for stretch in _stretches(steps):
            yield ""
            if told in stalls:
                which = f"Stall {stalls.index(told) + 1} of {len(stalls)}"
                yield f"{which}: the easier techniques have no step here."
            for number, step in enumerate(stretch, told + 1):
                sentence = f"{words(f'common.techniques.{step.technique}')}. {step.text}"
                yield textwrap.fill(
                    sentence, WIDTH, initial_indent=f"{number:3}. ", subsequent_indent=" " * 5
                )
            told += len(stretch)
            fresh = set().union(*_marks(stretch))
            yield from self.drawn(f"After step {told}", *_marks(steps[:told]), fresh)


def mend_lines(mend: Mend, level: Level | None, draws_answer: bool) -> Iterator[str]:
    """Without the drawing of its answer, a report can be read back as the mended board."""
    yield from _changes(mend, level)
    if mend.puzzle and mend.changes and draws_answer:
        fresh = [(change.row, change.column) for change in mend.changes]
        caption = "Its answer, with a * after each change"
        yield from _drawn(mend.puzzle.board, caption, mend.puzzle.shaded, fresh=fresh)
    if mend.puzzle:
        yield f"\n{to_text(mend.puzzle.board)}"


def _changes(mend: Mend, level: Level | None) -> Iterator[str]:
    board, puzzle, changes = mend.board, mend.puzzle, mend.changes
    was = mend.level_before or mend.verdict
    opening = f"{board.width}×{board.height}: {_FAULTS.get(was, was)}"
    if not puzzle:
        aim = f"make it {level}" if level else "mend it"
        kept = " and keep its answer" * (mend.verdict == "unique")
        yield f"{opening}. The search found no way to {aim}{kept}, in up to {MOST_CHANGES} changes."
        yield "Try another --level, or none." if level else "Check that it was copied rightly."
        return
    if not changes:
        yield f"{opening}, with one answer. It needs no change."
        return
    answer = "the same answer" if mend.verdict == "unique" else "one answer"
    count = counted(len(changes), "change")
    yield f"{opening}. With {count} it is {puzzle.level}, and has {answer}."
    if len(changes) > 1:
        yield "No fewer would do." if mend.surely_fewest else "The search found no shorter way."
    for row, column, old, new in changes:
        yield f"  Row {row + 1}, column {column + 1}: change {old} to {new}."


def _drawn(
    board: Board,
    caption: str,
    shaded: Collection[Square] = (),
    kept: Collection[Square] = (),
    fresh: Collection[Square] = (),
) -> Iterator[str]:
    digits = len(str(max(board.width, *map(max, board.grid))))

    def cell(square: Square) -> str:
        left, right = "##" if square in shaded else "()" if square in kept else "  "
        text = f"{left}{board[square]:{digits}}{right}"
        text = style(text, reverse=True) if square in shaded else text
        return text + (style("*", "yellow", bold=True) if square in fresh else " ")

    yield ""
    yield f"{caption}:"
    heads = "".join(f" {column + 1:{digits}}  " for column in range(board.width))
    yield f"      {heads}".rstrip()
    yield "    +" + "-" * len(heads)
    for row in range(board.height):
        cells = "".join(cell((row, column)) for column in range(board.width))
        yield f"{row + 1:3} | {cells}".rstrip()


def _marks(steps: Sequence[Step]) -> tuple[set[Square], set[Square]]:
    shaded = {square for step in steps for square in step.shade}
    return shaded, {square for step in steps for square in step.keep}


def _stretches(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """A few steps at a time, with the board as it stands just above each hard one."""
    stretch: list[Step] = []
    for step in steps:
        hard = RUNG_OF[step.technique].level != "easy"
        if stretch and (hard or len(stretch) == STEPS_BETWEEN_BOARDS):
            yield stretch
            stretch = []
        stretch.append(step)
    if stretch:
        yield stretch

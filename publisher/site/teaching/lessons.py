"""What the site's lessons show, beyond the examples that books share."""

from dataclasses import replace

from publisher.draw.shapes import Diagram
from publisher.draw.steps import PicturedStep, after
from publisher.draw.teaching import boards
from publisher.draw.teaching.examples import SHOWPIECE, examples_of, steps_in
from publisher.engine.board import Square
from publisher.engine.chains import what_if
from publisher.engine.position import Position
from publisher.engine.rules import Rule, breaches
from publisher.engine.techniques import LADDER, Rung, sandwich
from publisher.wording.words import Wording

GUESSING = "guessing"
RUNG_NAMES = (*(rung.name for rung in LADDER), GUESSING)


def examples(rung: Rung, words: Wording) -> dict[str, list[PicturedStep]]:
    """The worked examples of each of the rung's techniques."""
    return {technique: examples_of(technique, words) for technique in rung.techniques}


def exercise(rung: Rung, words: Wording) -> list[PicturedStep]:
    """Every step that a rung has in the position to try."""
    picture = boards.EXERCISES[rung.name]
    return [step for find in rung.techniques.values() for step in steps_in(picture, find, words)]


def shortest_chain(picture: str, words: Wording) -> PicturedStep:
    """The picture's shortest chain, even if that is longer than the ladder allows."""
    return next(steps_in(picture, lambda at: what_if(at, len(at.numbers)), words))


def rule_pictures() -> dict[Rule, tuple[Diagram, Diagram]]:
    """For each rule, a right board, and one that breaks just that rule by a single square."""
    slips: dict[Rule, Square] = {"repeat": (0, 2), "touch": (4, 4), "split": (2, 0)}
    pictures = {}
    for rule, slip in slips.items():
        shaded = set(SHOWPIECE.shaded) ^ {slip}
        (breach,) = breaches(SHOWPIECE.board, shaded)
        right = replace(SHOWPIECE, lit=breach.squares, focus=[slip])
        pictures[rule] = right, replace(right, shaded=shaded, wrong=breach.squares)
    return pictures


def myth_pictures() -> dict[str, Diagram]:
    """For each thing that the rules do not say, a right board that shows as much."""
    board = SHOWPIECE.board
    return {
        "every-repeat": replace(SHOWPIECE, focus=[(1, 1), (1, 3)]),
        "every-number": replace(SHOWPIECE, focus=[(0, 2), (0, 4)]),
        "tidy-shape": replace(SHOWPIECE, lit=list(board.squares())),
        "diagonals": replace(SHOWPIECE, lit=[(2, 2), (3, 3)], focus=[(0, 2), (1, 1)]),
        "guessing": after(next(sandwich(Position(board))), Diagram(board)),
    }

"""The pages that teach: the rules, a worked board, and a lesson for each rung of the ladder."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from publisher.draw.shapes import Diagram
from publisher.draw.steps import PicturedStep
from publisher.draw.teaching import boards
from publisher.draw.teaching.examples import SHOWPIECE, examples_of, read_picture, solved, steps_in
from publisher.engine.board import Square
from publisher.engine.chains import LONGEST_CHAIN, Chains, what_if
from publisher.engine.layout import members
from publisher.engine.position import Position
from publisher.engine.rules import Rule, breaches
from publisher.engine.step import Step
from publisher.engine.techniques import LADDER, Rung, sandwich
from publisher.site.solution import ExplainedPuzzle
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target
from publisher.wording.words import Wording

GUESSING = "guessing"
RUNG_NAMES = (*(rung.name for rung in LADDER), GUESSING)


def teaching_targets(theme: Theme) -> Iterator[Target]:
    yield Target(addresses.RULES, _rules, theme)
    yield Target(addresses.WALKTHROUGH, _walkthrough, theme)
    paths = [addresses.TECHNIQUES, *map(addresses.technique, RUNG_NAMES)]
    yield Target(addresses.TECHNIQUES, _techniques, theme, paths=paths)


def _rules(theme: Theme) -> Files:
    return theme.page(
        "rules.html",
        addresses.RULES,
        start=Diagram(SHOWPIECE.board),
        answer=SHOWPIECE,
        rules=_rule_pictures(),
        myths=_myth_pictures(),
    )


def _walkthrough(theme: Theme) -> Files:
    solution = ExplainedPuzzle(solved(boards.WALKTHROUGH), theme.branding.words)
    frames = [(shown.step, shown.after) for shown in solution.pictured_steps()]
    return theme.page("walkthrough.html", addresses.WALKTHROUGH, solution=solution, frames=frames)


def _techniques(theme: Theme) -> Files:
    words = theme.branding.words
    examples = {
        rung.name: {technique: examples_of(technique, words) for technique in rung.techniques}
        for rung in LADDER
    }
    within = _shortest_chain(boards.AT_THE_LIMIT, words)
    beyond = _shortest_chain(boards.PAST_THE_LIMIT, words)
    page = partial(theme.page, names=RUNG_NAMES, longest=LONGEST_CHAIN, beyond=beyond)
    files = page("techniques/index.html", addresses.TECHNIQUES, ladder=LADDER, examples=examples)
    files |= page(
        "techniques/guessing.html",
        addresses.technique(GUESSING),
        name=GUESSING,
        top_level=LADDER[-1].level,
        within=within,
    )
    for rung in LADDER:
        files |= page(
            "techniques/rung.html",
            addresses.technique(rung.name),
            name=rung.name,
            level=rung.level,
            examples=examples[rung.name],
            exercise=list(steps_in(boards.EXERCISES[rung.name], rung.steps, words)),
            misses=_misses(rung, words),
            idle=_idle_squares(rung),
        )
    return files


def _rule_pictures() -> dict[Rule, tuple[Diagram, Diagram]]:
    """For each rule, a right board, and one that breaks just that rule by a single square."""
    slips: dict[Rule, Square] = {"repeat": (0, 2), "touch": (4, 4), "split": (2, 0)}
    pictures = {}
    for rule, slip in slips.items():
        shaded = set(SHOWPIECE.shaded) ^ {slip}
        (breach,) = breaches(SHOWPIECE.board, shaded)
        right = replace(SHOWPIECE, lit=breach.squares, focus=[slip])
        pictures[rule] = right, replace(right, shaded=shaded, wrong=breach.squares)
    return pictures


def _myth_pictures() -> dict[str, Diagram]:
    """For each thing that the rules do not say, a right board that shows as much."""
    board = SHOWPIECE.board
    return {
        "every-repeat": replace(SHOWPIECE, focus=[(1, 1), (1, 3)]),
        "every-number": replace(SHOWPIECE, focus=[(0, 2), (0, 4)]),
        "tidy-shape": replace(SHOWPIECE, lit=list(board.squares())),
        "diagonals": replace(SHOWPIECE, lit=[(2, 2), (3, 3)], focus=[(0, 2), (1, 1)]),
        "guessing": PicturedStep(Diagram(board), next(sandwich(Position(board)))).after,
    }


def _shortest_chain(picture: str, words: Wording) -> PicturedStep:
    """The picture's shortest chain, even if that is longer than the ladder allows."""
    return next(steps_in(picture, lambda at: what_if(at, len(at.numbers)), words))


def _misses(rung: Rung, words: Wording) -> dict[Square, str]:
    """For each square of the exercise that the rung does not settle, why it is a wrong choice."""
    picture = boards.EXERCISES[rung.name]
    position = read_picture(picture)

    def steps(*rungs: Rung) -> Iterator[tuple[Square, Step]]:
        for each in rungs:
            for shown in steps_in(picture, each.steps, words):
                yield from ((square, shown.step) for square in shown.step.shade + shown.step.keep)

    right, easier = dict(steps(rung)), dict(steps(*reversed(LADDER[: LADDER.index(rung)])))
    return {
        square: words("lessons.misses.easier", reason=easier[square].text)
        if square in easier
        else words(
            f"lessons.misses.{_cause(rung, position, square)}",
            number=position.board[square],
            longest=LONGEST_CHAIN,
        )
        for square in position.board.squares()
        if square not in right
    }


def _cause(rung: Rung, position: Diagram, square: Square) -> str:
    if square in position.shaded:
        return "shaded"
    if square in position.circled:
        return "circled"
    board = position.board
    copies = set(board.copies(square)).difference(position.shaded)
    if rung.name == "printed-patterns" and copies.intersection(board.neighbours(square)):
        return "in-pair"
    if rung.name == "short-chains" and not copies:
        return "leads-nowhere" if square in _idle_squares(rung) else "no-copy"
    return rung.name


def _idle_squares(rung: Rung) -> set[Square]:
    """The squares that a short chain keeps, but that the solver skips because they have no copy."""
    if rung.name != "short-chains":
        return set()
    shown = read_picture(boards.EXERCISES[rung.name])
    at = Position(shown.board, shown.shaded, shown.circled)
    chains = Chains(at.layout, at.copies, at.open, at.walls)
    kept = at.layout.named(claim.square for _, claim in chains.refuted(LONGEST_CHAIN))
    return set(kept).difference(at.layout.named(members(at.undecided)))

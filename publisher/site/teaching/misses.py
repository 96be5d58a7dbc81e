"""Why each wrong choice in a lesson's exercise is wrong."""

from collections.abc import Iterator

from publisher.draw.shapes import Diagram
from publisher.draw.teaching import boards
from publisher.draw.teaching.examples import read_picture, steps_in
from publisher.engine.board import Square
from publisher.engine.chains import LONGEST_CHAIN, Chains
from publisher.engine.layout import members
from publisher.engine.position import Position
from publisher.engine.step import Step
from publisher.engine.techniques import LADDER, Rung
from publisher.wording.words import Wording


def misses(rung: Rung, words: Wording) -> dict[Square, str]:
    """A sentence for each square that the rung does not settle."""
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
        return "leads-nowhere" if square in idle_squares(rung) else "no-copy"
    return rung.name


def idle_squares(rung: Rung) -> set[Square]:
    """The squares that a short chain keeps, but that the solver skips because they have no copy."""
    if rung.name != "short-chains":
        return set()
    shown = read_picture(boards.EXERCISES[rung.name])
    at = Position(shown.board, shown.shaded, shown.circled)
    chains = Chains(at.layout, at.copies, at.open, at.walls)
    kept = at.layout.named(claim.square for _, claim in chains.refuted(LONGEST_CHAIN))
    return set(kept).difference(at.layout.named(members(at.undecided)))

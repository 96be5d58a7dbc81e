"""Check a stored puzzle against our promise, from nothing but its grid."""

from publisher.engine.board import Puzzle
from publisher.engine.prover import prove
from publisher.engine.solver import climb

_VERDICTS = {
    "multiple": "has more than one answer",
    "none": "has no answer",
    "undecided": "could not be proved to have one answer",
}


def fault_in(puzzle: Puzzle) -> str | None:
    """What is untrue of a puzzle, as the end of a sentence about it."""
    proof = prove(puzzle.board)
    if proof.verdict != "unique":
        return _VERDICTS[proof.verdict]
    if proof.shaded != puzzle.shaded:
        return "is stored with a shading that is not its answer"
    grade = climb(puzzle.board).grade
    return None if grade == puzzle.level else f"is labelled {puzzle.level}, but is {grade}"

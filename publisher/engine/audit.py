"""Check a board or a stored puzzle against our promise, from nothing but its grid."""

from publisher.engine.board import Board, Puzzle
from publisher.engine.prover import prove
from publisher.engine.solver import climb

_VERDICTS = {
    "multiple": "has more than one answer",
    "none": "has no answer",
    "undecided": "could not be proved to have one answer",
}
GUESSING = "needs guessing"
ADVICE = "`hitori-publisher mend` can suggest changes"


def with_advice(fault: str) -> str:
    """A fault of someone's own board, and the command that could cure it."""
    return f"{fault} ({ADVICE})"


def puzzle_or_fault(board: Board) -> Puzzle | str:
    """The board with its one answer and level; or why it has none, as the end of a sentence."""
    proof = prove(board)
    if proof.verdict != "unique" or proof.shaded is None:
        return _VERDICTS[proof.verdict]
    return Puzzle(board, proof.shaded, climb(board).grade)


def fault_in(puzzle: Puzzle) -> str | None:
    """What is untrue of a puzzle, as the end of a sentence about it."""
    true = puzzle_or_fault(puzzle.board)
    if isinstance(true, str):
        return true
    if true.shaded != puzzle.shaded:
        return "is stored with a shading that is not its answer"
    return None if true == puzzle else f"is labelled {puzzle.level}, but is {true.level}"

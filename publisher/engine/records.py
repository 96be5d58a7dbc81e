"""Puzzles and steps as JSON objects."""

from typing import Any

from publisher.engine.board import LEVELS, Board, Puzzle
from publisher.engine.step import Step
from publisher.support.errors import InputError


def puzzle_record(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "grid": [list(row) for row in puzzle.board.grid],
        "shaded": [list(square) for square in sorted(puzzle.shaded)],
        "level": puzzle.level,
    }


def step_record(step: Step) -> dict[str, Any]:
    record: dict[str, Any] = {
        "technique": step.technique,
        "shade": [list(square) for square in step.shade],
        "keep": [list(square) for square in step.keep],
        "because": [list(square) for square in step.because],
        "text": step.text,
    }
    if step.chain:
        record["chain"] = [list(square) for square in step.chain]
    return record


def record_board(record: object) -> Board:
    grid = record.get("grid") if isinstance(record, dict) else None
    if not isinstance(grid, list) or not all(isinstance(row, list) for row in grid):
        raise InputError('needs a "grid": a list of rows, each a list of numbers')
    return Board(tuple(grid))


def record_puzzle(record: Any) -> Puzzle:
    """The puzzle as stored. Only its shape is checked; `engine.audit` checks that it is true."""
    board = record_board(record)
    shaded, squares = record.get("shaded"), [list(square) for square in board.squares()]
    if not isinstance(shaded, list) or not all(square in squares for square in shaded):
        raise InputError('needs "shaded": a list of [row, column] squares on the board')
    if record.get("level") not in LEVELS:
        raise InputError(f'needs a "level": one of {", ".join(LEVELS)}')
    return Puzzle(board, frozenset((int(r), int(c)) for r, c in shaded), record["level"])

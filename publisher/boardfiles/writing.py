"""A puzzle in each form that `generate` writes."""

import json
from collections.abc import Callable

from publisher.boardfiles.puzzlink import to_puzzlink
from publisher.boardfiles.singles import to_singles
from publisher.engine.board import Board, Puzzle
from publisher.engine.records import puzzle_record

WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "text": lambda p: f"Hitori {p.size}x{p.size}, {p.level}\n{to_text(p.board)}",
    "jsonl": lambda p: json.dumps(puzzle_record(p)),
    "singles": lambda p: to_singles(p.board),
    "puzzlink": lambda p: to_puzzlink(p.board),
}


def to_text(board: Board) -> str:
    digits = len(str(max(map(max, board.grid))))
    return "\n".join(" ".join(f"{number:{digits}}" for number in row) for row in board.grid)

"""Boards for an editor to set, and ways to read what became of them."""

from datetime import date

from publisher import generate
from publisher.engine.board import Board
from publisher.ledger.ledger import read_day

TODAY, TOMORROW = "2026-01-30", "2026-01-31"
OWN_5, OWN_6 = generate(5, "medium", "by hand"), generate(6, "easy", "by hand")


def board(picture):
    return Board([[int(digit) for digit in row] for row in picture.split()])


def write_boards(small, *boards, name="own.txt"):
    grids = ("\n".join(" ".join(map(str, row)) for row in each.grid) for each in boards)
    (small.config.parent / name).write_text("\n\n".join(grids))
    return small.config.parent / name


def running(small, day):
    return read_day(small.output / "ledger", date.fromisoformat(day))


def page(small, address):
    return (small.site / address).read_text(encoding="utf-8")

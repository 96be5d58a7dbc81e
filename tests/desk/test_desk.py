"""The proof, holidays and the pack's widths."""

import random
from dataclasses import replace
from datetime import date
from itertools import combinations, pairwise, product

import pytest

import publisher
from publisher.config.publication import load_publication
from publisher.desk.artwork import Column, least_millimetres
from publisher.desk.parts import LEAST_SIDE
from publisher.desk.pieces import Piece
from publisher.draw.marks import MM, Box, Figure
from publisher.engine.board import SIZES, Board, Puzzle
from publisher.wording.branding import Branding
from tests.command import stored
from tests.nightly.small import Small, contents
from tests.print.reading import boards, content, texts, unshaded

TODAY = "2026-12-01"


@pytest.fixture
def paper(tmp_path):
    paper = Small(tmp_path)
    paper.configure(
        start=TODAY,
        sizes=[7, 16],
        levels="hard",
        weekdays=["mon", "tue", "wed", "thu", "fri", "sat"],
        holidays=["2026-12-25", "2026-12-26"],
        days={"2026-12-24": {"note": "Merry Christmas"}},
    )
    return paper


def test_the_proof_shows_what_is_stored_and_how_it_solves(paper):
    pdf, days = paper.folder / "proof.pdf", ["2026-12-24", "2026-12-25"]
    arguments = "proof", "--from", days[0], "--to", days[1], "--to-file", pdf
    paper.on(TODAY, *arguments)
    assert paper.stored_days() == days and not paper.site.exists()
    puzzles = [puzzle for day in days for puzzle in stored(paper.output, day)]
    expected = [each for p in puzzles for each in (*unshaded([p]), *content([p]))]
    assert content(boards(pdf)) == expected
    printed = " ".join(texts(pdf))
    assert "Merry Christmas" in printed and printed.count("does not appear") == 1
    for puzzle in puzzles:
        solution = publisher.solve(puzzle["grid"])
        size = len(puzzle["grid"])
        assert f"Effort {solution.effort} · usual for a hard {size}×{size}" in printed
        for number, place in enumerate(solution.stalls, 1):
            row, column = (solution.steps[place].shade + solution.steps[place].keep)[0]
            shaded = sum(len(step.shade) for step in solution.steps[:place])
            assert f"Stall {number}, with {shaded} of {len(puzzle['shaded'])} shaded" in printed
            assert f"at row {row + 1}, column {column + 1}" in printed
    assert printed.count("Techniques: ") == printed.count("Hard") == 4

    before = contents(paper.output / "ledger")
    paper.configure(start=TODAY, seed="another", sizes=[5])
    paper.on(TODAY, *arguments)
    assert contents(paper.output / "ledger") == before and content(boards(pdf)) == expected


@pytest.mark.parametrize(
    ("first", "last", "name", "message"),
    [
        ("2026-12-05", "2026-12-04", "p.pdf", "is before --from"),
        ("2026-12-05", "2028-12-04", "p.pdf", "for a proof is 400"),
        ("2026-11-30", "2026-12-04", "p.pdf", "before the publication's `start`"),
        ("2026-12-05", "2026-12-05", "p.txt", "ends in .pdf"),
        ("2026-12-05", "2026-12-05", "output/site/p.pdf", "in the public site"),
    ],
)
def test_a_refused_proof_stores_nothing(paper, first, last, name, message):
    dates = "--from", first, "--to", last
    assert message in paper.on(TODAY, "proof", *dates, "--to-file", paper.folder / name, status=2)
    assert paper.stored_days() == []


def test_the_issue_after_holidays_carries_the_last_answer_that_was_owed(paper):
    pack = paper.folder / "pack"
    dates = "--from", "2026-12-25", "--to", "2026-12-28"
    paper.on(TODAY, "export", *dates, "--to-dir", pack, "--sizes", 7, "--dpi", 72)
    assert {path.name[:10] for path in pack.glob("*.pdf")} == {"2026-12-28"}
    answer = boards(pack / "2026-12-28-7x7-with-previous.pdf")[1]
    assert answer.above.endswith("Thursday’s answer")
    assert content([answer]) == content(stored(paper.output, "2026-12-24")[:1])


def test_the_editor_is_told_of_an_answer_that_no_issue_carries(paper):
    def export(day, sizes):
        paper.configure(start="2026-12-02", sizes=sizes)
        pack = "--to-dir", paper.folder / "pack", "--dpi", 72
        return paper.on(TODAY, "export", "--from", day, "--to", day, *pack)

    assert "yourself" not in export("2026-12-02", [5])
    assert "place 2026-12-02-5x5-answer" in export("2026-12-03", [6])


@pytest.mark.parametrize("below", [False, True])
def test_a_wider_column_never_gives_a_smaller_puzzle(paper, below):
    branding, day = Branding.of(load_publication(paper.config)), date(2026, 12, 2)
    for size in SIZES:
        puzzle = Puzzle(Board(((1,) * size,) * size), frozenset(), "easy")
        sides = []
        for width in *range(least_millimetres(size), 270, 7), 400, 600:
            column = Column(branding, width * MM, below)
            piece = column.block(Piece("with-previous", day, puzzle, (date(2026, 12, 1), puzzle)))
            main, key = (mark for mark in piece.marks if isinstance(mark, Figure))
            places = [Box(m.x, m.y, m.side * size, m.side * size) for m in (main, key)]
            assert main.side + 1e-6 >= key.side >= LEAST_SIDE - 1e-6
            assert all(Box(0, 0, piece.width, piece.height).holds(box) for box in places)
            assert not places[0].meets(places[1])
            sides.append(main.side)
        assert all(wider >= narrower - 1e-9 for narrower, wider in pairwise(sides)), size
        assert (key.x > main.x + main.side * size) != below


def in_slot(paper, size, width, height, **details):
    """The piece, and the box of each board and line of words in it."""
    day, puzzle = date(2026, 12, 2), Puzzle(Board(((1,) * size,) * size), frozenset(), "easy")
    branding = replace(Branding.of(load_publication(paper.config)), copyright="© Our Syndicate")
    piece = Piece("with-previous", day, puzzle, (date(2026, 12, 1), puzzle), **details)
    block = Column(branding, width * MM).block(piece, height * MM)
    return block, [
        Box(m.x, m.y, m.side * size, m.side * size)
        if isinstance(m, Figure)
        else Box(m.x, m.y - 0.7 * m.style.size, m.style.width(m.text), 0.8 * m.style.size)
        for m in block.marks
    ]


def test_nothing_in_a_slot_meets_anything_else(paper):
    chance = random.Random(1)
    for _ in range(60):
        size, height = chance.choice([5, 7, 9, 12, 16]), chance.randint(40, 200)
        width = chance.randint(max(30, least_millimetres(size)), 260)
        note, setter = "A few words. " * chance.randrange(6), chance.choice(["", "A reader"])
        block, places = in_slot(paper, size, width, height, note=note, setter=setter, number=1234)
        assert all(Box(0, 0, block.width, block.height).holds(box, 0.01) for box in places)
        assert not any(one.meets(other) for one, other in combinations(places, 2))
        # A refusal names a depth that is enough, and is made only if it must be.
        least = in_slot(paper, size, width, 0, note=note, setter=setter, number=1234)[0].height
        assert block.height == pytest.approx(max(least, height * MM))


@pytest.mark.parametrize("size", [5, 7, 9, 12])
@pytest.mark.parametrize("slot", [(130, 70), (130, 90), (170, 70), (200, 130), (260, 60)])
def test_a_wide_slot_has_no_hole(paper, size, slot):
    block, places = in_slot(paper, size, *slot)
    side = 0.45 * block.height
    corners = product(range(0, int(block.width - side), 4), range(0, int(block.height - side), 4))
    assert all(any(map(Box(x, y, side, side).meets, places)) for x, y in corners)

"""What a run must notice, although nothing has failed."""

import json
import shutil
from datetime import timedelta
from random import Random

import pytest

from publisher import generate
from publisher.engine import generator
from publisher.engine.generator import searches
from publisher.engine.order import Order
from publisher.engine.records import puzzle_record
from publisher.engine.search import Found
from publisher.ledger import distinct, scarcity
from publisher.ledger.schedule import store_missing
from publisher.nightly import writer
from publisher.support import bundled
from publisher.support.targets import Target
from publisher.support.workers import Workers

TODAY = "2026-01-30"


def test_a_ledger_that_is_begun_in_the_past_is_announced_once(undrawn):
    assert "no ledger was found" in undrawn.on(TODAY, "build", "--quiet")
    assert undrawn.on("2026-01-31", "build", "--quiet") == ""


@pytest.fixture
def redrawn(tmp_path, monkeypatch):
    """Whether a run, as if in a new process, draws a target again whose inputs are the same."""
    (tmp_path / "program").mkdir()
    monkeypatch.setattr(bundled, "PACKAGE", tmp_path / "program")
    drawings = []

    def draw():
        drawings.append(1)
        return {"site/page.html": b"%d" % len(drawings)}

    def forget():
        bundled.code_digest.cache_clear()
        bundled.drawing_digest.cache_clear()

    def run():
        forget()
        return bool(
            writer.refresh(tmp_path, [Target("site/page.html", draw)], Workers(1), pytest.fail)
        )

    assert run() and not run()
    yield run
    forget()


def test_a_change_to_the_program_redraws(redrawn, tmp_path):
    (tmp_path / "program" / "module.py").write_text("# mended")
    assert redrawn() and not redrawn()


@pytest.mark.parametrize("library", ["reportlab", "pillow", "jinja2"])
def test_an_upgraded_library_redraws(redrawn, tmp_path, monkeypatch, library):
    record = tmp_path / "libraries" / f"{library}-99.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text(f"Name: {library}\nVersion: 99\n")
    monkeypatch.syspath_prepend(record.parent)
    assert redrawn()


def test_a_stored_day_cannot_be_swapped_for_other_valid_puzzles(small):
    swapped = [puzzle_record(generate(5, "hard", "another"))]
    small.ledger_file(TODAY).write_text(
        json.dumps({"format": 1, "date": TODAY, "puzzles": swapped})
    )
    for command in "build", "verify":
        assert "holds other puzzles than it did" in small.on(TODAY, command, status=1)


@pytest.mark.slow
def test_verify_finds_answers_that_are_early(small):
    day = small.site / "daily" / TODAY
    shutil.copy(small.site / "daily/2026-01-29/answers.html", day)
    assert f"{day / 'answers.html'}: is not due" in small.on(TODAY, "verify", status=1)


@pytest.fixture
def few_boards(monkeypatch):
    """Make it seem that only so many 4×4 boards exist."""

    def limit(count):
        orders = [Order(4, "easy", f"{n}") for n in range(count)]
        boards = list(distinct.make_while_any(orders, set(), Workers(1), "daily"))

        def few(order, *_):
            if order.size > 4 or "pool" in order.seed:
                return searches(order)
            return (iter([Found(0, board)]) for board in Random(order.seed).sample(boards, count))

        for module in generator, scarcity:
            monkeypatch.setattr(module, "searches", few)

    return limit


@pytest.mark.slow
def test_a_size_that_runs_out_warns_well_ahead_and_stops_no_other(unbuilt, few_boards):
    few_boards(60)
    unbuilt.configure(sizes=[4, 5], levels="easy")
    days = unbuilt.days("2026-01-29")
    config, ledger = days.config, days.ledger
    nights = []
    for night in range(64):
        day, said = config.start + timedelta(night), []
        assert store_missing(days, [day], Workers(1), said.append) == 1
        nights.append((" ".join(said), [label.size for label in ledger.days[day].labels]))
    assert any("4×4 boards are running out" in said for said, _ in nights[:25])
    assert all(sizes == [4, 5] for _, sizes in nights[:60])
    assert "4×4 boards have run out" in nights[-1][0] and nights[-1][1] == [5]
    assert not any("5×5" in said for said, _ in nights)


@pytest.mark.slow
def test_a_day_with_no_board_left_fails_the_run_once_the_rest_is_built(unbuilt, few_boards):
    few_boards(1)
    unbuilt.configure(sizes=[4], levels="easy")
    assert f"built without {TODAY}" in unbuilt.on(TODAY, "build", status=1)
    assert unbuilt.public_days() == ["2026-01-29"]

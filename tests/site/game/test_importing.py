"""An import keeps the greater progress, and a streak counts puzzles' days."""

import json
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.site.game.player import NOON, daily


def solves(*days):
    """Entries for puzzles that were solved: for each, how many days ago it ran and was solved."""

    def ago(count):
        return date(2026, 2, 1) - timedelta(count)

    return {
        f"solved:{ago(ran)}/9": {"board": f"b{ran}", "on": str(ago(solved)), "ms": 9000}
        for ran, solved in days
    }


@pytest.fixture
def leave(visit):
    def leave(player):
        """Export, and come back as a newcomer."""
        backup, page = json.dumps(player.export()), player.page
        address = page.url.split("/site/")[0]
        page.goto(f"{address}/site/static/theme.css")
        page.evaluate("localStorage.clear()")
        page.goto(f"{address}/site/{daily()}")
        player.ready()
        return backup

    return leave


@pytest.mark.parametrize("address", [daily(9), "play.html#9-hard"])
@pytest.mark.parametrize("further", ["theirs", pytest.param("ours", marks=pytest.mark.slow)])
def test_a_half_solved_game_outlasts_a_later_touch(visit, leave, address, further):
    player = visit(address)
    player.activate(player.answer()[: 9 if further == "theirs" else 1])
    theirs = player.numbers(), player.shaded()
    backup = leave(player)
    player.wait(60 if further == "theirs" else 0)
    player.go(address).activate(player.answer()[: 9 if further == "ours" else 1])
    ours = player.numbers(), player.shaded()
    player.import_text(backup)
    assert (player.numbers(), player.shaded()) == (theirs if further == "theirs" else ours)
    if "play" in address:
        player.press("Back to the last board")
        assert (player.numbers(), player.shaded()) == (ours if further == "theirs" else theirs)


def test_each_size_comes_back_at_its_level(visit, leave):
    player = visit("play.html#9-hard")
    player.activate([4])
    player.new_board(size=7)
    player.new_board(level="expert")
    player.activate([6])
    backup = leave(player)
    player.go("play.html#7-easy").new_board(size=5)
    player.import_text(backup)
    for size, level, square in (7, "expert", 6), (9, "hard", 4):
        player.new_board(size=size)
        assert (player.page.input_value("#level"), player.shaded()) == (level, [square])


def test_a_slower_solve_is_never_called_the_best(visit, leave):
    player = visit(daily())
    player.solve(seconds=50)
    slower = leave(player)
    player.page.clock.set_system_time(NOON + timedelta(1))
    player.solve(seconds=30)
    player.import_text(slower)
    assert player.text("best") == "0:30"
    expect(player.status).to_contain_text("Solved in 0:30.")

    only_the_game = json.loads(slower)["entries"]["game:2026-01-26/5"]
    faster = json.loads(leave(player))["entries"]["times:5-easy"]
    player.import_entries({"game:2026-01-26/5": only_the_game, "times:5-easy": faster})
    expect(player.status).to_have_text("Solved in 0:50.")


def test_a_file_from_a_browser_that_only_looked_is_called_empty(visit):
    player = visit("play.html")
    assert "holds no games or records" in player.import_text(json.dumps(player.export()))


def test_an_import_shortens_no_streak(visit):
    player = visit(daily())
    player.import_entries(solves((20, 2), (21, 1), (22, 0)))
    assert player.text("streak") == "3"
    player.import_entries(solves((21, 9)))
    assert player.text("streak") == "3"


@pytest.mark.parametrize(
    ("days", "streak", "longest"),
    [
        pytest.param([(3, 3), (2, 1), (1, 1), (0, 0)], 4, 4, id="one finished after midnight"),
        pytest.param([(2, 2), (1, 2), (0, 0)], 3, 3, id="one solved the evening before"),
        pytest.param([(0, 0), (-1, 0)], 2, 2, id="tomorrow's puzzle, to the west"),
        pytest.param([(3, 3), (2, 1)], 2, 2, id="yesterday's is the newest, to the east"),
        pytest.param([(40, 3), (30, 2), (1, 0), (0, 0)], 4, 4, id="the archive, then the day's"),
        pytest.param([(9, 9), (8, 8), (7, 7), (2, 2)], 0, 3, id="a day missed"),
    ],
)
@pytest.mark.slow
def test_a_streak_counts_puzzles_days(visit, days, streak, longest):
    player = visit(daily())
    player.keep(solves(*days))
    assert player.text("streak") == str(streak)
    assert player.text("longest-streak") == str(longest)


@pytest.mark.slow
def test_totals_add_up_over_browsers_but_not_over_imports(visit, leave):
    player = visit("play.html#5-easy")
    player.solve()
    player.go(daily()).solve()
    backup = leave(player)
    player.go("play.html#5-hard").keys("h")
    player.solve()
    for _ in range(2):
        player.import_text(backup)
        assert (player.text("daily-total"), player.text("unlimited-total")) == ("1", "2")

"""play.html."""

import pytest
from playwright.sync_api import expect

from publisher.engine.board import Board
from publisher.engine.solver import climb
from tests.browser import expose
from tests.command import publish
from tests.site.game.player import daily


def kind(player):
    board = player.board()
    return board.width, climb(board).grade


def test_the_address_and_the_lists_choose_the_kind(visit):
    player = visit("play.html")
    assert kind(player) == (7, "easy")
    player.new_board(size=12)
    player.new_board(level="master")
    assert kind(player) == (12, "master")
    assert "#12-master-1" in player.page.url
    for fragment, expected in [
        ("9-hard", (9, "hard")),
        ("expert", (9, "expert")),
        ("99-medium", (9, "medium")),
        ("main", (9, "medium")),
    ]:
        assert kind(visit(f"play.html#{fragment}", beside=player)) == expected
    player.page.evaluate("location.hash = '5-easy'")
    expect(player.cells).to_have_count(25)


def test_each_size_keeps_its_game_and_its_clock(visit):
    player = visit("play.html#9-hard")
    player.click(3)
    player.wait(30)
    nine = player.numbers()
    player.new_board(size=5)
    player.new_board(level="easy")
    player.click(7)
    player.wait(5)
    five = player.numbers()
    player.new_board(size=9)
    assert (player.numbers(), player.shaded(), kind(player)) == (nine, [3], (9, "hard"))
    expect(player.clock).to_have_text("0:30")
    player.reload().new_board(size=5)
    assert (player.numbers(), player.shaded()) == (five, [7])
    expect(player.clock).to_have_text("0:05")


def test_unmet_boards_come_first_and_then_a_repeat_says_so_and_sets_no_record(visit):
    player = visit("play.html#9-medium")
    boards = [player.board()]
    expect(player.status).to_have_text("A new 9×9 Medium board.")
    player.solve(seconds=50)
    for _ in range(3):
        player.new_board()
        boards.append(player.reload().board())
        player.keys("x", "z")
    prints = [board.fingerprint() for board in boards]
    assert prints == prints[:2] * 2
    assert (len(set(prints)), len(set(boards))) == (2, 4)
    expect(player.reload().status).to_contain_text("You have met every 9×9 Medium board for now")
    player.solve(seconds=5)
    expect(player.status).to_contain_text("A board that you have met before sets no record.")
    assert (player.text("best"), player.text("unlimited-total")) == ("0:50", "2")


def test_a_board_skipped_with_no_mark_comes_round_again_and_sets_a_record(visit):
    player = visit("play.html#9-medium")
    boards = [player.board()]
    player.wait(20)
    for _ in range(5):
        player.new_board()
        expect(player.status).to_have_text("A new 9×9 Medium board.")
        boards.append(player.board())
    prints = [board.fingerprint() for board in boards]
    assert prints == prints[:2] * 3 and prints[0] != prints[1]
    # The one that was studied has not been given a fresh clock.
    player.new_board()
    assert player.board() == boards[0]
    player.solve(seconds=5)
    assert player.text("best") == "0:25"


def test_one_batch_is_loaded_at_first_and_one_that_fails_is_passed_over(visit):
    player = visit("play.html#9-medium", real_time=True)
    loaded = player.page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    assert sum("/pool/" in address for address in loaded) == 1
    player.page.route("**/pool/*-0.js*", lambda route: route.abort())
    player.new_board()
    expect(player.status).to_have_text("A new 9×9 Medium board.")
    player.activate([0])
    player.new_board()
    expect(player.status).to_contain_text("No new 9×9 Medium board could be loaded")


@pytest.mark.slow
def test_a_player_meets_200_small_boards_and_then_those_of_the_next_night(visit, tmp_path):
    settings = {"sizes": [5], "start": "2026-02-01", "pool_size": None, "paper": "a4"}
    player = visit((publish(tmp_path, **settings) / "site/play.html").as_uri(), real_time=True)
    next_boards = """async count => {
        const boards = [], board = document.getElementById("board");
        while (boards.length < count) {
            await new Promise((dealt) => {
                new MutationObserver(dealt).observe(board, { childList: true });
                board.querySelector("[role=gridcell]").click();
                document.getElementById("new").click();
            });
            const grid = [...board.children].map((row) => [...row.textContent].map(Number));
            boards.push([grid, document.getElementById("status").textContent]);
        }
        return boards;
    }"""
    met = {player.board().fingerprint()}
    for day, count in ("2026-02-01", 199), ("2026-02-02", 20):
        publish(tmp_path, day, **settings)
        *fresh, (_, said) = player.reload().page.evaluate(next_boards, count + 1)
        met |= {Board(grid).fingerprint() for grid, _ in fresh}
        assert {said for _, said in fresh} == {"A new 5×5 Easy board."}
        assert "is a repeat" in said
    assert len(met) == 220


def test_there_are_eight_turns_and_the_numbers_change(visit):
    player = visit("play.html#7-easy")
    turns = expose(player.page, "game/pool.js").evaluate(
        """() => [0, 1, 2, 3, 4, 5, 6, 7].map((turn) => {
            const packed = { numbers: [1, 2, 3, 3, 3, 3, 3, 3, 3], shaded: [], hints: [] };
            return disguised(packed, turn, [3, 1, 2]).numbers.join("");
        })"""
    )
    assert len(set(turns)) == 8
    assert turns[0] == "312222222"


def test_a_second_tab_never_swaps_the_board_in_the_first(visit):
    link = visit("play.html#7-easy", site="twin").page.url.replace("/twin/", "/site/")
    first = visit("play.html#7-easy")
    ours = first.numbers()
    second = visit("play.html#7-easy", beside=first)
    second.new_board()
    expect(first.button("Back to the last board")).to_be_visible()
    second.page.goto(link)
    expect(second.status).to_contain_text("shared with you")
    second.click(5)
    assert (first.numbers(), first.shaded()) == (ours, [])
    first.new_board(size=5)
    first.new_board(size=7)
    assert first.reload().numbers() == ours
    first.solve(seconds=9)
    assert first.text("best") == "0:09"
    assert second.reload().shaded() == [5]


def test_a_solved_board_survives_a_reload_but_a_link_deals_a_new_one(visit):
    player = visit(daily(5, "hard"), real_time=True)
    player.activate(player.answer())
    player.page.get_by_role("link", name="Play another").click()
    player.page.wait_for_url("**/play.html#5-hard")
    player.activate(player.ready().answer())
    expect(player.reload().status).to_contain_text("Solved")
    player.page.get_by_role("link", name="Play another").click()
    expect(player.status).to_have_text("A new 5×5 Hard board.")
    player.activate(player.answer())
    assert visit("play.html#5-hard", beside=player).shaded() == []


def test_a_board_that_will_not_load_is_reported_and_the_game_is_kept(visit):
    player = visit("play.html#7-easy")
    player.click(3)
    player.page.route("**/pool/*", lambda route: route.abort())
    player.press("New board")
    expect(player.status).to_contain_text("could not be loaded")
    player.page.get_by_label("Size").select_option("9")
    expect(player.page.get_by_label("Size")).to_have_value("7")
    assert player.shaded() == [3] and "#7-easy-" in player.page.url
    player.page.unroute("**/pool/*")
    player.new_board()
    assert player.shaded() == []


def test_it_plays_from_disk(visit, sample):
    player = visit(f"{(sample / 'site' / 'play.html').as_uri()}#9-expert")
    assert kind(player) == (9, "expert")
    player.keys("h")
    link = player.status.get_by_role("link").get_attribute("href")
    assert link.startswith((sample / "site" / "techniques").as_uri())
    assert len(player.reload().shaded()) == 1
    player.solve()
    assert "file:" not in player.text("share-line")


@pytest.mark.parametrize("count", [1, 0], ids=["begun", "unmarked"])
def test_the_size_menu_returns_this_tabs_own_board(visit, count):
    first = visit("play.html#7-easy")
    marks = first.answer()[:count]
    first.activate(marks)
    ours = first.numbers()
    first.new_board(size=5)
    second = visit("play.html#7-easy", beside=first)
    second.new_board()
    second.activate([5])
    second.new_board(level="hard")
    second.activate([6])
    first.reload().new_board(size=7)
    assert (first.numbers(), first.shaded()) == (ours, marks)
    first.solve(seconds=9)
    assert first.text("best") == "0:09"


def test_a_players_own_board_is_never_called_shared(visit):
    player = visit("play.html#7-easy")
    link, ours = player.page.url, player.numbers()
    player.new_board()
    player.page.goto(link)
    expect(player.cells).to_have_text(list(map(str, ours)))
    expect(player.status).to_have_text("A new 7×7 Easy board.")
    player.solve(seconds=9)
    player.new_board()
    player.page.goto(link)
    expect(player.status).to_contain_text("You have met this 7×7 Easy board before")
    player.reload().solve(seconds=2)
    assert player.text("best") == "0:09"

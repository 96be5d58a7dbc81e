"""A shared link holds its whole board, and is not trusted."""

import json
import re

import pytest
from playwright.sync_api import expect

from publisher import generate
from publisher.engine.board import LEVELS
from publisher.site.game.packing import pack
from publisher.wording.words import Wording
from tests.browser import expose
from tests.site.game.player import FORMAT_2, daily
from tests.site.game.test_hints import hint_to_the_end, rungs_linked

ROUND_TRIP = """(text) => {
    const puzzle = new Puzzle(JSON.parse(text));
    const linked = new Puzzle(boardInLink(linkCode(puzzle)));
    const marks = linked.numbers.map(() => 0);
    for (let hint; (hint = shadingHint({ puzzle: linked, marks })); ) marks[hint.square] = 1;
    return [linked.level, linked.numbers, marks.flatMap((mark, at) => (mark ? [at] : []))];
}"""
MODULES = "game/puzzle.js", "game/hints.js", "game/link.js"


def test_a_link_opens_the_very_board_without_the_pool_and_keeps_the_friends_game(visit):
    sender = visit("play.html#9-expert")
    sender.solve()
    link = sender.text("share-line").split()[-1]
    # The other publication has no 9×9 boards at all.
    friend = visit("play.html", site="odd", beside=sender)
    friend.activate([2])
    friend.page.goto(link.replace("/site/", "/odd/") + ").")
    expect(friend.status).to_contain_text("A 9×9 Expert board that was shared with you")
    friend.activate(sender.shaded()[:1])
    assert (friend.reload().numbers(), friend.shaded()) == (sender.numbers(), sender.shaded()[:1])
    assert friend.page.input_value("#size") == "9"
    friend.solve(seconds=5)
    expect(friend.status).to_have_text("Solved in 0:05. A shared board sets no record.")
    assert (friend.text("best"), friend.text("unlimited-total")) == ("–", "1")
    friend.new_board()
    friend.new_board(level="easy")
    assert (len(friend.numbers()), friend.shaded()) == (16, [2])


def test_an_unsolved_boards_address_opens_it_for_a_friend_and_for_its_player(visit):
    sender = visit("play.html#7-hard", permissions=["clipboard-read", "clipboard-write"])
    sender.activate([3])
    sender.page.evaluate("location.hash = 'main'")
    sender.page.wait_for_url("**/play.html#7-hard-*")
    sender.press("Share this board")
    expect(sender.page.locator("#share-board-note")).to_contain_text("Copied")
    link = sender.page.evaluate("navigator.clipboard.readText()")
    assert link == sender.page.url
    friend = visit(link)
    assert (friend.numbers(), friend.shaded()) == (sender.numbers(), [])
    sender.new_board()
    sender.page.goto(link)
    expect(sender.status).to_have_text("Your 7×7 Hard board, as you left it.")
    assert (sender.numbers(), sender.shaded()) == (friend.numbers(), [3])


def test_a_link_of_version_1_still_opens_and_its_hints_teach_its_level(visit):
    shared = json.loads((FORMAT_2 / "link.json").read_text())
    player = visit(f"play.html{shared['fragment']}")
    assert player.numbers() == shared["numbers"]
    assert "short-chains" in rungs_linked(hint_to_the_end(player))


@pytest.mark.slow
def test_every_kind_survives_a_link_with_hints_to_the_end(visit):
    page, words = expose(visit(daily()).page, *MODULES), Wording.load()
    for size, level in [*((size, level) for size in (4, 7) for level in LEVELS), (25, "expert")]:
        text = pack(generate(size, level, "link"), words)
        packed = json.loads(text)
        assert page.evaluate(ROUND_TRIP, text) == [level, packed["numbers"], packed["shaded"]]


@pytest.mark.slow
def test_a_damaged_or_made_up_link_opens_no_board(visit):
    fragment = json.loads((FORMAT_2 / "link.json").read_text())["fragment"]
    code = fragment.split("-")[-1]
    player = visit(f"play.html{fragment[:-7]}")
    expect(player.status).to_contain_text("That link is incomplete or damaged")
    assert "#7-master-" in player.page.url and code[:20] not in player.page.url
    page = expose(player.page, *MODULES)
    damaged = [code[:end] for end in range(len(code))]
    damaged += [
        f"{code[:at]}{'b' if code[at] == 'a' else 'a'}{code[at + 1 :]}" for at in range(len(code))
    ]
    damaged += [code.lower(), f"{code}<b>", "1" + "Z" * 100_000]
    assert page.evaluate("codes => codes.filter(boardInLink)", damaged) == []
    wrong_answer = """code => {
        const packed = boardInLink(code);
        return boardInLink(linkCode(new Puzzle({ ...packed, shaded: packed.shaded.slice(1) })));
    }"""
    assert page.evaluate(wrong_answer, code) is None


@pytest.mark.slow
def test_a_link_with_no_steps_still_gives_hints(visit):
    player = visit(daily())
    bare = """() => {
        const packed = JSON.parse(document.getElementById("puzzle").textContent);
        return linkCode(new Puzzle({ ...packed, hints: [] }));
    }"""
    player.go(f"play.html#5-easy-{expose(player.page, *MODULES).evaluate(bare)}").keys("h")
    expect(player.status).to_have_text(re.compile(r"The \d at row \d, column \d must be shaded\."))
    player.keys(*"h" * 12)
    expect(player.status).to_contain_text("Solved")

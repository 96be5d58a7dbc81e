"""Two browsers, an outage or no storage: nothing is published that the player did not choose."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from publisher.scores.messages import Refusal
from publisher.scores.names import clean_name
from tests.command import ROOT
from tests.scores.leaderboard import DAY, flag, key
from tests.scores.test_in_browser import PUZZLE, TIMES, player, publication, server, visiting  # noqa: F401
from tests.site.game.player import NOON

# ruff: noqa: F811
pytestmark = pytest.mark.slow

OTHER_PUZZLE = f"daily/{DAY}/6x6.html"
WAITING_EXPORT = ROOT / "tests/fixtures/scores/saves-2/export.json"


def names(server):
    return [
        row["name"]
        for size in (5, 6)
        for row in server.get(f"/v1/puzzles/{DAY}/{size}").json()["top"]
    ]


def join(player, name=None):
    player.solve(seconds=30)
    player.add_time(name)
    expect(player.place).to_contain_text("first time")


def join_unaware(player, name=None):
    """The offer is made with no signal, and so under the name that this browser knows."""
    player.page.route("**/v1/**", lambda route: route.abort())
    with player.page.expect_event("requestfailed"):
        player.solve(seconds=30)
    player.page.unroute_all()
    player.add_time(name)
    expect(player.place).to_contain_text("first time")


def add_in_an_outage(player, name=None):
    player.page.route("**/v1/**", lambda route: route.abort())
    player.solve(seconds=30)
    player.add_time(name)
    expect(player.place).to_contain_text("will be sent later")


def leave(player):
    player.press("Delete my times")
    player.press("Delete them")
    expect(player.page.locator("#scores-notice")).to_contain_text("no longer holds")


@pytest.fixture
def laptop(browser, server):
    with visiting(browser, server.site + OTHER_PUZZLE) as entrant:
        yield entrant


@pytest.mark.parametrize(("typed", "shown"), [(None, "Owl"), ("Lark", "Lark")])
def test_a_second_browser_follows_a_rename_unless_a_name_is_typed(
    server, player, laptop, typed, shown
):
    join(player, "Ann Smith")
    laptop.import_text(json.dumps(player.export()))
    player.page.get_by_label("Your nickname", exact=True).fill("Owl")
    player.press("Rename")
    expect(player.page.locator("#scores-top")).to_contain_text("Owl")
    join_unaware(laptop, typed)
    assert names(server) == [shown, shown]
    assert not [sent for sent in laptop.asked if "Ann Smith" in (sent.post_data or "")]
    for each in laptop, player.reload():
        expect(each.page.locator("#scores-new-name")).to_have_value(shown)


def rename(player, name):
    player.page.get_by_label("Your nickname", exact=True).fill(name)
    player.press("Rename")


def test_two_browsers_that_each_joined_keep_the_later_name(server, player, laptop):
    join(player, "Ann")
    join(laptop, "Ann")
    rename(player, "Owl")
    expect(player.page.locator("#scores-top")).to_contain_text("Owl")
    laptop.import_text(json.dumps(player.export()))
    expect(laptop.page.locator("#scores-top")).to_contain_text("Owl")
    player.import_text(json.dumps(laptop.export()))
    for each in player, laptop:
        expect(each.reload().page.locator("#scores-new-name")).to_have_value("Owl")
    assert names(server) == ["Owl", "Owl"]


def test_a_second_time_is_told_and_its_name_is_taken(server, player, laptop):
    add_in_an_outage(laptop.go(PUZZLE), "Ann")
    laptop.page.unroute_all()
    laptop.press("Try again")
    expect(laptop.place).to_have_text("Yours is the first time for this puzzle.")
    player.solve(seconds=20)
    saved = laptop.export()["entries"]
    player.import_entries({"scores:player": saved["scores:player"]})
    player.add_time("Owl")
    expect(player.place).to_contain_text("first time that you added for this puzzle counts: 0:30")
    assert server.get(TIMES).json()["top"] == [{"name": "Owl", "ms": 30_000}]


def test_a_hidden_players_page_agrees_with_itself(publication, server, player):
    for other in range(1, 12):
        solve = publication.solve(40_000 + other, f"P{other}")
        server.post("/v1/solves", json=solve, headers=key(other))
    player.solve(seconds=30)
    player.add_time("Cheat")
    expect(player.place).to_contain_text("1 of 12")
    publication.command("hide", "Cheat")
    rename(player, "Owl")
    for table in "top", "best":
        expect(player.page.locator(f"#scores-{table} [aria-current]")).to_contain_text("1Owl0:30")
        assert len(player.rows(f"scores-{table}")) == 10
    expect(player.page.locator("#scores-summary")).to_contain_text("12 players")
    expect(player.reload().page.locator("#scores-new-name")).to_have_value("Owl")
    assert "Owl" not in names(server)


def test_word_of_an_outage_goes_when_the_server_is_back(player):
    join(player, "Ann")
    player.page.route("**/v1/**", lambda route: route.abort())
    player.reload().open_lists()
    rename(player, "Owl")
    errors = player.page.locator("#scores").get_by_text("cannot be reached")
    expect(errors).to_have_count(2)
    player.page.unroute_all()
    player.wait(15)
    expect(errors).to_have_count(0)


@pytest.mark.parametrize("typed", [None, "Ann"])
def test_an_offer_left_open_publishes_a_deleted_name_only_if_typed_again(
    server, player, laptop, typed
):
    join(player, "Ann")
    laptop.import_text(json.dumps(player.export()))
    with laptop.page.expect_response("**/v1/player"):
        laptop.solve(seconds=30)
    leave(player)
    laptop.add_time(typed)
    if typed:
        expect(laptop.place).to_contain_text("first time")
    else:
        expect(laptop.page.get_by_text("waiting has not been sent")).to_be_visible()
        expect(laptop.page.get_by_label("Nickname", exact=True)).to_have_value("")
    assert names(server) == ([typed] if typed else [])


def test_rename_sends_no_name_that_was_only_left_in_its_field(server, player, laptop):
    join(player, "Ann")
    laptop.import_text(json.dumps(player.export()))
    with laptop.page.expect_response("**/v1/player"):
        laptop.open_lists()
    rename(player, "Owl")
    expect(player.page.locator("#scores-top")).to_contain_text("Owl")
    laptop.press("Rename")
    expect(laptop.page.locator("#scores-new-name")).to_have_value("Owl")
    leave(player)
    rename(laptop, "Lark")
    expect(laptop.page.locator("#scores-notice")).to_contain_text("no longer holds")
    assert names(server) == []


def test_the_offer_suggests_no_name_that_was_changed_or_deleted_elsewhere(player, laptop):
    join(player, "Ann Smith")
    laptop.import_text(json.dumps(player.export()))
    player.page.get_by_label("Your nickname", exact=True).fill("Owl")
    player.press("Rename")
    expect(player.page.locator("#scores-top")).to_contain_text("Owl")
    laptop.solve(seconds=30)
    offered = laptop.page.get_by_label("Nickname", exact=True)
    expect(offered).to_have_value("Owl")
    leave(player)
    laptop.reload()
    expect(offered).to_have_value("")


def test_an_export_from_before_a_deletion_publishes_nothing_until_asked(server, player, laptop):
    add_in_an_outage(player, "Ann Smith")
    export = json.dumps(player.export())
    player.page.unroute_all()
    player.press("Try again")
    expect(player.place).to_contain_text("first time")
    leave(player)
    for each in player, laptop:
        each.import_text(export)
        expect(each.page.get_by_text("waiting has not been sent")).to_be_visible()
        assert names(server) == [] and "Ann Smith" not in str(each.storage())
    laptop.go(PUZZLE).add_time("Owl")
    expect(laptop.place).to_contain_text("first time")
    assert names(server) == ["Owl"]


@pytest.mark.parametrize("typed", [None, "Lark"])
def test_what_waited_since_before_a_deletion_elsewhere_is_not_sent(server, player, laptop, typed):
    join(player, "Ann")
    laptop.import_text(json.dumps(player.export()))
    add_in_an_outage(laptop, typed)
    leave(player)
    # Its clock has been standing still.
    laptop.page.clock.set_system_time(NOON + timedelta(hours=1))
    laptop.page.unroute_all()
    laptop.press("Try again")
    expect(laptop.page.get_by_text("waiting has not been sent")).to_be_visible()
    expect(laptop.page.get_by_label("Nickname", exact=True)).to_have_value("")
    assert names(server) == []


def test_a_time_that_waited_in_an_export_is_sent_for_a_player_who_is_still_there(
    server, player, laptop
):
    join(player, "Ann")
    add_in_an_outage(player.go(OTHER_PUZZLE))
    laptop.import_text(json.dumps(player.export()))
    expect(laptop.place).to_contain_text("first time")
    assert names(server) == ["Ann", "Ann"]


def test_a_stored_export_with_a_waiting_time_opens_whole(player):
    player.page.route("**/v1/**", lambda route: route.abort())
    player.import_text(WAITING_EXPORT.read_text())
    expected = json.loads(WAITING_EXPORT.read_text())["entries"]
    del expected["scores:player"]["typed"]
    assert expected.items() <= player.export()["entries"].items()


def test_with_storage_blocked_there_is_no_offer(player):
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })"
    )
    player.reload().solve(seconds=30)
    player.open_lists()
    expect(player.page.locator("#scores-notice")).to_contain_text("cannot add a time")
    expect(player.page.locator("#scores-own, #scores-who").filter(visible=True)).to_have_count(0)


def test_the_field_refuses_what_the_server_would_and_a_held_time_is_told(server, player):
    player.page.route("**/v1/**", lambda route: route.abort())
    player.solve(seconds=30)
    field = player.page.get_by_label("Nickname", exact=True)
    fit = (
        "x" * 24,
        "e\u0301" * 24,
        flag("gbwls") * 24,
        "👩\u200d👩\u200d👧 7️⃣ 🇮🇪",
        "گل\u200cها",
        "한" * 24,
    )
    for name in *fit, "...", "a\u202eb", flag("gbsct") * 25, "😀" * 25, "x" * 25:
        field.fill(name)
        expect(field).to_have_attribute("aria-invalid", str(name not in fit).lower())
        if name in fit:
            clean_name(name)
        else:
            with pytest.raises(Refusal):
                clean_name(name)
    player.add_time()
    expect(player.page.locator("#scores-name-note")).to_contain_text("up to 24 characters")
    assert not any("scores" in name for name in player.storage())

    # Only the server knows the publisher's list, and by then the player is on another page.
    player.add_time("Admin")
    expect(player.place).to_contain_text("will be sent later")
    player.page.unroute_all()
    player.go("play.html")
    warning = player.page.locator("#scores-unsent")
    expect(warning).to_be_in_viewport(ratio=1)
    address = player.page.url
    warning.get_by_role("button").click()
    expect(player.page.locator("#scores-notice")).to_contain_text("cannot be used")
    expect(player.page.locator("#scores-new-name")).to_be_in_viewport(ratio=1)
    assert player.page.url == address
    player.page.get_by_label("Your nickname", exact=True).fill(f"Ann {flag('gbwls')}")
    player.press("Rename")
    expect(player.page.locator("#scores-best")).to_contain_text("Ann")
    assert server.get(TIMES).json()["top"][0]["name"] == f"Ann {flag('gbwls')}"
    expect(warning).to_be_hidden()


@pytest.mark.parametrize("look", ["start", "other", "step", "every answer", "key", "afterwards"])
def test_a_look_at_the_answer_before_solving_is_not_ranked(server, player, look):
    if look == "afterwards":
        player.solve(seconds=30)
    reader = player.page.context.new_page()
    reader.goto(f"{server.site}daily/{DAY}/index.html")
    if look == "key":
        reader.route("**/*.pdf", lambda route: route.fulfill(status=204))
        reader.get_by_role("link", name="PDF of the answers").click()
    elif look == "other":
        reader.goto(server.site + OTHER_PUZZLE)
        reader.get_by_role("link", name="Answers").click()
        reader.get_by_role("button", name="Answer").click()
    else:
        reader.get_by_role("link", name="See each answer").click()
        # A look at another board costs this one nothing.
        reader.locator("#size-6").get_by_role("button", name="Answer").click()
    if look == "step":
        reader.locator("#size-5").get_by_role("button", name="Next").click()
    elif look in ("every answer", "afterwards"):
        reader.get_by_role("link", name="Every answer").click()
        expect(reader.get_by_role("slider").first).not_to_have_value("0")
    player.reload().solve(seconds=30)
    counts = look not in ("start", "other", "afterwards")
    assert ("after a look" in player.status.text_content()) == counts
    expect(player.button("Add my time")).to_be_visible(visible=not counts)
    assert "looked" in player.export()["entries"]

"""What the build makes for the game, and what a new night changes."""

import json
import re
from dataclasses import replace
from datetime import date, timedelta

import pytest

from publisher.config.publication import load_publication
from publisher.engine.board import LEVELS, Board
from publisher.ledger.archive import Archive
from publisher.ledger.ledger import Ledger
from publisher.ledger.pool import make_pool
from publisher.site.game.pages import play_targets
from publisher.site.theme import Theme
from publisher.support.workers import Workers
from publisher.wording.branding import Branding
from tests.command import SAMPLE, SAMPLE_DATE, stored

TODAY = date.fromisoformat(SAMPLE_DATE)


@pytest.fixture(scope="module")
def targets_on(sample):
    config = load_publication(sample.parent / "config" / "publisher.yaml")
    theme = Theme.of(config, Branding.of(config))
    archive = Archive(Ledger(sample / "ledger").in_order(), TODAY, config.answers_after_days)

    def targets_on(today, **changes):
        changed = config.model_copy(update=changes)
        pool = make_pool(changed, today, Workers(1))
        targets = play_targets(changed, theme, replace(archive, public_through=today), pool)
        return {target.name: target for target in targets}

    return targets_on


def test_a_night_changes_today_yesterday_and_one_batch_of_each_kind(targets_on):
    before, after = (targets_on(TODAY - timedelta(days), sizes=(9,)) for days in (1, 0))
    known = {target.describe() for target in before.values()}
    changed = [name for name, target in after.items() if target.describe() not in known]
    assert [name for name in changed if "/pool/" not in name] == [
        "play/2026-01-31",
        "play/2026-02-01",
    ]
    kinds = [re.search(r"pool/(\d+)-(\w+)-", name).groups() for name in changed if "pool" in name]
    assert kinds == [("9", level) for level in LEVELS]


def test_a_page_links_the_answers_only_when_they_are_due(sample):
    for day, due in ("2026-01-31", True), (SAMPLE_DATE, False):
        page = (sample / "site" / "daily" / day / "7x7.html").read_text()
        links = set(re.findall(r'href="([^"/]+)"', page))
        assert links >= {"index.html", "5x5.html", "puzzles-a4.pdf", "puzzles-letter.pdf"}
        assert ("answers.html#size-7" in links) == due


def test_a_days_pages_stay_under_55_kb(sample):
    for day in (sample / "site" / "daily").iterdir():
        sizes = [page.stat().st_size for page in day.glob("[0-9]*x*.html")]
        assert len(sizes) == 4
        assert sum(sizes) <= 55_000


def test_the_pool_is_full_and_holds_no_daily_board(sample):
    days = [day.name for day in (sample / "site" / "daily").iterdir()]
    dailies = {Board(p["grid"]).fingerprint() for day in days for p in stored(sample, day)}
    slots = list((sample / "site" / "game" / "pool").iterdir())
    assert len(slots) == len(SAMPLE["sizes"]) * len(LEVELS) * SAMPLE["pool_size"]
    for slot in slots:
        numbers = json.loads(re.search(r'"numbers":(\[.*?\])', slot.read_text())[1])
        rows = zip(*[iter(numbers)] * int(slot.name.split("-")[0]), strict=True)
        assert Board(list(rows)).fingerprint() not in dailies


def test_the_seed_is_in_nothing_that_the_game_publishes(targets_on):
    ours, others = (
        targets_on(TODAY, pool_size=1, sizes=(7,), seed=s) for s in (SAMPLE["seed"], "b")
    )
    for name, target in ours.items():
        files = target.files()
        assert not any(SAMPLE["seed"].encode() in data for data in files.values())
        assert (files == others[name].files()) == ("/pool/" not in name)

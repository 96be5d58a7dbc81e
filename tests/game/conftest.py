import shutil
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser import served
from tests.game.player import FORMAT_1, NOON, ODD_TITLE, Player
from tests.support import publish

expect.set_options(timeout=20_000)

TRANSLATION = {
    "steps.yaml": 'numbered: "{square} ({number})"\n',
    "game.yaml": "controls: {hint: Indice}\n",
}


@pytest.fixture(scope="session")
def odd(tmp_path_factory):
    """Another publication: an awkward title, words of its own, the extreme sizes, an old day."""
    folder = tmp_path_factory.mktemp("odd")
    shutil.copytree(FORMAT_1 / "ledger", folder / "output" / "ledger")
    (folder / "own" / "wording").mkdir(parents=True)
    for name, text in TRANSLATION.items():
        (folder / "own" / "wording" / name).write_text(text)
    settings = {"sizes": [4, 25], "levels": "easy", "expert_times": {4: "0:20"}, "paper": "a5"}
    return publish(
        folder, title=ODD_TITLE, start="2026-01-31", pool_size=1, templates="../own", **settings
    )


@pytest.fixture(scope="session")
def host(sample, odd, tmp_path_factory):
    """One host with three publications. `site/` and `twin/` hold the very same puzzles."""
    folder = tmp_path_factory.mktemp("host")
    for name, output in ("site", sample), ("twin", sample), ("odd", odd):
        (folder / name).symlink_to(output / "site")
    with served(folder) as address:
        yield address


@pytest.fixture
def visit(browser, host):
    """Open a page in a fresh browser whose clock stands still, or in a tab `beside` a player.

    Any script error or request to another host fails the test.
    """
    contexts, faults = [], []

    def new_context(before, real_time, options):
        context = browser.new_context(
            **{"timezone_id": "UTC", "reduced_motion": "reduce"} | options
        )
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request",
            lambda sent: sent.url.startswith((host, "file:", "blob:")) or faults.append(sent.url),
        )
        if not real_time:
            context.clock.install(time=NOON - timedelta(hours=1))
            context.clock.pause_at(NOON)
        if before:
            context.add_init_script(before)
        return context

    def visit(address, *, site="site", beside=None, before=None, real_time=False, **options):
        context = beside.page.context if beside else new_context(before, real_time, options)
        player = Player(context.new_page())
        player.page.goto(address if ":" in address else f"{host}{site}/{address}")
        is_game = options.get("java_script_enabled", True) and player.page.locator("#game").count()
        return player.ready() if is_game else player

    yield visit
    for context in contexts:
        context.close()
    assert faults == []

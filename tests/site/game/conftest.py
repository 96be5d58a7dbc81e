import shutil
from datetime import timedelta

import pytest

from tests.browser import served
from tests.command import made_once, publish
from tests.site.game.player import FORMAT_1, NOON, ODD_TITLE, Player

TRANSLATION = {
    "steps.yaml": 'numbered: "{square} ({number})"\n',
    "game.yaml": "controls: {hint: Indice}\n",
}


@pytest.fixture(scope="session")
def odd(tmp_path_factory):
    """Another publication: an awkward title, words of its own, the extreme sizes, an old day."""
    return made_once(tmp_path_factory, "odd", publish_odd) / "output"


def publish_odd(folder):
    shutil.copytree(FORMAT_1 / "ledger", folder / "output" / "ledger")
    (folder / "own" / "wording").mkdir(parents=True)
    for name, text in TRANSLATION.items():
        (folder / "own" / "wording" / name).write_text(text)
    settings = {"sizes": [4, 25], "levels": "easy", "expert_times": {4: "0:20"}, "paper": "a5"}
    settings["days"] = {"2026-02-01": {"note": "A word from the editor."}}
    publish(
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


@pytest.fixture(scope="session")
def faults():
    """Script errors, and requests to another host."""
    return []


@pytest.fixture(scope="session")
def new_profile(browser, host, faults):
    def new_profile(before=None, real_time=False, **options):
        usual = {"timezone_id": "UTC", "reduced_motion": "reduce", "service_workers": "block"}
        profile = browser.new_context(**usual | options)
        profile.on("weberror", lambda error: faults.append(error.error))
        profile.on(
            "request",
            lambda sent: sent.url.startswith((host, "file:", "blob:")) or faults.append(sent.url),
        )
        if not real_time:
            profile.clock.install(time=NOON - timedelta(hours=1))
            profile.clock.pause_at(NOON)
        if before:
            profile.add_init_script(before)
        return profile

    return new_profile


@pytest.fixture(scope="module")
def usual_tab(new_profile):
    """Wiping a tab costs far less than opening a profile for each test."""
    with new_profile() as profile:
        yield profile.new_page()


@pytest.fixture
def visit(new_profile, usual_tab, host, faults):
    """Open a page as a newcomer whose clock stands still at noon, or in a tab `beside` a player.

    `before` is a script to run first, and other options go to playwright. Any fault fails the test.
    """
    spare, profiles = [usual_tab], []

    def new_tab(beside, options):
        if beside:
            return beside.page.context.new_page()
        if spare and not options:
            return spare.pop()
        profiles.append(new_profile(**options))
        return profiles[-1].new_page()

    def visit(address, *, site="site", beside=None, **options):
        player = Player(new_tab(beside, options))
        player.page.goto(address if ":" in address else f"{host}{site}/{address}")
        is_game = options.get("java_script_enabled", True) and player.page.locator("#game").count()
        return player.ready() if is_game else player

    yield visit
    for opened in *profiles, *usual_tab.context.pages[1:]:
        opened.close()
    if not spare:
        # Leave the game first, since it saves as it goes.
        usual_tab.goto(f"{host}site/static/theme.css")
        usual_tab.evaluate("localStorage.clear()")
        usual_tab.clock.set_system_time(NOON)
    found, faults[:] = faults[:], []
    assert found == []

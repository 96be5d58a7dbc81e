"""One person's browsers act in any order, and a name that was given up never comes back.

The pages run in Chromium against the real server. The test keeps a record of what was typed and
deleted, in which browser and under which keys, and checks each name that appears against it.
"""

import json
import random
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import timedelta

import pytest
from sqlalchemy import text

from tests.nightly.small import Small
from tests.scores.leaderboard import DAY, PUBLIC_DAYS, Leaderboard
from tests.scores.test_in_browser import visiting
from tests.site.game.player import NOON

pytestmark = pytest.mark.slow

PUZZLES = [(day, size) for day in PUBLIC_DAYS for size in (5, 6)]
NAMES = "Ann", "Bo", "Cy", "Di"
STEPS = 40
STEP = timedelta(minutes=10)
# With a weak signal, a write arrives and its reply does not.
SIGNAL = """
    const realFetch = fetch;
    window.pending = 0;
    window.fetch = async (address, options) => {
        const signal = sessionStorage.signal ?? "good";
        if (signal === "none") throw new TypeError("No signal");
        pending++;
        try {
            const reply = await realFetch(address, options);
            const json = await reply.json().catch(() => ({}));
            if (signal === "weak" && options.method !== "GET") throw new TypeError("Cut off");
            return { status: reply.status, headers: reply.headers, json: async () => json };
        } finally {
            pending--;
        }
    };
"""
UNTIL_QUIET = """async () => {
    const { port1, port2 } = new MessageChannel();
    for (let quiet = 0; quiet < 20; quiet = pending ? 0 : quiet + 1) {
        await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
    }
}"""


@pytest.fixture(scope="module")
def publication(tmp_path_factory):
    folder = tmp_path_factory.mktemp("devices")
    site, leaderboard = Small(folder), Leaderboard(folder, days=PUBLIC_DAYS)
    leaderboard.configure(start=PUBLIC_DAYS[0])
    site.on(DAY, "build")
    return leaderboard


class Device:
    def __init__(self, player, clock_error):
        self.player, self.page, self.clock_error = player, player.page, clock_error
        self.signal = "good"
        self.page.add_init_script(SIGNAL)
        player.reload()

    def settle(self):
        self.page.evaluate(UNTIL_QUIET)

    def set_signal(self, signal):
        self.signal = signal
        self.page.evaluate("signal => sessionStorage.signal = signal", signal)
        if signal != "none":
            self.page.evaluate("dispatchEvent(new Event('online'))")

    def keys(self):
        saved = self.page.evaluate("HITORI.store.read('scores:player', () => true)")
        return set(saved["keys"]) if saved else set()

    def shows(self, id):
        return self.page.locator(f"#{id}").is_visible()

    def open_offer(self, day, size):
        self.player.go(f"daily/{day}/{size}x{size}.html")
        if "Solved" not in self.player.status.text_content():
            self.player.solve(seconds=20)
        self.player.open_lists()
        self.settle()


@dataclass
class Act:
    """A name that was typed, or with no name a deletion."""

    device: Device
    keys: set
    name: str | None
    has_arrived: bool = False
    is_given_up: bool = False


class Person:
    def __init__(self, leaderboard, client, devices, chance):
        self.leaderboard, self.client, self.devices = leaderboard, client, devices
        self.chance = chance
        self.acts, self.exports, self.story = [], [], []
        self.published, self.hidden = set(), None
        self.now = NOON

    def add_time(self, device, puzzle=None, name=None):
        if puzzle or not device.shows("scores-offer"):
            device.open_offer(*puzzle or self.chance.choice(PUZZLES))
        if not device.shows("scores-offer"):
            return None
        if not name and (self.chance.random() < 0.3 or not device.page.input_value("#scores-name")):
            name = self.chance.choice(NAMES)
        before = device.keys()
        device.player.add_time(name)
        if name:
            self.acts.append(Act(device, before | device.keys(), name))
        return name

    def add_with_no_signal(self, device):
        device.set_signal("none")
        return self.add_time(device, name=self.chance.choice(NAMES))

    def leave_an_offer_open(self, device):
        device.open_offer(*self.chance.choice(PUZZLES))

    def rename(self, device, name=None):
        device.player.open_lists()
        device.settle()
        if not device.shows("scores-rename"):
            return None
        if name := name or self.chance.choice([*NAMES, None]):
            device.page.fill("#scores-new-name", name)
        act = Act(device, device.keys(), name)
        device.player.press("Rename")
        device.settle()
        if name and device.signal != "none":
            self.acts.append(act)
        # A rename does not wait for a signal, so what is left in its field is put away.
        if device.signal != "good" or device.page.locator("[aria-invalid=true]").count():
            device.player.reload()
        return name

    def delete(self, device):
        device.player.open_lists()
        device.settle()
        if device.shows("scores-delete"):
            self.acts.append(Act(device, device.keys(), None))
            device.player.press("Delete my times")
            device.player.press("Delete them")

    def export(self, device):
        self.exports.append(json.dumps(device.player.export()))

    def import_any_export(self, device):
        if self.exports:
            device.player.import_text(self.chance.choice(self.exports))

    def import_another(self, device, other=None):
        self.export(other or self.chance.choice([d for d in self.devices if d is not device]))
        device.player.import_text(self.exports[-1])

    def lose_signal(self, device):
        device.set_signal(self.chance.choice(["none", "weak"]))
        return device.signal

    def find_signal(self, device):
        device.set_signal("good")

    def hide_or_show(self, _):
        if self.hidden:
            self.leaderboard.command("hide", self.hidden, "--undo")
            self.hidden = None
        elif self.published:
            self.hidden = self.chance.choice(sorted(self.published))
            self.leaderboard.command("hide", self.hidden)
        return self.hidden

    def step(self, action, device, *given):
        self.pass_time()
        outcome = action(device, *given)
        for each in self.devices:
            each.settle()
        self.story.append(f"{self.devices.index(device)}: {action.__name__} {outcome or ''}")
        self.check()

    def pass_time(self):
        """The browsers' clocks are moved on, and the server's stored moments back."""
        self.now += STEP
        for device in self.devices:
            device.page.clock.set_system_time(self.now + device.clock_error)
        with self.leaderboard.connection() as connection:
            for table, column in ("players", "named_ms"), ("player_keys", "deleted_ms"):
                earlier = f"{column} - {STEP.seconds * 1000}"
                connection.execute(text(f"UPDATE {table} SET {column} = {earlier}"))

    def check(self):
        story = "\n".join(self.story)
        rows = self.leaderboard.rows()
        stored = {row.name for row in rows["players"]}
        lists = [self.client.get(f"/v1/puzzles/{day}/{size}").json() for day, size in PUZZLES]
        assert all(times["count"] == len(times["top"]) for times in lists), story
        published = {row["name"] for times in lists for row in times["top"]}
        standing = {act.name for act in self.acts if not act.is_given_up}
        assert published - self.published <= standing, story
        self.published = published

        for at, act in enumerate(self.acts):
            # A name has arrived when the server shows it. Until then it may be refused, or too old.
            has_arrived = act.name in stored if act.name else True
            if act.has_arrived or act.device.signal != "good" or not has_arrived:
                continue
            act.has_arrived = True
            for earlier in self.acts[:at]:
                if earlier.keys & act.keys and earlier.name != act.name:
                    earlier.is_given_up = True
        for act in self.acts:
            act.is_given_up |= act.has_arrived and act.name not in stored

    def wander(self):
        actions = Counter(
            {
                self.add_time: 3,
                self.add_with_no_signal: 3,
                self.leave_an_offer_open: 1,
                self.rename: 4,
                self.delete: 1,
                self.export: 1,
                self.import_any_export: 2,
                self.import_another: 4,
                self.lose_signal: 1,
                self.find_signal: 5,
                self.hide_or_show: 1,
            }
        )
        for _ in range(STEPS):
            action = self.chance.choice([*actions.elements()])
            cut_off = [device for device in self.devices if device.signal != "good"]
            if action != self.find_signal:
                self.step(action, self.chance.choice(self.devices))
            elif cut_off:
                self.step(action, self.chance.choice(cut_off))

    def come_home(self):
        """With a signal everywhere and every export imported, the person is one player."""
        first, *others = self.devices
        if self.hidden:
            self.step(self.hide_or_show, first)
        for device in self.devices:
            if device.signal != "good":
                self.step(self.find_signal, device)
        for other in others:
            self.step(self.import_another, first, other)
        self.step(self.rename, first, "Last")
        for other in others:
            self.step(self.import_another, other, first)
        names = [row.name for row in self.leaderboard.rows()["players"]]
        assert names in ([], ["Last"]), "\n".join(self.story)


@pytest.mark.parametrize(
    ("seed", "setting"),
    [(1, "nginx"), (2, "postgresql"), *((seed, "sqlite") for seed in range(3, 7))],
)
def test_a_name_given_up_is_not_published_until_typed_again(
    browser, publication, tmp_path, request, seed, setting
):
    publication.database = str(tmp_path / "scores.sqlite3")
    if setting == "postgresql":
        publication.database = request.getfixturevalue("cluster").new_database()
    chance = random.Random(seed)
    with ExitStack() as stack:
        serving = publication.behind_nginx if setting == "nginx" else publication.with_site
        client = stack.enter_context(serving(writes_a_minute=10_000))
        devices = [
            Device(stack.enter_context(visiting(browser, f"{client.site}play.html")), error)
            for error in (timedelta(0), timedelta(hours=5), timedelta(hours=-3))[: 2 + seed % 2]
        ]
        person = Person(publication, client, devices, chance)
        for device, puzzle in zip(devices, PUZZLES, strict=False):
            person.step(person.add_time, device, puzzle, "Ann")
        assert person.published == {"Ann"}
        person.step(person.import_another, devices[0], devices[1])
        person.wander()
        person.come_home()

"""A person at a puzzle page, who knows only what the page shows."""

import json
from datetime import UTC, datetime
from itertools import pairwise

from playwright.sync_api import expect

from publisher.engine.board import Board
from publisher.engine.prover import prove
from tests.command import ROOT

NOON = datetime(2026, 2, 1, 12, tzinfo=UTC)
DAY_OF_LEVEL = {
    "easy": "2026-01-26",
    "medium": "2026-01-28",
    "hard": "2026-01-30",
    "expert": "2026-01-31",
    "master": "2026-02-01",
}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
ODD_TITLE = 'R&D </script><b>"x"'
FORMAT_1 = ROOT / "tests" / "fixtures" / "game" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
FORMAT_2_1 = FORMAT_1.with_name("format-2.1")
FORMAT_2_2 = FORMAT_1.with_name("format-2.2")


def daily(size=5, level="easy"):
    return f"daily/{DAY_OF_LEVEL[level]}/{size}x{size}.html"


class Player:
    def __init__(self, page):
        self.page = page
        self.cells = page.locator("[role=grid] [role=gridcell]")
        self.status = page.locator("[role=status]")
        self.clock = page.get_by_role("timer")

    def ready(self):
        self.page.wait_for_selector("[data-phase]")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def go(self, address):
        """To another game of the same site, in this tab."""
        root = "new URL('..', document.querySelector('[src*=\"game/site.js\"]').src).href"
        self.page.goto(self.page.evaluate(root) + address)
        return self.ready()

    def numbers(self):
        return [int(text) for text in self.cells.all_text_contents()]

    def board(self):
        numbers = self.numbers()
        size = round(len(numbers) ** 0.5)
        return Board([numbers[at : at + size] for at in range(0, len(numbers), size)])

    def answer(self):
        """The squares to shade, by the prover and not from the page's own data."""
        board = self.board()
        proof = prove(board)
        assert proof.verdict == "unique"
        return sorted(row * board.width + column for row, column in proof.shaded)

    def having(self, selector):
        return self.cells.evaluate_all(
            "(cells, selector) => cells.flatMap((cell, at) => cell.matches(selector) ? [at] : [])",
            selector,
        )

    def shaded(self):
        return self.having("[data-state=shaded]")

    def circled(self):
        return self.having("[data-state=circled]")

    def cursor(self):
        return self.having(":focus")

    def centre(self, square):
        box = self.cells.nth(square).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *squares, **how):
        for square in squares:
            self.page.mouse.click(*self.centre(square), **how)

    def activate(self, squares):
        """Click as a screen reader does, with no pointer. It is also much the quickest way."""
        self.cells.evaluate_all("(cells, ats) => ats.forEach(at => cells[at].click())", squares)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def text(self, id):
        return self.page.locator(f"#{id}").text_content()

    def wait(self, seconds):
        self.page.clock.fast_forward(round(seconds * 1000))

    def solve(self, seconds=0):
        self.wait(seconds)
        self.activate(sorted(set(self.answer()) - set(self.shaded())))
        expect(self.status).to_contain_text("Solved")

    def set_hidden(self, hidden):
        """Headless pages are always in view, so this says what the browser would."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def new_board(self, size=None, level=None):
        """Choose a size or a level, or else press New board, and wait for the board."""
        first = self.cells.first.element_handle()
        if size or level:
            self.page.get_by_label("Size" if size else "Level").select_option(str(size or level))
        else:
            self.press("New board")
        first.wait_for_element_state("hidden")

    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def keep(self, entries):
        """Put values straight into the site's storage, as earlier visits would have."""
        items = {f"hitori:1:/site/#{name}": json.dumps(value) for name, value in entries.items()}
        self.page.evaluate("items => void Object.assign(localStorage, items)", items)
        return self.reload()

    def export(self):
        self.page.locator("#records").evaluate("details => details.open = true")
        with self.page.expect_download() as download:
            self.press("Export")
        return json.loads(download.value.path().read_text())

    def import_entries(self, entries):
        backup = {"kind": "hitori-publisher records", "format": 1, "entries": entries}
        return self.import_text(json.dumps(backup))

    def load_fixture(self, folder, way):
        """`way` is "export" or "storage", and names the file."""
        text = (folder / f"{way}.json").read_text()
        if way == "export":
            self.import_text(text)
        else:
            self.page.evaluate("Storage.prototype.setItem = () => {}; 0")
            self.page.evaluate("items => Object.assign(localStorage, items)", json.loads(text))
            self.reload()

    def import_text(self, text):
        self.page.locator("#records").evaluate("details => details.open = true")
        note = self.page.locator("#import-note")
        note.evaluate("note => note.textContent = ''")
        with self.page.expect_file_chooser() as chooser:
            self.press("Import")
        chooser.value.set_files({"name": "a.json", "mimeType": "", "buffer": text.encode()})
        expect(note).not_to_be_empty()
        return note.text_content()


class Finger:
    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def down(self, x, y):
        self._send("touchStart", [{"x": x, "y": y}])

    def move(self, x, y):
        self._send("touchMove", [{"x": x, "y": y}])

    def slide(self, start, end, steps=6):
        for step in range(1, steps + 1):
            self.move(*(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))

    def swipe(self, *points):
        self.down(*points[0])
        for start, end in pairwise(points):
            self.slide(start, end)
        self.up()

    def up(self):
        self._send("touchEnd", [])

    def _send(self, kind, points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

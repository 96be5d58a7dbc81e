"""Time `serve --watch` from saving a new colour to seeing it in Chromium. Linux only.

    python -m benchmarks.watching [--days 365]

A two-week archive and a long one take turns. The peer is the build that the same change needs.
"""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.archive import LAST_DAY, Publication
from tests.browser import launch_chromium

SAVES = 21
ACCENT = "getComputedStyle(document.documentElement).getPropertyValue('--accent').trim()"


def serve(publication: Publication, stack: ExitStack) -> str:
    command = ["serve", "--watch", "--port", "0", "--config", str(publication.config)]
    server = subprocess.Popen(
        [sys.executable, "-m", "publisher", *command], stderr=subprocess.PIPE, text=True
    )
    stack.enter_context(server)
    stack.callback(server.terminate)
    return next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))


def seconds_to_see(publication: Publication, page: Page, colour: str) -> float:
    settings = re.sub(r"accent: .*\n", "", publication.config.read_text())
    started = time.monotonic()
    publication.config.write_text(f'{settings}accent: "{colour}"\n')
    page.wait_for_function(f"{ACCENT} === '{colour}'", polling=10)
    return time.monotonic() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365)
    lengths = 14, parser.parse_args().days
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        browser = launch_chromium(playwright)
        pages = {}
        for days in lengths:
            (own_folder := Path(folder, str(days))).mkdir()
            publication = Publication(own_folder, days)
            publication.build(LAST_DAY)
            pages[publication] = browser.new_page()
            pages[publication].goto(serve(publication, stack))
        times: dict[Publication, list[float]] = {publication: [] for publication in pages}
        for save in range(SAVES):
            for publication, page in pages.items():
                # A paler colour would be darkened for contrast.
                times[publication].append(seconds_to_see(publication, page, f"#00{save:02}88"))
                page.wait_for_load_state()
        few, many = map(statistics.median, times.values())
        redraw = publication.build(LAST_DAY).seconds
    print(f"saving to seeing: {few:.2f} s on {lengths[0]} days, {many:.2f} s on {lengths[1]}")
    print(f"that is {many / few:.2f} times, and {many / redraw:.1%} of a {redraw:.1f} s build")


if __name__ == "__main__":
    main()

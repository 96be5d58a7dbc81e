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
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.jobs import LAST_DAY
from tests.browser import launch_chromium

SAVES = 21
ACCENT = "getComputedStyle(document.documentElement).getPropertyValue('--accent').trim()"


def seconds_to_build(config: Path) -> float:
    command = ["build", "--quiet", "--config", str(config), "--date", LAST_DAY]
    started = time.monotonic()
    subprocess.run([sys.executable, "-m", "publisher", *command], check=True)
    return time.monotonic() - started


def serve(config: Path, stack: ExitStack) -> str:
    command = ["serve", "--watch", "--port", "0", "--config", str(config)]
    server = subprocess.Popen(
        [sys.executable, "-m", "publisher", *command], stderr=subprocess.PIPE, text=True
    )
    stack.enter_context(server)
    stack.callback(server.terminate)
    return next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))


def seconds_to_see(config: Path, page: Page, colour: str) -> float:
    settings = re.sub(r"accent: .*\n", "", config.read_text())
    started = time.monotonic()
    config.write_text(f'{settings}accent: "{colour}"\n')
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
            config = Path(folder, str(days), "publisher.yaml")
            config.parent.mkdir()
            start = date.fromisoformat(LAST_DAY) - timedelta(days - 1)
            config.write_text(f"title: Hitori\nseed: watching\nstart: {start}\noutput: output\n")
            seconds_to_build(config)
            pages[config] = browser.new_page()
            pages[config].goto(serve(config, stack))
        times: dict[Path, list[float]] = {config: [] for config in pages}
        for save in range(SAVES):
            for config, page in pages.items():
                # A paler colour would be darkened for contrast.
                times[config].append(seconds_to_see(config, page, f"#00{save:02}88"))
                page.wait_for_load_state()
        few, many = map(statistics.median, times.values())
        redraw = seconds_to_build(config)
    print(f"saving to seeing: {few:.2f} s on {lengths[0]} days, {many:.2f} s on {lengths[1]}")
    print(f"that is {many / few:.2f} times, and {many / redraw:.1%} of a {redraw:.1f} s build")


if __name__ == "__main__":
    main()

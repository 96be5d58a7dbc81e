"""Where things are on the site, from its root. These are promised to readers: never move one."""

from datetime import date
from functools import lru_cache

HOME = "index.html"
RULES = "rules.html"
WALKTHROUGH = "walkthrough.html"
PRINTABLE = "printable.html"
WORKSHEET = "worksheet.html"
PLAY = "play.html"
NOT_FOUND = "404.html"
OFFLINE = "offline.html"
NOTICES = NOT_FOUND, OFFLINE
"""These are shown in place of a page, at its address."""
ROBOTS = "robots.txt"
FEED = "feed.xml"
SITEMAP = "sitemap.xml"
MANIFEST = "manifest.webmanifest"
SERVICE_WORKER = "service-worker.js"
LATEST = "latest.json"
EMBED_SCRIPT = "embed.js"
ARCHIVE = "archive/index.html"
TECHNIQUES = "techniques/index.html"
DAILY = "daily"
SIGNS_OF_A_BUILD = WALKTHROUGH, "game/site.js"
"""Every release writes these, and another site is unlikely to have both."""


def technique(rung: str) -> str:
    return f"techniques/{rung}.html"


def month(day: date) -> str:
    return f"archive/{day:%Y-%m}/index.html"


@lru_cache(maxsize=1)
def _folder(day: date) -> str:
    """A night names each file of every day, and writing the date was half of that."""
    return f"{DAILY}/{day}"


def day(day: date) -> str:
    return f"{_folder(day)}/index.html"


def puzzle(day: date, size: int) -> str:
    return f"{_folder(day)}/{size}x{size}.html"


def embed(size: int) -> str:
    return f"embed/{size}x{size}.html"


def embedded_puzzle(day: date, size: int) -> str:
    return f"{_folder(day)}/{size}x{size}-embed.html"


def answers(day: date) -> str:
    return f"{_folder(day)}/answers.html"


def preview(day: date) -> str:
    return f"{_folder(day)}/preview.png"


def sheet_name(paper: str, key: bool = False, large: bool = False) -> str:
    return f"{'answers' if key else 'puzzles'}-{paper}{'-large' if large else ''}.pdf"


def sheet(day: date, paper: str, key: bool = False, large: bool = False) -> str:
    return f"{_folder(day)}/{sheet_name(paper, key, large)}"


def course(paper: str, key: bool = False) -> str:
    return f"course-{paper}{'-answers' if key else ''}.pdf"


def collection(day: date, paper: str, key: bool = False) -> str:
    """All the puzzles of the month that holds `day`."""
    return f"archive/{day:%Y-%m}/{sheet_name(paper, key)}"

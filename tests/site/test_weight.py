"""How much script and style a reader must download."""

import gzip
import re
from urllib.parse import urlsplit

import pytest

from tests.command import publish
from tests.site.reading import all_pages, page
from tests.wording.wordings import ready_languages

MOST_BYTES = 70_000
SETTINGS = {"start": "2026-01-31", "paper": ["a4"], "scores_url": "scores/"}
LANGUAGES = sorted({"en", *ready_languages()})


def gzipped(*parts):
    return sum(len(gzip.compress(part, 6)) for part in parts)


def weights(output):
    """By page: its own scripts and styles, the service worker's, and the largest batch it deals."""
    site = output / "site"
    worker = [site / "service-worker.js", site / "static" / "worker.js"]
    found = {}
    for address in all_pages(output):
        html = page(output, address)
        links = re.findall(r'(?:src|href)="([^":]+\.(?:js|css)\?[^"]*)"', html)
        # 404.html is shown at any address, so its links start from the host.
        paths = {re.sub("^/(hitori/)?", "", urlsplit(link).path) for link in links}
        files = [(site / address).parent / path for path in paths]
        inline = re.findall(r"<(?:script|style)>(.*?)</(?:script|style)>", html, re.S)
        found[address] = gzipped(
            *(f.read_bytes() for f in files + worker), "".join(inline).encode()
        )
    batch = max(gzipped(file.read_bytes()) for file in (site / "game" / "pool").iterdir())
    found["play.html"] += batch
    found["worksheet.html"] += batch
    assert found["play.html"] > found["rules.html"] + 10_000
    return found


def test_no_page_of_a_small_site_loads_70_kb_gzipped(tmp_path):
    output = publish(tmp_path, sizes=[5], pool_size=1, language="de", **SETTINGS)
    assert max(weights(output).values()) < MOST_BYTES


@pytest.mark.slow
def test_no_page_loads_70_kb_gzipped_in_any_language_with_the_usual_pool(tmp_path):
    heaviest = {}
    for language in LANGUAGES:
        usual = {"sizes": [5, 7, 9, 12], "pool_size": None, "language": language}
        found = weights(publish(tmp_path, **usual, **SETTINGS))
        heaviest[language] = max((weight, address) for address, weight in found.items())
        print(language, *heaviest[language])
    assert max(heaviest.values())[0] < MOST_BYTES, heaviest

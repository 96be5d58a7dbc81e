import calendar
import re
from datetime import date, timedelta
from xml.etree import ElementTree

import feedparser
import pytest
from PIL import Image

from publisher.config.publication import load_publication
from publisher.ledger.archive import Archive, Day, Label
from publisher.nightly.links import broken_links
from publisher.site.pages import page_targets
from publisher.site.theme import Theme
from publisher.wording.branding import Branding
from tests.command import SAMPLE, publish, stored, write_config
from tests.site.reading import all_pages, diagrams, links, page, related, snapshot

BASE = SAMPLE["base_url"]
DAYS = [str(date(2026, 1, 26) + timedelta(days)) for days in range(7)]
SMALL = {"sizes": [5], "levels": "easy", "pool_size": 1, "paper": ["a4"]}


def squares(pairs):
    return {tuple(pair) for pair in pairs}


def file_names(html):
    return {link.split("/")[-1] for link in links(html)}


def indexed_pages(output):
    return [name for name in all_pages(output) if not name.startswith(("404.html", "embed/"))]


def sitemap(output):
    return [url[0].text for url in ElementTree.fromstring(page(output, "sitemap.xml"))]


def test_each_day_shows_its_boards_unshaded(sample):
    addresses = {f"daily/{day}/index.html": day for day in DAYS} | {"index.html": DAYS[-1]}
    for address, day in addresses.items():
        drawn = diagrams(page(sample, address))
        assert [board.grid for board in drawn] == [each["grid"] for each in stored(sample, day)]
        assert not any(board["shade"] for board in drawn)


@pytest.mark.parametrize("day", DAYS[:-1])
def test_answers_and_their_steps_match_the_ledger(sample, day):
    sections = page(sample, f"daily/{day}/answers.html").split("data-solution")[1:]
    for html, puzzle in zip(sections, stored(sample, day), strict=True):
        drawn, *_ = diagrams(html)
        assert (drawn.grid, drawn["shade"]) == (puzzle["grid"], squares(puzzle["shaded"]))
        steps = re.findall(r'data-step="([\d ]*),.*?<b>(.*?)</b> (.*?)</', html, re.S)
        shaded = set()
        for shade, technique, text in steps:
            settled = {divmod(int(square), len(drawn.grid)) for square in shade.split()}
            shaded |= settled
            if technique != "Triple":
                assert all(f"row {row + 1}, column {column + 1}" in text for row, column in settled)
        assert shaded == drawn["shade"]
        needed = re.findall(r'techniques/[\w-]+\.html#[\w-]+">(.*?)</a>', html)
        assert set(needed) == {technique for _, technique, _ in steps}


def test_days_link_their_neighbours(sample):
    around = [None, *(f"../../daily/{day}/index.html" for day in DAYS), None]
    for day, before, after in zip(DAYS, around, around[2:], strict=False):
        html = page(sample, f"daily/{day}/index.html")
        assert (related(html, "prev"), related(html, "next")) == (before, after)
        assert (f"../../daily/{day}/answers.html" in links(html)) == (day != DAYS[-1])


def test_the_calendar_has_each_day_under_its_weekday_with_its_level(sample):
    found = {}
    for month in "2026-01", "2026-02":
        for week in page(sample, f"archive/{month}/index.html").split("<tr>"):
            for weekday, cell in enumerate(re.findall(r"<td>(.*?)</td>", week, re.S)):
                if day := re.search(r'data-day="(.*?)".*data-level="(\w+)"', cell):
                    found[day[1]] = weekday, day[2]
    assert found == {
        day: (calendar.weekday(*map(int, day.split("-"))), stored(sample, day)[0]["level"])
        for day in DAYS
    }


def test_the_printable_page_links_every_pdf_of_the_week(sample):
    pdfs = {name for name in snapshot(sample) if name.endswith(".pdf")}
    assert {"archive/2026-01/answers-a4.pdf", f"daily/{DAYS[-1]}/puzzles-letter.pdf"} <= pdfs
    assert {link for link in links(page(sample, "printable.html")) if ".pdf" in link} == pdfs


def test_no_link_is_broken_or_absolute(sample):
    assert broken_links(sample / "site") == []
    for address in set(all_pages(sample)) - {"404.html"}:
        assert not [link for link in links(page(sample, address)) if re.match(r"/|\w+:", link)]


def test_the_feed(sample):
    feed = feedparser.parse((sample / "site" / "feed.xml").read_bytes())
    assert (feed.bozo, feed.version, feed.feed.title) == (False, "atom10", SAMPLE["title"])
    assert [entry.link for entry in feed.entries] == [
        f"{BASE}daily/{day}/index.html" for day in reversed(DAYS)
    ]
    assert feed.feed.updated == feed.entries[0].updated == "2026-02-01T00:00:00+00:00"
    assert f'href="{BASE}daily/2026-02-01/9x9.html"' in feed.entries[0].content[0].value


def test_the_sitemap_lists_every_page_by_its_canonical_address(sample):
    canonical = []
    for address in indexed_pages(sample):
        html = page(sample, address)
        canonical += re.findall(r'rel="canonical" href="(.*?)"', html)
        assert canonical[-1] == BASE + ("" if address == "index.html" else address)
        picture = re.search(r'og:image" content="(.*?)"', html)[1].removeprefix(BASE)
        assert Image.open(sample / "site" / picture).size == (1200, 630)
    assert sorted(sitemap(sample)) == sorted(canonical)


def test_a_day_adds_about_70_kb(sample):
    names = "index.html", "answers.html", "preview.png"
    files = [sample / "site" / "daily" / day / name for day in DAYS[:-1] for name in names]
    assert sum(path.stat().st_size for path in files) / len(DAYS[:-1]) < 75 * 1024


def test_before_the_first_day(tmp_path):
    output = publish(tmp_path, date="2026-01-20", **SMALL)
    assert "on their way" in page(output, "index.html")
    assert broken_links(output / "site") == []
    feed = feedparser.parse(page(output, "feed.xml"))
    assert (feed.bozo, feed.entries) == (False, [])


def test_gaps_changed_sizes_and_answers_held_for_a_week(tmp_path):
    settings = SMALL | {"answers_after_days": 7, "large_print": True}
    publish(tmp_path, date="2025-11-29", **settings | {"start": "2025-11-29"})
    settings |= {"sizes": [4, 6], "start": "2026-01-30"}
    output = publish(tmp_path, **settings)
    assert broken_links(output / "site") == []
    old, new = (page(output, f"daily/{day}/index.html") for day in ("2025-11-29", "2026-01-30"))
    assert related(old, "next") == "../../daily/2026-01-30/index.html"
    assert {"5x5.html", "answers.html", "answers-a4-large.pdf"} <= file_names(old)
    assert {"4x4.html", "6x6.html", "puzzles-a4-large.pdf"} <= file_names(new)
    assert "7 days after" in new
    assert [name for name in all_pages(output) if "answers" in name] == [
        "daily/2025-11-29/answers.html"
    ]
    assert (
        related(page(output, "archive/2025-11/index.html"), "next")
        == "../../archive/2026-01/index.html"
    )
    assert len(sitemap(output)) == len(indexed_pages(output))


def test_answers_at_once_and_no_base_url(tmp_path):
    output = publish(tmp_path, "2026-01-26", answers_after_days=0, base_url=None, **SMALL)
    assert "daily/2026-01-26/answers.html" in links(page(output, "index.html"))
    assert broken_links(output / "site") == []
    assert not {"feed.xml", "sitemap.xml"} & snapshot(output).keys()
    for address in all_pages(output):
        assert not re.search("canonical|og:image|og:url|feed.xml", page(output, address))


def test_a_night_on_ten_years_redraws_a_handful_of_small_targets(tmp_path):
    config = load_publication(write_config(tmp_path))
    theme, first = Theme.of(config, Branding.of(config)), date(2016, 1, 1)
    labels = (Label(5, "easy"),)
    # With no content, a target that read its puzzles too early would fail.
    days = tuple(Day(first + timedelta(n), labels, f"{n:020}", b"") for n in range(3650))

    def inputs(today):
        targets = page_targets(config, theme, Archive(days, today, 1))
        return {target.name: target.describe() for target in targets}

    before, after = inputs(date(2025, 12, 9)), inputs(date(2025, 12, 10))
    assert {name for name in after if after[name] != before.get(name)} == {
        *("day/2025-12-09", "day/2025-12-10", "index.html", "printable.html"),
        *("archive/index.html", "archive/2025-12/index.html", "feed.xml", "sitemap.xml"),
        *("latest.json", "service-worker.js"),
        *(f"embed/{size}x{size}.html" for size in SAMPLE["sizes"]),
    }
    assert max(map(len, after.values())) < 15_000

"""What is written for a shop's page agrees with the book."""

import csv
import re

import pytest
from PIL import Image, ImageChops, ImageStat

from publisher.book.listing import pages_to_show
from publisher.draw.marks import Figure
from tests.book.books import BRIEF, make_all, planned, sections
from tests.print.reading import boards, content, json_lines, page_size, picture, texts, unshaded

SETTINGS = {
    "title": "=Größe; +1",
    "isbn": "0306406152",
    "hints": True,
    "sections": sections((5, "easy", 10), (6, "medium", 5), (7, "easy", 1)),
    "editions": {"de": {"language": "de", "large_print": True, "trim": "a5"} | BRIEF},
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("listing") / "book"
    make_all(folder, **SETTINGS)
    return folder


def rows(folder):
    with (folder / "listing" / "editions.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_description_has_the_true_figures_in_the_editions_language(book):
    text, pages = (
        (book / "listing/description.txt").read_text("utf-8"),
        texts(book / "interior.pdf"),
    )
    assert "has 16 puzzles:\n• Easy: 11 puzzles (5×5 and 7×7)\n• Medium: 5 puzzles (6×6)\n" in text
    assert f"{len(pages)} pages of 6×9 inches" in text and "Hints" in text
    assert "Large print" not in text
    side = min(board.side for board in boards(book / "interior.pdf") if "Answer on" in board.below)
    assert 0 <= 0.6 * side - int(re.search(r"at least (\d+) point", text)[1]) < 1
    german = (book / "de/listing/description.txt").read_text("utf-8")
    assert "Leicht: 11 Rätsel (5×5 und 7×7)" in german and "Großdruck in mindestens 18" in german
    assert f"{len(texts(book / 'de/interior.pdf'))} Seiten im Format 148×210 mm" in german
    assert "Regeln" not in german


def test_the_description_has_the_owners_back_text_as_plain_text(tmp_path):
    text = '# Sit down\n\nA **"calm"**\nhour, ~~£5~~ £4 at [ours](https://example.org).\n\n- A\n- B'
    make_all(tmp_path, cover={"back_text": text}, **BRIEF)
    assert (
        "Hitori\n\nSit down\n\nA “calm” hour, £4 at ours (example.org).\n\n• A\n• B\n\nEvery "
    ) in (tmp_path / "listing/description.txt").read_text("utf-8")


def test_the_pictures_are_a_lesson_puzzles_and_answers(book):
    pages = texts(book / "screen.pdf")
    drawn = [picture(book / "screen.pdf", n + 1, 36) for n in range(len(pages))]
    for number, words in enumerate(("A worked example", "Answer on page", "Answers: "), 1):
        with Image.open(book / f"listing/page-{number}.jpg") as image:
            assert image.size == (1200, 1800)
            small = image.resize(drawn[0].size)
        gaps = [ImageStat.Stat(ImageChops.difference(small, each)).mean for each in drawn]
        assert words in pages[gaps.index(min(gaps))]


@pytest.mark.parametrize("lessons", ["all", "rules"])
def test_the_lesson_that_is_shown_has_a_board_on_it_in_large_print_too(tmp_path, lessons):
    plan = planned(tmp_path, large_print=True, lessons=lessons).on_screen()
    lesson = plan.in_order[pages_to_show(plan)[0] - 1]
    assert any(isinstance(mark, Figure) for mark in lesson.marks)


def test_the_sampler_has_a_few_puzzles_of_each_section_and_only_their_answers(book):
    sampler, stored = book / "listing" / "sampler.pdf", json_lines(book / "puzzles.jsonl")
    chosen = [stored[n] for n in (1, 3, 6, 8, 11, 13, 15)]
    assert content(boards(sampler, 6)) == unshaded(chosen) + content(chosen)
    assert "A free sample: 7 of the book’s 16 puzzles" in texts(sampler)[1]
    assert "7 von 16 Rätseln" in texts(book / "de/listing/sampler.pdf")[1]


def test_the_table_has_every_edition_and_nothing_that_a_spreadsheet_would_run_or_round(book):
    main, german = rows(book)
    assert ",".join(main) == "edition,title,language,printer,trim,pages,spine,isbn"
    assert (book / "listing/editions.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert (main["title"], main["isbn"], german["isbn"]) == ("'=Größe;' +1", "978-0306406157", "")
    for row, folder in (main, book), (german, book / "de"):
        assert int(row["pages"]) == len(texts(folder / "interior.pdf"))
        cover, page = (page_size(folder / name)[0] / 72 for name in ("cover.pdf", "interior.pdf"))
        assert float(row["spine"]) == pytest.approx(cover - 2 * page - 0.25, abs=1e-4)


def test_making_one_edition_keeps_the_rows_of_the_others_as_their_files_are(tmp_path):
    make_all(tmp_path, editions={"a": {}, "dropped": {}}, **BRIEF)
    make_all(tmp_path, only="a", title="Renamed", editions={"a": {}}, **BRIEF)
    assert [(row["edition"], row["title"]) for row in rows(tmp_path)] == [
        ("main", "Hitori"),
        ("a", "Renamed"),
    ]

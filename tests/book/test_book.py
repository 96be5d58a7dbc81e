import re
import shutil

import pytest
from pypdf import PdfReader

from publisher.support.errors import PublisherError
from tests.book.books import BRIEF, make, make_all, planned, sections
from tests.command import ROOT, run
from tests.print import reading
from tests.print.reading import ODD_TITLE, boards, content, json_lines, texts, unshaded

EVERY_KIND = sections(
    (4, "easy", 7), (7, "medium", 3), (10, "hard", 2), (16, "expert", 1), (25, "master", 1)
)


def read_back(folder):
    """Check every grid, key and page reference against the stored puzzles; return the pages."""
    interior, puzzles = folder / "interior.pdf", json_lines(folder / "puzzles.jsonl")
    pages = texts(interior)
    first = next(n for n, page in enumerate(pages, 1) if "Puzzle 1 " in page and n > 3)
    printed = boards(interior, first)
    assert content(printed) == unshaded(puzzles) + content(puzzles)
    pairs = zip(puzzles, printed, printed[len(puzzles) :], strict=False)
    for number, (puzzle, board, key) in enumerate(pairs, 1):
        size = len(puzzle["grid"])
        assert board.above == f"Puzzle {number} {size}×{size} {puzzle['level'].title()}"
        assert re.fullmatch(rf"(Hint on page \d+ )?Answer on page {key.page}", board.below)
        assert key.above == f"Puzzle {number} page {board.page}"
        assert pages[board.page - 1].endswith(f" {board.page}")
        assert pages[key.page - 1].endswith(f" {key.page}")
    assert len(pages) % 2 == 0
    return pages


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    done = run("book", "--config", ROOT / "config" / "book.yaml", "--output", folder, "--jobs", 1)
    return folder, done.stdout


def test_the_sample_book_is_whole_and_reports_its_preflight(shipped):
    folder, report = shipped
    pages = read_back(folder)
    assert f"{len(pages)} pages of 6 × 9 in, grey only" in report
    assert report.count("passed preflight") == 2
    assert pages[0].startswith("Hitori Volume 1")
    assert re.search(r"Copyright © 2\d{3}\. All", pages[1])
    for name in "cover.pdf", "screen.pdf":
        assert "Your Name" not in " ".join(texts(folder / name))


def test_a_sections_answers_run_on_under_the_last_sections(tmp_path):
    chosen = sections((5, "medium", 3), (6, "easy", 3), (7, "easy", 2))
    outcome = make_all(tmp_path, sections=chosen)
    [keys] = [page for page in read_back(tmp_path) if "Answers:" in page]
    assert re.findall(r"Answers: (\w+ \S+)", keys) == ["Medium 5×5", "Easy 6×6", "Easy 7×7"]
    assert outcome.remarks[1].startswith("Section 2 is easy, after one that is medium.")


def test_lessons_number_their_rows_and_columns_and_show_each_technique_twice(shipped):
    interior = shipped[0] / "interior.pdf"
    pages = texts(interior)
    assert "1 2 3 4 5 1 2 3 4 5 2 3 5 4 4" in pages[4]
    assert " ".join(pages).count(" Before ") == " ".join(pages).count(" After ") == 9
    for page in PdfReader(interior).pages[4:12]:
        assert not re.search(r"(?m)\b(row|column)$", page.extract_text())


def test_the_contents_lead_to_their_pages_and_sections_open_on_the_right(shipped):
    pages = texts(shipped[0] / "interior.pdf")
    entries = re.findall(r" (\D+?(?: \d+×\d+)?)( Puzzles \d+ to \d+)? (\d+)(?= )", pages[2])
    assert len(entries) == 9
    for title, span, page in entries:
        assert pages[int(page) - 1].startswith(title + span)
        assert not span or int(page) % 2


def test_only_the_screen_edition_has_bookmarks_and_links(shipped):
    folder = shipped[0]
    printers, screen = PdfReader(folder / "interior.pdf"), PdfReader(folder / "screen.pdf")
    assert not printers.outline
    assert not printers.metadata
    assert not any(page.annotations for page in printers.pages)
    pages = texts(folder / "screen.pdf")
    assert screen.metadata.title == "Hitori"
    entries = [e for item in screen.outline for e in (item if isinstance(item, list) else [item])]
    assert len(entries) > 60
    for entry in entries[1:]:
        assert entry.title in pages[screen.get_destination_page_number(entry)]
    links = 0
    for page, text in zip(screen.pages[4:], pages[4:], strict=True):
        if text.startswith("Hints"):
            continue
        targets = [link.get_object()["/Dest"][0].get_object() for link in page.annotations or ()]
        named = [int(number) for number in re.findall(r"page (\d+)", text)]
        assert [screen.get_page_number(target) + 1 for target in targets] == named
        links += len(named)
    assert links == 180


def test_the_screen_edition_has_its_cover_first_even_margins_and_no_blank_page(shipped):
    screen = shipped[0] / "screen.pdf"
    pages, printed = texts(screen), texts(shipped[0] / "interior.pdf")
    assert reading.page_size(screen) == (432, 648)
    assert "60 puzzles" in pages[0]
    assert pages[1:3] == printed[:2]
    assert all(pages)
    assert len(pages) == 1 + sum(map(bool, printed))
    assert all(page.endswith(f" {number}") for number, page in enumerate(pages[3:], 4))
    for number in len(pages) - 1, len(pages):
        left, _, right, _ = reading.picture(screen, number).point(lambda grey: grey < 200).getbbox()
        assert left == pytest.approx(432 - right, abs=1)


def test_the_copyrights_year_is_that_of_the_first_run_unless_one_is_given(tmp_path):
    stored, fixtures = tmp_path / "first-made.json", ROOT / "tests" / "fixtures" / "print"
    shutil.copy(fixtures / "first-made-format-1.json", stored)
    shutil.copy(fixtures / "puzzles-format-1.jsonl", tmp_path / "puzzles.jsonl")
    make(tmp_path, **BRIEF)
    assert "Copyright © 2027. All rights" in texts(tmp_path / "interior.pdf")[1]
    make(tmp_path, year=2029, author="A Name", **BRIEF)
    assert "Copyright © 2029 A Name. All" in texts(tmp_path / "interior.pdf")[1]
    for text, cause in ("[]", "is damaged"), ('{"format": 2}', "has format 2"):
        stored.write_text(text)
        with pytest.raises(PublisherError, match=f"first-made.json: {cause}"):
            make(tmp_path)


@pytest.mark.parametrize("trim", ["5x8", "8.25x6", "8.5x11", "8.27x11.69"])
@pytest.mark.slow
def test_every_size_of_board_at_the_smallest_and_largest_trims(tmp_path, trim):
    make(tmp_path, trim=trim, sections=EVERY_KIND, title=ODD_TITLE, ink_saving=trim == "8.5x11")
    pages = read_back(tmp_path)
    assert ODD_TITLE in pages[0]
    assert ODD_TITLE in texts(tmp_path / "cover.pdf")[0]
    assert "What if" in " ".join(pages)
    size = [72 * float(side) for side in trim.split("x")]
    assert reading.page_size(tmp_path / "interior.pdf") == pytest.approx(size)
    assert reading.smallest_type(tmp_path / "interior.pdf") >= 7


def test_large_print_is_one_setting(tmp_path):
    chosen = sections((7, "easy", 3), (12, "master", 1))
    outcome = make(tmp_path, large_print=True, sections=chosen, isbn="978-0-306-40615-7")
    assert "ISBN 978-0-306-40615-7" in read_back(tmp_path)[1]
    assert reading.smallest_type(tmp_path / "interior.pdf") >= 18
    assert not any("Serif" in font for font in outcome.interior.fonts)


def test_large_lessons_keep_within_the_narrowest_margins(tmp_path):
    chosen = sections((9, "master", 1))
    outcome = make(tmp_path, large_print=True, trim="8.25x6", sections=chosen)
    assert 18 <= outcome.interior.margins.outside < 20


def test_a_short_book_is_padded_with_notes_and_teaches_only_what_it_needs(tmp_path):
    make(tmp_path)
    pages = texts(tmp_path / "interior.pdf")
    assert len(pages) == 24
    assert pages[22] == "Notes 23"
    assert "Following through" in " ".join(pages)
    assert "Corners and edges" not in " ".join(pages)


@pytest.mark.parametrize(
    ("count", "least"), [(100, 0.375), (150, 0.5), (300, 0.625), (480, 0.75), (600, 0.875)]
)
def test_the_gutter_follows_the_final_page_count(tmp_path, count, least):
    plan = planned(tmp_path, sections=sections((12, "easy", count)))
    tiers = {0.375: (0, 150), 0.5: (150, 300), 0.625: (300, 500), 0.75: (500, 700)}
    fewer, most = tiers.get(least, (700, 828))
    assert fewer < plan.pages <= most
    assert plan.design.margins.inside / 72 == pytest.approx(least + 0.3)


def test_a_custom_printer_gets_its_own_trim_margins_bleed_and_page_count(tmp_path):
    make(
        tmp_path,
        printer="custom",
        trim="148x210mm",
        margins={"inside": "25mm", "outside": "12mm"},
        spine_width="5mm",
        specification={"interior_bleed": "3mm", "page_multiple": 16, "blank_last_page": True},
    )
    interior, mm = tmp_path / "interior.pdf", reading.MM
    assert reading.page_size(interior) == pytest.approx((154 * mm, 216 * mm), abs=0.01)
    assert PdfReader(interior).pages[0].trimbox.width == pytest.approx(148 * mm, abs=0.01)
    assert reading.page_size(tmp_path / "cover.pdf")[0] == pytest.approx(301 * mm + 18, abs=0.01)
    pages = texts(interior)
    assert (len(pages) % 16, pages[-1]) == (0, "")
    for page, left, right in (3, 25, 12), (4, 12, 25):
        image = reading.picture(interior, page, dpi=254).point(lambda grey: 255 - grey)
        ink = image.getbbox()
        assert (ink[0] / 10 - 3, (image.width - ink[2]) / 10 - 3) == pytest.approx(
            (left + 0.75, right + 0.75), abs=0.75
        )


def test_a_users_wording_reaches_the_page(tmp_path):
    (tmp_path / "own" / "wording").mkdir(parents=True)
    (tmp_path / "own" / "wording" / "book.yaml").write_text("contents: Inhalt\n")
    make(tmp_path, templates="own")
    assert texts(tmp_path / "interior.pdf")[2].startswith("Inhalt")

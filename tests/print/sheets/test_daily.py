from datetime import date, timedelta

import pytest
import zxingcpp

from publisher.book.preflight import Edges, Requirements, preflight
from publisher.config.printers import Specification
from publisher.config.publication import load_publication
from publisher.ledger.archive import Archive, Day
from publisher.ledger.ledger import Ledger
from publisher.print.sheets.daily import check_printable_sizes, print_targets
from publisher.support.errors import InputError
from publisher.support.targets import placed
from publisher.wording.branding import Branding
from tests.command import SAMPLE_DATE, publish, stored, write_config
from tests.print import reading
from tests.print.reading import MM, ODD_TITLE, boards, content, texts, unshaded

JANUARY = [f"2026-01-{day}" for day in range(26, 32)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.28, 841.89)), ("letter", (612, 792))])
def test_a_sheet_and_its_key_hold_the_ledgers_puzzles_on_one_page(sample, paper, size):
    for day in JANUARY[0], SAMPLE_DATE:
        puzzles, folder = stored(sample, day), sample / "print" / day
        sheet = boards(folder / f"puzzles-{paper}.pdf")
        assert content(sheet) == unshaded(puzzles)
        assert content(boards(folder / f"answers-{paper}.pdf")) == content(puzzles)
        assert [board.above for board in sheet] == [
            f"{len(p['grid'])}×{len(p['grid'])} {p['level'].title()}" for p in puzzles
        ]
        assert min(board.side for board in sheet) >= 8 * MM
    [page] = texts(folder / f"puzzles-{paper}.pdf")
    assert "Daily Hitori Sunday 1 February 2026" in page
    assert "never along a side" in page
    assert reading.page_size(folder / f"puzzles-{paper}.pdf") == pytest.approx(size, abs=0.01)


@pytest.mark.parametrize("name", ["puzzles-a4.pdf", "puzzles-letter.pdf", "answers-letter.pdf"])
def test_the_two_rows_of_boards_share_their_columns(sample, name):
    sides = [board.edges[:2] for board in boards(sample / "print" / SAMPLE_DATE / name)]
    assert sides[0] + sides[1] == pytest.approx(sides[2] + sides[3], abs=0.02)


def test_sheets_are_grey_with_embedded_fonts_and_inside_a_home_printers_margins(sample):
    demands = Requirements((612, 792), range(1, 2), Specification(), margins=Edges(*[10 * MM] * 4))
    for name in "puzzles-letter.pdf", "answers-letter.pdf":
        report = preflight((sample / "print" / SAMPLE_DATE / name).read_bytes(), demands)
        assert report.faults == ["the file has metadata"]


def test_the_site_gets_a_key_only_once_it_is_due(sample):
    site = sample / "site" / "daily"
    assert sorted(path.name for path in (site / SAMPLE_DATE).glob("*.pdf")) == [
        "puzzles-a4.pdf",
        "puzzles-letter.pdf",
    ]
    due = list((site / JANUARY[-1]).glob("*.pdf"))
    assert len(due) == 4
    for path in due:
        assert path.read_bytes() == (sample / "print" / JANUARY[-1] / path.name).read_bytes()
    assert sum(path.stat().st_size for path in due) < 100_000


def test_the_code_on_a_sheet_leads_to_that_days_page(sample):
    page = reading.picture(sample / "print" / SAMPLE_DATE / "puzzles-a4.pdf", dpi=150)
    [code] = zxingcpp.read_barcodes(page)
    assert code.text == f"https://example.org/hitori/daily/{SAMPLE_DATE}/index.html"


def test_a_finished_month_is_collected_a_day_to_a_page(sample):
    month = sample / "site" / "archive" / "2026-01"
    puzzles = [puzzle for day in JANUARY for puzzle in stored(sample, day)]
    assert content(boards(month / "puzzles-a4.pdf")) == unshaded(puzzles)
    assert content(boards(month / "answers-letter.pdf")) == content(puzzles)
    for day, page in zip(range(26, 32), texts(month / "puzzles-a4.pdf"), strict=True):
        assert f"day {day} January 2026" in page
    assert not list((sample / "site" / "archive" / "2026-02").glob("*.pdf"))


def test_large_boards_flow_on_and_survive_a_later_change_to_large_print(tmp_path):
    settings = {"title": ODD_TITLE, "start": SAMPLE_DATE, "levels": "easy", "pool_size": 1}
    settings |= {"paper": ["a5"], "base_url": None, "footer": "Free to copy."}
    publish(tmp_path, sizes=[4, 11, 25], **settings)
    output = publish(tmp_path, sizes=[4], large_print=True, **settings)
    folder, puzzles = output / "print" / SAMPLE_DATE, stored(output, SAMPLE_DATE)
    for ending in "a5.pdf", "a5-large.pdf":
        assert content(boards(folder / f"puzzles-{ending}")) == unshaded(puzzles)
        assert content(boards(folder / f"answers-{ending}")) == content(puzzles)
    pages = texts(folder / "puzzles-a5-large.pdf")
    assert ODD_TITLE in pages[0]
    assert "Free to copy." in pages[0]
    assert "Scan" not in pages[0]
    assert "are 8 point, the largest that fit" in pages[-1]
    assert [board.side >= 30 for board in boards(folder / "puzzles-a5-large.pdf")] == [
        True,
        True,
        False,
    ]
    assert (output / "site" / "daily" / SAMPLE_DATE / "puzzles-a5-large.pdf").exists()


def draw(config, archive):
    targets = print_targets(config, Branding.of(config), archive)
    return {path: data for target in targets for path, data in placed(target).files().items()}


def test_large_print_is_18_point_throughout_and_the_same_every_time(sample, tmp_path):
    config = load_publication(write_config(tmp_path, large_print=True, copyright="© Your Name"))
    day = Ledger(sample / "ledger").in_order()[0]
    files = draw(config, Archive((day,), day.date, 0))
    assert files == draw(config, Archive((day,), day.date, 0))
    large = [data for path, data in files.items() if path.endswith("-large.pdf")]
    assert len(large) == 8
    assert min(map(reading.smallest_type, large)) >= 18


def test_a_future_day_is_printed_only_for_the_operator(sample, tmp_path):
    day = Ledger(sample / "ledger").in_order()[0]
    files = draw(load_publication(write_config(tmp_path)), Archive((day,), date(2026, 1, 1), 0))
    assert {path.split("/")[0] for path in files} == {"print"}


def test_a_new_night_changes_only_today_yesterday_and_a_month_just_finished(tmp_path):
    config = load_publication(write_config(tmp_path))
    days = [Day(date(2026, 1, 1) + timedelta(n), (), str(n), b"") for n in range(59)]

    def inputs(count):
        archive = Archive(tuple(days[:count]), days[count - 1].date, 1)
        return {(t.name, t.describe()) for t in print_targets(config, Branding.of(config), archive)}

    changed = {name for name, _ in inputs(59) - inputs(58)}
    assert changed == {"sheets 2026-02-27", "sheets 2026-02-28", "collection 2026-02-01"}


def check_sizes(path):
    config = load_publication(path)
    check_printable_sizes(config, Branding.of(config))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"sizes": [5, 20]}, "20×20 board cannot have 18 pt numbers on A4 or Letter; .* on A4"),
        ({"paper": "a5"}, "12×12 board .* on A5; .* 11×11 on A5"),
        ({"paper": "a5", "sizes": 5, "footer": "long " * 80, "tagline": "long " * 40}, "too long"),
    ],
)
def test_large_print_that_cannot_fit_is_refused(tmp_path, settings, message):
    check_sizes(write_config(tmp_path, **settings))
    with pytest.raises(InputError, match=message):
        check_sizes(write_config(tmp_path, large_print=True, **settings))

"""A book that was sold stays that book."""

import re
import shutil

import pytest

from publisher import generate
from publisher.support.errors import InputError, PublisherError
from tests.book.books import BRIEF, make_all, sections, write_book
from tests.book.test_given_boards import GUESTS, typed
from tests.book.test_hardbacks import CASE
from tests.command import ROOT, run
from tests.print.reading import boards, json_lines

FIXTURES = ROOT / "tests" / "fixtures" / "print"
ISBN = "978-0-306-40615-7"
THIN = BRIEF | {"printer": "custom", "spine_width": 0.05}
LONGER = sections((5, "easy", 14))


def volume(number, **settings):
    return THIN | {"series": {"name": "Hitori", "volume": number}} | settings


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in paths if path.suffix != ".yaml"}


def grids(folder, name="puzzles.jsonl"):
    return [puzzle["grid"] for puzzle in json_lines(folder / name)]


@pytest.fixture(scope="module")
def first_volume(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sold") / "one"
    make_all(folder, **volume(1, isbn=ISBN))
    return folder


@pytest.fixture(params=["this release", "release 1.2"])
def sold(request, tmp_path, first_volume):
    """Volume 1, of 10 pages, in `one`."""
    source = first_volume if request.param == "this release" else FIXTURES / "book-from-1.2"
    return shutil.copytree(source, tmp_path / "one")


@pytest.mark.parametrize("lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b"")])
def test_with_its_puzzles_lost_the_book_is_left_alone(sold, lose):
    lose(sold / "puzzles.jsonl")
    (sold / "first-made.json").unlink()
    before = files_in(sold)
    with pytest.raises(PublisherError, match=r"puzzles\.jsonl: is missing or empty"):
        make_all(sold, **volume(1, seed="another"))
    assert files_in(sold) == before


def test_a_store_that_was_cut_short_stops_the_run_until_its_record_is_deleted(tmp_path):
    shutil.copy(FIXTURES / "last-made-format-1.json", tmp_path / "last-made.json")
    lines = (FIXTURES / "book-from-1.2" / "puzzles.jsonl").read_text().splitlines(keepends=True)
    (tmp_path / "puzzles.jsonl").write_text("".join(lines))
    assert not make_all(tmp_path, **volume(1, isbn=ISBN)).warnings
    (tmp_path / "puzzles.jsonl").write_text("".join(lines[:4]))
    with pytest.raises(PublisherError, match=r"only 4 of the book's 6 .* delete last-made\.json"):
        make_all(tmp_path, **volume(1))
    (tmp_path / "last-made.json").unlink()
    assert make_all(tmp_path, **volume(1)).warnings[0].startswith("puzzles 5 to 6 changed")


def test_even_a_quiet_run_names_the_puzzles_that_an_edited_file_changed(tmp_path):
    a, b, c, d, e = (generate(5, "easy", seed).board.grid for seed in "abcde")
    (tmp_path / "guests.txt").write_text(typed(a, b, c, d))
    assert not make_all(tmp_path, sections=[GUESTS], **BRIEF).warnings
    before = grids(tmp_path)
    (tmp_path / "guests.txt").write_text(typed(e, b, c[::-1]))
    done = run("book", "--config", tmp_path / "book.yaml", "--output", tmp_path, "--quiet")
    assert done.stderr.startswith("warning: puzzles 1, 3 to 4 changed")
    assert not make_all(tmp_path, sections=[GUESTS], **BRIEF).warnings
    assert grids(tmp_path, "spare-puzzles.jsonl") == [before[0], *before[2:]]


def test_no_edition_with_other_puzzles_keeps_the_names_of_current_files(tmp_path):
    editions = {"a": {"paper": "cream"}, "dropped": {}}
    make_all(tmp_path, editions=editions, **BRIEF)
    sent = shutil.copytree(tmp_path / "a", tmp_path / "sent")
    old, untouched = (tmp_path / "interior.pdf").read_bytes(), files_in(sent)
    settings = BRIEF | {"editions": {"a": editions["a"]}, "sections": sections((5, "easy", 7))}
    warnings = make_all(tmp_path, only="a", **settings).warnings
    assert files_in(sent) == untouched
    assert (tmp_path / "outdated-interior.pdf").read_bytes() == old
    for folder in tmp_path, tmp_path / "dropped":
        names = [path.name for path in folder.iterdir() if path.suffix in (".pdf", ".jpg")]
        assert [name.startswith("outdated-") for name in names] == [True] * 4
        listed = [path.name for path in (folder / "listing").iterdir() if path.suffix != ".csv"]
        assert [name.startswith("outdated-") for name in listed] == [True] * 5
        assert any(str(folder / "outdated-interior.pdf") in warning for warning in warnings)
    assert re.findall(r"(?m)^\w+(?=,H)", (tmp_path / "listing/editions.csv").read_text()) == ["a"]
    make_all(tmp_path, **settings)
    assert {path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("outdated-*")} == {
        "dropped"
    }
    for folder in tmp_path, tmp_path / "a":
        assert [board.grid for board in boards(folder / "interior.pdf", 3)[:7]] == grids(tmp_path)


def test_a_copy_with_the_next_number_has_new_puzzles_and_needs_its_own_isbn(sold):
    two = sold.with_name("two")
    with pytest.raises(InputError, match=r"book\.yaml:\d+: isbn: 0306406152 belongs to .*one"):
        make_all(two, **volume(2, isbn="0306406152"))
    assert not files_in(two)
    # Release 1.2 let the second volume have it.
    shutil.copytree(
        FIXTURES / "book-from-1.2",
        two,
        ignore=shutil.ignore_patterns("screen.pdf"),
        dirs_exist_ok=True,
    )
    with pytest.raises(InputError, match="belongs to"):
        make_all(two, **volume(2, isbn=ISBN))
    shutil.rmtree(two)
    assert not make_all(two, **volume(2)).warnings
    assert not any(grid in grids(sold) for grid in grids(two))
    shutil.copytree(sold, sold.with_name("one - Copy"))
    kept = grids(sold)
    make_all(sold, **volume(1, isbn=ISBN, subtitle="Mended"))
    assert grids(sold) == kept


def test_a_copy_shares_no_puzzle_if_only_its_title_counts_or_it_is_far_away(tmp_path, first_volume):
    shutil.copytree(first_volume, tmp_path / "one" / "book")
    make_all(tmp_path / "two" / "config", output="../book", title="Hitori 2", **THIN)
    make_all(far := tmp_path / "far" / "away", **volume(2))
    for folder in tmp_path / "two" / "book", far:
        assert not any(grid in grids(first_volume) for grid in grids(folder))


def test_the_next_volume_never_takes_the_last_ones_folder_or_its_boards(sold):
    before = files_in(sold)
    with pytest.raises(InputError, match="holds volume 1, so nothing was changed"):
        make_all(sold, **volume(2))
    assert files_in(sold) == before
    config = write_book(sold.with_name("two"))
    config.with_name("guests.txt").write_text(typed(grids(sold)[3]))
    with pytest.raises(InputError, match="puzzle 1 is already in volume 1"):
        make_all(config.parent, **volume(2, sections=[GUESTS]))


def test_a_second_book_never_takes_the_first_ones_folder(tmp_path):
    make_all(tmp_path, **THIN)
    before, kept = files_in(tmp_path), grids(tmp_path)
    for second in THIN | {"title": "Another", "seed": "another"}, volume(2):
        with pytest.raises(InputError, match=r"holds .*, so nothing was changed"):
            make_all(tmp_path, **second)
    copy = write_book(tmp_path, title="Another", **THIN).rename(tmp_path / "second.yaml")
    assert (
        "holds the book “Hitori”"
        in run("book", "--config", copy, "--output", tmp_path, status=2).stderr
    )
    assert files_in(tmp_path) == before
    make_all(tmp_path, **volume(1, title="Mended"))
    make_all(tmp_path, **volume(1, title="Mended", seed="another"))
    assert grids(tmp_path) == kept


def test_two_editions_share_an_isbn_only_if_just_their_printer_differs(tmp_path):
    editions = {"lulu": {"printer": "lulu", "isbn": ISBN}, "small": {"trim": "5x8", "isbn": ISBN}}
    outcome = make_all(tmp_path, isbn=ISBN, editions=editions, **BRIEF)
    assert "editions.small.isbn: is also that of the main edition" in str(outcome.failure)
    assert [one.book.printer for one in outcome.editions] == ["kdp", "lulu"]


@pytest.mark.parametrize("cure", [{"spine_width": 0.06}, {"spine_pages": 14}])
def test_a_given_spine_belongs_to_one_page_count(sold, cure):
    before = files_in(sold)
    refusal = r"spine_width: .* given for 10 pages, but there are now 14\. .*`spine_pages: 14`"
    with pytest.raises(InputError, match=refusal):
        make_all(sold, **volume(1, sections=LONGER))
    assert files_in(sold) == before
    make_all(sold, **volume(1, sections=LONGER, **cure))
    with pytest.raises(InputError, match="given for 14 pages, but there are now 10"):
        make_all(sold, **volume(1, **cure))


def test_so_does_a_case_and_a_spine_that_an_edition_inherits(tmp_path):
    hardback = THIN | {"case": CASE}
    editions = {"taught": {"lessons": "all"}}
    with pytest.raises(InputError, match="given for 10 pages"):
        make_all(tmp_path, only="taught", editions=editions, **hardback)
    outcome = make_all(tmp_path, editions=editions, **hardback)
    assert "editions.taught: case: a spine of 0.62 in was given for 10" in str(outcome.failure)
    (tmp_path / "last-made.json").unlink()
    with pytest.raises(InputError, match=r"case: .* given for 10 pages, but there are now 14"):
        make_all(tmp_path, sections=LONGER, **hardback)

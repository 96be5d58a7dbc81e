import shutil
from itertools import combinations

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from tests.book.books import BRIEF, make, make_all, write_book
from tests.command import run
from tests.print.reading import boards, json_lines, texts

DESIGNS = "classic", "band", "pattern"


def difference(one, other):
    """The mean, out of 255."""
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


def thumbnail(folder):
    return Image.open(folder / "cover.jpg").resize((60, 90), Image.Resampling.BOX)


def volume(shelf, number, design="classic", seed=None, **settings):
    folder = shelf / f"{design}-{number}"
    settings |= {"series": {"name": "Quiet Squares", "volume": number}, "cover": {"design": design}}
    settings |= {"logo": "../logo.png", "spine_width": 0.5}
    settings["specification"] = {"spine_text_pages": 0, "least_pages": 0}
    return folder, make_all(folder, seed=seed or f"volume {number}", **BRIEF, **settings)


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shelf")
    logo = Image.new("RGBA", (200, 200))
    logo.paste("#00ff00", (20, 20, 180, 100))
    logo.paste("#0000ff", (20, 100, 180, 180))
    logo.save(folder / "logo.png")
    return folder


@pytest.fixture(scope="module")
def volumes(shelf):
    return [volume(shelf, number) for number in (1, 2, 3)]


def test_volumes_are_told_apart_as_thumbnails_and_by_their_spines(volumes):
    spines = []
    for number, (folder, outcome) in enumerate(volumes, 1):
        cover = pypdfium2.PdfDocument(folder / "cover.pdf")[0]
        spines.append(cover.render().to_pil().convert("RGB").crop((441, 9, 477, 657)))
        on_spine = cover.get_textpage().get_text_bounded(441, 0, 477, 666)
        assert "".join(on_spine.split()) == f"{number}Hitori"
        assert f"Volume {number}" in texts(folder / "screen.pdf")[0]
        assert f"Quiet Squares, Volume {number}" in texts(folder / "interior.pdf")[0]
        assert not outcome.warnings
    for pictures in spines, [thumbnail(folder) for folder, _ in volumes]:
        assert min(difference(*two) for two in combinations(pictures, 2)) > 25


def test_the_front_shows_a_board_that_is_not_in_the_book(tmp_path):
    make(tmp_path, sections=[{"size": 6, "level": "easy", "count": 2}], **BRIEF)
    shown = boards(tmp_path / "screen.pdf")[0]
    assert (shown.page, len(shown.grid)) == (1, 6)
    assert shown.shaded
    assert shown.grid not in [puzzle["grid"] for puzzle in json_lines(tmp_path / "puzzles.jsonl")]
    (tmp_path / "own.txt").write_text("\n".join(" ".join(map(str, row)) for row in shown.grid))
    make(tmp_path, sections=[{"boards": "own.txt"}], **BRIEF)
    assert boards(tmp_path / "screen.pdf")[0].grid != shown.grid


def test_the_logo_is_on_the_back_the_spine_and_the_front(volumes):
    cover = pypdfium2.PdfDocument(volumes[0][0] / "cover.pdf")[0].render().to_pil().convert("RGB")
    for left, right in (0, 441), (441, 477), (477, cover.width):
        colours = {colour for _, colour in cover.crop((left, 0, right, 666)).getcolors(10**6)}
        assert {(0, 255, 0), (0, 0, 255)} <= colours


def test_the_designs_differ_and_a_second_copy_of_a_book_is_warned_of(shelf, volumes):
    others = [volume(shelf, 1, design) for design in DESIGNS[1:]]
    thumbnails = [thumbnail(folder) for folder, _ in (volumes[0], *others)]
    assert min(difference(*two) for two in combinations(thumbnails, 2)) > 25
    assert f"repeats 6 puzzles of {volumes[0][0]}." in others[0][1].warnings[0]
    assert "list it under `editions`" in others[0][1].warnings[0]


def test_even_a_quiet_run_finds_a_repeat_where_each_volume_has_a_folder_for_its_output(tmp_path):
    make(tmp_path / "one" / "out", **BRIEF)
    (tmp_path / "damaged" / "out").mkdir(parents=True)
    (tmp_path / "damaged" / "out" / "puzzles.jsonl").write_text("{")
    config = write_book(tmp_path / "two", **BRIEF)
    done = run("book", "--config", config, "--output", config.parent / "out", "--quiet", "--jobs=1")
    other = tmp_path / "one" / "out"
    assert done.stderr.startswith(f"warning: this book repeats 6 puzzles of {other}.")


def test_the_listing_is_the_front_alone(volumes):
    folder = volumes[0][0]
    listing = Image.open(folder / "cover.jpg")
    assert (listing.format, listing.mode, listing.size) == ("JPEG", "RGB", (1707, 2560))
    cover = pypdfium2.PdfDocument(folder / "cover.pdf")[0].render().to_pil().convert("RGB")
    front = cover.crop((477, 9, 909, 657)).resize((60, 90), Image.Resampling.BOX)
    assert difference(front, thumbnail(folder)) < 4
    assert listing.getpixel((1706, 2559)) == pytest.approx((0x9C, 0x2B, 0x1F), abs=3)


def test_the_users_own_cover_jpg_is_never_overwritten(tmp_path):
    Image.new("RGB", (500, 700), "teal").save(tmp_path / "cover.jpg")
    own = (tmp_path / "cover.jpg").read_bytes()
    outcome = make(tmp_path, cover={"picture": "cover.jpg"}, **BRIEF)
    assert (tmp_path / "cover.jpg").read_bytes() == own
    assert outcome.front == "cover-listing.jpg"
    assert Image.open(tmp_path / "cover-listing.jpg").height == 2560


@pytest.mark.slow
@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("trim", ["4x6", "a5", "8.25x6", "8.5x8.5", "8.5x11"])
@pytest.mark.parametrize("printer", ["lulu", "ingram"])
def test_a_full_cover_passes_preflight_at_any_trim(shelf, tmp_path, design, trim, printer):
    names = {"title": "The Very Big Book of Hitori for Long Evenings", "author": "A Name"}
    names |= {"subtitle": "With every technique explained", "publisher": "Your Press"}
    shutil.copy(shelf / "logo.png", tmp_path)
    names["isbn"] = "0306406152"
    folder, _ = volume(tmp_path, 112, design, trim=trim, printer=printer, **names)
    front = texts(folder / "screen.pdf")[0]
    assert all(text in front for text in ("Evenings", "explained", "A Name", "112"))

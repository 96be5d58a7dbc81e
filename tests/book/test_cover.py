import pypdfium2
import pytest
from PIL import Image

from publisher.book import remarks
from publisher.book.cover import Cover
from publisher.book.cover.back import back
from publisher.book.cover.layout import Layout
from publisher.config.loading import Mistakes
from publisher.draw.marks import Figure, Text
from publisher.support.errors import InputError
from tests.book.books import BRIEF, make, planned
from tests.print import reading
from tests.print.reading import texts

NAMES = {"title": "Quiet Squares", "author": "A Name", **BRIEF}


def colours(path):
    """A pixel for each point."""
    return pypdfium2.PdfDocument(path)[0].render().to_pil().convert("RGB")


@pytest.mark.parametrize(
    ("paper", "pages", "width", "titles"),
    [("white", 200, 12.7004, 2), ("cream", 200, 12.75, 2), ("white", 80, 12.43016, 1)],
)
def test_the_spine_comes_from_the_page_count_and_has_text_only_if_it_fits(
    tmp_path, paper, pages, width, titles
):
    make(tmp_path, paper=paper, specification={"least_pages": pages}, **NAMES)
    assert len(pypdfium2.PdfDocument(tmp_path / "interior.pdf")) == pages
    cover = tmp_path / "cover.pdf"
    assert reading.page_size(cover) == pytest.approx((72 * width, 72 * 9.25), abs=0.01)
    assert texts(cover)[0].count("Quiet Squares") == titles


def test_tall_letters_keep_clear_of_the_folds(tmp_path):
    outcome = make(tmp_path, title="Ågypj (É)", specification={"least_pages": 160})
    assert " in, with text" in outcome.summary


def test_the_back_has_its_text_and_a_clear_place_for_the_barcode(tmp_path):
    make(tmp_path, cover={"back_text": "First words.\n\n" + "More words. " * 150, "colour": "#036"})
    assert texts(tmp_path / "cover.pdf")[0].count("More words.") == 150
    image = colours(tmp_path / "cover.pdf")
    right, bottom = 72 * (0.125 + 6 - 0.25), 72 * (0.125 + 9 - 0.25)
    barcode = image.crop((right - 143, bottom - 85, right - 1, bottom - 1))
    assert [colour for _, colour in barcode.getcolors()] == [(255, 255, 255)]
    assert image.getpixel((0, 0)) == image.getpixel((image.width - 2, 0)) == (0, 0x33, 0x66)


def test_a_users_picture_fills_the_front_out_to_the_bleed(tmp_path):
    Image.new("RGBA", (900, 1300), (0, 0, 255, 128)).save(tmp_path / "art.png")
    outcome = make(tmp_path, cover={"picture": "art.png", "lettering": False}, **NAMES)
    image = colours(tmp_path / "cover.pdf")
    for corner in (image.width - 2, 0), (image.width - 2, image.height - 2), (450, 300):
        assert image.getpixel(corner) == pytest.approx((127, 127, 255), abs=4)
    assert "Quiet Squares" not in texts(tmp_path / "cover.pdf")[0]
    assert "prints at 141 dpi" in " ".join(outcome.remarks)
    make(tmp_path, cover={"picture": "art.png"}, **NAMES)
    assert "Quiet Squares A Name" in texts(tmp_path / "cover.pdf")[0]


def test_a_picture_that_cannot_be_used_is_refused_before_any_puzzle_is_made(tmp_path):
    Image.new("L", (40, 60)).save(tmp_path / "tiny.png")
    (tmp_path / "broken.jpg").write_text("not a picture")
    for name, cause in ("tiny.png", "too few to print"), ("broken.jpg", "is not a JPEG"):
        with pytest.raises(InputError, match=rf"book.yaml:\d+: cover.picture: {name} .*{cause}"):
            make(tmp_path, cover={"picture": name})
    assert not (tmp_path / "puzzles.jsonl").exists()


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"specification": {"least_pages": 76}}, "which KDP allows only from 80 pages"),
        ({"specification": {"least_pages": 80}}, "too thin for 7 pt text"),
        (
            {"specification": {"least_pages": 200}, "trim": "6x6", "title": "Wow mum " * 12},
            "since the title is too long for it",
        ),
    ],
)
def test_a_spine_with_no_text_has_its_true_cause(tmp_path, settings, said):
    plan = planned(tmp_path, **BRIEF, **settings)
    assert Cover(plan).spine_note.endswith(said)


@pytest.mark.parametrize(
    ("settings", "remark", "mended"),
    [
        ({"printer": "lulu", "author": "A Name"}, "Distribution to other", {"printer": "kdp"}),
        ({"printer": "ingram"}, "made by automated processes", {"printer": "kdp"}),
        ({"printer": "lulu", "trim": "8x10"}, "cannot vouch for 8x10", {"trim": "a5"}),
        ({"printer": "ingram", "trim": "6x8"}, "cannot vouch for 6x8", {"trim": "6x9"}),
    ],
)
def test_what_a_printer_may_refuse_gets_a_remark(tmp_path, settings, remark, mended):
    for given, expected in (settings, True), (settings | mended, False):
        plan = planned(tmp_path, spine_width=0.1, **BRIEF, **given)
        cover = Cover(plan)
        said = " ".join([*remarks.on_interior(plan), *remarks.on_cover(cover)])
        assert (remark in said) == expected


def back_of(folder, **settings):
    plan = planned(folder, **BRIEF | settings)
    drawn = list(back(Layout(plan.design, plan.pages)))
    shown = {mark.text.strip(): mark.style for mark in drawn if isinstance(mark, Text)}
    return shown, [mark.diagram for mark in drawn if isinstance(mark, Figure)]


def test_back_text_is_markdown_under_our_headline_or_its_own(tmp_path):
    text = 'Ann\'s **best** "set"\n- One\n- Two'
    shown, _ = back_of(tmp_path, cover={"back_text": text})
    expected = ["One answer. Never a guess.", "Ann’s", "best", "“set”", "•", "One", "Two"]
    assert list(shown)[:7] == expected and shown["best"].font != shown["One"].font
    shown, _ = back_of(tmp_path, cover={"back_text": "# Be calm\nWords."})
    assert list(shown)[:2] == ["Be calm", "Words."]
    assert shown["Be calm"].size > 1.5 * shown["Words."].size
    with pytest.raises(Mistakes, match="line 2: this text cannot have a picture"):
        back_of(tmp_path, cover={"back_text": "Words.\n![](a.png)"})


def test_each_back_has_a_puzzle_of_its_own_with_captions(tmp_path):
    backs = [back_of(tmp_path, series={"name": "Calm", "volume": n}) for n in (1, 2)]
    for shown, (puzzle, answer) in backs:
        assert {"A puzzle", "Its answer"} <= shown.keys()
        assert puzzle.board == answer.board and answer.shaded and not puzzle.shaded
    assert backs[0][1][0].board != backs[1][1][0].board


def test_large_type_on_a_small_cover_keeps_its_boards(tmp_path):
    def widths(marks):
        return [mark.diagram.board.width for mark in marks if isinstance(mark, Figure)]

    band = {"trim": "5x8", "specification": {"least_type": 18}, "cover": {"design": "band"}}
    band["title"] = "Hitori"
    assert widths(Cover(planned(tmp_path, **BRIEF | band)).front_alone().marks) == [5]
    pocket = {"trim": "4.25x6.87", "specification": {"least_type": 11}}
    assert widths(back(Cover(planned(tmp_path, **BRIEF | pocket)).layout)) == [5, 5]


@pytest.mark.parametrize(
    "lines",
    [
        ["Hitori:", "Quiet Puzzles", "for the Evening"],
        ["Hitori", "for Beginners", "Volume 2"],
        ["Das große Buch", "der Hitori-Rätsel"],
    ],
)
def test_a_title_breaks_where_its_sense_allows(tmp_path, lines):
    plan = planned(tmp_path, **BRIEF | {"title": " ".join(lines)})
    for page in Cover(plan).front_alone(), plan.in_order[0]:
        assert set(lines) <= {mark.text for mark in page.marks if isinstance(mark, Text)}

import pytest

from publisher.config.lengths import read_trim
from publisher.support.errors import InputError
from tests.book.books import load_book, make, sections, write_book
from tests.command import run


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"isbn": "978-0-306-40615-8"}, "isbn: .* check digit is 8, but the others call for 7"),
        ({"isbn": "306406152"}, "isbn: .* is not an ISBN"),
        ({"isbn": "0-8044-2957-1"}, "isbn: .* check digit is 1, but the others call for X"),
        ({"isbn": "9.78031E+12"}, "isbn: .* is not an ISBN"),
        ({"trim": "9x10"}, "trim: 9x10 is outside KDP's sizes, 4x6 to 8.5x11.69"),
        ({"printer": "IngramSpark"}, "printer: IngramSpark needs `spine_width`"),
        ({"printer": "lulu", "paper": "groundwood"}, "paper: Lulu has no .* white or cream"),
        ({"series": {"name": "A"}}, "series.volume: is required"),
        ({"series": {"name": "一", "volume": 1}}, "series.name: the font cannot print"),
        ({"cover": {"design": "bands"}}, "cover.design: .*did you mean 'band'"),
        ({"logo": "book.yaml"}, "logo: book.yaml is not a JPEG"),
        ({"front_pages": ["book.yaml"]}, r"front_pages\[1\]: book.yaml is neither Markdown"),
        ({"sections": [{"size": 5, "count": 1}]}, r"sections\[1\].level: is required"),
        ({"sections": [{"boards": "book.yaml", "size": 5}]}, "size: cannot go with `boards`"),
        (
            {"sections": [{"size": 5, "level": "easy", "count": 1, "strength": "hard"}]},
            "strength: 'hard' is not one of rising, gentle, usual, tough",
        ),
        ({"sections": [{"size": 5, "levl": "easy"}]}, "levl: unknown key; did you mean 'level'"),
        ({"trim": "148x210"}, "trim: .* write it like 148x210mm"),
        ({"printer": "custom"}, "printer: a custom printer needs `spine_width`"),
        ({"margins": {"inside": "5mm"}}, "margins.inside: is less than .* 0.375 in"),
        ({"margins": {"top": 12}}, "margins.top: 12 is outside .* write the unit"),
        ({"margins": "2.5in"}, "margins: too little room"),
        ({"specification": {"least_typ": 6}}, "did you mean 'least_type'"),
        ({"exclude": ["volume-0"]}, r"exclude\[1\]: there is nothing at"),
        ({"cover": {"back_text": "一人"}}, "cover.back_text: the font cannot print '一'"),
        ({"trim": "5x8", "cover": {"back_text": "Hi.\n\n" * 60}}, "back_text: is too long"),
        ({"sections": []}, "sections: cannot be empty"),
        ({"sections": sections((9, "easy", 3000)) * 2}, "6,000 puzzles; the limit is 5,000"),
        ({"sections": sections((12, "easy", 900))}, "the limit for 6x9 on white paper is 828"),
        (
            {"large_print": True, "sections": sections((5, "easy", 1), (15, "easy", 1))},
            r"sections\[2\].size: a 15×15 board cannot have 18 pt .* largest that fits is 12×12",
        ),
        (
            {"sections": [{"size": 20, "level": "easy", "count": 1, "per_page": 6}]},
            r"sections\[1\].per_page: .* the most that fit is ",
        ),
    ],
)
def test_a_mistake_is_named_by_its_line_before_anything_is_made(tmp_path, settings, message):
    with pytest.raises(InputError, match=rf"book.yaml:\d+: .*{message}"):
        make(tmp_path, **settings)
    assert [path.name for path in tmp_path.iterdir()] == ["book.yaml"]


def test_the_command_refuses_a_count_of_millions_with_the_other_mistakes(tmp_path):
    config = write_book(tmp_path, sections=sections((9, "hard", 5_000_000)), papr="cream")
    refusal = run("book", "--config", config, "--output", tmp_path / "out", status=2).stderr
    assert "sections[1].count: '5000000' is not a whole number from 1 to 5,000" in refusal
    assert "did you mean 'paper'" in refusal


@pytest.mark.parametrize("typed", ["0306406152", "080442957X", "ISBN-13: 978-0-306-40615-7"])
def test_an_isbn_stays_as_it_was_typed(tmp_path, typed):
    path = write_book(tmp_path)
    value = f'"{typed}"' if ":" in typed else typed
    path.write_text(f"{path.read_text()}isbn: {value}\n")
    assert load_book(path).isbn == typed.split()[-1]


@pytest.mark.parametrize("typed", ["6x9", "6 × 9 in", '6" x 9"', "6X9", "152.4x228.6mm", "6 by 9"])
def test_a_trim_is_read_as_people_write_it(typed):
    assert read_trim(typed) == pytest.approx((6, 9))


def test_a4_is_kdps_a4(tmp_path):
    book = load_book(write_book(tmp_path, trim="A4", paper="Cream"))
    assert (book.page, book.demands.most_pages) == ((8.27, 11.69), 730)

import random
import re

import pytest
from uniseg.linebreak import line_break_units

from publisher.draw.spans import Span, set_spans
from publisher.draw.typeset import Style
from publisher.fonts.typefaces import Fonts
from publisher.wording import breaks
from tests.fonts.installed import JAPANESE_RULES, noto_cjk

STYLE = Style(Fonts.load().regular, 10)


def test_the_short_cuts_agree_with_the_library():
    chance = random.Random(1)
    alphabet = "abéЖλ×÷19    .,:;!?()’'«»-%$\xa0\xad" + "漢字あっょアッー、。「」・"
    for _ in range(250):
        text = "".join(chance.choices(alphabet, k=10))
        text = re.sub("(?<=[0-9])(?=[漢字あっょアッー・])", " ", text)
        assert breaks.pieces(text) == list(line_break_units(text)), text
    kana = "".join(map(chr, [*range(0x3041, 0x3097), *range(0x30A1, 0x30FF)]))
    assert breaks.pieces(kana) == list(line_break_units(kana))


def test_no_japanese_line_starts_or_ends_with_what_may_not():
    style = Style(Fonts.load(noto_cjk()).regular, 7.5)
    for width in range(30, 240, 3):
        for lines in style.prose(JAPANESE_RULES, width), style.balance(JAPANESE_RULES, width):
            assert "".join(lines) == JAPANESE_RULES
            assert max(map(style.width, lines)) <= width
            assert not [line for line in lines if line[0] in "、。」・っ" or line[-1] == "「"]


def test_a_soft_hyphen_shows_only_where_the_line_breaks():
    text = "Daily Puz\xadzles"
    assert STYLE.width(text) == STYLE.width("Daily Puzzles")
    assert STYLE.wrap(text, 200) == ["Daily Puzzles"]
    assert STYLE.wrap(text, STYLE.width("Daily Puz-")) == ["Daily Puz-", "zles"]
    assert STYLE.wrap(text, STYLE.width("Daily Puz-") - 1) == ["Daily", "Puzzles"]


@pytest.mark.parametrize(
    "text", ["Et alors ?", "Et and/or", "Et alors\u202f?", "Et row\xa012", "Et « oui »"]
)
def test_what_belongs_together_stays_on_a_line(text):
    assert STYLE.wrap(text, STYLE.width(text) - 1) == ["Et", text[3:]]


def test_a_word_wider_than_the_line_is_cut_between_letters_and_not_before_an_accent():
    lines = STYLE.wrap("q\u0301" * 30, 40)
    assert len(lines) > 2
    assert all(line[0] == "q" and STYLE.width(line) <= 40 for line in lines)


def test_a_paragraph_of_mixed_styles_breaks_by_the_same_rules():
    spans = Span("Daily ", Style(Fonts.load().bold, 10)), Span("Puz\xadzles", STYLE)
    [block] = set_spans(spans, STYLE.width("Daily Puz-") + 3)
    assert [mark.text for mark in block.marks] == ["Daily ", "Puz-", "zles"]


def test_a_japanese_title_breaks_between_phrases_unless_one_is_too_wide():
    style = Style(Fonts.load(noto_cjk()).regular, 20)
    assert style.balance("毎朝のパズルを楽しむ", 6 * 20) == ["毎朝の", "パズルを", "楽しむ"]
    narrow = style.wrap("パズルです。", 5 * 20)
    assert narrow == ["パズルで", "す。"]


def test_a_number_stays_with_its_japanese_unit():
    assert breaks.pieces("は12行3列の5を") == ["は", "12行", "3列", "の", "5を"]


@pytest.mark.parametrize(
    ("size", "ems", "lines"),
    [
        (20, 9, ["毎日", "ひとりにしてくれ"]),
        (20, 11, ["答えは1つ。", "理詰めで解ける。"]),
        (9, 20, ["数字の並びを見つけて、", "印から印へとたどりましょう。"]),
        (9, 12, ["用紙を重ねて", "二つに折ります。"]),
    ],
)
def test_centred_japanese_breaks_where_the_sense_does(size, ems, lines):
    style = Style(Fonts.load(noto_cjk()).regular, size)
    assert style.balance("".join(lines), ems * size) == lines

import random

import pytest
from bidi import get_display

from publisher.draw.typeset import Style
from publisher.fonts.direction import segments
from publisher.fonts.shaping import glyphs
from publisher.fonts.typefaces import Fonts
from tests.fonts.installed import dejavu


def seen(line):
    return "".join(run.text[:: -1 if run.right_to_left else 1] for run in segments(line))


def test_the_order_agrees_with_a_second_implementation():
    """`get_display` is the library's other one, in Rust. It gives no runs to shape."""
    chance = random.Random(2)
    words = "אבג", "דה", "سلام", "abc", "de", "12", "٣٤", "5×5", "·", "-", "(וז)", "(fg)", "[3]"
    for _ in range(400):
        line = " ".join(chance.choices(words, k=5))
        assert sorted(seen(line)) == sorted(line)
        unmirrored = str.maketrans(")]", "([")
        assert seen(line).translate(unmirrored) == get_display(line).translate(unmirrored), line


def test_brackets_face_their_text():
    font = Fonts.load(dejavu()).regular
    drawn = [glyph.number for glyph in glyphs(font, "א (ב)")]
    assert drawn == [glyphs(font, letter)[0].number for letter in "(ב) א"]


def test_every_line_keeps_its_paragraphs_direction():
    style = Style(Fonts.load(dejavu()).regular, 10)
    _, second = style.wrap("אבגדהוזחטיכל Hitori אבג", style.width("אבגדהוזחטיכל") + 1)
    assert seen(second).strip("\u200f") == "גבא Hitori"


@pytest.mark.parametrize("control", ["\u2066", "\u2067", "\u2068", "\u2069", "\u202b", "\u200f"])
def test_pasted_controls_print_nothing(control):
    drawn = glyphs(Fonts.load(dejavu()).regular, f"א{control}ב 1")
    assert sorted(glyph.text for glyph in drawn) == sorted("אב 1")

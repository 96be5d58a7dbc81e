"""Writing systems: which characters need a glyph, and which text we cannot set."""

import re
import unicodedata
from functools import cache

from publisher.fonts.files import Font, characters, opened

INVISIBLE = re.compile(
    "[\n\xad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
    "\U000e0100-\U000e01ef]"
)
"""These steer breaking, joining and direction, and print nothing."""
STAND_INS = dict.fromkeys("\xa0\u2007\u2009\u200a\u202f", " ") | dict.fromkeys("\u2010\u2011", "-")
"""For spaces and hyphens that many fonts leave out."""
JAPANESE = frozenset({"Hani", "Hira", "Kana"})
NO_SCRIPT = frozenset({"Zyyy", "Zinh", "Zzzz"})
LONGEST_UNSPACED = 30

_VERTICAL = frozenset({"Mong", "Phag"})
_UNSPACED = re.compile(f"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]{{{LONGEST_UNSPACED + 1}}}")
"""Thai, Lao, Myanmar and Khmer, where only a dictionary can tell where a word ends."""
_NEED_FONT_RULES = frozenset(
    [
        "Arab",
        "Syrc",
        "Nkoo",
        "Deva",
        "Beng",
        "Guru",
        "Gujr",
        "Orya",
        "Taml",
        "Telu",
        "Knda",
        "Mlym",
        "Sinh",
        "Tibt",
        "Mymr",
        "Khmr",
    ]
)
"""Their letters change shape with their neighbours, by rules that the font must hold."""


@cache
def script_of(letter: str) -> str:
    """Its ISO 15924 code, such as `Latn`."""
    from fontTools.unicodedata import script

    return str(script(letter))


def script_name(letter: str) -> str:
    from fontTools.unicodedata import script_name

    return str(script_name(script_of(letter)))


def first_missing(text: str, font: Font) -> str | None:
    known = characters(font)
    if known.issuperset(text):
        return None
    for letter in INVISIBLE.sub("", text):
        if letter not in known and STAND_INS.get(letter, letter) not in known and letter != " ":
            return letter
    return None


def check_script(text: str, font: Font) -> None:
    """Raises ValueError, naming the script, where a font's having the letters is not enough."""
    if max(text, default="") < "\u0590":
        return
    for letter in dict.fromkeys(text):
        script = script_of(letter)
        if script in _VERTICAL:
            raise ValueError(f"{script_name(letter)} script runs down the page, and cannot be set")
        joins = script in _NEED_FONT_RULES and unicodedata.category(letter) == "Lo"
        if joins and letter in characters(font) and not _has_rules_for(script, font):
            raise ValueError(
                f"{script_name(letter)} script cannot be set in {font.path.name}, which has no "
                "rules for joining its letters; set `font:` to a font made for it"
            )
    if run := _UNSPACED.search(text):
        raise ValueError(
            f"{script_name(run[0][0])} script cannot be broken into lines without help; put a "
            f"space or a zero-width space (U+200B) at least every {LONGEST_UNSPACED} characters"
        )


def _has_rules_for(script: str, font: Font) -> bool:
    from fontTools.unicodedata import ot_tags_from_script

    face = opened(font).face
    tags = set(face.get_table_script_tags("GSUB"))
    return "morx" in face.table_tags or not tags.isdisjoint(ot_tags_from_script(script))

"""A day's note as a font can print it. The site shows it whole."""

import unicodedata

from publisher.config import values
from publisher.fonts.typefaces import Fonts

_JOINS_EMOJI = "\u200d\ufe0f\u20e3"


def without_lacking_symbols(note: str, fonts: Fonts) -> str:
    """The note without any emoji or other symbol that the fonts lack."""
    if not fonts.unprintable(note):
        return note
    kept: list[str] = []
    dropping = False
    for letter in note:
        # An emoji that is newer than Python has no category yet.
        is_symbol = unicodedata.category(letter) in ("So", "Sk", "Cn", "Cf", "Me")
        lacking = is_symbol and bool(fonts.unprintable(letter))
        dropping = lacking or (dropping and letter in _JOINS_EMOJI)
        kept += [] if dropping else [letter]
    return " ".join(filter(None, "".join(kept).split(" ")))


def as_printed(text: str, fonts: Fonts) -> str:
    """Nothing, if the fonts lack a letter: half a note is worse than none."""
    printed = without_lacking_symbols(text, fonts)
    try:
        values.check_printable(printed, fonts)
    except ValueError:
        return ""
    return printed

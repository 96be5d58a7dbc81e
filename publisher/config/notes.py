"""A day's note as a font can print it. The site shows it whole."""

import unicodedata

from publisher.config import values
from publisher.fonts.typefaces import Fonts

_JOINS_EMOJI = "\u200d\ufe0f\u20e3"


def as_printed(text: str, fonts: Fonts) -> str:
    """The printable text, or nothing if the fonts lack a letter: half is worse than none."""
    try:
        return printable_note(text, fonts)
    except ValueError:
        return ""


def printable_note(note: str, fonts: Fonts) -> str:
    """The note without the emoji and symbols that the fonts lack. A lacking letter is raised."""
    kept, dropping = "", False
    for letter in note:
        # An emoji that is newer than Python has no category yet.
        is_symbol = unicodedata.category(letter) in ("So", "Sk", "Cn", "Cf", "Me")
        lacking = is_symbol and bool(fonts.unprintable(letter))
        dropping = lacking or (dropping and letter in _JOINS_EMOJI)
        kept += "" if dropping else letter
    values.check_printable(kept, fonts)
    return " ".join(filter(None, kept.split(" ")))

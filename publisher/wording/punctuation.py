"""A keyboard's straight quotation marks and apostrophes, as print has them."""

import re

from publisher.config.values import check_printable
from publisher.fonts.typefaces import Fonts
from publisher.wording.words import Wording

_DOUBLE = re.compile(r'(?<![A-Za-z\d>])"([^"\s](?:[^"]*[^"\s])?)"')
# Not the 'n' of "rock 'n' roll", nor the start of "the '90s".
_OPENING_SINGLE = re.compile(r"(?<![\w'])'(?=[^\W\d][^'].*?'(?!\w))")


def typographic(text: str, words: Wording, fonts: Fonts) -> str:
    return "".join(curled_letters(text, words, fonts))


def curled_letters(text: str, words: Wording, fonts: Fonts) -> list[str]:
    """What to print for each letter: curled marks, or the typed ones if the fonts lack them."""
    letters = list(text.replace("'", "’"))
    for single in _OPENING_SINGLE.finditer(text):
        letters[single.start()] = "‘"
    opening, _, closing = words("book.quoted", text="|").partition("|")
    for pair in _DOUBLE.finditer(text):
        letters[pair.start()], letters[pair.end() - 1] = opening, closing
    try:
        check_printable("".join(letters), fonts)
    except ValueError:
        return list(text)
    return letters

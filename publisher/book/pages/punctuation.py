"""A keyboard's straight quotation marks and apostrophes, as a printed book has them."""

import re

from publisher.config.book import Book
from publisher.config.values import check_printable
from publisher.fonts.typefaces import Fonts
from publisher.wording.words import Wording

_DOUBLE = re.compile(r'(?<![A-Za-z\d>])"([^"\s](?:[^"]*[^"\s])?)"')
# Not the 'n' of "rock 'n' roll", nor the start of "the '90s".
_OPENING_SINGLE = re.compile(r"(?<![\w'])'(?=[^\W\d][^'].*?'(?!\w))")


def typographic(text: str, words: Wording, fonts: Fonts) -> str:
    """The text with curled marks, or as it was typed if the fonts lack them."""
    curled = _DOUBLE.sub(lambda pair: words("book.quoted", text=pair[1]), text)
    curled = _OPENING_SINGLE.sub("‘", curled).replace("'", "’")
    try:
        check_printable(curled, fonts)
    except ValueError:
        return text
    return curled


def with_typographic_texts(book: Book, words: Wording, fonts: Fonts) -> Book:
    def changed(model: object, *keys: str) -> dict[str, object]:
        return {key: typographic(getattr(model, key), words, fonts) for key in keys}

    texts = changed(book, "title", "subtitle", "author", "publisher", "copyright")
    texts["cover"] = book.cover.model_copy(update=changed(book.cover, "back_text"))
    texts["series"] = book.series and book.series.model_copy(update=changed(book.series, "name"))
    return book.model_copy(update=texts)

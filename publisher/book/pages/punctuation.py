"""A book's own texts, with curled quotation marks and apostrophes."""

from publisher.config.book import Book
from publisher.fonts.typefaces import Fonts
from publisher.wording.punctuation import typographic
from publisher.wording.words import Wording


def with_typographic_texts(book: Book, words: Wording, fonts: Fonts) -> Book:
    def changed(model: object, *keys: str) -> dict[str, object]:
        return {key: typographic(getattr(model, key), words, fonts) for key in keys}

    texts = changed(book, "title", "subtitle", "author", "publisher", "copyright")
    texts["series"] = book.series and book.series.model_copy(update=changed(book.series, "name"))
    return book.model_copy(update=texts)

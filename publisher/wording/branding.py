"""The publisher's name, words and type: what every page, sheet and picture carries."""

import re
from dataclasses import dataclass

from publisher.config.languages import ENGLISH
from publisher.config.publication import Publication
from publisher.config.titled import Titled
from publisher.config.values import check_printable
from publisher.fonts.typefaces import Fonts
from publisher.support.errors import InputError
from publisher.wording.words import Wording

PRINTED_WORDING = ("common", "print")
PREVIEW_WORDING = ("site.description", "site.puzzle")
"""Drawn in the pictures that show beside a shared link."""


@dataclass(frozen=True)
class Branding:
    title: str
    tagline: str
    footer: str
    copyright: str
    base_url: str | None
    words: Wording
    fonts: Fonts

    @classmethod
    def of(cls, config: Publication) -> "Branding":
        words, fonts = words_and_fonts(config, PREVIEW_WORDING)
        texts = config.title, config.tagline, config.footer, config.copyright
        return cls(*texts, config.base_url, words, fonts)

    @classmethod
    def plain(cls, language: str = ENGLISH) -> "Branding":
        """The branding for what is printed without a publication."""
        words, fonts = words_and_fonts(Titled(language=language, title="Hitori"))
        return cls(words("print.worksheet.title"), "", "", "", None, words, fonts)


def words_and_fonts(config: Titled, also_printed: tuple[str, ...] = ()) -> tuple[Wording, Fonts]:
    """The fonts are checked against the wording that is drawn, unless both are our English."""
    words = Wording.load(config.templates, config.language)
    fonts = Fonts.load(config.font, config.bold_font, config.language)
    if config.templates or config.font or config.bold_font or config.language != ENGLISH:
        check_wording_prints(words, fonts, PRINTED_WORDING + also_printed)
    return words, fonts


def check_wording_prints(words: Wording, fonts: Fonts, keys: tuple[str, ...]) -> None:
    for key in keys:
        name = key.partition(".")[0]
        for text in words.texts(key):
            try:
                check_printable(re.sub(r"\{[^{}]*\}", " ", text), fonts)
            except ValueError as error:
                raise InputError(f"{words.source(name)}: {error} (in {text!r:.60})") from None

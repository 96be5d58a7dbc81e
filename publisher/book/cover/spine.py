"""The spine. A series' badge and the logo keep their places, so that they line up on a shelf."""

from collections.abc import Sequence

from publisher.book.cover import parts
from publisher.book.cover.layout import Layout
from publisher.draw.marks import Mark, Text, space
from publisher.draw.typeset import Style
from publisher.fonts.files import Font
from publisher.fonts.shaping import reach

LARGEST_TYPE = 20
LARGEST_BADGE = 36
LEAST_LOGO = 14
USUAL_REACH = -0.22, 0.75
"""The ems kept below and above the baseline, so that spines match with or without descenders."""


def spine(layout: Layout) -> list[Mark]:
    """The spine's marks. There are none if the printer allows no text on so few pages."""
    book, room = layout.book, layout.text_areas[1].width
    if layout.pages < book.demands.spine_text_pages or room <= 0:
        return []
    middle, across = layout.spine.x + layout.spine.width / 2, min(room, LARGEST_BADGE)
    top, bottom = layout.margin, layout.spine.height - layout.margin
    drawn: list[Mark] = []
    badge = parts.badge_on_colour(layout, across)
    if badge.height:
        drawn += badge.at(middle - across / 2, top + (LARGEST_BADGE - across) / 2)
        top += LARGEST_BADGE + 12
    logo = layout.logo(across, LARGEST_BADGE, layout.colour) if across >= LEAST_LOGO else space(0)
    if logo.height >= LEAST_LOGO / 2:
        drawn += logo.at(middle - logo.width / 2, bottom - logo.height)
        bottom -= LARGEST_BADGE + 12
    # On a spine too thin for the badge, the volume is given in words.
    volume = ""
    if book.series and not badge.height:
        volume = layout.design.words("book.volume", number=book.series.volume)
    return drawn + list(_words(layout, volume, top, bottom - top))


def on_its_text(layout: Layout, drawn: Sequence[Mark]) -> str:
    """For the run's summary: whether the spine that was `drawn` has text, or why it has none."""
    book = layout.book
    if any(isinstance(mark, Text) for mark in drawn):
        return "with text"
    if layout.pages < (least := book.demands.spine_text_pages):
        return f"with no text, which {book.printed_by.name} allows only from {least} pages"
    _, size = _fit_across(layout, [(book.title, layout.display(book.title, 0, layout.ink).font)])
    if size < book.demands.least_type:
        return f"too thin for {book.demands.least_type:g} pt text"
    return "with no text, since the title is too long for it"


def _fit_across(layout: Layout, texts: Sequence[tuple[str, Font]]) -> tuple[float, float]:
    """The letters' middle, in ems above their baseline, and the largest type between the folds."""
    lows, highs = zip(USUAL_REACH, *(reach(font, text) for text, font in texts), strict=True)
    size = min(LARGEST_TYPE, 0.97 * layout.text_areas[1].width / (max(highs) - min(lows)))
    return (min(lows) + max(highs)) / 2, size


def _words(layout: Layout, volume: str, top: float, length: float) -> list[Text]:
    """The title, with as much of the subtitle and the author as fits."""
    book, typeset = layout.book, layout.design.typeset
    least, fonts, subtitle = book.demands.least_type, typeset.fonts, layout.design.subtitle
    face = layout.display(book.title, 0, layout.ink).font
    for second, author in (volume or subtitle, book.author), (volume, book.author), (volume, ""):
        texts = (book.title, face), (second, fonts.regular), (author, fonts.bold)
        middle, size = _fit_across(layout, texts)
        ems = sum(Style(font, 1).width(text) + 1.5 for text, font in texts if text)
        fitted = min(size, length / ems)
        if fitted < (max(least, 0.7 * size) if second != volume or author else least):
            continue
        smaller = max(least, round(0.8 * fitted, 2))
        title = Style(face, round(fitted, 2), layout.ink)
        rest = Style(fonts.regular, smaller, layout.ink)
        name = Style(fonts.bold, smaller, layout.ink)
        x = layout.spine.x + layout.spine.width / 2 - middle * fitted
        placed = [
            Text(x, top, book.title, title, turned=True),
            Text(x, top + title.width(book.title) + fitted, second, rest, turned=True),
            Text(x, top + length - name.width(author), author, name, turned=True),
        ]
        return [text for text in placed if text.text]
    return []

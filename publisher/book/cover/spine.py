"""The spine. A series' badge and the logo keep their places, so that they line up on a shelf."""

from publisher.book.cover import parts
from publisher.book.cover.layout import Layout
from publisher.draw.marks import Mark, Text, space
from publisher.draw.typeset import Style
from publisher.fonts.files import Font
from publisher.fonts.outlines import reach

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


def too_thin_for_text(layout: Layout) -> bool:
    book = layout.book
    low, high = reach(_title_face(layout), book.title)
    return (
        _size_across(layout, min(low, USUAL_REACH[0]), max(high, USUAL_REACH[1]))
        < book.demands.least_type
    )


def _title_face(layout: Layout) -> Font:
    book = layout.book
    if book.cover.design == "band" and not book.cover.picture:
        return layout.design.typeset.fonts.heavy_for(book.title)
    return parts.display(layout, 0, layout.ink).font


def _size_across(layout: Layout, lowest: float, highest: float) -> float:
    """The largest type that fits between the folds, if its letters reach so far, in ems."""
    return min(LARGEST_TYPE, 0.97 * layout.text_areas[1].width / (highest - lowest))


def _words(layout: Layout, volume: str, top: float, length: float) -> list[Text]:
    """The title, with as much of the subtitle and the author as fits."""
    book, typeset = layout.book, layout.design.typeset
    least, fonts, subtitle = book.demands.least_type, typeset.fonts, layout.design.subtitle
    face = _title_face(layout)
    for second, author in (volume or subtitle, book.author), (volume, book.author), (volume, ""):
        texts = (book.title, face), (second, fonts.regular), (author, fonts.bold)
        lows, highs = zip(USUAL_REACH, *(reach(font, text) for text, font in texts), strict=True)
        lowest, highest = min(lows), max(highs)
        size = _size_across(layout, lowest, highest)
        ems = sum(Style(font, 1).width(text) + 1.5 for text, font in texts if text)
        fitted = min(size, length / ems)
        if fitted < (max(least, 0.7 * size) if second != volume or author else least):
            continue
        smaller = max(least, round(0.8 * fitted, 2))
        title = Style(face, round(fitted, 2), layout.ink)
        rest = Style(fonts.regular, smaller, layout.ink)
        name = Style(fonts.bold, smaller, layout.ink)
        x = layout.spine.x + (layout.spine.width - (lowest + highest) * fitted) / 2
        placed = [
            Text(x, top, book.title, title, turned=True),
            Text(x, top + title.width(book.title) + fitted, second, rest, turned=True),
            Text(x, top + length - name.width(author), author, name, turned=True),
        ]
        return [text for text in placed if text.text]
    return []

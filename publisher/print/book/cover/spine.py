"""The spine. A series' badge and the logo keep their places, so that they line up on a shelf."""

from publisher.config.font_files import Font
from publisher.draw.marks import Mark, Text, space
from publisher.draw.typeset import Style
from publisher.print.book.cover import parts
from publisher.print.book.cover.wrap import Wrap
from publisher.text.outlines import reach

LARGEST_TYPE = 20
LARGEST_BADGE = 36
LEAST_LOGO = 14
USUAL_REACH = -0.22, 0.75
"""In ems, so that a series' spines match whether or not a title has a descender."""


def spine(wrap: Wrap) -> list[Mark]:
    """Nothing, if the printer allows no text on so few pages."""
    book, room = wrap.book, wrap.text_areas[1].width
    if wrap.pages < book.demands.spine_text_pages or room <= 0:
        return []
    middle, across = wrap.spine.x + wrap.spine.width / 2, min(room, LARGEST_BADGE)
    top, bottom = wrap.margin, wrap.spine.height - wrap.margin
    drawn: list[Mark] = []
    badge = parts.badge_on_colour(wrap, across)
    if badge.height:
        drawn += badge.at(middle - across / 2, top + (LARGEST_BADGE - across) / 2)
        top += LARGEST_BADGE + 12
    logo = wrap.logo(across, LARGEST_BADGE, wrap.colour) if across >= LEAST_LOGO else space(0)
    if logo.height >= LEAST_LOGO / 2:
        drawn += logo.at(middle - logo.width / 2, bottom - logo.height)
        bottom -= LARGEST_BADGE + 12
    # On a spine too thin for the badge, the volume is given in words.
    volume = ""
    if book.series and not badge.height:
        volume = wrap.design.words("book.volume", number=book.series.volume)
    return drawn + list(_words(wrap, volume, top, bottom - top))


def too_thin_for_text(wrap: Wrap) -> bool:
    book = wrap.book
    low, high = reach(_title_face(wrap), book.title)
    return (
        _size_across(wrap, min(low, USUAL_REACH[0]), max(high, USUAL_REACH[1]))
        < book.demands.least_type
    )


def _title_face(wrap: Wrap) -> Font:
    book = wrap.book
    heavy = book.cover.design == "band" and not book.cover.picture
    style = wrap.heavy(book.title, 0, wrap.ink) if heavy else parts.display(wrap, 0, wrap.ink)
    return style.font


def _size_across(wrap: Wrap, lowest: float, highest: float) -> float:
    """The largest type that fits between the folds, if its letters reach so far, in ems."""
    return min(LARGEST_TYPE, 0.97 * wrap.text_areas[1].width / (highest - lowest))


def _words(wrap: Wrap, volume: str, top: float, length: float) -> list[Text]:
    """The title, with as much of the subtitle and the author as fits."""
    book, typeset = wrap.book, wrap.design.typeset
    least, fonts, subtitle = book.demands.least_type, typeset.fonts, wrap.design.subtitle
    face = _title_face(wrap)
    for second, author in (volume or subtitle, book.author), (volume, book.author), (volume, ""):
        texts = (book.title, face), (second, fonts.regular), (author, fonts.bold)
        lows, highs = zip(USUAL_REACH, *(reach(font, text) for text, font in texts), strict=True)
        lowest, highest = min(lows), max(highs)
        size = _size_across(wrap, lowest, highest)
        ems = sum(Style(font, 1).width(text) + 1.5 for text, font in texts if text)
        fitted = min(size, length / ems)
        if fitted < (max(least, 0.7 * size) if second != volume or author else least):
            continue
        smaller = max(least, round(0.8 * fitted, 2))
        title = Style(face, round(fitted, 2), wrap.ink)
        rest, name = Style(fonts.regular, smaller, wrap.ink), Style(fonts.bold, smaller, wrap.ink)
        x = wrap.spine.x + (wrap.spine.width - (lowest + highest) * fitted) / 2
        placed = [
            Text(x, top, book.title, title, turned=True),
            Text(x, top + title.width(book.title) + fitted, second, rest, turned=True),
            Text(x, top + length - name.width(author), author, name, turned=True),
        ]
        return [text for text in placed if text.text]
    return []

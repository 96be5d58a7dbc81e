"""The cover: back, spine and front on one page for the printer, and the front alone."""

from dataclasses import replace
from io import BytesIO

from PIL import Image

from publisher.draw.colour import Colour
from publisher.draw.marks import Block, Box, Figure, Mark, Page, Patch, Picture, QrCode, Text
from publisher.print.book import cmyk, picture
from publisher.print.book.cover import barcode, fronts, parts
from publisher.print.book.cover.back import back
from publisher.print.book.cover.spine import spine
from publisher.print.book.cover.whole import own_cover
from publisher.print.book.cover.wrap import NEAR_BLACK, Wrap
from publisher.print.book.inserted import InsertedPage
from publisher.print.preflight import Requirements


class Cover:
    """Made before there are puzzles, so that words that do not fit raise Mistakes at once."""

    def __init__(self, wrap: Wrap) -> None:
        self.wrap = wrap
        self.picture_dpi: int | None = None
        self._own_page: InsertedPage | None = None
        self._back, self._spine = list[Mark](), list[Mark]()
        settings = wrap.book.cover
        if settings.whole:
            self._front, self._own_page, self.picture_dpi = own_cover(wrap, settings.whole)
            return
        self._back, self._spine = list(back(wrap)), spine(wrap)
        if settings.picture:
            self._front, self.picture_dpi = fronts.pictured(wrap)
        else:
            self._front = list(fronts.DESIGNS[settings.design](wrap, parts.own_board(wrap)))

    @property
    def has_spine_text(self) -> bool:
        return any(isinstance(mark, Text) for mark in self._spine)

    def for_printer(self) -> Page:
        wrap, book = self.wrap, self.wrap.book
        if book.cover.whole:
            drawn = [*self._front, *(barcode.barcode(wrap) if barcode.is_printed(wrap) else ())]
        else:
            drawn = [Patch(*wrap.whole, wrap.colour), *self._back, *self._spine, *self._front]
        if book.demands.pdf_x:
            drawn = [_in_cmyk(mark, book.demands.most_ink) for mark in drawn]
        return Page(drawn)

    def front_alone(self) -> Page:
        """Centred on a page of the book, which a hardback's board is not quite the size of."""
        wrap, (width, height) = self.wrap, self.wrap.design.size
        ground = [] if self._own_page else [Patch(*wrap.front_with_bleed, wrap.colour)]
        drawn = Block(0, 0, [*ground, *self._front]).at(
            (width - wrap.front.width) / 2 - wrap.front.x, (height - wrap.front.height) / 2
        )
        return Page(drawn, [(0, wrap.design.words("book.cover.name"))])

    def inserted(self, front_alone: bool = False) -> dict[int, InsertedPage]:
        """The user's own PDF, if there is one, to go under either of those pages."""
        if not self._own_page:
            return {}
        return {1: replace(self._own_page, shift=-self.wrap.front.x / 2 * front_alone)}


def cover_requirements(wrap: Wrap) -> Requirements:
    book, demands, bleed = wrap.book, wrap.book.demands, wrap.bleed

    def on_the_sheet(box: Box) -> Box:
        return box._replace(x=box.x + bleed, y=box.y + bleed)

    return Requirements(
        size=(wrap.whole.width, wrap.whole.height),
        page_counts=range(1, 2),
        least_type=demands.least_type,
        # The shapes in someone's own artwork may be as fine as they like.
        least_line=0 if book.cover.whole else demands.least_line,
        grey_only=False,
        hardback=bool(book.case),
        text_areas=[on_the_sheet(area) for area in wrap.text_areas],
        clear_area=on_the_sheet(wrap.barcode_area),
        barcode=on_the_sheet(barcode.plate(wrap)) if barcode.is_printed(wrap) else None,
        pdf_x=demands.pdf_x,
        most_ink=demands.most_ink,
        page_sources={1: book.cover.whole.name} if book.cover.whole else {},
    )


def _in_cmyk(mark: Mark, most_ink: int) -> Mark:
    def inks(colour: Colour) -> Colour:
        if not isinstance(colour, tuple):
            return 0, 0, 0, 1 - colour
        if colour == NEAR_BLACK:
            # One ink keeps small type and thin lines sharp, however the plates line up.
            return 0, 0, 0, 1
        return cmyk.inks(colour, most_ink) if len(colour) == 3 else colour

    match mark:
        case Text():
            return mark._replace(style=replace(mark.style, ink=inks(mark.style.ink)))
        case Figure():
            return mark._replace(inks={use: inks(colour) for use, colour in mark.inks.items()})
        case Picture():
            separated = cmyk.separated(Image.open(BytesIO(mark.file)), most_ink)
            return mark._replace(file=picture.without_loss(separated))
        case QrCode():
            return mark
    return mark._replace(ink=inks(mark.ink))

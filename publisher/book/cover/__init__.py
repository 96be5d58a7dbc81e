"""The cover: back, spine and front on one page for the printer, and the front alone."""

from dataclasses import replace
from io import BytesIO

from PIL import Image

from publisher.book.cover import barcode, fronts, parts
from publisher.book.cover.back import back
from publisher.book.cover.layout import NEAR_BLACK, Layout
from publisher.book.cover.spine import on_its_text, spine
from publisher.book.cover.whole import own_cover
from publisher.book.imported import cmyk, picture
from publisher.book.imported.inserted import InsertedPage
from publisher.book.pages.plan import Plan
from publisher.book.preflight import Requirements
from publisher.draw.colour import Colour
from publisher.draw.marks import Block, Box, Figure, Mark, Page, Patch, Picture, QrCode, Text


class Cover:
    """The cover is drawn before any puzzle is made, so words that do not fit are refused early."""

    def __init__(self, plan: Plan) -> None:
        self.layout = layout = Layout(plan.design, plan.pages)
        self.picture_dpi: int | None = None
        self._own_page: InsertedPage | None = None
        settings = layout.book.cover
        if settings.whole:
            self._front, self._own_page, self.picture_dpi = own_cover(layout, settings.whole)
            self.spine_note = f"as {settings.whole.name} has it"
            return
        self._back, self._spine = list(back(layout)), spine(layout)
        self.spine_note = on_its_text(layout, self._spine)
        if settings.picture:
            self._front, self.picture_dpi = fronts.pictured(layout)
        else:
            self._front = list(fronts.DESIGNS[settings.design](layout, parts.own_board(layout)))

    def for_printer(self) -> Page:
        layout, book = self.layout, self.layout.book
        if book.cover.whole:
            drawn = [*self._front, *(barcode.barcode(layout) if barcode.is_printed(layout) else ())]
        else:
            drawn = [Patch(*layout.whole, layout.colour), *self._back, *self._spine, *self._front]
        if book.demands.pdf_x:
            drawn = [_in_cmyk(mark, book.demands.most_ink) for mark in drawn]
        return Page(drawn)

    def front_alone(self) -> Page:
        """The front, centred on a page of the book. A hardback's board is a little larger."""
        layout, (width, height) = self.layout, self.layout.design.size
        ground = [] if self._own_page else [Patch(*layout.front_with_bleed, layout.colour)]
        drawn = Block(0, 0, [*ground, *self._front]).at(
            (width - layout.front.width) / 2 - layout.front.x, (height - layout.front.height) / 2
        )
        return Page(drawn, [(0, layout.design.words("book.cover.name"))])

    def inserted(self, front_alone: bool = False) -> dict[int, InsertedPage]:
        """The user's own PDF, if there is one, to go under the whole cover or the front."""
        if not self._own_page:
            return {}
        return {1: replace(self._own_page, shift=-self.layout.front.x / 2 * front_alone)}


def cover_requirements(layout: Layout) -> Requirements:
    book, demands, bleed = layout.book, layout.book.demands, layout.bleed
    # The shapes in someone's own artwork may be as fine as they like.
    least_line = 0 if book.cover.whole else demands.least_line
    waived = {"least_line": least_line, "least_tint": 0, "blank_last_page": False}

    def on_the_sheet(box: Box) -> Box:
        return box._replace(x=box.x + bleed, y=box.y + bleed)

    return Requirements(
        size=(layout.whole.width, layout.whole.height),
        page_counts=range(1, 2),
        demands=demands.model_copy(update=waived),
        grey_only=False,
        hardback=bool(book.case),
        text_areas=[on_the_sheet(area) for area in layout.text_areas],
        clear_area=on_the_sheet(layout.barcode_area),
        barcode=on_the_sheet(barcode.plate(layout)) if barcode.is_printed(layout) else None,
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

"""The cover's measures and colours: back, spine and front, from the back's trimmed corner.

On a hardback, the back and the front are its boards, and what is folded round them is the bleed.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from publisher.book.imported import picture
from publisher.book.pages.design import Design
from publisher.config.book import Book
from publisher.config.loading import faults_at
from publisher.draw import marks
from publisher.draw.colour import Rgb, contrast, from_hex
from publisher.draw.marks import INCH, Block, Box, Picture
from publisher.draw.typeset import Style

CREAM = (251 / 255, 245 / 255, 230 / 255)
NEAR_BLACK = (0.11, 0.1, 0.1)

# Neighbours differ in both hue and depth, and a press can print each.
VOLUME_COLOURS = (
    *("#9c2b1f", "#1c5d8c", "#e0a526", "#2c6b45", "#5a3478", "#c4552c"),
    *("#14707a", "#a52a5f", "#a3b23c", "#263a66", "#ee9a80", "#6b4a2f"),
)
LEAST_LOGO_CONTRAST = 2.5


def ink_on(ground: Rgb) -> Rgb:
    return max(CREAM, NEAR_BLACK, key=lambda ink: contrast(ink, ground))


def mixed(one: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue


@dataclass(frozen=True)
class Layout:
    design: Design
    pages: int

    @property
    def book(self) -> Book:
        return self.design.book

    @cached_property
    def back(self) -> Box:
        width, height = self.book.case.board if self.book.case else self.book.page
        return Box(0, 0, INCH * width, INCH * height)

    @property
    def hinge(self) -> float:
        return INCH * case.hinge if (case := self.book.case) else 0

    @cached_property
    def spine(self) -> Box:
        width = INCH * self.book.spine(self.pages)
        return Box(self.back.right + self.hinge, 0, width, self.back.height)

    @cached_property
    def front(self) -> Box:
        return self.back._replace(x=self.spine.right + self.hinge)

    @property
    def size(self) -> tuple[float, float]:
        """The size of the whole cover after trimming."""
        return self.front.right, self.front.height

    @property
    def bleed(self) -> float:
        return INCH * (self.book.case.wrap if self.book.case else self.book.demands.cover_bleed)

    @cached_property
    def whole(self) -> Box:
        return Box(0, 0, *self.size).inset(-self.bleed, -self.bleed, -self.bleed)

    @cached_property
    def front_with_bleed(self) -> Box:
        return self.whole._replace(x=self.spine.right, width=self.whole.right - self.spine.right)

    @cached_property
    def barcode_area(self) -> Box:
        demands = self.book.demands
        inset, height = INCH * demands.barcode_inset, INCH * demands.barcode_height
        width = min(INCH * demands.barcode_width, self.back.width - inset)
        right, bottom = self.back.right - inset, self.back.bottom - inset
        return Box(right - width, bottom - height, width, height)

    @cached_property
    def text_areas(self) -> list[Box]:
        """Where text may go on the back, the spine and the front."""
        demands = self.book.demands
        safety, clearance = INCH * demands.cover_safety, INCH * demands.spine_clearance
        return [
            self.back.inset(safety, safety, safety),
            self.spine.inset(clearance, safety, safety),
            self.front.inset(safety, safety, safety),
        ]

    @cached_property
    def margin(self) -> float:
        return max(0.1 * min(self.design.size), INCH * self.book.demands.cover_safety + 6)

    @cached_property
    def unit(self) -> float:
        """How much larger than on a 6x9 cover everything is drawn."""
        return min(self.front.width / 6, self.front.height / 8) / INCH

    @cached_property
    def colour(self) -> Rgb:
        place = ((self.book.volume or 1) - 1) % len(VOLUME_COLOURS)
        return from_hex(self.book.cover.colour or VOLUME_COLOURS[place])

    @cached_property
    def ink(self) -> Rgb:
        """The ink for words on the cover's colour."""
        return ink_on(self.colour)

    @cached_property
    def accent(self) -> Rgb:
        """The ink for words on cream: the cover's colour, unless that is too pale to read."""
        return self.colour if contrast(self.colour, CREAM) >= 3 else NEAR_BLACK

    def style(self, size: float, ink: Rgb, bold: bool = False) -> Style:
        """`size` is for a 6x9 cover. Even in large print, a cover is read at arm's length."""
        fonts, least = self.design.typeset.fonts, self.design.typeset.least
        size = round(max(size * self.unit, least), 2)
        return Style(fonts.bold if bold else fonts.regular, size, ink)

    def heavy(self, text: str, size: float, ink: Rgb) -> Style:
        return replace(self.style(size, ink), font=self.design.typeset.fonts.heavy_for(text))

    def display(self, text: str, size: float, ink: Rgb) -> Style:
        """In the face of the book's headings, or a heavy one for `band` and for large print."""
        typeset, cover = self.design.typeset, self.book.cover
        heavy = typeset.large or (cover.design == "band" and not cover.picture)
        face = typeset.fonts.heavy_for(text) if heavy else typeset.fonts.display_for(text)
        return Style(face, size * self.unit, ink)

    def logo(self, width: float, height: float, ground: Rgb) -> Block:
        """The logo, or an empty block if there is none.

        One that would be lost on its ground is printed in the lettering's ink if it has one
        colour, and otherwise on a plate.
        """
        if not (path := self.book.logo):
            return marks.space(0)
        with faults_at("logo"):
            logo = picture.within(path, width, height)
        image, own = logo.image, picture.mean_colour(logo.image)
        border = 0
        if image.mode == "RGBA" and contrast(own, ground) < LEAST_LOGO_CONTRAST:
            if reversed_out := picture.recoloured(image, ink_on(ground)):
                image = reversed_out
            else:
                ground, border = ink_on(own), round(0.14 * min(image.size))
        flat = picture.on_ground(image, ground, border)
        scale = min(logo.width / image.width, width / flat.width, height / flat.height)
        size = scale * flat.width, scale * flat.height
        return Block(*size, [Picture(0, 0, *size, picture.without_loss(flat))])

"""What printers ask of a book's files. docs/reference/printers.md gives the sources."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from publisher.config.lengths import LONGEST_TRIM, SHORTEST_TRIM, Trim, length, points, read_trim
from publisher.config.loading import Model
from publisher.config.values import whole_number

Paper = Literal["white", "cream", "groundwood"]

MOST_PAGES = 1200
SAME_TRIM = 0.025
"""Inches. A size that was given in millimetres may be this far from the printer's name for it."""

_Pages = Annotated[int, whole_number(0, MOST_PAGES)]
_Margin = Annotated[float, length(0, 3)]


class Specification(Model):
    """The figures that a user can override. Lengths are inches, and type and lines are points."""

    least_pages: _Pages = 24
    """The fewest pages that the printer binds."""
    most_pages: _Pages = MOST_PAGES
    """The most pages that the printer binds."""
    page_multiple: Annotated[int, whole_number(2, 32)] = 2
    """The page count is a multiple of this."""
    most_blank_pages: Annotated[int, whole_number(1, 32)] = 2
    """The most blank pages in a row."""
    blank_last_page: bool = False
    """Whether the last page must be blank."""
    inside_margin: _Margin | None = None
    """The least margin at the binding; by default, the page count chooses it."""
    outside_margin: _Margin = 0.25
    """The least margin at the outer edge, the top and the bottom."""
    interior_bleed: Annotated[float, length(0, 0.5)] = 0
    """How far the pages extend beyond the trim."""
    gutter_bleed: bool = False
    """Whether the pages have bleed at the binding too."""
    least_type: Annotated[float, points(5, 18)] = 7
    """The smallest type, in points."""
    least_line: Annotated[float, points(0.1, 1.5)] = 0.75
    """The thinnest line, in points."""
    least_tint: Annotated[int, whole_number(0, 25)] = 10
    """The palest grey, in per cent."""
    pdf_x: bool = False
    """Whether to write PDF/X-1a, and so a CMYK cover."""
    most_ink: Annotated[int, whole_number(200, 400)] = 300
    """The most of all four inks together on a CMYK cover, in per cent."""
    page_thickness: Annotated[float, length(0.001, 0.02)] | None = None
    """What each page adds to the spine."""
    spine_allowance: Annotated[float, length(0, 0.5)] = 0
    """What the spine has beyond the thickness of the pages."""
    cover_bleed: Annotated[float, length(0, 1)] = 0.125
    """How far a paperback's cover extends beyond the trim."""
    cover_safety: Annotated[float, length(0, 1)] = 0.125
    """The least distance from the cover's text to its edge."""
    spine_text_pages: _Pages = 80
    """The fewest pages on which the spine may have text."""
    spine_clearance: Annotated[float, length(0, 0.5)] = 0.0625
    """The least distance from the spine's text to each fold."""
    print_barcode: bool = True
    """Whether we print the barcode, or leave its area clear for the printer's own."""
    barcode_width: Annotated[float, length(0, 4)] = 2
    """The width of the barcode's area."""
    barcode_height: _Margin = 1.2
    """The height of the barcode's area."""
    barcode_inset: Annotated[float, length(0, 1)] = 0.25
    """The distance from the barcode's area to the spine and the bottom edge."""


class SpareMargin(NamedTuple):
    """Inches beyond the printer's least."""

    inside: float
    elsewhere: float


class Hardbacks(NamedTuple):
    trims: tuple[Trim, ...]
    least_pages: int
    most_pages: int


@dataclass(frozen=True)
class Printer:
    name: str
    """Its name in messages."""
    specification: Specification
    gutters: Mapping[int, float]
    """The least inside margin, in inches, for up to so many pages."""
    spare_margins: tuple[SpareMargin, ...]
    """What we add to its least margins, the roomiest first. Large boards take the later ones."""
    page_thickness: Mapping[Paper, float] = field(default_factory=dict)
    """Inches, by paper. It is empty if the user must give the spine's width."""
    listed_trims: Mapping[Trim, Mapping[Paper, int]] = field(default_factory=dict)
    """The standard trims, each with its most pages on each paper."""
    smallest_trim: Trim = field(default=Trim(SHORTEST_TRIM, SHORTEST_TRIM))
    largest_trim: Trim = field(default=Trim(LONGEST_TRIM, LONGEST_TRIM))
    takes_any_margins: bool = False
    """Whether a margin that the user gives may be narrower than the specification's."""
    known_trims: tuple[Trim, ...] = ()
    """For a printer that sells only certain trims: those that we know it to sell."""
    hardbacks: Hardbacks | None = None
    """None if we know of no limits but a paperback's."""
    on_selling: str = ""
    """Where it will not sell a book like ours."""

    def trim(self, given: Trim) -> Trim:
        """The listed size that is meant, or else the size as it was given."""
        return next((listed for listed in self.listed_trims if _same(listed, given)), given)

    def sizes_in_place_of(self, trim: Trim, hardback: bool) -> str:
        """What the printer takes, for a message. Empty if it takes this trim."""
        if hardback and self.hardbacks:
            if any(_same(trim, listed) for listed in self.hardbacks.trims):
                return ""
            return f"hardback sizes, {', '.join(map(str, self.hardbacks.trims))}"
        if _holds(trim, self.smallest_trim) and _holds(self.largest_trim, trim):
            return ""
        return f"sizes, {self.smallest_trim} to {self.largest_trim}"

    def may_not_sell(self, trim: Trim) -> bool:
        return bool(self.known_trims) and not any(_same(trim, t) for t in self.known_trims)

    def demands(self, trim: Trim, paper: Paper, hardback: bool = False) -> Specification:
        figures = {
            "page_thickness": self.page_thickness.get(paper),
            "most_pages": self._most_pages(trim, paper),
        }
        if hardback and (limits := self.hardbacks):
            figures |= {"least_pages": limits.least_pages, "most_pages": limits.most_pages}
        return self.specification.model_copy(update=figures)

    def _most_pages(self, trim: Trim, paper: Paper) -> int:
        """An unlisted trim has the limit of a listed one that holds it, or else the lowest."""
        limits = {listed: most[paper] for listed, most in self.listed_trims.items()}
        lowest = min(limits.values(), default=self.specification.most_pages)
        holding = (most for listed, most in limits.items() if _holds(listed, trim))
        return limits.get(trim) or max(holding, default=lowest)


def _holds(outer: Trim, inner: Trim) -> bool:
    return inner.width < outer.width + SAME_TRIM and inner.height < outer.height + SAME_TRIM


def _same(one: Trim, other: Trim) -> bool:
    return _holds(one, other) and _holds(other, one)


def _trims(sizes: str) -> tuple[Trim, ...]:
    return tuple(map(read_trim, sizes.split()))


def _kdp_limits(white: int, cream: int) -> dict[Paper, int]:
    # Groundwood is thinner than cream, so cream's limit is safe for it.
    return {"white": white, "cream": cream, "groundwood": cream}


_TRADE_TRIMS = _trims(
    "5x8 5.06x7.81 5.25x8 5.5x8.5 6x9 6.14x9.21 6.69x9.61 7x10 7.44x9.69 7.5x9.25 8x10"
)

PRINTERS = {
    "kdp": Printer(
        "KDP",
        Specification(print_barcode=False),
        gutters={150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MOST_PAGES: 0.875},
        spare_margins=(SpareMargin(0.3, 0.3), SpareMargin(0.125, 0.125), SpareMargin(0, 0)),
        page_thickness={"white": 0.002252, "cream": 0.0025, "groundwood": 0.00235},
        listed_trims={
            **dict.fromkeys(_TRADE_TRIMS, _kdp_limits(828, 776)),
            Trim(8.25, 6): _kdp_limits(800, 750),
            Trim(8.25, 8.25): _kdp_limits(800, 750),
            Trim(8.5, 8.5): _kdp_limits(590, 550),
            Trim(8.5, 11): _kdp_limits(590, 550),
            Trim(8.27, 11.69): _kdp_limits(780, 730),
        },
        smallest_trim=Trim(4, 6),
        largest_trim=Trim(8.5, 11.69),
        hardbacks=Hardbacks(_trims("5.5x8.5 6x9 6.14x9.21 7x10 8.25x11"), 75, 550),
    ),
    "lulu": Printer(
        "Lulu",
        Specification(
            least_pages=32,
            most_pages=800,
            outside_margin=0.5,
            interior_bleed=0.125,
            gutter_bleed=True,
            least_tint=20,
            spine_allowance=0.06,
            cover_safety=0.5,
            spine_text_pages=81,
            spine_clearance=0.125,
            barcode_width=3.625,
            barcode_height=1.25,
            barcode_inset=0.5,
        ),
        gutters={60: 0.5, 150: 0.625, 400: 1.0, 600: 1.125, MOST_PAGES: 1.25},
        spare_margins=(SpareMargin(0.125, 0.05), SpareMargin(0, 0)),
        page_thickness={"white": 1 / 444, "cream": 1 / 444},
        known_trims=_trims(
            "4.25x6.875 5x8 5.5x8.5 a5 6x9 6.14x9.21 6.63x10.25 7x10 7.44x9.68 7.5x7.5 8.5x8.5 a4 "
            "8.5x11 9x7 11x8.5 11.69x8.27"
        ),
        on_selling="Lulu's own shop sells puzzle books, but its Global Distribution to other "
        "shops does not take them.",
    ),
    "ingram": Printer(
        "IngramSpark",
        Specification(
            least_pages=18,
            blank_last_page=True,
            outside_margin=0.5,
            pdf_x=True,
            most_ink=240,
            cover_safety=0.25,
            spine_text_pages=48,
            barcode_width=1.75,
            barcode_height=1,
        ),
        gutters={MOST_PAGES: 0.5},
        spare_margins=(SpareMargin(0.3, 0.05), SpareMargin(0.125, 0), SpareMargin(0, 0)),
        known_trims=(*_TRADE_TRIMS, *_trims("8.5x8.5 8.5x11")),
        on_selling="IngramSpark's notice of 2020 lets it remove books made by automated processes, "
        "as this one is, without notice or refund. Check its present rules.",
    ),
    "custom": Printer(
        "a custom printer",
        Specification(least_pages=4, outside_margin=0.5, gutter_bleed=True),
        gutters={MOST_PAGES: 0.75},
        spare_margins=(SpareMargin(0, 0),),
        takes_any_margins=True,
    ),
}

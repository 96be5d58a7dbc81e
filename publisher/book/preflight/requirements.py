"""What a printer asks of a file, and what preflight found in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from publisher.draw.marks import INCH, Box

SLACK = 0.02
"""How many points a measure may be out, since a PDF's numbers are rounded."""


class Edges(NamedTuple):
    inside: float
    outside: float
    top: float
    bottom: float


@dataclass(frozen=True)
class Requirements:
    """Lengths are points."""

    size: tuple[float, float]
    """The size of the page as it is in the file, bleed included."""
    page_counts: range
    least_type: float
    least_line: float
    bleed: float = 0
    gutter_bleed: bool = True
    grey_only: bool = True
    least_tint: float = 0
    most_blank_pages: int = 2
    blank_last_page: bool = False
    margins: Callable[[int], Edges] | None = None
    """The least margins for a book of so many pages."""
    text_areas: Sequence[Box] = ()
    """If any are given, all text lies in them."""
    hardback: bool = False
    """A hardback has its wrap and hinges outside the text areas, so its barcode keeps to them."""
    clear_area: Box | None = None
    """It may be painted over, but holds no text or line outside `barcode`."""
    barcode: Box | None = None
    """It holds bars, and only black and white."""
    pdf_x: bool = False
    """PDF/X-1a. Any other file must have no metadata."""
    most_ink: float = 400
    """Per cent, of all four inks together."""
    page_sources: Mapping[int, str] = field(default_factory=dict)
    """For messages: the user's file that a page came from."""


@dataclass
class Report:
    pages: int = 0
    size: tuple[float, float] = (0, 0)
    fonts: set[str] = field(default_factory=set)
    smallest_type: float = inf
    thinnest_line: float = inf
    margins: Edges = field(default=Edges(inf, inf, inf, inf))
    most_ink: float = 0
    """Per cent, in the file's CMYK colours and pictures."""
    faults: list[str] = field(default_factory=list)


def inches(*lengths: float) -> str:
    return " × ".join(f"{round(length / INCH, 4):g}" for length in lengths) + " in"

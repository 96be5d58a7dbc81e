"""Check a finished PDF against a printer's requirements, from nothing but its bytes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from itertools import groupby
from math import inf
from typing import Any, NamedTuple

import pypdfium2
from pypdf import PdfReader

from publisher.book.preflight import pdfx
from publisher.book.preflight.drawn import WHITE, DrawnObject, objects_on
from publisher.book.preflight.objects import Drawing, blends, drawings, heaviest_inks, is_embedded
from publisher.config.printers import Specification
from publisher.draw.marks import INCH, Box

SLACK = 0.02
"""How many points a measure may be out, since a PDF's numbers are rounded."""
BARS_IN_A_BARCODE = 30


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
    demands: Specification
    """The printer's figures for type, lines, tints, ink, bleed, blank pages and PDF/X."""
    grey_only: bool = True
    margins: Edges | None = None
    text_areas: Sequence[Box] = ()
    """If any are given, all text lies in them."""
    hardback: bool = False
    """A hardback has its wrap and hinges outside the text areas, so its barcode keeps to them."""
    clear_area: Box | None = None
    """It may be painted over, but holds no text or line outside `barcode`."""
    barcode: Box | None = None
    """It holds bars, and only black and white."""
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


def preflight(pdf: bytes, required: Requirements) -> Report:
    reader = PdfReader(BytesIO(pdf))
    if reader.is_encrypted:
        return Report(faults=["the file is encrypted"])
    report = Report(len(reader.pages), faults=list(_file_faults(reader, required)))
    blank = []
    with pypdfium2.PdfDocument(pdf) as document:
        for number, source in enumerate(reader.pages, 1):
            page = document[number - 1]
            things = list(objects_on(page))
            page.close()
            blank.append(all(thing.colour == WHITE for thing in things))
            causes = list(_source_faults(source, required, report))
            if barcode := required.barcode:
                causes += _barcode_faults([one for one in things if barcode.holds(one.box, SLACK)])
                things = [one for one in things if not barcode.holds(one.box, SLACK)]
            causes += _ink_faults(things, required.demands, report)
            causes += _margin_faults(things, number, required, report)
            causes += _area_faults(things, required)
            origin = required.page_sources.get(number)
            name = f"page {number} ({origin})" if origin else f"page {number}"
            report.faults += [f"{name}: {cause}" for cause in dict.fromkeys(causes)]
    report.faults += _blank_page_faults(blank, required.demands)
    return report


def _file_faults(reader: PdfReader, required: Requirements) -> Iterator[str]:
    counts = required.page_counts
    if len(reader.pages) not in counts:
        wanted = f"{counts.start} to {counts.stop - 1}, and a multiple of {counts.step}"
        yield (
            f"the page count is {len(reader.pages)}; "
            f"it must be {counts.start if len(counts) == 1 else wanted}"
        )
    if reader.outline:
        yield "the file has bookmarks"
    if required.demands.pdf_x:
        yield from pdfx.file_faults(reader)
    elif reader.metadata or "/Metadata" in reader.root_object:
        yield "the file has metadata"


def _source_faults(page: Any, required: Requirements, report: Report) -> Iterator[str]:
    report.size = size = float(page.mediabox.width), float(page.mediabox.height)
    if any(abs(found - wanted) > SLACK for found, wanted in zip(size, required.size, strict=True)):
        yield f"is {inches(*size)}, not {inches(*required.size)}"
    if page.annotations:
        yield "has links or other annotations"
    if required.demands.pdf_x:
        yield from pdfx.page_faults(page)
    for drawing in drawings(page):
        yield from _drawing_faults(drawing, required, report)
        if required.demands.pdf_x:
            yield from pdfx.drawing_faults(drawing)


def _drawing_faults(drawing: Drawing, required: Requirements, report: Report) -> Iterator[str]:
    for font in drawing.resources("/Font"):
        name = re.sub(r"^/(\w{6}\+)?", "", str(font.get("/BaseFont", "/Type 3")))
        report.fonts.add(name)
        if not is_embedded(font):
            yield f"the font {name} is not embedded"
    pictures = drawing.pictures()
    if any("/SMask" in picture for picture in pictures):
        yield "has a picture with transparency"
    if any(map(blends, drawing.resources("/ExtGState"))):
        yield "uses transparency"
    if required.grey_only:
        if operators := drawing.colour_operators():
            yield f"uses colour, not grey (the operator `{operators[0]}`)"
        if any(picture.get("/ColorSpace", "/DeviceGray") != "/DeviceGray" for picture in pictures):
            yield "has a picture in colour, not grey"
        return
    for what, ink in heaviest_inks(drawing):
        report.most_ink = max(report.most_ink, ink)
        if ink > (most := required.demands.most_ink) + 0.01:
            yield f"has {what} with {ink:.0f}% of ink; the most is {most}%"


def _barcode_faults(things: list[DrawnObject]) -> Iterator[str]:
    inked = [thing for thing in things if thing.colour != WHITE]
    if sum(thing.kind == "fill" for thing in inked) < BARS_IN_A_BARCODE:
        yield "has no barcode"
    # A viewer shows black ink alone as a very dark grey.
    if any(max(thing.colour[:3]) > 40 for thing in inked):
        yield "has a barcode that is not black on white"


def _ink_faults(things: list[DrawnObject], demands: Specification, report: Report) -> Iterator[str]:
    size = min((thing.measure for thing in things if thing.kind == "text"), default=inf)
    report.smallest_type = min(report.smallest_type, size)
    if size < demands.least_type - SLACK:
        yield f"has {size:.3g} pt type; the least is {demands.least_type:g} pt"
    # A narrow filled shape prints as a line.
    weight = min((thing.measure for thing in things if thing.kind != "text"), default=inf)
    report.thinnest_line = min(report.thinnest_line, weight)
    if weight < demands.least_line - SLACK:
        yield f"has a {weight:.3g} pt line; the least is {demands.least_line:g} pt"
    for *channels, opacity in sorted({thing.colour for thing in things}):
        if opacity < 255:
            yield "uses transparency"
        if 0 < (tint := 1 - min(channels) / 255) < demands.least_tint / 100 - 1 / 255:
            yield f"has a {tint:.0%} grey; the least is {demands.least_tint}%"


def _margin_faults(
    things: list[DrawnObject], number: int, required: Requirements, report: Report
) -> Iterator[str]:
    things = [thing for thing in things if thing.colour != WHITE]
    if not things or not required.margins:
        return
    (width, height), bleed = report.size, INCH * required.demands.interior_bleed
    left = min(thing.box.x for thing in things)
    right = width - max(thing.box.right for thing in things)
    inside, outside = (left, right) if number % 2 else (right, left)
    found = Edges(
        inside - bleed * required.demands.gutter_bleed,
        outside - bleed,
        min(thing.box.y for thing in things) - bleed,
        height - max(thing.box.bottom for thing in things) - bleed,
    )
    report.margins = Edges(*map(min, report.margins, found))
    for edge, margin, least in zip(Edges._fields, found, required.margins, strict=True):
        if margin < least - SLACK:
            yield f"the {edge} margin is {margin / INCH:.3f} in; the least is {inches(least)}"


def _area_faults(things: list[DrawnObject], required: Requirements) -> Iterator[str]:
    edges = "the wrap or a hinge" if required.hardback else "a trimmed edge or a fold"
    barcode = required.barcode if required.hardback else None
    if barcode and not any(area.holds(barcode, SLACK) for area in required.text_areas):
        yield f"has its barcode too near {edges}"
    for kind, box, _, _ in things:
        areas = required.text_areas if kind == "text" else ()
        if areas and not any(area.holds(box, SLACK) for area in areas):
            yield f"has text too near {edges}"
        if kind in ("text", "line") and required.clear_area and required.clear_area.meets(box):
            yield "has text or a line in the barcode's area"


def _blank_page_faults(blank: Sequence[bool], demands: Specification) -> Iterator[str]:
    for empty, run in groupby(enumerate(blank, 1), lambda page: page[1]):
        if empty and len(numbers := [number for number, _ in run]) > demands.most_blank_pages:
            yield (
                f"page {numbers[0]}: starts {len(numbers)} blank pages in a row; "
                f"the most is {demands.most_blank_pages}"
            )
    if demands.blank_last_page and not blank[-1]:
        yield f"page {len(blank)}: is the last, and so must be blank"

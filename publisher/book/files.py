"""One edition's files: the printer's two PDFs, the screen edition, and what a shop shows."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from publisher.book import listing
from publisher.book.cover import Cover, cover_requirements
from publisher.book.cover.layout import Layout
from publisher.book.imported.inserted import InsertedPage
from publisher.book.imported.picture import as_jpeg
from publisher.book.pages.plan import Plan
from publisher.book.preflight import Edges, Report, Requirements, pdfx, preflight
from publisher.config.book import Book
from publisher.draw.marks import INCH
from publisher.draw.pdf import render, with_own_id
from publisher.engine.board import Puzzle
from publisher.support.errors import PublisherError, first_of
from publisher.support.files import read_bytes
from publisher.support.folders import LockedFolder
from publisher.wording.breaks import unbroken

INTERIOR, COVER, SCREEN = "interior.pdf", "cover.pdf", "screen.pdf"
PDFS = INTERIOR, COVER, SCREEN
FRONT, FRONT_IF_TAKEN = "cover.jpg", "cover-listing.jpg"
REJECTED, OUTDATED = "rejected-", "outdated-"
"""Prefixes for files that are kept to look at, under names that nobody would send to a printer."""
FRONT_LONGER_SIDE, PAGE_LONGER_SIDE = 2560, 1800
"""Pixels."""
SIGNATURE = b"hitori-publisher"

# A registered printing condition, so the file need not carry its profile.
OUTPUT_INTENT = {
    "/Type": NameObject("/OutputIntent"),
    "/S": NameObject("/GTS_PDFX"),
    "/OutputConditionIdentifier": TextStringObject("CGATS TR 001"),
    "/OutputCondition": TextStringObject("SWOP (Publication) printing in the USA"),
    "/RegistryName": TextStringObject("http://www.color.org"),
    "/Info": TextStringObject("U.S. web coated (SWOP)"),
}


class PdfX(NamedTuple):
    """What PDF/X wants to know about a file."""

    title: str
    made: date


class Written(NamedTuple):
    interior: Report
    cover: Report
    front: str
    """The name of the front cover's picture."""


def write_edition(
    locked: LockedFolder, plan: Plan, cover: Cover, puzzles: Sequence[Puzzle], first_day: date
) -> Written:
    """Raises PublisherError, and replaces nothing, if a file fails its preflight."""
    files = _for_printer(plan, cover, puzzles, first_day)
    reports = {INTERIOR: preflight(files[INTERIOR], _interior_requirements(plan))}
    # The spine is checked against the pages that are really in the file.
    checked = Layout(plan.design, reports[INTERIOR].pages)
    reports[COVER] = preflight(files[COVER], cover_requirements(checked))
    rejected = [REJECTED + name for name in reports]
    if failed := [name for name, report in reports.items() if report.faults]:
        locked.replace({REJECTED + name: files[name] for name in failed}, rejected)
        faults = [
            f"{locked.folder / (REJECTED + name)}: {fault}"
            for name in failed
            for fault in reports[name].faults
        ]
        raise PublisherError(
            f"the book failed its preflight; no earlier PDF was replaced\n{first_of(faults)}"
        )
    files[SCREEN] = _screen_edition(on_screen := plan.on_screen(), cover, puzzles)
    front = _front_name(locked.folder, plan.design.book)
    [files[front]] = _pictures(files[SCREEN], [1], FRONT_LONGER_SIDE)
    files |= _listing(plan, cover, puzzles, listing.pages_to_show(on_screen), files[SCREEN])
    locked.replace(files, remove=[*rejected, *map(_outdated, files)])
    return Written(reports[INTERIOR], reports[COVER], front)


def mark_outdated(locked: LockedFolder, book: Book) -> None:
    """Rename an edition's files, because the book's puzzles are about to change."""
    folder = locked.folder
    ours = *PDFS, _front_name(folder, book), listing.DESCRIPTION, listing.SAMPLER, *listing.PICTURES
    names = [name for name in ours if (folder / name).is_file()]
    renamed = {_outdated(name): read_bytes(folder / name) for name in names}
    locked.replace(renamed, remove=[*names, listing.ROW, listing.TABLE])


def _outdated(name: str) -> str:
    folder, slash, file = name.rpartition("/")
    return folder + slash + OUTDATED + file


def _for_printer(
    plan: Plan, cover: Cover, puzzles: Sequence[Puzzle], made: date
) -> dict[str, bytes]:
    design, demands, layout = plan.design, plan.design.book.demands, cover.layout
    fonts, thinnest = design.typeset.fonts, demands.least_line
    interior = render(
        plan.filled(puzzles),
        design.size,
        fonts,
        bleed=INCH * demands.interior_bleed,
        gutter_bleed=demands.gutter_bleed,
        thinnest=thinnest,
    )
    outside = render(
        [cover.for_printer()], layout.size, fonts, bleed=layout.bleed, thinnest=thinnest
    )
    pdf_x = PdfX(design.book.title, made) if demands.pdf_x else None
    return {
        INTERIOR: finished(interior, plan.inserted, pdf_x),
        COVER: finished(outside, cover.inserted(), pdf_x),
    }


def _interior_requirements(plan: Plan) -> Requirements:
    book, demands, (width, height) = plan.design.book, plan.design.book.demands, plan.design.size
    bleed, multiple = INCH * demands.interior_bleed, demands.page_multiple
    fewest = ceil(demands.least_pages / multiple) * multiple
    return Requirements(
        size=(width + bleed + bleed * demands.gutter_bleed, height + 2 * bleed),
        page_counts=range(fewest, demands.most_pages + 1, multiple),
        demands=demands.model_copy(update={"least_type": plan.design.typeset.smallest}),
        margins=Edges(INCH * book.least_inside(plan.pages), *[INCH * demands.outside_margin] * 3),
        page_sources={number: page.source for number, page in plan.inserted.items()},
    )


def _screen_edition(plan: Plan, cover: Cover, puzzles: Sequence[Puzzle]) -> bytes:
    design, book = plan.design, plan.design.book
    pages = [cover.front_alone(), *plan.filled(puzzles)[1:]]
    subject = design.words("print.separator").join(filter(None, (design.subtitle, design.volume)))
    about = {"Title": book.title, "Subject": subject, "Author": book.author}
    language = design.words("common.language")
    pdf = render(pages, design.size, design.typeset.fonts, about, language=language, navigable=True)
    return finished(pdf, plan.inserted | cover.inserted(front_alone=True))


def finished(pdf: bytes, inserted: Mapping[int, InsertedPage], pdf_x: PdfX | None = None) -> bytes:
    """`inserted` gives the page to draw on each blank page that was left for one."""
    if not inserted and not pdf_x:
        return pdf
    writer = PdfWriter(clone_from=BytesIO(pdf), keep_initial_header=True)
    for number, page in inserted.items():
        page.draw_on(writer.pages[number - 1])
    if pdf_x:
        _mark_as_pdf_x(writer, pdf_x)
    writer.write(stream := BytesIO())
    return with_own_id(stream.getvalue())


def _mark_as_pdf_x(writer: Any, about: PdfX) -> None:
    writer.pdf_header = pdfx.HEADER
    for page in writer.pages:
        page.trimbox = page.trimbox  # Reading it gives the whole page where there is none.
    intent = DictionaryObject({NameObject(key): value for key, value in OUTPUT_INTENT.items()})
    writer.root_object[NameObject("/OutputIntents")] = ArrayObject([intent])
    made = f"D:{about.made:%Y%m%d}000000Z"
    writer.metadata = {
        "/Title": unbroken(about.title),
        "/CreationDate": made,
        "/ModDate": made,
        **pdfx.CONFORMANCE,
    }
    # pypdf's public way would write this name as a string.
    writer._info[NameObject("/Trapped")] = NameObject("/False")


def _listing(
    plan: Plan, cover: Cover, puzzles: Sequence[Puzzle], shown: list[int], screen: bytes
) -> dict[str, bytes]:
    small, samples = listing.sample(plan, puzzles)
    pictures = _pictures(screen, shown, PAGE_LONGER_SIDE, grey=True)
    return {
        listing.DESCRIPTION: listing.description(plan),
        listing.ROW: listing.row(plan),
        listing.SAMPLER: _screen_edition(small, cover, samples),
        **dict(zip(listing.PICTURES, pictures, strict=True)),
    }


def _pictures(
    pdf: bytes, numbers: Sequence[int], pixels: int, grey: bool = False
) -> Iterator[bytes]:
    """A JPEG of each of these pages, with so many pixels on its longer side."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in (document[number - 1] for number in numbers):
            scale = pixels / max(page.get_size())
            # PDFium rounds up, and a part of a pixel would leave a white edge.
            right, bottom = (
                (ceil(scale * side) - round(scale * side)) / 2 for side in page.get_size()
            )
            crop = 0, bottom / scale, right / scale, 0
            bitmap = page.render(scale, crop=crop, rev_byteorder=True, grayscale=grey)
            page.close()  # It holds its own copy of any photo.
            yield as_jpeg(bitmap.to_pil(), quality=92, comment=SIGNATURE, dpi=(300, 300))


def _front_name(folder: Path, book: Book) -> str:
    """`cover.jpg` is also a natural name for the user's own artwork, which must not be lost."""
    path, inputs = folder / FRONT, (book.cover.picture, book.cover.whole, book.logo)
    if not path.exists():
        return FRONT
    with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(path) as image:
        if image.info.get("comment") == SIGNATURE and path.resolve() not in inputs:
            return FRONT
    return FRONT_IF_TAKEN

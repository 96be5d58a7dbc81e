"""Check a finished PDF against a printer's requirements, from nothing but its bytes."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import groupby
from typing import Any

import pypdfium2
from pypdf import PdfReader

from publisher.book.preflight import drawn, objects, pdfx
from publisher.book.preflight.requirements import Edges, Report, Requirements, inches

__all__ = ["Edges", "Report", "Requirements", "inches", "preflight"]


def preflight(pdf: bytes, required: Requirements) -> Report:
    report = Report()
    reader = PdfReader(BytesIO(pdf))
    if reader.is_encrypted:
        report.faults.append("the file is encrypted")
        return report
    report.pages = len(reader.pages)
    report.faults += _file_faults(reader, required)
    blank = []
    with pypdfium2.PdfDocument(pdf) as document:
        for number, source in enumerate(reader.pages, 1):
            page = document[number - 1]
            things = list(drawn.objects_on(page))
            page.close()
            blank.append(all(thing.colour == drawn.WHITE for thing in things))
            causes = [
                *_source_faults(source, required, report),
                *drawn.faults(things, number, required, report),
            ]
            origin = required.page_sources.get(number)
            name = f"page {number} ({origin})" if origin else f"page {number}"
            report.faults += [f"{name}: {cause}" for cause in dict.fromkeys(causes)]
    report.faults += _blank_page_faults(blank, required)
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
    if required.pdf_x:
        yield from pdfx.file_faults(reader)
    elif reader.metadata or "/Metadata" in reader.root_object:
        yield "the file has metadata"


def _source_faults(page: Any, required: Requirements, report: Report) -> Iterator[str]:
    yield from objects.page_faults(page, required, report)
    if required.pdf_x:
        yield from pdfx.page_faults(page)
    for drawing in objects.drawings(page):
        yield from objects.drawing_faults(drawing, required, report)
        if required.pdf_x:
            yield from pdfx.drawing_faults(drawing)


def _blank_page_faults(blank: Sequence[bool], required: Requirements) -> Iterator[str]:
    for empty, run in groupby(enumerate(blank, 1), lambda page: page[1]):
        if empty and len(numbers := [number for number, _ in run]) > required.most_blank_pages:
            yield (
                f"page {numbers[0]}: starts {len(numbers)} blank pages in a row; "
                f"the most is {required.most_blank_pages}"
            )
    if required.blank_last_page and not blank[-1]:
        yield f"page {len(blank)}: is the last, and so must be blank"

"""Write a book's YAML file and make it."""

from datetime import UTC, date, datetime
from io import BytesIO

import yaml
from pypdf import PdfReader, PdfWriter
from pypdf.generic import RectangleObject
from reportlab.lib.colors import CMYKColorSep
from reportlab.pdfgen.canvas import Canvas

from publisher.book.job import make_book
from publisher.book.pages.plan import plan_book
from publisher.book.puzzles.sections import read_sections
from publisher.config.book import Book
from publisher.config.loading import read_settings, to_model
from publisher.draw.typeset import Typeset
from publisher.fonts.typefaces import Fonts
from publisher.support.workers import Workers
from publisher.wording.words import Wording

TODAY = date(2031, 5, 6)
NOW = datetime(2031, 5, 6, 12, tzinfo=UTC)
SMALL = {
    "title": "Hitori",
    "seed": "a book",
    "sections": [{"size": 5, "level": "easy", "count": 6}],
}
BRIEF = {"lessons": "none"}
"""Quicker to make."""


def sections(*triples):
    return [{"size": size, "level": level, "count": count} for size, level, count in triples]


def write_book(folder, **settings):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "book.yaml"
    path.write_text(yaml.safe_dump(SMALL | settings, allow_unicode=True), encoding="utf-8")
    return path


def load_book(path):
    return to_model(read_settings(path), Book)


def make(folder, today=TODAY, output=".", **settings):
    """The main edition."""
    return make_all(folder, today, output, **settings).editions[0]


def make_all(folder, today=TODAY, output=".", only=None, replaced=(), **settings):
    """In this process, which spares each small case the command's start."""
    now = datetime.combine(today, NOW.timetz())
    config = write_book(folder, **settings)
    return make_book(config, folder / output, Workers(1), now, only, replaced)


def planned(folder, **settings):
    """The pages of a book, with no puzzle made."""
    book = load_book(write_book(folder, **settings))
    typeset = Typeset(Fonts.load(), book.large_print, book.demands.least_type)
    return plan_book(
        book, read_sections(book, Workers(1), NOW), Wording.load(), typeset, TODAY.year
    )


def with_crop_marks(pdf, how="TrimBox", bleed=0):
    """The pages on a larger sheet, with marks in all inks and a label in no embedded font."""
    writer = PdfWriter()
    for page in PdfReader(BytesIO(pdf)).pages:
        width, height = page.mediabox.width - 2 * bleed, page.mediabox.height - 2 * bleed
        canvas = Canvas(BytesIO(), (width + 80, height + 80))
        if how == "in a form":
            canvas.beginForm("marks")
        canvas.translate(40, 40)
        canvas.setStrokeColor(every_ink := CMYKColorSep(1, 1, 1, 1, spotName="All"))
        canvas.setLineWidth(0.25)
        canvas.line(-20, 0, 0, 0)
        canvas.line(width, height + 6, width, height + 20)
        canvas.setFillColor(every_ink)
        canvas.rect(50, height + 15, 10, 10, stroke=0, fill=1)
        canvas.setFont("Helvetica", 6)
        canvas.drawString(10, -25, "pages.indd 1")
        if how == "in a form":
            canvas.endForm()
            canvas.doForm("marks")
        canvas.showPage()
        sheet = writer.add_page(PdfReader(BytesIO(canvas.getpdfdata())).pages[0])
        sheet.merge_translated_page(page, 40 - bleed, 40 - bleed, over=False)
        box = RectangleObject((40, 40, 40 + width, 40 + height))
        if how == "cropped later":
            sheet.trimbox = sheet.mediabox
        setattr(sheet, "cropbox" if how.lower().startswith("crop") else "trimbox", box)
        if how == "turned":
            sheet.rotate(90).transfer_rotation_to_content()
            sheet.rotate(270)
    writer.write(stream := BytesIO())
    return stream.getvalue()

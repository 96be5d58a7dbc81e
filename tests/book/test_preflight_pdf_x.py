"""Each requirement of PDF/X-1a, and the limit on ink, fails on a file made to break it."""

from dataclasses import replace
from datetime import date
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject

from publisher.book.files import PdfX, finished
from publisher.book.imported.picture import without_loss
from publisher.book.preflight import Requirements, preflight
from publisher.config.printers import Specification
from publisher.draw.marks import Box, Page, Patch, Picture
from publisher.draw.pdf import render
from publisher.fonts.typefaces import Fonts

PDF_X = {"pdf_x": True, "most_ink": 240}
DEMANDS = Requirements((99, 99), range(1, 2), Specification(**PDF_X), grey_only=False)


def patch(ink):
    return Patch(10, 10, 20, 20, ink)


def picture(mode, one_pixel):
    image = Image.new(mode, (8, 300))
    image.putpixel((3, 299), one_pixel)
    return Picture(10, 10, 20, 20, without_loss(image))


def written(*marks):
    drawn = render([Page([patch((0.6, 0.4, 0.4, 1)), *marks])], (99, 99), Fonts.load())
    return finished(drawn, {}, PdfX("A title", date(2027, 1, 1)))


def faults(*marks, change=None, demands=DEMANDS):
    pdf = written(*marks)
    if change:
        change(writer := PdfWriter(clone_from=BytesIO(pdf)))
        writer.write(stream := BytesIO())
        pdf = stream.getvalue()
    return preflight(pdf, demands).faults


def names(value):
    if isinstance(value, dict):
        return DictionaryObject({NameObject(key): names(inner) for key, inner in value.items()})
    return ArrayObject(map(names, value)) if isinstance(value, list) else NameObject(value)


def with_resources(**kinds):
    added = names({f"/{kind}": {"/A": value} for kind, value in kinds.items()})
    return lambda writer: writer.pages[0]["/Resources"].update(added)


def without_info(key):
    def change(writer):
        writer.metadata = {name: value for name, value in writer.metadata.items() if name != key}

    return change


def test_a_sound_file_passes():
    assert faults(picture("CMYK", (153, 102, 102, 255)), patch(0.5), change=lambda _: None) == []


@pytest.mark.parametrize(
    ("mark", "cause"),
    [
        (patch((0, 0, 0)), "has colour that is not grey, CMYK or a spot colour"),
        (picture("RGB", (0, 0, 0)), "has colour that is not grey, CMYK or a spot colour"),
        (patch((0.6, 0.4, 0.41, 1)), "has a colour with 241% of ink; the most is 240%"),
        (picture("CMYK", (255, 255, 255, 0)), "has a picture with 300% of ink; the most is 240%"),
    ],
)
def test_colour_and_ink(mark, cause):
    assert faults(mark) == [f"page 1: {cause}"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda w: setattr(w, "pdf_header", "%PDF-1.4"), "is not PDF 1.3"),
        (without_info("/Title"), "has no Title"),
        (without_info("/CreationDate"), "has no CreationDate"),
        (without_info("/ModDate"), "has no ModDate"),
        (without_info("/Trapped"), "whether it is trapped"),
        (without_info("/GTS_PDFXVersion"), "GTS_PDFXVersion is not"),
        (without_info("/GTS_PDFXConformance"), "GTS_PDFXConformance is not"),
        (lambda w: w.root_object.pop("/OutputIntents"), "no PDF/X output intent"),
        (lambda w: w.root_object.update(names({"/Names": {"/JavaScript": {}}})), "has scripts"),
        (lambda w: w.pages[0].update(names({"/AA": {}})), "page 1: has scripts"),
        (lambda w: w.pages[0].pop("/TrimBox"), "has no TrimBox"),
        (lambda w: w.pages[0].update(names({"/Group": {}})), "has a transparency group"),
        (with_resources(ExtGState={"/TR": "/Identity"}), "has a transfer curve"),
        (with_resources(ExtGState={"/BM": "/Multiply"}), "uses transparency"),
        (with_resources(ColorSpace=["/Lab", {}]), "not grey, CMYK or a spot colour"),
        (with_resources(XObject={"/Subtype": "/Image", "/Filter": "/LZWDecode"}), "uses LZW"),
    ],
)
def test_each_other_requirement(change, cause):
    [fault] = faults(change=change)
    assert cause in fault


def test_a_file_must_have_an_id():
    pdf = written().replace(b"/ID [", b"/XX [")
    assert preflight(pdf, DEMANDS).faults == ["the file has no ID"]


def test_a_barcode_must_be_there_and_black():
    demands = replace(DEMANDS, barcode=Box(0, 50, 99, 40))

    def bars(ink):
        return [Patch(5 + 2 * n, 55, 1, 30, ink) for n in range(30)]

    assert faults(*bars((0, 0, 0, 1)), demands=demands) == []
    assert faults(demands=demands) == ["page 1: has no barcode"]
    assert "not black on white" in faults(*bars((0, 1, 1, 0)), demands=demands)[0]


def test_the_last_page_may_have_to_be_blank():
    figures = Specification(**PDF_X, blank_last_page=True)
    [fault] = faults(demands=replace(DEMANDS, demands=figures))
    assert fault == "page 1: is the last, and so must be blank"

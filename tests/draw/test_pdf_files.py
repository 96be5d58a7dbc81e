from io import BytesIO

from pypdf import PdfReader

from publisher.draw.marks import Page, Patch
from publisher.draw.pdf import render
from publisher.fonts.typefaces import Fonts


def reader(*inks, **options):
    pages = [Page([Patch(0, 0, 9, 9, ink)]) for ink in inks]
    return PdfReader(BytesIO(render(pages, (100, 200), Fonts.load(), **options)), strict=True)


def test_a_files_id_follows_from_its_content():
    assert reader(0.5).trailer["/ID"] == reader(0.5).trailer["/ID"] != reader(0.4).trailer["/ID"]


def test_bleed_can_be_left_off_the_gutter():
    right, left = reader(0, 0, bleed=9, gutter_bleed=False).pages
    assert list(right.mediabox) == list(left.mediabox) == [0, 0, 109, 218]
    assert (list(right.trimbox), list(left.trimbox)) == ([0, 9, 100, 209], [9, 9, 109, 209])

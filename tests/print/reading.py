"""Read boards back out of a PDF as a reader would, with nothing from the product."""

import ctypes
import json
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

MM = 72 / 25.4
ODD_TITLE = 'R&D </script><b>"x"'


class Printed(NamedTuple):
    page: int
    grid: list
    shaded: list
    side: float
    above: str
    below: str
    darkest: int
    """The darkest square's grey, from 0 to 255."""
    edges: tuple
    """Left, right, top and bottom, with y up."""


def boards(path, first_page=1):
    document = pypdfium2.PdfDocument(path)
    numbers = range(first_page, len(document) + 1)
    return [board for number in numbers for board in _boards_on(document[number - 1], number)]


def content(puzzles):
    """Grids and shadings, of printed boards or of stored ones."""
    records = [p._asdict() if isinstance(p, Printed) else p for p in puzzles]
    return [(record["grid"], sorted(record["shaded"])) for record in records]


def unshaded(puzzles):
    return [(puzzle["grid"], []) for puzzle in puzzles]


def json_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def texts(path):
    """Each page's words, parted by single spaces."""
    pages = pypdfium2.PdfDocument(path)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def page_size(path):
    return pypdfium2.PdfDocument(path)[0].get_size()


def picture(path, page=1, dpi=72):
    return pypdfium2.PdfDocument(path)[page - 1].render(dpi / 72, grayscale=True).to_pil()


def smallest_type(path):
    sizes = []
    for page in pypdfium2.PdfDocument(path):
        for item in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
            size = ctypes.c_float()
            raw.FPDFTextObj_GetFontSize(item, size)
            sizes.append(size.value)
    return min(sizes)


def _points(path):
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        yield path.get_matrix().on_point(round(x.value, 2), round(y.value, 2))


def _grids(page):
    """A grid is a path of lines that cross at even steps: its edges, left to right and down."""
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        points = list(_points(path))
        xs, ys = sorted({x for x, _ in points}), sorted({y for _, y in points}, reverse=True)
        if min(len(xs), len(ys)) > 2 and len(points) == 2 * (len(xs) + len(ys) - 4):
            yield xs, ys


def _boards_on(page, number):
    text, scale = page.get_textpage(), 2
    image = page.render(scale, grayscale=True).to_pil()
    digits = [
        (chr(code), *text.get_charbox(index))
        for index in range(text.count_chars())
        if chr(code := raw.FPDFText_GetUnicode(text, index)).isdigit()
    ]
    for xs, ys in _grids(page):
        side = (xs[-1] - xs[0]) / (len(xs) - 1)
        cells = [["" for _ in xs[1:]] for _ in ys[1:]]
        for digit, left, bottom, right, top in digits:
            x, y = (left + right) / 2, (bottom + top) / 2
            if xs[0] < x < xs[-1] and ys[-1] < y < ys[0]:
                cells[int((ys[0] - y) / side)][int((x - xs[0]) / side)] += digit
        greys = {
            (row, column): image.getpixel(
                (int(scale * (x + side / 2)), int(scale * (page.get_height() - y + 0.17 * side)))
            )
            for row, y in enumerate(ys[:-1])
            for column, x in enumerate(xs[:-1])
        }
        # With hints, the columns' numbers come between a board and its caption.
        counted = "".join(text.get_text_bounded(xs[0], ys[0] + 1, xs[-1], ys[0] + 6).split())
        over = ys[0] + 8 * (counted == "".join(map(str, range(1, len(xs)))))
        yield Printed(
            number,
            [[int(text) for text in row if text] for row in cells],
            [list(square) for square, grey in greys.items() if grey < 220],
            side,
            " ".join(text.get_text_bounded(xs[0], over + 1, xs[-1], over + 14).split()),
            " ".join(text.get_text_bounded(xs[0], ys[-1] - 20, xs[-1], ys[-1] - 1).split()),
            min(greys.values()),
            (xs[0], xs[-1], ys[0], ys[-1]),
        )

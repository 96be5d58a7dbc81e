"""SVG: a diagram inside a web page, or a block of marks as a file of its own."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from html import escape

from publisher.draw import shapes
from publisher.draw.colour import Colour, as_hex
from publisher.draw.marks import MM, Block, Figure, Text
from publisher.draw.shapes import Diagram, Ink, Shape
from publisher.engine.board import Square
from publisher.fonts.direction import starts_right_to_left
from publisher.fonts.files import Font
from publisher.fonts.shaping import EM, placed, svg_path
from publisher.fonts.typefaces import Fonts

UNIT = 20
"""A square's side in the picture's coordinates."""
_AXIS_ROOM = 10
_AXIS_TYPE = 5.5
_ORDER_RADIUS, _LARGEST_ORDER_RADIUS = 3.6, 5
_NARROWED = f' textLength="{UNIT * shapes.LONG_NUMBER_WIDTH:g}" lengthAdjust="spacingAndGlyphs"'


def inline(diagram: Diagram, label: str, axes: bool = False, order: Sequence[Square] = ()) -> str:
    """An `<svg>` for a page. `axes` numbers the rows and columns; `order` counts some squares."""
    width, height = UNIT * diagram.board.width, UNIT * diagram.board.height
    # A large board is shown smaller, so its axes are drawn larger to stay legible.
    zoom = min(max(1, diagram.board.width / 8), 1.8)
    before = round(_AXIS_ROOM * zoom) if axes else 0
    box = f"{-before} {-before} {before + width} {before + height}"
    parts = [
        f'<path class="paper" fill="#fff" d="M0 0h{width}v{height}H0z"/>',
        *_paths(diagram, shapes.GREYS, lambda weight: weight),
        f'<g class="number" font-size="{_scaled(shapes.NUMBER_SIZE)}" text-anchor="middle">',
        *map(_number_as_text, diagram.numbers()),
        "</g>",
    ]
    if axes:
        across = [(x + UNIT // 2, -3, x // UNIT + 1) for x in range(0, width, UNIT)]
        left, drop = -before // 2 - 1, UNIT // 2 + round(2 * zoom)
        down = [(left, y + drop, y // UNIT + 1) for y in range(0, height, UNIT)]
        size = f"{_AXIS_TYPE * zoom:.2g}"
        parts.append(f'<g class="axis" font-size="{size}">{_small_numbers(across + down)}</g>')
    if order:
        radius = min(_ORDER_RADIUS * zoom, _LARGEST_ORDER_RADIUS)
        corners = [(UNIT * column + 3, UNIT * row + 3) for row, column in order]
        discs = "".join(f'<circle cx="{x}" cy="{y}" r="{radius:.2g}"/>' for x, y in corners)
        drop, size = round(0.55 * radius), f"{1.53 * radius:.2g}"
        counts = _small_numbers((x, y + drop, count) for count, (x, y) in enumerate(corners, 1))
        parts.append(f'<g class="order" font-size="{size}">{discs}{counts}</g>')
    return (
        f'<svg class="diagram" viewBox="{box}" role="img" aria-label="{escape(label)}">'
        f"{''.join(parts)}</svg>"
    )


def document(block: Block, fonts: Fonts, alt: str) -> bytes:
    """Letters are outlines, which need no font, under unpainted text that can be searched."""
    width, height = block.width, block.height
    letters = _Letters()
    body = [f'<rect width="{width:.3f}" height="{height:.3f}" fill="#fff"/>']
    for mark in block.marks:
        if isinstance(mark, Figure):
            body += _figure(mark, fonts, letters)
        elif isinstance(mark, Text):
            body.append(letters.line(mark))
        else:
            raise TypeError(f"{mark} has no SVG")
    return "\n".join(
        [
            '<?xml version="1.0" encoding="UTF-8"?>',
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{round(width / MM, 3):g}mm" height="{round(height / MM, 3):g}mm" '
            f'viewBox="0 0 {width:.3f} {height:.3f}" role="img" font-family="sans-serif">',
            f"<title>{escape(alt, quote=False)}</title>",
            "<defs>",
            *letters.definitions(),
            "</defs>",
            *body,
            "</svg>\n",
        ]
    ).encode()


class _Letters:
    """Text as outlines, each of which is defined once in the file."""

    def __init__(self) -> None:
        self._names: dict[tuple[Font, int], str] = {}

    def definitions(self) -> list[str]:
        return [f'<path id="{name}" d="{svg_path(*key)}"/>' for key, name in self._names.items()]

    def line(self, mark: Text, across: float = 1) -> str:
        x, y, text, style = mark[:4]
        scale = style.size / EM
        uses = []
        for glyph, right, up in placed(style.font, text):
            if svg_path(style.font, glyph):
                name = self._names.setdefault((style.font, glyph), f"glyph{len(self._names)}")
                raised = f' y="{up:.0f}"' if up else ""
                uses.append(f'<use xlink:href="#{name}" x="{right:.0f}"{raised}/>')
        direction = ' direction="rtl" text-anchor="end"' if starts_right_to_left(text) else ""
        return (
            f'<g transform="matrix({across * scale:.6f} 0 0 {-scale:.6f} {x:.2f} {y:.2f})" '
            f'fill="{as_hex(style.ink)}">{"".join(uses)}</g>'
            f'<text x="{x:.2f}" y="{y:.2f}" font-size="{style.size:.2f}" fill="none" '
            f'textLength="{across * style.width(text):.2f}"{direction}>'
            f"{escape(text, quote=False)}</text>"
        )


def _figure(mark: Figure, fonts: Fonts, letters: _Letters) -> Iterator[str]:
    side = mark.side
    yield f'<g transform="translate({mark.x:.2f} {mark.y:.2f}) scale({side / UNIT:.6f})">'
    yield from _paths(mark.diagram, mark.inks, lambda weight: mark.weight(weight) / side)
    yield "</g>"
    yield from (letters.line(text, across) for text, across in mark.texts(fonts.regular))


def _paths(
    diagram: Diagram, inks: Mapping[Ink, Colour], weight: Callable[[float], float]
) -> Iterator[str]:
    """A path for each layer, with its ink's name as a class for a style sheet."""
    for ink, share, alike in diagram.layers():
        colour = as_hex(inks[ink])
        stroke = f'fill="none" stroke="{colour}" stroke-width="{_scaled(weight(share))}"'
        paint = stroke if share else f'fill="{colour}"'
        yield f'<path class="{ink}" {paint} d="{"".join(map(_path_data, alike))}"/>'


def _small_numbers(numbers: Iterable[tuple[int, int, int]]) -> str:
    return "".join(f'<text x="{x}" y="{y}">{number}</text>' for x, y, number in numbers)


def _number_as_text(number: shapes.Number) -> str:
    """The number as text, in the page's own font."""
    baseline = round(UNIT * (number.y + shapes.NUMBER_SIZE * shapes.BASELINE_DROP))
    light = ' class="light" fill="#fff"' if number.ink == "light" else ""
    narrowed = _NARROWED if number.is_long else ""
    return f'<text x="{_scaled(number.x)}" y="{baseline}"{light}{narrowed}>{number.text}</text>'


def _path_data(shape: Shape) -> str:
    match shape:
        case shapes.Rectangle(x, y, width, height):
            return f"M{_scaled(x, y)}h{_scaled(width)}v{_scaled(height)}h{_scaled(-width)}z"
        case shapes.Line(x1, y1, x2, y2) if x1 == x2:
            return f"M{_scaled(x1, y1)}V{_scaled(y2)}"
        case shapes.Line(x1, y1, x2, y2) if y1 == y2:
            return f"M{_scaled(x1, y1)}H{_scaled(x2)}"
        case shapes.Line(x1, y1, x2, y2):
            return f"M{_scaled(x1, y1, x2, y2)}"
        case shapes.Ring(x, y, radius):
            arc = f"a{_scaled(radius, radius)} 0 1 0"
            there, back = _scaled(2 * radius, 0), _scaled(-2 * radius, 0)
            return f"M{_scaled(x - radius, y)}{arc} {there}{arc} {back}"


def _scaled(*lengths: float) -> str:
    return " ".join(f"{round(length * UNIT, 2):g}" for length in lengths)

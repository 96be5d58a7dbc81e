"""A diagram as SVG elements."""

from itertools import groupby

from publisher.diagram import shapes
from publisher.diagram.shapes import Diagram, Shape

UNIT = 20
"""A square's side in the elements' coordinates."""


def elements(diagram: Diagram) -> str:
    """Shapes in groups named for their ink, in paper's greys until a style sheet says otherwise."""
    groups = []
    for _, run in groupby(diagram.shapes(), _style):
        alike = list(run)
        groups.append(_group(alike))
    return "".join(groups)


def _style(shape: Shape) -> object:
    """Numbers of both inks share one group, and so stay in row order."""
    return None if isinstance(shape, shapes.Number) else (type(shape), shape.ink)


def _group(alike: list[Shape]) -> str:
    first, body = alike[0], "".join(map(_element, alike))
    if isinstance(first, shapes.Number):
        size = _scaled(shapes.NUMBER_SIZE)
        return f'<g class="number" font-size="{size}" text-anchor="middle">{body}</g>'
    grey = "#" + f"{round(255 * shapes.GREYS[first.ink]):02x}" * 3
    if isinstance(first, shapes.Fill):
        paint = f'fill="{grey}"'
    else:
        paint = f'fill="none" stroke="{grey}" stroke-width="{_scaled(first.weight)}"'
    return f'<path class="{first.ink}" {paint} d="{body}"/>'


def _element(shape: Shape) -> str:
    match shape:
        case shapes.Fill(_, x, y):
            return _box(x, y, 1, 1)
        case shapes.Outline(_, _, x, y, width, height):
            return _box(x, y, width, height)
        case shapes.Line(_, _, x1, y1, x2, y2):
            return f"M{_scaled(x1, y1, x2, y2)}"
        case shapes.Ring(_, _, x, y, radius):
            arc = f"a{_scaled(radius, radius)} 0 1 0"
            there, back = _scaled(2 * radius, 0), _scaled(-2 * radius, 0)
            return f"M{_scaled(x - radius, y)}{arc} {there}{arc} {back}"
        case shapes.Number(ink, x, y, text):
            baseline = round(UNIT * (y + shapes.NUMBER_SIZE * shapes.BASELINE_DROP))
            light = ' class="light" fill="#fff"' if ink == "light" else ""
            return f'<text x="{_scaled(x)}" y="{baseline}"{light}>{text}</text>'


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{_scaled(x, y)}h{_scaled(width)}v{_scaled(height)}h{_scaled(-width)}z"


def _scaled(*lengths: float) -> str:
    return " ".join(f"{round(length * UNIT, 2):g}" for length in lengths)

"""What a page holds, as plain data. Lengths are points; y runs down from the top left."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from publisher.draw import shapes
from publisher.draw.colour import Colour
from publisher.draw.shapes import Diagram, Ink
from publisher.draw.typeset import Style, baseline_drop, narrowing
from publisher.fonts.files import Font

INCH = 72.0
MM = INCH / 25.4
THINNEST_LINE = 0.75

Align = Literal["left", "centre", "right"]
_SHARE_LEFT_OVER: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, top: float, bottom: float) -> "Box":
        return Box(
            self.x + across, self.y + top, self.width - 2 * across, self.height - top - bottom
        )

    def holds(self, other: "Box", slack: float = 0) -> bool:
        across = self.x - slack <= other.x and other.right <= self.right + slack
        return across and self.y - slack <= other.y and other.bottom <= self.bottom + slack

    def meets(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom


class Text(NamedTuple):
    """From the left end of its baseline. `link` is the number of a page."""

    x: float
    y: float
    text: str
    style: Style
    link: int | None = None
    turned: bool = False
    """Running down the page, as on a spine."""


class Rule(NamedTuple):
    """A level line."""

    x: float
    y: float
    width: float
    weight: float = THINNEST_LINE
    ink: Colour = 0.0
    dotted: bool = False


class Patch(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    ink: Colour


class Disc(NamedTuple):
    """From its centre."""

    x: float
    y: float
    radius: float
    ink: Colour


class Figure(NamedTuple):
    """A diagram with squares of `side`, from the corner of its grid."""

    x: float
    y: float
    side: float
    diagram: Diagram
    inks: Mapping[Ink, Colour] = shapes.GREYS
    least_type: float = 0
    """The numbers keep this size, even if they then fill more of their squares."""

    @property
    def type_size(self) -> float:
        return max(self.least_type, self.side * shapes.NUMBER_SIZE)

    def weight(self, share: float) -> float:
        """A line's weight. The grid's lines stop growing once a square is 10 mm."""
        if share == shapes.MARK_WEIGHT:
            return max(THINNEST_LINE, share * self.side)
        least = THINNEST_LINE * (1.75 if share >= shapes.FRAME_WEIGHT else 1)
        return max(least, share * min(self.side, 10 * MM))

    def texts(self, font: Font) -> Iterator[tuple[Text, float]]:
        """Each number in its place, and the share of its natural width at which it is drawn."""
        for number in self.diagram.numbers():
            style = Style(font, self.type_size, self.inks[number.ink])
            across = narrowing(font, number)
            left = self.x + number.x * self.side - across * style.width(number.text) / 2
            baseline = self.y + number.y * self.side + style.size * baseline_drop(font)
            yield Text(left, baseline, number.text, style), across


class QrCode(NamedTuple):
    """A QR code, without its quiet zone."""

    x: float
    y: float
    module: float
    rows: Sequence[Sequence[int]]


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    file: bytes
    """A JPEG, which a PDF holds as it is, or any other that Pillow reads."""


Mark = Text | Rule | Patch | Disc | Figure | QrCode | Picture


@dataclass
class Page:
    marks: list[Mark] = field(default_factory=list)
    bookmarks: list[tuple[int, str]] = field(default_factory=list)
    """The depth and title of each bookmark that leads here."""


@dataclass(frozen=True)
class Block:
    """Marks that move together, measured from their own top left."""

    width: float
    height: float
    marks: Sequence[Mark] = ()

    def at(self, x: float, y: float) -> list[Mark]:
        return [mark._replace(x=mark.x + x, y=mark.y + y) for mark in self.marks]


def space(height: float) -> Block:
    return Block(0, height)


def rule(width: float, weight: float = THINNEST_LINE, ink: Colour = 0.0) -> Block:
    return Block(width, weight, [Rule(0, weight / 2, width, weight, ink)])


def lines(
    texts: Sequence[str], style: Style, width: float, align: Align = "left", link: int | None = None
) -> Block:
    """Lines set within `width`. Set left, the block is only as wide as they are."""
    marks = [
        Text(
            (width - style.width(text)) * _SHARE_LEFT_OVER[align],
            style.baseline + place * style.leading,
            text,
            style,
            link,
        )
        for place, text in enumerate(texts)
    ]
    struck = marks if style.struck else []
    strokes = [Rule(x, y - style.size / 4, style.width(t), ink=style.ink) for x, y, t, *_ in struck]
    used = max(map(style.width, texts), default=0) if align == "left" else width
    return Block(used, len(texts) * style.leading, [*marks, *strokes])


def paragraph(
    text: str, style: Style, width: float, align: Align = "left", link: int | None = None
) -> Block:
    broken = style.balance(text, width) if align == "centre" else style.prose(text, width)
    return lines(broken, style, width, align, link)


def stack(blocks: Iterable[Block], gap: float = 0, align: Align = "left") -> Block:
    """One under another. Empty blocks take no gap."""
    filled = [block for block in blocks if block.height]
    width = max((block.width for block in filled), default=0)
    marks, y = [], 0.0
    for block in filled:
        marks += block.at((width - block.width) * _SHARE_LEFT_OVER[align], y)
        y += block.height + gap
    return Block(width, max(0, y - gap), marks)


def beside(blocks: Iterable[Block], gap: float = 0) -> Block:
    """Side by side, with their tops level."""
    marks, x, height = [], 0.0, 0.0
    for block in blocks:
        marks += block.at(x, 0)
        x, height = x + block.width + gap, max(height, block.height)
    return Block(max(0, x - gap), height, marks)


def widened(block: Block, width: float, align: Align = "left") -> Block:
    return Block(width, block.height, block.at((width - block.width) * _SHARE_LEFT_OVER[align], 0))


def figure(diagram: Diagram, side: float) -> Block:
    board = diagram.board
    return Block(board.width * side, board.height * side, [Figure(0, 0, side, diagram)])


def breakable(text: str, style: Style, width: float) -> list[Block]:
    """A paragraph that may run over a page's end, but leaves no line alone on either side."""
    return without_lone_lines([lines([line], style, width) for line in style.prose(text, width)])


def without_lone_lines(each: Sequence[Block]) -> list[Block]:
    """A paragraph's lines, with the first two and the last two joined."""
    return [stack(each)] if len(each) < 4 else [stack(each[:2]), *each[2:-2], stack(each[-2:])]


def headed(heading: Block, body: Sequence[Block]) -> list[Block]:
    """A heading that stays on the page with the start of its text."""
    return [stack([heading, body[0]]), *body[1:]]

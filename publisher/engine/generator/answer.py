"""The answer comes first: a shading, and numbers for the squares that it leaves unshaded."""

from dataclasses import dataclass

from publisher.engine.chance import Chance
from publisher.engine.generator.layout import Layout, Squares, members
from publisher.engine.generator.walls import Walls

TRIES_A_ROW = 12

Entry = tuple[int, Squares]
"""A shaded square and its witnesses, which stand for its number."""


@dataclass(frozen=True)
class Shading:
    layout: Layout
    shaded: Squares
    closing: Squares
    """The unshaded squares that would split the board."""


class Answer:
    def __init__(self, shading: Shading, numbers: list[int]) -> None:
        self.layout = layout = shading.layout
        self.shaded, self.closing = shading.shaded, shading.closing
        self.numbers = numbers
        """By square; 0 for a shaded one."""
        self.holders = holders = [0] * (layout.size + 1)
        """By number, the unshaded squares that hold it."""
        for square in layout.squares:
            holders[numbers[square]] |= 1 << square
        holders[0] = 0
        self.options: dict[int, list[Squares]] = {}
        """By shaded square, the witnesses of each number that it could take."""
        for square in members(self.shaded):
            lines = layout.lines[square]
            self.options[square] = [found for same in holders if (found := same & lines)]

    def number_of(self, witnesses: Squares) -> int:
        return self.numbers[witnesses.bit_length() - 1]


def draw_shading(layout: Layout, chance: Chance) -> Shading:
    """Shade at random until no further square can be shaded."""
    walls, shaded, barred = Walls(layout), 0, 0
    # A square that cannot be shaded now never can, so one pass is enough.
    for square in chance.shuffled(layout.squares):
        if not barred >> square & 1:
            walls.add(square)
            shaded |= 1 << square
            barred |= layout.neighbours[square] | walls.closing
    return Shading(layout, shaded, walls.closing & ~shaded)


def draw_answer(shading: Shading, chance: Chance) -> Answer | None:
    """Number the unshaded squares as a random Latin square with holes; None at a dead end."""
    layout, fraction = shading.layout, chance.fraction
    numbers = [0] * (layout.size * layout.stride)
    in_column: list[set[int]] = [set() for _ in range(layout.size)]
    rows = [members(layout.row[row[0]] & ~shading.shaded) for row in chance.shuffled(layout.rows)]
    # The fullest rows and columns have the least choice, so they choose first.
    for row in sorted(rows, key=len, reverse=True):
        places = [(square, in_column[square % layout.stride]) for square in row]
        places.sort(key=lambda place: -len(place[1]))
        for _ in range(TRIES_A_ROW):
            unused = list(range(1, layout.size + 1))
            for square, taken in places:
                # A blind draw usually fits, and is quicker than listing the numbers that do.
                place = int(fraction() * len(unused))
                if unused[place] not in taken:
                    numbers[square] = unused.pop(place)
                elif free := [number for number in unused if number not in taken]:
                    numbers[square] = free[int(fraction() * len(free))]
                    unused.remove(numbers[square])
                else:
                    break
            else:
                break
        else:
            return None
        for square, taken in places:
            taken.add(numbers[square])
    return Answer(shading, numbers)

"""The answer comes first: a shading, and numbers for the squares that it leaves unshaded."""

from publisher.engine.chance import Chance
from publisher.engine.generator.layout import Layout, Squares, members
from publisher.engine.generator.walls import Walls

TRIES_A_ROW = 12


class Answer:
    def __init__(self, layout: Layout, walls: Walls, shaded: Squares, numbers: list[int]) -> None:
        self.layout = layout
        self.shaded = shaded
        self.closing = walls.closing & ~shaded
        self.numbers = numbers
        """By square; 0 for a shaded one."""
        self.holders = [0] * (layout.size + 1)
        """By number, the unshaded squares that hold it."""
        for square in layout.squares:
            self.holders[numbers[square]] |= 1 << square
        self.holders[0] = 0
        self.options: dict[int, list[Squares]] = {}
        """For each number that a shaded square could take, its witnesses: one or two."""
        for square in members(shaded):
            lines = layout.lines[square]
            self.options[square] = [found for same in self.holders if (found := same & lines)]


def draw_answer(layout: Layout, chance: Chance) -> Answer | None:
    """A random answer, or None if its numbers ran into a dead end."""
    walls, shaded, barred = Walls(layout), 0, 0
    # A square that cannot be shaded now never can, so one pass leaves the shading maximal.
    for square in chance.shuffled(layout.squares):
        if not barred >> square & 1:
            walls.add(square)
            shaded |= 1 << square
            barred |= layout.neighbours[square] | walls.closing
    numbers = _latin_numbers(layout, shaded, chance)
    return Answer(layout, walls, shaded, numbers) if numbers else None


def _latin_numbers(layout: Layout, shaded: Squares, chance: Chance) -> list[int] | None:
    """A Latin square with holes: each number is drawn evenly from those its lines still lack."""
    numbers = [0] * (layout.size * layout.stride)
    in_column: list[set[int]] = [set() for _ in range(layout.size)]
    every_number, fraction = range(1, layout.size + 1), chance.fraction
    rows = [members(layout.row[row[0]] & ~shaded) for row in chance.shuffled(layout.rows)]
    # The fullest rows and columns have the least choice, so they choose first.
    for row in sorted(rows, key=len, reverse=True):
        places = [(square, in_column[square % layout.stride]) for square in row]
        places.sort(key=lambda place: -len(place[1]))
        for _ in range(TRIES_A_ROW):
            unused = list(every_number)
            for square, taken in places:
                free = [number for number in unused if number not in taken]
                if not free:
                    break
                numbers[square] = number = free[int(fraction() * len(free))]
                unused.remove(number)
            else:
                break
        else:
            return None
        for square, taken in places:
            taken.add(numbers[square])
    return numbers

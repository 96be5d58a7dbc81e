"""A board whose shaded squares get their numbers one at a time, as a solve of it advances."""

from publisher.engine.board import Board
from publisher.engine.chance import Chance
from publisher.engine.generator.answer import Answer
from publisher.engine.generator.layout import Squares
from publisher.engine.generator.progress import Progress


class Draft(Progress):
    def __init__(
        self, answer: Answer, chance: Chance, free_piece: int, knows_corners: bool
    ) -> None:
        super().__init__(answer)
        self.chance = chance
        self.free_piece = free_piece
        """The largest piece that the rungs below the level can see."""
        self.knows_corners = knows_corners
        self.numbers = answer.numbers.copy()
        self.holders = answer.holders.copy()
        self.options = {
            square: answer.options[square] for square in chance.shuffled(answer.options)
        }
        """The blank squares, each with the witnesses of every number that it may still take."""
        self.blank = answer.shaded
        self.numbered: list[tuple[int, Squares]] = []
        self.no_pattern: Squares = 0
        """The squares that no further pattern may settle."""

    def board(self) -> Board:
        return Board(tuple(tuple(self.numbers[row.start : row.stop]) for row in self.layout.rows))

    def number_of(self, witnesses: Squares) -> int:
        return self.numbers[witnesses.bit_length() - 1]

    def witnesses(self, square: int, unshaded: int) -> Squares:
        """The witnesses that a blank square gets by copying an unshaded one."""
        return self.answer.holders[self.numbers[unshaded]] & self.layout.lines[square]

    def write(self, square: int, witnesses: Squares) -> None:
        """Give a blank square the number of its witnesses."""
        self.numbers[square] = number = self.number_of(witnesses)
        self.holders[number] |= 1 << square
        self.blank ^= 1 << square
        del self.options[square]
        self.numbered.append((square, witnesses))

    def write_ahead(self, square: int, witnesses: Squares) -> None:
        """Number a square that the solve will shade only later."""
        self.write(square, witnesses)
        self.waiting.append((square, witnesses))

    def can_wait(self, square: int, witnesses: Squares) -> bool:
        """Whether the shading of some other square will keep one of these witnesses."""
        return bool(self.layout.beside(witnesses) & self.answer.shaded & ~(1 << square))

    def printed_marks(self, square: int, same: Squares) -> Squares:
        """What printed patterns at a square settle, if it equals the squares in `same`."""
        layout = self.layout
        same |= 1 << square
        marks = 0
        for line, step in (layout.row[square], 1), (layout.column[square], layout.stride):
            copies = same & line
            marks |= copies << step & copies >> step & line
            firsts = copies & copies >> step
            if firsts:
                marks |= copies if firsts & firsts - 1 else copies ^ firsts ^ firsts << step
        return marks

    def corner_marks(self, square: int, same: Squares) -> Squares:
        """What `corner-pair` settles, if a square equals the squares in `same`."""
        marks = 0
        for pair, kept in self.layout.corner_pairs[square]:
            if pair & same:
                marks |= kept
        return marks

    def is_quiet(self, square: int, witnesses: Squares) -> bool:
        """Whether a number would make no pattern that gives away a square too early."""
        same = self.holders[self.number_of(witnesses)]
        marks = self.printed_marks(square, same) | self.corner_marks(square, same)
        return not marks & self.no_pattern

    def solve_one(self, square: int) -> bool:
        """Number a blank square so that the solve can shade it now, if some number does that."""
        settled = self.settled
        ready = [witnesses for witnesses in self.options[square] if witnesses & settled]
        while ready:
            witnesses = ready.pop(self.chance.below(len(ready)))
            if self.is_quiet(square, witnesses):
                self.write(square, witnesses)
                self.shade(square)
                return True
        return False

    def solve_some(self, among: Squares, at_most: int) -> int:
        """Go once through some blank squares, solve those that can be, and count them."""
        solved = 0
        for square in list(self.options):
            if solved >= at_most:
                break
            if among >> square & 1:
                solved += self.solve_one(square)
        return solved

    def advance(self, among: Squares, count: int) -> bool:
        """Solve `count` of some blank squares with the rungs below the level; False if stuck."""
        while count > 0:
            solved, before = self.solve_some(among, count), self.settled
            self.follow(self.free_piece)
            if not solved and self.settled == before:
                return False
            count -= solved
        return True

    def stall(self, spare: Squares) -> bool:
        """Make the rungs below the level stop here, whatever numbers are written from now on.

        A blank square that this would leave without a number is solved first, unless it is spared.
        """
        while True:
            self.follow(self.free_piece)
            settled = self.settled
            left = {
                square: [witnesses for witnesses in options if not witnesses & settled]
                for square, options in self.options.items()
            }
            starved = [square for square, options in left.items() if not options]
            if not starved:
                self.options = left
                self.no_pattern = ~settled
                return True
            if any(spare >> square & 1 or not self.solve_one(square) for square in starved):
                return False

    def finish(self, largest_piece: int) -> bool:
        """Solve all that is left, with wall steps up to a size of piece."""
        while self.unsolved:
            before = self.settled
            self.solve_some(self.blank, len(self.options))
            self.follow(self.free_piece)
            if self.settled == before:
                self.follow(largest_piece)
                if self.settled == before:
                    return False
        return True

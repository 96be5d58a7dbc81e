"""A board whose shaded squares get their numbers one at a time, as a solve of it advances."""

from publisher.engine.board import Board
from publisher.engine.chance import Chance
from publisher.engine.generator.answer import Answer, Entry
from publisher.engine.generator.layout import Squares, members
from publisher.engine.generator.patterns import pattern_marks
from publisher.engine.generator.progress import Progress


class Draft(Progress):
    def __init__(self, answer: Answer, chance: Chance, lower_piece: int) -> None:
        super().__init__(answer)
        self.chance = chance
        self.lower_piece = lower_piece
        """The largest piece that the rungs below the level's own can see."""
        self.numbers = answer.numbers.copy()
        self.holders = answer.holders.copy()
        self.blank = answer.shaded
        self.options = {
            square: answer.options[square] for square in chance.shuffled(answer.options)
        }
        """By blank square, the witnesses of each number that it may still take."""
        self.no_pattern: Squares = 0
        """The squares that no further pattern may settle."""

    def board(self) -> Board:
        return Board(tuple(tuple(self.numbers[row.start : row.stop]) for row in self.layout.rows))

    def witnesses(self, square: int, unshaded: int) -> Squares:
        """The witnesses that a blank square gets by copying an unshaded one."""
        return self.answer.holders[self.numbers[unshaded]] & self.layout.lines[square]

    def guards(self, square: int, witnesses: Squares) -> Squares:
        """The other shaded squares that keep one of a square's witnesses, once they are solved."""
        return self.layout.beside(witnesses) & self.answer.shaded & ~(1 << square)

    def heirs(self, key: int, among: Squares) -> list[Entry]:
        """The blank squares that could copy an open square and wait for it, in random order."""
        squares = members(self.layout.lines[key] & self.blank & among)
        entries = [(square, self.witnesses(square, key)) for square in squares]
        return self.chance.shuffled([entry for entry in entries if not entry[1] & self.settled])

    def pattern_marks(self, square: int, witnesses: Squares) -> Squares:
        """What patterns would settle if a blank square took the number of these witnesses."""
        same = self.holders[self.answer.number_of(witnesses)]
        return pattern_marks(self.layout, square, same)

    def write_ahead(self, square: int, witnesses: Squares) -> None:
        """Number a square that the solve has yet to shade."""
        self._write(square, witnesses)
        self.waiting.append((square, witnesses))

    def solve_some(self, among: Squares, at_most: int) -> int:
        """Go once through some blank squares, solve those that can be, and count them."""
        solved = 0
        for square in list(self.options):
            if among >> square & 1:
                solved += self._solve(square)
                if solved >= at_most:
                    break
        return solved

    def advance(self, among: Squares, count: int) -> bool:
        """Solve `count` of some blank squares with the lower rungs; False if they get stuck."""
        while count > 0:
            before = self.settled
            count -= self.solve_some(among, count)
            self.follow(self.lower_piece)
            if self.settled == before:
                return False
        return True

    def stall(self, spared: Squares = 0, keys: Squares = 0) -> bool:
        """Make the lower rungs stop here, whatever is written from now on.

        A blank square that this would leave with no number is solved first. There is no stall if
        it is spared or cannot be solved, or if one of the keys is settled.
        """
        while True:
            self.follow(self.lower_piece)
            if keys & self.settled:
                return False
            starved = self._starved()
            if not starved:
                settled = self.settled
                self.options = {
                    square: [witnesses for witnesses in options if not witnesses & settled]
                    for square, options in self.options.items()
                }
                # Patterns are there from the start, so the first stall's ban outlasts the others.
                self.no_pattern |= ~settled
                return bool(self.unsolved)
            if any(spared >> square & 1 or not self._solve(square) for square in starved):
                return False

    def finish(self, largest_piece: int) -> bool:
        """Solve all that is left, with wall steps up to a size of piece."""
        while self.unsolved:
            before = self.settled
            self.solve_some(self.blank, len(self.options))
            # Wall steps are a last resort, so that most squares copy one that is plainly kept.
            self.follow(0 if self.settled != before else largest_piece)
            if self.settled == before:
                return False
        return True

    def _starved(self) -> list[int]:
        """The blank squares with no witness that is open and that another square could keep."""
        layout, settled, unsolved = self.layout, self.settled, self.unsolved
        beside_one, beside_two = layout.beside(unsolved), layout.beside_two(unsolved)
        starved = []
        for square, options in self.options.items():
            spoilt = settled | layout.two_away[square]
            guarded = beside_two | beside_one & ~layout.neighbours[square]
            for witnesses in options:
                if witnesses & guarded and not witnesses & spoilt:
                    break
            else:
                starved.append(square)
        return starved

    def _solve(self, square: int) -> bool:
        """Shade a blank square as the copy of a kept one, if that gives nothing else away."""
        settled = self.settled
        ready = [witnesses for witnesses in self.options[square] if witnesses & settled]
        while ready:
            witnesses = ready.pop(self.chance.below(len(ready)))
            if not self.pattern_marks(square, witnesses) & self.no_pattern:
                self._write(square, witnesses)
                self.shade(square)
                return True
        return False

    def _write(self, square: int, witnesses: Squares) -> None:
        self.numbers[square] = number = self.answer.number_of(witnesses)
        self.holders[number] |= 1 << square
        self.blank ^= 1 << square
        del self.options[square]

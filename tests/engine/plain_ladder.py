"""The ladder written a second time, for plainness and not for speed. It imports no product code.

A square is `(row, column)`. Marks are a dict from square to SHADED or KEPT. A step is a dict of the
marks that it makes.
"""

from fractions import Fraction
from functools import cache
from itertools import pairwise, product

SHADED, KEPT = "shaded", "kept"
LEVELS = ["easy", "medium", "hard", "expert", "master"]
LONGEST_CHAIN = 6


class Ladder:
    def __init__(self, grid):
        self.height, self.width = len(grid), len(grid[0])
        self.rows = [[(r, c) for c in range(self.width)] for r in range(self.height)]
        self.columns = [list(column) for column in zip(*self.rows, strict=True)]
        self.number = {(r, c): grid[r][c] for row in self.rows for r, c in row}
        self.neighbours = {
            (r, c): [
                n for n in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if n in self.number
            ]
            for r, c in self.number
        }
        self.copies = {
            (r, c): [
                other
                for other in self.rows[r] + self.columns[c]
                if other != (r, c) and self.number[other] == self.number[r, c]
            ]
            for r, c in self.number
        }

    # The rules

    def piece_sizes(self, shaded):
        unseen, sizes = self.number.keys() - shaded, []
        while unseen:
            piece = [unseen.pop()]
            for square in piece:
                for other in self.neighbours[square]:
                    if other in unseen:
                        unseen.remove(other)
                        piece.append(other)
            sizes.append(len(piece))
        return sorted(sizes)

    def splits(self, shaded, added):
        """Whether shading `added` splits a board that `shaded` leaves whole."""
        both = shaded | added
        return any(self._no_way_round(square, both) for square in added) and (
            len(self.piece_sizes(both)) > 1
        )

    def _no_way_round(self, square, shaded):
        # Saves most flood fills: a path can walk round a square that has at most one obstacle.
        r, c = square
        around = [(r + down, c + right) for down, right in product((-1, 0, 1), repeat=2)]
        obstacles = sum(other in shaded and other != square for other in around)
        return obstacles + any(other not in self.number for other in around) > 1

    def repeats(self, shaded):
        return [s for s in self.number if s not in shaded and not shaded.issuperset(self.copies[s])]

    def is_answer(self, shaded):
        touch = any(other in shaded for square in shaded for other in self.neighbours[square])
        return not touch and not self.repeats(shaded) and len(self.piece_sizes(shaded)) == 1

    def is_maximal(self, shaded):
        return all(
            shaded.intersection(self.neighbours[square]) or self.splits(shaded, {square})
            for square in self.number.keys() - shaded
        )

    # The techniques

    def patterns(self):
        """One step for each printed pattern that settles anything. A triple counts once."""
        number, steps = self.number, []
        for line in self.rows + self.columns:
            in_triples = set()
            for first, middle, last in zip(line, line[1:], line[2:], strict=False):
                if number[first] == number[middle] == number[last]:
                    copies = [s for s in line if number[s] == number[middle]]
                    steps.append(dict.fromkeys(copies, SHADED) | {middle: KEPT})
                    in_triples |= {first, middle, last}
                elif number[first] == number[last]:
                    steps.append({middle: KEPT})
            for two in pairwise(line):
                if number[two[0]] == number[two[1]] and not in_triples.issuperset(two):
                    others = [s for s in line if number[s] == number[two[0]] and s not in two]
                    steps.append(dict.fromkeys(others, SHADED))
        return [step for step in steps if step]

    def forced_by(self, square, mark):
        """`neighbour` and `copy`."""
        if mark == SHADED:
            return [(other, KEPT) for other in self.neighbours[square]]
        return [(other, SHADED) for other in self.copies[square]]

    def corner_pairs(self):
        for r, down in (0, 1), (self.height - 1, -1):
            for c, right in (0, 1), (self.width - 1, -1):
                sides, diagonal = [(r + down, c), (r, c + right)], (r + down, c + right)
                for near, other in sides, sides[::-1]:
                    if self.number[near] in (self.number[r, c], self.number[diagonal]):
                        yield other

    def what_if_breaks(self, marks, supposition, longest):
        """Try every set of up to `longest` claims that grows from a supposition by `forced_by`."""
        shaded = shaded_in(marks)

        def following(claims):
            return {
                (square, mark)
                for claim in claims
                for square, mark in self.forced_by(*claim)
                if square not in marks
            }

        @cache
        def splits(added):
            return self.splits(shaded, added)

        def breaks(claims):
            # Both marks, touching and repeating all mean that a claim forces another's opposite.
            if any((square, opposite(mark)) in claims for square, mark in following(claims)):
                return True
            return splits(frozenset(square for square, mark in claims if mark == SHADED))

        # Saves time: if all the claims within reach break no rule together, no few of them do.
        within_reach = {supposition}
        for _ in range(longest - 1):
            within_reach |= following(within_reach)
        if not breaks(within_reach):
            return False
        chains = {frozenset([supposition])}
        for _ in range(longest - 1):
            longer = {chain | {claim} for chain in chains for claim in following(chain) - chain}
            if any(map(breaks, longer)):
                return True
            chains = longer
        return False

    def steps(self, marks, level, longest=LONGEST_CHAIN):
        """Every step of a level's own rung, from medium up."""
        shaded = shaded_in(marks)
        worth_settling = [square for square in self.repeats(shaded) if square not in marks]
        if level == "master":
            for square, mark in product(worth_settling, (SHADED, KEPT)):
                if self.what_if_breaks(marks, (square, mark), longest):
                    yield {square: opposite(mark)}
            return
        if level == "medium":
            yield from ({s: KEPT} for s in self.corner_pairs() if s in worth_settling)
        for square in worth_settling:
            if self.splits(shaded, {square}):
                smallest = self.piece_sizes(shaded | {square})[0]
                if level == ("medium" if smallest == 1 else "hard" if smallest <= 4 else "expert"):
                    yield {square: KEPT}

    # Solving

    def follow(self, marks, step):
        marks, claims = dict(marks), list(step.items())
        for square, mark in claims:
            if square not in marks:
                marks[square] = mark
                claims += self.forced_by(square, mark)
            assert marks[square] == mark, f"{square} gets both marks"
        return marks

    def solve(self, level, marks=None):
        """The marks at which the rungs up to a level stop."""
        marks = marks or {}
        for step in self.patterns():
            marks = self.follow(marks, step)
        rungs = LEVELS[1 : LEVELS.index(level) + 1]
        while step := next((step for rung in rungs for step in self.steps(marks, rung)), None):
            marks = self.follow(marks, step)
        return marks

    def finished(self, marks):
        return not self.repeats(shaded_in(marks))

    def grade(self):
        marks = {}
        for level in LEVELS:
            marks = self.solve(level, marks)
            if self.finished(marks):
                return level
        return "guessing"

    def stalls(self, level):
        """The marks at each stall, and the marks at the end."""
        if level == "easy":
            return [], self.solve(level)
        below = LEVELS[LEVELS.index(level) - 1]
        marks, by_shading = self.solve(below), {}
        while not self.finished(marks) and (steps := list(self.steps(marks, level))):
            by_shading.setdefault(len(shaded_in(marks)), marks)
            for step in steps:
                marks = self.follow(marks, step)
            marks = self.solve(below, marks)
        return list(by_shading.values()), marks

    def effort(self):
        marks, total = {}, 0
        while not self.finished(marks):
            undecided = set(self.repeats(shaded_in(marks))) - marks.keys()
            for hardness, steps in self._easiest_first(marks):
                offered = {s: mark for step in steps for s, mark in step.items() if s in undecided}
                if offered:
                    total += hardness * ((len(undecided) + 1) / (len(offered) + 1))
                    marks |= offered
                    break
            else:
                return None
        return round(total)

    def _easiest_first(self, marks):
        yield 1, self.patterns()
        yield 1, [dict(self.forced_by(square, mark)) for square, mark in marks.items()]
        for hardness, level in (5, "medium"), (5, "hard"), (6, "expert"):
            yield hardness, self.steps(marks, level)
        for length in range(2, LONGEST_CHAIN + 1):
            yield 10 * length, self.steps(marks, "master", length)

    def fewest_patterns(self):
        """How many patterns settle something new, at least, in whatever order they are read.

        Squares of which no pattern settles two need a pattern each.
        """
        patterns = self.patterns()
        settling = {
            square: {place for place, step in enumerate(patterns) if square in step}
            for pattern in patterns
            for square in pattern
        }
        used, count = set(), 0
        for places in sorted(settling.values(), key=len):
            if used.isdisjoint(places):
                used |= places
                count += 1
        return count


def opposite(mark):
    return KEPT if mark == SHADED else SHADED


def shaded_in(marks):
    return {square for square, mark in marks.items() if mark == SHADED}


def runs_of(stalls, end):
    counts = [0, *(len(shaded_in(marks)) for marks in (*stalls, end))]
    return [after - before for before, after in pairwise(counts)]


def grade(grid):
    return Ladder(grid).grade()


def faults(grid, shaded, level):
    """The ways in which a board falls short of a generated board of a level.

    Sound steps that reach an answer, to which no square can be added, also show it to be unique.
    """
    ladder, size, shaded = Ladder(grid), len(grid), set(shaded)
    holds = {
        "numbers from 1 to the size": set(ladder.number.values()) <= set(range(1, size + 1)),
        "an answer": ladder.is_answer(shaded),
        "a maximal shading": ladder.is_maximal(shaded),
        "opens with a pattern": bool(ladder.patterns()),
    }
    stalls, end = ladder.stalls(level)
    runs = runs_of(stalls, end)
    holds["finished by its level"] = shaded_in(end) == shaded
    if level == "easy" or size >= 7:
        holds["enough patterns"] = ladder.fewest_patterns() >= max(2, size // 3)
    if level != "easy":
        holds["a quarter open"] = 4 * (len(shaded) - runs[0]) >= len(shaded)
    if level != "easy" and size >= 7:
        holds["enough stalls"] = len(stalls) >= (2 if size <= 8 else 3 if size <= 14 else 4)
        longest = Fraction(1, 2) if size <= 8 else Fraction(2, 5)
        holds["short runs"] = max(runs) <= longest * len(shaded)
    if level == "master" and size >= 5:
        holds["a long chain"] = bool(stalls) and not _short_chains_finish(ladder, stalls[0])
    return [f"not: {name}" for name, true in holds.items() if not true]


def _short_chains_finish(ladder, marks):
    while steps := list(ladder.steps(marks, "master", longest=4)):
        for step in steps:
            marks = ladder.follow(marks, step)
        marks = ladder.solve("expert", marks)
    return ladder.finished(marks)

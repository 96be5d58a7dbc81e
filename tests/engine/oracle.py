"""Every answer of a small board, by trying every shading. Shares nothing with the product."""

import random
from itertools import combinations


def answers(grid):
    squares = [(row, column) for row in range(len(grid)) for column in range(len(grid[0]))]
    shadings = [frozenset()]
    for row, column in squares:
        above_or_left = {(row - 1, column), (row, column - 1)}
        shadings += [s | {(row, column)} for s in shadings if not s & above_or_left]
    repeats = [
        {a, b}
        for a, b in combinations(squares, 2)
        if (a[0] == b[0] or a[1] == b[1]) and grid[a[0]][a[1]] == grid[b[0]][b[1]]
    ]
    return [
        shading
        for shading in shadings
        if all(shading & pair for pair in repeats) and _joined(set(squares) - shading)
    ]


def _joined(squares):
    reached = [min(squares)]
    for row, column in reached:
        near = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        reached += near & squares - set(reached)
    return len(reached) == len(squares)


def random_grids(count, seed):
    chance = random.Random(seed)
    for _ in range(count):
        height, width = chance.randint(2, 4), chance.randint(2, 4)
        top = max(height, width) + chance.randint(-1, 0)
        yield [[chance.randint(1, top) for _ in range(width)] for _ in range(height)]

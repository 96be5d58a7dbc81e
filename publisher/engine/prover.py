"""Count a board's answers with a SAT solver.

This is the second opinion on every puzzle, so it shares no code with the ladder. Variable `n + 1`
is true when the square numbered `n` in row order is shaded. Rules 1 and 2 are clauses from the
start; rule 3 adds a clause against each wall that a model builds.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from publisher.engine.board import Board, Square

Verdict = Literal["unique", "multiple", "none", "undecided"]

# Work, not seconds, so that a verdict is the same on every machine.
MOST_MODELS = 2_000
MOST_CONFLICTS = 20_000
MOST_NEAREST = 64


@dataclass(frozen=True)
class Proof:
    verdict: Verdict
    shaded: frozenset[Square] | None = None
    """An answer, if one was found."""
    other: frozenset[Square] | None = None
    """A second answer, if there is one."""


def prove(board: Board, most_models: int = MOST_MODELS) -> Proof:
    """Find whether a board has one answer, several or none."""
    neighbours, shape_clauses = _shape(board.height, board.width)
    answers: list[frozenset[Square]] = []
    with _solver() as sat:
        _add(sat, [*shape_clauses, *_repeat_clauses(board)])
        for _ in range(most_models):
            satisfiable = _is_satisfiable(sat, [])
            if satisfiable is None:
                break
            if not satisfiable:
                return Proof("unique" if answers else "none", *answers)
            model = sat.get_model()
            walls = _wall_clauses(model, neighbours)
            _add(sat, walls)
            if not walls:
                answers.append(frozenset(divmod(v - 1, board.width) for v in model if v > 0))
                if len(answers) == 2:
                    return Proof("multiple", *answers)
                # Answers may hold one another, so the other must differ in either direction.
                _add(sat, [[-literal for literal in model]])
    return Proof("undecided", *answers)


def nearest_answers(board: Board, most_changes: int) -> tuple[list[frozenset[Square]], int]:
    """Some shadings that could be the one answer with the fewest numbers changed, and how few."""
    neighbours, shape_clauses = _shape(board.height, board.width)
    # Variable `area + v` is true when the number of square `v` is disregarded.
    area = board.height * board.width
    repeats = [[a, b, area + a, area + b] for a, b in _repeat_clauses(board)]
    found: list[frozenset[Square]] = []
    with _solver() as sat:
        _add(sat, [*shape_clauses, *repeats, *_reason_clauses(board)])
        more_than = _count_true(sat, list(range(area + 1, 2 * area + 1)), most_changes)
        changes = min(more_than, default=most_changes + 1)
        for _ in range(MOST_MODELS if more_than else 0):
            satisfiable = _is_satisfiable(sat, [-more_than[changes]])
            if satisfiable:
                model = sat.get_model()[:area]
                faults = _wall_clauses(model, neighbours) or list(_hole_clauses(model, neighbours))
                _add(sat, faults or [[-v for v in model if v > 0]])
                if not faults:
                    found.append(frozenset(divmod(v - 1, board.width) for v in model if v > 0))
            elif found or satisfiable is None or (changes := changes + 1) > most_changes:
                break
            if len(found) == MOST_NEAREST:
                break
    return found, changes


def _count_true(sat: Any, variables: list[int], most: int) -> dict[int, int]:
    """By count up to `most`, a new variable that is true if more of the `variables` are.

    Groups that must each hold a true one are counted apart, which makes a refusal far quicker. A
    count below the number of groups is left out, so there may be none.
    """
    from pysat.card import ITotalizer

    def count(some: list[int], up_to: int) -> list[int]:
        with ITotalizer(some, up_to, sat.nof_vars()) as totals:
            _add(sat, totals.cnf.clauses)
            return list(totals.rhs)

    groups: list[list[int]] = []
    while _is_satisfiable(sat, [-variable for variable in variables]) is False:
        if len(groups) == most:
            return {}
        groups.append(sorted(-literal for literal in sat.get_core()))
        variables = [variable for variable in variables if variable not in groups[-1]]
    _add(sat, groups)
    spare = most - len(groups)
    beyond_one = [variable for group in groups for variable in count(group, spare + 1)[1:]]
    return dict(enumerate(count(variables + beyond_one, spare), len(groups)))


def _solver() -> Any:
    from pysat.solvers import Cadical153

    sat = Cadical153()
    # Its build for Windows would print remarks among our results.
    sat.configure({"quiet": 1})
    return sat


def _add(sat: Any, clauses: list[list[int]]) -> None:
    """Loading the clauses is most of a proof, and the library's own method doubles that."""
    import pysolvers  # type: ignore[import-not-found]

    add, solver = pysolvers.cadical153_add_cl, sat.cadical
    for clause in clauses:
        add(solver, clause)


def _is_satisfiable(sat: Any, assumptions: list[int]) -> bool | None:
    """None if the solver's budget runs out."""
    import pysolvers

    sat.conf_budget(MOST_CONFLICTS)
    # `solve_limited` would catch Ctrl+C itself, by a jump that is unsafe on Windows, where a
    # signal comes in another thread. The budget is short enough for Python to wait.
    catches_ctrl_c = 0
    status = pysolvers.cadical153_solve_lim(sat.cadical, assumptions, catches_ctrl_c)
    sat.prev_assumps = assumptions  # For `get_core`.
    sat.status = satisfiable = {1: True, -1: False, 0: None}[status]
    return satisfiable


def _reason_clauses(board: Board) -> Iterator[list[int]]:
    """A shaded square repeats an unshaded number, unless some number in its lines is changed."""
    variables = {square: v for v, square in enumerate(board.squares(), 1)}
    for (row, column), variable in variables.items():
        changes = (len(variables) + v for (r, c), v in variables.items() if r == row or c == column)
        yield [-variable, *(-variables[copy] for copy in board.copies((row, column))), *changes]


def _hole_clauses(model: list[int], neighbours: list[list[int]]) -> Iterator[list[int]]:
    """For each square that could be shaded too: it is, or one on the way round it is."""
    for hole, near in enumerate(neighbours[1:], 1):
        if any(model[v - 1] > 0 for v in (hole, *near)):
            continue
        ways, reached = {hole: [], near[0]: [near[0]]}, [near[0]]
        for variable in reached:
            for other in neighbours[variable]:
                if model[other - 1] < 0 and other not in ways:
                    ways[other] = [*ways[variable], other]
                    reached.append(other)
            if all(v in ways for v in near):
                yield sorted({hole}.union(*(ways[v] for v in near)))
                break


@lru_cache(maxsize=32)
def _shape(height: int, width: int) -> tuple[list[list[int]], list[list[int]]]:
    """Each variable's neighbours; and clauses for rule 2 and against shutting one square in."""
    neighbours: list[list[int]] = [[]]
    for row in range(height):
        for column in range(width):
            around = (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
            neighbours.append(
                [r * width + c + 1 for r, c in around if 0 <= r < height and 0 <= c < width]
            )
    apart = [[-v, -other] for v, near in enumerate(neighbours) for other in near if other > v]
    exits = [[-other for other in near] for near in neighbours[1:]]
    return neighbours, apart + exits


def _repeat_clauses(board: Board) -> list[list[int]]:
    width, clauses = board.width, []
    for lines, across, along in (board.grid, width, 1), (zip(*board.grid, strict=True), 1, width):
        for place, line in enumerate(lines):
            first = 1 + place * across
            for at, number in enumerate(line):
                for earlier in range(line.index(number), at):
                    if line[earlier] == number:
                        clauses.append([first + earlier * along, first + at * along])
    return clauses


def _wall_clauses(model: list[int], neighbours: list[list[int]]) -> list[list[int]]:
    """For each area of a split model: some square between it and the others is not shaded."""
    shaded = [literal for literal in model if literal > 0]
    area_of = [0] * len(neighbours)
    for variable in shaded:
        area_of[variable] = -1
    areas = 0
    for start in range(1, len(neighbours)):
        if area_of[start]:
            continue
        areas += 1
        area_of[start] = areas
        reached = [start]
        for variable in reached:
            for other in neighbours[variable]:
                if not area_of[other]:
                    area_of[other] = areas
                    reached.append(other)
    if areas == 1:
        return []
    walls: dict[int, list[int]] = {}
    for variable in shaded:
        sides = sorted({area_of[other] for other in neighbours[variable]})
        if len(sides) > 1:
            for area in sides:
                walls.setdefault(area, []).append(-variable)
    return list(walls.values())

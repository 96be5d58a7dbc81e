"""The rules: the script's against Python's, and what the page shows of them."""

import io
import json
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from publisher.engine.board import Board
from publisher.engine.rules import breaches
from tests.browser import expose
from tests.command import ROOT
from tests.site.game.player import daily

BOARDS = json.loads((ROOT / "tests" / "fixtures" / "rules.json").read_text())["boards"]
SCRIPT_BREACHES = """boards => boards.map(({ grid, shaded }) => {
    const place = (square) => [Math.floor(square / grid.length), square % grid.length];
    const dark = new Set(shaded.map(String));
    const found = new Rules(grid.flat()).breaches((square) => dark.has(String(place(square))));
    const broken = Object.entries(found).filter(([, squares]) => squares.length);
    return Object.fromEntries(broken.map(([rule, squares]) => [rule, squares.map(place)]));
})"""


def python_breaches(case):
    found = breaches(Board(case["grid"]), list(map(tuple, case["shaded"])))
    return {breach.rule: list(map(list, breach.squares)) for breach in found}


@pytest.mark.parametrize("case", BOARDS, ids=lambda case: case["name"])
def test_python_agrees_with_the_shared_boards(case):
    assert python_breaches(case) == case["breaches"]


def test_the_script_agrees_with_the_shared_boards_and_with_python_on_random_ones(visit):
    page = expose(visit(daily()).page, "game/rules.js")
    assert page.evaluate(SCRIPT_BREACHES, BOARDS) == [case["breaches"] for case in BOARDS]

    random, cases = Random(1), []
    for size in [4, 5, 6, 9] * 30:
        line, share = range(size), random.random() / 2
        grid = [[random.randint(1, size) for _ in line] for _ in line]
        shaded = [[row, column] for row in line for column in line if random.random() < share]
        cases.append({"grid": grid, "shaded": shaded})
    assert page.evaluate(SCRIPT_BREACHES, cases) == list(map(python_breaches, cases))


def test_each_broken_rule_turns_red_and_is_named(visit):
    player = visit(daily(7))
    board = player.board()
    first = next(square for square in board.squares() if board.copies(square))
    twins = sorted(row * 7 + column for row, column in (first, board.copies(first)[0]))
    for squares, button, wrong, words in [
        ([23, 24], "left", [23, 24], "cannot touch"),
        ([1, 7], "left", [0], "walled off"),
        (twins, "right", twins, "circled twice"),
    ]:
        player.click(*squares, button=button)
        assert player.having("[data-wrong]") == wrong
        assert player.having("[aria-label$='breaks a rule']") == wrong
        expect(player.status).to_contain_text(words)
        red, green, notch = player.cells.nth(wrong[0]).evaluate(
            """cell => {
                const { color, backgroundColor } = getComputedStyle(cell);
                const colour = cell.dataset.state === "shaded" ? backgroundColor : color;
                const [red, green] = colour.match(/[\\d.]+/g).map(Number);
                return [red, green, getComputedStyle(cell, "::after").clipPath];
            }"""
        )
        assert red > 3 * green
        assert notch.startswith("polygon")
        player.keys("z")
        assert player.having("[data-wrong]") == []
        expect(player.status).to_be_empty()
        player.keys("z")


def test_the_last_shading_wins_whatever_the_circles_and_locks_the_board(visit):
    player = visit(daily())
    *most, last = answer = player.answer()
    spare = [square for square in range(25) if square not in answer]
    player.click(*spare[:3], last, button="right")
    player.click(*most)
    expect(player.status).not_to_contain_text("Solved")
    player.cells.nth(last).focus()
    player.keys("x")
    expect(player.status).to_contain_text("Solved in 0:00.")
    player.click(spare[-1])
    player.keys("z", "h")
    assert player.shaded() == answer


def test_repeats_underlines_what_still_clashes_and_costs_no_record(visit):
    player = visit(daily())
    board = player.board()

    def clashing():
        shaded = [divmod(square, 5) for square in player.shaded()]
        return [row * 5 + column for row, column in breaches(board, shaded)[0].squares]

    assert player.having("[data-repeats]") == []
    player.keys("r")
    assert player.having("[data-repeats]") == clashing()
    player.click(player.answer()[0])
    assert player.reload().having("[data-repeats]") == clashing()
    expect(player.cells.nth(clashing()[0])).to_have_css("text-decoration-line", "underline")
    expect(player.button("Repeats")).to_have_attribute("aria-pressed", "true")
    player.press("Repeats")
    assert player.having("[data-repeats]") == []
    player.press("Repeats")
    player.solve(seconds=42)
    assert player.text("best") == "0:42"


def test_squares_redrawn_after_a_scroll_keep_their_grid_lines(visit):
    player = visit(daily(7), viewport={"width": 1200, "height": 802})
    player.page.evaluate("document.querySelector('#controls').open = true; scrollTo(0, 400)")
    player.page.screenshot()
    player.page.evaluate("scrollTo(0, 100)")
    player.activate(2 * sorted(set(range(3, 49, 7)) - set(player.answer())))
    picture = Image.open(io.BytesIO(player.page.screenshot()))
    box = player.page.locator("#board").bounding_box()
    top, bottom = round(box["y"]), round(box["y"] + box["height"])
    edges = [round(player.cells.nth(column).bounding_box()["x"]) + 3 for column in range(7)]
    assert len({picture.crop((x, top, x + 1, bottom)).tobytes() for x in edges}) == 1

"""Hints: sound, explained, and of use to any player."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from publisher import generate
from publisher.engine.board import LEVELS
from publisher.engine.position import Position
from publisher.engine.solver import climb
from publisher.engine.techniques import LADDER, RUNG_OF
from publisher.site.game.hints import hints_for
from publisher.site.game.packing import _known_forms, pack
from publisher.wording.narration import Narrator
from publisher.wording.words import Wording
from tests.browser import expose
from tests.site.game.player import daily

HINT_TO_THE_END = """() => {
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    const status = document.querySelector("[role=status]");
    const having = (selector) => cells.flatMap((cell, at) => (cell.matches(selector) ? [at] : []));
    const hints = [];
    while (!status.textContent.includes("Solved") && hints.length < cells.length) {
        const before = having("[data-state=shaded]");
        document.getElementById("hint").click();
        hints.push({
            shaded: having("[data-state=shaded]").filter((at) => !before.includes(at)),
            lit: having("[data-hint]"),
            text: status.textContent,
            link: status.querySelector("a")?.href,
        });
    }
    return hints;
}"""

SUPPOSED = re.compile(r"row (\d), column (\d) (?:would complete|would seal|were shaded|is shaded)")
HINTS_AFTER_A_JUMP = """(packed) => {
    const puzzle = new Puzzle(JSON.parse(packed));
    return [...puzzle.answer].flatMap((jump) => {
        const marks = puzzle.numbers.map((_, at) => (at === jump ? SHADED : UNMARKED));
        const hints = [];
        for (let hint; (hint = shadingHint({ puzzle, marks })); marks[hint.square] = SHADED) {
            const before = puzzle.rules.squares.filter((at) => marks[at]);
            const { text, steps, square } = hint;
            const shown = steps[0].chain.includes(square) ? before : [...before, square];
            if (/\\d squares/.test(text)) hints.push([shown, steps[0].sealed, text]);
        }
        return hints;
    });
}"""


def hint_to_the_end(player):
    """Take hints until the board is solved, checking each against the board on the page."""
    board, answer, before = player.board(), player.answer(), player.shaded()
    hints = player.page.evaluate(HINT_TO_THE_END)
    shaded = sorted(at for hint in hints for at in hint["shaded"])
    assert shaded == [at for at in answer if at not in before]
    assert len({hint["text"] for hint in hints}) == len(hints)
    for hint in hints:
        assert len(hint["shaded"]) == 1 or re.search(r"both ends|other \d+s", hint["text"])
        assert not re.search(r"[{}]|undefined|NaN", hint["text"])
        for number, row, column in re.findall(r"(\d+),? at row (\d+), column (\d+)", hint["text"]):
            assert board[int(row) - 1, int(column) - 1] == int(number), hint["text"]
        for number, line, place in re.findall(r"(\d+)s stand .*? in (\w+) (\d+)", hint["text"]):
            lines = board.grid if line == "row" else list(zip(*board.grid, strict=True))
            assert lines[int(place) - 1].count(int(number)) > 2, hint["text"]
    for hint in hints[:-1]:
        assert set(hint["shaded"]) < set(hint["lit"])
    return hints


def rungs_linked(hints):
    return {re.search(r"/site/techniques/(.*)\.html$", hint["link"])[1] for hint in hints}


@pytest.mark.parametrize("level", LEVELS)
def test_hints_alone_finish_each_level_and_need_its_own_rung(visit, level):
    player = visit(daily(9, level))
    hints = hint_to_the_end(player)
    levels = [rung.level for rung in LADDER if rung.name in rungs_linked(hints)]
    assert levels[-1] == level
    expect(player.status).to_contain_text(f"Solved in 0:00, with {len(hints)} hints.")
    assert player.circled() == []
    assert player.text("best") == "–"
    assert player.page.locator("#times-rows tr").count() == 0


@pytest.mark.parametrize("turn", range(8))
@pytest.mark.slow
def test_hints_turn_with_an_unlimited_board(visit, turn):
    level = LEVELS[turn % 4 + 1]
    player = visit(f"play.html#7-{level}")
    player.page.evaluate(f"void (Math.random = () => {(turn + 0.5) / 8})")
    player.new_board()
    assert climb(player.board()).grade == level
    hint_to_the_end(player)


def test_a_hint_gives_the_engines_reason_and_its_link_opens_the_technique(visit):
    player = visit(daily(7))
    board = player.board()
    step = next(step for step in climb(board).steps if step.shade)
    player.press("Hint")
    expect(player.status).to_contain_text(Narrator(board, Wording.load()).text(step))
    lit = {*step.shade, *step.because}
    assert player.having("[data-hint]") == sorted(row * 7 + column for row, column in lit)
    player.status.get_by_role("link").click()
    expect(player.page.locator("h1")).to_contain_text("Printed patterns")


def test_a_hint_that_says_to_shade_both_ends_shades_both_as_one_move(visit):
    puzzles = (generate(7, "easy", seed) for seed in range(50))
    puzzle = next(it for it in puzzles if hints_for(it)[0].step.technique == "triple")
    script = f"document.getElementById('puzzle').textContent = {pack(puzzle, Wording.load())!r}"
    player = visit(daily(7), before=f"document.onreadystatechange = () => {{ {script} }}")
    player.keys("h")
    expect(player.reload().status).to_contain_text("shade both ends")
    ends = sorted(row * 7 + column for row, column in hints_for(puzzle)[0].step.shade)
    assert player.shaded() == player.having("[data-settled]") == ends
    player.keys("z")
    assert player.shaded() == []


def test_wrong_marks_are_mended_first_oldest_first(visit):
    player = visit(daily(7))
    answer = player.answer()
    spare = min(set(range(49)) - set(answer))
    player.click(answer[-1], button="right")
    player.click(spare, answer[0])
    player.keys("h")
    expect(player.status).to_contain_text("should not be circled")
    assert (player.shaded(), player.circled()) == (sorted([spare, answer[0]]), [])
    player.keys("h")
    expect(player.status).to_contain_text("should not be shaded")
    assert player.shaded() == [answer[0]]


def test_a_player_who_has_jumped_ahead_gets_the_easy_step_from_their_own_marks(visit):
    player = visit(daily(12, "master"))
    answer = player.answer()
    player.activate(Random(2).sample(answer, len(answer) // 2))
    hint_to_the_end(player)

    player.press("Restart")
    player.activate([square for square in range(144) if square not in answer] * 2)
    assert rungs_linked(hint_to_the_end(player)) <= {"printed-patterns", "following-through"}


@pytest.mark.parametrize("level", ["expert", "master"])
def test_what_a_hint_would_seal_off_is_counted_on_the_players_board(visit, level):
    page = expose(visit(daily()).page, "game/puzzle.js", "game/game.js", "game/hints.js")
    words, counted = Wording.load(), 0
    for seed in "abcd":
        puzzle = generate(9, level, seed)
        for before, hatched, text in page.evaluate(HINTS_AFTER_A_JUMP, pack(puzzle, words)):
            places = [[int(digit) - 1 for digit in found] for found in SUPPOSED.findall(text)]
            shaded = {*(divmod(at, 9) for at in before), *map(tuple, places)}
            sealed = {divmod(at, 9) for at in hatched}
            rim = {other for square in sealed for other in puzzle.board.neighbours(square)} - sealed
            assert rim <= shaded and not sealed & shaded, text
            assert f" {len(sealed)} squares" in text
            counted += 1
    assert counted


def test_a_hint_stays_on_show_until_a_square_that_it_rests_on_changes(visit):
    player = visit(daily(9, "hard"))
    for _ in player.answer():
        player.keys("h")
        if grounds := player.having("[data-hint][data-state=shaded]:not([data-settled])"):
            break
    player.activate(player.having("[data-state=unmarked]:not([data-hint])")[-1:])
    expect(player.button("Close the hint")).to_be_visible()
    player.activate([grounds[0]])
    expect(player.button("Close the hint")).to_be_hidden()
    assert player.having("[data-hint]") == []


def test_an_undone_hint_still_counts_after_a_restart_and_a_reload(visit):
    player = visit(daily())
    player.keys("h", "z")
    player.click(0)
    player.press("Restart")
    player.reload().solve()
    expect(player.status).to_contain_text("with 1 hint.")
    assert player.text("best") == "–"


def test_a_translated_hint_that_opens_with_a_place_gets_its_capital(visit):
    player = visit("daily/2026-01-31/5x5.html", site="odd")
    board, answer = player.board(), player.answer()
    row, column = board.copies(divmod(answer[0], 5))[0]
    assert row * 5 + column not in answer
    player.activate([*answer[1:], *[row * 5 + column] * 2])
    player.press("Indice")
    expect(player.status).to_contain_text(
        f"Row {row + 1}, column {column + 1} ({board[row, column]}) stays"
    )


@pytest.mark.parametrize("level", LEVELS)
def test_each_hint_follows_from_the_marks_that_it_needs_and_no_others(level):
    for seed in "abcd":
        puzzle = generate(9, level, seed)
        for square, needs, step in hints_for(puzzle):
            assert (square in step.shade) == (square in puzzle.shaded)
            shaded = puzzle.shaded.intersection(needs)
            position = Position(puzzle.board, shaded, set(needs) - shaded)
            # With fewer marks a pocket may grow or shrink, so any rung up to its own will do.
            found = (s for find in techniques_up_to(step.technique) for s in find(position))
            assert any(square in (*s.shade, *s.keep) for s in found), step
            if step.technique in ("last-exit", "pocket", "cut"):
                area = set(step.breach.squares)
                rim = {other for inside in area for other in puzzle.board.neighbours(inside)}
                assert rim - area == {square, *needs}, step


def techniques_up_to(technique):
    rungs = LADDER[: LADDER.index(RUNG_OF[technique]) + 1]
    return [find for rung in rungs for find in rung.techniques.values()]


def test_a_board_is_packed_alike_whatever_was_packed_before_it():
    puzzles = [generate(size, level, n) for size in (5, 9) for level in LEVELS for n in range(8)]
    languages = Wording.load(), Wording.load(None, "de")
    together = [pack(puzzle, words) for puzzle in puzzles for words in languages]
    alone = [
        _known_forms.cache_clear() or pack(puzzle, words)
        for puzzle in puzzles
        for words in languages
    ]
    assert together == alone

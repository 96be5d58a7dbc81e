"""The daily puzzles' pages, play.html and worksheet.html, with their settings and boards."""

from collections.abc import Iterable, Iterator

from publisher.config.publication import Publication
from publisher.engine.board import LEVELS, SIZES, Level, Puzzle
from publisher.engine.techniques import LADDER
from publisher.ledger.archive import Archive, Day
from publisher.ledger.pool import Batch, batch_count
from publisher.site.assets import text_target
from publisher.site.game.packing import pack, script_json
from publisher.site.game.worksheet import draw_worksheet
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target
from publisher.wording.words import Wording

SETTINGS = "game/site.js"
POOL_FOLDER = "game/pool"
FIRST_SIZE = 7
"""A newcomer is offered the size nearest to this."""
SCRIPTED_WORDING = (
    *("common.size", "common.levels", "common.rungs", "common.months", "common.weekdays"),
    *("common.dates", "common.between_sentences", "steps.square", "steps.row", "steps.column"),
    *("game.kind", "game.unlimited", "game.board", "game.controls", "game.status", "game.hints"),
    *("game.win", "game.share", "game.records", "game.marks", "game.trial"),
    *("print.page", "print.worksheet", "worksheet.status"),
)
LEADERBOARD_WORDING = "scores.time", "scores.lists", "scores.player"


def play_targets(
    config: Publication, theme: Theme, archive: Archive, pool: Iterable[Batch]
) -> Iterator[Target]:
    yield settings_target(config, theme)
    sizes = sorted(config.sizes)
    first = min(sizes, key=lambda size: abs(size - FIRST_SIZE))
    choices = {"sizes": sizes, "size": first, "levels": LEVELS}
    yield theme.target("play/unlimited.html", addresses.PLAY, **choices)
    yield Target(addresses.WORKSHEET, draw_worksheet, theme, choices)
    yield from pool_targets(pool, theme.branding.words)
    for day in archive.days:
        paths = [addresses.puzzle(day.date, size) for size, _ in day.labels]
        if theme.head_html:
            paths += [addresses.embedded_puzzle(day.date, size) for size, _ in day.labels]
        due = archive.answers_due(day)
        yield Target(f"play/{day.date}", _draw_day, theme, day, due, paths=paths)


def settings_target(config: Publication, theme: Theme) -> Target:
    """Every page links this by its hash, so nothing in it may change from night to night."""
    wording = SCRIPTED_WORDING + (LEADERBOARD_WORDING if config.scores_url else ())
    words = theme.branding.words
    batches = {size: batch_count(config, size) for size in config.sizes}
    settings = {
        "title": theme.branding.title,
        "language": words.language,
        "usualDates": words.is_from_babel("dates", "months", "weekdays"),
        # Every size has its time, since the archive keeps sizes that the config has since dropped.
        "expertSeconds": {
            size: {level: config.expert_times.seconds(size, level) for level in LEVELS}
            for size in SIZES
        },
        "pool": {"folder": POOL_FOLDER, "batches": batches},
        "lessons": {rung.name: addresses.technique(rung.name) for rung in LADDER},
        "words": {key: words.for_scripts(key) for key in wording},
        "panels": theme.render("play/panels.html"),
    }
    if config.scores_url:
        settings["scores"] = {"url": config.scores_url, "panels": theme.render("play/scores.html")}
    return text_target(SETTINGS, f"const SITE = {script_json(settings)};\n")


def daily_context(theme: Theme, day: Day, puzzle: Puzzle, answers_due: bool) -> dict[str, object]:
    """What a daily puzzle's templates are given."""
    return {
        "day": day,
        "date": day.date,
        "puzzle": puzzle,
        "size": puzzle.size,
        "sizes": sorted(label.size for label in day.labels),
        "papers": theme.sheets.papers,
        "answers_due": answers_due,
        "packed": pack(puzzle, theme.branding.words),
        "preview": addresses.preview(day.date),
    }


def _draw_day(theme: Theme, day: Day, answers_due: bool) -> Files:
    files: dict[str, bytes] = {}
    for puzzle in day.puzzles:
        context = daily_context(theme, day, puzzle, answers_due)
        files |= theme.page("play/daily.html", addresses.puzzle(day.date, puzzle.size), **context)
        # A given day's frame shows that day's own page, unless that has the owner's `head_html`.
        if theme.head_html:
            address = addresses.embedded_puzzle(day.date, puzzle.size)
            files |= theme.page("play/embed.html", address, ranges=[], **context)
    return files


def batch_address(size: int, level: Level, number: int) -> str:
    return f"{POOL_FOLDER}/{size}-{level}-{number}.js"


def pool_targets(pool: Iterable[Batch], words: Wording) -> Iterator[Target]:
    """Each batch of unlimited boards is a script that static/game/pool.js loads."""
    for batch in pool:
        address = batch_address(batch.size, batch.level, batch.number)
        yield Target(address, _draw_batch, address, batch, words)


def _draw_batch(address: str, batch: Batch, words: Wording) -> Files:
    boards = ",\n".join(pack(puzzle, words) for puzzle in batch.puzzles)
    # A script and not JSON, because a page opened from disk cannot fetch.
    event = f'new CustomEvent("boards",{{detail:[{boards}]}})'
    return {address: f"document.currentScript.dispatchEvent({event});\n".encode()}

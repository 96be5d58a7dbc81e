"""The daily puzzles' pages, play.html, worksheet.html, and the script with their settings."""

from collections.abc import Iterable, Iterator

from publisher.config.publication import Publication
from publisher.engine.board import LEVELS, SIZES, Level, Puzzle
from publisher.engine.techniques import LADDER
from publisher.ledger.archive import Archive, Day
from publisher.ledger.pool import Batch, batch_count
from publisher.site.game.packing import pack, script_json
from publisher.site.game.pool import FOLDER, pool_targets
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target

SETTINGS = "game/site.js"
POOL_PAGES = {addresses.PLAY: "play/unlimited.html", addresses.WORKSHEET: "worksheet.html"}
"""By address, the template of each page that takes its boards from the pool."""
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
    for address, template in POOL_PAGES.items():
        yield Target(address, _draw_pool_page, theme, template, address, sorted(config.sizes))
    yield from pool_targets(pool, theme.branding.words)
    for day in archive.days:
        due = archive.answers_due(day)
        paths = [addresses.puzzle(day.date, size) for size, _ in day.labels]
        yield Target(f"play/{day.date}", _draw_day, theme, day, config.paper, due, paths=paths)


def settings_target(config: Publication, theme: Theme) -> Target:
    """Every page links this by its hash, so nothing in it may change from night to night."""
    # Every size has its time, since the archive keeps sizes that the config has since dropped.
    times = {
        size: {level: config.expert_times.seconds(size, level) for level in LEVELS}
        for size in SIZES
    }
    batches = {size: batch_count(config, size) for size in config.sizes}
    return Target(SETTINGS, _draw_settings, theme, times, batches, config.scores_url)


def daily_context(
    theme: Theme, day: Day, puzzle: Puzzle, papers: tuple[str, ...], answers_due: bool
) -> dict[str, object]:
    """What a daily puzzle's templates are given."""
    return {
        "day": day,
        "date": day.date,
        "puzzle": puzzle,
        "size": puzzle.size,
        "sizes": sorted(label.size for label in day.labels),
        "papers": papers,
        "answers_due": answers_due,
        "packed": pack(puzzle, theme.branding.words),
        "preview": addresses.preview(day.date),
    }


def _draw_day(theme: Theme, day: Day, papers: tuple[str, ...], answers_due: bool) -> Files:
    files: dict[str, bytes] = {}
    for puzzle in day.puzzles:
        context = daily_context(theme, day, puzzle, papers, answers_due)
        files |= theme.page("play/daily.html", addresses.puzzle(day.date, puzzle.size), **context)
    return files


def _draw_pool_page(theme: Theme, template: str, address: str, sizes: list[int]) -> Files:
    first = min(sizes, key=lambda size: abs(size - FIRST_SIZE))
    return theme.page(template, address, sizes=sizes, size=first, levels=LEVELS)


def _draw_settings(
    theme: Theme,
    expert_seconds: dict[int, dict[Level, int]],
    batches: dict[int, int],
    scores_url: str | None,
) -> Files:
    wording = SCRIPTED_WORDING + (LEADERBOARD_WORDING if scores_url else ())
    words = theme.branding.words
    settings = {
        "title": theme.branding.title,
        "language": words.language,
        "usualDates": words.is_from_babel("dates", "months", "weekdays"),
        "expertSeconds": expert_seconds,
        "pool": {"folder": FOLDER, "batches": batches},
        "lessons": {rung.name: addresses.technique(rung.name) for rung in LADDER},
        "words": {key: words.for_scripts(key) for key in wording},
        "panels": theme.render("play/panels.html"),
    }
    if scores_url:
        settings["scores"] = {"url": scores_url, "panels": theme.render("play/scores.html")}
    return {SETTINGS: f"const SITE = {script_json(settings)};\n".encode()}

"""The pages that the game's scripts run in, with their settings and boards."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta

from publisher.config.papers import PER_PAGE
from publisher.config.publication import Publication
from publisher.draw.symbols import SHAPES
from publisher.draw.teaching.examples import examples_of
from publisher.engine.board import LEVELS, SIZES, Level, Puzzle
from publisher.engine.chains import LONGEST_CHAIN
from publisher.engine.techniques import LADDER, RUNG_OF
from publisher.ledger.archive import Archive, Day
from publisher.ledger.pool import Batch, batch_count
from publisher.site.assets import text_target
from publisher.site.days import Latest
from publisher.site.game.packing import pack, script_json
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
    yield Target(addresses.WORKSHEET, _draw_worksheet, theme, choices)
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


def _daily_context(theme: Theme, day: Day, puzzle: Puzzle, answers_due: bool) -> dict[str, object]:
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
        context = _daily_context(theme, day, puzzle, answers_due)
        files |= theme.page("play/daily.html", addresses.puzzle(day.date, puzzle.size), **context)
        # A given day's frame shows that day's own page, unless that has the owner's `head_html`.
        if theme.head_html:
            address = addresses.embedded_puzzle(day.date, puzzle.size)
            files |= theme.page("play/embed.html", address, ranges=[], **context)
    return files


def embed_targets(config: Publication, theme: Theme, archive: Archive) -> Iterator[Target]:
    """For a frame in another site's page: the latest puzzle of each size, and embed.js."""
    yield text_target(addresses.EMBED_SCRIPT, theme.static_files().joined("static/embed.js"))
    # Articles hold a size before its first day, and after the config has dropped it.
    stored = {size for day in archive.stored for size, _ in day.labels}
    sizes = sorted({*config.sizes, *stored, *archive.guest_sizes})
    days_by_size: dict[int, list[Day]] = {size: [] for size in sizes}
    for day in archive.days:
        for size, _ in day.labels:
            days_by_size[size].append(day)
    latest = Latest.of(config, archive)
    for size, days in days_by_size.items():
        address = addresses.embed(size)
        if days:
            due, ranges = archive.answers_due(days[-1]), _date_ranges(days)
            yield Target(address, _draw_embed, theme, size, days[-1], due, ranges, latest)
        else:
            passed = latest.date or archive.public_through - timedelta(days=1)
            yield theme.target("play/embed-soon.html", address, latest=latest, passed=passed)


def _draw_embed(
    theme: Theme, size: int, day: Day, due: bool, ranges: list[tuple[date, date]], latest: Latest
) -> Files:
    puzzle = next(puzzle for puzzle in day.puzzles if puzzle.size == size)
    dated = f"{addresses.puzzle(day.date, size)}#embed"
    if theme.head_html:
        dated = addresses.embedded_puzzle(day.date, size)
    return theme.page(
        "play/embed.html",
        addresses.embed(size),
        ranges=[[str(first), str(last)] for first, last in ranges],
        latest=latest,
        dated_page=dated.replace(str(day.date), "DATE"),
        **_daily_context(theme, day, puzzle, due),
    )


def _date_ranges(days: Iterable[Day]) -> list[tuple[date, date]]:
    """The first and last date of each run of days with no gap."""
    ranges: list[tuple[date, date]] = []
    for day in days:
        follows = ranges and (day.date - ranges[-1][1]).days == 1
        ranges.append((ranges.pop()[0] if follows else day.date, day.date))
    return ranges


def _draw_worksheet(theme: Theme, choices: Mapping[str, object]) -> Files:
    """The page holds the lessons and shapes that its script may print."""
    return theme.page(
        "worksheet.html",
        addresses.WORKSHEET,
        per_page=PER_PAGE,
        shapes=SHAPES.values(),
        rungs=RUNG_OF,
        examples={technique: examples_of(technique, theme.branding.words) for technique in RUNG_OF},
        longest=LONGEST_CHAIN,
        **choices,
    )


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

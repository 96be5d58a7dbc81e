"""dates → issues → ledger → artwork → files and a manifest"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from publisher.config.publication import Publication
from publisher.draw import png, svg
from publisher.draw.marks import INCH, MM, Block, Page
from publisher.draw.pdf import render
from publisher.engine.board import Puzzle
from publisher.print.newspaper.artwork import LEAST_TYPE, Byline, Column, least_millimetres
from publisher.print.newspaper.requests import (
    check_destination,
    is_issue,
    issue_before,
    requested_days,
)
from publisher.store.days import Days, open_days
from publisher.store.given_out import note_given_out
from publisher.store.ledger import Ledger
from publisher.store.schedule import archive_start, store_ahead
from publisher.support.errors import InputError, Warn, first_of
from publisher.support.folders import lock_folder
from publisher.support.workers import Workers
from publisher.text.branding import Branding
from publisher.text.wording import Wording

FORMAT = 1
MANIFEST = "manifest.json"
MOST_PIXELS_ACROSS = 8_000
FILES_A_FEATURE = 9
"""Three pieces, each as PDF, SVG and PNG."""


@dataclass(frozen=True)
class Request:
    first: date
    last: date
    folder: Path
    width: float
    """In points."""
    dpi: int
    sizes: Sequence[int]
    """If empty, all that each day has."""
    answer_below: bool = False


class MadePack(NamedTuple):
    issues: int
    new_days: int
    files: int
    remarks: list[str]


class _Feature(NamedTuple):
    """One size on one day."""

    day: date
    puzzle: Puzzle
    previous: tuple[date, Puzzle] | None
    byline: Byline


def export_pack(
    config: Publication,
    request: Request,
    today: date,
    usual_start: date,
    workers: Workers,
    warn: Warn,
) -> MadePack:
    """`usual_start` is where a first build would begin, if the configuration does not say."""
    issues = _issues(config, request)
    _check_request(config, request)
    column = Column(Branding.of(config), request.width, request.answer_below)
    with open_days(config, today, warn) as days:
        days.hand_set.refuse_mistakes(day for day in issues if day not in days)
        _check_sizes(days, request, issues)
        before = issue_before(config, issues[0])
        start = archive_start(days) or usual_start
        needed = [before, *issues] if before >= start else issues
        new_days = store_ahead(days, needed, workers, warn)
        note_given_out(config.output, "pack", request.folder, needed, request.sizes, today)
        features = list(_features(days, request, issues))
        remarks = [
            *_remarks(features, column.branding.words),
            *_answers_not_carried(config, request, issues, days.ledger),
        ]
    with lock_folder(request.folder) as locked:
        locked.replace(_pack_files(config, column, request, features, workers))
    files = len(features) * FILES_A_FEATURE
    return MadePack(len(issues), new_days, files, remarks)


def _pack_files(
    config: Publication,
    column: Column,
    request: Request,
    features: Sequence[_Feature],
    workers: Workers,
) -> Iterator[tuple[str, bytes]]:
    """One file at a time, since a year's artwork is too much to hold; the manifest is last."""
    pieces = []
    for drawn, files in workers.map(
        "Drawing artwork", partial(_draw_feature, column, request), features
    ):
        pieces += drawn
        yield from files.items()
    manifest = {
        "format": FORMAT,
        "title": config.title,
        "from": str(request.first),
        "to": str(request.last),
        "width_mm": round(request.width / MM, 3),
        "dpi": request.dpi,
        "pieces": pieces,
    }
    yield MANIFEST, f"{json.dumps(manifest, indent=2, ensure_ascii=False)}\n".encode()


def _check_request(config: Publication, request: Request) -> None:
    if (pixels := round(request.width / INCH * request.dpi)) > MOST_PIXELS_ACROSS:
        raise InputError(
            f"--width and --dpi make {pixels:,} pixels across; the limit is {MOST_PIXELS_ACROSS:,}"
        )
    check_destination(config, "--to-dir", request.folder, request.folder)


def _issues(config: Publication, request: Request) -> list[date]:
    first, last = request.first, request.last
    issues = [day for day in requested_days(first, last, "pack") if is_issue(config, day)]
    if not issues:
        raise InputError(
            f"no day from {first} to {last} is one of the configured `weekdays`, "
            "outside the `holidays`"
        )
    return issues


def _check_sizes(days: Days, request: Request, issues: list[date]) -> None:
    """Before anything is stored, since a stored day cannot be taken back."""
    faults, largest = [], 0
    for day in issues:
        stored = days.ledger.days.get(day)
        planned = sorted(
            {*days.config.sizes, *(p.size for p in days.hand_set.puzzles.get(day, ()))}
        )
        sizes = [label.size for label in stored.labels] if stored else planned
        largest = max(largest, *(request.sizes or sizes))
        for size in sorted(set(request.sizes) - set(sizes)):
            held = f"only {', '.join(map(str, sizes))}"
            faults.append(
                f"--sizes: {day} was stored with {held}, so it has no {size}×{size}"
                if stored
                else f"--sizes: the configured `sizes` are {held}, so there is no {size}×{size}"
            )
    if faults:
        raise InputError(first_of(list(dict.fromkeys(faults))))
    if request.width / MM < (least := least_millimetres(largest)) - 1e-6:
        raise InputError(
            f"--width: a {largest}×{largest} board needs {least}mm for {LEAST_TYPE:g} pt numbers; "
            "give that, or choose smaller boards with --sizes"
        )


def _features(days: Days, request: Request, issues: list[date]) -> Iterator[_Feature]:
    for day in issues:
        then = issue_before(days.config, day)
        earlier = days[then].puzzles if then in days else ()
        previous = {puzzle.size: (then, puzzle) for puzzle in earlier}
        shown = days[day]
        for puzzle in shown.puzzles:
            if not request.sizes or puzzle.size in request.sizes:
                byline = Byline(shown.note, shown.setters.get(puzzle.size, ""))
                yield _Feature(day, puzzle, previous.get(puzzle.size), byline)


def _draw_feature(
    column: Column, request: Request, feature: _Feature
) -> tuple[list[dict[str, Any]], dict[str, bytes]]:
    """The manifest's entries, and the files by name."""
    day, puzzle, previous, byline = feature
    words, fonts = column.branding.words, column.branding.fonts
    alt = _puzzle_alt(words, day, puzzle)
    both = f"{alt} {_answer_alt(words, *previous)}" if previous else alt
    kinds: list[tuple[str, Block, str, date | None]] = [
        ("puzzle", column.puzzle(puzzle, byline), alt, None),
        ("answer", column.answer(puzzle, day), _answer_alt(words, day, puzzle), day),
        (
            "with-previous",
            column.with_previous(puzzle, day, previous, byline),
            both,
            previous and previous[0],
        ),
    ]
    pieces = []
    named: dict[str, bytes] = {}
    for kind, block, text, answered in kinds:
        stem = f"{day}-{puzzle.size}x{puzzle.size}-{kind}"
        pdf = render([Page(list(block.marks))], (block.width, block.height), fonts)
        picture, pixels = png.from_pdf(pdf, request.dpi)
        files = {"pdf": pdf, "svg": svg.document(block, fonts, text), "png": picture}
        named |= {f"{stem}.{ending}": data for ending, data in files.items()}
        pieces.append(
            {
                "date": str(day),
                "size": puzzle.size,
                "level": puzzle.level,
                "kind": kind,
                "answer_date": answered and str(answered),
                "height_mm": round(block.height / MM, 2),
                "pixels": list(pixels),
                "alt": text,
                "files": {ending: f"{stem}.{ending}" for ending in files},
                **{key: given for key, given in byline._asdict().items() if given},
            }
        )
    return pieces, named


def _puzzle_alt(words: Wording, day: date, puzzle: Puzzle) -> str:
    rows = (" ".join(map(str, row)) for row in puzzle.board.grid)
    return words(
        "print.pack.alt.puzzle",
        date=words.date(day),
        size=words.size(puzzle.size),
        level=words.level(puzzle.level),
        rows=words("print.pack.alt.between_rows").join(rows),
    )


def _answer_alt(words: Wording, day: date, puzzle: Puzzle) -> str:
    rows = []
    for row, squares in groupby(sorted(puzzle.shaded), lambda square: square[0]):
        numbers = [str(column + 1) for _, column in squares]
        columns = words("print.pack.alt.columns", count=len(numbers), columns=words.listed(numbers))
        rows.append(words("print.pack.alt.row", row=row + 1, columns=columns))
    listed = words("print.pack.alt.between_rows").join(rows)
    size = words.size(puzzle.size)
    return words("print.pack.alt.answer", date=words.date(day), size=size, rows=listed)


def _remarks(features: Sequence[_Feature], words: Wording) -> Iterator[str]:
    alone = (feature for feature in features if not feature.previous)
    for day, run in groupby(alone, lambda feature: feature.day):
        sizes = ", ".join(words.size(feature.puzzle.size) for feature in run)
        yield f"{day} carries no previous answer for {sizes}: the issue before had no such puzzle."


def _answers_not_carried(
    config: Publication, request: Request, issues: list[date], ledger: Ledger
) -> Iterator[str]:
    """A size that only one issue has, such as a guest's, is not there to carry its own answer."""
    for day in issues:
        if not (earlier := ledger.days.get(issue_before(config, day))):
            continue
        sizes = {label.size for label in ledger.days[day].labels}
        for size, _ in earlier.labels:
            if size not in sizes and not request.sizes:
                yield (
                    f"{day} has no {size}×{size} to carry the answer to {earlier.date}'s: "
                    f"place {earlier.date}-{size}x{size}-answer in that issue yourself."
                )

"""An editor's pack: store the issues in a range of dates, draw their pieces, and list them."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import NamedTuple

from publisher.config.publication import Publication
from publisher.desk.artwork import LEAST_TYPE, Column, least_millimetres
from publisher.desk.files import FORMATS, check_destination, check_pixels, encode
from publisher.desk.manifest import MANIFEST, earlier_pieces, manifest_file
from publisher.desk.pieces import KINDS, Kind, ListedPiece, Piece, stem
from publisher.desk.requests import (
    is_issue,
    issue_before,
    left_out,
    ready_days,
    requested_days,
    waiting_days,
)
from publisher.draw import png
from publisher.draw.marks import MM
from publisher.engine.board import SIZES, Puzzle
from publisher.ledger.days import Days, open_days
from publisher.ledger.given_out import record_given_out
from publisher.ledger.schedule import FIRST_BACKFILL, archive_start, orders_for, store_ahead
from publisher.print.proving import stand_in
from publisher.support.errors import InputError, Warn, first_of
from publisher.support.folders import lock_folder
from publisher.support.workers import Workers
from publisher.wording.branding import Branding
from publisher.wording.words import Wording


@dataclass(frozen=True)
class Request:
    first: date
    last: date
    folder: Path
    width: float
    """In points."""
    dpi: int
    sizes: Sequence[int]
    """If it is empty, the pack has every size of each day."""
    answer_below: bool = False
    height: float | None = None
    """In points. If None, each piece is as deep as it needs to be."""
    formats: Sequence[str] = FORMATS
    kinds: Sequence[Kind] = KINDS
    dateline: bool = False

    def among(self, pieces: Iterable[Piece]) -> list[Piece]:
        sizes = self.sizes or SIZES
        return [
            piece for piece in pieces if piece.kind in self.kinds and piece.puzzle.size in sizes
        ]


class MadePack(NamedTuple):
    issues: int
    new_days: int
    files: int
    remarks: list[str]
    missing: list[str]
    """A line for each thing that a mistake under `days` kept out of the pack."""


def export_pack(
    config: Publication, request: Request, today: date, workers: Workers, warn: Warn
) -> MadePack:
    asked = _issues(config, request)
    check_pixels("--width and --dpi", request.width, request.dpi)
    check_pixels("--height and --dpi", request.height or 0, request.dpi, "down")
    check_destination("--to-dir", request.folder)
    column = Column(Branding.of(config), request.width, request.answer_below, request.dateline)
    words, carries = column.branding.words, "with-previous" in request.kinds
    with open_days(config, today, warn) as days:
        issues = ready_days(days, asked)
        before = issue_before(config, asked[0])
        start = archive_start(days) or today - FIRST_BACKFILL
        waiting = waiting_days(days, [before, *asked])
        needed = (
            [before, *issues] if carries and before >= start and before not in waiting else issues
        )
        # A stored day cannot be taken back, so the request is checked with stand-ins first.
        _check_sizes(days, request, issues)
        _check_fit(column, request, request.among(_pieces(days, issues, needed)))
        new_days = store_ahead(days, needed, workers, warn)
        pieces = request.among(_pieces(days, issues))
        record_given_out(config.data, "pack", request.folder, needed, request.sizes, today)
    with lock_folder(request.folder) as locked:
        earlier = earlier_pieces(request.folder, warn)
        outdated = list(_outdated(days, words, pieces, earlier))
        wrong = [file for piece in outdated for file in earlier.pop(piece.name)["files"].values()]
        # A piece is redrawn in the formats that the folder has too, so that its files agree.
        jobs = [(p, {*request.formats, *earlier.get(p.name, {}).get("files", ())}) for p in pieces]
        locked.replace(_pack_files(column, request, jobs, earlier, workers), remove=wrong)
    lines = [f"removed {p.name}, which was out of date. Export {p.day} again." for p in outdated]
    for line in first_of(lines).splitlines():
        warn(f"{request.folder}: {line}")
    missing = left_out("pack", [day for day in asked if day in waiting])
    remarks: list[str] = []
    if carries:
        owed = [day for day in issues if issue_before(config, day) in waiting]
        missing += [f"{day} lacks the answer for {issue_before(config, day)}." for day in owed]
        remarks += _no_previous([piece for piece in pieces if piece.day not in owed], words)
        remarks += () if request.sizes else _answers_not_carried(days, issues)
    files = sum(len(formats) for _, formats in jobs)
    return MadePack(len(issues), new_days, files, remarks, missing)


def _pack_files(
    column: Column,
    request: Request,
    jobs: Sequence[tuple[Piece, set[str]]],
    earlier: Mapping[str, ListedPiece],
    workers: Workers,
) -> Iterator[tuple[str, bytes]]:
    """One file at a time, since a year's artwork is too much to hold; the manifest is last."""
    listed = dict(earlier)
    drawn = workers.map("Drawing artwork", partial(_draw, column, request), jobs)
    for (piece, _), (entry, files) in zip(jobs, drawn, strict=True):
        listed[piece.name] = entry
        yield from files.items()
    head = {
        "title": column.branding.title,
        "from": str(request.first),
        "to": str(request.last),
        "width_mm": round(request.width / MM, 3),
        "dpi": request.dpi,
    }
    yield MANIFEST, manifest_file(head, list(listed.values()))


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
    faults = []
    for day in issues:
        sizes = [puzzle.size for puzzle in _puzzles(days, day)]
        for size in sorted(set(request.sizes) - set(sizes)):
            held = f"only {', '.join(map(str, sizes))}"
            faults.append(
                f"--sizes: {day} was stored with {held}, so it has no {size}×{size}"
                if day in days
                else f"--sizes: the configured `sizes` are {held}, so there is no {size}×{size}"
            )
    if faults:
        raise InputError(first_of(list(dict.fromkeys(faults))))


def _check_fit(column: Column, request: Request, pieces: Sequence[Piece]) -> None:
    largest = max(piece.puzzle.size for piece in pieces)
    if request.width / MM < (across := least_millimetres(largest)) - 1e-6:
        raise InputError(
            f"--width: a {largest}×{largest} board needs {across}mm for {LEAST_TYPE:g} pt numbers; "
            "give that, or choose smaller boards with --sizes"
        )
    if request.height is None:
        return
    least, name = max((column.least_height(p), p.name) for p in pieces)
    if least > request.height + 1e-6:
        raise InputError(
            f"--height: {name} needs {ceil(least / MM)}mm at this width, for {LEAST_TYPE:g} pt "
            "numbers; give that, or choose less with --pieces or --sizes"
        )


def _puzzles(days: Days, day: date) -> Sequence[Puzzle]:
    """Until the day is stored, those that are still to be made have stand-ins."""
    if day in days:
        return days[day].puzzles
    given = {puzzle.size: puzzle for puzzle in days.hand_set.puzzles.get(day, ())}
    planned = {o.size: stand_in(o.size, o.size, o.level) for o in orders_for(days.config, day)}
    return [puzzle for _, puzzle in sorted((planned | given).items())]


def _setter(days: Days, day: date, puzzle: Puzzle) -> str:
    if day in days:
        return days[day].setters.get(puzzle.size, "")
    return days.hand_set.setter(day) if puzzle in days.hand_set.puzzles.get(day, ()) else ""


def _pieces(days: Days, issues: Sequence[date], coming: Container[date] = ()) -> Iterator[Piece]:
    """`coming` has the days that are about to be stored."""
    for day in issues:
        then, note = issue_before(days.config, day), days.hand_set.note(day)
        known = (then in days or then in coming) and not waiting_days(days, [then])
        previous = {one.size: (then, one) for one in (_puzzles(days, then) if known else ())}
        for puzzle in _puzzles(days, day):
            setter = _setter(days, day, puzzle)
            for kind in KINDS:
                yield Piece(kind, day, puzzle, previous.get(puzzle.size), note, setter)


def _draw(
    column: Column, request: Request, job: tuple[Piece, set[str]]
) -> tuple[ListedPiece, dict[str, bytes]]:
    """The manifest's entry for a piece in these formats, and its files by name."""
    piece, formats = job
    block, alt = column.block(piece, request.height), piece.alt(column.branding.words)
    files = encode(block, column.branding.fonts, alt, formats, request.dpi)
    entry = {
        "date": str(piece.day),
        "size": piece.puzzle.size,
        "level": piece.puzzle.level,
        "kind": piece.kind,
        "answer_date": piece.answer_date and str(piece.answer_date),
        "height_mm": round(block.height / MM, 2),
        "pixels": png.size_of(files["png"]) if "png" in files else None,
        "alt": alt,
        "files": {ending: f"{piece.name}.{ending}" for ending in files},
        **{key: given for key, given in (("note", piece.note), ("setter", piece.setter)) if given},
    }
    return entry, {f"{piece.name}.{ending}": data for ending, data in files.items()}


def _outdated(
    days: Days, words: Wording, drawn: Sequence[Piece], earlier: Mapping[str, ListedPiece]
) -> Iterator[Piece]:
    """The earlier pieces of these days, or of the issues after them, that are now wrong."""
    dates, names = {piece.day for piece in drawn}, {piece.name for piece in drawn}
    listed = {date.fromisoformat(entry["date"]) for entry in earlier.values()}
    near = [
        day
        for day in sorted(listed)
        if day in days and dates & {day, issue_before(days.config, day)}
    ]
    for piece in _pieces(days, near):
        entry = earlier.get(piece.name)
        if entry and piece.name not in names and entry["alt"] != piece.alt(words):
            yield piece


def _no_previous(pieces: Sequence[Piece], words: Wording) -> Iterator[str]:
    alone = (piece for piece in pieces if piece.kind == "with-previous" and not piece.previous)
    for day, same_day in groupby(alone, lambda piece: piece.day):
        sizes = ", ".join(words.size(piece.puzzle.size) for piece in same_day)
        yield f"{day} carries no previous answer for {sizes}: the issue before had no such puzzle."


def _answers_not_carried(days: Days, issues: list[date]) -> Iterator[str]:
    """A size that only one issue has, such as a guest's, is not there to carry its own answer."""
    for day in issues:
        then, sizes = issue_before(days.config, day), {label.size for label in days[day].labels}
        for size, _ in days[then].labels if then in days else ():
            if size not in sizes:
                yield (
                    f"{day} has no {size}×{size} to carry the answer to {then}'s: "
                    f"place {stem(then, size, 'answer')} in that issue yourself."
                )

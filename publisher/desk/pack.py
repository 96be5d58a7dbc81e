"""One paper's pack: which pieces it has, whether they fit, and their files."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import groupby
from math import ceil
from pathlib import Path

from publisher.config.clients import KINDS, Client
from publisher.config.days import as_printed
from publisher.desk.artwork import Column, least_millimetres
from publisher.desk.files import check_destination, check_pixels, encode
from publisher.desk.manifest import MANIFEST, earlier_pieces, manifest_file
from publisher.desk.parts import LEAST_TYPE
from publisher.desk.pieces import ListedPiece, Piece, stem
from publisher.desk.requests import left_out, ready_days, waiting_days
from publisher.draw import png
from publisher.draw.marks import MM
from publisher.engine.board import SIZES, Puzzle
from publisher.ledger.days import Days
from publisher.ledger.given_out import GivenOut, puzzle_key
from publisher.ledger.schedule import orders_for, store_ahead
from publisher.print.proving import stand_in
from publisher.support.errors import InputError, Warn, counted, first_of
from publisher.support.folders import lock_folder
from publisher.support.workers import Workers
from publisher.wording.branding import PRINTED_WORDING, Branding, words_and_fonts


class Pack:
    """Call `store`, and then `write`. A publication's own pack has an empty `name`."""

    def __init__(
        self,
        name: str,
        client: Client,
        flags: Mapping[str, object],
        folder: Path,
        dates: Sequence[date],
    ) -> None:
        self.name, self._folder, self._flags, self._dates = name, folder, flags, dates
        self._client = client = client.model_copy(update=flags)
        self._issues = list(filter(client.has_issue, dates))
        self.pieces: list[Piece] = []
        self._new_days = self._written = 0
        self._remarks: list[str] = []
        self.missing: list[str] = []
        """A line for each thing that a mistake under `days` kept out."""
        if not self._issues and not name:
            raise InputError(
                f"no day from {dates[0]} to {dates[-1]} is one of the configured `weekdays`, "
                "outside the `holidays`"
            )
        check_pixels(self._named("width", "dpi"), client.width, client.dpi)
        check_pixels(self._named("height", "dpi"), client.height or 0, client.dpi, "down")
        check_destination("--to-dir", folder)
        self._words, self._fonts = words, fonts = words_and_fonts(client)
        branding = Branding(client.title, "", "", client.copyright, None, words, fonts)
        self._column = Column(branding, client.width, client.answer_below, client.dateline)

    def store(self, days: Days, workers: Workers, warn: Warn) -> None:
        """Store the days that the pack shows, and choose its pieces."""
        if not self._issues:
            return
        asked, self._issues = self._issues, ready_days(days, self._issues)
        carries, before = (
            "with-previous" in self._client.pieces,
            self._client.issue_before(asked[0]),
        )
        waiting = waiting_days(days, [before, *asked] if before else asked)
        # With no `start`, no reader can have met a puzzle from before the first stored day.
        start = days.first_day(days.today) or min(days.ledger.days, default=asked[0])
        self._needed = self._issues
        if carries and before and before >= start and before not in waiting:
            self._needed = [before, *self._issues]
        # A stored day cannot be taken back, so the request is checked with stand-ins first.
        self._check_sizes(days)
        self._check_fit(self._chosen(self._pieces(days, self._issues, self._needed)))
        self._new_days = store_ahead(days, self._needed, workers, warn)
        self.pieces = self._chosen(self._pieces(days, self._issues))
        self.missing = left_out("pack", [day for day in asked if day in waiting])
        if carries:
            owed = {
                d: then for d in self._issues if (then := self._client.issue_before(d)) in waiting
            }
            self.missing += [f"{day} lacks the answer for {then}." for day, then in owed.items()]
            self._remarks += self._no_previous(days, [p for p in self.pieces if p.day not in owed])
            self._remarks += () if self._client.sizes else self._answers_not_carried(days)

    def given_out(self) -> GivenOut:
        names = defaultdict(list)
        for piece in self.pieces:
            for day in {piece.day, piece.answer_date or piece.day}:
                names[puzzle_key(day, piece.puzzle.size)].append(piece.name)
        record = GivenOut.of("pack", self._folder, self._needed, self._client.sizes)
        return replace(record, client=self.name, pieces=dict(names))

    def write(self, days: Days, workers: Workers, warn: Warn) -> None:
        if not self.pieces:
            return
        with lock_folder(self._folder) as locked:
            earlier = earlier_pieces(self._folder, warn)
            outdated = list(self._outdated(days, earlier))
            wrong = [file for p in outdated for file in earlier.pop(p.name)["files"].values()]
            # A piece is redrawn in the formats that the folder has too, so that its files agree.
            jobs = [
                (piece, {*self._client.formats, *earlier.get(piece.name, {}).get("files", ())})
                for piece in self.pieces
            ]
            locked.replace(self._files(jobs, earlier, workers), remove=wrong)
        self._written = sum(len(formats) for _, formats in jobs)
        lines = [
            f"removed {p.name}, which was out of date. Export {p.day} again." for p in outdated
        ]
        for line in first_of(lines).splitlines():
            warn(f"{self._folder}: {line}")

    def summary(self) -> list[str]:
        if not self.pieces:
            return [f"There is no issue from {self._dates[0]} to {self._dates[-1]}."]
        stored, files = counted(self._new_days, "new day"), counted(self._written, "file")
        issues, path = counted(len(self._issues), "issue"), self._folder / MANIFEST
        done = f"Stored {stored} and wrote {files} for {issues}: {path}"
        return [*self._remarks, done, *self._words.advice(PRINTED_WORDING)]

    def _named(self, *keys: str) -> str:
        """Settings as the user gives them: by flag, or under the client."""
        names = (f"`{key}`" if self.name and key not in self._flags else f"--{key}" for key in keys)
        return " and ".join(names)

    def _files(
        self,
        jobs: Sequence[tuple[Piece, set[str]]],
        earlier: Mapping[str, ListedPiece],
        workers: Workers,
    ) -> Iterator[tuple[str, bytes]]:
        """One file at a time, since a year's artwork is too much to hold; the manifest is last."""
        listed, client = dict(earlier), self._client
        draw = partial(_draw, self._column, client.height, client.dpi)
        drawn = workers.map(f"Drawing {self.name or 'artwork'}", draw, jobs)
        for (piece, _), (entry, files) in zip(jobs, drawn, strict=True):
            listed[piece.name] = entry
            yield from files.items()
        head = {
            "title": client.title,
            "from": str(self._dates[0]),
            "to": str(self._dates[-1]),
            "width_mm": round(client.width / MM, 3),
            "dpi": client.dpi,
        }
        yield MANIFEST, manifest_file(head, list(listed.values()))

    def _check_sizes(self, days: Days) -> None:
        faults, option = [], self._named("sizes")
        for day in self._issues:
            sizes = [puzzle.size for puzzle in _puzzles(days, day)]
            for size in sorted(set(self._client.sizes) - set(sizes)):
                held = f"only {', '.join(map(str, sizes))}"
                faults.append(
                    f"{option}: {day} was stored with {held}, so it has no {size}×{size}"
                    if day in days
                    else f"{option}: the publication has {held}, so there is no {size}×{size}"
                )
        if faults:
            raise InputError(first_of(list(dict.fromkeys(faults))))

    def _check_fit(self, pieces: Sequence[Piece]) -> None:
        largest, height = max(piece.puzzle.size for piece in pieces), self._client.height
        if self._client.width / MM < (across := least_millimetres(largest)) - 1e-6:
            raise InputError(
                f"{self._named('width')}: a {largest}×{largest} board needs {across}mm for "
                f"{LEAST_TYPE:g} pt numbers; give that, or choose smaller {self._named('sizes')}"
            )
        if height is None:
            return
        least, name = max((self._column.block(piece, 0).height, piece.name) for piece in pieces)
        if least > height + 1e-6:
            raise InputError(
                f"{self._named('height')}: {name} needs {ceil(least / MM)}mm at this width, for "
                f"{LEAST_TYPE:g} pt numbers; give that, or choose fewer "
                f"{self._named('pieces')} or {self._named('sizes')}"
            )

    def _chosen(self, pieces: Iterable[Piece]) -> list[Piece]:
        sizes, kinds = self._client.sizes or SIZES, self._client.pieces
        return [piece for piece in pieces if piece.kind in kinds and piece.puzzle.size in sizes]

    def _pieces(
        self, days: Days, issues: Sequence[date], coming: Container[date] = ()
    ) -> Iterator[Piece]:
        """`coming` has the days that are about to be stored."""
        for day in issues:
            then, previous = self._client.issue_before(day), {}
            if then and (then in days or then in coming) and not waiting_days(days, [then]):
                previous = {puzzle.size: (then, puzzle) for puzzle in _puzzles(days, then)}
            puzzles, guests = _puzzles(days, day), _guests(days, day)
            note, setter = self._words_for(days, day)
            # An issue prints its note once: with a guest's board, or else with the largest.
            sizes = [p.size for p in puzzles if p.size in (self._client.sizes or SIZES)]
            noted = max(sizes, key=lambda size: (size in guests, size), default=0)
            for puzzle in puzzles:
                size, number = puzzle.size, self._client.number(day)
                credit = setter or guests[size] if size in guests else ""
                words = note if size == noted else "", as_printed(credit, self._fonts)
                for kind in KINDS:
                    yield Piece(kind, day, puzzle, previous.get(size), *words, number)

    def _words_for(self, days: Days, day: date) -> tuple[str, str]:
        """The day's note, and any other name for its setter.

        The client's own come first, and then those of the site in its language.
        """
        sites = [site for site in days.config.translations if site.language == self._words.language]
        worded = *self._client.days, *(one for site in sites for one in site.days)
        own = [one for one in worded if one.date == day]
        note = next((one.note for one in own if one.note), days.hand_set.note(day))
        return as_printed(note, self._fonts), next((one.setter for one in own if one.setter), "")

    def _outdated(self, days: Days, earlier: Mapping[str, ListedPiece]) -> Iterator[Piece]:
        """The earlier pieces of these days, or of the issues after them, that are now wrong."""
        dates, names = set(self._issues), {piece.name for piece in self.pieces}
        listed = {date.fromisoformat(entry["date"]) for entry in earlier.values()}
        near = [
            d for d in sorted(listed) if d in days and dates & {d, self._client.issue_before(d)}
        ]
        for piece in self._pieces(days, near):
            if piece.name not in names and (entry := earlier.get(piece.name)):
                is_same = entry["alt"] == piece.alt(self._words)
                yield from () if is_same and entry.get("number") == piece.number else [piece]

    def _no_previous(self, days: Days, pieces: Sequence[Piece]) -> Iterator[str]:
        alone = (piece for piece in pieces if piece.kind == "with-previous" and not piece.previous)
        for day, same_day in groupby(alone, lambda piece: piece.day):
            sizes = ", ".join(f"{p.puzzle.size}×{p.puzzle.size}" for p in same_day)
            is_first = self._client.issue_before(day) not in days.ledger.days
            cause = "it is the first issue" if is_first else "the issue before had no such puzzle"
            yield f"{day} carries no previous answer for {sizes}: {cause}."

    def _answers_not_carried(self, days: Days) -> Iterator[str]:
        """A size that only one issue has, such as a guest's, cannot carry its own answer."""
        for day in self._issues:
            then, sizes = self._client.issue_before(day), {label.size for label in days[day].labels}
            for size, _ in days[then].labels if then and then in days else ():
                if size not in sizes:
                    yield (
                        f"{day} has no {size}×{size} to carry the answer to {then}'s: "
                        f"place {stem(str(then), size, 'answer')} in that issue yourself."
                    )


def _puzzles(days: Days, day: date) -> Sequence[Puzzle]:
    """Until the day is stored, those that are still to be made have stand-ins."""
    if day in days:
        return days[day].puzzles
    given = {puzzle.size: puzzle for puzzle in days.hand_set.puzzles.get(day, ())}
    planned = {o.size: stand_in(o.size, o.size, o.level) for o in orders_for(days.config, day)}
    return [puzzle for _, puzzle in sorted((planned | given).items())]


def _guests(days: Days, day: date) -> Mapping[int, str]:
    """By size, the setter of each board that was set by hand, who may be unnamed."""
    if day in days:
        return {size: days[day].setters.get(size, "") for size in days[day].hand_set}
    return {puzzle.size: days.hand_set.setter(day) for puzzle in days.hand_set.puzzles.get(day, ())}


def _draw(
    column: Column, height: float | None, dpi: int, job: tuple[Piece, set[str]]
) -> tuple[ListedPiece, dict[str, bytes]]:
    """The manifest's entry for a piece in these formats, and its files by name."""
    piece, formats = job
    block, alt = column.block(piece, height), piece.alt(column.branding.words)
    files = encode(block, column.branding.fonts, alt, formats, dpi)
    optional = {"note": piece.note, "setter": piece.setter, "number": piece.number}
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
        **{key: given for key, given in optional.items() if given},
    }
    return entry, {f"{piece.name}.{ending}": data for ending, data in files.items()}

"""`export`: each paper's pack, with which pieces it has, whether they fit, and their files."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cache, partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

from publisher.config.clients import KINDS, Client, load_client
from publisher.config.days import as_printed
from publisher.config.publication import Publication
from publisher.config.published import refuse_if_published
from publisher.config.yamlfile import did_you_mean
from publisher.desk.artwork import Column, least_millimetres
from publisher.desk.files import check_destination, check_pixels, encode
from publisher.desk.manifest import MANIFEST, earlier_pieces, manifest_file
from publisher.desk.parts import LEAST_TYPE
from publisher.desk.pieces import ListedPiece, Piece, stem
from publisher.desk.requests import Outcome, is_waiting, own_paper, ready_days
from publisher.draw import png
from publisher.draw.marks import MM
from publisher.engine.board import SIZES, Puzzle
from publisher.ledger.days import Days, open_days
from publisher.ledger.given_out import GivenOut, puzzle_key, record_given_out
from publisher.ledger.schedule import orders_for, store_ahead
from publisher.print.proving import stand_in
from publisher.support.errors import InputError, PublisherError, Warn, counted, first_of
from publisher.support.folders import lock_folder
from publisher.support.workers import Workers
from publisher.wording.branding import PRINTED_WORDING, Branding, words_and_fonts


class Request(NamedTuple):
    dates: Sequence[date]
    folder: Path
    flags: Mapping[str, object]
    """Values for a client's keys, which win over its own."""
    client: str | None
    """If it is given, no other client's pack is made."""


def export_packs(
    config: Publication, request: Request, today: date, workers: Workers, warn: Warn
) -> Outcome:
    names, dates = _names(config, request.client), request.dates
    outcome, packs, given_out = Outcome([], [], []), [], []

    @contextmanager
    def failing_alone(name: str) -> Iterator[None]:
        try:
            yield
        except PublisherError as error:
            if not name:
                raise
            outcome.failures.append(f"the client `{name}` was not made: {error}")

    # Every client meets the same mistakes under `days`.
    warn_once = cache(warn)
    with open_days(config, today, warn) as days:
        for name in names:
            with failing_alone(name):
                client = _client(config, name, request.folder) if name else own_paper(config)
                if any(map(client.has_issue, dates)):
                    pack = Pack(name, client, request, days)
                    given_out.append(pack.store(workers, warn_once))
                    packs.append(pack)
                elif name:
                    remark = f"{name}: There is no issue from {dates[0]} to {dates[-1]}."
                    outcome.remarks.append(remark)
                else:
                    raise InputError(
                        f"no day from {dates[0]} to {dates[-1]} is one of the configured "
                        "`weekdays`, outside the `holidays`"
                    )
        if given_out:
            record_given_out(config.data, given_out, today)
    for pack in packs:
        with failing_alone(pack.name):
            whose = pack.name and f"{pack.name}: "
            outcome.remarks.extend(whose + line for line in pack.write(workers, warn))
            outcome.missing.extend(whose + line for line in pack.missing)
    return outcome


def _client(config: Publication, name: str, folder: Path) -> Client:
    client = load_client(name, config.clients[name])
    refuse_if_published("--to-dir", folder / name, config.file, config.output)
    return client


def _names(config: Publication, only: str | None) -> list[str]:
    """A publication with no clients has one pack, whose name is empty."""
    if only is None:
        return list(config.clients) or [""]
    if only.lower() not in config.clients:
        hint = did_you_mean(only, config.clients)
        raise InputError(f"--client: {config.file} has no {only!r:.60} under `clients`{hint}")
    return [only.lower()]


class Pack:
    """Making one checks the request. Then call `store`, and `write`.

    The client has an issue among the dates. A publication's own pack has an empty `name`.
    """

    def __init__(self, name: str, client: Client, request: Request, days: Days) -> None:
        self.name, self._request, self._days = name, request, days
        self._folder = request.folder / name
        self._client = client = client.model_copy(update=request.flags)
        check_pixels(self._named("width", "dpi"), client.width, client.dpi)
        check_pixels(self._named("height", "dpi"), client.height or 0, client.dpi, "down")
        check_destination("--to-dir", self._folder)
        self._words, self._fonts = words, fonts = words_and_fonts(client)
        branding = Branding(client.title, "", "", client.copyright, None, words, fonts)
        self._column = Column(branding, client.width, client.answer_below, client.dateline)

        asked = list(filter(client.has_issue, request.dates))
        self._issues, self.missing = ready_days(days, asked, "pack")
        self._shown, self._new_days = set(self._issues), 0
        # With no `start`, no reader can have met a puzzle from before the first stored day.
        start = days.first_day(days.today) or min(days.ledger.days, default=asked[0])
        for day in self._issues if "with-previous" in client.pieces else ():
            then = client.issue_before(day)
            if then and is_waiting(days, then):
                self.missing.append(f"{day} lacks the answer for {then}.")
            elif then and then >= start:
                self._shown.add(then)
        # A stored day cannot be taken back, so the request is checked with stand-ins first.
        self._pieces = self._chosen()
        self._check_sizes()
        self._check_fit()

    def store(self, workers: Workers, warn: Warn) -> GivenOut:
        """Store the days that the pack shows, and give the record of which pieces show each."""
        shown, names = sorted(self._shown), defaultdict(list)
        self._new_days = store_ahead(self._days, shown, workers, warn)
        self._pieces = self._chosen()
        for piece in self._pieces:
            for day in {piece.day, piece.answer_date or piece.day}:
                names[puzzle_key(day, piece.puzzle.size)].append(piece.name)
        record = GivenOut.of("pack", self._folder, shown, self._client.sizes)
        return replace(record, client=self.name, pieces=dict(names))

    def write(self, workers: Workers, warn: Warn) -> list[str]:
        """Write the files, and give the remarks on them."""
        with lock_folder(self._folder) as locked:
            earlier = earlier_pieces(self._folder, warn)
            outdated = list(self._outdated(earlier))
            wrong = [file for p in outdated for file in earlier.pop(p.name)["files"].values()]
            # A piece is redrawn in the formats that the folder has too, so that its files agree.
            jobs = [
                (piece, {*self._client.formats, *earlier.get(piece.name, {}).get("files", ())})
                for piece in self._pieces
            ]
            locked.replace(self._files(jobs, earlier, workers), remove=wrong)
        lines = [
            f"removed {p.name}, which was out of date. Export {p.day} again." for p in outdated
        ]
        for line in first_of(lines).splitlines():
            warn(f"{self._folder}: {line}")
        stored, issues = counted(self._new_days, "new day"), counted(len(self._issues), "issue")
        files = counted(sum(len(formats) for _, formats in jobs), "file")
        done = f"Stored {stored} and wrote {files} for {issues}: {self._folder / MANIFEST}"
        return [*self._answers_not_carried(), done, *self._words.advice(PRINTED_WORDING)]

    def _named(self, *keys: str) -> str:
        """Settings as the user gives them: by flag, or under the client."""
        flags = self._request.flags if self.name else keys
        return " and ".join(f"--{key}" if key in flags else f"`{key}`" for key in keys)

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
            "from": str(self._request.dates[0]),
            "to": str(self._request.dates[-1]),
            "width_mm": round(client.width / MM, 3),
            "dpi": client.dpi,
        }
        yield MANIFEST, manifest_file(head, list(listed.values()))

    def _check_sizes(self) -> None:
        faults, days, option = [], self._days, self._named("sizes")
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

    def _check_fit(self) -> None:
        largest, height = max(piece.puzzle.size for piece in self._pieces), self._client.height
        if self._client.width / MM < (across := least_millimetres(largest)) - 1e-6:
            raise InputError(
                f"{self._named('width')}: a {largest}×{largest} board needs {across}mm for "
                f"{LEAST_TYPE:g} pt numbers; give that, or choose smaller {self._named('sizes')}"
            )
        if height is None:
            return
        least, name = max((self._column.block(p, 0).height, p.name) for p in self._pieces)
        if least > height + 1e-6:
            raise InputError(
                f"{self._named('height')}: {name} needs {ceil(least / MM)}mm at this width, for "
                f"{LEAST_TYPE:g} pt numbers; give that, or choose fewer "
                f"{self._named('pieces')} or {self._named('sizes')}"
            )

    def _chosen(self) -> list[Piece]:
        sizes, kinds = self._client.sizes or SIZES, self._client.pieces
        pieces = (piece for day in self._issues for piece in self._pieces_of(day))
        return [piece for piece in pieces if piece.kind in kinds and piece.puzzle.size in sizes]

    def _pieces_of(self, day: date) -> Iterator[Piece]:
        """Of every size and kind, since an earlier export may have chosen others."""
        days, then, previous = self._days, self._client.issue_before(day), {}
        if then and (then in days or then in self._shown) and not is_waiting(days, then):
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

    def _outdated(self, earlier: Mapping[str, ListedPiece]) -> Iterator[Piece]:
        """The earlier pieces of these days, or of the issues after them, that are now wrong."""
        dates, names = set(self._issues), {piece.name for piece in self._pieces}
        for day in sorted({date.fromisoformat(entry["date"]) for entry in earlier.values()}):
            is_near = day in self._days and dates & {day, self._client.issue_before(day)}
            for piece in self._pieces_of(day) if is_near else ():
                if piece.name not in names and (entry := earlier.get(piece.name)):
                    is_same = entry["alt"] == piece.alt(self._words)
                    yield from () if is_same and entry.get("number") == piece.number else [piece]

    def _answers_not_carried(self) -> Iterator[str]:
        """A size that only one issue has, such as a guest's, cannot carry its own answer."""
        days, chosen = self._days, self._client.sizes
        for day in self._issues if "with-previous" in self._client.pieces else ():
            then, sizes = self._client.issue_before(day), [size for size, _ in days[day].labels]
            before = [size for size, _ in days[then].labels] if then and then in days else []
            alone = [f"{n}×{n}" for n in sizes if n not in before and n in (chosen or SIZES)]
            if alone and not (then and is_waiting(days, then)):
                cause = "the issue before had no such puzzle" if before else "it is the first issue"
                yield f"{day} carries no previous answer for {', '.join(alone)}: {cause}."
            for size in before:
                if size not in sizes and not chosen:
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

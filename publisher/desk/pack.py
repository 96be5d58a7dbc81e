"""One paper's pack: which pieces it has, whether they fit, and their files."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from math import ceil

from publisher.config.clients import KINDS
from publisher.config.days import as_printed
from publisher.desk.artwork import Column, least_millimetres
from publisher.desk.files import encode
from publisher.desk.manifest import MANIFEST, earlier_pieces, manifest_file
from publisher.desk.parts import LEAST_TYPE
from publisher.desk.pieces import ListedPiece, Piece, stem
from publisher.desk.recipient import Recipient
from publisher.desk.requests import is_waiting, ready_days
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
from publisher.wording.branding import PRINTED_WORDING


class Pack:
    """Making one checks the paper's issues, of which it has some. Then call `store` and `write`."""

    def __init__(self, recipient: Recipient, days: Days) -> None:
        self.name, self._folder, self._named = recipient.name, recipient.folder, recipient.named
        self._column, self._dates, self._days = recipient.column, recipient.request.dates, days
        self._client = client = recipient.client
        self._words, self._fonts = self._column.branding.words, self._column.branding.fonts
        self._issues, self.missing = ready_days(days, recipient.issues, "pack")
        self._shown, self._new_days = set(self._issues), 0
        # With no `start`, no reader can have met a puzzle from before the first stored day.
        start = days.first_day(days.today) or min(days.ledger.days, default=recipient.issues[0])
        self._carrying = self._issues if "with-previous" in client.pieces else []
        for day in self._carrying:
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
        note, setter = self._words_for(day)
        # An issue prints its note once: with a guest's board, or else with the largest.
        sizes = [p.size for p in puzzles if p.size in (self._client.sizes or SIZES)]
        noted = max(sizes, key=lambda size: (size in guests, size), default=0)
        for puzzle in puzzles:
            size, number = puzzle.size, self._client.number(day)
            credit = setter or guests[size] if size in guests else ""
            words = note if size == noted else "", as_printed(credit, self._fonts)
            for kind in KINDS:
                yield Piece(kind, day, puzzle, previous.get(size), *words, number)

    def _words_for(self, day: date) -> tuple[str, str]:
        """The day's note, and any other name for its setter.

        The client's own come first, and then those of the site in its language.
        """
        days = self._days
        sites = [site for site in days.config.translations if site.language == self._words.language]
        worded = *self._client.days, *(one for site in sites for one in site.days)
        own = [one for one in worded if one.date == day]
        note = next((one.note for one in own if one.note), days.hand_set.note(day))
        return as_printed(note, self._fonts), next((one.setter for one in own if one.setter), "")

    def _outdated(self, earlier: Mapping[str, ListedPiece]) -> Iterator[Piece]:
        """The earlier pieces of these days, or of the issues after them, that are now wrong."""
        dates, names = set(self._issues), {piece.name for piece in self._pieces}
        for day in sorted({date.fromisoformat(entry["date"]) for entry in earlier.values()}):
            if day not in self._days or dates.isdisjoint({day, self._client.issue_before(day)}):
                continue
            for piece in self._pieces_of(day):
                if piece.name not in names and (entry := earlier.get(piece.name)):
                    is_same = entry["alt"] == piece.alt(self._words)
                    if not is_same or entry.get("number") != piece.number:
                        yield piece

    def _answers_not_carried(self) -> Iterator[str]:
        """A remark for each size that an issue has and the one before lacks, or the reverse."""
        days, chosen = self._days, self._client.sizes
        for day in self._carrying:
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

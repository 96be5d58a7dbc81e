"""Any board and its answer with no words around them, for people who lay out their own pages."""

from collections.abc import Iterator, Sequence
from itertools import chain, count, takewhile
from pathlib import Path

from publisher.config.clients import FORMATS, read_side
from publisher.config.plain import read_choice
from publisher.desk.artwork import EDGE, edged, least_millimetres
from publisher.desk.files import check_destination, check_pixels, encode
from publisher.desk.parts import LEAST_TYPE
from publisher.desk.pieces import answer_alt, puzzle_alt
from publisher.draw import marks
from publisher.draw.marks import MM
from publisher.draw.shapes import Diagram
from publisher.engine.audit import GUESSING, with_advice
from publisher.engine.board import Board, Puzzle
from publisher.print.proving import proved
from publisher.support.errors import InputError, Warn, first_of, read_option
from publisher.support.folders import lock_folder
from publisher.support.workers import Workers
from publisher.wording.branding import Branding


class BareArtwork:
    """The settings are as the user typed them. A message puts `dashes` before a setting's name."""

    def __init__(self, branding: Branding, width: str, ending: str, dpi: int, dashes: str) -> None:
        self.branding, self.dpi, self.dashes = branding, dpi, dashes
        self.width = read_option(f"{dashes}width", width, read_side)
        self.format = read_option(f"{dashes}format", ending, lambda t: read_choice(t, FORMATS))

    def puzzles(self, boards: Sequence[Board], workers: Workers) -> list[Puzzle]:
        """The boards, proved. Raises PublisherError unless every one can be drawn."""
        number, widest = max(enumerate(boards, 1), key=lambda numbered: numbered[1].width)
        if self.width / MM < (least := least_millimetres(widest.width)) - 1e-6:
            raise InputError(
                f"{self.dashes}width: board {number} is {widest.width} squares wide, and needs "
                f"{least}mm for {LEAST_TYPE:g} pt numbers"
            )
        if self.format == "png":
            settings = f"{self.dashes}width and {self.dashes}dpi"
            check_pixels(settings, self.width, self.dpi)
            tallest = max(board.height / board.width for board in boards)
            check_pixels(settings, tallest * self.width, self.dpi, "down")
        return proved(boards, workers)

    def draw(self, puzzle: Puzzle) -> list[bytes]:
        """The puzzle's file, and its answer's."""
        words, fonts, files = self.branding.words, self.branding.fonts, list[bytes]()
        side = (self.width - 2 * EDGE) / puzzle.board.width
        for shaded, describe in ((), puzzle_alt), (puzzle.shaded, answer_alt):
            board = marks.figure(Diagram(puzzle.board, shaded, shading="tint"), side)
            alt = describe(words, None, puzzle)
            files += encode(edged(board, self.width), fonts, alt, [self.format], self.dpi).values()
        return files

    def write(self, boards: Sequence[Board], folder: Path, workers: Workers, warn: Warn) -> None:
        check_destination("--to-dir", folder)
        puzzles = self.puzzles(boards, workers)

        def files() -> Iterator[tuple[str, bytes]]:
            for number, pair in enumerate(workers.map("Drawing artwork", self.draw, puzzles), 1):
                yield from zip(self.names(number), pair, strict=True)

        # An earlier run may have had more boards. Only a pair of files is known to be ours.
        later = map(self.names, count(len(puzzles) + 1))
        left = takewhile(lambda pair: all((folder / name).exists() for name in pair), later)
        with lock_folder(folder) as locked:
            locked.replace(files(), remove=chain.from_iterable(left))
        guessed = (n for n, puzzle in enumerate(puzzles, 1) if puzzle.level == "guessing")
        lines = [f"board {n} has one answer, but {with_advice(GUESSING)}." for n in guessed]
        for line in first_of(lines).splitlines():
            warn(line)

    def names(self, number: int) -> tuple[str, str]:
        return f"{number:03}.{self.format}", f"{number:03}-answer.{self.format}"

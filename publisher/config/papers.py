"""The sizes of paper that loose sheets are printed on."""

from typing import Literal, NamedTuple

PaperSize = Literal["a4", "letter", "a5", "b4", "b5", "jis-b4", "jis-b5"]


class Measures(NamedTuple):
    """In millimetres, upright."""

    name: str
    """For the command line. Readers see `common.papers` from the wording."""
    width: float
    height: float
    margin: float


PAPERS: dict[PaperSize, Measures] = {
    "a4": Measures("A4", 210, 297, 15),
    "letter": Measures("Letter", 215.9, 279.4, 12.7),
    "a5": Measures("A5", 148, 210, 11),
    "b4": Measures("B4", 250, 353, 17),
    "b5": Measures("B5", 176, 250, 13),
    "jis-b4": Measures("JIS B4", 257, 364, 17),
    "jis-b5": Measures("JIS B5", 182, 257, 13),
}
PER_PAGE = (1, 2, 4, 6)
"""How many puzzles a page may hold."""

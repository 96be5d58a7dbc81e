"""Where a line may break, by Unicode's rules."""

import re
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

SOFT_HYPHEN = "\xad"

# The library takes a quarter of a millisecond for each character. So text is first cut where the
# rules are certain to allow a break, and the library is asked once about each part that is left.
_ALPHABETIC = "0-9A-Za-z\xc0-\u024f\u0391-\u03c9\u0400-\u0481"
_IDEOGRAPHIC = "\u4e00-\u9fffあいうえおか-ぢつ-もやゆよ-ろわ-んアイウエオカ-ヂツ-モヤユヨ-ロワ-ン"
_CERTAIN_BREAK = re.compile(
    f"(?<=[{_ALPHABETIC}.,:;!?)] )(?=[{_ALPHABETIC}])|(?<=[{_IDEOGRAPHIC}、。])(?=[{_IDEOGRAPHIC}])"
)
_KANA = re.compile("[\u3041-\u30ff]")
_NUMBER_AND_UNIT = re.compile("[0-9][\u3041-\u30ff\u4e00-\u9fff]")
_PUZZLE_NAME = re.compile("ひとりにしてくれ")
"""Hitori's Japanese name, which reads as two phrases."""
_CLAUSE_ENDS = " \u3000、。！？："
_BREAKS_ASKED_FOR = f" \u3000\u200b{SOFT_HYPHEN}"
_SMALL_WORDS = (
    "a an and at by for from in of on or the to with & "
    "das dem den der des die ein eine für im mit und vom von zum zur "
    "à au aux de du en et la le les pour un une con del el las los para por una y"
)
_LEADS_ON = re.compile(rf"(?i)(?<!\S)({_SMALL_WORDS.replace(' ', '|')}|\d+) $|\w-$")
_LEANS_BACK = re.compile(r"\d+([,.:] ?)?|[-–—] ")
TITLE_PARTS = re.compile(r"(?<=[:?!] )|(?<= [-–—] )")
"""Where a title's second part begins, as in "Hitori: Quiet Puzzles"."""
_ONE_WORD = re.compile(f"[{_ALPHABETIC}’'\xa0]+[.,:;!?)]* *|.")


def pieces(text: str) -> list[str]:
    """The parts that cannot be broken, each with the spaces that follow it."""
    parts = _CERTAIN_BREAK.split(text.replace("\n", " "))
    return [piece for part in parts for piece in _pieces_of(part)]


@lru_cache(maxsize=256)
def phrases(text: str) -> tuple[str, ...]:
    """As `pieces`, but Japanese stays in whole phrases, as a heading needs."""
    if not _KANA.search(text):
        return tuple(pieces(text))
    phrase_ends = set(accumulate(map(len, _phrase_finder().parse(text))))
    for name in _PUZZLE_NAME.finditer(text):
        phrase_ends = phrase_ends.difference(range(*name.span())) | {name.start()}
    return tuple(_grouped(text, _BREAKS_ASKED_FOR, phrase_ends))


def title_phrases(text: str) -> list[str]:
    """As `phrases`, but small words, numbers and hyphens stay with the words they belong to."""
    found: list[str] = []
    for phrase in phrases(text):
        joined = found and (_LEADS_ON.search(found[-1]) or _LEANS_BACK.fullmatch(phrase))
        found.append(found.pop() + phrase if joined else phrase)
    return found


def clauses(text: str) -> list[str]:
    """Japanese cut at its punctuation and spaces, where it breaks best. Other text gives none."""
    return _grouped(text, _CLAUSE_ENDS) if _KANA.search(text) else []


def _grouped(text: str, endings: str, ends: Container[int] = ()) -> list[str]:
    """The pieces, joined up to each that ends with one of `endings` or at one of `ends`."""
    found, end = [""], 0
    for piece in pieces(text):
        found[-1] += piece
        end += len(piece)
        if end in ends or piece[-1] in endings:
            found.append("")
    return list(filter(None, found))


def finished(line: str) -> str:
    """Joined pieces as they are printed when the line ends after them."""
    line = line.rstrip(" \u3000")
    hyphen = "-" if line.endswith(SOFT_HYPHEN) else ""
    return unbroken(line) + hyphen


def unbroken(text: str) -> str:
    """The text without soft hyphens, which a PDF viewer would show in a title."""
    return text.replace(SOFT_HYPHEN, "")


def letters(word: str) -> Iterator[str]:
    """The letters, each with its accents, for a word that is wider than its line."""
    if word.isascii():
        yield from word
        return
    from uniseg.graphemecluster import grapheme_clusters

    yield from grapheme_clusters(word)


@cache
def _phrase_finder() -> Any:
    import budoux

    return budoux.load_default_japanese_parser()


@lru_cache(maxsize=16384)
def _pieces_of(part: str) -> tuple[str, ...]:
    if _ONE_WORD.fullmatch(part):
        return (part,)
    from uniseg.linebreak import line_break_units

    found: list[str] = []
    for unit in line_break_units(part):
        found.append(found.pop() + unit if found and _belong_together(found[-1], unit) else unit)
    return tuple(found)


def _belong_together(before: str, after: str) -> bool:
    """The rules would split "and/or", a short address, and the 3 from the 列 of "3列"."""
    return before.endswith("/") or bool(_NUMBER_AND_UNIT.match(before[-1] + after[0]))

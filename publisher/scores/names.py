"""Nicknames: what one may hold, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from publisher.scores.messages import Refusal

MOST_CHARACTERS = 24
"""Accents and vowel signs are not counted, so that every script has the same room."""
MOST_MARKS_IN_A_ROW = 4

# Persian, Indic scripts and emoji need the two joiners, between characters that can be seen.
_JOINERS = "\u200c\u200d"
_LOOSE_JOINER = re.compile(f"(?:^|[ {_JOINERS}])[{_JOINERS}]")
# Unicode calls these letters, marks or symbols, but they print nothing.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_LINE_BREAKS = "\u2028\u2029"
# Phones know emoji that are newer than Python's tables.
_EMOJI = range(0x1F300, 0x1FB00)
# These three flags are a black flag and invisible tags. Any other tags would only hide text.
_FLAG_TAGS = re.compile(
    "|".join(
        "(?<=\U0001f3f4)" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")
        for region in ("gbeng", "gbsct", "gbwls")
    )
)
_DECORATION = re.compile(f"[{_JOINERS}\ufe00-\ufe0f]")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")


def clean_name(typed: str) -> str:
    """The name as it is stored and shown. Raises Refusal."""
    if any(map(_is_unprintable, _FLAG_TAGS.sub("", typed))):
        raise _bad_name("A name cannot hold control, direction or invisible characters.")
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    kinds = "".join(map(_kind, _FLAG_TAGS.sub("", name)))
    if not re.search("[LNS]", kinds):
        raise _bad_name("A name needs a letter, a digit or a symbol.")
    if len(kinds.replace("M", "")) > MOST_CHARACTERS:
        raise _bad_name(f"A name can have at most {MOST_CHARACTERS} characters.")
    if _LOOSE_JOINER.search(name) or "M" * (MOST_MARKS_IN_A_ROW + 1) in kinds:
        raise _bad_name("A name cannot hold stray joiners or piles of accents.")
    return name


def fold(name: str) -> str:
    """The same text for names that differ only in case, width, accents, spacing or punctuation."""
    return unicodedata.normalize("NFC", _words(name).replace(" ", ""))


def name_refused() -> Refusal:
    return _bad_name("That name cannot be used here; choose another.")


class RefusedNames:
    """The publisher's `refused_names`, or the names that they have hidden.

    An entry matches whole words, however they are spaced, so `ass` refuses "a.s.s" and "Ass99" but
    not "Cassie". A star at either end lets the word run on there.
    """

    def __init__(self, entries: Iterable[str]) -> None:
        self._patterns = [_pattern(entry) for entry in entries]

    def __contains__(self, name: str) -> bool:
        words = _words(name)
        return any(pattern.search(words) for pattern in self._patterns)


@cache
def _pattern(entry: str) -> re.Pattern[str]:
    letters = _words(entry.strip("* ")).replace(" ", "")
    start = "" if entry.startswith("*") else "(?<![^ ])"
    end = "" if entry.endswith("*") else "(?![^ ])"
    return re.compile(start + " ?".join(map(re.escape, letters)) + end)


@lru_cache(4096)
def _words(name: str) -> str:
    """In lower case and without accents, with a space around each number, symbol and word."""
    lower = _DECORATION.sub("", unicodedata.normalize("NFKC", name).casefold())
    plain = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", lower))
    spaced = {"P": " ", "S": " {} ", "C": " {} "}
    parted = "".join(spaced.get(_kind(c), "{}").format(c) for c in plain)
    return " ".join(re.sub(r"\d+", r" \g<0> ", parted).split()) or plain


def _kind(character: str) -> str:
    """Unicode's class: Letter, Mark, Number, Punctuation, Symbol, Z for space, or Control."""
    if character in _JOINERS:
        return "M"
    return "S" if ord(character) in _EMOJI else unicodedata.category(character)[0]


def _is_unprintable(character: str) -> bool:
    return _kind(character) == "C" or character in _BLANKS + _LINE_BREAKS


def _bad_name(sentence: str) -> Refusal:
    return Refusal(422, sentence, "name")

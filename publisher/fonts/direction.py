"""The order of text that runs both ways, by Unicode's bidirectional algorithm."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple
from unicodedata import bidirectional

from publisher.fonts.scripts import NO_SCRIPT, script_of

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff"
    "\U0001e800-\U0001efff]"
)
_ISOLATES_AS_EMBEDDINGS = str.maketrans("\u2066\u2067\u2069", "\u202a\u202b\u202c", "\u2068")
"""The library knows only the older controls."""
_OPENING = dict(zip(")]}", "([{", strict=True))
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


class Segment(NamedTuple):
    """Part of a line in one script and one direction, with its characters as they were typed."""

    text: str
    right_to_left: bool


def has_right_to_left(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.search(text))


def starts_right_to_left(text: str) -> bool:
    kinds = (kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL"))
    return next(kinds, "L") != "L"


def in_one_direction(lines: list[str]) -> list[str]:
    """A paragraph's lines, each marked if its first word would give it the wrong direction."""
    if len(lines) < 2 or not has_right_to_left(whole := "".join(lines)):
        return lines
    wanted = starts_right_to_left(whole)
    mark = RIGHT_TO_LEFT_MARK if wanted else LEFT_TO_RIGHT_MARK
    return [line if starts_right_to_left(line) == wanted else mark + line for line in lines]


def segments(line: str) -> Iterator[Segment]:
    """The line's segments, from left to right."""
    line = line.translate(_ISOLATES_AS_EMBEDDINGS)
    order = _visual_order(line) if has_right_to_left(line) else [(n, 0) for n in range(len(line))]
    scripts = _scripts(line)
    for (level, _), members in groupby(order, lambda item: (item[1], scripts[item[0]])):
        places = [place for place, _ in members]
        yield Segment(line[min(places) : max(places) + 1], level % 2 == 1)


def _scripts(line: str) -> list[str]:
    """Each character's script. Spaces, marks and punctuation take that of the letter before."""
    own = list(map(script_of, line))
    current = next((script for script in own if script not in NO_SCRIPT), "")
    return [current := current if script in NO_SCRIPT else script for script in own]


def _visual_order(line: str) -> list[tuple[int, int]]:
    """Each character's place in the line and its level, from left to right."""
    from bidi import algorithm

    level = int(starts_right_to_left(line))
    state = algorithm.get_empty_storage() | {"base_level": level, "base_dir": "LR"[level]}
    algorithm.get_embedding_levels(line, state)
    for place, character in enumerate(state["chars"]):
        character["place"] = place
        # One that is newer than Python's Unicode tables has no class.
        character["type"] = character["type"] or "ON"
    algorithm.explicit_embed_and_overrides(state)
    algorithm.resolve_weak_types(state)
    _pair_brackets(state["chars"], state["base_dir"])
    algorithm.resolve_neutral_types(state, False)
    algorithm.resolve_implicit_levels(state, False)
    algorithm.reorder_resolved_levels(state, False)
    return [(character["place"], character["level"]) for character in state["chars"]]


def _pair_brackets(characters: list[dict[str, Any]], base: str) -> None:
    """Give both brackets of a pair one direction: rule N0, which the library lacks."""
    pairs: list[tuple[int, int]] = []
    unclosed: list[int] = []
    for place, character in enumerate(characters):
        if character["ch"] in _OPENING.values():
            unclosed.append(place)
        elif unclosed and characters[unclosed[-1]]["ch"] == _OPENING.get(character["ch"]):
            pairs.append((unclosed.pop(), place))

    def strong(among: list[dict[str, Any]]) -> list[str]:
        return [_STRONG[each["type"]] for each in among if each["type"] in _STRONG]

    for start, end in sorted(pairs):
        if inside := strong(characters[start:end]):
            direction = base if base in inside else [base, *strong(characters[:start])][-1]
            characters[start]["type"] = characters[end]["type"] = direction

"""YAML read as its writer meant it, with a line number for every key.

Every scalar stays the text that was typed, so `010`, `no`, `23:30` and `1.10` survive; the
models decide what each one is.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from publisher.support.errors import InputError, first_of
from publisher.support.files import read_text

MOST_BYTES = 256 * 1024
MOST_DEPTH = 12
MOST_VALUES = 10_000

Place = tuple[str | int, ...]

BACKSLASH_HINT = "in double quotes a backslash is special; use single quotes"
_SWALLOWED = re.compile(r"[ \t]+(#(?:\S.*| *\d+ *))")
_HINTS = {
    "mapping values are not allowed": "check the indent, and put text with a colon in quotes",
    "'\\t'": "indent with spaces, not tabs",
    "unknown escape": BACKSLASH_HINT,
    "hexadecimal numbers": BACKSLASH_HINT,
    "cannot start any token": "put the text in quotes",
    "could not find expected ':'": "write `key: value`, with a space after the colon",
    "expected <block end>": "check the indent, and that any quotes enclose the whole text",
}


class CutText(str):
    """Unquoted text that ends at a `#` which looks more like its rest than like a comment."""

    rest: str


@dataclass
class Document:
    path: Path
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    mistakes: list[tuple[int, str]] = field(default_factory=list)

    def fault(self, place: Place, cause: str) -> None:
        """Record a mistake, at the nearest line that is known."""
        known = next((place[:n] for n in range(len(place), 0, -1) if place[:n] in self.lines), ())
        line = self.lines.get(known, 0)
        where = f"{self.path}:{line}" if line else str(self.path)
        self.mistakes.append((line, ": ".join(filter(None, (where, self.name_of(place), cause)))))

    @staticmethod
    def name_of(place: Place) -> str:
        """A place as messages name it, such as `sections[2].size`."""
        steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step:.60}" for step in place)
        return "".join(steps).lstrip(".")

    def take_mistakes(self, name: str) -> list[tuple[int, str]]:
        """Move out the mistakes at or under a place, which is named as messages name it."""
        within = re.compile(rf"{re.escape(str(self.path))}:\d+: {re.escape(name)}[.:\[]")
        taken = [mistake for mistake in self.mistakes if within.match(mistake[1])]
        self.mistakes[:] = [mistake for mistake in self.mistakes if mistake not in taken]
        return taken

    def refuse_if_faulty(self) -> None:
        if self.mistakes:
            raise InputError(first_of([text for _, text in sorted(set(self.mistakes))]))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """An ending for a message: the nearest known word, if any is near."""
    by_lower = {name.lower(): name for name in known}
    near = get_close_matches(word[:80].lower(), by_lower, n=1)
    return f"; did you mean {by_lower[near[0]]!r}?" if near else ""


def read_yaml(path: Path) -> Document:
    """Read a file of `key: value` lines. Duplicate keys are recorded; broken syntax is raised."""
    text = plain_spaces(read_text(path, MOST_BYTES))
    # PyYAML fails on these with no line number.
    if escape := re.search(r'"[^"\n]*?(?<!\\)\\U(?!000|0010)[\da-fA-F]{8}', text):
        line = text.count("\n", 0, escape.end()) + 1
        raise InputError(f"{path}:{line}: {BACKSLASH_HINT}")
    document = Document(path)
    try:
        _Reader(text, document).read()
    except yaml.MarkedYAMLError as error:
        problem = error.problem or "bad syntax"
        mark = error.problem_mark
        if error.context_mark and re.search("quoted|simple key|flow", error.context or ""):
            mark, problem = error.context_mark, f"{error.context}, {problem}"
        hint = next((f"; {hint}" for sign, hint in _HINTS.items() if sign in problem), "")
        raise InputError(f"{path}:{mark.line + 1 if mark else 1}: {problem}{hint}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"{path}:{line}: holds a control character") from None
    if document.data is None:
        document.data = {}
    if not isinstance(document.data, dict):
        raise InputError(f"{path}:1: expected `key: value` lines, with a space after each colon")
    return document


def plain_spaces(text: str) -> str:
    """Turn tabs and no-break spaces into spaces where they only lay a line out."""
    layout = r"(?m)^[ \t\xa0]+|[ \t\xa0]+$|(?<=[:,-])[\t\xa0][ \t\xa0]*|[\t\xa0]+(?= *#)"
    squeezed = re.sub(r"[ \t\xa0]{200,}", " " * 200, text)
    return re.sub(layout, lambda run: run[0].replace("\xa0", " ").replace("\t", "  "), squeezed)


class _Reader:
    """Builds values from the parser's events, so that limits apply before the work is done."""

    def __init__(self, text: str, document: Document) -> None:
        self._lines = re.split("[\n\x85\u2028\u2029]", text)
        self._document = document
        self._events: Iterator[Any] = yaml.parse(text, yaml.BaseLoader)
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._unused: dict[str, Place] = {}
        self._values = 0

    def read(self) -> None:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, ())):
                if self._document.data is not None:
                    raise self._refusal(event, "a second document starts here; remove the ---")
                self._document.data = value
        # YAML takes the first word of `&more puzzles` for an anchor, and drops it.
        for place in self._unused.values():
            self._document.fault(place, "put text that starts with & in quotes")

    def _value(self, event: Any, place: Place) -> Any:
        before = self._values
        self._values += 1
        if len(place) > MOST_DEPTH:
            raise self._refusal(event, f"is nested deeper than the limit of {MOST_DEPTH}")
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise self._refusal(event, "put text that starts with ! in quotes")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refusal(event, "unknown alias; put text that starts with * in quotes")
            value, size = self._anchors[event.anchor]
            self._values += size
            self._unused.pop(event.anchor, None)
        elif isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
            if event.anchor:
                self._unused[event.anchor] = place
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(place)
        else:
            value = self._mapping(place)
        if self._values > MOST_VALUES:
            raise self._refusal(event, f"holds more than the limit of {MOST_VALUES:,} values")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _scalar(self, event: Any) -> str | None:
        text: str = event.value
        if re.search("[\ud800-\udfff]", text):
            raise self._refusal(event, "holds half of an escaped character; type it as it is")
        if event.style:
            return text
        end = event.end_mark
        if swallowed := _SWALLOWED.fullmatch(self._lines[end.line], end.column):
            cut = CutText(text)
            cut.rest = swallowed[1].strip()
            return cut
        return None if text in ("", "~", "null") else text

    def _items(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _sequence(self, place: Place) -> list[Any]:
        values = []
        for index, event in enumerate(self._items()):
            self._document.lines[*place, index] = event.start_mark.line + 1
            values.append(self._value(event, (*place, index)))
        return values

    def _mapping(self, place: Place) -> dict[str, Any]:
        values: dict[str, Any] = {}
        lines = self._document.lines
        for event in self._items():
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "a key must be a word; put text with { } in quotes")
            key = event.value.lower()
            first = lines.get((*place, key))
            lines[*place, key] = line
            if key in values:
                self._document.fault((*place, key), f"is set twice; the first is on line {first}")
            values[key] = self._value(next(self._events), (*place, key))
        if isinstance(values.get("<<"), dict):
            values = values.pop("<<") | values
        return values

    def _refusal(self, event: Any, cause: str) -> InputError:
        return InputError(f"{self._document.path}:{event.start_mark.line + 1}: {cause}")

"""Wording files for a translator to fill in, which keep whatever is filled already."""

import json
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from publisher.config.yamlfile import MOST_BYTES, Place, plain_spaces, read_yaml
from publisher.support.errors import InputError
from publisher.support.files import read_text
from publisher.support.folders import lock_folder
from publisher.wording import files as wording_files
from publisher.wording import grammar
from publisher.wording.overlay import BY, allowed_blanks, each_text, is_text, key_of
from publisher.wording.phrases import blanks_in
from publisher.wording.words import Wording

OUR_COMMENT = "##"
"""Marks the comments that each run writes afresh. The translator's own are kept."""
EXAMPLE_COUNTS = 4
WIDTH = 100


class Translation(NamedTuple):
    """The files for a translator, and how much of them is left to do."""

    files: dict[str, bytes]
    new: list[str]
    """The keys to fill in that the folder did not list before."""
    empty: list[str]
    """All the keys to fill in."""
    total: int
    is_first: bool
    """Whether the folder had no wording files before."""


def write_translation(language: str, folder: Path) -> Translation:
    """Mistakes in the files that are there are raised, as a build would raise them."""
    if folder.resolve() == wording_files.OURS.resolve():
        raise InputError(
            f"--to-dir: {folder} holds hitori-publisher's own English; give the wording/ folder "
            f"of your own templates, or {folder / language} to add a language to the program"
        )
    if folder.exists() and not folder.is_dir():
        raise InputError(f"--to-dir: {folder} is a file; give a folder")
    with lock_folder(folder) as locked:
        made = _translation(language, folder.resolve())
        locked.replace(made.files)
    return made


def how_to_use(language: str, folder: Path) -> str:
    wording = folder.parent if folder.name == language else folder
    if wording.name != "wording":
        return "To use the files, move them to a folder named wording in your template folder."
    return f"To use them, set `language: {language}` and `templates: {wording.parent}`."


def _translation(language: str, folder: Path) -> Translation:
    own = {wording_files.name_of(path): path for path in wording_files.files_in(folder)}
    ours = [path for path in wording_files.translations(language) if path not in own.values()]
    below = Wording.of_files(ours, language)
    words = Wording.of_files([*ours, *own.values()], language, folder)
    files, new, empty, total = {}, [], [], 0
    for name in wording_files.file_names():
        writer = _Writer(name, below, own.get(name))
        files[own[name].name if name in own else f"{name}.yaml"] = writer.text().encode()
        unfilled = words.unfilled(name)
        new += [key for key in unfilled if key not in writer.listed_before]
        empty += unfilled
        total += len(list(each_text(wording_files.english(name))))
    return Translation(files, new, empty, total, not own)


class _Writer:
    def __init__(self, name: str, below: Wording, path: Path | None) -> None:
        self.name, self.below = name, below
        self.untranslated = set(below.unfilled(name))
        self.advice = _comments(wording_files.OURS / f"{name}.yaml")
        self.comments = _comments(path) if path else {}
        document = read_yaml(path) if path else None
        self.given = document.data if document else {}
        self.listed_before = {key_of(name, place) for place in document.lines} if document else ()

    def text(self) -> str:
        language = grammar.english_name(self.below.language)
        heading = (
            f"{self.name}.yaml in {language}. Write each text after its key, in quotes if it "
            "starts with a blank or holds a colon. See docs/reference/languages.md for plurals. "
            f"`translate` rewrites the comments that start with {OUR_COMMENT}, and keeps your own."
        )
        lines = [*_commented(heading), ""]
        lines += self._group(wording_files.english(self.name), self.given, ())
        return "\n".join([*lines, *self.comments.get((), ())]) + "\n"

    def _group(self, english: Any, given: Any, place: Place) -> Iterator[str]:
        for key, part in english.items() if isinstance(english, dict) else enumerate(english):
            here = (*place, key)
            value = given[key] if isinstance(given, list) else (given or {}).get(key)
            for advice in self.advice.get(here, ()):
                yield f"{OUR_COMMENT} {advice.lstrip('# ')}"
            if is_text(part):
                yield from self._what_to_write(part, here)
                yield from self._key_lines(here, self._with_plural_forms(part, value, here))
            else:
                yield from self.comments.get(here, ())
                yield _lead(key)
                yield from _indented(self._group(part, value, here))

    def _what_to_write(self, english: Any, place: Place) -> Iterator[str]:
        key = key_of(self.name, place)
        forms = english if isinstance(english, dict) else {"": english}
        for form, text in forms.items():
            yield from _commented(f"{form}: {text}" if form else _shown(text))
        unused = allowed_blanks(key, english).difference(*map(blanks_in, forms.values()))
        if unused:
            yield from _commented("Also filled: " + " ".join(f"{{{b}}}" for b in sorted(unused)))
        if key not in self.untranslated:
            yield from _commented(f"Leave empty for: {_shown(next(self.below.texts(key)))}")

    def _with_plural_forms(self, english: Any, value: Any, place: Place) -> Any:
        """An empty key for each of the language's forms that a counted text lacks."""
        examples = grammar.plural_examples(self.below.language)
        is_counted = isinstance(english, dict) or "count" in blanks_in(english)
        if value is None and is_counted and key_of(self.name, place) in self.untranslated:
            value = dict.fromkeys(examples)
            # Where `one` is also for 0 or 21, or is missing, 1 may need a text of its own.
            if isinstance(english, dict) and examples.get("one") != [1]:
                value = {"1": None} | value
            return value if len(value) > 1 else None
        if isinstance(value, dict) and value.keys() & {*grammar.PLURAL_FORMS, BY}:
            return value | {form: None for form in examples if form not in value}
        return value

    def _key_lines(self, place: Place, value: Any) -> Iterator[str]:
        yield from self.comments.get(place, ())
        if not isinstance(value, dict):
            yield f"{_lead(place[-1])} {_scalar(value)}".rstrip(" ")
            return
        yield _lead(place[-1])
        for form, text in value.items():
            yield from _indented(self._counts_for(form))
            yield from _indented(self._key_lines((*place, form), text))

    def _counts_for(self, form: str) -> Iterator[str]:
        if form == "1":
            yield f"{OUR_COMMENT} Exactly 1, if that needs a text of its own"
        elif counts := grammar.plural_examples(self.below.language).get(form):
            more = "…" if len(counts) > EXAMPLE_COUNTS else ""
            yield f"{OUR_COMMENT} For {', '.join(map(str, counts[:EXAMPLE_COUNTS]))}{more}"


def _lead(key: str | int) -> str:
    return "-" if isinstance(key, int) else f"{key}:"


def _indented(lines: Iterator[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)


def _commented(text: str) -> Iterator[str]:
    for paragraph in text.splitlines():
        for line in textwrap.wrap(paragraph, WIDTH - 10, break_long_words=False) or [""]:
            yield f"{OUR_COMMENT} {line}".rstrip()
        if "\n" in text and not text.endswith(paragraph):
            yield OUR_COMMENT


def _shown(text: str) -> str:
    """The text, in quotes if it has a space at either end that would otherwise not be seen."""
    return text if text and text == text.strip() else json.dumps(text, ensure_ascii=False)


def _scalar(text: str | None) -> str:
    """The text as YAML on one line, so that no space creeps into a language that has none."""
    if text is None:
        return ""
    is_simple = re.fullmatch(r"\w[^#\n]*(?<![\s:])", text) and ": " not in text and text != "null"
    if is_simple and text.isprintable():
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    # Escaped, a no-break space can be seen, and is never taken for layout.
    return "".join(c if c.isprintable() or c > "\uffff" else f"\\u{ord(c):04x}" for c in quoted)


def _comments(path: Path) -> dict[Place, list[str]]:
    """Each comment that we did not write, under the key on its line or else the next key."""
    text, keys = plain_spaces(read_text(path, MOST_BYTES)), read_yaml(path).lines
    found: dict[Place, list[str]] = defaultdict(list)
    end = 0
    for token in yaml.scan(text):
        assert token.start_mark and token.end_mark
        for comment in re.compile("#.*").finditer(text, end, token.start_mark.index):
            line = text.count("\n", 0, comment.start()) + 1
            # A file's opening comment is about the file, and a blank line follows it.
            opens_ours = path.parent == wording_files.OURS and "\n\n" not in text[: comment.start()]
            if not comment[0].startswith(OUR_COMMENT) and not opens_ours:
                later = [place for place in keys if keys[place] >= line]
                found[min(later, key=keys.__getitem__, default=())].append(comment[0])
        end = max(end, token.end_mark.index)
    return found

"""Lay a translation, or a user's changes, over the wording below it, and find its mistakes."""

import re
import unicodedata
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any

from publisher.config import plain
from publisher.config.languages import ENGLISH, main_language
from publisher.config.yamlfile import CutText, Document, Place, did_you_mean
from publisher.engine.techniques import RUNG_OF
from publisher.wording import grammar
from publisher.wording.phrases import BLANK, PLAIN, Counted, Phrase, blanks_in

EXACT_COUNTS = ("0", "1")
BY = "by"
"""The key that names the blank to count by, where that is not `count`."""
_OF_A_STEP = "number", "target", "source", "count"
UNUSED_IN_ENGLISH = {
    "common.dates.*": ("weekday", "day", "month", "month_number", "year"),
    **{f"steps.{technique}": _OF_A_STEP for technique in RUNG_OF},
    "steps.pocket": (*_OF_A_STEP, "shut"),
    "steps.cut": (*_OF_A_STEP, "shut"),
    "steps.what-if.touch": ("line",),
    "steps.what-if.repeat": ("squares",),
}
"""Blanks that are filled all the same, for languages that need them."""


def is_text(english: Any) -> bool:
    """Whether this is one piece of wording, plural forms and all, and not a group of them."""
    return isinstance(english, str) or (
        isinstance(english, dict) and "other" in english and english.keys() <= {"one", "other"}
    )


def each_text(english: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    if is_text(english):
        yield place, english
        return
    for key, part in english.items() if isinstance(english, dict) else enumerate(english):
        yield from each_text(part, (*place, key))


def key_of(name: str, place: Place) -> str:
    return ".".join(map(str, (name, *place)))


def from_english(english: Any, language: str) -> Any:
    """In another language's build, English `one` is still only for 1, not for 0 or 21."""
    if isinstance(english, str):
        return english
    if is_text(english):
        one = "one" if main_language(language) == ENGLISH else "1"
        return Counted({one if form == "one" else form: text for form, text in english.items()})
    if isinstance(english, list):
        return [from_english(part, language) for part in english]
    return {key: from_english(part, language) for key, part in english.items()}


def allowed_blanks(key: str, english: Any) -> set[str]:
    """`english` is our text under `key`, or its plural forms."""
    if isinstance(english, dict):
        used = {"count"}.union(*map(blanks_in, english.values()))
    else:
        used = blanks_in(english)
    return used.union(*(more for keys, more in UNUSED_IN_ENGLISH.items() if fnmatchcase(key, keys)))


def _blank_faults(text: str, allowed: set[str]) -> Iterator[str]:
    known = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
    used = blanks_in(text)
    for name in sorted(used - allowed):
        yield f"nothing fills {{{name}}}; this text's blanks are: {known}"
    # Good blanks are hidden, so that whatever still has a brace is a mistake.
    rest = BLANK.sub("…", text)
    if stray := re.search(r"[{｛]+[^{}]{0,30}[}｝]+|[{｛]\s*\w*|\w*\s*[}｝]", rest):
        yield (
            f"{stray[0]!r} is not a blank, which is one name in one pair of braces with no spaces; "
            f"this text's blanks are: {known}. For a brace itself, write \\{{ or \\}}"
        )
    for name in sorted(allowed - used):
        if other := re.search(rf"%\({name}\)\w?|\[{name}\]|<{name}>|\${name}\b|%{name}%", text):
            yield f"{other[0]!r} is not a blank; write {{{name}}}"


class Overlay:
    """One file over the wording below it. A key with nothing after it is as good as left out."""

    def __init__(self, name: str, language: str, document: Document) -> None:
        self.name = name
        self.language = language
        self.document = document
        self.filled: set[Place] = set()
        """The texts that the file gives in full."""

    def apply(self, english: Any, below: Any, given: Any, place: Place = ()) -> Any:
        if given is None:
            return below
        if is_text(english):
            return self._text(english, below, given, place)
        if isinstance(english, dict) and isinstance(given, dict):
            for key in given.keys() - english.keys():
                self.document.fault((*place, key), f"unknown key{did_you_mean(key, english)}")
            return {
                key: self.apply(part, below[key], given.get(key), (*place, key))
                for key, part in english.items()
            }
        if isinstance(english, list) and isinstance(given, list) and len(english) == len(given):
            rows = enumerate(zip(english, below, given, strict=True))
            return [self.apply(*row, (*place, index)) for index, row in rows]
        shape = "keys under it" if isinstance(english, dict) else f"a list of {len(english)}"
        self.document.fault(place, f"needs {shape}")
        return below

    def _text(self, english: Any, below: Any, given: Any, place: Place) -> Any:
        allowed = allowed_blanks(key_of(self.name, place), english)
        counting = {*grammar.PLURAL_FORMS, *EXACT_COUNTS, BY}
        if isinstance(given, dict) and given.keys() & counting and PLAIN not in given:
            return self._counted(below, given, allowed, place)
        text = self._phrase(given, allowed, place)
        if text is None:
            return below
        self.filled.add(place)
        return text

    def _counted(self, below: Any, given: dict[str, Any], allowed: set[str], place: Place) -> Any:
        by = given.get(BY) or Counted.by
        if not isinstance(by, str) or by not in allowed:
            cause = "has no {count} to choose a plural form; name another blank, as in `by: length`"
            self.document.fault(place, cause if allowed else "needs text")
            return below
        texts = {}
        for form in filter(lambda key: key != BY, given):
            self._check_plural_form(form, place)
            if (text := self._phrase(given[form], allowed, (*place, form))) is not None:
                texts[form] = text
        if not texts:
            return below
        needed = grammar.plural_examples(self.language).keys()
        if "one" in texts and "one" not in needed:
            # The language has no such form, so it can only be meant for exactly 1.
            texts.setdefault("1", texts.pop("one"))
        if needed <= texts.keys():
            self.filled.add(place)
            forms = Counted({**texts, "other": texts.get("other", texts[list(needed)[-1]])})
        else:
            kept = dict(below) if isinstance(below, dict) else {"other": below}
            forms = Counted(
                {f: t for f, t in kept.items() if f != "1" or "one" not in texts} | texts
            )
        forms.by = by
        return forms

    def _check_plural_form(self, form: str, place: Place) -> None:
        known = [f for f in grammar.PLURAL_FORMS if f in grammar.all_plural_forms(self.language)]
        if form not in (*known, *EXACT_COUNTS):
            advice = "; set `language` in the configuration" if self.language == ENGLISH else ""
            hint = advice if form in grammar.PLURAL_FORMS else did_you_mean(form, known)
            language = grammar.english_name(self.language)
            cause = f"is not a plural form of {language}, which has {', '.join(known)}{hint}"
            self.document.fault((*place, form), cause)

    def _phrase(self, given: Any, allowed: set[str], place: Place) -> str | None:
        if not isinstance(given, dict):
            return self._plain_text(given, allowed, place)
        if given.get(PLAIN) is None:
            # YAML reads an unquoted `{day}` as a mapping.
            advice = "put it in quotes if it starts with {, and give any forms a `plain` one"
            self.document.fault(place, f"needs text; {advice}")
            return None
        forms = {
            form: self._plain_text(text, allowed, (*place, form)) for form, text in given.items()
        }
        filled = {form: text for form, text in forms.items() if text is not None}
        return Phrase.of(filled) if PLAIN in filled else None

    def _plain_text(self, given: Any, allowed: set[str], place: Place) -> str | None:
        if given is None or isinstance(given, Phrase):
            return given
        if isinstance(given, CutText) or not isinstance(given, str):
            try:
                plain.read_text(given)
            except ValueError as error:
                self.document.fault(place, str(error))
            return None
        for cause in _blank_faults(given, allowed):
            self.document.fault(place, cause)
        return unicodedata.normalize("NFC", given)

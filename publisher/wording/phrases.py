"""Texts with blanks, grammatical forms and plural forms. static/game/words.js does the same."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Self

BLANK = re.compile(r"\\([{}])|\{(\w+)(?::([a-z-]+))?\}")
"""An escaped brace, or a blank's name and the form that it asks for."""
PLAIN = "plain"
"""The form that a blank takes unless it asks for another."""
LOWER = "lower"
"""A form that every text has: the plain one, with a small first letter."""
_DOTTED_I = ("tr", "az")


class Phrase(str):
    """Text that has other grammatical forms, such as cases, for a blank to ask for."""

    forms: Mapping[str, str]

    @classmethod
    def of(cls, forms: Mapping[str, str], alone: str | None = None) -> Self:
        """`alone` is how it reads outside any blank, if that differs from the plain form."""
        phrase = cls(forms[PLAIN] if alone is None else alone)
        phrase.forms = forms
        return phrase


class Counted(dict[str, str]):
    """A text for each plural form, and perhaps for exactly 0 or 1. It always has `other`."""

    by = "count"
    """The blank whose number chooses the form."""

    def __str__(self) -> str:
        return self["other"]


def forms_of(value: object) -> Mapping[str, str]:
    """Anything but a `Phrase` has only its plain form."""
    return value.forms if isinstance(value, Phrase) else {PLAIN: str(value)}


def in_form(value: object, form: str | None = None, language: str = "en") -> str:
    forms = forms_of(value)
    if form and form in forms:
        return forms[form]
    return lowered(forms[PLAIN], language) if form == LOWER else forms[PLAIN]


def capitalised(text: str, language: str) -> str:
    # Turkish and Azerbaijani have two letters, i and ı, whose capitals are İ and I.
    if text[:1] == "i" and language.partition("-")[0] in _DOTTED_I:
        return f"İ{text[1:]}"
    return text[:1].title() + text[1:]


def lowered(text: str, language: str) -> str:
    if text[:1] in ("I", "İ") and language.partition("-")[0] in _DOTTED_I:
        return {"I": "ı", "İ": "i"}[text[0]] + text[1:]
    return text[:1].lower() + text[1:]


def blank_name(written: str) -> str:
    """`{Level}` is the blank `level`, filled with a capital."""
    return written[:1].lower() + written[1:]


def blanks_in(text: str) -> set[str]:
    return {blank_name(found[2]) for found in BLANK.finditer(text) if found[2]}


def fill(text: str, blanks: Mapping[str, object], language: str = "en") -> str:
    """The result has each form that `text` has."""

    def filled(found: re.Match[str]) -> str:
        brace, name, form = found.groups()
        if brace:
            return str(brace)
        if name in blanks:
            return in_form(blanks[name], form, language)
        return capitalised(in_form(blanks[blank_name(name)], form, language), language)

    if isinstance(text, Phrase):
        forms = {form: BLANK.sub(filled, each) for form, each in text.forms.items()}
        return Phrase.of(forms, BLANK.sub(filled, str(text)))
    return BLANK.sub(filled, text)


def joined(items: Iterable[str], join: Callable[[list[str]], str]) -> str:
    """Several texts as one, which has each form that any of them has."""
    texts = list(items)
    names = {form for text in texts if isinstance(text, Phrase) for form in text.forms}
    if not names:
        return join(texts)
    return Phrase.of(
        {form: join([in_form(text, form) for text in texts]) for form in sorted(names)}
    )

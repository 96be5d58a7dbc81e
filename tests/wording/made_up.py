"""A made-up language in Cyrillic letters, so that any Latin word that a reader sees is from code.

It has Russian's grammar. Each text uses every blank that it may, and asks for a grammatical form
wherever the blank holds other wording. A text starts with a letter that tells which form it is.
"""

import re
import string

import yaml

from publisher.wording.files import english, file_names
from publisher.wording.grammar import supplied
from publisher.wording.overlay import allowed_blanks, is_text, key_of
from publisher.wording.phrases import blanks_in
from tests.wording.wordings import write_wording

LANGUAGE = "ru"
PLAIN, INFLECTED = "ъ", "ь"
ASKED = "«"
"""Stands before each blank that asks for the inflected form."""
PLURALS = {"one": "ю", "few": "я", "many": "э"}
"""Follows the count."""

_LETTERS = "абцдефгхийклмнопчрстувшжыз"
_CYRILLIC = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_HOLD_WORDING = {
    *("level", "lowest", "highest", "kind", "paper", "rung", "technique", "puzzles"),
    *("square", "squares", "line", "target", "source", "shut", "copies", "neighbours"),
}


def write_made_up_language(templates):
    files = {name: _translated(english(name), name, ()) for name in file_names()}
    write_wording(templates, **{n: yaml.dump(f, allow_unicode=True) for n, f in files.items()})


def _translated(ours, name, place):
    given = supplied(LANGUAGE).get(name, {})
    for part in place:
        given = given.get(part, {}) if isinstance(given, dict) else given
    if given and not isinstance(given, dict):
        return None
    if isinstance(ours, list):
        return [_translated(part, name, (*place, index)) for index, part in enumerate(ours)]
    if not is_text(ours):
        return {key: _translated(part, name, (*place, key)) for key, part in ours.items()}
    text = ours["other"] if isinstance(ours, dict) else ours
    unused = allowed_blanks(key_of(name, place), ours) - blanks_in(text)
    text += "".join(f" {{{blank}}}" for blank in sorted(unused))
    if isinstance(ours, str) and "{count}" not in ours:
        return _forms(text)
    return {form: _forms(text.replace("{count}", "{count}" + end)) for form, end in PLURALS.items()}


def _forms(text):
    def rewritten(found):
        if not found[1]:
            return found[0].translate(_CYRILLIC)
        return f"{ASKED}{{{found[1]}:inflected}}" if found[1].lower() in _HOLD_WORDING else found[0]

    if not re.search("[A-Za-z]", text):
        return text
    text = re.sub(r"\{(\w+)\}|[A-Za-z]+", rewritten, text)
    return {"plain": PLAIN + text, "inflected": INFLECTED + text}

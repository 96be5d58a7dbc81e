"""The `language` setting."""

import re

from publisher.config.plain import typed
from publisher.config.yamlfile import did_you_mean

ENGLISH = "en"

# The country codes that people most often give for a language.
_MISTAKEN = {"jp": "ja", "cn": "zh", "kr": "ko", "dk": "da", "cz": "cs", "gr": "el", "ua": "uk"}


def read_language(value: object) -> str:
    """A tag such as `de` or `pt-BR`, from that or from a name such as `German` or `Deutsch`."""
    text = re.sub(r"(?i)\.utf-?8$", "", typed(value)).replace("_", "-")
    if text.lower() in (ENGLISH, "english"):
        return ENGLISH
    if tag := _known_tag(text):
        return tag
    tags = _tags_by_name()
    if text.lower() in tags:
        return tags[text.lower()]
    meant = _MISTAKEN.get(text.lower())
    hint = f"; did you mean {meant!r}?" if meant else did_you_mean(text, tags)
    raise ValueError(f"{text!r:.40} is not a language's code, like de, ja or pt-BR{hint}")


def main_language(tag: str) -> str:
    """`pt` for `pt-BR`."""
    return tag.partition("-")[0]


def _known_tag(text: str) -> str | None:
    from babel import Locale, UnknownLocaleError

    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}", text):
        return None
    try:
        locale = Locale.parse(text, sep="-")
    except (ValueError, UnknownLocaleError):
        return None
    return "-".join(filter(None, (locale.language, locale.script, locale.territory)))


def _tags_by_name() -> dict[str, str]:
    from babel import Locale, localedata

    tags = {}
    for tag, name in Locale(ENGLISH).languages.items():
        if len(tag) == 2 and localedata.exists(tag):
            tags[name.lower()] = tags[(Locale(tag).language_name or name).lower()] = tag
    return tags

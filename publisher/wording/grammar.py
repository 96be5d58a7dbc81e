"""A language's plurals, dates, lists and week, from Babel. Plain English needs none of it."""

from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Any

from publisher.config.languages import ENGLISH
from publisher.config.plain import WEEKDAYS
from publisher.wording.phrases import PLAIN, Phrase, capitalised

if TYPE_CHECKING:
    from babel import Locale

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
ALONE = "alone"
"""The form of a month or a weekday outside a date, as in Polish *styczeń* beside *5 stycznia*."""


@cache
def _locale(language: str) -> "Locale":
    from babel import Locale

    return Locale.parse(language, sep="-")


def english_name(language: str) -> str:
    return "English" if language == ENGLISH else _locale(language).english_name or language


def plural_form(language: str, count: Any) -> str:
    if language == ENGLISH or not isinstance(count, int | float):
        return "one" if count == 1 else "other"
    return _locale(language).plural_form(count)


@cache
def plural_examples(language: str) -> dict[str, list[int]]:
    """Each form that whole numbers below 1,000 take, with those numbers."""
    examples: dict[str, list[int]] = {form: [] for form in PLURAL_FORMS}
    for count in range(1000):
        examples[plural_form(language, count)].append(count)
    return {form: counts for form, counts in examples.items() if counts}


def all_plural_forms(language: str) -> set[str]:
    """The language's plural forms, even those that only millions or fractions take."""
    return {"one", "other"} | (set() if language == ENGLISH else _locale(language).plural_form.tags)


def list_of(language: str, items: list[str]) -> str:
    from babel.lists import format_list

    return format_list(items, locale=_locale(language))


@cache
def supplied(language: str) -> dict[str, dict[str, Any]]:
    """By file, the wording that nobody has to translate."""
    if language == ENGLISH:
        return {}
    locale = _locale(language)
    lists = locale.list_patterns["standard"]
    patterns = {
        "long": locale.date_formats["full"],
        "plain": locale.date_formats["long"],
        "short": locale.datetime_skeletons["MMMMd"],
        "month": locale.datetime_skeletons["yMMMM"],
    }
    common = {
        "language": language,
        "weekdays": _names(locale.days, "wide", language),
        "months": _names(locale.months, "wide", language),
        "dates": {name: _with_blanks(str(text), locale) for name, text in patterns.items()},
        "list": {
            "comma": lists.get("middle", "{0}, {1}").format("", ""),
            "and": lists.get("end", "{0}, {1}").format("{most}", "{last}"),
        },
    }
    archive = {
        "weekdays": _names(locale.days, "abbreviated", language),
        "week_starts_on": WEEKDAYS[_first_weekday(locale)].title(),
    }
    return {"common": common, "site": {"archive": archive}}


def own_name(language: str) -> str:
    """What a language calls itself, such as `Deutsch`."""
    return capitalised(_locale(language).get_display_name() or language, language)


def _names(data: Any, width: str, language: str) -> list[Phrase]:
    """Outside a blank a name is a heading, so it has a capital."""
    in_date, alone = data["format"][width], data["stand-alone"][width]
    return [
        Phrase.of({PLAIN: in_date[n], ALONE: alone[n]}, capitalised(alone[n], language))
        for n in sorted(alone)
    ]


def _with_blanks(pattern: str, locale: "Locale") -> str:
    """A date pattern such as `d. MMMM y` in the wording's own notation."""
    from babel.dates import format_date, tokenize_pattern

    names = {"d": "{day}", "y": "{year}", "E": "{weekday}", "c": f"{{weekday:{ALONE}}}"}
    names |= {"M": "{month}", "L": f"{{month:{ALONE}}}"}
    parts = []
    for _, token in tokenize_pattern(pattern):
        if isinstance(token, str):
            parts.append(token)
        elif token[0] in "ML" and token[1] <= 2:
            parts.append("{month_number}")
        else:
            # What is left is the era, which is the same for every date.
            letter, length = token
            parts.append(names.get(letter) or format_date(date.max, letter * length, locale))
    return "".join(parts)


def _first_weekday(locale: "Locale") -> int:
    """A week's first day depends on the country, so a bare language takes its likeliest one."""
    from babel.core import get_global

    if not locale.territory and (likeliest := get_global("likely_subtags").get(str(locale))):
        return _locale(f"und-{likeliest.rpartition('_')[2]}").first_week_day
    return locale.first_week_day

"""Every word that a reader sees: English, under a language's own, under the user's changes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

from publisher.config.languages import ENGLISH, main_language
from publisher.config.plain import WEEKDAYS
from publisher.config.yamlfile import Document, Place, did_you_mean, read_yaml
from publisher.support.errors import InputError, counted
from publisher.support.files import digest_files, for_shell
from publisher.wording import files as wording_files
from publisher.wording import grammar
from publisher.wording.overlay import BY, Overlay, each_text, from_english, key_of
from publisher.wording.phrases import (
    BLANK,
    LOWER,
    Counted,
    Phrase,
    capitalised,
    fill,
    forms_of,
    joined,
)

KEYS_NAMED = 3


@dataclass(frozen=True)
class Wording:
    """Call it with a key such as `common.levels.easy`, whose first part names the file."""

    overrides: Path | None = field(default=None, repr=False, hash=False)
    """The user's `wording/` folder."""
    digest: str = ""
    language: str = ENGLISH
    files: tuple[Path, ...] = field(default=(), repr=False, hash=False)
    """The files that lie over English. A later one overrides an earlier."""

    @classmethod
    def load(cls, templates: Path | None = None, language: str = ENGLISH) -> "Wording":
        """Mistakes in the user's template folder are raised now."""
        own = wording_files.own_files(templates, language) if templates else []
        files = *wording_files.translations(language), *own
        return cls.of_files(files, language, templates / "wording" if templates else None)

    @classmethod
    def of_files(cls, files: Sequence[Path], language: str, own: Path | None = None) -> "Wording":
        """`own` is the user's folder, if any of the files are theirs."""
        contents = digest_files([*sorted(wording_files.OURS.glob("*.yaml")), *files])
        wording = cls(own, contents, language, tuple(files))
        if own:
            _check_forms_exist(wording)
            wording.first_weekday()
        return wording

    def __call__(self, key: str, /, **blanks: object) -> str:
        """Plain text with its `{blanks}` filled. `count` chooses a plural form."""
        text = self.tree(key)
        if isinstance(text, Counted):
            count = blanks[text.by]
            exact = str(int(count)) if isinstance(count, int) else ""
            form = exact if exact in text else grammar.plural_form(self.language, count)
            text = text.get(form, text["other"])
        return fill(text, blanks, self.language)

    @lru_cache(maxsize=8192)  # noqa: B019
    def tree(self, key: str) -> Any:
        """The text, list or mapping under a key, with blanks unfilled. Do not change it."""
        name, *path = key.split(".")
        value, _ = _file(self, name)
        for part in path:
            value = value[int(part) if isinstance(value, list) else part]
        return value

    def texts(self, key: str) -> Iterator[str]:
        """All the text under a key, in every form."""
        for text in _phrases(self.tree(key)):
            yield from (text, *text.forms.values()) if isinstance(text, Phrase) else [text]

    def for_scripts(self, key: str) -> Any:
        """The tree under a key, as static/game/words.js reads it."""
        return _as_json(self.tree(key))

    def date(self, day: date, form: str = "long") -> str:
        """A date in one of the forms under `common.dates`, whatever the machine's locale."""
        text = self(
            f"common.dates.{form}",
            weekday=self.tree("common.weekdays")[day.weekday()],
            day=day.day,
            month=self.tree("common.months")[day.month - 1],
            month_number=day.month,
            year=day.year,
        )
        # Outside a blank a date is a heading, and many languages have no capital for it otherwise.
        return Phrase.of(forms_of(text), capitalised(text, self.language))

    def first_weekday(self) -> int:
        """Monday is 0. The wording names the day in its own language or in English."""
        given = self("site.archive.week_starts_on")
        for names in self.tree("common.weekdays"), WEEKDAYS:
            if given.lower() in (lower := [name.lower() for name in names]):
                return lower.index(given.lower())
        known = ", ".join(self.tree("common.weekdays"))
        raise InputError(f"{self.source('site')}: archive.week_starts_on: is not one of {known}")

    def level(self, level: str) -> str:
        return self(f"common.levels.{level}")

    def size(self, width: int, height: int | None = None) -> str:
        return self("common.size", width=width, height=height or width)

    def listed(self, items: Sequence[str]) -> str:
        return joined(items, self._list_of)

    def sentences(self, sentences: Iterable[str]) -> str:
        """The sentences as one text, without any that is empty."""
        return self("common.between_sentences").join(filter(None, sentences))

    def is_from_babel(self, *keys: str) -> bool:
        """Whether these keys of `common.yaml` are all just as the language's data has them."""
        data = grammar.supplied(self.language).get("common", {})
        return bool(data) and all(
            self.for_scripts(f"common.{key}") == _as_json(data[key]) for key in keys
        )

    def source(self, name: str) -> Path:
        """The file to name in a message: the uppermost one of that name."""
        named = [path for path in self.files if wording_files.name_of(path) == name]
        return named[-1] if named else Path("wording", f"{name}.yaml")

    def unfilled(self, name: str) -> list[str]:
        """The keys of a file that only English gives in full."""
        _, filled = _file(self, name)
        texts = each_text(wording_files.english(name))
        return [key_of(name, place) for place, _ in texts if place not in filled]

    def left_in_english(self, names: Iterable[str] | None = None) -> list[str]:
        """The keys whose words a reader of another language would see in English."""
        if main_language(self("common.language")) == ENGLISH:
            return []
        keys = (key for name in names or wording_files.file_names() for key in self.unfilled(name))
        return [key for key in keys if re.search("[A-Za-z]{2}", BLANK.sub("", str(self.tree(key))))]

    def advice(self, names: Iterable[str], languages: Sequence[str] = ()) -> Iterator[str]:
        """What the user should know of the files in `names`. A site may have more `languages`."""
        if keys := self.left_in_english(names):
            named = ", ".join(keys[:KEYS_NAMED]) + (", …" if len(keys) > KEYS_NAMED else "")
            language, folder = self("common.language"), self.overrides or "templates/wording"
            yield (
                f"{counted(len(keys), 'key')} fell back to English ({named}). To fill them in, "
                f"run: hitori-publisher translate {language} --to-dir {for_shell(folder)}"
            )
        read = {tag for each in (self.language, *languages) for tag in (each, main_language(each))}
        for path in wording_files.language_folders(self.overrides) if self.overrides else ():
            if path.name not in read:
                yield f"{path} is read only with `language: {path.name}`."

    def _list_of(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        if self.is_from_babel("list"):
            return grammar.list_of(self.language, items)
        most = self("common.list.comma").join(items[:-1])
        return self("common.list.and", most=most, last=items[-1])


@lru_cache(maxsize=64)
def _file(wording: Wording, name: str) -> tuple[Any, set[Place]]:
    """A file's tree of texts, and the places of those that are not left to English."""
    english = wording_files.english(name)
    tree, filled = from_english(english, wording.language), set[Place]()
    babel = Document(Path("Babel"), grammar.supplied(wording.language).get(name))
    paths = [path for path in wording.files if wording_files.name_of(path) == name]
    for document in babel, *map(read_yaml, paths):
        overlay = Overlay(name, wording.language, document)
        tree = overlay.apply(english, tree, document.data)
        document.refuse_if_faulty()
        filled |= overlay.filled
    return tree, filled


def _check_forms_exist(wording: Wording) -> None:
    """A blank may ask for a form that only some texts have, but not for one that none has."""
    names = wording_files.file_names()
    texts = (text for name in names for text in _phrases(wording.tree(name)))
    known = {LOWER, grammar.ALONE}.union(*map(forms_of, texts))
    for name in names:
        for place, _ in each_text(wording_files.english(name)):
            for blank in BLANK.finditer(" ".join(wording.texts(key_of(name, place)))):
                if blank[3] and blank[3] not in known:
                    document = read_yaml(wording.source(name))
                    hint = did_you_mean(blank[3], known)
                    document.fault(place, f"no text has the form that {blank[0]} asks for{hint}")
                    document.refuse_if_faulty()


def _phrases(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for part in value.values() if isinstance(value, dict) else value:
            yield from _phrases(part)


def _as_json(value: Any) -> Any:
    if isinstance(value, str):
        return dict(value.forms) if isinstance(value, Phrase) else value
    if isinstance(value, list):
        return list(map(_as_json, value))
    by = {BY: value.by} if isinstance(value, Counted) and value.by != Counted.by else {}
    return {key: _as_json(part) for key, part in value.items()} | by

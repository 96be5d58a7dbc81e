"""Join our scripts, and our styles, so that a page loads few files.

The scripts are written as modules, which a page opened from disk cannot load. So an *entry*, a
file that no other imports, is published as one plain script with all that it imports, its *parts*.
Those share one function's scope, so each top-level name is unique among them.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from rjsmin import jsmin

from publisher.support.errors import InputError
from publisher.support.files import read_text

MOST_SOURCE_BYTES = 1024 * 1024
RULES_THAT_COME_FIRST = re.compile(r"^(@(?:charset|import)\b.*;)[ \t]*$", re.M)
"""A browser ignores these after any other rule, and a user's style may have some."""
GAME_FOLDER = "static/game/"
COPY_AGAIN = (
    "If this file was copied from an earlier release, delete it, or make your changes again in a "
    "copy of this release's."
)
_INDENTS_AND_COMMENTS = re.compile(r"^\s*(?:/\*[\s\S]*?\*/\s*)*", re.M)
SCRIPT_FRAME = '(() => {{\n"use strict";\n{}\n}})();\n'

IMPORTS = {
    ".js": re.compile(
        r"""^import\s*(?:\{(?:\s*[\w$]+\s*,)*\s*(?:[\w$]+\s*)?\}\s*from\s*)?"""
        r"""["'](\.\.?/[^"']+)["'];?[ \t]*\n?""",
        re.M,
    ),
    # Only from the same folder, so that the addresses inside a part mean the same in its entry.
    ".css": re.compile(r"""^@import\s*["'](\./[^"'/]+)["'];[ \t]*\n?""", re.M),
}
EXPORT = re.compile(r"^export\s+(?=(?:async|class|const|function|let)\b)", re.M)
MODULE_SYNTAX = re.compile(r"""^(?:import|export)(?=[\s{*"'])""", re.M)
DECLARATION = re.compile(
    r"^(?:export\s+)?(?:async\s+)?(?:class|const|function|let|var)\s+(\[[^]]*\]|[\w$]+)", re.M
)
_IMPORTED = re.compile(r"^import\s*\{([^}]*)\}", re.M)
_SELECTOR = re.compile(r"(?:^|(?<=[{};]))[^{};]*\{")
_METHOD = re.compile(r"^ {2}(?:(?:async|get|set|static) )*([\w$]+)\(.*\) \{$", re.M)
"""A public method of a class, if the script is laid out as ours are."""
FOLD = "\0"
"""It stands for a line end inside a template string. No text that we read holds one."""


class Sources:
    """The files under `static/` by address: `ours`, and over them the user's.

    `made` has texts that take the place of some of ours.
    """

    def __init__(
        self,
        ours: Mapping[str, Path],
        theirs: Mapping[str, Path],
        made: Mapping[str, str] | None = None,
    ) -> None:
        self._paths = {**ours, **theirs}
        self._ours = {
            address: _read_ours(path) for address, path in ours.items() if path.suffix in IMPORTS
        }
        self.parts = {part for each in self._ours.items() for part in _imports(*each)}
        """Our files that are published only inside an entry."""
        self._made = made or {}
        self._theirs = theirs.keys()

    def entries(self) -> list[str]:
        return [address for address in self._ours if address not in self.parts]

    def copied(self) -> dict[str, Path]:
        """Pictures, and any style or script of the user's that replaces none of ours."""
        return {name: path for name, path in self._paths.items() if name not in self._ours}

    def joined(self, entry: str) -> str:
        order = list(self.in_order(entry))
        if entry in self._theirs:
            if entry.startswith(GAME_FOLDER) and entry.endswith(".css"):
                self._check_game_style(entry, order)
            if order == [entry] and not MODULE_SYNTAX.search(self._text(entry)):
                return self._text(entry).replace(FOLD, "\n")
        text = "\n".join(map(self._plain, order))
        if entry.endswith(".css"):
            first = "".join(f"{rule}\n" for rule in RULES_THAT_COME_FIRST.findall(text))
            return f"{first}{RULES_THAT_COME_FIRST.sub('', text)}\n"
        if not self._theirs.isdisjoint(order):
            self._check_theirs(order)
        return SCRIPT_FRAME.format(text).replace(FOLD, "\n")

    def in_order(self, address: str, seen: set[str] | None = None) -> Iterator[str]:
        """Each file comes after those that it imports, as modules run."""
        seen = set() if seen is None else seen
        if address in seen:
            return
        seen.add(address)
        for part in _imports(address, self._text(address)):
            if part not in self._paths:
                raise InputError(f"{self._paths[address]}: imports {part}, which is not there")
            yield from self.in_order(part, seen)
        yield address

    def _check_game_style(self, entry: str, order: list[str]) -> None:
        """A control or a state of a square that has no rule could not be seen."""
        theirs = _styled_names("".join(map(self._text, order)))
        if missing := _styled_names(self._ours[entry]) - theirs:
            cause = f"has no rule for `{min(missing)}`, which the game needs"
            raise InputError(f"{self._paths[entry]}: {cause}. {COPY_AGAIN}")

    def _check_theirs(self, order: list[str]) -> None:
        """Refuse a file of the user's that would stop the whole script in the browser."""
        declared = {address: declared_names(self._text(address)) for address in order}
        for address in (address for address in order if address in self._theirs):
            for other in order:
                if other != address and (twice := declared[address] & declared[other]):
                    raise InputError(
                        f"{self._paths[address]}: declares `{min(twice)}`, and so does {other}; "
                        "give yours another name"
                    )
            if absent := _imported_names(self._text(address)).difference(*declared.values()):
                cause = f"imports `{min(absent)}`, which no script has"
                raise InputError(f"{self._paths[address]}: {cause}. {COPY_AGAIN}")
            if address in self.parts:
                self._check_replacement(address, [other for other in order if other != address])

    def _check_replacement(self, address: str, others: list[str]) -> None:
        """A part of the user's must give the `others` all that they take from ours."""
        path, ours, theirs = self._paths[address], self._ours[address], self._text(address)
        lacking = exported_names(ours) - exported_names(theirs)
        lacking |= set(_METHOD.findall(ours)) - _names(theirs)
        if needed := lacking & _names("\n".join(map(self._text, others))):
            raise InputError(f"{path}: lacks `{min(needed)}`, which our scripts use. {COPY_AGAIN}")
        if not MODULE_SYNTAX.search(theirs) and (used := _imported_names(ours) & _names(theirs)):
            raise InputError(f"{path}: uses `{min(used)}` without importing it. {COPY_AGAIN}")

    def _text(self, address: str) -> str:
        if address in self._theirs:
            return _read_theirs(self._paths[address])
        return self._made.get(address) or self._ours[address]

    def _plain(self, address: str) -> str:
        """A file without its module syntax. A user's keeps its comments and layout."""
        text, suffix = self._text(address), posixpath.splitext(address)[1]
        if suffix in IMPORTS:
            text = IMPORTS[suffix].sub(lambda found: "\n" * found[0].count("\n"), text)
        if suffix == ".js":
            text = EXPORT.sub("", text)
            if found := MODULE_SYNTAX.search(text):
                line = text.replace(FOLD, "\n").count("\n", 0, found.start()) + 1
                raise InputError(
                    f"{self._paths[address]}:{line}: this {found[0]} cannot be joined; write "
                    '`import { name } from "./file.js";`, or `export` before a declaration'
                )
            # The semicolon ends a last statement that has none.
            text += "\n;" if address in self._theirs else ""
        return text if address in self._theirs else _shrunk(text, suffix)


@cache
def _shrunk(text: str, suffix: str) -> str:
    # rcssmin would change what `a :is(b)` selects inside `@container`.
    return str(jsmin(text)) if suffix == ".js" else _INDENTS_AND_COMMENTS.sub("", text).rstrip()


@cache
def _read_ours(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _read_theirs(path: Path) -> str:
    text = read_text(path, MOST_SOURCE_BYTES)
    return _folded(text) if path.suffix == ".js" else text


@lru_cache(maxsize=64)
def _folded(script: str) -> str:
    """Each template string goes on one line, so that no rule about lines reaches inside it."""
    from pygments.lexers.javascript import JavascriptLexer
    from pygments.token import String

    return "".join(
        text.replace("\n", FOLD) if kind is String.Backtick else text
        for _, kind, text in JavascriptLexer().get_tokens_unprocessed(script)
    )


def _names(script: str) -> set[str]:
    """Every word outside the script's comments."""
    return set(re.findall(r"[\w$]+", jsmin(script)))


def declared_names(script: str) -> set[str]:
    """The names that are declared at the script's top level."""
    return _names(" ".join(DECLARATION.findall(script)))


def exported_names(script: str) -> set[str]:
    found = (each[1] for each in DECLARATION.finditer(script) if each[0].startswith("export"))
    return _names(" ".join(found))


def _imported_names(script: str) -> set[str]:
    return _names(" ".join(_IMPORTED.findall(script)))


def _styled_names(style: str) -> set[str]:
    """The ids and `data-` attributes in a style's selectors."""
    return set(re.findall(r"(?:#|(?<=\[)data-)[\w-]+", " ".join(_SELECTOR.findall(style))))


@lru_cache(maxsize=256)
def _imports(address: str, text: str) -> list[str]:
    pattern, folder = IMPORTS.get(posixpath.splitext(address)[1]), posixpath.dirname(address)
    names = pattern.findall(text) if pattern else []
    return [posixpath.normpath(posixpath.join(folder, name)) for name in names]

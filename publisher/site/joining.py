"""Join our scripts, and our styles, so that a page loads few files.

The scripts are written as modules, which a page opened from disk cannot load. So an *entry*, a
file that no other imports, is published as one plain script with all that it imports, its *parts*.
Those share one function's scope, so each top-level name is unique among them.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from publisher.site.module_syntax import (
    EXPORT,
    FOLD,
    IMPORTS,
    MODULE_SYNTAX,
    declared_names,
    folded,
    imports,
)
from publisher.support.errors import InputError
from publisher.support.files import read_text

MOST_SOURCE_BYTES = 1024 * 1024
RULES_THAT_COME_FIRST = re.compile(r"^(@(?:charset|import)\b.*;)[ \t]*$", re.M)
"""A browser ignores these after any other rule, and a user's style may have some."""
TYPE_CAST = re.compile(r"/\*\* @type \{.*?\} \*/ ?")
INDENTS_AND_COMMENTS = re.compile(r"^\s*(?:(?://.*|/\*[\s\S]*?\*/)\s*)*", re.M)

SCRIPT_FRAME = '(() => {{\n"use strict";\n{}\n}})();\n'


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
        our_texts = {
            address: _read_ours(path) for address, path in ours.items() if path.suffix in IMPORTS
        }
        self._our_imports = {address: imports(address, text) for address, text in our_texts.items()}
        self._parts = {part for parts in self._our_imports.values() for part in parts}
        replacing = {
            address: _read_theirs(path) for address, path in theirs.items() if address in our_texts
        }
        self._texts = {**our_texts, **(made or {}), **replacing}
        self._theirs = set(theirs)

    def entries(self) -> list[str]:
        return [address for address in self._our_imports if address not in self._parts]

    def copied(self) -> dict[str, Path]:
        """Pictures, and any style or script of the user's that replaces none of ours."""
        return {name: path for name, path in self._paths.items() if name not in self._our_imports}

    def joined(self, entry: str) -> str:
        order = list(self.in_order(entry))
        if (
            order == [entry]
            and entry in self._theirs
            and not MODULE_SYNTAX.search(self._text(entry))
        ):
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
        for part in imports(address, self._text(address)):
            if part not in self._paths:
                raise InputError(f"{self._paths[address]}: imports {part}, which is not there")
            yield from self.in_order(part, seen)
        yield address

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

    def _text(self, address: str) -> str:
        if address in self._texts:
            return self._texts[address]
        return _read_theirs(self._paths[address])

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
        return text if address in self._theirs else _compact(text)


@cache
def _compact(text: str) -> str:
    return INDENTS_AND_COMMENTS.sub("", TYPE_CAST.sub("", text)).rstrip()


@cache
def _read_ours(path: Path) -> str:
    return read_text(path, MOST_SOURCE_BYTES)


def _read_theirs(path: Path) -> str:
    text = read_text(path, MOST_SOURCE_BYTES)
    return folded(text) if path.suffix == ".js" else text

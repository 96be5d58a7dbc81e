"""What a script or style imports, and the names that it declares and uses."""

import posixpath
import re
from functools import lru_cache

from rjsmin import jsmin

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
NAME = re.compile(r"[\w$]+")
FOLD = "\0"
"""It stands for a line end inside a template string. No text that we read holds one."""


@lru_cache(maxsize=64)
def folded(script: str) -> str:
    """Each template string goes on one line, so that no rule about lines reaches inside it."""
    from pygments.lexers.javascript import JavascriptLexer
    from pygments.token import String

    return "".join(
        text.replace("\n", FOLD) if kind is String.Backtick else text
        for _, kind, text in JavascriptLexer().get_tokens_unprocessed(script)
    )


def names(script: str) -> set[str]:
    """Every word outside the script's comments."""
    return set(NAME.findall(jsmin(script)))


def declared_names(script: str) -> set[str]:
    """The names that are declared at the script's top level."""
    return names(" ".join(DECLARATION.findall(script)))


def exported_names(script: str) -> set[str]:
    found = (each[1] for each in DECLARATION.finditer(script) if each[0].startswith("export"))
    return names(" ".join(found))


def imported_names(script: str) -> set[str]:
    return names(" ".join(_IMPORTED.findall(script)))


def methods(script: str) -> set[str]:
    """The public methods of the script's classes, if it is laid out as ours are."""
    return set(_METHOD.findall(script))


def styled_names(style: str) -> set[str]:
    """The ids and `data-` attributes in a style's selectors."""
    return set(re.findall(r"(?:#|(?<=\[)data-)[\w-]+", " ".join(_SELECTOR.findall(style))))


@lru_cache(maxsize=256)
def imports(address: str, text: str) -> list[str]:
    pattern, folder = IMPORTS.get(posixpath.splitext(address)[1]), posixpath.dirname(address)
    names = pattern.findall(text) if pattern else []
    return [posixpath.normpath(posixpath.join(folder, name)) for name in names]

"""What a script or style imports, and the names that a script declares."""

import posixpath
import re
from functools import lru_cache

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


def declared_names(script: str) -> set[str]:
    """Those at its top level."""
    return set(NAME.findall(" ".join(DECLARATION.findall(script))))


@lru_cache(maxsize=256)
def imports(address: str, text: str) -> list[str]:
    pattern, folder = IMPORTS.get(posixpath.splitext(address)[1]), posixpath.dirname(address)
    names = pattern.findall(text) if pattern else []
    return [posixpath.normpath(posixpath.join(folder, name)) for name in names]

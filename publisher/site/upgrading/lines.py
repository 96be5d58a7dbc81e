"""A script or style as lines of code: how two differ, and which names a line can see."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from publisher.site.module_syntax import EXPORT, NAME

Lines = list[str]

_COMMENT = re.compile(r"""^[ \t]*(?://.*|/\*[\s\S]*?\*/|["']use strict["'];?)""", re.M)
_NOT_CODE = re.compile(
    r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|/\*.*?\*/|(?<!\S)//.*|(`(?:\\.|[^`\\\n])*`)"""
)
_IN_A_TEMPLATE = re.compile(r"\$\{([^{}]*)\}")
_CONTINUES = re.compile(r"\s*(?:else|catch|finally)\b")
_USED = re.compile(r"#[\w$]+|(?:(?<=\.\.\.)|(?<![\w$.#]))[A-Za-z_$][\w$]*(?![\w$:])")
_VARIABLES = re.compile(r"\b(?:class|const|function|let|var)\s+(\[[^]]*\]|\{[^=]*\}|[\w$]+)")
_PARAMETERS = re.compile(
    r"^\s*(?!(?:if|for|while|switch)\b)[\w$# ]+\(([^()]*)\)\s*\{$|\(([^()]*)\)\s*=>", re.M
)
_MEMBER = re.compile(r"^ {2}(?:(?:async|get|set|static) )*(#?[\w$]+)(?:\(.*\) \{$| =|;)", re.M)


@dataclass(frozen=True)
class Edit:
    """The lines `old` of an original became the lines `new` of its copy."""

    old: slice
    new: slice


def code_lines(text: str) -> Lines:
    """Without comments, empty lines, and the words that only tell a module from a plain script."""
    lines = _COMMENT.sub("", EXPORT.sub("", text)).split("\n")
    return [line.rstrip() for line in lines if line.strip()]


def bare(lines: Sequence[str]) -> Lines:
    """For comparing: an editor may have changed the spaces and the quotation marks."""
    return [" ".join(line.split()).replace("'", '"') for line in lines]


def edits_between(original: Lines, copy: Lines) -> Iterator[Edit]:
    """Each leaves as many brackets open as the lines that it replaces."""
    first = None
    matcher = SequenceMatcher(None, bare(original), bare(copy), autojunk=False)
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if kind == "equal":
            continue
        first = first or (old_start, new_start)
        edit = Edit(slice(first[0], old_end), slice(first[1], new_end))
        if open_brackets(original[edit.old]) == open_brackets(copy[edit.new]):
            yield edit
            first = None
    if first:
        yield Edit(slice(first[0], len(original)), slice(first[1], len(copy)))


def open_brackets(lines: Sequence[str]) -> int:
    code = _code(lines)
    return sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))


def is_between_statements(lines: Lines, place: int) -> bool:
    if _CONTINUES.match("".join(lines[place : place + 1])):
        return False
    return not place or _code(lines[place - 1 : place]).rstrip().endswith((";", "{", "}"))


def statements(lines: Lines) -> Iterator[Lines]:
    start = 0
    for end in range(1, len(lines) + 1):
        is_whole = not open_brackets(lines[start:end]) and is_between_statements(lines, end)
        if is_whole or end == len(lines):
            yield lines[start:end]
            start = end


def places_of(wanted: Lines, lines: Lines) -> list[int]:
    wanted, lines = bare(wanted), bare(lines)
    return [at for at in range(len(lines)) if lines[at : at + len(wanted)] == wanted]


def used_names(lines: Sequence[str]) -> set[str]:
    """Variables and private members, but no properties."""
    return set(_USED.findall(_code(lines)))


def all_names(lines: Sequence[str]) -> set[str]:
    return set(NAME.findall(_code(lines)))


def own_names(lines: Sequence[str]) -> set[str]:
    """The variables and private members that these lines declare, at any depth."""
    variables = NAME.findall(" ".join(_VARIABLES.findall(_code(lines))))
    return {*variables, *(name for name in member_names(lines) if name.startswith("#"))}


def member_names(lines: Sequence[str]) -> set[str]:
    return set(_MEMBER.findall(_code(lines))) - {"if", "for", "while", "switch", "return"}


def names_around(lines: Lines, place: slice) -> set[str]:
    """Those that the blocks around a place declare outside it, going by the indents."""
    inside = lines[place] or lines[place.start : place.start + 1] or [""]
    around = []
    for is_above, side in (True, lines[: place.start][::-1]), (False, lines[place.stop :]):
        depth = _indent(inside[0]) + (2 if inside[0].lstrip().startswith("}") else 0)
        for line in side:
            opens_a_block_around = _indent(line) < depth and is_above
            if opens_a_block_around or (_indent(line) == depth and "for (" not in line):
                around.append(line if opens_a_block_around else _PARAMETERS.sub(_no_names, line))
            depth = min(depth, _indent(line))
    parameters = (text for found in _PARAMETERS.findall(_code(around)) for text in found)
    return own_names(around) | set(NAME.findall(" ".join(parameters)))


def _no_names(found: re.Match[str]) -> str:
    return f"{found[0].partition('(')[0]}() {{"


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _code(lines: Sequence[str]) -> str:
    """Of a template string, only what stands between `${` and `}` is code."""
    return _NOT_CODE.sub(
        lambda found: " ".join(_IN_A_TEMPLATE.findall(found[1] or "")), "\n".join(lines)
    )

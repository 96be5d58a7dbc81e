"""Files in the user's template folder that would not do what the user meant."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from publisher.config.pictures import PICTURE_KINDS, check_picture
from publisher.support.bundled import TEMPLATES
from publisher.support.errors import InputError, first_of
from publisher.support.files import visible_files

TEMPLATE_KINDS = (".html", ".xml", ".css", ".svg", ".txt")
CUSTOM_STYLE = "static/custom.css"
_DRAWN = "favicon", "icon-192", "icon-512", "icon-maskable", "preview"
ONLY_THE_USERS = CUSTOM_STYLE, *(f"static/{name}.png" for name in _DRAWN)
"""Names that mean something in the user's folder, though ours has no such file."""

_ADDED_ENDING = re.compile(r"(?<=\w)(\.\w+)(?:\.(?:txt|j2|jinja2?)|\1)$")
_FOR_HTML = re.compile(r"\.(?:htm|j2|jinja2?)$")


def check_own_files(folder: Path) -> None:
    """Refuse a picture that is none, and a file whose name or place is nearly one of ours."""
    files = dict(visible_files(folder))
    faults = [
        f"{files[name]}: nothing uses this file; to have it used, move it to {folder / meant}"
        for name, meant in _not_named_anywhere(files)
        if meant and meant not in files
    ]
    for name, path in files.items():
        if name.startswith("static/") and path.suffix.lower() in PICTURE_KINDS:
            try:
                check_picture(path)
            except ValueError as error:
                faults.append(f"{path.parent}: {error}")
    if faults:
        raise InputError(first_of(faults))


def unused_files(folder: Path) -> list[Path]:
    """Pages, styles and scripts that are neither used as templates nor copied to the site."""
    files = dict(visible_files(folder))
    return [
        files[name]
        for name, _ in _not_named_anywhere(files)
        if name.endswith((".html", ".css", ".js")) and not name.startswith("static/")
    ]


def lacks_navigation(folder: Path) -> bool:
    """Whether the user's base.html is a whole one, with a menu of its own."""
    base = folder / "base.html"
    text = base.read_bytes().replace(b"\0", b"") if base.is_file() else None
    return text is not None and not re.search(rb"%[-+\s]*extends\b|\bnavigation\.|site-links", text)


def _not_named_anywhere(files: dict[str, Path]) -> Iterator[tuple[str, str | None]]:
    """The files that neither we nor the user's other files name, each with its likely name."""
    ours = [name for name, _ in visible_files(TEMPLATES) if not name.startswith("wording/")]
    ours += ONLY_THE_USERS
    texts = {
        name: path.read_bytes().replace(b"\0", b"")
        for name, path in files.items()
        if path.suffix in (*TEMPLATE_KINDS, ".js")
    }
    for name in sorted(files.keys() - ours):
        # A style names its neighbours without their folder.
        called = (PurePosixPath(name).name if name.startswith("static/") else name).encode()
        # A link to a template leads nowhere, so only another template's tag makes use of one.
        is_page = name.endswith(".html") and not name.startswith("static/")
        tag = rb"%[-+\s]*(?:include|extends|import|from|set)\b[^%]*[\"']"
        before = tag if is_page else rb"[\"'(/]"
        mention = re.compile(before + re.escape(called))
        if not any(mention.search(text) for other, text in texts.items() if other != name):
            yield name, _likely_name(name, ours)


def _likely_name(name: str, ours: list[str]) -> str | None:
    tidied = _FOR_HTML.sub(".html", _ADDED_ENDING.sub(r"\1", name.lower()))
    if name.startswith("static/"):
        # Any file may be there to be linked to, so only the style that loads itself is looked for.
        return CUSTOM_STYLE if _is_near(PurePosixPath(tidied).name, "custom.css") else None
    path = PurePosixPath(re.sub(r"^(?:templates?|default)/", "", tidied))
    folders = sorted({str(PurePosixPath(our).parent) for our in ours})
    near_folders = get_close_matches(str(path.parent), folders, n=1, cutoff=0.8)
    if not near_folders:
        return None  # A folder of the user's own, perhaps of old copies.
    alike = [our for our in ours if _is_near(path.name, PurePosixPath(our).name)]
    return min(
        alike, key=lambda our: str(PurePosixPath(our).parent) not in near_folders, default=None
    )


def _is_near(name: str, ours: str) -> bool:
    """The same but for a letter or so. A number, as in `base2.html`, marks a copy."""
    (stem, _, ending), (our_stem, _, our_ending) = name.partition("."), ours.partition(".")
    if ending != our_ending or re.sub(r"\D", "", stem) != re.sub(r"\D", "", our_stem):
        return False
    return sorted(stem) == sorted(our_stem) or bool(
        get_close_matches(stem, [our_stem], cutoff=0.85)
    )

"""Files in the user's template folder that would not do what the user meant."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from publisher.config.pictures import PICTURE_KINDS, UNSTRIPPED_KINDS, check_picture
from publisher.support.bundled import TEMPLATES
from publisher.support.errors import InputError, first_of
from publisher.support.files import visible_files
from publisher.wording.files import nothing_uses

TEMPLATE_KINDS = (".html", ".xml", ".css", ".svg", ".txt")
CUSTOM_STYLE = "static/custom.css"
_DRAWN = "favicon", "icon-192", "icon-512", "icon-maskable", "preview"
ONLY_THE_USERS = CUSTOM_STYLE, *(f"static/{name}.png" for name in _DRAWN)
"""Names that mean something in the user's folder, though ours has no such file."""

_OVERRIDE = re.compile(
    r"(?:templates?/|default/)?(.+?\.(?:html?|xml|css|js|png))(?:\.(?:txt|j2|jinja2?))?"
)
"""A name that could be meant for one of ours, with any folder or ending that came with a copy."""
NEAR = 0.85
"""difflib's least ratio for a name that is a slip for one of ours."""


def check_own_files(folder: Path) -> None:
    """Refuse a picture that cannot be stripped, and an unused file named nearly as ours is."""
    faults = [nothing_uses(path, meant) for path, meant in unused_files(folder) if meant]
    for name, path in visible_files(folder):
        if name.startswith("static/") and path.suffix.lower() in UNSTRIPPED_KINDS:
            faults.append(
                f"{path}: would be published with its place and camera; save it as .jpg, .png or "
                ".webp, or put it in `public` to publish it as it is"
            )
        elif name.startswith("static/") and path.suffix.lower() in PICTURE_KINDS:
            try:
                check_picture(path)
            except ValueError as error:
                faults.append(f"{path.parent}: {error}")
    if faults:
        raise InputError(first_of(faults))


def unused_files(folder: Path) -> Iterator[tuple[Path, Path | None]]:
    """Each page, style or script that nothing uses, and where it probably belongs, if anywhere."""
    files = dict(visible_files(folder))
    ours = [*(name for name, _ in visible_files(TEMPLATES)), *ONLY_THE_USERS]
    texts = {
        name: path.read_bytes().replace(b"\0", b"")
        for name, path in files.items()
        if path.suffix in (*TEMPLATE_KINDS, ".js")
    }
    for name in sorted(files.keys() - ours):
        override = _OVERRIDE.fullmatch(name.lower())
        if not override or _is_mentioned(name, texts):
            continue
        is_static = name.startswith("static/")
        # Any file under static/ is published, so the only slip there is for the style we load.
        meant = _nearest(override[1], [CUSTOM_STYLE] if is_static else ours)
        if meant and meant not in files:
            yield files[name], folder / meant
        elif not is_static and not name.endswith(".png"):
            yield files[name], None


def _is_mentioned(name: str, texts: dict[str, bytes]) -> bool:
    # A style names its neighbours without their folder.
    called = (PurePosixPath(name).name if name.startswith("static/") else name).encode()
    # A link to a template leads nowhere, so only another template's tag makes use of one.
    is_page = name.endswith(".html") and not name.startswith("static/")
    before = rb"%[-+\s]*(?:include|extends|import|from|set)\b[^%]*[\"']" if is_page else rb"[\"'(/]"
    mention = re.compile(before + re.escape(called))
    return any(mention.search(text) for other, text in texts.items() if other != name)


def _nearest(name: str, ours: list[str]) -> str | None:
    """The file of ours, of the same kind, whose path or bare name is nearly `name`."""
    alike = [our for our in ours if PurePosixPath(our).suffix.startswith(Path(name).suffix)]
    known = {PurePosixPath(our).name: our for our in alike} | {our: our for our in alike}
    return next((known[near] for near in get_close_matches(name, known, cutoff=NEAR)), None)

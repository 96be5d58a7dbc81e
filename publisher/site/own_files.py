"""The owner's files and settings that would not do what was meant: refused, or else named."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path, PurePosixPath

from publisher.config.languages import ENGLISH, main_language
from publisher.config.pictures import PICTURE_KINDS, UNSTRIPPED_KINDS, check_picture
from publisher.config.publication import Publication
from publisher.config.yamlfile import read_yaml
from publisher.support.bundled import SAMPLE_CONFIG, TEMPLATES
from publisher.support.errors import InputError, first_of
from publisher.support.files import visible_files
from publisher.wording.files import file_names, nothing_uses
from publisher.wording.words import Wording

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


def advice(config: Publication) -> list[str]:
    """Each line is given once, however many of the site's languages it holds for."""
    return list(dict.fromkeys(line for site in config.sites for line in _advice(site, config)))


def _advice(site: Publication, main: Publication) -> Iterator[str]:
    names = [name for name in file_names() if name != "book"]
    languages = [each.language for each in main.sites]
    yield from Wording.load(site.templates, site.language).advice(names, languages)
    if main_language(site.language) != ENGLISH:
        starter = read_yaml(SAMPLE_CONFIG / "publisher.yaml").data
        for key in "title", "tagline":
            if getattr(site, key) == starter[key]:
                place = f"translations.{site.language}.{key}" if site.root else key
                yield (
                    f"The site in `{site.language}` still has the starter's English {key}. "
                    f"Set `{place}`."
                )
    if not site.templates:
        return
    for path, _ in unused_files(site.templates):
        remedy = "To copy a file to the site, put it under static/."
        if path.suffix == ".html":
            remedy = "For a page of your own, write it in Markdown and list it under `pages`."
        yield f"{nothing_uses(path)}. {remedy}"
    base = site.templates / "base.html"
    lacks_menu = (site.pages or site.menu) and _lacks(base, rb"\bnavigation\.|site-links")
    if lacks_menu or (main.translations and _lacks(base, rb"languages")):
        yield (
            f"{base} replaces ours whole, so your `pages`, `menu` or languages are not linked. "
            'Start it with {% extends "default/base.html" %}.'
        )


def _lacks(base: Path, links: bytes) -> bool:
    uses_ours = rb"%[-+\s]*extends\b|" + links
    return base.is_file() and not re.search(uses_ours, base.read_bytes().replace(b"\0", b""))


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

"""What goes under `static/`: copied and joined files, and those made from the configuration."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from publisher.config.pictures import PICTURE_KINDS, published_picture
from publisher.config.publication import Publication
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.site.accent import PAPER, Accent
from publisher.site.theme import Theme
from publisher.site.web_fonts import WebFonts
from publisher.support.errors import InputError
from publisher.support.files import digest, read_text
from publisher.support.targets import Contents, Files, Target

MOST_COPIED_TEXT_BYTES = 40 * 1024 * 1024

Value = TypeVar("Value")


class Icon(NamedTuple):
    address: str
    side: int
    purpose: str = "any"
    """A phone cuts a `maskable` one to a shape, and keeps only a circle 80% as wide for certain."""


FAVICON = Icon("static/favicon.png", 180)
ICONS = (
    Icon("static/icon-192.png", 192),
    Icon("static/icon-512.png", 512),
    Icon("static/icon-maskable.png", 512, "maskable"),
)
"""The icons for a home screen."""


@dataclass(frozen=True)
class Bulky(Generic[Value]):
    """A large input of a target, with a short `repr`."""

    value: Value

    def __repr__(self) -> str:
        return digest(str(self.value))


def text_target(address: str, text: str) -> Target:
    """The target of a file that is cheap to make, since every night makes it."""
    return Target(address, _write, address, Bulky(text))


def copy_target(address: str, source: Path) -> Target:
    return Target(address, _copy, address, source, digest(source))


def asset_targets(config: Publication, theme: Theme) -> Iterator[Target]:
    accent, faces = theme.accent, WebFonts.of(config, theme).faces()
    sources = theme.static_files()
    copied = sources.copied()
    if theme.logo and config.logo:
        copied[theme.logo] = config.logo
    for address, path in copied.items():
        yield copy_target(address, path)
    for entry in sources.entries():
        if config.scores_url or not entry.startswith("static/scores/"):
            yield text_target(entry, sources.joined(entry))
    made = (
        theme.target("theme.css", "static/theme.css", accent=accent, faces=faces),
        *(Target(icon.address, _draw_icon, icon, accent) for icon in (FAVICON, *ICONS)),
        Target("static/preview.png", _site_preview, theme),
    )
    yield from (target for target in made if target.name not in copied)


def _copy(address: str, source: Path, _digest: str) -> Contents:
    if source.suffix in (".css", ".js"):
        return {address: read_text(source, MOST_COPIED_TEXT_BYTES).encode()}
    if not address.lower().endswith(PICTURE_KINDS):
        return {address: source}
    try:
        return {address: published_picture(source)}
    except ValueError as error:
        raise InputError(f"{source.parent}: {error}") from None


def _write(address: str, text: Bulky[str]) -> Files:
    return {address: text.value.encode()}


def _site_preview(theme: Theme) -> Files:
    from publisher.site import pictures

    branding = theme.branding
    lines = (branding.tagline or branding.words("site.description"),)
    return {"static/preview.png": pictures.preview(branding, theme.accent, SHOWPIECE, lines)}


def _draw_icon(kind: Icon, accent: Accent) -> Files:
    """A corner of a solved board, in the accent."""
    from PIL import Image

    from publisher.draw import png

    side = round(kind.side * (0.186 if kind.purpose == "maskable" else 0.289))
    frame, rule = (kind.side - 3 * side) // 2, round(side / 26)
    picture = Image.new("RGB", (kind.side, kind.side), accent.on_light)
    for row in range(3):
        for column in range(3):
            if (row, column) not in ((0, 2), (1, 1)):
                x, y = frame + column * side, frame + row * side
                picture.paste(PAPER, (x + rule, y + rule, x + side - rule, y + side - rule))
    return {kind.address: png.encoded(picture, optimize=True)}

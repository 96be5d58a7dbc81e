"""What goes under `static/`: copied and joined files, and those made from the configuration."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from publisher.config.pictures import PICTURE_KINDS, published_picture
from publisher.config.publication import Publication
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.site import pictures
from publisher.site.accent import Accent
from publisher.site.joining import Sources
from publisher.site.theme import Theme
from publisher.site.web_fonts import Face, WebFonts
from publisher.support.errors import InputError
from publisher.support.files import digest
from publisher.support.targets import Contents, Files, Target


@dataclass(frozen=True)
class Asset:
    """A file to copy. `digest` names its content, and is all that shows in `repr`."""

    path: Path = field(repr=False)
    digest: str

    @classmethod
    def of(cls, path: Path) -> "Asset":
        return cls(path, digest(path))

    def target(self, address: str) -> Target:
        return Target(address, _copy, address, self)


@dataclass(frozen=True)
class Joined:
    """A style or script with its parts. `digest` names its text, and is all that `repr` shows."""

    text: str = field(repr=False)
    digest: str

    @classmethod
    def of(cls, sources: Sources, entry: str) -> "Joined":
        text = sources.joined(entry)
        return cls(text, digest(text))

    def target(self, address: str) -> Target:
        return Target(address, _write, address, self)


def asset_targets(config: Publication, theme: Theme) -> Iterator[Target]:
    accent, faces = Accent.of(config.accent), WebFonts.of(config, theme).faces()
    sources = theme.static_files()
    copied = dict(sources.copied())
    if theme.logo and config.logo:
        copied[theme.logo] = config.logo
    for address, path in copied.items():
        yield Asset.of(path).target(address)
    for entry in sources.entries():
        if config.scores_url or not entry.startswith("static/scores/"):
            yield Joined.of(sources, entry).target(entry)
    made = (
        Target("static/theme.css", _theme_style, theme, accent, faces),
        *(
            Target(icon.address, _icon, icon, accent)
            for icon in (pictures.FAVICON, *pictures.ICONS)
        ),
        Target("static/preview.png", _site_preview, theme, accent),
    )
    yield from (target for target in made if target.name not in copied)


def _copy(address: str, asset: Asset) -> Contents:
    if not address.lower().endswith(PICTURE_KINDS):
        return {address: asset.path}
    try:
        return {address: published_picture(asset.path)}
    except ValueError as error:
        raise InputError(f"{asset.path.parent}: {error}") from None


def _write(address: str, joined: Joined) -> Files:
    return {address: joined.text.encode()}


def _theme_style(theme: Theme, accent: Accent, faces: tuple[Face, ...]) -> Files:
    return theme.page("theme.css", "static/theme.css", accent=accent, faces=faces)


def _icon(icon: pictures.Icon, accent: Accent) -> Files:
    return {icon.address: pictures.icon(icon, accent)}


def _site_preview(theme: Theme, accent: Accent) -> Files:
    branding = theme.branding
    lines = (branding.tagline or branding.words("site.description"),)
    return {"static/preview.png": pictures.preview(branding, accent, SHOWPIECE, lines)}

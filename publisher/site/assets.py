"""What goes under `static/`: copied and joined files, and those made from the configuration."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from publisher.config.pictures import PICTURE_KINDS, published_picture
from publisher.config.publication import Publication
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.site.icons import FAVICON, ICONS, draw_icon
from publisher.site.theme import Theme
from publisher.site.web_fonts import WebFonts
from publisher.support.errors import InputError
from publisher.support.files import digest, read_text
from publisher.support.targets import Contents, Files, Target

MOST_COPIED_TEXT_BYTES = 40 * 1024 * 1024


@dataclass(frozen=True)
class FileText:
    """A file's text as a target's input, with a short `repr`."""

    text: str

    def __repr__(self) -> str:
        return digest(self.text)


def text_target(address: str, text: str) -> Target:
    """The target of a file that is cheap to make, since every night makes it."""
    return Target(address, _write, address, FileText(text))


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
        *(Target(icon.address, draw_icon, icon, accent) for icon in (FAVICON, *ICONS)),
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


def _write(address: str, content: FileText) -> Files:
    return {address: content.text.encode()}


def _site_preview(theme: Theme) -> Files:
    from publisher.site import pictures

    branding = theme.branding
    lines = (branding.tagline or branding.words("site.description"),)
    return {"static/preview.png": pictures.preview(branding, theme.accent, SHOWPIECE, lines)}

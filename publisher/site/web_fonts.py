"""The fonts that the site serves, each cut down to the characters that its pages can hold."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from publisher.config.publication import Publication
from publisher.fonts import subsets
from publisher.fonts.typefaces import OUR_DISPLAY, Fonts
from publisher.site.theme import VERSION_LENGTH, Theme
from publisher.support.bundled import TEMPLATES
from publisher.support.files import digest
from publisher.support.targets import Files, Target

DISPLAY, TEXT, NOTES = (f"fonts/{name}.woff2" for name in ("display", "text", "notes"))
DISPLAY_FAMILY, TEXT_FAMILY = "Site Display", "Site Text"
LATIN = "".join(map(chr, range(0x20, 0x180)))
BLOCK = 0x100
_SYMBOLS, _IDEOGRAPHS = range(0x2100, 0x3000), range(0x3400, 0xD800)


class Face(NamedTuple):
    family: str
    weight: int
    file: str
    """The file's address from `static/`."""


@dataclass(frozen=True)
class WebFonts:
    """Text is in the reader's own system face, which costs nothing, unless a font is configured.

    Every page links to the style sheet that names these files, so their addresses follow only from
    the settings, wording and templates. Any other characters in a day's note go in a file of their
    own, which a browser fetches if it needs one of them.
    """

    fonts: Fonts
    own_text_font: bool
    characters: str
    theirs: frozenset[str]
    """The files in the user's `static/`. A font there is served in place of ours."""

    @classmethod
    def of(cls, config: Publication, theme: Theme) -> "WebFonts":
        branding = theme.branding
        texts = [LATIN, branding.title, branding.tagline, branding.footer, branding.copyright]
        for file in (TEMPLATES / "wording").glob("*.yaml"):
            texts += branding.words.texts(file.stem)
        texts += theme.own_templates.values()
        texts += [page.headings for page in theme.own_pages]
        texts += [link.title for link in theme.navigation.menu]
        theirs = frozenset(name.removeprefix("static/") for name in theme.static_files().copied())
        return cls(branding.fonts.for_web(), bool(config.font), _with_alphabets(texts), theirs)

    def faces(self) -> tuple[Face, ...]:
        """Of two faces with one family and weight, a browser tries the later first."""
        faces = [Face(DISPLAY_FAMILY, 700, self._link(DISPLAY))]
        if self.own_text_font:
            faces += [Face(TEXT_FAMILY, 400, NOTES), Face(TEXT_FAMILY, 400, self._link(self._text))]
            if self._text != DISPLAY:
                faces.append(Face(TEXT_FAMILY, 700, self._link(DISPLAY)))
        return tuple(faces)

    def targets(self, later_texts: Iterable[str]) -> Iterator[Target]:
        """`later_texts` may change from night to night: the days' notes and the owner's pages."""
        ours = self._targets(later_texts)
        return (each for each in ours if each.name.removeprefix("static/") not in self.theirs)

    def _targets(self, later_texts: Iterable[str]) -> Iterator[Target]:
        yield self._target(DISPLAY, "display", self.characters)
        if self.fonts.display == OUR_DISPLAY:
            yield Target("static/fonts/LICENSE.txt", _licence)
        if self.own_text_font:
            if self._text != DISPLAY:
                yield self._target(TEXT, "regular", self.characters)
            others = set(_with_alphabets(later_texts)).difference(self.characters)
            # A browser refuses a font with no characters.
            yield self._target(NOTES, "regular", "".join(sorted({"0", *others})))

    @property
    def _text(self) -> str:
        return DISPLAY if self.fonts.regular == self.fonts.display else TEXT

    def _link(self, file: str) -> str:
        if file in self.theirs:
            return file
        return f"{file}?v={digest(self.fonts.digest, self.characters)[:VERSION_LENGTH]}"

    def _target(self, file: str, role: Literal["regular", "display"], characters: str) -> Target:
        return Target(f"static/{file}", _subset, file, self.fonts, role, characters)


def _with_alphabets(texts: Iterable[str]) -> str:
    """The texts' characters and the rest of their alphabets, so that a word is in one file."""
    codes = set(map(ord, set("".join(texts))))
    alphabets = {
        code // BLOCK for code in codes if code not in _SYMBOLS and code not in _IDEOGRAPHS
    }
    codes.update(block * BLOCK + offset for block in alphabets for offset in range(BLOCK))
    return "".join(map(chr, sorted(codes)))


def _subset(file: str, fonts: Fonts, role: str, characters: str) -> Files:
    family = DISPLAY_FAMILY if role == "display" else TEXT_FAMILY
    return {f"static/{file}": subsets.for_web(getattr(fonts, role), characters, family)}


def _licence() -> Files:
    """The Open Font License asks to travel with the font."""
    return {"static/fonts/LICENSE.txt": OUR_DISPLAY.path.with_name("LICENSE.txt").read_bytes()}

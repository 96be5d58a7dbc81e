"""The fonts that the site serves, each cut down to the characters that its pages can hold."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from publisher.config.publication import Publication
from publisher.fonts import subsets
from publisher.fonts.typefaces import OUR_DISPLAY, Fonts
from publisher.site.theme import VERSION_LENGTH, Theme
from publisher.support.files import digest
from publisher.support.targets import Files, Target
from publisher.wording.files import file_names

DISPLAY, TEXT, NOTES = (f"fonts/{name}.woff2" for name in ("display", "text", "notes"))
LICENCE = "fonts/LICENSE.txt"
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
        texts += [text for name in file_names() for text in branding.words.texts(name)]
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
        wanted = {DISPLAY: self.characters}
        if self.own_text_font:
            others = set(_with_alphabets(later_texts)).difference(self.characters)
            # A browser refuses a font with no characters.
            wanted |= {self._text: self.characters, NOTES: "".join(sorted({"0", *others}))}
        for file, characters in wanted.items():
            if file not in self.theirs:
                yield Target(f"static/{file}", _subset, file, self.fonts, characters)
        if self.fonts.display == OUR_DISPLAY and LICENCE not in self.theirs:
            yield Target(f"static/{LICENCE}", _licence)

    @property
    def _text(self) -> str:
        return DISPLAY if self.fonts.regular == self.fonts.display else TEXT

    def _link(self, file: str) -> str:
        if file in self.theirs:
            return file
        return f"{file}?v={digest(self.fonts.digest, self.characters)[:VERSION_LENGTH]}"


def _with_alphabets(texts: Iterable[str]) -> str:
    """The texts' characters and the rest of their alphabets, so that a word is in one file."""
    codes = set(map(ord, set("".join(texts))))
    alphabets = {
        code // BLOCK for code in codes if code not in _SYMBOLS and code not in _IDEOGRAPHS
    }
    codes.update(block * BLOCK + offset for block in alphabets for offset in range(BLOCK))
    return "".join(map(chr, sorted(codes)))


def _subset(file: str, fonts: Fonts, characters: str) -> Files:
    if file == DISPLAY:
        return {f"static/{file}": subsets.for_web(fonts.display, characters, DISPLAY_FAMILY)}
    return {f"static/{file}": subsets.for_web(fonts.regular, characters, TEXT_FAMILY)}


def _licence() -> Files:
    """The Open Font License asks to travel with the font."""
    return {f"static/{LICENCE}": OUR_DISPLAY.path.with_name("LICENSE.txt").read_bytes()}

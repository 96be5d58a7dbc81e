"""The typefaces behind PDFs and pictures, and what they can print."""

import os
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro

from publisher.fonts import scripts
from publisher.fonts.files import BOLD, REGULAR, Font
from publisher.support.errors import InputError
from publisher.support.files import as_stored, digest

_SANS = Path(font_source_sans_pro.font_directory)
_SERIF = Path(font_source_serif_pro.font_directory)
OUR_REGULAR = Font(_SANS / "SourceSansPro-Regular.ttf")
OUR_BOLD = Font(_SANS / "SourceSansPro-Semibold.ttf")
OUR_DISPLAY = Font(_SERIF / "SourceSerifPro-Bold.ttf")

REGIONS = {"ja": "JP", "ko": "KR", "zh": "SC", "zh-hant": "TC", "zh-tw": "TC", "zh-hk": "HK"}
"""The languages that need Noto's CJK fonts, too large to come with us, and each one's face."""
INSTALL_STEP = (
    "install Noto Sans CJK with `sudo apt-get install fonts-noto-cjk` (on macOS, "
    "`brew install font-noto-sans-cjk`; on Windows, install Noto Sans JP)"
)
FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
SYSTEM_JAPANESE = (
    ("$WINDIR/Fonts/YuGothR.ttc", "$WINDIR/Fonts/YuGothB.ttc"),
    (
        "/System/Library/Fonts/ヒラギノ角ゴシック W3.ttc",
        "/System/Library/Fonts/ヒラギノ角ゴシック W6.ttc",
    ),
)
"""The regular and bold faces that come with Windows and with macOS, for a machine without Noto."""


@dataclass(frozen=True)
class Fonts:
    """The three faces in use. `digest` names their content, and is all that shows in `repr`."""

    regular: Font = field(repr=False)
    bold: Font = field(repr=False)
    display: Font = field(repr=False)
    """For titles."""
    digest: str

    @staticmethod
    @lru_cache(maxsize=8)
    def load(
        font: Path | None = None, bold_font: Path | None = None, language: str = "en"
    ) -> "Fonts":
        """The user's fonts, or else ours for the language."""
        parts = language.lower().split("-")
        region = REGIONS.get("-".join(parts[:2])) or REGIONS.get(parts[0])
        if font:
            regular = Font.nearest(font, REGULAR, region)
            bold = display = Font.nearest(font, BOLD, region)
        elif region:
            regular, bold, display = _installed_faces(language, region)
        else:
            regular, bold, display = OUR_REGULAR, OUR_BOLD, OUR_DISPLAY
        if bold_font:
            bold = display = Font.nearest(bold_font, BOLD, region)
        chosen = regular, bold, display
        files = [_summary(each.path) for each in chosen]
        faces = repr([(each.path.name, each.number, each.weight) for each in chosen])
        return Fonts(*chosen, digest(*files, faces))

    def for_web(self) -> "Fonts":
        """A system's own font is not ours to serve, so readers see their system's in its place."""
        is_the_systems = self.display.path in _system_japanese()
        return replace(self, display=OUR_DISPLAY) if is_the_systems else self

    def display_for(self, text: str) -> Font:
        """The title face, or the bold one where the title face lacks a letter."""
        return self.bold if scripts.first_missing(text, self.display) else self.display

    def italic_for(self, text: str) -> Font:
        """Our italic; or the bold face, beside another font or where it lacks a letter."""
        return self._ours_or_bold("SourceSansPro-It.ttf", text)

    def heavy_for(self, text: str) -> Font:
        """As `italic_for`, with our heaviest sans serif."""
        return self._ours_or_bold("SourceSansPro-Black.ttf", text)

    def unprintable(self, text: str) -> str | None:
        """The first character that the text faces lack."""
        return scripts.first_missing(text, self.regular) or scripts.first_missing(text, self.bold)

    def _ours_or_bold(self, name: str, text: str) -> Font:
        ours = Font(_SANS / name)
        suits = self.bold == OUR_BOLD and not scripts.first_missing(text, ours)
        return ours if suits else self.bold


def check_font_prints(text: str, font: Font) -> None:
    """Raises ValueError, with the remedy, unless the text would be set rightly."""
    scripts.check_script(text, font)
    if not (letter := scripts.first_missing(text, font)):
        return
    script = scripts.script_of(letter)
    remedy = "set `font:` to a font file that has it"
    if script in scripts.JAPANESE:
        remedy += f". For Japanese, set `language: ja` in its place, and {INSTALL_STEP}"
    elif script not in (*scripts.NO_SCRIPT, "Latn"):
        remedy = f"set `font:` to a font file that has {scripts.script_name(letter)} script"
    raise ValueError(f"the font cannot print {letter!r} (U+{ord(letter):04X}); {remedy}")


def _summary(path: Path) -> bytes:
    """A font opens with its tables' checksums, so the rest of a large one need not be read."""
    with path.open("rb") as stream:
        return b"%d:%b" % (path.stat().st_size, stream.read(1024 * 1024))


def _installed_faces(language: str, region: str) -> tuple[Font, Font, Font]:
    regular, bold = _find_noto("Sans", "Regular", region), _find_noto("Sans", "Bold", region)
    if not regular and region == "JP":
        regular, bold = _system_japanese()
    if not regular:
        raise InputError(
            f"language: {language} needs a font that is not installed: {INSTALL_STEP}; "
            "or set `font:` to a font file of your own"
        )
    bold = bold or regular
    display = _find_noto("Serif", "Bold", region) or bold
    try:
        return (
            Font.nearest(regular, REGULAR, region),
            Font.nearest(bold, BOLD, region),
            Font.nearest(display, BOLD, region),
        )
    except ValueError as error:
        raise InputError(f"language: {language}: {error}") from None


def _system_japanese() -> tuple[Path, Path] | tuple[None, None]:
    for names in SYSTEM_JAPANESE:
        regular, bold = (as_stored(Path(os.path.expandvars(name))) for name in names)
        if regular.is_file() and bold.is_file():
            return regular, bold
    return None, None


def _find_noto(family: str, weight: str, region: str) -> Path | None:
    """`family` is Sans or Serif, and `weight` Regular or Bold."""
    names = (
        f"Noto{family}CJK-{weight}.ttc",
        f"Noto{family}CJK.ttc",
        f"Noto{family}CJK{region}-{weight}.otf",
        f"Noto{family}CJK-VF.ttc",
        f"Noto{family}{region}-{weight}.otf",
        f"Noto{family}{region}-{weight}.ttf",
        f"Noto{family}{region}-VF.ttf",
        f"Noto{family}{region}-VariableFont_wght.ttf",
        f"Noto{family}{region}[wght].ttf",
    )
    installed = _installed(FOLDERS)
    return next(filter(None, (installed.get(name.lower()) for name in names)), None)


@cache
def _installed(folders: tuple[str, ...]) -> dict[str, Path]:
    """By its name in lower case, each Noto file. An earlier folder wins."""
    found: dict[str, Path] = {}
    for name in folders:
        folder = Path(os.path.expanduser(os.path.expandvars(name)))  # noqa: PTH111
        if folder.is_absolute():
            for path in sorted(folder.rglob("Noto*")):
                found.setdefault(path.name.lower(), path)
    return found

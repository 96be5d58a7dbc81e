"""Reading a font: TrueType or CFF, alone or in a collection, plain or packed as WOFF."""

import os
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from publisher.support.files import digest

REGULAR, BOLD = 400, 700
MOST_BYTES = 256 * 1024 * 1024
KEPT_UNPACKED_FROM = 500_000
"""A WOFF2 of this many bytes takes seconds to unpack, so the result is kept for later runs."""
_NO_EMBEDDING, _NO_SUBSETS_OR_OUTLINES = 0x2, 0x300
_FAMILY_NAME, _POSTSCRIPT_NAME = 1, 6


class Font(NamedTuple):
    """One face of a font file."""

    path: Path
    number: int = 0
    """Its place in a collection."""
    weight: int = REGULAR
    """Chooses among the weights of a variable font."""
    modified: int = 0
    """The file's time, so that no cache serves a preview from a font that has been replaced."""

    @classmethod
    def nearest(cls, path: Path, weight: int, region: str | None = None) -> "Font":
        """The upright face nearest to a weight. A CJK collection has one for each `region`."""

        def distance(font: Font) -> tuple[bool, bool, bool, float]:
            import uharfbuzz

            face = opened(font)
            family = (face.face.get_name(_FAMILY_NAME) or "").split()
            slanted = bool(face.get_style_value(uharfbuzz.StyleTag.ITALIC))
            own_weight = face.get_style_value(uharfbuzz.StyleTag.WEIGHT)
            return (
                slanted,
                (region or "JP") not in family,
                "Mono" in family,
                abs(own_weight - weight),
            )

        modified = path.stat().st_mtime_ns
        first = opened(cls(path, modified=modified)).face
        weight_wanted = weight if first.has_var_data else REGULAR
        faces = (cls(path, number, weight_wanted, modified) for number in range(first.count))
        return min(faces, key=distance)

    @property
    def name(self) -> str:
        """The PostScript name, with only letters, digits and hyphens."""
        given = opened(self).face.get_name(_POSTSCRIPT_NAME) or ""
        plain = (letter for letter in given if letter.isascii())
        return "".join(letter for letter in plain if letter.isalnum() or letter == "-") or "Font"


@lru_cache(maxsize=64)
def opened(font: Font) -> Any:
    """The font as HarfBuzz knows it. Raises ValueError if it cannot be read or embedded."""
    import uharfbuzz

    face = uharfbuzz.Face(_contents(font.path, font.modified), font.number)
    tables = set(face.table_tags)
    if not face.glyph_count or not tables >= {"cmap", "head", "hhea", "hmtx"}:
        raise _unreadable(font.path)
    if not tables & {"glyf", "CFF ", "CFF2"}:
        raise ValueError(f"{font.path} has pictures for letters, and no outlines to print")
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if rights == _NO_EMBEDDING or rights & _NO_SUBSETS_OR_OUTLINES:
        raise ValueError(f"{font.path} is marked by its maker as not to be embedded in a PDF")
    result = uharfbuzz.Font(face)
    if face.has_var_data:
        result.set_variations({"wght": font.weight})
    return result


@lru_cache(maxsize=16)
def characters(font: Font) -> frozenset[str]:
    return frozenset(map(chr, opened(font).face.unicodes))


def is_cjk(font: Font) -> bool:
    """Whether the font is made for Chinese, Japanese or Korean."""
    return "一" in characters(font)


@lru_cache(maxsize=16)
def _contents(path: Path, modified: int) -> Any:
    """`modified` is only part of the cache's key."""
    import uharfbuzz

    try:
        if (size := path.stat().st_size) > MOST_BYTES:
            raise ValueError(f"{path} is over the limit of {MOST_BYTES >> 20} MB for a font")
        with path.open("rb") as stream:
            packed = stream.read(4) in (b"wOFF", b"wOF2")
        if packed:
            return uharfbuzz.Blob(_unpacked(path))
        _check_complete(path, size)
        # Mapping saves 50 MB for Japanese, but only a system's font is never overwritten in use.
        if path.is_relative_to("/usr") or path.is_relative_to("/System"):
            return uharfbuzz.Blob.from_file_path(path)
        return uharfbuzz.Blob(path.read_bytes())
    except OSError as error:
        raise ValueError(f"{path} cannot be read: {error.strerror}") from None


def _check_complete(path: Path, size: int) -> None:
    """HarfBuzz reads what it can of a file that was cut short, and leaves letters blank."""
    from fontTools.ttLib.sfnt import SFNTReader

    with path.open("rb") as stream:
        try:
            tables = SFNTReader(stream, fontNumber=0).tables.values()
        except Exception:  # A damaged font fails anywhere in the parser.
            raise _unreadable(path) from None
    if any(table.offset + table.length > size for table in tables):
        raise ValueError(f"{path} is cut short; download it again")


def _unpacked(path: Path) -> bytes:
    packed = path.read_bytes()
    if len(packed) < KEPT_UNPACKED_FROM:
        return _decompress(packed, path)
    folder = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "hitori-publisher"
    kept = folder / f"{digest(packed)}.font"
    with suppress(OSError):
        checksum, _, data = kept.read_bytes().partition(b"\n")
        if checksum == digest(data).encode():
            return data
    data = _decompress(packed, path)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(digest(data).encode() + b"\n" + data)
    return data


def _decompress(packed: bytes, path: Path) -> bytes:
    from fontTools.ttLib import TTFont

    stream = BytesIO()
    try:
        font = TTFont(BytesIO(packed), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(stream)
    except Exception:  # A damaged font fails anywhere in the parser.
        raise _unreadable(path) from None
    return stream.getvalue()


def _unreadable(path: Path) -> ValueError:
    return ValueError(
        f"{path} is not a TrueType font, or an OpenType or WOFF one, that can be read"
    )

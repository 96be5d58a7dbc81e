"""A font inside one PDF: its glyphs as codes, and the subset that is embedded for them."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from string import ascii_uppercase
from struct import pack
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFString

from publisher.fonts import shaping, subsets
from publisher.fonts.files import Font, opened
from publisher.fonts.shaping import EM, Glyph
from publisher.support.files import digest

_SYMBOLIC = 4
_USUAL_STEM = 80
_MOST_IN_A_CMAP_BLOCK = 100
_NO_TEXT = "\u200b"


class EmbeddedFont:
    def __init__(self, font: Font, resource: str) -> None:
        self._font = font
        self.resource = resource
        """The name by which a page chooses it."""
        self._codes: dict[tuple[int, str], int] = {(0, ""): 0}
        self._spellings: dict[Glyph, str] = {}
        self.shown, self.spelled = cache(self._shown), cache(self._spelled)
        self.following = cache(self._following)

    def _spelled(self, number: str) -> tuple[str, float]:
        """What goes between the brackets of a `TJ` operator, and its width in thousandths."""
        return self._joined(shaping.glyphs(self._font, number)), shaping.width(self._font, number)

    def _following(self, before: str, number: str, pitch: float) -> str:
        """The move from the number before, and then the number. Their middles are `pitch` apart."""
        (_, behind), (code, width) = self.spelled(before), self.spelled(number)
        return f"{(behind + width) / 2 - pitch:.0f}{code}"

    def _shown(self, text: str, size: float) -> str:
        """The operators that draw a line, where accents may be raised or lowered."""
        code, rise = [f"/{self.resource} {size:g} Tf"], 0.0
        for up, level in groupby(shaping.glyphs(self._font, text), lambda glyph: glyph.up):
            if up != rise:
                code.append(f"{(rise := up) * size / EM:.2f} Ts")
            code.append(f"[{self._joined(level)}]TJ")
        return " ".join([*code, "0 Ts"] if rise else code)

    def add_to(self, document: Any) -> None:
        font, numbers = self._font, [number for number, _ in self._codes]
        file, renumbered = subsets.for_pdf(font, set(numbers))
        # Six capitals mark a subset, and differ between subsets so that merged files keep both.
        tag = "".join(ascii_uppercase[byte % 26] for byte in bytes.fromhex(digest(file))[:6])
        name = PDFName(f"{tag}+{font.name}")
        glyph_map = pack(f">{len(numbers)}H", *(renumbered[number] for number in numbers))
        widths = " ".join(f"{shaping.own_advance(font, number):g}" for number in numbers)
        identity = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity")}
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": PDFDictionary({**identity, "Supplement": 0}),
            "FontDescriptor": self._descriptor(document, name, file),
            "CIDToGIDMap": _stream(document, glyph_map),
            "W": f"[0[{widths}]]",
        }
        whole = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": PDFArray([document.Reference(PDFDictionary(glyphs))]),
            "ToUnicode": _stream(document, self._texts().encode()),
        }
        fonts = document.idToObject[pdfdoc.BasicFonts]
        fonts[self.resource] = document.Reference(PDFDictionary(whole))

    def _joined(self, glyphs: Iterable[Glyph]) -> str:
        known = self._spellings
        return "".join([known.get(glyph) or self._spell(glyph) for glyph in glyphs]).replace(
            "><", ""
        )

    def _spell(self, glyph: Glyph) -> str:
        code = self._codes.setdefault((glyph.number, glyph.text), len(self._codes))
        back = shaping.own_advance(self._font, glyph.number) + glyph.right - glyph.advance
        before, after = (f" {move:.1f} " if move else "" for move in (-glyph.right, back))
        return self._spellings.setdefault(glyph, f"{before}<{code:04x}>{after}")

    def _descriptor(self, document: Any, name: str, file: bytes) -> Any:
        scale, extents = shaping.scale(self._font), opened(self._font).get_font_extents("ltr")
        entries = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": PDFArray([round(edge * scale) for edge in subsets.bounds(self._font)]),
            "ItalicAngle": 0,
            "Ascent": round(extents.ascender * scale),
            "Descent": round(extents.descender * scale),
            "CapHeight": round(0.7 * EM),
            "StemV": _USUAL_STEM,
            "FontFile2": _stream(document, file, Length1=len(file)),
        }
        return document.Reference(PDFDictionary(entries))

    def _texts(self) -> str:
        """The table that lets a reader search and copy the text."""
        entries = [
            f"<{code:04x}> <{(text or _NO_TEXT).encode('utf-16-be').hex()}>"
            for (_, text), code in self._codes.items()
        ]
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
        ]
        for start in range(0, len(entries), _MOST_IN_A_CMAP_BLOCK):
            block = entries[start : start + _MOST_IN_A_CMAP_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"])


def _stream(document: Any, content: bytes, **entries: int) -> Any:
    stream = pdfdoc.PDFStream(PDFDictionary(entries), content, [pdfdoc.PDFZCompress])
    return document.Reference(stream)

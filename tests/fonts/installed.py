"""The system's fonts that the tests of other scripts use."""

from pathlib import Path

from tests.browser import need

JAPANESE_RULES = (
    "マスを黒く塗って、どの行・どの列にも、同じ数字が残らないようにします。"
    "黒マスは「タテ・ヨコ」に隣り合ってはいけません。白マスは、ひとつながりになります。"
)


def _installed(name, package):
    found = next(Path("/usr/share/fonts").rglob(name), None)
    return need(found, f"needs {name}: `apt-get install {package}`")


def dejavu():
    """Has Hebrew and Arabic."""
    return _installed("DejaVuSans.ttf", "fonts-dejavu-core")


def noto_cjk(weight="Regular"):
    """A collection with CFF outlines."""
    return _installed(f"NotoSansCJK-{weight}.ttc", "fonts-noto-cjk")

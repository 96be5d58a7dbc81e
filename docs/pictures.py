"""Make the README's pictures from the sample publication and book. Needs Chromium on PATH.

python -m docs.pictures
"""

import shutil
import tempfile
from datetime import date, datetime
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from publisher.config.publication import load_publication
from publisher.nightly.run import build
from publisher.print.book.job import make_book
from publisher.support import addresses
from publisher.support.bundled import SAMPLE_CONFIG
from publisher.support.workers import Workers

HERE = Path(__file__).parent
DAY = date(2027, 1, 8)
NOON = datetime(2027, 1, 8, 12)
HEIGHT = 1400
HINTS = 9
EDGE = "#bbb"
SHOWN = "Last exit", "Puzzle 23", "Answers: Medium"


def sheet(site: Path) -> None:
    page = pypdfium2.PdfDocument(site / addresses.sheet(DAY, "a4"))[0]
    save(page.render(scale=HEIGHT / page.get_height()).to_pil(), "sheet.png")


def game(site: Path) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": 360, "height": HEIGHT // 2}, device_scale_factor=2
        )
        page.goto((site / addresses.puzzle(DAY, 7)).as_uri())
        for _ in range(HINTS):
            page.keyboard.press("h")
        page.screenshot(path=site / "game.png", animations="disabled")
    save(Image.open(site / "game.png"), "game.png")


def book(folder: Path) -> None:
    """The cover, and the first page that has each of these words."""
    pages = list(pypdfium2.PdfDocument(folder / "screen.pdf"))
    texts = [page.get_textpage().get_text_range() for page in pages]
    chosen = [0, *(next(n for n, text in enumerate(texts) if words in text) for words in SHOWN)]
    pictures = [pages[n].render(scale=HEIGHT / 2 / pages[n].get_height()).to_pil() for n in chosen]
    width, height = pictures[0].size
    row = Image.new("RGB", ((width + 2) * len(pictures) - 2, height), EDGE)
    for place, picture in enumerate(pictures):
        row.paste(picture, (place * (width + 2), 0))
    save(row, "book.png")


def save(picture: Image.Image, name: str) -> None:
    framed = ImageOps.expand(picture.convert("RGB"), border=2, fill=EDGE)
    framed.quantize(128, Image.Quantize.FASTOCTREE).save(HERE / name, optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        config = load_publication(SAMPLE_CONFIG / "publisher.yaml", Path(folder))
        one_day = {"start": DAY, "pool_size": 1, "base_url": "https://example.org/hitori/"}
        build(config.model_copy(update=one_day), DAY, DAY, Workers(), print)
        sheet(Path(folder) / "site")
        game(Path(folder) / "site")
        make_book(SAMPLE_CONFIG / "book.yaml", Path(folder) / "book", Workers(), NOON)
        book(Path(folder) / "book")


if __name__ == "__main__":
    main()

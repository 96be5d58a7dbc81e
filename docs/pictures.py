"""Make the manual's pictures from the sample publication and book. Needs Chromium on PATH.

python -m docs.pictures
"""

import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import pypdfium2
import yaml
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

SAMPLES = Path(__file__).parent.parent / "config"
PICTURES = Path(__file__).parent / "pictures"
DAY = "2027-01-08"
DAY_BEFORE = "2027-01-07"
HEIGHT = 700
HINTS = 9
EDGE = "#bbb"
BOOK_PAGES = "Last exit", "Puzzle 23", "Answers: Medium"


def run(command: str, boards: str = "") -> str:
    arguments = [sys.executable, "-m", "publisher", *command.split()]
    return subprocess.check_output(arguments, input=boards, encoding="utf-8")


def pages(path: str) -> list[pypdfium2.PdfPage]:
    return list(pypdfium2.PdfDocument(path))


def save(picture: Image.Image, name: str) -> None:
    framed = ImageOps.expand(picture.convert("RGB"), border=2, fill=EDGE)
    framed.quantize(128, Image.Quantize.FASTOCTREE).save(PICTURES / name, optimize=True)


def save_side_by_side(chosen: list[pypdfium2.PdfPage], name: str, height: int = HEIGHT) -> None:
    pictures = [page.render(scale=height / page.get_height()).to_pil() for page in chosen]
    step = pictures[0].width + 2
    row = Image.new("RGB", (step * len(pictures) - 2, pictures[0].height), EDGE)
    for place, picture in enumerate(pictures):
        row.paste(picture, (place * step, 0))
    save(row, name)


def site() -> None:
    run(f"build --date {DAY} --publish-future")
    root = Path("output/site").resolve()
    save_side_by_side(pages(f"output/print/{DAY}/puzzles-a4.pdf")[:1], "sheet.png", 2 * HEIGHT)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        desktop = browser.new_page(viewport={"width": 1100, "height": 642})
        desktop.clock.set_fixed_time(f"{DAY}T12:00:00Z")
        desktop.goto((root / "index.html").as_uri())
        desktop.screenshot(path="site.png")
        phone = browser.new_page(viewport={"width": 360, "height": HEIGHT}, device_scale_factor=2)
        phone.goto((root / "daily" / DAY / "7x7.html").as_uri())
        for _ in range(HINTS):
            phone.keyboard.press("h")
        phone.screenshot(path="game.png", animations="disabled")
    for name in "site.png", "game.png":
        save(Image.open(name), name)


def newspaper() -> None:
    run(f"export --from {DAY} --to {DAY} --to-dir pack --sizes 9 --formats pdf --width 130mm")
    (piece,) = pages(f"pack/{DAY}-9x9-with-previous.pdf")
    save(ImageOps.expand(piece.render(scale=2).to_pil(), 24, "white"), "newspaper.png")


def book() -> None:
    """Show the cover, and the first page that has each of the chosen words."""
    shutil.copy(SAMPLES / "book.yaml", "config")
    run("book --output book")
    cover, *inside = pages("book/screen.pdf")
    chosen = [
        next(page for page in inside if words in page.get_textpage().get_text_range())
        for words in BOOK_PAGES
    ]
    save_side_by_side([cover, *chosen], "book.png")


def classroom() -> None:
    boards = run("generate --size 6 --technique triple --count 4 --seed pictures")
    run("sheet - --output lesson.pdf --lesson triple", boards)
    run("sheet - --output club.pdf --per-page 4 --name-line", boards)
    run("sheet - --output class.pdf --handouts --symbols shapes", boards)
    firsts = [pages(f"{name}.pdf")[0] for name in ("lesson", "club", "class")]
    save_side_by_side(firsts, "classroom.png")


def main() -> None:
    settings = yaml.safe_load((SAMPLES / "publisher.yaml").read_text("utf-8"))
    settings |= {"start": DAY_BEFORE, "pool_size": 1, "base_url": "https://example.org/hitori/"}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("config").mkdir()
        Path("config/publisher.yaml").write_text(yaml.safe_dump(settings), "utf-8")
        site()
        newspaper()
        book()
        classroom()


if __name__ == "__main__":
    main()

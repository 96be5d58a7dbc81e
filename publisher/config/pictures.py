"""The owner's pictures on the site: whether a browser can show one, and what is published of it."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PICTURE_KINDS = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")
UNSTRIPPED_KINDS = (
    *(".avif", ".heic", ".heif", ".tif", ".tiff", ".jxl", ".jp2", ".jfif", ".jpe", ".apng"),
    *(".svgz", ".psd", ".xcf", ".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf", ".rw2"),
)
"""Endings of other pictures that may say where and how they were made."""


def check_picture(path: Path) -> None:
    """Raises ValueError with the cause. Browsers forgive a JPEG named .png, and so does this."""
    from publisher.support import picture_metadata

    if _is_svg(path):
        published_picture(path)
        return
    with _reading(path), picture_metadata.opened(path.read_bytes()) as image:
        image.draft(None, (1, 1))  # Reads all of a JPEG, but much faster.
        image.load()


def published_picture(path: Path) -> bytes:
    """The picture upright, and with no metadata. Raises ValueError with the cause."""
    from publisher.support import picture_metadata

    strip = picture_metadata.bare_svg if _is_svg(path) else picture_metadata.without_metadata
    with _reading(path):
        return strip(path.read_bytes())


def _is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise ValueError(f"{path.name} has too many pixels for a web page") from None
    except (OSError, SyntaxError, ValueError, EOFError, RecursionError) as error:
        cause = "is not a PNG, JPEG, WebP or GIF picture, or it is cut off"
        if _is_svg(path):
            cause = f"is not an SVG picture that can be read: {error}"
        raise ValueError(f"{path.name} {cause}") from None

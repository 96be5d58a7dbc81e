"""The user's own pictures, ready to print: upright, and in sRGB whatever they were saved in."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import NamedTuple, cast

from PIL import ExifTags, Image, ImageCms, ImageOps, ImageStat

from publisher.book.imported import cmyk
from publisher.draw.colour import Rgb, as_hex
from publisher.draw.marks import INCH, Box, Picture
from publisher.draw.pdf import ROWS_AT_ONCE
from publisher.draw.png import encoded

PRINT_DPI = 300
LEAST_DPI = 72
MOST_PIXELS = 60_000_000
RESIZING_REACH = 3
"""How many pixels to each side go into one that is resized."""
ONE_COLOUR = 12
"""The most that a channel may vary, out of 255, in a picture that counts as one colour."""


class SizedPicture(NamedTuple):
    image: Image.Image
    """RGB, or RGBA if it has transparency."""
    width: float
    height: float
    dpi: int

    def at(self, box: Box) -> Picture:
        return Picture(*box, as_jpeg(on_ground(self.image)))


def filling(path: Path, width: float, height: float) -> SizedPicture:
    """Cropped about its centre to fill so many points. Raises ValueError with a cause."""
    full = pixels(width, height, PRINT_DPI)
    image = _opened(path, full)
    dpi = round(INCH * min(image.width / width, image.height / height))
    if dpi < LEAST_DPI:
        raise ValueError(
            f"{path.name} has {image.width} × {image.height} pixels, too few to print; "
            f"this cover wants {full[0]} × {full[1]}"
        )
    size = pixels(width, height, min(dpi, PRINT_DPI))
    scale = min(image.width / size[0], image.height / size[1])
    return SizedPicture(_in_srgb(image, size, scale * size[0], scale * size[1]), width, height, dpi)


def within(path: Path, width: float, height: float, least_dpi: int = LEAST_DPI) -> SizedPicture:
    """Whole, and as large as so many points and `least_dpi` allow. Raises ValueError."""
    image = _opened(path, pixels(width, height, 2 * PRINT_DPI))
    dpi = max(least_dpi, INCH * image.width / width, INCH * image.height / height)
    width, height = INCH * image.width / dpi, INCH * image.height / dpi
    size = pixels(width, height, min(dpi, 2 * PRINT_DPI))
    return SizedPicture(_in_srgb(image, size, *image.size), width, height, round(dpi))


def size_of(path: Path) -> tuple[int, int]:
    """In pixels, when it is upright. Raises ValueError."""
    return _opened(path).size


def on_ground(image: Image.Image, ground: Rgb = (1, 1, 1), border: int = 0) -> Image.Image:
    """With no transparency, which printers refuse. `border` is pixels of ground on each side."""
    if image.mode == "RGB" and not border:
        return image
    flat = Image.new("RGB", (image.width + 2 * border, image.height + 2 * border), as_hex(ground))
    flat.paste(image, (border, border), image if image.mode == "RGBA" else None)
    return flat


def mean_colour(image: Image.Image) -> Rgb:
    """Of what is not transparent: Pillow weights each pixel by its opacity."""
    red, green, blue = image.resize((1, 1), Image.Resampling.BOX).tobytes()[:3]
    return red / 255, green / 255, blue / 255


def recoloured(image: Image.Image, ink: Rgb) -> Image.Image | None:
    """A shape of one colour on a transparent ground, in another. None for any other picture."""
    if image.mode != "RGBA":
        return None
    opacity = image.getchannel("A")
    solid = opacity.point(lambda value: 255 * (value > 127))
    if not solid.getbbox() or max(ImageStat.Stat(image, solid).stddev[:3]) > ONE_COLOUR:
        return None
    painted = Image.new("RGB", image.size, as_hex(ink))
    painted.putalpha(opacity)
    return painted


def as_jpeg(image: Image.Image, **options: object) -> bytes:
    return encoded(image, "JPEG", **{"quality": 95, "subsampling": 0, **options})


def without_loss(image: Image.Image) -> bytes:
    """JPEG would shift a colour from the ground around it, or past a limit on ink."""
    return encoded(image, "TIFF", compression="tiff_adobe_deflate")


def pixels(width: float, height: float, dpi: float) -> tuple[int, int]:
    return max(1, round(width / INCH * dpi)), max(1, round(height / INCH * dpi))


def _opened(path: Path, enough: tuple[int, int] | None = None) -> Image.Image:
    """Upright. A JPEG with far more than `enough` pixels is read at a part of its size."""
    too_large = f"{path.name} has more than the limit of {MOST_PIXELS // 10**6} million pixels"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            on_its_side = opened.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
            if enough:
                opened.draft(None, enough[::-1] if on_its_side else enough)
            ImageOps.exif_transpose(opened, in_place=True)
            opened.load()
            return opened
    except Image.DecompressionBombError:
        raise ValueError(too_large) from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError(
            f"{path.name} is not a JPEG, PNG, TIFF or WebP picture that can be read; "
            "save it as one, with 8 or 16 bits a channel"
        ) from None


def _in_srgb(image: Image.Image, size: tuple[int, int], width: float, height: float) -> Image.Image:
    """The middle `width` by `height` pixels, resized. In strips, so that no step copies it all."""
    convert = _converter(image)
    image = _with_eight_bits(image)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    resized_as = image.mode if mode == "RGB" and image.mode in ("L", "CMYK") else mode
    left, top = max(0, image.width - width) / 2, max(0, image.height - height) / 2
    right, scale = min(image.width, left + width), height / size[1]
    reach, whole = ceil(RESIZING_REACH * max(1, scale)), Image.new(mode, size)
    for row in range(0, size[1], ROWS_AT_ONCE):
        rows = min(ROWS_AT_ONCE, size[1] - row)
        upper, lower = top + row * scale, min(image.height, top + (row + rows) * scale)
        first, last = max(0, int(upper) - reach), min(image.height, ceil(lower) + reach)
        strip = image.crop((0, first, image.width, last)).convert(resized_as)
        box = left, upper - first, right, lower - first
        strip = strip.resize((size[0], rows), Image.Resampling.LANCZOS, box)
        converted = convert(strip)
        if mode == "RGBA":
            converted.putalpha(strip.getchannel("A"))
        whole.paste(converted, (0, row))
    return whole


def _converter(image: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """To sRGB. A profile is ignored, as by viewers, if it is damaged or for other colours."""
    with suppress(ImageCms.PyCMSError, OSError):
        source = ImageCms.ImageCmsProfile(BytesIO(image.info.get("icc_profile") or b""))
        mode = {"GRAY": "L", "RGB": "RGB", "CMYK": "CMYK"}.get(source.profile.xcolor_space.strip())
        if mode and (mode == "CMYK") == (image.mode == "CMYK"):
            transform = ImageCms.buildTransform(
                source,
                ImageCms.createProfile("sRGB"),
                mode,
                "RGB",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
            return lambda strip: transform.apply(strip.convert(mode))
    return cmyk.as_rgb if image.mode == "CMYK" else lambda strip: strip.convert("RGB")


def _with_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion would cut deeper values off at 255, and not scale them."""
    if image.mode == "F" or image.mode.startswith("I"):
        deep = image if image.mode == "F" else image.convert("I").convert("F")
        lightest = cast(float, deep.getextrema()[1])
        # Only 16-bit files say which value is white. Floats may overshoot it a little.
        whites = (2**16 - 1,) if ";16" in image.mode else (1, 255, 2**16 - 1, 2**31 - 1)
        white = next((value for value in whites if lightest <= 2 * value), lightest)
        return deep.point(lambda value: value * (255 / white) + 0.5).convert("L")
    return image

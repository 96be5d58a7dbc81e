import struct
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageOps

from publisher.book.cover.layout import VOLUME_COLOURS
from publisher.book.imported import cmyk, picture
from tests.browser import need

SIZE = 80, 80


def profile(name):
    path = Path("/usr/share/color/icc/ghostscript") / name
    need(path.exists(), "needs Ghostscript's colour profiles: `apt-get install ghostscript`")
    return path


def seen(path):
    return picture.on_ground(picture.filling(path, 72, 72).image).getpixel((40, 40))


def big_endian_tiff(path, code, value):
    """One grey, as 16-bit whole numbers (`H`) or as floats (`f`)."""
    pixels = struct.pack(f">{code}", value) * (SIZE[0] * SIZE[1])
    tags = {256: SIZE[0], 257: SIZE[1], 258: 8 * struct.calcsize(code), 259: 1, 262: 1, 273: 8}
    tags |= {277: 1, 278: SIZE[1], 279: len(pixels), 339: 3 if code == "f" else 1}
    entries = b"".join(struct.pack(">HHIHH", tag, 3, 1, value, 0) for tag, value in tags.items())
    directory = struct.pack(">H", len(tags)) + entries + bytes(4)
    path.write_bytes(b"MM\0*" + struct.pack(">I", 8 + len(pixels)) + pixels + directory)


@pytest.mark.parametrize("size", [(900, 1500), (1300, 1101)])
def test_a_picture_that_is_resized_in_strips_has_no_seams(tmp_path, size):
    detail = Image.effect_mandelbrot(size, (-1, -0.5, -0.4, 0.5), 40)
    # Middle greys, so that resizing never overshoots black or white.
    whole = detail.point(lambda value: 64 + value // 2).convert("RGB")
    whole.save(tmp_path / "a.tif")
    ours = picture.filling(tmp_path / "a.tif", 144, 180).image
    at_once = ImageOps.fit(whole, (600, 750), Image.Resampling.LANCZOS)
    assert max(most for _, most in ImageChops.difference(ours, at_once).getextrema()) <= 2


def test_a_large_photo_on_its_side_keeps_its_full_resolution(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("L", (1200, 1300)).save(tmp_path / "a.jpg", exif=exif)
    assert picture.filling(tmp_path / "a.jpg", 144, 72).image.size == (600, 300)
    assert picture.filling(tmp_path / "a.jpg", 72, 150).image.size == (300, 625)


@pytest.mark.parametrize(("name", "mode"), [("a.jpg", "RGB"), ("a.png", "RGBA"), ("a.png", "P")])
def test_adobe_rgb_is_converted(tmp_path, name, mode):
    image = Image.new("RGB", SIZE, (102, 153, 51)).convert(mode)
    image.save(tmp_path / name, icc_profile=profile("a98.icc").read_bytes())
    # From the two spaces' published primaries and curves.
    assert seen(tmp_path / name) == pytest.approx((68, 154, 37), abs=4)


@pytest.mark.parametrize("name", ["a.jpg", "a.tif"])
@pytest.mark.parametrize("tagged", [True, False])
def test_cmyk_looks_as_it_does_in_print(tmp_path, name, tagged):
    options = {"icc_profile": profile("default_cmyk.icc").read_bytes()} if tagged else {}
    Image.new("CMYK", SIZE, (255, 0, 255, 0)).save(tmp_path / name, **options)
    assert seen(tmp_path / name) == pytest.approx((0, 166, 81), abs=8)


@pytest.mark.parametrize("wrong", [b"not a profile", "default_cmyk.icc"])
def test_a_profile_that_cannot_apply_is_ignored(tmp_path, wrong):
    data = wrong if isinstance(wrong, bytes) else profile(wrong).read_bytes()
    Image.new("RGB", SIZE, (10, 120, 200)).save(tmp_path / "a.png", icc_profile=data)
    assert seen(tmp_path / "a.png") == (10, 120, 200)


@pytest.mark.parametrize(
    ("mode", "value"), [("F", 0.5), ("F", 128.0), ("I;16", 0x8000), ("I", 0x8000), ("L", 128)]
)
def test_a_tiff_of_any_depth_keeps_its_grey(tmp_path, mode, value):
    Image.new(mode, SIZE, value).save(tmp_path / "a.tif")
    assert seen(tmp_path / "a.tif") == pytest.approx((128,) * 3, abs=1)


@pytest.mark.parametrize(("code", "value"), [("H", 0x4010), ("f", 0.25)])
def test_a_big_endian_tiff_is_read(tmp_path, code, value):
    big_endian_tiff(tmp_path / "a.tif", code, value)
    assert seen(tmp_path / "a.tif") == pytest.approx((64,) * 3, abs=1)


@pytest.mark.parametrize("colour", [*VOLUME_COLOURS, "#808080", "#e0b090", "#fbf5e6", "#ffffff"])
def test_our_inks_give_the_colour_by_another_press_profile(colour):
    wanted = Image.new("RGB", (1, 1), colour)
    printed = ImageCms.profileToProfile(
        cmyk.separated(wanted, 240),
        str(profile("default_cmyk.icc")),
        ImageCms.createProfile("sRGB"),
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        outputMode="RGB",
        flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    assert printed.getpixel((0, 0)) == pytest.approx(wanted.getpixel((0, 0)), abs=12)


def test_white_takes_no_ink():
    assert cmyk.inks((1, 1, 1), 240) == (0, 0, 0, 0)

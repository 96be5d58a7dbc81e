"""A published picture says nothing of where or how it was made, and looks as it did."""

import re
from base64 import b64decode, b64encode, encodebytes
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import ExifTags, Image, ImageCms, ImageSequence
from PIL.PngImagePlugin import PngInfo

from publisher.config.pictures import check_picture, published_picture
from publisher.site.own_files import check_own_files
from publisher.support.errors import InputError
from tests.nightly.small import Small, contents
from tests.photos import PRIVATE, photo, red_above_blue

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


@pytest.fixture
def published(tmp_path):
    def publish(data, name="a.png"):
        (tmp_path / name).write_bytes(data)
        check_picture(tmp_path / name)
        bare = published_picture(tmp_path / name)
        assert PRIVATE in data and PRIVATE not in bare
        return bare

    return publish


def frames(data):
    return [
        (frame.convert("RGBA").tobytes(), frame.info.get("duration"), frame.info.get("loop"))
        for frame in ImageSequence.Iterator(Image.open(BytesIO(data)))
    ]


@pytest.mark.parametrize(
    ("kind", "options"),
    [("JPEG", {}), ("JPEG", {"progressive": True}), ("PNG", {}), ("WEBP", {}), ("GIF", {})],
)
def test_pixels_and_colours_are_kept_exactly(published, kind, options):
    data = photo(kind, icc_profile=PROFILE, **options) + PRIVATE
    bare = published(data)
    before, after = Image.open(BytesIO(data)), Image.open(BytesIO(bare))
    assert (after.format, dict(after.getexif())) == (kind, {})
    assert after.info.get("icc_profile") == before.info.get("icc_profile")
    assert frames(bare) == frames(data)


def test_a_png_keeps_its_gamma_and_loses_its_text(published):
    chunks = PngInfo()
    chunks.add(b"gAMA", (55_555).to_bytes(4))
    chunks.add_text("Author", "Mine", zip=True)
    assert Image.open(BytesIO(published(photo("PNG", pnginfo=chunks)))).info == {"gamma": 0.55555}


@pytest.mark.parametrize("kind", ["JPEG", "MPO", "PNG", "WEBP"])
def test_a_photo_on_its_side_is_turned_upright(published, kind):
    more = {"save_all": True, "append_images": [red_above_blue()]} if kind == "MPO" else {}
    upright = Image.open(BytesIO(published(photo(kind, 6, icc_profile=PROFILE, **more))))
    assert upright.size == (32, 48) and ExifTags.Base.Orientation not in upright.getexif()
    assert upright.info["icc_profile"] == PROFILE
    assert upright.convert("RGB").getpixel((28, 24)) == pytest.approx((255, 0, 0), abs=8)


@pytest.mark.parametrize(
    ("kind", "orientation"), [("GIF", 1), ("PNG", 1), ("WEBP", 1), ("PNG", 3), ("WEBP", 3)]
)
def test_an_animation_keeps_its_frames_and_their_times(published, kind, orientation):
    second = red_above_blue().rotate(180)
    moving = {"save_all": True, "append_images": [second], "duration": [100, 300], "loop": 2}
    data = photo(kind, orientation, lossless=True, **moving)
    before, after = frames(data), frames(published(data))
    assert [timing for _, *timing in after] == [[100, 2], [300, 2]]
    starts_red = [[pixels[0] > 200 for pixels, *_ in each] for each in (before, after)]
    assert starts_red == [[True, False], [orientation == 1, orientation != 1]]


def test_an_svg_loses_what_its_editor_and_its_photos_say(published):
    private, inner = PRIVATE.decode(), b64encode(f"{SVG}><!-- Mine --></svg>".encode()).decode()
    jpeg = encodebytes(photo("JPEG", 6)).decode().replace("\n", "&#10;")
    saved = f"""<?xml version="1.0" encoding="Shift_JIS"?><!-- {private} -->
    <!DOCTYPE svg [<!ENTITY ns "https://example.org/{private}">]>
    {SVG} xmlns:editor="&ns;" editor:file="/{private}" content="{private}" viewBox="0 0 9 9">
      <metadata>{private}</metadata><editor:view>{private}</editor:view><?note {private}?>
      <style><![CDATA[g > a {{ src: url(data:font/woff;base64,AAAA) }}]]></style>
      <image xlink:href="data:image/jpeg;base64,{jpeg}"/><image href="file:///{private}.png"/>
      <image href="data:image/svg+xml;base64,{inner}"/>
      <text xml:space="preserve">数 <!-- {private} -->&amp; 1</text>
    </svg>"""
    bare = published(saved.encode("shift_jis"), "a.svg")
    root = ElementTree.fromstring(bare)
    assert root.attrib == {"viewBox": "0 0 9 9"}
    assert (root[0].text, root[-1].text) == (re.search(r"g > .*}", saved)[0], "数 & 1")
    _, jpeg, inner = map(b64decode, re.findall(rb'base64,([^")]+)', bare))
    assert Image.open(BytesIO(jpeg)).size == (32, 48) and PRIVATE not in jpeg
    assert b"<svg" in inner and b"Mine" not in inner


def test_an_svg_with_a_picture_that_cannot_be_cleaned_is_refused(tmp_path):
    tiff = b64encode(photo("TIFF")).decode()
    (tmp_path / "a.svg").write_text(f'{SVG}><image href="data:image/tiff;base64,{tiff}"/></svg>')
    with pytest.raises(ValueError, match=r"a\.svg .*image/tiff.*embed a PNG or JPEG"):
        check_picture(tmp_path / "a.svg")


def test_only_the_public_folder_is_published_as_it_is(tmp_path):
    small = Small(tmp_path)
    small.configure(logo="a.jpg", pages="club.md", templates="mine", public="public")
    for name in "a.jpg", "mine/static/b.JPG", "public/c.jpg":
        (path := small.config.parent / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(photo("JPEG"))
    (small.config.parent / "club.md").write_text("![Us](a.jpg)")
    small.on("2026-01-29", "build")
    photos = {name: data for name, data in contents(small.site).items() if ".jpg" in name.lower()}
    assert len(photos) == 4
    assert [name for name, data in photos.items() if PRIVATE in data] == ["c.jpg"]


@pytest.mark.parametrize("name", ["a.avif", "a.TIF", "a.heic", "a.jfif"])
def test_a_photo_that_would_keep_its_metadata_is_refused(tmp_path, name):
    (tmp_path / "static").mkdir()
    (tmp_path / "static" / name).write_bytes(photo("JPEG"))
    with pytest.raises(InputError, match=f"{name}: would be published with .* save it as"):
        check_own_files(tmp_path)

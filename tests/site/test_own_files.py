"""A file of the user's that would be ignored, or published broken, is named."""

from io import BytesIO

import pytest
from PIL import Image

from publisher import InputError
from publisher.config.publication import load_publication
from publisher.site.own_files import check_own_files, unused_files
from publisher.site.theme import Theme
from publisher.wording.branding import Branding
from tests.command import write_config
from tests.promises.release import RELEASE_1_0, write_files

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>'


def picture(kind):
    stream = BytesIO()
    Image.linear_gradient("L").save(stream, kind)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "meant"),
    {
        "base.htm": "base.html",
        "Base.HTML": "base.html",
        "base.html.txt": "base.html",
        "base.html.j2": "base.html",
        "bsae.html": "base.html",
        "answer.html": "answers.html",
        "daily.html": "play/daily.html",
        "part/days.html": "parts/days.html",
        "Techniques/index.html": "techniques/index.html",
        "templates/day.html": "day.html",
        "default/base.html": "base.html",
        "custom.css": "static/custom.css",
        "favicon.png": "static/favicon.png",
        "Static/custom.css": "static/custom.css",
        "static/css/custom.css": "static/custom.css",
        "static/Custom.css.txt": "static/custom.css",
    }.items(),
)
def test_a_near_miss_is_refused_with_the_right_name(tmp_path, name, meant):
    write_files(tmp_path / "own", {name: b""})
    config = load_publication(write_config(tmp_path, templates="../own"))
    with pytest.raises(InputError) as refusal:
        Theme.of(config, Branding.of(config))
    assert str(refusal.value).startswith(f"{tmp_path / 'own' / name}: nothing uses")
    assert str(refusal.value).endswith(f"move it to {tmp_path / 'own' / meant}")


def test_backups_and_the_users_own_parts_are_left_alone(tmp_path):
    names = "base.html.bak", "base2.html", "old/day.html", "README.md", "days.html", "about.html"
    files = dict.fromkeys(names, b"") | {"base.html": b'{% include "days.html" %}'}
    write_files(
        tmp_path, files | {"static/site.js": b"", "static/custom.js": b"", "static/shop.html": b""}
    )
    check_own_files(tmp_path)
    unused = [path.relative_to(tmp_path).as_posix() for path, _ in unused_files(tmp_path)]
    assert unused == ["about.html", "base2.html", "old/day.html"]


def test_a_copy_of_the_whole_folder_has_nothing_unused(tmp_path):
    write_files(tmp_path, RELEASE_1_0.archived("templates"))
    assert list(unused_files(tmp_path)) == []


NO_PICTURES = {
    "text.png": (b"version https://git-lfs.github.com/spec/v1\n", "is not a PNG"),
    "empty.gif": (b"", "is not a PNG"),
    "half.png": (picture("PNG")[:-200], "cut off"),
    "half.jpg": (picture("JPEG")[:-200], "cut off"),
    "drawing.png": (SVG, "is not a PNG"),
    "scan.jpg": (picture("TIFF"), "is not a PNG"),
    "pixels.svg": (picture("PNG"), "is not an SVG"),
    "half.svg": (SVG[:-9], "is not an SVG picture that can be read: .*line 1"),
    "page.svg": (b"<html><body>Not found</body></html>", "does not start with <svg>"),
    "inline.svg": (b"<svg><path/></svg>", "until its <svg> has xmlns="),
}


@pytest.mark.parametrize("name", NO_PICTURES)
def test_what_is_no_picture_is_refused_as_a_logo_and_under_static(tmp_path, name):
    data, cause = NO_PICTURES[name]
    write_files(tmp_path, {f"own/static/{name}": data})
    with pytest.raises(InputError, match=rf"publisher.yaml:\d+: logo: {name} .*{cause}"):
        load_publication(write_config(tmp_path, logo=f"../own/static/{name}"))
    with pytest.raises(InputError, match=f"static: {name} .*{cause}"):
        check_own_files(tmp_path / "own")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("logo.PNG", picture("PNG")),
        ("logo.png", picture("JPEG")),
        ("logo.webp", picture("WEBP")),
        ("logo.svg", b"\xef\xbb\xbf" + SVG),
        ("logo.svg", b'<?xml version="1.0" encoding="Shift_JIS"?><!--\x90\x94-->' + SVG),
    ],
    ids=range(5),
)
def test_whatever_a_browser_shows_is_a_logo(tmp_path, name, data):
    write_files(tmp_path, {name: data})
    assert load_publication(write_config(tmp_path, logo=f"../{name}")).logo == tmp_path / name

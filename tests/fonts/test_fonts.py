import os
from io import BytesIO

import pytest
from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont
from PIL import ImageChops

from publisher.config.publication import load_publication
from publisher.draw.marks import Page, Text
from publisher.draw.pdf import render
from publisher.draw.typeset import Style
from publisher.fonts import files as font_files
from publisher.fonts import subsets, typefaces
from publisher.fonts.typefaces import OUR_BOLD, OUR_REGULAR, Fonts
from publisher.support.errors import InputError
from publisher.wording.branding import Branding
from tests.command import write_config
from tests.fonts.installed import dejavu, noto_cjk
from tests.print.reading import picture, texts

SAMPLE = "Hitori 0123456789"


def small(path):
    font = TTFont(path, recalcTimestamp=False)
    cutter = subset.Subsetter()
    cutter.populate(text=SAMPLE)
    cutter.subset(font)
    return font


def printed(font):
    page = Page([Text(5, 30, SAMPLE, Style(font, 30))])
    return render([page], (300, 40), Fonts.load())


@pytest.fixture(scope="module")
def plain():
    stream = BytesIO()
    small(OUR_REGULAR.path).save(stream)
    return stream.getvalue()


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_packed_font_prints_as_the_plain_one(tmp_path, plain, flavor):
    font = TTFont(BytesIO(plain))
    font.flavor = flavor
    font.save(path := tmp_path / f"font.{flavor}")
    seen = picture(printed(Fonts.load(path).regular))
    assert not ImageChops.difference(seen, picture(printed(OUR_REGULAR))).getbbox()


def test_a_large_woff2_is_unpacked_once_and_a_damaged_copy_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(font_files, "KEPT_UNPACKED_FROM", 0)
    (path := tmp_path / "font.woff2").write_bytes(subsets.for_web(OUR_REGULAR, SAMPLE, "Cut"))
    first = font_files._unpacked(path)
    [kept] = (tmp_path / "hitori-publisher").iterdir()
    kept.write_bytes(kept.read_bytes()[:-9])
    assert font_files._unpacked(path) == first
    monkeypatch.delattr(font_files, "_decompress")
    assert font_files._unpacked(path) == first


def test_a_font_that_is_replaced_under_a_preview_is_read_again(tmp_path, plain):
    (path := tmp_path / "font.ttf").write_bytes(plain)
    printed(Fonts.load(path).regular)
    (other := tmp_path / "other.ttf").write_bytes(OUR_BOLD.path.read_bytes())
    os.utime(other, (1, 1))
    other.replace(path)
    Fonts.load.cache_clear()
    seen = picture(printed(Fonts.load(path).regular))
    assert not ImageChops.difference(seen, picture(printed(OUR_BOLD))).getbbox()


def test_a_collection_gives_its_regular_and_its_bold(tmp_path, plain):
    collection = TTCollection()
    collection.fonts = [small(OUR_BOLD.path), TTFont(BytesIO(plain))]
    collection.save(path := tmp_path / "family.ttc")
    fonts = Fonts.load(path)
    assert (fonts.regular.name, fonts.bold.name) == (OUR_REGULAR.name, OUR_BOLD.name)


def test_a_cff_font_gives_the_same_bytes_each_time(tmp_path):
    cut = TTFont(BytesIO(subsets.for_web(Fonts.load(noto_cjk()).regular, SAMPLE, "Cut")))
    cut.flavor = None
    cut.save(path := tmp_path / "font.otf")
    assert "CFF " in cut
    first = printed(Fonts.load(path).regular)
    subsets._converted.cache_clear()
    assert printed(Fonts.load(path).regular) == first
    assert texts(first) == [SAMPLE]


@pytest.mark.parametrize(("language", "region"), [("ja", "jp"), ("zh-TW", "tc"), ("ko", "kr")])
def test_the_language_finds_its_face_among_the_installed_fonts(language, region):
    noto_cjk()
    fonts = Fonts.load(language=language)
    assert fonts.regular.name == f"NotoSansCJK{region}-Regular"
    assert fonts.bold.name == f"NotoSansCJK{region}-Bold"


def test_japanese_without_its_font_names_the_step(tmp_path, monkeypatch):
    monkeypatch.setattr(typefaces, "FOLDERS", (str(tmp_path),))
    Fonts.load.cache_clear()
    for settings in {"language": "ja"}, {"title": "ひとり"}:
        with pytest.raises(InputError, match="apt-get install fonts-noto-cjk"):
            load_publication(write_config(tmp_path, **settings))


def restricted(data):
    font, stream = TTFont(BytesIO(data)), BytesIO()
    font["OS/2"].fsType = 2
    font.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "is cut short"),
        (lambda data: b"", "is not a TrueType font"),
        (lambda data: b"wOF2" + data, "is not a TrueType font"),
        (restricted, "not to be embedded"),
    ],
)
def test_an_unusable_font_is_refused(tmp_path, plain, spoil, message):
    (path := tmp_path / "font.ttf").write_bytes(spoil(plain))
    with pytest.raises(InputError, match=f"font: .*font.ttf .*{message}"):
        load_publication(write_config(tmp_path, font=str(path)))


@pytest.mark.parametrize(
    ("title", "message"),
    [
        ("पहेली", "that has Devanagari script"),
        ("ᠮᠣᠩᠭᠣᠯ", "Mongolian script runs down the page"),
        ("ພາສາລາວ" * 5, "Lao script cannot be broken into lines"),
    ],
)
def test_a_script_that_cannot_be_set_is_named(tmp_path, title, message):
    with pytest.raises(InputError, match=f"title: .*{message}"):
        load_publication(write_config(tmp_path, title=title, font=str(dejavu())))


def test_arabic_in_a_font_that_cannot_join_it_is_refused(tmp_path):
    font = TTFont(dejavu())
    del font["GSUB"]
    font.save(path := tmp_path / "unjoined.ttf")
    with pytest.raises(InputError, match=r"Arabic script cannot be set in unjoined\.ttf"):
        load_publication(write_config(tmp_path, title="لغز", font=str(path)))


@pytest.mark.parametrize("wording", ["description: Fresh ✅", 'puzzle: "{size} ✅ {level}"'])
def test_the_wording_in_link_previews_is_checked(tmp_path, wording):
    (folder := tmp_path / "theirs" / "wording").mkdir(parents=True)
    (folder / "site.yaml").write_text(wording, encoding="utf-8")
    config = load_publication(write_config(tmp_path, templates=str(folder.parent)))
    with pytest.raises(InputError, match=r"site\.yaml: the font cannot print '✅'"):
        Branding.of(config)


def test_a_font_that_is_overwritten_while_in_use_still_works(tmp_path):
    (path := tmp_path / "own.ttf").write_bytes(OUR_REGULAR.path.read_bytes())
    font = font_files.Font.nearest(path, font_files.REGULAR)
    path.write_bytes(bytes(path.stat().st_size))
    assert subsets.bounds(font) == subsets.bounds(OUR_REGULAR)

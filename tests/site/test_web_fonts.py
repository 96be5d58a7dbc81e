import base64
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from publisher.config.publication import load_publication
from publisher.fonts.typefaces import OUR_REGULAR
from publisher.site.theme import Theme
from publisher.site.web_fonts import WebFonts
from publisher.wording.branding import Branding
from publisher.wording.files import file_names
from publisher.wording.words import Wording
from tests.command import write_config
from tests.fonts.installed import dejavu, noto_cjk


def web_fonts(folder, **settings):
    config = load_publication(write_config(folder, **settings))
    return WebFonts.of(config, Theme.of(config, Branding.of(config)))


def served(fonts, notes=()):
    files = (item for target in fonts.targets(notes) for item in target.files().items())
    return {path.removeprefix("static/"): data for path, data in files}


def letters(data):
    font = TTFont(BytesIO(data))
    assert font.flavor == "woff2"
    return set(map(chr, font.getBestCmap()))


def test_our_title_font_is_small_and_has_the_titles_alphabet(tmp_path):
    files = served(web_fonts(tmp_path, title="Хитори"))
    assert set(files) == {"fonts/display.woff2", "fonts/LICENSE.txt"}
    assert letters(files["fonts/display.woff2"]) >= set("Хитори Ящщ Straße ×’")
    assert len(files["fonts/display.woff2"]) < 50_000


@pytest.mark.parametrize("kind", [None, ".ttf", ".otf"])
def test_a_served_font_keeps_its_notices_and_gives_up_its_reserved_name(tmp_path, kind):
    own = {"font": str(OUR_REGULAR.path.with_suffix(kind))} if kind else {}
    files = served(web_fonts(tmp_path, **own))
    fonts = [TTFont(BytesIO(data)) for name, data in files.items() if name.endswith(".woff2")]
    assert fonts
    for font in fonts:
        names = {record.nameID: str(record) for record in font["name"].names}
        assert names[1] in ("Site Display", "Site Text")
        assert "Adobe" in names[0] and "Open Font License" in names[13]
        assert [number for number in names if number and "Source" in names[number]] == []
        if kind == ".otf":
            outlines = font["CFF "].cff
            assert outlines.fontNames == [names[6]]
            fields = outlines[0].rawDict.keys() - {"Notice", "Copyright"}
            assert "Source" not in str([getattr(outlines[0], field) for field in fields])


@pytest.mark.slow
@pytest.mark.parametrize("names", [["display"], ["display", "text"]])
def test_japanese_fonts_hold_the_whole_wording_in_under_400_kb(tmp_path, names):
    faces = {"font": str(noto_cjk()), "bold_font": str(noto_cjk("Bold"))}
    own = faces if "text" in names else {}
    files = served(web_fonts(tmp_path, title="毎朝の数字遊戯", language="ja", **own))
    assert sum(map(len, files.values())) < 400_000
    words = Wording.load(language="ja")
    said = "".join(text for name in file_names() for text in words.texts(name))
    assert "黒マス" in said
    for name in names:
        assert letters(files[f"fonts/{name}.woff2"]) >= set(f"毎朝の数字遊戯{said}") - {"\n"}


def test_a_notes_new_letters_change_one_file_and_a_browser_finds_them(tmp_path, browser):
    fonts, note = web_fonts(tmp_path, font=str(dejavu())), "שלום"
    before = {target.name: target.describe() for target in fonts.targets([])}
    after = {target.name: target.describe() for target in fonts.targets([note])}
    assert [name for name in after if after[name] != before[name]] == ["static/fonts/notes.woff2"]

    files = served(fonts, [note])
    rules = "".join(
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; src: url(data:font/woff2;'
        f"base64,{base64.b64encode(files[file.partition('?')[0]]).decode()}) }}"
        for family, weight, file in fonts.faces()
    )
    with browser.new_page() as tab:
        tab.set_content(f"<style>{rules} p {{ font-family: 'Site Text' }}</style><p>Hi {note}")
        tab.screenshot()
        tools = tab.context.new_cdp_session(tab)
        root = tools.send("DOM.getDocument")["root"]["nodeId"]
        tools.send("CSS.enable")
        node = tools.send("DOM.querySelector", {"nodeId": root, "selector": "p"})
        used = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    assert sum(font["glyphCount"] for font in used if font["isCustomFont"]) == len(f"Hi {note}")


def test_a_font_in_the_users_static_folder_is_served_in_place_of_ours(tmp_path):
    (folder := tmp_path / "theirs" / "static" / "fonts").mkdir(parents=True)
    (folder / "display.woff2").write_bytes(b"theirs")
    fonts = web_fonts(tmp_path, templates=str(tmp_path / "theirs"))
    assert [face.file for face in fonts.faces()] == ["fonts/display.woff2"]
    assert "fonts/display.woff2" not in served(fonts)

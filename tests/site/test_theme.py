import os
import re
from html import unescape

import feedparser
import pytest
from PIL import Image, ImageChops, ImageColor

from publisher.config.publication import load_publication
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.fonts.typefaces import Fonts
from publisher.nightly.links import broken_links
from publisher.site import pictures
from publisher.site.accent import Accent
from publisher.site.theme import Theme
from publisher.support.errors import InputError
from publisher.wording.branding import Branding
from tests.browser import axe_violations
from tests.command import ROOT, publish, run, write_config
from tests.site.reading import all_pages, page, snapshot

HOSTILE = 'R&D </script><b>"x"'
SMALL = {"sizes": [5], "pool_size": 1, "paper": ["a4"], "start": "2026-01-31"}
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"><path d="M0 0h9v3z"/></svg>'


def write(folder, files):
    for name, text in files.items():
        path = folder / "config" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def manual_example(name):
    """The block under a file's name in the manual."""
    pages = (ROOT / "docs" / "reference" / f"{page}.md" for page in ("theming", "languages"))
    manual = "".join(path.read_text(encoding="utf-8") for path in pages)
    return re.search(rf"{re.escape(name)}`:\n\n```\w+\n(.*?)```", manual, re.S)[1]


@pytest.fixture(scope="module")
def branded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("branded")
    write(folder, {f"templates/{n}": manual_example(n) for n in ("base.html", "wording/site.yaml")})
    write(folder, {"templates/static/custom.css": ".brand { text-transform: uppercase; }"})
    write(folder, {"logo.svg": LOGO, "templates/static/.hidden": "", "templates/.day.html": "{%"})
    texts = {key: f"{HOSTILE} {key}" for key in ("tagline", "footer", "copyright")}
    look = {"logo": "logo.svg", "accent": "#ffee00", "font": str(Fonts.load().regular.path)}
    return publish(folder, title=HOSTILE, templates="templates", **texts, **look, **SMALL)


def test_a_hostile_title_shows_as_itself(branded, browser):
    with browser.new_page() as tab:
        for address in all_pages(branded):
            tab.goto((branded / "site" / address).as_uri())
            assert tab.title().endswith(f" · {HOSTILE}")
            assert HOSTILE not in page(branded, address)
            if address.startswith("embed/"):
                continue
            assert tab.text_content(".brand") == HOSTILE
            assert tab.text_content(".tagline") == f"{HOSTILE} tagline"
            assert f"{HOSTILE} footer\n{HOSTILE} copyright" in tab.text_content(".colophon")
    shared = re.search(r'og:site_name" content="(.*?)"', page(branded, "index.html"))
    assert unescape(shared[1]) == HOSTILE
    feed = feedparser.parse(page(branded, "feed.xml"))
    assert (feed.bozo, feed.feed.title, feed.feed.author) == (False, HOSTILE, HOSTILE)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_publishers_own_look(branded, browser, scheme):
    assert broken_links(branded / "site") == []
    assert "static/.hidden" not in snapshot(branded)
    with browser.new_page(color_scheme=scheme) as tab:
        tab.goto((branded / "site" / "printable.html").as_uri())
        assert tab.evaluate("document.querySelector('.brand img').naturalWidth")
        loaded = "document.fonts.ready.then(all => [...all].map(f => [f.family, f.status]))"
        assert ["Site Text", "loaded"] in tab.evaluate(loaded)
        red, green, blue = ImageColor.getrgb(style(tab, ".kicker", "color"))
        assert red > green > 100 > blue
        assert style(tab, ".brand", "textTransform") == "uppercase"
        assert tab.locator(".masthead nav a").all_inner_texts()[::6] == ["Heute", "Shop"]
        assert axe_violations(tab) == []


def style(tab, selector, name):
    return tab.eval_on_selector(selector, "(e, name) => getComputedStyle(e)[name]", name)


def test_any_accent_is_readable_on_the_style_sheets_grounds():
    def luminance(colour):
        shares = [part / 255 for part in ImageColor.getrgb(colour)]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    sheet = (ROOT / "templates" / "static" / "site.css").read_text(encoding="utf-8")
    grounds = re.findall(r"--(?:page|panel|on-accent): (#\w+)", sheet)
    parts = "00", "40", "80", "c0", "ff"
    for colour in (f"#{r}{g}{b}" for r in parts for g in parts for b in parts):
        for accent, scheme in zip(Accent.of(colour), (grounds[:3], grounds[3:6]), strict=True):
            for ground in scheme:
                dark, light = sorted(map(luminance, (accent, ground)))
                assert light / dark >= 4.5, (colour, ground)
    assert Accent.of("#336699").on_light == "#336699"


@pytest.mark.parametrize("title", [HOSTILE, "W" * 100, "Wide words " * 9])
def test_any_title_fits_its_column_in_the_preview(tmp_path, title):
    def drawn(title):
        branding = Branding.of(load_publication(write_config(tmp_path, title=title)))
        path = tmp_path / "preview.png"
        path.write_bytes(pictures.preview(branding, Accent.of("#336699"), SHOWPIECE, ["A day"]))
        return Image.open(path).convert("L")

    left, top, right, bottom = ImageChops.difference(drawn(title), drawn(".")).getbbox()
    assert left >= 65 and top >= 85 and 400 < right < 600 and bottom < 400


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n{{ no_such_name }}", "rules.html:2: 'no_such_name' is undefined"),
        ('\n\n{% include "gone.html" %}', "rules.html:3: there is no template named gone.html"),
        ('{% extends "rules.html" %}', 'rules.html:1: the template uses itself.*"default/"'),
        ("{{ words('site.nothing') }}", "rules.html:1: there is no wording or value named"),
        ("{{ 1 / 0 }}", "rules.html:1: division by zero"),
        ("\n{{ 1 | no_such_filter }}", "rules.html:2: No filter named"),
        ("<p>\n{# a note\n<p>", "rules.html:2: Missing end of comment tag"),
        ("<p>\n{% raw %}\n<p>", "rules.html:2: Missing end of raw directive"),
        ("{% macro m(a, a) %}{% endmacro %}", "rules.html: duplicate argument"),
        pytest.param("{% if 1 %}" * 999, "rules.html: it is nested too deeply", id="nested"),
        (r'{{ "\ud83d\ude00" }}', r"rules.html: '\\ud83d' is half of a character"),
    ],
)
def test_a_broken_template_is_named_with_its_line(tmp_path, text, message):
    write(tmp_path, {"templates/rules.html": text})
    config = load_publication(write_config(tmp_path, templates="templates"))
    with pytest.raises(InputError, match=re.escape(f"{config.templates}{os.sep}") + message):
        Theme.of(config, Branding.of(config)).page("rules.html", "rules.html")


def test_half_a_character_is_refused_in_a_template_that_goes_into_a_script(tmp_path):
    own = r'{% include "default/play/scores.html" %}{{ "\ud83d" }}'
    write(tmp_path, {"templates/play/scores.html": own})
    config = load_publication(write_config(tmp_path, templates="templates"))
    with pytest.raises(InputError, match="is half of a character"):
        Theme.of(config, Branding.of(config)).render("play/scores.html")


def test_a_syntax_error_stops_the_build_before_anything_is_stored(tmp_path):
    write(tmp_path, {"templates/day.html": "<p>\n{% if %}"})
    config = write_config(tmp_path, templates="templates", **SMALL)
    assert "day.html:2:" in run("build", "--config", config, status=2).stderr
    assert not list(tmp_path.rglob("ledger/*"))


def test_the_config_is_not_published_as_head_html(tmp_path):
    config = write_config(tmp_path, head_html="publisher.yaml", **SMALL)
    assert "publisher.yaml: is not HTML" in run("build", "--config", config, status=2).stderr
    assert not (tmp_path / "output" / "site").exists()

import pytest
from PIL import Image

from tests.command import made_once
from tests.nightly.small import Small

ABOUT = """\
# About us

We make *puzzles*: see [cookies](privacy.md#cookies) and the [rules](rules.html).
<script>alert(1)</script>

![A map](<img/Our map.png>)

| Name | Since |
|---|--:|
| Editor | 2020 |
"""
FILES = {
    "about.md": ABOUT,
    "privacy.md": "We keep nothing.\n\n## Cookies\n",
    "Über uns.md": "# Über uns\n\n[Datenschutz](privacy.md) ![](img/Our%20map.png)\n",
    "head.html": '<meta name="proof" content="{{ 1 }} \\1">',
    "own/base.html": '{% extends "default/base.html" %}'
    '{% block head %}<meta name="mine">{% endblock %}'
    '{% block scripts %}<span id="mine"></span>{% endblock %}',
}
OWNED = {
    "base_url": "https://example.org/",
    "start": "2026-01-31",
    "pages": ["about.md", "privacy.md"],
    "menu": [
        {"title": "About", "link": "about.html"},
        {"title": "Shop & more", "link": "https://example.org/shop/"},
    ],
    "head_html": "head.html",
    "templates": "own",
    "scores_url": "scores/",
    "days": {"2026-01-31": {"note": "Well 👩‍👧 done"}, "2026-02-01": {"note": "For all"}},
    "translations": {
        "de": {
            "title": "Hitori des Tages",
            "pages": ["Über uns.md"],
            "days": {"2026-01-31": {"note": "Gut gemacht 🎄"}},
        }
    },
}


@pytest.fixture(scope="session")
def owned(tmp_path_factory):
    """Two days, with the owner's pages and a German translation. Read it; never change it."""

    def build(folder):
        small = Small(folder)
        for name in "img", "own":
            (folder / "config" / name).mkdir()
        Image.new("RGB", (900, 60), "teal").save(folder / "config" / "img" / "Our map.png")
        for name, text in FILES.items():
            (folder / "config" / name).write_text(text, encoding="utf-8")
        small.configure(**OWNED)
        small.on("2026-02-01", "build")

    return Small(made_once(tmp_path_factory, "owned", build), configure=False)

"""What a reader's browser must have."""

import json
import shutil
import subprocess

import pytest

from tests.browser import need, node_module
from tests.command import ROOT

OPTIONAL = {
    "api.Navigator.share": "the line is copied instead",
    "api.TouchEvent": "a Mac has no touch screen",
    "css.at-rules.media.scripting": "with scripts off, dead buttons show",
    "css.at-rules.page": "paper has the browser's margins",
    "css.properties.-webkit-": "only that engine needs it",
    "css.properties.break-after": "a heading may end a printed page",
    "css.properties.cursor": "a phone has none",
    "css.properties.forced-color-adjust": "only Windows forces colours",
    "css.properties.print-color-adjust": "its prefixed form is beside it",
    "css.properties.text-size-adjust": "the same",
    "css.properties.user-select": "the same",
    "css.properties.scrollbar-width": "scroll bars are wider",
    "css.properties.size": "a worksheet shrinks to fit paper that is turned sideways",
    "css.properties.text-wrap": "lines break less evenly",
    "css.properties.word-break.auto-phrase": "a Japanese heading may break inside a word",
    "css.properties.zoom": "only a browser that ignores the paper's `size` needs it",
}
"""The features that a browser can do without, by the start of MDN's name, and what happens then."""
BROWSERS = {
    "Chrome and Edge": ["chrome"],
    "Firefox": ["firefox"],
    "Safari": ["safari", "safari_ios"],
}


@pytest.mark.slow
def test_the_manual_names_the_oldest_browsers_with_every_feature_in_use():
    node_module("@mdn/browser-compat-data")
    command = [
        need(shutil.which("node"), "needs Node.js"),
        ROOT / "tests/site/browser-features.cjs",
    ]
    features = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert {"css.selectors.has", "api.Cache.put", "javascript.builtins.Map.get"} <= features.keys()
    needed = {
        name: since for name, since in features.items() if not name.startswith(tuple(OPTIONAL))
    }
    assert [name for name, since in needed.items() if None in since.values()] == []
    manual = (ROOT / "docs/reference/site.md").read_text(encoding="utf-8")
    for browser, keys in BROWSERS.items():
        version, feature = max((needed[name][key], name) for name in needed for key in keys)
        assert f"| {browser} | {version:g} |" in manual, feature

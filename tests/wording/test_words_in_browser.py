"""A script says just what a page would say."""

import json
from datetime import date

import pytest

from publisher.site.game.pages import SCRIPTED_WORDING
from tests.command import ROOT
from tests.wording.wordings import wording

COUNTS = [0, 1, 2, 3, 5, 11, 21, 22, 100]
DAYS = [date(2026, month, month) for month in range(1, 13)]
CASES = {
    "ar": {"game": "marks: {streak: {zero: z, one: o, two: t, few: f, many: m, other: x}}"},
    "pl": {
        "common": "levels: {easy: {plain: Łatwy, feminine: łatwa}}",
        "game": r"""
kind: '{Level:feminine} {size} \{{level:lower}\}'
marks: {streak: {1: jeden, one: o, few: '{count} f', many: m}}""",
    },
    "ru": {
        "game": "marks: {streak: {one: o, other: x}}",
        "common": "dates: {plain: '{day}-е {month}'}",
    },
    "tr": {
        "common": "levels: {easy: ileri, hard: Işık}",
        "game": "kind: '{Level} {level:lower}'",
    },
    "zh": {"common": 'between_sentences: ""'},
    "en": {"common": "{language: fr, months: [a, b, c, d, e, f, g, h, i, j, k, l]}"},
}


@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_context(locale="cy-GB") as profile:
        yield profile.new_page()


@pytest.mark.parametrize("language", CASES)
def test_plurals_forms_dates_and_sentences(tab, tmp_path, language):
    words = wording(tmp_path, language, **CASES[language])
    site = {
        "language": language,
        "usualDates": words.is_from_babel("dates", "months", "weekdays"),
        "words": {key: words.for_scripts(key) for key in SCRIPTED_WORDING},
    }
    script = (ROOT / "templates/static/game/words.js").read_text().replace("export ", "")
    said = tab.evaluate(
        f"""([counts, days]) => {{
            const SITE = {json.dumps(site)};
            {script}
            return [
                counts.map((count) => say("game.marks.streak", {{ count }})),
                days.map(sayDate),
                ["easy", "hard"].map((level) => sayKind({{ size: 5, level }})),
                saySentences(["A.", "", "B."]),
            ];
        }}""",
        [COUNTS, list(map(str, DAYS))],
    )
    assert said == [
        [words("game.marks.streak", count=count) for count in COUNTS],
        [words.date(day, "plain") for day in DAYS],
        [words("game.kind", size="5×5", level=words.level(level)) for level in ("easy", "hard")],
        words.sentences(["A.", "", "B."]),
    ]
    if language == "tr":
        assert said[2] == ["İleri ileri", "Işık ışık"]

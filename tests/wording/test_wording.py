"""A user's wording is read, or else its mistake is named. None is ignored or published."""

import os
import re

import pytest

from publisher import InputError
from publisher.wording.words import Wording
from tests.promises.release import write_files
from tests.wording.wordings import wording

MENU = b"menu: {today: Heute}"


@pytest.mark.parametrize(
    "name", ["site.yaml", "site.yml", "Site.YAML", "site.yaml.txt", "de/site.yaml"]
)
def test_a_file_is_read_under_the_names_that_people_give_it(tmp_path, name):
    write_files(tmp_path / "wording", {name: b"menu: {today: Heutiges}"})
    assert Wording.load(tmp_path, "de-AT")("site.menu.today") == "Heutiges"


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["site.yaml"], "site.yaml: nothing uses this file; .* move it to .*/wording/site.yaml"),
        (["wordings/site.yml"], "wordings/site.yml: nothing uses"),
        (["wording.yaml"], "wording.yaml: nothing uses .* such as .*/wording/site.yaml"),
        (["static/site.yaml"], "static/site.yaml: nothing uses"),
        (["wording/wording/site.yaml"], "wording/wording/site.yaml: nothing uses"),
        (["wording/sites.yml"], "sites.yml: nothing uses .* to .*/wording/site.yaml"),
        (["wording/site.json"], "site.json: nothing uses .* to .*/wording/site.yaml"),
        (["wording/site.de.yaml"], "move it to .*/wording/site.yaml"),
        (["wording/site.yaml", "wording/site.yml"], "is a second site.yaml"),
    ],
    ids=range(9),
)
def test_a_file_that_would_be_ignored_is_refused(tmp_path, names, message):
    write_files(tmp_path, dict.fromkeys(names, MENU))
    with pytest.raises(InputError, match=message.replace("/", re.escape(os.sep))):
        Wording.load(tmp_path)


def test_backups_settings_and_other_languages_are_left_alone(tmp_path):
    unread = dict.fromkeys(
        ["wording/site.yaml.bak", "wording/.site.yaml", "wording/de/site.yaml"], MENU
    )
    write_files(tmp_path, unread | {"book.yaml": b"title: A book\nseed: s", "wording/README": b""})
    assert Wording.load(tmp_path)("site.menu.today") == "Today"
    unread = f"{tmp_path / 'wording' / 'de'} is read only with `language: de`."
    assert list(Wording.load(tmp_path).advice(["site"])) == [unread]
    assert list(Wording.load(tmp_path).advice(["site"], ["en", "de-CH"])) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Page { page }", "'{ page }' is not a blank"),
        ("Page {page", "'{page' is not a blank"),
        ("Page page}", "'page}' is not a blank"),
        ("Page {{page}}", "is not a blank"),
        ("Page {}", "'{}' is not a blank"),
        ("Page {page.number}", "is not a blank"),
        ("Page {page:03d}", "is not a blank"),
        ("Page ｛page｝", "'｛page｝' is not a blank"),
        ("Page {page)", "'{page' is not a blank"),
        ("Page %(page)s", "'%(page)s' is not a blank; write {page}"),
        ("Page [page]", "'[page]' is not a blank; write {page}"),
        ("Page {PAGE}", "nothing fills"),
        ("Seite {seite}", "nothing fills {seite}; this text's blanks are: {page}, {pages}"),
        ("Page {page:genitve}", "no text has the form that {page:genitve} asks for"),
        ("Page #{page}", "YAML reads '#{page}' as a comment"),
        ("{page}", "needs text; put it in quotes"),
        ("[Page]", "needs text"),
        ("{one: a, other: b}", "has no {count} to choose a plural form"),
    ],
)
def test_a_malformed_text_is_refused_with_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"print.yaml:2: page: .*{re.escape(message)}"):
        wording(tmp_path, print=f"answers: Key\npage: {text}")


def test_a_brace_can_be_written(tmp_path):
    words = wording(tmp_path, print=r"page: Page \{{page}\}")
    assert words("print.page", page=3, pages=4) == "Page {3}"


def test_a_week_that_starts_on_no_weekday_is_refused(tmp_path):
    with pytest.raises(InputError, match="week_starts_on: is not one of Monday, "):
        wording(tmp_path, site="archive: {week_starts_on: Sonntag}")

"""`translate` writes what there is to fill in, and loses nothing that is filled."""

import pytest
import yaml
from typer.testing import CliRunner

from publisher import InputError
from publisher.cli import app
from publisher.wording.files import OURS, file_names
from publisher.wording.translating import write_translation
from publisher.wording.words import Wording
from tests.command import run, write_config
from tests.print.reading import texts
from tests.promises.release import RELEASE_1_0, write_files
from tests.wording.wordings import write_wording


def translate(language, templates):
    return write_translation(language, templates / "wording")


def test_new_files_have_the_english_and_the_languages_plural_forms(tmp_path):
    made = translate("pl", tmp_path)
    assert sorted(made.files) == [f"{name}.yaml" for name in file_names()]
    site = made.files["site.yaml"].decode()
    assert "  ## Today\n  today:\n" in site
    assert "## What a screen reader says" in site
    assert "    ## For 2, 3, 4, 22…\n    few:\n" in site
    assert yaml.safe_load(site)["day"]["contents"] == dict.fromkeys(["one", "few", "many"])
    assert "## Leave empty for: {day} {month} {year}" in made.files["common.yaml"].decode()
    assert "common.months.0" not in made.empty and "site.menu.today" in made.empty

    words = Wording.load(tmp_path, "pl")
    assert words("site.menu.today") == "Today"
    assert words.left_in_english() == Wording.load(None, "pl").left_in_english()


def test_a_second_run_keeps_texts_and_comments_and_lists_what_is_new(tmp_path):
    first = translate("pl", tmp_path)
    path = tmp_path / "wording" / "site.yaml"
    text = path.read_text().replace(
        "  today:\n", "  # Ask the editor.\n  today: Dziś  # Or longer?\n", 1
    )
    path.write_text(text.replace("skip:\n", "", 1) + "# The end.\n")

    second = translate("pl", tmp_path)
    assert second.new == ["site.skip"]
    assert set(first.empty) - set(second.empty) == {"site.menu.today"}
    assert "  # Ask the editor.\n  # Or longer?\n  today: Dziś\n" in path.read_text()
    assert path.read_text().endswith("# The end.\n")
    third = translate("pl", tmp_path)
    assert (third.files, third.new) == (second.files, [])


def test_a_whole_1_0_folder_says_the_same_afterwards(tmp_path):
    write_files(
        tmp_path,
        {n: data for n, data in RELEASE_1_0.archived("templates").items() if "wording/" in n},
    )
    odd = r"""{answers: "null", scan: "a:\u00a0b\u3000# \\{ 😀", separator: "",
        page: {plain: "1.0", x: "'"}}"""
    write_wording(tmp_path, print=odd)

    def everything():
        words = Wording.load(tmp_path, "ru")
        return [words.for_scripts(name) for name in file_names()]

    before = everything()
    made = translate("ru", tmp_path)
    assert everything() == before
    assert "book.cover.count" in made.empty and "book.contents" not in made.empty


def test_a_mistake_is_named_before_anything_is_written(tmp_path):
    write_wording(tmp_path, site="menu: {tody: Dziś}")
    with pytest.raises(InputError, match=r"site.yaml:1: menu.tody: unknown key; did you mean"):
        translate("pl", tmp_path)


def test_our_own_english_is_never_written_over():
    # In this process, since the installed command may have its own copy of the English.
    with pytest.raises(InputError, match="own English"):
        CliRunner().invoke(app, ["translate", "pl", "--to-dir", str(OURS)], catch_exceptions=False)


def test_a_build_says_how_many_keys_fell_back(tmp_path):
    done = run("translate", "pl", "--to-dir", tmp_path / "templates" / "wording")
    assert f"`language: pl` and `templates: {tmp_path / 'templates'}`" in done.stderr
    write_wording(tmp_path / "templates", site="menu: {today: Dziś}")
    small = {"sizes": [5], "paper": "a4", "pool_size": 1, "start": "2026-01-26"}
    config = write_config(tmp_path, language="pl", templates="../templates", **small)
    said = run("build", "--config", config, "--date", "2026-01-26", "--jobs", 1).stderr

    words = Wording.load(tmp_path / "templates", "pl")
    left = words.left_in_english(name for name in file_names() if name != "book")
    assert "site.menu.play" in left and "site.menu.today" not in left
    assert f"{len(left)} keys fell back to English" in said
    page = (tmp_path / "output" / "site" / "index.html").read_text()
    assert '<html lang="pl"' in page and ">Dziś<" in page and "26 stycznia 2026" in page


def test_sheet_takes_its_language_from_the_flag_before_the_configuration(tmp_path):
    polish = b"worksheet: {puzzle: 'Zagadka {number}'}"
    write_files(tmp_path, {"templates/wording/pl/print.yaml": polish})
    config = write_config(tmp_path, language="it", templates="../templates")
    board, sheet = "5x5:4343134315323145124325112", tmp_path / "sheet.pdf"
    done = run("sheet", board, "--output", sheet, "--config", config, "--language", "Polish")
    assert "Zagadka 1" in texts(sheet)[0] and "fell back to English" in done.stderr
    assert (
        "did you mean 'ja'"
        in run("sheet", board, "--output", sheet, "--language", "jp", status=2).stderr
    )


def test_a_file_that_is_not_utf_8_is_never_rewritten(tmp_path):
    path, saved = tmp_path / "site.yaml", "menu:\n  today: Dziś\n".encode("cp1250")
    path.write_bytes(saved)
    said = run("translate", "pl", "--to-dir", tmp_path, status=2).stderr
    assert said.startswith(f"error: {path}, line ") and "is not in UTF-8; save" in said
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], saved)

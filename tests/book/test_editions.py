import re

import pytest

from publisher.support.errors import InputError
from tests.book.books import BRIEF, make_all, sections, write_book
from tests.command import run
from tests.fonts.installed import noto_cjk
from tests.print.reading import boards, content, json_lines, texts, unshaded

ISBN, OTHER_ISBN = "978-0-306-40615-7", "978-0-8044-2957-3"
EDITIONS = {
    "broken": {"printer": "ingram"},
    "ingram": {"printer": "ingram", "spine_width": 0.05, "isbn": OTHER_ISBN},
    "cramped": {"margins": "2.5in"},
    "../up": {},
    "de": {"language": "de", "title": "Ruhiges Hitori", "large_print": True},
}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = (
        tmp_path_factory.mktemp("editions") / "own"
    )  # Other tests' books must not be beside it.
    config = write_book(folder, isbn=ISBN, editions=EDITIONS, **BRIEF)
    output = folder / "book"
    return output, run("book", "--config", config, "--output", output, "--jobs=1", status=1)


def test_every_edition_has_the_same_puzzles_which_are_stored_once(made):
    output, done = made
    [store] = output.rglob("puzzles.jsonl")
    puzzles = json_lines(store)
    for folder in output, output / "ingram", output / "de":
        assert content(boards(folder / "interior.pdf", 3)) == unshaded(puzzles) + content(puzzles)
        assert f"{folder / 'cover.pdf'}: passed preflight" in done.stdout
    assert texts(output / "de" / "interior.pdf")[0].startswith("Ruhiges Hitori Großdruck")
    assert "warning" not in done.stderr


def test_an_isbn_is_never_inherited(made):
    main, ingram, de = (texts(made[0] / name / "interior.pdf")[1] for name in ("", "ingram", "de"))
    assert ISBN in main
    assert OTHER_ISBN in ingram
    assert "ISBN" not in de


def test_each_edition_that_cannot_be_made_is_named_with_its_line(made):
    output, done = made
    for name, cause in (
        ("broken", ".printer: IngramSpark needs `spine_width`"),
        ("cramped", ".margins: too little room"),
        ("../up", ": names a folder"),
    ):
        [line] = [line for line in done.stderr.splitlines() if f"`{name}` was not made" in line]
        assert f"editions.{name}{cause}" in line
        assert not (output / name).exists()


def test_one_edition_alone_makes_the_puzzles_that_the_others_will_have(tmp_path, made):
    make_all(tmp_path, only="DE", editions=EDITIONS, **BRIEF)
    assert [path.parent.name for path in tmp_path.rglob("cover.pdf")] == ["de"]
    assert (tmp_path / "puzzles.jsonl").read_bytes() == (made[0] / "puzzles.jsonl").read_bytes()
    assert (tmp_path / "first-made.json").exists()
    with pytest.raises(
        InputError, match=r"--edition: .* no edition 'ingam'.*did you mean 'ingram'"
    ):
        make_all(tmp_path, only="ingam", editions=EDITIONS)
    with pytest.raises(InputError, match=r"editions\.a\.seed: cannot differ"):
        make_all(tmp_path, editions={"a": {"seed": "another"}})


def test_the_main_edition_stops_no_other(tmp_path):
    outcome = make_all(tmp_path, margins="2.5in", editions={"a": {"margins": None}}, **BRIEF)
    assert str(outcome.failure).startswith("the main edition was not made: ")
    assert [path.parent.name for path in tmp_path.rglob("cover.pdf")] == ["a"]


def test_another_language_inherits_no_prose_and_the_run_says_so(tmp_path):
    (tmp_path / "preface.md").write_text("# Preface\n\nOWN preface.")
    parts = [
        part | {"title": title}
        for part, title in zip(
            sections((5, "easy", 2), (6, "easy", 2)), ("Guest puzzles", "OWN title"), strict=True
        )
    ]
    prose = {"subtitle": "OWN subtitle", "copyright": "OWN notice", "front_pages": ["preface.md"]}
    prose |= {"back_pages": ["preface.md"], "cover": {"back_text": "OWN back", "design": "band"}}
    editions = {
        "de": {"language": "Deutsch", "section_titles": {"Guest puzzles": "Gästerätsel"}},
        "fr": {"language": "fr", "subtitle": "Au calme", "cover": {"back_text": None}},
        "gb": {"language": "en-GB"},
        "slip": {"language": "de", "section_titles": {"Guest puzzle": "Gäste"}},
    }
    outcome = make_all(tmp_path, sections=parts, editions=editions, **prose, **BRIEF)
    main, de, fr, gb = (
        " ".join(text for path in (tmp_path / name).glob("*.pdf") for text in texts(path))
        for name in ("", "de", "fr", "gb")
    )
    assert main.count("OWN") == gb.count("OWN") > 10
    assert not any(word in de + fr for word in ("OWN", "Guest", "Preface"))
    assert "Lösungen: Gästerätsel" in de and "Leicht 6×6" in de and "Au calme" in fr
    on_de, on_fr = outcome.warnings
    assert (
        "`subtitle`, `copyright`, `front_pages`, `back_pages`, `cover.back_text`, "
        "the section title “OWN title”. "
    ) in on_de
    assert "`subtitle`" not in on_fr and "back_text" not in on_fr
    assert next(m for m in outcome.editions if m.book.language == "de").book.cover.design == "band"
    assert re.search(
        r"book.yaml:\d+: editions.slip.section_titles.guest puzzle: .* mean 'Guest puzzles'",
        str(outcome.failure),
    )


def test_a_translation_needs_no_font_for_the_first_languages_prose(tmp_path):
    noto_cjk()  # The first language's own settings are still checked against its font.
    parts = [sections((5, "easy", 2))[0] | {"title": "入門"}]
    editions = {"en": {"language": None, "section_titles": {"入門": "First steps"}}}
    settings = {"language": "ja", "subtitle": "静かな時間", "sections": parts, "editions": editions}
    make_all(tmp_path, only="en", **settings, **BRIEF)
    assert "First steps" in texts(tmp_path / "en" / "interior.pdf")[2]

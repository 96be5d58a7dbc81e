"""Plurals, dates, lists and the week come from a language's data; forms from its translator."""

import pickle
from datetime import date

import pytest
from babel.dates import format_date
from babel.localedata import locale_identifiers

from publisher import Board, InputError, Step
from publisher.config.languages import read_language
from publisher.wording.narration import narrate
from publisher.wording.words import Wording
from tests.manual import examples
from tests.wording.wordings import wording

DAY = date(2026, 1, 5)
COUNT = "cover: {{count: {}}}".format


def counts(words, *numbers):
    return [words("book.cover.count", count=number) for number in numbers]


@pytest.mark.parametrize(
    ("typed", "tag"),
    {"EN": "en", "De": "de", "pt_br": "pt-BR", "ja_JP.UTF-8": "ja-JP", "Polski": "pl"}.items(),
)
def test_a_language_as_people_name_it(typed, tag):
    assert read_language(typed) == tag


@pytest.mark.parametrize(("typed", "hint"), [("jp", "'ja'"), ("Germn", "'german'"), ("../de", "")])
def test_an_unknown_language_is_refused(typed, hint):
    with pytest.raises(ValueError, match=f"is not a language's code.*{hint}"):
        read_language(typed)


def test_all_six_plural_forms(tmp_path):
    forms = "{zero: z, one: o, two: t, few: f, many: m, other: x}"
    words = wording(tmp_path, "ar", book=COUNT(forms))
    assert counts(words, 0, 1, 2, 3, 11, 100) == list("zotfmx")


def test_exactly_one_may_differ_from_twenty_one(tmp_path):
    words = wording(tmp_path, "ru", book=COUNT("{1: sole, one: o, few: f, many: m}"))
    assert counts(words, 1, 21, 22, 25, 11) == ["sole", "o", "f", "m", "m"]


@pytest.mark.parametrize(("language", "at_21"), [("en", "b"), ("ru", "a"), ("ja", "b")])
def test_one_is_the_languages_own_form_or_else_exactly_1(tmp_path, language, at_21):
    words = wording(tmp_path, language, book=COUNT("{one: a, other: b}"))
    assert counts(words, 1, 5, 21) == ["a", "b", at_21]


def test_english_that_is_left_keeps_its_own_plurals():
    assert counts(Wording.load(None, "is"), 1, 21) == ["1 puzzle", "21 puzzles"]


def test_a_form_that_the_language_lacks_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"count.few: .* of English, .*; set `language`"):
        wording(tmp_path, book=COUNT("{one: a, few: b, other: c}"))


def test_any_number_in_a_text_may_choose_its_form(tmp_path):
    words = wording(tmp_path, "pl", print="page: {by: pages, one: o, few: f, many: 'm{page}'}")
    assert [words("print.page", page=1, pages=n) for n in (1, 3, 5)] == ["o", "f", "m1"]


@pytest.mark.parametrize(
    ("language", "dates"),
    {
        "pl": ["Poniedziałek, 5 stycznia 2026", "5 stycznia 2026", "5 stycznia", "Styczeń 2026"],
        "it": ["Lunedì 5 gennaio 2026", "5 gennaio 2026", "5 gennaio", "Gennaio 2026"],
        "zh": ["2026年1月5日星期一", "2026年1月5日", "1月5日", "2026年1月"],
        "en-US": ["Monday, January 5, 2026", "January 5, 2026", "January 5", "January 2026"],
    }.items(),
)
def test_dates(language, dates):
    words = Wording.load(None, language)
    assert [words.date(DAY, form) for form in ("long", "plain", "short", "month")] == dates


@pytest.mark.parametrize(
    "language", ["ru", "fi", "th", "hu", "ko", "pt-BR", "cs", "el", "tr", "lt"]
)
def test_inside_a_sentence_a_date_is_just_as_babel_writes_it(language):
    words = Wording.load(None, language)
    for day in (date(2026, month, month + 9) for month in range(1, 13)):
        expected = format_date(day, "full", language.replace("-", "_"))
        assert words("site.answers.title", date=words.date(day)) == f"Answers for {expected}"


@pytest.mark.slow
def test_every_language_that_babel_knows_can_be_chosen():
    for tag in sorted(tag for tag in locale_identifiers() if len(tag) == 2):
        words = Wording.load(None, read_language(tag))
        assert "2026" in words.date(DAY) and words.first_weekday() in range(7), tag


def test_a_translators_own_date_pattern_takes_babels_names(tmp_path):
    words = wording(tmp_path, "pl", common="dates: {short: '{day} {month} ({month:alone})'}")
    assert words.date(DAY, "short") == "5 stycznia (styczeń)"
    assert not words.is_from_babel("dates") and words.is_from_babel("months")


@pytest.mark.parametrize(
    ("language", "text", "first_weekday"),
    [
        ("en", "a, b and c", 0),
        ("en-US", "a, b, and c", 6),
        ("pl", "a, b i c", 0),
        ("ko", "a, b 및 c", 6),
    ],
)
def test_lists_and_the_weeks_first_day(language, text, first_weekday):
    words = Wording.load(None, language)
    assert (words.listed("abc"), words.first_weekday()) == (text, first_weekday)


def test_a_blank_may_ask_for_a_form_and_a_capital(tmp_path):
    words = wording(
        tmp_path,
        "pl",
        common="levels: {easy: {plain: Łatwy, feminine: łatwa}, hard: Trudny}",
        game="kind: '{Level:feminine} {size}, {level:lower}, {level}'",
    )
    easy, hard = (pickle.loads(pickle.dumps(words.level(name))) for name in ("easy", "hard"))
    assert words("game.kind", size=5, level=easy) == "Łatwa 5, łatwy, Łatwy"
    assert words("game.kind", size=5, level=hard) == "Trudny 5, trudny, Trudny"


def test_a_case_passes_through_a_list_of_squares(tmp_path):
    steps = """
square: {plain: "pole {row}-{column}", locative: "polu {row}-{column}"}
two: {plain: "{first} i {second}", locative: "{first:locative} i {second:locative}"}
copies:
  one: {plain: kopia, accusative: "kopię w {squares:locative}"}
  few: {plain: kopie, accusative: "kopie w {squares:locative}"}
  many: kopii
pair: Zaczernij {copies:accusative}.
"""
    board = Board([[1, 1, 2, 1, 3, 1, 4, 1], [2, 3, 4, 5, 6, 7, 8, 9]])
    words = wording(tmp_path, "pl", steps=steps)
    pair = Step("pair", shade=((0, 3), (0, 5), (0, 7)), because=((0, 0), (0, 1)))
    (step,) = narrate(board, [pair], words)
    assert step.text == "Zaczernij kopie w polu 1-4; polu 1-6 i polu 1-8."


def test_sentences_need_no_space_between_them(tmp_path):
    words = wording(tmp_path, "zh", common='between_sentences: ""')
    assert words.sentences(["一。", "", "二。"]) == "一。二。"
    assert Wording().sentences(["One.", "Two."]) == "One. Two."


def test_the_manuals_polish(tmp_path):
    *_, lessons, steps = examples("docs/reference/languages.md", "yaml")
    words = wording(tmp_path, "pl", lessons=lessons, steps=steps)
    assert words("lessons.guessing.within.text", length=7).endswith(" 7 pól.")
    named = words("steps.numbered", number=3, square=words("steps.square", row=1, column=2))
    said = words("steps.what-if.so-shaded", target=named)
    assert said == "Zaczernij więc liczbę 3 w wierszu 1, kolumnie 2."

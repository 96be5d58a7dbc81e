"""Each language that we ship has every key, and every blank in each."""

from publisher.wording.files import OURS, english, file_names, translations
from publisher.wording.overlay import each_text, key_of
from publisher.wording.phrases import blanks_in
from publisher.wording.words import Wording
from tests.wording.wordings import ready_languages, wording

# A date's pattern may leave out or rename a part, as Japanese does the month's name.
# Only English gives a page's size in inches too.
MAY_DIFFER = "common.dates.", "book.listing.pages"


def missing(words):
    for name in file_names():
        yield from (f"{key} is missing" for key in words.unfilled(name))
        for place, ours in each_text(english(name)):
            if not (key := key_of(name, place)).startswith(MAY_DIFFER):
                yield from missing_blanks(key, ours, words.tree(key))


def missing_blanks(key, ours, theirs):
    for form, text in theirs.items() if isinstance(theirs, dict) else [("other", theirs)]:
        needed = blanks_in(ours if isinstance(ours, str) else ours["other"])
        if form in ("0", "1", "one"):
            # The number may be a word, or go without saying.
            needed &= needed if isinstance(ours, str) else blanks_in(ours["one"])
            needed -= {"count"}
        for variant in getattr(text, "forms", {"": text}).values():
            yield from (f"{key} lacks {{{blank}}}" for blank in needed - blanks_in(variant))


def test_nothing_is_missing():
    faults = {}
    for language in ready_languages():
        # Read as a user's would be, so that the forms which blanks ask for are checked too.
        words = Wording.of_files(translations(language), language, OURS / language)
        faults[language] = list(missing(words))
    assert {language: found for language, found in faults.items() if found} == {}


def test_our_english_has_no_malformed_blank():
    words = Wording.of_files(sorted(OURS.glob("*.yaml")), "en", OURS)
    assert list(missing(words)) == []


def test_the_check_finds_a_missing_key_form_and_blank(tmp_path):
    book = "puzzle: Zagadka\ncontents: Spis\ncover: {count: {one: zagadka, few: '{count} zagadki'}}"
    found = set(missing(wording(tmp_path, "pl", book=book)))
    assert {
        "book.puzzle lacks {number}",
        "book.cover.count is missing",
        "book.notes is missing",
    } <= found
    assert not any(fault.startswith("book.contents ") for fault in found)


def test_the_menu_names_the_techniques_as_their_page_does():
    for language in ready_languages():
        words = Wording.of_files(translations(language), language, OURS / language)
        assert words("site.menu.techniques") == words("lessons.ladder.title"), language

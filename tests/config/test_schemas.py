"""`schema`, and the schemas that `init` writes."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from publisher.config.publication import load_publication
from publisher.support.errors import InputError
from tests.book.books import load_book
from tests.command import ROOT, run
from tests.manual import PAGES, examples

LEAST = {
    "publisher": {"title": "T", "seed": "s"},
    "book": {"title": "T", "seed": "s", "sections": [{"size": 5, "level": "easy", "count": 1}]},
}
LOAD = {"publisher": load_publication, "book": load_book}


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    run("init", folder := tmp_path_factory.mktemp("started"))
    return folder / "config"


def schema_of(config):
    """Found as an editor finds it."""
    name = re.match(r"# yaml-language-server: \$schema=(\S+)\n", config.read_text("utf-8"))[1]
    return json.loads((config.parent / name).read_text())


def as_an_editor_reads(text):
    return json.loads(json.dumps(yaml.safe_load(re.sub(r"\d{4}-\d\d-\d\d", r"'\g<0>'", text))))


def faults(started, name, settings):
    validator = Draft7Validator(schema_of(started / f"{name}.yaml"))
    return [fault.message for fault in validator.iter_errors(LEAST[name] | settings)]


def keys_within(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
    for inner in schema.values() if isinstance(schema, dict) else schema:
        yield from keys_within(inner) if isinstance(inner, dict | list) else ()


@pytest.mark.parametrize("name", LEAST)
def test_init_writes_what_schema_prints_and_every_key_is_described(started, name):
    schema = schema_of(started / f"{name}.yaml")
    assert json.loads(run("schema", name).stdout) == schema
    Draft7Validator.check_schema(schema)
    keys = list(keys_within(schema))
    assert len(keys) > 40 and [key for key, about in keys if not about.get("description")] == []
    assert sorted(schema["required"]) == sorted(LEAST[name])


def test_an_editor_is_offered_the_weekdays_under_a_size_too(started):
    levels = schema_of(started / "publisher.yaml")["properties"]["levels"]
    assert "mon" in levels["properties"] and "sun" in levels["additionalProperties"]["properties"]


def test_another_name_is_refused():
    assert "did you mean 'book'" in run("schema", "books", status=2).stderr


@pytest.mark.parametrize("name", LEAST)
def test_the_starters_validate_with_every_suggestion_taken(started, name):
    text = (started / f"{name}.yaml").read_text("utf-8")
    taken = re.sub(r"(?m)^( *)# (?=[a-z_]+: |[a-z]+:$|  |- \{)", r"\1", text)
    assert len(as_an_editor_reads(taken)) > len(as_an_editor_reads(text)) + 10
    for each in text, taken:
        assert faults(started, name, as_an_editor_reads(each)) == []


def test_every_config_in_the_manual_and_of_each_release_validates(started):
    texts = [text for page in PAGES for text in examples(page, "yaml")]
    texts += [path.read_text("utf-8") for path in ROOT.glob("tests/fixtures/*/config/*.yaml")]
    # The others are wording, and a workflow.
    others = re.compile(r"(?m)^(menu:\n  \w|guessing:|square:|jobs:)")
    configs = [as_an_editor_reads(text) for text in texts if not others.search(text)]
    assert len(configs) > 12
    for settings in configs:
        name = "book" if settings.keys() & {"sections", "editions"} else "publisher"
        assert faults(started, name, settings) == []


@pytest.mark.parametrize(
    ("name", "is_sound", "line"),
    [
        ("publisher", True, "{title: 2027, seed: 1234, tagline: , large_print: 'yes'}"),
        ("publisher", True, "{sizes: '5, 7x7', paper: A4 letter, weekdays: [Monday, tue]}"),
        ("publisher", True, "{sizes: 9, levels: {9: {sun: Tough master}, default: easy}}"),
        ("publisher", True, "expert_times: {5: 1:00, 9: {hard: '8:00', default: 5:00}}"),
        ("publisher", True, "{translations: {de: , fr: {title: H}}, days: {2027-01-01: }}"),
        ("publisher", True, "menu: {title: Rules, link: rules.html}"),
        ("publisher", True, "{levels: {tues: gentle-easy}, days: {2027-01-01: A note}}"),
        ("publisher", False, "titel: Hitori"),
        ("publisher", False, "sizes: [3]"),
        ("publisher", False, "sizes: big"),
        ("publisher", False, "levels: {mon: hrad}"),
        ("publisher", False, "levels: {mno: hard}"),
        ("publisher", False, "pool_size: 201"),
        ("publisher", False, "large_print: perhaps"),
        ("publisher", False, "weekdays: [0]"),
        ("publisher", False, "menu: [{title: Rules}]"),
        ("publisher", False, "translations: {de: {seed: other}}"),
        ("book", True, "{trim: 6x9, margins: 20mm, spine_width: 0.4, isbn: 9780306406157}"),
        ("book", True, "{series: {name: H, volume: 1}, editions: {b: {series: {volume: 2}}}}"),
        ("book", True, "{lessons: false, printer: IngramSpark, spine_width: 9mm}"),
        ("book", True, "sections: [{size: 9, technique: cut, count: 1, symmetry: mirror}]"),
        ("book", False, "sections: [{size: 5, level: easy}]"),
        ("book", False, "sections: [{size: 5, level: easy, count: 1, per_page: 3}]"),
        ("book", False, "cover: {design: fancy}"),
    ],
)
def test_the_schema_agrees_with_the_program(started, tmp_path, name, is_sound, line):
    settings = as_an_editor_reads(line)
    assert (faults(started, name, settings) == []) == is_sound
    (path := tmp_path / "config.yaml").write_text(json.dumps(LEAST[name] | settings))
    if is_sound:
        LOAD[name](path)
    else:
        with pytest.raises(InputError):
            LOAD[name](path)

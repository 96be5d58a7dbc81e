"""Every name that a program or a template folder could use in a release is still there."""

import dataclasses
import inspect
from datetime import date
from functools import cache, reduce
from typing import get_args

import jinja2
import pytest
import typer
from jinja2 import nodes
from pydantic import BaseModel

import publisher
from publisher.cli import app
from publisher.config.book import Book
from publisher.config.publication import Publication
from publisher.site.joining import exported_names
from publisher.wording.phrases import in_form
from publisher.wording.words import Wording
from tests.command import ROOT
from tests.promises.release import RELEASE_1_1, since, write_files

JINJA = jinja2.Environment(extensions=["jinja2.ext.do"])
# The manual shows none of these. A user's script that imports one stops the build by name.
DROPPED_IN_2_0 = {
    "static/game/looks.js": {"countLook", "rememberLook"},
    "static/game/trial.js": {"offersTrials"},
    "static/scores/elsewhere.js": {"followServer"},
    "static/scores/player.js": {"resetNicknames"},
    "static/scores/saved.js": {"markNameRefused", "saveName"},
    "static/worksheet/arrangement.js": {"arrange", "leastSquare"},
    "static/worksheet/pages.js": {"drawPages"},
}


@pytest.fixture
def interface(release):
    return release.recorded("interface.json")


def test_flags(interface):
    commands = typer.main.get_command(app)
    for name, flags in interface["flags"].items():
        command = reduce(lambda group, word: group.commands[word], name.split(), commands)
        assert set(flags) <= {flag for option in command.params for flag in option.opts}, name


def settings(model, above=""):
    for name, field in model.model_fields.items():
        yield above + name
        kinds = [field.annotation]
        for kind in kinds:
            if isinstance(kind, type) and issubclass(kind, BaseModel) and kind is not model:
                yield from settings(kind, f"{above}{name}.")
            kinds += get_args(kind)


@pytest.mark.parametrize(("file", "model"), [("publisher.yaml", Publication), ("book.yaml", Book)])
def test_settings(interface, file, model):
    assert set(interface["settings"][file]) <= set(settings(model))


def test_library_names(interface):
    for name, members in interface["library"].items():
        assert name in publisher.__all__
        thing = getattr(publisher, name)
        if inspect.isfunction(thing):
            assert list(inspect.signature(thing).parameters)[: len(members)] == members
        elif members:
            fields = [field.name for field in dataclasses.fields(thing)]
            assert set(members) <= {*dir(thing), *fields}, name


@since(RELEASE_1_1)
def test_scripts_and_their_exported_names(interface):
    for name, exported in interface["scripts"].items():
        if kept := set(exported) - DROPPED_IN_2_0.get(name, set()):
            text = (ROOT / "templates" / name).read_text(encoding="utf-8")
            assert kept <= exported_names(text), name


@cache
def our_template(name):
    return JINJA.parse((ROOT / "templates" / name).read_text(encoding="utf-8"))


def blocks(template):
    """Those that a template extending this one can fill."""
    parents = (our_template(parent.template.value) for parent in template.find_all(nodes.Extends))
    return {block.name for block in template.find_all(nodes.Block)}.union(*map(blocks, parents))


def macros(template):
    return {m.name: [argument.name for argument in m.args] for m in template.find_all(nodes.Macro)}


def test_templates_blocks_and_macros(release):
    for name, data in release.templates().items():
        if not name.startswith("static/"):
            then, now = JINJA.parse(data.decode()), our_template(name)
            assert {block.name for block in then.find_all(nodes.Block)} <= blocks(now), name
            for macro, arguments in macros(then).items():
                assert macros(now)[macro][: len(arguments)] == arguments, name


def test_wording_keys_and_blanks(release, tmp_path):
    """Loading refuses an unknown file, key or blank, and a list of another length."""
    write_files(tmp_path, release.templates(wording=True))
    assert Wording.load(tmp_path)("print.page", page=1, pages=2) == "Page 1 of 2"


@pytest.mark.parametrize("name", ["english", "own"])
def test_counts_dates_and_lists_are_worded_as_they_were(release, name):
    words = Wording.load(release.folder / name if name == "own" else None)
    then = release.recorded("phrases.json")[name]
    days = [date(2026, month, month) for month in range(1, 13)]
    assert then == {
        "counts": {count: words("book.cover.count", count=int(count)) for count in then["counts"]},
        "dates": {form: [in_form(words.date(d, form)) for d in days] for form in then["dates"]},
        "lists": [words.listed(list("abcd"[:length])) for length in range(5)],
    }

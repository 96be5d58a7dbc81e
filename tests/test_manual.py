"""The README and docs/ say what is true."""

import re
import subprocess
import sys

import pytest
import typer

from publisher.cli import app
from publisher.config.publication import Publication, load_publication
from tests.command import ROOT
from tests.manual import PAGES, examples


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def test_the_library_example_runs():
    (example,) = examples("docs/reference/library.md", "python")
    assert subprocess.check_output([sys.executable, "-c", example], text=True).endswith(".\n")


def test_the_configuration_example_loads(tmp_path):
    (levels,) = examples("docs/reference/configuration.md", "yaml")
    path = tmp_path / "publisher.yaml"
    path.write_text(f"title: t\nseed: s\n{levels}")
    plan = load_publication(path).levels
    assert [plan.level(size, 5) for size in (5, 9, 12)] == ["easy", "hard", "expert"]


def test_every_setting_is_documented():
    cells = re.findall(r"(?m)^\|[^|]*", text("docs/reference/configuration.md"))
    assert sorted(re.findall(r"`(\w+)`", "".join(cells))) == sorted(Publication.model_fields)


def commands_of(group):
    """Subcommands too, named as they are typed."""
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from ((f"{name} {rest}", inner) for rest, inner in commands_of(command))
        else:
            yield name, command


def flags_in(words):
    return set(re.findall(r"--[a-z][\w-]*", words))


def flags_of(command):
    flags = (flag for option in command.params for flag in option.opts + option.secondary_opts)
    return {flag for flag in flags if flag.startswith("--")}


COMMANDS = dict(commands_of(typer.main.get_command(app)))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_flag_is_documented(name):
    """A flag is in its command's row, on a page that the row links, or among the common flags."""
    manual = text("docs/reference/commands.md")
    (row,) = re.findall(rf"(?m)^\| (?:`[^`]*`, )*`{name}\b.*", manual)
    linked = [text(f"docs/reference/{page}") for page in re.findall(r"\(([\w-]+\.md)", row)]
    common = re.findall(r"(?m)^- .*", manual)
    assert flags_in(row) <= flags_of(COMMANDS[name]) <= flags_in("".join([row, *linked, *common]))


def test_no_guide_or_reference_names_a_flag_that_does_not_exist():
    manual = "".join(text(page) for page in PAGES if page.parent.name in ("guides", "reference"))
    named = re.findall(r"`(--[^`]*)`|hitori-publisher (.*)", manual)
    known = {"--help"}.union(*map(flags_of, COMMANDS.values()))
    assert flags_in(" ".join(map("".join, named))) <= known


def test_the_program_cites_only_pages_that_exist():
    files = [*ROOT.glob("publisher/**/*.py"), *ROOT.glob("config/*.yaml")]
    files += [
        path for kind in ("js", "html", "yaml") for path in ROOT.glob(f"templates/**/*.{kind}")
    ]
    for path in files:
        for page in re.findall(r"docs/[\w/-]+\.md", text(path)):
            assert (ROOT / page).exists(), path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(path), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]

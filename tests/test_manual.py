"""The README and docs/ say what is true."""

import re
import subprocess
import sys

import pytest
import typer

from publisher.cli import app
from publisher.config.publication import Publication, load_publication
from tests.manual import PAGES, examples
from tests.support import COMMAND, ROOT


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_command_examples_run(tmp_path):
    script = "\n".join(examples("docs/reference/commands.md", "sh"))
    environment = {"PATH": f"{COMMAND.parent}:/usr/bin:/bin"}
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "All is well" in done.stdout


def test_the_library_example_runs():
    (example,) = examples("docs/reference/formats.md", "python")
    assert subprocess.check_output([sys.executable, "-c", example], text=True).endswith(".\n")


def test_the_configuration_examples_load(tmp_path):
    whole, levels = examples("docs/reference/configuration.md", "yaml")
    path = tmp_path / "publisher.yaml"
    path.write_text(whole)
    assert load_publication(path).timezone == "Europe/London"
    path.write_text(f"title: t\nseed: s\n{levels}")
    plan = load_publication(path).levels
    assert [plan.level(size, 5) for size in (5, 9, 12)] == ["easy", "hard", "expert"]


def test_every_setting_is_documented():
    rows = re.findall(r"^\| `(\w+)` \|", text("docs/reference/configuration.md"), re.MULTILINE)
    assert sorted(rows) == sorted(Publication.model_fields)


def commands_of(group):
    """Subcommands too, named as they are typed."""
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from ((f"{name} {rest}", inner) for rest, inner in commands_of(command))
        else:
            yield name, command


def test_every_command_and_flag_is_documented():
    manual = text("docs/reference/commands.md")
    for name, command in commands_of(typer.main.get_command(app)):
        (row,) = re.findall(rf"^\| `{name}\b.*", manual, re.MULTILINE)
        flags = {flag for option in command.params for flag in option.opts if flag.startswith("--")}
        assert set(re.findall(r"--[\w-]+", row)) == flags, name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(path), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]

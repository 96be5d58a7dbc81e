"""docs/reference/github-pages.md, step by step, with local repositories in GitHub's place."""

import json
import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import yaml

from publisher.store.ledger import Ledger
from tests.browser import need
from tests.manual import examples
from tests.nightly.desk import board, running, write_boards
from tests.nightly.small import Small
from tests.support import run

pytestmark = pytest.mark.slow

PAGE = "docs/reference/github-pages.md"
(WORKFLOW,) = examples(PAGE, "yaml")
STEPS = yaml.safe_load(WORKFLOW)["jobs"]["publish"]["steps"]
SEED = "a secret of the repository"
SETTINGS = {"seed": "${HITORI_SEED}", "sizes": [9], "start": "2040-12-23", "public": "public"}
EXPRESSIONS = {
    "${{ secrets.HITORI_SEED }}": lambda withdraw: SEED,
    "${{ inputs.withdraw && 'yes' || '' }}": lambda withdraw: "yes" * withdraw,
}


class Host:
    """A repository, its cache and its deployed site. Each run starts from a fresh clone."""

    def __init__(self, folder):
        self.folder, self.runs = folder, count()
        self.remote, self.cache, self.deployed = (folder / n for n in ("git", "cache", "deployed"))
        command = folder / "bin" / "hitori-publisher"
        command.parent.mkdir()
        harness = Path(__file__).with_name("harness.py")
        command.write_text(f'#!/bin/sh\nexec {sys.executable} {harness} "$@" >/dev/null\n')
        command.chmod(0o755)
        self.shell(folder, f"git init --quiet --bare --initial-branch main {self.remote}")

    def shell(self, folder, script, today="2040-12-23", check=True, **variables):
        people = {
            f"GIT_{role}_{part}": "editor@example.org"
            for role in ("AUTHOR", "COMMITTER")
            for part in ("NAME", "EMAIL")
        }
        path = f"{self.folder / 'bin'}:{os.environ['PATH']}"
        world = os.environ | people | {"PATH": path, "NOW": f"{today}T00:07Z"} | variables
        done = subprocess.run(
            ["sh", "-ec", script], cwd=folder, env=world, capture_output=True, text=True
        )
        assert "Traceback" not in done.stderr and not (check and done.returncode), done.stderr
        return done

    def clone(self):
        folder = self.folder / f"clone-{next(self.runs)}"
        self.shell(self.folder, f"git clone --quiet {self.remote} {folder}")
        return Small(folder, configure=False)

    def night(self, today, withdraw=False, passes=True):
        """Run the workflow, and return what it printed."""
        runner, said = self.clone(), ""
        for step in STEPS:
            action, given = step.get("uses", "").partition("@")[0], step.get("with", {})
            if action == "actions/cache/restore" and self.cache.exists():
                shutil.copytree(self.cache, runner.folder, dirs_exist_ok=True)
            elif action == "actions/cache/save":
                shutil.rmtree(self.cache, ignore_errors=True)
                for path in given["path"].split():
                    shutil.copytree(runner.folder / path, self.cache / path)
            elif action == "actions/upload-pages-artifact":
                assert given["include-hidden-files"]
                artifact = runner.folder / given["path"]
            elif action == "actions/deploy-pages":
                shutil.rmtree(self.deployed, ignore_errors=True)
                shutil.copytree(artifact, self.deployed)
            elif "run" in step and "pip install" not in step["run"]:
                variables = {k: EXPRESSIONS[v](withdraw) for k, v in step.get("env", {}).items()}
                done = self.shell(runner.folder, step["run"], today, check=passes, **variables)
                said += done.stderr
                if done.returncode:
                    return said
        assert passes, "the run was not marked as failed"
        return said

    def days(self):
        return sorted(path.name[-2:] for path in self.deployed.glob("daily/*"))

    def shows(self, day, puzzle):
        numbers = json.dumps([n for row in puzzle.board.grid for n in row], separators=(",", ":"))
        return numbers in (self.deployed / f"daily/{day}/9x9.html").read_text(encoding="utf-8")

    def push(self, editor, script=":", today="2040-12-23"):
        commit = "git add --all; git commit --quiet --allow-empty --message Edit"
        pull = "git pull --quiet --no-rebase --no-edit"
        self.shell(editor.folder, f"{script}; {commit}; {pull}; git push", today, HITORI_SEED=SEED)


@pytest.fixture
def host(tmp_path):
    host, owner = Host(tmp_path), tmp_path / "owner"
    run("init", owner)
    (owner / "config/public/.well-known").mkdir(parents=True)
    for name in "CNAME", ".well-known/security.txt":
        (owner / "config/public" / name).write_text("example.org")
    Small(owner, configure=False).configure(**SETTINGS)
    start = "git init --initial-branch main; git add .; git commit --message Start"
    host.shell(owner, f"{start}; git push {host.remote} main")
    host.night("2040-12-23")
    return host


def test_an_editors_week_reaches_the_site(host):
    editor = host.clone()
    (week,) = examples(PAGE, "sh")
    host.shell(editor.folder, week, HITORI_SEED=SEED)
    host.night("2040-12-27")
    assert host.shows("2040-12-27", running(editor, "2040-12-27").puzzles[0])
    log = host.shell(host.remote, "git log --all --patch").stdout
    assert "2040-12-27-public.json" in log and "replacement-1.json" in log
    assert SEED not in log and "a/config/book.yaml" not in log and "a/output/site" not in log

    proofed = running(editor, "2040-12-28").puzzles[0]
    host.shell(editor.folder, "hitori-publisher replace 2040-12-28 --size 9", HITORI_SEED=SEED)
    commits = host.shell(host.remote, "git rev-list --count main").stdout
    host.night("2040-12-28")
    assert int(host.shell(host.remote, "git rev-list --count main").stdout) == int(commits) + 1
    host.push(editor)
    shutil.rmtree(host.cache)
    assert "came too late" in host.night("2040-12-28") and host.shows("2040-12-28", proofed)


def test_a_revert_wedges_nothing_before_or_after_the_day(host):
    editor = host.clone()
    for day in "2040-12-25", "2040-12-24":
        host.push(editor, f"hitori-publisher replace {day} --size 9")
    held = Ledger(editor.output / "ledger").in_order()
    public, taken_back = (day.puzzles[0] for day in held[1:])
    host.night("2040-12-24")
    host.push(editor, "git revert --no-edit HEAD HEAD~")
    assert "too late" in host.night("2040-12-25")
    assert host.shows("2040-12-24", public) and not host.shows("2040-12-25", taken_back)


def test_a_revert_that_takes_the_editors_own_seal_along_wedges_nothing(host):
    editor = host.clone()
    host.night("2040-12-24")
    preview = "hitori-publisher build --jobs 1; hitori-publisher replace 2040-12-25 --size 9"
    host.push(editor, preview, today="2040-12-24")
    public = running(editor, "2040-12-24").puzzles[0]
    host.push(editor, "git revert --no-edit HEAD^")
    assert "24.json: was stored, and is now missing" in host.night("2040-12-25", passes=False)
    assert host.days() == ["23", "24", "25"] and host.shows("2040-12-24", public)

    host.push(editor, "git pull --quiet; hitori-publisher build --restore-from-site --jobs 1")
    assert "missing" not in host.night("2040-12-25")


def test_a_bad_guest_board_fails_the_run_but_the_site_goes_on(host):
    editor = host.clone()
    write_boards(editor, board("1234 2143 3412 4321"))
    editor.configure(**SETTINGS, days={"2040-12-24": {"boards": "own.txt"}})
    assert (host.deployed / ".well-known/security.txt").exists()
    host.push(editor, "rm -r config/public/.well-known")
    assert "built without 2040-12-24" in host.night("2040-12-25", passes=False)
    assert host.days() == ["23", "25"]
    assert (host.deployed / "CNAME").exists() and not (host.deployed / ".well-known").exists()

    host.push(editor, "echo '[' >> config/publisher.yaml")
    shutil.rmtree(host.cache)
    host.night("2040-12-26", passes=False)
    assert host.days() == ["23", "25"]


def test_days_are_withdrawn_from_the_workflow(host):
    host.night("2040-12-25")
    host.night("2040-12-23", withdraw=True)
    assert host.days() == ["23"]
    shutil.rmtree(host.cache)
    host.night("2040-12-24")
    assert host.days() == ["23", "24"]


def test_the_workflow_passes_actionlint_and_runs_again_after_midnight():
    (schedule,) = yaml.load(WORKFLOW, yaml.BaseLoader)["on"]["schedule"]
    first, *later = schedule["cron"].split()[1].split(",")
    assert first == "0" and later and ZoneInfo(schedule["timezone"])
    actionlint = need(shutil.which("actionlint"), "needs actionlint 1.7.12 or later on PATH")
    done = subprocess.run([actionlint, "-"], input=WORKFLOW, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout

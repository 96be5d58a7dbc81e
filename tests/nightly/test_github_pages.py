"""docs/reference/github-pages.md, step by step, with local repositories in GitHub's place."""

import json
import os
import shutil
import subprocess
import sys
from datetime import date
from itertools import count
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import yaml

from publisher.ledger.ledger import Ledger, read_day
from tests.browser import need
from tests.command import run
from tests.manual import examples
from tests.nightly.desk import board, write_boards
from tests.nightly.small import Small, each_file

pytestmark = pytest.mark.slow

PAGE = "docs/reference/github-pages.md"
(WORKFLOW,) = examples(PAGE, "yaml")
STEPS = yaml.safe_load(WORKFLOW)["jobs"]["publish"]["steps"]
SEED = "a secret of the repository"
SETTINGS = {
    "seed": "${HITORI_SEED}",
    "sizes": [9],
    "start": "2040-12-23",
    "public": "public",
    "output": None,
}


class Host:
    """Both repositories, the cache and the deployed site. Each run starts from a fresh clone."""

    def __init__(self, folder):
        self.folder, self.runs = folder, count()
        self.remote, self.cache, self.deployed = (folder / n for n in ("git", "cache", "deployed"))
        command = folder / "bin" / "hitori-publisher"
        command.parent.mkdir()
        harness = Path(__file__).with_name("harness.py")
        command.write_text(f'#!/bin/sh\nexec {sys.executable} {harness} "$@" >/dev/null\n')
        command.chmod(0o755)
        self.shell(folder, f"git init --quiet --bare --initial-branch main {self.remote}")
        self.public = folder / "public-git"
        self.shell(
            folder,
            "git init --initial-branch main start; cd start; echo Hitori > README.md; git add .;"
            f"git commit --message Start; git clone --bare . {self.public}",
        )

    def shell(self, folder, script, today="2040-12-23", check=True, **variables):
        people = {
            f"GIT_{role}_{part}": "editor@example.org"
            for role in ("AUTHOR", "COMMITTER")
            for part in ("NAME", "EMAIL")
        }
        path = f"{self.folder / 'bin'}:{os.environ['PATH']}"
        machine = {"PATH": path, "GIT_CONFIG_GLOBAL": str(self.folder / "gitconfig")}
        world = os.environ | people | machine | {"NOW": f"{today}T00:07Z"} | variables
        done = subprocess.run(
            ["sh", "-ec", script], cwd=folder, env=world, capture_output=True, text=True
        )
        assert "Traceback" not in done.stderr and not (check and done.returncode), done.stderr
        return done

    def clone(self):
        folder = self.folder / f"clone-{next(self.runs)}"
        self.shell(self.folder, f"git clone --quiet {self.remote} {folder}")
        return Small(folder, configure=False)

    def night(self, today, withdraw=False, passes=True, private="true"):
        """Run the workflow, and return what it printed."""
        expressions = {
            "${{ secrets.HITORI_SEED }}": SEED,
            "${{ inputs.withdraw && 'yes' || '' }}": "yes" * withdraw,
            "${{ github.event.repository.private }}": private,
        }
        runner, said = self.clone(), ""
        for step in STEPS:
            action, given = step.get("uses", "").partition("@")[0], step.get("with", {})
            if action == "actions/cache/restore" and self.cache.exists():
                shutil.copytree(self.cache, runner.folder, dirs_exist_ok=True)
            elif action == "actions/cache/save":
                shutil.rmtree(self.cache, ignore_errors=True)
                for path in given["path"].split():
                    shutil.copytree(runner.folder / path, self.cache / path)
            elif action == "actions/checkout" and "repository" in given:
                clone = f"git clone --quiet --depth 1 {self.public.as_uri()} {given['path']}"
                self.shell(runner.folder, clone)
            elif "run" in step and "pip install" not in step["run"]:
                variables = {k: expressions[v] for k, v in step.get("env", {}).items()}
                folder = runner.folder / step.get("working-directory", "")
                done = self.shell(folder, step["run"], today, check=passes, **variables)
                said += done.stderr
                if done.returncode:
                    break
        else:
            assert passes, "the run was not marked as failed"
        shutil.rmtree(self.deployed, ignore_errors=True)
        self.shell(self.folder, f"git clone --branch gh-pages {self.public} {self.deployed}")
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


def running(clone, day):
    return read_day(clone.folder / "data/ledger", date.fromisoformat(day))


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


def test_the_public_repository_gets_the_site_and_nothing_else(host):
    editor = host.clone()
    book = "mkdir volume-1; echo for sale > volume-1/interior.pdf"
    host.push(editor, f"{book}; hitori-publisher replace 2040-12-27 --size 9")
    host.night("2040-12-24")
    log = host.shell(host.public, "git log --all --format= --name-only").stdout
    site = set(each_file(host.cache / "output/site", bool))
    assert set(log.split()) == site | {"README.md", ".nojekyll"}
    assert "2040-12-24" in log and "2040-12-27" not in log and "volume-1" not in log


@pytest.mark.parametrize("private", ["false", ""])
def test_a_repository_that_is_not_private_stores_and_sends_nothing(host, private):
    shutil.rmtree(host.cache)
    before = host.shell(host.remote, "git rev-parse main").stdout
    assert "Make this repository private" in host.night("2040-12-24", passes=False, private=private)
    assert host.shell(host.remote, "git rev-parse main").stdout == before
    assert host.days() == ["23"] and not host.cache.exists()


def test_a_revert_wedges_nothing_before_or_after_the_day(host):
    editor = host.clone()
    for day in "2040-12-25", "2040-12-24":
        host.push(editor, f"hitori-publisher replace {day} --size 9")
    held = Ledger(editor.folder / "data/ledger").in_order()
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


def test_a_bad_guest_board_leaves_no_hole_in_the_site(host):
    editor = host.clone()
    write_boards(editor, board("1234 2143 3412 4321"))
    editor.configure(**SETTINGS, days={"2040-12-24": {"boards": "own.txt"}})
    assert (host.deployed / ".well-known/security.txt").exists()
    host.push(editor, "rm -r config/public/.well-known")
    assert "cannot run on 2040-12-24" in host.night("2040-12-25")
    assert host.days() == ["23", "24", "25"]
    assert (host.deployed / "CNAME").exists() and not (host.deployed / ".well-known").exists()

    host.push(editor, "echo '[' >> config/publisher.yaml")
    shutil.rmtree(host.cache)
    host.night("2040-12-26", passes=False)
    assert host.days() == ["23", "24", "25"]


def test_days_are_withdrawn_from_the_workflow(host):
    host.night("2040-12-25")
    host.night("2040-12-23", withdraw=True)
    assert host.days() == ["23"]
    assert "2040-12-25" not in host.shell(host.public, "git log --all --name-only").stdout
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

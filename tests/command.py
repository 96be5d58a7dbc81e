"""Run the real command, as a user does."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import yaml
from filelock import FileLock

from tests.forks import run_forked

ROOT = Path(__file__).parent.parent
ON_WINDOWS = sys.platform == "win32"
COMMAND = Path(sysconfig.get_path("scripts"), "hitori-publisher" + ".exe" * ON_WINDOWS)

# Monday to Sunday, so every level appears; and over a month's end.
SAMPLE_DATE = "2026-02-01"
SAMPLE = {
    "title": "Daily Hitori",
    "seed": "a seed that no reader may see",
    "base_url": "https://example.org/hitori/",
    "start": "2026-01-26",
    "sizes": [5, 7, 9, 12],
    "pool_size": 2,
}


def run(*arguments, status=0, **options):
    """The options are those of `subprocess.run`. Most, such as `env`, cost a fresh Python."""
    command = [str(COMMAND), *map(str, arguments)]
    if hasattr(os, "fork") and options.keys() <= {"input", "cwd", "timeout"}:
        done = run_forked(command, **options)
    else:
        options = {"capture_output": True, "encoding": "utf-8", "timeout": 300} | options
        done = subprocess.run(command, check=False, **options)
    assert done.returncode == status, f"status {done.returncode}: {done.stderr}"
    assert "Traceback" not in (done.stderr or "")
    return done


def write_config(folder, **settings):
    """The sample's settings with some changed; None leaves one out."""
    path = folder / "config" / "publisher.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    # With `output` named, one folder holds all that a build makes. tests/store tries data/.
    settings = {"output": "../output"} | settings
    chosen = {key: value for key, value in (SAMPLE | settings).items() if value is not None}
    path.write_text(yaml.safe_dump(chosen, allow_unicode=True), encoding="utf-8")
    return path


def publish(folder, date=SAMPLE_DATE, **settings):
    """Build in `folder`, and return its output folder."""
    run("build", "--config", write_config(folder, **settings), "--date", date, "--jobs", 1)
    return folder / "output"


def made_once(tmp_path_factory, name, make):
    """A folder that `make` fills once for the whole run, however many workers ask for it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "shared" / name
    folder.parent.mkdir(exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (finished := Path(f"{folder}.finished")).exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            finished.touch()
    return folder


def stored(output, day):
    """A day's puzzles, as the ledger's plain JSON."""
    return json.loads((output / "ledger" / day[:4] / f"{day}.json").read_text())["puzzles"]

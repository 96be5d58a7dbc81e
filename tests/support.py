"""Run the real command, as a user does."""

import json
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).parent.parent
COMMAND = Path(sys.executable).with_name("hitori-publisher")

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
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 300} | options
    done = subprocess.run([COMMAND, *map(str, arguments)], check=False, **options)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in (done.stderr or "")
    return done


def write_config(folder, **settings):
    """The sample's settings with some changed; None leaves one out."""
    path = folder / "config" / "publisher.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    chosen = {key: value for key, value in (SAMPLE | settings).items() if value is not None}
    path.write_text(yaml.safe_dump(chosen, allow_unicode=True), encoding="utf-8")
    return path


def publish(folder, date=SAMPLE_DATE, **settings):
    """Build in `folder`, and return its output folder."""
    run("build", "--config", write_config(folder, **settings), "--date", date, "--jobs", 1)
    return folder / "output"


def stored(output, day):
    """A day's puzzles, as the ledger's plain JSON."""
    return json.loads((output / "ledger" / day[:4] / f"{day}.json").read_text())["puzzles"]

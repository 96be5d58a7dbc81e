"""Kill `build`, `book` and `export`, or fail their writes, at random points. Linux only.

    python -m benchmarks.faults [--trials 1000] [--seed 1]

Each trial runs a command on the output of an earlier run, with a fault at one file operation.
What is left must be whole, and a clean run must then give the bytes of a run that had no fault.
Runs are forked from this process, which has already imported the program.
"""

import argparse
import errno
import gc
import os
import random
import resource
import shutil
import signal
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from publisher.cli import main as command_line

FAULTS = "kill", "kill in mid-write", "one failed operation", "full disk"
CHANGES = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.chmod"}
PUBLICATION = "seed: s\nsizes: [4]\nlevels: easy\npaper: [a4]\npool_size: 1\nstart: 2025-01-30\n"
BOOK = "seed: s\nlessons: none\nsections: [{{size: 4, level: easy, count: {}}}]\n"
EXPORT = "export --to-dir pack --dpi 72 --width 30mm --from 2025-01-30"
CRASHED = 99


class Run(NamedTuple):
    config: str
    arguments: str


class Job(NamedTuple):
    earlier: Run
    run: Run
    together: str | None
    """A pattern for the files that must never be part old and part new."""


# The night finishes a month; the book and the pack get a new title and a new puzzle.
# The book's pattern leaves out `outdated-*`, which nobody would take for the new files.
JOBS = {
    "build": Job(
        Run(f"title: Daily\n{PUBLICATION}", "build --date 2025-01-30"),
        Run(f"title: Daily\n{PUBLICATION}", "build --date 2025-01-31"),
        None,
    ),
    "book": Job(
        Run(f"title: Old\n{BOOK.format(2)}", "book"),
        Run(f"title: New\n{BOOK.format(3)}", "book"),
        "output/[!o]*.[pj][dp][fg]",
    ),
    "export": Job(
        Run(f"title: Old\n{PUBLICATION}", f"{EXPORT} --to 2025-01-30"),
        Run(f"title: New\n{PUBLICATION}", f"{EXPORT} --to 2025-01-31"),
        "pack/[!.]*",
    ),
}


class Injector:
    """Counts the operations that change a file, and brings on a fault at one of them."""

    def __init__(self, fault: str = "", at: int = 0, room: int = 0) -> None:
        self.fault, self.at, self.room, self.count = fault, at, room, 0

    def __call__(self, event: str, arguments: tuple) -> None:
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if not writes and event not in CHANGES:
            return
        self.count += 1
        if self.count != self.at:
            return
        if self.fault == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.fault == "one failed operation":
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        # From here on a write stops after `room` bytes, and fails or kills the process.
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if "kill" in self.fault else signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (self.room, self.room))


def prepare(run: Run) -> None:
    Path("config.yaml").write_text(run.config)
    flags = "--config config.yaml --output output --jobs 1 --quiet"
    sys.argv = ["hitori-publisher", *run.arguments.split(), *flags.split()]


def forked(injector: Injector) -> tuple[int, int]:
    """The command's exit status, and how many file operations it made if it lived."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
        sys.addaudithook(injector)
        status = exit_status()
        os.write(writing, str(injector.count).encode())
        os._exit(status)
    os.close(writing)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    with os.fdopen(reading) as told:
        return status, int(told.read() or 0)


def exit_status() -> int:
    try:
        command_line()
    except SystemExit as stopped:
        return int(stopped.code or 0)
    except Exception:
        traceback.print_exc(file=sys.__stderr__)
    return CRASHED


def contents(pattern: str = "**/*") -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in Path().glob(pattern) if path.is_file()}


def restore(files: dict[Path, bytes]) -> None:
    for folder in "output", "pack":
        shutil.rmtree(folder, ignore_errors=True)
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def problems(job: Job, status: int, before: dict, after: dict) -> list[str]:
    """What is wrong after a fault, and after the clean run that follows."""
    found = ["a traceback"] if status == CRASHED else []
    shown = {path: data for path, data in contents().items() if "/." not in f"/{path}"}
    for path, data in shown.items():
        # A book whose puzzles change first renames its old files, which must stay whole.
        old = before.get(path.with_name(path.name.removeprefix("outdated-")))
        if data not in (old, after.get(path)):
            found.append(f"{path} is torn")
    if status == 0 and any(
        shown.get(p) != data for p, data in after.items() if "/." not in f"/{p}"
    ):
        found.append("success was reported for unfinished work")
    together = contents(job.together).items() if job.together else {}.items()
    if not (together <= before.items() or together <= after.items()):
        found.append("old files are beside new ones")
    if forked(Injector())[0] != 0:
        found.append("the clean run failed")
    mended = contents()
    return found + [f"{p} differs" for p in mended | after if mended.get(p) != after.get(p)]


def measure(name: str, trials: int, chance: random.Random) -> int:
    job = JOBS[name]
    restore({})
    prepare(job.earlier)
    assert exit_status() == 0
    prepare(job.run)
    before = contents()
    # Once here, so that each fork finds the program imported and its caches filled.
    assert exit_status() == 0
    after = contents()
    gc.freeze()
    restore(before)
    _, operations = forked(Injector())
    outcomes, failed = Counter(), 0
    for trial in range(trials):
        restore(before)
        fault, at = FAULTS[trial % len(FAULTS)], chance.randint(1, operations)
        status, _ = forked(Injector(fault, at, chance.randrange(100)))
        outcomes["killed" if status < 0 else "failed with a message" if status else "finished"] += 1
        if found := problems(job, status, before, after):
            failed += 1
            print(f"  {name}, {fault} at operation {at}: {'; '.join(found[:3])}", flush=True)
    ends = ", ".join(f"{count} {outcome}" for outcome, count in sorted(outcomes.items()))
    print(
        f"{name}: {trials} faults over {operations} operations ({ends}): {failed} went wrong",
        flush=True,
    )
    return failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, fifth = random.Random(options.seed), options.trials // 5
    # A book takes the longest, and has the fewest operations to go wrong.
    shares = {"export": 2 * fifth, "book": fifth, "build": options.trials - 3 * fifth}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        failed = sum(measure(name, trials, chance) for name, trials in shares.items())
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()

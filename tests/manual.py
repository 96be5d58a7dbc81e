"""The examples in the README and docs/."""

import os
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.command import COMMAND, ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = r"^```(\w+)\n(.*?)^```"
FILE_TO_WRITE = r"(?i)(save\s+this\s+as|add\s+them\s+to\s+the\s+end\s+of)\s+`([^`]+)`:\s*$"
SAME_SEEDS = """\
import random, secrets
chance = random.Random({line!r})
secrets.token_hex = lambda size=32: chance.randbytes(size).hex()
"""


def examples(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return [body for kind, body in re.findall(BLOCK, text, re.M | re.S) if kind == language]


def in_shell(line, folder):
    """Run a line in the system's own shell, with the command installed.

    Where the command would choose a seed at random, the same line always gets the same one.
    """
    environment = os.environ | {"PATH": f"{COMMAND.parent}{os.pathsep}{os.environ['PATH']}"}
    streams = {"input": "", "capture_output": True, "encoding": "utf-8"}
    with TemporaryDirectory() as startup:
        Path(startup, "sitecustomize.py").write_text(SAME_SEEDS.format(line=line), encoding="utf-8")
        paths = filter(None, [startup, os.environ.get("PYTHONPATH")])
        environment["PYTHONPATH"] = os.pathsep.join(paths)
        return subprocess.run(line, shell=True, cwd=folder, env=environment, **streams)


def follow(page, folder):
    """Do as a page says, in the system's own shell, and return all that the commands print.

    Each line of an `sh` block is run. Any other block is a file's text, if it comes after
    "Save this as `NAME`:" or "Add them to the end of `NAME`:".
    """
    text = (ROOT / page).read_text(encoding="utf-8")
    printed = ""
    for block in re.finditer(BLOCK, text, re.M | re.S):
        kind, body = block.groups()
        if asked := re.search(FILE_TO_WRITE, text[: block.start()]):
            mode = "a" if asked[1].lower().startswith("add") else "w"
            with (folder / asked[2]).open(mode, encoding="utf-8") as file:
                file.write(body)
        for line in body.splitlines() if kind == "sh" else ():
            if line.startswith("cd "):
                folder /= line.removeprefix("cd ")
                continue
            done = in_shell(line, folder)
            assert done.returncode == 0, f"{line}\n{done.stderr}"
            printed += done.stdout + done.stderr
    return printed

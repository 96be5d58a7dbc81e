"""Time `solve` as it refuses 40 MB of prose, beside Python just decoding the same file.

python -m benchmarks.prose
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from publisher.ledger.board_files import MOST_BYTES

ENGLISH = "the of and a puzzle in it was at 12 o'clock, when she said: nothing 1984 #4 50% squares."
KINDS = {
    "plain": (ENGLISH, "\n"),
    "curly quotes, emoji and CRLF": (f"{ENGLISH} “café” 😀", "\r\n"),
    "Japanese": ("ひとりに してくれ 数字 、 。 １２ 黒マス （例）", "\n"),
    "all on one line": (ENGLISH, " "),
}
DECODE = "import sys; open(sys.argv[1], encoding='utf-8').read()"


def write_prose(path: Path, words: str, line_end: str) -> None:
    chance = random.Random(0)
    lines = (" ".join(chance.choices(words.split(), k=30)) + line_end for _ in range(1000))
    part = "".join(lines).encode()
    with path.open("wb") as stream:
        for _ in range(MOST_BYTES // len(part)):
            stream.write(part)


def cost(*arguments: str | Path, status: int) -> tuple[float, int]:
    """CPU seconds, and the most memory in MB."""
    process = subprocess.Popen([sys.executable, *arguments], stderr=subprocess.DEVNULL)
    _, ended, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(ended) == status
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "prose.txt")
        for kind, (words, line_end) in KINDS.items():
            write_prose(path, words, line_end)
            seconds, memory = cost("-m", "publisher", "solve", path, status=2)
            peer, _ = cost("-c", DECODE, path, status=0)
            print(f"{kind}: {seconds:.2f} s ({seconds / peer:.1f} times decoding it), {memory} MB")


if __name__ == "__main__":
    main()

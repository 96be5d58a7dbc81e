"""The real command in a world gone wrong. Run it as a script, with the command's arguments.

NOW sets the clock. KILL_AT kills the process just before that many renames, counted from 1.
PAUSE_AT holds it there until standard input closes. MOST_FILE_BYTES makes larger writes fail.
"""

import os
import signal
import sys
from datetime import datetime
from itertools import count

import time_machine

from publisher.cli import main

renames = count(1)


def at_rename(event, arguments):
    if event == "os.rename" and "__pycache__" not in str(arguments[1]):
        number = str(next(renames))
        print("rename", arguments[1], flush=True)
        if number == os.environ.get("KILL_AT"):
            os.kill(os.getpid(), signal.SIGKILL)
        if number == os.environ.get("PAUSE_AT"):
            sys.stdin.read()


if __name__ == "__main__":
    sys.addaudithook(at_rename)
    if now := os.environ.get("NOW"):
        time_machine.travel(datetime.fromisoformat(now).timestamp()).start()
    if most := os.environ.get("MOST_FILE_BYTES"):
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (int(most), int(most)))
    main()

"""Run the command in a process forked from one that has already imported it.

Starting Python and importing the libraries takes longer than most commands do. A fork still has
its own streams, signals, caches and exit status.
"""

import atexit
import gc
import json
import os
import pkgutil
import signal
import subprocess
import sys
import tempfile
from collections import deque
from importlib import import_module
from pathlib import Path

STREAMS = {"stdin": os.O_RDONLY, "stdout": os.O_WRONLY, "stderr": os.O_WRONLY}


class Parent:
    """The process that forks. It starts when it is first needed."""

    process = None

    def run(self, command, input="", cwd=".", timeout=300):
        with tempfile.TemporaryDirectory() as folder:
            stdin, *printed = (Path(folder, name) for name in STREAMS)
            stdin.write_text(input, encoding="utf-8")
            for path in printed:
                path.touch()
            job = command, folder, str(Path(cwd).absolute()), dict(os.environ), timeout
            status = self._ask(job)
            texts = [path.read_text(encoding="utf-8") for path in printed]
        return subprocess.CompletedProcess(command, status, *texts)

    def _ask(self, job):
        if not self.process:
            self.process = subprocess.Popen(
                [sys.executable, "-m", __name__],
                cwd=Path(__file__).parent.parent,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            atexit.register(self.process.communicate)
        print(json.dumps(job), file=self.process.stdin, flush=True)
        return int(self.process.stdout.readline())


# Forks share their parent's hash seed. Two parents take turns, so that output which depends on the
# order of a set still differs from one run to the next.
_idle = deque([Parent(), Parent()])


def run_forked(command, **options):
    parent = _idle.popleft() if _idle else Parent()
    done = parent.run(command, **options)
    _idle.append(parent)
    return done


def _serve():
    import publisher

    for module in pkgutil.walk_packages(publisher.__path__, "publisher."):
        if not module.name.startswith(("publisher.scores.", "publisher.__main__")):
            import_module(module.name)
    # Otherwise each fork would look through all these objects, and so copy them.
    gc.freeze()
    for line in sys.stdin:
        if not (child := os.fork()):
            sys.exit(_become_command(*json.loads(line)))
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


def _become_command(command, folder, cwd, environment, timeout):
    from publisher.cli import main

    for number, (name, mode) in enumerate(STREAMS.items()):
        os.dup2(os.open(Path(folder, name), mode), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = command
    signal.alarm(timeout)
    main()


if __name__ == "__main__":
    _serve()

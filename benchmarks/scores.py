"""Load our own leaderboard on loopback, with a thousand stored solves and with a million.

    python -m benchmarks.scores [--postgresql] [--solves 1000000] [--rounds 15]

Half the solves are on one puzzle, which takes every request; the rest are spread over 119 others.
Each server is the real command with one worker. The two take turns in short rounds, and a ratio is
the median over the rounds. Then the large one is killed while it takes writes, and started again.
"""

import argparse
import asyncio
import json
import os
import random
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import date, timedelta
from itertools import count, islice, repeat
from pathlib import Path

from sqlalchemy import text

from benchmarks.scores_data import fill
from publisher import generate
from publisher.config.publication import load_publication
from publisher.ledger.ledger import Ledger
from publisher.ledger.reach import Reach
from publisher.scores.database import Database, database_url, open_database
from publisher.scores.puzzles import PublicPuzzle
from tests.scores.postgres import find_programs, running_cluster

FEW_SOLVES = 1000
DAY, SIZE = date(2026, 1, 30), 9
CONNECTIONS = 8
READS_A_ROUND, WRITES_A_ROUND = 400, 40
MOST_SECONDS_A_ROUND = 90
WRITES_BEFORE_KILL = 500
LEAST_OF_SMALL, LEAST_OF_EMPTY, MOST_MEGABYTES = 0.5, 0.25, 200

new_players = count(1 << 64)


def request(method: str, path: str, player: int = 1, body: str = "") -> bytes:
    return (
        f"{method} /v1/{path} HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {player:032x}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    ).encode()


def new_solves(shaded: list[tuple[int, int]]) -> Iterator[bytes]:
    chance = random.Random(2)
    for player in new_players:
        ms = 5_000 + int(chance.lognormvariate(12, 0.6))
        solve = {"date": str(DAY), "size": SIZE, "ms": ms, "shaded": shaded, "name": "New player"}
        yield request("POST", "solves", player, json.dumps(solve))


def exchange(port: int, requests: Iterable[bytes], replies: list[tuple[bytes, int]]) -> float:
    """Send over several connections until done or cut off, and give the replies a second."""
    waiting = iter(requests)

    async def converse() -> None:
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            for sent in waiting:
                writer.write(sent)
                head = await reader.readuntil(b"\r\n\r\n")
                replies.append((sent, int(head[9:12])))
                length = re.search(rb"content-length: (\d+)", head)
                await reader.readexactly(int(length[1]) if length else 0)
            writer.close()

    async def all_at_once() -> None:
        async with asyncio.timeout(MOST_SECONDS_A_ROUND):
            await asyncio.gather(*(converse() for _ in range(CONNECTIONS)))

    started = time.perf_counter()
    asyncio.run(all_at_once())
    return len(replies) / (time.perf_counter() - started)


def rate(port: int, requests: list[bytes], status: int) -> float:
    replies: list[tuple[bytes, int]] = []
    measured = exchange(port, requests, replies)
    if [got for _, got in replies] != [status] * len(requests):
        sys.exit(
            f"Expected {status} to {requests[0][:40]!r}, but got {set(dict(replies).values())}"
        )
    return measured


@contextmanager
def serving(config: Path, database: str, workers: int = 1) -> Iterator[tuple[int, int]]:
    """A server's process id, which is also its group's, and its port."""
    command = [sys.executable, "-m", "publisher", "scores", "serve", "--config", str(config)]
    command += ["--database", database, "--port", "0", "--workers", str(workers)]
    command += ["--writes-a-minute", "1000000"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as server:
        try:
            port = int(re.findall(rb"127\.0\.0\.1:(\d+)", server.stderr.readline())[0])
            rate(port, [request("GET", "health")], 204)
            yield server.pid, port
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)


def compare(
    config: Path, databases: list[str], level: str, writes: Iterator[bytes], rounds: int
) -> bool:
    kinds = {
        "empty route": (repeat(request("GET", "health")), READS_A_ROUND, 204),
        "a puzzle's times": (repeat(request("GET", f"puzzles/{DAY}/{SIZE}")), READS_A_ROUND, 200),
        "best ever": (repeat(request("GET", f"best/{SIZE}/{level}")), READS_A_ROUND, 200),
        "a player's standing": (
            (request("GET", f"player/solves/{DAY}/{SIZE}", 1 + n % 500) for n in count()),
            READS_A_ROUND,
            200,
        ),
        "adding a time": (writes, WRITES_A_ROUND, 201),
    }
    small, large = defaultdict(list), defaultdict(list)
    with serving(config, databases[0]) as (_, few), serving(config, databases[1]) as (pid, many):
        for turn in range(rounds):
            for kind, (requests, how_many, status) in kinds.items():
                for port, rates in [(few, small), (many, large)][:: -1 if turn % 2 else 1]:
                    rates[kind].append(rate(port, list(islice(requests, how_many)), status))
        status_text = Path(f"/proc/{pid}/status").read_text()
        megabytes = int(re.findall(r"VmHWM:\s*(\d+)", status_text)[0]) / 1024

    def ratio(ours: list[float], peer: list[float]) -> float:
        return statistics.median(a / b for a, b in zip(ours, peer, strict=True))

    print(f"{'Requests a second':22}{'small':>8}{'large':>8}{'of small':>10}{'of empty':>10}")
    for kind in kinds:
        print(
            f"{kind:22}{statistics.median(small[kind]):8.0f}{statistics.median(large[kind]):8.0f}"
            f"{ratio(large[kind], small[kind]):10.2f}"
            f"{ratio(large[kind], large['empty route']):10.2f}"
        )
    print(f"The large one's worker peaked at {megabytes:.0f} MB.")
    return (
        all(ratio(large[kind], small[kind]) >= LEAST_OF_SMALL for kind in kinds)
        and all(
            ratio(large[kind], large["empty route"]) >= LEAST_OF_EMPTY
            for kind in ("a puzzle's times", "best ever", "a player's standing")
        )
        and megabytes < MOST_MEGABYTES
    )


def kill_under_load(config: Path, address: str, writes: Iterator[bytes]) -> bool:
    replies: list[tuple[bytes, int]] = []
    with serving(config, address, workers=2) as (group, port):

        def until_killed() -> Iterator[bytes]:
            yield from islice(writes, WRITES_BEFORE_KILL)
            os.killpg(group, signal.SIGKILL)

        exchange(port, until_killed(), replies)
    accepted = [sent for sent, status in replies if status == 201]
    again: list[tuple[bytes, int]] = []
    with serving(config, address) as (_, port):
        exchange(port, accepted, again)
    kept = sum(status == 200 for _, status in again)

    database = Database(database_url(address, load_publication(config)))
    with database.reading() as connection:
        rows, different, tallied = (
            connection.scalar(text(query))
            for query in (
                "SELECT count(*) FROM solves",
                "SELECT count(*) FROM (SELECT DISTINCT player_id, puzzle_id FROM solves) AS pairs",
                "SELECT sum(count) FROM puzzles",
            )
        )
    database.close()
    print(
        f"Killed with two workers: {len(accepted)} times got a 201, and {kept} of them are there. "
        f"{rows - different} are there twice. {rows:,} solves are stored, and {tallied:,} counted."
    )
    return kept == len(accepted) > 0 and rows == different == tallied


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--postgresql", action="store_true", help="in a throwaway cluster")
    parser.add_argument("--solves", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        config = folder / "publisher.yaml"
        config.write_text("title: Benchmark\nseed: scores\noutput: output\n")
        ledger = Ledger(folder / "output" / "ledger")
        for day in (DAY - timedelta(back) for back in range(30)):
            ledger.add(day, [generate(size, "easy", str(day)) for size in (5, 7, 9, 12)])
        Reach(folder / "output").move_to(DAY, ())
        puzzles = [PublicPuzzle.of(day.date, p) for day in ledger.in_order() for p in day.puzzles]
        (busy,) = [puzzle for puzzle in puzzles if (puzzle.day, puzzle.size) == (DAY, SIZE)]
        others = [puzzle for puzzle in puzzles if puzzle != busy]

        if options.postgresql:
            cluster = stack.enter_context(running_cluster(find_programs()))
            databases = [cluster.new_database(), cluster.new_database()]
        else:
            databases = [str(folder / "small.sqlite3"), str(folder / "large.sqlite3")]
        for address, solves in zip(databases, (FEW_SOLVES, options.solves), strict=True):
            each = solves // 2 // len(others)
            with open_database(database_url(address, load_publication(config))) as database:
                fill(database, dict.fromkeys(others, each) | {busy: solves - each * len(others)})

        writes = new_solves(busy.shaded)
        quick = compare(config, databases, busy.level, writes, options.rounds)
        safe = kill_under_load(config, databases[1], writes)
    sys.exit(0 if quick and safe else "A target was missed.")


if __name__ == "__main__":
    main()

"""Start the leaderboard of the publication in this folder, and send it one player's time."""

import json
import re
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

day = json.loads(min(Path("data/ledger").glob("*/????-??-??.json")).read_text())
puzzle = day["puzzles"][0]
solve = {"date": day["date"], "size": len(puzzle["grid"]), "shaded": puzzle["shaded"]}
body = json.dumps(solve | {"ms": 60_000, "name": "ひとり"}).encode()
headers = {"Authorization": f"Bearer {1:032x}", "Content-Type": "application/json"}

command = ["hitori-publisher", "scores", "serve", "--port", "0"]
with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
    try:
        said = server.stderr.readline()
        address = re.search(r"http://\S+", said)
        assert address, said + server.stderr.read()
        request = Request(f"{address[0]}v1/solves", body, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            assert json.load(reply) == {"rank": 1, "count": 1}
    finally:
        server.terminate()

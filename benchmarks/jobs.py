"""The jobs that `benchmarks.release` times: each command and each function of the library.

A job is a command's arguments, or Python. It runs in a fresh copy of the folder that its `start`
names, and `{inputs}` is a folder of files that both releases read.
"""

from typing import NamedTuple

MOST_RATIO = 1.1
"""For time unless a job has its own limit, and for peak memory anywhere."""
LAST_DAY = "2025-10-27"
TEN_YEARS = "ten-years"
"""The start that takes too long to make afresh. It is kept, and `{night}` moves it on a day."""
TEN_YEARS_FROM = "2015-10-28"


class Job(NamedTuple):
    name: str
    run: str
    start: str = "new"
    limit: float = MOST_RATIO
    status: int = 0

    @property
    def is_python(self) -> bool:
        return self.name.startswith("library")


MONTH = "--from 2025-10-28 --to 2025-11-27"
STARTS = {
    "new": [],
    "two-weeks": [f"build --date {LAST_DAY}"],
    "translated": [f"build --date {LAST_DAY} --config config/translated.yaml"],
    "month-ahead": [f"proof {MONTH} --to-file first.pdf"],
    "year-ahead": ["proof --from 2025-01-01 --to 2025-12-31 --to-file first.pdf"],
    "future": ["proof --from 2099-01-01 --to 2099-01-01 --to-file first.pdf"],
    "book": ["book --config config/large.yaml --output book"],
    "leaderboard": ["scores serve --port 0"],
}
"""By name, the commands that make a starting folder from what `init` writes."""

PROSE = "plain", "emoji", "japanese", "one-line"
SEEDS = "(f'{seed} {{n}}' for n in range(%d))"
BOARDS = "parse(open('{inputs}/%s', encoding='utf-8').read())"

JOBS = [
    Job("build: first", f"build --date {LAST_DAY}", limit=0.5),
    Job("build: one more night", "build --date 2025-10-28", "two-weeks", 0.5),
    Job("build: nothing to do", f"build --date {LAST_DAY}", "two-weeks", 0.5),
    Job(
        "build: a night in three languages",
        "build --date 2025-10-28 --config config/translated.yaml",
        "translated",
    ),
    Job("verify: two weeks", "verify", "two-weeks", 0.5),
    Job("ten years: one more night", "build --date {night}", TEN_YEARS, 0.5),
    Job("ten years: history", f"history {LAST_DAY}", TEN_YEARS),
    Job("ten years: verify", "verify", TEN_YEARS),
    Job("version", "--version"),
    Job("init", "init other"),
    Job("schema", "schema book"),
    Job("translate", "translate pl --to-dir wording"),
    Job("serve: a page", "serve --port 0", "two-weeks"),
    Job("serve: a page, watching", "serve --watch --port 0", "two-weeks"),
    Job("scores: serve", "scores serve --port 0", "two-weeks"),
    Job("scores: hide", "scores hide nobody", "leaderboard", status=1),
    Job("scores: report", "scores report", "leaderboard"),
    Job("generate: one", "generate --size 9 --level hard --seed {seed}", limit=0.6),
    Job("generate: 300", "generate --size 12 --level expert --count 300 --seed {seed}"),
    Job("solve: one", "solve {inputs}/one.txt", limit=0.6),
    Job("solve: 300, explained", "solve {inputs}/many.txt --explain"),
    *(
        Job(f"solve: 40 MB of {kind} prose", f"solve {{inputs}}/{kind}.txt", status=2)
        for kind in PROSE
    ),
    Job("mend: 11×11", "mend {inputs}/slips-11.txt", limit=0.5),
    Job("mend: 25×25", "mend {inputs}/slips-25.txt", limit=0.5),
    Job("mend: fails", "mend {inputs}/hopeless.txt", limit=0.5, status=1),
    Job("mend: fails, 10×10 at random", "mend {inputs}/random.txt", limit=0.5, status=1),
    *(
        Job(
            f"sketch: fails, {size}×{size}",
            f"generate --sketch {{inputs}}/{name}.txt --level {level} --seed {{seed}}",
            limit=0.5,
            status=1,
        )
        for size, name, level in ((9, "tight", "master"), (4, "cramped", "expert"))
    ),
    Job("sheet: one", "sheet {inputs}/one.txt --output sheet.pdf"),
    Job("sheet: 300", "sheet {inputs}/many.txt --output sheet.pdf --booklet"),
    Job("artwork: one", "artwork {inputs}/one.txt --to-dir art"),
    Job("artwork: 300", "artwork {inputs}/many.txt --to-dir art --format png"),
    Job("book: the starter", "book --output book"),
    Job("book: 300 stored", "book --config config/large.yaml --output book", "book"),
    Job("book: a photo on the cover", "book --config config/photo.yaml --output book", "book"),
    Job("book: a year's 1,460", "book --config config/annual.yaml --output book", "year-ahead"),
    Job("export: a day", f"export --from {LAST_DAY} --to {LAST_DAY} --to-dir pack"),
    Job("export: a stored month", f"export {MONTH} --to-dir pack", "month-ahead"),
    Job("proof: a day", f"proof --from {LAST_DAY} --to {LAST_DAY} --to-file proof.pdf"),
    Job("proof: a stored month", f"proof {MONTH} --to-file proof.pdf", "month-ahead"),
    Job("replace", "replace 2099-01-01 --size 9", "future"),
    Job("history", "history 2099-01-01", "future"),
    Job("library import", "pass"),
    Job("library generate: 5×5", f"for s in {SEEDS % 100}: generate(5, 'expert', s)"),
    Job("library generate: 25×25", f"for s in {SEEDS % 5}: generate(25, 'master', s)"),
    Job("library practice: 6×6", f"for s in {SEEDS % 50}: practice(6, 'pocket', s)"),
    Job("library practice: 25×25", f"for s in {SEEDS % 5}: practice(25, 'cut', s)"),
    *(
        Job(
            f"library from_sketch: {size}×{size}",
            f"for s in {SEEDS % count}: "
            f"from_sketch(open('{{inputs}}/year-{size}.txt').read(), 'hard', s)",
        )
        for size, count in ((9, 20), (25, 3))
    ),
    Job("library mend: 7×7", f"for b in {BOARDS % 'slips-7.txt'}: mend(b)"),
    Job("library mend: to a level", f"for b in {BOARDS % 'one.txt'}: mend(b, 'medium')"),
    Job("library solve: one", f"for b in {BOARDS % 'one.txt'}: solve(b).to_json()"),
    Job("library solve: 300", f"for b in {BOARDS % 'many.txt'}: solve(b).to_json()"),
    Job("library parse: one", BOARDS % "one.txt"),
    Job("library parse: 9,000", "parse((open('{inputs}/many.txt').read() + '\\n') * 30)"),
    Job("library artwork: one", f"for b in {BOARDS % 'one.txt'}: artwork(b)"),
    Job("library artwork: 300", f"for b in {BOARDS % 'many.txt'}: artwork(b, 'pdf')"),
    Job("library lesson: one", "lesson('sandwich')"),
    Job("library lesson: all", "for t in TECHNIQUES: lesson(t, language='de', large_print=True)"),
]

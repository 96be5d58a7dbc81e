import json
import os
import shutil
from datetime import date, timedelta

import pytest

import publisher
from publisher.engine.order import Order
from publisher.ledger.distinct import make, make_while_any
from publisher.support.workers import Workers
from tests.command import ROOT, SAMPLE, run, stored
from tests.nightly.small import contents, differing, identities

FIXTURE = ROOT / "tests" / "fixtures" / "ledger" / "format-1"
GOLDEN = ROOT / "tests" / "nightly" / "golden-day.jsonl"


def test_each_day_has_each_size_at_its_weekdays_level(sample):
    week = ["easy", "easy", "medium", "medium", "hard", "expert", "master"]
    for offset, level in enumerate(week):
        puzzles = stored(sample, str(date(2026, 1, 26) + timedelta(offset)))
        assert [len(puzzle["grid"]) for puzzle in puzzles] == [5, 7, 9, 12]
        for puzzle in puzzles:
            solved = publisher.solve(puzzle["grid"]).to_json()
            assert solved["level"] == puzzle["level"] == level
            assert solved["shaded"] == puzzle["shaded"]


def test_the_seed_and_the_date_give_the_golden_puzzles(sample):
    """After a deliberate change to the generator, run this test with UPDATE_GOLDEN=1."""
    puzzles = stored(sample, "2026-01-30")
    if os.environ.get("UPDATE_GOLDEN"):
        GOLDEN.write_text("".join(f"{json.dumps(puzzle)}\n" for puzzle in puzzles))
    assert puzzles == [json.loads(line) for line in GOLDEN.read_text().splitlines()]


def test_a_puzzle_does_not_depend_on_the_start_or_the_other_sizes(sample, two_days):
    assert stored(two_days.output, "2026-01-30") == stored(sample, "2026-01-30")[:1]


def test_the_seed_is_in_no_file(sample):
    assert not [name for name, data in contents(sample).items() if SAMPLE["seed"].encode() in data]


@pytest.mark.slow
def test_jobs_and_hash_seed_change_no_byte(unbuilt):
    unbuilt.configure(start="2026-01-01", sizes=[5, 12])
    for jobs in 1, 2:
        flags = "--jobs", jobs, "--output", unbuilt.folder / str(jobs)
        unbuilt.build("2026-02-01", *flags, env=os.environ | {"PYTHONHASHSEED": str(jobs)})
    assert differing(contents(unbuilt.folder / "1"), contents(unbuilt.folder / "2")) == []


@pytest.mark.slow
def test_a_second_build_writes_nothing_whatever_the_file_times(small):
    for name in contents(small.folder):
        os.utime(small.folder / name, (0, 0) if "site" in name else None)
    before = contents(small.output), identities(small.output)
    small.build("2026-01-30")
    assert (contents(small.output), identities(small.output)) == before


def test_a_new_night_rewrites_no_old_day_but_yesterday(small):
    before = identities(small.output)
    small.build("2026-01-31")
    changed = differing(before, identities(small.output))
    assert "site/daily/2026-01-30/answers.html" in changed
    assert [name for name in changed if "2026-01-29" in name or "techniques" in name] == []
    assert not list(small.site.glob("daily/2026-01-31/answers*"))
    assert (small.output / "print/2026-01-31/answers-a4.pdf").exists()


@pytest.mark.slow
def test_new_settings_alter_no_stored_day_but_redraw_it(small):
    before = contents(small.output / "ledger")
    small.configure(seed="another", sizes=[6], levels="master", title="Renamed", paper=["letter"])
    small.build("2026-01-31")
    assert before.items() < contents(small.output / "ledger").items()
    day = small.site / "daily" / "2026-01-29"
    assert "Renamed" in (day / "5x5.html").read_text(encoding="utf-8")
    assert [path.name for path in day.glob("puzzles*")] == ["puzzles-letter.pdf"]
    small.verify()


@pytest.mark.slow
def test_a_changed_template_redraws_what_it_touches(small):
    (small.folder / "mine" / "static").mkdir(parents=True)
    (small.folder / "mine" / "static" / "site.css").write_text("body { color: teal }")
    small.configure(templates="../mine")
    before = identities(small.output)
    small.build("2026-01-30")
    # Each page links the style by its hash, and the 404 page carries it inside.
    after = identities(small.output)
    pages = {name for name in after if name.endswith(".html")}
    offline = {"site/service-worker.js", "site/latest.json"}
    assert set(differing(before, after)) - offline == pages | {"site/static/site.css"}


def test_the_site_is_rebuilt_from_the_ledger_alone(small):
    before = contents(small.output)
    for folder in "site", "print", ".state":
        shutil.rmtree(small.output / folder)
    small.build("2026-01-30")
    assert differing(before, contents(small.output)) == []


@pytest.mark.slow
def test_cut_files_are_mended(small):
    before = contents(small.output)
    (small.site / "daily" / "2026-01-29" / "puzzles-a4.pdf").write_bytes(b"%PDF")
    (small.site / "rules.html").unlink()
    small.build("2026-01-30")
    assert differing(before, contents(small.output)) == []


@pytest.mark.slow
def test_a_format_1_ledger_opens_whole_and_unchanged(unbuilt):
    shutil.copytree(FIXTURE, unbuilt.output / "ledger")
    unbuilt.configure(start=None, seed="another")
    unbuilt.build("2026-01-30")
    assert contents(unbuilt.output / "ledger").items() >= contents(FIXTURE).items()
    assert "Proved 4 puzzles" in unbuilt.verify().stdout


@pytest.mark.slow
def test_no_board_comes_twice_even_where_few_exist():
    orders = [Order(4, "hard", str(seed)) for seed in range(80)]
    assert len({make(order, share="daily").board.fingerprint() for order in orders}) < 80
    made = make_while_any(orders, set(), Workers(1), "daily")
    dailies = {puzzle.board.fingerprint() for puzzle in made}
    assert len(dailies) == 80
    pool = {
        make(Order(4, "hard", f"p{seed}"), share="pool").board.fingerprint() for seed in range(40)
    }
    assert dailies.isdisjoint(pool)


def test_init_gives_fresh_seeds_and_overwrites_nothing(tmp_path):
    for name in "a", "b":
        run("init", tmp_path / name)
    first, second = contents(tmp_path / "a"), contents(tmp_path / "b")
    assert differing(first, second) == ["config/book.yaml", "config/publisher.yaml"]
    assert "Kept" in run("init", tmp_path / "a").stderr
    assert contents(tmp_path / "a") == first


@pytest.mark.parametrize(
    ("start", "last"), [("1900-01-01", "2026-01-30"), ("2026-01-29", "2999-01-01")]
)
def test_centuries_of_days_are_refused(unbuilt, start, last):
    unbuilt.configure(start=start)
    assert "limit for one run" in unbuilt.build(last, status=2).stderr
    assert unbuilt.stored_days() == []

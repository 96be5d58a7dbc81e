"""A ledger that is older than its site, or that an earlier release wrote."""

import shutil
from datetime import date

import pytest

from publisher import generate
from publisher.ledger.ledger import Ledger
from publisher.ledger.state import StateFile
from tests.nightly.desk import OWN_5, TODAY, TOMORROW, page, running, write_boards
from tests.nightly.small import Small, contents, differing
from tests.promises.release import RELEASE_1_0, RELEASE_1_1, RELEASE_1_2, RELEASES


@pytest.mark.parametrize(
    "backed_up",
    [pytest.param("before the day was stored", marks=pytest.mark.slow), "before it was replaced"],
)
def test_an_old_ledger_changes_no_public_board(small, backed_up):
    if backed_up == "before it was replaced":
        Ledger(small.output / "ledger").add(date(2026, 1, 31), [generate(5, "easy", "first")])
    backup = shutil.copytree(small.output / "ledger", small.folder / "backup")
    small.on(TODAY, "replace", TOMORROW, "--size", 5, "--with", write_boards(small, OWN_5.board))
    small.on(TOMORROW, "build")
    shown = page(small, f"daily/{TOMORROW}/5x5.html")
    for folder in "ledger", ".state":
        shutil.rmtree(small.output / folder)
    backup.rename(small.output / "ledger")

    before = contents(small.site), contents(small.output / "ledger")
    for command in "build", "verify":
        said = small.on(TOMORROW, command, status=1)
        assert f"{TOMORROW}.json: " in said and "`build --restore-from-site`" in said
    assert (contents(small.site), contents(small.output / "ledger")) == before
    assert small.on(TOMORROW, "build", "--restore-from-site", "--quiet") == ""
    assert running(small, TOMORROW).puzzles == (OWN_5,)
    assert page(small, f"daily/{TOMORROW}/5x5.html") == shown


def test_the_notes_alone_also_show_that_a_ledger_is_old(undrawn):
    undrawn.on(TODAY, "build", "--date", TOMORROW)
    backup = shutil.copytree(undrawn.output / "ledger", undrawn.folder / "backup")
    undrawn.on(TODAY, "replace", TOMORROW, "--size", 5)
    undrawn.on(TOMORROW, "build")
    shutil.rmtree(undrawn.output / "ledger")
    backup.rename(undrawn.output / "ledger")
    assert "does not have the 5×5 that was public" in undrawn.on(TOMORROW, "build", status=1)


def test_a_seal_from_the_wrong_copy_changes_no_public_board(small, undrawn):
    undrawn.configure(seed="another")
    undrawn.on(TODAY, "build")
    public = running(small, TODAY).puzzles
    seal = f"ledger/public/2026/{TODAY}-public.json"
    shutil.copy(undrawn.output / seal, small.output / seal)
    before = contents(small.output)
    said = small.on(TODAY, "build", "--restore-from-site", status=1)
    assert f"{small.output / seal}: does not have the 5×5" in said and "move this seal away" in said
    assert differing(before, contents(small.output)) == []
    (small.output / seal).unlink()
    assert small.on(TODAY, "build", "--restore-from-site", "--quiet") == ""
    assert running(small, TODAY).puzzles == public


@pytest.mark.slow
def test_a_day_with_only_its_replacement_left_is_restored(small):
    small.on(TODAY, "replace", TOMORROW, "--size", 5, "--with", write_boards(small, OWN_5.board))
    small.on(TOMORROW, "build")
    small.ledger_file(TOMORROW).unlink()
    shutil.rmtree(small.output / "ledger" / "public")
    assert small.on(TOMORROW, "build", "--restore-from-site", "--quiet") == ""
    assert running(small, TOMORROW).puzzles == (OWN_5,)
    assert "All is well" in small.on(TOMORROW, "verify")


def released(release, undrawn):
    return Small(release.unpack(undrawn.folder / str(release)), configure=False)


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_an_earlier_ledger_takes_in_how_far_its_site_reached(release, undrawn):
    old = released(release, undrawn)
    before = Ledger(old.output / "ledger")
    old.on(TODAY, "replace", "2026-03-01", "--size", 5)
    for folder in ".state", "site", "print":
        shutil.rmtree(old.output / folder)
    days = old.days(TODAY)
    assert str(days.reach.through) == "2026-02-01"
    assert all(days.ledger.days[day].puzzles == held.puzzles for day, held in before.days.items())
    sealed = [str(day) for day in sorted(days.ledger.days) if days.ledger.is_sealed(day)]
    assert sealed == ["2026-01-31", "2026-02-01", *(["2026-02-02"] * (release is not RELEASE_1_0))]


@pytest.mark.parametrize("release", [RELEASE_1_1, RELEASE_1_2], ids=str)
def test_an_earlier_ledger_reads_the_same_before_anything_is_written(release, undrawn):
    old = released(release, undrawn)
    before, days = contents(old.folder), old.days("2026-02-01")
    assert days.public_through == date(2026, 2, 1)
    assert days.is_fixed(date(2026, 2, 2)) and not days.is_fixed(date(2026, 2, 3))
    assert differing(before, contents(old.folder)) == []


@pytest.mark.parametrize("release", [RELEASE_1_1, RELEASE_1_2], ids=str)
def test_an_earlier_ledger_keeps_its_withdrawn_day_its_pool_and_its_packs(release, undrawn):
    old, today = released(release, undrawn), "2026-02-01"
    (grid, _, _), *_ = StateFile(old.output, "pool").read().values()
    pooled = old.folder / "pooled.txt"
    pooled.write_text(str(grid))
    old.on(today, "replace", "2026-02-04", "--size", 5)
    shutil.rmtree(old.output / ".state")
    assert "has been on the site" in old.on(today, "replace", "2026-02-02", "--size", 5, status=2)
    said = old.on(today, "replace", "2026-02-04", "--size", 5, "--with", pooled, status=2)
    assert "unlimited boards" in said
    assert "/srv/hitori/pack" in old.on(today, "replace", "2026-02-03", "--size", 5)


@pytest.mark.parametrize("lost", [".state", "site"])
def test_a_replacement_that_1_1_never_saw_is_too_late(undrawn, lost):
    old = released(RELEASE_1_1, undrawn)
    ledger = Ledger(old.output / "ledger")
    day = ledger.in_order()[1]
    ledger.replace(day.date, OWN_5, None, day.date)
    shutil.rmtree(old.output / lost)
    assert "replacement-2.json: this replacement came too late" in old.on(str(day.date), "build")
    assert running(old, str(day.date)).puzzles == day.puzzles

"""Checks in the ledger, the writer and `verify` that no ordinary run reaches."""

import errno
import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from publisher.engine.records import puzzle_record
from publisher.ledger import pool
from publisher.ledger.ledger import Ledger
from publisher.ledger.state import StateFile
from publisher.nightly.writer import refresh
from publisher.support.errors import PublisherError
from publisher.support.folders import lock_folder
from publisher.support.targets import Target
from publisher.support.workers import Workers
from tests.book.books import make
from tests.nightly.desk import OWN_5, OWN_6, TODAY
from tests.nightly.small import contents

DAY = date(2026, 2, 1)


def test_a_day_is_never_written_twice(tmp_path):
    first, second = Ledger(tmp_path), Ledger(tmp_path)
    first.add(DAY, [OWN_5])
    with pytest.raises(PublisherError, match="never written again"):
        second.add(DAY, [OWN_6])
    assert Ledger(tmp_path).days[DAY].puzzles == (OWN_5,)


def test_a_day_that_repeats_a_size_is_damaged(tmp_path):
    path = tmp_path / "2026" / f"{DAY}.json"
    path.parent.mkdir(parents=True)
    path.write_text(
        json.dumps({"format": 1, "date": str(DAY), "puzzles": [puzzle_record(OWN_5)] * 2})
    )
    with pytest.raises(PublisherError, match="puzzle 2 is not square, or repeats a size"):
        Ledger(tmp_path)


def test_verify_finds_an_untrue_puzzle_under_a_right_checksum(small):
    ledger = Ledger(small.output / "ledger")
    ledger.add(DAY, [replace(OWN_5, level="easy")])
    ledger.replace(DAY, replace(OWN_6, shaded=frozenset()), None, date(2026, 1, 1))
    report = small.on(TODAY, "verify", status=1)
    assert f"{DAY}.json: the 5×5 puzzle is labelled easy, but is medium" in report
    assert "replacement-1.json: the 6×6 puzzle is stored with a shading that is not" in report


def test_verify_proves_the_unlimited_boards_without_making_them_again(small, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(pool, "make", lambda *_: replace(OWN_5, shaded=frozenset({(0, 0)})))
        small.on(TODAY, "build", "--redraw")
    before = contents(small.folder)
    monkeypatch.delattr(pool, "make")
    report = small.on(TODAY, "verify", status=1)
    assert "5-hard-0.js: a board is stored with a shading that is not its answer" in report
    assert contents(small.folder) == before


def test_verify_finds_one_unlimited_board_under_many_levels_and_fingerprints(small, monkeypatch):
    text = json.dumps([OWN_5.board.grid, sorted(OWN_5.shaded)])
    with monkeypatch.context() as broken:
        broken.setattr(
            pool.Slot,
            "draw",
            lambda slot: pool.Record(text, slot.stamp(text, slot.name), slot.name),
        )
        small.on(TODAY, "build", "--redraw")
    report = small.on(TODAY, "verify", status=1)
    assert f"5-master-0.js: a board is labelled master, but is {OWN_5.level}" in report
    assert f"5-{OWN_5.level}-0.js: a board is not the one that was recorded" in report


def test_a_sound_board_in_the_wrong_place_of_the_cache_is_not_believed(small):
    small.configure(pool_size=2)
    small.on(TODAY, "build")
    cache, site = StateFile(small.output, "pool"), contents(small.site)
    names, records = zip(*cache.read().items(), strict=True)
    cache.write(dict(zip(names, reversed(records), strict=True)))
    assert "All is well" in small.on(TODAY, "verify")
    small.on(TODAY, "build")
    assert contents(small.site) == site


@pytest.mark.slow
def test_verify_misses_a_public_days_sheet_without_notes(small):
    (small.output / ".state" / "files").unlink()
    (small.output / "print" / TODAY / "puzzles-a4.pdf").unlink()
    assert "puzzles-a4.pdf: is missing" in small.on(TODAY, "verify", status=1)


def write(output, *targets):
    """Each target is its name, and its files' contents by path."""
    made = [Target(name, dict, files, paths=[*files]) for name, files in targets]
    return refresh(output, made, Workers(1), pytest.fail)


def test_two_targets_cannot_share_a_name_or_a_path(tmp_path):
    with pytest.raises(PublisherError, match="two targets are named a"):
        write(tmp_path, ("a", {"site/a": b"1"}), ("a", {"site/b": b"2"}))
    with pytest.raises(PublisherError, match="two parts of the site claim this path"):
        write(tmp_path, ("a", {"site/a": b"1"}), ("b", {"site/a": b"2"}))
    assert not (tmp_path / "site").exists()


def test_the_order_of_moves_puts_what_is_linked_before_what_links(tmp_path, monkeypatch):
    old = ["site/a.css", "site/a.html", "site/index.html"]
    write(tmp_path, ("all", dict.fromkeys(old, b"old")))
    moved, move = [], Path.replace
    monkeypatch.setattr(Path, "replace", lambda path, to: moved.append(to) or move(path, to))
    wanted = ["site/z.pdf", "site/z.html", *old]
    write(tmp_path, ("all", dict.fromkeys(wanted, b"new")))
    assert [f"site/{path.name}" for path in moved if path.parent.name == "site"] == wanted


def test_the_journal_makes_a_half_moved_target_stale(tmp_path, monkeypatch):
    first = "all", {"site/a": b"1", "site/b": b"1"}
    write(tmp_path, first)
    move = Path.replace
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Path, "replace", lambda path, to: 1 / 0 if to.name == "b" else move(path, to))
        write(tmp_path, ("all", {"site/a": b"2", "site/b": b"2"}))
    write(tmp_path, first)
    assert contents(tmp_path / "site") == {"a": b"1", "b": b"1"}


def test_the_site_may_be_on_another_disk(tmp_path, monkeypatch):
    move = Path.replace

    def within_one_disk(path, to):
        if ("staging" in path.parts) != ("staging" in to.parts):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return move(path, to)

    monkeypatch.setattr(Path, "replace", within_one_disk)
    write(tmp_path, ("all", {"site/a": b"1", "site/new/b": b"2"}))
    assert contents(tmp_path / "site") == {"a": b"1", "new/b": b"2"}


def test_a_second_book_or_pack_in_one_folder_writes_nothing(unbuilt):
    folder, dates = unbuilt.folder / "shared", ("--from", TODAY, "--to", TODAY)
    with lock_folder(folder):
        with pytest.raises(PublisherError, match="another run is already writing here"):
            make(unbuilt.folder, output="shared")
        assert "another run" in unbuilt.on(TODAY, "export", *dates, "--to-dir", folder, status=1)
    assert contents(folder) == {}


def test_a_file_that_is_cut_short_alone_makes_its_target_stale(tmp_path):
    target = "all", {"site/a": b"whole"}
    write(tmp_path, target)
    (tmp_path / "site/a").write_bytes(b"who")
    assert write(tmp_path, target) == 1 and contents(tmp_path / "site") == {"a": b"whole"}

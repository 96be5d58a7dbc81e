"""Fixed depths, chosen files, days that must wait, and a folder that is exported into again."""

import json

import pytest

from publisher.book.preflight import Requirements, preflight
from publisher.config.printers import Specification
from tests.command import ROOT, stored
from tests.nightly.small import Small, contents
from tests.print.reading import MM, boards, content, texts

TODAY = "2026-12-01"
MON, TUE, WED, THU = (f"2026-12-{day:02}" for day in range(7, 11))
NOTE = "A correction: yesterday’s answer was printed upside down, and we are sorry for it."


class Paper(Small):
    def set(self, **days):
        self.configure(start=TODAY, sizes=[6], levels="easy", days=days)

    def export(self, first, last, *options, status=0):
        dates = "--from", first, "--to", last, "--to-dir", self.folder / "pack"
        return self.on(TODAY, "export", *dates, "--dpi", 72, *options, status=status)

    def manifest(self):
        """It must list every file in the folder, and no other."""
        manifest = json.loads((self.folder / "pack/manifest.json").read_bytes())
        listed = [name for piece in manifest["pieces"] for name in piece["files"].values()]
        assert sorted([*listed, "manifest.json"]) == sorted(contents(self.folder / "pack"))
        return manifest

    def piece(self, day, kind):
        return self.folder / "pack" / f"{day}-6x6-{kind}.pdf"


@pytest.fixture
def paper(tmp_path):
    paper = Paper(tmp_path)
    paper.set()
    return paper


@pytest.mark.parametrize("options", [[], ["--answer-below"], ["--width", "170mm"]])
def test_every_puzzle_has_the_height_given_with_a_note_or_without(paper, options):
    paper.set(**{TUE: {"note": NOTE}})
    options = "--formats", "pdf", "--dateline", *options
    refusal = paper.export(MON, TUE, *options, "--height", "30mm", status=2)
    assert not (paper.folder / "pack").exists() and paper.stored_days() == []
    least = int(refusal.partition(f"{TUE}-6x6-")[2].partition(" needs ")[2].partition("mm")[0])
    for height in least, least + 20, 250:
        paper.export(MON, TUE, *options, "--height", height)
        manifest = paper.manifest()
        for piece in manifest["pieces"]:
            pdf = paper.folder / "pack" / piece["files"]["pdf"]
            size = manifest["width_mm"] * MM, piece["height_mm"] * MM
            demands = Requirements(size, range(1, 2), Specification())
            if piece["kind"] == "answer":
                assert piece["height_mm"] <= height and boards(pdf)[0].edges[3] < 2
            else:
                assert piece["height_mm"] == height
            assert preflight(pdf.read_bytes(), demands).faults == []
            assert min(board.edges[3] for board in boards(pdf)) > 0
        main, key = boards(paper.piece(TUE, "with-previous"))
        assert main.side >= key.side - 0.01
        assert "--answer-below" not in options or key.edges[2] < main.edges[3]
        words = texts(paper.piece(TUE, "with-previous"))[0]
        assert words.startswith("Tuesday 8 December 2026") and NOTE in words


def test_only_the_files_asked_for_are_written(paper):
    assert "did you mean" in paper.export(MON, MON, "--pieces", "puzle", status=2).lower()
    said = paper.export(MON, MON, "--formats", "PDF, svg", "--pieces", "puzzle")
    assert "wrote 2 files" in said and paper.stored_days() == [MON]
    (piece,) = paper.manifest()["pieces"]
    assert (piece["kind"], list(piece["files"]), piece["pixels"]) == (
        "puzzle",
        ["pdf", "svg"],
        None,
    )
    assert "December" not in texts(paper.piece(MON, "puzzle"))[0]


def test_a_bad_guest_board_keeps_out_its_own_day_alone(paper):
    (paper.config.parent / "guest.txt").write_text("1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1\n")
    paper.set(**{TUE: {"boards": "guest.txt"}})
    said = paper.export(MON, THU, "--formats", "pdf", "--quiet", status=2)
    assert "guest.txt: board 1 has more than one answer" in said
    assert f"the pack lacks {TUE}" in said and f"{WED} lacks the answer for {TUE}" in said
    assert {piece["date"] for piece in paper.manifest()["pieces"]} == {MON, WED, THU}
    assert f"{WED} lacks the answer" in paper.export(WED, WED, "--formats", "pdf", status=2)
    assert "guest.txt" in paper.export(TUE, TUE, status=2)

    pdf = paper.folder / "proof.pdf"
    said = paper.on(TODAY, "proof", "--from", MON, "--to", WED, "--to-file", pdf, status=2)
    assert f"the proof lacks {TUE}" in said and TUE not in paper.stored_days()
    assert "8 December 2026 This day is missing" in " ".join(texts(pdf)).partition("Wednesday")[0]
    assert content(boards(pdf)[1::2]) == content([stored(paper.output, d)[0] for d in (MON, WED)])


def test_the_manifest_lists_the_whole_folder_after_a_correction(paper):
    paper.export(MON, THU, "--formats", "pdf,svg")
    paper.on(TODAY, "replace", TUE, "--size", 6)
    paper.piece(THU, "answer").unlink()
    old_svg = paper.piece(TUE, "puzzle").with_suffix(".svg").read_bytes()
    said = paper.export(TUE, TUE, "--formats", "pdf", "--width", "60mm")
    assert said.count("removed") == 1 and f"removed {WED}-6x6-with-previous" in said
    assert not list(paper.folder.rglob(f"{WED}-6x6-with-previous.*"))
    assert paper.piece(TUE, "puzzle").with_suffix(".svg").read_bytes() != old_svg
    manifest = paper.manifest()
    assert (manifest["format"], manifest["from"], manifest["to"]) == (1, MON, THU)
    widths = [piece.get("width_mm", manifest["width_mm"]) for piece in manifest["pieces"]]
    assert widths == [85] * 3 + [60] * 3 + [85] * 5
    assert "warning" not in paper.export(TUE, WED, "--formats", "pdf")
    assert paper.piece(WED, "with-previous").exists()
    assert not any("width_mm" in piece for piece in paper.manifest()["pieces"])


def test_a_stored_manifest_of_two_exports_is_carried_on(paper):
    text = (ROOT / "tests/fixtures/print/manifest-format-1-two-exports.json").read_bytes()
    first, second = json.loads(text)["pieces"]
    (pack := paper.folder / "pack").mkdir()
    for name in "manifest.json", first["files"]["svg"], second["files"]["png"]:
        (pack / name).write_bytes(text)
    paper.export(MON, MON, "--formats", "svg", "--pieces", "answer", "--width", "60mm")
    assert paper.manifest()["pieces"][1:] == [first, second]


def test_a_manifest_that_cannot_be_carried_on(paper):
    options, path = ("--formats", "svg", "--pieces", "answer"), paper.folder / "pack/manifest.json"
    paper.export(MON, MON, *options)
    for text in "{", "[]", '{"format": 1, "pieces": [3]}':
        path.write_text(text)
        said = paper.export(TUE, TUE, *options)
        assert "a new one takes its place" in said
    path.write_text('{"format": 2}')
    assert "a newer version" in paper.export(TUE, TUE, *options, status=2)
    assert path.read_text() == '{"format": 2}'

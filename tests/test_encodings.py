"""Text reads the same in every encoding, and a guess at one is never silent."""

import pytest

from publisher import InputError
from publisher.support.files import read_text
from tests.support import run

UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-32", "utf-16-le", "utf-16-be"
TEXTS = "seed: £1", "seed: ひとり\n", "１２\n２１\n", "12\n21", "# coding: cp1252\ntitle: Ü\n", ""


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_exactly_and_with_no_note(tmp_path, caplog, encoding):
    for text in TEXTS:
        (path := tmp_path / "file").write_bytes(text.replace("\n", "\r\n").encode(encoding))
        assert read_text(path, 1000) == text
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("saved", "read"),
    [
        ("éé".encode("cp1252"), "éé"),
        ("Dziś".encode("cp1250"), "Dziœ"),
        ("seed: é".encode() + b"\xa0", "seed: Ã©\xa0"),
    ],
)
def test_windows_1252_is_noted_once_by_the_files_name(tmp_path, caplog, saved, read):
    (path := tmp_path / "file").write_bytes(saved)
    assert read_text(path, 1000) == read_text(path, 1000) == read
    [note] = caplog.messages
    assert note.startswith(f"note: {path}: is not in UTF-8, and was read as Windows-1252.")


def test_a_command_prints_the_note(tmp_path):
    (path := tmp_path / "board.txt").write_bytes("Rätsel\n1 2\n2 2\n".encode("cp1252"))
    assert run("solve", path).stderr.startswith(f"note: {path}: is not in UTF-8")


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"a\x81\x8d"])
def test_other_bytes_are_refused(tmp_path, data):
    (path := tmp_path / "file").write_bytes(data)
    with pytest.raises(InputError, match="is not a text file"):
        read_text(path, 1000)

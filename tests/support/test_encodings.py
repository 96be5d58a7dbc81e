"""Text reads the same in every Unicode encoding, and words in any other are refused."""

import pytest

from publisher import InputError
from publisher.support.files import read_board_text, read_text
from tests.command import run

UNICODE = "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"
TEXTS = "seed: £1", "seed: ひとり\n", "１２\n２１\n", "12\n21", "# coding: cp1252\ntitle: Ü\n", ""


@pytest.mark.parametrize(
    ("mark", "encoding"), [("", "utf-8"), *(("\ufeff", encoding) for encoding in UNICODE)]
)
def test_unicode_is_read_exactly(tmp_path, mark, encoding):
    for text in TEXTS:
        (path := tmp_path / "file").write_bytes(
            (mark + text).replace("\n", "\r\n").encode(encoding)
        )
        assert read_text(path, 1000) == "".join(read_board_text(path, "file", 1000)) == text


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("seed: s\r\ntitle: Rätsel".encode("cp1252"), "line 2: is not in UTF-8"),
        ("seed: s\r\rtitle: Křížovky a čísla".encode("cp1250"), "line 3: is not in UTF-8"),
        ("title: ひとり".encode("shift_jis"), "line 1: is not in UTF-8"),
        ("title: é\nseed: s".encode() + b"\xa0", "line 2: is not in UTF-8"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "line 1: is not in UTF-8"),
        (b"title: T\nseed: \0s\n", "line 2: holds a NUL"),
        (b"title: T\nseed: \0ss\n", "line 2: holds a NUL"),
        ("title: ひとり".encode("utf-16-le"), "line 1: is not in UTF-8"),
        ("title: T".encode("utf-16-le"), "line 1: holds a NUL"),
    ],
)
def test_anything_else_is_refused_with_the_line_and_the_cure(tmp_path, saved, cause):
    (path := tmp_path / "file").write_bytes(saved)
    with pytest.raises(InputError) as refusal:
        read_text(path, 1000)
    assert str(refusal.value).startswith(f"{path}, {cause}")
    assert "save the file as plain text in UTF-8" in str(refusal.value)


def test_a_board_file_may_be_in_windows_1252_with_no_note(tmp_path):
    text = "Rätsel 2×2\n1\xa02\n2\xa02\n"
    (path := tmp_path / "board.txt").write_text(text, encoding="utf-8")
    clean = run("solve", path)
    path.write_text(text, encoding="cp1252")
    assert (done := run("solve", path)).stdout == clean.stdout != ""
    assert done.stderr == clean.stderr == ""


@pytest.mark.parametrize("name", ["custom.css", "own.js"])
def test_a_users_style_or_script_is_published_in_utf_8_or_refused(unbuilt, name):
    (static := unbuilt.config.parent / "own/static").mkdir(parents=True)
    unbuilt.configure(templates="own")
    text = '/* Ours */\n/* "Rätsel" */\n'
    (static / name).write_text(text, encoding="cp1252")
    assert f"{name}, line 2: is not in UTF-8" in unbuilt.on("2026-01-29", "build", status=2)
    (static / name).write_text(text, encoding="utf-16")
    unbuilt.on("2026-01-29", "build")
    assert (unbuilt.site / "static" / name).read_bytes() == text.encode()

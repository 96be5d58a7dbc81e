"""What Windows and macOS treat differently from Linux: shells, names, open files and Ctrl+C."""

import json
import os
import subprocess
import sys
from unicodedata import normalize
from urllib.parse import unquote

import pytest
from PIL import Image

from publisher.config.publication import load_publication
from publisher.config.published import published_files
from publisher.fonts import typefaces
from publisher.fonts.typefaces import OUR_BOLD, OUR_DISPLAY, OUR_REGULAR, Fonts
from publisher.site.own_pages import read_pages
from publisher.support.errors import InputError, PublisherError
from tests.command import COMMAND, ON_WINDOWS, run, write_config
from tests.manual import in_shell
from tests.nightly.small import contents
from tests.nightly.test_ownership import build, kept, put

pytestmark = pytest.mark.windows
only_on_windows = pytest.mark.skipif(not ON_WINDOWS, reason="only Windows behaves so")

GENERATE = "generate", "--size", 5, "--level", "easy", "--seed", 1


def decomposed(name):
    return normalize("NFD", name)


def test_standard_output_holds_only_results():
    boards = run(*GENERATE, "--count", 20, "--format", "jsonl").stdout
    assert len([json.loads(line) for line in boards.splitlines()]) == 20
    solved = run("solve", "-", "--json", input=boards).stdout
    assert len([json.loads(line) for line in solved.splitlines()]) == 20
    json.loads(run("mend", "-", "--json", input="1111/2341/3412/4123").stdout)


@pytest.mark.parametrize("folder", ["Ann's puzzles", "Q&A"])
def test_the_command_that_init_suggests_can_be_pasted(tmp_path, folder):
    suggested = run("init", folder, cwd=tmp_path).stderr.partition("Next: ")[2].strip()
    (tmp_path / folder / "config/publisher.yaml").write_text("seed: s\ntitle: t\nsizes: [99]\n")
    assert "'99' is not a square size" in in_shell(suggested, tmp_path).stderr


@pytest.mark.parametrize("data", [b"same", b"changed"])
@pytest.mark.parametrize("old", ["site/art/Logo.txt", "site/Art/logo.txt", "site/Art/LOGO.txt"])
def test_a_file_renamed_only_in_case_is_published_by_its_new_name(tmp_path, old, data):
    build(tmp_path, {old: b"same", old.replace(".txt", ".css"): b"style"})
    new = {"site/art/logo.txt": data, "site/art/logo.css": b"style"}
    assert build(tmp_path, new) == "" and kept(tmp_path) == new


@pytest.mark.parametrize("twin", ["site/a/b/Logo.txt", "site/A/c/map.txt", "site/a/B"])
def test_two_paths_that_differ_only_in_case_are_refused(tmp_path, twin):
    with pytest.raises(PublisherError, match=r"is the same as site/a.* on Windows or a Mac"):
        build(tmp_path, {"site/a/b/logo.txt": b"one", twin: b"other"})
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("names", [("Logo.txt", "logo.txt"), ("é.txt", decomposed("é.txt"))])
def test_two_public_files_of_one_name_are_refused(tmp_path, names):
    put(tmp_path, dict.fromkeys(names, b""))
    if len(contents(tmp_path)) == 1:
        pytest.skip("this disk cannot hold both")
    with pytest.raises(InputError, match="rename one"):
        published_files(tmp_path)


def test_a_name_with_its_accent_stored_apart_is_found_and_published_as_typed(tmp_path):
    page = "# Café\n\n![Map](entrée.png)\n\n[Menu](menü.txt)\n".encode()
    files = {"config/été/café.md": page, "config/public/menü.txt": b"soup"}
    put(tmp_path, {decomposed(name): data for name, data in files.items()})
    Image.new("L", (8, 8)).save(tmp_path / decomposed("config/été/entrée.png"))
    menu = [{"title": "Menu", "link": "menü.txt"}]
    path = write_config(tmp_path, pages=["été\\café.md"], public="public", menu=menu)
    config = load_publication(path)
    (page,) = read_pages(config, config)
    assert page.address == "café.html" and "entr-e" in page.html
    assert 'href="menü.txt"' in unquote(page.html)
    assert list(published_files(config.public)) == ["menü.txt"]

    (tmp_path / decomposed("grillé.txt")).write_text(run(*GENERATE).stdout)
    run("solve", tmp_path / "grillé.txt")


def test_a_backslash_that_yaml_reads_as_a_line_break_is_refused(tmp_path):
    (path := tmp_path / "publisher.yaml").write_text('title: t\nseed: s\noutput: "site\\new"\n')
    with pytest.raises(InputError, match="backslash"):
        load_publication(path)
    path.write_text("title: t\nseed: s\noutput: site\\new\n")
    assert load_publication(path).output == tmp_path.resolve() / "site" / "new"


@pytest.fixture
def without_noto(monkeypatch):
    monkeypatch.setattr(typefaces, "FOLDERS", ())
    Fonts.load.cache_clear()
    yield
    Fonts.load.cache_clear()


@pytest.mark.parametrize(
    "names",
    [
        ("Fonts/YuGothR.ttc", "Fonts/YuGothB.ttc"),
        [decomposed(f"System/Library/Fonts/ヒラギノ角ゴシック W{weight}.ttc") for weight in (3, 6)],
    ],
    ids=["Windows", "macOS"],
)
def test_japanese_prints_in_the_systems_font_but_never_serves_it(
    tmp_path, monkeypatch, without_noto, names
):
    """Our own fonts stand in for theirs, and `tmp_path` for the system's folder."""
    moved = [
        [f"$WINDIR{name.removeprefix('$WINDIR')}" for name in pair]
        for pair in typefaces.SYSTEM_JAPANESE
    ]
    monkeypatch.setattr(typefaces, "SYSTEM_JAPANESE", moved)
    monkeypatch.setenv("WINDIR", str(tmp_path))
    for name, ours in zip(names, (OUR_REGULAR, OUR_BOLD), strict=True):
        put(tmp_path, {name: ours.path.read_bytes()})
    fonts = Fonts.load(language="ja")
    assert fonts.regular.path.samefile(tmp_path / names[0])
    assert fonts.display.path.samefile(tmp_path / names[1])
    assert fonts.for_web().display == OUR_DISPLAY


@only_on_windows
def test_a_pdf_that_is_open_in_a_viewer_loses_nothing(tmp_path):
    sheet = "sheet", "-", "--output", tmp_path / "club.pdf"
    boards = run(*GENERATE).stdout
    run(*sheet, input=boards)
    before = contents(tmp_path)
    for name in before:
        with (tmp_path / name).open("rb"):
            said = run(*sheet, "--title", "New", input=boards, status=1).stderr
        assert f"{name}: cannot be written" in said and "close it" in said
        assert contents(tmp_path) == before


# Ctrl+C goes to every process of a console, so this script has one of its own.
PRESS_CTRL_C = """
import ctypes, signal, subprocess, sys, time
ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
signal.signal(signal.SIGINT, lambda *_: None)
pipe = subprocess.PIPE
child = subprocess.Popen(sys.argv[1:], stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, text=True)
first = child.stdout.readline()
assert ctypes.windll.kernel32.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0)
try:
    print(first + child.communicate(timeout=120)[0], end="")
finally:
    child.kill()
sys.exit(child.returncode)
"""


def interrupted(*command):
    """Press Ctrl+C once the command has printed a line."""
    return subprocess.run(
        [sys.executable, "-c", PRESS_CTRL_C, *map(str, command)],
        creationflags=subprocess.CREATE_NO_WINDOW,
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
        input="",
        capture_output=True,
        text=True,
        timeout=180,
    )


@only_on_windows
def test_ctrl_c_stops_a_command_with_no_traceback():
    done = interrupted(COMMAND, "generate", "--size", 20, "--level", "hard", "--count", 5000)
    assert done.returncode == 130 and "Traceback" not in done.stdout, done.stdout + done.stderr


@only_on_windows
def test_ctrl_c_never_reaches_a_worker_that_is_starting():
    script = (
        "import subprocess, sys\n"
        "from publisher.support.workers import _interrupts_held\n"
        "slow = 'import time; print(1); time.sleep(3); print(2)'\n"
        "import signal; signal.signal(signal.SIGINT, lambda *_: print('heard'))\n"
        "with _interrupts_held():\n"
        "    worker = subprocess.Popen([sys.executable, '-c', 'input();' + slow], stdin=-1)\n"
        "worker.communicate(b'\\n')\n"
    )
    assert sorted(interrupted(sys.executable, "-c", script).stdout.split()) == ["1", "2", "heard"]


def test_a_second_run_meets_the_lock_and_a_killed_run_leaves_none(unbuilt):
    first = unbuilt.start("--date", "2026-01-29", PAUSE_AT=1)
    try:
        assert first.stdout.readline().startswith("rename")
        assert "another build is already running" in unbuilt.build("2026-01-29", status=1).stderr
    finally:
        first.kill()
        first.communicate()
    unbuilt.build("2026-01-29")
    assert "All is well" in unbuilt.verify().stdout

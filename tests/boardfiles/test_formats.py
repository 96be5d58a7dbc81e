import json
import re
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import publisher
from publisher import Board, InputError, parse
from publisher.boardfiles.exchange import to_puzzlink, to_singles, to_text
from publisher.boardfiles.lines import Line
from publisher.boardfiles.typed import read_typed
from publisher.cli.options import read_boards
from tests.browser import need, node_module
from tests.command import run

GRID = ((1, 2, 2, 4), (3, 3, 1, 2), (4, 1, 3, 3), (2, 4, 4, 1))
PLAIN = "1 2 2 4\n3 3 1 2\n4 1 3 3\n2 4 4 1\n"
ROWS = PLAIN.splitlines()
TABLE = [f"| {row.replace(' ', ' | ')} |" for row in ROWS]
RULE = "|---|:-:|---|--:|"
NUMBERED = [f"{place},{row.replace(' ', ',')}" for place, row in enumerate(ROWS, 1)]
CELLS = "1224331241332441"
pytestmark = pytest.mark.filterwarnings("ignore:the text")
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)

FORMS = {
    "tabs": PLAIN.replace(" ", "\t"),
    "semicolons": PLAIN.replace(" ", "; "),
    "run together": PLAIN.replace(" ", ""),
    "title": f"Puzzle 3 of 10\n{PLAIN}",
    "dated title": f"Friday 25 December 2026\n2026-12-25\n{PLAIN}",
    "title and size": f"Hitori 4x4: hard\n\n4 4\n\n{PLAIN}",
    "size": f"4\n{PLAIN}",
    "size with a cross": f"4 × 4\n{PLAIN}",
    "caption": f"{PLAIN}From my notebook",
    "double spaced": PLAIN.replace("\n", "\n\n"),
    "spreadsheet": "My board,,,,,\n,,,,,\n" + "".join(f",{r.replace(' ', ',')},,\n" for r in ROWS),
    "quoted decimals": "\n".join(",".join(f'"{n}.0"' for n in row) for row in GRID),
    "decimal commas": "\n".join(";".join(f"{n},0" for n in row) for row in GRID),
    "numbered rows and columns": "\n".join([",1,2,3,4", *NUMBERED]),
    "lettered columns": "\n".join([",A,B,C,D", *NUMBERED]),
    "numbered rows": "\n".join(NUMBERED),
    "numbered columns": f"1 2 3 4\n{PLAIN}",
    "numbered from a corner": "\n".join(["0,1,2,3,4", *NUMBERED]),
    "named corner": "\n".join(["row,1,2,3,4", *NUMBERED]),
    "labelled rows": "\n".join(f"Row {place}: {row}" for place, row in enumerate(ROWS, 1)),
    "quoted in a mail": "\n".join(f"> {row}" for row in ROWS),
    "numpy": "[[" + "]\n [".join(ROWS) + "]]",
    "markdown": "\n".join([TABLE[0], RULE, *TABLE[1:]]),
    "markdown, blank head": "\n".join(["| | | | |", RULE, *TABLE]),
    "markdown, numbered head": "\n".join(["| 1 | 2 | 3 | 4 |", RULE, *TABLE]),
    "boxed": "\n+---+---+---+---+\n".join(["", *TABLE, ""]),
    "fenced": f"```\n{PLAIN}```",
    "full width": PLAIN.translate(str.maketrans("1234 ", "１２３４　")),
    "json": json.dumps({"grid": GRID}),
    "indented json": json.dumps([{"grid": GRID}], indent=2),
    "bare json": json.dumps(GRID),
    "singles": f"4x4:{CELLS}",
    "singles with level": f"My games\n4x4dk:{CELLS}\n",
    "singles in a sentence": f"4x4\nGame ID: 4x4:{CELLS}, a hard one.",
    "markdown link": "[{0}]({0})!".format(f"https://puzz.link/p?hitori/4/4/{CELLS}"),
    "shared link": f"https://puzz.link/p?hitori%2F4%2F4%2F{CELLS}=&from=feed",
    "credited": f"From https://example.org/p?id=3\n{PLAIN}",
    "puzz.link": f"https://puzz.link/p?hitori/4/4/{CELLS}",
    "pzv.jp in a sentence": f"Try http://pzv.jp/p.html?hitori/4/4/{CELLS}.",
    "pzprv3": f"pzprv3\nhitori\n4\n4\n{PLAIN}" + ". # + .\n" * 4,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_board(form):
    assert parse(FORMS[form]) == [Board(GRID)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    path = tmp_path / "board.txt"
    path.write_bytes(f"Rätsel\n{PLAIN}".replace("\n", "\r\n").encode(encoding))
    assert read_boards(str(path)) == [Board(GRID)]


def test_rectangles_keep_their_rows_and_columns():
    wide = [Board(((1, 2, 3), (3, 1, 1)))]
    assert parse("3x2:123311") == parse("https://puzz.link/p?hitori/3/2/123311") == wide
    assert parse("pzprv3\nhitori\n2\n3\n1 2 3\n3 1 1") == parse("2 3\n1 2 3\n3 1 1") == wide
    assert parse("1 2\n2 1") == parse("12\n21") == parse("2 2\n1 2\n2 1")


def test_numbers_at_the_ends_of_each_alphabet():
    board = Board(((0, 35), (36, 999)))
    assert to_puzzlink(board).endswith("/2/2/0z-10-rr") and parse(to_puzzlink(board)) == [board]
    assert to_singles(Board(((1, 35), (36, 61)))) == "2x2:1zAZ"
    with pytest.raises(InputError, match="no number above 61, such as 62"):
        to_singles(Board(((1, 2), (2, 62))))


def test_several_boards():
    assert len(parse(f"{PLAIN}\n{PLAIN}Third\n{PLAIN}\n4x4:{CELLS}\n\n1 2\n2 1")) == 5


@pytest.mark.parametrize("first", ["title", "singles", "puzz.link", "pzprv3"])
@pytest.mark.parametrize("second", ["title", "singles", "pzprv3", "json"])
def test_no_board_is_dropped_where_forms_mix(first, second):
    assert parse(f"{FORMS[first]}\n\n{FORMS[second]}") == [Board(GRID)] * 2


def test_a_first_column_that_counts_up_by_chance_is_kept():
    text = "\n".join(NUMBERED)
    assert parse(f"4 5\n{text}")[0].width == parse(text.replace("4,4,1", "4,5,1"))[0].width == 5


def test_a_huge_table_is_refused_from_its_first_rows():
    lines = (Line(number, "1 2 3") for number in range(1, 1000))
    with pytest.raises(InputError, match="row 51 is past the limit"):
        list(read_typed(lines, to_the_end=True, notes=[]))
    assert next(lines).number < 60


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3\n1 2\n3 2 1", "line 2: row 2 has 2 numbers, but row 1 has 3"),
        ("1 2\n1 2 3\n3 2 1", "line 1: row 1 has 2 numbers|row 1 has 3 numbers, but the size"),
        ("1,2,3\n1,,2\n3,2,1", "line 2: row 2 has an empty cell"),
        (PLAIN.replace("1 2 2", "1 x 2"), "row 1, column 2 holds 'x'"),
        (PLAIN.replace("1 2 2", "about 1 2 2"), "row 1, column 1 holds 'about'"),
        (PLAIN.replace("4 4 1", "4 -4 1"), "row 4, column 3 holds '-4'"),
        (PLAIN.replace(" ", "").replace("3312", "33l2"), "row 2, column 3 holds 'l'"),
        (PLAIN.replace("\n4", "\nsee over\n4"), "row 3 is 'see over'"),
        (f"4\n{PLAIN[:-8]}", "cut off after row 3"),
        (f"Hitori 4x4, easy\n{PLAIN[:-8]}", "cut off after row 3"),
        (f"Hitori 4x4\nby me\n\n{PLAIN[:-8]}", "cut off after row 3"),
        (f"Here is my board: {PLAIN}", "line 1: row 1 is 'Here is"),
        (f"{PLAIN[:-1]} can anyone help me?", "line 4: row 4 is '2 4 4 1 can"),
        (f"{PLAIN[:-8]}2 ? ? 1", "line 4: row 4 is"),
        (f"https://puzz.link/p?hitori/4/4/{CELLS[:-1]}-1", "row 4, column 4 holds '-1'"),
        (f"4\n{PLAIN * 20}", "row 51 is past the limit of 50"),
        ("1 2 3\n" * 99, "line 51: row 51 is past"),
        ("[" + "[1,2,3],\n" * 20_000, "line 10001: the list has more than 10,000 parts"),
        ("1 2 3\n" * 51, "row 51 is past the limit of 50"),
        (("1 " * 51 + "\n") * 2, "row 1 has 51 numbers; the limit is 50"),
        ("1 2 3", "1 row; a side must be from 2 to 50"),
        (f"4x4:{CELLS[:9]}", "cut off in row 3"),
        (f"4x4:{CELLS}1", "runs on past row 4"),
        (f"4x4:{CELLS}\n4x4:12.{CELLS[3:]}", "line 2: the board is cut off in row 1"),
        ("60x60:123", "a side must be from 2 to 50"),
        ("4x4dk#12345", "random seed"),
        (f"https://puzz.link/p?hitori/4/4/{CELLS[:9]}", "cut off in row 3"),
        (f"https://puzz.link/p?hitori/4/4/{CELLS[:5]}.{CELLS[6:]}", "row 2, column 2 is an empty"),
        ("https://puzz.link/p?nurikabe/4/4/g", "needs to end in hitori"),
        (f"pzprv3\nhitori\n4\n4\n{PLAIN[:-8]}", "cut off in row 4"),
        ('{"grid": [[1,2],[2,1]]}\n{"grid": [[1,2],[2', "line 2: is cut off"),
        ('{"grid": [[1,2],[2]]}', "row 2 has 1 number, but row 1 has 2"),
        ('{"grid": [[1,2],[2,true]]}', "row 2 holds True"),
        ('{"grid": ' + "[" * 100_000, "nested too deeply"),
        ("", "holds no board"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_board_is_refused_with_its_row_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


@st.composite
def boards(draw):
    width = draw(st.integers(3, 8))
    row = st.lists(st.integers(1, 50), min_size=width, max_size=width)
    return Board(draw(st.lists(row, min_size=2, max_size=8)))


@quick
@given(boards())
def test_what_we_write_we_read(board):
    for write in to_text, to_singles, to_puzzlink:
        assert parse(write(board)) == [board]


@quick
@given(st.sampled_from(list(FORMS.values())), st.data())
def test_mangled_text_gives_boards_or_a_message(text, data):
    start, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 9))
    junk = data.draw(st.text('019 ,|\n\tx.-#{["²٣', max_size=4))
    try:
        assert parse(text[:start] + junk + text[start + length :])
    except InputError as error:
        assert str(error).startswith("the text")


def generated(size, form):
    return run(
        "generate", "--size", size, "--level", "hard", "--seed", "s", "--format", form
    ).stdout


@pytest.mark.parametrize("size", [6, 20])
def test_pzpr_opens_our_address_and_accepts_our_answer(size):
    script = """
        const [library, address, shaded] = process.argv.slice(1);
        const puzzle = new (require(library).Puzzle)().open(address);
        for (const [row, column] of JSON.parse(shaded))
            puzzle.board.getc(column * 2 + 1, row * 2 + 1).setQans(1);
        console.log(JSON.stringify([puzzle.check().complete, puzzle.getFileData()]));"""
    puzzle = publisher.generate(size, "hard", "s")
    address, shaded = generated(size, "puzzlink").strip(), json.dumps(sorted(puzzle.shaded))
    command = ["node", "-e", script, node_module("pzpr"), address, shaded]
    complete, saved = json.loads(subprocess.check_output(command))
    assert complete
    assert parse(saved) == [puzzle.board]


@pytest.mark.parametrize("size", [6, 20])
def test_singles_prints_our_id_as_the_same_board(size):
    singles = shutil.which("sgt-singles") or shutil.which("/usr/games/sgt-singles")
    need(singles, "needs Singles: `apt-get install sgt-puzzles`")
    postscript = subprocess.check_output(
        [singles, "--print", "1x1"], input=generated(size, "singles"), text=True
    )
    printed = [int(label) for label in re.findall(r"^\((\d+)\)", postscript, re.MULTILINE)]
    grid = publisher.generate(size, "hard", "s").board.grid
    assert printed == [number for column in zip(*grid, strict=True) for number in column]

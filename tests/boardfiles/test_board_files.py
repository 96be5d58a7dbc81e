"""No board is dropped or merged, and no line that looks like a row is skipped in silence."""

import json
import re
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher import InputError, parse, solve
from publisher.boardfiles.reading import find_boards
from publisher.cli.options import read_boards
from publisher.support import files
from tests.command import ROOT, run

FILES = ROOT / "tests" / "fixtures" / "boards"
A = "43431", "34315", "32314", "51243", "25112"
B = "52514", "23353", "15432", "43525", "34545"
C = "24215", "53512", "21451", "55443", "42311"
SMALL = "1224", "3312", "4133", "2441"
WIDE = "431", "343", "323", "512"


def read(text):
    boards, notes = find_boards([text], "it")
    return [tuple("".join(map(str, row)) for row in board.grid) for board in boards], notes


def typed(board, between=" ", row="{}", rows="\n"):
    return rows.join(row.format(between.join(numbers)) for numbers in board)


def beside(first, second, gap, between=","):
    blank = [""] * len(first[0])
    first = [*first, *[blank] * (len(second) - len(first))]
    return "\n".join(between.join(a) + gap + between.join(b) for a, b in zip(first, second))  # noqa: B905


@pytest.mark.parametrize(
    ("name", "boards"),
    {
        "dashes.txt": [B, C],
        "rule-between.txt": [B, C],
        "side-by-side.csv": [B, C],
        "numbered.txt": [A, A[::-1]],
        "letters.txt": [A],
        "oneline.m": [A],
        "list.pl": [A],
        "slashes.txt": [A],
    }.items(),
)
def test_files_as_people_save_them(name, boards):
    assert read((FILES / name).read_text()) == (boards, [])


def test_the_command_says_that_it_skipped_an_answer():
    done = run("solve", FILES / "with-answer.txt", "--json")
    assert json.loads(done.stdout)["grid"] == [list(map(int, row)) for row in A]
    assert done.stderr.endswith("line 7: skipped the answer to the board above it\n")


LETTERS = tuple(row.translate(str.maketrans("12345", "abcde")) for row in A)
ON_ONE_LINE = "pzprv3/hitori/5/5/" + typed(A, " ", "{} /", "")
COLUMNS = tuple(map("".join, zip(*A, strict=True)))
NOTATIONS = {
    "python": "grid = [\n" + typed(A, ", ", "    [{}],  # a row") + "\n]",
    "tuples": "BOARD = (" + typed(A, ", ", "({})", ", ") + ")",
    "numpy": "np.array([" + typed(A, ", ", "[{}]", ",\n   ") + "], dtype=int8)",
    "numpy floats": "[" + typed(A, ". ", "[{}.]") + "]",
    "numpy savetxt": typed(A, ".000000e+00 ", "{}.000000e+00"),
    "json with numbers as text": json.dumps({"grid": [list(row) for row in A]}),
    "strings": "rows = [" + typed(A, "", '"{}"', ", ") + "]",
    "quoted squares": json.dumps([list(row) for row in A]),
    "c": "int board[5][5] = {\n" + typed(A, ",", "{{{}}}, // row") + "\n};",
    "flat c": "int board[] = {" + typed(A, ",", rows=",\n") + "};",
    "java": "new int[][]{" + typed(A, ",", "new int[]{{{}}}", ",") + "};",
    "rust": "let b = vec![" + typed(A, ", ", "vec![{}]", ", ") + "];",
    "lisp": "(defparameter *b* '(" + typed(A, " ", "({})") + "))",
    "prolog": "hitori(1, 5, [" + typed(A, ",", "[{}]", ",") + "]).",
    "mathematica": "{" + typed(A, ", ", "{{{}}}", ", ") + "}",
    "matlab": "A = [" + typed(A, rows="; ...\n") + "];",
    "matlab by lines": "A = [\n" + typed(A) + "\n]",
    "minizinc": "n = 5;\ngrid = [| " + typed(A, ", ", rows="\n | ") + " |];",
    "array2d": "grid = array2d(1..5, 1..5, [" + typed(A, ",", rows=",") + "]);",
    "r by rows": "m <- matrix(c(" + typed(A, ",", rows=",") + "), nrow = 5, byrow = TRUE)",
    "r by columns": "m <- matrix(c(" + typed(COLUMNS, ",", rows=",") + "), nrow = 5)",
    "rbind": "rbind(" + typed(A, ",", "c({})", ", ") + ")",
    "yaml": "grid:\n" + typed(A, ", ", "  - [{}]"),
    "latex": "\\begin{pmatrix}\n" + typed(A, " & ", "{} \\\\") + "\n\\end{pmatrix}",
    "latex on a line": "$\\begin{bmatrix}" + typed(A, "&", rows="\\\\") + "\\end{bmatrix}$",
    "a tuple a line": typed(A, ", ", "({}),"),
    "json with another key": json.dumps({"board": [list(map(int, row)) for row in A]}),
    "one long row": typed(A, rows=" "),
    "one long word": "".join(A),
    "words": " ".join(A),
    "slashes": "/".join(A),
    "semicolons": typed(A, rows="; "),
    "dots": typed(A, "."),
    "spaced dashes": typed(A, " - "),
    "capitals": typed(A).translate(str.maketrans("12345", "ABCDE")),
    "letters from a phone": typed(LETTERS, "").title(),
    "letters, double spaced": typed(LETTERS, "", rows="\n\n"),
    "letters with slashes": "/".join(LETTERS),
    "a list of letters": json.dumps([list(row) for row in LETTERS]),
    "html": "<table>" + typed(A, "</td><td>", "<tr><td>{}</td></tr>", "") + "</table>",
    "html, a cell a line": typed(A, '\n<td class="c1">', "<tr>\n<td>{}"),
    "html with breaks": typed(A, row="{}<br>"),
    "yaml, a number a line": "grid:\n" + typed(A, "\n  - ", "- - {}"),
    "prolog, a fact a row": typed(A, ",", "row(1, [{}])."),
    "a statement a row": typed(A, ", ", "b[0] = [{}];"),
    "pzprv3 after a title": f"Monday: {ON_ONE_LINE}",
    "a link's end": "hitori/5/5/" + "".join(A),
    "player link": "https://puzz.link/p?type=player&pzprv3/hitori/5/5/"
    + typed(A, "%20", "{}/", ""),
    "player link with spaces": "https://puzz.link/p?type=player&pzprv3/hitori/5/5/"
    + typed(A, " ", "{} /", "")
    + ". # . . . /" * 5,
    "editor link": "https://puzz.link/p?type=editor&hitori/5/5/" + "".join(A),
}


@pytest.mark.parametrize("notation", NOTATIONS)
def test_each_notation_alone_and_among_other_boards(notation):
    text = NOTATIONS[notation]
    assert read(text) == ([A], [])
    assert read(f"{typed(B)}\n\n{text}\n\n{text}") == ([B, A, A], [])


def test_letters_from_ten():
    rows = ["123456789a"[turn:] + "123456789a"[:turn] for turn in range(1, 11)]
    assert parse("\n".join(rows))[0].grid[0] == (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)


def test_a_list_of_boards_and_a_list_with_its_answer():
    a, small = ("[" + typed(board, ",", "[{}]", ",") + "]" for board in (A, SMALL))
    assert read(f"[{a},\n {small}]") == ([A, SMALL], [])
    boards, notes = read(f"grid = {a}; shaded = [(0, 0), (0, 3), (1, 2)]")
    assert (boards, notes) == ([A], ["it, line 1: skipped a list of pairs, which is no board"])


@pytest.mark.parametrize("between", ["=====", "___", "~~~", "—", "* * *", "2", "[2]", "2.", "#2"])
def test_whatever_stands_between_two_boards_separates_them(between):
    assert read(f"{typed(A)}\n{between}\n{typed(SMALL)}") == ([A, SMALL], [])


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        (f"5\n{typed(A)}\n4\n{typed(SMALL)}", [A, SMALL]),
        (f"2\n5 5\n{typed(A)}\n4 4\n{typed(SMALL)}", [A, SMALL]),
        (f"2\n{typed(A)}\n\n{typed(B)}", [A, B]),
        ("".join(f"{place}\n{typed(A)}\n" for place in range(1, 31)), [A] * 30),
        (f"{typed(A)}\n---\n" * 30, [A] * 30),
        (f"{''.join(A)}\n" * 60, [A] * 60),
        (f"{typed(WIDE)}\n---\n{typed(WIDE)}", [WIDE, WIDE]),
        (f"Too hard :-(\n{typed(A)}\n\n{typed(A, row='> {}')}", [A, A]),
        (beside(SMALL, A, ",,"), [SMALL, A]),
        (beside(A, B, "\t\t\t", "\t"), [A, B]),
        (f"First,,,,,,Second\n{beside(A, B, ',,')}\n,,,\n{beside(C, A, ',,')}", [A, B, C, A]),
    ],
    ids=range(11),
)
def test_several_boards(text, boards):
    assert read(text) == (boards, [])


@pytest.mark.parametrize(
    "text", [f"{typed(A)}\n{typed(B)}", beside(A, B, "    ", " "), beside(A, B, " | ", " ")]
)
def test_boards_edge_to_edge_are_split_with_a_note(text):
    assert read(text) == ([A, B], ["it, line 1: read as 2 boards of 5×5, not as one"])


def test_rules_and_gaps_inside_one_board_do_not_split_it():
    six = tuple("123456"[turn:] + "123456"[:turn] for turn in range(1, 7))
    rows = [f"{','.join(row[:3])},,{','.join(row[3:])}" for row in six]
    assert read("\n".join([*rows[:3], "------", *rows[3:]])) == ([six], [])


SHADED = {(0, 0), (0, 3), (1, 2), (2, 0), (2, 3), (4, 0), (4, 3)}


@pytest.mark.parametrize("above", ["\n", "\n\n", "\nSolution:\n"])
@pytest.mark.parametrize(
    ("shaded", "kept"), [("#", "{}"), ("X", "."), ("0", "{}"), ("1", "0"), ("#{}#", "({})")]
)
def test_an_answer_is_skipped_with_a_note(above, shaded, kept):
    answer = [
        [(shaded if (r, c) in SHADED else kept).format(number) for c, number in enumerate(row)]
        for r, row in enumerate(A)
    ]
    boards, (note,) = read(f"{typed(A)}{above}{typed(answer)}\n\n{typed(B)}")
    assert boards == [A, B] and "skipped the answer" in note


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(
    st.text(" ,;:.-/_+*#|&~!<>", min_size=1, max_size=3),
    st.sampled_from(["{}", "row {}", "<{}>", "{} (top)", "r({})."]),
    st.sampled_from(["\n", "\n\n", "\nSome words here.\n" * 9]),
)
def test_a_second_board_in_any_style_is_read_or_named(between, row, gap):
    try:
        boards, notes = read(typed(A) + gap + typed(B, between, row) + gap + "That is all.")
    except InputError:
        return
    assert boards == [A, B] or len(notes) >= len(B)


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("[" + typed(A, ",", "[{}],").replace("\n", "\n# ", 1) + "]", [(A[0], *A[2:])]),
        ("5 2 5 1 4 [" + typed(A, ",", "[{}]", ",") + "]", [A]),
        (f"5x5:{''.join(A)} 5 2 5 1 4", [A]),
        (f"{typed(A)}\n\ndcdca", [A]),
        (f"{typed(A)}\n\n{typed(B[:1], '</cell><cell>')}", [A]),
        (f"{typed(A)}\n\n五 二 五 一 四", [A]),
    ],
    ids=range(6),
)
def test_a_row_that_is_in_no_board_is_named(text, boards):
    found, (note,) = read(text)
    assert found == boards and "skipped" in note


def test_two_files_on_one_line():
    assert read(f"{ON_ONE_LINE} {ON_ONE_LINE}") == ([A, A], [])


def test_the_library_warns_of_a_skipped_line():
    with pytest.warns(UserWarning, match="line 7: skipped 'Then 1 2 3 4 5'"):
        assert len(parse(f"{typed(A)}\n\nThen 1 2 3 4 5")) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("b = [[1,2,3],\n[3,1],\n[2,3,1]]", "line 2: row 2 has 2 numbers, but row 1 has 3"),
        ("b = [[1,2,3],[3,_,2],[2,3,1]]", "row 2, column 2 holds '_'"),
        ("b = [[1,2,3],[3,.,2],[2,3,1]]", r"row 2, column 2 holds '\.'"),
        ("b = [[1,2,3],[3,1,2],\n[2,3", "line 1: the board is cut off"),
        ("b = [1 2 3; 3 1 2; 2 3]", "row 3 has 2 numbers"),
        ("dcdca\ncdcae\ncbca\neabdc\nbeaab", "line 3: row 3 has 4 numbers"),
        (f"3\n[1]\n{typed(A)}\n[2]\n{typed(B)}", "3 is neither the size nor the number of boards"),
        (f"6\n{typed(A)}", "6 is neither the size nor the number of boards"),
        (beside(A, B, ",,").replace("3,2,3,1,4", "3,2,,1,4"), "line 3: row 3 has"),
        ("https://puzz.link/p?hitori/2/2/1@21", "row 1, column 2 is an unknown square"),
        ("https://puzz.link/p?hitori/2/2/12%401", "row 2, column 1 is an unknown square"),
        ("pzprv3/hitori/2/2/1 2 /2 - /", "row 2, column 2 is an unknown square"),
        (f"{ON_ONE_LINE}1 2 3 4 5 /", "runs on past row 5"),
        (NOTATIONS["html"].replace("3</td><td>2</td>", "3?2?"), "row 3 is '3"),
        ("dcdcz\ncdcae\ncbcad\neabdc\nbeaab", "line 1: row 1 is 'dcdcz'"),
        ("dcdca\ncdcae\ncbcad\neabdc\nbeaqb", "line 5: row 5 is 'beaqb'"),
    ],
    ids=range(16),
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_boards_are_found_in_the_midst_of_prose():
    prose = "It was a quiet day, and we solved 3 puzzles.\n\n" * 20
    forms = typed(A), "Try 5x5:" + "".join(A), *NOTATIONS.values()
    in_text = [form for form in forms if not form.startswith('{"')]
    assert read(prose.join(f"{form}\n\n" for form in in_text)) == ([A] * len(in_text), [])


def test_long_prose_is_refused_without_being_held_decoded(tmp_path):
    path = tmp_path / "novel.txt"
    path.write_bytes(("“It was 12 o’clock,” she said 😀. " * 20 + "\r\n").encode() * 40_000)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="limit of 500,000 characters with no board"):
            read_boards(str(path))
        _, most_held = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most_held < 2.5 * path.stat().st_size


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_where_the_pieces_end_makes_no_difference(tmp_path, monkeypatch, encoding):
    path = tmp_path / "board.txt"
    text = f"Rätsel 😀\n{typed(A)}\n"
    path.write_bytes((text.replace("\n", "\r\n") + "\x1a").encode(encoding))
    for size in range(2, 12):
        monkeypatch.setattr(files, "_PIECE_LENGTH", size)
        assert files.read_text(path, 1000) == text
        assert read_boards(str(path)) == parse(text)


def test_a_late_piece_may_be_in_a_code_page_and_its_fault_has_the_true_line(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_PIECE_LENGTH", 8)
    path = tmp_path / "boards.txt"
    path.write_bytes(f"{typed(A)}\n\n{typed(B, '–')}".encode("cp1252"))
    assert read_boards(str(path)) == parse(f"{typed(A)}\n\n{typed(B)}")
    path.write_bytes(f"{typed(A)}\n\n数字、".encode("shift_jis"))
    with pytest.raises(InputError, match="line 7: is not in UTF-8"):
        read_boards(str(path))


def test_letters_may_stand_for_numbers_above_the_side():
    text = (FILES / "letters-above-side.txt").read_text()
    [board] = parse(text)
    assert board.grid[1] == (6, 11, 4, 2, 5, 10, 7, 11, 5, 9)
    assert (board.width, board.height, solve(board).verdict) == (10, 10, "unique")
    assert read(f"3fa4b2c9de\n\n{typed(A)}")[0] == [A]
    with pytest.raises(InputError, match="line 2: row 2, column 2 holds 'o'"):
        parse(text.replace("6b425", "6o425").replace("b", "a"))


def test_a_mark_beside_each_number_is_not_read_as_a_square():
    before = (FILES / "colour-prefixed.txt").read_text()
    for text in before, before.upper(), re.sub(r"([bw])(\d)", r"\2\1", before):
        with pytest.raises(InputError, match=r"(?i)line 1: has letters among .*'b', 'w'"):
            parse(text)


def test_a_first_column_that_is_taken_for_labels_gets_a_note():
    numbered = "\n".join(f"{place} {' '.join(row)}" for place, row in enumerate(A, 1))
    note = "it, line 1: the first column is taken for the rows' numbers"
    assert read(numbered) == ([A], [note])

"""One ledger, and a pack for each of the `clients`."""

import json
import random
import shutil
from datetime import date, timedelta

import pytest

from publisher.config.clients import Client
from publisher.ledger import given_out
from tests.command import ROOT, stored
from tests.nightly.desk import OWN_5, write_boards
from tests.nightly.small import Small, contents
from tests.print.reading import MM, boards, content, page_size, texts

TODAY = "2027-02-20"
GAZETTE = {
    "start": "2027-03-01",
    "first_number": 41,
    "weekdays": ["mon", "wed", "sat"],
    "holidays": ["2027-03-06"],
    "sizes": [6],
    "height": "110mm",
    "formats": ["pdf"],
    "pieces": ["with-previous"],
    "copyright": "© Our Syndicate",
}
ANZEIGER = {"language": "de", "title": "Des Tages", "width": "130mm", "formats": "pdf"}


class Syndicate(Small):
    def set(self, days=None, translations=None, **clients):
        settings = {"days": days, "translations": translations, "clients": clients}
        self.configure(start=TODAY, sizes=[5, 6], levels="easy", **settings)

    def export(self, first, last, *options, status=0):
        dates = "--from", f"2027-03-{first:02}", "--to", f"2027-03-{last:02}"
        return self.on(TODAY, "export", *dates, "--to-dir", self.packs, *options, status=status)

    @property
    def packs(self):
        return self.folder / "packs"

    def piece(self, client, day, size=6, kind="with-previous"):
        return self.packs / client / f"2027-03-{day:02}-{size}x{size}-{kind}.pdf"

    def listed(self, client, key):
        manifest = json.loads((self.packs / client / "manifest.json").read_bytes())
        return [piece.get(key) for piece in manifest["pieces"]]


@pytest.fixture
def syndicate(tmp_path):
    syndicate = Syndicate(tmp_path)
    syndicate.set(gazette=GAZETTE, anzeiger=ANZEIGER)
    return syndicate


def test_each_client_has_its_own_issues_words_and_slot(syndicate):
    syndicate.export(1, 8)
    assert sorted(path.name for path in syndicate.packs.iterdir()) == ["anzeiger", "gazette"]
    assert syndicate.listed("gazette", "date") == ["2027-03-01", "2027-03-03", "2027-03-08"]
    assert syndicate.listed("gazette", "answer_date") == [None, "2027-03-01", "2027-03-03"]
    assert len(boards(syndicate.piece("gazette", 1))) == 1
    monday, german = syndicate.piece("gazette", 8), syndicate.piece("anzeiger", 8)
    for words in "Daily Hitori No. 43", "Wednesday’s answer", "© Our Syndicate":
        assert words in texts(monday)[0]
    assert content(boards(monday)[1:]) == content(stored(syndicate.output, "2027-03-03")[1:])
    assert boards(monday)[0].grid == boards(german)[0].grid
    assert "Des Tages 6×6" in texts(german)[0] and "Lösung vom Sonntag" in texts(german)[0]
    assert page_size(monday) == pytest.approx((85 * MM, 110 * MM), abs=0.01)
    assert page_size(german)[0] == pytest.approx(130 * MM, abs=0.01)
    assert len(syndicate.listed("anzeiger", "date")) == 8 * 2 * 3

    whole = monday.read_bytes()
    shutil.rmtree(syndicate.packs)
    syndicate.export(8, 8, "--client", "Gazette")
    assert list(contents(syndicate.packs)).count("anzeiger/manifest.json") == 0
    assert monday.read_bytes() == whole and syndicate.listed("gazette", "number") == [43]


def test_a_number_is_the_count_of_the_issues_so_far():
    chance, start = random.Random(1), date(2027, 3, 1)
    for _ in range(50):
        client = Client(
            title="T",
            start=start + timedelta(chance.randrange(7)),
            first_number=(number := chance.randint(1, 99)),
            weekdays=chance.choices(["mon", "tue", "wed", "thu", "fri", "sat", "sun"], k=3),
            holidays=[start + timedelta(chance.randrange(-9, 40)) for _ in range(9)],
        )
        issues = list(filter(client.has_issue, (start + timedelta(n) for n in range(-9, 60))))
        assert list(map(client.number, issues)) == list(range(number, number + len(issues)))
        assert list(map(client.issue_before, issues)) == [None, *issues[:-1]]


def test_a_flag_wins_and_a_client_may_have_no_issue(syndicate):
    said = syndicate.export(2, 2, "--sizes", 5, "--pieces", "answer", "--width", "40mm")
    assert "gazette: There is no issue from 2027-03-02" in said
    assert page_size(syndicate.piece("anzeiger", 2, 5, "answer"))[0] == pytest.approx(40 * MM)
    assert len(contents(syndicate.packs)) == 2 and syndicate.stored_days() == ["2027-03-02"]
    assert "did you mean 'gazette'" in syndicate.export(2, 2, "--client", "gazete", status=2)


@pytest.mark.parametrize(
    ("name", "keys", "message"),
    [
        ("bad", {"height": "30mm"}, "`height`: 2027-03-03-6x6-with-previous needs"),
        ("bad", {"sizes": [9]}, "`sizes`: the publication has only 5, 6"),
        ("bad", {"widht": "85mm"}, "clients.bad.widht: unknown key; did you mean 'width'"),
        ("bad", {"first_number": 1, "start": None}, "first_number: needs `start`"),
        ("bad", {"days": {"2027-03-03": {"boards": "a.txt"}}}, "has the same puzzles"),
        ("bad", "85mm", "clients.bad: needs `key: value` pairs"),
        ("../bad", {}, "names a folder"),
    ],
)
def test_a_faulty_client_stops_no_other(syndicate, name, keys, message):
    syndicate.set(**{name: keys}, gazette=GAZETTE)
    said = syndicate.export(3, 3, "--quiet", status=1)
    assert f"the client `{name}` was not made" in said and message in said
    assert [path.name for path in syndicate.packs.iterdir()] == ["gazette"]
    assert syndicate.stored_days() == ["2027-03-01", "2027-03-03"]
    syndicate.on(TODAY, "history", "2027-03-03")


def test_a_slot_is_checked_before_the_ledger_opens_and_with_no_issue_due(syndicate):
    syndicate.set(weekly={"weekdays": ["sun"], "width": "600mm", "dpi": 2400})
    assert "pixels across" in syndicate.export(1, 2, status=1)
    syndicate.set()
    shutil.rmtree(syndicate.output, ignore_errors=True)
    assert "pixels across" in syndicate.export(1, 2, "--width", "600mm", "--dpi", "2400", status=2)
    assert not syndicate.output.exists()


def test_no_client_is_written_into_the_site(syndicate):
    syndicate.set(site={})
    options = "--from", TODAY, "--to", TODAY, "--to-dir", syndicate.output
    assert "in the public site" in syndicate.on(TODAY, "export", *options, status=1)
    assert not syndicate.site.exists()


def test_replace_names_exactly_the_pieces_that_then_change(syndicate):
    syndicate.export(1, 8)
    before = contents(syndicate.packs)
    shutil.rmtree(syndicate.packs)
    said, named = syndicate.on(TODAY, "replace", "2027-03-03", "--size", 6), set()
    for part in said.split("Out of date: the pack for ")[1:]:
        client, *lines = part.split()[0], *part.splitlines()[1:]
        named |= {f"{client}/{line.split()[-1]}.pdf" for line in lines}
    syndicate.export(1, 8)
    after = contents(syndicate.packs)
    assert named == {name for name in after if after[name] != before[name] and ".pdf" in name}
    assert "gazette/2027-03-08-6x6-with-previous.pdf" in named and len(named) == 6
    assert "gazette" not in syndicate.on(TODAY, "replace", "2027-03-03", "--size", 5)


def test_a_piece_whose_number_has_changed_is_not_left_in_the_pack(syndicate):
    paper = {"start": "2027-03-01", "sizes": 5, "formats": "pdf", "pieces": "puzzle"}
    syndicate.set(a=paper | {"first_number": 1})
    syndicate.export(1, 2)
    syndicate.set(a=paper | {"first_number": 101})
    assert "removed 2027-03-02-5x5-puzzle" in syndicate.export(1, 1)
    assert syndicate.listed("a", "number") == [101]


def test_a_stored_record_of_a_clients_pieces_opens_whole():
    folder = ROOT / "tests/fixtures/ledger/records-format-1-clients"
    pieces = {"2027-03-01-6x6-with-previous", "2027-03-03-6x6-with-previous"}
    found = given_out.showing(folder, date(2027, 3, 1), 6)
    assert found == {("pack", "gazette", "/home/editor/packs/gazette"): pieces}


def test_a_note_prints_once_an_issue_in_the_clients_words(syndicate):
    def noted(note):
        return {"2027-03-02": {"note": note}}

    write_boards(syndicate, OWN_5.board)
    days = noted('It\'s our "day"') | {"2027-03-03": {"note": "A guest", "boards": "own.txt"}}
    clients = {"a": {}, "b": {"sizes": 5}, "c": {"language": "de"}, "d": {"days": noted("Ours")}}
    syndicate.set(days, {"de": {"days": noted("Unser Tag")}}, **clients)
    syndicate.export(2, 3, "--formats", "pdf", "--pieces", "puzzle")
    assert [syndicate.listed(client, "note") for client in clients] == [
        [None, 'It\'s our "day"', "A guest", None],
        ['It\'s our "day"', "A guest"],
        [None, "Unser Tag", "A guest", None],
        [None, "Ours", "A guest", None],
    ]
    small, large = (texts(syndicate.piece("a", 2, size, "puzzle"))[0] for size in (5, 6))
    assert "It’s our “day”" in large and "day" not in small

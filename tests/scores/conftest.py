import pytest

from tests.browser import need
from tests.scores.leaderboard import Leaderboard, key
from tests.scores.postgres import find_programs, running_cluster


@pytest.fixture(scope="session")
def cluster():
    programs = need(find_programs(), "needs PostgreSQL: `apt-get install postgresql`")
    with running_cluster(programs) as running:
        yield running


def pytest_generate_tests(metafunc):
    """A test of `leaderboard` runs on both databases, and one with a `client` behind nginx too."""
    if "leaderboard" in metafunc.fixturenames:
        slow = ["postgresql", "nginx"] if "client" in metafunc.fixturenames else ["postgresql"]
        marked = [pytest.param(setting, marks=pytest.mark.slow) for setting in slow]
        metafunc.parametrize("setting", ["sqlite", *marked])


@pytest.fixture
def leaderboard(request, tmp_path, setting):
    if setting == "postgresql":
        return Leaderboard(tmp_path, request.getfixturevalue("cluster").new_database())
    return Leaderboard(tmp_path)


@pytest.fixture
def on_sqlite(tmp_path):
    return Leaderboard(tmp_path)


@pytest.fixture
def client(leaderboard, setting):
    serving = leaderboard.behind_nginx if setting == "nginx" else leaderboard.client
    with serving(writes_a_minute=10_000) as opened:
        yield opened


@pytest.fixture
def send(leaderboard, client):
    """Send a right shading as a numbered player."""

    def post(player, *arguments, **changes):
        solve = leaderboard.solve(*arguments, **changes)
        return client.post("/v1/solves", json=solve, headers=key(player))

    return post

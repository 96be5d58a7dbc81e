import pytest

from tests.browser import need
from tests.scores.leaderboard import BEHIND_NGINX, Leaderboard, key
from tests.scores.postgres import find_programs, running_cluster


@pytest.fixture(scope="session")
def cluster():
    programs = need(find_programs(), "needs PostgreSQL: `apt-get install postgresql`")
    with running_cluster(programs) as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def leaderboard(request, tmp_path):
    """Each test that takes this runs on both databases."""
    if request.param == "sqlite":
        return Leaderboard(tmp_path)
    return Leaderboard(tmp_path, request.getfixturevalue("cluster").new_database())


@pytest.fixture
def on_sqlite(tmp_path):
    return Leaderboard(tmp_path)


@pytest.fixture
def client(leaderboard):
    serving = leaderboard.behind_nginx if BEHIND_NGINX else leaderboard.client
    with serving(writes_a_minute=10_000) as opened:
        yield opened


@pytest.fixture
def send(leaderboard, client):
    """Send a right shading as a numbered player."""

    def post(player, *arguments, **changes):
        solve = leaderboard.solve(*arguments, **changes)
        return client.post("/v1/solves", json=solve, headers=key(player))

    return post

"""The optional leaderboard's server. See docs/reference/leaderboard.md."""

from importlib.util import find_spec

from publisher.support.errors import PublisherError

LIBRARIES = "alembic", "fastapi", "sqlalchemy", "uvicorn"
WRITES_A_MINUTE = 120
LOOPBACK = "127.0.0.0/8", "::1/128"
"""The proxies that are believed unless the owner names others: those on this machine."""


def check_installed(*libraries: str) -> None:
    """Call this before importing any module of the package."""
    if missing := [name for name in libraries or LIBRARIES if not find_spec(name)]:
        raise PublisherError(
            f"the leaderboard needs the `scores` extra ({missing[0]} is not installed); "
            'install the program again with ".[scores]" in place of the dot, or with [scores] '
            "after the name of the wheel"
        )

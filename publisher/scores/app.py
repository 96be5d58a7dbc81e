"""The leaderboard as an ASGI app."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import date as Date
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from sqlalchemy import URL
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from publisher.engine.board import LEVELS, SIDES
from publisher.scores import messages, players, standings
from publisher.scores.calls import DatabaseCalls
from publisher.scores.database import Database
from publisher.scores.guards import NOT_STORED, Guard, SiteOrigin, error_reply, key_hash_of
from publisher.scores.messages import Refusal
from publisher.scores.names import RefusedNames, clean_name, name_refused
from publisher.scores.puzzles import PublicPuzzle, PublicPuzzles, no_such_puzzle
from publisher.scores.write_limit import WriteLimit

SIZE_NAMED = {str(size): size for size in SIDES}
NEEDS_KEY: dict[str, Any] = {"security": [{"key": []}]}


@dataclass(frozen=True)
class Settings:
    """All that a worker needs. It is pickled, and holds no seed."""

    data: Path
    site: Path
    database: URL
    timezone: str
    writes_a_minute: int
    base_url: str | None
    refused_names: tuple[str, ...]
    trusted_proxies: tuple[str, ...]


def make_app(settings: Settings) -> ASGIApp:
    """The database must be up to date: see `open_database`."""
    database = Database(settings.database)
    calls = DatabaseCalls(database)
    limit = WriteLimit(database, settings.writes_a_minute)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        database.close()

    app = FastAPI(
        title="Hitori leaderboard",
        version="1",
        # FastAPI's own pages load scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        responses={"4XX": {"model": messages.Error}},
        exception_handlers={HTTPException: _no_route, RequestValidationError: _wrong_body},
    )
    _add_routes(app, settings, database, calls)
    app.openapi()["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}

    async def seconds_to_wait(address: str) -> int:
        return await calls.in_turn(lambda: limit.seconds_to_wait(address))

    # A request meets these last to first.
    app.add_middleware(Guard, seconds_to_wait=seconds_to_wait)
    app.add_middleware(SiteOrigin, base_url=settings.base_url)
    app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=list(settings.trusted_proxies))
    return app


def _add_routes(app: FastAPI, settings: Settings, database: Database, calls: DatabaseCalls) -> None:
    puzzles = PublicPuzzles(settings.data, settings.site, settings.timezone)
    refused_names = RefusedNames(settings.refused_names)

    def allowed_name(typed: str | None) -> str | None:
        name = None if typed is None else clean_name(typed)
        if name and name in refused_names:
            raise name_refused()
        return name

    def masked(times: messages.PuzzleTimes | messages.BestTimes) -> BaseModel:
        """A name may have been taken before it was refused."""
        for listed in times.top:
            if listed.name in refused_names:
                listed.name = "***"
        return times

    def public_puzzle(date: str, size: str) -> PublicPuzzle:
        day = None
        with suppress(ValueError):
            day = Date.fromisoformat(date) if re.fullmatch(messages.DATE_PATTERN, date) else None
        if day is None or size not in SIZE_NAMED:
            raise no_such_puzzle()
        return puzzles.find(day, SIZE_NAMED[size])

    @app.get("/v1/health", status_code=204)
    async def health() -> Response:
        """Answers while the server runs, and reads nothing."""
        return Response(status_code=204, headers=NOT_STORED)

    @app.get("/v1/puzzles/{date}/{size}", response_model=messages.PuzzleTimes)
    async def puzzle_times(date: str, size: str) -> Response:
        """The count, the median and the fastest ten."""
        return _reply(masked(await calls.read(standings.puzzle_times, public_puzzle(date, size))))

    @app.get("/v1/best/{size}/{level}", response_model=messages.BestTimes)
    async def best_times(size: str, level: str) -> Response:
        """The ten fastest players ever at a size and level."""
        if size not in SIZE_NAMED or level not in LEVELS:
            raise Refusal(404, "There is no such size or level.")
        wanted = SIZE_NAMED[size], level, puzzles.last_day()
        return _reply(masked(await calls.read(standings.best_times, *wanted)))

    @app.get(
        "/v1/player/solves/{date}/{size}", response_model=messages.Standing, openapi_extra=NEEDS_KEY
    )
    async def standing(request: Request, date: str, size: str) -> Response:
        """Where this player's time falls among all."""
        key_hash, puzzle = key_hash_of(request), public_puzzle(date, size)
        found = await calls.read(standings.standings_of, puzzle, key_hash=key_hash)
        if key_hash not in found:
            raise Refusal(404, "This player has no time for this puzzle.")
        return _reply(found[key_hash])

    @app.post(
        "/v1/solves",
        status_code=201,
        response_model=messages.Rank,
        responses={200: {"model": messages.Rank}},
        openapi_extra=NEEDS_KEY,
    )
    async def add_solve(request: Request, solve: messages.Solve) -> Response:
        """Add a time. Only a player's first for each puzzle counts."""
        puzzle = public_puzzle(solve.date, str(solve.size))
        puzzle.check_solve(solve.shaded, solve.ms)
        sent = key_hash_of(request), allowed_name(solve.name), puzzle, solve.ms
        is_new, rank = await calls.write(players.add_solve, *sent)
        return _reply(rank, 201 if is_new else 200)

    @app.get("/v1/player", response_model=messages.KnownName, openapi_extra=NEEDS_KEY)
    async def player_name(request: Request) -> Response:
        """This player's name, or null if the server holds nothing about them."""
        name = await calls.read(players.name_of, key_hash_of(request))
        return _reply(messages.KnownName(name=name))

    @app.put("/v1/player", response_model=messages.JoinedPlayer, openapi_extra=NEEDS_KEY)
    async def change_player(request: Request, body: messages.PlayerChange) -> Response:
        """Join other keys to this player, and take a name that was typed `age_ms` ago."""
        keys = {players.hash_key(key): key for key in body.keys}
        typed = allowed_name(body.name), players.now_ms() - body.age_ms
        key_hashes = [key_hash_of(request), *keys]
        player, deleted = await calls.write(players.join_and_name, key_hashes, *typed)
        gone = [keys[key_hash] for key_hash in deleted if key_hash in keys]
        return _reply(messages.JoinedPlayer(name=player.name if player else None, deleted=gone))

    @app.delete("/v1/player", status_code=204, openapi_extra=NEEDS_KEY)
    async def delete_player(request: Request) -> Response:
        """Delete this player's name and times, under all their keys."""
        await calls.write(players.delete, key_hash_of(request))
        await calls.in_turn(database.erase_deleted_rows)
        return Response(status_code=204, headers=NOT_STORED)


def _reply(body: BaseModel, status: int = 200) -> Response:
    return Response(body.model_dump_json(), status, NOT_STORED, "application/json")


async def _no_route(_: Request, error: HTTPException) -> Response:
    if error.status_code == 405:
        return error_reply(405, "This address does not take that method.", error.headers)
    if error.status_code == 404:
        return error_reply(404, "There is nothing at this address.")
    # FastAPI's 400, for bytes that are not text or JSON that is nested too deeply.
    raise Refusal(422, messages.WRONG_BODY)


async def _wrong_body(_: Request, error: RequestValidationError) -> Response:
    for part in error.errors()[0]["loc"]:
        if part in messages.WRONG_FIELD:
            raise Refusal(422, messages.WRONG_FIELD[part], part)
    raise Refusal(422, messages.WRONG_BODY)

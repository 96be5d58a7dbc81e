"""What a request must pass before it reaches a route, and how every refusal is worded."""

import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from urllib.parse import urlsplit

import anyio
from sqlalchemy.exc import SQLAlchemyError
from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from publisher.scores.database import cause_of
from publisher.scores.messages import KEY_PATTERN, Refusal
from publisher.scores.players import hash_key
from publisher.support.errors import PublisherError

MOST_BODY_BYTES = 16 * 1024
BODY_SECONDS = 30
WRITES = ("POST", "PUT", "DELETE")
FIELD_HEADER = "Hitori-Field"
"""Names the field that a 422 is about, so that a page can say it in the reader's language."""
NOT_STORED = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}

log = logging.getLogger("uvicorn.error")


def error_reply(status: int, sentence: str, headers: Mapping[str, str] | None = None) -> Response:
    return JSONResponse({"error": sentence}, status, {**NOT_STORED, **(headers or {})})


def key_hash_of(request: Request) -> str:
    sent = re.fullmatch(f"(?ia)bearer +({KEY_PATTERN})", request.headers.get("authorization", ""))
    if not sent:
        raise Refusal(401, "Send a key of 32 or more hex digits as Authorization: Bearer KEY.")
    return hash_key(sent[1])


class Guard:
    """Holds writes to their limits, and turns refusals and failures into replies."""

    def __init__(self, app: ASGIApp, seconds_to_wait: Callable[[str], Awaitable[int]]) -> None:
        self._app = app
        self._seconds_to_wait = seconds_to_wait

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            if scope.get("method") in WRITES:
                await self._write(scope, receive, send)
            else:
                await self._app(scope, receive, send)
        except ClientDisconnect:
            pass
        except Refusal as refusal:
            headers = {FIELD_HEADER: refusal.field} if refusal.field else {}
            if refusal.status == 401:
                headers["WWW-Authenticate"] = "Bearer"
            await error_reply(refusal.status, str(refusal), headers)(scope, receive, send)
        except (SQLAlchemyError, PublisherError, OSError) as error:
            log.error("%s", cause_of(error))
            sentence = "The leaderboard cannot reach its records; try again later."
            await error_reply(503, sentence)(scope, receive, send)

    async def _write(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        body = await _read_body(request)
        if wait := await self._seconds_to_wait(request.client.host if request.client else ""):
            sentence = "This address has sent too much; try again in a minute."
            reply = error_reply(429, sentence, {"Retry-After": str(wait)})
            return await reply(scope, receive, send)
        key_hash_of(request)

        async def body_again() -> Message:
            return {"type": "http.request", "body": body}

        # Only JSON is taken, so it does not matter what the sender calls it.
        headers = [header for header in scope["headers"] if header[0] != b"content-type"]
        headers.append((b"content-type", b"application/json"))
        return await self._app({**scope, "headers": headers}, body_again, send)


async def _read_body(request: Request) -> bytes:
    """Content-Length is not asked: a reply before the body is read would cut nginx off."""
    body = b""
    with anyio.move_on_after(BODY_SECONDS):
        async for chunk in request.stream():
            body += chunk
            if len(body) > MOST_BODY_BYTES:
                limit = f"{MOST_BODY_BYTES >> 10} KB"
                raise Refusal(413, f"The body is larger than the limit of {limit}.")
        return body
    raise Refusal(408, "The body took too long to arrive.")


class SiteOrigin(CORSMiddleware):
    """Lets the pages at `base_url` call the server from another origin, and no other pages."""

    def __init__(self, app: ASGIApp, base_url: str | None) -> None:
        super().__init__(
            app,
            allow_origins=[_origin(base_url)] if base_url else [],
            allow_methods=["GET", *WRITES],
            allow_headers=["Authorization", "Content-Type"],
            expose_headers=[FIELD_HEADER, "Retry-After"],
            max_age=7200,
        )

    def preflight_response(self, request_headers: Headers) -> Response:
        reply = super().preflight_response(request_headers)
        if reply.status_code == 200:
            return reply
        return error_reply(403, "Only the publisher's own site may call this leaderboard.")


def _origin(url: str) -> str:
    """As a browser writes it: in lower case, and without the usual port."""
    parts = urlsplit(url.lower())
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"

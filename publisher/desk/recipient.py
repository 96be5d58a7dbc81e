"""A paper as one `export` sees it: its settings under the flags, and its column."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from publisher.config.clients import load_client
from publisher.config.publication import Publication
from publisher.config.published import refuse_if_published
from publisher.desk.artwork import Column
from publisher.desk.files import check_destination, check_pixels
from publisher.desk.requests import own_paper
from publisher.wording.branding import Branding, words_and_fonts


class Request(NamedTuple):
    dates: Sequence[date]
    folder: Path
    flags: Mapping[str, object]
    """Values for a client's keys, which win over its own."""
    client: str | None
    """If it is given, no other client's pack is made."""


class Recipient:
    """Making one checks all that needs no ledger. A publication's own has an empty `name`."""

    def __init__(self, config: Publication, name: str, request: Request) -> None:
        self.name, self.request, self.folder = name, request, request.folder / name
        client = load_client(name, config.clients[name]) if name else own_paper(config)
        self.client = client = client.model_copy(update=request.flags)
        if name:
            refuse_if_published("--to-dir", self.folder, config.file, config.output)
        check_pixels(self.named("width", "dpi"), client.width, client.dpi)
        check_pixels(self.named("height", "dpi"), client.height or 0, client.dpi, "down")
        check_destination("--to-dir", self.folder)
        branding = Branding(client.title, "", "", client.copyright, None, *words_and_fonts(client))
        self.column = Column(branding, client.width, client.answer_below, client.dateline)
        self.issues = list(filter(client.has_issue, request.dates))

    def named(self, *keys: str) -> str:
        """Settings as the user gives them: by flag, or under the client."""
        flags = self.request.flags if self.name else keys
        return " and ".join(f"--{key}" if key in flags else f"`{key}`" for key in keys)

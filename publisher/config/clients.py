"""`clients` in publisher.yaml: the papers that run the puzzle, each with a pack of its own.

Only `export` checks a client, since its mistake must stop neither the site nor the other clients.
"""

from dataclasses import replace
from datetime import date, timedelta
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from publisher.config import values
from publisher.config.days import DaySettings, to_model_with_days
from publisher.config.lengths import read_length
from publisher.config.overrides import FOLDER_NAME, take_variants
from publisher.config.titled import Titled
from publisher.config.values import NotEmpty, Words, one_of, printed, whole_number
from publisher.config.yamlfile import Document
from publisher.support.errors import InputError, first_of

Format = Literal["pdf", "svg", "png"]
FORMATS: tuple[Format, ...] = get_args(Format)
Kind = Literal["puzzle", "answer", "with-previous"]
KINDS: tuple[Kind, ...] = get_args(Kind)
INHERITED_KEYS = (*Titled.model_fields, "copyright", "start", "weekdays", "holidays")
"""A client takes these from the top of the file, unless it sets its own."""


def read_side(text: object) -> float:
    """A piece's width or height, in points."""
    return 72 * read_length(text, 25, 600, "mm")


class Client(Titled):
    """A paper: when it appears, and the pieces that it gets."""

    copyright: Annotated[str, printed(200)] = ""
    """A line at the foot of each piece, of up to 200 characters."""
    start: values.Date | None = None
    """The day of its first issue, which shows no previous answer."""
    first_number: Annotated[int, whole_number(1, 999_999)] | None = None
    """The first issue's number. With this, each piece carries the number of its issue."""
    weekdays: Annotated[tuple[values.Weekday, ...], Words, NotEmpty] = (0, 1, 2, 3, 4, 5, 6)
    """The days on which it appears."""
    holidays: Annotated[tuple[values.Date, ...], Words] = ()
    """Dates on which it does not appear."""
    days: tuple[DaySettings, ...] = ()
    """By date, a note or a setter's name in place of the publication's."""
    sizes: Annotated[tuple[values.Size, ...], Words] = ()
    """The sizes that it gets. By default, all that each day has."""
    width: Annotated[float, BeforeValidator(read_side)] = Field(
        default_factory=lambda: read_side("85mm")
    )
    """The width of its slot. By default 85mm."""
    height: Annotated[float, BeforeValidator(read_side)] | None = None
    """The depth of its slot. By default, each piece is as deep as it needs."""
    formats: Annotated[tuple[Annotated[Format, one_of(*FORMATS)], ...], Words, NotEmpty] = FORMATS
    """The kinds of file that it gets."""
    pieces: Annotated[tuple[Annotated[Kind, one_of(*KINDS)], ...], Words, NotEmpty] = KINDS
    """The pieces that it gets."""
    dpi: Annotated[int, whole_number(72, 2400)] = 300
    """The dots to an inch of each PNG."""
    dateline: bool = False
    """Whether the date is printed above each puzzle."""
    answer_below: bool = False
    """Whether the previous answer stays under the puzzle in a wide slot."""

    def has_issue(self, day: date) -> bool:
        appears = day.weekday() in self.weekdays and day not in self.holidays
        return appears and day >= (self.start or day)

    def issue_before(self, day: date) -> date | None:
        """None for its first issue."""
        since_start = (day - (self.start or date.min)).days
        earlier = (day - timedelta(back) for back in range(1, since_start + 1))
        return next(filter(self.has_issue, earlier), None)

    def number(self, day: date) -> int | None:
        """An issue's running number, if the client has asked for one."""
        if not self.first_number or not self.start:
            return None
        weeks, rest = divmod((day - self.start).days, 7)
        weekdays = set(self.weekdays)
        odd_days = sum((self.start.weekday() + ahead) % 7 in weekdays for ahead in range(rest))
        off = {d for d in self.holidays if self.start <= d < day and d.weekday() in weekdays}
        return self.first_number + weeks * len(weekdays) + odd_days - len(off)


def take_clients(document: Document) -> dict[str, Document]:
    """Move `clients` out. Each gets a document of its own, with any mistakes in its YAML."""
    inherited = {key: document.data[key] for key in INHERITED_KEYS if key in document.data}
    inherited["clients"] = entries = document.data.pop("clients", None)
    apart = replace(document, data=inherited)
    variants = take_variants(apart, "clients", {}, "gazette: {width: 85mm}")
    clients: dict[str, Document] = {variant.name: variant for variant in variants}
    for name in entries if isinstance(entries, dict) else ():
        clients.setdefault(name, replace(apart)).mistakes = document.take_mistakes(
            f"clients.{name}"
        )
    return {name: clients[name] for name in entries} if clients else {}


def load_client(name: str, document: Document) -> Client:
    if not FOLDER_NAME.fullmatch(name):
        document.fault((), "names a folder, so use up to 40 letters, digits and hyphens")
    if document.data.get("first_number") and not document.data.get("start"):
        document.fault(("first_number",), "needs `start`, the day of the issue with that number")
    client = to_model_with_days(document, Client)
    if mistakes := [mistake for day in client.days for mistake in day.mistakes]:
        raise InputError(first_of(mistakes))
    return client

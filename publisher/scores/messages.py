"""The bodies of requests and replies."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictInt, StrictStr

DATE_PATTERN = r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$"
KEY_PATTERN = "[0-9a-fA-F]{32,}"

WRONG_FIELD = {
    "date": '"date" must be a date like "2027-01-05".',
    "size": '"size" must be a whole number.',
    "ms": '"ms" must be a whole number of milliseconds.',
    "shaded": '"shaded" must be a list of [row, column], counted from 0.',
    "name": '"name" must be text.',
    "age_ms": '"age_ms" must be a whole number of milliseconds, from 0.',
    "keys": '"keys" must be a list of keys, each of 32 or more hex digits.',
}
WRONG_BODY = "The body must be a JSON object."


class Refusal(Exception):
    """A request that is not carried out. `field` is the part of its body that is wrong."""

    def __init__(self, status: int, sentence: str, field: str | None = None) -> None:
        super().__init__(sentence)
        self.status = status
        self.field = field


class PlayerChange(BaseModel):
    keys: list[Annotated[StrictStr, Field(pattern=f"^{KEY_PATTERN}$")]] = []
    name: StrictStr | None = None
    age_ms: Annotated[StrictInt, Field(ge=0)] = 0


class KnownName(BaseModel):
    name: str | None


class JoinedPlayer(KnownName):
    deleted: list[str]


class Solve(BaseModel):
    name: StrictStr | None = None
    date: Annotated[StrictStr, Field(pattern=DATE_PATTERN)]
    size: StrictInt
    ms: StrictInt
    shaded: list[tuple[StrictInt, StrictInt]]


class Error(BaseModel):
    error: str


class Rank(BaseModel):
    rank: int
    count: int


class Spread(BaseModel):
    step_ms: int
    counts: list[int]


class Standing(Rank):
    name: str
    ms: int
    slower: int
    spread: Spread


class ListedTime(BaseModel):
    name: str
    ms: int


class DatedTime(ListedTime):
    date: str


class PuzzleTimes(BaseModel):
    count: int
    median_ms: int | None
    top: list[ListedTime]


class BestTimes(BaseModel):
    top: list[DatedTime]

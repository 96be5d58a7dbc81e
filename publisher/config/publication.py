"""publisher.yaml"""

import re
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, urlsplit
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from publisher.config import values
from publisher.config.days import DaySettings, read_days, take_days
from publisher.config.expert_times import ExpertTimes
from publisher.config.fonts import Fonts
from publisher.config.levels import LevelPlan
from publisher.config.loading import read_settings, to_model
from publisher.config.pictures import PICTURE_KINDS, check_picture
from publisher.config.titled import Titled
from publisher.config.values import NoRepeats, NotEmpty, Words, printed, typed, whole_number
from publisher.config.yamlfile import did_you_mean

USUAL_POOL_SIZES = {5: 200, 6: 100, 7: 100}
USUAL_POOL_SIZE = 40
MOST_LOGO_BYTES = 2 * 1024 * 1024


def _read_zone(value: object) -> str:
    name = typed(value)
    if offset := re.fullmatch(r"(?i)(?:UTC|GMT) ?([-+−])(\d\d?)(?::?00)?", name):
        # The zone database counts hours west of Greenwich as positive.
        name = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        known = sorted(available_timezones())
    spelt = name.lower().replace(" ", "_")
    for zone in known:
        if zone.lower() == spelt:
            return zone
    if re.search(r"[-+−]\d", name):
        raise ValueError(
            f"{typed(value)!r:.40} is not whole hours from UTC-12 to UTC+14; "
            "write it like UTC+9, or name the zone, like Asia/Kolkata"
        )
    city = next((zone for zone in known if zone.lower().endswith(f"/{spelt}")), name)
    hint = did_you_mean(city, known)
    raise ValueError(f"{typed(value)!r:.40} is not a time zone like Europe/London{hint}")


def _read_url(value: object) -> str:
    text = typed(value)
    url = urlsplit(text)
    host = re.fullmatch(r"(?:(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?|\[[\da-fA-F:]+\])(:\d+)?", url.netloc)
    if url.scheme not in ("http", "https") or not host or url.query or url.fragment:
        raise ValueError(f"{text!r:.60} is not an address like https://example.org/hitori/")
    if len(text) > 200:
        raise ValueError("is longer than the limit of 200 characters")
    path = quote(url.path.removesuffix("index.html").rstrip("/"), safe="/%~")
    return f"{url.scheme}://{url.netloc.encode('idna').decode()}{path}/"


def _read_scores_url(value: object) -> str:
    """A whole address, or a path from the site's root. Either ends in a slash."""
    text = typed(value)
    if ":" in text:
        return _read_url(text)
    lacks_scheme = re.match(r"//|[\w-]+\.\w", text)
    if lacks_scheme or not re.fullmatch(r"[\w./~-]{1,200}", text):
        raise ValueError(
            f"{text!r:.60} is neither a path like scores/ "
            "nor an address like https://scores.example.org/"
        )
    return f"{quote(text.rstrip('/'))}/"


def _read_refused_name(value: object) -> str:
    name = values.read_text(value)
    if not name.strip("* "):
        raise ValueError("needs a name or a word")
    return name


def _usable_logo(path: Path) -> Path:
    if path.suffix.lower() not in PICTURE_KINDS:
        raise ValueError(f"{path.name} is not a picture ending in {', '.join(PICTURE_KINDS)}")
    if path.stat().st_size > MOST_LOGO_BYTES:
        raise ValueError(f"{path.name} is larger than the limit of {MOST_LOGO_BYTES >> 20} MB")
    check_picture(path)
    return path


class Publication(Titled):
    """docs/configuration.md describes each key."""

    tagline: Annotated[str, printed(200)] = ""
    footer: Annotated[str, printed(400)] = ""
    copyright: Annotated[str, printed(200)] = ""
    logo: Annotated[values.File, AfterValidator(_usable_logo)] | None = None
    accent: values.Colour = "#9c2b1f"
    base_url: Annotated[str, BeforeValidator(_read_url)] | None = None

    seed: values.Seed = Field(repr=False)
    timezone: Annotated[str, BeforeValidator(_read_zone)] = "UTC"
    start: values.Date | None = None
    sizes: Annotated[tuple[values.Size, ...], Words, NotEmpty, NoRepeats] = (5, 7, 9, 12)
    levels: Annotated[LevelPlan, PlainValidator(LevelPlan.read)] = LevelPlan()
    answers_after_days: Annotated[int, whole_number(0, 3650)] = 1

    paper: Annotated[tuple[values.PaperSizeName, ...], Words, NotEmpty, NoRepeats] = (
        "a4",
        "letter",
    )
    large_print: bool = False
    weekdays: Annotated[tuple[values.Weekday, ...], Words, NotEmpty] = (0, 1, 2, 3, 4, 5, 6)
    """The days on which the newspaper appears, for `export`; 0 is Monday."""
    holidays: Annotated[tuple[values.Date, ...], Words] = ()
    """Dates on which the newspaper does not appear."""
    days: tuple[DaySettings, ...] = ()
    expert_times: Annotated[ExpertTimes, PlainValidator(ExpertTimes.read)] = ExpertTimes()
    pool_size: Annotated[int, whole_number(1, 200)] | None = None
    scores_url: Annotated[str, BeforeValidator(_read_scores_url)] | None = None
    refused_names: Annotated[
        tuple[Annotated[str, BeforeValidator(_read_refused_name)], ...], values.Listed
    ] = ()
    public: values.AnyPath | None = None
    output: values.AnyPath = Field(default=Path("../output"), validate_default=True)

    def pool_boards(self, size: int) -> int:
        """How many unlimited boards of this size there are at each level."""
        return self.pool_size or USUAL_POOL_SIZES.get(size, USUAL_POOL_SIZE)


def load_publication(path: Path, output: Path | None = None) -> Publication:
    """Read a configuration; `output` replaces its output folder."""
    document = read_settings(path)
    days = take_days(document)
    config = to_model(document, Publication)
    if days.data:
        fonts = Fonts.load(config.font, config.bold_font, config.language)
        config = config.model_copy(update={"days": read_days(days, fonts)})
    config = config.model_copy(update={"output": output.absolute()}) if output else config
    if public := config.public:
        private = path.resolve(), config.output.resolve()
        if any(each.is_relative_to(public) or public.is_relative_to(each) for each in private):
            cause = "needs a folder of its own, apart from this file and from `output`"
            document.fault(("public",), f"{cause}, since all that is in it is published")
            document.refuse_if_faulty()
    return config

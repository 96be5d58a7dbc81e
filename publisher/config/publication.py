"""publisher.yaml"""

import re
from collections.abc import Iterator
from importlib import resources
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, PrivateAttr

from publisher.config import contents, plain, values
from publisher.config.clients import take_clients
from publisher.config.days import DaySettings, to_model_with_days
from publisher.config.languages import main_language, read_language
from publisher.config.levels import ExpertTimes, LevelPlan
from publisher.config.loading import read_settings
from publisher.config.overrides import Variant, load_variants, take_variants
from publisher.config.pictures import PICTURE_KINDS, check_picture
from publisher.config.plain import typed
from publisher.config.published import check_folders
from publisher.config.titled import Titled
from publisher.config.values import NoRepeats, NotEmpty, Words, printed, whole_number
from publisher.config.yamlfile import Document, did_you_mean
from publisher.support import addresses
from publisher.support.files import visible_files

USUAL_POOL_SIZES = {5: 200, 6: 100, 7: 100}
USUAL_POOL_SIZE = 40
MOST_LOGO_BYTES = 2 * 1024 * 1024


def _read_zone(value: object) -> str:
    name = typed(value)
    if offset := re.fullmatch(r"(?i)(?:UTC|GMT) ?([-+−])(\d\d?)(?::?00)?", name):
        # The zone database counts hours west of Greenwich as positive.
        name = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    # ZoneInfo would take any spelling that the disk does, which differs between systems.
    known = (resources.files("tzdata") / "zones").read_text("utf-8").split()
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
    name = plain.read_text(value)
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
    """A daily publication: its puzzles, its sheets and its site."""

    tagline: Annotated[str, printed(200)] = ""
    """A line under the title, of up to 200 characters."""
    footer: Annotated[str, printed(400)] = ""
    """Small print at the foot of every page and sheet, of up to 400 characters."""
    copyright: Annotated[str, printed(200)] = ""
    """A line beside the footer, of up to 200 characters."""
    logo: Annotated[values.File, AfterValidator(_usable_logo)] | None = None
    """A picture before the site's title: SVG, PNG, JPEG, WebP or GIF, of up to 2 MB."""
    accent: values.Colour = "#9c2b1f"
    """The colour of links and buttons, such as "#336699"."""
    base_url: Annotated[str, BeforeValidator(_read_url)] | None = None
    """The site's public address, for the feed, the sitemap, link previews and QR codes."""
    pages: contents.OwnPages = ()
    """Markdown files that become pages of the site, linked in every footer."""
    menu: contents.Menu = ()
    """Entries for the site's menu, after its own."""
    head_html: values.File | None = None
    """A file of HTML that goes as it is in the head of every page but an embedded one."""
    translations: tuple["Publication", ...] = ()
    """By language, the keys that differ for the same site again under de/ and so on."""

    seed: values.Seed = Field(repr=False)
    """Private text from which every puzzle is made. ${NAME} reads an environment variable."""
    timezone: Annotated[str, BeforeValidator(_read_zone)] = "UTC"
    """The zone whose midnight starts a new day, such as Asia/Tokyo or UTC+9."""
    start: values.Date | None = None
    """The first day. By default the first stored day, or two weeks before the first build."""
    sizes: Annotated[tuple[values.Size, ...], Words, NotEmpty, NoRepeats] = (5, 7, 9, 12)
    """One puzzle a day for each of these sizes, from 4 to 25."""
    levels: Annotated[LevelPlan, PlainValidator(LevelPlan.read)] = LevelPlan()
    """One level such as `hard` or `tough hard`, or levels by weekday, by size or by both."""
    answers_after_days: Annotated[int, whole_number(0, 3650)] = 1
    """How many days after a puzzle its answers appear on the site."""

    paper: Annotated[tuple[values.PaperSizeName, ...], Words, NotEmpty, NoRepeats] = (
        "a4",
        "letter",
    )
    """The paper sizes for which each day has a sheet."""
    large_print: bool = False
    """Whether each day also has sheets in 18 pt type."""
    weekdays: Annotated[tuple[values.Weekday, ...], Words, NotEmpty] = (0, 1, 2, 3, 4, 5, 6)
    """The days on which the newspaper appears, for `export`."""
    holidays: Annotated[tuple[values.Date, ...], Words] = ()
    """Dates on which the newspaper does not appear."""
    clients: Annotated[dict[str, Document], PlainValidator(dict)] = Field(default={}, repr=False)
    """By name, the keys that differ for each paper that `export` makes a pack for."""
    days: tuple[DaySettings, ...] = ()
    """By date, a note, a file of your own boards, and their setter."""
    expert_times: Annotated[ExpertTimes, PlainValidator(ExpertTimes.read)] = ExpertTimes()
    """The time to beat, such as "3:00", by size, by level or by both."""
    pool_size: Annotated[int, whole_number(1, 200)] | None = None
    """How many unlimited boards there are of each size and level."""
    scores_url: Annotated[str, BeforeValidator(_read_scores_url)] | None = None
    """Where the leaderboard answers: a whole address, or a path such as scores/."""
    refused_names: Annotated[
        tuple[Annotated[str, BeforeValidator(_read_refused_name)], ...], values.Listed
    ] = ()
    """Names and words that no nickname on the leaderboard may hold."""
    public: values.AnyPath | None = None
    """A folder that is copied as it is to the site's root."""
    output: values.AnyPath = Field(default=Path("../output"), validate_default=True)
    """The folder for the site and the sheets, which any build can draw again."""
    data: values.AnyPath = Field(default=Path("../data"), validate_default=True)
    """The folder for the ledger and the leaderboard. Set `output` alone, and they go there."""

    _root: str = PrivateAttr("")
    _file: Path = PrivateAttr()
    _configured_output: Path = PrivateAttr()

    @property
    def file(self) -> Path:
        """The settings file itself."""
        return self._file

    @property
    def output_is_from_flag(self) -> bool:
        return self.output != self._configured_output

    @property
    def ledger_is_in_output(self) -> bool:
        """Whether the ledger would be lost with the output folder that the file gives."""
        return self.data == self.output and not self.output_is_from_flag

    @property
    def ledger_folder(self) -> Path:
        return self.data / "ledger"

    @property
    def site_folder(self) -> Path:
        return self.output / "site"

    @property
    def root(self) -> str:
        """Where this site is within the main one: `de/` for a translation, or else nothing."""
        return self._root

    @property
    def sites(self) -> tuple["Publication", ...]:
        """The main site, and then each translation."""
        return self, *self.translations

    def pool_boards(self, size: int) -> int:
        """How many unlimited boards of this size there are at each level."""
        return self.pool_size or USUAL_POOL_SIZES.get(size, USUAL_POOL_SIZE)

    def address_of(self, link: str, site: "Publication") -> str | None:
        """Where an owner's link in one of the `sites` leads, from that site's root.

        A translation's link to a page that it lacks leads to the main site's.
        """
        if contents.leaves_the_site(link) or contents.DATED.fullmatch(link):
            return link
        if own := contents.find(link, site._addresses()):
            return own
        translated = (each.root + one for each in self.translations for one in each._addresses())
        found = contents.find(link, [*self._addresses(), *translated])
        return found and "../" * bool(site.root) + found

    def _addresses(self) -> Iterator[str]:
        yield from (page.address for page in contents.OUR_PAGES)
        yield from map(contents.page_address, self.pages)
        yield from [addresses.FEED] if self.base_url else ()
        if self.templates:
            yield from (f"static/{name}" for name, _ in visible_files(self.templates / "static"))
        if self.public and not self.root:
            yield from (name for name, _ in visible_files(self.public))


TRANSLATED_KEYS = (
    *("title", "tagline", "footer", "copyright", "pages", "menu", "head_html", "days"),
    *("logo", "accent", "font", "bold_font", "templates", "paper", "large_print"),
)
"""What a translation may set."""
_SHARED_KEYS = dict.fromkeys(
    Publication.model_fields.keys() - TRANSLATED_KEYS,
    "is the same in every language, so it goes at the top of the file only",
) | {"language": "is not needed: the translation's name is its language"}


def load_publication(
    path: Path, output: Path | None = None, *, needs_seed: bool = True
) -> Publication:
    """Read a configuration; `output` replaces its output folder.

    A job that only reads stored days has no need of the secret seed.
    """
    document = read_settings(path)
    if not needs_seed:
        document.data["seed"] = "unused"
    clients = take_clients(document)
    variants = take_variants(document, "translations", _SHARED_KEYS, "de: {title: Hitori}")
    config = to_model_with_days(document, Publication)
    config._file, config._configured_output = path.resolve(), config.output
    config = _with_folders(config, output)
    languages = {config.language}
    translations = load_variants(variants, lambda each: _translation(each, config, languages))
    config = config.model_copy(update={"translations": tuple(translations), "clients": clients})
    for source, site in zip([document, *variants], config.sites, strict=True):
        check_folders(source, site, path)
        _check_links(source, site, config)
    return config


def _with_folders(config: Publication, output: Path | None) -> Publication:
    """Without a `data` key, an output folder that is named or holds a ledger serves for both."""
    if output:
        config = config.model_copy(update={"output": output.resolve()})
    named = config.model_fields_set
    if "data" not in named and ("output" in named or (config.output / "ledger").is_dir()):
        return config.model_copy(update={"data": config.output})
    return config


def _translation(variant: Variant, main: Publication, languages: set[str]) -> Publication:
    """The site in one more language, which joins `languages`. It has only its own `days`."""
    try:
        if (language := read_language(variant.name)) in languages:
            raise ValueError(f"the site is already in {language}")
    except ValueError as error:
        variant.fault((), str(error))
        variant.refuse_if_faulty()
    languages.add(language)
    variant.data |= {"language": language, "days": variant.overrides.get("days")}
    if main_language(language) != main_language(main.language):
        # Without a tagline, the site is described in our words, which are translated.
        variant.data["tagline"] = variant.overrides.get("tagline") or ""
    site, root = to_model_with_days(variant, Publication), f"{language}/"
    scores_url = main.scores_url
    if scores_url and not contents.leaves_the_site(scores_url.removeprefix("../")):
        scores_url = f"../{scores_url}"
    base_url = main.base_url and main.base_url + root
    folders = {"output": main.output, "data": main.data}
    site = site.model_copy(update={"base_url": base_url, "scores_url": scores_url, **folders})
    site._root = root
    return site


def _check_links(document: Document, site: Publication, main: Publication) -> None:
    folders = {each.language.lower() for each in main.translations}
    for place, path in enumerate(() if site.root else site.pages):
        if contents.slug(path.stem) in folders:
            cause = f"{path.name} would have a translation's address; give the file another name"
            document.fault(("pages", place), cause)
    for place, entry in enumerate(site.menu):
        if not main.address_of(entry.link, site):
            hint = did_you_mean(entry.link, site._addresses()) or (
                "; list its Markdown under `pages`, put the file in `public`, or give a whole "
                "address that starts with https://"
            )
            document.fault(("menu", place, "link"), f"{entry.link!r:.60} leads nowhere{hint}")
    document.refuse_if_faulty()

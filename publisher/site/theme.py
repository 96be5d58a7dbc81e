"""Our templates under the user's, and what every page is given."""

import posixpath
import re
import traceback
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from types import CodeType
from typing import ClassVar, NamedTuple
from urllib.parse import quote

from jinja2 import (
    BytecodeCache,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    FunctionLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    select_autoescape,
)
from jinja2.bccache import Bucket
from markupsafe import Markup

from publisher.config.papers import PaperSize
from publisher.config.publication import Publication
from publisher.draw import svg
from publisher.site.accent import Accent
from publisher.site.joining import COPY_AGAIN, Sources
from publisher.site.navigation import Navigation, OwnPage
from publisher.site.own_files import CUSTOM_STYLE, TEMPLATE_KINDS, check_own_files
from publisher.support import addresses
from publisher.support.bundled import TEMPLATES
from publisher.support.errors import InputError
from publisher.support.files import digest, digest_files, read_text, visible_files
from publisher.support.targets import Files, Target
from publisher.wording.branding import Branding

MOST_TEMPLATE_BYTES = 1024 * 1024
VERSION_LENGTH = 10
_SURROGATE = re.compile(r"[\ud800-\udfff]")
"""JavaScript's way to escape an emoji leaves two of these, which UTF-8 cannot hold."""
_END_OF_HEAD = re.compile(r"(?i)</head\s*>|<body\b")
_WHOLE_ADDRESS = re.compile(r"(?i)[a-z][a-z0-9+.-]*:|//")
_SCRIPTED_TEMPLATES = "play/", "worksheet.html"
_ID = re.compile(r"""\sid\s*=\s*["']?([\w-]+)""")
_OPTIONAL_IDS = {"board-sharing", "share-board", "share-board-note", "share-board-line"}
"""These fill the block `links` of play/unlimited.html, which a user may fill with other things."""
_FROM_A_TRANSLATION = 'export const TO_MAIN_SITE = "../";'


class Sheets(NamedTuple):
    """Which PDFs each day has, and the course."""

    papers: tuple[str, ...]
    large_print: bool
    course_papers: tuple[PaperSize, ...]


@dataclass(frozen=True, repr=False)
class Theme:
    """`digest` names all that pages depend on, and is all that shows in `repr`."""

    branding: Branding
    overrides: Path | None
    logo: str | None
    """The logo's address."""
    style_sheets: tuple[str, ...]
    accent: Accent
    sheets: Sheets
    has_leaderboard: bool
    navigation: Navigation
    head_html: str
    digest: str
    own_templates: Mapping[str, str] = field(compare=False)
    """By name, the text of each template in `overrides`."""
    own_pages: tuple[OwnPage, ...] = field(compare=False)
    """`digest` leaves out their text, on which no other page depends."""
    versions: Mapping[str, str] = field(default_factory=dict, compare=False)
    """By address, the hash of each style and script."""

    def __repr__(self) -> str:
        return f"Theme({self.digest})"

    @classmethod
    def of(
        cls,
        config: Publication,
        branding: Branding,
        main: Publication | None = None,
        has_course: bool = True,
    ) -> "Theme":
        """A translation needs its `main` site. Mistakes in the user's files are raised now."""
        ours, theirs = _templates(TEMPLATES), _templates(config.templates)
        logo = f"static/logo{config.logo.suffix.lower()}" if config.logo else None
        styles: tuple[str, ...] = ("static/site.css", "static/theme.css")
        if config.templates and (config.templates / CUSTOM_STYLE).is_file():
            styles += (CUSTOM_STYLE,)
        texts = {name: read_text(path, MOST_TEMPLATE_BYTES) for name, path in theirs.items()}
        if config.templates:
            check_own_files(config.templates)
        pages: tuple[OwnPage, ...] = ()
        if config.pages:
            from publisher.site.own_pages import read_pages  # Its parser is slow to import.

            pages = tuple(read_pages(config, main or config))
        navigation = Navigation.of(config, main or config, branding.words, pages)
        head = read_text(config.head_html, MOST_TEMPLATE_BYTES).strip() if config.head_html else ""
        if head and not head.startswith("<"):  # The wrong file, such as the config, may be private.
            raise InputError(f"{config.head_html}: is not HTML, since it does not start with a tag")
        accent = Accent.of(config.accent)
        sheets = Sheets(config.paper, config.large_print, config.paper if has_course else ())
        settings = logo, styles, accent, sheets, bool(config.scores_url), navigation, head
        summary = digest(repr((branding, settings, texts)), digest_files(ours.values()))
        theme = cls(branding, config.templates, *settings, summary, texts, pages)
        for name, path in theirs.items():
            try:
                _environment(theme).get_template(name)
            except TemplateSyntaxError as error:
                raise _blame(error, theme) from None
            except SyntaxError as error:  # Python's, so its line is not the template's.
                raise InputError(f"{path}: {error.msg}") from None
            except RecursionError:
                raise InputError(f"{path}: it is nested too deeply") from None
        return theme

    def with_versions(self, targets: Iterable[Target]) -> "Theme":
        """A theme whose links to the styles and scripts among `targets` change as those do."""
        versions = {
            path: digest(data)[:VERSION_LENGTH]
            for target in targets
            if target.name.endswith((".css", ".js"))
            for path, data in target.files().items()
        }
        return replace(self, versions=versions, digest=digest(self.digest, repr(versions)))

    def versioned(self, address: str) -> str:
        """An address with its content's hash, if it is a style's or a script's."""
        if address in _our_parts():
            raise ValueError(f"{address} is not published by itself. {COPY_AGAIN}")
        return f"{address}?v={self.versions[address]}" if address in self.versions else address

    def target(self, template: str, address: str, /, **context: object) -> Target:
        """The target of a page whose `context` is cheap to make, since every night makes it."""
        return Target(address, _draw_page, self, template, address, context)

    def page(self, template: str, address: str, /, **context: object) -> dict[str, bytes]:
        """Render a page. In it, `url(address)` links to any address from the site's root."""

        def url(target: str) -> str:
            return _relative(self.versioned(target), address)

        given = {"address": address, "url": url, "versions": self.navigation.counterparts(address)}
        text = self.render(template, **{**given, **context})
        # Here and not in base.html, so that it reaches the pages of a user's own base.html too.
        if self.head_html and template.endswith(".html") and "play/embed" not in template:
            text = _END_OF_HEAD.sub(lambda end: f"{self.head_html}\n{end[0]}", text, count=1)
        return {address: text.encode()}

    def render(self, template: str, /, **context: object) -> str:
        try:
            loaded = _environment(self).get_template(template)
            text = loaded.render(context)
        except Exception as error:  # A user's template can fail as any Python expression can.
            if not self.own_templates:
                raise
            raise _blame(error, self) from None
        if half := _SURROGATE.search(text):
            raise InputError(
                f"{loaded.filename}: {half[0]!r} is half of a character, here or in a template "
                "that this one uses; type the character itself"
            )
        if template.startswith(_SCRIPTED_TEMPLATES):
            self._check_ids(template, context, text)
        return text

    def _check_ids(self, template: str, context: Mapping[str, object], text: str) -> None:
        """The scripts find a page's elements by id, and stop at one that is not there."""
        suspects = [name for name in self.own_templates if name.startswith(_SCRIPTED_TEMPLATES)]
        if not suspects:
            return
        our_text = replace(self, overrides=None, own_templates={}).render(template, **context)
        lacking = set(_ID.findall(our_text)) - set(_ID.findall(text)) - _OPTIONAL_IDS
        for name, element in product(suspects, sorted(lacking)):
            ours = TEMPLATES / name
            if ours.is_file() and f'"{element}"' in ours.read_text(encoding="utf-8"):
                cause = f'has no element with id="{element}", which the scripts need'
                raise InputError(f"{_templates(self.overrides)[name]}: {cause}. {COPY_AGAIN}")

    def absolute(self, address: str) -> str:
        """The address in full, which only a site with a `base_url` has."""
        base, path = self.branding.base_url or "", self.versioned(address)
        if self.navigation.root and path.startswith("../"):
            base, path = base.removesuffix(self.navigation.root), path.removeprefix("../")
        folder, slash, name = path.rpartition("/")
        roots = (language.root for language in self.navigation.languages)
        if name == addresses.HOME and (not folder or folder + slash in roots):
            path = folder + slash
        return base + (path if path.isascii() else quote(path, safe="/?=&#%"))

    def static_files(self) -> Sources:
        made = {"static/main-site.js": _FROM_A_TRANSLATION} if self.navigation.root else {}
        return Sources(_our_static_files(), _static_files(self.overrides), made)


def _draw_page(theme: Theme, template: str, address: str, context: Mapping[str, object]) -> Files:
    return theme.page(template, address, **context)


def _relative(target: str, page: str) -> str:
    if _WHOLE_ADDRESS.match(target):
        return target
    folder, name = posixpath.split(page)
    if (folder and name == addresses.HOME) or target.startswith("../"):
        # Some hosts show `a/b/index.html` at `a/b`, from where `..` climbs one folder too far.
        # It stops at a host's root, so a link by way of the site's root is right there either way.
        return "../" * page.count("/") + target
    return posixpath.relpath(f"/{target}", f"/{folder}")


def _static_files(folder: Path | None) -> dict[str, Path]:
    files = visible_files(folder / "static") if folder else ()
    return {f"static/{name}": path for name, path in files}


@cache
def _our_static_files() -> dict[str, Path]:
    return _static_files(TEMPLATES)


@cache
def _our_parts() -> set[str]:
    return Sources(_our_static_files(), {}).parts


def _templates(folder: Path | None) -> dict[str, Path]:
    return {
        name: path
        for name, path in (visible_files(folder) if folder else ())
        if path.suffix in TEMPLATE_KINDS and not name.startswith("static/")
    }


class _Compiled(BytecodeCache):
    """Every language has its own environment, but a template need be compiled only once."""

    code: ClassVar[dict[tuple[str, str], CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self.code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key, bucket.checksum] = bucket.code


@lru_cache(maxsize=32)
def _environment(theme: Theme) -> Environment:
    ours = FileSystemLoader(TEMPLATES)

    def theirs(name: str) -> tuple[str, str, None] | None:
        text = theme.own_templates.get(name)
        return None if text is None else (text, str(Path(theme.overrides or "", name)), None)

    environment = Environment(
        loader=ChoiceLoader([FunctionLoader(theirs), ours, PrefixLoader({"default": ours})]),
        autoescape=select_autoescape((), ("css",), default=True),
        extensions=["jinja2.ext.do"],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,  # A night draws too few pages to repay it.
        bytecode_cache=_Compiled(),
    )
    environment.globals.update(
        site=theme.branding,
        words=theme.branding.words,
        addresses=addresses,
        absolute=theme.absolute,
        picture=lambda *given, **named: Markup(svg.inline(*given, **named)),
        logo=theme.logo,
        style_sheets=theme.style_sheets,
        sheets=theme.sheets,
        has_leaderboard=theme.has_leaderboard,
        navigation=theme.navigation,
    )
    return environment


def _blame(error: Exception, theme: Theme) -> InputError:
    """Name the line of the user's template that is nearest to a failure, or else ours."""
    if isinstance(error, TemplateSyntaxError):
        # For an unclosed comment or raw block, Jinja gives the file as `name`.
        return InputError(f"{error.filename or error.name}:{error.lineno}: {error.message}")
    # Jinja puts templates' own names and lines in the traceback.
    frames = traceback.extract_tb(error.__traceback__)[::-1]
    places = (
        f"{frame.filename}:{frame.lineno}"
        for templates in map(_templates, (theme.overrides, TEMPLATES))
        for frame in frames
        if Path(frame.filename) in templates.values()
    )
    return InputError(f"{next(places, theme.overrides)}: {_explain(error)}")


def _explain(error: Exception) -> str:
    match error:
        case TemplateNotFound():
            return f"there is no template named {error.name}"
        case RecursionError():
            return 'the template uses itself; to extend ours, write "default/" before its name'
        case KeyError():
            return f"there is no wording or value named {error}"
    return str(error) or type(error).__name__

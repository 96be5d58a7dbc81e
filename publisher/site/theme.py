"""Our templates under the user's, and what every page is given."""

import posixpath
import re
import traceback
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from jinja2 import (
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
from markupsafe import Markup

from publisher.config.publication import Publication
from publisher.draw import svg
from publisher.site.joining import Sources
from publisher.site.own_files import CUSTOM_STYLE, TEMPLATE_KINDS, check_own_files
from publisher.site.upgrading.release_1_0 import ENTRY_FOR_1_0_SCRIPT
from publisher.support import addresses
from publisher.support.bundled import TEMPLATES
from publisher.support.errors import InputError
from publisher.support.files import digest, digest_files, read_text, visible_files
from publisher.support.targets import Files, Target
from publisher.text.branding import Branding

MOST_TEMPLATE_BYTES = 1024 * 1024
VERSION_LENGTH = 10
SURROGATE = re.compile(r"[\ud800-\udfff]")
"""JavaScript's way to escape an emoji leaves two of these, which UTF-8 cannot hold."""


@dataclass(frozen=True)
class Theme:
    """`digest` names all that pages depend on, and is all that shows in `repr`."""

    branding: Branding = field(repr=False)
    overrides: Path | None = field(repr=False)
    logo: str | None = field(repr=False)
    """Its address."""
    style_sheets: tuple[str, ...] = field(repr=False)
    has_leaderboard: bool = field(repr=False)
    digest: str
    versions: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    """By address, the hash of each style and script."""

    @classmethod
    def of(cls, config: Publication, branding: Branding) -> "Theme":
        """Mistakes in the syntax of a user's templates are raised now."""
        ours, theirs = _templates(TEMPLATES), _templates(config.templates)
        logo = f"static/logo{config.logo.suffix.lower()}" if config.logo else None
        sheets: tuple[str, ...] = ("static/site.css", "static/theme.css")
        if config.templates and (config.templates / CUSTOM_STYLE).is_file():
            sheets += (CUSTOM_STYLE,)
        texts = [read_text(path, MOST_TEMPLATE_BYTES) for path in theirs.values()]
        if config.templates:
            check_own_files(config.templates)
        settings = logo, sheets, bool(config.scores_url)
        parts = repr((branding, settings, list(theirs))), digest_files(ours.values()), *texts
        theme = cls(branding, config.templates, *settings, digest(*parts))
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
        if address not in self.versions:
            address = ENTRY_FOR_1_0_SCRIPT.get(address, address)
        return f"{address}?v={self.versions[address]}" if address in self.versions else address

    def page(self, template: str, address: str, /, **context: object) -> Files:
        """Render a page. In it, `url(address)` links to any address from the site's root."""

        def url(target: str) -> str:
            return _relative(self.versioned(target), address)

        text = self.render(template, **{"address": address, "url": url, **context})
        return {address: text.encode()}

    def render(self, template: str, /, **context: object) -> str:
        try:
            loaded = _environment(self).get_template(template)
            text = loaded.render(context)
        except Exception as error:  # A user's template can fail as any Python expression can.
            if not _templates(self.overrides):
                raise
            raise _blame(error, self) from None
        if half := SURROGATE.search(text):
            raise InputError(
                f"{loaded.filename}: {half[0]!r} is half of a character, here or in a template "
                "that this one uses; type the character itself"
            )
        return text

    def absolute(self, address: str) -> str:
        """An address in full. It needs `base_url`."""
        path = "" if address == addresses.HOME else self.versioned(address)
        return f"{self.branding.base_url}{path}"

    def template_texts(self) -> list[str]:
        """The user's own templates, which may hold words that are in no wording file."""
        return [
            read_text(path, MOST_TEMPLATE_BYTES) for path in _templates(self.overrides).values()
        ]

    def static_files(self) -> Sources:
        return Sources(_static_files(TEMPLATES), _static_files(self.overrides))


def _relative(target: str, page: str) -> str:
    folder, name = posixpath.split(page)
    if folder and name == addresses.HOME:
        # Some hosts show `a/b/index.html` at `a/b`, from where `..` climbs one folder too far.
        # It stops at a host's root, so a link by way of the site's root is right there either way.
        return "../" * page.count("/") + target
    return posixpath.relpath(f"/{target}", f"/{folder}")


def _static_files(folder: Path | None) -> dict[str, Path]:
    files = visible_files(folder / "static") if folder else ()
    return {f"static/{name}": path for name, path in files}


def _templates(folder: Path | None) -> dict[str, Path]:
    return {
        name: path
        for name, path in (visible_files(folder) if folder else ())
        if path.suffix in TEMPLATE_KINDS and not name.startswith("static/")
    }


@lru_cache(maxsize=4)
def _environment(theme: Theme) -> Environment:
    ours, their_files = FileSystemLoader(TEMPLATES), _templates(theme.overrides)

    def theirs(name: str) -> tuple[str, str, None] | None:
        path = their_files.get(name)
        return (read_text(path, MOST_TEMPLATE_BYTES), str(path), None) if path else None

    environment = Environment(
        loader=ChoiceLoader([FunctionLoader(theirs), ours, PrefixLoader({"default": ours})]),
        autoescape=select_autoescape((), ("css",), default=True),
        extensions=["jinja2.ext.do"],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.globals.update(
        site=theme.branding,
        words=theme.branding.words,
        addresses=addresses,
        absolute=theme.absolute,
        picture=lambda *given, **named: Markup(svg.inline(*given, **named)),
        logo=theme.logo,
        style_sheets=theme.style_sheets,
        has_leaderboard=theme.has_leaderboard,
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

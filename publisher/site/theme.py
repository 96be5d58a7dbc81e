"""Our templates under the user's, and what every page is given."""

import posixpath
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from publisher import addresses
from publisher.bundled import TEMPLATES
from publisher.config.publication import Publication
from publisher.files import digest, digest_files
from publisher.imprint import Imprint
from publisher.targets import Files


@dataclass(frozen=True)
class Theme:
    """`digest` names all that pages depend on, and is all that shows in `repr`."""

    imprint: Imprint = field(repr=False)
    overrides: Path | None = field(repr=False)
    digest: str

    @classmethod
    def of(cls, config: Publication, imprint: Imprint) -> "Theme":
        folders = filter(None, (TEMPLATES, config.templates))
        pages = [path for folder in folders for path in sorted(folder.rglob("*.html"))]
        return cls(imprint, config.templates, digest(repr(imprint), digest_files(pages)))

    def page(self, template: str, address: str, /, **context: object) -> Files:
        """Render a page. In it, `url(address)` links to any address from the site's root."""

        def url(target: str) -> str:
            return posixpath.relpath(f"/{target}", posixpath.dirname(f"/{address}"))

        page = _environment(self).get_template(template)
        return {f"site/{address}": page.render(address=address, url=url, **context).encode()}

    def static_files(self) -> dict[str, bytes]:
        return {
            path.relative_to(folder / "static").as_posix(): path.read_bytes()
            for folder in filter(None, (TEMPLATES, self.overrides))
            for path in sorted((folder / "static").rglob("*"))
            if path.is_file()
        }


@lru_cache(maxsize=4)
def _environment(theme: Theme) -> Environment:
    ours = FileSystemLoader(TEMPLATES)
    theirs = [FileSystemLoader(theme.overrides)] if theme.overrides else []
    environment = Environment(
        loader=ChoiceLoader([*theirs, ours, PrefixLoader({"default": ours})]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(site=theme.imprint, words=theme.imprint.words, addresses=addresses)
    return environment

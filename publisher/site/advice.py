"""What a build says of settings and files that may not do what their owner meant."""

import re
from collections.abc import Iterator
from pathlib import Path

from publisher.config.languages import ENGLISH, main_language
from publisher.config.publication import Publication
from publisher.config.yamlfile import read_yaml
from publisher.site.own_files import unused_files
from publisher.support.bundled import SAMPLE_CONFIG
from publisher.wording.files import file_names, nothing_uses
from publisher.wording.words import Wording


def advice(config: Publication) -> list[str]:
    """Each line is given once, however many of the site's languages it holds for."""
    return list(dict.fromkeys(line for site in config.sites for line in _advice(site, config)))


def _advice(site: Publication, main: Publication) -> Iterator[str]:
    names = [name for name in file_names() if name != "book"]
    languages = [each.language for each in main.sites]
    yield from Wording.load(site.templates, site.language).advice(names, languages)
    if main_language(site.language) != ENGLISH:
        starter = read_yaml(SAMPLE_CONFIG / "publisher.yaml").data
        for key in "title", "tagline":
            if getattr(site, key) == starter[key]:
                place = f"translations.{site.language}.{key}" if site.root else key
                yield (
                    f"The site in `{site.language}` still has the starter's English {key}. "
                    f"Set `{place}`."
                )
    if not site.templates:
        return
    for path, _ in unused_files(site.templates):
        remedy = "To copy a file to the site, put it under static/."
        if path.suffix == ".html":
            remedy = "For a page of your own, write it in Markdown and list it under `pages`."
        yield f"{nothing_uses(path)}. {remedy}"
    base = site.templates / "base.html"
    lacks_menu = (site.pages or site.menu) and _lacks(base, rb"\bnavigation\.|site-links")
    if lacks_menu or (main.translations and _lacks(base, rb"languages")):
        yield (
            f"{base} replaces ours whole, so your `pages`, `menu` or languages are not linked. "
            'Start it with {% extends "default/base.html" %}.'
        )


def _lacks(base: Path, links: bytes) -> bool:
    uses_ours = rb"%[-+\s]*extends\b|" + links
    return base.is_file() and not re.search(uses_ours, base.read_bytes().replace(b"\0", b""))

"""What a build says of settings and files that may not do what their owner meant."""

from collections.abc import Iterator

from publisher.cli.console import tell
from publisher.cli.languages import tell_of_wording
from publisher.config.languages import ENGLISH, main_language
from publisher.config.publication import Publication
from publisher.config.yamlfile import read_yaml
from publisher.site.own_files import lacks_navigation, unused_files
from publisher.support.bundled import SAMPLE_CONFIG
from publisher.text.wording_files import file_names


def tell_of_own_files(config: Publication) -> None:
    names = [name for name in file_names() if name != "book"]
    for site in config.sites:
        tell_of_wording(site, names, [each.language for each in config.sites])
    for line in dict.fromkeys(line for site in config.sites for line in _advice(site, config)):
        tell(line)


def _advice(site: Publication, main: Publication) -> Iterator[str]:
    if main_language(site.language) != ENGLISH:
        starter = read_yaml(SAMPLE_CONFIG / "publisher.yaml").data
        for key in "title", "tagline":
            if getattr(site, key) == starter[key]:
                place = f"translations.{site.language}.{key}" if site.root else key
                yield (
                    f"The site in `{site.language}` still has the starter's English {key}. "
                    f"Set `{place}`."
                )
    for path in unused_files(site.templates) if site.templates else ():
        remedy = "To copy a file to the site, put it under static/."
        if path.suffix == ".html":
            remedy = "For a page of your own, write it in Markdown and list it under `pages`."
        yield f"Nothing uses {path}. {remedy}"
    needs_links = site.pages or site.menu or main.translations
    if needs_links and site.templates and lacks_navigation(site.templates):
        yield (
            f"{site.templates / 'base.html'} replaces ours whole, so your `pages`, `menu` and "
            'languages are not linked. Start it with {% extends "default/base.html" %}.'
        )

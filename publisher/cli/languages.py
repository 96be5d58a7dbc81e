"""The command for translators, and what other commands say of a partial translation."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from publisher.cli.console import tell
from publisher.cli.options import read_option
from publisher.support.errors import counted

if TYPE_CHECKING:
    from publisher.config.titled import Titled


def translate(
    language: Annotated[
        str, typer.Argument(metavar="LANGUAGE", help="A code such as pl or pt-BR.")
    ],
    to_dir: Annotated[
        Path, typer.Option(metavar="DIR", help="The wording/ folder in your template folder.")
    ],
) -> None:
    """Write the wording files to fill in for a language, keeping what is filled."""
    from publisher.config.languages import read_language
    from publisher.config.published import refuse_if_published
    from publisher.wording.translating import how_to_use, write_translation

    refuse_if_published("--to-dir", to_dir)
    tag = read_option("LANGUAGE", language, read_language)
    made = write_translation(tag, to_dir)
    if not made.is_first:
        print(*(f"new: {key}\n" for key in made.new), sep="", end="")
    news = "" if made.is_first or not made.empty else f", {len(made.new):,} of them new"
    tell(f"{to_dir}: {len(made.empty):,} of {counted(made.total, 'key')} to fill in{news}.")
    if made.is_first:
        tell(how_to_use(tag, to_dir.resolve()))


def tell_of_wording(config: "Titled", files: Iterable[str]) -> None:
    """`files` names the wording that the command uses."""
    from publisher.wording.words import Wording

    for line in Wording.load(config.templates, config.language).advice(files):
        tell(line)


COMMANDS = (translate,)

"""The command for translators, and what other commands say of a partial translation."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from publisher.cli.console import counted, tell
from publisher.cli.options import read_option
from publisher.support.errors import InputError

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
    from publisher.support.folders import lock_folder
    from publisher.text import wording_files
    from publisher.text.translating import draft

    tag = read_option("LANGUAGE", language, read_language)
    folder = to_dir.resolve()
    if folder == wording_files.OURS.resolve():
        raise InputError(
            f"--to-dir: {to_dir} holds hitori-publisher's own English; give the wording/ folder "
            f"of your own templates, or {to_dir / tag} to add a language to the program"
        )
    if folder.exists() and not folder.is_dir():
        raise InputError(f"--to-dir: {to_dir} is a file; give a folder")
    with lock_folder(to_dir) as locked:
        is_first_run = not wording_files.files_in(to_dir)
        made = draft(tag, folder)
        locked.replace(made.files)
    if not is_first_run:
        print(*(f"new: {key}\n" for key in made.new), sep="", end="")
    news = "" if is_first_run or not made.empty else f", {len(made.new):,} of them new"
    tell(f"{to_dir}: {len(made.empty):,} of {counted(made.total, 'key')} to fill in{news}.")
    if is_first_run:
        tell(_how_to_use(tag, folder))


def _how_to_use(language: str, folder: Path) -> str:
    wording = folder.parent if folder.name == language else folder
    if wording.name != "wording":
        return "To use the files, move them to a folder named wording in your template folder."
    return f"To use them, set `language: {language}` and `templates: {wording.parent}`."


def tell_of_wording(config: "Titled", files: Iterable[str]) -> None:
    """`files` names the wording that the command uses."""
    from publisher.text.wording import Wording

    for line in Wording.load(config.templates, config.language).advice(files):
        tell(line)


COMMANDS = (translate,)

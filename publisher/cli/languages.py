"""The command for translators, and what other commands say of a partial translation."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from publisher.cli.console import counted, tell
from publisher.cli.options import read_option
from publisher.support.errors import InputError

if TYPE_CHECKING:
    from publisher.config.titled import Titled
    from publisher.text.wording import Wording

KEYS_NAMED = 3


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


def tell_of_fallbacks(words: "Wording", files: Iterable[str] | None = None) -> None:
    """`files` names the wording that the command uses; by default all of it."""
    if keys := words.left_in_english(files):
        named = ", ".join(keys[:KEYS_NAMED]) + (", …" if len(keys) > KEYS_NAMED else "")
        language, folder = words("common.language"), words.overrides or "templates/wording"
        tell(
            f"{counted(len(keys), 'key')} fell back to English ({named}). To fill them in, run: "
            f"hitori-publisher translate {language} --to-dir {folder}"
        )


def tell_of_wording(
    config: "Titled", files: Iterable[str] | None = None, in_use: Sequence[str] = ()
) -> None:
    """`in_use` has all the languages of a site, with the main one first."""
    from publisher.config.languages import main_language
    from publisher.text.wording import Wording
    from publisher.text.wording_files import other_languages

    tell_of_fallbacks(Wording.load(config.templates, config.language), files)
    if config.templates and config.language not in in_use[1:]:
        for folder in other_languages(config.templates, config.language):
            if folder.name not in (*in_use, *map(main_language, in_use)):
                tell(f"{folder} is read only with `language: {folder.name}`.")


COMMANDS = (translate,)

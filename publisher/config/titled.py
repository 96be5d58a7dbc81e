"""The settings that a publication and a book share."""

from typing import Annotated

from pydantic import BeforeValidator

from publisher.config import values
from publisher.config.languages import ENGLISH, read_language
from publisher.config.loading import Model


class Titled(Model):
    """The language and fonts come first, because every printed text is checked against them."""

    language: Annotated[str, BeforeValidator(read_language)] = ENGLISH
    """The readers' language: en, de, es, fr, ja, or any that you translate."""
    font: values.FontFile | None = None
    """A font file for all text: TTF, OTF, TTC or WOFF2."""
    bold_font: values.FontFile | None = None
    """A font file for bold text and titles."""
    templates: values.Folder | None = None
    """A folder of your own wording, styles and templates, which override ours."""
    title: Annotated[str, values.printed(100), values.NotEmpty]
    """The title, of up to 100 characters."""

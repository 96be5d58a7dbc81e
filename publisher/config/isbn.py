"""A book's number."""

import re

from stdnum import isbn
from stdnum.exceptions import InvalidChecksum, ValidationError

from publisher.config.plain import typed


def read_isbn(value: object) -> str:
    """The ISBN as it was typed, once its check digit is verified."""
    text = re.sub(r"(?i)^ISBN(-1[03](?=[: ]))?:? *", "", typed(value)).upper()
    text = re.sub(r"[‐-―−]", "-", text)
    try:
        # The library would take nine digits for a number from before 1974, and not for a slip.
        isbn.validate(text if len(re.findall(r"\w", text)) > 9 else "")
    except InvalidChecksum:
        check = next((digit for digit in "0123456789X" if isbn.is_valid(text[:-1] + digit)), None)
        hint = f": its check digit is {text[-1]}, but the others call for {check}" if check else ""
        raise ValueError(f"{text} is mistyped{hint}") from None
    except ValidationError:
        cause = "is not an ISBN: 13 digits from 978 or 979, or the older 10"
        raise ValueError(f"{text!r:.40} {cause}") from None
    return text


def isbn_digits(text: str) -> str:
    """The same thirteen, however the ISBN was typed."""
    return isbn.compact(text, convert=True)

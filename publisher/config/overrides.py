"""Variants of a config: a book's `editions`, and a publication's `translations` and `clients`.

A variant is the whole config with some keys laid over it. Pairs under a key are laid over one by
one, so `cover: {colour: ...}` keeps the cover's design. A list or a value replaces the one that
was there, and a key with nothing after it goes back to its default.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from publisher.config.yamlfile import Document, Place
from publisher.support.errors import InputError

FOLDER_NAME = re.compile(r"\w[\w-]{0,39}")
"""What an edition or a client may be called, since its name is also its folder's."""

Loaded = TypeVar("Loaded")


@dataclass
class Variant(Document):
    """Its `data` is the whole config. Its mistakes name the place where the value was typed."""

    place: Place = ()
    """Such as `("editions", "large")`."""
    overrides: dict[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.place[-1])

    def sets(self, place: Place) -> bool:
        """Whether it gives a key itself, if only to leave it blank."""
        overrides: Any = self.overrides
        for key in place:
            if not isinstance(overrides, dict):
                break
            if key not in overrides:
                return False
            overrides = overrides[key]
        return True

    def fault(self, place: Place, cause: str) -> None:
        if not place or self.sets(place):
            super().fault((*self.place, *place), cause)
        else:
            # The shared value is sound by itself, so the variant is what disagrees with it.
            super().fault(self.place, f"{self.name_of(place)}: {cause}")


def take_variants(
    document: Document, key: str, shared: Mapping[str, str], example: str
) -> list[Variant]:
    """Move `key` out of the document, and lay each entry under it over what is left.

    `shared` has each key that a variant may not set, with the reason. `example` is one entry.
    Mistakes are recorded in the document, to be raised with its others.
    """
    entries = document.data.pop(key, None) or {}
    if not isinstance(entries, dict):
        document.fault((key,), f"needs a line under it for each one, like `{example}`")
        return []
    refused = {key: "goes at the top of the file only", **shared}
    variants = []
    for name, given in entries.items():
        if not isinstance(overrides := given or {}, dict):
            document.fault((key, name), f"needs `key: value` pairs, like `{example}`")
            continue
        for each in overrides.keys() & refused.keys():
            document.fault((key, name, each), refused[each])
        data = _laid_over(document.data, overrides)
        variants.append(Variant(document.path, data, document.lines, [], (key, name), overrides))
    return variants


def load_variants(variants: list[Variant], load: Callable[[Variant], Loaded]) -> list[Loaded]:
    """Raise the mistakes of all the variants at once.

    Load the config itself first, so that a mistake in a shared key is told once.
    """
    loaded, mistakes = [], []
    for variant in variants:
        try:
            loaded.append(load(variant))
        except InputError as error:
            mistakes.append(str(error))
    if mistakes:
        raise InputError("\n".join(mistakes))
    return loaded


def _laid_over(under: Any, over: Any) -> Any:
    if not isinstance(under, dict) or not isinstance(over, dict):
        return over
    return under | {key: _laid_over(under.get(key), value) for key, value in over.items()}

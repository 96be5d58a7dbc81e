"""Keys laid over a config, and where their mistakes are said to be."""

import pytest

from publisher.config.book import Book
from publisher.config.loading import read_settings, to_model
from publisher.config.overrides import load_variants, take_variants
from publisher.support.errors import InputError

BOOK = """\
title: Calm
subtitle: Forty puzzles
seed: s
sections: [{size: 5, level: easy, count: 4}]
trim: 6x9
cover: {design: band, colour: "#336699"}
variants:
"""


def load(folder, variants):
    (path := folder / "book.yaml").write_text(BOOK + variants)
    document = read_settings(path)
    taken = take_variants(document, "variants", {"seed": "is shared"}, "a: {trim: 6x9}")
    book = to_model(document, Book)
    return book, load_variants(taken, lambda variant: to_model(variant, Book))


def test_pairs_are_laid_over_one_by_one_and_a_blank_key_is_the_default(tmp_path):
    book, (changed, same) = load(tmp_path, "  a: {cover: {colour: abc}, subtitle: }\n  b:\n")
    assert (changed.cover.design, changed.cover.colour, changed.subtitle) == ("band", "#aabbcc", "")
    assert (book.cover.colour, book.subtitle) == ("#336699", "Forty puzzles")
    assert same == book


@pytest.mark.parametrize(
    ("variants", "messages"),
    [
        (
            "  a:\n    cover:\n      colour: blue\n  b: {titel: X}\n",
            [":10: variants.a.cover.colour: 'blue' is", ":11: variants.b.titel: unknown key; did"],
        ),
        ("  a: {printer: custom}\n", [":8: variants.a.printer: "]),
        ("  a: {cover: {lettering: false}}\n", [":8: variants.a.cover.lettering: can be false"]),
        ("  a: {seed: t}\n", [":8: variants.a.seed: is shared"]),
        ("  a: {variants: {}}\n", [":8: variants.a.variants: goes at the top"]),
        ("  a: large\n", [":8: variants.a: needs `key: value` pairs, like `a: {trim: 6x9}`"]),
        ("  - a\n", [":7: variants: needs a line under it"]),
    ],
)
def test_a_mistake_is_named_at_the_place_of_the_override(tmp_path, variants, messages):
    with pytest.raises(InputError) as refusal:
        load(tmp_path, variants)
    lines = str(refusal.value).splitlines()
    assert all(message in line for message, line in zip(messages, lines, strict=True))


def test_a_shared_value_that_only_a_variant_refuses_is_named_with_the_variant(tmp_path):
    (path := tmp_path / "book.yaml").write_text(f"{BOOK}  a: {{printer: lulu}}\n")
    (variant,) = take_variants(read_settings(path), "variants", {}, "")
    variant.fault(("cover", "design"), "is not made")
    assert variant.mistakes == [(8, f"{path}:8: variants.a: cover.design: is not made")]

"""The three rules, set as a numbered list, and a solved example."""

from dataclasses import replace

from publisher.draw import marks
from publisher.draw.marks import MM, Block
from publisher.draw.panels import Panel, side_for_type
from publisher.draw.shapes import Shading
from publisher.draw.symbols import Symbols
from publisher.draw.teaching.examples import SHOWPIECE
from publisher.draw.typeset import Style, Typeset
from publisher.print.fitting import GAP, share
from publisher.wording.words import Wording

LARGEST_EXAMPLE_SIDE = 14 * MM


def numbered_rules(
    words: Wording, number: Style, style: Style, width: float, symbols: Symbols = "numbers"
) -> list[Block]:
    rules = dict(words.tree("common.rules"))
    if symbols != "numbers":
        rules["repeat"] = words(f"print.worksheet.repeat_rule.{symbols}")
    indent = 1.3 * style.size
    return [
        marks.beside(
            [
                marks.widened(
                    marks.lines([words("print.rule_number", number=n)], number, 0), indent
                ),
                marks.paragraph(text, style, width - indent),
            ]
        )
        for n, text in enumerate(rules.values(), 1)
    ]


def solved_example(
    words: Wording,
    typeset: Typeset,
    width: float,
    height: float,
    symbols: Symbols = "numbers",
    shading: Shading = "solid",
) -> Block:
    """A puzzle beside its answer, or nothing if the room is too small for them."""
    answer, half = replace(SHOWPIECE, shading=shading, symbols=symbols), share(width, 2, GAP)
    panels = (
        Panel(replace(answer, shaded=()), typeset, words("print.booklet.example")),
        Panel(answer, typeset, words("print.booklet.example_answer")),
    )
    side = min(LARGEST_EXAMPLE_SIDE, *(panel.side_within(half, height) for panel in panels))
    if side < side_for_type(max(9, typeset.smallest)):
        return marks.space(0)
    return marks.beside([panel.block(side, half) for panel in panels], GAP)

"""The three rules, set as a numbered list."""

from publisher.draw import marks
from publisher.draw.marks import Block
from publisher.draw.symbols import Symbols
from publisher.draw.typeset import Style
from publisher.wording.words import Wording


def numbered_rules(
    words: Wording, number: Style, style: Style, width: float, symbols: Symbols = "numbers"
) -> list[Block]:
    rules = dict(words.tree("common.rules"))
    if symbols != "numbers":
        rules["repeat"] = words(f"print.worksheet.repeat_rule.{symbols}")
    indent = 1.3 * style.size
    listed = []
    for n, text in enumerate(rules.values(), 1):
        label = marks.lines([words("print.rule_number", number=n)], number, 0)
        rule = marks.paragraph(text, style, width - indent)
        listed.append(marks.beside([marks.widened(label, indent), rule]))
    return listed

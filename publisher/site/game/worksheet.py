"""worksheet.html, which holds the lessons and shapes that its script may print."""

from collections.abc import Mapping

from publisher.config.papers import PER_PAGE
from publisher.draw.symbols import SHAPES
from publisher.draw.teaching.examples import examples_of
from publisher.engine.chains import LONGEST_CHAIN
from publisher.engine.techniques import RUNG_OF
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files


def draw_worksheet(theme: Theme, choices: Mapping[str, object]) -> Files:
    return theme.page(
        "worksheet.html",
        addresses.WORKSHEET,
        per_page=PER_PAGE,
        shapes=SHAPES.values(),
        rungs=RUNG_OF,
        examples={technique: examples_of(technique, theme.branding.words) for technique in RUNG_OF},
        longest=LONGEST_CHAIN,
        **choices,
    )

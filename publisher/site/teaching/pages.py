"""The rules, the walkthrough and a page for each rung of the ladder."""

from collections.abc import Iterator

from publisher.draw.shapes import Diagram
from publisher.draw.teaching import boards
from publisher.draw.teaching.examples import SHOWPIECE, solved
from publisher.engine.chains import LONGEST_CHAIN
from publisher.engine.techniques import LADDER
from publisher.site.solution import ExplainedPuzzle
from publisher.site.teaching import lessons
from publisher.site.teaching.misses import idle_squares, misses
from publisher.site.theme import Theme
from publisher.support import addresses
from publisher.support.targets import Files, Target


def teaching_targets(theme: Theme) -> Iterator[Target]:
    yield Target(addresses.RULES, _rules, theme)
    yield Target(addresses.WALKTHROUGH, _walkthrough, theme)
    paths = [addresses.TECHNIQUES, addresses.technique(lessons.GUESSING)]
    paths += [addresses.technique(rung.name) for rung in LADDER]
    yield Target(addresses.TECHNIQUES, _techniques, theme, paths=paths)


def _rules(theme: Theme) -> Files:
    return theme.page(
        "rules.html",
        addresses.RULES,
        start=Diagram(SHOWPIECE.board),
        answer=SHOWPIECE,
        rules=lessons.rule_pictures(),
        myths=lessons.myth_pictures(),
    )


def _walkthrough(theme: Theme) -> Files:
    solution = ExplainedPuzzle.of(solved(boards.WALKTHROUGH), theme.branding.words)
    frames = zip(solution.steps, solution.diagrams(), strict=True)
    return theme.page(
        "walkthrough.html", addresses.WALKTHROUGH, solution=solution, frames=list(frames)
    )


def _techniques(theme: Theme) -> Files:
    words = theme.branding.words
    examples = {rung.name: lessons.examples(rung, words) for rung in LADDER}
    within = lessons.shortest_chain(boards.AT_THE_LIMIT, words)
    beyond = lessons.shortest_chain(boards.PAST_THE_LIMIT, words)
    shared = {"names": lessons.RUNG_NAMES, "longest": LONGEST_CHAIN}
    files = {
        **theme.page(
            "techniques/index.html",
            addresses.TECHNIQUES,
            ladder=LADDER,
            examples=examples,
            beyond=beyond,
            **shared,
        ),
        **theme.page(
            "techniques/guessing.html",
            addresses.technique(lessons.GUESSING),
            name=lessons.GUESSING,
            top_level=LADDER[-1].level,
            within=within,
            beyond=beyond,
            **shared,
        ),
    }
    for rung in LADDER:
        files |= theme.page(
            "techniques/rung.html",
            addresses.technique(rung.name),
            name=rung.name,
            level=rung.level,
            examples=examples[rung.name],
            exercise=lessons.exercise(rung, words),
            misses=misses(rung, words),
            idle=idle_squares(rung),
            **shared,
        )
    return files

"""The six-week course and its key. Its boards are stored, so a key fits any release's sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from publisher.boardfiles.reading import find_boards
from publisher.config.papers import PaperSize
from publisher.draw import marks
from publisher.draw.marks import Mark
from publisher.draw.typeset import Typeset
from publisher.print.fitting import GAP
from publisher.print.frame import SheetFrame
from publisher.print.proving import proved
from publisher.print.sheets.board_pages import BoardPages
from publisher.print.sheets.lesson import LESSON_WORDING, Lesson, headed_rules, solved_example
from publisher.support import addresses
from publisher.support.errors import InputError, Warn
from publisher.support.targets import Files, Target
from publisher.support.workers import Workers
from publisher.wording.branding import Branding, check_wording_prints

WEEKS = "triple", "sandwich", "pair", "corner-pair", "last-exit", "pocket"
BOARDS_A_WEEK = 4
BOARDS = Path(__file__).with_name("course.txt")
"""The practice boards, week by week. Never change one: teachers hold printed copies."""


def can_print_course(branding: Branding, warn: Warn) -> bool:
    """A lesson that the fonts cannot print costs the course, and not the day's puzzles."""
    try:
        check_wording_prints(branding.words, branding.fonts, LESSON_WORDING)
    except InputError as error:
        warn(f"the six-week course is left out: {error}")
        return False
    return True


def course_targets(branding: Branding, papers: Sequence[PaperSize]) -> Iterator[Target]:
    for paper in papers:
        paths = [addresses.course(paper), addresses.course(paper, key=True)]
        yield Target(paths[0], _course_files, branding, paper, paths=paths)


def _course_files(branding: Branding, paper: PaperSize) -> Files:
    words, small_print = branding.words, (branding.footer, branding.copyright)
    texts = branding.title, words("print.course.title")
    sheet = SheetFrame(paper, Typeset(branding.fonts), words, *texts, small_print=small_print)
    key, inside = replace(sheet, key=True, masthead=False), replace(sheet, masthead=False)
    practice = replace(inside, name_line=True)
    puzzles = proved(find_boards([BOARDS.read_text("utf-8")], BOARDS.name).boards, Workers(1))
    weeks = [
        words("print.course.week", number=number, technique=words(f"common.techniques.{name}"))
        for number, name in enumerate(WEEKS, 1)
    ]
    pages, answers = [(sheet, sheet.dateline, _opening(sheet, weeks))], []
    for place, (week, technique) in enumerate(zip(weeks, WEEKS, strict=True)):
        own = puzzles[place * BOARDS_A_WEEK :][:BOARDS_A_WEEK]
        pages += [(inside, week, page) for page in Lesson(technique, inside).pages()]
        pages += [(practice, week, page) for page in BoardPages(practice, own).pages(len(own))]
        answers += [([week], page) for page in BoardPages(key, own).pages(len(own))]
    framed = [
        frame.page(content, number, len(pages), week)
        for number, (frame, week, content) in enumerate(pages, 1)
    ]
    return {
        addresses.course(paper): sheet.rendered(framed),
        addresses.course(paper, key=True): key.dated_pdf(answers),
    }


def _opening(sheet: SheetFrame, weeks: Sequence[str]) -> list[Mark]:
    """The rules, a solved example, and what the weeks teach."""
    area, size = sheet.first, 10 if sheet.narrow else 12
    bold, plain = sheet.typeset.bold(size), sheet.typeset.regular(size)
    rules = marks.stack(headed_rules(sheet, size))
    about = marks.paragraph(sheet.words("print.course.about"), plain, area.width)
    plan = marks.stack([about, marks.lines(weeks, bold, area.width)], size / 2)
    example = solved_example(sheet, area.height - rules.height - plan.height - 2 * GAP)
    return marks.stack([rules, example, plan], GAP).at(area.x, area.y)

"""A book's chapters of prose and pictures, as its pages."""

from collections.abc import Sequence

from publisher.draw.marks import Block
from publisher.print.book.design import Design, UnplacedPage
from publisher.print.flow import Chapter, Flowed, as_passages, flow


def chapter(design: Design, title: str, blocks: Sequence[Block]) -> list[UnplacedPage]:
    return book_pages(flow(design, [Chapter(title, as_passages(*blocks))]))


def book_pages(flowed: Flowed) -> list[UnplacedPage]:
    return [
        UnplacedPage(page.marks, page.continued, bookmarks=[(0, title) for title in page.titles])
        for page in flowed.pages
    ]

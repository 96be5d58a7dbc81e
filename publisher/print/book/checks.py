"""The printer's specification, as preflight's requirements for a book's two files."""

from math import ceil

from publisher.draw.marks import INCH, Box
from publisher.draw.typeset import LARGE_PRINT
from publisher.print.book.cover import barcode
from publisher.print.book.cover.wrap import Wrap
from publisher.print.book.plan import Plan
from publisher.print.preflight import Edges, Requirements


def interior_requirements(plan: Plan) -> Requirements:
    book, demands, (width, height) = plan.design.book, plan.design.book.demands, plan.design.size
    bleed, multiple = INCH * demands.interior_bleed, demands.page_multiple

    def margins(pages: int) -> Edges:
        return Edges(INCH * book.least_inside(pages), *[INCH * demands.outside_margin] * 3)

    return Requirements(
        size=(width + bleed + bleed * demands.gutter_bleed, height + 2 * bleed),
        page_counts=range(
            ceil(demands.least_pages / multiple) * multiple, demands.most_pages + 1, multiple
        ),
        least_type=max(demands.least_type, LARGE_PRINT * book.large_print),
        least_line=demands.least_line,
        bleed=bleed,
        gutter_bleed=demands.gutter_bleed,
        least_tint=demands.least_tint / 100,
        most_blank_pages=demands.most_blank_pages,
        blank_last_page=demands.blank_last_page,
        margins=margins,
        pdf_x=demands.pdf_x,
        page_sources={number: page.source for number, page in plan.inserted.items()},
    )


def cover_requirements(wrap: Wrap) -> Requirements:
    book, demands, bleed = wrap.design.book, wrap.design.book.demands, wrap.bleed

    def on_the_sheet(box: Box) -> Box:
        return box._replace(x=box.x + bleed, y=box.y + bleed)

    return Requirements(
        size=(wrap.whole.width, wrap.whole.height),
        page_counts=range(1, 2),
        least_type=demands.least_type,
        # The shapes in someone's own artwork may be as fine as they like.
        least_line=0 if book.cover.whole else demands.least_line,
        grey_only=False,
        hardback=bool(book.case),
        text_areas=[on_the_sheet(area) for area in wrap.text_areas],
        clear_area=on_the_sheet(wrap.barcode_area),
        barcode=on_the_sheet(barcode.plate(wrap)) if barcode.is_printed(wrap) else None,
        pdf_x=demands.pdf_x,
        most_ink=demands.most_ink,
        page_sources={1: book.cover.whole.name} if book.cover.whole else {},
    )

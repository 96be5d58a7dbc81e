"""A Markdown file, set in the book's style. HTML stays text, and nothing is fetched."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode as Node

from publisher.book.imported import picture
from publisher.book.pages.design import Design, UnplacedPage
from publisher.config.values import check_printable
from publisher.draw import marks
from publisher.draw.marks import Block, Patch, Picture
from publisher.draw.spans import Span, set_spans
from publisher.draw.typeset import Style
from publisher.support.errors import InputError
from publisher.wording.markdown import COMMENTS, read_markdown

MOST_PICTURES = 30
LONGEST_HEADING = 120
DEEPEST = 3
"""Lists and quotations, one inside another."""
DEEPEST_EMPHASIS = 10
SHORT_LINE = 45
"""Characters. On a centred page, lines that were typed shorter than this keep their breaks."""
PICTURE_DPI = 150
"""A small picture is printed smaller rather than more coarsely."""


class Markdown:
    def __init__(self, path: Path) -> None:
        self.path = path
        tokens = read_markdown(path)
        # The tree is built and walked by recursion.
        for token in tokens:
            if any(inner.level > DEEPEST_EMPHASIS for inner in token.children or ()):
                line = token.map[0] + 1 if token.map else 1
                raise InputError(f"{path}:{line}: has too many `*` or `_` inside one another")
        root = Node(tokens)
        self.blocks = root.children
        if not self.blocks:
            raise InputError(f"{path}: is empty")
        if sum(node.type == "image" for node in root.walk()) > MOST_PICTURES:
            raise InputError(f"{path}: has more than the limit of {MOST_PICTURES} pictures")

    def pages(self, design: Design) -> list[UnplacedPage]:
        """Each top heading starts a chapter. A few words with no heading are a dedication."""
        setter = _Setter(self.path, design, design.measure)
        if all(node.type == "paragraph" for node in self.blocks):
            narrow = min(design.measure, 26 * design.body.size)
            centred = replace(setter, width=narrow, align="centre")
            whole = marks.stack(block for node in self.blocks for block in centred.blocks(node))
            if whole.height < design.area.height / 2:
                top = 0.3 * (design.area.height - whole.height)
                return [
                    UnplacedPage(whole.at((design.area.width - narrow) / 2, top), numbered=False)
                ]
        first = self.blocks[0]
        chapter_tags = "h1", first.tag if first.type == "heading" else "h1"
        chapters: list[tuple[str, list[Node]]] = [] if first.tag in chapter_tags else [("", [])]
        for node in self.blocks:
            if node.tag in chapter_tags:
                chapters.append((setter.heading_text(node), []))
            else:
                chapters[-1][1].append(node)
        return [
            page for title, nodes in chapters for page in design.chapter(title, setter.all(nodes))
        ]


@dataclass(frozen=True)
class _Setter:
    path: Path
    design: Design
    width: float
    align: marks.Align = "left"
    depth: int = 0

    def all(self, nodes: Sequence[Node]) -> list[Block]:
        """A subheading stays with what follows it."""
        blocks: list[Block] = []
        for node in reversed(nodes):
            own = self.blocks(node)
            if node.type == "heading" and blocks and blocks[0].marks:
                own[-1:] = marks.headed(own[-1], [blocks.pop(0)])
            blocks[:0] = own
        return blocks

    def blocks(self, node: Node) -> list[Block]:
        """Each ends with the space that follows it."""
        size = self.design.body.size
        match node.type:
            case "heading":
                text = self.heading_text(node)
                typeset = self.design.typeset
                style = typeset.display(14, text) if node.tag <= "h2" else typeset.bold(size + 0.5)
                title = marks.paragraph(text, style, self.width)
                return [marks.space(0.5 * size), marks.stack([title, marks.space(0.3 * size)])]
            case "paragraph":
                return [*self._paragraph(node), marks.space((0.3 if node.hidden else 0.8) * size)]
            case "bullet_list" | "ordered_list":
                return [*self._list(node), marks.space(0.5 * size)]
            case "blockquote":
                return list(map(_with_bar, self._indented(node, 1.2 * size, marks.space(0))))
            case "hr":
                rule = marks.widened(marks.rule(48), self.width, "centre")
                return [marks.space(0.5 * size), rule, marks.space(1.3 * size)]
            case "code_block" | "fence":
                typed = self._printable(node.content.expandtabs(4).rstrip(), node)
                spans = [Span(typed, self.design.body)]
                return [*set_spans(spans, self.width, self.align), marks.space(0.8 * size)]
        raise self._refusal(node, "a table cannot be set; write it as a list, or insert a PDF")

    def heading_text(self, node: Node) -> str:
        spans = self._spans(node.children[0].children, self.design.body, " ")
        text = " ".join("".join(span.text for span in spans).split())
        if not 0 < len(text) <= LONGEST_HEADING:
            raise self._refusal(node, f"a heading may have 1 to {LONGEST_HEADING} characters")
        return self._printable(text, node)

    def _paragraph(self, node: Node) -> Iterator[Block]:
        """A picture takes a line of its own."""
        [inline] = node.children
        typed = COMMENTS.sub("\n", inline.content).split("\n")
        short = self.align == "centre" and max(map(len, typed)) < SHORT_LINE
        words: list[Node] = []
        for part in [*inline.children, None]:
            images = [inner for inner in part.walk() if inner.type == "image"] if part else []
            if part:
                words.append(part)
            if images or not part:
                spans = list(self._spans(words, self.design.body, "\n" if short else " "))
                self._printable("".join(span.text for span in spans), node)
                yield from set_spans(spans, self.width, self.align)
                yield from (self._picture(image, node) for image in images)
                words = []

    def _spans(self, nodes: Sequence[Node], style: Style, soft_break: str) -> Iterator[Span]:
        fonts = self.design.typeset.fonts
        for node in nodes:
            match node.type:
                case "text" | "code_inline":
                    yield Span(node.content.replace("\t", " "), style)
                case "softbreak" | "hardbreak":
                    yield Span(soft_break if node.type == "softbreak" else "\n", style)
                case "strong" | "em":
                    # Large print has no italics.
                    slanted = node.type == "em" and not self.design.typeset.large
                    font = fonts.italic_for(_plain(node)) if slanted else fonts.bold
                    yield from self._spans(node.children, replace(style, font=font), soft_break)
                case "link":
                    yield from self._spans(node.children, style, soft_break)
                    address = re.sub(
                        r"^(https?://|mailto:)|/$", "", unquote(str(node.attrs["href"]))
                    )
                    if address not in _plain(node) and _plain(node):
                        yield Span(self.design.words("book.link", address=address), style)

    def _list(self, node: Node) -> Iterator[Block]:
        words, style = self.design.words, self.design.body
        start = int(node.attrs.get("start", 1))
        labels = [
            words("book.list_number", number=number)
            if node.type == "ordered_list"
            else words("book.bullet")
            for number in range(start, start + len(node.children))
        ]
        indent = max(map(style.width, labels)) + 0.7 * style.size
        for item, label in zip(node.children, labels, strict=True):
            yield from self._indented(item, indent, marks.lines([label], style, 0))

    def _indented(self, node: Node, indent: float, label: Block) -> list[Block]:
        if self.depth == DEEPEST:
            raise self._refusal(node, f"lists and quotations may be only {DEEPEST} deep")
        inner = replace(self, width=self.width - indent, depth=self.depth + 1)
        blocks = []
        for block in inner.all(node.children):
            if block.marks:
                block = marks.beside([marks.widened(label, indent), block])
                label = marks.space(0)
            blocks.append(block)
        return blocks

    def _picture(self, image: Node, paragraph: Node) -> Block:
        source = unquote(str(image.attrs["src"])).replace("\\", "/")
        if re.match(r"\w{2,}:|//", source):
            cause = "pictures are not fetched; save it beside this file, and give its name"
            raise self._refusal(paragraph, f"{source:.60}: {cause}")
        if "\0" in source or not (path := self.path.parent / source).is_file():
            raise self._refusal(paragraph, f"there is no picture at {source:.200}")
        try:
            sized = picture.within(path, self.width, 0.5 * self.design.area.height, PICTURE_DPI)
        except ValueError as error:
            raise self._refusal(paragraph, str(error)) from None
        grey = picture.as_jpeg(picture.on_ground(sized.image).convert("L"))
        drawn = Block(
            sized.width, sized.height + 4, [Picture(0, 2, sized.width, sized.height, grey)]
        )
        return marks.widened(drawn, self.width, "centre")

    def _printable(self, text: str, node: Node) -> str:
        try:
            check_printable(text, self.design.typeset.fonts)
        except ValueError as error:
            raise self._refusal(node, str(error)) from None
        return text

    def _refusal(self, node: Node, cause: str) -> InputError:
        return InputError(f"{self.path}:{node.map[0] + 1 if node.map else 1}: {cause}")


def _with_bar(block: Block) -> Block:
    bar = Patch(0, 0, 1.5, block.height, 0.55)
    return replace(block, marks=[bar, *block.marks]) if block.marks else block


def _plain(node: Node) -> str:
    """A picture's description is not printed."""
    if node.type in ("text", "code_inline"):
        return node.content
    return "" if node.type == "image" else "".join(map(_plain, node.children))

"""Markdown, set in the book's style. HTML stays text, and nothing is fetched."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node

from publisher.book.imported import picture
from publisher.book.pages.design import Design, UnplacedPage
from publisher.config.loading import faults_at
from publisher.config.values import check_printable
from publisher.draw import marks
from publisher.draw.marks import Block, Patch, Picture
from publisher.draw.spans import Span, set_spans
from publisher.draw.typeset import Style
from publisher.support.errors import InputError
from publisher.support.files import as_stored, is_file
from publisher.wording import markdown
from publisher.wording.punctuation import curled_letters

MOST_PICTURES = 30
LONGEST_HEADING = 120
DEEPEST = 3
"""Lists and quotations, one inside another."""
DEEPEST_EMPHASIS = 10
SHORT_LINE = 45
"""Characters. On a centred page, lines that were typed shorter than this keep their breaks."""
PICTURE_DPI = 150
"""A small picture is printed smaller rather than more coarsely."""
_BOXES: dict[bool | None, str] = {False: "☐", True: "☑"}
_ON_THE_WEB = re.compile(r"(?i)[a-z]{3,}:|www\.|[\w-]+(\.[\w-]+)+/")
"""A link to a heading or a file means nothing on paper."""


class Markdown:
    """A file of the user's own pages."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._tokens, _ = markdown.read_markdown(path)
        if not self._tokens:
            raise InputError(f"{path}: is empty")

    def pages(self, design: Design) -> list[UnplacedPage]:
        """Each top heading starts a chapter. A few words with no heading are a dedication."""
        setter = _Setter(design, design.body, design.measure, self._path)
        nodes = setter.tree(self._tokens)
        if all(node.type == "paragraph" for node in nodes):
            narrow = min(design.measure, 26 * design.body.size)
            whole = marks.stack(replace(setter, width=narrow, align="centre").all(nodes))
            if whole.height < design.area.height / 2:
                top = 0.3 * (design.area.height - whole.height)
                return [
                    UnplacedPage(whole.at((design.area.width - narrow) / 2, top), numbered=False)
                ]
        # Pictures above the first heading go under it, and not on a page of their own.
        first = next((node for node in nodes if _plain(node).strip()), nodes[0])
        if first.type == "heading":
            nodes = [first, *(node for node in nodes if node is not first)]
        chapter_tags = "h1", first.tag if first.type == "heading" else "h1"
        chapters: list[tuple[str, list[Node]]] = [] if first.tag in chapter_tags else [("", [])]
        for node in nodes:
            if node.tag in chapter_tags:
                chapters.append((setter.heading_text(node), []))
            else:
                chapters[-1][1].append(node)
        return [
            page for title, nodes in chapters for page in design.chapter(title, setter.all(nodes))
        ]


def set_back_text(design: Design, body: Style, width: float) -> tuple[str, Block]:
    """The words of the opening heading, if there is one, and the rest in one block."""
    with faults_at("cover", "back_text"):
        setter = _Setter(design, body, width)
        headline, nodes = setter.back_text()
        return headline, marks.stack(setter.all(nodes)[:-1])


def plain_back_text(design: Design) -> tuple[str, list[str]]:
    """The same for a shop's form, with the rest as plain paragraphs."""
    with faults_at("cover", "back_text"):
        setter = _Setter(design, design.typeset.regular(0), design.measure)
        headline, nodes = setter.back_text()
        return headline, list(filter(None, map(setter.text, nodes)))


@dataclass(frozen=True)
class _Setter:
    design: Design
    body: Style
    width: float
    file: Path | None = None
    """None for the back's text, which can have no pictures."""
    align: marks.Align = "left"
    depth: int = 0

    def tree(self, tokens: Sequence[Token]) -> list[Node]:
        parts = [part for token in tokens for part in token.children or ()]
        # The tree is built and walked by recursion.
        if deep := next((part for part in parts if part.level > DEEPEST_EMPHASIS), None):
            raise self._refusal(deep, "has too many `*` or `_` inside one another")
        if pictures := [part for part in parts if part.type == "image"][MOST_PICTURES:]:
            raise self._refusal(pictures[0], f"is past the limit of {MOST_PICTURES} pictures")
        for token in tokens:
            _curl(token.children or [], self.design)
        return Node(tokens).children

    def back_text(self) -> tuple[str, list[Node]]:
        nodes = self.tree(markdown.parse(self.design.book.cover.back_text, "line "))
        if nodes and nodes[0].type == "heading":
            return self.heading_text(nodes[0]), nodes[1:]
        return "", nodes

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
        size = self.body.size
        match node.type:
            case "heading":
                text = self.heading_text(node)
                typeset = self.design.typeset
                style = typeset.display(14, text) if node.tag <= "h2" else typeset.bold(size + 0.5)
                title = marks.paragraph(text, replace(style, ink=self.body.ink), self.width)
                return [marks.space(0.5 * size), marks.stack([title, marks.space(0.3 * size)])]
            case "paragraph":
                return [*self._paragraph(node), marks.space((0.3 if node.hidden else 0.8) * size)]
            case "bullet_list" | "ordered_list":
                return [*self._list(node), marks.space(0.5 * size)]
            case "blockquote":
                return list(map(self._with_bar, self._indented(node, 1.2 * size, marks.space(0))))
            case "footnote_block":
                small = replace(self.body, size=max(0.85 * size, self.design.typeset.smallest))
                rule = marks.stack([marks.rule(48, ink=small.ink), marks.space(0.5 * size)])
                notes = [*replace(self, body=small)._list(node), marks.space(0)]
                return [marks.space(0.5 * size), *marks.headed(rule, notes)]
            case "footnote_anchor":
                return []
            case "hr":
                rule = marks.widened(marks.rule(48, ink=self.body.ink), self.width, "centre")
                return [marks.space(0.5 * size), rule, marks.space(1.3 * size)]
            case "code_block" | "fence":
                typed = self._printable(node.content.expandtabs(4).rstrip(), node)
                spans = [Span(typed, self.body)]
                return [*set_spans(spans, self.width, self.align), marks.space(0.8 * size)]
        raise self._refusal(node, "a table cannot be set; use a list, or insert a PDF")

    def text(self, node: Node) -> str:
        """Plain text cannot be struck through, so such words are left out."""
        if node.type == "inline":
            spans = self._spans(node.children, self.body, " ")
            return re.sub(" +", " ", "".join(one.text for one in spans if not one.style.struck))
        lines: Iterable[str] = map(self.text, node.children)
        if node.type in ("bullet_list", "ordered_list", "footnote_block"):
            lines = map(" ".join, zip(self._labels(node), lines, strict=True))
        return ("\n".join(lines) or node.content).strip()

    def heading_text(self, node: Node) -> str:
        spans = self._spans(node.children[0].children, self.body, " ")
        if any(inner.type in ("s", "footnote_ref") for inner in node.walk()):
            raise self._refusal(node, "move the footnote or struck text out of this heading")
        text = " ".join("".join(span.text for span in spans).split())
        if not 0 < len(text) <= LONGEST_HEADING:
            raise self._refusal(node, f"a heading needs 1 to {LONGEST_HEADING} characters")
        return self._printable(text, node)

    def _paragraph(self, node: Node) -> Iterator[Block]:
        """A picture takes a line of its own."""
        inline = node.children[0]
        typed = markdown.COMMENTS.sub("\n", inline.content).split("\n")
        short = self.align == "centre" and max(map(len, typed)) < SHORT_LINE
        words: list[Node] = []
        for part in [*inline.children, None]:
            images = [inner for inner in part.walk() if inner.type == "image"] if part else []
            if part:
                words.append(part)
            if images or not part:
                spans = list(self._spans(words, self.body, "\n" if short else " "))
                self._printable("".join(span.text for span in spans), node)
                yield from set_spans(spans, self.width, self.align)
                yield from (self._picture(image) for image in images)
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
                case "s":
                    yield from self._spans(node.children, replace(style, struck=True), soft_break)
                case "footnote_ref":
                    small = replace(style, size=max(0.7 * style.size, self.design.typeset.smallest))
                    number = node.meta["id"] + 1
                    yield Span(str(number) if small.size < style.size else f"[{number}]", small)
                case "link":
                    yield from self._spans(node.children, style, soft_break)
                    link, words = unquote(str(node.attrs["href"])), _plain(node)
                    address = re.sub(r"^(https?://|mailto:|tel:)|/$", "", link)
                    if words and address not in words and _ON_THE_WEB.match(link):
                        yield Span(self.design.words("book.link", address=address), style)

    def _labels(self, node: Node) -> list[str]:
        words, start = self.design.words, int(node.attrs.get("start", 1))
        return [
            words("book.list_number", number=number)
            if node.type != "bullet_list"
            else self._printable(_BOXES.get(item.meta.get("checked"), words("book.bullet")), item)
            for number, item in enumerate(node.children, start)
        ]

    def _list(self, node: Node) -> Iterator[Block]:
        labels, style = self._labels(node), self.body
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

    def _with_bar(self, block: Block) -> Block:
        bar = Patch(0, 0, 1.5, block.height, self.body.ink or 0.55)
        return replace(block, marks=[bar, *block.marks]) if block.marks else block

    def _picture(self, image: Node) -> Block:
        if not self.file:
            raise self._refusal(image, "this text cannot have a picture")
        source = unquote(str(image.attrs["src"])).replace("\\", "/")
        if re.match(r"\w{2,}:|//", source):
            cause = "pictures are not fetched; save it beside this file, and give its name"
            raise self._refusal(image, f"{source:.60}: {cause}")
        if not is_file(path := as_stored(self.file.parent / source)):
            raise self._refusal(image, f"there is no picture at {source:.200}")
        try:
            sized = picture.within(path, self.width, 0.5 * self.design.area.height, PICTURE_DPI)
        except ValueError as error:
            raise self._refusal(image, str(error)) from None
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

    def _refusal(self, part: Node | Token, cause: str) -> InputError:
        line = part.map[0] + 1 if part.map else 1
        return InputError(f"{self.file}:{line}: {cause}" if self.file else f"line {line}: {cause}")


def _curl(parts: Sequence[Token], design: Design) -> None:
    """A quotation may run through several parts. Code keeps its straight marks."""
    texts = ["x" if part.type == "code_inline" else markdown.plain([part]) for part in parts]
    letters = iter(curled_letters("".join(texts), design.words, design.typeset.fonts))
    for part, text in zip(parts, texts, strict=True):
        curled = "".join(islice(letters, len(text)))
        if part.type == "text":
            part.content = curled


def _plain(node: Node) -> str:
    """A picture's description is not printed."""
    if node.type in ("text", "code_inline"):
        return node.content
    return "" if node.type == "image" else "".join(map(_plain, node.children))

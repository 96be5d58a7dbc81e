"""Read built pages back, knowing nothing of how they were made."""

import re
from dataclasses import dataclass
from html import unescape
from xml.etree import ElementTree

SIDE = 20


@dataclass
class Drawn:
    grid: list
    marks: dict
    """The squares under each ink."""

    def __getitem__(self, ink):
        return self.marks.get(ink, set())


def read_diagram(svg):
    root = ElementTree.fromstring(svg)
    rows = {}
    for text in root.find("g[@class='number']"):
        rows.setdefault(int(text.get("y")), {})[int(text.get("x"))] = int(text.text)
    marks = {}
    for path in root.findall("path"):
        starts = re.findall(r"M([\d.]+) ([\d.]+)", path.get("d"))
        marks[path.get("class")] = {(float(y) // SIDE, float(x) // SIDE) for x, y in starts}
    return Drawn([[row[x] for x in sorted(row)] for _, row in sorted(rows.items())], marks)


def diagrams(html):
    return [read_diagram(svg) for svg in re.findall(r'<svg class="diagram".*?</svg>', html)]


def page(output, address):
    return (output / "site" / address).read_text(encoding="utf-8")


def links(html):
    return [unescape(link) for link in re.findall(r'<a [^>]*?href="([^"]*)"', html)]


def related(html, way):
    found = re.search(rf'<a rel="{way}" href="([^"]*)"', html)
    return found and found[1]


def all_pages(output):
    site = output / "site"
    return sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html"))


def snapshot(output):
    site = output / "site"
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}

"""The owner's pages, menu and head, and robots.txt."""

import re
import shutil

import pytest

from publisher.config.publication import load_publication
from publisher.nightly.links import broken_own_links
from publisher.nightly.sites import open_sites
from publisher.site.own_pages import read_pages
from publisher.support.errors import InputError
from tests.command import write_config
from tests.nightly.small import Small
from tests.photos import PRIVATE, photo


def pages_of(site):
    paths = site.rglob("*.html")
    return {path.relative_to(site).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def test_markdown_becomes_a_page_that_every_footer_links(owned):
    pages = pages_of(owned.site)
    about = pages["about.html"]
    assert "<title>About us · Daily Hitori</title>" in about
    assert "&lt;script&gt;alert(1)&lt;/script&gt;" in about and "<script>alert" not in about
    assert '<a href="privacy.html#cookies">' in about and '<td class="right">' in about
    picture = re.search(r'<img src="(.*?)" alt="A map"', about)[1]
    assert (owned.site / picture).read_bytes().startswith(b"\x89PNG")
    assert '<h1 id="privacy">Privacy</h1>' in pages["privacy.html"]
    for address, html in pages.items():
        if "embed" not in address:
            footer = html.partition("<footer")[2]
            assert ("über-uns.html" if address.startswith("de/") else "privacy.html") in footer
            assert '<a href="https://example.org/shop/">Shop &amp; more</a>' in html
    assert "<loc>https://example.org/about.html<" in (owned.site / "sitemap.xml").read_text()
    assert '"privacy.html"' in (owned.site / "service-worker.js").read_text()


def test_the_owners_head_and_blocks_reach_every_page(owned):
    pages = pages_of(owned.site)
    assert len(pages) > 50
    for address, html in pages.items():
        head = html.partition("</head>")[0]
        assert head.count('<meta name="proof" content="{{ 1 }} \\1">') == ("embed" not in address)
        assert head.count('<meta name="mine">') == html.count('id="mine"') == 1, address


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"pages": ["Rules.md"]}, r"pages\[1\]: Rules.md would be published as rules.html, an"),
        ({"pages": ["daily.md"]}, "daily.html, an address that the site itself needs"),
        ({"pages": ["about.md", "About.markdown"]}, r"pages\[2\]: is a second page at about.html"),
        ({"pages": ["about.html"]}, "is not Markdown"),
        ({"pages": "de.md", "translations": {"de": {}}}, "would have a translation's address"),
        ({"menu": {"title": "A", "link": "abuot.html"}, "pages": "about.md"}, "mean 'about.html'"),
        (
            {"menu": [{"title": "A", "link": "www.shop.org"}]},
            r"yaml:\d+: menu\[1\].link: 'www.shop",
        ),
        ({"menu": [{"title": "A", "link": " Java\tScript:x()"}]}, "is neither a page"),
        ({"menu": ["about.html"]}, r"menu\[1\]: needs `key: value`"),
    ],
)
def test_a_page_or_an_entry_that_cannot_work_is_named(tmp_path, settings, message):
    path = write_config(tmp_path, **settings)
    for name in "Rules.md", "daily.md", "about.md", "About.markdown", "about.html", "de.md":
        path.with_name(name).touch()
    with pytest.raises(InputError, match=message):
        load_publication(path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Fine\nand [this](javascript:alert(1))", "a.md:2: a `javascript:` link is refused"),
        ("[this](&#106;avascript:alert(1))", "a `javascript:` link"),
        ("[this][1]\n\n[1]: JavaScript:alert(1)", "a.md:1: a `JavaScript:` link"),
        ("# A\n\n![](gone.png)", r"a.md:3: .*gone.png: cannot be read"),
        ("![](publisher.yaml)", "'publisher.yaml' is not a picture's file"),
        ("![](data:image/png;base64,AAAA)", "a `data:` picture is refused; save it as a file"),
    ],
)
def test_a_mistake_in_a_page_is_named_with_its_line(tmp_path, text, message):
    path = write_config(tmp_path, pages=["a.md"])
    path.with_name("a.md").write_text(text)
    config = load_publication(path)
    with pytest.raises(InputError, match=message):
        read_pages(config, config)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("---\ntitle: 'Data: ours'\n---\n## Cookies", "Data: ours"),
        ("---\ntitle: Hidden\n---\n# Shown", "Shown"),
        ("## Second rank", "Second rank"),
        ("", "Our data"),
        ("[![A](https://example.org/a.png)](/)\n\n# Below a picture", "Below a picture"),
        ("![A](https://example.org/a.png)\n\nWords.", "Our data"),
    ],
)
def test_a_pages_title(tmp_path, text, title):
    path = write_config(tmp_path, pages=["our_data.md"])
    path.with_name("our_data.md").write_text(text)
    config = load_publication(path)
    assert [page.title for page in read_pages(config, config)] == [title]


def test_a_link_to_a_pages_file_leads_to_that_page_from_any_language(tmp_path):
    german = {"pages": ["de/a.md", "c.md"]}
    path = write_config(tmp_path, pages=["a.md", "b.md"], translations={"de": german})
    path.with_name("de").mkdir()
    texts = {"a.md": "[](de/a.md#x) [](c.md) [](b.md)", "de/a.md": "[](../a.md) [](../c.md)"}
    for name, text in (texts | {"b.md": "", "c.md": "[](a.md) [](b.md)"}).items():
        (path.parent / name).write_text(text)
    main = load_publication(path)
    pages = [page for site in main.sites for page in read_pages(site, main)]
    assert [re.findall('href="(.*?)"', page.html) for page in pages] == [
        ["de/a.html#x", "de/c.html", "b.html"],
        [],
        ["../a.html", "c.html"],
        ["a.html", "../b.html"],
    ]


def test_what_the_owner_should_know_is_said_and_their_robots_txt_stays(tmp_path):
    small = Small(tmp_path)
    folder, robots = small.config.parent, small.site / "robots.txt"
    (folder / "own").mkdir()
    (folder / "own" / "about.html").write_text("<p>About</p>")
    (folder / "own" / "base.html").write_text("{# All extends this. #}{{ url('about.html') }}")
    (folder / "a.md").write_text("[Lost](gone.html)")
    settings = {"base_url": "https://example.org/", "pages": ["a.md"], "start": "2026-01-30"}
    small.configure(**settings, templates="own", language="de")
    said = small.on("2026-01-30", "build")
    assert "about.html: nothing uses this file. For a page of your own" in said
    assert "replaces ours whole" in said
    assert "still has the starter's English title" in said and "English tagline" not in said
    assert "Sitemap: https://example.org/sitemap.xml\n" in robots.read_text()

    robots.write_text("Disallow: /")
    shutil.rmtree(small.output / ".state")
    small.configure(**settings)
    assert "site/robots.txt" in small.on("2026-01-30", "build")
    assert (small.output / "set-aside/site/robots.txt").read_text() == "Disallow: /"
    assert "a.html: links to gone.html" in small.on("2026-01-30", "verify", status=1)


def test_headings_have_githubs_anchors(tmp_path):
    path = write_config(tmp_path, pages=["a.md"])
    headings = "Terms & prices", "Version 1.2", "What's `new`?", "Über_uns", "Über_uns", "A {#b}"
    path.with_name("a.md").write_text("\n".join(f"## {each}" for each in headings), "utf-8")
    config = load_publication(path)
    anchors = re.findall('id="(.*?)"', read_pages(config, config)[0].html)
    assert anchors == ["terms--prices", "version-12", "whats-new", "über_uns", "über_uns-1", "b"]


def test_a_linked_file_is_published_unless_it_is_private_and_a_dead_link_is_named(tmp_path):
    small = Small(tmp_path)
    folder = small.config.parent
    private = [".env.txt", ".git/a.txt", "~$a.docx", "a.txt.bak", "copy.txt", "draft.md"]
    private += [
        "next.txt",
        "book/interior.pdf",
        "pack/answer.pdf",
        "../outside.pdf",
        small.config.name,
    ]
    for name in *private, "pack/manifest.json", "files/Price list.pdf":
        (folder / name).parent.mkdir(exist_ok=True)
        if not (folder / name).exists():
            (folder / name).write_text("seed: secret" if name == "copy.txt" else name)
    (folder / "my photo.jpg").write_bytes(photo("JPEG", 6))
    dead = ["gone.pdf", "#nowhere", "rules.html#nowhere", "x" * 300]
    sound = ["my photo.jpg", "files/Price list.pdf", "#a", "daily/2026-01-30/", "../blog/"]
    (folder / "a.md").write_text("\n".join(f"[A]({link})" for link in private + dead + sound))
    days = {"2027-01-01": {"boards": "next.txt"}}
    small.configure(pages=["a.md"], start="2026-01-30", days=days)
    config = load_publication(small.config)
    small.on("2026-01-30", "build")
    faults = broken_own_links(small.site, open_sites(config, print))
    named = [re.search(r"a.md:(\d+): links to (.*?), which", fault).groups() for fault in faults]
    assert named == [(str(line), link) for line, link in enumerate(private + dead, 1)]
    assert faults[0] in small.on("2026-01-30", "build", "--quiet")
    links = re.findall('<a href="(static/.*?)"', (small.site / "a.html").read_text("utf-8"))
    picture, prices = ((small.site / link).read_bytes() for link in links)
    assert picture.startswith(b"\xff\xd8") and PRIVATE not in picture
    assert [path.read_bytes() for path in small.site.glob("static/files/*")] == [prices]
    assert prices == b"files/Price list.pdf"


def test_a_site_under_a_path_has_no_robots_txt(sample):
    assert not (sample / "site" / "robots.txt").exists()

"""Nothing private in a Markdown file reaches a reader, and nothing else is lost."""

import re

import pytest

from publisher import InputError
from publisher.wording.markdown import as_html, read_markdown
from tests.command import ROOT


def html(path, text):
    path.write_text(text, encoding="utf-8")
    return as_html(read_markdown(path)[0]).replace("\n", "")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (
            (ROOT / "tests" / "fixtures" / "print" / "private-comment.md").read_text(),
            "<h1>Preface</h1><p>These puzzles are for quiet evenings.</p>",
        ),
        ("One<!-- a <b> -- c\nd --> two", "<p>One two</p>"),
        ("One\n<!-- a\n\n# b\n--> <!-- c --> # *Two*", "<p>One</p><h1><em>Two</em></h1>"),
        (
            "- One\n  <!-- a -->\n- [Two<!-- b -->](c)",
            '<ul><li>One</li><li><a href="c">Two</a></li></ul>',
        ),
        ("`<!-- a -->`", "<p><code>&lt;!-- a --&gt;</code></p>"),
        ("<div>\n*One* <b>\n<!-- a -->", "<p>&lt;div&gt;<em>One</em> &lt;b&gt;</p>"),
        ("---\n# Mine\nmy title: a\ntags:\n" + "  - b\n" * 60 + "---\nOne", "<p>One</p>"),
        ("---\n  phone: 1\n---\nOne", "<p>One</p>"),
        ("---\n$schema: a\nphone: 1\n---\nOne", "<p>One</p>"),
        ("---\nog:title: a\nphone: 1\n---\nOne", "<p>One</p>"),
        ("---\n\nFor R\n\n---", "<hr><p>For R</p><hr>"),
        ("---\nNote: one\n\nTwo", "<hr><p>Note: one</p><p>Two</p>"),
        ('+++\nphone = "1"\n\n[extra]\n# Mine\n+++\nOne', "<p>One</p>"),
        ("\n+++\t\n+++\xa0\nOne\n\n+++", "<p>One</p><p>+++</p>"),
        ("\n---\ntags: a\n...\nOne", "<p>One</p>"),
        ("One%%a *b*%%, [two%%c%%](d)", '<p>One, <a href="d">two</a></p>'),
        ("One\n%%\na\n\n# b\n```\n%% <!-- c --> Two", "<p>One</p><p>Two</p>"),
        ("One%%a\nb\n%%\nTwo", "<p>OneTwo</p>"),
        ("- One\n  %%a\n\n  b%%\n- Two", "<ul><li>One</li><li>Two</li></ul>"),
        ("> %%a\n>\n> b%% One", "<blockquote><p>One</p></blockquote>"),
        (
            '[One](a "b %%c%% <!-- d -->") ![](a "%%b")',
            '<p><a href="a" title="b">One</a> <img src="a" alt="" title=""></p>',
        ),
        ("[One]\n\n[one]: a 'b%%c%%'", '<p><a href="a" title="b">One</a></p>'),
        ("![[a.png|b%%c%%]]", '<p><img src="a.png" alt="b"></p>'),
        ("```%%a%%\nb\n```", "<pre><code>b</code></pre>"),
        ("%%a%%\n<!-- b\n\n-->\n\n---\nphone: 1\n---\nOne", "<p>One</p>"),
        ("%%a%%\n+++\nphone = 1\n+++\nOne", "<p>One</p>"),
        ("%%a%% One %%b%%\n\n---\nNote: two\n\n---", "<p>One </p><hr><p>Note: two</p><hr>"),
        ("`%%a%%` 5% 9\\%%", "<p><code>%%a%%</code> 5% 9%%</p>"),
    ],
)
def test_only_comments_and_front_matter_are_left_out(tmp_path, text, shown):
    assert html(tmp_path / "a.md", text) == shown


@pytest.mark.parametrize(
    "text",
    [
        "One\n\n<!-- a\n\nTwo",
        "One\n\nTwo <!-- a\n\nb -->",
        "%%a%%\n\n%%\nb",
        "One\n\nTwo %%\n\nb%%",
    ],
)
def test_a_comment_that_markdown_cannot_close_is_refused(tmp_path, text):
    with pytest.raises(InputError, match=r"a\.md:3: this comment has no end"):
        html(tmp_path / "a.md", text)


def test_front_matter_in_toml_gives_the_title_and_must_end(tmp_path):
    (path := tmp_path / "a.md").write_text('+++\ntitle = "Our club"\n+++\nOne')
    tokens, title = read_markdown(path)
    assert (title, tokens[0].map) == ("Our club", [3, 4])
    with pytest.raises(InputError, match=r"a\.md:1: this front matter has no end"):
        html(path, '+++\nphone = "1"\nOne')


@pytest.mark.parametrize(
    ("front", "title"),
    [
        ("---\ntitle: Our club # ask first\n---", "Our club"),
        ("%%\ntitle: Old\n%%\n---\ntitle: Our club %%ask first%%\n---", "Our club"),
        ("---\ntitle: Puzzle #3\n---", "Puzzle #3"),
        ('+++\ntitle = "No. # 3" # ask first\n+++', "No. # 3"),
        ('+++\n[author]\ntitle = "Treasurer"\n+++', ""),
    ],
)
def test_the_title_holds_nothing_else_from_the_front_matter(tmp_path, front, title):
    (path := tmp_path / "a.md").write_text(f"{front}\nOne")
    assert read_markdown(path)[1] == title


def test_a_heading_may_have_a_no_break_space(tmp_path):
    assert html(tmp_path / "a.md", "##\xa0One") == "<h2>One</h2>"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("~~five~~ four, ~5 or ~6", "<s>five</s> four, ~5 or ~6"),
        (
            "See https://example.org/a.",
            '<a href="https://example.org/a">https://example.org/a</a>.',
        ),
        ("(www.example.org)", '(<a href="http://www.example.org">www.example.org</a>)'),
        ("Ask a@example.org", '<a href="mailto:a@example.org">'),
        ("[www.a.org, a@b.org](c)", '<p><a href="c">www.a.org, a@b.org</a></p>'),
        ("One[^a]\n\n[^a]: Two", '<li id="fn1" class="footnote-item"><p>Two <a href="#fnref1"'),
        ("One^[Two]", '<li id="fn1" class="footnote-item"><p>Two <a href="#fnref1"'),
        ('![a](my photo (2).jpg "b")', '<img src="my%20photo%20(2).jpg" alt="a" title="b">'),
        ("[a](Price list 1.2.pdf) (b.c)", '<a href="Price%20list%201.2.pdf">a</a> (b.c)'),
        ("![[my photo.jpg|300]]", '<img src="my%20photo.jpg" alt="">'),
        ("## One {#two}", '<h2 id="two">One</h2>'),
        ("|a|\n|-|\n|b<br/>c|", "<td>b<br>c</td>"),
        ("- [x] One", 'type="checkbox" checked=""> One'),
        ("[see below]: data: none.", "<p>[see below]: data: none.</p>"),
        ("[[1,2],[3,4]] grid[row][column] [1][2] a == b == c", "[[1,2],[3,4]] grid[row][column]"),
        ("#1 in {4, 5} at 10:30:00 for $5 or $6", "#1 in {4, 5} at 10:30:00 for $5 or $6"),
    ],
)
def test_what_editors_write_is_read(tmp_path, text, shown):
    assert shown in html(tmp_path / "a.md", text)


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("[[Our club]]", "write a link as"),
        ("[^lost]", "give its text"),
        ("[*Our* club](our club)", "its address"),
        ("![a](b.png =100x)", "its address"),
        ("![a][lost]", "add a line"),
        ("[Our club][lost]", "add a line"),
        ('<img src="a.png" width="50">', "write `!"),
        ("<img src=a.png>", "write `!"),
        ("<A HREF='a.html'>b</A>", "write `!"),
        ("{#name}", "only a heading"),
        ("{width=50%}", "only a heading"),
        ("[!NOTE]", "start the quotation"),
        ("==One==", "bold"),
        ("**One **", "right against"),
        ("##One", "put a space"),
        ("|---|---|", "as many columns"),
        ("::: note", "other programs"),
        ("{{< figure >}}", "other programs"),
    ],
)
def test_other_markup_is_refused_with_its_line_unless_it_is_escaped(tmp_path, text, cure):
    above = "# A\n\nOne %%a\nb%% two\n"
    with pytest.raises(InputError, match=rf"a\.md:5: `.*` cannot be read; .*{cure}"):
        html(tmp_path / "a.md", above + text)
    html(tmp_path / "a.md", above + re.sub("^(!?)", r"\1\\", text))


@pytest.mark.parametrize("text", ["https://example.org/%%a%%", "[One](two%%a%%)"])
def test_a_remark_in_an_address_is_refused(tmp_path, text):
    with pytest.raises(InputError, match=r"a\.md:1: a comment cannot be part of an address"):
        html(tmp_path / "a.md", text)

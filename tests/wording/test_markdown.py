"""Nothing private in a Markdown file reaches a reader, and nothing else is lost."""

import pytest
from markdown_it import MarkdownIt

from publisher import InputError
from publisher.wording.markdown import read_markdown, read_with_title
from tests.command import ROOT


def html(path, text):
    path.write_text(text, encoding="utf-8")
    parser = MarkdownIt()
    return parser.renderer.render(read_markdown(path), parser.options, {}).replace("\n", "")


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
        ("---\n\nFor R\n\n---", "<hr /><p>For R</p><hr />"),
        ("---\nNote: one\n\nTwo", "<hr /><p>Note: one</p><p>Two</p>"),
        ('+++\nphone = "1"\n\n[extra]\n# Mine\n+++\nOne', "<p>One</p>"),
        ("\n+++\t\n+++\xa0\nOne\n\n+++", "<p>One</p><p>+++</p>"),
        ("\n---\ntags: a\n...\nOne", "<p>One</p>"),
        ("One%%a *b*%%, [two%%c%%](d)", '<p>One, <a href="d">two</a></p>'),
        ("One\n%%\na\n\n# b\n```\n%% <!-- c --> Two", "<p>One</p><p>Two</p>"),
        ("One%%a\nb\n%%\nTwo", "<p>OneTwo</p>"),
        ("- One\n  %%a\n\n  b%%\n- Two", "<ul><li>One</li><li>Two</li></ul>"),
        ("> %%a\n>\n> b%% One", "<blockquote><p>One</p></blockquote>"),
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
    tokens, title = read_with_title(path)
    assert (title, tokens[0].map) == ("Our club", [3, 4])
    with pytest.raises(InputError, match=r"a\.md:1: this front matter has no end"):
        html(path, '+++\nphone = "1"\nOne')


@pytest.mark.parametrize(
    ("front", "title"),
    [
        ("---\ntitle: Our club # ask first\n---", "Our club"),
        ("---\ntitle: Puzzle #3\n---", "Puzzle #3"),
        ('+++\ntitle = "No. # 3" # ask first\n+++', "No. # 3"),
        ('+++\n[author]\ntitle = "Treasurer"\n+++', ""),
    ],
)
def test_the_title_holds_nothing_else_from_the_front_matter(tmp_path, front, title):
    (path := tmp_path / "a.md").write_text(f"{front}\nOne")
    assert read_with_title(path)[1] == title


def test_a_heading_may_have_a_no_break_space(tmp_path):
    assert html(tmp_path / "a.md", "##\xa0One") == "<h2>One</h2>"

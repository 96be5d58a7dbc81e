import pytest

from publisher.config.publication import load_publication
from publisher.support.errors import InputError
from tests.command import write_config


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("scores", "scores/"),
        ("/api/scores/", "/api/scores/"),
        ("../scores/", "../scores/"),
        ("https://scores.example.org", "https://scores.example.org/"),
    ],
)
def test_scores_url_ends_in_a_slash(tmp_path, typed, read):
    assert load_publication(write_config(tmp_path, scores_url=typed)).scores_url == read


@pytest.mark.parametrize(
    "typed", ["scores.example.org/", "//example.org/", "localhost:8001", "javascript:x", "a?b"]
)
def test_a_scores_url_that_would_mislead_is_refused(tmp_path, typed):
    with pytest.raises(InputError, match="scores_url"):
        load_publication(write_config(tmp_path, scores_url=typed))


def test_a_star_alone_would_refuse_every_name(tmp_path):
    with pytest.raises(InputError, match="needs a name or a word"):
        load_publication(write_config(tmp_path, refused_names=["admin", "*"]))

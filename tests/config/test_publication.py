from datetime import date

import pytest

from publisher import LEVELS, InputError
from publisher.config.publication import load_publication
from publisher.wording.branding import Branding

LEAST = "title: Hitori\nseed: s\n"


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "config" / "publisher.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return load_publication(path)

    return load


def test_defaults(load, tmp_path):
    config = load(LEAST)
    assert (config.sizes, config.paper, config.timezone) == ((5, 7, 9, 12), ("a4", "letter"), "UTC")
    week = [" ".join(config.levels.difficulty(9, day)) for day in range(7)]
    assert week[:3] == ["gentle easy", "tough easy", "gentle medium"]
    assert week[3:] == [f"usual {level}" for level in LEVELS[1:]]
    assert config.output == tmp_path / "output"


def test_a_strength_may_stand_before_any_level(load):
    levels = load(
        f"{LEAST}levels: {{mon: Tough  Hard, default: easy, 9: {{sun: gentle-master}}}}"
    ).levels
    found = [" ".join(levels.difficulty(*day)) for day in ((5, 0), (5, 6), (9, 6))]
    assert found == ["tough hard", "usual easy", "gentle master"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fierce hard", "'fierce' is not one of gentle, usual, tough"),
        ("tough hrad", "'hrad' is not one of easy, medium"),
        ("tough", "put a level after it"),
        ("hard tough", "write tough hard"),
    ],
)
def test_a_mistaken_strength_is_named(load, text, message):
    with pytest.raises(InputError, match=f"levels.*{message}"):
        load(f"{LEAST}levels: {{mon: {text}}}")


@pytest.mark.parametrize(
    ("line", "key", "meant"),
    [
        ("seed: 010", "seed", "010"),
        ("seed: 1.10", "seed", "1.10"),
        ("seed: 23:30", "seed", "23:30"),
        ("title: no", "title", "no"),
        ("title: 2027-01-01", "title", "2027-01-01"),
        ('title: "Hitori #1"', "title", "Hitori #1"),
        ("Title:\tHitori  # the name", "title", "Hitori"),
        ("accent: #336699", "accent", "#336699"),
        ("accent: 003366", "accent", "#003366"),
        ("sizes: [9x9, 12 × 12]", "sizes", (9, 12)),
        ("sizes: [5 7 9 x 9]", "sizes", (5, 7, 9)),
        ("paper: A5 US Letter", "paper", ("a5", "letter")),
        ("levels: {mon: &light easy, tue: *light}\npool_size: 3", "pool_size", 3),
        ("sizes: 9", "sizes", (9,)),
        ("sizes: 5, 7 #small", "sizes", (5, 7)),
        ("paper: [A4, US Letter]", "paper", ("a4", "letter")),
        ("start: 2027-1-5", "start", date(2027, 1, 5)),
        ("start:", "start", None),
        ("timezone: europe/london", "timezone", "Europe/London"),
        ("timezone: UTC+14", "timezone", "Etc/GMT-14"),
        ("base_url: https://example.org/my hitori", "base_url", "https://example.org/my%20hitori/"),
        ("large_print: Yes", "large_print", True),
        ("weekdays: [Monday, fri]", "weekdays", (0, 4)),
    ],
)
def test_a_setting_means_what_its_writer_meant(load, line, key, meant):
    others = "".join(f"{name}: x\n" for name in ("title", "seed") if name != key)
    assert getattr(load(others + line), key) == meant


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows(load, encoding):
    text = "title: Rätsel\nseed: s\nlevels:\n\tMonday: Hard\n"
    clean = load(text.replace("\tMonday: Hard", "  mon: hard"))
    assert load(text.replace("\n", "\r\n"), encoding) == clean


@pytest.mark.parametrize(
    ("levels", "small", "large"),
    [
        ("Hard", ["hard", "hard"], ["hard", "hard"]),
        ("{5: easy, 9x9: {sun: expert}}", ["easy", "easy"], ["easy", "expert"]),
        ("{mon: {5: medium, 9: hard}, default: expert}", ["medium", "expert"], ["hard", "expert"]),
    ],
)
def test_levels_by_weekday_and_size(load, levels, small, large):
    plan = load(f"{LEAST}levels: {levels}").levels
    assert [[plan.level(size, day) for day in (0, 6)] for size in (5, 9)] == [small, large]


def test_all_mistakes_come_at_once_with_file_line_and_key(load):
    with pytest.raises(InputError) as refusal:
        load(
            "title: Hitori #1\ntimezon: UTC\nstart: 2026-02-30\nsizes:\n  - 9\n  - 30\n"
            "levels:\n  mon: hrad\n  moonday: easy\npaper: a4\npaper: a5\ntagline: 数独\n"
        )
    lines = [line.partition("publisher.yaml")[2] for line in str(refusal.value).splitlines()]
    expected = [
        (": seed:", "is required"),
        (":1: title:", '"Hitori #1" in quotes'),
        (":2: timezon:", "did you mean 'timezone'?"),
        (":3: start:", "no such day"),
        (":6: sizes[2]:", "from 4 to 25"),
        (":8: levels.mon:", "did you mean 'hard'?"),
        (":9: levels.moonday:", "did you mean 'monday'?"),
        (":11: paper:", "set twice; the first is on line 10"),
        (":12: tagline:", "'数' (U+6570); set `font:`"),
    ]
    for line, (place, cause) in zip(lines, expected, strict=True):
        assert line.startswith(place) and cause in line


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tagline: Daily: the puzzle", r":3: .* in quotes"),
        ('tagline: "never closed\nsizes: 9', ":3: .*quoted"),
        ("tagline: !important", ":3: .* in quotes"),
        ("tagline: &more puzzles", ":3: tagline: .* in quotes"),
        ('tagline: "C:\\U99999999"', "single quotes"),
        ('tagline: "C:\\U00999999"', "single quotes"),
        ("tagline:none", ":3: .*a space after the colon"),
        ("output: $HOME/site", "cannot use environment variables"),
        ('output: "site\\new"', ":3: output: .*backslash is special; use single quotes"),
        ('logo: "..\\art\\0.png"', ":3: logo: .*backslash is special; use single quotes"),
        ("timezone: UTC+5:30", "name the zone"),
        ("tagline: [draft]", "tagline: needs text"),
        ("levels: {mon: easy, Monday: hard}", "levels.monday: is set twice"),
        ("sizes: []", "cannot be empty"),
        ("sizes: [9, 9x9]", "lists 9 twice"),
        ("sizes: 9x12", "not a square size"),
        ("start: 01/02/2027", "year first"),
        ("start: 1726-01-01", "limit of the years"),
        ("timezone: London", "did you mean 'Europe/London'"),
        ("base_url: example.org", "not an address"),
        ("answers_after_days: -1", "from 0 to"),
        ("large_print: maybe", "large_print: .*boolean"),
        ("font: missing.ttf", "font: there is no file"),
        ("font: publisher.yaml", "not a TrueType font"),
        ("---\ntitle: Again", "second document"),
        ("sizes: " + "[" * 50_000, "deeper than the limit"),
        ("sizes: &a [*a]", "unknown alias"),
        (ALIAS_BOMB, "limit of 10,000 values"),
        ("# padding\n" * 30_000, "larger than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_gets_a_message(load, text, message):
    with pytest.raises(InputError, match=message):
        load(LEAST + text)


def test_the_seed_can_come_from_the_environment(load, monkeypatch):
    text = "title: Hitori\nseed: ${HITORI_SEED}"
    monkeypatch.delenv("HITORI_SEED", raising=False)
    with pytest.raises(InputError, match="HITORI_SEED, which is not set"):
        load(text)
    monkeypatch.setenv("HITORI_SEED", "private\n")
    assert load(text).seed == "private"
    assert "private" not in repr(load(text))
    for seed in "${{ secrets.HITORI_SEED }}", "${HITORI_SEED:-x}", "daily-${HITORI_SEED}":
        with pytest.raises(InputError, match="must be exactly like"):
            load(f"title: Hitori\nseed: {seed}")


@pytest.mark.parametrize(
    ("override", "message"),
    [
        (
            "levels:\n  esay: Leicht",
            r"common.yaml:2: levels.esay: unknown key; did you mean 'easy'",
        ),
        ("size: '{wide}'", r"common.yaml:1: size: nothing fills \{wide\}"),
        ("weekdays: [Mo, Di]", "needs a list of 7"),
        ("levels:\n  easy: 易", "common.yaml: the font cannot print '易'"),
    ],
)
def test_mistakes_in_a_translation_are_found_up_front(load, tmp_path, override, message):
    (tmp_path / "mine" / "wording").mkdir(parents=True)
    (tmp_path / "mine" / "wording" / "common.yaml").write_text(override, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        Branding.of(load(f"{LEAST}templates: ../mine"))


def test_every_size_has_an_experts_time_and_the_closest_rule_wins(load):
    usual = [load(LEAST).expert_times.seconds(size, "hard") for size in range(4, 26)]
    assert usual[1:6:2] == [75, 180, 360]
    assert usual == sorted(set(usual))
    for size in range(4, 26):
        by_level = [load(LEAST).expert_times.seconds(size, level) for level in LEVELS]
        assert by_level == sorted(set(by_level)) and by_level[0] > 0
    rules = "{12x12: 10:30, 9: {hard: 8:00}, Master: {5: 2:00, default: 20:00}}"
    times = load(f"{LEAST}expert_times: {rules}").expert_times
    kinds = (12, "master"), (9, "hard"), (9, "easy"), (5, "master"), (7, "master")
    assert [times.seconds(*kind) for kind in kinds] == [630, 480, 150, 120, 1200]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("{9: {hardd: 8:00}}", "hardd"),
        ("{9: {hard: 8:00}, hard: {9: 7:00}}", "is set twice"),
        ("{9: {7: 8:00}}", "one size and one level"),
        ("{9: {hard: soon}}", "is not a time"),
    ],
)
def test_a_mistaken_experts_time_is_named(load, rules, message):
    with pytest.raises(InputError, match=f"publisher.yaml:3.*{message}"):
        load(f"{LEAST}expert_times: {rules}")

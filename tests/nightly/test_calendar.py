import shutil

import pytest
import time_machine

from publisher.cli.options import today_in
from publisher.ledger.schedule import days_between
from tests.nightly.small import contents, differing

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("zone", "start", "moments", "days"),
    [
        ("Pacific/Kiritimati", "2028-02-28", ["2028-02-28T10:00Z"], ["2028-02-28", "2028-02-29"]),
        ("Etc/GMT+12", "2028-02-28", ["2028-03-01T11:59Z"], ["2028-02-28", "2028-02-29"]),
        # The clocks go back at midnight here, so 23:30 comes twice on 3 April.
        (
            "America/Santiago",
            "2027-04-03",
            ["2027-04-04T02:30Z", "2027-04-04T03:30Z"],
            ["2027-04-03"],
        ),
    ],
)
def test_the_day_turns_in_the_configured_zone(unbuilt, zone, start, moments, days):
    unbuilt.configure(timezone=zone, start=start)
    for moment in moments:
        unbuilt.finish(NOW=moment, TZ="Asia/Kolkata")
    assert unbuilt.stored_days() == unbuilt.public_days() == days


@pytest.mark.parametrize("zone", ["Europe/London", "America/Santiago", "Australia/Lord_Howe"])
def test_a_leap_year_of_hourly_runs_meets_each_day_once_in_order(zone):
    seen = []
    with time_machine.travel(1830297600, tick=False) as clock:
        for _ in range(366 * 24):
            if (today := today_in(zone)) not in seen[-1:]:
                seen.append(today)
            clock.shift(3600)
    assert seen == days_between(seen[0], seen[-1]) and len(seen) >= 366


def test_the_first_build_goes_two_weeks_back_and_missed_nights_are_filled(unbuilt):
    unbuilt.configure(start=None)
    unbuilt.finish(NOW="2027-01-15T03:00Z")
    unbuilt.finish(NOW="2027-01-19T03:00Z")
    assert unbuilt.public_days() == [f"2027-01-{day:02}" for day in range(1, 20)]


def test_an_earlier_date_or_clock_unpublishes_nothing(small):
    before = contents(small.output)
    small.build("2026-01-29")
    small.finish(NOW="2020-01-01T00:00Z")
    assert differing(before, contents(small.output)) == []
    shutil.rmtree(small.output / ".state")
    small.build("2026-01-29")
    assert differing(before, contents(small.output)) == []


def test_future_days_stay_off_the_site_unless_asked_for(small):
    before = contents(small.site)
    _, messages = small.finish("--date", "2026-02-02", NOW="2026-01-30T12:00Z")
    assert "--publish-future" in messages
    assert small.stored_days()[-1] == "2026-02-02"
    assert differing(before, contents(small.site)) == []
    small.finish("--date", "2026-02-01", "--publish-future", NOW="2026-01-30T12:00Z")
    assert small.public_days()[-1] == "2026-02-01"

"""Finding a time zone from what is typed."""

import pytest

from engine.common.errors import Refusal
from engine.common.timezones import find_timezone, timezones_like


@pytest.mark.parametrize(
    ("zone", "spellings"),
    [
        ("America/New_York", ["EST", "edt", "ET", "Eastern Standard Time", "GMT-5"]),
        ("America/Los_Angeles", ["PST", "Pacific Time", "UTC−8"]),
        ("Europe/Berlin", ["CET", "CEST", "Central European Time", "UTC+1"]),
        ("Europe/Athens", ["UTC+2", "utc +02:00", "+2", "EET"]),
        ("Europe/London", ["BST"]),
        ("Europe/Lisbon", ["WEST"]),
        ("Asia/Kolkata", ["IST", "UTC+5:30", "+0530"]),
    ],
)
def test_a_short_name_or_an_offset_is_suggested_a_well_known_zone(zone, spellings):
    for typed in spellings:
        assert timezones_like(typed)[0] == zone, typed
        with pytest.raises(Refusal, match=f"Try {zone}"):
            find_timezone(typed)


def test_an_offset_is_also_suggested_the_zones_that_keep_it_in_summer():
    assert "Europe/Berlin" in timezones_like("UTC+2")[:5]


@pytest.mark.parametrize("typed", ["Spain", "Georgia", "York"])
def test_the_end_of_a_name_is_not_taken_for_a_city_far_away(typed):
    with pytest.raises(Refusal, match="can't tell"):
        find_timezone(typed)


def test_a_city_that_starts_as_typed_is_before_one_that_only_has_the_word():
    found = timezones_like("sa")
    assert found.index("America/Santiago") < found.index("America/El_Salvador")


def test_every_zone_that_is_suggested_is_accepted():
    for zone in timezones_like(""):
        assert find_timezone(zone) == zone

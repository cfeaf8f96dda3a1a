"""What has fallen so far. A period's `fall` is in inches an hour."""

import pytest

from engine.effects.ground.fallen import fallen_by
from engine.weather.day import Period
from tests.support.campaigns import CLEAR, at, staged_view

SNOW_FROM_NINE = [CLEAR, Period(at("21:00"), "Heavy Snowstorm", wind=5, fall=2)]


def fallen_after(*periods, **options):
    view = staged_view(*periods, **options)
    return fallen_by(view.spans, view.now)


def test_snow_and_rain_count_from_the_start_of_the_wet_weather():
    fallen = fallen_after(
        Period(at("00:00"), "Heavy Snowstorm", wind=5, fall=2),
        Period(at("02:00"), "Heavy Rainstorm", wind=5, fall=0.5),
        yesterday=SNOW_FROM_NINE,
        now="03:00",
    )
    assert fallen.snow == 10
    assert fallen.rain == 0.5


def test_last_nights_snow_still_counts_when_it_has_stopped():
    fallen = fallen_after(
        Period(at("00:00"), "Heavy Snowstorm", wind=5, fall=2),
        Period(at("02:00"), "Clear", wind=5),
        yesterday=SNOW_FROM_NINE,
        now="03:00",
    )
    assert fallen.snow == 10


@pytest.mark.parametrize(
    ("now", "inches"),
    [("01:00", 9), ("02:00", 18), ("03:00", 18), ("05:00", 12), ("09:00", 0)],
)
def test_a_flood_rises_to_three_times_the_fall_stands_and_drains(now, inches):
    turns_it_stands = 6
    fallen = fallen_after(
        Period(
            at("00:00"),
            "Flash Flood",
            companion="Heavy Rainstorm",
            wind=5,
            fall=3,
            detail=turns_it_stands,
        ),
        Period(at("02:00"), "Flash Flood", wind=5, detail=turns_it_stands),
        Period(at("04:00"), "Clear", wind=5),
        now=now,
    )
    assert fallen.flood == inches


@pytest.mark.parametrize(
    ("ended", "now", "mud"),
    [("15:00", "01:00", False), ("16:00", "05:54", True), ("16:00", "06:00", False)],
)
def test_a_downpour_of_six_inches_leaves_mud_until_dawn(ended, now, mud):
    yesterday = [
        CLEAR,
        Period(at("10:00"), "Rain Forest Downpour", wind=2, fall=1),
        Period(at(ended), "Clear", wind=5),
    ]
    assert fallen_after(CLEAR, yesterday=yesterday, now=now).mud is mud

"""`/weather almanac`: the true weather as a spreadsheet."""

import pytest


async def test_the_columns_for_days(server):
    days = await server.almanac("days:2")
    assert " ".join(days[0]) == (
        "year month day high_f low_f wind_mph conditions sunrise sunset "
        "precipitation_in snow_depth_in moons"
    )


async def test_the_columns_for_hours(server):
    hours = await server.almanac("days:2 step:hour")
    assert " ".join(hours[0]) == (
        "year month day hour condition temperature_f wind_mph wind_from wind_chill_f "
        "humidity"
    )


async def test_a_day_has_its_month_and_its_sun(server):
    today, _tomorrow = await server.almanac("days:2")
    assert today["month"] == "May"
    assert today["sunrise"] == "04:45"
    assert today["sunset"] == "19:10"


async def test_the_hours_cover_the_days_and_reach_the_high_at_13_00(server):
    today, _tomorrow = await server.almanac("days:2")
    hours = await server.almanac("days:2 step:hour")
    assert len(hours) == 48
    assert hours[13]["temperature_f"] == today["high_f"]


async def test_a_polar_day_has_no_sunrise(server):
    await server.gm("/campaign setup latitude:80 date:21 June")
    [today] = await server.almanac("days:1")
    assert today["sunrise"] == ""


@pytest.mark.parametrize(
    ("units", "water", "snow"),
    [
        ("imperial", {"precipitation_in": "1.2"}, {"snow_depth_in": "24"}),
        ("metric", {"precipitation_mm": "30.5"}, {"snow_depth_cm": "61"}),
    ],
)
async def test_a_day_of_snow_is_given_as_water_and_as_depth(server, units, water, snow):
    await server.gm(f"/campaign setup system:province units:{units} date:1 July 00:00")
    await server.gm("/weather set condition:Heavy snow temperature:5F lasts:1d")
    [today] = await server.almanac("days:1")
    # An inch an hour for 24 hours, at 20 of snow to 1 of water.
    assert today == today | water | snow


async def test_nothing_fallen_is_0_and_what_is_not_measured_is_empty(server):
    await server.gm("/campaign setup date:3 July 2023 00:00")
    await server.gm("/weather set condition:Clear lasts:1d")
    [today] = await server.almanac("days:1")
    assert (today["precipitation_in"], today["snow_depth_in"]) == ("0", "0")
    assert today["moons"] == "Moon: full"  # as it was on that night

    await server.gm("/campaign setup system:expedition")
    [today] = await server.almanac("days:1")
    assert (today["precipitation_in"], today["snow_depth_in"]) == ("", "")

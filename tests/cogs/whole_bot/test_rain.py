"""How much rain falls under `classic`, and what it and a thaw do to the rivers.

A set Heavy Rainstorm is the mean of d4+3 inches in d12 hours: 0.846 inches an hour.
"""

import pytest

RAINSTORM = "/weather set condition:Heavy Rainstorm temperature:60 lasts:2d"


@pytest.fixture
async def midnight(server):
    await server.gm("/campaign setup date:1 July 00:00")
    return server


@pytest.mark.parametrize(("tamed", "inches"), [("true", "0.8"), ("false", "8.5")])
async def test_set_rain_is_in_tenths_only_when_tamed(midnight, tamed, inches):
    await midnight.gm(f"/campaign setup tamed:{tamed}")
    await midnight.gm(RAINSTORM)
    await midnight.gm("/weather advance 10h")
    assert f" {inches} in of rain so far" in await midnight.today()


async def test_the_almanac_has_the_same_amounts(midnight):
    await midnight.gm(RAINSTORM)
    [day] = await midnight.almanac("days:1")
    assert day["precipitation_in"] == "2.03"


async def test_rain_that_has_fallen_stays_when_the_taming_ends(midnight):
    await midnight.gm(RAINSTORM)
    await midnight.gm("/weather advance 10h")
    await midnight.gm("/campaign setup tamed:false")
    assert " 0.8 in of rain so far" in await midnight.today()
    await midnight.gm("/weather advance 1h")
    assert " 1.7 in of rain so far" in await midnight.today()


async def test_set_rain_keeps_its_amount_under_another_system(midnight):
    await midnight.gm(RAINSTORM)
    await midnight.gm("/campaign setup system:province")
    await midnight.gm("/weather advance 10h")
    assert " 0.8 in of rain so far" in await midnight.today()


async def test_another_systems_set_rain_is_not_cut_to_a_tenth(midnight):
    await midnight.gm("/campaign setup system:province")
    await midnight.gm("/weather set condition:Heavy rain temperature:60 lasts:1d")
    before = await midnight.almanac("days:1")
    await midnight.gm("/campaign setup system:classic")
    after = await midnight.almanac("days:1")
    assert after[0]["precipitation_in"] == before[0]["precipitation_in"] != "0"


async def test_a_set_flash_flood_keeps_its_three_inches_an_hour(midnight):
    await midnight.gm("/weather set condition:Flash Flood temperature:60 lasts:4h")
    await midnight.gm("/weather advance 2h")
    card = await midnight.today()
    assert " 6 in of rain so far" in card
    assert "flood water 18 in deep" in card


async def test_a_downpour_still_makes_a_swamp_in_six_hours(midnight):
    await midnight.gm("/weather set condition:Downpour temperature:80 lasts:12h")
    await midnight.gm("/weather advance 5h")
    assert "as in swamp" not in await midnight.today()
    await midnight.gm("/weather advance 1h")
    card = await midnight.today()
    assert " 0.6 in of rain so far" in card
    assert "as in swamp" in card


async def test_tracks_wash_out_by_the_turn_whatever_the_amount(midnight):
    await midnight.gm(RAINSTORM)
    await midnight.gm("/weather advance 30 min")
    assert "−30%" in await midnight.player("/weather effects tracks:30 min")


@pytest.mark.parametrize("date", ["15 January", "15 May", "1 September"])
async def test_a_fast_thaw_of_deep_snow_closes_the_fords_for_days(server, date):
    await server.gm(f"/campaign setup date:{date}")
    await server.gm("/weather set condition:Clear temperature:58 lasts:9d")
    await server.gm("/weather set condition:Heavy Snowstorm temperature:15 lasts:3d")
    await server.gm("/weather advance 3d")
    assert "fords closed" not in await server.today()
    await server.gm("/weather advance 2d")
    for _ in range(3):
        assert "fords closed" in await server.today()
        await server.gm("/weather advance 1d")

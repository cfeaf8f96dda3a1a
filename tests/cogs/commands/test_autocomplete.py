"""What is suggested while an option is being typed."""

import pytest


@pytest.fixture
async def greyhawk(server):
    """A campaign on the first day of a year in Greyhawk's calendar."""
    await server.gm("/campaign calendar preset:greyhawk")
    await server.gm("/campaign setup date:1 Fireseek 591")


async def test_a_duration_shows_where_it_leads(server, greyhawk):
    offered = await server.suggest("weather advance", "duration", typed="3d")
    assert offered["3d"] == "3d → 4 Fireseek 591 CY, 08:00"


async def test_a_bare_number_is_offered_units(server, greyhawk):
    assert "3 hours" in await server.suggest("weather advance", "duration", typed="3")


async def test_a_date_is_offered_as_typed_and_with_its_month_in_full(server, greyhawk):
    offered = await server.suggest("campaign setup", "date", typed="5 readyr")
    assert list(offered) == ["5 readyr", "5 Ready'reat"]


async def test_a_festival_is_found_whatever_its_case(server, greyhawk):
    assert "1 Growfest" in await server.suggest("weather set", "starts", typed="GROW")


async def test_a_player_is_offered_played_days(server, greyhawk):
    await server.gm("/weather advance 5d")
    offered = await server.suggest(
        "weather history", "when", typed="2 fire", who=server.playground.player
    )
    assert "2 Fireseek 591 CY" in offered


async def test_a_time_zone_is_found_by_its_city(server):
    offered = await server.suggest("campaign realtime", "timezone", typed="new york")
    assert list(offered) == ["America/New_York"]


async def test_a_long_list_is_cut_to_what_discord_shows(server):
    assert len(await server.suggest("campaign realtime", "timezone")) == 25


async def test_provinces_are_offered(server):
    assert "Highlands" in await server.suggest("campaign setup", "province")


async def test_what_starts_as_typed_is_before_what_only_contains_it(server):
    offered = await server.suggest("weather set", "condition", typed="bl")
    assert list(offered)[:2] == ["Blizzard", "Heavy Blizzard"]

    for name in ("Redwood", "Old Wood", "Woodland", "Wood"):
        await server.gm("/region add", name=name)
    offered = await server.suggest("party move", "region", typed="wood")
    assert list(offered) == ["Wood", "Woodland", "Old Wood", "Redwood"]


async def test_words_for_times_are_offered(server):
    offered = await server.suggest("weather advance", "duration", typed="lo")
    assert offered["long rest"] == "long rest → 15 May 2023, 16:00"


async def test_an_advance_that_would_be_refused_is_not_offered(server):
    assert not await server.suggest("weather advance", "duration", typed="0h")
    assert "15 May" not in await server.suggest("weather advance", "duration", "15 m")
    assert "999 months" not in await server.suggest(
        "weather advance", "duration", "999"
    )


async def test_a_leap_day_is_not_offered_as_today_in_a_year_without_one(server):
    assert not await server.suggest("campaign setup", "date", typed="29 feb")


async def test_a_time_zone_is_offered_for_its_short_name(server):
    offered = await server.suggest("campaign realtime", "timezone", typed="EST")
    assert next(iter(offered)) == "America/New_York"

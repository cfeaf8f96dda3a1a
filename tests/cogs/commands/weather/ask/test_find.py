"""`/weather find`. A new campaign starts at 08:00 on 15 May 2023.

The moon was new on 19 May and full on 4 June.
"""

import pytest

from tests.support.server import labels


@pytest.fixture
async def clear(server):
    """A year of clear skies, in which a test can set what is to be found."""
    await server.gm("/weather set condition:Clear temperature:60 lasts:360d")
    return server


async def test_the_next_blizzard_and_a_button_to_advance_there(clear):
    await clear.gm("/weather set condition:Heavy Blizzard starts:3d 2h lasts:5h")
    said = await clear.gm("/weather find blizzard")
    assert said.private
    assert "(1) 18 May 2023, 10:00 in 3 days · for 5 hours" in said
    assert len(labels(said.messages[0])) == 4
    await clear.click(said, "Advance to 1")
    assert "18 May 2023, 10:00" in clear.last_post()
    assert "Heavy Blizzard" in await clear.today()


async def test_a_clear_night_at_full_moon_is_as_its_card_says(clear):
    said = await clear.gm("/weather find weather:clear moon:full light:night")
    assert "Clear by night at full moon" in said
    assert "July 2023" in said  # the next moon, not the next night
    question = await clear.click(said, "Advance to 1")
    await clear.click(question, "Confirm")
    card = await clear.today()
    assert "🌌 Clear" in card
    assert "2 June 2023, 19:" in card  # the first whole night, which is the longest
    assert "🌕 full" in card


async def test_a_dry_spell_is_a_week_or_more(clear):
    await clear.gm("/weather set condition:Drizzle starts:6d lasts:1h")
    await clear.gm("/weather set condition:Drizzle starts:14d lasts:1h")
    said = await clear.gm("/weather find dry spell")
    assert "(1) 21 May 2023, 09:00 in 6 days · for 7 days 23 hours" in said


async def test_none_is_said_and_an_unknown_word_refused(server):
    await server.gm("/campaign setup system:levels latitude:5")
    assert "None in the next 3,660 days" in await server.gm("/weather find snow")
    assert "There is no “frogs”" in await server.attempt("/weather find frogs")
    assert "phase of a moon" in await server.attempt("/weather find moon:blue")
    assert (await server.attempt("/weather find")).refused


async def test_a_player_learns_when_it_last_rained_and_nothing_of_the_next(clear):
    await clear.gm("/weather set condition:Drizzle starts:1d lasts:2h")
    await clear.gm("/weather set condition:Drizzle starts:3d lasts:9h")
    await clear.gm("/weather set condition:Blizzard starts:3d 10h")
    await clear.gm("/weather advance 3d 1h")
    said = await clear.player("/weather find rain")
    assert "(1) 18 May 2023, 08:00 still going · for 1 hour" in said
    assert "(2) 16 May 2023, 08:00 2 days ago · for 2 hours" in said
    assert not labels(said.messages[0])
    assert "None since the record began, on 15 May 2023" in await clear.player(
        "/weather find blizzard"
    )


async def test_a_planted_hazard_is_found_by_the_gm_and_by_players_once_revealed(server):
    await server.gm("/campaign setup system:province")
    planted = await server.gm("/weather set condition:Earthquake starts:2d lasts:3h")
    assert "Earthquake from 17 May, 08:00, for 3 hours" in planted
    await server.gm("/weather reroll")
    assert "(1) 17 May 2023, 08:00" in await server.gm("/weather find hazard")
    assert "Earthquake" in await server.gm("/weather forecast")

    await server.gm("/weather set condition:Clear wind:0 lasts:3d")
    said = await server.gm("/weather advance 5d stop:true")
    assert "Stopped early: Earthquake" in said
    assert "arthquake" not in said.public_text
    assert "None" in await server.player("/weather find earthquake")
    await server.click(await server.gm("/weather hazards"), "Reveal")
    assert "An earthquake" in await server.today()
    assert "(1) 17 May 2023, 08:00" in await server.player("/weather find earthquake")


async def test_a_planted_hazard_can_be_unset_and_takes_nothing_public(server):
    await server.gm("/weather set condition:Quicksand starts:400d")
    assert "Quicksand" in await server.gm("/weather unset")
    assert not (await server.campaign()).hazards
    assert (await server.attempt("/weather set condition:Quicksand wind:5")).refused


async def test_the_forecast_has_the_moons(server):
    forecast = await server.gm("/weather forecast")
    lines = forecast.text.splitlines()
    [place] = [number for number, line in enumerate(lines) if "🌑 new moon" in line]
    assert lines[place - 1].startswith("19 May")


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        ("new moon", "19 May 2023, 08:00"),
        ("the next new moon at noon", "19 May 2023, 12:00"),
        ("night of the new moon", "19 May 2023, 19:"),
    ],
)
async def test_a_moon_is_a_time(server, typed, moment):
    await server.gm("/weather advance", duration=typed)
    assert moment in await server.today()
    assert "19 May 2023" in await server.history("new moon")
    said = await server.gm("/weather set wind:0 starts:full moon lasts:new moon")
    assert "June" in said


async def test_a_calendar_with_no_moon_says_so(server):
    moonless = b'name = "Dark"\nyear = 1\nmonths = [{ name = "Murk", days = 90 }]'
    await server.gm("/campaign calendar", file=("calendar.toml", moonless))
    assert "has no moon" in await server.attempt("/weather advance full moon")


@pytest.mark.parametrize("wait", ["1h", "3d"])
async def test_a_hazard_in_force_is_found_as_present(server, wait):
    await server.gm("/weather set condition:Quicksand lasts:5d")
    await server.click(await server.gm("/weather hazards"), "Reveal 1: Quicksand")
    await server.gm(f"/weather advance {wait}")
    assert "08:00 still going" in await server.player("/weather find quicksand")
    assert " now · for " in await server.gm("/weather find quicksand")


async def test_a_gm_looking_back_is_told_how_long_the_record_is(server):
    said = await server.gm("/weather find blizzard past:true")
    assert "None since the record began, on 15 May 2023." in said


@pytest.mark.parametrize(
    ("word", "decoy", "wanted"),
    [
        ("cloudy", "condition:Partly Cloudy", "condition:Cloudy"),
        ("wind", "wind:24", "wind:25"),
        ("calm", "wind:6", "wind:5"),
        ("frost", "temperature:32", "temperature:31"),
    ],
)
async def test_a_plain_word_means_what_it_says(clear, word, decoy, wanted):
    await clear.gm("/weather set wind:10 lasts:30d")
    await clear.gm(f"/weather set {decoy} starts:1d lasts:3h")
    await clear.gm(f"/weather set {wanted} starts:2d lasts:5h")
    said = await clear.gm(f"/weather find {word}")
    assert "(1) 17 May 2023, 08:00 in 2 days · for 5 hours" in said


async def test_a_thaw_needs_snow_or_ice_to_melt(clear):
    await clear.gm("/weather set condition:Heavy Snowstorm temperature:15 starts:5d")
    said = await clear.gm("/weather find thaw")
    assert "(1) 21 May 2023, 00:00" in said


async def test_a_lake_is_found_frozen_at_the_minute_that_the_card_says_so(clear):
    await clear.gm("/weather set temperature:0 lasts:30d")
    await clear.click(await clear.gm("/weather find frozen lake"), "Advance to 1")
    assert "lake ice bears a person" in await clear.today()
    now = (await clear.campaign()).latest_clock
    await clear.gm("/weather undo")
    await clear.gm(f"/weather advance {now - 8 * 60 - 1} min")
    assert "thin ice" in await clear.today()


async def test_a_few_clear_minutes_are_not_a_night(clear):
    await clear.gm("/weather set condition:Cloudy lasts:60d")
    await clear.gm("/weather set condition:Clear starts:3 June 23:00 lasts:14 min")
    await clear.gm("/weather set condition:Clear starts:3 July 01:00 lasts:2h")
    said = await clear.gm("/weather find weather:clear moon:full light:night")
    assert "(1) 3 July 2023, 01:00" in said


async def test_a_match_gives_its_opening_weather_and_owns_up_to_breaks(clear):
    await clear.gm("/weather set condition:Drizzle starts:1d lasts:2h")
    await clear.gm("/weather set condition:Thunderstorm starts:1d 4h lasts:1h")
    said = await clear.gm("/weather find rain")
    heading, weather = said.text.splitlines()[1:3]
    assert heading == "(1) 16 May 2023, 08:00 tomorrow · on and off for 5 hours"
    assert "Drizzle" in weather
    assert weather.endswith("later, thunderstorm")

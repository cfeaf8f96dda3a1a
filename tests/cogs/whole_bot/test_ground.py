"""The ground, as GMs and players meet it."""

import re

import pytest


def ground_row(card):
    found = re.search("^Ground (.*)$", card, re.MULTILINE)
    return found[1] if found else ""


async def lay_snow(server, channel=None, **more):
    """Fourteen hours of an inch an hour, and then clear, hard frost."""
    await server.gm(
        "/weather set condition:Clear temperature:5 lasts:9d", channel, **more
    )
    await server.gm(
        "/weather set condition:Heavy snow temperature:5 wind:0 lasts:14h",
        channel,
        **more,
    )


@pytest.fixture
async def july(server):
    await server.gm("/campaign setup system:province date:1 July")
    return server


async def test_snow_lies_past_midnight_and_slows_the_march(july):
    await lay_snow(july)
    await july.gm("/weather advance 14h")
    row = ground_row(await july.today())
    assert row.startswith("14 in of snow, ⅓ speed without snowshoes")

    # Settled for a day, 50 kg/m³ becomes 300 - 0.79 × 250, so 14 in become 6.8.
    await july.gm("/weather advance 1d")
    assert ground_row(await july.today()).startswith("6.8 in of snow, ½ speed")
    march = await july.player("/weather effects topic:movement pace:24")
    assert "at 24 miles in fair weather: 12 miles" in march


async def test_undo_puts_the_ground_back(july):
    await lay_snow(july)
    await july.gm("/weather advance 14h")
    before = await july.today()
    await july.gm("/weather advance 14d")
    assert "of snow" not in await july.today()
    await july.gm("/weather undo")
    assert await july.today() == before


async def test_snow_that_is_planted_shows_players_nothing(july):
    before = await july.player("/weather effects pace:24")
    await july.gm("/weather set condition:Heavy snow temperature:5 starts:1 min")
    assert (await july.player("/weather effects pace:24")).text == before.text


async def test_by_the_book_the_ground_is_told_but_changes_no_figure(server):
    await server.gm("/campaign setup tamed:false date:1 July")
    await server.gm("/weather set condition:Clear temperature:5 wind:0 lasts:9d")
    await server.gm("/weather set condition:Heavy Blizzard temperature:5 lasts:16h")
    await server.gm("/weather advance 1d")
    row = ground_row(await server.today())
    assert "in of snow" in row
    assert "speed" not in row
    march = "/weather effects topic:movement pace:24"
    assert "in fair weather: 24 miles" in await server.player(march)

    await server.gm("/campaign setup tamed:true")
    assert "without snowshoes" in ground_row(await server.today())


async def test_a_new_terrain_has_its_own_ground_but_a_new_system_keeps_it(july):
    await lay_snow(july)
    await july.gm("/weather advance 14h")
    await july.gm("/campaign setup system:levels latitude:41")
    assert "14 in of snow" in await july.today()
    await july.gm("/weather reroll")
    assert "14 in of snow" in await july.today()
    await july.gm("/campaign setup terrain:desert")
    assert "of snow" not in ground_row(await july.today())


@pytest.fixture
async def scouts(july):
    """The channel of a party in the Wood, three days behind the main party."""
    channel = await july.channel("scouts")
    await july.gm("/region add Wood")
    await july.gm("/party add Scouts region:Wood", channel)
    await july.gm("/weather set condition:Clear temperature:5 lasts:9d region:Wood")
    await july.gm("/weather advance 3d")
    return channel


SNOWSTORM = "/weather set condition:Heavy snow temperature:5 lasts:14h"


async def test_snow_behind_a_party_that_is_elsewhere_is_there_when_it_comes(
    july, scouts
):
    await july.gm(SNOWSTORM, scouts)
    await july.gm("/weather advance 14h", scouts)
    assert "14 in of snow" in await july.today(scouts)
    await july.gm("/party move Wood")
    assert "in of snow" in ground_row(await july.today())


async def test_snow_behind_a_party_never_changes_the_ground_that_it_played(
    july, scouts
):
    await july.gm("/party move Wood")
    await july.gm("/weather advance 2h")
    card = await july.today()
    ahead = await july.almanac("days:5")

    await july.gm(SNOWSTORM, scouts)
    await july.gm("/weather advance 14h", scouts)
    assert "14 in of snow" in await july.today(scouts)
    assert await july.today() == card
    assert await july.almanac("days:5") == ahead

    await july.gm("/weather advance 2d 12h", scouts)
    assert ground_row(await july.today(scouts)) == ground_row(card)


async def test_lifting_a_storm_behind_a_party_leaves_the_snow_that_it_played(
    july, scouts
):
    await july.gm(f"{SNOWSTORM} starts:1h", scouts)
    await july.gm("/party move Wood")
    await july.gm("/weather advance 2h")
    card = await july.today()
    assert "in of snow" in card
    await july.gm("/weather unset override:Heavy snow", scouts)
    assert await july.today() == card


async def test_lifting_a_storm_behind_a_party_reads_its_days_in_a_worker(july, scouts):
    """The `server` fixture fails if they are read on the event loop."""
    await july.gm(f"{SNOWSTORM} starts:1h", scouts)
    await july.gm("/weather advance 3h")
    await july.gm("/party move Wood")
    await july.gm("/weather advance 2d")
    await july.gm(f"{SNOWSTORM} starts:1d", scouts)
    await july.restart()
    await july.gm("/weather unset override:2 July", scouts)


async def test_a_date_in_another_season_has_its_own_ground(july):
    await lay_snow(july)
    await july.gm("/weather advance 14h")
    await july.gm("/campaign setup date:20 July")
    assert "14 in of snow" in await july.today()
    await july.gm("/campaign setup date:20 September")
    assert "of snow" not in ground_row(await july.today())


async def test_a_new_elevation_reaches_a_party_only_when_its_clock_does(july, scouts):
    await july.gm("/campaign setup rules:pf1e")
    await july.gm("/region edit Wood elevation:16000")
    assert (
        "thin air" not in (await july.player("/weather effects", scouts)).text.lower()
    )
    await july.gm("/weather advance 3d", scouts)
    assert "thin air" in (await july.player("/weather effects", scouts)).text.lower()

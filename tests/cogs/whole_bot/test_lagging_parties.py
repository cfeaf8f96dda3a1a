"""A party whose clock is behind lives in days that were rolled under older settings."""

import pytest

from tests.support.server import text_of


@pytest.fixture
async def behind(server):
    """The channel of a party on the Plains on 15 May.

    The main party has gone Elsewhere, and on to 25 May.
    """
    channel = await server.channel("behind")
    await server.gm("/region add Elsewhere")
    await server.gm("/party add Behind", channel)
    await server.gm("/party move Elsewhere")
    await server.gm("/weather advance 10d")
    return channel


# New settings for its region


@pytest.fixture
async def new_settings(server, behind):
    await server.gm(
        "/campaign setup terrain:sea longitude:45 system:expedition", behind
    )


async def test_its_terrain_and_sun_are_the_stored_ones(server, behind, new_settings):
    said = await server.gm("/weather advance dusk", behind)
    assert "Plains · Monday 15 May 2023, 19:10" in said


async def test_its_weather_is_set_by_the_stored_system(server, behind, new_settings):
    await server.gm("/weather advance dusk", behind)
    offered = await server.suggest("weather set", "condition", channel=behind)
    assert "Thunderstorm" in offered
    await server.gm("/weather set condition:Thunderstorm temperature:50", behind)
    assert "Thunderstorm · 50°F" in await server.today(behind)


async def test_the_new_system_holds_after_the_stored_days(server, behind, new_settings):
    said = await server.attempt("/weather set temperature:50 starts:11d", behind)
    assert "no temperature" in said


# A new longitude. The table's sun sets here at 19:10 on 15 May, and 22 minutes later
# after 31 days. At 45° west it rises and sets 3 hours later.


@pytest.fixture
async def moved_west(server, behind):
    await server.gm("/region edit Plains longitude:45")


async def test_dusk_on_a_stored_day_is_the_sunset_on_its_card(
    server, behind, moved_west
):
    await server.gm("/weather advance 20 May dusk", behind)
    card = await server.today(behind)
    assert "20 May 2023, 19:14" in card  # 22 × 5 ÷ 31 is 4 minutes
    assert "sunset 19:14" in card


async def test_dusk_after_the_stored_days_is_by_the_new_longitude(
    server, behind, moved_west
):
    await server.gm("/weather advance 28 May dusk", behind)
    card = await server.today(behind)
    assert "28 May 2023, 22:19" in card  # 22 × 13 ÷ 31 is 9 minutes
    assert "sunset 22:19" in card


@pytest.mark.parametrize(
    ("time", "offered"),
    [
        ("06:00", "Dusk"),  # the new sun would not yet have risen
        ("20:00", "Dawn"),  # nor yet have set
    ],
)
async def test_the_panel_after_an_undo_goes_by_the_stored_sun(
    server, behind, moved_west, time, offered
):
    await server.gm(f"/weather advance 20 May {time}", behind)
    await server.gm("/weather advance 1d", behind)
    panel = await server.gm("/weather undo", behind)
    assert f"20 May 2023, {time}" in panel
    assert panel.with_button(offered)


# The other party


async def test_a_refusal_names_the_end_of_what_was_played(server, behind):
    said = await server.attempt("/weather set wind:5 region:Elsewhere", behind)
    assert "up to 25 May 2023, 08:00" in said


async def test_another_partys_announcements_never_go_to_its_channel(server, behind):
    await server.gm("/campaign announce channel:behind")
    said = await server.gm("/weather advance 1d")
    assert said.public
    assert not server.posts(behind)


@pytest.fixture
async def no_main_party(server, behind):
    """Two parties with channels of their own, and none that plays in #general."""
    ahead = await server.channel("ahead")
    await server.gm("/party add Ahead", ahead)
    await server.gm("/party remove Main party")


async def test_a_channel_with_no_party_shows_the_earliest(server, no_main_party):
    assert "15 May" in await server.today()


async def test_a_channel_with_no_party_moves_nobody(server, no_main_party):
    for line in ("/weather advance 1d", "/party move Elsewhere", "/party remove"):
        assert "No one party" in await server.attempt(line)


# Real time


async def test_a_channel_whose_party_leads_hears_nothing_of_a_tick(server):
    scouts = await server.channel("scouts")
    await server.gm("/party add Scouts", scouts)
    await server.gm("/region add Elsewhere")
    await server.gm("/weather advance 9d")
    await server.gm("/campaign announce channel:weather")
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.wait(3600)

    assert not server.posts(server.news)
    assert "16 May" in text_of(server.posts(scouts)[0])
    assert "24 May" in await server.today()


async def test_a_leading_party_gets_no_post_even_where_bulletins_go(server, behind):
    ahead = await server.channel("ahead")
    await server.gm("/party add Ahead", ahead)
    await server.gm("/campaign realtime at:13:00 timezone:GMT", ahead)
    await server.wait(3600)

    assert not server.posts(ahead)
    assert "16 May" in text_of(server.posts(behind)[0])

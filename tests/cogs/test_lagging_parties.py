"""A party whose clock is behind lives in days that were rolled under earlier settings."""

import pytest

from tests.support.server import text_of


@pytest.fixture
async def behind(server):
    channel = await server.channel("behind")
    await server.gm("/region add Elsewhere")
    await server.gm("/party add Behind", channel)
    await server.gm("/party move Elsewhere")
    await server.gm("/weather advance 10d")
    return channel


async def test_its_sun_terrain_and_system_are_those_that_were_stored(server, behind):
    await server.gm(
        "/campaign setup terrain:sea longitude:45 system:expedition", behind
    )
    assert "Plains · Monday 15 May 2023, 19:10" in await server.gm(
        "/weather advance dusk", behind
    )
    assert "Thunderstorm" in await server.suggest(
        "weather set", "condition", channel=behind
    )
    await server.gm("/weather set condition:Thunderstorm temperature:50", behind)
    assert "Thunderstorm · 50°F" in await server.today(behind)
    assert "no temperature" in await server.attempt(
        "/weather set temperature:50 starts:11d", behind
    )


async def test_a_refusal_names_the_end_of_what_was_played(server, behind):
    assert "up to 25 May 2023, 08:00" in await server.attempt(
        "/weather set wind:5 region:Elsewhere", behind
    )


async def test_another_partys_announcements_never_go_to_its_channel(server, behind):
    await server.gm("/campaign announce channel:behind")
    assert (await server.gm("/weather advance 1d")).public and not server.posts(behind)


async def test_with_no_main_party_other_channels_show_the_earliest_and_move_nobody(
    server, behind
):
    await server.gm("/party add Ahead", await server.channel("ahead"))
    await server.gm("/party remove Main party")
    assert "15 May" in await server.today()
    for line in "/weather advance 1d", "/party move Elsewhere", "/party remove":
        assert "No one party" in await server.attempt(line)


async def test_a_leading_party_gets_its_own_card_where_the_bulletin_goes_too(
    server, behind
):
    ahead = await server.channel("ahead")
    await server.gm("/party add Ahead", ahead)
    await server.gm("/campaign realtime at:13:00 timezone:GMT", ahead)
    await server.wait(3600)
    card, bulletin = map(text_of, server.posts(ahead))
    assert (
        "26 May" in card
        and "16 May" in bulletin
        and "16 May" in text_of(server.posts(behind)[0])
    )


async def test_a_catch_up_tells_of_each_regions_storms(server):
    role = server.guild.create_role("Storm watch", mentionable=True)
    await server.gm("/region add Elsewhere")
    await server.gm("/weather set condition:Blizzard starts:tomorrow region:Elsewhere")
    await server.gm("/campaign announce channel:weather", ping=role)
    await server.gm("/campaign realtime at:13:00 timezone:Istanbul")
    await server.wait(3 * 86_400)
    [post] = server.posts(server.news)
    assert post.content == role.mention
    assert [
        line.split()[0] for line in text_of(post).split("\n") if "Blizzard" in line
    ] == ["Elsewhere"]

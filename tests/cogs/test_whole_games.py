"""Two whole games, through the commands."""

from datetime import date, timedelta

import discord
from simcord import ChannelHandle

from tests.support.server import text_of


async def thread_in(server, channel):
    with server.env.time_context():
        made = await server.bot.get_channel(channel.id).create_thread(
            name="camp", type=discord.ChannelType.public_thread
        )
    await server.env.settle()
    return ChannelHandle(
        server.env, server.guild, server.env.backend.get_channel(made.id)
    )


async def test_a_play_by_post_party_splits_and_meets_again(server):
    scouts = await server.channel("scouts")
    camp = await thread_in(server, scouts)
    await server.gm("/campaign setup name:Lowlands")
    await server.gm("/campaign announce channel:weather")
    await server.gm("/region add Hills terrain:hills")
    await server.gm("/weather advance 2d")
    await server.gm("/party add Scouts region:Hills", scouts)
    assert "Hills" in await server.today(camp) and "Lowlands" in await server.today()

    # The scouts run ahead, and are told in their own channel alone.
    await server.gm("/weather set condition:Hailstorm starts:2d lasts:2h", scouts)
    assert "Scouts: 4 days later" in text_of(
        (await server.gm("/weather advance 4d", scouts)).public[0]
    )
    assert (
        await server.gm("/weather advance 1h", camp)
    ).private and "1 hour later" in text_of(server.posts(scouts)[-1])
    assert len(server.posts(server.news)) == 1

    # The others see nothing past their own clock, and what the scouts have played is fixed.
    assert "17 May" in await server.player("/weather today region:Hills")
    assert (await server.player("/weather history 19 May")).refused
    assert "has been played" in await server.attempt(
        "/weather set wind:50 starts:2d region:Hills"
    )
    await server.gm("/weather set condition:Mist starts:1d lasts:1h")
    scouted = (await server.player("/weather history 19 May", scouts)).text
    await server.gm("/weather reroll")
    await server.gm("/region edit Hills latitude:70")

    # They follow, into the same hail. Each history follows its own route.
    await server.gm("/weather advance 1d 2h")
    await server.gm("/party move Hills")
    await server.gm("/weather advance 21 May 09:00")
    assert (
        "Hailstorm" in scouted
        and (await server.player("/weather history 19 May")).text == scouted
    )
    assert await server.today() == await server.today(scouts)
    route = await server.player("/weather history 18 May")
    assert "Lowlands → Hills" in route and "08:00–09:00 🌫️ Mist" in route
    assert "Lowlands" in await server.player("/weather history 15 May", scouts)

    await server.gm("/party remove Scouts")
    await server.gm("/region remove Lowlands")
    assert (await server.player("/weather history 18 May")).text == route.text
    assert "Scouts" not in await server.gm("/party list")


async def test_an_open_table_runs_in_real_time_across_both_clock_changes(server):
    role = server.guild.create_role("Referees")
    gms = [
        server.guild.add_member(server.env.create_user(f"GM {n}"), roles=[role])
        for n in range(3)
    ]
    players = [
        server.guild.add_member(server.env.create_user(f"Player {n}"))
        for n in range(40)
    ]
    await server.wait_until("2024-03-08T12:00:00-05:00")
    await server.gm("/campaign gm", role=role)
    await server.run(gms[0], "/campaign setup name:Town date:1 January 1000")
    regions = {
        "Wood": "terrain:forest",
        "Peaks": "system:levels",
        "Shore": "system:province",
        "Lair": "hidden:true",
    }
    for number, (name, options) in enumerate(regions.items()):
        await server.run(gms[number % 3], f"/region add {name} {options}")
    await server.run(gms[1], "/campaign announce channel:weather")
    # 02:30 does not exist on 10 March, and 01:30 comes twice on 3 November.
    await server.run(gms[2], "/campaign realtime at:2:30 am timezone:new york days:2")

    async def bulletins_by(moment):
        await server.wait_until(moment)
        return len(server.posts(server.news))

    moments = (
        "09T02:29-05",
        "09T02:30-05",
        "10T01:59-05",
        "10T03:30-04",
        "10T23:00-04",
        "11T02:29-04",
        "11T02:30-04",
    )
    assert [await bulletins_by(f"2024-03-{moment}") for moment in moments] == [
        0,
        1,
        1,
        2,
        2,
        2,
        3,
    ]
    bulletin = text_of(server.posts(server.news)[-1])
    assert (
        "7 January 1000" in bulletin
        and all(name in bulletin for name in ("Town", "Wood", "Peaks", "Shore"))
        and "Lair" not in bulletin
    )
    assert (
        len(
            {
                (await server.run(player, "/weather today region:Wood")).text
                for player in players
            }
        )
        == 1
    )

    # A restart repeats nothing, and undo does not make a tick fire again.
    await server.restart()
    assert await bulletins_by("2024-03-11T02:31-04:00") == 3
    asked = await server.run(gms[0], "/weather undo")
    await server.click(asked, "Confirm", gms[0])
    assert (
        await bulletins_by("2024-03-11T09:00-04:00") == 2
        and "5 January" in await server.today()
    )

    # Three days offline give one digest.
    assert await bulletins_by("2024-03-14T09:00-04:00") == 3
    assert (
        "6 days later" in text_of(server.posts(server.news)[-1])
        and "11 January" in await server.today()
    )

    await server.wait_until("2024-11-02T12:00-04:00")
    await server.gm("/campaign realtime at:01:30 days:1")
    moments = (
        "03T01:29-04:00",
        "03T01:30-04:00",
        "03T01:30-05:00",
        "04T01:29-05:00",
        "04T01:30-05:00",
    )
    assert [await bulletins_by(f"2024-11-{moment}") for moment in moments] == [
        4,
        5,
        5,
        5,
        6,
    ]
    today = date(1000, 1, 11) + timedelta(
        2 * (date(2024, 11, 2) - date(2024, 3, 14)).days + 2
    )
    assert f"{today.day} {today:%B} {today.year}" in await server.today()
    await server.gm("/campaign realtime at:off")
    assert await bulletins_by("2024-11-09T00:00-05:00") == 6


async def test_real_time_for_one_party_posts_its_card_where_it_was_turned_on(server):
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.wait(3600)
    [post] = server.posts(server.general)
    assert "1 day later" in text_of(post) and text_of(post).endswith(
        await server.today()
    )


async def test_a_bulletin_goes_by_the_clock_of_the_party_that_lags(server):
    scouts = await server.channel("scouts")
    await server.gm("/party add Scouts", scouts)
    await server.gm("/weather advance 9d")
    await server.gm("/campaign announce channel:weather")
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.wait(3600)
    assert "16 May" in text_of(server.posts(server.news)[0]) and "16 May" in text_of(
        server.posts(scouts)[0]
    )
    assert "25 May" in await server.today()


async def test_limits_on_regions_and_stored_days(server):
    for number in range(24):
        await server.gm(f"/region add R{number} system:expedition")
    assert "25 regions" in await server.attempt("/region add More")
    assert "R23" in await server.gm("/region list")
    await server.click(await server.gm("/weather advance 3660d"), "Confirm")
    assert "100,000 days" in await server.attempt("/weather advance 400d")

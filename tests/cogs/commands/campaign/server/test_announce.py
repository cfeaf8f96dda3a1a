"""`/campaign announce`: where announcements go, and who is pinged."""

import discord
import pytest

from tests.support.server import text_of


async def test_an_advance_is_announced_once_in_the_channel(server):
    await server.gm("/campaign announce channel:weather")
    await server.gm("/weather advance 3d")
    await server.restart()
    await server.wait(60)
    [post] = server.posts(server.news)
    assert text_of(post).endswith(await server.today())


async def test_the_gm_is_told_in_private_where_the_announcement_went(server):
    await server.gm("/campaign announce channel:weather")
    said = await server.gm("/weather advance 3d")
    assert said.private
    assert f"<#{server.news.id}>" in said


async def test_undo_withdraws_the_announcement_even_after_a_restart(server):
    await server.gm("/campaign announce channel:weather")
    await server.gm("/weather advance 3d")
    await server.restart()
    assert server.posts(server.news)
    await server.gm("/weather undo")
    assert not server.posts(server.news)


async def test_off_goes_back_to_replying(server):
    await server.gm("/campaign announce channel:weather")
    await server.gm("/campaign announce off:true")
    said = await server.gm("/weather advance 1d")
    assert said.public


@pytest.mark.parametrize(
    ("permission", "name"),
    [("send_messages", "Send Messages"), ("embed_links", "Embed Links")],
)
async def test_a_channel_is_refused_with_the_permission_that_is_missing(
    server, permission, name
):
    channel = await server.channel("locked", **{permission: False})
    said = await server.attempt("/campaign announce channel:locked")
    assert said.refused
    assert name in said
    assert channel.name in said

    state = await server.campaign()
    assert not state.channel


async def test_the_role_is_pinged_for_severe_weather_only(server):
    role = server.guild.create_role("Storm watch", mentionable=True)
    await server.gm("/campaign announce channel:weather", ping=role)
    await server.gm("/weather set condition:Mist lasts:2d")
    await server.gm("/weather set condition:Gale starts:3h lasts:1h")
    await server.gm("/weather advance 2h")
    await server.gm("/weather advance 2h")

    mist, gale = server.posts(server.news)
    assert role.mention not in mist.content
    assert role.mention in gale.content


async def announce_in(server, thread):
    gm = server.playground.gm
    return await gm.slash(server.general, "campaign announce", channel=thread)


async def changed_thread(server, **changes):
    thread = await server.thread_in(server.general)
    with server.env.time_context():
        await server.bot.get_channel(thread.id).edit(**changes)
    await server.env.settle()
    return thread


async def test_an_archived_thread_can_take_announcements(server):
    thread = await changed_thread(server, archived=True)
    await announce_in(server, thread)
    assert (await server.campaign()).channel == thread.id


async def test_a_locked_thread_is_refused(server, monkeypatch):
    thread = await changed_thread(server, locked=True)
    monkeypatch.setattr(discord.Permissions, "manage_threads", False)
    answer = await announce_in(server, thread)
    assert "locked" in text_of(answer.response)


async def test_the_right_to_ping_is_checked_where_the_ping_goes(server):
    role = server.guild.create_role("Storm watch", mentionable=False)
    loud = await server.channel("loud", mention_everyone=True)
    quiet = await server.channel("quiet", mention_everyone=False)
    warning = "will not be notified"
    assert warning in await server.gm(
        "/campaign announce channel:quiet", loud, ping=role
    )
    assert warning not in await server.gm(
        "/campaign announce channel:loud", quiet, ping=role
    )


async def test_the_right_to_ping_is_checked_in_each_partys_own_channel(server):
    role = server.guild.create_role("Storm watch", mentionable=False)
    await server.channel("loud", mention_everyone=True)
    quiet = await server.channel("quiet", mention_everyone=False)
    await server.gm("/party add Scouts", quiet)
    said = await server.gm("/campaign announce channel:loud", ping=role)
    assert "will not be notified" in said


async def test_a_private_thread_takes_announcements(server):
    with server.env.time_context():
        private = await server.bot.get_channel(server.general.id).create_thread(
            name="camp", type=discord.ChannelType.private_thread
        )
        await private.add_user(discord.Object(server.playground.gm.id))
    await server.env.settle()
    thread = server.general.threads[-1]
    await announce_in(server, thread)
    await server.gm("/weather advance 3d")
    [post] = thread.history()
    assert "3 days later" in text_of(post)


async def test_an_announcement_thread_is_for_the_party_whose_news_it_gets(server):
    scouts = await server.channel("scouts")
    thread = await server.thread_in(scouts)
    await announce_in(server, thread)
    await server.gm("/party add Scouts", scouts)
    await server.gm("/weather advance 3d", scouts)
    await server.gm("/weather advance 1d")

    assert "16 May" in server.last_post(thread)
    assert "16 May" in await server.today(thread)
    assert "18 May" in await server.today(await server.thread_in(scouts))


async def test_an_announcement_thread_that_gets_no_news_goes_with_its_channel(server):
    scouts = await server.channel("scouts")
    thread = await server.thread_in(scouts)
    await announce_in(server, thread)
    await server.gm("/party add Scouts", scouts)
    await server.gm("/party add name:Main party")
    await server.gm("/weather advance 3d", thread)
    assert "18 May" in await server.today(scouts)

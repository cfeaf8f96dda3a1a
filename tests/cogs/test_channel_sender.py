import discord
import pytest

from engine.store import campaigns
from tests.support.server import open_server, text_of

POSTING = "POST", "/channels/*/messages"


async def test_an_advance_is_announced_once_in_the_channel_and_undo_withdraws_it(
    server,
):
    await server.gm("/campaign announce channel:weather")
    said = await server.gm("/weather advance 3d")
    await server.restart()
    await server.wait(60)
    [post] = server.posts(server.news)
    assert (
        said.private
        and f"<#{server.news.id}>" in said
        and text_of(post).endswith(await server.today())
    )
    await server.gm("/weather undo")
    assert not server.posts(server.news)
    await server.gm("/campaign announce off:true")
    assert (await server.gm("/weather advance 1d")).public


@pytest.mark.parametrize(
    ("denied", "named"),
    [("send_messages", "Send Messages"), ("embed_links", "Embed Links")],
)
async def test_choosing_a_channel_names_the_missing_permission(server, denied, named):
    overwrites = {server.guild.me: discord.PermissionOverwrite(**{denied: False})}
    channel = server.guild.create_text_channel("locked", overwrites=overwrites)
    await server.env.settle()
    said = await server.attempt("/campaign announce channel:locked")
    assert (
        said.refused
        and named in said
        and channel.name in said
        and not (await server.campaign()).channel
    )


async def test_the_role_is_pinged_for_severe_weather_only(server):
    role = server.guild.create_role("Storm watch", mentionable=True)
    await server.gm("/campaign announce channel:weather", ping=role)
    await server.gm("/weather set condition:Mist lasts:2d")
    await server.gm("/weather set condition:Gale starts:3h lasts:1h")
    for _ in range(2):
        await server.gm("/weather advance 2h")
    assert [post.content for post in server.posts(server.news)] == ["", role.mention]


async def test_a_failure_that_may_pass_is_retried_with_the_same_nonce_and_in_order(
    server,
):
    await server.gm("/campaign announce channel:weather")
    server.env.inject_error(*POSTING, status=503, times=2)
    await server.gm("/weather advance 1d")
    await server.gm("/weather advance 2d")
    await server.wait(10)
    assert not server.posts(server.news)
    await server.wait(10)
    assert [post.embeds[0].title for post in server.posts(server.news)] == [
        "⏳ 1 day later",
        "⏳ 2 days later",
    ]
    nonces = [
        call.json["nonce"]
        for call in server.env.http_requests
        if call.path == f"/channels/{server.news.id}/messages"
    ]
    assert nonces[0] == nonces[1] == nonces[2] != nonces[3]


async def test_an_attempt_of_unknown_outcome_is_not_repeated_after_two_minutes_and_the_gm_is_told(
    server,
):
    await server.gm("/campaign announce channel:weather")
    server.env.inject_error(*POSTING, status=503)
    await server.gm("/weather advance 1d")
    await server.wait(121)
    assert not server.posts(
        server.news
    ) and "could not confirm" not in await server.player("/weather today")
    assert "could not confirm" in await server.gm("/weather today")
    assert "could not confirm" not in await server.gm("/weather today")


async def test_a_lost_permission_stops_the_retries_and_is_reported_at_once(server):
    await server.gm("/campaign announce channel:weather")
    server.env.inject_error(
        *POSTING, status=403, code=50013, message="Missing Permissions"
    )
    said = await server.gm("/weather advance 1d")
    await server.wait(30)
    assert (
        said.private and "Missing Permissions" in said and not server.posts(server.news)
    )


async def test_a_deleted_channel_or_message_or_role_does_no_harm(server):
    role = server.guild.create_role("Gone")
    await server.gm("/campaign gm", role=role)
    await server.gm("/campaign announce channel:weather", ping=role)
    await server.gm("/weather advance 1d")
    with server.env.time_context():
        await server.posts(server.news)[0].delete()
    server.env.backend.delete_role(server.guild.id, role.id)
    assert "For the GM" not in await server.gm("/weather undo")
    server.env.backend.delete_channel(server.news.id)
    await server.env.settle()
    assert (
        "channel is gone" in await server.gm("/weather advance 1d")
        and "16 May" in await server.today()
    )


async def test_a_servers_data_is_purged_30_days_after_removal_but_not_after_an_outage(
    server,
):
    await server.today()
    bot, guild = server.bot, server.bot.get_guild(server.guild.id)
    announcer = bot.get_cog("Background")

    async def after(days):
        server.clock.seconds += days * 86_400
        await announcer.purge()
        return campaigns.load(bot.app.database, guild.id)

    guild.unavailable = True
    assert await after(1) and await after(40)
    bot._connection._remove_guild(guild)
    await announcer.on_guild_remove(guild)
    assert await after(29)
    bot._connection._add_guild(guild)  # back, while the bot was offline
    assert await after(5)
    bot._connection._remove_guild(guild)  # and gone again, with no event
    assert await after(1) and await after(29.9) and not await after(0.1)


async def test_a_server_that_turns_up_after_start_up_is_not_taken_for_removed(tmp_path):
    for days in (
        0,
        1,
        40,
    ):  # on simcord, the server always turns up after the bot is ready
        async with open_server(tmp_path / "test.db") as server:
            if not days:
                await server.gm("/campaign realtime at:13:00 timezone:UTC")
            await server.wait(days * 86_400)
            assert len(server.posts(server.general)) == bool(days)

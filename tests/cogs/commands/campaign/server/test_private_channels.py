"""Channels that the bot cannot view, which Discord blanks."""

import discord
import pytest

from cogs.replying.reply import Reply
from tests.support.server import must

ALL_TO_GRANT = "View Channel, Send Messages and Embed Links"
_OBFUSCATED = 1 << 17


async def hide(server, channel, **kept):
    """Shut the bot out, and blank its copy as Discord does. simcord does not."""
    guild = server.bot.get_guild(server.guild.id)
    cached = guild.get_channel(channel.id)
    backend = server.env.backend
    shut = {"id": str(guild.id), "type": 0, "allow": "0", "deny": str(1 << 10)}
    blanked = {
        "id": str(channel.id),
        "guild_id": str(guild.id),
        "type": cached.type.value,
        "position": cached.position,
        "name": "___hidden___",
        "flags": _OBFUSCATED,
        "permission_overwrites": [shut],
        **kept,
    }
    backend.emit("CHANNEL_UPDATE", blanked)
    await server.env.settle()
    return channel


@pytest.fixture
async def table(server, hall):
    """A private channel in a private category."""
    channel = await server.channel("table", category=hall.category, view_channel=False)
    await hide(server, hall.category)
    return await hide(server, channel)


async def test_announce_says_what_to_grant(server, table):
    answer = await server.playground.gm.slash(
        server.general, "campaign announce", channel=table
    )
    assert ALL_TO_GRANT in answer.response.embeds[0].description
    assert not (await server.campaign()).channel


async def test_real_time_says_what_to_grant(server, table):
    said = await server.attempt("/campaign realtime at:08:00 timezone:UTC", table)
    assert said.refused
    assert ALL_TO_GRANT in said


async def test_real_time_is_refused_if_a_party_could_not_be_told(server, table):
    await server.gm("/party add Scouts", table)
    said = await server.attempt("/campaign realtime at:08:00 timezone:UTC")
    assert "Scouts would not be told" in said
    assert ALL_TO_GRANT in said


async def test_in_real_time_a_party_needs_a_channel_that_takes_posts(server, table):
    await server.gm("/campaign realtime at:08:00 timezone:UTC")
    assert ALL_TO_GRANT in await server.attempt("/party add Scouts", table)


async def test_a_post_that_fails_never_gives_the_blanked_name(server):
    await server.gm("/campaign announce channel:weather")
    await hide(server, server.news)
    said = await server.gm("/weather advance 1d")
    assert ALL_TO_GRANT in said
    assert "hidden" not in said


async def test_in_a_private_thread_it_asks_for_a_mention(server):
    with server.env.time_context():
        made = await server.bot.get_channel(server.general.id).create_thread(
            name="camp", type=discord.ChannelType.private_thread
        )
        await made.add_user(discord.Object(server.playground.gm.id))
    await server.env.settle()
    made.guild._remove_thread(made)  # as for a bot that is not in it
    server.env.inject_error("GET", f"/channels/{made.id}", status=403, code=50001)

    line = "/campaign realtime at:08:00 timezone:UTC"
    assert "Mention me there" in await server.attempt(line, server.general.threads[-1])


@pytest.mark.parametrize("typed_there", [True, False])
async def test_an_import_keeps_a_partys_private_channel(server, table, typed_there):
    await server.gm("/party add Scouts", table)
    file = ("backup", await server.download("/campaign export"))
    channel = table if typed_there else server.general
    said = await server.confirm("/campaign import", channel, file=file)
    assert "dropped" not in said
    assert (await server.campaign()).parties[1].channel == table.id


async def test_a_private_category_can_be_claimed_and_is_listed(server, hall, table):
    await must(server.run(hall.ann, "/campaign new Reach scope:category", table))
    assert "Reach" in await server.run(hall.ann, "/campaign setup", table)
    assert "Reach" in await server.player("/campaign list", table)
    for channel in (hall.north, hall.south):
        await hide(server, channel)
    assert "Reach" not in await server.player("/campaign list")
    for_its_gm = await server.run(hall.ann, "/campaign list")
    assert f"<#{hall.category.id}>" in for_its_gm


async def test_a_private_channel_keeps_its_claim_over_a_restart(server, hall, table):
    await must(server.run(hall.ann, "/campaign new Reach", table))
    await server.restart()
    assert "Reach" in await server.run(hall.ann, "/campaign setup", table)


async def test_each_form_has_an_id_of_its_own_and_is_never_deferred(
    server, monkeypatch
):
    draft = await server.gm("/campaign start")
    first = await server.open_form(draft, "Name, date")
    leave = Reply.__aexit__

    async def late(reply, *raised):
        reply._defer()
        return await leave(reply, *raised)

    with monkeypatch.context() as patch:
        patch.setattr(Reply, "__aexit__", late)
        second = await server.open_form(draft, "Name, date")
    assert first.modal["custom_id"] != second.modal["custom_id"]
    assert "Targos" in await server.fill_in(second, name="Targos")


@pytest.mark.parametrize("keeps_its_category", [True, False])
async def test_a_category_is_not_taken_unasked_from_a_game_in_a_private_channel(
    server, hall, table, keeps_its_category
):
    await server.gm("/party add Scouts", hall.south)
    kept = {"parent_id": str(hall.category.id)} if keeps_its_category else {}
    await hide(server, hall.south, **kept)
    said = await server.run(hall.ann, "/campaign new Grab scope:category", table)
    assert said.refused if keeps_its_category else said.with_button("Confirm")

"""Channels, categories and roles that a server deletes."""

import pytest

from engine.common import limits
from tests.support.server import must


async def names(server):
    rows = await server.bot.app.database.read("SELECT name FROM campaigns")
    return {name for (name,) in rows if name}


def claimed(server):
    return set(server.bot.app.claims.in_server(server.guild.id))


async def test_a_campaign_whose_channel_goes_stops_posting(server, hall, reach):
    for line in ("announce channel:weather", "realtime at:13:00 timezone:UTC"):
        await must(server.run(hall.ann, f"/campaign {line}", hall.north))
    await server.delete(hall.north)
    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert not server.posts(server.news)

    await must(server.run(hall.ann, "/campaign claim Reach", hall.south))
    said = await server.run(hall.ann, "/weather today", hall.south)
    assert "Icefell" in said
    assert "was deleted" in said


async def test_an_empty_campaign_goes_with_its_channel(server, hall):
    await must(server.run(hall.ann, "/campaign new Reach", hall.north))
    await server.delete(hall.north)
    await must(server.run(hall.bo, "/campaign new Reach", hall.south))


async def test_a_categorys_claim_goes_with_it(server, hall):
    await must(server.run(hall.ann, "/campaign new Reach scope:category", hall.north))
    await server.delete(hall.category)
    assert not claimed(server)


async def test_a_deletion_while_the_bot_was_away_is_found(server, hall, reach):
    await server.delete(hall.north, heard=False)
    await server.restart()
    assert not claimed(server)


async def test_an_unheard_deletion_is_found_by_the_next_post(server, hall, reach):
    line = "/campaign realtime at:13:00 timezone:UTC"
    await must(server.run(hall.ann, line, hall.north))
    await server.delete(hall.north, heard=False)
    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert not claimed(server)


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (404, 0), (503, 0)])
async def test_a_channel_that_a_list_lacks_keeps_its_claim(
    server, hall, reach, status, code
):
    guild = server.bot.get_guild(server.guild.id)
    guild._remove_channel(guild.get_channel(hall.north.id))
    path = f"/channels/{hall.north.id}"
    server.env.inject_error("GET", path, status=status, code=code)
    server.bot.dispatch("guild_available", guild)
    await server.env.settle()
    await must(server.run(hall.bo, "/campaign new Deep", hall.south))
    assert claimed(server) == {hall.north.id, hall.south.id}


async def test_a_manager_can_follow_the_advice_for_making_room(
    server, hall, reach, monkeypatch
):
    monkeypatch.setattr(limits, "CAMPAIGNS", 2)
    await server.delete(hall.north)
    assert "/campaign delete" in await server.attempt("/campaign new Deep", hall.south)
    assert "Reach no channel ·" in await server.gm("/campaign list")

    question = await server.gm("/campaign delete name:Reach")
    assert "Delete Reach?" in question
    assert await question.file()
    assert "Reach is gone" in await server.click(question, "Confirm")
    await server.gm("/campaign new Reach", hall.south)
    assert await names(server) == {"Reach"}


async def test_its_own_gm_can_end_it_from_another_game_but_nobody_else(
    server, hall, reach
):
    await server.delete(hall.north)
    await must(server.run(hall.bo, "/campaign new Deep", hall.south))
    assert "no channel" in await server.run(hall.bo, "/campaign new Reach")
    line = "/campaign delete name:Reach"
    assert "not a GM of any" in await server.run(hall.bo, line, hall.south)

    question = await server.run(hall.ann, line, hall.south)
    assert "Cancelled" in await server.click(question, "Cancel", hall.ann)
    await server.confirm(line, hall.south, hall.ann)
    assert await names(server) == {"Deep"}


async def test_delete_says_when_it_means_the_main_campaign(server):
    assert "Delete the server's main campaign?" in await server.gm("/campaign delete")


@pytest.mark.parametrize("while_away", [False, True])
@pytest.mark.parametrize(
    ("line", "option", "notice"),
    [
        ("/campaign announce", "ping", "nobody is pinged"),
        ("/campaign gm", "role", "The GM role was deleted"),
    ],
)
async def test_a_deleted_role_is_told_once(
    server, monkeypatch, line, option, notice, while_away
):
    role = server.guild.create_role("Watch", mentionable=True)
    await server.gm(line, **{option: role})
    with monkeypatch.context() as patch:
        if while_away:
            patch.setattr(server.env.backend, "emit", lambda *_: None)
        server.env.backend.delete_role(server.guild.id, role.id)
    await (server.restart() if while_away else server.env.settle())

    assert notice in await server.gm("/party list")
    await server.restart()
    await server.gm("/weather set condition:Blizzard lasts:2d")
    said = await server.gm("/weather advance 1d")
    assert notice not in said
    assert str(role.id) not in said


async def test_real_time_moves_no_party_whose_channel_is_deleted(server, hall):
    await server.gm("/party add Scouts", hall.north)
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.delete(hall.north)
    await server.wait_until("2023-05-15T13:00:00+00:00")
    main, scouts = (await server.campaign()).parties
    assert main.clock - scouts.clock == 24 * 60
    said = await server.gm("/campaign realtime")
    assert "Scouts has no channel" in said
    assert "was deleted" in said


async def test_a_channel_out_of_a_deleted_category_has_one_game(server, hall):
    await must(server.run(hall.ann, "/campaign new Reach scope:category", hall.north))
    await must(server.run(hall.ann, "/party add Scouts", hall.north))
    for line in ("claim Reach", "realtime at:13:00 timezone:UTC"):
        await must(server.run(hall.ann, f"/campaign {line}", server.news))
    await server.delete(hall.category)
    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert server.posts(server.news)
    assert not server.posts(hall.north)
    assert "not moving Scouts" in await server.run(hall.ann, "/party list", server.news)

"""`/campaign new`, `claim` and `list`: several campaigns in one server."""

import discord
import pytest

from engine.common import limits
from tests.support.server import must

HOST = discord.PermissionOverwrite(manage_channels=True)
SHUT_OUT = discord.PermissionOverwrite(view_channel=False)


async def plays_in(server, channel):
    """Whether Reach is the campaign of a channel."""
    return "Icefell" in await server.today(channel)


# Where a campaign plays


async def test_a_campaign_has_its_channel_and_its_threads_and_no_more(
    server, hall, reach
):
    assert await plays_in(server, hall.north)
    assert await plays_in(server, await server.thread_in(hall.north))
    assert not await plays_in(server, hall.south)
    assert not await plays_in(server, server.general)


async def test_claims_outlast_a_restart(server, hall, reach):
    await server.restart()
    assert await plays_in(server, hall.north)


async def test_a_category_takes_in_its_channels_and_their_threads(server, hall, reach):
    await must(server.run(hall.ann, "/campaign claim reach scope:category", hall.north))
    assert await plays_in(server, hall.south)
    assert await plays_in(server, await server.thread_in(hall.south))
    assert not await plays_in(server, server.general)


async def test_the_nearest_claim_wins(server, hall, reach):
    said = await must(
        server.run(hall.bo, "/campaign new Deep scope:category", hall.north)
    )
    assert "This channel is left out" in said
    assert await plays_in(server, hall.north)
    assert "Deep" in await server.run(hall.bo, "/campaign setup", hall.south)


async def test_a_command_in_a_thread_claims_its_channel(server, hall, reach):
    thread = await server.thread_in(hall.south)
    await must(server.run(hall.ann, "/campaign claim Reach", thread))
    assert await plays_in(server, hall.south)


async def test_a_released_campaign_is_kept_and_can_be_claimed_again(
    server, hall, reach
):
    await must(server.run(hall.ann, "/campaign claim Reach release:true", hall.north))
    assert not await plays_in(server, hall.north)
    await must(server.run(hall.ann, "/campaign claim Reach", hall.south))
    assert await plays_in(server, hall.south)


async def test_the_main_campaign_can_have_a_channel_in_anothers_category(server, hall):
    await server.gm("/campaign setup name:Home")
    await server.gm("/campaign new Deep scope:category", hall.north)
    await server.gm("/campaign claim main", hall.south)
    assert "Home" in await server.today(hall.south)


# Who may claim


@pytest.mark.parametrize("line", ["/campaign new Mine", "/campaign claim Reach"])
async def test_it_takes_manage_channels(server, hall, reach, line):
    player = server.playground.player
    await server.gm("/campaign gm", hall.north, member=player)
    assert "Manage Channels" in await server.player(line, hall.south)


async def test_manage_channels_in_one_channel_does_not_reach_its_category(server, hall):
    player = server.playground.player
    own = server.guild.create_text_channel(
        "own", category=hall.category, overwrites={player: HOST}
    )
    assert (await server.player("/campaign new Mine scope:category", own)).refused
    await must(server.player("/campaign new Mine", own))


async def test_the_gm_can_be_another_member_or_a_role(server, hall):
    role = server.guild.create_role("Referees")
    referee = server.add_member("Referee", role)
    await must(server.run(hall.ann, "/campaign new One", hall.north, gm=role))
    await must(server.run(hall.ann, "/campaign new Two", hall.south, gm=hall.bo))
    await must(server.run(referee, "/weather why", hall.north))
    await must(server.run(hall.bo, "/weather why", hall.south))
    assert (await server.run(hall.ann, "/weather why", hall.north)).refused


async def test_the_gm_cannot_be_everyone(server, hall):
    everyone = server.guild.default_role
    assert "everyone" in await server.attempt("/campaign new One", gm=everyone)


async def test_anothers_campaign_cannot_be_claimed_or_told_from_none(
    server, hall, reach
):
    theirs = await server.run(hall.bo, "/campaign claim Reach", hall.south)
    nobodys = await server.run(hall.bo, "/campaign claim Beach", hall.south)
    assert theirs.refused
    assert theirs.text.replace("Reach", "Beach") == nobodys.text
    assert not await server.suggest("campaign claim", "name", who=hall.bo)
    assert [*await server.suggest("campaign claim", "name", who=hall.ann)] == ["Reach"]


@pytest.mark.parametrize(
    "line",
    [
        "/campaign new Other",
        "/campaign claim Deep",
        "/campaign claim Reach release:true",
    ],
)
async def test_a_claimed_channel_cannot_be_taken(server, hall, reach, line):
    await must(server.run(hall.bo, "/campaign new Deep", hall.south))
    assert (await server.run(hall.bo, line, hall.north)).refused
    assert await plays_in(server, hall.north)


async def test_a_channel_in_a_claimed_category_cannot_be_taken(server, hall, reach):
    await must(server.run(hall.ann, "/campaign claim Reach scope:category", hall.north))
    said = await server.run(hall.bo, "/campaign new Deep", hall.south)
    assert "Another game uses this channel" in said
    assert "Reach" not in said


@pytest.mark.parametrize("scope", ["channel", "category"])
@pytest.mark.parametrize("in_a_thread", [False, True])
async def test_a_partys_place_can_be_taken_only_by_its_gm(
    server, hall, scope, in_a_thread
):
    place = await server.thread_in(hall.south) if in_a_thread else hall.south
    await server.gm("/party add Scouts", place)
    line = f"/campaign new Deep scope:{scope}"
    assert (await server.run(hall.bo, line, hall.south)).refused
    assert "posts of Main campaign used that place" in await server.gm(line, hall.south)


async def test_a_name_is_used_once(server, hall, reach):
    for name in ("REACH", "Main"):
        assert "is taken" in await server.attempt(f"/campaign new {name}")


async def test_a_server_has_only_so_many(server, hall, reach, monkeypatch):
    monkeypatch.setattr(limits, "CAMPAIGNS", 2)
    assert "can have 2 campaigns" in await server.attempt("/campaign new Third")


# What a GM has of another campaign


async def test_a_gm_is_only_a_player_elsewhere(server, hall, reach):
    await must(server.run(hall.bo, "/campaign new Deep", hall.south))
    await server.gm("/region add Lair hidden:true", hall.south)
    for channel in (hall.south, server.general):
        for line in ("/weather forecast", "/weather undo", "/campaign export"):
            assert (await server.run(hall.ann, line, channel)).refused
        assert not await server.suggest(
            "region edit", "name", who=hall.ann, channel=channel
        )


async def test_the_main_campaigns_gm_role_is_no_gm_of_another(server, hall, reach):
    await server.gm("/campaign gm", member=hall.bo)
    assert (await server.run(hall.bo, "/weather forecast", hall.north)).refused


async def test_a_gm_with_manage_channels_can_add_another(server, hall, reach):
    player = server.playground.player
    await must(server.run(hall.ann, "/campaign gm", hall.north, member=player))
    await must(server.player("/weather why", hall.north))
    assert (await server.player("/campaign gm", hall.north, member=hall.bo)).refused


async def test_a_post_is_not_made_in_a_channel_that_has_been_taken(server, hall, reach):
    await server.gm("/campaign realtime at:13:00 timezone:UTC", hall.south)
    await server.gm("/campaign new Deep", hall.south)
    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert not server.posts(hall.south)

    # Only that campaign's GM is told.
    assert "not moving" not in await server.run(hall.ann, "/party list", hall.north)
    assert "not moving Main party" in await server.gm("/party list")


async def test_real_time_stops_in_a_campaign_that_has_no_channel(server, hall, reach):
    await server.gm("/campaign realtime at:13:00 timezone:UTC", hall.north)
    said = await server.gm("/campaign claim Reach release:true", hall.north)
    assert "its real time stops" in said
    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert not server.posts(hall.north)

    await must(server.run(hall.bo, "/campaign new Deep", hall.north))
    await server.gm("/campaign claim Reach", hall.south)
    assert "Real time has stopped" in await server.run(
        hall.ann, "/party list", hall.south
    )


async def test_a_campaign_that_loses_its_only_channel_is_named(server, hall, reach):
    said = await server.run(hall.ann, "/campaign new Deep", hall.north)
    assert "Reach now has no channel" in said


async def test_announcing_in_an_unclaimed_channel_does_not_reserve_it(
    server, hall, reach
):
    await server.gm("/campaign announce channel:south", hall.north)
    await must(server.run(hall.bo, "/campaign new Deep", hall.south))


async def test_the_last_gm_cannot_shut_themselves_out(server, hall, reach):
    said = await server.run(hall.ann, "/campaign gm clear:true", hall.north)
    assert "Add another first" in said


async def test_each_campaign_has_its_own_real_time(server, hall, reach):
    await server.gm("/campaign realtime at:13:00 timezone:UTC days:2")
    await server.gm("/campaign realtime at:13:00 timezone:UTC days:5", hall.north)
    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert "17 May" in server.last_post(server.general)
    assert "Icefell · Saturday 20 May" in server.last_post(hall.north)


# Announcements and buttons


async def test_announce_refuses_another_campaigns_channel(server, hall, reach):
    thread = await server.thread_in(hall.north)
    for channel in (hall.north, thread):
        said = await server.playground.gm.slash(
            server.general, "campaign announce", channel=channel
        )
        assert "another campaign" in said.response.embeds[0].description


async def test_announce_refuses_a_channel_that_the_gm_cannot_write_in(
    server, hall, reach
):
    read_only = discord.PermissionOverwrite(send_messages=False)
    server.guild.create_text_channel("rules", overwrites={hall.ann: read_only})
    said = await server.run(hall.ann, "/campaign announce channel:rules", hall.north)
    assert "You cannot write" in said
    rules = server.guild.channels["rules"]
    await server.gm("/campaign claim Reach", rules)
    assert "You cannot write" in await server.run(hall.ann, "/party add Scouts", rules)


async def test_a_cards_buttons_are_its_own_campaigns_wherever_it_is_posted(
    server, hall, reach
):
    await server.gm("/campaign announce channel:weather", hall.north)
    await server.gm("/weather set condition:Blizzard lasts:2d", hall.north)
    await server.gm("/weather advance 1h", hall.north)
    [card] = server.posts(server.news)
    result = await server.playground.player.click(card, label="Vision")
    assert "Blizzard" in str(result.response.embeds[0].to_dict())


async def test_an_old_panel_does_nothing_once_its_channel_is_anothers(server, hall):
    panel = await server.gm("/weather advance 1h", hall.south)
    await server.confirm("/campaign new Deep", hall.south)
    assert "given to another campaign" in await server.click(panel, "+1 day")
    assert "15 May 2023, 09:00" in await server.today()
    assert "15 May 2023, 08:00" in await server.today(hall.south)


# Undo, import and delete


async def test_undo_never_moves_a_claim(server, hall, reach):
    await must(server.run(hall.ann, "/weather advance 1d", hall.north))
    await must(server.run(hall.ann, "/campaign claim Reach", hall.south))
    await must(server.run(hall.ann, "/weather undo", hall.north))
    assert await plays_in(server, hall.south)


async def test_delete_leaves_an_empty_campaign_for_its_gm_to_import_into(
    server, hall, reach
):
    await server.gm("/campaign setup name:Home")
    deleted = await server.confirm("/campaign delete", hall.north, hall.ann)
    assert "Plains" in await server.today(hall.north)

    backup = ("backup", await deleted.file())
    await server.confirm("/campaign import", hall.north, hall.ann, file=backup)
    assert await plays_in(server, hall.north)
    assert "Home" in await server.today()


async def test_releasing_an_empty_campaigns_last_place_erases_it(server, hall, reach):
    await server.confirm("/campaign delete", hall.north, hall.ann)
    await server.today(hall.north)
    said = await server.run(hall.ann, "/campaign claim Reach release:true", hall.north)
    assert "it is erased" in said
    assert "Reach" not in await server.gm("/campaign list")


async def test_only_a_manager_can_erase_the_claims_with_it(server, hall, reach):
    question = await server.run(hall.ann, "/campaign delete", hall.north)
    assert not question.with_button("Confirm, and")

    question = await server.gm("/campaign delete", hall.north)
    erased = await server.click(question, "Confirm, and erase")
    assert "has given back any channels" in erased
    await server.gm("/campaign setup name:Home")
    assert "Home" in await server.today(hall.north)

    backup = ("backup", await erased.file())
    question = await server.gm("/campaign import", hall.north, file=backup)
    assert "Replace the server's main campaign?" in question


async def test_an_import_takes_no_channel_from_another_campaign(server, hall, reach):
    await server.gm("/party add Scouts", server.news)
    await server.gm("/campaign announce channel:south")
    backup = ("backup", await server.download("/campaign export"))
    await server.gm("/campaign new Deep", hall.south)

    said = await server.confirm("/campaign import", hall.north, hall.ann, file=backup)
    assert "were dropped" in said
    assert "<#" not in await server.run(hall.ann, "/party list", hall.north)
    assert "<#" not in await server.run(hall.ann, "/campaign setup", hall.north)


async def test_the_question_names_both_campaigns(server, hall, reach):
    await server.gm("/campaign new Deep", hall.south)
    backup = ("backup", await server.download("/campaign export", hall.north))
    question = await server.gm("/campaign import", hall.south, file=backup)
    assert "Replace Deep?" in question
    assert "Backup Reach:" in question


# The list


async def test_the_list_shows_who_plays_where(server, hall, reach):
    said = await server.player("/campaign list")
    assert said.private
    assert f"Reach <#{hall.north.id}> · run by <@{hall.ann.id}>" in said
    assert "Main campaign any unclaimed channel" in said


async def test_the_list_leaves_out_what_the_caller_cannot_view(server, hall, reach):
    player = server.playground.player
    cellar = server.guild.create_text_channel("cellar", overwrites={player: SHUT_OUT})
    vault = server.guild.create_text_channel("vault", overwrites={player: SHUT_OUT})
    await server.gm("/campaign new Plot", cellar)
    await server.gm("/campaign claim Reach", vault)
    said = await server.player("/campaign list")
    assert "Plot" not in said
    assert str(vault.id) not in said


async def test_a_full_list_with_the_longest_names_is_not_cut_short(server, hall):
    for number in range(limits.CAMPAIGNS - 1):
        channel = await server.channel(f"table-{number}")
        await server.gm(f"/campaign new {number:x>60}", channel)
    said = await server.gm("/campaign list")
    assert said.text.count("run by") == limits.CAMPAIGNS
    assert "…" not in said

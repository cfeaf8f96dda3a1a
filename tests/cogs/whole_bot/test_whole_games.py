"""Two whole games, through the commands. Each step builds on the one before."""

from tests.support.server import text_of

# Play by post


async def test_a_play_by_post_party_splits_and_meets_again(server):
    scouts = await server.channel("scouts")
    camp = await server.thread_in(scouts)

    await the_scouts_split_off(server, scouts, camp)
    await the_scouts_run_ahead_and_are_told_alone(server, scouts, camp)
    await the_others_see_nothing_past_their_own_clock(server)
    await the_others_follow_into_the_same_hail(server, scouts)
    await each_history_follows_its_own_route(server, scouts)
    await the_route_outlives_the_scouts_and_the_lowlands(server)


async def the_scouts_split_off(server, scouts, camp):
    await server.gm("/campaign setup name:Lowlands")
    await server.gm("/campaign announce channel:weather")
    await server.gm("/region add Hills terrain:hills")
    await server.gm("/weather advance 2d")
    await server.gm("/party add Scouts region:Hills", scouts)
    assert "Hills" in await server.today(camp)
    assert "Lowlands" in await server.today()


async def the_scouts_run_ahead_and_are_told_alone(server, scouts, camp):
    await server.gm("/weather set condition:Hailstorm starts:2d lasts:2h", scouts)
    in_their_channel = await server.gm("/weather advance 4d", scouts)
    assert "Scouts: 4 days later" in in_their_channel.public_text

    in_their_thread = await server.gm("/weather advance 1h", camp)
    assert in_their_thread.private
    assert "1 hour later" in text_of(server.posts(scouts)[-1])
    assert len(server.posts(server.news)) == 1  # from before they split off


async def the_others_see_nothing_past_their_own_clock(server):
    assert "17 May" in await server.player("/weather today region:Hills")
    history = await server.player("/weather history 19 May")
    assert history.refused


async def the_others_follow_into_the_same_hail(server, scouts):
    # Nothing that the GM does can change what the scouts have played.
    said = await server.attempt("/weather set wind:50 starts:2d region:Hills")
    assert "has been played" in said
    await server.gm("/weather set condition:Mist starts:1d lasts:1h")
    scouted = await server.history("19 May", scouts)
    assert "Hailstorm" in scouted
    await server.gm("/weather reroll")
    await server.gm("/region edit Hills latitude:70")

    await server.gm("/weather advance 1d 2h")
    await server.gm("/party move Hills")
    await server.gm("/weather advance 21 May 09:00")
    assert await server.history("19 May") == scouted
    assert await server.today() == await server.today(scouts)


async def each_history_follows_its_own_route(server, scouts):
    route = await server.history("18 May")
    assert "Lowlands → Hills" in route
    assert "08:00–09:00 🌫️ Mist" in route
    assert "Lowlands" in await server.history("15 May", scouts)


async def the_route_outlives_the_scouts_and_the_lowlands(server):
    route = await server.history("18 May")
    await server.gm("/party remove Scouts")
    await server.gm("/region remove Lowlands")
    assert await server.history("18 May") == route
    assert "Scouts" not in await server.gm("/party list")


# An open table, in New York


async def test_an_open_table_runs_in_real_time_across_both_clock_changes(server):
    role = server.guild.create_role("Referees")
    gms = [server.add_member(f"GM {number}", role) for number in range(3)]
    players = [server.add_member(f"Player {number}") for number in range(40)]
    await server.wait_until("2024-03-08T12:00:00-05:00")
    await server.gm("/campaign gm", role=role)

    await three_gms_build_the_world(server, gms)
    await a_time_that_spring_skips_still_ticks_once(server)
    await the_bulletin_has_every_region_but_the_hidden_one(server)
    await every_player_gets_the_same_card(server, players)
    await neither_a_restart_nor_an_undo_repeats_a_tick(server, gms[0])
    await three_days_offline_give_one_digest(server)
    await a_time_that_autumn_repeats_still_ticks_once(server)
    await turning_real_time_off_ends_the_bulletins(server)


async def bulletins_by(server, moment):
    """How many bulletins stand in #weather, once it is a real moment."""
    await server.wait_until(moment)
    return len(server.posts(server.news))


def latest_bulletin(server):
    return text_of(server.posts(server.news)[-1])


async def three_gms_build_the_world(server, gms):
    first, second, third = gms
    await server.run(first, "/campaign setup name:Town date:1 January 1000")
    await server.run(first, "/region add Wood terrain:forest")
    await server.run(second, "/region add Peaks system:levels")
    await server.run(third, "/region add Shore system:province")
    await server.run(first, "/region add Lair hidden:true")
    await server.run(second, "/campaign announce channel:weather")
    await server.run(third, "/campaign realtime at:2:30 am timezone:new york days:2")


async def a_time_that_spring_skips_still_ticks_once(server):
    # 02:30 does not exist on 10 March.
    assert await bulletins_by(server, "2024-03-09T02:29-05") == 0
    assert await bulletins_by(server, "2024-03-09T02:30-05") == 1
    assert await bulletins_by(server, "2024-03-10T01:59-05") == 1
    assert await bulletins_by(server, "2024-03-10T03:30-04") == 2
    assert await bulletins_by(server, "2024-03-10T23:00-04") == 2
    assert await bulletins_by(server, "2024-03-11T02:29-04") == 2
    assert await bulletins_by(server, "2024-03-11T02:30-04") == 3


async def the_bulletin_has_every_region_but_the_hidden_one(server):
    bulletin = latest_bulletin(server)
    assert "7 January 1000" in bulletin
    for region in ("Town", "Wood", "Peaks", "Shore"):
        assert region in bulletin
    assert "Lair" not in bulletin


async def every_player_gets_the_same_card(server, players):
    cards = set()
    for player in players:
        said = await server.run(player, "/weather today region:Wood")
        cards.add(said.text)
    assert len(cards) == 1


async def neither_a_restart_nor_an_undo_repeats_a_tick(server, gm):
    await server.restart()
    assert await bulletins_by(server, "2024-03-11T02:31-04:00") == 3

    question = await server.run(gm, "/weather undo")
    await server.click(question, "Confirm", who=gm)
    assert await bulletins_by(server, "2024-03-11T09:00-04:00") == 2
    assert "5 January" in await server.today()


async def three_days_offline_give_one_digest(server):
    assert await bulletins_by(server, "2024-03-14T09:00-04:00") == 3
    assert "6 days later" in latest_bulletin(server)
    assert "11 January" in await server.today()


async def a_time_that_autumn_repeats_still_ticks_once(server):
    assert await bulletins_by(server, "2024-11-02T12:00-04:00") == 3  # it has paused
    await server.gm("/campaign realtime at:01:30 days:1")
    # 01:30 comes twice on 3 November.
    assert await bulletins_by(server, "2024-11-03T01:29-04:00") == 3
    assert await bulletins_by(server, "2024-11-03T01:30-04:00") == 4
    assert await bulletins_by(server, "2024-11-03T01:30-05:00") == 4
    assert await bulletins_by(server, "2024-11-04T01:29-05:00") == 4
    assert await bulletins_by(server, "2024-11-04T01:30-05:00") == 5
    assert "13 January 1000" in await server.today()


async def turning_real_time_off_ends_the_bulletins(server):
    await server.gm("/campaign realtime at:off")
    assert await bulletins_by(server, "2024-11-09T00:00-05:00") == 5

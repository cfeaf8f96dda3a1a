"""`/campaign realtime`. The real clock starts at 12:00 UTC."""

import pytest

from tests.support.server import SECONDS_A_DAY, text_of


async def test_one_party_gets_its_card_where_real_time_was_turned_on(server):
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.wait(3600)
    [post] = server.posts(server.general)
    assert "1 day later" in text_of(post)
    assert await server.today() in text_of(post)


async def test_a_catch_up_tells_of_each_regions_storms(server):
    role = server.guild.create_role("Storm watch", mentionable=True)
    await server.gm("/region add Elsewhere")
    await server.gm("/weather set condition:Blizzard starts:tomorrow region:Elsewhere")
    await server.gm("/campaign announce channel:weather", ping=role)
    await server.gm("/campaign realtime at:13:00 timezone:Istanbul")
    await server.wait(3 * SECONDS_A_DAY)

    [post] = server.posts(server.news)
    assert post.content == role.mention
    [storm] = [line for line in text_of(post).split("\n") if "Blizzard" in line]
    assert storm.split()[0] == "Elsewhere"


# Who is told


async def tick_once(server):
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.wait(3600)


async def test_a_party_in_a_hidden_region_gets_its_own_weather(server):
    await server.gm("/region add Lair hidden:true")
    await server.gm("/party move Lair")
    await server.gm("/weather set condition:Blizzard lasts:3d")
    await tick_once(server)
    [post] = server.posts(server.general)
    assert "Blizzard" in text_of(post)
    assert "Lair" not in text_of(post)


async def test_the_main_party_is_told_though_another_has_the_announcement_channel(
    server,
):
    await server.gm("/campaign announce channel:weather")
    await server.gm("/party add Scouts", server.news)
    await tick_once(server)
    assert "Main party: 1 day later" in server.last_post(server.general)
    assert "Scouts: 1 day later" in server.last_post(server.news)

    settings = await server.gm("/campaign setup")
    assert f"reply to each advance; for Scouts, in <#{server.news.id}>" in settings
    assert f"Main party is told in <#{server.general.id}>." in settings


async def test_the_bulletin_keeps_out_of_a_channel_that_a_leading_party_has_taken(
    server,
):
    await server.gm("/region add Elsewhere")
    await server.gm("/campaign announce channel:weather")
    await server.gm("/party add Scouts", server.news)
    await server.gm("/weather advance 5d", server.news)
    await tick_once(server)
    [advanced] = server.posts(server.news)
    assert "20 May 2023" in text_of(advanced)
    [bulletin] = server.posts(server.general)
    assert "16 May 2023" in text_of(bulletin)
    assert "Elsewhere" in text_of(bulletin)


async def test_the_channel_that_stands_in_for_a_taken_one_is_checked(server):
    await server.gm("/campaign announce channel:weather")
    await server.gm("/party add Scouts", server.news)
    muted = await server.channel("muted", send_messages=False)
    said = await server.attempt("/campaign realtime at:13:00 timezone:UTC", muted)
    assert said.refused
    assert "#muted" in said


async def test_turning_it_on_again_moves_it_out_of_a_partys_own_channel(server):
    await server.gm("/party add Scouts", server.news)
    await server.gm("/campaign realtime at:13:00 timezone:UTC", server.news)
    await tick_once(server)
    assert "Main party: 1 day later" in server.last_post(server.general)


async def test_a_thread_of_a_partys_channel_gets_no_other_partys_weather(server):
    await server.gm("/party add Scouts", server.news)
    thread = await server.thread_in(server.news)
    await server.gm("/campaign realtime at:13:00 timezone:UTC", thread)
    await server.wait(3600)
    assert not server.posts(thread)
    assert "not moving Main party" in await server.gm("/region list")


async def test_a_party_that_goes_untold_for_days_is_one_notice(server):
    await server.gm("/party add Scouts", server.news)
    await server.gm("/campaign realtime at:13:00 timezone:UTC", server.news)
    for _ in range(3):
        await server.wait(SECONDS_A_DAY)
    said = await server.gm("/region list")
    assert said.text.count("not moving Main party") == 1


async def test_a_hazard_that_many_parties_meet_is_one_notice_with_its_place(server):
    await server.gm("/weather set condition:Earthquake starts:2h")
    for name in ("a", "b", "c"):
        await server.gm(f"/party add {name}", await server.channel(name))
    await tick_once(server)
    said = await server.gm("/region list")
    assert said.text.count("Earthquake in Plains, 15 May 2023, 10:00") == 1


# The host's clock


@pytest.mark.parametrize("between", ["/region list", "/campaign realtime at:off"])
async def test_moving_the_tick_later_does_not_tick_twice_on_a_date(server, between):
    await tick_once(server)
    await server.gm(between)
    await server.gm("/campaign realtime at:14:00 timezone:UTC")
    await server.wait(2 * 3600)
    assert len(server.posts(server.general)) == 1
    await server.wait(SECONDS_A_DAY)
    assert len(server.posts(server.general)) == 2


async def test_thirty_days_are_caught_up_unasked(server):
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.wait(30 * SECONDS_A_DAY)
    assert "30 days later" in server.last_post()


async def test_a_longer_gap_pauses_until_the_gm_answers(server):
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.wait(31 * SECONDS_A_DAY)
    await server.wait(-30 * SECONDS_A_DAY)
    assert not server.posts(server.general)
    assert "31 days have gone by" in await server.gm("/weather reroll")
    assert "It is paused" in await server.gm("/campaign realtime")

    await server.gm("/campaign realtime at:on")
    await server.wait(3600)
    assert "1 day later" in server.last_post()


async def test_undoing_the_jump_of_a_fast_clock_lets_real_time_go_on(server):
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.wait(20 * SECONDS_A_DAY)
    await server.wait(-20 * SECONDS_A_DAY)
    await server.confirm("/weather undo")
    await server.wait(3600)
    assert "16 May 2023" in server.last_post()


async def test_the_channel_that_stands_in_for_a_partys_own_counts_as_in_use(server):
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.gm("/campaign announce channel:weather")
    assert (await server.campaign()).channels_in_use == {server.news.id}
    await server.gm("/party add Scouts", server.news)
    in_use = (await server.campaign()).channels_in_use
    assert in_use == {server.news.id, server.general.id}

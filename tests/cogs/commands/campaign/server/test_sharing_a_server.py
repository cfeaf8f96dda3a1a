"""Two games in one server keep out of each other's way."""

import pytest

from tests.support.server import must, text_of

REAL_TIME = "/campaign realtime at:13:00 timezone:UTC"


@pytest.mark.parametrize(
    "use", ["/party add Scouts", "/campaign announce channel:weather", REAL_TIME]
)
async def test_a_gm_cannot_announce_where_another_game_is(server, hall, reach, use):
    await server.gm(use, server.news)
    line = "/campaign announce channel:weather"
    assert "Another game uses" in await server.run(hall.ann, line, hall.north)
    await server.gm(line, hall.north)  # a GM of both may


async def test_nor_put_a_party_or_real_time_there(server, hall, reach):
    await server.gm("/campaign gm", member=hall.bo)
    await must(server.run(hall.ann, "/campaign announce channel:weather", hall.north))
    for line in ("/party add Scouts", REAL_TIME):
        assert "Another game uses" in await server.run(hall.bo, line, server.news)


async def test_a_notice_is_for_the_named_gm_and_not_for_a_manager(server, hall, reach):
    await must(server.run(hall.ann, REAL_TIME, hall.north))
    line = "/weather set condition:Earthquake starts:2h"
    await must(server.run(hall.ann, line, hall.north))
    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert "Earthquake" not in await server.gm("/weather today", hall.north)
    assert "Earthquake" in await server.run(hall.ann, "/weather today", hall.north)


@pytest.mark.parametrize("scope", ["channel", "category"])
async def test_new_asks_before_it_takes_the_main_games_channel(server, hall, scope):
    await server.gm("/campaign setup name:Old Town")
    await server.gm("/weather advance 1d", hall.north)
    name = "Reach: " + "x" * 53
    here = hall.north if scope == "channel" else hall.south

    async def ask():
        return await server.run(hall.ann, "/campaign new", here, name=name, scope=scope)

    question = await ask()
    assert "main campaign seems to be played" in question
    assert "Cancelled" in await server.click(question, "Cancel", hall.ann)
    assert "Old Town" in await server.today(hall.north)

    assert f"{name} has begun" in await server.click(await ask(), "Confirm", hall.ann)
    assert "Old Town" not in await server.today(hall.north)
    await must(server.run(hall.ann, "/weather advance 1d", hall.north))


async def test_claim_asks_too_but_only_there(server, hall, reach):
    await server.gm("/weather advance 1d")
    assert "Plays in" in await server.run(hall.ann, "/campaign claim Reach", hall.south)
    await server.confirm("/campaign claim Reach", who=hall.ann)
    assert "Icefell" in await server.today()


async def test_after_an_import_it_asks_anywhere(server, hall):
    await server.gm("/weather advance 1d")
    file = ("backup", await server.download("/campaign export"))
    await server.confirm("/campaign import", file=file)
    assert (await server.gm("/campaign new Reach")).with_button("Confirm")


async def test_real_time_says_where_each_party_is_told_and_moves_none_untold(server):
    await server.gm("/party add Scouts", server.news)
    for line in (REAL_TIME, "/campaign setup"):
        said = await server.gm(line, server.news)
        assert f"Scouts is told in <#{server.news.id}>" in said
        assert "Main party has no channel to be told in" in said

    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert "16 May" in text_of(server.posts(server.news)[-1])
    assert "15 May" in await server.today()

    await server.gm("/campaign realtime at:on")
    await server.wait_until("2023-05-16T13:00:00+00:00")
    assert "16 May" in server.last_post()


async def test_a_party_that_takes_real_times_channel_is_told_who_is_left_out(server):
    await server.gm(REAL_TIME)
    said = await server.gm("/party add Scouts")
    assert "Main party has no channel to be told in" in said


async def test_a_game_that_is_played_by_replies_has_its_channel_too(
    server, hall, reach
):
    await server.gm("/weather advance 1d", server.news)
    line = "/campaign announce channel:weather"
    assert "Another game uses" in await server.run(hall.ann, line, hall.north)

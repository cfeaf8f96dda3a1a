"""`/weather effects` and `/weather carpet`: what the weather does, with the sums."""

import pytest


@pytest.fixture(autouse=True)
async def fog_and_wind(server):
    await server.gm("/weather set condition:Light Fog wind:50")


async def test_effects_gives_all_five_topics_with_the_sums_done(server):
    said = await server.player("/weather effects")
    assert len(said.public[0].embeds) == 5
    assert "¼ range, −3 to hit" in said
    assert "you see 15 ft" in await server.player("/weather effects sight:60")


async def test_effects_gives_one_topic_if_it_is_named(server):
    said = await server.player("/weather effects lost")
    assert len(said.public[0].embeds) == 1


async def test_carpet_gives_the_chance_of_being_blown_off(server):
    assert "42% chance" in await server.player("/weather carpet 30 180")


async def test_the_tracking_button_tells_of_older_tracks_and_how_to_ask(server):
    await server.gm("/weather set condition:Heavy Rainstorm lasts:3h")
    await server.gm("/weather set condition:Clear starts:3h lasts:9h")
    await server.gm("/weather advance 5h")
    player = server.playground.player
    said = await server.click(await server.player("/weather today"), "Tracking", player)
    assert "Now no penalty" in said
    assert "1 hour old" not in said
    assert "Tracks 6 hours old: −100%, so they cannot be followed" in said
    assert "/weather effects tracks:5h" in said


@pytest.mark.parametrize(
    ("question", "titles"),
    [
        ("sight:60", ["Vision"]),
        ("pace:24 tracks:5h", ["Movement", "Tracking"]),
        ("", ["Movement", "Vision", "Tracking", "Getting lost", "Combat"]),
    ],
)
async def test_a_question_gets_only_its_own_answer(server, question, titles):
    [message] = (await server.player(f"/weather effects {question}")).public
    assert [each.title.partition(" ")[2] for each in message.embeds] == titles

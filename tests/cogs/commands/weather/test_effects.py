"""`/weather effects` and `/weather carpet`: what the weather does, with the sums."""

import pytest


@pytest.fixture(autouse=True)
async def fog_and_wind(server):
    await server.gm("/weather set condition:Light Fog wind:50")


async def test_effects_gives_all_five_topics_with_the_sums_done(server):
    said = await server.player("/weather effects pace:24 sight:60 tracks:5h")
    assert len(said.public[0].embeds) == 5
    assert "you see 15 ft" in said
    assert "¼ range, −3 to hit" in said


async def test_effects_gives_one_topic_if_it_is_named(server):
    said = await server.player("/weather effects lost")
    assert len(said.public[0].embeds) == 1


async def test_carpet_gives_the_chance_of_being_blown_off(server):
    assert "42% chance" in await server.player("/weather carpet 30 180")

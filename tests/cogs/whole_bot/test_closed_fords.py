"""Every summary of days on which fords were closed says so."""

import re

import pytest


@pytest.fixture
async def flood(server):
    """Clear skies, but for a flash flood on 17 May. Returns when fords close."""
    await server.gm("/weather set condition:Clear temperature:60 lasts:360d")
    await server.gm("/weather set condition:Flash Flood starts:2d lasts:8h")
    found = await server.gm("/weather find fords closed")
    return re.search(r"\(1\) 17 May 2023, (\d\d:\d\d)", found.text)[1]


async def test_the_card_agrees_with_find_to_the_minute(server, flood):
    await server.click(await server.gm("/weather find fords closed"), "Advance to 1")
    assert "fords closed" in await server.today()
    now = (await server.campaign()).latest_clock
    await server.gm("/weather undo")
    await server.gm(f"/weather advance {now - 8 * 60 - 1} min")
    assert "fords closed" not in await server.today()


async def test_the_forecast_an_advance_and_history_give_the_hour(server, flood):
    told = f"fords closed from {flood}"
    assert told in await server.gm("/weather forecast")
    news = (await server.gm("/weather advance 14d")).public_text
    assert told in news
    assert "fords closed until" in news
    await server.confirm("/weather advance 800d")
    assert told in await server.history("17 May 2023")
    assert "fords" not in await server.history("16 May 2023")
    found = await server.player("/weather find fords closed")
    assert f"17 May 2023, {flood}" in found


async def test_a_long_advance_dates_each_closure(server, flood):
    await server.confirm("/weather advance 40d")
    assert re.search(r"Fords closed 17 May to \d+ May", server.last_post())


async def test_players_learn_nothing_of_a_closure_to_come(server, flood):
    assert "fords" not in (await server.gm("/weather advance 1d 23h")).public_text
    assert "None since" in await server.player("/weather find fords closed")

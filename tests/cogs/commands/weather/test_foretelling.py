"""Telling the players of the days ahead, from the forecast."""

import pytest

from tests.support.server import labels, text_of


async def foretell(server, button):
    forecast = await server.gm("/weather forecast")
    await server.click(await server.click(forecast, "Foretell"), button)
    return server.posts(server.general)[-1]


async def test_a_true_one_has_the_forecast_and_what_is_set_but_no_hazard(server):
    await server.gm("/weather set condition:Gale starts:2d lasts:3h")
    await server.gm("/weather set condition:Earthquake starts:1d")
    told = text_of(await foretell(server, "True: 3"))
    assert "Gale 08:00–11:00" in told
    assert "18 May" in told
    assert "19 May" not in told
    assert "quake" not in told
    forecast = await server.gm("/weather forecast")
    for line in told.splitlines()[3:]:
        assert line in forecast


@pytest.mark.parametrize("lags", [False, True])
async def test_a_false_one_looks_alike_and_is_the_same_each_time(server, lags):
    if lags:
        await server.gm("/party add Scouts", server.news)
        await server.gm("/weather advance 9d", server.news)
    true = await foretell(server, "True: 2")
    false = await foretell(server, "False: 2")
    assert text_of(false) != text_of(true)
    assert false.embeds[0].to_dict().keys() == true.embeds[0].to_dict().keys()
    assert (false.embeds[0].title, labels(false)) == (
        true.embeds[0].title,
        labels(true),
    )
    assert text_of(false).splitlines()[:3] == text_of(true).splitlines()[:3]  # today

    await server.gm("/weather advance 1h")
    again = text_of(await foretell(server, "False: 4"))
    assert "\n".join(text_of(false).splitlines()[3:]) in again


async def test_a_false_one_keeps_an_unnatural_winter_and_no_secret(server):
    await server.gm("/weather set temperature:-40 lasts:30d")
    await server.gm("/weather set condition:Hurricane starts:2h lasts:5d")
    told = text_of(await foretell(server, "False: 3"))
    assert told.count("−40°F") == 4
    assert "Hurricane" not in told


async def test_undo_withdraws_it_and_another_region_has_none(server):
    await foretell(server, "True: 1")
    await server.gm("/weather undo")
    assert not server.posts(server.general)
    await server.gm("/region add Fen")
    assert not (await server.gm("/weather forecast region:Fen")).with_button("Foretell")


async def test_a_false_one_keeps_a_cold_that_was_set_with_a_condition(server):
    await server.gm("/weather set condition:Clear temperature:-30 lasts:30d")
    asked = await server.click(await server.gm("/weather forecast"), "Foretell")
    await server.click(asked, "False: 2 days")
    assert server.last_post().count("−30°F") == 3

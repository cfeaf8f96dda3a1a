"""Hazards that a GM plants with `/weather set`."""

import pytest


async def test_planting_again_does_not_hide_what_was_revealed(server):
    await server.gm("/weather set condition:Earthquake lasts:5h")
    await server.click(await server.gm("/weather hazards"), "Reveal")
    again = await server.attempt("/weather set condition:Earthquake")
    assert again.refused
    assert "already revealed" in again
    assert "An earthquake" in await server.today()


@pytest.mark.parametrize("wait", ["1h", "4d"])
async def test_the_gm_is_told_once_when_a_party_walks_into_one(server, wait):
    await server.gm("/region add Wood")
    await server.gm("/weather set condition:Quicksand region:Wood lasts:10d")
    assert "Quicksand" not in await server.gm(f"/weather advance {wait}")
    await server.gm("/party move Wood")
    said = await server.gm("/weather advance 1h")
    assert "Quicksand" in said
    assert "uicksand" not in said.public_text
    assert "Quicksand" not in await server.gm("/weather advance 1h")


async def test_one_goes_with_its_region_if_no_party_came_to_it(server):
    await server.gm("/region add Wood")
    await server.gm("/weather set condition:Quicksand region:Wood starts:1d")
    await server.gm("/region remove Wood")
    assert "Quicksand" not in await server.gm("/weather hazards")
    await server.gm("/weather undo")
    assert "Quicksand" in await server.gm("/weather hazards")


async def test_one_that_is_over_is_no_longer_set_but_awaits_a_verdict(server):
    await server.gm("/weather set condition:Quicksand lasts:1h")
    await server.gm("/weather advance 2h")
    await server.gm("/weather set wind:5")
    assert "Wind 5 mph" in await server.gm("/weather unset")
    assert (await server.gm("/weather hazards")).with_button("Reveal 1: Quicksand")


async def test_one_planted_here_and_now_is_a_press_from_being_revealed(server):
    later = await server.gm("/weather set condition:Quicksand starts:1d")
    assert not later.with_button("Hazards")
    planted = await server.gm("/weather set condition:Earthquake")
    await server.click(await server.click(planted, "Hazards"), "Reveal 1: Earthquake")
    assert "An earthquake" in await server.today()


async def test_it_survives_a_backup_and_an_undo_as_do_a_shift_and_a_text(server):
    await server.gm("/campaign setup like:London")
    await server.gm("/weather set condition:Earthquake starts:100d")
    await server.gm("/weather set shift:-10 lasts:2d", text="Ash falls.")
    before = await server.campaign()
    backup = await server.download("/campaign export")
    await server.gm("/weather unset Earthquake")
    await server.gm("/weather unset")
    await server.gm("/weather undo")
    await server.gm("/weather undo")
    assert await server.campaign() == before
    await server.gm("/weather advance 3d")
    await server.confirm("/campaign import", file=("backup", backup))
    assert await server.campaign() == before


async def test_an_undersea_earthquake_brings_its_tsunami_and_takes_it_away(server):
    planted = await server.gm("/weather set condition:Undersea Earthquake starts:1d")
    assert "It sets off: Tsunami from 16 May" in planted
    quake, wave = (await server.campaign()).hazards
    assert 1 * 60 <= wave.start - quake.start <= 10 * 60  # the printed d10 hours
    assert "Tsunami" in await server.gm("/weather forecast")

    assert "and its Tsunami" in await server.gm("/weather unset Earthquake")
    assert not (await server.campaign()).hazards


async def test_a_reveal_gives_the_printed_figures_even_once_it_is_over(server):
    await server.gm("/weather set condition:Earthquake lasts:1h")
    await server.gm("/weather advance 2h")
    await server.click(await server.gm("/weather hazards"), "Reveal 1: Earthquake")
    told = server.last_post()
    assert "Move ¼ speed on foot or mounted; no carts" in told
    assert "Track −50%" in told
    assert "Lost +10% (+30% mounted)" in told


async def test_a_tsunami_is_never_doubled_and_goes_with_its_dismissed_cause(server):
    for _ in range(2):
        await server.gm("/weather reroll")
        await server.gm("/weather set condition:Undersea Earthquake")
    listed = await server.gm("/weather hazards")
    assert listed.text.count("Tsunami") == 1
    assert "Tsunami" not in await server.click(listed, "Dismiss 1: Undersea")

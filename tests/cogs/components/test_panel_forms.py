"""The panel reaches a journey and a change of weather, with no command typed."""

import pytest


async def test_it_reaches_a_journey(server):
    form = await server.open_form(await server.gm("/weather advance 1h"), "Travel")
    preview = await server.fill_in(form, distance="6 miles", to="Targos")
    assert preview.private
    await server.click(preview, "Confirm")
    assert "Targos" in await server.today()


async def test_at_sea_it_asks_for_a_course(server):
    await server.gm("/campaign setup terrain:sea")
    form = await server.open_form(await server.gm("/weather advance 1h"), "Travel")
    preview = await server.fill_in(form, distance="30", heading="south")
    assert preview.with_button("Confirm")


async def test_it_reaches_a_change_of_weather(server):
    form = await server.open_form(await server.gm("/weather advance 1h"), "Set")
    said = await server.fill_in(form, condition="heavy fog", lasts="2h")
    assert said.private
    assert "Heavy Fog from 15 May, 09:00, for 2 hours" in said
    await server.click(said, "Show the players")
    assert "Heavy Fog" in server.last_post()


@pytest.mark.parametrize("label", ["Travel…", "Set weather…"])
async def test_a_player_gets_no_form(server, label):
    panel = await server.gm("/weather advance 1h")
    said = await server.press(
        panel.with_button(label).custom_id, server.playground.player
    )
    assert said.refused


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ({"by": "Dog sleds"}, "By sled, at 24 miles a day"),
        ({"by": "mounted"}, "at 32 miles a day"),
        ({"heading": "NE"}, "By ship, heading NE"),
        ({"by": "griffon"}, "foot, mount, cart, sled or ship, but not “griffon”"),
    ],
)
async def test_its_journey_can_be_by_any_means(server, typed, answer):
    form = await server.open_form(await server.gm("/weather advance 1h"), "Travel")
    assert answer in await server.fill_in(form, distance="6", **typed)


async def test_a_preview_gives_gear_and_can_then_be_confirmed(server):
    await server.gm("/campaign setup rules:5e")
    await server.gm("/weather set condition:Clear temperature:-20F lasts:2d")
    preview = await server.gm("/weather travel 12 to:Targos")
    other = await server.gm("/weather travel 12 to:Bremen")
    assert "4 Con saves" in preview

    in_gear = await server.click(preview, "They have cold-weather gear")
    assert "12 miles to Targos?" in in_gear
    assert "Con saves" not in in_gear
    assert not in_gear.with_button("Show the players")
    assert "Arrived at Targos" in await server.click(in_gear, "Confirm")
    assert (await server.click(other, "They have")).refused

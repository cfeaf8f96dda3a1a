"""`shift` and `text`, and showing the players a changed card."""

import pytest

from tests.support.server import text_of


@pytest.mark.parametrize(
    ("system", "typed", "degrees"),
    [("classic", "-30F", -30), ("earth", "10C colder", -18), ("levels", "+5", 5)],
)
async def test_a_shift_keeps_each_hours_rise_and_fall(server, system, typed, degrees):
    await server.gm(f"/campaign setup system:{system} date:15 May 00:00")
    natural = await server.almanac("days:3 step:hour")
    await server.gm("/weather set lasts:2d", shift=typed)
    shifted = await server.almanac("days:3 step:hour")
    changes = [
        int(after["temperature_f"]) - int(before["temperature_f"])
        for before, after in zip(natural, shifted, strict=True)
    ]
    assert changes == [degrees] * 48 + [0] * 24


async def test_an_unnatural_winter_turns_its_rain_to_snow_by_the_hour(server):
    await server.gm("/weather set shift:-40F lasts:60d")
    hours = await server.almanac("days:60 step:hour")
    snowy = [int(h["temperature_f"]) for h in hours if "Snow" in h["condition"]]
    rainy = [int(h["temperature_f"]) for h in hours if "Rain" in h["condition"]]
    assert max(snowy) <= 35
    assert min(rainy) >= 25


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("shift:-30 temperature:5", "either"),
        ("shift:lots", "as a shift"),
        ("shift:-400", "at most 150°F"),
    ],
)
async def test_a_bad_shift_is_refused(server, line, reason):
    assert reason in await server.attempt(f"/weather set {line}")


async def test_a_text_is_on_the_card_only_while_it_lasts_and_stays_text(server):
    before = await server.today()
    text = "Green *fire* ripples\nover @everyone"
    await server.gm("/weather set starts:1h lasts:1h", text=text)
    assert await server.today() == before
    await server.gm("/weather advance 1h")
    assert "Green *fire* ripples over @everyone" in await server.today()
    await server.gm("/weather advance 1h")
    assert "Green" not in await server.today()


@pytest.mark.parametrize(
    "line", ["/weather set condition:Blizzard", "/weather reroll", "/party move Wood"]
)
async def test_one_button_shows_the_players_a_change_once(server, line):
    await server.gm("/region add Wood")
    said = await server.gm(line)
    assert not server.posts(server.general)
    button = said.with_button("Show the players").custom_id
    await server.click(said, "Show the players")
    [post] = server.posts(server.general)
    assert text_of(post) == await server.today()
    assert "moved on" in await server.press(button)


async def test_a_change_that_is_not_on_their_card_has_no_button(server):
    await server.gm("/region add Wood")
    for options in ("wind:5 starts:1h", "wind:5 region:Wood", "condition:Earthquake"):
        assert not (await server.gm(f"/weather set {options}")).with_button("Show")


async def test_the_card_goes_where_announcements_go(server):
    await server.gm("/campaign announce channel:weather")
    await server.gm("/weather set condition:Blizzard")
    said = await server.click(await server.gm("/weather unset"), "Show")
    assert "Players are shown the card in" in said
    assert "Blizzard" not in server.last_post(server.news)


async def test_a_cold_shift_makes_a_summer_blizzard_colder_still(server):
    await server.gm("/campaign setup date:15 July 1492")
    await server.gm("/weather set condition:Blizzard starts:tomorrow lasts:2d")
    before = (await server.almanac("days:3 step:hour"))[32:56]
    await server.gm("/weather set shift:-10F lasts:1 week")
    after = (await server.almanac("days:3 step:hour"))[32:56]
    assert {hour["condition"] for hour in after} == {"Blizzard"}
    assert [int(hour["temperature_f"]) for hour in after] == [
        int(hour["temperature_f"]) - 10 for hour in before
    ]


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        (["temperature:20F", "shift:-10F"], " 10°F"),
        (["temperature:20F", "shift:-10F", "shift:-5F"], " 15°F"),
        (["shift:-10F", "temperature:20F"], " 20°F"),
    ],
)
async def test_a_shift_moves_a_temperature_that_was_set_earlier(
    server, settings, shown
):
    for setting in settings:
        await server.gm(f"/weather set {setting}")
    headline, *_ = (await server.today()).splitlines()
    assert shown in headline


async def test_a_shift_does_not_cover_the_temperature_that_it_builds_on(server):
    await server.gm("/weather set temperature:20F")
    assert "covers" not in await server.gm("/weather set shift:-10F")
    assert "wholly covers what you set earlier: 20°F" in await server.gm(
        "/weather set temperature:50F"
    )


async def test_a_shift_given_with_a_storm_moves_the_air_that_fits_it(server):
    await server.gm("/campaign setup date:15 July 1492")
    await server.gm("/weather set condition:Blizzard")
    alone = (await server.almanac("days:1 step:hour"))[8]
    await server.gm("/weather undo")
    await server.gm("/weather set condition:Blizzard shift:-10F")
    shifted = (await server.almanac("days:1 step:hour"))[8]
    assert int(shifted["temperature_f"]) == int(alone["temperature_f"]) - 10


async def test_no_note_speaks_of_air_that_an_earlier_setting_has_replaced(server):
    await server.gm("/campaign setup date:15 July 1492")
    await server.gm("/weather set temperature:0F")
    said = await server.gm("/weather set condition:Blizzard shift:+5F")
    assert "Blizzard · 5°F" in said
    assert "made to fit" not in said


async def test_a_shift_goes_no_further_than_a_temperature_can_be_set(server):
    await server.gm("/weather set temperature:150F")
    assert " 200°F" in await server.gm("/weather set shift:+100F")

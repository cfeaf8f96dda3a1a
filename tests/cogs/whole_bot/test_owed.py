"""What a table would roll, for a march, a wait and a rest, and in gear."""

import pytest


async def staged(server, rules, degrees, gear="none", place="terrain:steppe"):
    await server.gm(f"/campaign setup rules:{rules} {place}")
    await server.gm(
        f"/weather set condition:Clear wind:0 temperature:{degrees} lasts:99d"
    )
    if gear:
        await server.gm(f"/party edit gear:{gear}")


async def march(server, options):
    preview = await server.gm(f"/weather travel {options}")
    button = "Press on" if preview.with_button("Press on") else "Confirm"
    return await server.click(preview, button)


@pytest.mark.parametrize(
    ("rules", "degrees", "gear", "owed"),
    [
        ("pf1e", -5, "cold", "8 Fort saves, DC 15 to 22, at +5"),
        ("pf1e", -5, "none", "48 Fort saves, DC 15 to 62"),
        ("pf1e", 95, "heat", "8 Fort saves, DC 15 to 22, at +2"),
        ("pf2e", -30, "cold", "8 × 1d6 cold"),
        ("pf2e", -30, "none", "48 × 1d6 cold"),
        ("5e", -5, "heat", "8 Con saves, DC 10"),
    ],
)
async def test_eight_hours_marching_or_waiting(server, rules, degrees, gear, owed):
    await staged(server, rules, degrees, gear)
    assert owed in await server.gm("/weather advance 8h")
    await server.gm("/weather undo")
    assert owed in await march(server, "24 pace:24")


async def test_nights_on_the_road_are_sheltered(server):
    await staged(server, "pf1e", -5, "cold")
    preview = await server.gm("/weather travel 60")
    assert preview.text.count("· 8 Fort saves, DC 15 to 22") == 2
    assert "20 Fort saves, DC 15 to 22" in await server.click(preview, "Confirm")


async def test_a_days_line_has_both_of_two_equal_debts(server):
    await staged(server, "pf2e", 0)
    await server.gm("/weather set temperature:-30 starts:6h lasts:1h")
    # Six hours of severe cold, hourly; and one of extreme, every ten minutes.
    preview = await server.gm("/weather travel 21 pace:24")
    assert "6 × 1d6 cold damage · 6 × 1d6 cold damage" in preview


async def test_a_halt_does_not_reset_a_rising_dc(server):
    await staged(server, "pf1e", -5, "cold")
    assert "3 Fort saves, DC 15 to 17" in await march(server, "9")
    assert "Fort DC 18" in await server.today()
    assert "5 Fort saves, DC 18 to 22" in await march(server, "15")


async def test_a_night_in_camp_resets_a_rising_dc_however_it_is_passed(server):
    await staged(server, "pf1e", -5, "cold")
    await server.click(await server.gm("/weather travel 48"), "One day")
    await server.gm("/weather advance long rest")
    await server.gm("/weather advance 08:00")
    assert "8 Fort saves, DC 15 to 22" in await march(server, "")


@pytest.mark.parametrize("gear", ["cold", "none"])
async def test_pf2e_fatigue_counts_only_travel_and_gear_does_not_prevent_it(
    server, gear
):
    await staged(server, "pf2e", 20, gear)
    assert "Owed" not in await server.gm("/weather advance 5h")
    assert "Owed" not in await march(server, "10")  # 4 hours
    assert "Owed for mild cold: fatigued after 4 hours" in await march(server, "1")


async def test_5e_altitude_owes_dc_12_and_14_for_six_hours(server):
    await staged(
        server, "5e", 50, place="terrain:mountains elevation:11000 date:1 August"
    )
    assert "Owed" not in await server.gm("/weather advance 1h")
    await server.gm("/weather advance 30d")
    said = await march(server, "12 pace:16")
    assert "2 Con saves, DC 12 to 14" in said
    assert "15:00" in said


@pytest.mark.parametrize(
    ("duration", "hours"), [("long rest", 8), ("13h", 13), ("3d", 72)]
)
async def test_a_rest_or_a_long_advance_owes_nothing(server, duration, hours):
    await staged(server, "5e", -5)
    said = await server.gm(f"/weather advance {duration}")
    assert "Owed" not in said
    assert (
        f"Extreme cold for {hours} hours. An hour outdoors: 1 Con save, DC 10" in said
    )


async def test_no_advance_tells_of_a_march(server):
    await server.gm("/weather set condition:Heavy Fog lasts:9d")
    assert "distance" not in await server.gm("/weather advance 7d")


async def test_the_panel_offers_gear_once_and_it_clears_the_card(server):
    await staged(server, "5e", -5, gear=None)
    assert (await server.gm("/weather travel 3")).with_button("They have cold")
    first = await server.gm("/weather advance 2h")
    assert "In cold-weather gear: nothing" in first
    assert not (await server.gm("/weather advance 2h")).with_button("They have")
    assert "Roll" in await server.today()

    await server.click(first, "They have cold")
    assert "Roll" not in await server.today()
    assert "Owed" not in await server.gm("/weather advance 2h")


async def test_the_previews_button_keeps_the_gear_that_they_have(server):
    await staged(server, "pf1e", -5, gear=None)
    await server.click(await server.gm("/weather advance 1h"), "They have cold")
    await server.gm("/weather set temperature:95 lasts:1d")
    await server.click(await server.gm("/weather travel 3"), "They have hot")
    assert "cold-weather gear and hot-weather gear" in await server.gm("/party edit")


@pytest.mark.parametrize(("reveal", "is_told"), [("day", True), ("now", False)])
async def test_the_card_says_what_is_coming(server, reveal, is_told):
    await server.gm(f"/campaign setup rules:5e reveal:{reveal}")
    await server.gm("/weather advance 15:00")
    hours = await server.almanac("days:1 step:hour")
    air = [int(hour["temperature_f"]) for hour in hours]
    cools_at = next(hour for hour in range(16, 24) if air[hour] < air[15])
    await server.gm(f"/weather set shift:{1 - air[15]}F")
    assert (f"extreme cold from {cools_at}:00" in await server.today()) == is_told


@pytest.mark.parametrize(
    ("rules", "on_foot", "on_snowshoes"),
    [
        ("book", "6", "16"),
        ("5e", "12", "12"),
        ("pf1e", "6", "9.6"),
        ("pf2e", "8", "12"),
    ],
)
async def test_snowshoes_and_sleds_in_two_feet_of_snow(
    server, rules, on_foot, on_snowshoes
):
    await server.gm(f"/campaign setup rules:{rules}")
    await server.gm("/weather set condition:Heavy Snowstorm temperature:20 lasts:4d")
    await server.gm("/weather advance 4d")
    await server.gm("/weather set condition:Clear temperature:20 wind:0 lasts:4d")
    line = "/weather travel 50 pace:24"
    assert f"19 May, {on_foot} miles" in await server.gm(line)
    await server.gm("/party edit gear:snowshoes")
    assert f"19 May, {on_snowshoes} miles" in await server.gm(line)
    assert f"19 May, {on_foot} miles" in await server.gm(f"{line} by:mount")
    assert "19 May, 24 miles" in await server.gm(f"{line} by:sled")

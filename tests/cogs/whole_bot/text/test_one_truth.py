"""Every view of a day tells of the same hours."""

import re

import pytest


@pytest.mark.parametrize("system", ["classic", "province", "levels"])
async def test_a_days_high_and_low_are_those_of_its_hours(server, system):
    await server.gm(f"/campaign setup system:{system} date:1 March")
    hours = [
        int(row["temperature_f"]) for row in await server.almanac("days:60 step:hour")
    ]
    extremes = [
        (max(hours[n : n + 24]), min(hours[n : n + 24])) for n in range(0, 1440, 24)
    ]
    days = await server.almanac("days:60")
    assert [(int(day["high_f"]), int(day["low_f"])) for day in days] == extremes

    for high, low in extremes[:10]:
        assert f"high {high}°F, low {low}°F".replace("-", "−") in await server.today()
        await server.gm("/weather advance 1d")


async def test_part_of_a_day_is_labelled_with_its_hours(server):
    news = (await server.gm("/weather advance 2d 4h")).public_text
    assert "15 May, from 08:00 " in news
    assert re.search(r"^16 May [^,]", news, re.MULTILINE)
    assert "17 May, until 12:00 " in await server.history()
    assert "17 May 2023, until 12:00" in await server.history("today")


async def test_days_in_a_hidden_region_are_not_filed_under_another(server):
    await server.gm("/region add Lair hidden:true")
    for region in ("Lair", "Plains"):
        await server.gm("/weather advance 1d")
        await server.gm(f"/party move {region}")
    await server.gm("/weather advance 1d")
    assert "Plains → an unnamed place → Plains" in await server.history()


@pytest.mark.parametrize(
    ("later", "how_much"),
    [
        ("condition:Clear lasts:5d", "wholly"),
        ("condition:Clear starts:2d 6h lasts:1h", "partly"),
        ("temperature:80 lasts:5d", "wholly"),  # which thaws it
    ],
)
async def test_a_planted_storm_that_is_covered_is_said_to_be(server, later, how_much):
    await server.gm("/weather set condition:Blizzard starts:2d lasts:1d")
    said = await server.gm(f"/weather set {later}")
    assert f"It {how_much} covers what you set earlier: Blizzard" in said
    forecast = await server.gm("/weather forecast")
    assert f"for 1 day ({how_much} covered by a later setting)" in forecast


async def test_a_setting_that_leaves_a_storm_be_is_not_said_to_cover_it(server):
    await server.gm("/weather set condition:Blizzard starts:2d lasts:1d")
    assert "cover" not in await server.gm("/weather set temperature:0 lasts:5d")
    assert "cover" not in await server.gm("/weather forecast")


async def test_a_gm_is_shown_a_hidden_region_in_private_and_a_player_never(server):
    await server.gm("/region add Lair hidden:true")
    card = await server.gm("/weather today region:Lair")
    assert card.private
    assert "Lair (hidden)" in card
    vision = await server.click(card, "Vision")
    assert vision.private
    assert not vision.refused

    assert "no region called" in await server.player("/weather today region:Lair")
    handle = card.with_button("Vision").custom_id
    assert (await server.press(handle, who=server.playground.player)).refused


async def test_undo_asks_before_taking_back_another_partys_change(server):
    await server.gm("/party add Scouts", server.news)
    await server.gm("/weather advance 1d", server.news)
    question = await server.gm("/weather undo")
    assert "Undo a change made for Scouts?" in question
    assert "16 May" in await server.today(server.news)

    await server.click(question, "Confirm")
    assert "15 May" in await server.today(server.news)
    assert "Undid giving Scouts" in await server.gm("/weather undo", server.news)


async def test_a_covered_storm_is_named_however_many_other_settings_there_are(server):
    for hour in range(1, 6):
        await server.gm(f"/weather set wind:5 starts:{hour}h lasts:1h")
    await server.gm("/weather set condition:Blizzard starts:2d lasts:1d")
    said = await server.gm("/weather set condition:Clear lasts:5d")
    assert "wholly covers what you set earlier: Blizzard" in said
    assert "overlaps 1 other setting." in said


async def test_a_wind_or_a_temperature_says_what_it_makes_of_a_planted_storm(server):
    await server.gm("/weather set condition:Blizzard starts:2d lasts:1d")
    calm = await server.gm("/weather set wind:0 lasts:5d")
    assert "That becomes Heavy Snowstorm" in calm
    warm = await server.gm("/weather set temperature:80 lasts:5d")
    assert "That becomes Heavy Rainstorm" in warm


async def test_history_at_the_stroke_of_midnight_claims_no_later_hour(server):
    await server.gm("/weather advance midnight")
    history = await server.history("today")
    assert "just begun" in history
    assert "midnight" not in history


async def test_a_computed_sun_is_shortest_on_the_calendars_own_day(server):
    await server.gm("/campaign calendar preset:exandria")
    await server.gm("/campaign setup system:levels latitude:68 date:1 Misuthar 835")
    days = await server.almanac("days:328")
    dark = [(day["day"], day["month"]) for day in days[200:] if not day["sunrise"]]
    assert dark[len(dark) // 2] == ("2", "Duscar")


@pytest.mark.parametrize(
    "change", ["date:15 July", "date:25 November", "elevation:9000"]
)
async def test_a_new_date_or_place_has_the_high_and_low_of_its_own_hours(
    server, change
):
    await server.gm("/campaign setup date:15 January like:London")
    await server.gm("/weather advance 3h")
    await server.gm(f"/campaign setup {change}")
    hours = await server.almanac("days:1 step:hour")
    air = [int(hour["temperature_f"]) for hour in hours[11:]]
    expected = f"From 11:00: high {max(air)}°F, low {min(air)}°F".replace("-", "−")
    assert expected in await server.today()


async def test_a_reroll_leaves_no_mark_on_the_high_and_low(server):
    for _ in range(2):
        await server.gm("/weather advance 3h")
        await server.gm("/weather reroll")
        assert "Today: high" in await server.today()


async def test_the_card_can_be_shown_after_another_change_but_only_once(server):
    fog = await server.gm("/weather set condition:Heavy Fog")
    await server.gm("/weather set condition:Gale starts:3d")
    show = fog.with_button("Show the players").custom_id
    await server.press(show)
    assert "Heavy Fog" in server.last_post()
    assert "moved on" in await server.press(show)


async def test_the_last_minute_of_a_day_has_its_high_and_low(server):
    await server.gm("/weather advance 23:59")
    assert "Today: high" in await server.today()


@pytest.mark.parametrize(
    "line",
    [
        "/weather set condition:Gale",
        "/weather reroll",
        "/campaign setup units:metric",
        "/campaign setup rules:5e",
        "/campaign calendar preset:harptos",
        "/region edit Plains rename:Home",
    ],
)
async def test_a_change_to_the_card_can_be_shown_and_so_can_its_undoing(server, line):
    await server.gm("/weather advance 1h")
    before = await server.today()
    assert (await server.gm(line)).with_button("Show the players")
    await server.click(await server.gm("/weather undo"), "Show the players")
    assert server.last_post() == before


@pytest.mark.parametrize(
    "line",
    [
        "/weather advance 1h",
        "/weather set condition:Gale starts:1h",
        "/weather set condition:Earthquake",
        "/campaign setup outlook:true",
    ],
)
async def test_a_change_that_leaves_the_card_right_offers_nothing(server, line):
    assert not (await server.gm(line)).with_button("Show the players")
    assert not (await server.gm("/weather undo")).with_button("Show the players")


async def test_ending_a_revealed_hazard_can_be_shown(server):
    await server.gm("/weather set condition:Earthquake lasts:5h")
    listed = await server.click(await server.gm("/weather hazards"), "Reveal 1")
    await server.click(listed, "Show the players")
    assert "An earthquake" in server.last_post()
    ended = await server.click(await server.gm("/weather hazards"), "Dismiss 1")
    await server.click(ended, "Show the players")
    assert "An earthquake" not in server.last_post()

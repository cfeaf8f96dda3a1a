"""`/weather set` and `/weather unset`."""

NINE_DAYS_BY_THE_HOUR = "days:9 step:hour"


async def set_two_overrides(server):
    """A freezing calm for the rest of 15 May, and a short blizzard a week later."""
    await server.gm("/weather set temperature:0 wind:0")
    await server.gm("/weather set condition:blizzard starts:22 May 14:00 lasts:3h")


async def test_zero_is_a_temperature_and_a_wind(server):
    await set_two_overrides(server)
    assert "0°F · calm" in await server.today()


async def test_an_override_keeps_to_its_hours(server):
    natural = await server.almanac(NINE_DAYS_BY_THE_HOUR)
    await set_two_overrides(server)
    overridden = await server.almanac(NINE_DAYS_BY_THE_HOUR)

    changed = [
        (row["day"], int(row["hour"]))
        for row, natural_row in zip(overridden, natural, strict=True)
        if row != natural_row
    ]
    calm = [("15", hour) for hour in range(8, 24)]
    blizzard = [("22", hour) for hour in (14, 15, 16)]
    assert changed == calm + blizzard


async def test_the_forecast_lists_an_override(server):
    await set_two_overrides(server)
    forecast = await server.gm("/weather forecast")
    assert "Set Blizzard from 22 May, 14:00, for 3 hours" in forecast


async def test_unset_must_be_told_which_of_several(server):
    await set_two_overrides(server)
    assert "Several" in await server.attempt("/weather unset")


async def test_unset_brings_back_the_natural_weather(server):
    natural = await server.almanac(NINE_DAYS_BY_THE_HOUR)
    await set_two_overrides(server)
    for handle in await server.suggest("weather unset", "override"):
        await server.gm("/weather unset", override=handle)
    assert await server.almanac(NINE_DAYS_BY_THE_HOUR) == natural


async def test_a_flash_flood_that_is_set_has_its_rain_and_water(server):
    await server.gm("/weather set condition:Flash Flood lasts:6h")
    assert "Flash Flood with Heavy Rainstorm" in await server.gm("/weather advance 2h")
    assert "flood water 27 in deep" in await server.gm("/weather advance 90 min")


async def test_weather_set_far_ahead_is_given_its_year(server):
    said = await server.gm("/weather set condition:Blizzard starts:1 year")
    assert "from 15 May 2024, 08:00" in said


async def test_a_setting_of_which_a_part_still_holds_is_only_partly_covered(server):
    await server.gm("/weather set condition:Light Rainstorm temperature:0F")
    assert "It partly covers" in await server.gm("/weather set condition:Clear")
    said = await server.gm("/weather set condition:Clear temperature:50F")
    assert "It wholly covers what you set earlier: Light Rainstorm" in said


async def test_each_party_can_be_shown_its_own_changed_card(server):
    await server.gm("/region add Fen")
    await server.gm("/party add Scouts region:Fen", server.news)
    for_main = await server.gm("/weather set condition:Heavy Fog")
    for_scouts = await server.gm("/weather set condition:Gale", server.news)
    await server.click(for_main, "Show the players")
    await server.click(for_scouts, "Show the players")
    assert "Heavy Fog" in server.last_post()
    assert "Gale" in server.last_post(server.news)


async def test_no_card_is_offered_where_no_one_party_plays(server):
    await server.gm("/party add Main party", server.news)
    await server.gm("/party add Scouts", await server.channel("scouts"))
    assert not (await server.gm("/weather reroll")).with_button("Show the players")


async def test_a_storm_is_asked_about_and_not_taken_for_a_tropical_one(server):
    said = await server.attempt("/weather set condition:storm")
    assert said.refused
    assert "Thunderstorm" in said

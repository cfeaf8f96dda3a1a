"""`season`, `sun` and `shift`: what a place is like for good."""

import pytest

from engine.systems.table_files import SYSTEMS

WITH_AIR = [name for name in SYSTEMS if name != "expedition"]


def column(rows, name):
    return [row[name] for row in rows]


@pytest.mark.parametrize(
    ("typed", "footer"),
    [
        ("never", "the sun never rises"),
        ("Always", "the sun never sets"),
        ("24h", "the sun never sets"),
        ("0h", "the sun never rises"),
        ("4h", "sunrise 10:00 · sunset 14:00"),
        ("1h30", "sunrise 11:15 · sunset 12:45"),
        ("twilight", "twilight all day"),
        ("twilight all day", "twilight all day"),
        ("twilight 4h", "twilight 10:00–14:00"),
        ("4 hours of twilight", "twilight 10:00–14:00"),
    ],
)
async def test_the_card_tells_of_the_sun(server, typed, footer):
    assert footer in await server.gm(f"/campaign setup sun:{typed}")
    assert footer in await server.today()
    await server.confirm("/weather advance 200d")
    assert footer in await server.today()


@pytest.mark.parametrize("typed", ["sometimes", "25h", "4", "twilight zone", "-"])
async def test_a_sun_that_cannot_be_read_is_refused(server, typed):
    assert (await server.attempt(f"/campaign setup sun:{typed}")).refused


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_sun_changes_no_temperature(server, system):
    await server.gm(f"/campaign setup system:{system}")
    before = await server.almanac("days:20 step:hour")
    await server.gm("/campaign setup sun:4h")
    after = await server.almanac("days:20 step:hour")
    assert column(after, "temperature_f") == column(before, "temperature_f")
    assert set(column(await server.almanac(), "sunrise")) == {"10:00"}


@pytest.mark.parametrize("sun", ["never", "twilight", "twilight 4h"])
async def test_with_no_sunrise_dawn_and_dusk_are_at_six(server, sun):
    await server.gm(f"/campaign setup sun:{sun}")
    assert "15 May 2023, 18:00" in await server.gm("/weather advance dusk")
    assert "16 May 2023, 06:00" in await server.gm("/weather advance dawn")


async def test_with_no_sun_there_is_no_rainbow_or_sunshine(server):
    await server.gm("/campaign setup terrain:jungle latitude:5 sun:never")
    assert "Sun Shower" not in str(await server.almanac("days:1000"))
    for _ in range(4):
        forecast = await server.gm("/weather forecast days:14")
        assert "rainbow" not in forecast
        assert "☀️" not in forecast
        await server.gm("/weather advance 14d")


@pytest.mark.parametrize("system", WITH_AIR)
async def test_a_shift_moves_every_hour_and_turns_rain_to_snow(server, system):
    await server.gm(f"/campaign setup system:{system} date:1 March")
    before = await server.almanac("days:40 step:hour")
    await server.gm("/campaign setup shift:-90F")
    after = await server.almanac("days:40 step:hour")
    assert [int(each) + 90 for each in column(after, "temperature_f")] == [
        int(each) for each in column(before, "temperature_f")
    ]
    assert "rain" in str(column(before, "condition")).lower()
    assert "rain" not in str(column(after, "condition")).lower()
    assert "snow" in str(column(after, "condition")).lower()
    assert "moves every hour by −90°F" in await server.gm("/weather why")


async def test_a_shift_that_is_set_lies_on_top_of_the_places(server):
    [*_, natural] = await server.almanac("days:1 step:hour")
    await server.gm("/campaign setup shift:-20F")
    await server.gm("/weather set shift:-5F")
    [*_, lived] = await server.almanac("days:1 step:hour")
    assert int(lived["temperature_f"]) == int(natural["temperature_f"]) - 25


async def test_a_system_with_no_temperatures_says_that_it_ignores_a_shift(server):
    said = await server.gm("/campaign setup system:expedition shift:-20F")
    assert "The expedition system ignores shift." in said


@pytest.mark.parametrize("latitude", ["55", "55S"])
@pytest.mark.parametrize("system", WITH_AIR)
async def test_a_season_holds_while_the_calendar_goes_on(server, system, latitude):
    await server.gm(f"/campaign setup system:{system} latitude:{latitude}")
    year = [int(each) for each in column(await server.almanac("days:365"), "high_f")]
    await server.gm("/campaign setup season:winter")
    days = await server.almanac("days:365")
    highs = [int(each) for each in column(days, "high_f")]
    for quarter in range(4):
        assert sum(highs[quarter * 91 :][:91]) / 91 < sum(year) / 365 - 5
    assert len(set(column(days, "sunrise"))) == 1
    assert days[0]["sunrise"] > "07:00"
    assert len(set(column(days, "month"))) == 12


async def test_normal_undoes_each_and_the_past_stays(server):
    await server.gm("/campaign setup system:earth")
    natural = await server.almanac("days:9 step:hour")
    await server.gm("/campaign setup season:winter sun:never shift:-20F")
    await server.gm("/weather advance 2d")
    past = await server.history("yesterday")
    said = await server.gm("/campaign setup season:normal sun:normal shift:normal")
    assert "always winter" not in said
    assert await server.history("yesterday") == past
    assert (await server.almanac("days:7 step:hour"))[48:] == natural[96:]


async def test_regions_take_a_character_and_list_it(server):
    await server.gm("/region add Dale season:winter shift:-9C")
    await server.gm("/region edit Dale sun:never")
    listed = await server.gm("/region list")
    assert "always winter · the sun never rises · a shift of −16°F" in listed
    assert "sunrise" in await server.today()

"""Values as GMs type them, in each option. It is 08:00 on Monday 15 May 2023."""

import pytest

from engine.common.clock import DAY, HOUR


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        ("long rest", "15 May 2023, 16:00"),
        ("1 watch", "15 May 2023, 12:00"),
        ("twelve hours", "15 May 2023, 20:00"),
        ("all day", "16 May 2023, 00:00"),
        ("next Monday", "22 May 2023, 08:00"),
        ("tomorrow night at 9", "16 May 2023, 21:00"),
    ],
)
async def test_an_advance_goes_where_its_words_say(server, typed, moment):
    assert moment in await server.gm(f"/weather advance {typed}")


async def test_after_dark_an_advance_to_tonight_does_not_skip_a_day(server):
    await server.gm("/weather advance 23:00")
    assert "no later than now" in await server.attempt("/weather advance tonight")


async def test_set_weather_counts_tomorrow_from_the_partys_day(server):
    await server.gm(
        "/weather set temperature:minus 5 starts:tomorrow lasts:until noon tomorrow"
    )
    [override] = (await server.campaign()).overrides
    assert (override.start, override.end) == (DAY, DAY + 12 * HOUR)
    assert override.temperature == -5


async def test_tracks_can_be_dated(server):
    await server.gm("/weather advance 2d")
    assert "Tracks 1 day old" in await server.player(
        "/weather effects tracks:yesterday"
    )

    await server.gm("/weather advance dawn")
    await server.gm("/weather advance 3h")
    assert "Tracks 3 hours old" in await server.player("/weather effects tracks:dawn")


@pytest.mark.parametrize(
    ("preset", "typed", "date"),
    [
        ("harptos", "1489 DR", "3 Mirtul 1489 DR"),
        ("harptos", "1489", "3 Mirtul 1489 DR"),
        ("harptos", "night", "3 Mirtul 1492 DR"),
        ("gregorian", "21 April 753BC", "21 April -752"),
        ("gregorian", "753 BC", "3 May -752"),
    ],
)
async def test_setup_changes_only_as_much_of_the_date_as_is_typed(
    server, preset, typed, date
):
    await server.gm(f"/campaign calendar preset:{preset}")
    await server.gm("/campaign setup date:1492-05-03")
    assert date in await server.gm(f"/campaign setup date:{typed}")


async def test_night_is_not_a_day_for_midwinter(server):
    said = await server.attempt("/campaign calendar preset:harptos midwinter:night")
    assert said.refused


async def test_a_place_can_be_given_in_words(server):
    await server.gm(
        "/campaign setup latitude:minus thirty-three longitude:1°30′W "
        "elevation:two thousand feet"
    )
    place = (await server.campaign()).regions[0].place
    assert (place.latitude, place.longitude, place.elevation) == (-33, 1.5, 2000)


@pytest.mark.parametrize(
    ("minute", "spellings"),
    [
        (20 * HOUR + 30, ["20:30", "2030", "20.30", "20h30", "8.30pm"]),
        (20 * HOUR, ["20", "eight pm", "8 in the evening"]),
        (0, ["midnight", "24:00"]),
    ],
)
async def test_a_real_time_of_day_is_read_in_any_style(server, minute, spellings):
    for typed in spellings:
        await server.gm("/campaign realtime timezone:UTC", at=typed)
        assert (await server.campaign()).real_time.at == minute, typed


@pytest.mark.parametrize(
    "line",
    [
        "/weather advance 1d4 days",
        "/weather set wind:5 starts:1d4 days",
        "/weather set wind:5 lasts:2d6 hours",
        "/weather set wind:3d10",
        "/weather set temperature:2d20F",
        "/weather history 1d4 days ago",
        "/weather effects tracks:2d6 hours",
        "/weather effects pace:3d6 miles",
        "/weather carpet speed:3d10 weight:180",
        "/windchill 20 d20",
        "/campaign setup elevation:1d6 km",
    ],
)
async def test_dice_are_asked_for_their_result(server, line):
    said = await server.attempt(line)
    assert said.refused
    assert "type the result" in said

"""`/campaign calendar`: presets, uploads and downloads."""

import json
from datetime import time

from tests.cogs.sample_files import simple_calendar_upload
from tests.support.calendars import calendarium, fantasy_calendar, seasons_and_stars

# The classic table's base at a new campaign's latitude, and the dice for the high.
LOWEST_HIGH_IN_MAY = 63 + 7  # d10+6
HIGHEST_HIGH_IN_JANUARY = 32 + 10  # d10


async def todays_high(server):
    [today] = await server.almanac("days:1")
    return int(today["high_f"])


async def test_a_preset_keeps_the_time_of_year(server):
    assert "Mirtul 1492 DR" in await server.gm("/campaign calendar preset:harptos")
    assert await todays_high(server) >= LOWEST_HIGH_IN_MAY


async def test_midwinter_can_be_moved(server):
    await server.gm("/campaign calendar preset:harptos")
    said = await server.gm("/campaign calendar midwinter:1 Mirtul")
    assert "Midwinter 1 Mirtul" in said
    assert await todays_high(server) <= HIGHEST_HIGH_IN_JANUARY


async def test_an_imported_calendar_is_summed_up(server):
    said = await server.gm("/campaign calendar", file=simple_calendar_upload())
    for fact in (
        "Today Oar 1 Flow 303 TC",
        "100 days",
        "Slack Water +1: every 3 years",
        "Lamp (10 days)",
        "Midwinter",
        "Left out",
        "Monsoon",
    ):
        assert fact in said


async def test_an_imported_calendar_has_its_own_week_and_moon(server):
    await server.gm("/campaign calendar", file=simple_calendar_upload())
    await server.gm("/weather advance 1 week")
    card = await server.today()
    assert "4 Flow 303 TC" in card
    assert "Lamp" in card


def upload_at_half_past_two():
    export = fantasy_calendar()
    export["static_data"]["clock"]["enabled"] = True
    export["dynamic_data"] |= {"hour": 14, "minute": 30}
    return "export.json", json.dumps(export).encode()


async def test_a_new_campaign_takes_a_files_time_of_day(server):
    said = await server.gm("/campaign calendar", file=upload_at_half_past_two())
    assert "4 Blaze 1, 14:30" in said
    assert "14:30" in await server.today()


async def test_once_play_has_begun_a_files_time_of_day_is_left_out(server):
    await server.gm("/weather advance 1 hour")
    said = await server.gm("/campaign calendar", file=upload_at_half_past_two())
    assert "4 Blaze 1, 09:00" in said
    assert "its time of day, 14:30, as play has begun" in said


async def test_the_sun_is_up_least_on_the_shortest_day(server):
    assert "Shortest day 2 Duscar" in await server.gm(
        "/campaign calendar preset:exandria"
    )
    await server.gm("/campaign setup date:1 Cuersaar 835 tamed:False")
    days = await server.almanac("days:60")
    hours = {f"{day['day']} {day['month']}": daylight(day) for day in days}
    assert hours["2 Duscar"] == min(hours.values())


def daylight(day):
    """The minutes from sunrise to sunset in a row of an almanac."""
    rise = time.fromisoformat(day["sunrise"])
    sunset = time.fromisoformat(day["sunset"])
    return (sunset.hour - rise.hour) * 60 + sunset.minute - rise.minute


async def test_moving_midwinter_moves_the_sun_too(server):
    said = await server.gm("/campaign calendar preset:exandria midwinter:1 Unndilar")
    assert "Shortest day" not in said


async def test_a_download_can_be_uploaded_unchanged(server):
    await server.gm("/campaign calendar", file=simple_calendar_upload())
    await server.gm("/weather advance 1 week")
    card = await server.today()
    download = await server.download("/campaign calendar")

    await server.gm("/campaign calendar", file=("calendar.toml", download))
    assert await server.today() == card
    assert await server.download("/campaign calendar") == download


async def test_renaming_this_month_keeps_the_day_and_the_year(server):
    await server.gm("/campaign calendar preset:harptos")
    await server.gm("/campaign setup date:10 Mirtul 1372")
    download = await server.download("/campaign calendar")
    renamed = download.replace(b"Mirtul", b"The Melting")

    said = await server.gm("/campaign calendar", file=("calendar.toml", renamed))
    assert "10 The Melting 1372 DR" in said


async def test_a_longer_month_earlier_in_the_year_keeps_the_date(server):
    await server.gm("/campaign calendar preset:harptos")
    await server.gm("/campaign setup date:3 Mirtul 1489")
    download = await server.download("/campaign calendar")
    longer = download.replace(b'"Ches", days = 30', b'"Ches", days = 40')

    said = await server.gm("/campaign calendar", file=("calendar.toml", longer))
    assert "375 days" in said
    assert "3 Mirtul 1489 DR" in said


def as_upload(export):
    return "export.json", json.dumps(export).encode()


async def test_the_gm_is_asked_which_season_is_winter_and_told_how_to_answer(server):
    seasons = [{"name": "Dust", "month": 0}, {"name": "Mud", "month": 1}]
    file = as_upload(
        calendarium() | {"seasonal": {"type": "Dated", "seasons": seasons}}
    )
    answer = "/campaign calendar midwinter:26 Mow"  # half way through its 50 days

    said = await server.gm("/campaign calendar", file=file)
    assert "Which season is winter?" in said
    assert f"Mud {answer}" in said
    assert "Midwinter 26 Mow" in await server.gm(answer)
    assert "Which season" not in await server.gm(answer, file=file)


async def test_twenty_long_named_moons_fit_the_summary_and_the_card(server):
    # The file's today is 557 days after its first, so all are new.
    moons = [
        {"name": letter * 50, "cycle": 30, "offset": 557}
        for letter in "abcdefghijklmnopqrst"
    ]
    file = as_upload(calendarium(moons=moons))
    assert "(30 days) and 16 more" in await server.gm("/campaign calendar", file=file)
    assert "🌑 20 moons new" in await server.today()


async def test_an_oversized_upload_changes_nothing(server):
    await server.today()  # which begins the campaign
    before = await server.campaign()
    oversized = b" " * (2**20 + 1)

    said = await server.attempt("/campaign calendar", file=("large", oversized))
    assert "limit of 1 MiB" in said
    assert await server.campaign() == before


async def test_an_upload_of_something_else_changes_nothing(server):
    tables = await server.download("/campaign tables")
    before = await server.campaign()

    said = await server.attempt("/campaign calendar", file=("tables", tables))
    assert "not a calendar" in said
    assert await server.campaign() == before


async def test_the_reply_gives_each_festivals_day(server):
    said = await server.gm("/campaign calendar preset:eberron")
    assert "Long Shadows (26 Vult, 3 days)" in said


async def test_the_reply_counts_the_festivals_that_it_has_no_room_for(server):
    first = {"type": "ordinal", "month": 1, "weekday": 0}
    events = [
        {"name": f"The Great Fair of the Parish of {number}", "recurrence": first}
        for number in range(200)
    ]
    export = as_upload(seasons_and_stars() | {"events": events})
    said = await server.gm("/campaign calendar", file=export)
    assert "200 festivals on ordinary days The Great Fair of the Parish of 0," in said
    # Ten names of 33 letters and 18 of 34, with commas, fill 996 of 1,000 characters.
    assert "Parish of 27 and 172 more" in said


async def test_choosing_a_preset_again_adds_its_festivals_and_nothing_else(server):
    await server.gm("/campaign calendar preset:eberron")
    download = await server.download("/campaign calendar")
    older = download.partition(b"moons = [")[0]
    await server.gm("/campaign calendar", file=("calendar.toml", older))
    await server.gm("/campaign setup date:2 Barrakas 1003")
    await server.gm("/weather advance 30h")
    before = await server.almanac("days:60")

    said = await server.gm("/campaign calendar preset:eberron")
    assert "3 Barrakas 1003 YK, 14:00" in said
    for old, new in zip(before, await server.almanac("days:60"), strict=True):
        changed = {column for column in old if old[column] != new[column]}
        assert all("moon" in column for column in changed)
    assert "4 Barrakas" in await server.gm("/weather advance the hunt")


async def test_festivals_are_suggested_as_times(server):
    await server.gm("/campaign calendar preset:golarion")
    assert "Longnight" in str(
        await server.suggest("weather advance", "duration", "longn")
    )

"""`/weather almanac`: the true weather as a spreadsheet."""


async def test_the_columns_for_days(server):
    days = await server.almanac("days:2")
    assert " ".join(days[0]) == (
        "year month day high_f low_f wind_mph conditions sunrise sunset"
    )


async def test_the_columns_for_hours(server):
    hours = await server.almanac("days:2 step:hour")
    assert " ".join(hours[0]) == (
        "year month day hour condition temperature_f wind_mph wind_from wind_chill_f"
    )


async def test_a_day_has_its_month_and_its_sun(server):
    today, _tomorrow = await server.almanac("days:2")
    assert today["month"] == "May"
    assert today["sunrise"] == "04:45"
    assert today["sunset"] == "19:10"


async def test_the_hours_cover_the_days_and_reach_the_high_at_13_00(server):
    today, _tomorrow = await server.almanac("days:2")
    hours = await server.almanac("days:2 step:hour")
    assert len(hours) == 48
    assert hours[13]["temperature_f"] == today["high_f"]


async def test_a_polar_day_has_no_sunrise(server):
    await server.gm("/campaign setup latitude:80 date:21 June")
    [today] = await server.almanac("days:1")
    assert today["sunrise"] == ""

"""`/weather why`, on days of natural weather that are picked from the almanac."""

import re
from itertools import pairwise

SNOW = {"Heavy Snowstorm": 20, "Light Snowstorm": 25}  # with the chance to continue


async def advance_to(server, hour):
    """Go to an hour of the almanac, which is counted from the first midnight."""
    question = await server.gm(f"/weather advance {hour - 8}h")
    if question.with_button("Confirm"):
        await server.click(question, "Confirm")


async def test_it_gives_the_rolled_high_and_low(server):
    said = await server.gm("/weather why")
    added = int(re.search(r"Added for the High: \S+ = (\d+)", said.text)[1])
    taken = int(re.search(r"Taken off for the Low: \S+ = (\d+)", said.text)[1])
    # The base in May is 79°F, less 16 for the latitude.
    assert f"a High of {63 + added}°F and a Low of {63 - taken}°F" in said


async def test_it_says_why_a_fog_ended_early(server):
    hours = await server.almanac("days:366 step:hour")
    hour = next(
        number
        for number, (one, other) in enumerate(pairwise(hours), start=1)
        if one["condition"] == "Light Fog" and int(other["temperature_f"]) > 70
    )
    await advance_to(server, hour)
    degrees = hours[hour]["temperature_f"]
    said = await server.gm("/weather why")
    assert (
        f"At {hour % 24:02}:00 the air is {degrees}°F, too warm for Light Fog" in said
    )


async def test_a_thawed_snowstorm_continues_by_its_own_row(server):
    await server.gm("/campaign setup date:1 November")
    hours = await server.almanac("days:150 step:hour")
    for hour, (one, other) in enumerate(pairwise(hours), start=1):
        thaws = one["condition"] in SNOW and int(other["temperature_f"]) > 35
        over_today = hours[hour // 24 * 24 + 23]["condition"] in ("Clear", "Cloudy")
        if hour > 24 and thaws and "Rain" in other["condition"] and over_today:
            break
    await advance_to(server, hour)
    name = one["condition"]
    assert f"{name} continues on {SNOW[name]} or less" in await server.gm(
        "/weather why"
    )


async def test_a_spell_keeps_its_dice_for_all_of_its_days(server):
    await server.gm("/campaign setup terrain:jungle latitude:10 date:1 June")
    hours = await server.almanac("days:120 step:hour")
    start = next(n for n, hour in enumerate(hours) if hour["condition"] == "Monsoon")
    await advance_to(server, start + 5 * 24)  # it lasts seven days or more
    said = await server.gm("/weather why")
    assert f"rolled on {hours[start]['day']} {hours[start]['month']}" in said
    assert "Days it lasts: d6+6" in said


async def test_before_dawn_an_expedition_shows_the_roll_of_the_dusk_before(server):
    await server.gm("/campaign setup system:expedition")
    await server.gm("/weather advance 18h")
    assert "rolled on 15 May" in await server.gm("/weather why")
    await server.gm("/weather advance 6h")
    assert "rolled on" not in await server.gm("/weather why")

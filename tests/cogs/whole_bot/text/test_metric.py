"""A metric campaign is metric everywhere."""

import re

import pytest

IMPERIAL_UNIT = r"°F|\bmph|\d (?:ft|in|inches|miles|lb)\b"
SET_BLIZZARD = "/weather set condition:Heavy Blizzard temperature:-15 wind:90"


@pytest.fixture
async def metric(server):
    """The answer to setting up a metric campaign."""
    return await server.gm(
        "/campaign setup units:metric terrain:mountains elevation:1200 outlook:true"
    )


async def test_a_bare_elevation_is_in_metres(metric):
    assert "1,200 m" in metric


async def test_a_bare_temperature_and_wind_are_metric(server, metric):
    await server.gm(SET_BLIZZARD)
    assert "−15°C · wind 90 km/h" in await server.gm("/weather advance 5h")


async def test_no_answer_has_an_imperial_unit(server, metric):
    for line in (
        SET_BLIZZARD,
        "/weather advance 5h",
        "/weather set condition:Gale",
        "/weather effects pace:40 sight:18 tracks:2h",
        "/weather carpet 30 80",
        "/weather history",
        "/weather outlook",
        "/weather why",
        "/weather forecast",
        "/weather hazards roll:true",
        "/campaign climate",
        "/region list",
        "/windchill -5 30",
    ):
        said = await server.gm(line)
        assert not re.findall(IMPERIAL_UNIT, said.text), line


async def test_a_refusal_has_no_imperial_unit(server, metric):
    said = await server.attempt("/weather set wind:9999")
    assert said.refused
    assert not re.findall(IMPERIAL_UNIT, said.text)


async def test_the_almanacs_columns_are_metric(server, metric):
    today, *_ = await server.almanac()
    assert "high_c" in today
    assert "wind_kmh" in today

"""`/windchill`."""

import pytest

from tests.support.server import Said


async def test_it_gives_the_charts_figure_and_the_modern_formulas(server):
    said = await server.player("/windchill 20 15")
    assert "Feels like −6°F" in said
    assert "20°F in a wind of 15 mph" in said
    assert "formula gives 6°F" in said


async def test_it_works_in_metric(server):
    assert "Feels like −21°C" in await server.player("/windchill -7 24 units:metric")


@pytest.mark.parametrize(
    ("campaign_units", "typed", "understood"),
    [
        ("imperial", "-7C 24", "−7°C in a wind of 24 km/h"),
        ("imperial", "-7 24km/h", "−7°C in a wind of 24 km/h"),
        ("imperial", "-7C 15mph", "−7°C in a wind of 24 km/h"),
        ("imperial", "-7C 24 units:imperial", "19°F in a wind of 24 mph"),
        ("metric", "20F 15", "20°F in a wind of 15 mph"),
        ("metric", "-7 24", "−7°C in a wind of 24 km/h"),
        ("metric", "-7 13knots", "−7°C in a wind of 24 km/h"),
    ],
)
async def test_the_units_that_are_typed_decide(
    server, campaign_units, typed, understood
):
    await server.gm(f"/campaign setup units:{campaign_units}")
    assert understood in await server.player(f"/windchill {typed}")


async def test_bitter_cold_is_off_the_chart(server):
    assert "off the chart" in await server.player("/windchill -40 20")


async def test_warm_air_has_no_wind_chill(server):
    assert "No wind chill" in await server.player("/windchill 70 20")


async def test_it_works_in_a_direct_message(server):
    user = server.playground.player.user
    result = await user.slash("windchill", temperature="20", wind="15")
    assert "−6°F" in Said(result)

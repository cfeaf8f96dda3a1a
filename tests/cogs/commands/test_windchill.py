"""`/windchill`."""

from tests.support.server import Said


async def test_it_gives_the_charts_figure_and_the_modern_formulas(server):
    said = await server.player("/windchill 20 15")
    assert "Feels like −6°F" in said
    assert "20°F in a wind of 15 mph" in said
    assert "formula gives 6°F" in said


async def test_it_works_in_metric(server):
    assert "Feels like −21°C" in await server.player("/windchill -7 24 units:metric")


async def test_bitter_cold_is_off_the_chart(server):
    assert "off the chart" in await server.player("/windchill -40 20")


async def test_warm_air_has_no_wind_chill(server):
    assert "No wind chill" in await server.player("/windchill 70 20")


async def test_it_works_in_a_direct_message(server):
    user = server.playground.player.user
    result = await user.slash("windchill", temperature="20", wind="15")
    assert "−6°F" in Said(result)

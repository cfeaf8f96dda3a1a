"""Zero is one place, whichever side or sign it is typed with."""

import re
from unittest import mock

import pytest

from engine.campaign.weather.usual_ground import usual_ground
from engine.systems.earth.hourly import noise
from engine.usecases.setup import place_options


@pytest.fixture(autouse=True)
async def on_earth(server):
    await server.gm("/campaign setup system:earth longitude:10")


async def outcome_of(server, option):
    """What an option says, stores and rolls. It is then undone."""
    said = await server.gm(f"/campaign setup {option}")
    [region] = (await server.campaign()).regions
    weather = await server.almanac("days:5 step:hour")
    await server.gm("/weather undo")
    return said.text, repr(region.place), weather  # as text, since -0.0 == 0.0


@pytest.mark.parametrize(
    ("option", "zeros"),
    [
        ("latitude", ["0S", "0N", "-0", "-0S"]),
        ("longitude", ["0E", "0W", "-0"]),
        ("elevation", ["-0", "0 below sea level"]),
    ],
)
async def test_every_zero_is_the_same(server, option, zeros):
    plain = await outcome_of(server, f"{option}:0")
    for zero in zeros:
        assert await outcome_of(server, f"{option}:{zero}") == plain, zero


@pytest.fixture
async def played_at_minus_zero(server, on_earth):
    """Five days' history and today's card, as an earlier release stored them."""
    run_of_knots = noise._run_of_knots

    def signed(key, first, end):
        return run_of_knots(re.sub(" 0$", " -0", key), first, end)

    with (
        mock.patch.object(place_options, "_read_degrees", return_value=-0.0),
        mock.patch.object(noise, "_run_of_knots", signed),
    ):
        await server.gm("/campaign setup latitude:0S")
        await server.gm("/weather advance 5d")
        played = await past(server), await server.today()
    usual_ground.cache_clear()
    await server.restart()
    return played


async def past(server):
    return [await server.history(f"{day} May") for day in range(15, 20)]


async def test_a_stored_minus_zero_keeps_its_past(server, played_at_minus_zero):
    history, card = played_at_minus_zero
    [region] = (await server.campaign()).regions
    assert repr(region.place.latitude) == "-0.0"
    assert await server.today() == card

    await server.gm("/weather advance 3d")
    assert await past(server) == history

"""The commands, under each of the weather systems."""

import io
import re

import pytest
from PIL import Image

from engine.systems.table_files import SYSTEMS, standard_tables
from tests.support.server import labels

WITH_BORROWED_EFFECTS = ("province", "levels", "earth")
INVENTIONS = (
    "Gloom condition:Cloudy when:clear, partly cloudy",
    "Mana Storm condition:Thunderstorm every:2d lasts:30h effect:Spells surge",
    "Blood rain when:rain, night text:The rain is red.",
)


@pytest.fixture(params=[(), INVENTIONS], ids=["natural", "invented"])
def inventions(request):
    return request.param


@pytest.fixture(params=SYSTEMS)
async def system(request, server, inventions):
    """Each system's name in turn, with the campaign set up to use it."""
    await server.gm(f"/campaign setup system:{request.param} outlook:true")
    for each in inventions:
        await server.gm(f"/weather invent {each}")
    return request.param


async def set_some_condition(server):
    """Set the system's last condition for two days, and return its name."""
    state = await server.campaign()
    *_, condition = standard_tables(state.regions[0].system).conditions.weather
    await server.gm("/weather set lasts:2d", condition=condition)
    return condition


async def test_the_forecast_comes_true(server, system):
    forecast = await server.gm("/weather forecast")
    assert forecast.private
    lines = forecast.text.split("\n")
    foretold = [line for line in lines if re.match(r"1[6-9] May|20 May", line)]
    assert len(foretold) == 5
    hours = await server.almanac("days:10 step:hour")

    advanced = await server.gm("/weather advance 6d")
    history = await server.history()
    for day in foretold:
        assert day in advanced
        assert day in history
    assert await server.almanac("days:4 step:hour") == hours[6 * 24 :]


async def test_an_advance_that_is_undone_and_made_again_is_the_same(server, system):
    first = await server.gm("/weather advance 6d")
    await server.gm("/weather undo")
    second = await server.gm("/weather advance 144h")
    assert second.public_text == first.public_text


async def test_set_weather_is_announced_and_explained(server, system):
    condition = await set_some_condition(server)
    assert condition in await server.gm("/weather advance 1d")
    working = "Usual now" if system == "earth" else " = "
    assert working in await server.gm("/weather why")
    assert "Likely" in await server.player("/weather outlook")

    effects = await server.player("/weather effects")
    says_borrowed = "borrowed" in effects
    assert says_borrowed == (system in WITH_BORROWED_EFFECTS)


async def test_each_chart_is_drawn_and_described(server, system):
    await set_some_condition(server)
    await server.gm("/weather advance 1d")
    for line in (
        "/weather history",
        "/weather history yesterday",
        "/weather forecast days:14",
        "/campaign climate",
    ):
        said = await server.gm(line)
        [chart] = said.messages[0].attachments
        image = Image.open(io.BytesIO(await chart.read()))
        assert image.width > 700, line
        assert chart.description.startswith("Chart of"), line


async def test_the_gms_other_commands_answer_in_private(server, system):
    await set_some_condition(server)
    await server.gm("/weather advance 1d")
    for line in (
        "/weather hazards",
        "/weather hazards roll:true",
        "/weather unset",
        "/weather reroll",
        "/weather help",
    ):
        said = await server.gm(line)
        assert said.private, line


# Nothing appears that a system does not model. Expedition has no figures at all.


@pytest.fixture
async def expedition(server):
    """The answer to setting up Expedition with an elevation."""
    return await server.gm("/campaign setup system:expedition elevation:900")


async def test_setup_says_which_settings_the_system_ignores(expedition):
    assert "ignores elevation" in expedition


async def test_the_card_has_only_what_the_system_models(server, expedition):
    card = await server.player("/weather today")
    assert "°F" not in card
    assert "mph" not in card
    assert labels(card.public[0]) == ["Movement", "Vision", "Combat"]


async def test_the_almanac_has_only_what_the_system_models(server, expedition):
    [today] = await server.almanac("days:1")
    assert today["high_f"] == ""
    assert today["wind_mph"] == ""
    assert today["conditions"]


async def test_what_the_system_does_not_model_cannot_be_set(server, expedition):
    assert "no temperature" in await server.attempt("/weather set temperature:0")

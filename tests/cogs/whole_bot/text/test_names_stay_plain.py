"""A GM's names are only ever text: never markup, a mention or a formula."""

import pytest

from tests.support.server import raw_text

DISCORD_MARKUP = ["@everyone", "[x](http://a.example)", "<@&123> **b**"]
CHART_MATHS = "$x^$"
FORMULA = "=1+1"


async def name_everything(server, name):
    """Give one name to the region, the only month, and the weather."""
    await server.gm("/campaign setup", name=name)
    calendar = f'name = "Odd"\nyear = 1\nmonths = [{{ name = "{name}", days = 40 }}]'
    await server.gm("/campaign calendar", file=("calendar.toml", calendar.encode()))
    standard = await server.download("/campaign tables")
    tables = standard.replace(b'"Mist"', f'"{name}"'.encode())
    await server.gm("/campaign tables", file=("tables.toml", tables))
    await server.gm("/weather set lasts:2d", condition=name)


def markup_in(said):
    """The parts of an answer in which Discord reads markup, as they were sent."""
    return "\n".join(
        f"{embed.title}\n{embed.description}"
        for message in said.messages
        for embed in message.embeds
    )


@pytest.mark.parametrize("name", [*DISCORD_MARKUP, CHART_MATHS, FORMULA])
async def test_a_name_reads_as_it_was_typed(server, name):
    await name_everything(server, name)
    for line in (
        "/weather advance 1d",
        "/weather history",
        "/weather forecast",
        "/campaign climate",
    ):
        said = await server.gm(line)
        assert name in said, line
        assert not raw_text(said.messages[0]).startswith("<@"), line
        if name in DISCORD_MARKUP:
            assert name not in markup_in(said), line


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@everyone", "'@everyone"),
        ("[x](http://a.example)", "[x](http://a.example)"),
        ("<@&123> **b**", "<@&123> **b**"),
        ("$x^$", "$x^$"),
    ],
)
async def test_the_almanac_quotes_only_what_would_be_a_formula(server, name, cell):
    await name_everything(server, name)
    await server.gm("/weather advance 1d")  # to a day that is all set weather
    [today] = await server.almanac("days:1")
    assert today["month"] == cell
    assert today["conditions"] == cell

"""The chart of some days' weather."""

import warnings

from engine.common.files.data_files import standard_file


async def test_a_forecast_after_a_change_of_system_charts_the_new_one(server):
    await server.gm("/weather advance 4h")
    await server.gm("/campaign setup system:expedition")
    said = await server.gm("/weather forecast")
    chart = said.messages[0].attachments[0]
    names = {
        name
        for day in await server.almanac("days:8")
        for name in day["conditions"].split(";")
    }
    assert all(name in chart.description for name in names)


async def test_a_name_that_the_font_lacks_is_not_drawn(server):
    tables = standard_file("classic").replace("Light Rainstorm", "小雨")
    await server.gm("/campaign tables", file=("own.toml", tables.encode()))
    calendar = await server.download("/campaign calendar")
    calendar = calendar.replace(b'"May"', '"榴月"'.encode())
    await server.gm("/campaign calendar", file=("own.toml", calendar))
    await server.gm("/weather set condition:小雨")

    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph")  # matplotlib's word for an empty box
        assert "小雨" in await server.gm("/weather forecast")
        await server.gm("/campaign climate")

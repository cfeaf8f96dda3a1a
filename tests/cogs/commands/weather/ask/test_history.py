"""`/weather history`: a played day stays as it was played."""


def weather_lines(history):
    """A day's history without its first and last lines, which the calendar words."""
    return history.split("\n")[1:-1]


async def test_the_past_stays_through_a_reroll_and_new_settings(server):
    await server.gm("/weather advance 3d")
    future = await server.almanac()
    past = await server.history("16 May")

    await server.gm("/weather reroll")
    assert await server.almanac() != future

    await server.gm("/campaign setup system:levels latitude:80")
    assert await server.history("2 days ago") == past

    await server.gm("/campaign calendar preset:harptos")
    await server.gm("/campaign setup date:3rd of Nightal")
    assert weather_lines(await server.history("1 nightal")) == weather_lines(past)


async def test_a_day_keeps_the_terrain_that_it_was_played_in(server):
    await server.gm("/weather advance 2d")
    past = await server.history("yesterday")
    assert "Plains" in past

    await server.gm("/campaign setup terrain:desert")
    assert await server.history("yesterday") == past

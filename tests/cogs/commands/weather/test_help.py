"""`/weather help` fits its reader."""


async def test_a_gm_is_told_of_the_gms_commands(server):
    assert "/weather advance" in await server.gm("/weather help")


async def test_a_player_is_not_told_of_the_gms_commands(server):
    assert "/weather advance" not in await server.player("/weather help")

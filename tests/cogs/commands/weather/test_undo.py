"""`/weather undo`."""

from tests.support.server import text_of


async def test_undo_goes_deep_across_a_restart_and_withdraws_each_reply(server):
    cards = []
    for _ in range(21):
        cards.append(await server.today())
        await server.gm("/weather advance 4d")
    await server.restart()

    for card in reversed(cards):
        said = await server.gm("/weather undo")
        assert "an advance of 4 days" in said
        assert f"<@{server.playground.gm.id}>" in said
        assert "withdrawn" in said
        assert await server.today() == card

    for post in server.posts(server.general):
        assert "days later" not in text_of(post)


async def test_undoing_someone_elses_change_asks_first(server):
    await server.gm("/weather advance 1d")
    other_gm = await server.other_gm()

    question = await server.run(other_gm, "/weather undo")
    assert f"<@{server.playground.gm.id}>" in question
    assert "16 May" in await server.today()

    await server.click(question, "Confirm", who=other_gm)
    assert "15 May" in await server.today()

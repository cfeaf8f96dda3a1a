"""A card is kept until the next change, and only ever shown to its own party."""

import pytest

from engine.usecases.ask import cards


@pytest.fixture
def drawings(monkeypatch):
    """A list that grows by one whenever a card is drawn."""
    drawn = []
    present_view = cards.present_view

    def counting(*arguments):
        drawn.append(arguments)
        return present_view(*arguments)

    monkeypatch.setattr(cards, "present_view", counting)
    return drawn


async def test_after_a_change_the_card_is_ready_in_every_channel(server, drawings):
    await server.gm("/weather set condition:Blizzard")
    assert len(drawings) == 1
    assert "Blizzard" in await server.today()
    assert "Blizzard" in await server.today(server.news)
    assert len(drawings) == 1


async def test_looking_draws_nothing_ahead(server, drawings):
    await server.gm("/weather why")
    assert not drawings


async def test_a_card_drawn_ahead_is_not_shown_to_another_party(server):
    scouts = await server.channel("scouts")
    await server.today(scouts)
    await server.gm("/party add name:Scouts", channel=scouts)
    await server.gm("/weather advance 3d", scouts)
    assert "15 May" in await server.today()
    assert "18 May" in await server.today(scouts)


async def test_drawing_ahead_does_not_bring_back_a_deleted_campaign(server):
    await server.gm("/weather advance 1d")
    await server.confirm("/campaign delete")
    assert await server.stored() is None

"""`/weather today`: the card and its buttons."""

from tests.support.server import labels

TOPICS = ["Movement", "Vision", "Tracking", "Getting lost", "Combat"]


async def test_a_new_server_has_a_public_card_with_five_buttons(server):
    card = await server.player("/weather today")
    assert "Plains · Monday 15 May 2023, 08:00" in card
    assert not card.private
    assert labels(card.public[0]) == TOPICS


async def test_a_card_can_be_private(server):
    card = await server.player("/weather today private:true")
    assert card.private


async def test_the_gm_gets_the_players_card_even_after_a_restart(server):
    card = await server.player("/weather today")
    await server.restart()
    again = await server.gm("/weather today")
    assert again.text == card.text


async def test_each_button_shows_its_topic_in_private_even_after_a_restart(server):
    card = await server.player("/weather today")
    await server.restart()
    for topic in TOPICS:
        said = await server.click(card, topic, who=server.playground.player)
        title = said.text.splitlines()[0]
        assert said.private
        assert topic in title


async def test_a_polar_day_has_words_and_no_times(server):
    await server.gm("/campaign setup latitude:80 date:21 June")
    card = await server.today()
    assert "midnight sun" in card
    assert "sunrise" not in card


async def test_a_hidden_region_is_suggested_only_to_a_gm(server):
    await server.gm("/region add Underhollow hidden:true")
    player = server.playground.player
    assert "Underhollow" in await server.suggest("weather today", "region")
    assert "Underhollow" not in await server.suggest(
        "weather today", "region", "", player
    )

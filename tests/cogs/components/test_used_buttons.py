"""What becomes of a question or a panel once it has been used, quickly or slowly."""

import pytest

from cogs.replying.reply import Reply
from tests.support.server import labels, text_of


@pytest.fixture(autouse=True, params=["quick", "slow"])
def pace(request, monkeypatch):
    """Slow, every answer is late. simcord holds timers back, so this defers at once."""
    enter = Reply.__aenter__

    async def enter_and_defer(reply):
        await enter(reply)
        reply._defer()
        return reply

    if request.param == "slow":
        monkeypatch.setattr(Reply, "__aenter__", enter_and_defer)


def on_screen(server):
    """The messages that the GM can see in #general, oldest first."""
    return server.general.history(viewer=server.playground.gm)


def panels(server):
    return [
        message
        for message in on_screen(server)
        for row in message.components
        if row.children[0].label == "+1 hour"
    ]


async def test_a_confirmed_advance_says_so_and_a_panel_follows_the_news(server):
    await server.confirm("/weather advance 30d")
    question, news, panel = on_screen(server)
    assert text_of(question) == "Advanced 30 days"
    assert not question.components
    assert "30 days later" in text_of(news)
    assert panels(server) == [panel]
    assert [post.id for post in server.posts(server.general)] == [news.id]


async def test_a_used_panel_gives_way_to_one_below_the_news(server):
    await server.click(await server.gm("/weather advance 1h"), "+1 day")
    *_, news, panel = on_screen(server)
    assert "1 day later" in text_of(news)
    assert "16 May 2023, 09:00" in text_of(panel)
    assert panels(server) == [panel]


async def test_a_panel_is_renewed_in_place_when_the_news_goes_elsewhere(server):
    await server.gm("/campaign announce channel:weather")
    first = await server.gm("/weather advance 1h")
    await server.click(first, "+1 day")
    [panel] = panels(server)
    assert panel.id == first.messages[0].id
    assert "16 May 2023, 09:00" in text_of(panel)


async def test_where_the_bot_cannot_post_the_news_is_still_public(server):
    quiet = await server.channel("quiet", send_messages=False)
    said = await server.confirm("/weather advance 30d", quiet)
    assert "30 days later" in said.public_text
    assert not labels(said.messages[0])


async def test_undo_withdraws_the_news_of_a_pressed_button(server):
    said = await server.confirm("/weather advance 30d")
    await server.click(said, "Undo")
    assert not server.posts(server.general)


@pytest.mark.parametrize(
    ("button", "outcome"), [("Confirm", "Campaign deleted"), ("Cancel", "Cancelled")]
)
async def test_an_answered_delete_has_no_buttons_but_keeps_its_backup(
    server, button, outcome
):
    await server.click(await server.gm("/campaign delete"), button)
    [question] = on_screen(server)
    assert outcome in text_of(question)
    assert not question.components
    assert len(question.attachments) == 1


@pytest.mark.parametrize("line", ["/campaign delete", "/weather advance 30d"])
async def test_a_cancel_that_arrives_after_confirm_does_not_say_cancelled(server, line):
    question = await server.gm(line)
    cancel = question.with_button("Cancel").custom_id
    await server.click(question, "Confirm")

    answer = (await server.press(cancel)).messages[-1]
    assert answer.ephemeral
    assert "moved on" in text_of(answer)
    [old_message] = [each for each in on_screen(server) if each.content]
    assert text_of(old_message) == "An old message"
    assert old_message.components


async def test_a_refused_press_leaves_the_question_to_be_tried_again(server):
    await server.gm("/campaign gm", member=server.playground.player)
    question = await server.player("/weather advance 30d")
    await server.gm("/campaign gm clear:true")
    said = await server.click(question, "Confirm", who=server.playground.player)
    assert said.messages[-1].ephemeral
    assert "Only a GM" in said
    assert question.with_button("Confirm")

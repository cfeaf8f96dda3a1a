"""Replies: in time, to the right people, and polite on failure."""

import asyncio
import re
import subprocess
import sys
from dataclasses import replace
from unittest import mock

import pytest

from cogs.replying.delivery import Delivery
from cogs.replying.reply import Reply
from cogs.replying.response import Response
from engine.common.errors import Refusal
from engine.usecases.channels import Location
from engine.usecases.play import advances
from engine.usecases.request import Request
from tests.support.campaigns import blank_announcement
from tests.support.server import GM, text_of

# Unexpected errors


@pytest.fixture
def broken_effects(monkeypatch):
    monkeypatch.setattr("cogs.render.public.effects._topic_embed", lambda *_: 1 / 0)


async def test_an_unexpected_error_in_a_command_is_logged_and_answered_politely(
    server, broken_effects, caplog
):
    result = await server.playground.player.slash(server.general, "weather effects")
    assert result.response.ephemeral
    assert "went wrong on my side" in text_of(result.response)
    assert caplog.text.count("ZeroDivisionError") == 1


async def test_an_unexpected_error_in_a_button_is_logged_and_answered_politely(
    server, broken_effects, caplog
):
    card = await server.player("/weather today")
    result = await server.playground.player.click(card.public[0], label="Vision")
    assert result.response.ephemeral
    assert "went wrong on my side" in text_of(result.response)
    assert caplog.text.count("ZeroDivisionError") == 1


# Slow work. simcord holds timers back until the work is done, so these tests send the
# holding reply themselves.


@pytest.fixture
def late_from_the_start(monkeypatch):
    """Time runs out before anyone knows what the answer will be."""
    enter = Reply.__aenter__

    async def enter_and_defer(reply):
        await enter(reply)
        reply._defer()
        return reply

    monkeypatch.setattr(Reply, "__aenter__", enter_and_defer)


def be_late_once_an_announcement_is_expected(monkeypatch, *, then_raise=None):
    leave = Reply.__aexit__

    async def defer_and_leave(reply, *raised):
        reply._defer()
        return await leave(reply, *raised)

    monkeypatch.setattr(Reply, "__aexit__", defer_and_leave)
    if then_raise:
        monkeypatch.setattr(Request, "save", mock.Mock(side_effect=then_raise))


async def test_slow_work_is_held_in_private_and_its_announcement_is_still_public(
    server, late_from_the_start
):
    said = await server.gm("/weather advance 3d")
    assert said.private  # a follow-up, unlike a post, could arrive twice
    [post] = server.posts(server.general)
    assert "3 days later" in text_of(post)

    await server.gm("/weather undo")
    assert not server.posts(server.general)


async def test_slow_work_announces_in_a_follow_up_where_the_bot_may_not_post(
    server, late_from_the_start
):
    muted = await server.channel("muted", send_messages=False)
    said = await server.gm("/weather advance 3d", muted)
    assert "3 days later" in said.public_text


async def test_a_follow_up_whose_answer_never_comes_is_not_posted_as_well(
    server, late_from_the_start, monkeypatch
):
    follow_up, send = Response.follow_up, Delivery.send
    deliveries = []

    async def noted(delivery, *, in_place):
        deliveries.append(delivery)
        await send(delivery, in_place=in_place)

    async def arrive_and_stall(response, arguments, *, private):
        await follow_up(response, arguments, private=private)
        deliveries[-1]._deadline.reschedule(0)
        await asyncio.sleep(60)

    monkeypatch.setattr("cogs.replying.reply.bot_can_surely_post", lambda *_: False)
    monkeypatch.setattr(Delivery, "send", noted)
    monkeypatch.setattr(Response, "follow_up", arrive_and_stall)
    await server.gm("/weather advance 3d")
    await server.wait(10)
    assert len(server.posts(server.general)) == 1


async def marked_question(server):
    """A question as it is while a first press of its button is being worked on."""
    question = await server.gm("/weather advance 30d")
    await server.gm("/weather reroll")  # so that a press is refused
    with mock.patch.object(Response, "unmark", mock.AsyncMock()):
        await server.click(question, "Confirm")
    assert "Working on it" in question.messages[0].content
    return question


async def test_a_second_press_does_not_put_the_busy_mark_back(
    server, late_from_the_start
):
    question = await marked_question(server)
    assert "moved on" in await server.click(question, "Confirm")
    assert not question.messages[0].content


async def test_the_busy_mark_goes_even_if_the_refusal_cannot_be_sent(
    server, late_from_the_start
):
    question = await server.gm("/weather advance 30d")
    await server.gm("/weather reroll")
    server.env.inject_error("POST", "/webhooks/*", status=503)
    await server.playground.gm.click(question.messages[0], label="Confirm")
    assert not question.messages[0].content


async def test_a_slow_refusal_is_private(server, late_from_the_start):
    said = await server.attempt("/weather advance soon")
    assert said.refused


async def test_a_slow_advance_is_held_in_public_for_its_announcement(
    server, monkeypatch
):
    be_late_once_an_announcement_is_expected(monkeypatch)
    said = await server.attempt("/weather advance 3d")
    holding_reply, follow_up = said.messages
    assert not holding_reply.ephemeral
    assert "3 days later" in text_of(holding_reply)
    assert follow_up.ephemeral
    assert "disk is full" not in text_of(follow_up)


async def test_an_error_after_a_public_holding_reply_is_private(server, monkeypatch):
    error = Refusal("The disk is full.")
    be_late_once_an_announcement_is_expected(monkeypatch, then_raise=error)
    said = await server.attempt("/weather advance 3d")
    holding_reply, follow_up = said.messages
    assert not holding_reply.ephemeral
    assert "3 days later" not in text_of(holding_reply)
    assert follow_up.ephemeral
    assert "disk is full" in text_of(follow_up)


async def test_a_ping_follows_a_holding_reply_as_an_edit_would_notify_nobody(
    server, monkeypatch
):
    role = server.guild.create_role("Storm watch", mentionable=True)
    await server.gm("/campaign announce", ping=role)
    await server.gm("/weather set condition:Gale lasts:5d")
    be_late_once_an_announcement_is_expected(monkeypatch)
    announcement, ping = (await server.gm("/weather advance 3d")).public
    assert not announcement.content
    assert ping.content == role.mention

    await server.gm("/weather undo")
    assert not server.posts(server.general)


# Replies that fail


def fail_next_response(server):
    """As Discord answers once the deadline has passed."""
    path = "/interactions/*/callback"
    server.env.inject_error("POST", path, status=404, code=10062)


async def advance_unanswered(server):
    fail_next_response(server)
    await server.playground.gm.slash(server.general, "weather advance", duration="3d")


async def test_an_announcement_whose_reply_fails_is_posted_once(server):
    await advance_unanswered(server)
    await server.wait(600)
    [post] = server.posts(server.general)
    assert "3 days later" in text_of(post)

    undone = await server.gm("/weather undo")
    assert "time did move on, to 18 May 2023, 08:00" in undone
    assert not server.posts(server.general)


async def test_a_reply_that_arrives_unacknowledged_is_followed_by_the_panel(
    server, monkeypatch
):
    send = Response.send

    async def send_and_stall(*arguments, **options):
        await send(*arguments, **options)
        raise TimeoutError

    monkeypatch.setattr(Response, "send", send_and_stall)
    said = await server.gm("/weather advance 3d")
    assert said.with_button("Undo")
    await server.wait(600)
    assert len(server.posts(server.general)) == 1


async def test_a_button_whose_reply_fails_still_tells_the_players(server):
    question = await server.gm("/weather advance 30d")
    fail_next_response(server)
    await server.playground.gm.click(question.messages[0], label="Confirm")
    [post] = server.posts(server.general)
    assert "30 days later" in text_of(post)


async def test_the_gm_is_told_if_the_announcement_cannot_be_posted_either(server):
    server.env.inject_error("POST", "/channels/*/messages", status=403)
    await advance_unanswered(server)
    assert not server.posts(server.general)
    assert "An announcement was not posted" in await server.gm("/region list")


async def test_the_gm_is_told_of_a_reply_that_a_crash_cut_off(server):
    caller = replace(
        GM,
        location=Location(server.guild.id, server.general.id),
        campaign=server.guild.id,
    )
    await advances.advance(server.bot.app, caller, blank_announcement, "3d")
    await server.restart()
    await server.wait(60)
    assert "could not confirm" in await server.gm("/region list")


async def test_undo_withdraws_a_reply_from_a_channel_that_the_bot_cannot_view(server):
    hidden = await server.channel("hidden", view_channel=False)
    await server.gm("/weather advance 3d", hidden)
    assert len(server.posts(hidden)) == 1
    assert "could not" not in await server.gm("/weather undo", hidden)
    assert not server.posts(hidden)


# Types

LEAK = """
from cogs.render.gm.setup.roster import region_list
from cogs.replying.reply import Reply
from engine.views.gm.roster import RegionList


def answer(reply: Reply, regions: RegionList) -> None:
    reply.private(region_list(regions))
    reply.public(region_list(regions))
"""


def test_sending_a_gms_message_in_public_is_a_type_error(tmp_path):
    snippet = tmp_path / "leak.py"
    snippet.write_text(LEAK, encoding="utf-8")
    # It shares the project's cache, which `./run test` has just filled.
    mypy = subprocess.run(
        [sys.executable, "-m", "mypy", snippet],
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    [error] = re.findall(r"leak\.py:\d+: error: (.*)", mypy.stdout)
    assert '"public" of "Reply"' in error
    assert 'incompatible type "PrivateMessage"; expected "PublicMessage"' in error

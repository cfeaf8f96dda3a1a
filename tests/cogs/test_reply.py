"""Replies: in time, to the right people, and polite on failure."""

import re
import subprocess
import sys

import pytest

from cogs.reply import Reply
from engine.common.errors import Refusal
from tests.support.server import text_of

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
    expect_announcement = Reply._expect_announcement

    def expect_and_defer(reply):
        expect_announcement(reply)
        reply._defer()
        if then_raise:
            raise then_raise

    monkeypatch.setattr(Reply, "_expect_announcement", expect_and_defer)


async def test_slow_work_is_held_in_private_and_its_announcement_is_still_public(
    server, late_from_the_start
):
    said = await server.gm("/weather advance 3d")
    holding_reply = said.messages[0]
    assert holding_reply.ephemeral
    assert "3 days later" in said.public_text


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


# Types

LEAK = """
from cogs.render.gm.roster import region_list
from cogs.reply import Reply
from engine.views.roster import RegionList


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

"""Replies that are kept until a server's campaign next changes."""

import asyncio

import pytest

from engine.usecases import advances
from engine.usecases.reply_cache import ReplyCache
from tests.support.campaigns import blank_announcement
from tests.support.server import GM

GUILD = GM.guild
OTHER_GUILD = GUILD + 1


@pytest.fixture
def cache():
    return ReplyCache()


def giving(reply):
    """Work that comes to this reply at once."""

    async def work():
        return reply

    return work


async def test_a_reply_is_kept(cache):
    await cache.get(GUILD, "today", giving("first"))
    assert await cache.get(GUILD, "today", giving("second")) == "first"


async def test_a_reply_is_served_only_for_its_own_server_and_key(cache):
    await cache.get(GUILD, "today", giving("first"))
    assert await cache.get(OTHER_GUILD, "today", giving("theirs")) == "theirs"
    assert await cache.get(GUILD, "outlook", giving("another")) == "another"


async def test_a_change_forgets_its_servers_replies(app):
    await app.reply_cache.get(GUILD, "today", giving("stale"))
    await advances.advance(app, GM, blank_announcement, "1h")
    assert await app.reply_cache.get(GUILD, "today", giving("fresh")) == "fresh"


async def test_a_change_leaves_other_servers_replies(cache):
    await cache.get(GUILD, "today", giving("first"))
    cache.forget(OTHER_GUILD)
    assert await cache.get(GUILD, "today", giving("second")) == "first"


async def test_a_reply_that_a_change_overtook_is_not_served_again(cache):
    started = asyncio.Event()
    changed = asyncio.Event()

    async def slow_work():
        started.set()
        await changed.wait()
        return "stale"

    overtaken = asyncio.create_task(cache.get(GUILD, "today", slow_work))
    await started.wait()
    cache.forget(GUILD)
    changed.set()
    await overtaken

    assert await cache.get(GUILD, "today", giving("fresh")) == "fresh"

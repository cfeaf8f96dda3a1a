"""Replies that are kept until a server's campaign next changes."""

import pytest

from engine.usecases.play import advances
from engine.usecases.reply_cache import ReplyCache
from tests.support.campaigns import blank_announcement
from tests.support.server import GM

GUILD = GM.guild
OTHER_GUILD = GUILD + 1
TODAY = ("today",)


@pytest.fixture
def cache():
    return ReplyCache()


def keep(cache, payload, key=TODAY):
    cache.keep(GUILD, key, payload, as_of=cache.changes(GUILD))


def test_a_reply_is_found_only_for_its_own_server_and_key(cache):
    keep(cache, b"card")
    assert cache.find(GUILD, TODAY) == b"card"
    assert cache.find(OTHER_GUILD, TODAY) is None
    assert cache.find(GUILD, ("outlook",)) is None


async def test_a_change_forgets_its_servers_replies(app):
    keep(app.reply_cache, b"stale")
    await advances.advance(app, GM, blank_announcement, "1h")
    assert app.reply_cache.find(GUILD, TODAY) is None


def test_a_change_leaves_other_servers_replies(cache):
    keep(cache, b"card")
    cache.forget(OTHER_GUILD)
    assert cache.find(GUILD, TODAY) == b"card"


def test_a_reply_that_a_change_overtook_is_never_found(cache):
    begun = cache.changes(GUILD)
    cache.forget(GUILD)
    cache.keep(GUILD, TODAY, b"stale", as_of=begun)
    assert cache.find(GUILD, TODAY) is None


def test_the_oldest_replies_make_way_past_8_mib(cache):
    for number in range(9):
        keep(cache, bytes(10**6), key=(number,))
    assert [number for number in range(9) if not cache.find(GUILD, (number,))] == [0]

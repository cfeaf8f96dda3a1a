"""Replies that hold until a server's campaign next changes."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar

from cachetools import LRUCache

T = TypeVar("T")

_SERVERS = 5_000
_REPLIES_EACH = 16


class ReplyCache:
    """A small cache for each server that has been active of late."""

    def __init__(self) -> None:
        self._servers = LRUCache[int, LRUCache[Hashable, Any]](_SERVERS)

    async def get(
        self, guild: int, key: Hashable, work: Callable[[], Awaitable[T]]
    ) -> T:
        """The kept reply, or else the result of the work, which is then kept."""
        # This is taken before the work starts. So if a change overtakes the work, its
        # result goes into a cache that has already been dropped.
        replies = self._servers.get(guild)
        if replies is None:
            replies = self._servers[guild] = LRUCache(_REPLIES_EACH)

        reply: T | None = replies.get(key)
        if reply is None:
            reply = replies[key] = await work()
        return reply

    def forget(self, guild: int) -> None:
        self._servers.pop(guild, None)

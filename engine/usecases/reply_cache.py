"""Replies that hold until a server's campaign next changes."""

from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar

from cachetools import LRUCache

T = TypeVar("T")

_REPLIES = 10_000


class ReplyCache:
    """The replies that were used most lately, over all servers."""

    def __init__(self) -> None:
        self._replies = LRUCache[Hashable, Any](_REPLIES)
        self._changes = Counter[int]()  # by server

    async def get(
        self, guild: int, key: Hashable, work: Callable[[], Awaitable[T]]
    ) -> T:
        """The kept reply, or else the result of the work, which is then kept."""
        # The count is taken before the work starts. So if a change overtakes the
        # work, its result is kept under a key that is never asked for again.
        whole_key = (guild, self._changes[guild], key)
        reply: T | None = self._replies.get(whole_key)
        if reply is None:
            reply = self._replies[whole_key] = await work()
        return reply

    def forget(self, guild: int) -> None:
        """Make a server's replies unreachable. In time they drop out."""
        self._changes[guild] += 1

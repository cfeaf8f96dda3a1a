"""Replies that hold until a server's campaign next changes."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from cachetools import LRUCache

_REPLIES_BYTES = 8 * 2**20
_BYTES_TO_FILE_ONE = 400


class _Kept(NamedTuple):
    """A reply, and how many changes its server had seen when it was begun."""

    changes: int
    payload: bytes


class ReplyCache:
    """The replies that were used most lately, over all servers."""

    def __init__(self) -> None:
        self._changes = Counter[int]()  # by server
        self._replies = LRUCache[Hashable, _Kept](
            _REPLIES_BYTES,
            getsizeof=lambda kept: len(kept.payload) + _BYTES_TO_FILE_ONE,
        )

    def changes(self, guild: int) -> int:
        """A number that is the same for as long as nothing in a server changes."""
        return self._changes[guild]

    def find(self, guild: int, key: tuple[Hashable, ...]) -> bytes | None:
        """A kept reply, if it is still true."""
        kept = self._replies.get((guild, *key))
        if kept and kept.changes == self.changes(guild):
            return kept.payload
        return None

    def keep(
        self, guild: int, key: tuple[Hashable, ...], payload: bytes, *, as_of: int
    ) -> None:
        """Keep a reply, given the count of changes from before the work on it began.

        So one that a change has overtaken is never found.
        """
        self._replies[guild, *key] = _Kept(as_of, payload)

    def forget(self, guild: int) -> None:
        """Put a server's replies out of date."""
        self._changes[guild] += 1

"""Answers that hold until a server's campaign next changes."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")
_SERVERS, _ANSWERS_EACH = 5_000, 16


class ReplyCache:
    def __init__(self) -> None:
        self._servers: dict[int, dict[Hashable, Any]] = {}

    async def get(
        self, guild: int, key: Hashable, work: Callable[[], Awaitable[T]]
    ) -> T:
        # Taken before the work starts, so that an answer overtaken by a change goes into a dict that has been dropped.
        answers = self._servers[guild] = self._servers.pop(guild, {})
        if len(self._servers) > _SERVERS:
            del self._servers[next(iter(self._servers))]
        answer: T | None = answers.get(key)
        if answer is None:
            answer = await work()
            if len(answers) < _ANSWERS_EACH:
                answers[key] = answer
        return answer

    def forget(self, guild: int) -> None:
        self._servers.pop(guild, None)

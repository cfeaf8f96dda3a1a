"""The line in which servers wait to do slow work."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

# Each busy thread slows the event loop, so jobs go one by one. Only a long one gets
# company, so that it cannot stop the line.
_MOST_JOBS = 2
_SECONDS_ALONE = 0.5


class WorkQueue:
    """First come, first served, and a server has only one place in it at a time."""

    def __init__(self) -> None:
        self._places: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._running = asyncio.Semaphore(_MOST_JOBS)
        self._latest_is_done = asyncio.Event()
        self._latest_is_done.set()

    async def run(self, guild: int, work: Callable[[], T]) -> T:
        """Do slow work in a thread, when the server's turn comes."""
        async with self.turn(guild):
            return await asyncio.to_thread(work)

    @asynccontextmanager
    async def turn(self, guild: int) -> AsyncIterator[None]:
        """A block for slow work. Inside it, never wait for any other turn."""
        async with self._places.setdefault(guild, asyncio.Lock()), self._running:
            is_done = await self._wait_for_the_job_ahead()
            try:
                yield
            finally:
                is_done.set()

    async def _wait_for_the_job_ahead(self) -> asyncio.Event:
        """Returns the event on which the next job waits."""
        ahead = self._latest_is_done
        is_done = self._latest_is_done = asyncio.Event()
        with suppress(TimeoutError):
            await asyncio.wait_for(ahead.wait(), _SECONDS_ALONE)
        return is_done

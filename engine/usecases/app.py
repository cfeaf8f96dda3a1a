"""The way in to every server's campaign: loading it, and taking turns to change it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from engine.campaign import rolling
from engine.common.errors import Refusal
from engine.store import campaigns
from engine.store.database import Database
from engine.usecases.caller import Caller
from engine.usecases.reply_cache import ReplyCache
from engine.usecases.request import Request

P = ParamSpec("P")
T = TypeVar("T")


class StaleButton(Refusal):
    """A button from before the campaign's latest change."""


class _NoCampaignYet(Exception):
    """The server has not used the bot before, or has deleted its campaign."""


class App:
    """What all commands share: the database, the real clock, and a lock per server."""

    def __init__(
        self,
        database: Database,
        now: Callable[[], float] = time.time,
        new_seed: Callable[[], str] = rolling.new_seed,
    ) -> None:
        self.database = database
        self.now = now
        self.new_seed = new_seed
        self.reply_cache = ReplyCache()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def ask(self, caller: Caller, work: Callable[[Request], T]) -> T:
        """Load the caller's campaign, and do some quick work with it, in a thread.

        A server that has no campaign is given one.
        """

        def load_and_work() -> T:
            request = self._load(caller.guild, caller)
            if not request:
                raise _NoCampaignYet
            return work(request)

        while True:
            try:
                return await self.database.in_reading_thread(load_and_work)
            except _NoCampaignYet:
                await self._begin_campaign(caller.guild)

    async def open(self, caller: Caller) -> Request:
        """The caller's campaign, which is begun if there is none."""
        return await self.ask(caller, lambda request: request)

    async def open_as_gm(self, caller: Caller) -> Request:
        request = await self.open(caller)
        request.require_gm()
        return request

    async def find(self, guild: int, caller: Caller | None = None) -> Request | None:
        """A server's campaign, if it has one. No caller means the bot itself."""
        return await self.database.in_reading_thread(lambda: self._load(guild, caller))

    @asynccontextmanager
    async def change(
        self, caller: Caller, revision: int | None = None
    ) -> AsyncIterator[Request]:
        """A GM's turn to change their campaign.

        Given a button's `revision`, it is only if nothing has changed since then.
        """
        async with self.turn_to_change(caller.guild):
            request = await self.open_as_gm(caller)
            if revision is not None and revision != request.revision:
                raise StaleButton(
                    "The campaign has moved on since that button was made, "
                    "so it did nothing."
                )
            yield request

    @asynccontextmanager
    async def turn_to_change(self, guild: int) -> AsyncIterator[None]:
        """A block in which nothing else changes a server's campaign."""
        async with self._lock(guild):
            try:
                yield
            finally:
                self.reply_cache.forget(guild)

    async def compute(
        self, guild: int, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do slow work in a thread. A server gets one such thread at a time."""
        async with self._lock(guild):
            return await asyncio.to_thread(work, *args, **kwargs)

    def _lock(self, guild: int) -> asyncio.Lock:
        return self._locks.setdefault(guild, asyncio.Lock())

    def _load(self, guild: int, caller: Caller | None) -> Request | None:
        stored = campaigns.load(self.database, guild)
        if not stored:
            return None
        return Request(self.database, self.now, guild, stored, caller)

    async def _begin_campaign(self, guild: int) -> None:
        today = datetime.fromtimestamp(self.now(), UTC).date()
        state = rolling.new_campaign(today, self.new_seed())
        await campaigns.create(self.database, guild, campaigns.Change(state))

"""The way in to every campaign. A use case is a plain function, and this runs it."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import Self, TypeVar
from weakref import WeakValueDictionary

from engine.campaign.gms import Gms
from engine.campaign.weather import rolling
from engine.common.errors import Refusal
from engine.store.database import Database
from engine.store.rows import campaigns, claims, known_editions
from engine.usecases.caller import Caller
from engine.usecases.claim_map import ClaimMap
from engine.usecases.posting.boards import RenderBoard
from engine.usecases.request import MustWaitItsTurn, Request, Write, fresh_start
from engine.usecases.work_queue import WorkQueue
from engine.views.public.board import BoardView

T = TypeVar("T")


class _NoCampaignYet(Exception):
    """The server has not used the bot before, or has erased its main campaign."""


def _no_renderer(view: BoardView) -> bytes:
    raise LookupError("no client has said how to word a board")


class App:
    """What all commands share: the database, the real clock, and their turns."""

    def __init__(
        self,
        database: Database,
        claim_map: ClaimMap,
        now: Callable[[], float],
        new_seed: Callable[[], str],
    ) -> None:
        self.database = database
        self.claims = claim_map
        self.now = now
        self.new_seed = new_seed
        self.queue = WorkQueue()
        # Each is called with a server's id, as soon as a change there is stored.
        self.listeners: list[Callable[[int], None]] = []
        self.render_board: RenderBoard = _no_renderer  # the client gives its own
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @classmethod
    async def start(
        cls,
        database: Database,
        now: Callable[[], float] = time.time,
        new_seed: Callable[[], str] = rolling.new_seed,
    ) -> Self:
        await known_editions.catch_up(database)
        claim_map = ClaimMap(await claims.everywhere(database))
        return cls(database, claim_map, now, new_seed)

    async def ask(self, caller: Caller, work: Callable[[Request], T]) -> T:
        """Answer a question about the caller's campaign. This waits for no change."""
        _, result = await self._run(caller, work, self.database.reading_threads)
        return result

    async def change(self, caller: Caller, work: Callable[[Request], T]) -> T:
        """Do work while nothing else changes the server, and store what it asks to."""
        async with self._lock(caller.guild):
            request, result = await self._run(caller, work, threads=None)
            if request.write:
                await self._commit(caller.guild, request.write)
        return result

    async def change_server(self, guild: int, write: Write) -> None:
        """Store a change that needs no campaign to be loaded."""
        async with self._lock(guild):
            await self._commit(guild, write)

    def _lock(self, guild: int) -> asyncio.Lock:
        return self._locks.setdefault(guild, asyncio.Lock())

    async def _run(
        self, caller: Caller, work: Callable[[Request], T], threads: Executor | None
    ) -> tuple[Request, T]:
        """Do work in a thread. If it proves slow, it starts again in the queue."""

        def attempt(*, has_a_turn: bool = False) -> tuple[Request, T]:
            request = Request(self, self._row_of(caller), caller, has_a_turn=has_a_turn)
            return request, work(request)

        loop = asyncio.get_running_loop()
        try:
            with suppress(MustWaitItsTurn):
                return await loop.run_in_executor(threads, attempt)
            return await self.queue.run(caller.guild, lambda: attempt(has_a_turn=True))
        except _NoCampaignYet:
            await self._begin_main_campaign(caller.guild)
            return await self._run(caller, work, threads)

    def _row_of(self, caller: Caller) -> campaigns.StoredCampaign:
        stored = campaigns.load(self.database, caller.campaign)
        if stored and stored.guild == caller.guild:
            return stored
        if caller.in_main_campaign and not caller.is_the_clock:
            raise _NoCampaignYet
        raise Refusal("That campaign has been erased.")

    async def _begin_main_campaign(self, guild: int) -> None:
        change = await asyncio.to_thread(fresh_start, self, guild, Gms())
        await self._commit(
            guild, lambda sql: campaigns.create(sql, guild, change, guild=guild)
        )

    async def _commit(self, guild: int, write: Write) -> None:
        """Make one transaction, and then do all that follows a change."""
        async with self.database.transaction() as sql:
            await write(sql)
            claimed = await claims.in_server(sql, guild)
        self.claims.replace(guild, claimed)
        for listener in self.listeners:
            listener(guild)

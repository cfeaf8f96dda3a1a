"""The way in to every campaign: loading it, and taking turns to change it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from datetime import UTC, datetime
from typing import ParamSpec, Self, TypeVar
from weakref import WeakValueDictionary

from engine.campaign.campaign import Campaign
from engine.campaign.gms import Gms
from engine.campaign.weather import rolling
from engine.common.errors import Refusal
from engine.store import files, packing
from engine.store.database import Database
from engine.store.rows import campaigns, claims, known_editions
from engine.store.rows.campaigns import StoredCampaign
from engine.store.stored_archive import StoredArchive
from engine.usecases.caller import Caller
from engine.usecases.claim_map import ClaimMap
from engine.usecases.reply_cache import ReplyCache
from engine.usecases.request import Request
from engine.usecases.work_queue import WorkQueue

P = ParamSpec("P")
T = TypeVar("T")

_QUICK_DAYS = 100  # in all regions together


class StaleButton(Refusal):
    """A button from before the campaign's latest change."""

    def __init__(self) -> None:
        super().__init__(
            "The campaign has moved on since that button was made, so it did nothing."
        )


class _NoCampaignYet(Exception):
    """The server has not used the bot before, or has erased its main campaign."""


class _FilesToParse(Exception):
    """The campaign has uploads that nobody has used lately."""

    def __init__(self, request: Request) -> None:
        self.request = request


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
        self.reply_cache = ReplyCache()
        # For a campaign, the count of its server's changes when it last had no notice.
        self.had_no_notices: dict[int, int] = {}
        self._queue = WorkQueue()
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

    # Looking

    async def ask(self, caller: Caller, work: Callable[[Request], T]) -> T:
        """Load the caller's campaign, and do some quick work with it, in a thread."""
        return await self._ask(caller, lambda stored: stored, work)

    async def ask_as_gm(
        self, caller: Caller, work: Callable[[Request], T], revision: int | None = None
    ) -> T:
        """Given a button's `revision`, it is only if nothing has changed since then."""
        return await self._ask(
            caller, lambda stored: _for_gm(stored, caller, revision), work
        )

    async def ask_if_quick(
        self, caller: Caller, work: Callable[[Request], T]
    ) -> T | None:
        """The same as `ask`, unless that would begin a campaign or parse a file."""

        def at_once() -> T | None:
            stored = self._row_of(caller)
            if not stored:
                return None
            request = Request(self.database, self.now, stored, caller)
            return work(request) if files.are_kept(request.state) else None

        return await self.database.in_reading_thread(at_once)

    async def open(self, caller: Caller) -> Request:
        return await self.ask(caller, lambda request: request)

    async def open_as_gm(self, caller: Caller, revision: int | None = None) -> Request:
        return await self.ask_as_gm(caller, lambda request: request, revision)

    async def row_as_gm(
        self, caller: Caller, revision: int | None = None
    ) -> StoredCampaign:
        """The campaign undecoded, for work that must be possible if it is damaged."""
        return await self._with_row(
            caller, lambda stored: _for_gm(stored, caller, revision)
        )

    async def find(self, campaign: int) -> StoredCampaign | None:
        """A campaign's row, if it has one."""
        return await self.database.in_reading_thread(
            lambda: campaigns.load(self.database, campaign)
        )

    def request(self, stored: StoredCampaign, caller: Caller | None) -> Request:
        """A row's campaign, for a caller or for the bot itself. This blocks."""
        return _with_uploads(Request(self.database, self.now, stored, caller))

    # Changing

    @asynccontextmanager
    async def change(
        self, caller: Caller, revision: int | None = None
    ) -> AsyncIterator[Request]:
        """A GM's turn to change their campaign."""
        async with self.turn_to_change(caller.guild):
            yield await self.open_as_gm(caller, revision)

    @asynccontextmanager
    async def turn_to_change(self, guild: int) -> AsyncIterator[None]:
        """A block in which nothing else changes any of a server's campaigns."""
        async with self._lock(guild):
            try:
                yield
            finally:
                self.reply_cache.forget(guild)

    async def compute(
        self, guild: int, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do slow work in a thread, when the server's turn comes."""
        async with self._queue.turn(guild):
            return await asyncio.to_thread(work, *args, **kwargs)

    def turn_to_roll(
        self, request: Request, days: int
    ) -> AbstractAsyncContextManager[None]:
        """A block in which to roll and save days. A few need not wait for a turn."""
        if days * len(request.state.live_regions) <= _QUICK_DAYS:
            return nullcontext()
        return self._queue.turn(request.stored.guild)

    async def reload_claims(self, guild: int) -> None:
        """Take up a change to a server's stored claims."""
        self.claims.replace(guild, await claims.in_server(self.database, guild))

    async def begin_main_campaign(self, guild: int) -> None:
        """Give a server its main campaign, unless another command has just done so."""
        change = self.fresh_start(guild, Gms())
        async with self.database.transaction() as sql:
            await campaigns.create(sql, guild, change, guild=guild)

    def fresh_start(self, campaign: int, gms: Gms) -> campaigns.Change:
        """All that a campaign begins with: every default, on today's date."""
        today = datetime.fromtimestamp(self.now(), UTC).date()
        state = rolling.new_campaign(today, self.new_seed())
        archive = StoredArchive(self.database, campaign)
        return campaigns.Change(packing.pack(Campaign(state), archive), gms)

    def _lock(self, guild: int) -> asyncio.Lock:
        return self._locks.setdefault(guild, asyncio.Lock())

    def _row_of(self, caller: Caller) -> StoredCampaign | None:
        """The caller's campaign, if it exists in the caller's server. This blocks."""
        stored = campaigns.load(self.database, caller.campaign)
        return stored if stored and stored.guild == caller.guild else None

    async def _ask(
        self,
        caller: Caller,
        checked: Callable[[StoredCampaign], StoredCampaign],
        work: Callable[[Request], T],
    ) -> T:
        """Do quick work with a campaign; but in the queue, if files must be parsed."""

        def at_once(stored: StoredCampaign) -> T:
            request = Request(self.database, self.now, checked(stored), caller)
            if not files.are_kept(request.state):
                raise _FilesToParse(request)
            return work(_with_uploads(request))

        try:
            return await self._with_row(caller, at_once)
        except _FilesToParse as slow:
            request = slow.request
        return await self.compute(caller.guild, lambda: work(_with_uploads(request)))

    async def _with_row(self, caller: Caller, work: Callable[[StoredCampaign], T]) -> T:
        """Do quick work in a thread. A main campaign is begun if there is none."""

        def load_and_work() -> T:
            if stored := self._row_of(caller):
                return work(stored)
            if caller.in_main_campaign:
                raise _NoCampaignYet
            raise Refusal("That campaign has been erased.")

        while True:
            try:
                return await self.database.in_reading_thread(load_and_work)
            except _NoCampaignYet:
                await self.begin_main_campaign(caller.guild)


def _with_uploads(request: Request) -> Request:
    request.campaign.load_current_uploads()
    return request


def _for_gm(
    stored: StoredCampaign, caller: Caller, revision: int | None
) -> StoredCampaign:
    caller.require_gm(stored.gms)
    if revision is not None and revision != stored.revision:
        raise StaleButton
    return stored

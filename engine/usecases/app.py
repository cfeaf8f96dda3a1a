"""Opening a server's campaign, checking who is asking, and saving a change."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import ParamSpec, Protocol, TypeVar
from weakref import WeakValueDictionary

from engine.campaign.names import region_named, region_with_handle
from engine.campaign.rolling import new_campaign, new_seed
from engine.campaign.schedule import next_tick
from engine.campaign.state import Party, Region
from engine.campaign.working_copy import Campaign
from engine.common import limits
from engine.common.errors import Refusal
from engine.store import campaigns, day_blocks, uploads
from engine.store.database import Database
from engine.store.outbox import NewPost
from engine.store.stored_archive import StoredArchive
from engine.usecases.reply_cache import ReplyCache

P = ParamSpec("P")
T = TypeVar("T")
ChannelCheck = Callable[
    [int], Awaitable[None]
]  # refuses a channel that the bot cannot post in


@dataclass(frozen=True)
class Caller:
    guild: int
    user: int
    channel: int
    parent: int | None = None  # of a thread
    roles: frozenset[int] = frozenset()
    manager: bool = False
    expect_announcement: Callable[[], None] = lambda: (
        None
    )  # called once it is settled that the reply will be one


class Attachment(Protocol):
    size: int

    async def read(self) -> bytes: ...


class Stale(Refusal):
    """A button from before the campaign's latest change."""


@dataclass(frozen=True)
class ReplyAnnouncement:
    """An announcement that has no channel to go to, and so is the reply to the command."""

    payload: bytes
    entry: int


class App:
    def __init__(
        self,
        database: Database,
        now: Callable[[], float] = time.time,
        seeds: Callable[[], str] = new_seed,
    ) -> None:
        self.database, self.now, self.seeds = database, now, seeds
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.reply_cache = ReplyCache()

    def _queue(self, guild: int) -> asyncio.Lock:
        """A server's changes and heavy work go one at a time."""
        return self._queues.setdefault(guild, asyncio.Lock())

    @asynccontextmanager
    async def changing(self, guild: int) -> AsyncIterator[None]:
        async with self._queue(guild):
            try:
                yield
            finally:
                self.reply_cache.forget(guild)

    async def compute(
        self, guild: int, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        async with self._queue(guild):
            return await asyncio.to_thread(work, *args, **kwargs)

    async def open(self, guild: int, caller: Caller | None = None) -> "Request":
        """The server's campaign, which is begun if it has none."""
        while not (request := await self.find(guild, caller)):
            state = new_campaign(
                datetime.fromtimestamp(self.now(), UTC).date(), self.seeds()
            )
            await campaigns.create(self.database, guild, campaigns.Change(state, None))
        return request

    async def find(self, guild: int, caller: Caller | None = None) -> "Request | None":
        stored = await asyncio.to_thread(campaigns.load, self.database, guild)
        return Request(self, guild, stored, caller) if stored else None

    async def look(self, caller: Caller) -> "Request":
        return await self.open(caller.guild, caller)

    async def look_as_gm(self, caller: Caller) -> "Request":
        request = await self.look(caller)
        if not request.by_gm:
            raise Refusal(
                "Only a GM can do that: someone with Manage Server, or the role chosen with /campaign gm."
            )
        return request

    @asynccontextmanager
    async def change(
        self, caller: Caller, revision: int | None = None
    ) -> AsyncIterator["Request"]:
        """For a GM. With a button's `revision`, only if nothing has changed since the button was made."""
        async with self.changing(caller.guild):
            request = await self.look_as_gm(caller)
            if revision not in (None, request.revision):
                raise Stale(
                    "The campaign has moved on since that button was made, so it did nothing."
                )
            yield request


class Request(Campaign):
    """A world that can reach the store, on behalf of one caller, or of the real-time clock."""

    def __init__(
        self,
        app: App,
        guild: int,
        stored: campaigns.StoredCampaign,
        caller: Caller | None,
    ) -> None:
        self.archive = StoredArchive(app.database, guild)
        super().__init__(stored.state, self.archive)
        self.new_uploads: list[uploads.Upload] = []
        self.app, self.guild, self.stored, self.caller = app, guild, stored, caller
        self.revision, self.due_at = stored.revision, stored.due_at
        self.party_index, *self._other_parties = stored.state.parties_in(
            *((caller.channel, caller.parent) if caller else ())
        )
        self.by_gm = bool(
            caller and (caller.manager or stored.state.gm_role in caller.roles)
        )
        self.posts: list[tuple[int, bytes]] = []
        self.notices: list[str] = []

    def find_region(self, typed: str | None, party: Party, *, gm: bool) -> int:
        return (
            party.region if typed is None else region_named(self.regions_for(gm), typed)
        )

    def regions_for(self, gm: bool) -> dict[int, Region]:
        return self.state.live_regions if gm else self.state.visible_regions

    def tagged_region(self, handle: str, *, gm: bool) -> int | None:
        return region_with_handle(self.regions_for(gm), handle)

    @property
    def party(self) -> Party:
        return self.state.parties[self.party_index]

    def require_one_party(self) -> None:
        if self._other_parties:
            raise Refusal(
                "No one party plays here. Use a party's channel, or give it this one with /party add."
            )

    def keep_document(self, text: str) -> str:
        upload = uploads.Upload.of(text)
        name = upload.id
        kept = self.state.uploads | {name: upload.weight}
        if sum(kept.values()) > limits.KEPT_UPLOAD_BYTES:
            raise Refusal(
                "A campaign keeps every table and calendar uploaded to it, up to 2 MiB packed, and is full."
            )
        self.change(uploads=kept)
        self.new_uploads.append(upload)
        return name

    @property
    def outlet(self) -> int | None:
        """The channel in which the party is told things; None if that is by replying to the command."""
        party, state = self.party, self.state
        if party.channel:
            return (
                None
                if self.caller and party.channel == self.caller.channel
                else party.channel
            )
        someone_elses = any(
            other.channel == state.channel for other in state.live_parties.values()
        )
        return None if someone_elses else state.channel

    def as_change(self) -> campaigns.Change:
        realtime = self.state.real_time
        if realtime != self.stored.state.real_time:
            self.due_at = next_tick(realtime, self.app.now()) if realtime else None
        posts = [NewPost(*post) for post in self.posts]
        change = campaigns.Change(
            self.state, self.due_at, (), self.new_uploads, posts, self.notices
        )
        self.revision = change.revision
        return change

    async def save(self, summary: str) -> int:
        """Returns the journal entry. The summary completes "Undid: …"."""
        if self.state.records > max(limits.RECORDS, self.stored.state.records):
            raise Refusal(
                f"A campaign can hold {limits.RECORDS:,} overrides, moves and hazard verdicts, and is full."
            )
        database, change = self.app.database, self.as_change()
        if self.finished.unsaved:
            days = await asyncio.to_thread(
                day_blocks.pack_unsaved, database, self.guild, self.finished.unsaved
            )
            change = replace(change, days=days)
        return await campaigns.save(
            database,
            self.guild,
            change,
            author=self.caller.user if self.caller else None,
            summary=summary,
        )

    async def save_and_announce(
        self, summary: str, payload: bytes
    ) -> ReplyAnnouncement | None:
        if outlet := self.outlet:
            self.posts.append((outlet, payload))
        entry = await self.save(summary)
        return None if outlet else ReplyAnnouncement(payload, entry)


async def read_upload(upload: Attachment, most_bytes: int) -> bytes:
    if upload.size > most_bytes:
        raise Refusal(
            f"That file is {upload.size / 2**20:.1f} MiB, over the limit of {most_bytes // 2**20} MiB."
        )
    return await upload.read()

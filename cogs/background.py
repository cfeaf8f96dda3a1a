"""The work that nobody asks for: real-time ticks, retries, and purging the servers that have left."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands, tasks

from cogs.client import Client
from cogs.render.public import announcements
from engine.usecases import real_time, retention

Job = Callable[[int], Awaitable[None]]
_PULSE_SECONDS = 5
_SERVERS_A_SECOND = 40  # Discord allows 50 requests, and commands' own announcements do not wait in this line
log = logging.getLogger(__name__)


class Background(commands.Cog):
    def __init__(self, client: Client) -> None:
        self.client, self.app = client, client.app
        self._jobs: dict[tuple[Job, int], asyncio.Task[None]] = {}
        self._next_turn = 0.0

    async def cog_load(self) -> None:
        for loop in self.ticks, self.retries, self.purges:
            loop.start()

    async def cog_unload(self) -> None:
        running = [
            *self._jobs.values(),
            *filter(
                None,
                (loop.get_task() for loop in (self.ticks, self.retries, self.purges)),
            ),
        ]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)

    @tasks.loop(seconds=_PULSE_SECONDS)
    async def ticks(self) -> None:
        await _logged(self._for_each(real_time.guilds_due(self.app), self._tick))

    @tasks.loop(seconds=_PULSE_SECONDS)
    async def retries(self) -> None:
        await _logged(
            self._for_each(
                self.client.outbox_worker.guilds_due(),
                self.client.outbox_worker.deliver,
            )
        )

    @tasks.loop(hours=1)
    async def purges(self) -> None:
        if self.client.is_ready():
            await self.purge()

    @commands.Cog.listener("on_ready")
    async def purge(self) -> None:
        await _logged(
            retention.purge(self.app, [guild.id for guild in self.client.guilds])
        )

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await retention.removed(self.app, guild.id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def returned(self, guild: discord.Guild) -> None:
        if (
            self.client.is_ready()
        ):  # until then, `purge` is about to settle them all at once
            await retention.returned(self.app, guild.id)

    async def _tick(self, guild: int) -> None:
        await real_time.tick(
            self.app, guild, announcements.announcement, announcements.bulletin
        )
        await self.client.outbox_worker.deliver(guild)

    async def _for_each(self, guilds: Awaitable[list[int]], job: Job) -> None:
        """Start a task for each server, at a pace within the rate limit. None waits for another to finish."""
        for guild_id in await guilds:
            guild, key = self.client.get_guild(guild_id), (job, guild_id)
            if guild and not guild.unavailable and key not in self._jobs:
                now = time.monotonic()
                wait, self._next_turn = (
                    self._next_turn - now,
                    max(self._next_turn, now) + 1 / _SERVERS_A_SECOND,
                )
                await asyncio.sleep(wait)
                self._jobs[key] = asyncio.create_task(self._run(job, guild_id))

    async def _run(self, job: Job, guild: int) -> None:
        await _logged(job(guild))
        del self._jobs[job, guild]


async def _logged(work: Awaitable[None]) -> None:
    """An exception that reached a `tasks.loop` would end it for good, for every server."""
    try:
        await work
    except Exception:
        log.exception("Background work failed, and will be tried again")

"""The work that nobody asks for: ticks, boards, retries, and purging old servers."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.ext import commands, tasks

from cogs.client import Client
from cogs.render.public.announcements import announcement
from cogs.render.public.bulletin import bulletin
from cogs.server_channels import cached_location
from engine.usecases.play import ticks
from engine.usecases.server import retention

Job = Callable[[int], Awaitable[None]]  # for one server

_PULSE_SECONDS = 5
_BOARD_PULSE_SECONDS = 2
# Discord allows 50 requests a second, and commands' own posts do not wait in this line.
_SERVERS_A_SECOND = 45
log = logging.getLogger(__name__)


class Background(commands.Cog):
    """Four loops, and the listeners that note servers coming and going."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._app = client.app
        self._loops = (self.ticks, self.boards, self.retries, self.purges)
        self._jobs: dict[tuple[Job, int], asyncio.Task[None]] = {}
        self._next_turn = 0.0

    async def cog_load(self) -> None:
        for loop in self._loops:
            loop.start()

    async def cog_unload(self) -> None:
        running = list(self._jobs.values())
        running += [task for loop in self._loops if (task := loop.get_task())]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)

    @tasks.loop(seconds=_PULSE_SECONDS)
    async def ticks(self) -> None:
        await _logged(self._start_each(ticks.guilds_due(self._app), self._tick))

    @tasks.loop(seconds=_PULSE_SECONDS)
    async def retries(self) -> None:
        worker = self._client.outbox_worker
        await _logged(self._start_each(worker.guilds_due(), worker.deliver))
        await _logged(retention.finish_scrubbing(self._app))

    @tasks.loop(seconds=_BOARD_PULSE_SECONDS)
    async def boards(self) -> None:
        worker = self._client.board_worker
        await _logged(self._start_each(worker.guilds_due(), worker.deliver))

    @tasks.loop(hours=1)
    async def purges(self) -> None:
        if self._client.is_ready():
            await self.purge()

    @commands.Cog.listener("on_ready")
    async def purge(self) -> None:
        present = [guild.id for guild in self._client.guilds]
        await _logged(retention.purge(self._app, present))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await retention.note_removal(self._app, guild.id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        # Until the client is ready, `purge` is about to settle them all at once.
        if self._client.is_ready():
            await retention.note_return(self._app, guild.id)

    async def _tick(self, guild: int) -> None:
        render = ticks.Renderers(announcement, bulletin)
        locate = partial(cached_location, self._client.get_guild(guild))
        await ticks.tick(self._app, guild, render, locate)
        await self._client.outbox_worker.deliver(guild)
        await self._client.board_worker.deliver(guild)

    async def _start_each(self, guilds: Awaitable[list[int]], job: Job) -> None:
        """Start a job for each server. None waits for another to finish."""
        for guild_id in await guilds:
            guild = self._client.get_guild(guild_id)
            if not guild or guild.unavailable or (job, guild_id) in self._jobs:
                continue
            await self._wait_for_a_turn()
            self._jobs[job, guild_id] = asyncio.create_task(self._run(job, guild_id))

    async def _wait_for_a_turn(self) -> None:
        """Keep to a pace within the rate limit."""
        now = time.monotonic()
        turn = max(self._next_turn, now)
        self._next_turn = turn + 1 / _SERVERS_A_SECOND
        await asyncio.sleep(turn - now)

    async def _run(self, job: Job, guild: int) -> None:
        await _logged(job(guild))
        del self._jobs[job, guild]


async def _logged(work: Awaitable[None]) -> None:
    """Do work whose failure would otherwise end a `tasks.loop` for every server."""
    try:
        await work
    except Exception:
        log.exception("Background work failed, and will be tried again")

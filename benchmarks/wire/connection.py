"""A running bot that is logged in to a loopback Discord, and the ways to use it."""

import asyncio
import time
from asyncio.subprocess import Process
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from benchmarks.wire import payloads
from benchmarks.wire.exchange import Exchange, button_id
from benchmarks.wire.gateway import Gateway
from benchmarks.wire.payloads import Json
from benchmarks.wire.process import bot_process
from benchmarks.wire.rest import Rest

_LOGIN_SECONDS = 30
_READY_SECONDS = 3  # discord.py is ready once no server has arrived for 2


@dataclass(frozen=True)
class Connection:
    """Acts as the GM of any server. An action returns once it has been sent."""

    process: Process
    gateway: Gateway
    rest: Rest
    logged_in: float  # when it had been sent its servers

    async def command(self, server: int, name: str, /, **options: str) -> Exchange:
        interaction = payloads.slash_command(server, name, options)
        return await self._send(server, interaction, original={})

    async def press(self, server: int, message: Json, label: str) -> Exchange:
        custom_id = button_id(message, label)
        assert custom_id, label
        interaction = payloads.button_press(server, message, custom_id)
        return await self._send(server, interaction, original=message)

    async def _send(self, server: int, interaction: Json, original: Json) -> Exchange:
        exchange = Exchange(server, original)
        self.rest.expect(interaction["token"], exchange)
        await self.gateway.dispatch("INTERACTION_CREATE", interaction)
        return exchange


@asynccontextmanager
async def connected(
    module: str, servers: list[int], database: Path | None = None
) -> AsyncIterator[Connection]:
    """The bot in this module, ready in these servers, with a Discord to itself."""
    gateway = Gateway(servers)
    rest = Rest()
    application = web.Application()
    application.add_routes([web.get("/gateway", gateway.serve), *rest.routes()])
    runner = web.AppRunner(application, access_log=None)
    async with AsyncExitStack() as cleanup:
        await runner.setup()
        cleanup.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        _, port = runner.addresses[0]
        process = await cleanup.enter_async_context(bot_process(module, port, database))
        await asyncio.wait_for(gateway.servers_sent.wait(), _LOGIN_SECONDS)
        logged_in = time.perf_counter()
        await asyncio.sleep(_READY_SECONDS)
        yield Connection(process, gateway, rest, logged_in)

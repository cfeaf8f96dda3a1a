"""The heaviest minute: a tick is due everywhere, and the bot has just started."""

import asyncio
import shutil
import tempfile
import time
from contextlib import aclosing
from pathlib import Path

from benchmarks.wire import payloads
from benchmarks.wire.connection import Connection, connected
from benchmarks.wire.crowds import Crowd
from cogs.render.public.board import board
from engine.store.database import Database
from engine.store.rows import boards
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import ChannelFacts, Location
from engine.usecases.setup import real_time, settings
from engine.usecases.setup.place_options import PlaceOptions

CAMPAIGNS = 1_000

_QUIET_SERVERS = 20
_SECONDS_A_DAY = 86_400
_PATIENCE_SECONDS = 300


class _OpenChannels:
    """Servers whose one channel shares their id, and lets anyone write."""

    async def look_up(self, channel: int) -> ChannelFacts:
        return ChannelFacts(Location(channel, channel), True, why_bot_cannot_post=None)

    def caller_can_view(self, channel: int) -> bool:
        return True

    def caller_can_manage(self, channel: int) -> bool:
        return True


async def report(count: int = CAMPAIGNS) -> None:
    busy = [payloads.new_id() for _ in range(count)]
    quiet = [payloads.new_id() for _ in range(_QUIET_SERVERS)]
    print(f"\n| {count:,} `earth` campaigns | All told after | `today` | `advance` |")
    print("|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "morning.db")
        async with aclosing(await Database.open(path)) as database:
            app = await App.start(database, now=lambda: time.time() - _SECONDS_A_DAY)
            for number, server in enumerate(busy):
                await _set_up(app, server, place=_place(number, count))
            for server in quiet:
                await _choose(app, server, PlaceOptions(terrain="hills"))
        with_boards = Path(shutil.copy(path, Path(folder, "boards.db")))
        await _put_up_boards(with_boards, busy)
        for title, file in {"By a post": path, "On a board": with_boards}.items():
            async with connected("bot", busy + quiet, file) as bot:
                await _row(title, bot, busy, quiet)


async def _put_up_boards(path: Path, servers: list[int]) -> None:
    async with aclosing(await Database.open(path)) as database:
        app = await App.start(database, now=lambda: time.time() - _SECONDS_A_DAY)
        app.render_board = board
        for server in servers:
            await settings.set_announcements(
                app, _gm(server), _OpenChannels(), board=True
            )
            for due in await boards.due(database, server, app.now()):
                posted = due._replace(message=payloads.new_id(), pin="pinned")
                await boards.settle(database, posted, notice=None)


def _place(number: int, count: int) -> PlaceOptions:
    """A place that no other campaign has."""
    latitude = -50 + 120 * number / count
    return PlaceOptions(like=f"{latitude:.2f}, {number * 137 % 360 - 180}")


def _gm(server: int) -> Caller:
    return Caller(Location(server, server), campaign=server, user=1, manager=True)


async def _choose(app: App, server: int, place: PlaceOptions) -> None:
    await settings.setup(app, _gm(server), place, settings.SetupOptions(rules="5e"))


async def _set_up(app: App, server: int, place: PlaceOptions) -> None:
    """A campaign that was set up yesterday, to tick an hour later."""
    await _choose(app, server, place)
    at = time.strftime("%H:%M", time.gmtime(app.now() + 3600))
    await real_time.configure(app, _gm(server), _OpenChannels(), at=at, timezone="UTC")


async def _row(title: str, bot: Connection, busy: list[int], quiet: list[int]) -> None:
    finished = asyncio.Event()
    crowd = Crowd(bot, busy, reading=quiet, advancing=quiet)
    waits = asyncio.create_task(crowd.longest_quiet_waits(finished))
    written = bot.rest.last_written
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not all(str(server) in written for server in busy):
            await asyncio.sleep(0.2)
    finished.set()
    seconds = max(written[str(server)] for server in busy) - bot.logged_in
    card, advance = await waits
    cells = [f"{seconds:.1f} s", f"{card * 1000:.0f} ms", f"{advance * 1000:.0f} ms"]
    print(f"| {title} | {' | '.join(cells)} |")

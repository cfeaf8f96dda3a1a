"""How long another server waits while one runs the heaviest commands allowed."""

import asyncio
import time
from collections.abc import Awaitable

from benchmarks.stopwatch import timed_campaign
from cogs.render.public.announcements import announcement
from engine.common import limits
from engine.usecases.app import App
from engine.usecases.ask import player_queries
from engine.usecases.caller import Caller
from engine.usecases.channels import Location
from engine.usecases.play import advances

_NEIGHBOUR = Caller(Location(guild=1, channel=1), campaign=1, user=1, manager=True)
_PAUSE_SECONDS = 0.01


async def report(
    *, regions: int = limits.REGIONS, days: int = limits.ADVANCE_DAYS
) -> None:
    advance = f"/weather advance {days}d"
    almanac = f"/weather almanac days:{days}"

    print("\n| While one server runs | It takes, ms | Another's longest wait, ms |")
    print("|---|--:|--:|")
    async with timed_campaign("classic", regions=regions) as watch:
        app = watch.playground.bot.app
        await _neighbour_plays(app)  # so that its campaign exists

        await watch.command(advance)
        title = f"an advance of {days:,} days in {regions} regions"
        await _row(app, title, watch.press("Confirm"))
        await _row(app, "its undo", watch.command("/weather undo"))
        await watch.command(advance)
        await watch.press("Confirm")
        await _row(app, "the longest almanac", watch.command(almanac))
        await _row(app, "a climate chart", watch.command("/campaign climate region:R1"))
        title = f"an export of {regions * (days + 1):,} days"
        await _row(app, title, watch.command("/campaign export"))
        await watch.command("/campaign import", file=await watch.last_download())
        await _row(app, "its import", watch.press("Confirm"))
        await watch.command("/campaign delete")
        await _row(app, "its deletion", watch.press("Confirm"))


async def _row(app: App, title: str, heavy: Awaitable[float]) -> None:
    finished = asyncio.Event()
    waiting = asyncio.create_task(_longest_wait(app, finished))
    seconds = await heavy
    finished.set()
    print(f"| {title} | {seconds * 1000:,.0f} | {await waiting * 1000:.0f} |")


async def _longest_wait(app: App, finished: asyncio.Event) -> float:
    longest = 0.0
    while not finished.is_set():
        started = time.perf_counter()
        await asyncio.sleep(_PAUSE_SECONDS)
        await _neighbour_plays(app)
        longest = max(longest, time.perf_counter() - started - _PAUSE_SECONDS)
    return longest


async def _neighbour_plays(app: App) -> None:
    """Change a campaign and read it, which needs the loop and both connections."""
    await advances.advance(app, _NEIGHBOUR, announcement, "1h")
    await player_queries.today_for_button(app, _NEIGHBOUR, "")

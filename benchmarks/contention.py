"""How long another server waits while one runs the heaviest commands allowed."""

import asyncio
import time
from collections.abc import Awaitable

from benchmarks.bench import Bench, campaign
from cogs.render.public import announcements, card
from engine.common import limits
from engine.usecases import advances, player_queries
from engine.usecases.app import Caller

_NEIGHBOUR = Caller(guild=1, user=1, channel=1, manager=True)


async def _longest_wait(bench: Bench, heavy: Awaitable[float]) -> tuple[float, float]:
    """The neighbour changes its campaign and reads it by turns, so it needs the event loop and both connections."""
    app, working, longest = bench.table.bot.app, True, 0.0

    async def neighbour() -> None:
        nonlocal longest
        while working:
            started = time.perf_counter()
            await asyncio.sleep(0.01)
            await advances.advance(app, _NEIGHBOUR, announcements.announcement, "1h")
            card.card(await player_queries.today(app, _NEIGHBOUR))
            longest = max(longest, time.perf_counter() - started - 0.01)

    task = asyncio.create_task(neighbour())
    seconds = await heavy
    working = False
    await task
    return seconds, longest


async def report() -> None:
    print(
        "\n| While one server runs | It takes, ms | Another's longest wait, ms |\n|---|--:|--:|"
    )
    async with campaign("classic", limits.REGIONS) as bench:
        await advances.advance(
            bench.table.bot.app, _NEIGHBOUR, announcements.announcement, "1h"
        )

        async def row(title: str, heavy: Awaitable[float]) -> None:
            seconds, longest = await _longest_wait(bench, heavy)
            print(f"| {title} | {seconds * 1000:,.0f} | {longest * 1000:.0f} |")

        await bench.do("/weather advance 3660d")
        await row("a ten-year advance of 25 regions", bench.do("[Confirm]"))
        await row("its undo", bench.do("/weather undo"))
        await bench.do("/weather advance 3660d")
        await bench.do("[Confirm]")
        await row("the longest almanac", bench.do("/weather almanac days:3660"))
        await row("a climate chart", bench.do("/campaign climate region:R7"))
        await row("an export of 91,525 days", bench.do("/campaign export"))
        await bench.do("/campaign import", file=await bench.download())
        await row("its import", bench.do("[Confirm]"))
        await bench.do("/campaign delete")
        await row("its deletion", bench.do("[Confirm]"))

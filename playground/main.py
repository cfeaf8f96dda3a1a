"""Starting the playground, in the terminal or as a page."""

import asyncio
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import simcord

from bot import silence_voice_warnings
from engine.store.database import DatabaseUnavailable
from engine.usecases import real_time
from playground.simulation import Playground, open_playground
from playground.terminal import run_line

DATABASE = Path("playground.db")
_PULSE_SECONDS = 5


def main(lines: list[str]) -> None:
    """Answer these lines in the terminal; or, with none, serve the page."""
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    silence_voice_warnings()
    try:
        asyncio.run(_play(lines))
    except DatabaseUnavailable:
        sys.exit(
            f"Cannot open {DATABASE}. Stop any other playground here, "
            "and check that you can write to this folder."
        )


async def _play(lines: list[str]) -> None:
    async with open_playground(DATABASE) as playground:
        # The simulation's message ids come from its clock, and undo must not take a
        # new message for one from an earlier run.
        await playground.env.advance_time(5 + time.time() % 5)
        for line in lines or ["/weather today"]:
            try:
                await run_line(playground, line)
            except (
                ValueError,
                OSError,
                simcord.SetupError,
                simcord.OptionError,
            ) as error:
                sys.exit(f"{line}: {error}")
        if not lines:
            await _serve_page(playground)


async def _serve_page(playground: Playground) -> None:
    loop = asyncio.get_running_loop()
    viewers = [playground.gm, playground.player]
    preview = playground.env.preview(
        playground.channel, viewers=viewers, layout="channel"
    )
    async with preview as page:
        print(f"\nThe playground is at {page.url}")
        print("Type / there and press the arrow to send. Ctrl-C stops it.", flush=True)
        closed = asyncio.create_task(page.wait_closed())
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(closed.cancel))
        while not closed.done():
            await asyncio.wait([closed], timeout=_PULSE_SECONDS)
            # The simulation's clock stands still by itself, and so would real time.
            if await _has_work_due(playground):
                with suppress(simcord.SetupError):  # the page is in mid-command
                    await playground.env.advance_time(_PULSE_SECONDS)
                    await page.refresh()


async def _has_work_due(playground: Playground) -> bool:
    bot = playground.bot
    return bool(
        await real_time.guilds_due(bot.app) or await bot.outbox_worker.guilds_due()
    )

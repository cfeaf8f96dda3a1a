"""Starting the playground, in the terminal or as a page."""

import asyncio
import signal
import sys
from pathlib import Path

import simcord

from bot import silence_voice_warnings
from engine.store.database import DatabaseUnavailable
from playground import web
from playground.simulation import Playground, open_playground, resume
from playground.terminal import run_line
from playground.typed_line import Mistyped

DATABASE = Path("playground.db")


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
    async with open_playground(DATABASE, furnished=True) as playground:
        await resume(playground)
        for line in lines or ["/weather today"]:
            try:
                await run_line(playground, line)
            except (
                Mistyped,
                OSError,
                simcord.SetupError,
                simcord.OptionError,
            ) as error:
                sys.exit(f"{line}: {error}")
        if not lines:
            await _serve_page(playground)


async def _serve_page(playground: Playground) -> None:
    loop = asyncio.get_running_loop()
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    async with web.serve(playground) as address:
        print(f"\nThe playground is at {address}")
        print("Type a command there and press Enter. Ctrl-C stops it.", flush=True)
        await stopping.wait()

"""A bot's process, kept away from the host's settings and database."""

import asyncio
import os
import sys
import tempfile
from asyncio.subprocess import Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

_PROJECT = Path(__file__).resolve().parents[2]


@asynccontextmanager
async def bot_process(
    module: str, port: int, database: Path | None = None
) -> AsyncIterator[Process]:
    """Run a module that takes this loopback port for Discord."""
    with tempfile.TemporaryDirectory() as folder:
        # The search for a .env would otherwise go on into the folders above.
        Path(folder, ".env").touch()
        settings = {
            "DISCORD_TOKEN": "dummy",
            "DATABASE_PATH": str(database or Path(folder, "bench.db")),
            "DEV_GUILD_ID": "",
            "LOG_LEVEL": "ERROR",
            "PYTHONPATH": str(_PROJECT),
        }
        command = [sys.executable, "-m", "benchmarks.wire.redirect", module, str(port)]
        process = await asyncio.create_subprocess_exec(
            *command, cwd=folder, env=os.environ | settings
        )
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def resident_mib(process: Process) -> float:
    ps = await asyncio.create_subprocess_exec(
        "ps", "-o", "rss=", "-p", str(process.pid), stdout=asyncio.subprocess.PIPE
    )
    kib, _ = await ps.communicate()
    return int(kib) / 1024

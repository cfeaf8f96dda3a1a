"""The real bot on simcord, with a stopwatch on each interaction."""

import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from cogs.channel_sender import ActionButton
from engine.common import limits
from playground import Table, open_table, parse


class Bench:
    """simcord idles between actions, so the clock runs only while the bot handles one, replies included."""

    def __init__(self, table: Table) -> None:
        self.table, self.seconds = table, 0.0
        self.last: Any = None
        table.bot.tree._call = self._timed(table.bot.tree._call)  # type: ignore[method-assign,assignment]
        ActionButton.handlers.update(
            {
                name: self._timed(handler)
                for name, handler in ActionButton.handlers.items()
            }
        )

    def _timed(
        self, handler: Callable[..., Awaitable[None]]
    ) -> Callable[..., Awaitable[None]]:
        async def timed(*arguments: Any) -> None:
            started = time.perf_counter()
            await handler(*arguments)
            self.seconds = time.perf_counter() - started

        return timed

    async def do(self, step: str, **more: Any) -> float:
        """`/command`, `[Button]` on the last answer, or `?command option typed`."""
        gm, channel = self.table.gm, self.table.channel
        if step.startswith("?"):
            group, name, option, typed = [*step[1:].split(), ""][:4]
            await gm.autocomplete(channel, f"{group} {name}", option, typed)
            return self.seconds
        if step.startswith("["):
            messages = (self.last.response, *self.last.followups)
            buttons = (
                (m, b["label"])
                for m in messages
                for row in m.components
                for b in row["components"]
            )
            message, label = next(
                pair for pair in buttons if pair[1].startswith(step.strip("[]"))
            )
            self.last = await gm.click(message, label=label)
        else:
            name, options = parse(self.table, step)
            self.last = await gm.slash(channel, name, **options, **more)
        title = self.last.response.embeds[0].title
        assert title != "That didn't work", (
            step,
            self.last.response.embeds[0].description,
        )
        return self.seconds

    async def download(self) -> tuple[str, bytes]:
        return "file", await self.last.response.attachments[0].read()


@asynccontextmanager
async def campaign(system: str, regions: int) -> AsyncIterator[Bench]:
    with tempfile.TemporaryDirectory() as folder:
        async with open_table(Path(folder) / "bench.db") as table:
            bench = Bench(table)
            await bench.do(f"/campaign setup name:Home system:{system} outlook:true")
            for number in range(1, min(regions, limits.REGIONS)):
                await bench.do(f"/region add R{number} latitude:{number * 2}")
            yield bench

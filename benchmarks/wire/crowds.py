"""Many servers that ask for heavy work at once, and the quiet ones beside them."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from itertools import cycle

from benchmarks.wire import actions
from benchmarks.wire.connection import Connection
from benchmarks.wire.exchange import Exchange, Test, has_button, has_file
from engine.common import limits

DEADLINE_SECONDS = 3

_SECONDS_BETWEEN_QUIET_USES = 0.25


@dataclass(frozen=True)
class Outcome:
    """How a crowd fared, and the quiet servers' longest waits, in seconds."""

    missed_deadlines: int
    all_done: float
    longest_card: float
    longest_advance: float


@dataclass(frozen=True)
class Crowd:
    """The busy servers, and the quiet ones that read a card or advance an hour."""

    bot: Connection
    busy: list[int]
    reading: list[int]
    advancing: list[int]

    async def advance_ten_years(self) -> Outcome:
        duration = f"{limits.ADVANCE_DAYS}d"
        questions = {}
        for server in self.busy:
            asked = await self.bot.command(server, "weather advance", duration=duration)
            questions[server] = await asked.message(has_button("Confirm"))
        return await self._measure(
            lambda server: self.bot.press(server, questions[server], "Confirm"),
            done=actions.ADVANCED,
        )

    async def draw_forecasts(self) -> Outcome:
        return await self._measure(
            lambda server: self.bot.command(server, "weather forecast"), done=[has_file]
        )

    async def _measure(
        self, start: Callable[[int], Awaitable[Exchange]], *, done: Sequence[Test]
    ) -> Outcome:
        for server in self.reading:
            await actions.advance(self.bot, server, "1h")  # so that no card is kept

        started = time.perf_counter()
        exchanges = [await start(server) for server in self.busy]
        finished = asyncio.Event()
        quiet_waits = asyncio.create_task(self.longest_quiet_waits(finished))
        try:
            await asyncio.gather(*(each.seconds_until(*done) for each in exchanges))
        finally:
            finished.set()
        all_done = time.perf_counter() - started

        missed = sum(each.first_response > DEADLINE_SECONDS for each in exchanges)
        return Outcome(missed, all_done, *await quiet_waits)

    async def longest_quiet_waits(self, finished: asyncio.Event) -> tuple[float, float]:
        """Uses start at a steady pace, so that one long wait cannot hide another."""
        reading = cycle(self.reading)
        advancing = cycle(self.advancing)
        cards = []
        advances = []
        async with asyncio.TaskGroup() as uses:
            while not finished.is_set():
                card = actions.today(self.bot, next(reading))
                cards.append(uses.create_task(card))
                advance = actions.advance(self.bot, next(advancing), "1h")
                advances.append(uses.create_task(advance))
                await asyncio.sleep(_SECONDS_BETWEEN_QUIET_USES)
        longest_card = max(each.result() for each in cards)
        longest_advance = max(each.result() for each in advances)
        return longest_card, longest_advance

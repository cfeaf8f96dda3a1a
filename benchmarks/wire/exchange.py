"""One interaction, and the messages that answer it."""

import asyncio
import time
from collections.abc import Callable

from benchmarks.wire import payloads
from benchmarks.wire.payloads import Json

Test = Callable[[Json], bool]  # of a message

_PATIENCE_SECONDS = 180
_REFUSAL_TITLE = "That didn't work"


class Refused(Exception):
    """The bot answered with an error."""


class Exchange:
    """What the bot has sent since an interaction left, and how many seconds after."""

    def __init__(self, server: int, original: Json) -> None:
        self.server = server
        self.original = original  # the pressed message, or else the response
        self.first_response = float("inf")
        self._started = time.perf_counter()
        self._arrivals: list[tuple[float, Json]] = []
        self._news = asyncio.Event()

    def note_response(self) -> None:
        self.first_response = time.perf_counter() - self._started

    def note_message(self, message: Json) -> None:
        self._arrivals.append((time.perf_counter() - self._started, message))
        self._news.set()

    async def seconds_until(self, *tests: Test) -> float:
        """The time by which each test had been passed by some message."""
        arrivals = [await self._first_to_pass(test) for test in tests]
        return max(seconds for seconds, _ in arrivals)

    async def message(self, test: Test) -> Json:
        _, message = await self._first_to_pass(test)
        return message

    async def _first_to_pass(self, test: Test) -> tuple[float, Json]:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while True:
                for seconds, message in self._arrivals:
                    _check_not_refused(message)
                    if test(message):
                        return seconds, message
                self._news.clear()
                await self._news.wait()


def _check_not_refused(message: Json) -> None:
    for embed in message["embeds"]:
        if embed.get("title") == _REFUSAL_TITLE:
            raise Refused(embed["description"])


def button_id(message: Json, label: str) -> str | None:
    """The id of the first button whose label starts so."""
    for row in message["components"]:
        for button in row["components"]:
            if button.get("label", "").startswith(label):
                return str(button["custom_id"])
    return None


def has_button(label: str) -> Test:
    return lambda message: button_id(message, label) is not None


def has_embed(message: Json) -> bool:
    return bool(message["embeds"])


def has_file(message: Json) -> bool:
    return bool(message["attachments"])


def is_for_players(message: Json) -> bool:
    is_private = message["flags"] & payloads.EPHEMERAL
    return has_embed(message) and not is_private

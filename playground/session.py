"""What someone at the page can do. The simulation does one thing at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import discord
import simcord

from engine.usecases.play import ticks
from playground import suggestions
from playground.simulation import PULSE_SECONDS, Playground
from playground.suggestions import Suggestion, Typist
from playground.typed_line import (
    Mistyped,
    TypedCommand,
    check_complete,
    file_option,
    parse_line,
)

Upload = tuple[str, bytes]  # a file's name and its bytes, as simcord takes them


class Use(NamedTuple):
    """The command that a message answers."""

    person: str
    command: str


class Session:
    """A playground that is being used through the page."""

    def __init__(self, playground: Playground) -> None:
        self.playground = playground
        self.version = 0  # goes up whenever a message may have changed
        self.uses: dict[int, Use] = {}  # by message
        self._forms: dict[str, simcord.InteractionResult] = {}  # open, by person
        self._busy = asyncio.Lock()

    async def send(
        self, typist: Typist, text: str, upload: Upload | None
    ) -> dict[str, Any] | None:
        """Run each line of a text, if none is mistyped. Returns any form to fill in."""
        commands = self._parse_all(text, upload)
        form = None
        async with self._acting():
            for name, options in commands:
                result = await typist.person.slash(typist.channel, name, **options)
                if result.response:
                    self.uses[result.response.id] = Use(typist.person.name, name)
                form = self._form_in(result, typist)
        return form

    async def use_component(
        self,
        typist: Typist,
        *,
        message_id: int,
        custom_id: str,
        values: list[str] | None,
    ) -> dict[str, Any] | None:
        """Press a button, or choose values in a menu. Returns any form to fill in."""
        async with self._acting():
            history = typist.channel.history(viewer=typist.person)
            message = discord.utils.get(history, id=message_id)
            if not message or custom_id not in _custom_ids(message):
                raise Mistyped("That has already been used.")
            if values is None:
                result = await typist.person.click(message, custom_id=custom_id)
            else:
                result = await typist.person.select(
                    message, values, custom_id=custom_id
                )
        return self._form_in(result, typist)

    async def submit_form(self, typist: Typist, values: dict[str, Any]) -> None:
        async with self._acting():
            shown = self._forms.get(typist.person.name)
            if not shown:
                raise Mistyped("That form is no longer open.")
            await typist.person.submit_modal(shown, values)
            del self._forms[typist.person.name]

    async def suggest(self, typist: Typist, line: str) -> list[Suggestion]:
        async with self._busy:
            return await suggestions.suggest(self.playground, typist, line)

    async def let_time_pass(self) -> None:
        """Run the bot's loops if they have work. The simulation's clock would not."""
        bot = self.playground.bot
        if await ticks.guilds_due(bot.app) or await bot.outbox_worker.guilds_due():
            async with self._acting():
                await self.playground.env.advance_time(PULSE_SECONDS)

    @asynccontextmanager
    async def _acting(self) -> AsyncIterator[None]:
        async with self._busy:
            try:
                yield
            finally:
                self.version += 1

    def _parse_all(self, text: str, upload: Upload | None) -> list[TypedCommand]:
        lines = [line for line in text.splitlines() if line.strip("` \t")]
        commands = []
        for number, line in enumerate(lines, start=1):
            try:
                commands.append(self._parse(line, upload))
            except Mistyped as hint:
                if len(lines) == 1:
                    raise
                raise Mistyped(f"Nothing was run. In line {number}: {hint}") from None
        if upload and not any(file_option(self.playground, each) for each in commands):
            raise Mistyped("That command takes no file. Press the file to remove it.")
        return commands

    def _parse(self, line: str, upload: Upload | None) -> TypedCommand:
        """A line's command. A file is only ever the one that was attached."""
        command = parse_line(self.playground, line)
        option = file_option(self.playground, command)
        if option and upload:
            command.options[option.name] = upload
        elif option and (option.required or option.name in command.options):
            raise Mistyped("Attach the file with the + button, and send it again.")
        check_complete(self.playground, command)
        return command

    def _form_in(
        self, result: simcord.InteractionResult, typist: Typist
    ) -> dict[str, Any] | None:
        if result.modal:
            self._forms[typist.person.name] = result
        return result.modal


def _custom_ids(message: discord.Message) -> list[str | None]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return [control.custom_id for row in rows for control in row.children]

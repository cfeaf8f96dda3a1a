"""What someone at the page can do. The simulation does one thing at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import discord
import simcord
from discord import AppCommandOptionType

from engine.usecases import real_time
from playground import suggestions
from playground.simulation import Playground
from playground.suggestions import Suggestion, Typist
from playground.typed_line import (
    Mistyped,
    TypedCommand,
    Upload,
    check_complete,
    parse_line,
)

_PULSE_SECONDS = 5  # of the bot's background loops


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
        lines = [line for line in text.splitlines() if line.strip("` \t")]
        commands = [self._parse(line, upload) for line in lines]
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
            if not message:
                raise Mistyped("That message has been deleted.")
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
        if await real_time.guilds_due(bot.app) or await bot.outbox_worker.guilds_due():
            async with self._acting():
                await self.playground.env.advance_time(_PULSE_SECONDS)

    @asynccontextmanager
    async def _acting(self) -> AsyncIterator[None]:
        async with self._busy:
            try:
                yield
            finally:
                self.version += 1

    def _parse(self, line: str, upload: Upload | None) -> TypedCommand:
        """A line's command. A file is only ever the one that was attached."""

        def attached(typed_name: str) -> Upload:
            if not upload:
                raise Mistyped("Attach the file with the + button, and send it again.")
            return upload

        command = parse_line(self.playground, line, attached)
        for parameter in self.playground.commands[command.name].parameters:
            is_file = parameter.type is AppCommandOptionType.attachment
            if is_file and (upload or parameter.required):
                command.options[parameter.name] = attached("")
        check_complete(self.playground, command)
        return command

    def _form_in(
        self, result: simcord.InteractionResult, typist: Typist
    ) -> dict[str, Any] | None:
        if result.modal:
            self._forms[typist.person.name] = result
        return result.modal

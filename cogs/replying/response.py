"""The one first response that Discord allows an interaction, and its follow-ups."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from cogs.client import Interaction
from cogs.replying.channel_sender import NETWORK_ERRORS

Arguments = dict[str, Any]

_ALREADY_ANSWERED = 40060  # Discord's error code
_SECONDS_TO_LOOK = 3
_WORKING = "⏳ Working on it…"


class Response:
    """An interaction's response, which is either a new message or an edit.

    It can be deferred, and is then filled in. Who sees it is fixed by the deferral.
    """

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self.holds_in_public = False
        self._deferral: asyncio.Task[object] | None = None

    @property
    def is_deferred(self) -> bool:
        return self._deferral is not None

    def defer_message(self, *, private: bool) -> None:
        """Send a holding reply, in the background."""
        self.holds_in_public = not private
        defer = self._interaction.response.defer(ephemeral=private, thinking=True)
        self._deferral = asyncio.create_task(defer)

    def defer_edit(self) -> None:
        """Mark the message whose button was pressed as busy, in the background."""
        mark = self._interaction.response.edit_message(content=_WORKING)
        self._deferral = asyncio.create_task(mark)

    async def send(
        self, arguments: Callable[[], Arguments], *, private: bool
    ) -> int | None:
        """Respond with a new message, and return its id."""

        async def respond() -> int | None:
            response = self._interaction.response
            sent = await response.send_message(**arguments(), ephemeral=private)
            return sent.message_id

        return await self._once(respond)

    async def edit(self, arguments: Arguments) -> int | None:
        """Fill in what was deferred, or else edit the message whose button it was."""
        if self._deferral:
            await self.settled()
            return (await self._interaction.edit_original_response(**arguments)).id

        async def respond() -> None:
            await self._interaction.response.edit_message(**arguments)

        return await self._once(respond)

    async def unmark(self) -> None:
        """Leave the pressed message as it is, but no longer marked as busy."""
        pressed = self._interaction.message
        # It bore the mark already if an earlier press was still being worked on.
        content = pressed.content if pressed and pressed.content != _WORKING else None
        await self.edit({"content": content})

    async def shown_in_public(self) -> int | None:
        """The id of the response, if Discord can soon say that everyone sees it."""
        try:
            async with asyncio.timeout(_SECONDS_TO_LOOK):
                message = await self._interaction.original_response()
        except NETWORK_ERRORS:
            return None
        return message.id if message.embeds and not message.flags.ephemeral else None

    async def delete(self) -> None:
        await self._interaction.delete_original_response()

    async def delete_follow_up(self, message: int) -> None:
        await self._interaction.followup.delete_message(message)

    async def open_form(self, form: discord.ui.Modal) -> None:
        form.stop()  # or discord.py would keep it in memory, and lose it at a restart
        await self._interaction.response.send_modal(form)

    async def settled(self) -> None:
        """Wait for any deferral. If it failed, whatever is sent next will say so."""
        if self._deferral:
            await asyncio.gather(self._deferral, return_exceptions=True)

    async def follow_up(self, arguments: Arguments, *, private: bool) -> int:
        await self.settled()
        followup = self._interaction.followup
        return (await followup.send(**arguments, ephemeral=private, wait=True)).id

    async def _once(self, respond: Callable[[], Awaitable[int | None]]) -> int | None:
        """Make the response, and try again only if it is sure not to have arrived."""
        try:
            return await respond()
        except NETWORK_ERRORS as failure:
            if _was_turned_down(failure):
                raise

        # It arrived, or may have, and only Discord's answer was lost.
        try:
            return (await self._interaction.original_response()).id
        except discord.NotFound:
            return await respond()


def _was_turned_down(failure: Exception) -> bool:
    """Whether Discord said no, for any reason but that it already had the response."""
    if not isinstance(failure, discord.HTTPException):
        return False
    return failure.code != _ALREADY_ANSWERED

"""Replying to an interaction: in time, to the right people, and politely on failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from functools import cached_property
from types import TracebackType
from typing import NamedTuple, Self, TypeVar

import discord

from cogs.channel_sender import NETWORK_ERRORS, postable_channel
from cogs.client import Interaction
from cogs.render.gm.notices import notices_message
from cogs.render.message import Message, error_message, note
from cogs.render.public.message import PublicMessage
from cogs.send_arguments import for_editing, for_sending
from engine.common.errors import Refusal
from engine.usecases import gm_notices
from engine.usecases.caller import Caller
from engine.usecases.request import ReplyAnnouncement

Result = TypeVar("Result")
Rendered = TypeVar("Rendered", bound=Message)

_DEFER_AFTER_SECONDS = 1.5  # Discord allows 3
_QUICK_UPLOAD_BYTES = 2**18  # a larger file may not get there in what is left
_ALREADY_ANSWERED = 40060  # Discord's error code
_SORRY = (
    "Something went wrong on my side, and I have logged it. "
    "/weather today shows where things stand."
)
log = logging.getLogger(__name__)


def caller_of(interaction: Interaction) -> Caller:
    """Who is behind an interaction, which must be in a server."""
    user = interaction.user
    guild = interaction.guild_id
    channel = interaction.channel_id
    if not (guild and channel and isinstance(user, discord.Member)):
        raise Refusal("That works only in a server.")
    parent = None
    if isinstance(interaction.channel, discord.Thread):
        parent = interaction.channel.parent_id
    permissions = interaction.permissions
    return Caller(
        guild=guild,
        user=user.id,
        channel=channel,
        parent=parent,
        roles=frozenset(role.id for role in user.roles),
        manager=permissions.manage_guild or permissions.administrator,
    )


def _was_turned_down(failure: Exception) -> bool:
    """Whether Discord said no, for any reason but that it already had the response."""
    if not isinstance(failure, discord.HTTPException):
        return False
    return failure.code != _ALREADY_ANSWERED


class _Outgoing(NamedTuple):
    message: Message
    private: bool
    entry: int | None = None  # the journal entry that it announces


class Reply:
    """`async with Reply(interaction) as reply:` collects messages, and sends them last.

    Who can see a reply is fixed by the first response. So nothing is sent until the
    work is done; and if that is slow, the holding reply is private unless it is sure
    to become an announcement. An error takes the place of all else, and is private.
    """

    def __init__(self, interaction: Interaction, *, in_place: bool = False) -> None:
        """With `in_place`, a private reply replaces the message whose button it is."""
        self.app = interaction.client.app
        self._interaction = interaction
        self._in_place = in_place
        self._outgoing: list[_Outgoing] = []
        self._deferral: asyncio.Task[object] | None = None
        self._holds_in_public = False
        self._may_have_posts = False

    @cached_property
    def caller(self) -> Caller:
        return caller_of(self._interaction)

    @property
    def advancing_caller(self) -> Caller:
        """The caller for an advance, which says if its reply is an announcement."""
        return replace(self.caller, expect_announcement=self._expect_announcement)

    def private(self, message: Message) -> None:
        """Show a message to the caller alone."""
        self._may_have_posts = True  # every change is confirmed in private
        self._outgoing.append(_Outgoing(message, private=True))

    def public(self, message: PublicMessage) -> None:
        """Show a message to the whole channel."""
        self._outgoing.append(_Outgoing(message, private=False))

    def announce(self, announcement: ReplyAnnouncement | None) -> None:
        """Show the channel an announcement, unless it has been posted elsewhere."""
        if announcement:
            message = PublicMessage.unpack(announcement.payload)
            self._outgoing.append(_Outgoing(message, False, announcement.entry))

    async def draw(
        self, render: Callable[[Result], Rendered], result: Result
    ) -> Rendered:
        """Render a message that has a chart, which is slow, in a worker thread."""
        return await self.app.compute(self.caller.guild, render, result)

    async def cached(
        self,
        *,
        key: Hashable,
        query: Callable[[], Awaitable[Result]],
        render: Callable[[Result], PublicMessage],
    ) -> PublicMessage:
        """A message that is kept for this channel until the campaign next changes."""

        async def fresh() -> bytes:
            return render(await query()).packed()  # which halves its size

        cache = self.app.reply_cache
        payload = await cache.get(self.caller.guild, (self.caller.channel, key), fresh)
        return PublicMessage.unpack(payload)

    async def check_channel(self, channel: int) -> None:
        """Refuse a channel of this server that the bot cannot post in."""
        guild = self._interaction.guild
        if not guild or not guild.me:
            raise Refusal(
                "I am still connecting to this server. Try again in a moment."
            )
        await postable_channel(guild, channel)

    async def __aenter__(self) -> Self:
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(_DEFER_AFTER_SECONDS, self._defer)
        return self

    async def __aexit__(
        self,
        kind: object,
        raised: BaseException | None,
        traceback: TracebackType | None,
    ) -> bool:
        self._timer.cancel()
        if isinstance(raised, Exception):
            self._replace_all_with_error(raised)
        elif raised:  # such as a cancellation
            return False

        try:
            await self._send_all()
            if self._interaction.guild_id:
                await self._catch_up()
        except (*NETWORK_ERRORS, Refusal) as failure:
            log.warning("Could not finish answering: %r", failure)
        return True

    def _expect_announcement(self) -> None:
        self._holds_in_public = not self._deferral

    def _defer(self) -> None:
        """Send a holding reply."""
        response = self._interaction.response
        self._deferral = asyncio.create_task(
            response.defer(ephemeral=not self._holds_in_public, thinking=True)
        )

    def _replace_all_with_error(self, error: Exception) -> None:
        if isinstance(error, Refusal):
            text = str(error)
        else:
            log.error("A command failed", exc_info=error)
            text = _SORRY
        self._outgoing = [_Outgoing(error_message(text), private=True)]
        self._in_place = False

    async def _send_all(self) -> None:
        """Send one message as the response, and the others as follow-ups.

        An announcement is given first, since a retry can double only a follow-up.
        """
        first = self._outgoing[0]
        upload_bytes = sum(len(file.data) for file in first.message.files)
        if not self._deferral and upload_bytes > _QUICK_UPLOAD_BYTES:
            self._defer()

        if self._deferral:
            await asyncio.gather(self._deferral, return_exceptions=True)
            first = self._message_for_holding_reply()
            arguments = for_editing(first.message)
            filled = await self._interaction.edit_original_response(**arguments)
            await self._record(first, filled.id)
        else:
            await self._record(first, await self._respond(first))

        for outgoing in self._outgoing:
            if outgoing is not first:
                sent = await self._interaction.followup.send(
                    **for_sending(outgoing.message),
                    ephemeral=outgoing.private,
                    wait=True,
                )
                await self._record(outgoing, sent.id)

    def _message_for_holding_reply(self) -> _Outgoing:
        """The first message that is for the people who can see the holding reply."""
        private = not self._holds_in_public
        for outgoing in self._outgoing:
            if outgoing.private == private:
                return outgoing
        return _Outgoing(note("Done" if private else "No time passes"), private)

    async def _respond(self, outgoing: _Outgoing) -> int | None:
        """Send the first response, and return the id of any new message."""
        try:
            if self._in_place and outgoing.private:
                arguments = for_editing(outgoing.message)
                await self._interaction.response.edit_message(**arguments)
                return None
            return await self._send_response(outgoing)
        except NETWORK_ERRORS as failure:
            if _was_turned_down(failure):
                raise

        # It arrived, or may have, and only Discord's answer was lost.
        try:
            return (await self._interaction.original_response()).id
        except discord.NotFound:
            return await self._send_response(outgoing)

    async def _send_response(self, outgoing: _Outgoing) -> int | None:
        sent = await self._interaction.response.send_message(
            **for_sending(outgoing.message), ephemeral=outgoing.private
        )
        return sent.message_id

    async def _record(self, outgoing: _Outgoing, message: int | None) -> None:
        if outgoing.entry and message:
            await self._interaction.client.outbox_worker.record_reply(
                self.caller, entry=outgoing.entry, message=message
            )

    async def _catch_up(self) -> None:
        """Post whatever the change has queued, and give a GM any notices."""
        if self._may_have_posts:
            await self._interaction.client.outbox_worker.deliver(self.caller.guild)
        if notices := await gm_notices.waiting(self.app, self.caller):
            arguments = for_sending(notices_message(notices))
            await self._interaction.followup.send(**arguments, ephemeral=True)
            await gm_notices.clear(self.app, self.caller, notices)

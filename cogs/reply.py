"""Answering an interaction: in time, to the right people, and politely if something goes wrong."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from types import TracebackType
from typing import NamedTuple, ParamSpec, Self

import discord

from cogs.channel_sender import NETWORK_ERRORS, contents, postable
from cogs.client import Interaction
from cogs.render.message import Message, channel_mention, error, joined, note, unpacked
from engine.common.errors import Refusal
from engine.usecases import outbox_worker
from engine.usecases.app import Caller, ReplyAnnouncement

P = ParamSpec("P")
_DEFER_AFTER_SECONDS = 1.5  # Discord allows 3
_QUICK_UPLOAD_BYTES = 2**18  # a larger file may not get there in what is left
_ALREADY_ANSWERED = 40060
_SORRY = "Something went wrong on my side, and I have logged it. /weather today shows where things stand."
log = logging.getLogger(__name__)


def caller_of(interaction: Interaction) -> Caller:
    if not (
        interaction.guild_id
        and interaction.channel_id
        and isinstance(interaction.user, discord.Member)
    ):
        raise Refusal("That works only in a server.")
    return Caller(
        interaction.guild_id,
        interaction.user.id,
        interaction.channel_id,
        interaction.channel.parent_id
        if isinstance(interaction.channel, discord.Thread)
        else None,
        frozenset(role.id for role in interaction.user.roles),
        interaction.permissions.manage_guild or interaction.permissions.administrator,
    )


class Outgoing(NamedTuple):
    message: Message
    private: bool
    entry: int | None = None  # the journal entry that it announces


class Reply:
    """`async with Answer(interaction) as answer:` collects messages, and sends them on the way out.

    Who can see a reply is fixed by the first response. So nothing is sent until the work is done, and if that is
    slow, the holding reply is private unless it is certain to become an announcement. An error is never public.
    """

    def __init__(self, interaction: Interaction, *, in_place: bool = False) -> None:
        """With `in_place`, a private answer takes the place of the message whose button was pressed."""
        self.interaction, self.app, self._in_place = (
            interaction,
            interaction.client.app,
            in_place,
        )
        self._outgoing: list[Outgoing] = []
        self._deferral: asyncio.Task[object] | None = None
        self._holds_in_public = self._may_have_posts = False

    @cached_property
    def caller(self) -> Caller:
        return caller_of(self.interaction)

    @property
    def advancer(self) -> Caller:
        """The caller, for an advance, which says when its reply is sure to be an announcement."""
        return replace(self.caller, expect_announcement=self._expect_announcement)

    def _expect_announcement(self) -> None:
        self._holds_in_public = not self._deferral

    def private(self, message: Message) -> None:
        self._may_have_posts = True  # every change is confirmed in private
        self._outgoing.append(Outgoing(message, True))

    def public(self, message: Message) -> None:
        self._outgoing.append(Outgoing(message, False))

    def announce(self, unposted: ReplyAnnouncement | None) -> None:
        if unposted:
            self._outgoing.append(
                Outgoing(unpacked(unposted.payload), False, unposted.entry)
            )

    async def chart(
        self, draw: Callable[P, tuple[bytes, str]], *args: P.args, **kwargs: P.kwargs
    ) -> tuple[bytes, str]:
        return await self.app.compute(self.caller.guild, draw, *args, **kwargs)

    async def check_channel(self, channel: int) -> None:
        if not self.interaction.guild or not self.interaction.guild.me:
            raise Refusal(
                "I am still connecting to this server. Try again in a moment."
            )
        await postable(self.interaction.guild, channel)

    async def __aenter__(self) -> Self:
        self._timer = asyncio.get_running_loop().call_later(
            _DEFER_AFTER_SECONDS, self._defer
        )
        return self

    def _defer(self) -> None:
        deferring = self.interaction.response.defer(
            ephemeral=not self._holds_in_public, thinking=True
        )
        self._deferral = asyncio.create_task(deferring)

    async def __aexit__(
        self,
        kind: object,
        raised: BaseException | None,
        traceback: TracebackType | None,
    ) -> bool:
        self._timer.cancel()
        if raised:
            if not isinstance(raised, Exception):
                return False
            if not isinstance(raised, Refusal):
                log.error("A command failed", exc_info=raised)
            self._outgoing = [
                Outgoing(
                    error(str(raised) if isinstance(raised, Refusal) else _SORRY), True
                )
            ]
            self._in_place = False
        try:
            await self._send_all()
            if self.interaction.guild_id:
                await self._catch_up()
        except (*NETWORK_ERRORS, Refusal) as failure:
            log.warning("Could not finish answering: %r", failure)
        return True

    async def _send_all(self) -> None:
        outgoing = self._outgoing
        if (
            not self._deferral
            and sum(len(file.data) for file in outgoing[0].message.files)
            > _QUICK_UPLOAD_BYTES
        ):
            self._defer()
        if self._deferral:
            await asyncio.gather(self._deferral, return_exceptions=True)
            private = not self._holds_in_public
            stand_in = Outgoing(note("Done" if private else "No time passes"), private)
            holding = next(
                (each for each in outgoing if each.private == private), stand_in
            )
            filled = await self.interaction.edit_original_response(
                **contents(holding.message, editing=True)
            )
            await self._record(holding, filled.id)
        else:
            holding = outgoing[0]
            await self._record(holding, await self._respond(holding))
        for each in outgoing:
            if each is not holding:
                sent = await self.interaction.followup.send(
                    **contents(each.message), ephemeral=each.private, wait=True
                )
                await self._record(each, sent.id)

    async def _respond(self, first: Outgoing) -> int | None:
        """An announcement goes first, because a first response cannot be doubled by a retry as a follow-up can."""
        response = self.interaction.response
        try:
            if self._in_place and first.private:
                await response.edit_message(**contents(first.message, editing=True))
                return None
            return (
                await response.send_message(
                    **contents(first.message), ephemeral=first.private
                )
            ).message_id
        except NETWORK_ERRORS as failure:
            if (
                isinstance(failure, discord.HTTPException)
                and failure.code != _ALREADY_ANSWERED
            ):
                raise
            # It arrived, or may have, and only Discord's reply was lost.
            try:
                return (await self.interaction.original_response()).id
            except discord.NotFound:
                return (
                    await response.send_message(
                        **contents(first.message), ephemeral=first.private
                    )
                ).message_id

    async def _record(self, sent: Outgoing, message: int | None) -> None:
        if sent.entry and message:
            await outbox_worker.record_reply(self.app, self.caller, sent.entry, message)

    async def _catch_up(self) -> None:
        """Post what the change has queued, and tell a GM of anything that has gone wrong since their last command."""
        if self._may_have_posts:
            await self.interaction.client.outbox_worker.deliver(self.caller.guild)
        if notices := await outbox_worker.waiting_notices(self.app, self.caller):
            lines = (
                joined(channel_mention(n.channel), ": ", n.text)
                if n.channel
                else n.text
                for n in notices
            )
            await self.interaction.followup.send(
                **contents(note("📬 For the GM", *lines)), ephemeral=True
            )
            await outbox_worker.clear_notices(self.app, self.caller, notices)

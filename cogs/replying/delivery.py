"""Getting a command's messages to Discord, and its announcement to the players."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

import discord
from msgspec import structs

from cogs.client import Interaction
from cogs.render.message import Message, note
from cogs.replying.channel_sender import NETWORK_ERRORS
from cogs.replying.response import Response
from cogs.replying.send_arguments import for_editing, for_sending
from engine.usecases.caller import Caller

_QUICK_UPLOAD_BYTES = 2**18  # a larger file may not get there before the deadline
# discord.py would go on trying for longer than players should wait.
_SECONDS_FOR_AN_ANNOUNCEMENT = 10


class Outgoing(NamedTuple):
    """A message, and who is to see it."""

    message: Message
    private: bool
    entry: int | None = None  # the journal entry that it announces


class Delivery:
    """One sending of a command's messages.

    An announcement among them that cannot be a reply becomes a channel post.
    """

    def __init__(
        self,
        interaction: Interaction,
        response: Response,
        caller: Callable[[], Caller],
        messages: Sequence[Outgoing],
    ) -> None:
        """The caller is asked for only if needed: a direct message has none."""
        self.has_answered = False
        self._client = interaction.client
        self._response = response
        self._caller = caller
        self._messages = messages
        self._untold = next((each for each in messages if each.entry), None)

    async def send(self, *, in_place: bool) -> None:
        """With `in_place`, the first private message replaces the pressed one."""
        self._deadline = asyncio.timeout(
            _SECONDS_FOR_AN_ANNOUNCEMENT if self._untold else None
        )
        try:
            async with self._deadline:
                await (self._send_in_place() if in_place else self._send_anew())
        except NETWORK_ERRORS:
            if not self._untold:
                raise
            was_the_response = not in_place and not self.has_answered
            if was_the_response and await self._carry_on_if_it_arrived(self._untold):
                return
            await self._post_instead(self._untold)
            if was_the_response:  # it may be left holding, or have arrived unseen
                await self._response.delete()
            raise

    async def follow_up(self, outgoing: Outgoing) -> None:
        arguments = for_sending(outgoing.message, self._owner_of(outgoing))
        try:
            sent = await self._response.follow_up(arguments, private=outgoing.private)
        except (*NETWORK_ERRORS, asyncio.CancelledError) as failure:
            if outgoing.entry and not isinstance(failure, discord.HTTPException):
                self._untold = None  # it may have arrived, so the outbox tells the GM
            raise
        delete = partial(self._response.delete_follow_up, sent)
        await self._record(outgoing, sent, delete)

    async def _send_in_place(self) -> None:
        """Replace the pressed message. Any announcement follows, and then the rest."""
        first, *others = [each for each in self._messages if each.private]
        await self._response.edit(for_editing(first.message, self._owner_of(first)))
        self.has_answered = True
        await self._client.outbox_worker.deliver(self._caller().guild)
        public = [each for each in self._messages if not each.private]
        for outgoing in public + others:
            await self.follow_up(outgoing)

    async def _send_anew(self) -> None:
        """Send one message as the response, and the others as follow-ups.

        An announcement is given first, since a retry can double only a follow-up.
        """
        first = self._messages[0]
        upload_bytes = sum(len(file.data) for file in first.message.files)
        if not self._response.is_deferred and upload_bytes > _QUICK_UPLOAD_BYTES:
            self._response.defer_message(private=first.private)

        if self._response.is_deferred:
            first = self._message_for_holding_reply()
            await self._fill_in(first)
        else:
            await self._respond(first)
        await self._follow_up_all_but(first)

    async def _follow_up_all_but(self, first: Outgoing) -> None:
        for outgoing in self._messages:
            if outgoing is not first:
                await self.follow_up(outgoing)

    async def _respond(self, outgoing: Outgoing) -> None:
        sent = await self._response.send(
            lambda: for_sending(outgoing.message, self._owner_of(outgoing)),
            private=outgoing.private,
        )
        await self._record_response(outgoing, sent)

    async def _fill_in(self, outgoing: Outgoing) -> None:
        """Edit the holding reply. An edit notifies nobody, so any ping follows it."""
        message = structs.replace(outgoing.message, ping=None)
        sent = await self._response.edit(for_editing(message, self._owner_of(outgoing)))
        await self._record_response(outgoing, sent)
        if outgoing.message.ping:
            ping = structs.replace(outgoing.message, embeds=[], buttons=(), text="")
            await self.follow_up(outgoing._replace(message=ping))

    def _message_for_holding_reply(self) -> Outgoing:
        """The first message that is for the people who can see the holding reply."""
        private = not self._response.holds_in_public
        for outgoing in self._messages:
            if outgoing.private == private:
                return outgoing
        return Outgoing(note("Done" if private else "No time passes"), private)

    def _owner_of(self, outgoing: Outgoing) -> int | None:
        """The separate campaign that a message's buttons are for, if there is one."""
        if not outgoing.message.has_controls:
            return None
        return self._caller().separate_campaign

    async def _carry_on_if_it_arrived(self, announcement: Outgoing) -> bool:
        """Send the other messages, if only Discord's answer to the first was lost."""
        sent = await self._response.shown_in_public()
        if not sent:
            return False
        await self._record_response(announcement, sent)
        await self._follow_up_all_but(announcement)
        return True

    async def _post_instead(self, announcement: Outgoing) -> None:
        assert announcement.entry, "only an announcement is untold"
        worker = self._client.outbox_worker
        await worker.post_instead(self._caller(), entry=announcement.entry)

    async def _record_response(self, outgoing: Outgoing, message: int | None) -> None:
        self.has_answered = True
        await self._record(outgoing, message, self._response.delete)

    async def _record(
        self,
        outgoing: Outgoing,
        message: int | None,
        delete: Callable[[], Awaitable[None]],
    ) -> None:
        """Note where an announcement is, so that undo can withdraw it."""
        if not outgoing.entry or not message:
            return
        self._untold = None
        if not self._caller().answer.bot_can_post:
            self._client.sender.keep_deleter(message, delete)
        await asyncio.shield(
            self._client.outbox_worker.record_reply(
                self._caller(), entry=outgoing.entry, message=message
            )
        )

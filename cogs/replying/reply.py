"""Replying to an interaction: in time, to the right people, and politely on failure."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import cached_property
from types import TracebackType
from typing import Self, TypeVar

import discord

from cogs.callers import caller_of, member_of
from cogs.callers_channels import CallersChannels
from cogs.client import Interaction
from cogs.render.buttons import AnyAction, Button
from cogs.render.gm.notices import invitation, notices_message
from cogs.render.gm.panel import offering_to_show
from cogs.render.message import Message, error_message
from cogs.render.public.message import PublicMessage
from cogs.replying.channel_sender import NETWORK_ERRORS
from cogs.replying.delivery import Delivery, Outgoing
from cogs.replying.response import Response
from cogs.server_channels import bot_can_surely_post
from engine.common.errors import Refusal
from engine.usecases.caller import Caller
from engine.usecases.posting import gm_notices
from engine.usecases.posting.reply_or_post import Answer
from engine.usecases.server import retention

Result = TypeVar("Result")
Rendered = TypeVar("Rendered", bound=Message)

_DEFER_AFTER_SECONDS = 1.5  # Discord allows 3
_SORRY = (
    "Something went wrong on my side, and I have logged it. "
    "/weather today shows where things stand."
)
log = logging.getLogger(__name__)


class Reply:
    """`async with Reply(interaction) as reply:` collects messages, and sends them last.

    Who can see a reply is fixed by the first response. So nothing is sent until the
    work is done; and if that is slow, the holding reply is private unless it is sure
    to become an announcement. An error takes the place of all else, and is private.
    """

    def __init__(
        self,
        interaction: Interaction,
        *,
        in_place: bool = False,
        for_a_form: bool = False,
    ) -> None:
        """With `in_place`, the first private message replaces the pressed one."""
        self.app = interaction.client.app
        self.in_place = in_place
        self.if_unanswered: str | None = None  # a notice for the GM
        self._for_a_form = for_a_form
        self._interaction = interaction
        self._guild = interaction.client.get_guild(interaction.guild_id or 0)
        self._response = Response(interaction)
        self._outgoing: list[Outgoing] = []
        self._form: discord.ui.Modal | None = None
        self._may_have_posts = False
        can_post = bot_can_surely_post(self._guild, interaction.channel_id or 0)
        self._answer = Answer(bot_can_post=can_post, is_taken=in_place)

    @cached_property
    def caller(self) -> Caller:
        return caller_of(self._interaction, self._answer)

    @property
    def channels(self) -> CallersChannels:
        return CallersChannels(self._interaction, member_of(self._interaction))

    def private(self, message: Message) -> None:
        """Show a message to the caller alone."""
        self._may_have_posts = True  # every change is confirmed in private
        self._outgoing.append(Outgoing(message, private=True))

    def public(self, message: PublicMessage) -> None:
        """Show a message to the whole channel."""
        self._outgoing.append(Outgoing(message, private=False))

    def form(self, form: discord.ui.Modal) -> None:
        """Open a form, in place of any message. It cannot wait for slow work."""
        self._form = form

    def id_for(self, action: AnyAction) -> str:
        """The id that makes a form do something, for the caller's campaign."""
        return Button.of("", action).custom_id(self.caller.separate_campaign)

    async def draw(
        self, render: Callable[[Result], Rendered], result: Result
    ) -> Rendered:
        """Render a message that has a chart, which is slow, in a worker thread."""
        return await self.app.queue.run(self.caller.guild, lambda: render(result))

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
        if raised and not isinstance(raised, Exception):  # such as a cancellation
            return False
        try:
            if raised:
                await self._send_error(raised)
            elif self._form:
                await self._response.open_form(self._form)
                return True
            else:
                await self._send_all()
            if self._interaction.guild_id:
                await self._send_notices()
        except (*NETWORK_ERRORS, Refusal) as failure:
            log.warning("Could not finish answering: %r", failure)
        return True

    def _defer(self) -> None:
        if self._for_a_form:  # which can only be the first response
            return
        if self.in_place:
            self._response.defer_edit()
        else:
            self._response.defer_message(private=not self._answer.hold_in_public())

    def _delivery(self, messages: Sequence[Outgoing]) -> Delivery:
        return Delivery(
            self._interaction, self._response, lambda: self.caller, messages
        )

    async def _send_all(self) -> None:
        """Send the command's messages, with whatever its change adds to them."""
        messages = self._outgoing
        if announcement := self._answer.announcement:
            message = PublicMessage.unpack(announcement.payload)
            messages.insert(0, Outgoing(message, False, announcement.entry))
        if revision := self._answer.to_show:
            offer = offering_to_show(messages[-1].message, revision)
            messages[-1] = Outgoing(offer, private=True)
        delivery = self._delivery(messages)
        try:
            await delivery.send(in_place=self.in_place)
        finally:
            if self.if_unanswered and not delivery.has_answered:
                await gm_notices.leave(self.app, self.caller, self.if_unanswered)
            if self._may_have_posts and self._interaction.guild_id:
                await self._interaction.client.outbox_worker.deliver(self.caller.guild)

    async def _send_error(self, error: BaseException) -> None:
        if isinstance(error, Refusal):
            text = str(error)
        else:
            log.error("A command failed", exc_info=error)
            text = _SORRY

        # The pressed message is left alone: another press may just have replaced it.
        if self.in_place and self._response.is_deferred:
            try:
                await self._follow_up(error_message(text))
            finally:
                await self._response.unmark()
        else:
            outgoing = Outgoing(error_message(text), private=True)
            await self._delivery([outgoing]).send(in_place=False)

    async def _follow_up(self, message: Message) -> None:
        await self._delivery([]).follow_up(Outgoing(message, private=True))

    async def _send_notices(self) -> None:
        """Say if the bot is not in the server, and give a GM any notices."""
        client = self._interaction.client
        if not self._guild:
            await retention.note_use_without_bot(self.app, self.caller.guild)
            if client.is_ready():
                await self._follow_up(invitation(client.invite_link))
        if notices := await gm_notices.waiting(self.app, self.caller):
            await self._follow_up(notices_message(notices))
            await gm_notices.clear(self.app, self.caller, notices)

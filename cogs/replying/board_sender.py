"""Posting, editing and pinning boards."""

from contextlib import suppress
from datetime import UTC, datetime

import discord

from cogs.render.public.board import BOARD_HEADING
from cogs.render.public.message import PublicMessage
from cogs.replying.channel_sender import DiscordSender, failures_sorted
from cogs.replying.send_arguments import for_editing, for_sending
from cogs.server_channels import Postable
from engine.common.errors import Refusal
from engine.store.rows.boards import DueBoard
from engine.usecases.posting.board_worker import MessageGone

# Discord's error codes.
_UNKNOWN_MESSAGE = 10008
_NO_ROOM_FOR_A_PIN = 30003

_MESSAGES_SEARCHED = 200
_SECONDS_OF_DOUBT = 60  # between the host's clock and Discord's


class DiscordBoardSender:
    """The `BoardSender` that reaches Discord."""

    def __init__(self, client: discord.Client, sender: DiscordSender) -> None:
        self._client = client
        self._sender = sender

    async def post(self, board: DueBoard) -> int:
        assert board.nonce, "a board is never posted without one"
        channel = await self._channel(board)
        arguments = for_sending(_message(board), _separate_campaign(board))
        with failures_sorted():
            sent = await channel.send(nonce=board.nonce, **arguments)
        return sent.id

    async def find(self, board: DueBoard) -> int | None:
        channel = await self._channel(board)
        if not channel.permissions_for(channel.guild.me).read_message_history:
            raise Refusal(
                "I could not confirm that it arrived, and will not risk a second. Give "
                "me Read Message History there; or if it is missing, use "
                "/campaign announce board: True."
            )
        tried = datetime.fromtimestamp((board.tried_at or 0) - _SECONDS_OF_DOUBT, UTC)
        with failures_sorted():
            async for message in channel.history(after=tried, limit=_MESSAGES_SEARCHED):
                is_ours = message.author == self._client.user
                if is_ours and message.content == BOARD_HEADING:
                    return message.id
        return None

    async def edit(self, board: DueBoard, message: int) -> None:
        channel = await self._channel(board)
        arguments = for_editing(_message(board), _separate_campaign(board))
        with failures_sorted():
            if isinstance(channel, discord.Thread) and channel.archived:
                await channel.edit(archived=False)  # as no edit is allowed until then
            try:
                await channel.get_partial_message(message).edit(**arguments)
            except discord.NotFound as error:
                if error.code == _UNKNOWN_MESSAGE:
                    raise MessageGone from error
                raise

    async def pin(self, board: DueBoard, message: int) -> None:
        channel = await self._channel(board)
        # This is checked first, because Discord bans a bot that is refused too often.
        if not channel.permissions_for(channel.guild.me).pin_messages:
            raise Refusal("Give me Pin Messages there, or pin it yourself.")
        with failures_sorted():
            try:
                await channel.get_partial_message(message).pin()
            except discord.HTTPException as error:
                if error.code == _NO_ROOM_FOR_A_PIN:
                    raise Refusal("That channel is full of pins. Unpin one.") from error
                raise

    async def delete(self, board: DueBoard, message: int) -> None:
        channel = self._client.get_partial_messageable(board.channel)
        with failures_sorted(), suppress(discord.NotFound):
            await channel.get_partial_message(message).delete()

    async def _channel(self, board: DueBoard) -> Postable:
        campaign = board.campaign or board.guild
        return await self._sender.open_channel(board.guild, campaign, board.channel)


def _message(board: DueBoard) -> PublicMessage:
    return PublicMessage.unpack(board.payload.encode())


def _separate_campaign(board: DueBoard) -> int | None:
    return None if board.campaign == board.guild else board.campaign

"""Posting in channels, as opposed to replying to an interaction."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus

import aiohttp
import discord

from cogs.render.public.message import PublicMessage
from cogs.send_arguments import for_sending
from engine.common.errors import Refusal
from engine.common.text import listed
from engine.store.outbox import Post
from engine.usecases.outbox_worker import MaybeSent, NotSent

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
Postable = (
    discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel
)

_SECONDS_BEFORE_A_RETRY = 1  # by discord.py itself


class DiscordSender:
    """The `Sender` that reaches Discord."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def send(self, post: Post) -> int:
        guild = self._client.get_guild(post.guild)
        if not guild or guild.unavailable:
            raise NotSent
        try:
            channel = await postable_channel(guild, post.channel)
        except NETWORK_ERRORS as error:
            raise NotSent from error

        message = PublicMessage.unpack(post.payload)
        with _failures_sorted():
            sent = await channel.send(nonce=post.nonce, **for_sending(message))
        return sent.id

    async def delete(self, post: Post, message: int) -> None:
        channel = self._client.get_partial_messageable(post.channel)
        with _failures_sorted(), suppress(discord.NotFound):
            await channel.get_partial_message(message).delete()


async def postable_channel(guild: discord.Guild, channel_id: int) -> Postable:
    """A server's channel, or a refusal that says why the bot cannot post there.

    This is checked first, because Discord bans a bot that is refused too often.
    """
    try:
        channel = guild.get_channel_or_thread(channel_id)
        if not channel:  # an archived thread is not in the cache
            channel = await guild.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden, discord.InvalidData):
        raise Refusal(
            "That channel is gone, or hidden from me. "
            "Choose another with /campaign announce."
        ) from None
    if not isinstance(channel, Postable):
        raise Refusal(
            "That kind of channel takes no messages. Choose a text channel or a thread."
        )
    if missing := _missing_permissions(channel, guild.me):
        raise Refusal(
            f"I need {listed(missing)} in #{channel.name}. "
            "Grant that, or choose another channel."
        )
    return channel


def _missing_permissions(channel: Postable, member: discord.Member) -> list[str]:
    permissions = channel.permissions_for(member)
    needed = {"View Channel": permissions.view_channel}
    if isinstance(channel, discord.Thread):
        needed["Send Messages in Threads"] = permissions.send_messages_in_threads
    else:
        needed["Send Messages"] = permissions.send_messages
    needed["Embed Links"] = permissions.embed_links
    return [name for name, held in needed.items() if not held]


@contextmanager
def _failures_sorted() -> Iterator[None]:
    """Turn a network error into one of the three failures that a `Sender` has."""
    started = time.monotonic()
    try:
        yield
    except discord.HTTPException as error:
        if error.status >= 500 or error.status == HTTPStatus.TOO_MANY_REQUESTS:
            raise MaybeSent from error
        raise Refusal(
            f"Discord said: {error.text[:100]}. "
            "Check the channel and my permissions in it."
        ) from error
    except aiohttp.ClientConnectorError as error:
        # A quick failure to connect was the only attempt, so nothing went out.
        if time.monotonic() - started < _SECONDS_BEFORE_A_RETRY:
            raise NotSent from error
        raise MaybeSent from error
    except NETWORK_ERRORS as error:
        raise MaybeSent from error

"""Posting in channels, as opposed to replying to an interaction."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus

import aiohttp
import discord

from cogs.render.public.message import PublicMessage
from cogs.replying.send_arguments import for_sending
from cogs.server_channels import (
    Postable,
    location_of,
    postable_channel,
    says_channel_is_gone,
)
from engine.common.errors import Refusal
from engine.store.rows.outbox import Post
from engine.usecases.channels import ChannelClaimed, ChannelGone
from engine.usecases.claim_map import ClaimMap
from engine.usecases.posting.outbox_worker import MaybeSent, NotSent

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

_SECONDS_BEFORE_A_RETRY = 1  # by discord.py itself
_TOKEN_SECONDS = 10 * 60  # of the 15 minutes for which an interaction has one


class DiscordSender:
    """The `Sender` that reaches Discord."""

    def __init__(self, client: discord.Client, claims: ClaimMap) -> None:
        self._client = client
        self._claims = claims
        self._deleters: dict[int, Callable[[], Awaitable[None]]] = {}

    def keep_deleter(self, message: int, delete: Callable[[], Awaitable[None]]) -> None:
        """Keep a way to delete a reply that works even where the bot cannot look."""
        self._deleters[message] = delete
        loop = asyncio.get_running_loop()
        loop.call_later(_TOKEN_SECONDS, self._deleters.pop, message, None)

    async def send(self, post: Post) -> int:
        assert post.nonce, "a reply is never posted without one"
        channel = await self.open_channel(post.guild, post.campaign, post.channel)
        separate_campaign = None if post.campaign == post.guild else post.campaign
        arguments = for_sending(PublicMessage.unpack(post.payload), separate_campaign)
        with failures_sorted():
            sent = await channel.send(nonce=post.nonce, **arguments)
        return sent.id

    async def open_channel(
        self, guild_id: int, campaign: int, channel: int
    ) -> Postable:
        """A channel that a campaign may post in, and that the bot can."""
        guild = self._client.get_guild(guild_id)
        if not guild or guild.unavailable:
            raise NotSent
        try:
            found = await postable_channel(guild, channel)
        except NETWORK_ERRORS as error:
            raise NotSent from error
        if not self._claims.is_open_to(campaign, location_of(guild.id, found)):
            raise ChannelClaimed
        return found

    async def delete(self, post: Post, message: int) -> None:
        channel = self._client.get_partial_messageable(post.channel)
        delete = self._deleters.get(
            message, channel.get_partial_message(message).delete
        )
        with failures_sorted(), suppress(discord.NotFound):
            await delete()


@contextmanager
def failures_sorted() -> Iterator[None]:
    """Turn a network error into one of the three failures that a `Sender` has."""
    started = time.monotonic()
    try:
        yield
    except discord.HTTPException as error:
        if error.status >= 500 or error.status == HTTPStatus.TOO_MANY_REQUESTS:
            raise MaybeSent from error
        if says_channel_is_gone(error):
            raise ChannelGone from error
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

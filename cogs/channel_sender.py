"""Posting in channels, as opposed to replying to an interaction."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus

import aiohttp
import discord

from cogs.render.public.message import PublicMessage
from cogs.send_arguments import for_sending
from cogs.server_channels import location_of, postable_channel
from engine.common.errors import Refusal
from engine.store.outbox import Post
from engine.usecases.claim_map import ClaimMap
from engine.usecases.outbox_worker import MaybeSent, NotSent

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

_SECONDS_BEFORE_A_RETRY = 1  # by discord.py itself


class DiscordSender:
    """The `Sender` that reaches Discord."""

    def __init__(self, client: discord.Client, claims: ClaimMap) -> None:
        self._client = client
        self._claims = claims

    async def send(self, post: Post) -> int:
        guild = self._client.get_guild(post.guild)
        if not guild or guild.unavailable:
            raise NotSent
        try:
            channel = await postable_channel(guild, post.channel)
        except NETWORK_ERRORS as error:
            raise NotSent from error
        if not self._claims.is_open_to(post.campaign, location_of(guild.id, channel)):
            raise Refusal(
                "That channel now belongs to another campaign. "
                "Choose another with /campaign announce or /party add."
            )

        separate_campaign = None if post.campaign == post.guild else post.campaign
        arguments = for_sending(PublicMessage.unpack(post.payload), separate_campaign)
        with _failures_sorted():
            sent = await channel.send(nonce=post.nonce, **arguments)
        return sent.id

    async def delete(self, post: Post, message: int) -> None:
        channel = self._client.get_partial_messageable(post.channel)
        with _failures_sorted(), suppress(discord.NotFound):
            await channel.get_partial_message(message).delete()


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

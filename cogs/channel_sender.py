"""Turning our messages into discord.py's, and posting them in channels."""

import io
import re
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, ClassVar, Self

import aiohttp
import discord
from discord import ui

from cogs.render.message import Button, Message, role_mention, unpacked
from engine.common.errors import Refusal
from engine.common.text import listed
from engine.store.outbox import Post
from engine.usecases.outbox_worker import MaybeSent, NotSent

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
Postable = (
    discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel
)


class ActionButton(
    ui.DynamicItem[ui.Button[ui.View]],
    template=r"ww:(?P<action>\w+)(?P<arguments>(:[^:]*)*)",
):
    """Every button. All that it needs is in its id, so it works after a restart."""

    handlers: ClassVar[dict[str, Callable[..., Awaitable[None]]]] = {}

    @classmethod
    def of(cls, button: Button) -> Self:
        custom_id = ":".join(map(str, ("ww", button.action, *button.arguments)))
        return cls(
            ui.Button(
                label=button.label[:80],
                style=discord.ButtonStyle[button.style],
                custom_id=custom_id,
            )
        )

    @classmethod
    async def from_custom_id(
        cls,
        interaction: discord.Interaction,
        item: ui.Item[Any],
        match: re.Match[str],
        /,
    ) -> Self:
        return cls(ui.Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        _, action, *arguments = self.custom_id.split(":")
        await self.handlers[action](interaction, *arguments)


def contents(message: Message, *, editing: bool = False) -> dict[str, Any]:
    """Keyword arguments for any of discord.py's ways to send or edit."""
    view = ui.View(timeout=None)
    for number, buttons in enumerate(filter(None, message.buttons)):
        for button in buttons:
            item = ActionButton.of(button)
            item.row = number
            view.add_item(item)
    view.stop()  # or discord.py would keep it in memory; `ActionButton` answers for it
    files = [
        discord.File(io.BytesIO(file.data), file.name, description=file.alt)
        for file in message.files
    ]
    found: dict[str, Any] = {
        "embeds": [discord.Embed.from_dict(embed) for embed in message.embeds]
    }
    if view.children or editing:
        found["view"] = view
    if files or editing:
        found["attachments" if editing else "files"] = files
    if message.ping:
        only_that_role = discord.AllowedMentions(
            everyone=False, users=False, roles=[discord.Object(message.ping)]
        )
        found |= {
            "content": role_mention(message.ping),
            "allowed_mentions": only_that_role,
        }
    return found


async def postable(guild: discord.Guild, channel_id: int) -> Postable:
    """Looked up in its own server, and checked first, because Discord bans a bot that is refused too often."""
    try:
        # An archived thread is not in the cache.
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(
            channel_id
        )
    except (discord.NotFound, discord.Forbidden, discord.InvalidData):
        raise Refusal(
            "That channel is gone, or hidden from me. Choose another with /campaign announce."
        ) from None
    if not isinstance(channel, Postable):
        raise Refusal(
            "That kind of channel takes no messages. Choose a text channel or a thread."
        )
    has, thread = channel.permissions_for(guild.me), isinstance(channel, discord.Thread)
    sending = (
        {"Send Messages in Threads": has.send_messages_in_threads}
        if thread
        else {"Send Messages": has.send_messages}
    )
    needs = {
        "View Channel": has.view_channel,
        **sending,
        "Embed Links": has.embed_links,
    }
    if missing := [name for name, held in needs.items() if not held]:
        raise Refusal(
            f"I need {listed(missing)} in #{channel.name}. Grant that, or choose another channel."
        )
    return channel


class DiscordSender:
    """The `Sender` that the postman uses."""

    def __init__(self, client: discord.Client) -> None:
        self.client = client

    async def send(self, post: Post) -> int:
        guild = self.client.get_guild(post.guild)
        if not guild or guild.unavailable:
            raise NotSent
        try:
            channel = await postable(guild, post.channel)
        except NETWORK_ERRORS as error:
            raise NotSent from error
        with _failures_sorted():
            return (
                await channel.send(nonce=post.nonce, **contents(unpacked(post.payload)))
            ).id

    async def delete(self, post: Post, message: int) -> None:
        with _failures_sorted(), suppress(discord.NotFound):
            await (
                self.client.get_partial_messageable(post.channel)
                .get_partial_message(message)
                .delete()
            )


@contextmanager
def _failures_sorted() -> Iterator[None]:
    started = time.monotonic()
    try:
        yield
    except NETWORK_ERRORS as error:
        if (
            isinstance(error, discord.HTTPException)
            and error.status < 500
            and error.status != 429
        ):
            raise Refusal(
                f"Discord said: {error.text[:100]}. Check the channel and my permissions in it."
            ) from error
        # discord.py waits a second before it retries by itself, so a quicker failure to connect was the only attempt.
        if (
            isinstance(error, aiohttp.ClientConnectorError)
            and time.monotonic() - started < 1
        ):
            raise NotSent from error
        raise MaybeSent from error

"""A server's channels: where each is, and whether the bot may post in it."""

from collections.abc import Callable
from typing import Any

import discord

from engine.common.errors import Refusal
from engine.common.text import listed
from engine.usecases.channels import ChannelGone, Location

Channel = discord.abc.GuildChannel | discord.Thread
Postable = (
    discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel
)

STILL_CONNECTING = (
    "I cannot see this server's channels yet. Try again in a moment, "
    "or invite me if only my commands are here."
)
_UNKNOWN_CHANNEL = 10003  # Discord's error code
PRIVATE_CHANNEL = (
    "I cannot see that channel. In its settings, under Permissions, give me "
    "View Channel, Send Messages and Embed Links."
)
THREAD_OF_PRIVATE_CHANNEL = (
    "I cannot see that thread's channel. In its settings, under Permissions, give me "
    "View Channel, Send Messages in Threads and Embed Links."
)
PRIVATE_THREAD = "I am not in that private thread. Mention me there once, to add me."
_PRIVATE_CHANNEL_OR_THREAD = (
    "I cannot see that channel. Give me View Channel, Send Messages and Embed Links "
    "there; or if it is a private thread, mention me in it."
)


def trust_interactions(client: discord.Client) -> None:
    """Have each interaction put its channel's true category in the cache.

    discord.py gives a command its cached channel, even if that has been blanked, and
    drops the whole one that came with the interaction. It offers no public hook.
    """
    parsers = client._connection.parsers
    parse: Callable[[Any], None] = parsers["INTERACTION_CREATE"]

    def parse_with_category(data: dict[str, Any]) -> None:
        whole = data.get("channel", {})
        guild = client.get_guild(int(data.get("guild_id", 0)))
        cached = guild.get_channel(int(whole.get("id", 0))) if guild else None
        if cached and whole.get("parent_id"):
            cached.category_id = int(whole["parent_id"])
        parse(data)

    parsers["INTERACTION_CREATE"] = parse_with_category


def location_of(guild: int, channel: Channel) -> Location:
    """Where a channel is. A thread's category is known only if its parent is cached."""
    if not isinstance(channel, discord.Thread):
        return Location(guild, channel.id, category=channel.category_id)
    category = channel.parent.category_id if channel.parent else None
    return Location(guild, channel.id, parent=channel.parent_id, category=category)


def cached_location(guild: discord.Guild | None, channel_id: int) -> Location | None:
    """Where a channel is, unless it is not cached, or its category may be blanked."""
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if not channel:
        return None
    location = location_of(channel.guild.id, channel)
    return location if location.category or not is_hidden(channel) else None


def is_hidden(channel: Channel) -> bool:
    """Whether the bot cannot view a channel."""
    if isinstance(channel, discord.Thread) and not channel.parent:
        return True
    return not channel.permissions_for(channel.guild.me).view_channel


async def visible_channel(guild: discord.Guild, channel_id: int) -> Channel | None:
    """A server's channel, or None if it is hidden from the bot. It may be gone."""
    found = guild.get_channel_or_thread(channel_id)
    try:  # an archived thread is not in the cache
        found = found or await guild.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden, discord.InvalidData) as error:
        if says_channel_is_gone(error):
            raise ChannelGone from None
        return None
    return None if is_hidden(found) else found


def says_channel_is_gone(error: Exception) -> bool:
    return isinstance(error, discord.NotFound) and error.code == _UNKNOWN_CHANNEL


async def is_gone(guild: discord.Guild, channel_id: int) -> bool:
    """Whether Discord says that a channel does not exist. A list may merely omit it."""
    try:
        await visible_channel(guild, channel_id)
    except ChannelGone:
        return True
    return False


async def postable_channel(guild: discord.Guild, channel_id: int) -> Postable:
    """A server's channel, or a refusal that says why the bot cannot post there.

    This is checked first, because Discord bans a bot that is refused too often.
    """
    channel = await visible_channel(guild, channel_id)
    if not channel:
        raise Refusal(why_hidden(guild, channel_id))
    if reason := why_bot_cannot_post(channel):
        raise Refusal(reason)
    assert isinstance(channel, Postable)
    return channel


def why_hidden(guild: discord.Guild, channel_id: int) -> str:
    if guild.get_thread(channel_id):
        return THREAD_OF_PRIVATE_CHANNEL
    return (
        PRIVATE_CHANNEL if guild.get_channel(channel_id) else _PRIVATE_CHANNEL_OR_THREAD
    )


def why_bot_cannot_post(channel: Channel) -> str | None:
    if not isinstance(channel, Postable):
        return (
            "That kind of channel takes no messages. Choose a text channel or a thread."
        )
    if _is_locked_to(channel, channel.guild.me):
        return "That thread is locked. Unlock it, or choose another channel."
    if missing := _missing_to_post(channel):
        return (
            f"I need {listed(missing)} in #{channel.name}. "
            "Grant that, or choose another channel."
        )
    return None


def bot_can_surely_post(guild: discord.Guild | None, channel_id: int) -> bool:
    """Whether what is cached leaves no doubt of it."""
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if isinstance(channel, discord.Thread) and (channel.is_private() or channel.locked):
        return False
    return isinstance(channel, Postable) and not _missing_to_post(channel)


def _is_locked_to(channel: Channel, member: discord.Member) -> bool:
    if not isinstance(channel, discord.Thread) or not channel.locked:
        return False
    return not channel.permissions_for(member).manage_threads


def _missing_to_post(channel: Channel) -> list[str]:
    """The permissions that the bot lacks for an announcement."""
    permissions = channel.permissions_for(channel.guild.me)
    in_thread = isinstance(channel, discord.Thread)
    missing = missing_to_write(permissions, in_thread=in_thread)
    if not permissions.embed_links:
        missing.append("Embed Links")
    return missing


def missing_to_write(permissions: discord.Permissions, *, in_thread: bool) -> list[str]:
    needed = {"View Channel": permissions.view_channel}
    if in_thread:
        needed["Send Messages in Threads"] = permissions.send_messages_in_threads
    else:
        needed["Send Messages"] = permissions.send_messages
    return [name for name, held in needed.items() if not held]

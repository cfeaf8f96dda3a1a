"""A server's channels: where each is, and who may do what in it."""

import discord

from engine.common.errors import Refusal
from engine.common.text import listed
from engine.usecases.channels import GONE, ChannelFacts, Location

Channel = discord.abc.GuildChannel | discord.Thread
Postable = (
    discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel
)

STILL_CONNECTING = (
    "I cannot see this server's channels yet. Try again in a moment, "
    "or invite me if only my commands are here."
)


class ServerChannels:
    """The `Channels` of one server, as they are for one member."""

    def __init__(self, guild: discord.Guild | None, member: discord.Member) -> None:
        """With no guild, the bot is not in the server, and knows of no channel."""
        self._known_guild = guild
        self._member = member

    @property
    def _guild(self) -> discord.Guild:
        if not self._known_guild or self._known_guild.unavailable:
            raise Refusal(STILL_CONNECTING)
        return self._known_guild

    async def look_up(self, channel: int) -> ChannelFacts:
        found = await find_channel(self._guild, channel)
        if not found:
            return ChannelFacts()
        return ChannelFacts(
            location_of(self._guild.id, found),
            caller_can_write=not _missing_to_write(found, self._member),
            why_bot_cannot_post=_why_bot_cannot_post(found),
        )

    async def bot_can_ping_any_role(self, channel: int) -> bool:
        found = await find_channel(self._guild, channel)
        return bool(found and found.permissions_for(self._guild.me).mention_everyone)

    def caller_can_view(self, channel: int) -> bool:
        found = self._guild.get_channel(channel)
        if not found:
            return False
        channels = [found]
        if isinstance(found, discord.CategoryChannel):
            channels += found.channels
        return any(each.permissions_for(self._member).view_channel for each in channels)

    def caller_can_manage(self, channel: int) -> bool:
        found = self._guild.get_channel(channel)
        return found is not None and found.permissions_for(self._member).manage_channels

    def is_gone(self, channel: int) -> bool:
        return self._guild.get_channel(channel) is None


def location_of(guild: int, channel: Channel) -> Location:
    """Where a channel is. A thread's category is known only if its parent is cached."""
    if not isinstance(channel, discord.Thread):
        return Location(guild, channel.id, category=channel.category_id)
    category = channel.parent.category_id if channel.parent else None
    return Location(guild, channel.id, parent=channel.parent_id, category=category)


async def find_channel(guild: discord.Guild, channel_id: int) -> Channel | None:
    """A server's channel, unless it is gone or hidden from the bot."""
    if cached := guild.get_channel_or_thread(channel_id):
        return cached
    try:  # an archived thread is not in the cache
        return await guild.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden, discord.InvalidData):
        return None


async def postable_channel(guild: discord.Guild, channel_id: int) -> Postable:
    """A server's channel, or a refusal that says why the bot cannot post there.

    This is checked first, because Discord bans a bot that is refused too often.
    """
    channel = await find_channel(guild, channel_id)
    if reason := _why_bot_cannot_post(channel) if channel else GONE:
        raise Refusal(reason)
    assert isinstance(channel, Postable)
    return channel


def _why_bot_cannot_post(channel: Channel) -> str | None:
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
    missing = _missing_to_write(channel, channel.guild.me)
    if not channel.permissions_for(channel.guild.me).embed_links:
        missing.append("Embed Links")
    return missing


def _missing_to_write(channel: Channel, member: discord.Member) -> list[str]:
    permissions = channel.permissions_for(member)
    needed = {"View Channel": permissions.view_channel}
    if isinstance(channel, discord.Thread):
        needed["Send Messages in Threads"] = permissions.send_messages_in_threads
    else:
        needed["Send Messages"] = permissions.send_messages
    return [name for name, held in needed.items() if not held]

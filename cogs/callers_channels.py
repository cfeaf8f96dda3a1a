"""What a caller may do in a server's channels.

Discord blanks a channel that the bot cannot view, so what is cached of it says nothing
of anyone's rights. An interaction still tells the truth about its own channel and any
that it names. Whatever else is hidden is unknown.
"""

from typing import Any, NamedTuple

import discord

from cogs.server_channels import (
    PRIVATE_CHANNEL,
    PRIVATE_THREAD,
    STILL_CONNECTING,
    THREAD_OF_PRIVATE_CHANNEL,
    Channel,
    cached_location,
    is_hidden,
    location_of,
    missing_to_write,
    visible_channel,
    why_bot_cannot_post,
    why_hidden,
)
from engine.common.errors import Refusal
from engine.usecases.channels import ChannelFacts, ChannelGone, Location


class _Told(NamedTuple):
    """What an interaction says of a channel."""

    kind: discord.ChannelType
    inside: int | None  # a thread's channel, or a channel's category
    permissions: discord.Permissions  # the caller's

    @property
    def is_thread(self) -> bool:
        return self.kind.name.endswith("thread")


class CallersChannels:
    """The `Channels` of one server, as they are for the caller of an interaction."""

    def __init__(
        self, interaction: discord.Interaction[Any], member: discord.Member
    ) -> None:
        self._interaction = interaction
        self._member = member
        self._told = _told_by(interaction)

    @property
    def _guild(self) -> discord.Guild:
        guild = self._interaction.client.get_guild(self._member.guild.id)
        if not isinstance(guild, discord.Guild) or guild.unavailable:
            raise Refusal(STILL_CONNECTING)
        return guild

    async def look_up(self, channel: int) -> ChannelFacts:
        try:
            found = await visible_channel(self._guild, channel)
        except ChannelGone as gone:
            return ChannelFacts(why_bot_cannot_post=str(gone))
        told = self._told.get(channel)
        if found:
            permissions = (
                told.permissions if told else found.permissions_for(self._member)
            )
            is_thread = isinstance(found, discord.Thread)
            return ChannelFacts(
                location_of(self._guild.id, found),
                caller_can_write=not missing_to_write(permissions, in_thread=is_thread),
                why_bot_cannot_post=why_bot_cannot_post(found),
            )
        if told:
            return self._as_told(channel, told)
        location = cached_location(self._guild, channel)
        return ChannelFacts(location, None, why_hidden(self._guild, channel))

    def _as_told(self, channel: int, told: _Told) -> ChannelFacts:
        """The facts of a channel that only the interaction knows."""
        guild = self._guild
        can_write = not missing_to_write(told.permissions, in_thread=told.is_thread)
        if not told.is_thread:
            location = Location(guild.id, channel, category=told.inside)
            return ChannelFacts(location, can_write, PRIVATE_CHANNEL)

        parent = guild.get_channel(told.inside or 0)
        category = parent.category_id if parent else None
        location = Location(guild.id, channel, told.inside, category)
        if parent and not is_hidden(parent):
            return ChannelFacts(location, can_write, PRIVATE_THREAD)
        advice = THREAD_OF_PRIVATE_CHANNEL
        if told.kind is discord.ChannelType.private_thread:
            advice += " Then mention me in the thread."
        return ChannelFacts(location, can_write, advice)

    async def bot_can_ping_any_role(self, channel: int) -> bool:
        if channel == self._interaction.channel_id:
            return self._interaction.app_permissions.mention_everyone
        try:
            found = await visible_channel(self._guild, channel)
        except ChannelGone:
            return False
        return bool(found and found.permissions_for(self._guild.me).mention_everyone)

    def caller_can_view(self, channel: int) -> bool | None:
        here = self._interaction.channel
        assert isinstance(here, Channel), "a caller is in one"
        if channel in location_of(self._guild.id, here).nearest_first:
            return True
        found = self._guild.get_channel(channel)
        if not found:
            return None
        channels = [found]
        if isinstance(found, discord.CategoryChannel):
            channels += found.channels
        known = [each for each in channels if not is_hidden(each)]
        if any(each.permissions_for(self._member).view_channel for each in known):
            return True
        return False if known == channels else None

    def caller_can_manage(self, channel: int) -> bool | None:
        found = self._guild.get_channel(channel)
        if not found or is_hidden(found):
            return None
        return found.permissions_for(self._member).manage_channels


def _told_by(interaction: discord.Interaction[Any]) -> dict[int, _Told]:
    told = {}
    data: dict[str, Any] = dict(interaction.data or {})
    for option in data.get("resolved", {}).get("channels", {}).values():
        told[int(option["id"])] = _Told(
            discord.ChannelType(option["type"]),
            inside=int(option.get("parent_id") or 0) or None,
            permissions=discord.Permissions(int(option["permissions"])),
        )
    here = interaction.channel
    if isinstance(here, Channel):
        inside = (
            here.parent_id if isinstance(here, discord.Thread) else here.category_id
        )
        told[here.id] = _Told(here.type, inside, interaction.permissions)
    return told

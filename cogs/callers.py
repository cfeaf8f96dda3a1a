"""Who is behind an interaction, and which campaign it is for."""

import discord

from cogs.client import Interaction
from cogs.server_channels import (
    STILL_CONNECTING,
    Channel,
    location_of,
    missing_to_write,
)
from engine.common.errors import Refusal
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.posting.reply_or_post import Answer


def member_of(interaction: Interaction) -> discord.Member:
    if not isinstance(interaction.user, discord.Member):
        raise Refusal("That works only in a server.")
    return interaction.user


def caller_of(interaction: Interaction, answer: Answer | None = None) -> Caller:
    """The caller of a command, which is for the campaign of its channel."""
    member = member_of(interaction)
    channel = interaction.channel
    if not isinstance(channel, Channel):
        raise Refusal(STILL_CONNECTING)
    location = location_of(member.guild.id, channel)

    claims = interaction.client.app.claims
    category_is_unknown = isinstance(channel, discord.Thread) and not channel.parent
    could_matter = claims.in_server(location.guild) and not claims.nearest(location)
    if category_is_unknown and could_matter:
        raise Refusal(STILL_CONNECTING)

    permissions = interaction.permissions
    in_thread = isinstance(channel, discord.Thread)
    return Caller(
        location=location,
        campaign=claims.campaign_at(location),
        user=member.id,
        roles=frozenset(role.id for role in member.roles),
        manager=permissions.manage_guild or permissions.administrator,
        manages_channel=permissions.manage_channels,
        can_write=not missing_to_write(permissions, in_thread=in_thread),
        answer=answer or Answer(),
    )


def require_open_channel(presser: Caller, app: App) -> None:
    """Refuse a button whose campaign has lost the channel that it is in."""
    if not app.claims.is_open_to(presser.campaign, presser.location):
        raise Refusal(
            "This channel has been given to another campaign since that button was "
            "made, so it did nothing."
        )

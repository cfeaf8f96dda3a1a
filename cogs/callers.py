"""Who is behind an interaction, and which campaign it is for."""

from dataclasses import replace

import discord

from cogs.client import Interaction
from cogs.server_channels import STILL_CONNECTING, Channel, location_of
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
    can_write = permissions.send_messages
    if isinstance(channel, discord.Thread):
        can_write = permissions.send_messages_in_threads
    return Caller(
        location=location,
        campaign=claims.campaign_at(location),
        user=member.id,
        roles=frozenset(role.id for role in member.roles),
        manager=permissions.manage_guild or permissions.administrator,
        manages_channel=permissions.manage_channels,
        can_write=can_write,
        answer=answer or Answer(),
    )


def as_presser(caller: Caller, app: App, separate_campaign: int | None) -> Caller:
    """The presser of a button, which is for the campaign that posted it."""
    campaign = separate_campaign or caller.guild
    if not app.claims.is_open_to(campaign, caller.location):
        raise Refusal(
            "This channel has been given to another campaign since that button was "
            "made, so it did nothing."
        )
    return replace(caller, campaign=campaign)

"""Hearing of deleted channels and roles, and finding those that went unheard."""

from contextlib import suppress

import discord
from discord.ext import commands

from cogs.client import Client
from cogs.replying.channel_sender import NETWORK_ERRORS
from cogs.server_channels import is_gone
from engine.usecases.server import deletions


class Deletions(commands.Cog):
    """The listeners."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._app = client.app

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await deletions.release_channel(self._app, channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await deletions.release_channel(self._app, event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._check_roles(role.guild)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild in self._client.guilds:
            await self._catch_up(guild)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        if self._client.is_ready():  # until then, `on_ready` is about to see to it
            await self._catch_up(guild)

    async def _catch_up(self, guild: discord.Guild) -> None:
        """Find what was deleted while the bot was away."""
        if guild.unavailable:
            return
        await self._check_roles(guild)
        for channel in self._app.claims.in_server(guild.id):
            with suppress(*NETWORK_ERRORS):  # its next post will find out
                if await is_gone(guild, channel):
                    await deletions.release_channel(self._app, guild.id, channel)

    async def _check_roles(self, guild: discord.Guild) -> None:
        roles = {role.id for role in guild.roles}
        await deletions.check_roles(self._app, guild.id, roles)

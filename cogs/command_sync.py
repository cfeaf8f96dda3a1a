"""Registering the slash commands with Discord, when they have changed."""

import logging
from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands, tasks

from cogs.client import Client
from cogs.replying.channel_sender import NETWORK_ERRORS
from engine.store.rows import command_scope

# What we set in a command. Discord's copy has more, such as ids.
_FIELDS = (
    "name",
    "description",
    "type",
    "options",
    "required",
    "autocomplete",
    "choices",
    "value",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "channel_types",
    "default_member_permissions",
    "contexts",
    "integration_types",
)
log = logging.getLogger(__name__)


class CommandSync(commands.Cog):
    """Puts the commands everywhere, or in a `dev_guild` alone. It is loaded last."""

    def __init__(self, client: Client, dev_guild: int | None) -> None:
        self._client = client
        self._dev_guild = dev_guild

    async def cog_load(self) -> None:
        if self._dev_guild:
            self._client.tree.copy_global_to(guild=discord.Object(self._dev_guild))
            self._client.tree.clear_commands(guild=None)
        if not await self._try_to_sync():
            self.retries.start()

    async def cog_unload(self) -> None:
        self.retries.cancel()

    @tasks.loop(seconds=30)
    async def retries(self) -> None:
        if await self._try_to_sync():
            self.retries.stop()

    async def _try_to_sync(self) -> bool:
        try:
            await self._sync()
        except discord.Forbidden:  # only the host can mend that
            raise
        except NETWORK_ERRORS as error:
            log.warning("Could not register my commands, and will try again: %r", error)
            return False
        return True

    async def _sync(self) -> None:
        """Discord lists a command twice if it is in two scopes, so clear the others."""
        database = self._client.app.database
        earlier = await command_scope.dev_guild(database)
        if earlier and earlier != self._dev_guild:
            with suppress(discord.Forbidden, discord.NotFound):  # it has left that one
                await self._sync_scope(earlier)
        if earlier != self._dev_guild:
            await command_scope.set_dev_guild(database, self._dev_guild)
        if self._dev_guild:
            await self._sync_scope(self._dev_guild)
        await self._sync_scope(None)

    async def _sync_scope(self, guild_id: int | None) -> None:
        tree = self._client.tree
        http = self._client.http
        application = self._client.application_id or 0
        if guild_id:
            theirs = await http.get_guild_commands(application, guild_id)
        else:
            theirs = await http.get_global_commands(application)

        guild = discord.Object(guild_id) if guild_id else None
        ours = [command.to_dict(tree) for command in tree.get_commands(guild=guild)]
        if _by_name(ours) != _by_name(theirs):
            await tree.sync(guild=guild)


def _by_name(payloads: list[Any]) -> dict[str, object]:
    return {payload["name"]: _essence(payload) for payload in payloads}


def _essence(part: object) -> object:
    """Part of a command, without what Discord adds or leaves out as a default."""
    if isinstance(part, list):
        return [_essence(each) for each in part]
    if not isinstance(part, dict):
        return str(part)
    given = {field: part.get(field) for field in _FIELDS}
    return {
        field: _essence(value)
        for field, value in given.items()
        if value is not False and value not in (None, [])
    }

"""A simulated Discord server with the real bot in it."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import discord
import simcord
from discord import app_commands

from bot import Weatherwright
from engine.campaign import rolling
from engine.store.database import Database
from engine.usecases.app import App

GUILD_ID = 1_000_000_000_000_000_000  # fixed, so that the campaign is found again


@dataclass(frozen=True)
class Playground:
    """The server, and those who are in it."""

    env: simcord.Env
    bot: Weatherwright
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    gm: simcord.MemberActor
    player: simcord.MemberActor

    @property
    def commands(self) -> dict[str, app_commands.Command]:  # type: ignore[type-arg]
        """Every command that can be run, by its whole name."""
        return {
            command.qualified_name: command
            for command in self.bot.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        }


@asynccontextmanager
async def open_playground(
    path: Path,
    now: Callable[[], float] = time.time,
    new_seed: Callable[[], str] = rolling.new_seed,
) -> AsyncIterator[Playground]:
    """A server with a GM, a player, #general and #weather."""
    async with AsyncExitStack() as cleanup:
        database = await cleanup.enter_async_context(
            aclosing(await Database.open(path))
        )
        bot = Weatherwright(await App.start(database, now, new_seed))
        env = simcord.Env(bot, shard_count=1, settle_timeout=120)
        env.backend.bot_user.name = "Weatherwright"
        await env.start()
        cleanup.push_async_callback(env.shutdown)

        guild = env.create_guild("Playground", id=GUILD_ID)
        channel = guild.create_text_channel("general")
        guild.create_text_channel("weather")
        manage_server = discord.Permissions(manage_guild=True)
        managers = guild.create_role("Managers", permissions=manage_server)
        gm = guild.add_member(env.create_user("GM"), roles=[managers])
        player = guild.add_member(env.create_user("Player"))
        await env.settle()
        yield Playground(env, bot, guild, channel, gm, player)
        env.raise_errors()

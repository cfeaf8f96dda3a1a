"""A simulated Discord server with the real bot in it."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import discord
import simcord
from discord import app_commands

from bot import Weatherwright
from engine.campaign.weather import rolling
from engine.store.database import Database
from engine.store.rows import boards, outbox
from engine.usecases.app import App

Command: TypeAlias = app_commands.Command[Any, ..., Any]

GUILD_ID = 1_000_000_000_000_000_000  # fixed, so that the campaign is found again
PULSE_SECONDS = 5  # of the bot's background loops
_CATEGORIES = {"Wilderness": ("scouts", "camp"), "Other games": ("reach", "tavern")}


@dataclass(frozen=True)
class Playground:
    """The server, and those who are in it."""

    env: simcord.Env
    bot: Weatherwright
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle  # #general
    gm: simcord.MemberActor
    player: simcord.MemberActor

    @property
    def commands(self) -> dict[str, Command]:
        """Every command that can be run, by its whole name."""
        return {
            command.qualified_name: command
            for command in self.bot.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        }

    @property
    def people(self) -> dict[str, simcord.MemberActor]:
        return {person.name: person for person in (self.gm, self.player)}

    @property
    def roles(self) -> dict[str, simcord.RoleHandle]:
        """The roles by name, without the one that simcord gives the bot."""
        bots_name = self.bot.user.name if self.bot.user else None
        return {
            name: role for name, role in self.guild.roles.items() if name != bots_name
        }

    @property
    def channels(self) -> dict[str, simcord.ChannelHandle]:
        """The channels that take messages, by name."""
        return {
            name: channel
            for name, channel in self.guild.channels.items()
            if not isinstance(self.bot.get_channel(channel.id), discord.CategoryChannel)
        }


@asynccontextmanager
async def open_playground(
    path: Path,
    now: Callable[[], float] = time.time,
    new_seed: Callable[[], str] = rolling.new_seed,
    *,
    furnished: bool = False,
) -> AsyncIterator[Playground]:
    """A server with a GM, a player, #general and #weather.

    Ids go by the order of creation, and a saved campaign refers to them. So whatever
    is added to the server must be created last.
    """
    async with AsyncExitStack() as cleanup:
        database = await cleanup.enter_async_context(
            aclosing(await Database.open(path))
        )
        bot = Weatherwright(await App.start(database, now, new_seed))
        env = simcord.Env(bot, shard_count=1, settle_timeout=120)
        await env.start()
        cleanup.push_async_callback(env.shutdown)

        guild = env.create_guild("Playground", id=GUILD_ID)
        channel = guild.create_text_channel("general")
        guild.create_text_channel("weather")
        manage_server = discord.Permissions(manage_guild=True)
        managers = guild.create_role("Managers", permissions=manage_server)
        gm = guild.add_member(env.create_user("GM"), roles=[managers])
        player = guild.add_member(env.create_user("Player"))
        playground = Playground(env, bot, guild, channel, gm, player)
        if furnished:  # before the bot looks, or it would take those for deleted
            await furnish(playground)
        await env.settle()
        yield playground
        env.raise_errors()


async def furnish(playground: Playground) -> None:
    """Add what it takes to try parties, separate campaigns, pings and a GM role."""
    guild = playground.guild
    for name, channels in _CATEGORIES.items():
        category = guild.create_category(name)
        for channel in channels:
            guild.create_text_channel(channel, category=category)
    players = guild.create_role("Players", mentionable=True)
    guild.add_member(playground.player.user, roles=[players])
    await playground.env.settle()


async def resume(playground: Playground) -> None:
    """Go on from an earlier run, whose messages are gone and whose ids will recur."""
    await outbox.forget_all_sent(playground.bot.app.database)
    await boards.forget_messages(playground.bot.app.database)
    await playground.env.advance_time(PULSE_SECONDS)  # real time catches up

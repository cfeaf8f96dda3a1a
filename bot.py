"""Weatherwright: settings, then the store, then the cogs, then Discord."""

import asyncio
import gc
import logging
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from pathlib import Path

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands
from dotenv import find_dotenv, load_dotenv

from cogs.background import Background
from cogs.channel_sender import ActionButton
from cogs.client import PERMISSIONS, Client, Interaction
from cogs.commands.campaign import Campaign
from cogs.commands.party import Party
from cogs.commands.region import Region
from cogs.commands.weather import Weather
from cogs.commands.windchill import WindChill
from cogs.components import handlers
from cogs.reply import Reply
from engine.store.database import Database, DatabaseUnavailable
from engine.systems import table_files
from engine.usecases.app import App
from engine.views.read_aloud import phrasebook

COMMAND_COGS: tuple[type[commands.Cog], ...] = (
    Weather,
    WindChill,
    Campaign,
    Region,
    Party,
)
log = logging.getLogger("weatherwright")


class Weatherwright(Client):
    def __init__(self, app: App, dev_guild: int | None = None) -> None:
        super().__init__(app)
        self.dev_guild = discord.Object(dev_guild) if dev_guild else None

    async def setup_hook(self) -> None:
        ActionButton.handlers.update(
            {handler.__name__: handler for handler in handlers.HANDLERS}
        )
        self.add_dynamic_items(ActionButton)
        self.tree.error(_explain)
        for cog in *(kind() for kind in COMMAND_COGS), Background(self):
            await self.add_cog(cog)
        invite = discord.utils.oauth_url(
            self.application_id or 0, permissions=PERMISSIONS
        )
        log.info("Invite me to a server: %s", invite)
        if self.dev_guild:
            self.tree.copy_global_to(guild=self.dev_guild)
        await self.tree.sync(guild=self.dev_guild)


async def _explain(
    interaction: Interaction, error: app_commands.AppCommandError
) -> None:
    """For errors from before a command could start."""
    async with Reply(interaction):
        raise error


def setting(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def read_settings() -> None:
    try:
        load_dotenv(find_dotenv(usecwd=True), encoding="utf-8-sig")
    except UnicodeDecodeError:
        sys.exit("Your .env file is not UTF-8 text. Save it as UTF-8.")


def tune_interpreter() -> None:
    gc.freeze()  # so that collections do not walk the libraries and tables again and again
    sys.setswitchinterval(
        0.001
    )  # how long a thread that is rolling years of weather can keep the event loop waiting


async def serve(token: str, path: Path, dev_guild: int | None) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in signal.SIGTERM, signal.SIGINT:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    # Enough threads that a small job never queues behind other servers' large ones.
    loop.set_default_executor(ThreadPoolExecutor(32))
    async with (
        aclosing(await Database.open(path)) as database,
        Weatherwright(App(database), dev_guild) as bot,
    ):
        running, stopped = (
            asyncio.create_task(bot.start(token)),
            asyncio.create_task(stopping.wait()),
        )
        await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running


def main() -> None:
    read_settings()
    token, dev_guild, level = (
        setting("DISCORD_TOKEN"),
        setting("DEV_GUILD_ID"),
        setting("LOG_LEVEL", "INFO").upper(),
    )
    if not token:
        sys.exit(
            "DISCORD_TOKEN is not set. Copy .env.example to .env and put your bot's token in it."
        )
    if dev_guild and not dev_guild.isdecimal():
        sys.exit(
            "DEV_GUILD_ID must be a server's numeric ID. Correct it in .env, or leave it empty."
        )
    if level not in logging.getLevelNamesMapping():
        sys.exit(
            "LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR. Correct it in .env, or leave it empty."
        )
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[level])
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

    for name in (
        table_files.SYSTEMS
    ):  # a fault in a table file shows now, not in the middle of a game
        table_files.standard_tables(name)
    phrasebook()
    tune_interpreter()
    try:
        asyncio.run(
            serve(
                token,
                Path(setting("DATABASE_PATH", "weatherwright.db")).expanduser(),
                int(dev_guild or 0) or None,
            )
        )
    except DatabaseUnavailable as error:
        sys.exit(str(error))
    except discord.LoginFailure:
        sys.exit(
            "Discord rejected DISCORD_TOKEN. Reset the token on the developer portal's Bot page, and put it in .env."
        )
    except discord.Forbidden:
        sys.exit(
            "Discord refused to register my commands. If DEV_GUILD_ID is set, invite me to that server first."
        )
    except aiohttp.ClientConnectionError as error:
        sys.exit(
            f"Cannot reach Discord ({error}). Check this machine's network, and start me again."
        )


if __name__ == "__main__":
    main()

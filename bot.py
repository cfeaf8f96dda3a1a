"""Weatherwright on Discord: read the settings, open the database, load the cogs."""

import asyncio
import gc
import logging
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands
from dotenv import find_dotenv, load_dotenv

from cogs.background import Background
from cogs.client import Client, Interaction
from cogs.command_sync import CommandSync
from cogs.commands.campaign import CampaignCommands
from cogs.commands.party import PartyCommands
from cogs.commands.region import RegionCommands
from cogs.commands.weather import WeatherCommands
from cogs.commands.windchill import WindChillCommand
from cogs.components.button_press import ButtonPress, on_interaction
from cogs.deletions import Deletions
from cogs.replying.reply import Reply
from engine.store.database import Database, DatabaseUnavailable
from engine.systems.table_files import SYSTEMS, standard_tables
from engine.usecases.app import App
from engine.views.public.read_aloud import phrasebook

COMMAND_COGS: tuple[type[commands.Cog], ...] = (
    WeatherCommands,
    WindChillCommand,
    CampaignCommands,
    RegionCommands,
    PartyCommands,
)
_WORKER_THREADS = 4  # the `WorkQueue` lets slow work take only two
_TOKEN_WAS_RESET = 4004  # the gateway's close code
_NEW_TOKEN = (
    "Discord rejected DISCORD_TOKEN. Reset the token on the developer portal's Bot "
    "page, and put it in .env."
)
log = logging.getLogger("weatherwright")


class Weatherwright(Client):
    """The whole bot. With a `dev_guild`, its commands go to that server alone."""

    def __init__(self, app: App, dev_guild: int | None = None) -> None:
        super().__init__(app)
        self._dev_guild = dev_guild

    async def setup_hook(self) -> None:
        self.add_dynamic_items(ButtonPress)
        self.add_listener(on_interaction)
        self.tree.error(_explain_early_error)
        for cog_class in COMMAND_COGS:
            await self.add_cog(cog_class())
        await self.add_cog(Background(self))
        await self.add_cog(Deletions(self))

        log.info("Invite me to a server: %s", self.invite_link)
        await self.add_cog(CommandSync(self, self._dev_guild))


async def _explain_early_error(
    interaction: Interaction, error: app_commands.AppCommandError
) -> None:
    """Reply to an error from before a command could start."""
    async with Reply(interaction):
        raise error


@dataclass(frozen=True)
class HostSettings:
    """What the host has put in `.env`, or in the environment."""

    token: str
    database: Path
    dev_guild: int | None
    log_level: int


def load_env_file() -> None:
    try:
        load_dotenv(find_dotenv(usecwd=True), encoding="utf-8-sig")
    except UnicodeDecodeError:
        sys.exit("Your .env file is not UTF-8 text. Save it as UTF-8.")


def setting(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def read_settings() -> HostSettings:
    """The settings. A bad one ends the process, with a line of advice."""
    load_env_file()
    token = setting("DISCORD_TOKEN")
    if not token:
        sys.exit(
            "DISCORD_TOKEN is not set. "
            "Copy .env.example to .env and put your bot's token in it."
        )
    dev_guild = setting("DEV_GUILD_ID", "0")
    if not dev_guild.isdecimal():
        sys.exit(
            "DEV_GUILD_ID must be a server's numeric ID. "
            "Correct it in .env, or leave it empty."
        )
    log_level = logging.getLevelNamesMapping().get(setting("LOG_LEVEL", "INFO").upper())
    if log_level is None:
        sys.exit(
            "LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR. "
            "Correct it in .env, or leave it empty."
        )
    return HostSettings(
        token=token,
        database=Path(setting("DATABASE_PATH", "weatherwright.db")).expanduser(),
        dev_guild=int(dev_guild) or None,
        log_level=log_level,
    )


def silence_voice_warnings() -> None:
    """Stop discord.py from asking for the packages that voice would need."""
    discord.VoiceClient.warn_nacl = False
    discord.VoiceClient.warn_dave = False


def tune_interpreter() -> None:
    # So that collections do not walk the libraries and tables again and again.
    gc.freeze()
    # How long a thread that is rolling years of weather can keep the loop waiting.
    sys.setswitchinterval(0.0003)


async def serve(settings: HostSettings) -> None:
    """Run the bot until it fails, or the process is told to stop."""
    loop = asyncio.get_running_loop()
    loop.set_default_executor(ThreadPoolExecutor(_WORKER_THREADS))
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))

    async with (
        aclosing(await Database.open(settings.database)) as database,
        Weatherwright(await App.start(database), settings.dev_guild) as bot,
    ):
        running = asyncio.create_task(bot.start(settings.token))
        stopped = asyncio.create_task(stopping.wait())
        await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running


def main() -> None:
    settings = read_settings()
    discord.utils.setup_logging(level=settings.log_level)
    silence_voice_warnings()
    # A fault in a table file shows now, not in the middle of a game.
    for name in SYSTEMS:
        standard_tables(name)
    phrasebook()
    tune_interpreter()

    try:
        asyncio.run(serve(settings))
    except DatabaseUnavailable as error:
        sys.exit(str(error))
    except discord.LoginFailure:
        sys.exit(_NEW_TOKEN)
    except discord.ConnectionClosed as error:
        if error.code != _TOKEN_WAS_RESET:
            raise
        sys.exit(_NEW_TOKEN)
    except discord.DiscordServerError as error:
        sys.exit(f"Discord is having trouble ({error.status}). Start me again later.")
    except discord.Forbidden:
        sys.exit(
            "Discord refused to register my commands. "
            "If DEV_GUILD_ID is set, invite me to that server first."
        )
    except aiohttp.ClientConnectionError as error:
        sys.exit(
            f"Cannot reach Discord ({error}). "
            "Check this machine's network, and start me again."
        )


if __name__ == "__main__":
    main()

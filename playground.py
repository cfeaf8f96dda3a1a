"""The real bot on a simulated Discord: a local page, or commands answered in the terminal."""

import asyncio
import re
import shlex
import signal
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import discord
import simcord
from discord import app_commands

from bot import Weatherwright
from engine.campaign.rolling import new_seed
from engine.store.database import Database, DatabaseUnavailable
from engine.usecases import real_time
from engine.usecases.app import App

DATABASE, DOWNLOADS = Path("playground.db"), Path("playground-files")
_GUILD = 1_000_000_000_000_000_000
_OPTION = re.compile(r"([a-z]+):(.*)", re.DOTALL)


@dataclass(frozen=True)
class Table:
    env: simcord.Env
    bot: Weatherwright
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    gm: simcord.MemberActor
    player: simcord.MemberActor


@asynccontextmanager
async def open_table(
    path: Path,
    now: Callable[[], float] = time.time,
    seeds: Callable[[], str] = new_seed,
) -> AsyncIterator[Table]:
    """A server with a GM, a player, #general and #weather."""
    async with AsyncExitStack() as cleanup:
        database = await cleanup.enter_async_context(
            aclosing(await Database.open(path))
        )
        bot = Weatherwright(App(database, now, seeds))
        env = simcord.Env(bot, shard_count=1, settle_timeout=120)
        env.backend.bot_user.name = "Weatherwright"
        await env.start()
        cleanup.push_async_callback(env.shutdown)
        guild = env.create_guild("Playground", id=_GUILD)
        channel = guild.create_text_channel("general")
        guild.create_text_channel("weather")
        managers = guild.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        gm = guild.add_member(env.create_user("GM"), roles=[managers])
        player = guild.add_member(env.create_user("Player"))
        await env.settle()
        yield Table(env, bot, guild, channel, gm, player)
        env.raise_errors()


def parse(table: Table, line: str) -> tuple[str, dict[str, Any]]:
    """`/weather set condition:Heavy Fog lasts:2h`. Values with no name fill the options in order."""
    lexer = shlex.shlex(line.strip().removeprefix("/"), posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.escape, lexer.commenters = (
        True,
        '"',
        "",
        "",
    )
    words = list(lexer)
    commands = {
        c.qualified_name: c
        for c in table.bot.tree.walk_commands()
        if isinstance(c, app_commands.Command)
    }
    name = next(
        (name for name in commands if name.split() == words[: len(name.split())]), None
    )
    if not name:
        raise ValueError(
            f"There is no such command. Try one of: {', '.join(f'/{name}' for name in commands)}"
        )
    parameters = {parameter.name: parameter for parameter in commands[name].parameters}
    unnamed = [key for key, each in parameters.items() if each.required] or list(
        parameters
    )[:1]
    typed: dict[str, str] = {}
    current = ""
    for word in words[len(name.split()) :]:
        if option := _OPTION.fullmatch(word):
            current, word, unnamed = option[1], option[2], []
        elif unnamed:
            current = unnamed.pop(0)
        if current not in parameters:
            raise ValueError(f"/{name} takes {', '.join(parameters) or 'no options'}.")
        typed[current] = f"{typed.get(current, '')} {word}".strip()
    return name, {
        key: _value(table, parameters[key].type, text) for key, text in typed.items()
    }


def _value(table: Table, kind: discord.AppCommandOptionType, text: str) -> Any:
    named: dict[str, Any] = {
        "boolean": {
            "true": True,
            "yes": True,
            "on": True,
            "false": False,
            "no": False,
            "off": False,
        },
        "channel": table.guild.channels,
        "role": {name.lower(): role for name, role in table.guild.roles.items()},
    }
    if kind.name in named:
        if (key := text.lower().lstrip("#@")) not in named[kind.name]:
            raise ValueError(f"{text} is not one of {', '.join(named[kind.name])}.")
        return named[kind.name][key]
    if kind.name == "attachment":
        return Path(text).name, Path(text).read_bytes()
    return int(text) if kind.name == "integer" else text


async def run_command(table: Table, line: str) -> None:
    """As the GM, who says yes when asked to confirm."""
    name, options = parse(table, line)
    print(f"\n> {line}")
    shown = {message.id: message.embeds for message in _messages(table)}
    asked = (await table.gm.slash(table.channel, name, **options)).response
    await _show_changes(table, shown)
    if asked and any(
        button.get("label") == "Confirm"
        for row in asked.components
        for button in row["components"]
    ):
        print("\n> Confirm")
        await table.gm.click(asked, label="Confirm")
        await _show_changes(table, shown)


async def _show_changes(table: Table, shown: dict[int, list[discord.Embed]]) -> None:
    for message in _messages(table):
        if shown.get(message.id) != message.embeds:
            shown[message.id] = message.embeds
            await _show(table, message)


def _messages(table: Table) -> list[discord.Message]:
    found = (
        message
        for channel in table.guild.channels.values()
        for message in channel.history(viewer=table.gm)
    )
    return sorted(found, key=lambda message: message.id)


async def _show(table: Table, message: discord.Message) -> None:
    names = {table.gm.mention: "@GM"} | {
        role.mention: f"@{role.name}" for role in table.guild.roles.values()
    }
    names |= {each.mention: f"#{each.name}" for each in table.guild.channels.values()}
    if message.flags.ephemeral:
        print("\n(only you can see this)", end="")
    for embed in message.embeds:
        text = "\n".join(
            filter(None, (embed.title, embed.description, embed.footer.text))
        )
        text = re.sub(r"<[@#&]+\d+>", lambda found: names.get(found[0], found[0]), text)
        text = re.sub(
            r"<t:(\d+):R>", lambda found: f"at {time.ctime(int(found[1]))}", text
        )
        print("\n" + re.sub(r"\\(.)|\*|\u200b", lambda found: found[1] or "", text))
    for attachment in message.attachments:
        DOWNLOADS.mkdir(exist_ok=True)
        path = DOWNLOADS / attachment.filename
        path.write_bytes(await attachment.read())
        print(f"(saved {path})")


async def play(lines: list[str]) -> None:
    async with open_table(DATABASE) as table:
        # The simulation's message IDs come from its clock, and undo must not take a new message for an earlier run's.
        await table.env.advance_time(5 + time.time() % 5)
        for line in lines or ["/weather today"]:
            try:
                await run_command(table, line)
            except (
                ValueError,
                OSError,
                simcord.SetupError,
                simcord.OptionError,
            ) as error:
                sys.exit(f"{line}: {error}")
        if not lines:
            await _serve_page(table)


async def _serve_page(table: Table) -> None:
    loop = asyncio.get_running_loop()
    async with table.env.preview(
        table.channel, viewers=[table.gm, table.player], layout="channel"
    ) as page:
        print(
            f"\nThe playground is at {page.url}\nType / there and press the arrow to send. Ctrl-C stops it.",
            flush=True,
        )
        closed = asyncio.create_task(page.wait_closed())
        for number in signal.SIGTERM, signal.SIGINT:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(closed.cancel))
        while not (await asyncio.wait([closed], timeout=5))[0]:
            # The simulation's clock stands still by itself, and so would real time.
            if (
                await real_time.guilds_due(table.bot.app)
                or await table.bot.outbox_worker.guilds_due()
            ):
                with suppress(
                    simcord.SetupError
                ):  # the page is in the middle of a command
                    await table.env.advance_time(5)
                    await page.refresh()


def main(lines: list[str]) -> None:
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        asyncio.run(play(lines))
    except DatabaseUnavailable:
        sys.exit(
            f"Cannot open {DATABASE}. Stop any other playground here, and check that you can write to this folder."
        )


if __name__ == "__main__":
    main(sys.argv[1:])

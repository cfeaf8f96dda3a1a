"""The real bot on simcord and a real SQLite file, driven as people would drive it."""

import csv
import io
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import count

import discord

from bot import Weatherwright
from engine.store import campaigns
from engine.usecases.app import App
from engine.usecases.caller import Caller
from playground.server import open_playground
from playground.typed_line import parse_line

GM = Caller(guild=1, user=10, channel=100, manager=True)
PLAYER = Caller(guild=1, user=11, channel=100)


class Clock:
    def __init__(self, at="2023-05-15T12:00:00+00:00"):
        self.set(at)

    def set(self, at):
        self.seconds = datetime.fromisoformat(at).timestamp()

    def __call__(self):
        return self.seconds


def counted_seeds(prefix="seed"):
    numbers = count()
    return lambda: f"{prefix} {next(numbers)}"


@dataclass
class Attachment:
    data: bytes

    @property
    def size(self):
        return len(self.data)

    async def read(self):
        return self.data


def raw_text(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    return "\n".join(filter(None, parts))


def text_of(message):
    """As it reads on screen."""
    return re.sub(r"\\(.)|\*|\u200b", lambda found: found[1] or "", raw_text(message))


def labels(message):
    return [
        button["label"] for row in message.components for button in row["components"]
    ]


class Said:
    """The bot's answer to one interaction."""

    def __init__(self, result):
        self.messages = [
            message for message in (result.response, *result.followups) if message
        ]
        self.public = [message for message in self.messages if not message.ephemeral]
        self.text = "\n".join(map(text_of, self.messages))
        self.private = bool(self.messages) and not self.public
        self.refused = self.private and self.text.startswith("That didn't work")
        assert self.messages and "went wrong on my side" not in self.text, self.text

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return self.text

    def with_button(self, label):
        return next(
            (m, found)
            for m in self.messages
            for found in labels(m)
            if found.startswith(label)
        )

    async def file(self):
        return await next(
            file for message in self.messages for file in message.attachments
        ).read()


class Server:
    def __init__(self, table, clock):
        self.table, self.clock, self.env, self.guild = (
            table,
            clock,
            table.env,
            table.guild,
        )
        self.general, self.news = table.channel, table.guild.channels["weather"]

    @property
    def bot(self):
        return self.env.bot

    async def run(self, who, line, channel=None, **more):
        name, options = parse_line(self.table, line)
        return Said(await who.slash(channel or self.general, name, **options, **more))

    async def attempt(self, line, channel=None, **more):
        return await self.run(self.table.gm, line, channel, **more)

    async def gm(self, line, channel=None, **more):
        said = await self.attempt(line, channel, **more)
        assert not said.refused, said
        return said

    async def player(self, line, channel=None, **more):
        return await self.run(self.table.player, line, channel, **more)

    async def click(self, said, label, who=None):
        message, label = said.with_button(label)
        return Said(await (who or self.table.gm).click(message, label=label))

    async def suggest(self, name, option, typed="", who=None, channel=None, **filled):
        choices = await (who or self.table.gm).autocomplete(
            channel or self.general, name, option, typed, **filled
        )
        return {choice["value"]: choice["name"] for choice in choices}

    async def today(self, channel=None):
        return (await self.player("/weather today", channel)).text

    async def almanac(self, options="", channel=None):
        sheet = await (await self.gm(f"/weather almanac {options}", channel)).file()
        return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))

    async def campaign(self):
        return (campaigns.load(self.bot.app.database, self.guild.id)).state

    async def channel(self, name, **bot_permissions):
        overwrites = (
            {self.guild.default_role: discord.PermissionOverwrite(**bot_permissions)}
            if bot_permissions
            else None
        )
        channel = self.guild.create_text_channel(name, overwrites=overwrites)
        await self.env.settle()
        return channel

    async def other_gm(self):
        member = self.guild.add_member(
            self.env.create_user("Other GM"), roles=[self.guild.roles["Managers"]]
        )
        await self.env.settle()
        return member

    def posts(self, channel):
        return channel.history(viewer=self.table.player)

    async def wait_until(self, moment):
        self.clock.set(moment)
        await self.env.advance_time(5)

    async def wait(self, seconds):
        self.clock.seconds += seconds
        await self.env.advance_time(5)

    async def restart(self):
        app = self.bot.app
        await self.env.restart_bot(
            Weatherwright(App(app.database, app.now, app.new_seed))
        )


@asynccontextmanager
async def open_server(path, seeds=None):
    clock = Clock()
    async with open_playground(path, clock, seeds or counted_seeds()) as table:
        yield Server(table, clock)

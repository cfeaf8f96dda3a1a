"""The real bot on simcord and a real SQLite file, driven as people would drive it."""

import asyncio
import csv
import io
import itertools
import re
import threading
import traceback
from contextlib import asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple
from unittest import mock

import discord

from bot import Weatherwright
from engine.campaign.state import decode_state
from engine.store.database import Database
from engine.store.rows import campaigns
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import ChannelFacts, Location
from playground.simulation import open_playground
from playground.terminal import parse_line_with_path

# The caller for tests that go straight to a use case.
GM = Caller(Location(guild=1, channel=100), campaign=1, user=10, manager=True)

SECONDS_A_DAY = 86_400
_PULSE_SECONDS = 5  # how often the bot's background loops run


class Clock:
    """A stand-in for `time.time`, which moves only when it is told to."""

    def __init__(self, at="2023-05-15T12:00:00+00:00"):
        self.set(at)

    def set(self, at):
        self.seconds = datetime.fromisoformat(at).timestamp()

    def __call__(self):
        return self.seconds


class OpenChannels:
    """The `Channels` of a server with no categories, where anyone may do anything."""

    async def look_up(self, channel):
        return ChannelFacts(Location(GM.guild, channel), True, why_bot_cannot_post=None)


def gm_in(channel, campaign=GM.campaign):
    """The same GM, in another channel."""
    return replace(GM, location=Location(GM.guild, channel), campaign=campaign)


async def opened(app, caller=GM):
    """A caller's campaign, to be looked at."""

    def load(request):
        assert request.campaign
        return request

    return await app.ask(caller, load)


def counted_seeds(prefix="seed"):
    """A source of seeds that gives the same ones in every run."""
    numbers = itertools.count()
    return lambda: f"{prefix} {next(numbers)}"


@dataclass
class Attachment:
    """An uploaded file, as a use case takes it."""

    data: bytes

    @property
    def size(self):
        return len(self.data)

    async def read(self):
        return self.data


def raw_text(message):
    """A message's text as it was sent, with its markup."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    return "\n".join(part for part in parts if part)


def text_of(message):
    """A message's text as it reads on screen."""
    escape_or_markup = r"\\(?P<escaped>.)|\*|\u200b"
    return re.sub(escape_or_markup, r"\g<escaped>", raw_text(message))


def labels(message):
    """The labels of a message's buttons, row by row."""
    return [
        button["label"]
        for row in message.components
        for button in row["components"]
        if "label" in button
    ]


class PostedButton(NamedTuple):
    """A button's whole label, and the message that it is on."""

    message: object
    label: str

    @property
    def custom_id(self):
        rows = self.message.components
        buttons = [button for row in rows for button in row["components"]]
        [button] = [button for button in buttons if button.get("label") == self.label]
        return button["custom_id"]


class Said:
    """The bot's answer to one interaction. `text in said` searches all of it."""

    def __init__(self, result):
        sent = [result.response, *result.followups]
        self.messages = [message for message in sent if message]
        self.public = [message for message in self.messages if not message.ephemeral]
        self.text = "\n".join(text_of(message) for message in self.messages)
        assert self.messages, "The bot did not answer."
        assert "went wrong on my side" not in self.text, self.text

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return self.text

    @property
    def private(self):
        """Whether only the caller can see any of it."""
        return not self.public

    @property
    def refused(self):
        """Whether it is a private refusal."""
        return self.private and self.text.startswith("That didn't work")

    @property
    def public_text(self):
        """The text of its one public message."""
        [message] = self.public
        return text_of(message)

    def with_button(self, start):
        """The first button whose label starts so, or None."""
        for message in self.messages:
            for label in labels(message):
                if label.startswith(start):
                    return PostedButton(message, label)
        return None

    async def file(self):
        """The bytes of its first attachment."""
        files = [file for message in self.messages for file in message.attachments]
        return await files[0].read()


async def must(command):
    """The answer to a command that must not be refused."""
    said = await command
    assert not said.refused, said
    return said


class Server:
    """A server with a GM, a player, #general and #weather (`news`).

    Commands are typed as lines, in #general unless a channel is given. An option that
    is awkward to type, such as a file or a role, is given as a keyword.
    """

    def __init__(self, playground, clock):
        self.playground = playground
        self.clock = clock
        self.env = playground.env
        self.guild = playground.guild
        self.general = playground.channel
        self.news = playground.guild.channels["weather"]

    @property
    def bot(self):
        """The bot that is running now, which a restart replaces."""
        return self.env.bot

    # Commands and buttons

    async def run(self, who, line, channel=None, **more):
        """Anyone's command, which may be refused."""
        command = parse_line_with_path(self.playground, line)
        result = await who.slash(
            channel or self.general, command.name, **command.options, **more
        )
        return Said(result)

    async def attempt(self, line, channel=None, **more):
        """The GM's command, which may be refused."""
        return await self.run(self.playground.gm, line, channel, **more)

    async def gm(self, line, channel=None, **more):
        """The GM's command, which must not be refused."""
        said = await self.attempt(line, channel, **more)
        assert not said.refused, said
        return said

    async def player(self, line, channel=None, **more):
        """The player's command, which may be refused."""
        return await self.run(self.playground.player, line, channel, **more)

    async def click(self, said, label, who=None):
        """Press the button whose label starts so, as the GM unless told."""
        who = who or self.playground.gm
        button = said.with_button(label)
        assert button, f"There is no {label} button on: {said}"
        return Said(await who.click(button.message, label=button.label))

    async def choose(self, said, menu, value, who=None):
        """Choose from the menu that has this placeholder, as the GM unless told."""
        [message] = said.messages
        controls = [each for row in message.components for each in row["components"]]
        [found] = [each for each in controls if each.get("placeholder") == menu]
        who = who or self.playground.gm
        return Said(await who.select(message, [value], custom_id=found["custom_id"]))

    async def open_form(self, said, label):
        button = said.with_button(label)
        return await self.playground.gm.click(button.message, label=button.label)

    async def fill_in(self, form, **values):
        return Said(await self.playground.gm.submit_modal(form, values))

    async def press(self, custom_id, who=None):
        """Post a button with any id, as from another version or time, and press it."""
        view = discord.ui.View(timeout=None)
        view.add_item(discord.ui.Button(label="Press", custom_id=custom_id))
        view.stop()  # or discord.py would give the press to this view
        with self.env.time_context():
            channel = self.bot.get_channel(self.general.id)
            message = await channel.send("An old message", view=view)
        return Said(await (who or self.playground.gm).click(message, label="Press"))

    async def confirm(self, line, channel=None, who=None, **more):
        """A command that asks first, and its Confirm. Neither may be refused."""
        question = await self.run(who or self.playground.gm, line, channel, **more)
        said = await self.click(question, "Confirm", who)
        assert not said.refused, said
        return said

    async def suggest(self, name, option, typed="", who=None, channel=None, **filled):
        """An option's autocomplete: the text shown for each value."""
        who = who or self.playground.gm
        choices = await who.autocomplete(
            channel or self.general, name, option, typed, **filled
        )
        return {choice["value"]: choice["name"] for choice in choices}

    # Looking

    async def today(self, channel=None):
        """The text of the player's card."""
        said = await self.player("/weather today", channel)
        return said.public_text

    async def history(self, when="", channel=None):
        """The text of a played day, or of the last week, as the player gets it."""
        said = await self.player(f"/weather history {when}", channel)
        return said.public_text

    async def download(self, line, channel=None):
        """The file that a GM's command hands over."""
        said = await self.gm(line, channel)
        return await said.file()

    async def almanac(self, options="", channel=None):
        """The GM's spreadsheet of the true weather, as a dict for each row."""
        sheet = await self.download(f"/weather almanac {options}", channel)
        return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))

    def posts(self, channel):
        """The messages that the player can see in a channel, oldest first."""
        return channel.history(viewer=self.playground.player)

    def last_post(self, channel=None):
        """The text of the latest message that the player can see."""
        return text_of(self.posts(channel or self.general)[-1])

    async def stored(self):
        """The main campaign's row in the database, or None."""
        return await asyncio.to_thread(
            campaigns.load, self.bot.app.database, self.guild.id
        )

    async def campaign(self):
        """The campaign's state, as it is stored."""
        stored = await self.stored()
        return decode_state(stored.state)

    # Channels and members

    async def channel(self, name, *, category=None, **bot_permissions):
        """A new text channel, in which the bot may have other permissions."""
        overwrites = {}
        if bot_permissions:
            overwrites[self.guild.me] = discord.PermissionOverwrite(**bot_permissions)
        channel = self.guild.create_text_channel(
            name, category=category, overwrites=overwrites
        )
        await self.env.settle()
        return channel

    async def delete(self, channel, *, heard=True):
        """Delete a channel or category, perhaps with no word to the bot."""
        backend = self.env.backend
        with nullcontext() if heard else mock.patch.object(backend, "emit"):
            backend.delete_channel(channel.id)
        await self.env.settle()

    async def thread_in(self, channel):
        with self.env.time_context():
            await self.bot.get_channel(channel.id).create_thread(
                name="camp", type=discord.ChannelType.public_thread
            )
        await self.env.settle()
        return channel.threads[-1]

    def add_member(self, name, *roles):
        return self.guild.add_member(self.env.create_user(name), roles=list(roles))

    async def other_gm(self):
        """A second member who has Manage Server."""
        member = self.add_member("Other GM", self.guild.roles["Managers"])
        await self.env.settle()
        return member

    # Real time

    async def wait_until(self, moment):
        """Jump to a real moment, and let the background loops run once."""
        self.clock.set(moment)
        await self.env.advance_time(_PULSE_SECONDS)

    async def wait(self, seconds):
        """Jump ahead in real time, and let the background loops run once."""
        self.clock.seconds += seconds
        await self.env.advance_time(_PULSE_SECONDS)

    async def restart(self, dev_guild=None):
        """Replace the bot with one that shares only its database, clock and seeds."""
        old = self.bot.app
        app = await App.start(old.database, old.now, old.new_seed)
        await self.env.restart_bot(Weatherwright(app, dev_guild))


@contextmanager
def no_blocking_reads_on_this_thread():
    """A block that fails at its end if this thread has waited on the database.

    Raising at once would not do, as the bot catches its own errors.
    """
    this_thread = threading.current_thread()
    read_blocking = Database.read_blocking
    stacks = []

    def watched(database, sql, *values):
        if threading.current_thread() is this_thread:
            stacks.append("".join(traceback.format_stack(limit=12)))
        return read_blocking(database, sql, *values)

    with mock.patch.object(Database, "read_blocking", watched):
        yield
    assert not stacks, f"A read blocked the event loop:\n{stacks[0]}"


@asynccontextmanager
async def open_server(path, seeds=None):
    """A `Server` on a database file, at noon UTC on 15 May 2023."""
    clock = Clock()
    with no_blocking_reads_on_this_thread():
        async with open_playground(path, clock, seeds or counted_seeds()) as playground:
            yield Server(playground, clock)

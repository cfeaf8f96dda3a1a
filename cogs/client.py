"""The Discord client, with the engine attached."""

from typing import TypeAlias

import discord
from discord.app_commands import AppInstallationType
from discord.ext import commands

from cogs.render.public.board import board
from cogs.render.public.card import packed_card
from cogs.replying.board_sender import DiscordBoardSender
from cogs.replying.channel_sender import DiscordSender
from cogs.server_channels import trust_interactions
from engine.usecases.app import App
from engine.usecases.ask.cards import Cards
from engine.usecases.posting.board_worker import BoardWorker
from engine.usecases.posting.outbox_worker import OutboxWorker

# What the invite link asks for.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    pin_messages=True,
)


class Client(commands.AutoShardedBot):
    """A client that reads no messages, on as many shards as Discord recommends."""

    def __init__(self, app: App) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            allowed_installs=AppInstallationType(guild=True, user=False),
        )
        trust_interactions(self)
        self.app = app
        self.cards = Cards(app, packed_card)
        self.sender = DiscordSender(self, app.claims)
        self.outbox_worker = OutboxWorker(app, self.sender)
        self.board_worker = BoardWorker(app, DiscordBoardSender(self, self.sender))
        app.render_board = board

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(
            self.application_id or 0, permissions=PERMISSIONS
        )


Interaction: TypeAlias = discord.Interaction[Client]

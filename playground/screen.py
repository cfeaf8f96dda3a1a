"""What the page shows one person in one channel, as JSON."""

from typing import Any

import discord

from playground.markup import runs
from playground.session import Session
from playground.suggestions import Typist

Json = dict[str, Any]

_MESSAGES_SHOWN = 100
_EXAMPLES = {
    "GM": (
        "/campaign start",
        "/weather advance 3d",
        "/weather forecast",
        "/weather set condition:Blizzard starts:tomorrow",
        "/campaign setup",
        "/weather help",
    ),
    "Player": (
        "/weather today",
        "/weather effects pace:24",
        "/weather history",
        "/windchill 20 15",
    ),
}


def screen(session: Session, typist: Typist) -> Json:
    history = typist.channel.history(viewer=typist.person)
    return {
        "version": session.version,
        "people": list(session.playground.people),
        "channels": _channels(session, typist),
        "examples": _EXAMPLES[typist.person.name],
        "messages": [_message(session, each) for each in history[-_MESSAGES_SHOWN:]],
    }


def _channels(session: Session, typist: Typist) -> list[Json]:
    """Each channel, with the id of its latest message so that news can be marked."""
    playground = session.playground
    found = []
    for name, channel in playground.channels.items():
        cached = playground.bot.get_channel(channel.id)
        category = cached.category if isinstance(cached, discord.TextChannel) else None
        history = channel.history(viewer=typist.person)
        found.append(
            {
                "name": name,
                "category": category.name if category else None,
                "latest": str(history[-1].id) if history else None,
            }
        )
    return found


def _message(session: Session, message: discord.Message) -> Json:
    # Ids are text, as JavaScript's numbers cannot hold them.
    use = session.uses.get(message.id)
    return {
        "id": str(message.id),
        "use": f"{use.person} used /{use.command}" if use else None,
        "private": message.flags.ephemeral,
        "content": runs(session.playground, message.content),
        "embeds": [_embed(session, embed) for embed in message.embeds],
        "files": [_file(message, attachment) for attachment in message.attachments],
        "rows": [row.to_dict() for row in message.components],
    }


def _embed(session: Session, embed: discord.Embed) -> Json:
    return {
        "title": runs(session.playground, embed.title),
        "text": runs(session.playground, embed.description),
        "footer": embed.footer.text,
        "colour": str(embed.colour) if embed.colour else None,
    }


def _file(message: discord.Message, attachment: discord.Attachment) -> Json:
    return {
        "name": attachment.filename,
        "url": f"file/{message.id}/{attachment.id}",
        "alt": attachment.description,
        "picture": attachment.filename.endswith(".png"),
    }

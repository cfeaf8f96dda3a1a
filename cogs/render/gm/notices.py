"""What someone is told, unasked, after the answer to their command."""

from collections.abc import Sequence

from cogs.render.markup import channel_mention, joined, link
from cogs.render.message import PrivateMessage, note
from engine.store.rows.notices import Notice


def notices_message(notices: Sequence[Notice]) -> PrivateMessage:
    lines: list[str] = []
    for notice in notices:
        if notice.channel:
            lines.append(joined(channel_mention(notice.channel), ": ", notice.text))
        else:
            lines.append(notice.text)
    return note("📬 For the GM", *lines)


def invitation(url: str) -> PrivateMessage:
    """For a server that has the commands, but not the bot."""
    return note(
        "👋 I am not in this server",
        "Only my commands are, so I cannot post announcements or see who has a role.",
        joined("Someone with Manage Server can ", link("invite me", url), "."),
    )

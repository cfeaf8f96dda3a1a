"""What a GM is told, unasked, at their next command."""

from collections.abc import Sequence

from cogs.render.markup import channel_mention, joined
from cogs.render.message import PrivateMessage, note
from engine.store.notices import Notice


def notices_message(notices: Sequence[Notice]) -> PrivateMessage:
    lines: list[str] = []
    for notice in notices:
        if notice.channel:
            lines.append(joined(channel_mention(notice.channel), ": ", notice.text))
        else:
            lines.append(notice.text)
    return note("📬 For the GM", *lines)

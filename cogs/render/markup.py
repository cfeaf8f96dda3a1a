"""Discord's markup. A plain `str` is always escaped, so users' text stays text."""

import re

_SPECIAL = re.compile(r"[\\*_~|`\[\]<>#@]|:(?=//)")
ZERO_WIDTH_SPACE = "\u200b"


class Markup(str):
    """Text that is already fit to send."""

    __slots__ = ()


def escaped(text: str) -> Markup:
    """Text that shows as it is, unless it is already markup."""
    if isinstance(text, Markup):
        return text
    return Markup(_SPECIAL.sub(_disarmed, text))


def _disarmed(special: re.Match[str]) -> str:
    # A backslash stops neither a mention nor a bare link, but a hidden space does.
    if special[0] in "@:":
        return special[0] + ZERO_WIDTH_SPACE
    return "\\" + special[0]


def joined(*parts: str, between: str = "") -> Markup:
    """Text and markup put together. An f-string would lose track of which is which."""
    return Markup(between.join(map(escaped, parts)))


def labelled(label: str, text: str) -> Markup:
    """A line that starts with a bold label."""
    return Markup(f"**{escaped(label)}** {escaped(text)}".rstrip())


def italic(text: str) -> Markup:
    return Markup(f"*{escaped(text)}*")


def link(text: str, url: str) -> Markup:
    """A link to an address of our own. Users' text must never be one."""
    return Markup(f"[{escaped(text)}]({url})")


def channel_mention(channel: int) -> Markup:
    return Markup(f"<#{channel}>")


def role_mention(role: int) -> Markup:
    return Markup(f"<@&{role}>")


def user_mention(user: int) -> Markup:
    return Markup(f"<@{user}>")


def relative_time(timestamp: float) -> Markup:
    """A real moment, which each reader sees as, say, "in 3 hours"."""
    return Markup(f"<t:{int(timestamp)}:R>")


def discord_length(text: str) -> int:
    """A length as Discord may count it: in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clipped(text: str, limit: int) -> str:
    """Text that is cut short with an ellipsis, if it is over a limit."""
    if discord_length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)]
    return kept.decode("utf-16-le", "ignore").rstrip("\\") + "…"

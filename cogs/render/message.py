"""Messages as plain data, which always fit Discord's limits."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from msgspec import Struct

from cogs.render.buttons import Button, Menu
from cogs.render.markup import ZERO_WIDTH_SPACE, clipped, discord_length, escaped

Embed = dict[str, Any]  # as Discord's API has it

_NEUTRAL = 0x5B7C99
_WARNING = 0xD9534F

_LONGEST_TITLE = 256
_LONGEST_DESCRIPTION = 4096
_LONGEST_FOOTER = 300
_LONGEST_ALT_TEXT = 1000
_ALL_EMBEDS = 6000  # characters in one message
_LINES_IN_A_LIST = 15


class File(Struct, frozen=True):
    """An attachment."""

    name: str
    data: bytes
    alt: str | None = None


class Chart(NamedTuple):
    """A picture, and the same in words."""

    png: bytes
    alt: str


class Message(Struct, frozen=True, omit_defaults=True):
    """What `PublicMessage` and `PrivateMessage` have in common."""

    embeds: list[Embed]
    buttons: Sequence[Sequence[Button]] = ()  # in rows
    files: Sequence[File] = ()
    ping: int | None = None  # a role
    text: str = ""  # a line above the embeds, which a phone's notification shows
    menus: Sequence[Menu] = ()  # above the buttons

    def __post_init__(self) -> None:
        """Share what Discord allows among the descriptions, the shortest first."""
        room = _ALL_EMBEDS
        for each in self.embeds:
            footer = each.get("footer", {}).get("text", "")
            room -= 2 * (len(each["title"]) + len(footer))  # as if all were emoji

        waiting = sorted(self.embeds, key=lambda each: len(each["description"]))
        for done, each in enumerate(waiting):
            share = min(room // (len(waiting) - done), _LONGEST_DESCRIPTION)
            each["description"] = clipped(each["description"], share)
            room -= discord_length(each["description"])

    @property
    def has_controls(self) -> bool:
        return any(self.buttons) or bool(self.menus)

    @classmethod
    def with_chart(cls, text: Embed, chart: Chart) -> Self:
        """A message of one embed, with a chart under its text."""
        file = File("chart.png", chart.png, alt=clipped(chart.alt, _LONGEST_ALT_TEXT))
        return cls(
            [text | {"image": {"url": f"attachment://{file.name}"}}], files=[file]
        )


class PrivateMessage(Message, frozen=True):
    """A message for one reader. Nothing that sends to a channel accepts it."""


def embed(
    title: str,
    lines: Iterable[str | None] = (),
    *,
    footer: str = "",
    colour: int = _NEUTRAL,
) -> Embed:
    """A box of text. A line of None is left out, and an empty one is a gap."""
    text = "\n".join(escaped(line) for line in lines if line is not None).strip()
    # However many blank lines there are, they make one gap that no client collapses.
    text = re.sub(r"\n{2,}", f"\n{ZERO_WIDTH_SPACE}\n", text)
    built: Embed = {
        "title": clipped(str(escaped(title)), _LONGEST_TITLE),
        "description": text,
        "color": colour,
    }
    if footer:
        built["footer"] = {"text": clipped(footer, _LONGEST_FOOTER)}  # it has no markup
    return built


def long_list(title: str, lines: Sequence[str]) -> list[Embed]:
    """Embeds for a line per region or party, which can be more than one holds."""
    embeds = [embed(title, lines[:_LINES_IN_A_LIST])]
    if rest := lines[_LINES_IN_A_LIST:]:
        embeds.append(embed("Continued", rest))
    return embeds


def note(title: str, *lines: str | None) -> PrivateMessage:
    """A private message that is only text."""
    return PrivateMessage([embed(title, lines)])


def error_message(text: str) -> PrivateMessage:
    return PrivateMessage([embed("That didn't work", [text], colour=_WARNING)])

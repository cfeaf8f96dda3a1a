"""Reading the part of Discord's markup that the bot writes."""

import re
import time
from typing import Literal, NamedTuple

from playground.simulation import Playground

Style = Literal["plain", "bold", "italic", "mention", "channel"]

_TOKEN = re.compile(
    r"""
      \\(?P<escaped>.)
    | (?P<stars>\*\*?)
    | <(?P<mention>[@#]&?\d+)>
    | <t:(?P<timestamp>\d+):R>
    | (?P<text>[^\\*<]+|.)
    """,
    re.VERBOSE | re.DOTALL,
)


class Run(NamedTuple):
    """Text that is all in one style."""

    text: str
    style: Style


def runs(playground: Playground, markup: str | None) -> list[Run]:
    """Markup as it reads, with names for mentions."""
    found = []
    style: Style = "plain"
    for token in _TOKEN.finditer(markup or ""):
        if token["stars"]:
            opened: Style = "bold" if token["stars"] == "**" else "italic"
            style = "plain" if style == opened else opened
        elif token["mention"]:
            found.append(_mentioned(playground, token[0]))
        elif token["timestamp"]:
            moment = time.localtime(int(token["timestamp"]))
            found.append(Run(time.strftime("on %d %B at %H:%M", moment), style))
        else:
            text = token["escaped"] or token["text"]
            found.append(Run(text.replace("\u200b", ""), style))
    return found


def plain_text(playground: Playground, markup: str | None) -> str:
    return "".join(run.text for run in runs(playground, markup))


def _mentioned(playground: Playground, mention: str) -> Run:
    for name, channel in playground.guild.channels.items():
        if channel.mention == mention and name in playground.channels:
            return Run(f"#{name}", "channel")
        if channel.mention == mention:  # a category
            return Run(name, "mention")
    for name, each in (playground.people | playground.guild.roles).items():
        if each.mention == mention:
            return Run(f"@{name}", "mention")
    return Run("#unknown" if "#" in mention else "@unknown", "mention")

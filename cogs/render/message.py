"""Messages as plain data, which always fit Discord's limits and never let users' text become markup."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from msgspec import Struct, field, json

NEUTRAL, WARNING = 0x5B7C99, 0xD9534F
_TITLE, _DESCRIPTION, _FOOTER, _ALL_EMBEDS = 256, 4096, 300, 6000
_LONG_LIST = 15
_MARKUP = re.compile(r"[\\*_~|`\[\]<>#@]|:(?=//)")


class Markup(str):
    """Text that is already fit to send. Any other string is escaped."""

    __slots__ = ()


def escaped(text: str) -> Markup:
    """A zero-width space breaks mentions and bare links."""
    if isinstance(text, Markup):
        return text
    return Markup(
        _MARKUP.sub(
            lambda found: f"{found[0]}\u200b" if found[0] in "@:" else f"\\{found[0]}",
            text,
        )
    )


def joined(*parts: str, between: str = "") -> Markup:
    return Markup(between.join(map(escaped, parts)))


def labelled(label: str, text: str) -> Markup:
    return Markup(f"**{escaped(label)}** {escaped(text)}".rstrip())


def italic(text: str) -> Markup:
    return Markup(f"*{escaped(text)}*")


def channel_mention(channel: int) -> Markup:
    return Markup(f"<#{channel}>")


def role_mention(role: int) -> Markup:
    return Markup(f"<@&{role}>")


def user_mention(user: int) -> Markup:
    return Markup(f"<@{user}>")


def clipped(text: str, limit: int) -> str:
    """Discord may count an emoji as two."""
    units = text.encode("utf-16-le", "replace")
    return (
        text
        if len(units) <= 2 * limit
        else units[: 2 * limit - 2].decode("utf-16-le", "ignore").rstrip("\\") + "…"
    )


Embed = dict[str, Any]


def embed(
    title: str,
    lines: Iterable[str | None] = (),
    *,
    footer: str = "",
    colour: int = NEUTRAL,
) -> Embed:
    """A line of None is left out, and an empty one is a gap."""
    description = re.sub(
        r"\n{3,}",
        "\n\n",
        "\n".join(escaped(line) for line in lines if line is not None),
    ).strip()
    description = description.replace(
        "\n\n", "\n\u200b\n"
    )  # a gap that no client collapses
    built: Embed = {
        "title": clipped(str(escaped(title)), _TITLE),
        "description": description,
        "color": colour,
    }
    if footer:
        built["footer"] = {"text": clipped(footer, _FOOTER)}  # footers show no markup
    return built


def long_list(title: str, lines: Sequence[str]) -> list[Embed]:
    """For a line per region or party, which can be more than one embed holds."""
    return [
        embed(title, lines[:_LONG_LIST]),
        *([embed("Continued", lines[_LONG_LIST:])] if lines[_LONG_LIST:] else []),
    ]


class Button(Struct, frozen=True):
    label: str
    action: str
    arguments: tuple[int | str, ...] = ()
    style: Literal["secondary", "primary", "danger"] = "secondary"


class File(Struct, frozen=True):
    name: str
    data: bytes
    alt: str | None = None


class Message(Struct):
    embeds: list[Embed]
    buttons: Sequence[Sequence[Button]] = ()
    files: list[File] = field(default_factory=list)
    ping: int | None = None

    def __post_init__(self) -> None:
        """Share Discord's allowance for a message among the descriptions, shortest first."""
        room = _ALL_EMBEDS - sum(
            2 * len(each["title"]) + 2 * len(each.get("footer", {}).get("text", ""))
            for each in self.embeds
        )
        for done, each in enumerate(
            sorted(self.embeds, key=lambda each: len(each["description"]))
        ):
            each["description"] = clipped(
                each["description"],
                min(room // (len(self.embeds) - done), _DESCRIPTION),
            )
            room -= len(each["description"].encode("utf-16-le", "replace")) // 2

    def with_chart(self, png: bytes, alt: str) -> "Message":
        self.embeds[0]["image"] = {"url": "attachment://chart.png"}
        self.files.append(File("chart.png", png, clipped(alt, 1000)))
        return self

    def packed(self) -> bytes:
        return json.encode(self)


def unpacked(payload: bytes) -> Message:
    return json.decode(payload, type=Message)


def note(title: str, *lines: str | None) -> Message:
    return Message([embed(title, lines)])


def error(text: str) -> Message:
    return Message([embed("That didn't work", [text], colour=WARNING)])

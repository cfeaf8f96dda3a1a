"""Kinds of option that several commands share, and autocomplete."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, Literal, TypeAlias

import discord
from discord.app_commands import Choice, Range, Transform, Transformer

from cogs.callers import caller_of
from cogs.client import Client, Interaction
from cogs.render.markup import clipped
from engine.common import limits
from engine.common.errors import Refusal
from engine.common.labels import LONGEST_LABEL, MOST_SUGGESTIONS, is_shown_whole
from engine.usecases.ask.suggestions.matching import Suggestions

Typed: TypeAlias = Range[str, 1, limits.TYPED_LENGTH]  # free text
UnitsName = Literal["imperial", "metric"]

OTHER_REGION = "A region other than the party's own"


class _ChannelId(Transformer[Client]):
    """discord.py's own channel types fail for a thread that is not in its cache."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = ("text", "news", "public_thread", "private_thread", "news_thread")
        return [discord.ChannelType[kind] for kind in kinds]

    async def transform(self, _: Interaction, value: discord.abc.Snowflake, /) -> int:
        return value.id


ChannelId: TypeAlias = Transform[int, _ChannelId]  # of a text channel or a thread


def suggest(
    source: Callable[..., Awaitable[Suggestions]], *other_options: str
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """An autocomplete callback, which offers nothing if the source refuses.

    The source is given what has been typed, and then the values of the other options.
    """

    async def callback(interaction: Interaction, typed: str) -> list[Choice[str]]:
        others = [
            getattr(interaction.namespace, name) or None for name in other_options
        ]
        try:
            caller = caller_of(interaction)
            found = await source(
                interaction.client.app, caller, typed[:LONGEST_LABEL], *others
            )
        except Refusal:
            return []
        fitting = [
            Choice(name=clipped(shown, LONGEST_LABEL), value=value)
            for value, shown in found.items()
            if value and is_shown_whole(value)
        ]
        return fitting[:MOST_SUGGESTIONS]

    return callback


def choices(values: Iterable[str]) -> list[Choice[str]]:
    """A fixed list to choose from."""
    return [Choice(name=value, value=value) for value in values]

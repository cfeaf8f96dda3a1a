"""Options that several commands share, and autocomplete."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Literal, TypeAlias, TypeVar

from discord import app_commands
from discord.app_commands import Choice, Range

from cogs.client import Interaction
from cogs.render.message import clipped
from cogs.reply import caller_of
from engine.common.errors import Refusal
from engine.systems.table_files import SYSTEMS
from engine.usecases import autocomplete as suggestions

Typed: TypeAlias = Range[str, 1, 200]
UnitsName = Literal["imperial", "metric"]
Command = TypeVar("Command")
_MOST_CHOICES, _LONGEST_CHOICE = 25, 100


def suggest(
    source: Callable[..., Awaitable[suggestions.Suggestions]], *also: str
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """An autocomplete callback. `also` names other options that the source needs. A refusal offers nothing."""

    async def callback(interaction: Interaction, typed: str) -> list[Choice[str]]:
        others = (getattr(interaction.namespace, name) or None for name in also)
        try:
            found = await source(
                interaction.client.app,
                caller_of(interaction),
                typed[:_LONGEST_CHOICE],
                *others,
            )
        except Refusal:
            return []
        choices = (
            Choice(name=clipped(shown, _LONGEST_CHOICE), value=value)
            for value, shown in found.items()
        )
        return [
            choice for choice in choices if 0 < len(choice.value) <= _LONGEST_CHOICE
        ][:_MOST_CHOICES]

    return callback


def choices(values: Any) -> list[Choice[str]]:
    return [Choice(name=value, value=value) for value in values]


def place_options(command: Command) -> Command:
    app_commands.describe(
        system="The rules that roll the weather",
        terrain="The kind of country",
        latitude="Degrees north, such as 40; south is negative, or 33S",
        longitude="Degrees west of the campaign's meridian; each makes the sun 4 minutes later",
        elevation="Height above the sea, such as 6000 ft or 1800 m",
        current="The sea current, on a coast or at sea",
        sea="How near the sea is: on it, within a few days' march, or far inland",
        province="One of the provinces in the tables",
        tamed="House rules that make great storms rare and local",
        extremes="Roll for record highs and lows",
    )(command)
    app_commands.choices(system=choices(SYSTEMS))(command)
    return app_commands.autocomplete(province=suggest(suggestions.provinces))(command)

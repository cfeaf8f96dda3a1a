"""The place options, declared once for the three commands that have them."""

import inspect
from collections.abc import Callable, Coroutine
from dataclasses import fields
from functools import wraps
from typing import Any, TypeVar, cast

from discord import app_commands
from discord.ext import commands

from cogs.client import Interaction
from cogs.commands.options import Typed, choices, suggest
from engine.systems.table_files import SYSTEMS
from engine.usecases.ask.suggestions import names
from engine.usecases.setup.place_options import PlaceOptions

Callback = TypeVar("Callback", bound=Callable[..., Coroutine[Any, Any, None]])

_DESCRIPTIONS = {
    "system": (
        "earth: real climates. classic: old-school detail. "
        "province, levels: simpler. expedition: no figures"
    ),
    "terrain": "The kind of country, which shapes its weather and ground",
    "latitude": "Degrees north, such as 40; south is negative, or 33S",
    "longitude": (
        "Degrees west of the campaign's meridian; each makes the sun 4 minutes later"
    ),
    "elevation": "Height above the sea, such as 6000 ft or 1800 m",
    "current": "classic: a warm or a cold sea current, on a coast or at sea",
    "sea": "levels: on the sea, within a few days' march of it, or far inland",
    "province": "province: the climate to use, if not that of the terrain and latitude",
    "like": "A real place or a kind of climate, such as Scotland, Sahara or tundra",
    "season": "Hold the weather and the sun at the middle of one season",
    "sun": "never, always, a length such as 4h, twilight, twilight 4h, or normal",
    "shift": "Warmer or colder for good, such as -20F; or normal",
    "tamed": "classic: keep great storms rare; False is the book exactly",
    "extremes": "classic: roll for heat waves and cold snaps of record strength",
}
_CHOICES = {"system": choices(SYSTEMS)}


def with_place_options(*, switches_before: str) -> Callable[[Callback], Callback]:
    """Turn a command's `place` parameter into an option for each of its fields.

    discord.py reads a command's options from its signature, so this rewrites that.
    The options that are only on or off go further down, before the one named.
    """

    def decorate(callback: Callback) -> Callback:
        @wraps(callback)
        async def command(
            cog: commands.Cog, interaction: Interaction, **options: Any
        ) -> None:
            place = {
                field.name: options.pop(field.name) for field in fields(PlaceOptions)
            }
            await callback(cog, interaction, place=PlaceOptions(**place), **options)

        command.__signature__ = _signature(callback, switches_before)  # type: ignore[attr-defined]
        app_commands.describe(**_DESCRIPTIONS)(command)
        app_commands.choices(**_CHOICES)(command)
        app_commands.autocomplete(
            province=suggest(names.provinces),
            like=suggest(names.climates),
            sun=suggest(names.suns),
        )(command)
        return cast(Callback, command)

    return decorate


def _signature(
    callback: Callable[..., object], switches_before: str
) -> inspect.Signature:
    switches = []
    others = []
    for field in fields(PlaceOptions):
        option = _parameter(field.name, field.type)
        if field.type == bool | None:
            switches.append(option)
        else:
            others.append(option)

    parameters = []
    for parameter in inspect.signature(callback).parameters.values():
        if parameter.name == switches_before:
            parameters += switches
        if parameter.name == "place":
            parameters += others
        else:
            parameters.append(parameter)
    return inspect.Signature(parameters)


def _parameter(name: str, annotation: object) -> inspect.Parameter:
    if annotation == str | None and name not in _CHOICES:
        annotation = Typed | None
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )

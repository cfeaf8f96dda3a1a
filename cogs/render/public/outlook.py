"""The players' fallible forecast, in suitably vague words."""

from cogs.render import weather_text
from cogs.render.markup import labelled
from cogs.render.message import embed
from cogs.render.public.message import PublicMessage
from engine.common.text import listed
from engine.common.units import TEMPERATURE, Units
from engine.views.public.outlook import Guess, Outlook

_HEDGES = ("Likely", "Perhaps", "A guess")  # for each day ahead
_STIFF_BREEZE = 20  # mph
_STRONG_WIND = 30
_NEAREST_DEGREES = 5


def outlook(told: Outlook) -> PublicMessage:
    lines = []
    for hedge, guess in zip(_HEDGES, told.guesses, strict=True):
        icon = weather_text.icon(guess.condition.kind)
        text = f"{icon} {hedge}: {_expected(guess, told.units)}"
        lines.append(labelled(told.dates.short(guess.day), text))
    footer = "Read from the signs. The further off, the less sure."
    return PublicMessage([embed("🔮 Outlook", lines, footer=footer)])


def _expected(guess: Guess, units: Units) -> str:
    parts = [guess.name]
    if guess.high is not None:
        roughly = round(guess.high / _NEAREST_DEGREES) * _NEAREST_DEGREES
        parts.append(f"a high near {units.show(TEMPERATURE, roughly)}")
    wind = guess.wind or 0
    if wind >= _STRONG_WIND:
        parts.append("strong wind")
    elif wind >= _STIFF_BREEZE:
        parts.append("a stiff breeze")
    return listed(parts)

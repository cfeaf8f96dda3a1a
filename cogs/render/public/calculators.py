"""The answers of the two calculators: wind chill, and flying carpets."""

from cogs.render import weather_text
from cogs.render.message import embed
from cogs.render.public.message import PublicMessage
from engine.common.text import capitalised
from engine.common.units import SPEED, TEMPERATURE, WEIGHT
from engine.views.public.player_view import CarpetFlight
from engine.views.public.wind_chill_reading import WindChillReading


def wind_chill(reading: WindChillReading) -> PublicMessage:
    units = reading.units
    air = units.show(TEMPERATURE, reading.temperature)
    asked = f"{air} in a wind of {units.show(SPEED, reading.wind)}"

    if reading.card_is_modern and reading.modern is not None:
        return _modern_first(reading, reading.modern, asked)
    if reading.by_the_book is None:
        title = "No wind chill"
        lines = [f"{asked} is too mild or too calm for the game's chart."]
    else:
        title = f"Feels like {units.show(TEMPERATURE, reading.by_the_book)}"
        source = "the game's chart"
        if reading.off_chart:
            source = "extending the game's chart, as it is off the chart"
        lines = [f"{asked}, by {source}."]
    if reading.modern is not None:
        modern = units.show(TEMPERATURE, reading.modern)
        lines.append(
            f"Today's US National Weather Service (NWS) formula gives {modern}."
        )
    return PublicMessage([embed(f"🌬️ {title}", lines)])


def _modern_first(reading: WindChillReading, felt: float, asked: str) -> PublicMessage:
    units = reading.units
    lines = [f"{asked}, by today's US National Weather Service (NWS) formula."]
    if reading.by_the_book is not None:
        printed = units.show(TEMPERATURE, reading.by_the_book)
        lines.append(f"The classic system's chart gives {printed}.")
    title = f"🌬️ Feels like {units.show(TEMPERATURE, felt)}"
    return PublicMessage([embed(title, lines)])


def carpet(flight: CarpetFlight) -> PublicMessage:
    current = flight.view.current
    units = flight.view.units
    lines = [
        f"{capitalised(weather_text.wind(current, units) or '')}.",
        f"Movement rate {flight.speed:g}, weight {units.show(WEIGHT, flight.weight)}.",
    ]
    if (current.wind or 0) <= flight.safe_up_to:
        limit = units.show(SPEED, flight.safe_up_to)
        lines.append(f"Carpets and brooms are dangerous only above {limit}.")
    title = f"🧞 {round(flight.chance, 1):g}% chance of being blown off"
    return PublicMessage([embed(title, lines, colour=weather_text.colour(current))])

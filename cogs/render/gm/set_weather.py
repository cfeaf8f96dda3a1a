"""What the GM is told after setting, unsetting or rerolling the weather."""

from cogs.render.markup import labelled
from cogs.render.message import PrivateMessage, note
from cogs.render.weather_text import headline
from engine.common.text import capitalised
from engine.usecases.set_weather import Rerolled, WeatherSet


def weather_set(result: WeatherSet) -> PrivateMessage:
    opening = headline(result.opening, result.opening.start, result.units)
    lines = [
        f"{capitalised(result.description)}.",
        labelled("It begins as", opening),
        *result.notes,
    ]
    if not result.has_begun:
        lines.append("Players see nothing of it until then.")
    return note("Weather set", *lines)


def weather_unset(description: str) -> PrivateMessage:
    return note(
        "Weather unset",
        f"{capitalised(description)}.",
        "Whatever was played of it stays as it was.",
    )


def rerolled(result: Rerolled) -> PrivateMessage:
    since = result.dates.moment(result.since)
    return note(
        "🎲 New dice",
        f"They apply from {since}. The past, and any weather you have set, stay.",
        labelled("Now", headline(result.now, result.now.start, result.units)),
    )

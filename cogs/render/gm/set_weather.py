"""What the GM is told after setting, unsetting or rerolling the weather."""

from msgspec import structs

from cogs.render.buttons import Button, ShowHazards
from cogs.render.markup import labelled
from cogs.render.message import PrivateMessage, note
from cogs.render.weather_text import headline
from engine.common.text import capitalised
from engine.usecases.play.set_weather import Rerolled, WeatherSet
from engine.usecases.play.unset import InventionRetired, WeatherUnset


def weather_set(result: WeatherSet) -> PrivateMessage:
    what = f"{capitalised(result.description)}."
    if not result.opening:
        return _planted(what, *result.notes, has_begun=result.has_begun)
    opening = headline(result.opening, result.opening.start, result.units)
    lines = [what, labelled("It begins as", opening), *result.notes]
    if not result.has_begun:
        lines.append("Players see nothing of it until then.")
    return note("Weather set", *lines)


def _planted(*lines: str, has_begun: bool) -> PrivateMessage:
    message = note(
        "Hazard planted",
        *lines,
        "Players know nothing of it until you reveal it, in /weather hazards.",
    )
    if not has_begun:
        return message
    button = Button.of("Hazards", ShowHazards(), "primary")
    return structs.replace(message, buttons=[[button]])


def weather_unset(result: WeatherUnset | InventionRetired) -> PrivateMessage:
    past = "Whatever was played of it stays as it was."
    if isinstance(result, InventionRetired):
        but = ", but for where you have set it" if result.is_still_set else ""
        return note("Invention retired", f"{result.name} will come no more{but}.", past)
    lines = [f"{capitalised(result.description)}.", past]
    if name := result.still_invented:
        lines.append(f"{name} is still invented. To retire it, unset it by name.")
    return note("Weather unset", *lines)


def rerolled(result: Rerolled) -> PrivateMessage:
    since = result.dates.moment(result.since)
    return note(
        "🎲 New dice",
        f"They apply from {since}. The past, and any weather you have set, stay.",
        labelled("Now", headline(result.now, result.now.start, result.units)),
    )

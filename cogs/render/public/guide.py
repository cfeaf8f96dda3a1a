"""Help, and the wind chill calculator's answer."""

from cogs.render.message import Message, embed, labelled
from engine.common.units import SPEED, TEMPERATURE
from engine.usecases.player_queries import Chill

_FOR_ANYONE = {
    "/weather today": "the weather now, and what it does to you",
    "/weather effects": "the details; give pace, sight or tracks to have the sums done",
    "/weather history": "any day you have played",
    "/weather outlook": "a fallible forecast, if the GM allows it",
    "/weather carpet": "the chance of being blown off one",
    "/windchill": "how cold a wind feels",
}
_FOR_GMS = {
    "/campaign setup": "place, date, system and units; all optional",
    "/weather advance": "move time on: 3d, 6h, dawn or a date",
    "/weather forecast": "the true days ahead",
    "/weather set": "command the sky, now or later; also unset and reroll",
    "/weather hazards": "secret events, and rolls for dangers",
    "/weather undo": "take back any change",
    "/weather why": "today's dice; almanac gives a spreadsheet",
    "/campaign": "announce, gm, calendar, tables, climate, realtime, export",
    "/region and /party": "for more than one of either",
}


def guide(gm: bool) -> Message:
    def section(title: str, commands: dict[str, str]) -> dict[str, object]:
        return embed(
            title, (labelled(command, text) for command, text in commands.items())
        )

    return Message(
        [
            section("🌦️ Weatherwright", _FOR_ANYONE),
            *([section("🎲 For the GM", _FOR_GMS)] if gm else []),
        ]
    )


def windchill(chill: Chill) -> Message:
    def degrees(value: float) -> str:
        return chill.units.show(TEMPERATURE, value)

    asked = f"{degrees(chill.temperature)} in a wind of {chill.units.show(SPEED, chill.wind)}"
    if chill.by_the_book is None:
        title, verdict = (
            "No wind chill",
            f"{asked} is too mild or too calm for the game's chart.",
        )
    else:
        source = (
            "by extending the game's chart, as it is off the chart"
            if chill.off_chart
            else "by the game's chart"
        )
        title, verdict = (
            f"Feels like {degrees(chill.by_the_book)}",
            f"{asked}, {source}.",
        )
    modern = (
        None
        if chill.modern is None
        else f"Today's US National Weather Service (NWS) formula gives {degrees(chill.modern)}."
    )
    return Message([embed(f"🌬️ {title}", [verdict, modern])])

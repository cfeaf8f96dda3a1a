"""The answer to `/weather help`."""

from cogs.render.buttons import start_button
from cogs.render.markup import labelled
from cogs.render.message import Embed, PrivateMessage, embed

_FOR_ANYONE = {
    "/weather today": "the weather now, and what it does to you",
    "/weather effects": "the details; give pace, sight or tracks to have the sums done",
    "/weather history": "any day you have played",
    "/weather find": "when it last rained, or was clear at full moon",
    "/weather outlook": "a fallible forecast, if the GM allows it",
    "/weather carpet": "the chance of being blown off one",
    "/windchill": "how cold a wind feels",
}
_FOR_GMS = {
    "/campaign start": "choose a world, a game and a climate, in a minute",
    "/campaign setup": "place, date, system, your game's rules and units; all optional",
    "/weather advance": "move time on: 3d, 6h, dawn or a date",
    "/weather travel": "a journey: when they arrive, and what it costs them",
    "/party edit": "their gear and marching hours",
    "/weather forecast": "the true days ahead; find looks for the next storm",
    "/weather set": "command the sky, now or later; also unset and reroll",
    "/weather invent": "weather of your own, such as a mana storm or an aurora",
    "/weather hazards": "secret events, and rolls for dangers",
    "/weather undo": "take back any change",
    "/weather why": "today's dice; almanac gives a spreadsheet",
    "/campaign": "announce, gm, calendar, tables, climate, realtime, export",
    "/campaign new": "a separate game, in this channel or category",
    "/region and /party": "for more than one of either",
}


def help_message(*, for_gm: bool) -> PrivateMessage:
    embeds = [_section("🌦️ Weatherwright", _FOR_ANYONE)]
    if not for_gm:
        return PrivateMessage(embeds)
    embeds.append(_section("🎲 For the GM", _FOR_GMS))
    return PrivateMessage(embeds, [[start_button()]])


def _section(title: str, commands: dict[str, str]) -> Embed:
    return embed(title, [labelled(command, text) for command, text in commands.items()])

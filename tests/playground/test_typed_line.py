"""Reading a line as people type and paste it."""

import discord
import pytest
from discord import app_commands

from playground.typed_line import (
    Mistyped,
    as_typed,
    check_complete,
    parse_line,
    typed_options,
)

BLIZZARD = {"condition": "Heavy Blizzard", "starts": "1 week"}
READINGS = {
    "/weather set condition:Heavy Blizzard starts:1 week": ("weather set", BLIZZARD),
    "/weather set condition: Heavy Blizzard  starts: 1 week ": (
        "weather set",
        BLIZZARD,
    ),
    "`/Weather Set Condition:Heavy Blizzard starts:1 week`": ("weather set", BLIZZARD),
    "/weather history 3 days ago": ("weather history", {"when": "3 days ago"}),
    "/campaign setup name:The sea wall": ("campaign setup", {"name": "The sea wall"}),
    "weather set condition:“Heavy Blizzard” starts:1\u00a0week": (
        "weather set",
        BLIZZARD,
    ),
    "/windchill 20 15": ("windchill", {"temperature": "20", "wind": "15"}),
    '/windchill "-5 C" 30 km/h': (
        "windchill",
        {"temperature": "-5 C", "wind": "30 km/h"},
    ),
    '/weather carpet 30" 180': ("weather carpet", {"speed": '30"', "weight": "180"}),
    "/weather advance 2 weeks stop:Yes": (
        "weather advance",
        {"duration": "2 weeks", "stop": True},
    ),
    "/weather advance 15 June 08:00": (
        "weather advance",
        {"duration": "15 June 08:00"},
    ),
    "/weather almanac days:3,660": ("weather almanac", {"days": 3660}),
    "/campaign setup terrain:Hills": ("campaign setup", {"terrain": "hills"}),
    '/region add "Act one: dawn"': ("region add", {"name": "Act one: dawn"}),
    "/region add Hidden Valley hidden:True": (
        "region add",
        {"name": "Hidden Valley", "hidden": True},
    ),
}
REGION_NAMES = [
    "Sea of Swords",
    "sea of swords",
    "the hidden valley",
    "Province of Ash",
    "High Elevation Camp",
    'The "Old" Road',
]
TEXTS = [
    'He mutters "snow is coming"',
    "He mutters “snow is coming”.",
    '"Snow," he says, "is coming"',
    'She calls "wind: rising!" twice',
    'Hail 2" across, and 3" deep',
    "A sign reads: keep out",
    "See https://example.invalid/map",
    "The rune is `ice`",
]
HINTS = {
    "/wether tody": "Try /weather today",
    "/party": "/party add, /party edit, /party move, /party remove or /party list",
    "/windchil 20 15": "Try /windchill",
    "hello everyone": "Try /weather help",
    "/": "no such command",
    "/weather set conditon:Gale": "no option “conditon”. Try condition;",
    "/campaign setup terrain hills": "Did you mean terrain: with a colon?",
    "/region add Lair hidden=True": "Did you mean hidden: with a colon?",
    "/region add Lair terrain swamp": "Did you mean terrain: with a colon?",
    "/region add Lair hidden yes": "Did you mean hidden: with a colon?",
    "/region add Lair latitude 45": "Did you mean latitude: with a colon?",
    "/region add Lair biome: swamp": "no option “biome”",
    "/weather set text:Cold conditon: Gale": "Try condition;",
    "/weather set text:Cold duration:2h": "no option “duration”",
    "/campaign setup metric": "Say which option “metric” is for",
    "/weather forecast days:99": "from 1 to 14",
    f"/region add {'x' * 201}": "up to 200 characters",
    "/campaign gm role:Nobody": "Try @everyone, @Managers or @Players",
    "/weather undo twice": "takes no options",
    "/weather advance": "duration needs a value",
    "/weather today region:": "region needs a value",
    "/weather almanac days:many": "whole number",
    "/weather set wind:5 wind:6": "given twice",
    "/campaign setup units:both": "Try imperial or metric",
    "/campaign announce channel:Wilderness": "Try #general, #weather, #scouts",
}


async def test_lines_are_read_as_they_were_meant(playground):
    assert {line: parse_line(playground, line) for line in READINGS} == READINGS


async def test_a_name_may_have_an_options_name_in_it(playground):
    for name in REGION_NAMES:
        assert parse_line(playground, f"/region add {name}").options == {"name": name}


async def test_text_keeps_its_punctuation(playground):
    for text in TEXTS:
        last = parse_line(playground, f"/weather set wind:5 text:{text}")
        first = parse_line(playground, f"/weather set text:{text} wind:5")
        assert last.options == first.options == {"text": text, "wind": "5"}


async def test_a_suggested_value_is_read_back_whole(playground):
    for value in ['"Snow is coming"', "Act one: dawn", "wind=5", 'The "Old" Road']:
        typed = parse_line(playground, f"/weather set region:{as_typed(value)}")
        assert typed.options == {"region": value}


@app_commands.command()
async def travel(
    interaction: discord.Interaction, distance: str = "", to: str = ""
): ...


@app_commands.command()
async def invent(
    interaction: discord.Interaction,
    name: str = "",
    condition: str = "",
    when: str = "",
    every: str = "",
): ...


@pytest.mark.parametrize(
    ("command", "line", "expected"),
    [
        (travel, "60 miles to:Targos", {"distance": "60 miles", "to": "Targos"}),
        (
            invent,
            "Mana Storm condition:Thunderstorm every:10d",
            {"name": "Mana Storm", "condition": "Thunderstorm", "every": "10d"},
        ),
        (
            invent,
            "Gloom when:clear, partly cloudy",
            {"name": "Gloom", "when": "clear, partly cloudy"},
        ),
    ],
)
def test_an_optional_first_option_needs_no_name(command, line, expected):
    options = typed_options(command, line, 0)
    assert {each.parameter.name: each.text for each in options} == expected


async def test_a_mistyped_line_gets_a_hint(playground):
    for line, hint in HINTS.items():
        with pytest.raises(Mistyped) as mistyped:
            check_complete(playground, parse_line(playground, line))
        assert hint in str(mistyped.value), line


async def test_channels_people_and_roles_go_by_name(playground):
    def option(line):
        [value] = parse_line(playground, line).options.values()
        return value.id

    players = playground.guild.roles["Players"]
    assert option("/campaign announce channel:#camp") == playground.channels["camp"].id
    assert option("/campaign gm member:player") == playground.player.id
    assert option("/campaign gm role:@Players") == players.id

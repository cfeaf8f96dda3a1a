"""Choosing a game's rules, playing by them, and uploading one's own."""

import re
from pathlib import Path

import pytest

from engine.weather.terrain import TERRAINS
from tests.support.server import labels

COLD_SNAP = "/weather set condition:Clear temperature:-10 wind:0 lasts:3h"


@pytest.fixture
async def fifth(server):
    said = await server.gm("/campaign setup rules:5e")
    assert "Rules D&D 5e" in said
    return server


async def test_the_card_says_what_to_roll_and_until_when(fifth):
    await fifth.gm(COLD_SNAP)
    card = await fifth.player("/weather today")
    assert "Roll extreme cold until 11:00: DC 10 Con each hour or 1 exhaustion" in card
    assert "blanket" in await fifth.click(card, "Exposure", fifth.playground.player)

    await fifth.gm("/campaign setup reveal:now")
    assert "Roll extreme cold: DC 10" in await fifth.today()


async def test_a_mild_day_has_no_exposure_button_but_six_embeds(fifth):
    card = await fifth.player("/weather today")
    assert "Exposure" not in labels(card.public[0])
    said = await fifth.player("/weather effects")
    assert len(said.public[0].embeds) == 6


async def test_an_advance_tells_players_the_hours_and_the_gm_the_saves(fifth):
    await fifth.gm(COLD_SNAP)
    await fifth.gm("/weather set temperature:-10 starts:5h lasts:6h")
    said = await fifth.gm("/weather advance 9h")
    assert "Endured 7 hours of extreme cold" in said.public_text
    assert "Owed" not in said.public_text
    assert "Owed for extreme cold: 7 Con saves, DC 10" in said


async def test_dangers_are_rolled_in_the_games_own_dice(server):
    await server.gm("/campaign setup rules:pf2e")
    await server.gm(COLD_SNAP)
    rolls = await server.gm("/weather hazards roll:true")
    assert re.search("→ [1-6] cold damage at 09:00", rolls.text)


async def test_a_system_with_no_temperature_uses_what_it_has(fifth):
    await fifth.gm("/campaign setup system:expedition")
    await fifth.gm("/weather set condition:Excess heat")
    assert "Roll extreme heat" in await fifth.today()


async def test_altitude_counts_under_a_system_that_ignores_it(fifth):
    said = await fifth.gm("/campaign setup system:province elevation:11000 ft")
    assert "altitude still use the elevation" in said
    assert "Roll high altitude" in await fifth.today()


async def test_with_no_rules_there_is_only_description(server):
    await server.gm("/campaign setup rules:none")
    await server.gm("/weather set condition:Blizzard")
    said = await server.gm("/weather advance 4h")
    assert "in of snow" in said.public_text
    assert not re.search("^(March|Move|See|Fight)", said.public_text, re.MULTILINE)
    assert labels(said.public[0]) == []
    assert (await server.player("/weather carpet 30 150")).refused


async def test_a_ship_is_given_its_heading_in_words(server):
    await server.gm("/campaign setup terrain:sea")
    said = await server.player("/weather effects pace:60 heading:north east")
    assert "Today, sailing NE at 60 miles" in said
    refusal = await server.player("/weather effects pace:60 heading:starboard")
    assert "as a heading" in refusal


async def test_rules_are_downloaded_edited_uploaded_and_reset(fifth):
    await fifth.gm(COLD_SNAP)
    weather = await fifth.almanac()
    text = await fifth.download("/campaign tables what:rules")
    edited = text.replace(b"dc = 10", b"dc = 13").replace(b"\n", b"\r\n")
    assert "Your rules are in force" in await fifth.gm(
        "/campaign tables", file=("5e.toml", edited)
    )
    await fifth.restart()
    assert "DC 13 Con" in await fifth.today()
    assert await fifth.download("/campaign tables what:rules") == edited
    assert await fifth.almanac() == weather

    backup = await fifth.download("/campaign export")
    await fifth.gm("/campaign tables what:rules reset:true")
    assert "DC 10 Con" in await fifth.today()
    await fifth.confirm("/campaign import", file=("backup.gz", backup))
    assert "DC 13 Con" in await fifth.today()
    assert "that you uploaded" in await fifth.gm("/campaign setup rules:pf2e")


@pytest.mark.parametrize(
    ("line", "file", "reason"),
    [
        ("what:rules reset:true", None, "already standard"),
        ("what:rules system:classic", None, "leave system out"),
        ("what:rules", b'system = "classic"', "That is a weather file"),
        ("what:weather", b'game = "Mine"', "That is a rules file"),
        ("what:rules", b"", "Missing key 'game'"),
    ],
)
async def test_a_muddle_is_refused(server, line, file, reason):
    upload = {} if file is None else {"file": ("a.toml", file)}
    said = await server.attempt(f"/campaign tables {line}", **upload)
    assert said.refused
    assert reason in said


async def test_the_manuals_example_works(server):
    page = Path("docs/rules/your-own.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    await server.gm("/campaign tables", file=("mine.toml", example.encode()))
    await server.gm(COLD_SNAP)
    assert "Roll bitter cold until 11:00: Vigor 12" in await server.today()
    assert "3 Vigor rolls, at 12 to 16" in await server.gm("/weather advance 3h")


async def test_a_terrains_figures_are_filled_into_every_text(server):
    terrains = "\n".join(f"{terrain} = {{ toll = 3 }}" for terrain in TERRAINS)
    rules = """
        game = "Mine"
        tracking = { check = "Hunt {toll} each 10 miles" }
        [[rules]]
        name = "frost"
        when = [{ temperature = "under 0" }]
        [[rules.effects]]
        topic = "exposure"
        every = 60
        dc = -4
        dc_rise = 1
        text = "Roll."
        owed = "{times} rolls at {dc}, for {toll} Grit"
        [terrains]
    """
    await server.gm("/campaign tables", file=("mine.toml", (rules + terrains).encode()))
    await server.gm(COLD_SNAP)
    assert "3 rolls at -4 to -2, for 3 Grit" in await server.gm("/weather advance 3h")
    await server.gm("/campaign setup units:metric")
    assert "Hunt 3 each 16.1 km" in await server.player("/weather effects tracks:1h")

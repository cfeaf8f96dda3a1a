"""Table files in any letter case, and with the odd spaces of a web page."""

import tomllib
from itertools import islice

import pytest
import tomli_w
from msgspec import structs

from engine.common.errors import Refusal
from engine.common.files.data_files import standard_file
from engine.systems.place import Place
from engine.systems.table_files import SYSTEMS, read_tables, standard_tables
from tests.support.campaigns import make_campaign

# The paths that give a row its name, and those of words for people to read.
OWN_WORDS = {
    "weather.name",
    "weather.code",
    "weather.prose",
    "weather.sight",
    "weather.secrets",
    "weather.d20.text",
    "climates.name",
    "provinces.name",
    "columns.name",
    "ladder.name",
    "ladder.code",
    "winds.name",
    "winds.code",
    "levels.name",
    "levels.code",
    "humidity.name",
    "directions",
    "storms.kinds.name",
    "storms.sight",
    "storms.secret",
}


def retyped(node, change, path=""):
    """A document with every key changed, and every text but its `OWN_WORDS`."""
    if isinstance(node, list):
        return [retyped(item, change, path) for item in node]
    if isinstance(node, dict):
        return {
            change(key): retyped(item, change, f"{path}.{key}".lstrip("."))
            for key, item in node.items()
        }
    if isinstance(node, str) and path not in OWN_WORDS:
        return change(node)
    return node


def a_year_of(tables):
    campaign = make_campaign(tables.system_name)
    overnight = tables.system.first_overnight(0)
    days = campaign.roll(tables, Place(), first=0, overnight=overnight)
    return [structs.replace(day, tables_id="") for day in islice(days, 365)]


def with_odd_spaces(text):
    return "\u200b" + text.replace(" ", "\xa0") + " "


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("change", [str.swapcase, with_odd_spaces])
def test_a_file_retyped_throughout_gives_the_same_weather(system, change):
    document = retyped(tomllib.loads(standard_file(system)), change)
    tables = read_tables(tomli_w.dumps(document))
    standard = standard_tables(system)

    assert a_year_of(tables) == a_year_of(standard)
    for name in standard.conditions.by_name:
        assert tables.effects.of(name).move == standard.effects.of(name).move


def test_a_row_keeps_its_name_as_it_is_written():
    row = '[[weather]]\nname = "Heavy Blizzard"'
    text = standard_file("classic").replace(row, row.replace("y B", "y\xa0B"))
    assert "Heavy\xa0Blizzard" in read_tables(text).conditions.by_name


def test_a_sign_in_a_code_is_not_passed_over():
    text = standard_file("province").replace('weather = "RA"', 'weather = "RA-"')
    with pytest.raises(Refusal, match="unknown name “RA-”"):
        read_tables(text)


def test_a_key_in_two_spellings_is_refused():
    row = '[[weather]]\nname = "Heavy Blizzard"'
    text = standard_file("classic").replace(row, f"{row}\nMOVE = [1, 1, 1]")
    with pytest.raises(Refusal, match="Unknown key 'MOVE'"):
        read_tables(text)


def test_a_notes_figures_may_be_in_capitals():
    text = standard_file("classic").replace("{size}", "{Size}")
    notes = read_tables(text).effects.of("Hailstorm").notes
    assert any("{size}" in note.text for note in notes)

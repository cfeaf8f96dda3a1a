"""Rules files in any letter case, and with the odd spaces of a web page."""

from engine.effects.rules.rule_file import last_of_each_group, read_rules
from engine.weather.terrain import TERRAINS

RULES = """
GAME = "Mine"
Usual = { Movement = "{Day\xa0March} miles" }

[[Rules]]
Name = "Wet"
When = [{ Kinds = ["Heavy\xa0Rain"], Wind = "20\xa0OR MORE", Humid = True }]
Effects = [
  { Topic = "Exposure", Text = "DC {DC}", Group = "Wet feet" },
  { Topic = "VISION", Text = "Dim", Group = "wet\xa0FEET" },
]

[Terrains]
"""


def with_terrains(usual, **others):
    rows = [f"{name} = {{ {others.get(name, usual)} }}" for name in TERRAINS]
    return read_rules(RULES + "\n".join(rows))


def test_keys_words_and_groups_may_be_typed_loosely():
    [rule] = with_terrains('"day march" = 24').all.rules
    assert rule.when[0].kinds == ("heavy rain",)
    assert 20 in rule.when[0].wind
    assert rule.effects[0].text == "DC {dc}"
    assert [each.text for each in last_of_each_group(rule.effects)] == ["Dim"]


def test_a_terrains_figure_may_be_typed_loosely():
    rules = with_terrains('"day march" = 24', swamp='"DAY MARCH" = 12')
    assert rules.usual("movement", "plains") == "24 miles"
    assert rules.usual("movement", "swamp") == "12 miles"


def test_two_figures_that_differ_only_in_case_stay_apart():
    rules = with_terrains('"day march" = 1, land = "sand", Land = "Sand"')
    assert rules.filled("{Land}, {land}", "desert") == "Sand, sand"

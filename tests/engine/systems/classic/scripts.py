"""Scripts of rolls for the classic system, as `tests/support/dice.py` takes them.

Unless a test says otherwise, they are rolled for the plains at 40°N on 15 May. The base
temperature there is 63°F, and the terrain adds 5 mph to the wind.
"""

from tests.support.dice import ScriptedSystem, outline

classic = ScriptedSystem("classic")

# The purposes of some rolls.
HIGH = "added for the High"
LOW = "taken off for the Low"
START = "which free hour it starts in"
HOURS = "hours it lasts"
WIND = "spell's wind"
REDRAW = "type, among the allowed rows"

# A d100 for each row of the Precipitation Occurrence Table that the tests use.
HEAVY_SNOWSTORM = 6
LIGHT_SNOWSTORM = 15
HEAVY_FOG = 28
LIGHT_FOG = 31
MIST = 39
LIGHT_RAINSTORM = 50
HEAVY_RAINSTORM = 65
THUNDERSTORM = 75
TROPICAL_STORM = 85
MONSOON = 90
GALE = 96
HURRICANE = 99
SPECIAL = 100


def spell(d100, rolls=None, *, hour=10):
    """A script for a day on which a spell of this type starts at this hour."""
    return {"precipitation": 1, "type": d100, START: hour + 1} | (rolls or {})


def phenomenon(d100, rolls=None, *, hour=10):
    """The same for a row of the terrain's own table of special phenomena."""
    return spell(SPECIAL, rolls, hour=hour) | {"phenomenon": d100}


def changes(day):
    """A day's outline, without the sky that it opens with."""
    return outline(day)[1:]


def first_spell(day):
    """The period that follows the sky that a day opens with."""
    return day.periods[1]

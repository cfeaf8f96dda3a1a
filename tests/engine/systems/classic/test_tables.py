"""`tables/classic.toml` against a second copy of the printed tables.

Each constant is named for its table, and is laid out to be read beside the page. The
tests write the file's rows in the same notation, and compare them cell by cell.
"""

import re
from typing import NamedTuple

import pytest

from engine.common.clock import HOUR
from engine.systems.table_files import standard_tables

TABLES = standard_tables("classic")
FILE = TABLES.system.tables.file
WEATHER = TABLES.system.tables.weather
TERRAINS = TABLES.system.tables.terrains
EFFECTS = TABLES.effects


def rows_of(printed):
    """A table's rows, each by its headings. Two spaces or more divide the columns."""
    lines = printed.strip().splitlines()
    headings, *rows = [re.split(" {2,}", line.strip()) for line in lines]
    return [dict(zip(headings, row, strict=True)) for row in rows]


def each_row(printed):
    """A mark that runs a test for each row of a table, named by its first cell."""
    rows = rows_of(printed)
    names = [next(iter(row.values())) for row in rows]
    return pytest.mark.parametrize("printed", rows, ids=names)


def top(entry):
    """The highest roll that gives an entry."""
    return entry.roll.numbers[-1]


# Sunrise is a.m. and sunset p.m. The last two columns are the tops of a d100.
TEMPERATURE_RANGES = """
Month  Base  High   Low    Precipitation  Sunrise  Sunset  Clear  Partly cloudy
Jan    48    d10    d20    46             7:05     4:45    23     50
Feb    50    d6+4   d10+4  40             6:39     5:20    25     50
Mar    58    d8+4   d10+4  44             5:56     5:53    27     54
Apr    68    d10+6  d8+4   42             5:08     6:23    20     55
May    79    d10+6  d10+6  42             4:29     6:54    20     53
Jun    87    d8+8   d6+6   36             4:16     7:16    20     60
Jul    93    d6+4   d6+6   33             4:29     7:13    22     62
Aug    91    d4+6   d6+6   33             4:57     6:41    25     60
Sep    84    d8+6   d8+6   33             5:26     5:54    33     54
Oct    73    d10+5  d10+5  36             5:56     5:05    35     60
Nov    62    d10+6  d10+4  40             6:30     4:29    20     50
Dec    49    d8+5   d20    43             7:03     4:20    25     50
"""


def clock(time, *, pm=False):
    hour, minute = divmod(time.minute, HOUR)
    if pm:
        hour -= 12
    return f"{hour}:{minute:02}"


def test_temperature_ranges():
    for month, printed in zip(FILE.months, rows_of(TEMPERATURE_RANGES), strict=True):
        assert printed == {
            "Month": printed["Month"],  # the file's rows have no names
            "Base": str(month.base),
            "High": str(month.high),
            "Low": str(month.low),
            "Precipitation": str(month.precipitation),
            "Sunrise": clock(month.sunrise),
            "Sunset": clock(month.sunset, pm=True),
            "Clear": str(month.clear),
            "Partly cloudy": str(month.partly_cloudy),
        }


# In each of these, a key is the top of a row's roll.
TEMPERATURE_EXTREMES = {1: -3, 2: -2, 4: -1, 96: 0, 98: 1, 99: 2, 100: 3}
DURATION_OF_TEMPERATURE_EXTREME = {5: 1, 15: 2, 50: 3, 70: 4, 85: 5, 95: 6, 100: 7}
CHANGE_IN_PRECIPITATION = {1: -1, 9: 0, 10: 1}


def test_temperature_extremes():
    times = {top(entry): entry.times for entry in FILE.extremes}
    assert times == TEMPERATURE_EXTREMES


def test_duration_of_temperature_extreme():
    days = {top(entry): entry.days for entry in FILE.extreme_lengths}
    assert days == DURATION_OF_TEMPERATURE_EXTREME


def test_change_in_precipitation():
    rows_moved = {top(entry): entry.rows for entry in FILE.change}
    assert rows_moved == CHANGE_IN_PRECIPITATION


def test_wind_directions():
    assert " ".join(FILE.directions) == "N NE E SE S SW W NW"


PRECIPITATION_OCCURRENCE_TABLE = """
d100   Type                  Min  Max  Continues  Rainbow  Not in
01-02  Heavy Blizzard        -    10   5          0        desert
03-05  Blizzard              -    20   10         0        desert
06-10  Heavy Snowstorm       -    25   20         0        -
11-20  Light Snowstorm       -    35   25         1        -
21-25  Sleetstorm            -    35   20         0        -
26-27  Hailstorm             -    65   10         0        desert
28-30  Heavy Fog             20   60   25         1        desert
31-38  Light Fog             30   70   30         3        desert
39-40  Mist                  30   -    15         10       desert
41-45  Drizzle               25   -    20         5        -
46-60  Light Rainstorm       25   -    45         15       -
61-70  Heavy Rainstorm       25   -    30         20       -
71-84  Thunderstorm          30   -    15         20       -
85-89  Tropical Storm        40   -    20         10       desert plains
90-94  Monsoon               55   -    30         5        desert plains
95-97  Gale                  40   -    15         10       desert
98-99  Hurricane or Typhoon  55   -    20         5        desert
00     Special               -    -    1          0        -
"""


def bound(degrees, *, unbounded):
    return "-" if degrees == unbounded else str(degrees)


def test_precipitation_occurrence_table():
    rows = rows_of(PRECIPITATION_OCCURRENCE_TABLE)
    for entry, printed in zip(FILE.occurrence, rows, strict=True):
        assert printed == {
            "d100": str(entry.roll),
            "Type": entry.name,
            "Min": bound(entry.min, unbounded=-200),
            "Max": bound(entry.max, unbounded=200),
            "Continues": str(entry.continues),
            "Rainbow": str(entry.rainbow),
            "Not in": " ".join(entry.banned) or "-",
        }


TERRAIN_EFFECTS_TABLE = """
Terrain    Precipitation  High  Low  Wind
hills      0              0     0    5
forest     0              -5    -5   -5
jungle     10             0     0    -10
swamp      5              5     5    -5
plains     0              0     0    5
desert     -30            10    -10  5
mountains  0              0     0    0
coast      5              0     0    5
sea        15             0     0    10
"""
# The last column of the same table.
SPECIAL_PHENOMENA = """
Terrain    d100 up to  Phenomenon
hills      80          Windstorm
hills      100         Earthquake
forest     80          Quicksand
forest     100         Earthquake
jungle     60          Rain Forest Downpour
jungle     80          Quicksand
jungle     100         Earthquake
swamp      25          Quicksand
swamp      80          Sun Shower
swamp      100         Earthquake
plains     50          Tornado
plains     100         Earthquake
desert     25          Flash Flood
desert     50          Sandstorm
desert     65          Oasis
desert     85          Mirage Oasis
desert     100         Earthquake
mountains  20          Windstorm
mountains  50          Rock Avalanche
mountains  75          Snow Avalanche
mountains  100         Earthquake
coast      80          Earthquake
coast      100         Tsunami
sea        40          Tsunami
sea        100         Undersea Earthquake
"""


@each_row(TERRAIN_EFFECTS_TABLE)
def test_terrain_effects_table(printed):
    terrain = TERRAINS[printed["Terrain"]]
    assert printed == {
        "Terrain": terrain.name,
        "Precipitation": str(terrain.precipitation),
        "High": str(terrain.high),
        "Low": str(terrain.low),
        "Wind": str(terrain.wind),
    }


@pytest.mark.parametrize(
    "name", [row["Terrain"] for row in rows_of(TERRAIN_EFFECTS_TABLE)]
)
def test_special_phenomena(name):
    printed = {
        int(row["d100 up to"]): row["Phenomenon"]
        for row in rows_of(SPECIAL_PHENOMENA)
        if row["Terrain"] == name
    }
    assert {top(entry): entry.name for entry in TERRAINS[name].special} == printed


# Lasts is in minutes, hours or days. Move is in eighths: on foot, mounted and by cart.
# A second figure under Lost is for riders.
STANDARD_WEATHER_TABLE = """
Weather               Amount   Lasts   Move   Wind     Sight  Infra  Track     Lost
Heavy Blizzard        2d10+10  3d8 h   1 2 0  6d8+40   2ft    0      NA        50
Blizzard              2d8+8    3d10 h  2 2 2  3d8+36   10ft   0.5    -40       35
Heavy Snowstorm       2d8+2    4d6 h   4 4 4  3d10     0.5    0.5    -25       20
Light Snowstorm       d8       2d6 h   6 8 8  4d6      0.75   0.75   -10       10
Sleetstorm            d2       d6 h    6 4 4  3d10     0.75   0.75   -10       5
Hailstorm             -        d4 h    6 6 6  4d10     1      1      -10       10
Heavy Fog             -        d12 h   2 2 2  d20      2ft    0.5    -60       50
Light Fog             -        2d4 h   4 4 4  d10      0.25   0.75   -30       30
Mist                  -        2d6 h   8 8 8  d10      1      1      -5        0
Drizzle               1        d10 h   8 8 8  d20      1      1      -1/turn   0
Light Rainstorm       d3       d12 h   8 8 8  d20      1      1      -10/turn  0
Heavy Rainstorm       d4+3     d12 h   6 8 6  2d12+10  0.75   0.75   -10/turn  10
Thunderstorm          d8       d4 h    4 4 4  4d10     0.75   0.75   -10/turn  10/30
Tropical Storm        d6/day   d3 d    2 2 0  3d12+30  0.5    0.5    NA        30
Monsoon               d8/day   d6+6 d  2 2 0  6d10     0.25   0.25   NA        30
Gale                  d8/day   d3 d    2 2 0  6d8+40   0.25   0.25   NA        20
Hurricane or Typhoon  d10/day  d4 d    2 2 0  7d10+70  0.25   0.25   NA        30
"""
SPECIAL_WEATHER_TABLE = """
Weather               Amount  Lasts   Move   Wind     Sight  Infra  Track    Lost
Sandstorm             -       d8 h    0 0 0  5d10     0      0      NA       80
Windstorm             -       d10 h   4 4 4  8d10+20  0.5    0.75   NA       30
Earthquake            -       d10 h   2 2 0  -        1      1      -50      10/30
Undersea Earthquake   -       d10 h   2 2 0  -        1      1      -50      10/30
Rock Avalanche        -       d10 m   8 8 8  -        1      1      -60      10
Snow Avalanche        -       d10 m   8 8 8  -        1      1      -60      10
Tsunami               -       d2 h    8 8 8  -        1      1      NA       0
Quicksand             -       -       8 8 8  -        1      1      NA       20
Flash Flood           -       d6+2 h  6 6 6  -        1      1      -5/turn  10
Rain Forest Downpour  1/hour  3d4 h   4 4 0  d6-1     0.75   0.75   -5/turn  20
Sun Shower            1x0.5   6d10 m  8 8 8  -        1      1      0        0
Tornado               1/hour  5d10 h  0 0 0  300      0.75   0.75   NA       40
Oasis                 -       -       8 8 8  -        1      1      0        0
Mirage Oasis          -       -       8 8 8  -        1      1      0        0
"""


def amount_cell(weather):
    cell = str(weather.amount or "-")
    if weather.per != "spell":
        cell += f"/{weather.per}"
    if weather.amount_unit != 1:
        cell += f"x{weather.amount_unit}"
    return cell


def lasts_cell(weather):
    if not weather.duration:
        return "-"
    unit = weather.duration.purpose[0]  # of "hours it lasts", for one
    return f"{weather.duration.dice} {unit}"


def sight_cell(effects):
    if effects.vision_ft:
        return f"{effects.vision_ft}ft"
    return f"{effects.vision:g}"


def track_cell(effects):
    if effects.tracking_per_turn:
        return f"{effects.tracking_per_turn}/turn"
    if effects.tracking == -100:
        return "NA"
    return str(effects.tracking)


def lost_cell(effects):
    if effects.lost_mounted:
        return f"{effects.lost}/{effects.lost_mounted}"
    return str(effects.lost)


def as_printed(name):
    """A row of the file, in the notation of the two weather tables."""
    weather = WEATHER[name]
    effects = EFFECTS.of(name)
    return {
        "Weather": weather.name,
        "Amount": amount_cell(weather),
        "Lasts": lasts_cell(weather),
        "Move": " ".join(f"{speed * 8:g}" for speed in effects.move),
        "Wind": str(weather.wind or "-"),
        "Sight": sight_cell(effects),
        "Infra": f"{effects.infravision:g}",
        "Track": track_cell(effects),
        "Lost": lost_cell(effects),
    }


@each_row(STANDARD_WEATHER_TABLE)
def test_standard_weather_table(printed):
    assert as_printed(printed["Weather"]) == printed


@each_row(SPECIAL_WEATHER_TABLE)
def test_special_weather_table(printed):
    assert as_printed(printed["Weather"]) == printed


def test_the_only_other_weather_is_the_three_skies():
    rows = rows_of(STANDARD_WEATHER_TABLE) + rows_of(SPECIAL_WEATHER_TABLE)
    printed = {row["Weather"] for row in rows}
    assert set(WEATHER) == printed | {"Clear", "Partly Cloudy", "Cloudy"}


class Danger(NamedTuple):
    """A roll that the notes to the weather tables call for."""

    dice: str | None
    every: int = 0  # minutes; 0 is once
    chance: int = 100


GUSTS = Danger("d6", every=30, chance=10)
CRUSHING = Danger("2d20")
DANGERS_IN_THE_NOTES = {
    "Hailstorm": [Danger("1", every=10)],
    "Thunderstorm": [
        Danger("6d6", every=10, chance=1),
        Danger("6d6", every=10, chance=10),
    ],
    "Tropical Storm": [GUSTS],
    "Monsoon": [GUSTS],
    "Gale": [GUSTS],
    "Hurricane or Typhoon": [Danger("d6", every=30), Danger("d4", every=10)],
    "Sandstorm": [Danger("d4", every=30, chance=50)],
    "Windstorm": [Danger("2d6", every=30, chance=50)],
    "Rock Avalanche": [CRUSHING],
    "Snow Avalanche": [CRUSHING],
    "Tsunami": [CRUSHING],
    "Quicksand": [Danger("d6", every=1)],
    "Tornado": [
        Danger(dice=None, chance=10),
        Danger("d6x3", every=30),
        Danger("d4x3", every=10),
    ],
    "Mirage Oasis": [Danger("d6")],
}


def test_dangers_in_the_notes():
    found = {}
    for name in WEATHER:
        for note in EFFECTS.of(name).notes:
            if note.outcome:
                dice = str(note.dice) if note.dice else None
                danger = Danger(dice, every=note.every, chance=note.chance)
                found.setdefault(name, []).append(danger)
    assert found == DANGERS_IN_THE_NOTES


# Fliers is a word from the rule on who can fly. At sea is the dice of its dangers.
HIGH_WIND_EFFECTS_TABLE = """
From  To   Travel  Missile range  Missile hit  Melee hit  Fliers     At sea
30    44   0.75    0.5            -1           0          eagle      -
45    59   0.5     0.25           -3           0          human      d4 3d6
60    74   0.25    0              0            -1         Elemental  d10 d10+20
75    300  0       0              0            -3         Elemental  d20+20
"""


@each_row(HIGH_WIND_EFFECTS_TABLE)
class TestHighWindEffectsTable:
    @pytest.fixture
    def row(self, printed):
        return EFFECTS.wind.row(int(printed["From"]))

    @pytest.fixture
    def rules(self, row):
        return {note.name: note.text for note in row.notes}

    def test_speeds(self, printed, row):
        assert EFFECTS.wind.row(int(printed["To"])) is row
        assert EFFECTS.wind.row(int(printed["From"]) - 1) is not row

    def test_travel(self, printed, row):
        travel = float(printed["Travel"])
        assert row.move == (travel, travel, travel)

    def test_combat(self, printed, row):
        assert row.missile_range == float(printed["Missile range"])
        assert row.missile_hit == int(printed["Missile hit"])
        assert row.melee_hit == int(printed["Melee hit"])

    def test_fliers(self, printed, rules):
        assert printed["Fliers"] in rules["Flying"]

    def test_torches(self, rules):
        assert "Torches" in rules["Fire"]

    def test_armour_and_grip_suffer_only_in_the_worst_winds(self, printed, rules):
        mph = int(printed["From"])
        assert ("Armour" in rules) == (mph >= 60)
        assert ("Grip" in rules) == (mph >= 75)

    def test_dangers_at_sea(self, printed, row):
        at_sea = [note for note in row.notes if note.topic == "sea"]
        dice = " ".join(str(note.dice) for note in at_sea if note.dice)
        assert (dice or "-") == printed["At sea"]


WIND_CHILL_TABLE = """
mph  35°F  30°F  25°F  20°F  15°F  10°F  5°F  0°F  -5°F  -10°F  -15°F  -20°F
  5    33    27    21    16    12     7    1   -6   -11    -15    -22    -28
 10    21    16     9     2    -2    -9  -15  -22   -27    -31    -37    -43
 15    16    11     1    -6   -11   -18  -25  -33   -40    -45    -51    -58
 20    12     3    -4    -9   -17   -24  -32  -40   -46    -52    -58    -64
 25     7     0    -7   -15   -22   -29  -37  -45   -52    -58    -65    -72
 30     5    -2   -11   -18   -26   -33  -41  -49   -56    -63    -70    -78
 35     3    -4   -13   -20   -27   -35  -43  -52   -60    -67    -75    -82
 40     1    -4   -15   -22   -29   -36  -45  -54   -62    -69    -76    -83
 45     1    -6   -17   -24   -31   -38  -46  -55   -63    -70    -77    -84
 50     0    -7   -17   -24   -31   -38  -47  -56   -64    -71    -78    -85
 55    -1    -8   -19   -25   -33   -39  -48  -57   -65    -72    -79    -86
 60    -3   -10   -21   -27   -34   -40  -49  -58   -66    -73    -80    -87
"""


@each_row(WIND_CHILL_TABLE)
def test_wind_chill_table(printed):
    chart = TABLES.conditions.wind_chill
    wind = int(printed["mph"])
    for air in range(35, -21, -5):
        assert chart.feels_like(air, wind) == int(printed[f"{air}°F"]), air

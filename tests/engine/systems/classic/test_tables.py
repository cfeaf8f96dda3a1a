"""Every row of the classic tables, copied from the printed page in a form of its own."""

import pytest

from engine.systems.table_files import standard_tables

CLASSIC = standard_tables("classic").system
FILE, WEATHER, CHILL = (
    CLASSIC.tables.file,
    CLASSIC.tables.weather,
    CLASSIC.conditions.wind_chill,
)
EFFECTS = standard_tables("classic").effects

WIND_CHILL = """
5 33 27 21 16 12 7 1 -6 -11 -15 -22 -28
10 21 16 9 2 -2 -9 -15 -22 -27 -31 -37 -43
15 16 11 1 -6 -11 -18 -25 -33 -40 -45 -51 -58
20 12 3 -4 -9 -17 -24 -32 -40 -46 -52 -58 -64
25 7 0 -7 -15 -22 -29 -37 -45 -52 -58 -65 -72
30 5 -2 -11 -18 -26 -33 -41 -49 -56 -63 -70 -78
35 3 -4 -13 -20 -27 -35 -43 -52 -60 -67 -75 -82
40 1 -4 -15 -22 -29 -36 -45 -54 -62 -69 -76 -83
45 1 -6 -17 -24 -31 -38 -46 -55 -63 -70 -77 -84
50 0 -7 -17 -24 -31 -38 -47 -56 -64 -71 -78 -85
55 -1 -8 -19 -25 -33 -39 -48 -57 -65 -72 -79 -86
60 -3 -10 -21 -27 -34 -40 -49 -58 -66 -73 -80 -87
"""
MONTHS = """
48 d10 d20 46 7:05 4:45 23 50
50 d6+4 d10+4 40 6:39 5:20 25 50
58 d8+4 d10+4 44 5:56 5:53 27 54
68 d10+6 d8+4 42 5:08 6:23 20 55
79 d10+6 d10+6 42 4:29 6:54 20 53
87 d8+8 d6+6 36 4:16 7:16 20 60
93 d6+4 d6+6 33 4:29 7:13 22 62
91 d4+6 d6+6 33 4:57 6:41 25 60
84 d8+6 d8+6 33 5:26 5:54 33 54
73 d10+5 d10+5 36 5:56 5:05 35 60
62 d10+6 d10+4 40 6:30 4:29 20 50
49 d8+5 d20 43 7:03 4:20 25 50
"""
OCCURRENCE = """
01-02|Heavy Blizzard|-|10|5|0|desert
03-05|Blizzard|-|20|10|0|desert
06-10|Heavy Snowstorm|-|25|20|0|
11-20|Light Snowstorm|-|35|25|1|
21-25|Sleetstorm|-|35|20|0|
26-27|Hailstorm|-|65|10|0|desert
28-30|Heavy Fog|20|60|25|1|desert
31-38|Light Fog|30|70|30|3|desert
39-40|Mist|30|-|15|10|desert
41-45|Drizzle|25|-|20|5|
46-60|Light Rainstorm|25|-|45|15|
61-70|Heavy Rainstorm|25|-|30|20|
71-84|Thunderstorm|30|-|15|20|
85-89|Tropical Storm|40|-|20|10|desert plains
90-94|Monsoon|55|-|30|5|desert plains
95-97|Gale|40|-|15|10|desert
98-99|Hurricane or Typhoon|55|-|20|5|desert
00|Special|-|-|1|0|
"""
# Name, amount, duration, foot/mounted/cart in eighths, wind, vision, infravision, tracking, lost.
ROWS = """
Heavy Blizzard|2d10+10|3d8 h|1 2 0|6d8+40|2ft|0|NA|50
Blizzard|2d8+8|3d10 h|2 2 2|3d8+36|10ft|0.5|-40|35
Heavy Snowstorm|2d8+2|4d6 h|4 4 4|3d10|0.5|0.5|-25|20
Light Snowstorm|d8|2d6 h|6 8 8|4d6|0.75|0.75|-10|10
Sleetstorm|d2|d6 h|6 4 4|3d10|0.75|0.75|-10|5
Hailstorm|-|d4 h|6 6 6|4d10|1|1|-10|10
Heavy Fog|-|d12 h|2 2 2|d20|2ft|0.5|-60|50
Light Fog|-|2d4 h|4 4 4|d10|0.25|0.75|-30|30
Mist|-|2d6 h|8 8 8|d10|1|1|-5|0
Drizzle|1|d10 h|8 8 8|d20|1|1|-1/turn|0
Light Rainstorm|d3|d12 h|8 8 8|d20|1|1|-10/turn|0
Heavy Rainstorm|d4+3|d12 h|6 8 6|2d12+10|0.75|0.75|-10/turn|10
Thunderstorm|d8|d4 h|4 4 4|4d10|0.75|0.75|-10/turn|10/30
Tropical Storm|d6/day|d3 d|2 2 0|3d12+30|0.5|0.5|NA|30
Monsoon|d8/day|d6+6 d|2 2 0|6d10|0.25|0.25|NA|30
Gale|d8/day|d3 d|2 2 0|6d8+40|0.25|0.25|NA|20
Hurricane or Typhoon|d10/day|d4 d|2 2 0|7d10+70|0.25|0.25|NA|30
Sandstorm|-|d8 h|0 0 0|5d10|0|0|NA|80
Windstorm|-|d10 h|4 4 4|8d10+20|0.5|0.75|NA|30
Earthquake|-|d10 h|2 2 0|-|1|1|-50|10/30
Undersea Earthquake|-|d10 h|2 2 0|-|1|1|-50|10/30
Rock Avalanche|-|d10 m|8 8 8|-|1|1|-60|10
Snow Avalanche|-|d10 m|8 8 8|-|1|1|-60|10
Tsunami|-|d2 h|8 8 8|-|1|1|NA|0
Quicksand|-|-|8 8 8|-|1|1|NA|20
Flash Flood|-|d6+2 h|6 6 6|-|1|1|-5/turn|10
Rain Forest Downpour|1/hour|3d4 h|4 4 0|d6-1|0.75|0.75|-5/turn|20
Sun Shower|1x0.5|6d10 m|8 8 8|-|1|1|0|0
Tornado|1/hour|5d10 h|0 0 0|300|0.75|0.75|NA|40
Oasis|-|-|8 8 8|-|1|1|0|0
Mirage Oasis|-|-|8 8 8|-|1|1|0|0
"""
# Precipitation, High, Low, wind, and the top of each special roll.
TERRAINS = {
    "hills": (0, 0, 0, 5, {80: "Windstorm", 100: "Earthquake"}),
    "forest": (0, -5, -5, -5, {80: "Quicksand", 100: "Earthquake"}),
    "jungle": (
        10,
        0,
        0,
        -10,
        {60: "Rain Forest Downpour", 80: "Quicksand", 100: "Earthquake"},
    ),
    "swamp": (5, 5, 5, -5, {25: "Quicksand", 80: "Sun Shower", 100: "Earthquake"}),
    "plains": (0, 0, 0, 5, {50: "Tornado", 100: "Earthquake"}),
    "desert": (
        -30,
        10,
        -10,
        5,
        {
            25: "Flash Flood",
            50: "Sandstorm",
            65: "Oasis",
            85: "Mirage Oasis",
            100: "Earthquake",
        },
    ),
    "mountains": (
        0,
        0,
        0,
        0,
        {
            20: "Windstorm",
            50: "Rock Avalanche",
            75: "Snow Avalanche",
            100: "Earthquake",
        },
    ),
    "coast": (5, 0, 0, 5, {80: "Earthquake", 100: "Tsunami"}),
    "sea": (15, 0, 0, 10, {40: "Tsunami", 100: "Undersea Earthquake"}),
}


def lines(table):
    return table.strip().split("\n")


def tops(rows, field):
    return {row.roll.numbers[-1]: getattr(row, field) for row in rows}


def test_temperature_ranges():
    def clock(time, hours_off=0):
        return f"{time.minute // 60 - hours_off}:{time.minute % 60:02}"

    assert lines(MONTHS) == [
        f"{m.base} {m.high} {m.low} {m.precipitation} {clock(m.sunrise)} {clock(m.sunset, 12)} "
        f"{m.clear} {m.partly_cloudy}"
        for m in FILE.months
    ]


def test_extremes_and_their_lengths():
    assert tops(FILE.extremes, "times") == {
        1: -3,
        2: -2,
        4: -1,
        96: 0,
        98: 1,
        99: 2,
        100: 3,
    }
    assert tops(FILE.extreme_lengths, "days") == {
        5: 1,
        15: 2,
        50: 3,
        70: 4,
        85: 5,
        95: 6,
        100: 7,
    }


def test_occurrence():
    assert lines(OCCURRENCE) == [
        f"{r.roll}|{r.name}|{r.min}|{r.max}|{r.continues}|{r.rainbow}|{' '.join(r.banned)}".replace(
            "-200", "-"
        ).replace("200", "-")
        for r in FILE.occurrence
    ]


def test_change_and_direction():
    assert tops(FILE.change, "rows") == {1: -1, 9: 0, 10: 1}
    assert " ".join(FILE.directions) == "N NE E SE S SW W NW"


@pytest.mark.parametrize("printed", lines(ROWS))
def test_weather_row(printed):
    row = WEATHER[printed.partition("|")[0]]
    effects = EFFECTS.of(row.name)
    amount = (
        f"{row.amount or '-'}"
        + f"/{row.per}" * (row.per != "spell")
        + f"x{row.amount_unit}" * (row.amount_unit != 1)
    )
    duration = f"{row.duration.dice} {row.duration.purpose[0]}" if row.duration else "-"
    tracking = (
        f"{effects.tracking_per_turn}/turn"
        if effects.tracking_per_turn
        else "NA"
        if effects.tracking == -100
        else effects.tracking
    )
    vision = f"{effects.vision_ft}ft" if effects.vision_ft else f"{effects.vision:g}"
    eighths = " ".join(f"{part * 8:g}" for part in effects.move)
    lost = (
        f"{effects.lost}/{effects.lost_mounted}"
        if effects.lost_mounted
        else effects.lost
    )
    assert (
        printed
        == f"{row.name}|{amount}|{duration}|{eighths}|{row.wind or '-'}|{vision}|{effects.infravision:g}|{tracking}|{lost}"
    )


def test_no_weather_row_is_unpinned():
    assert set(WEATHER) == {line.partition("|")[0] for line in lines(ROWS)} | {
        "Clear",
        "Partly Cloudy",
        "Cloudy",
    }


def test_printed_dangers():
    rolls = {
        name: [
            (n.every, n.chance, str(n.dice))
            for n in EFFECTS.of(name).notes
            if n.outcome
        ]
        for name, row in WEATHER.items()
    }
    gusts, crush = [(30, 10, "d6")], [(0, 100, "2d20")]
    assert {name: found for name, found in rolls.items() if found} == {
        "Hailstorm": [(10, 100, "1")],
        "Thunderstorm": [(10, 1, "6d6"), (10, 10, "6d6")],
        "Tropical Storm": gusts,
        "Monsoon": gusts,
        "Gale": gusts,
        "Hurricane or Typhoon": [(30, 100, "d6"), (10, 100, "d4")],
        "Sandstorm": [(30, 50, "d4")],
        "Windstorm": [(30, 50, "2d6")],
        "Rock Avalanche": crush,
        "Snow Avalanche": crush,
        "Tsunami": crush,
        "Quicksand": [(1, 100, "d6")],
        "Tornado": [(0, 10, "None"), (30, 100, "d6x3"), (10, 100, "d4x3")],
        "Mirage Oasis": [(0, 100, "d6")],
    }


@pytest.mark.parametrize("name", TERRAINS)
def test_terrain(name):
    row = CLASSIC.tables.terrains[name]
    assert (
        row.precipitation,
        row.high,
        row.low,
        row.wind,
        tops(row.special, "name"),
    ) == TERRAINS[name]


@pytest.mark.parametrize(
    (
        "wind",
        "travel",
        "missile_range",
        "missile_hit",
        "melee_hit",
        "fliers",
        "sea_dice",
    ),
    [
        ((30, 44), 0.75, 0.5, -1, 0, "eagle", []),
        ((45, 59), 0.5, 0.25, -3, 0, "human", ["d4", "3d6"]),
        ((60, 74), 0.25, 0, 0, -1, "Elemental", ["d10", "d10+20"]),
        ((75, 300), 0, 0, 0, -3, "Elemental", ["d20+20"]),
    ],
)
def test_high_wind(
    wind, travel, missile_range, missile_hit, melee_hit, fliers, sea_dice
):
    row = EFFECTS.wind.row(wind[0])
    assert row is EFFECTS.wind.row(wind[1]) and row is not EFFECTS.wind.row(wind[0] - 1)
    assert (row.move, row.missile_range, row.missile_hit, row.melee_hit) == (
        (travel,) * 3,
        missile_range,
        missile_hit,
        melee_hit,
    )
    notes = {note.name: note for note in row.notes}
    assert fliers in notes["Flying"].text and "Torches" in notes["Fire"].text
    assert ("Armour" in notes) == (wind[0] >= 60) and ("Grip" in notes) == (
        wind[0] >= 75
    )
    assert [
        str(note.dice) for note in row.notes if note.topic == "sea" and note.dice
    ] == sea_dice


@pytest.mark.parametrize(
    ("wind", "speed", "weight", "chance"),
    [
        (35, 30, 50, 0),
        (36, 30, 100, 28),
        (50, 30, 180, 42),
        (50, 30, 200, 37),
        (50, 24, 82, 50.6),
        (300, 30, 0, 100),
        (36, 30, 900, 0),
    ],
)
def test_carpet(wind, speed, weight, chance):
    assert EFFECTS.wind.carpet.chance(
        wind=wind, speed=speed, weight=weight
    ) == pytest.approx(chance)


def test_all_144_wind_chill_cells():
    printed = [[int(cell) for cell in line.split()] for line in lines(WIND_CHILL)]
    assert printed == [
        [wind, *(CHILL.feels_like(air, wind) for air in range(35, -21, -5))]
        for wind in range(5, 61, 5)
    ]


@pytest.mark.parametrize(
    ("air", "wind", "felt"),
    [
        (22, 16, -6),
        (22.5, 12.5, -6),  # both ties go to the colder
        (33, 5, 33),
        (32.6, 5, 32.6),  # the nearest cell is 33, which is warmer than the air
        (36, 30, None),
        (20, 4, None),
        (20, 200, -27),
        (-31, 5, -40),  # −28, less 11 degrees at 61/55
    ],
)
def test_wind_chill_between_and_beyond_the_cells(air, wind, felt):
    assert CHILL.feels_like(air, wind) == felt

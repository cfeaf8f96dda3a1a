"""Scripted dice through each printed step. Unless told otherwise: plains, 40°N, 15 May, so a base of 63°F."""

from datetime import date

import pytest

from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from engine.weather.sun import MIDNIGHT_SUN, POLAR_NIGHT
from tests.support.dice import outline, roll, season_of

HIGH, LOW, HOURS, WIND = (
    "added for the High",
    "taken off for the Low",
    "hours it lasts",
    "spell's wind",
)
AGAIN = "type, among the allowed rows"


def classic(*days, **options):
    return roll("classic", *days, **options)


def wet(kind, hour=10, rolls=None, **more):
    return (
        {"precipitation": 1, "type": kind, "which free hour it starts in": hour + 1}
        | (rolls or {})
        | more
    )


def special(phenomenon, rolls=None, hour=10):
    return wet(100, hour, phenomenon=phenomenon, rolls=rolls or {})


def sun(month, day, **place):
    place = Place(**place)
    return standard_tables("classic").system.sun(
        place, season_of(date(2023, month, day), place.latitude < 0)
    )


@pytest.mark.parametrize(
    ("place", "high", "low"),
    [
        ({"latitude": 24}, 89, 71),
        ({}, 73, 55),
        ({"latitude": 23}, 89, 71),
        ({"latitude": 19}, 91, 73),
        ({"terrain": "forest"}, 68, 50),
        ({"terrain": "swamp"}, 78, 60),
        ({"terrain": "desert"}, 83, 45),
        ({"terrain": "hills", "elevation": 5000}, 73, 55),
        ({"terrain": "mountains", "elevation": 5999}, 58, 40),
        ({"terrain": "coast", "current": "cold"}, 68, 50),
        ({"terrain": "coast", "current": "warm"}, 78, 60),
        ({"terrain": "sea", "current": "cold"}, 63, 45),
        ({"terrain": "sea", "current": "warm"}, 78, 60),
        ({"latitude": -40}, 56, 38),  # November's base of 62
    ],
)
def test_high_and_low(place, high, low):
    [day] = classic({HIGH: 10, LOW: 8}, **place)
    assert (day.high, day.low) == (high, low)


def test_the_air_runs_from_the_low_before_sunrise_to_the_high_at_one_and_on_to_tomorrows_low():
    today, tomorrow = classic({HIGH: 10, LOW: 8}, {LOW: 16})
    assert (today.air[4], today.air[13], tomorrow.air[4]) == (
        55,
        73,
        47,
    )  # sunrise is 04:45
    assert today.air[4:14] == sorted(today.air[4:14])
    assert (night := today.air[13:] + tomorrow.air[:5]) == sorted(night, reverse=True)


@pytest.mark.parametrize(
    ("d100", "shift"),
    [(1, -36), (2, -24), (4, -12), (5, 0), (96, 0), (97, 16), (99, 32), (100, 48)],
)
def test_extremes_move_junes_base(d100, shift):
    [day] = classic(
        {"temperature extreme": d100, HIGH: 9}, on="06-10", latitude=24, extremes=True
    )
    assert day.high == 87 + shift + 9


def test_an_extreme_keeps_its_severity_into_the_next_month_and_then_ends():
    days = classic(
        {"temperature extreme": 99, "length of the extreme": 6},
        {},
        {},
        on="06-30",
        latitude=24,
        extremes=True,
    )
    assert [day.high for day in days] == [87 + 32 + 9, 93 + 20 + 5, 93 + 5]


def test_extremes_are_off_unless_asked_for():
    classic({}, scripts=(scripts := []))
    assert "temperature extreme" not in scripts[0].asked


@pytest.mark.parametrize(
    ("when", "place", "times"),
    [
        ((1, 15), {"latitude": 24}, (425, 1005)),
        ((5, 15), {}, (269 + 16, 1134 + 16)),
        ((5, 15), {"latitude": 19}, (269 - 2, 1134 - 2)),
        ((5, 15), {"latitude": 24, "longitude": 10}, (269 + 40, 1134 + 40)),
        (
            (3, 1),
            {"latitude": 24},
            (round((399 + 356) / 2), round((1040 + 1073) / 2)),
        ),  # 14 of 28 days along
        ((7, 15), {"latitude": -24}, (425, 1005)),
    ],
)
def test_sunrise_and_sunset(when, place, times):
    found = sun(*when, **place)
    assert (found.rise, found.set) == times


@pytest.mark.parametrize(
    ("latitude", "days"),
    [(66.4, []), (66.5, [21]), (67.5, [20, 21, 22, 23]), (68.9, [*range(18, 25)])],
)
def test_midnight_sun_and_polar_night(latitude, days):
    assert [
        day for day in range(1, 31) if sun(6, day, latitude=latitude) == MIDNIGHT_SUN
    ] == days
    assert [
        day for day in range(1, 31) if sun(12, day, latitude=latitude) == POLAR_NIGHT
    ] == days
    assert [
        day for day in range(1, 31) if sun(6, day, latitude=-latitude) == POLAR_NIGHT
    ] == days


def test_with_no_sunrise_the_low_is_at_four():
    [day] = classic({LOW: 20}, on="12-21", latitude=80)
    assert day.air[4] == day.low == 49 - 56 - 20


@pytest.mark.parametrize(
    ("place", "rolls", "wind"),
    [
        ({}, {}, 12),
        ({"terrain": "jungle"}, {}, 0),
        ({"terrain": "hills"}, {"terrain adds wind on a 2": 1}, 2),
        ({"terrain": "hills"}, {"terrain adds wind on a 2": 2}, 12),
        ({"terrain": "mountains", "elevation": 10_000}, {}, 57),
        ({"terrain": "mountains", "elevation": 10_000, "tamed": True}, {}, 22),
    ],
)
def test_background_wind(place, rolls, wind):
    [day] = classic({"background wind": 7, "wind direction": 8} | rolls, **place)
    assert (day.periods[0].wind, day.wind_from) == (wind, "NW")


@pytest.mark.parametrize(
    ("terrain", "d100", "sky"),
    [
        ("plains", 20, "Clear"),
        ("plains", 21, "Partly Cloudy"),
        ("plains", 54, "Cloudy"),
        ("desert", 50, "Clear"),
    ],
)
def test_sky(terrain, d100, sky):
    assert outline(classic({"sky": d100}, terrain=terrain)[0]) == [f"00:00 {sky}"]


@pytest.mark.parametrize(
    ("terrain", "chance"), [("plains", 42), ("jungle", 52), ("desert", 12), ("sea", 57)]
)
def test_precipitation_check(terrain, chance):
    rainy, dry = classic(
        wet(50) | {"precipitation": chance},
        {"precipitation": chance + 1},
        terrain=terrain,
    )
    assert len(rainy.periods) == 3 and len(dry.periods) == 1


def test_a_spell_has_its_duration_amount_and_wind():
    [day] = classic(wet(65, rolls={HOURS: 4, "amount": 6, WIND: 20}))
    assert outline(day) == ["00:00 Clear", "10:00 Heavy Rainstorm", "14:00 Clear"]
    assert (day.periods[1].fall, day.periods[1].wind) == (1.5, 25)


@pytest.mark.parametrize(
    ("kind", "terrain", "faces"),
    [(15, "plains", "d51"), (85, "plains", "d51"), (39, "desert", "d44")],
)
def test_a_type_that_is_too_cold_or_banned_is_drawn_again_from_the_allowed_rows(
    kind, terrain, faces
):
    # In this warmth the plains allow rolls 39-84 and 95-99, and the desert 41-84.
    [day] = classic(
        wet(kind, 13, rolls={HIGH: 10, AGAIN: 10}),
        terrain=terrain,
        scripts=(scripts := []),
    )
    assert scripts[0].asked[AGAIN] == faces
    assert day.periods[1].condition == "Light Rainstorm"


def test_a_band_includes_its_bounds():
    [day] = classic(wet(31, 13, rolls={HIGH: 7}))  # 70°F
    assert day.periods[1].condition == "Light Fog"


def test_a_spell_runs_for_days_and_those_days_make_no_roll():
    days = classic(
        wet(96, rolls={"days it lasts": 2, "amount": 6, WIND: 60}),
        {},
        wet(50, 1),
        scripts=(scripts := []),
    )
    assert list(map(outline, days)) == [
        ["00:00 Clear", "10:00 Gale"],
        ["00:00 Gale"],
        ["00:00 Gale", "10:00 Clear", "11:00 Light Rainstorm", "12:00 Clear"],
    ]
    assert (
        "precipitation" not in scripts[1].asked
        and scripts[2].asked["which free hour it starts in"] == "d14"
    )
    assert (days[1].periods[0].fall, days[1].periods[0].wind) == (6 / 24, 65)


@pytest.mark.parametrize(
    ("d10", "following"),
    [(1, "Drizzle"), (2, "Light Rainstorm"), (10, "Heavy Rainstorm")],
)
def test_continuing_and_shifting(d10, following):
    [day] = classic(
        wet(50, rolls={HOURS: [2, 3], "continues": [45, 46], "change": d10})
    )
    assert [(p.start // 60, p.condition) for p in day.periods[1:]] == [
        (10, "Light Rainstorm"),
        (12, following),
        (15, "Clear"),
    ]


def test_a_shift_to_a_banned_row_or_off_the_table_keeps_the_type():
    [day] = classic(wet(75, rolls={"continues": [15, 16], "change": 10}))
    assert outline(day)[1:] == ["10:00 Thunderstorm", "12:00 Clear"]
    _, second = classic(wet(99), {"continues": 20, "change": 10})
    assert outline(second) == ["00:00 Hurricane or Typhoon"]


def test_a_type_that_is_no_longer_allowed_does_not_continue():
    # Snow that began at 26°F is at 28°F when its time is up: too warm to begin again.
    [day] = classic(
        wet(6, 6, rolls={HIGH: 10, LOW: 10, HOURS: 4, "continues": 1, "change": 5}),
        on="01-15",
    )
    assert outline(day)[1:] == ["06:00 Heavy Snowstorm", "10:00 Clear"]


def test_snow_turns_to_rain_above_35_and_keeps_its_wind_and_end():
    [day] = classic(
        wet(15, 6, rolls={HIGH: 10, LOW: 10, HOURS: 8, WIND: 12}), on="01-15"
    )
    assert day.air[6:14] == [22, 23, 26, 30, 34, 38, 41, 42]
    assert outline(day)[1:] == [
        "06:00 Light Snowstorm",
        "11:00 Light Rainstorm",
        "14:00 Clear",
    ]
    assert day.periods[1].wind == day.periods[2].wind == 17


def test_rain_turns_to_snow_below_25():
    day, _ = classic(wet(65, 13, rolls={HIGH: 1, HOURS: 10}), {LOW: 20}, on="01-15")
    first_cold = next(hour for hour in range(13, 24) if day.air[hour] < 25)
    assert outline(day)[1:] == [
        "13:00 Heavy Rainstorm",
        f"{first_cold}:00 Heavy Snowstorm",
        "23:00 Clear",
    ]


def test_fog_stops_when_the_air_leaves_its_band():
    [day] = classic(wet(28, 4, rolls={HIGH: 10, LOW: 8, HOURS: 12}))
    assert day.air[7:9] == [59, 62]
    assert outline(day)[1:] == ["04:00 Heavy Fog", "08:00 Clear"]


def test_mist_lasts_twice_as_long_at_sea():
    assert outline(classic(wet(39, rolls={HOURS: 3}), terrain="sea")[0])[1:] == [
        "10:00 Mist",
        "16:00 Clear",
    ]


@pytest.mark.parametrize(("hour", "d100", "seen"), [(10, 15, True), (10, 16, False)])
def test_rainbow(hour, d100, seen):
    assert classic(wet(50, hour, rainbow=d100))[0].periods[-1].rainbow is seen


def test_no_rainbow_is_rolled_at_night():
    classic(wet(50, 21), scripts=(scripts := []))
    assert "rainbow" not in scripts[0].asked


def test_a_special_has_a_companion_and_the_worse_wind_holds():
    rolls = {
        AGAIN: 40,
        HOURS: [2, 4],
        WIND: [40, 28],
        "terrain adds wind on a 2": 2,
        HIGH: 10,
    }
    [day] = classic(special(1, rolls, 13), terrain="hills")
    assert outline(day)[1:] == [
        "13:00 Windstorm + Thunderstorm",
        "15:00 Windstorm",
        "17:00 Clear",
    ]
    assert [day.periods[1].wind, day.periods[3].wind] == [45, 33]


def test_a_tornado_is_always_300_and_runs_into_the_next_day():
    days = classic(special(1, {HOURS: [2, 20], AGAIN: 20}), {})
    assert outline(days[1]) == ["00:00 Tornado", "06:00 Clear"]
    assert {
        period.wind
        for day in days
        for period in day.periods
        if period.condition == "Tornado"
    } == {300}


def test_a_special_repeats_on_a_1():
    [day] = classic(special(1, {HOURS: [3, 4], "continues": [1, 2]}), terrain="jungle")
    assert outline(day)[1:] == ["10:00 Rain Forest Downpour", "17:00 Clear"]
    assert day.periods[1].fall == 1


def test_a_flash_flood_brings_its_own_rain_for_half_its_time():
    [day] = classic(special(1, {HOURS: 5, "detail": 8}), terrain="desert")
    assert outline(day)[1:] == [
        "10:00 Flash Flood + Heavy Rainstorm",
        "12:30 Flash Flood",
        "15:00 Clear",
    ]
    assert (day.periods[1].fall, day.periods[1].detail, day.periods[-2].fall) == (
        3,
        8,
        0,
    )


def test_a_sun_shower_has_its_own_rainbow():
    [day] = classic(
        special(26, {"minutes it lasts": 30, "rainbow": [100, 95]}), terrain="swamp"
    )
    assert [period.start for period in day.periods if period.rainbow] == [630]


def test_an_earthquake_is_a_hazard_with_every_detail_rolled():
    figures = {
        "secret 1, figure 1": 31,
        "secret 1, figure 2": 620,
        "secret 2, figure 1": 4,
    }
    figures |= {
        "secret 3, figure 1": 2,
        "secret 3, figure 2": 5,
        "secret 3, figure 3": 17,
    }
    [day] = classic(special(51, {HOURS: [2, 7], "direction": 3, AGAIN: 20} | figures))
    [hazard] = day.hazards
    assert (hazard.name, hazard.start, hazard.end) == (
        "Earthquake",
        600,
        1020,
    ) and hazard.sight.endswith(" E")
    assert [
        word.strip(".,")
        for text in hazard.secrets
        for word in text.replace("-", " ").split()
        if word[0].isdigit()
    ] == ["31", "620", "4", "2", "5", "17"]
    assert "Earthquake" not in " ".join(outline(day))


def test_an_undersea_earthquake_brings_a_tsunami():
    [day] = classic(
        special(41, {"delay before the Tsunami": 9, "sight, figure 1": 120}),
        terrain="sea",
    )
    assert [(hazard.name, hazard.start) for hazard in day.hazards] == [
        ("Undersea Earthquake", 600),
        ("Tsunami", 1140),
    ]
    assert "120 ft high" in day.hazards[1].sight


@pytest.mark.parametrize(
    ("on", "name"), [("07-15", "Rock Avalanche"), ("01-15", "Snow Avalanche")]
)
def test_a_snow_avalanche_needs_the_cold(on, name):
    assert classic(special(51), on=on, terrain="mountains")[0].hazards[0].name == name


def test_real_poisoned_and_false_oases_are_seen_alike():
    cases = [
        (51, {"what is there": 2}),
        (51, {"what is there": 10}),
        (51, {"what is there": 20}),
        (66, {}),
    ]
    found = [
        classic(special(kind, rolls | {"sight, figure 1": 20}), terrain="desert")[
            0
        ].hazards[0]
        for kind, rolls in cases
    ]
    assert {hazard.sight for hazard in found} == {"An oasis, 20 ft in radius, to the N"}
    for hazard, truth in zip(
        found, ("inhabited", "safe", "poisoned", "mirage"), strict=True
    ):
        assert truth in hazard.secrets[0]


@pytest.mark.parametrize(
    ("kind", "on", "place", "name"),
    [
        (99, "07-15", {}, "Thunderstorm"),
        (99, "07-15", {"terrain": "coast"}, "Hurricane or Typhoon"),
        (99, "05-15", {"terrain": "coast"}, "Thunderstorm"),
        (99, "07-15", {"terrain": "coast", "latitude": 41}, "Thunderstorm"),
        (99, "01-15", {"terrain": "coast", "latitude": -40}, "Hurricane or Typhoon"),
        (85, "11-15", {"terrain": "sea"}, "Tropical Storm"),
        (85, "07-15", {"terrain": "forest"}, "Thunderstorm"),
        (90, "09-15", {"terrain": "jungle", "latitude": 30}, "Monsoon"),
        (90, "10-15", {"terrain": "jungle", "latitude": 30}, "Heavy Rainstorm"),
        (90, "07-15", {"terrain": "forest", "latitude": 10}, "Heavy Rainstorm"),
    ],
)
def test_tamed_storms(kind, on, place, name):
    assert (
        classic(wet(kind, 13), on=on, tamed=True, **place)[0].periods[1].condition
        == name
    )


def test_tamed_durations():
    assert outline(classic(wet(96, rolls={HOURS: 12}), tamed=True)[0])[1:] == [
        "10:00 Gale",
        "22:00 Clear",
    ]
    assert len(classic(wet(96), tamed=True, terrain="coast")[0].periods) == 2
    tornado = classic(special(1, {"minutes it lasts": 25, AGAIN: 20}), tamed=True)[0]
    assert [
        period.start for period in tornado.periods if period.condition == "Tornado"
    ] == [600]
    assert tornado.periods[2].start == 625


@pytest.mark.parametrize(("d10", "high"), [(1, 125), (2, 96)])
def test_tamed_extremes_take_hold_one_time_in_ten_and_are_capped(d10, high):
    rolls = {"temperature extreme": 100, "tamed, it takes hold on a 1": d10}
    assert (
        classic(rolls, on="06-10", latitude=24, extremes=True, tamed=True)[0].high
        == high
    )


def test_tamed_sun_is_astronomical():
    # Almanacs give 15 h 01 min at 40°N in midsummer, and 9 h 20 min in midwinter.
    summer, winter = sun(6, 21, tamed=True), sun(12, 21, tamed=True)
    assert (summer.set - summer.rise, winter.set - winter.rise) == (
        pytest.approx(901, abs=2),
        pytest.approx(560, abs=2),
    )
    assert sun(6, 21, tamed=True, latitude=70) == MIDNIGHT_SUN

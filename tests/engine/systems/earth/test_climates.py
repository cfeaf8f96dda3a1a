"""Decades of earth's weather, against published figures.

The monthly figures are those of the table, which are the WMO's normals. The others were
measured on the stations' own daily records in GHCN-Daily, and hourly ones in TMY3.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import groupby, islice, pairwise
from statistics import correlation, fmean, pstdev

import pytest
from msgspec import structs

from engine.calendar.dates import Dates
from engine.calendar.files import preset
from engine.calendar.model import Date
from engine.systems.base import mornings
from engine.systems.earth.normals import normals_of
from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from engine.weather import summary
from engine.weather.climate import Climate
from engine.weather.conditions import FOG, SKY
from engine.weather.span import spans_of_day

YEARS = 20
DAYS = round(YEARS * 365.25)
GREGORIAN = preset("gregorian")
DATES = Dates(GREGORIAN, epoch=GREGORIAN.number(Date(2001, 0, 1)))
EARTH = standard_tables("earth")
CLIMATES = EARTH.system.tables.climates


def rolled(place, days, seed="test"):
    seasons = DATES.seasons(0, southern=place.southern)
    return list(
        islice(
            EARTH.system.roll(place, mornings(seasons, seed=seed, first=0), ()), days
        )
    )


def like(name, **changes):
    return Place(**{"like": name, "latitude": CLIMATES[name].latitude} | changes)


def normals(name, latitude=None):
    climate = CLIMATES[name]
    if latitude is None:
        latitude = abs(climate.latitude)
    file = EARTH.system.tables.file
    return normals_of(climate, file, latitude=latitude, feet=climate.feet)


@cache
def decades(name):
    return rolled(like(name), DAYS)


def spans(days):
    return [
        span
        for number, day in enumerate(days)
        for span in spans_of_day(day, number, EARTH.conditions)
    ]


def celsius(degrees):
    return (degrees - 32) / 1.8


def by(part, figures):
    """Daily figures, in a list for each `month` or each `year`."""
    groups = defaultdict(list)
    for number, figure in enumerate(figures):
        groups[getattr(DATES.date(number), part)].append(figure)
    return list(groups.values())


def millimetres(days):
    totals = [0] * len(days)
    for span in spans(days):
        totals[span.start // 1440] += span.water_fallen * 25.4
    return totals


def days_a_year(days, *names):
    with_it = sum(any(each.condition in names for each in day.periods) for day in days)
    return with_it / YEARS


@pytest.mark.parametrize(
    "name",
    [
        "Edinburgh",
        "Yakutsk",
        "Mumbai",
        "Singapore",
        "Sydney",
        "Phoenix",
        "Stormy sea",
        "Himalayas",
    ],
)
def test_the_months_average_out_to_the_normals(name):
    climate = CLIMATES[name]
    days = decades(name)
    highs = map(fmean, by("month", [celsius(max(day.air)) for day in days]))
    lows = map(fmean, by("month", [celsius(min(day.air)) for day in days]))
    pairs = zip([*highs, *lows], climate.highs + climate.lows, strict=True)
    errors = [abs(found - wanted) for found, wanted in pairs]
    # Three standard errors of a Siberian winter month are over 1°C.
    assert max(errors) < (1.8 if name == "Yakutsk" else 1)
    assert fmean(errors) < (0.5 if name == "Yakutsk" else 0.4)

    fallen = millimetres(days)
    wet_days = sum(round(each, 1) >= 1 for each in fallen)
    leeway = 0.25 if climate.terrain == "desert" else 0.1
    assert wet_days / YEARS == pytest.approx(sum(climate.wet_days), rel=leeway)
    assert sum(fallen) / YEARS == pytest.approx(sum(climate.millimetres), rel=leeway)


@pytest.mark.parametrize(
    ("name", "spread", "persistence", "hottest", "coldest", "wet_after_wet", "wettest"),
    [
        ("New York", 4.7, 0.59, 36.1, -14.1, 0.38, 84),
        ("Phoenix", 3.8, 0.76, 46.5, 0.8, 0.29, 32),
        ("San Francisco", 3.3, 0.63, 35.0, 1.7, 0.5, 49),
        ("Orlando", 3.2, 0.62, 36.3, -1.0, 0.43, 92),
    ],
)
def test_days_vary_as_they_do_at_the_station(
    name, spread, persistence, hottest, coldest, wet_after_wet, wettest
):
    days = decades(name)
    highs = [celsius(max(day.air)) for day in days]
    lows = [celsius(min(day.air)) for day in days]
    fortnights = [round(number % 365.25) // 15 for number in range(DAYS)]
    usual = defaultdict(list)
    for fortnight, high in zip(fortnights, highs, strict=True):
        usual[fortnight].append(high)
    means = {fortnight: fmean(each) for fortnight, each in usual.items()}
    anomalies = [high - means[n] for n, high in zip(fortnights, highs, strict=True)]
    assert pstdev(anomalies) == pytest.approx(spread, rel=0.25)
    assert correlation(anomalies[:-1], anomalies[1:]) == pytest.approx(
        persistence, abs=0.12
    )
    assert fmean(map(max, by("year", highs))) == pytest.approx(hottest, abs=3)
    assert fmean(map(min, by("year", lows))) == pytest.approx(coldest, abs=3.5)

    fallen = millimetres(days)
    after_wet = [today >= 1 for yesterday, today in pairwise(fallen) if yesterday >= 1]
    assert fmean(after_wet) == pytest.approx(wet_after_wet, abs=0.08)
    assert fmean(map(max, by("year", fallen))) == pytest.approx(wettest, rel=0.25)


def test_new_yorks_hours_are_like_the_stations():
    days = decades("New York")[:1461]
    by_hour = [fmean(day.air[hour] for day in days) for hour in range(24)]
    assert by_hour.index(max(by_hour)) == pytest.approx(15, abs=2)
    assert by_hour.index(min(by_hour)) == pytest.approx(5, abs=2)
    air = [degrees for day in days for degrees in day.air]
    change = fmean(abs(one - other) for one, other in pairwise(air)) / 1.8
    assert change == pytest.approx(0.65, rel=0.25)

    hours = [span for _, span in summary.by_hour(spans(days))]
    spells = [len(list(run)) for wet, run in groupby(hours, lambda s: s.wet) if wet]
    assert fmean(spells) == pytest.approx(3, rel=0.25)
    assert fmean(span.wind for span in hours) == pytest.approx(12.1, rel=0.25)
    assert fmean(span.name == "Clear" for span in hours) == pytest.approx(0.3, rel=0.25)


def test_orlando_has_its_fog_and_its_thunder_on_summer_afternoons():
    days = decades("Orlando")
    assert days_a_year(days, "Fog", "Dense fog") == pytest.approx(17, abs=8)
    assert days_a_year(days, "Thunderstorm", "Hail") == pytest.approx(83, rel=0.35)
    all_spans = spans(days)
    thunder = [
        span.start // 60 % 24 for span in all_spans if span.name == "Thunderstorm"
    ]
    assert fmean(12 <= hour < 21 for hour in thunder) > 0.65
    fogs = [span for span in all_spans if span.condition.kind in FOG]
    assert all(span.start // 60 % 24 < 12 for span in fogs)
    assert fmean(span.wind for span in fogs) < fmean(s.wind for s in all_spans) / 2
    assert all(span.humidity(span.start) > 90 for span in fogs)


def test_arctic_fog_comes_in_summer_and_never_in_deep_frost():
    days = decades("Utqiaġvik")
    names = ("Mist", "Fog", "Dense fog")
    misty = [any(each.condition in names for each in day.periods) for day in days]
    a_month = [sum(month) / YEARS for month in by("month", misty)]
    assert sum(a_month[5:9]) > 0.6 * sum(a_month)  # June to September
    assert a_month[0] == a_month[1] == 0
    assert sum(a_month) < 1.5 * CLIMATES["Utqiaġvik"].fog_days
    hours = [span for _, span in summary.by_hour(spans(days))]
    air = [degrees for day in days for degrees in day.air]
    assert all(f >= 0 for f, span in zip(air, hours, strict=True) if span.name in names)


def test_a_foggy_climate_has_less_fog_where_it_is_moved_into_the_frost():
    assert sum(normals("Polar sea", 80).fog) < sum(normals("Polar sea").fog) / 2


def from_six_keys(name):
    """Decades of a listed place, with all but its six keys estimated."""
    six = ("name", "latitude", "high_c", "low_c", "precipitation_mm", "wet_days")
    climate = Climate(**{key: getattr(CLIMATES[name], key) for key in six})
    return rolled(like(name, climate=climate), DAYS)


def test_six_keys_give_a_subtropical_coast_its_short_fierce_heat_waves():
    highs = [celsius(max(day.air)) for day in from_six_keys("Los Angeles")]
    # At the station, a year's hottest day is 11°C over August's mean high.
    assert fmean(map(max, by("year", highs))) == pytest.approx(35.7, abs=3)
    waves = [len(list(run)) for hot, run in groupby(highs, lambda c: c > 32) if hot]
    assert fmean(waves) < 3


def spread_of_highs(days):
    months = by("month", [celsius(max(day.air)) for day in days])
    return fmean(map(pstdev, months))


def test_six_keys_do_not_make_high_ground_vary_too_much():
    assert spread_of_highs(from_six_keys("Climax")) == pytest.approx(4.72, rel=0.25)


@pytest.mark.parametrize("name", ["Stormy sea", "Singapore", "Climax"])
def test_highs_vary_by_the_spread_that_is_given(name):
    """Cloud, rain and fronts in the night are part of it, and are not added to it."""
    twelve = {"high_c": (8.0,) * 12, "low_c": (4.0,) * 12}
    climate = structs.replace(CLIMATES[name], **twelve, spread_c=2, night_spread=1.3)
    days = rolled(like(name, climate=climate), DAYS)
    assert spread_of_highs(days) == pytest.approx(2, rel=0.1)


def test_great_storms_keep_to_their_places_and_seasons():
    cyclones = ("Tropical storm", "Hurricane")
    months = {
        DATES.date(number).month + 1
        for number, day in enumerate(decades("Orlando"))
        if any(period.condition in cyclones for period in day.periods)
    }
    assert months
    assert months <= set(range(6, 12))
    assert days_a_year(decades("Edinburgh"), *cyclones, "Dust storm") == 0
    assert days_a_year(decades("Phoenix"), "Dust storm") == pytest.approx(3, abs=1.5)
    assert days_a_year(decades("Singapore"), "Snow", "Sleet", "Blizzard", "Hail") == 0
    for name in ("Sleet", "Freezing rain", "Blizzard"):
        assert days_a_year(decades("New York"), name) > 0


def test_weather_arrives():
    """Around the start of steady winter rain, in Edinburgh."""
    hours = [span for _, span in summary.by_hour(spans(decades("Edinburgh")))]
    air = [degrees for day in decades("Edinburgh") for degrees in day.air]
    starts = [
        now
        for now in range(48, len(hours) - 48)
        if hours[now].name in ("Light rain", "Rain")
        and not any(span.wet for span in hours[now - 12 : now])
    ]
    assert not any(hours[now - 1].name == "Clear" for now in starts)
    clear_the_day_before = fmean(hours[now - 24].name == "Clear" for now in starts)
    assert clear_the_day_before > 2 * fmean(
        hours[now - 4].name == "Clear" for now in starts
    )
    assert fmean(hours[now + 2].wind - hours[now - 22].wind for now in starts) > 0.5
    assert fmean(air[now + 24] - air[now] for now in starts) < -0.5

    def southerly(later):
        return fmean("S" in hours[now + later].wind_from for now in starts)

    assert southerly(0) > southerly(24) + 0.1


def test_a_clear_day_has_a_wider_range_than_an_overcast_one():
    ranges = defaultdict(list)
    for day in decades("Sydney"):
        skies = {period.condition for period in day.periods}
        if len(skies) == 1:
            ranges[skies.pop()].append(max(day.air) - min(day.air))
    assert fmean(ranges["Clear"]) > 1.3 * fmean(ranges["Overcast"])


@pytest.mark.parametrize("name", ["Edinburgh", "Yakutsk"])
def test_nothing_jumps_at_midnight_or_at_a_months_end(name):
    days = decades(name)
    hours = [span for _, span in summary.by_hour(spans(days))]
    series = {
        "air": [degrees for day in days for degrees in day.air],
        "dew": [degrees for day in days for degrees in day.dew],
        "wind": [span.wind for span in hours],
        "wet": [span.wet for span in hours],
        "sky": [span.condition.kind in SKY and span.name == "Clear" for span in hours],
    }
    firsts = [number for number in range(1, DAYS) if DATES.date(number).day == 1]
    for title, values in series.items():

        def change(hour, numbers, values=values):
            ends = [number * 24 + hour for number in numbers]
            return fmean(abs(values[end] - values[end - 1]) for end in ends)

        usual = max(change(hour, range(1, DAYS)) for hour in (-2, -1, 1, 2))
        assert change(0, range(1, DAYS)) < 1.2 * usual, title
        assert change(0, firsts) < 1.5 * usual, title


def test_neighbours_share_their_fronts_and_distant_places_do_not():
    def likeness(**changes):
        def changes_of(place):
            means = [fmean(day.air) for day in rolled(place, 700)]
            return [today - yesterday for yesterday, today in pairwise(means)]

        here = changes_of(like("London"))
        return correlation(here, changes_of(like("Paris", **changes)))

    assert likeness() > 0.8
    assert abs(likeness(longitude=120)) < 0.2


def test_weather_comes_two_hours_later_for_each_degree_east():
    def hourly_air(west):
        days = rolled(like("London", longitude=west), 365)
        air = [degrees for day in days for degrees in day.air]
        # The change in a day, which leaves out the sun's swing.
        return [now - before for before, now in zip(air, air[24:], strict=False)]

    here = hourly_air(west=0)
    to_the_east = hourly_air(west=-12)

    def likeness(later):
        return correlation(here[48:-48], to_the_east[48 + later : later - 48])

    assert max(range(-36, 37, 6), key=likeness) == 24


@pytest.mark.parametrize(
    ("name", "point"), [("Cairo", "N"), ("Wellington", "N"), ("Madagascar", "SE")]
)
def test_the_commonest_wind_is_the_tables_in_either_hemisphere(name, point):
    assert list(CLIMATES[name].wind_from) == [point]
    winds = Counter(day.wind_from for day in rolled(like(name), 1461))
    assert max(winds, key=winds.get) == point


@pytest.mark.parametrize(
    ("name", "warm", "cold"), [("Edinburgh", "S", "N"), ("Patagonia", "N", "S")]
)
def test_wind_from_the_equator_is_warmer_than_wind_from_the_pole(name, warm, cold):
    days = rolled(like(name), 1461)

    def air_from(side):
        return fmean(fmean(day.air) for day in days if side in day.wind_from)

    assert air_from(warm) > air_from(cold)


def test_a_kilometre_up_is_six_and_a_half_degrees_colder_and_the_north_colder_too():
    def mean(**changes):
        days = rolled(like("London", **changes), 365)
        return celsius(fmean(degrees for day in days for degrees in day.air))

    assert mean(elevation=0) - mean(elevation=3281) == pytest.approx(6.5, abs=0.2)
    # 50 × ((60 / 90)² − (51.5 / 90)²)
    assert mean() - mean(latitude=60) == pytest.approx(5.9, abs=1)


@pytest.mark.parametrize("place", [like("Manila"), like("Utqiaġvik", longitude=100)])
def test_rolling_on_from_any_day_gives_the_same_days(place):
    days = rolled(place, 330)
    for first in range(180, 320):
        seasons = DATES.seasons(first, southern=place.southern)
        later = mornings(seasons, seed="test", first=first)
        again = EARTH.system.roll(place, later, days[first].overnight)
        assert list(islice(again, 5)) == days[first : first + 5], first


@pytest.mark.parametrize(
    ("name", "latitude", "kept"),
    [("Yakutsk", 31, 31 / 62), ("Yakutsk", 0, 10 / 62), ("Stormy sea", 20, 20 / 54.5)],
)
def test_toward_the_equator_the_seasons_fade_but_never_turn_over(name, latitude, kept):
    def july_over_january(found):
        return found.high[6] + found.low[6] - found.high[0] - found.low[0]

    assert july_over_january(normals(name, latitude)) == pytest.approx(
        july_over_january(normals(name)) * kept
    )


@pytest.mark.parametrize("name", ["Congo", "Mumbai", "Sylhet"])
def test_the_wet_tropics_are_no_damper_than_real_stations(name):
    """Of the WMO's months with a low of 24 to 26°C, 99% have a dew point under 26.4."""
    dews = [celsius(fmean(day.dew)) for day in rolled(like(name), 1461)]
    assert max(map(fmean, by("month", dews))) < 26.4


def test_no_month_of_the_table_has_more_wet_days_than_millimetres():
    for climate in CLIMATES.values():
        months = zip(climate.wet_days, climate.millimetres, strict=True)
        assert all(days <= mm for days, mm in months), climate.name


def test_cairo_has_no_rain_in_july_or_august():
    assert not any(map(sum, by("month", millimetres(decades("Cairo")))[6:8]))

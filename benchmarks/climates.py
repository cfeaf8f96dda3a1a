"""How near thirty rolled years of each of earth's climates come to its own figures."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from engine.calendar.dates import Dates
from engine.calendar.files import preset
from engine.calendar.model import Date
from engine.common.units import TEMPERATURE, Units
from engine.systems.base import mornings
from engine.systems.earth.climates import MILLIMETRES_AN_INCH, Climate
from engine.systems.earth.system import Earth
from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from engine.weather.conditions import Kind
from engine.weather.span import WeatherSpan, spans_of_day
from engine.weather.summary import by_day, temperature_range, wet_days

_YEARS = 30
_GREGORIAN = preset("gregorian")
_DATES = Dates(_GREGORIAN, epoch=_GREGORIAN.number(Date(2001, 0, 1)))
_DAYS = _DATES.day(Date(2001 + _YEARS, 0, 1))


@dataclass(frozen=True)
class Misses:
    """How far one climate's rolled weather is from its figures."""

    degrees: list[float]  # °C, for each month's mean high and low
    rain: float  # as a share of a year's amount or of its wet days, whichever is more
    day_counts_are_near: list[bool]  # those of thunder and of fog that it has


def report() -> None:
    earth = standard_tables("earth").system
    assert isinstance(earth, Earth)
    misses = [_misses(earth, climate) for climate in earth.tables.climates.values()]
    degrees = [each for climate in misses for each in climate.degrees]
    near = [each for climate in misses for each in climate.day_counts_are_near]

    print(f"\n| {len(misses)} climates, against their own figures | Result |")
    print("|---|---|")
    print(
        f"| Monthly mean high and low | {fmean(degrees):.2f}°C off on average, "
        f"and {max(degrees):.1f}°C at most |"
    )
    print(
        "| A year's precipitation and wet days, both within 10% / 20% | "
        f"{sum(each.rain <= 0.1 for each in misses)} / "
        f"{sum(each.rain <= 0.2 for each in misses)} climates |"
    )
    print(
        "| Days of thunder and of fog, within 35% or 8 days | "
        f"{sum(near)} of {len(near)} figures |"
    )


def _misses(earth: Earth, climate: Climate) -> Misses:
    spans = _thirty_years(earth, climate)
    fallen = sum(span.water_fallen for span in spans) * MILLIMETRES_AN_INCH
    rain = max(
        _share_off(fallen / _YEARS, sum(climate.millimetres)),
        _share_off(len(wet_days(spans)) / _YEARS, sum(climate.wet_days)),
    )
    near = []
    if climate.thunder_days is not None:
        near.append(_is_near(spans, ("thunder", "hail"), climate.thunder_days))
    if climate.fog_days is not None:
        near.append(_is_near(spans, ("fog",), climate.fog_days))
    return Misses(list(_degrees_off(spans, climate)), rain, near)


def _thirty_years(earth: Earth, climate: Climate) -> list[WeatherSpan]:
    place = Place(like=climate.name, latitude=climate.latitude)
    seasons = _DATES.seasons(0, southern=place.southern)
    days = earth.roll(place, mornings(seasons, seed="benchmark", first=0), ())
    return [
        span
        for number, day in enumerate(islice(days, _DAYS))
        for span in spans_of_day(day, number, earth.conditions)
    ]


def _degrees_off(spans: list[WeatherSpan], climate: Climate) -> Iterator[float]:
    highs = defaultdict(list)
    lows = defaultdict(list)
    for number, day in by_day(spans):
        air = temperature_range(day)
        assert air, "earth always has temperatures"
        month = _DATES.date(number).month
        highs[month].append(air.high)
        lows[month].append(air.low)
    for rolled, given in ((highs, climate.highs), (lows, climate.lows)):
        for month, celsius in enumerate(given):
            yield abs(Units.METRIC.number(TEMPERATURE, fmean(rolled[month])) - celsius)


def _share_off(rolled: float, given: float) -> float:
    return abs(rolled - given) / max(given, 1)


def _is_near(spans: list[WeatherSpan], kinds: tuple[Kind, ...], given: float) -> bool:
    of_the_kind = [span for span in spans if span.condition.kind in kinds]
    rolled = sum(1 for _ in by_day(of_the_kind)) / _YEARS
    return abs(rolled - given) <= max(0.35 * given, 8)

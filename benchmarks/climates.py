"""How near thirty rolled years of each of earth's climates come to its own figures."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from statistics import fmean

from engine.calendar.dates import Dates
from engine.calendar.files import preset
from engine.calendar.model import Date
from engine.campaign.weather.natural_days import sample_weather
from engine.common.units import TEMPERATURE, Units
from engine.systems.earth.system import Earth
from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from engine.weather.climate import MILLIMETRES_AN_INCH, Climate
from engine.weather.conditions import Kind
from engine.weather.span import WeatherSpan
from engine.weather.summary import by_day, temperature_range, wet_days

_GREGORIAN = preset("gregorian")
_DATES = Dates(_GREGORIAN, epoch=_GREGORIAN.number(Date(2001, 0, 1)))


@dataclass(frozen=True)
class Misses:
    """How far one climate's rolled weather is from its figures."""

    degrees: list[float]  # °C, for each month's mean high and low
    rain: float  # as a share of a year's amount or of its wet days, whichever is more
    day_counts_are_near: list[bool]  # those of thunder and of fog that it has


def report(*, years: int = 30, most_climates: int | None = None) -> None:
    earth = standard_tables("earth").system
    assert isinstance(earth, Earth)
    climates = islice(earth.tables.climates.values(), most_climates)
    misses = [_misses(climate, years) for climate in climates]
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


def _misses(climate: Climate, years: int) -> Misses:
    spans = _rolled(climate, years)
    fallen = sum(span.water_fallen for span in spans) * MILLIMETRES_AN_INCH
    rain = max(
        _share_off(fallen / years, sum(climate.millimetres)),
        _share_off(len(wet_days(spans)) / years, sum(climate.wet_days)),
    )
    near = []
    if climate.thunder_days is not None:
        thunder_days = _days_of(spans, "thunder", "hail") / years
        near.append(_is_near(thunder_days, climate.thunder_days))
    if climate.fog_days is not None:
        near.append(_is_near(_days_of(spans, "fog") / years, climate.fog_days))
    return Misses(list(_degrees_off(spans, climate)), rain, near)


def _rolled(climate: Climate, years: int) -> list[WeatherSpan]:
    tables = standard_tables("earth")
    place = Place(like=climate.name, latitude=climate.latitude)
    days = range(_DATES.day(Date(2001 + years, 0, 1)))
    weather = sample_weather(tables, place, _DATES, seed="benchmark", days=days)
    return list(chain.from_iterable(weather))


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


def _days_of(spans: list[WeatherSpan], *kinds: Kind) -> int:
    of_the_kind = [span for span in spans if span.condition.kind in kinds]
    return sum(1 for _ in by_day(of_the_kind))


def _is_near(rolled: float, given: float) -> bool:
    return abs(rolled - given) <= max(0.35 * given, 8)

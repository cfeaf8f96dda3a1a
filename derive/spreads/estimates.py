"""Fits how days vary, and the season of fog, and rewrites those `[estimates]`.

    python -m derive.spreads.estimates FOLDER

No place that `Sources.is_held_out` is used.
"""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

import numpy as np
from msgspec import structs

from derive.rows import Row
from derive.spreads import figures
from derive.spreads.daily import (
    EARTH_TOML,
    days_of,
    earth_file,
    own_normals,
    recorded,
    rolled_hours,
    statistics,
)
from derive.spreads.hourly import fog_chances, high_anomalies
from derive.spreads.records import (
    Array,
    Position,
    Sources,
    Station,
    column,
    position_of,
)
from derive.spreads.regression import (
    Product,
    Sample,
    fitted,
    fitted_to_rates,
    products_of,
    with_subtropics,
)
from engine.systems.earth.curves import smoothed
from engine.systems.earth.features import yearly_features
from engine.systems.earth.months import MONTH_DAYS, monthly_means
from engine.systems.earth.normals import mild_enough_for_fog
from engine.systems.earth.tables import Feature, File, Term
from engine.weather.climate import Climate

Terms = tuple[Term, ...]

_IN_CLOUD = 0.4  # a summit with fog on more of its days tells nothing of the lowlands
_SNOW_BLOWS_UNDER = -4  # °C, a month's mean
# Few lands record fog, and terms that were chosen by fit alone put it in hot deserts.
_FOG_PRODUCTS: list[Product] = [
    ("day_range",),
    ("tropical",),
    ("summer_high",),
    ("winter_low",),
    ("year_range",),
    ("winter_wet",),
    ("year_intensity",),
    ("year_wet",),
    ("year_wet", "year_wet"),
    ("season",),
    ("season", "cool_summer"),  # sea fog, where warm air meets cold water
    ("autumn",),
]
# There are few long records to fit to, so persistence has few features to choose from.
_PERSISTENCE_FEATURES: list[Feature] = [
    "latitude",
    "maritime",
    "year_day_range",
    "year_intensity",
    "summer_wet",
    "winter_wet",
]
# In our judgement: a grid's cell is steadier than a station, and a typical year, which
# is spliced from unremarkable months, has lost its long spells.
_PERSISTENCE_OF_A_CELL = 0.03
_PERSISTENCE_OF_A_TYPICAL_YEAR = -0.06
_SPREAD_OF_A_TYPICAL_YEAR = 0.95
# Only the hourly stations measure spread at the place itself, and fog by one rule.
_TRUST_IN_HOURLY = 6


def main(folder: Path) -> None:
    found = fit(Sources(folder))
    text = EARTH_TOML.read_text(encoding="utf-8")
    for name, terms in found.items():
        block = re.compile(rf"^{name} = \[\n.*?^\]\n", re.MULTILINE | re.DOTALL)
        text = block.sub(_as_toml(name, terms), text, count=1)
    EARTH_TOML.write_text(text, encoding="utf-8")


def fit(sources: Sources) -> dict[str, Terms]:
    known = figures.Figures(sources)
    stations = known.fitted_stations
    monthly = products_of(get_args(Feature))
    yearly = products_of(list(yearly_features(stations[0].climate)))
    spreads = [*_logarithms(stations, known.spread), *_hourly_spreads(sources)]
    found = {
        "spread": fitted(spreads, with_subtropics(monthly), 36),
        "night_spread": fitted(_logarithms(stations, known.night_spread), monthly, 18),
        "rain_shape": fitted(_samples(stations, known.rain_shape), yearly, 12),
        "rain_persistence": fitted(
            _samples(stations, known.rain_persistence), yearly, 10
        ),
        "fog_season": _fog_season(sources, stations),
    }
    # The tails are fitted last, since they are measured in the estimated spreads.
    file = _with_estimates(found)
    for skew in (figures.hot_skew, figures.cold_skew):
        skews = _samples(stations, partial(_estimated_skew, skew, file))
        found[skew.__name__] = fitted(skews, with_subtropics(yearly), 14)
    persistences = list(_persistences(sources, _with_estimates(found)))
    singly = [(each,) for each in _PERSISTENCE_FEATURES]
    found["persistence"] = fitted(persistences, singly, 4)
    return found


def _with_estimates(found: dict[str, Terms]) -> File:
    file = earth_file()
    return structs.replace(file, estimates=structs.replace(file.estimates, **found))


def _estimated_skew(skew: figures.Skew, file: File, station: Station) -> float | None:
    return skew(station, own_normals(station.climate, file))


def _samples(
    stations: Sequence[Station], figure: Callable[[Station], Array | float | None]
) -> list[Sample]:
    return [
        Sample(each.position, each.climate, np.atleast_1d(values))
        for each in stations
        if (values := figure(each)) is not None
    ]


def _logarithms(
    stations: Sequence[Station], figure: Callable[[Station], Array | None]
) -> list[Sample]:
    samples = _samples(stations, figure)
    return [each._replace(values=np.log(each.values)) for each in samples]


def _fog_season(sources: Sources, stations: Sequence[Station]) -> Terms:
    samples = []
    exposures = []
    for sample, is_known in _fog_records(sources, stations):
        if sample.values.mean() < _IN_CLOUD:
            # The system takes the frost's share off afterwards.
            mild = [mild_enough_for_fog(each) for each in monthly_means(sample.climate)]
            samples.append(sample._replace(values=sample.values * is_known))
            exposures.append(is_known * mild)
    return fitted_to_rates(samples, _FOG_PRODUCTS, exposures)


def _fog_records(
    sources: Sources, stations: Sequence[Station]
) -> Iterator[tuple[Sample, Array]]:
    """Each with the months to go by: some stations count blowing snow as fog."""
    for each in stations:
        if (days := each.months("fog")) is not None:
            is_known = np.array(monthly_means(each.climate)) > _SNOW_BLOWS_UNDER
            yield Sample(each.position, each.climate, days / MONTH_DAYS), is_known
    for position, climate, hours in _hourly(sources):
        chances = smoothed(fog_chances(hours))
        yield Sample(position, climate, chances, _TRUST_IN_HOURLY), np.ones(12)


def _hourly_spreads(sources: Sources) -> Iterator[Sample]:
    for position, climate, hours in _hourly(sources):
        months = np.array_split(high_anomalies(column(hours, "temp_c")), 12)
        spread = np.sqrt(smoothed(np.array([np.mean(each**2) for each in months])))
        values = np.log(spread / _SPREAD_OF_A_TYPICAL_YEAR)
        yield Sample(position, climate, values, trust=_TRUST_IN_HOURLY)


def _hourly(sources: Sources) -> Iterator[tuple[Position, Climate, list[Row]]]:
    """The hourly stations that may be fitted to. All are north of the equator."""
    for place in sources.hourly:
        position = position_of(place)
        station = sources.station_at(position)
        if station and not sources.is_held_out(position):
            yield position, station.climate, sources.record(place)


def _persistences(sources: Sources, file: File) -> Iterator[Sample]:
    """The value of the key at which rolled highs persist as each record's do."""
    for position, climate, wanted in _recorded_persistences(sources):
        normals = own_normals(climate, file)
        tried = (0.55, 0.8)
        rolled = [
            statistics(
                days_of(rolled_hours(replace(normals, persistence=each), 12, "fit"))
            )
            for each in tried
        ]
        line = np.polyfit([each["persistence"] for each in rolled], tried, 1)
        yield Sample(position, climate, np.clip(np.polyval(line, [wanted]), 0.4, 0.9))


def _recorded_persistences(
    sources: Sources,
) -> Iterator[tuple[Position, Climate, float]]:
    for place in sources.reanalysis:
        position = position_of(place)
        if not sources.is_held_out(position):
            days = recorded(sources.record(place))
            found = statistics(days)["persistence"] - _PERSISTENCE_OF_A_CELL
            yield position, days.climate(position.latitude), found
    for position, climate, hours in _hourly(sources):
        highs = high_anomalies(column(hours, "temp_c"))
        found = np.corrcoef(highs[:-1], highs[1:])[0, 1]
        yield position, climate, found - _PERSISTENCE_OF_A_TYPICAL_YEAR


def _as_toml(name: str, terms: Terms) -> str:
    lines = []
    for term in terms:
        features = ", ".join(f'"{each}"' for each in term.of)
        of = f", of = [{features}]" if features else ""
        lines.append(f"  {{ weight = {term.weight}{of} }},\n")
    return f"{name} = [\n{''.join(lines)}]\n"


if __name__ == "__main__":
    main(Path(sys.argv[1]))

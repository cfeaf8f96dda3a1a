"""The values of a climate's keys that would give what was observed at a station."""

from collections.abc import Callable
from functools import cache, cached_property

import numpy as np
from msgspec import structs

from derive.spreads import observed
from derive.spreads.daily import own_normals, recorded
from derive.spreads.gauges import gauge_stations
from derive.spreads.records import Array, Sources, Station, position_of
from derive.spreads.regression import Sample, fitted, products_of
from engine.systems.earth.features import estimate, features_of
from engine.systems.earth.hourly.airflow import airflow
from engine.systems.earth.hourly.noise import Noise
from engine.systems.earth.hourly.temperature import skewed
from engine.systems.earth.normals import Normals
from engine.systems.earth.tables import Term
from engine.weather.climate import Climate

Skew = Callable[[Station, Normals], float | None]

# How rare a month's most extreme day in thirty years is, in spreads of a normal
# stream. It was set so that rolled records match those of the fitted stations.
_RECORD = np.array([3.1])
_MOST_SKEW = 0.6
_HOTTEST_MONTHS = 4
_COLDEST_MONTHS = 3
_TRACE_MM = 0.25  # the least that most gauges record
_RAIN_PERSISTENCES = np.linspace(0.1, 0.9, 9)


class Figures:
    """What turns one source's terms into another's is fitted as the estimates are."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        stations = [*sources.stations, *gauge_stations(sources)]
        self.fitted_stations = [
            each for each in stations if not sources.is_held_out(each.position)
        ]

    def spread(self, station: Station) -> Array | None:
        """Of each month's highs: CLIGEN's, or else what the records suggest."""
        spread = observed.grid_spread(self._sources, station, "tmax")
        width = observed.width_of_records(station)
        if spread is not None or width is None:
            return spread
        ratio = estimate(self._spread_a_width, features_of(station.climate))
        return np.asarray(width * np.exp(ratio))

    def night_spread(self, station: Station) -> Array | None:
        highs = observed.grid_spread(self._sources, station, "tmax")
        lows = observed.grid_spread(self._sources, station, "tmin")
        return None if highs is None or lows is None else lows / highs

    def rain_shape(self, station: Station) -> float | None:
        by_records = observed.rain_shape_by_records(station)
        by_spread = observed.rain_shape_by_spread(self._sources, station)
        if by_spread is None:
            return by_records
        by_spread *= self._tail_shape_a_spread_shape
        return by_spread if by_records is None else (by_records + by_spread) / 2

    def rain_persistence(self, station: Station) -> float | None:
        likeness = observed.wetness_likeness(self._sources, station)
        if likeness is None:
            return None
        likeness += self._likeness_without_traces
        rolled = _rolled_likenesses(self.fitted_stations[0].climate)
        return float(np.interp(likeness, rolled, _RAIN_PERSISTENCES))

    @cached_property
    def _spread_a_width(self) -> tuple[Term, ...]:
        """The logarithm of that ratio, from the stations that have both."""
        samples = []
        for station in self.fitted_stations:
            spread = observed.grid_spread(self._sources, station, "tmax")
            width = observed.width_of_records(station)
            if spread is not None and width is not None:
                ratio = np.log(spread / width)
                samples.append(Sample(station.position, station.climate, ratio))
        products = products_of(["mean", "season", "wet", "day_range", "tropical"])
        return fitted(samples, products, most_terms=4)

    @cached_property
    def _tail_shape_a_spread_shape(self) -> float:
        """The very wettest days are wetter than a curve through the rest has them."""
        ratios = []
        for station in self.fitted_stations:
            by_records = observed.rain_shape_by_records(station)
            by_spread = observed.rain_shape_by_spread(self._sources, station)
            if by_records and by_spread:
                ratios.append(by_records / by_spread)
        return float(np.median(ratios))

    @cached_property
    def _likeness_without_traces(self) -> float:
        """What counting only days of 1 mm adds to CLIGEN's, by the reanalysis cells."""
        changes = []
        for place in self._sources.reanalysis:
            if self._sources.is_held_out(position_of(place)):
                continue
            days = recorded(self._sources.record(place))
            found = []
            for wet in (days.mm >= _TRACE_MM, days.mm >= 1):
                share = np.array([each.mean() for each in days.by_month(wet)])
                both = [each.mean() for each in days.by_month(wet & np.roll(wet, 1))]
                found.append(observed.likeness(share, both / (share + 1e-9)))
            changes.append(found[1] - found[0])
        return float(np.median(changes))


def hot_skew(station: Station, normals: Normals) -> float | None:
    """The skew at which these normals would give the hottest months' records."""
    months = np.argsort(normals.high)[-_HOTTEST_MONTHS:]
    reach = observed.reach(station, "rechi")
    if reach is None:
        return None
    return _skew(reach[months].sum() / np.array(normals.spread)[months].sum())


def cold_skew(station: Station, normals: Normals) -> float | None:
    months = np.argsort(normals.low)[:_COLDEST_MONTHS]
    reach = observed.reach(station, "reclo")
    if reach is None:
        return None
    spread = np.multiply(normals.spread, normals.night_spread)
    return -_skew(reach[months].sum() / spread[months].sum())


def _skew(spreads: float) -> float:
    """That which puts a record so many spreads above the mean."""
    return observed.solve(
        lambda skew: float(skewed(_RECORD, skew)[0]), spreads, -_MOST_SKEW, _MOST_SKEW
    )


@cache
def _rolled_likenesses(any_climate: Climate) -> list[float]:
    """How closely one day's wetness follows the last, at each rain persistence."""
    noise = Noise("likeness", first_day=0, days=20_000)
    found = []
    for each in _RAIN_PERSISTENCES.tolist():
        normals = own_normals(structs.replace(any_climate, rain_persistence=each))
        wetness = airflow(noise, normals).wetness[:, 12]
        found.append(float(np.corrcoef(wetness[:-1], wetness[1:])[0, 1]))
    return found

"""Daily weather, real or rolled, and the eight statistics that compare the two."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from derive.rows import Row
from derive.spreads.records import Array, column
from engine.systems.earth.hourly.hours import Weather, roll_hours
from engine.systems.earth.hourly.noise import Noise
from engine.systems.earth.months import MONTH_DAYS
from engine.systems.earth.normals import Normals, normals_of
from engine.systems.earth.site import Run
from engine.systems.earth.system import Earth
from engine.systems.earth.tables import File
from engine.systems.earth.tuning import tuned_site, tuning
from engine.systems.table_files import standard_tables
from engine.weather.climate import Climate
from engine.weather.season import SOLSTICE_TO_MID_JANUARY
from engine.weather.sun import hours_of_daylight

WET_MM = 1
EARTH_TOML = Path(__file__).parents[2] / "tables" / "earth.toml"
VARIABILITY_CSV = EARTH_TOML.parent / "world" / "variability.csv"

# The most that each may be off, and whether that is a share of the real figure.
TOLERANCES = {
    "spread": (0.25, True),
    "persistence": (0.12, False),
    "monthly spread": (0.3, True),
    "hottest": (3.0, False),
    "coldest": (3.5, False),
    "wet after wet": (0.08, False),
    "dry spell": (0.25, True),
    "wettest": (0.25, True),
}

_WHOLE_YEAR = 355  # days
_WHOLE_MONTH = 26


class Daily(NamedTuple):
    """Days in order, perhaps with gaps. Figures are °C and mm."""

    date: Array
    high: Array
    low: Array
    mm: Array

    @property
    def month(self) -> Array:
        """From 0."""
        return np.asarray(self.date.astype("M8[M]").astype(int) % 12)

    def by_month(self, values: Array) -> list[Array]:
        return [values[self.month == month] for month in range(12)]

    def climate(self, latitude: float) -> Climate:
        """Its six keys."""

        def means(values: Array) -> Array:
            return np.array([each.mean() for each in self.by_month(values)])

        return Climate(
            name="Record",
            latitude=latitude,
            high_c=tuple(means(self.high).tolist()),
            low_c=tuple(means(self.low).tolist()),
            precipitation_mm=tuple((means(self.mm) * MONTH_DAYS).tolist()),
            wet_days=tuple((means(self.mm >= WET_MM) * MONTH_DAYS).tolist()),
        )


def recorded(rows: Sequence[Row]) -> Daily:
    rows = [row for row in rows if row["tmax_c"] and row["tmin_c"] and row["prcp_mm"]]
    dates = np.array([row["date"] for row in rows], dtype="M8[D]")
    return Daily(dates, *(column(rows, key) for key in ("tmax_c", "tmin_c", "prcp_mm")))


@cache
def earth_file() -> File:
    earth = standard_tables("earth").system
    assert isinstance(earth, Earth)
    return earth.tables.file


def own_normals(climate: Climate, file: File | None = None) -> Normals:
    latitude = abs(climate.latitude)
    return normals_of(
        climate, file or earth_file(), latitude=latitude, feet=climate.feet
    )


def rolled_hours(normals: Normals, years: int, seed: str) -> Weather:
    """Some years, from the start of the midwinter month."""
    days = round(years * 365.25)
    position = np.arange(days * 24).reshape(days, 24) / (365.25 * 24) * 12 - 0.5
    suns = (position[:, 12] + SOLSTICE_TO_MID_JANUARY) % 12
    daylight = [hours_of_daylight(normals.latitude, each) for each in suns.tolist()]
    run = Run(
        noise=Noise(seed, first_day=0, days=days),
        position=position,
        daylight=np.reshape(daylight, (days, 1)),
        solar_hour=np.arange(24.0).reshape(1, 24),
    )
    return roll_hours(run, tuned_site(normals, tuning(normals)), earth_file().limits)


def days_of(weather: Weather) -> Daily:
    dates = np.datetime64("2001-01-01") + np.arange(len(weather.air))
    air = weather.air
    return Daily(dates, air.max(axis=1), air.min(axis=1), weather.mm.sum(axis=1))


def rolled(climate: Climate, years: int, seed: str) -> Daily:
    return days_of(rolled_hours(own_normals(climate), years, seed))


def statistics(days: Daily) -> dict[str, float]:
    anomaly = _high_anomalies(days)
    wet = days.mm >= WET_MM
    follows = np.diff(days.date).astype(int) == 1
    months = _whole(days.date.astype("M8[M]"), _WHOLE_MONTH)
    years = _whole(days.date.astype("M8[Y]"), _WHOLE_YEAR)
    found = {
        "spread": anomaly.std(),
        "persistence": np.corrcoef(anomaly[:-1][follows], anomaly[1:][follows])[0, 1],
        "monthly spread": np.std([anomaly[month].mean() for month in months]),
        "hottest": np.mean([days.high[year].max() for year in years]),
        "coldest": np.mean([days.low[year].min() for year in years]),
        "wet after wet": wet[1:][follows & wet[:-1]].mean(),
        "dry spell": np.mean([_longest_dry(wet[year]) for year in years]),
        "wettest": np.mean([days.mm[year].max() for year in years]),
    }
    return {name: float(value) for name, value in found.items()}


def is_near(name: str, ours: float, real: float) -> bool:
    most, is_share = TOLERANCES[name]
    return abs(ours - real) <= (most * real if is_share else most)


def _high_anomalies(days: Daily) -> Array:
    """Each high, less the mean of the 15 days of the year around it."""
    of_year = (days.date - days.date.astype("M8[Y]")).astype(int) % 365
    totals = np.bincount(of_year, days.high, minlength=365)
    counts = np.bincount(of_year, minlength=365)
    around = (np.arange(365)[:, None] + np.arange(-7, 8)) % 365
    usual = totals[around].sum(axis=1) / counts[around].sum(axis=1)
    return np.asarray(days.high - usual[of_year])


def _whole(periods: Array, least_days: int) -> list[Array]:
    """The places of each period's days, for those that have enough."""
    starts = np.unique(periods, return_index=True)[1]
    groups = np.split(np.arange(len(periods)), starts[1:])
    return [each for each in groups if len(each) >= least_days]


def _longest_dry(wet: Array) -> int:
    runs = groupby(wet.tolist())
    return max((len(list(run)) for is_wet, run in runs if not is_wet), default=0)

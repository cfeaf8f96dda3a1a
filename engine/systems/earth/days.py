"""From mornings to days. They are rolled many at a time, as that is what is quick."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, repeat

import numpy as np

from engine.common.clock import HOUR
from engine.common.units import TEMPERATURE
from engine.systems.base import Morning
from engine.systems.earth.hourly.hours import Weather, roll_hours
from engine.systems.earth.hourly.noise import Hours, Noise
from engine.systems.earth.overnight import POSITIONS_A_MONTH, Overnight
from engine.systems.earth.site import PADDING, Run, Site
from engine.systems.earth.tables import EarthTables
from engine.systems.place import Place
from engine.weather.climate import MILLIMETRES_AN_INCH
from engine.weather.compass import POINTS
from engine.weather.conditions import SNOW
from engine.weather.day import Day, Period
from engine.weather.snowfall import snow_density
from engine.weather.sun import astronomical_sun, hours_of_daylight

_FIRST_BATCH = 4  # days; each batch is larger, so that a short look stays quick
_LARGEST_BATCH = 256
# A month's middle falls about a day after the start of its 15th.
_MID_MONTH = 0.04
# Winds are told in steps, so that a day needs fewer periods.
_WIND_STEPS = np.array([0, 2, 4, 6, 8, 10, 13, 16, 20, 24, 28, *range(32, 200, 4)])
_BETWEEN_STEPS = (_WIND_STEPS[1:] + _WIND_STEPS[:-1]) / 2
_KEPT = slice(PADDING, -PADDING)
_POINTS = np.array(list(POINTS), dtype=object)


def days_of(
    tables: EarthTables,
    site: Site,
    place: Place,
    mornings: Iterator[Morning],
    overnight: Overnight | None,
) -> Iterator[Day]:
    batch = [next(mornings)]
    overnight = overnight or Overnight(_position(batch[0]))
    size = _FIRST_BATCH
    while True:
        # The last morning is only looked ahead to, and starts the next batch.
        batch = [batch[-1], *islice(mornings, size)]
        if len(batch) == 1:
            return
        weather = roll_hours(_run(place, batch, overnight), site, tables.file.limits)
        overnights = [overnight, *_overnights(batch[:-1], weather)]
        yield from _days(tables, place, batch[:-1], overnights, weather)
        overnight = overnights[-1]
        size = min(size * 4, _LARGEST_BATCH)


def _position(morning: Morning) -> int:
    return round(morning.season.position * POSITIONS_A_MONTH)


def _run(place: Place, batch: Sequence[Morning], overnight: Overnight) -> Run:
    """A batch, with yesterday before it.

    One more day at each end lends its noise. Its season is not known, and has no say.
    """
    known = [overnight.position, *map(_position, batch)]
    starts = np.pad(known, 1, mode="edge") / POSITIONS_A_MONTH
    steps = (np.diff(starts, append=starts[-1]) + 6) % 12 - 6
    clock = np.arange(24)
    daylight = [
        hours_of_daylight(place.latitude, morning.season.sun_position)
        for morning in batch[:-1]
    ]
    first_day = batch[0].number - PADDING
    return Run(
        noise=Noise(
            batch[0].seed, first_day, len(starts), place.latitude, place.longitude
        ),
        position=(starts - _MID_MONTH)[:, None] + steps[:, None] * clock / 24,
        daylight=np.pad(daylight, PADDING, mode="edge")[:, None],
        solar_hour=(clock[None, :] - place.longitude / 15) % 24,
    )


def _overnights(mornings: Sequence[Morning], weather: Weather) -> Iterator[Overnight]:
    """What each day leaves."""
    warmth = np.rint(weather.airflow.slow_warmth[_KEPT, 12]).astype(int)
    wetness = np.rint(weather.airflow.slow_wetness[_KEPT, 12]).astype(int)
    return map(Overnight, map(_position, mornings), warmth.tolist(), wetness.tolist())


def _days(
    tables: EarthTables,
    place: Place,
    mornings: Sequence[Morning],
    overnights: Sequence[Overnight],
    weather: Weather,
) -> Iterator[Day]:
    air = _whole_fahrenheit(weather.air[_KEPT])
    dew = _whole_fahrenheit(weather.dew[_KEPT]).tolist()
    all_periods = _periods(tables, place, weather, air)
    for morning, overnight, periods, hours, dews in zip(
        mornings, overnights, all_periods, air.tolist(), dew, strict=False
    ):
        midday = periods[len(periods) // 2]
        position = morning.season.sun_position
        yield Day(
            overnight=tuple(overnight),
            sun=astronomical_sun(place.latitude, place.longitude, position),
            periods=periods,
            air=hours,
            wind=midday.wind,
            wind_from=midday.wind_from,
            dew=tuple(dews),
        )


def _whole_fahrenheit(celsius: Hours) -> Hours:
    return np.rint(celsius / TEMPERATURE.ratio + TEMPERATURE.zero).astype(int)


def _periods(
    tables: EarthTables, place: Place, weather: Weather, air: Hours
) -> list[list[Period]]:
    """Each day's periods: one for each run of hours in which only the air changes."""
    role = weather.role[_KEPT]
    mph = _WIND_STEPS[np.searchsorted(_BETWEEN_STEPS, weather.wind.mph[_KEPT])]
    bearing = weather.wind.bearing[_KEPT]
    if place.southern:
        bearing = 180 - bearing
    point = np.rint(bearing / 45).astype(int) % 8
    fall = _inches(tables, role, weather.mm[_KEPT], air)

    starts = np.ones(role.shape, dtype=bool)
    changes = [np.diff(each) != 0 for each in (role, mph, point, fall)]
    starts[:, 1:] = np.logical_or.reduce(changes)
    names = np.array([row.name for row in tables.by_role], dtype=object)
    periods = list(
        map(
            Period,
            (np.nonzero(starts)[1] * HOUR).tolist(),
            names[role[starts]].tolist(),
            mph[starts].tolist(),
            fall[starts].tolist(),
            repeat(False),
            repeat(0),
            repeat(None),
            _POINTS[point[starts]].tolist(),
        )
    )
    ends = np.cumsum(starts.sum(axis=1)).tolist()
    return [periods[start:end] for start, end in pairwise([0, *ends])]


def _inches(tables: EarthTables, role: Hours, mm: Hours, air: Hours) -> Hours:
    """What falls in each hour, where snow is measured by its depth."""
    inches = mm / MILLIMETRES_AN_INCH
    is_snow = np.array([row.kind in SNOW for row in tables.by_role])[role]
    inches[is_snow] /= [
        snow_density(tables.by_role[each].kind, degrees)
        for each, degrees in zip(
            role[is_snow].tolist(), air[is_snow].tolist(), strict=True
        )
    ]
    return np.where(inches > 0, np.maximum(inches.round(3), 0.001), 0)

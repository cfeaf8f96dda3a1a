"""What systems share whose temperature and wind are steps on a scale."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import structs

from engine.common.clock import HOUR
from engine.common.files.file_schema import by_name
from engine.weather.conditions import Condition, ConditionTable, Frost, ScaleStep
from engine.weather.day import Period
from engine.weather.sun import Sun


def stepped_conditions(
    rows: Sequence[Condition],
    *,
    frost: Frost,
    temperatures: tuple[ScaleStep, ...],
    winds: tuple[ScaleStep, ...],
    lull: int = 0,
) -> ConditionTable:
    """A system's conditions, whose rain and snow begin only where they can last."""
    if any(step.about < 0 for step in winds):
        raise ValueError("In winds: a speed is less than 0")
    bounded = []
    for row in rows:
        if row.freezes_to:
            row = structs.replace(row, coldest=frost.rain_down_to)
        if row.thaws_to:
            row = structs.replace(row, warmest=frost.snow_up_to)
        bounded.append(row)
    return ConditionTable(
        by_name("weather", bounded),
        frost=frost,
        temperature_scale=temperatures,
        wind_scale=winds,
        lull=lull,
    )


def on_the_scale(scale: Sequence[ScaleStep], step: int) -> int:
    """A step's number, held at the ends of its scale."""
    if step < 0:
        return 0
    if step >= len(scale):
        return len(scale) - 1
    return step


def nearest_hour(minute: int) -> int:
    """The hour of the clock, from 0 to 24, that is nearest to a minute of the day."""
    return (minute + HOUR // 2) // HOUR


def stepped_air(sun: Sun, *, last_night: int, day: int, tonight: int) -> list[int]:
    """Hourly temperatures that change at the hours nearest to dawn and dusk."""
    dawn, dusk = _hours_of_dawn_and_dusk(sun)
    if dawn > dusk:  # so far from the meridian that midnight falls by day
        return [day] * dusk + [tonight] * (dawn - dusk) + [day] * (24 - dawn)
    return [last_night] * dawn + [day] * (dusk - dawn) + [tonight] * (24 - dusk)


@lru_cache(maxsize=1024)
def _hours_of_dawn_and_dusk(sun: Sun) -> tuple[int, int]:
    return nearest_hour(sun.dawn), nearest_hour(sun.dusk)


def periods_of_hours(hours: list[Condition], wind: int) -> list[Period]:
    """One period for each run of hours that have the same condition."""
    periods = []
    previous = None
    for hour, condition in enumerate(hours):
        if condition is not previous:
            periods.append(Period(hour * HOUR, condition.name, wind, condition.fall))
            previous = condition
    return periods

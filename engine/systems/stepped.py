"""What the systems other than classic have in common."""

from typing import Any

from msgspec import structs

from engine.common.clock import HOUR
from engine.common.rows import Rows, by_name
from engine.systems.place import Place
from engine.weather.conditions import Condition, ConditionTable, Frost, ScaleStep
from engine.weather.day import PackedOvernight, Period
from engine.weather.season import Season
from engine.weather.sun import Sun, astronomical_sun


class Plain:
    """The answers of a system that has no rules of its own for them."""

    provinces: tuple[str, ...] = ()
    air_includes_wind_chill = False

    def settings(self, place: Place) -> dict[str, Any]:
        return {}

    def sun(self, place: Place, season: Season) -> Sun:
        return astronomical_sun(place.latitude, place.longitude, season.position)

    def begin(self, minute: int) -> PackedOvernight:
        return ()

    def wind_adjustment(self, place: Place) -> int:
        return 0

    def forbids(self, place: Place, season: Season, condition: str) -> bool:
        return False


def stepped_conditions(
    rows: Rows[Condition],
    frost: Frost,
    temperatures: Rows[ScaleStep],
    winds: Rows[ScaleStep],
) -> ConditionTable:
    def bounded(row: Condition) -> Condition:
        coldest = frost.rain_down_to if row.freezes_to else row.coldest
        warmest = frost.snow_up_to if row.thaws_to else row.warmest
        return structs.replace(row, coldest=coldest, warmest=warmest)

    if any(step.about < 0 for step in winds):
        raise ValueError("In winds: a speed is less than 0")
    return ConditionTable(
        by_name("weather", map(bounded, rows)),
        frost=frost,
        temperature_scale=temperatures,
        wind_scale=winds,
    )


def rung(scale: Rows[ScaleStep], index: int) -> int:
    """Scales clamp at their ends."""
    return 0 if index < 0 else index if index < len(scale) else len(scale) - 1


def stepped_air(sun: Sun, last_night: int, day: int, tonight: int) -> list[int]:
    """Hourly temperatures that change at dawn and dusk."""
    dawn, dusk = (sun.dawn + HOUR // 2) // HOUR, (sun.dusk + HOUR // 2) // HOUR
    if dawn > dusk:
        return [day] * dusk + [tonight] * (dawn - dusk) + [day] * (24 - dawn)
    return [last_night] * dawn + [day] * (dusk - dawn) + [tonight] * (24 - dusk)


def merged(hours: list[Condition], wind: int) -> list[Period]:
    """One period for each run of equal hours."""
    periods, last = [], None
    for hour, condition in enumerate(hours):
        if condition is not last:
            periods.append(Period(hour * HOUR, condition.name, wind, condition.fall))
            last = condition
    return periods

"""A climate summed up, and a day explained."""

from bisect import bisect
from itertools import groupby
from statistics import fmean

from engine.common.clock import time_of_day
from engine.common.text import counted
from engine.common.units import SPEED, TEMPERATURE, Units
from engine.systems.earth.months import MONTH_DAYS
from engine.systems.earth.normals import Normals, mirrored
from engine.systems.earth.overnight import Overnight
from engine.weather.climate import MILLIMETRES_AN_INCH, Months
from engine.weather.day import Day
from engine.weather.season import Season

# Each word holds up to its figure, and the last beyond.
_WARMTH = ("Frozen", "Bitter", "Cold", "Cool", "Mild", "Warm", "Hot")
_WARMTH_UP_TO = (-15, -4, 5, 11, 16, 23)  # °C, the year's mean
_WETNESS = ("arid", "dry", "fairly dry", "wet", "very wet")
_WET_DAYS_UP_TO = (25, 60, 100, 165)
_MM_A_DAY_UP_TO = (0.6, 1.3, 2.3, 5)  # whichever of these is wetter holds
_WINDS = (
    "northerlies",
    "north-easterlies",
    "easterlies",
    "south-easterlies",
    "southerlies",
    "south-westerlies",
    "westerlies",
    "north-westerlies",
)
_WARM_SPELLS = (
    "a hard cold spell",
    "a cold spell",
    None,
    "a warm spell",
    "a heat wave",
)
_WET_SPELLS = ("far drier", "drier", None, "wetter", "far wetter")
_NOTICEABLE = 2  # °F
_FRONT = 7  # °F from one day's mean to the next


def summed_up(
    normals: Normals, units: Units, months: tuple[str, str], *, southern: bool
) -> str:
    """`Cool and wet: January 44/33°F, July 67/52°F, 126 wet days, westerlies`."""
    warmth = _WARMTH[bisect(_WARMTH_UP_TO, fmean(normals.high + normals.low))]
    by_days = bisect(_WET_DAYS_UP_TO, normals.wet_days)
    wetness = _WETNESS[max(by_days, bisect(_MM_A_DAY_UP_TO, fmean(normals.rain)))]
    rows = (6, 0) if southern else (0, 6)
    parts = [
        f"{name} {_high_and_low(normals.high[row], normals.low[row], units)}"
        for name, row in zip(months, rows, strict=True)
    ]
    parts.append(counted(round(normals.wet_days), "wet day"))

    winter, summer = [_winds(each, southern) for each in normals.wind_from]
    parts.append(
        winter if winter == summer else f"{winter} in winter, {summer} in summer"
    )
    return f"{warmth} and {wetness}: {', '.join(parts)}"


def explained(
    normals: Normals, season: Season, day: Day, tomorrow: Day, units: Units
) -> list[str]:
    high = _on(normals.high, season)
    low = _on(normals.low, season)
    wet = _on(normals.wet, season)
    usual = (
        f"Usual now: {_high_and_low(high, low, units)}, cloud over "
        f"{_on(normals.cloud, season):.0%} of the sky, wind "
        f"{units.show(SPEED, _on(normals.wind, season))}, and {wet:.0%} of days wet"
    )
    if wet:
        inches = _on(normals.rain, season) / wet / MILLIMETRES_AN_INCH
        usual += f", with {units.water(inches)} each"

    departure = (max(day.air) + min(day.air) - _fahrenheit(high) - _fahrenheit(low)) / 2
    lines = [f"{usual}.", f"Today is {_compared(departure, units)} usual."]
    left = Overnight(*tomorrow.overnight)
    if spell := _WARM_SPELLS[min(max(left.warm_spell, -2), 2) + 2]:
        lines.append(f"These days are {spell} for the season.")
    if spell := _WET_SPELLS[min(max(left.wet_spell, -2), 2) + 2]:
        lines.append(f"The odds in these weeks are for {spell} weather than usual.")
    return [*lines, _front(day, tomorrow, units), _turning(day)]


def _front(day: Day, tomorrow: Day, units: Units) -> str:
    change = fmean(tomorrow.air) - fmean(day.air)
    shown = f"tomorrow is {_compared(change, units)} today"
    if change <= -_FRONT:
        return f"A cold front is passing, which brings cloud, wind and rain: {shown}."
    if change >= _FRONT:
        return f"Warmer air is moving in: {shown}."
    return f"No strong front is near: {shown}."


def _compared(degrees: float, units: Units) -> str:
    """`3°F warmer than`, `5°F colder than` or `much as`."""
    if abs(degrees) < _NOTICEABLE:
        return "much as"
    amount = units.warmer(abs(round(degrees))).removeprefix("+")
    return f"{amount} {'warmer' if degrees > 0 else 'colder'} than"


def _turning(day: Day) -> str:
    turns = [
        next(periods)
        for _, periods in groupby(day.periods, lambda each: each.wind_from)
    ]
    first, *later = turns[:5]
    then = "".join(
        f", {each.wind_from} from {time_of_day(each.start)}" for each in later
    )
    return f"The wind is {first.wind_from}{then or ' all day'}."


def _on(months: Months, season: Season) -> float:
    """A figure between those of the two nearest mid-months."""
    month, part = divmod(season.position, 1)
    earlier = months[int(month) % 12]
    return earlier + (months[(int(month) + 1) % len(MONTH_DAYS)] - earlier) * part


def _fahrenheit(celsius: float) -> float:
    return celsius / TEMPERATURE.ratio + TEMPERATURE.zero


def _high_and_low(high: float, low: float, units: Units) -> str:
    first = units.show(TEMPERATURE, _fahrenheit(high))
    second = units.show(TEMPERATURE, _fahrenheit(low))
    return f"{first.removesuffix(units.symbol(TEMPERATURE))}/{second}"


def _winds(bearing: float, southern: bool) -> str:
    return _WINDS[round((mirrored(bearing) if southern else bearing) / 45) % 8]

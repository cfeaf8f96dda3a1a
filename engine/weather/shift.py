"""Making the air warmer or colder, and what that does to a day's weather."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec import structs

from engine.common import limits
from engine.common.clock import DAY, HOUR, divide_up
from engine.weather.conditions import Condition, ConditionTable
from engine.weather.day import Day, Period

_Degrees = TypeVar("_Degrees", int, float)


def shifted_air(air: Sequence[_Degrees], shift: int) -> list[_Degrees]:
    return [min(max(each + shift, limits.COLDEST), limits.HOTTEST) for each in air]


def shifted_dew(dew: Sequence[_Degrees], shift: int) -> tuple[_Degrees, ...]:
    """Colder air is drier too, but warmer air is given no more water."""
    return tuple(each + min(shift, 0) for each in dew)


def shifted_day(day: Day, shift: int, table: ConditionTable) -> Day:
    """A day in other air, where rain may fall as snow, and fog may not form."""
    if not shift or not day.air:
        return day
    air = shifted_air(day.air, shift)
    ends = [*(period.start for period in day.periods[1:]), DAY]
    return structs.replace(
        day,
        air=air,
        dew=shifted_dew(day.dew, shift),
        high=None if day.high is None else day.high + shift,
        low=None if day.low is None else day.low + shift,
        periods=[
            part
            for period, end in zip(day.periods, ends, strict=True)
            for part in _in_air(period, end, air, table)
        ],
    )


def _in_air(
    period: Period, end: int, air: list[int], table: ConditionTable
) -> Iterator[Period]:
    """A period, divided wherever the air gives its weather another form."""
    names = filter(None, (period.condition, period.companion))
    own = [table.condition(name) for name in names]
    previous = None
    for hour in range(period.start // HOUR, divide_up(end, HOUR)):
        forms = [table.form_in(condition, air[hour]) for condition in own]
        if forms == previous:
            continue
        previous = forms
        part = period if forms == own else _as(period, table.what_is_left(forms))
        if hour * HOUR > period.start:
            part = structs.replace(part, start=hour * HOUR, rainbow=False)
        yield part


def _as(period: Period, weather: list[Condition]) -> Period:
    """A period of other weather, which has its typical figures as none were rolled."""
    condition, *others = weather
    return structs.replace(
        period,
        condition=condition.name,
        companion=others[0].name if others else None,
        fall=max(each.fall for each in weather),
        detail=condition.typical_detail,
    )

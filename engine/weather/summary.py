"""Summing up stretches by the day, by the hour and over a long run."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.common.clock import DAY, HOUR
from engine.weather.conditions import FOG, SKY, Condition
from engine.weather.span import Stretch


@dataclass(frozen=True)
class Spell:
    """Stretches in a row with the same name."""

    start: int
    end: int
    first: Stretch


def spells(stretches: Sequence[Stretch]) -> list[Spell]:
    runs = (
        list(run) for _, run in groupby(stretches, key=lambda stretch: stretch.name)
    )
    return [Spell(run[0].start, run[-1].end, run[0]) for run in runs]


def by_day(stretches: Sequence[Stretch]) -> Iterator[tuple[int, list[Stretch]]]:
    for number, group in groupby(stretches, key=lambda stretch: stretch.start // DAY):
        yield number, list(group)


def by_hour(stretches: Sequence[Stretch]) -> Iterator[tuple[int, Stretch]]:
    """Each minute that is on the hour, with its stretch."""
    for stretch in stretches:
        for minute in range(-(-stretch.start // HOUR) * HOUR, stretch.end, HOUR):
            yield minute, stretch


def extent(stretches: Sequence[Stretch]) -> tuple[float, float] | None:
    """A whole natural day's rolled Low and High; otherwise the coldest and warmest of the hours."""
    rolled = stretches[0].extent
    if (
        rolled
        and stretches[-1].end - stretches[0].start == DAY
        and all(each.extent == rolled for each in stretches)
    ):
        return rolled
    air = [degrees for stretch in stretches for degrees in stretch.air]
    return (min(air), max(air)) if air else None


def top_wind(stretches: Sequence[Stretch]) -> float | None:
    return max(
        (stretch.wind for stretch in stretches if stretch.wind is not None),
        default=None,
    )


def highlight(stretches: Sequence[Stretch]) -> Stretch:
    """What someone would say that the day was like."""

    def weight(stretch: Stretch) -> tuple[bool, bool, bool, int]:
        length = sum(
            other.end - other.start
            for other in stretches
            if other.condition is stretch.condition
        )
        kind = stretch.condition.kind
        return (
            stretch.condition.severe,
            kind not in SKY and kind not in FOG,
            kind not in SKY,
            length,
        )

    return max(stretches, key=weight)


def conditions(stretches: Sequence[Stretch]) -> list[Condition]:
    """In the order in which they first come."""
    return list(
        {
            each.name: each for stretch in stretches for each in stretch.conditions
        }.values()
    )


@dataclass(frozen=True)
class Tally:
    wet_days: int
    severe_days: int
    storms: Counter[
        str
    ]  # bouts of each severe condition; one that comes back the same day is one bout


def tally(stretches: Sequence[Stretch]) -> Tally:
    wet, severe, storms = set(), set(), Counter[str]()
    last_end: dict[str, int] = {}
    for stretch in stretches:
        day = stretch.start // DAY
        if stretch.wet:
            wet.add(day)
        if stretch.condition.severe or stretch.companion:
            for condition in stretch.conditions:
                if condition.severe:
                    severe.add(day)
                    storms[condition.name] += (
                        last_end.get(condition.name, -1) < day * DAY
                    )
                    last_end[condition.name] = stretch.end
    return Tally(len(wet), len(severe), storms)

"""Summing up stretches by the day, by the hour and over a long run."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.common.clock import DAY, HOUR
from engine.weather.conditions import FOG, SKY, Condition
from engine.weather.span import WeatherSpan


@dataclass(frozen=True)
class Spell:
    """Stretches in a row with the same name."""

    start: int
    end: int
    first: WeatherSpan


def spells(spans: Sequence[WeatherSpan]) -> list[Spell]:
    runs = (list(run) for _, run in groupby(spans, key=lambda span: span.name))
    return [Spell(run[0].start, run[-1].end, run[0]) for run in runs]


def by_day(spans: Sequence[WeatherSpan]) -> Iterator[tuple[int, list[WeatherSpan]]]:
    for number, group in groupby(spans, key=lambda span: span.start // DAY):
        yield number, list(group)


def by_hour(spans: Sequence[WeatherSpan]) -> Iterator[tuple[int, WeatherSpan]]:
    """Each minute that is on the hour, with its stretch."""
    for span in spans:
        for minute in range(-(-span.start // HOUR) * HOUR, span.end, HOUR):
            yield minute, span


def extent(spans: Sequence[WeatherSpan]) -> tuple[float, float] | None:
    """A whole natural day's rolled Low and High; otherwise the coldest and warmest of the hours."""
    rolled = spans[0].extent
    if (
        rolled
        and spans[-1].end - spans[0].start == DAY
        and all(each.extent == rolled for each in spans)
    ):
        return rolled
    air = [degrees for span in spans for degrees in span.air]
    return (min(air), max(air)) if air else None


def top_wind(spans: Sequence[WeatherSpan]) -> float | None:
    return max(
        (span.wind for span in spans if span.wind is not None),
        default=None,
    )


def highlight(spans: Sequence[WeatherSpan]) -> WeatherSpan:
    """What someone would say that the day was like."""

    def weight(span: WeatherSpan) -> tuple[bool, bool, bool, int]:
        length = sum(
            other.end - other.start
            for other in spans
            if other.condition is span.condition
        )
        kind = span.condition.kind
        return (
            span.condition.severe,
            kind not in SKY and kind not in FOG,
            kind not in SKY,
            length,
        )

    return max(spans, key=weight)


def conditions(spans: Sequence[WeatherSpan]) -> list[Condition]:
    """In the order in which they first come."""
    return list(
        {each.name: each for span in spans for each in span.conditions}.values()
    )


@dataclass(frozen=True)
class Tally:
    wet_days: int
    severe_days: int
    storms: Counter[
        str
    ]  # bouts of each severe condition; one that comes back the same day is one bout


def tally(spans: Sequence[WeatherSpan]) -> Tally:
    wet, severe, storms = set(), set(), Counter[str]()
    last_end: dict[str, int] = {}
    for span in spans:
        day = span.start // DAY
        if span.wet:
            wet.add(day)
        if span.condition.severe or span.companion:
            for condition in span.conditions:
                if condition.severe:
                    severe.add(day)
                    storms[condition.name] += (
                        last_end.get(condition.name, -1) < day * DAY
                    )
                    last_end[condition.name] = span.end
    return Tally(len(wet), len(severe), storms)

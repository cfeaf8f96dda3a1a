"""Summing up spans: by the day, by the hour and over a long run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from engine.common.clock import DAY, HOUR, divide_up, midnight_before
from engine.weather.conditions import FOG, SKY, Kinds, TemperatureRange
from engine.weather.span import WeatherSpan, span_at, within

_ROUNDS_UP = 0.95  # of a trace, as the almanac shows it
_LIGHT: Kinds = frozenset({"mist", "drizzle"})
_HEAVY: Kinds = frozenset({"heavy rain", "heavy snow"})


@dataclass(frozen=True)
class Run:
    """Spans in a row that have the same name."""

    start: int
    end: int
    first: WeatherSpan

    @property
    def name(self) -> str:
        return self.first.name


_Timed = TypeVar("_Timed", Run, WeatherSpan)


def runs(spans: Sequence[WeatherSpan]) -> list[Run]:
    """The weather, divided only where its name changes."""
    found = []
    for _, group in groupby(spans, key=lambda span: span.name):
        run = list(group)
        found.append(Run(start=run[0].start, end=run[-1].end, first=run[0]))
    return found


def eventful_runs(spans: Sequence[WeatherSpan]) -> list[Run]:
    """The runs that are more than a dry sky."""
    return [run for run in runs(spans) if run.first.is_eventful]


def bouts(timed: Iterable[_Timed], gap: int = 0) -> list[list[_Timed]]:
    """Runs or spans, divided wherever more than a gap lies between two."""
    found: list[list[_Timed]] = []
    for each in timed:
        if not found or each.start - found[-1][-1].end > gap:
            found.append([])
        found[-1].append(each)
    return found


def by_day(spans: Sequence[WeatherSpan]) -> Iterator[tuple[int, list[WeatherSpan]]]:
    """Each day's number, with its spans."""
    for number, group in groupby(spans, key=lambda span: span.start // DAY):
        yield number, list(group)


def by_hour(spans: Sequence[WeatherSpan]) -> Iterator[tuple[int, WeatherSpan]]:
    """Each minute that is on the hour, with its span."""
    for span in spans:
        first = divide_up(span.start, HOUR) * HOUR
        for minute in range(first, span.end, HOUR):
            yield minute, span


def temperature_range(spans: Sequence[WeatherSpan]) -> TemperatureRange | None:
    """The coldest and the warmest hour, if the system has temperatures."""
    air = {degrees for span in spans for degrees in span.air}
    if not air:
        return None
    return TemperatureRange(low=min(air), high=max(air))


def top_wind(spans: Sequence[WeatherSpan]) -> float | None:
    """The strongest wind, if the system has wind."""
    return max({span.wind for span in spans if span.wind is not None}, default=None)


def highlight(spans: Sequence[WeatherSpan]) -> WeatherSpan:
    """What someone would say that a day was like.

    That is severe weather, or else what fell or blew, or else fog, or else the sky;
    and among equals, whichever dropped the most or else lasted longest.
    """
    minutes = Counter[str]()
    inches: dict[str, float] = defaultdict(float)
    for span in spans:
        minutes[span.title] += span.minutes
        inches[span.title] += span.water_fallen

    def importance(span: WeatherSpan) -> tuple[bool, bool, bool, float, int]:
        condition = span.condition
        name = span.title
        eventful = span.is_eventful
        more_than_fog = condition.kind not in SKY and condition.kind not in FOG
        weight = 1 if condition.kind == "fog" else inches[name]  # so fog beats mist
        return condition.severe, more_than_fog, eventful, weight, minutes[name]

    return max(spans, key=importance)


def strength(span: WeatherSpan) -> tuple[bool, bool, float]:
    """A key by which heavier rain, snow or fog comes after lighter."""
    kind = span.condition.kind
    return kind in _HEAVY, kind not in _LIGHT, span.fall


def names(spans: Sequence[WeatherSpan]) -> list[str]:
    """Each weather's whole name once, in the order in which they first come."""
    return list(dict.fromkeys(name for span in spans for name in span.names))


def wet_since(spans: Sequence[WeatherSpan], minute: int) -> int:
    """When the wet weather of that minute began; or the minute itself, if it is dry."""
    began = minute
    for span in [span_at(spans, minute), *reversed(within(spans, 0, minute))]:
        if not (span.wet or span.condition.flood):
            break
        began = span.start
    return began


def wet_days(spans: Sequence[WeatherSpan]) -> set[int]:
    """The number of each day that had rain or snow, and more than a trace of it."""
    found = set()
    inches: dict[int, float] = defaultdict(float)
    for span in spans:
        day = span.start // DAY
        if day in found or not span.wet:
            continue
        if span.table.trace:
            inches[day] += span.water_fallen
            if inches[day] < span.table.trace * _ROUNDS_UP:
                continue
        found.add(day)
    return found


@dataclass(frozen=True)
class Tally:
    """What a long run of weather came to."""

    wet_days: int
    severe_days: int
    storms: dict[str, list[int]]  # for each severe condition, the day of each bout


def tally(spans: Sequence[WeatherSpan]) -> Tally:
    """Count wet days and storms. A storm that is back the same day is one bout."""
    severe_days = set()
    storms = defaultdict(list)
    last_ended: dict[str, int] = {}
    suspects = [span for span in spans if span.condition.severe or span.companion]
    for span in suspects:
        for name in span.storms:
            severe_days.add(span.start // DAY)
            if last_ended.get(name, -1) < midnight_before(span.start):
                storms[name].append(span.start // DAY)
            last_ended[name] = span.end
    return Tally(
        wet_days=len(wet_days(spans)), severe_days=len(severe_days), storms=storms
    )

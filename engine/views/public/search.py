"""Finding the times at which the weather, the moon and the light are all as wanted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, pairwise
from typing import Literal, NamedTuple

from engine.calendar.dates import Dates
from engine.calendar.moons import WantedMoon, moon_phase
from engine.common import limits
from engine.common.clock import DAY, HOUR, midnight_before
from engine.common.units import Units
from engine.views.public.wanted_weather import WantedWeather, any_weather
from engine.weather import summary
from engine.weather.span import WeatherSpan, within

Light = Literal["day", "night"]

MATCHES = 4

# Most searches end in the first, so they stay quick.
_DAYS_SEARCHED = (45, 400, limits.ADVANCE_DAYS)
_SAME_BOUT = 3 * HOUR  # weather that is back within this is one match


class Event(NamedTuple):
    """A hazard, by the name that the searcher may know it by."""

    start: int
    end: int
    name: str


@dataclass(frozen=True)
class Search:
    """All that must be so at once."""

    weather: WantedWeather | None
    moon: WantedMoon | None
    light: Light | None
    past: bool


@dataclass(frozen=True)
class Match:
    """A time at which it is."""

    start: int
    end: int
    weather: WeatherSpan  # at its start
    worst: WeatherSpan  # the most telling span of its first day
    has_breaks: bool = False
    hazard: str | None = None


@dataclass(frozen=True)
class Found:
    """The nearest matches. For a player, it holds only what the party has lived."""

    search: Search
    dates: Dates
    units: Units
    now: int
    record_starts: int  # nothing earlier could be searched
    matches: list[Match]


class Record(NamedTuple):
    """What is searched. Each function gives what there is between two minutes."""

    weather: Callable[[int, int], list[WeatherSpan]]  # on ground that is as wanted
    hazards: Callable[[int, int], Iterable[Event]]
    starts: int  # the first minute for which there is any


def find(search: Search, record: Record, dates: Dates, now: int) -> list[Match]:
    """The matches that are nearest to now, on the side that is asked for."""
    matches: list[Match] = []
    for days in _DAYS_SEARCHED:
        start, end = now, now + days * DAY
        if search.past:
            start, end = max(now - days * DAY, record.starts), now + 1
        matches = list(_matches(search, record, dates, start, end))
        if search.past:
            matches.reverse()
        # One more, since the furthest may run on beyond what has been searched.
        if len(matches) > MATCHES or (search.past and start == record.starts):
            break
    return matches[:MATCHES]


def _matches(
    search: Search, record: Record, dates: Dates, start: int, end: int
) -> Iterator[Match]:
    spans = record.weather(start, end)
    wanted = search.weather or any_weather()
    if not wanted.is_hazard:
        for bout in _bouts(search, wanted, spans, dates):
            first = bout[0]
            worst = summary.highlight(within(bout, 0, first.start + DAY))
            has_breaks = len(summary.bouts(bout)) > 1
            yield Match(first.start, bout[-1].end, first, worst, has_breaks)
        return
    for event in sorted(record.hazards(start, end)):
        opening = within(spans, event.start, event.start + 1)
        if wanted.is_hazard(event.name) and _bouts(search, wanted, opening, dates):
            [span] = opening
            yield Match(event.start, event.end, span, span, hazard=event.name)


def _bouts(
    search: Search, wanted: WantedWeather, spans: Sequence[WeatherSpan], dates: Dates
) -> list[list[WeatherSpan]]:
    """The weather of each time at which all is as wanted."""
    suiting = [span for span in spans if wanted.suits(span)]
    if wanted.air:
        suiting = [part for span in suiting for part in _with_air(span, wanted.air)]
    bouts = _lasting(suiting, wanted.least_minutes)
    if search.moon or search.light:
        parts = [
            part
            for span in chain.from_iterable(bouts)
            for part in _with_moon_and_light(search, span, dates)
        ]
        bouts = _lasting(parts, wanted.least_under_a_moon)
        return _longest_of_each_moon(bouts) if search.moon else bouts
    return bouts if wanted.least_minutes > 1 else summary.bouts(suiting, _SAME_BOUT)


def _lasting(spans: list[WeatherSpan], least: int) -> list[list[WeatherSpan]]:
    return [bout for bout in summary.bouts(spans) if _minutes(bout) >= least]


def _minutes(bout: list[WeatherSpan]) -> int:
    return bout[-1].end - bout[0].start


def _with_air(
    span: WeatherSpan, suits: Callable[[float], bool]
) -> Iterator[WeatherSpan]:
    start = span.start - span.start % HOUR
    for is_wanted, hours in groupby(span.air, key=suits):
        end = start + len(list(hours)) * HOUR
        if is_wanted:
            yield span.cut(start, end)
        start = end


def _with_moon_and_light(
    search: Search, span: WeatherSpan, dates: Dates
) -> Iterator[WeatherSpan]:
    if wanted := search.moon:
        number = dates.epoch + span.start // DAY
        if moon_phase(dates.calendar, wanted.moon, number).name != wanted.phase:
            return
    midnight = midnight_before(span.start)
    turns = (midnight + span.sun.rise, midnight + span.sun.set)
    inside = sorted(turn for turn in turns if span.start < turn < span.end)
    for start, end in pairwise([span.start, *inside, span.end]):
        if search.light in (None, "day" if span.sun.is_day(start) else "night"):
            yield span.cut(start, end)


def _longest_of_each_moon(bouts: list[list[WeatherSpan]]) -> list[list[WeatherSpan]]:
    """One from each run of them, as a moon is full for several nights."""
    spans = chain.from_iterable(bouts)
    return [
        max(summary.bouts(run), key=_minutes) for run in summary.bouts(spans, DAY - 1)
    ]

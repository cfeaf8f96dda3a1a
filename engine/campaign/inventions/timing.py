"""The minutes of a day at which an invention's `when` holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from engine.calendar.dates import Dates
from engine.campaign.inventions.invention import Light, PhaseOfMoon, When
from engine.common.clock import DAY, HOUR
from engine.weather.conditions import ConditionTable, Kind
from engine.weather.day import Day
from engine.weather.season import SeasonName
from engine.weather.sun import Sun

Minutes = list[tuple[int, int]]  # starts and ends, in order, that do not touch

AROUND_DAWN = HOUR  # on either side; and so too for dusk

_ALL_DAY = [(0, DAY)]


@dataclass(frozen=True)
class Occasion:
    """All that a `When` can ask about one day."""

    day: Day
    number: int
    season: SeasonName
    dates: Dates
    table: ConditionTable

    def minutes_of(self, when: When | None) -> Minutes:
        if when is None:
            return _ALL_DAY
        if not self._suits_the_date(when):
            return []
        minutes = _ALL_DAY
        if when.lights:
            sun = self.day.sun
            minutes = _joined(part for each in when.lights for part in _lit(each, sun))
        if when.weather:
            kinds = {kind for each in when.weather for kind in each.kinds}
            suiting = [time for time, kind in self._weather if kind in kinds]
            minutes = _shared(minutes, _joined(suiting))
        return minutes

    def _suits_the_date(self, when: When) -> bool:
        if when.seasons and self.season not in when.seasons:
            return False
        dates = (*when.months, *when.festivals)
        if dates and self._names_of_the_date.isdisjoint(dates):
            return False
        return not when.moons or not self._phases.isdisjoint(when.moons)

    @cached_property
    def _names_of_the_date(self) -> set[str]:
        return {
            self.dates.month_name(self.number),
            *self.dates.festive_names(self.number),
        }

    @cached_property
    def _phases(self) -> set[PhaseOfMoon]:
        phases = self.dates.moon_phases(self.number)
        by_name = {PhaseOfMoon(phase.name, moon) for moon, phase in phases}
        return by_name | {PhaseOfMoon(phase.name) for _, phase in phases[:1]}

    @cached_property
    def _weather(self) -> list[tuple[tuple[int, int], Kind]]:
        """The start, end and kind of each natural condition and companion."""
        periods = self.day.periods
        ends = [*(period.start for period in periods[1:]), DAY]
        return [
            ((period.start, end), self.table.condition(name).kind)
            for period, end in zip(periods, ends, strict=True)
            for name in (period.condition, period.companion)
            if name
        ]


def _lit(light: Light, sun: Sun) -> Minutes:
    if light in ("dawn", "dusk"):
        moment = sun.dawn if light == "dawn" else sun.dusk
        return _round_the_clock(moment - AROUND_DAWN, 2 * AROUND_DAWN)
    daylight = sun.set - sun.rise if sun.rise <= sun.set else sun.set + DAY - sun.rise
    if light == "day":
        return _round_the_clock(sun.rise, daylight)
    return _round_the_clock(sun.set, DAY - daylight)


def _round_the_clock(start: int, length: int) -> Minutes:
    """So many minutes from a time of day, where those after midnight come first."""
    start %= DAY
    parts = [(0, start + length - DAY), (start, min(start + length, DAY))]
    return [(start, end) for start, end in parts if start < end]


def _joined(parts: Iterable[tuple[int, int]]) -> Minutes:
    """The minutes that are in any of these."""
    joined: Minutes = []
    for start, end in sorted(parts):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def _shared(some: Minutes, others: Minutes) -> Minutes:
    """The minutes that are in both."""
    overlaps = [
        (max(one[0], other[0]), min(one[1], other[1]))
        for one in some
        for other in others
    ]
    return [(start, end) for start, end in overlaps if start < end]

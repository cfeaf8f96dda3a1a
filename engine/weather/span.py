"""Weather as it is lived: natural days, with whatever lies on top of them, as one run of stretches."""

from bisect import bisect
from collections.abc import Sequence

from msgspec import Struct, structs

from engine.common.clock import HOUR
from engine.weather.conditions import WET, Condition, ConditionTable, Effects, worst
from engine.weather.place import Terrain
from engine.weather.sun import Sun


class RevealedHazard(Struct, frozen=True, gc=False):
    """A revealed hazard, as players take it to be."""

    condition: Condition
    sight: str


class WeatherSpan(Struct, gc=False):
    """Minutes within one day in which only the temperature changes."""

    start: int
    end: int
    condition: Condition
    companion: Condition | None
    wind: float | None
    wind_from: str | None
    fall: float  # inches an hour
    detail: int
    rainbow: bool  # at its start
    air: Sequence[float]  # for each hour of the clock that it touches
    extent: (
        tuple[float, float] | None
    )  # the day's rolled Low and High, where they can be told
    sun: Sun
    book: ConditionTable
    terrain: Terrain
    sightings: tuple[RevealedHazard, ...] = ()

    def temperature(self, minute: int) -> float | None:
        return self.air[minute // HOUR - self.start // HOUR] if self.air else None

    def wind_chill(self, minute: int) -> float | None:
        temperature, chart = self.temperature(minute), self.book.chill
        return (
            chart.for_the_card(temperature, self.wind)
            if chart and temperature is not None and self.wind
            else None
        )

    def cut(self, start: int, end: int) -> "WeatherSpan":
        start, end, first_hour = (
            max(start, self.start),
            min(end, self.end),
            self.start // HOUR,
        )
        air = self.air[start // HOUR - first_hour : -(-end // HOUR) - first_hour]
        return structs.replace(
            self,
            start=start,
            end=end,
            air=air,
            rainbow=self.rainbow and start == self.start,
        )

    @property
    def name(self) -> str:
        return (
            f"{self.condition.name} with {self.companion.name}"
            if self.companion
            else self.condition.name
        )

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return (self.condition, self.companion) if self.companion else (self.condition,)

    @property
    def wet(self) -> bool:
        return self.fall > 0 or self.condition.kind in WET

    def effects(self) -> Effects:
        """The worst of the weather, the wind and any revealed hazard."""
        winds = self.book.winds
        high_wind = winds.row(self.wind) if winds and self.wind else None
        if not (high_wind or self.companion or self.sightings):
            return self.condition
        hazards = (sighting.condition for sighting in self.sightings)
        return worst(filter(None, (*self.conditions, *hazards, high_wind)))


def within(spans: Sequence[WeatherSpan], start: int, end: int) -> list[WeatherSpan]:
    if start >= end:
        return []
    first = bisect(spans, start, key=lambda span: span.end)
    found = list(spans[first : bisect(spans, end - 1, key=lambda span: span.start)])
    for edge in (0, -1) if found else ():
        found[edge] = found[edge].cut(start, end)
    return found


def at(spans: Sequence[WeatherSpan], minute: int) -> WeatherSpan:
    return spans[bisect(spans, minute, key=lambda span: span.end)]

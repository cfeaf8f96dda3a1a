"""Weather as it is lived: a list of spans, each starting where the last one ends."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from operator import attrgetter

from msgspec import Struct, structs

from engine.common.clock import DAY, HOUR, divide_up
from engine.weather.conditions import (
    FOG,
    RAIN,
    SKY,
    SNOW,
    WET,
    Condition,
    ConditionTable,
    Kinds,
)
from engine.weather.day import Day
from engine.weather.humidity import heat_index, relative_humidity
from engine.weather.snowfall import FREEZING, snow_density
from engine.weather.sun import Sun
from engine.weather.terrain import Terrain
from engine.weather.wind_chill import real_wind_chill

# °F from the air down to its dew point, at most.
_FOGS_DRYNESS = 2
_RAINS_DRYNESS = 8
_DAMPEST = 72  # °F; rain raises no dew point past this

# Keys by which to search spans.
START = attrgetter("start")
END = attrgetter("end")


class RevealedHazard(Struct, frozen=True, gc=False):
    """A hazard that the GM has revealed, as players take it to be."""

    condition: Condition
    sight: str


class Invented(Struct, frozen=True, gc=False):
    """Weather of the GM's own, as players who have met it know it."""

    original: int  # the same for every wording of one invention
    name: str
    text: str | None
    effect: str | None
    has_a_condition: bool  # if not, it only names the weather that is there
    is_a_backdrop: bool  # a dry sky that is often there, and does nothing


class WeatherSpan(Struct, frozen=True, gc=False):
    """Minutes within one day in which only the temperature changes."""

    start: int
    end: int
    condition: Condition
    companion: Condition | None  # ordinary weather that comes with a phenomenon
    wind: float | None
    wind_from: str | None
    fall: float  # inches an hour, as printed; `inches_fallen` is what lands
    detail: int  # the roll of its condition's `detail`
    rainbow: bool  # at its start
    air: Sequence[float]  # °F for each hour of the clock that it touches
    sun: Sun
    table: ConditionTable  # of the system that rolled its day
    terrain: Terrain
    dew: Sequence[float] = ()  # °F for each hour of its whole day
    rain_share: float = 1  # of printed rain that falls, whether rolled or set
    hazards: tuple[RevealedHazard, ...] = ()
    text: str | None = None  # the GM's own sentence
    invention: Invented | None = None  # what it is called; it behaves as its condition

    @property
    def minutes(self) -> int:
        return self.end - self.start

    @property
    def name(self) -> str:
        if self.companion and not self.invention:
            return f"{self.condition.title} with {self.companion.title}"
        return self.title

    @property
    def title(self) -> str:
        """Its name, without any companion's."""
        return self.invention.name if self.invention else self.condition.title

    @property
    def name_in_a_sentence(self) -> str:
        """Its name in lower case, unless the GM chose the capitals."""
        return self.name if self.invention else self.name.lower()

    @property
    def names(self) -> list[str]:
        """The whole name of each of its conditions; or else its invention's."""
        if self.invention:
            return [self.invention.name]
        return [each.name for each in self.conditions]

    @property
    def storms(self) -> list[str]:
        """What players call each of its conditions that is severe."""
        titles = [each.title for each in self.conditions if each.severe]
        return [self.title] if titles and self.invention else titles

    @property
    def is_eventful(self) -> bool:
        """Whether it is more than an ordinary dry sky."""
        if self.invention and not self.invention.is_a_backdrop:
            return True
        return self.condition.kind not in SKY

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """Its condition, and its companion if it has one."""
        if self.companion:
            return (self.condition, self.companion)
        return (self.condition,)

    @property
    def wet(self) -> bool:
        return self.fall > 0 or self.condition.kind in WET

    @property
    def rains(self) -> bool:
        """Whether its condition, or its companion, is a kind of rain."""
        return self._is_any_of(RAIN)

    @property
    def snows(self) -> bool:
        """Whether what falls is snow. If its kind does not say, the air decides."""
        if self._is_any_of(SNOW):
            return True
        frost = self.table.frost
        if not frost or not self.air or self.air[0] >= frost.rain_down_to:
            return False
        return not self.rains

    def _is_any_of(self, kinds: Kinds) -> bool:
        if self.condition.kind in kinds:
            return True
        return self.companion is not None and self.companion.kind in kinds

    @property
    def printed_inches(self) -> float:
        """What fell by its table's own figures, which its table's rules go by."""
        return self.fall * self.minutes / HOUR

    @property
    def inches_fallen(self) -> float:
        """What fell. Snow and a flood's rain always fall in full."""
        if self.rain_share == 1 or self.condition.flood or self.snows:
            return self.printed_inches
        return self.printed_inches * self.rain_share

    @property
    def water_fallen(self) -> float:
        """The inches of water in what fell."""
        if not self.fall or not self.snows:
            return self.inches_fallen
        degrees = self.air[0] if self.air else FREEZING
        return self.inches_fallen * snow_density(self.condition.kind, degrees)

    @property
    def severe(self) -> bool:
        """Whether its weather, its wind or a revealed hazard is severe."""
        if any(condition.severe for condition in self.conditions):
            return True
        if any(hazard.condition.severe for hazard in self.hazards):
            return True
        band = self.table.wind_band(self.wind) if self.wind else None
        return band is not None and band.severe

    def temperature(self, minute: int) -> float | None:
        """The air at one of its minutes, if the system has temperatures."""
        if not self.air:
            return None
        return self.air[minute // HOUR - self.start // HOUR]

    def wind_chill(self, minute: int) -> float | None:
        """How cold it feels at one of its minutes, if it is cold enough to say."""
        temperature = self.temperature(minute)
        if temperature is None or not self.wind:
            return None
        if self.table.has_real_wind_chill:
            return real_wind_chill(temperature, self.wind)
        if not self.table.wind_chill:
            return None
        return self.table.wind_chill.for_the_card(temperature, self.wind)

    def dew_point(self, minute: int) -> float | None:
        """The dew point at one of its minutes, if the system has humidity.

        Rain or fog that the GM has set makes the air as damp as it must be.
        """
        air = self.temperature(minute)
        if not self.dew or air is None:
            return None
        dew = self.dew[minute % DAY // HOUR]
        if self.condition.kind in FOG:
            dew = max(dew, air - _FOGS_DRYNESS)
        elif self.wet:
            dew = max(dew, min(air - _RAINS_DRYNESS, _DAMPEST))
        return min(dew, air)

    def humidity(self, minute: int) -> float | None:
        """The relative humidity at one of its minutes, as a percentage."""
        air = self.temperature(minute)
        dew = self.dew_point(minute)
        if air is None or dew is None:
            return None
        return relative_humidity(air, dew)

    def heat_index(self, minute: int) -> float | None:
        """How hot it feels at one of its minutes, where the formula says."""
        air = self.temperature(minute)
        humidity = self.humidity(minute)
        if air is None or humidity is None:
            return None
        return heat_index(air, humidity)

    def with_weather(
        self, condition: Condition, companion: Condition | None = None
    ) -> "WeatherSpan":
        """It with other weather, which has its typical figures as none were rolled."""
        return structs.replace(
            self,
            condition=condition,
            companion=companion,
            rainbow=False,
            fall=max(condition.fall, companion.fall if companion else 0),
            detail=condition.typical_detail,
        )

    def cut(self, start: int, end: int) -> "WeatherSpan":
        """The part of it that lies between two minutes."""
        if start <= self.start and self.end <= end:
            return self
        start = max(start, self.start)
        end = min(end, self.end)
        own_hour = self.start // HOUR
        return structs.replace(
            self,
            start=start,
            end=end,
            air=self.air[start // HOUR - own_hour : divide_up(end, HOUR) - own_hour],
            rainbow=self.rainbow and start == self.start,
        )


def spans_of_day(day: Day, number: int, table: ConditionTable) -> list[WeatherSpan]:
    """One roll of a day as spans, from midnight to midnight."""
    midnight = number * DAY
    ends = [*(period.start for period in day.periods[1:]), DAY]
    return [
        WeatherSpan(
            start=midnight + period.start,
            end=midnight + end,
            condition=table.condition(period.condition),
            companion=table.condition(period.companion) if period.companion else None,
            wind=period.wind,
            wind_from=period.wind_from or day.wind_from,
            fall=period.fall,
            detail=period.detail,
            rainbow=period.rainbow,
            air=tuple(day.air[period.start // HOUR : divide_up(end, HOUR)]),
            sun=day.sun,
            table=table,
            terrain=day.terrain,
            dew=day.dew,
            rain_share=day.rain_share,
        )
        for period, end in zip(day.periods, ends, strict=True)
    ]


def tables_of(spans: Iterable[WeatherSpan]) -> set[str]:
    """The id of all the tables that some weather and its hazards came from."""
    found = set()
    for span in spans:
        found.add(span.table.tables_id)
        found.update(each.tables_id for each in span.conditions)
        found.update(each.condition.tables_id for each in span.hazards)
    return found


def overlapping(
    spans: Sequence[WeatherSpan], start: int, end: int
) -> list[WeatherSpan]:
    """The spans that have any part between two minutes."""
    if start >= end:
        return []
    first = bisect(spans, start, key=END)
    after_last = bisect(spans, end - 1, key=START)
    return list(spans[first:after_last])


def within(spans: Sequence[WeatherSpan], start: int, end: int) -> list[WeatherSpan]:
    """The weather between two minutes, with the spans at either end cut to fit."""
    found = overlapping(spans, start, end)
    if found:
        found[0] = found[0].cut(start, end)
        found[-1] = found[-1].cut(start, end)
    return found


def span_at(spans: Sequence[WeatherSpan], minute: int) -> WeatherSpan:
    """The span that a minute is in."""
    return spans[bisect(spans, minute, key=END)]

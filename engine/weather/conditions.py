"""Named weather, such as Blizzard, and the table of it that each system has.

Nothing here says what weather does to a party. That is for a rule set.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, field, structs

from engine.common.dice import Dice
from engine.common.files.file_schema import Degrees, Few, Name, Row, Speed, Text, known
from engine.weather.wind_chill import WindChillChart

Kind = Literal[
    "clear",
    "partly cloudy",
    "cloudy",
    "heat",
    "mist",
    "fog",
    "drizzle",
    "rain",
    "heavy rain",
    "thunder",
    "tempest",
    "snow",
    "heavy snow",
    "blizzard",
    "sleet",
    "hail",
    "sand",
    "wind",
    "tornado",
    "flood",
    "other",
]
Kinds = frozenset[Kind]
SKY: Kinds = frozenset({"clear", "partly cloudy", "cloudy", "heat"})  # nothing happens
FOG: Kinds = frozenset({"mist", "fog"})
RAIN: Kinds = frozenset({"drizzle", "rain", "heavy rain", "thunder", "tempest"})
SNOW: Kinds = frozenset({"snow", "heavy snow", "blizzard", "sleet"})
WET: Kinds = RAIN | SNOW | {"hail"}

Inches = Annotated[float, Meta(ge=0, le=1000)]


class Flood(Row):
    """Water that gathers in low places while it rains."""

    depth: Inches  # of water, for each inch of rain
    drains: Annotated[float, Meta(ge=0.1, le=1000)]  # inches an hour


class OwnRain(Row):
    """The rain that opens a condition, such as a flash flood's."""

    name: Name
    inches_an_hour: Inches
    part: Annotated[float, Meta(ge=0.1, le=1)]  # of the condition's time


class Condition(Row, kw_only=True):
    """A named sort of weather, or of hazard: a `[[weather]]` row of a table file."""

    name: Name
    kind: Kind = "other"
    severe: bool = False  # it stops an advance, and pings the role
    prose: Few[Text] = ()  # read aloud in place of the kind's phrases

    # The air in which it can begin, and what it turns into in other air.
    coldest: Degrees = -200
    warmest: Degrees = 200
    thaws_to: Name | None = None
    freezes_to: Name | None = None

    wind: Dice | None = None
    steady_wind: bool = False  # whatever the terrain
    calms_to: Name | None = None  # if a GM sets less wind than it can have

    fall: Inches = 0  # typical inches an hour
    detail: Dice | None = None  # one more figure, such as the size of hailstones
    own_rain: OwnRain | None = None
    mud_after: Inches | None = None
    flood: Flood | None = None

    hazard: bool = False
    spot: bool = False  # a hazard that the party passes, and leaves behind
    seen_as: Name | None = None  # the hazard that players take this one for

    # The file that it came from. The reader fills this in; no file has such a key.
    tables_id: str = field(default="", name="(tables id)")

    @property
    def title(self) -> str:
        """What players call it: of `Hurricane or Typhoon`, the first."""
        return self.name.partition(" or ")[0]

    @property
    def typical_detail(self) -> int:
        return round(self.detail.mean) if self.detail else 0


class Frost(Row):
    """The temperatures at which water freezes and thaws."""

    snow_up_to: Degrees
    rain_down_to: Degrees
    freezing_rain: Degrees
    icing: Degrees
    icing_hours: Annotated[int, Meta(ge=0, le=24)]


class WindBand(Row):
    """High winds from this speed up to the next band's."""

    mph: Speed
    severe: bool = False


class ScaleStep(Row):
    """A step of a temperature or wind scale, with its typical °F or mph."""

    name: Name
    about: Annotated[int, Meta(ge=-200, le=1000)]
    code: Name | None = None


def nearest_step(scale: Iterable[ScaleStep], value: float) -> ScaleStep:
    return min(scale, key=lambda step: abs(step.about - value))


class TemperatureRange(Struct, frozen=True, gc=False):
    """Two temperatures, in °F."""

    low: float
    high: float


@dataclass(frozen=True, eq=False)
class ConditionTable:
    """A system's conditions, and the scales on which it measures the air.

    A part that is None or empty is something that the system does not model.
    """

    by_name: dict[str, Condition]
    frost: Frost | None = None
    wind_bands: tuple[WindBand, ...] | None = None
    wind_chill: WindChillChart | None = None
    has_real_wind_chill: bool = False  # by the modern formula, in place of any chart
    temperature_scale: tuple[ScaleStep, ...] = ()
    wind_scale: tuple[ScaleStep, ...] = ()
    lull: int = 0  # minutes: severe weather that is back within them is the same bout
    trace: float = 0  # inches of water; a day with less is not counted as wet
    tables_id: str = ""

    def __post_init__(self) -> None:
        for row in self.by_name.values():
            self._check(row)
        if not any(row.kind in SKY for row in self.weather.values()):
            raise ValueError(
                "In weather: no row has a kind of clear or cloudy, "
                "so dry hours would have no weather"
            )

    def _check(self, row: Condition) -> None:
        where = f"weather, row {row.name}"
        for name in (row.thaws_to, row.freezes_to, row.calms_to):
            if name:
                known(name, self.weather, where)
        if row.seen_as:
            known(row.seen_as, self.by_name, where)
        for dice in (row.wind, row.detail):
            if dice and not dice.stays_within(0, 1000):
                raise ValueError(
                    f"In {where}: wind and detail must come to between 0 and 1,000"
                )

    def labelled(self, tables_id: str) -> "ConditionTable":
        """This table, with every condition marked as coming from one file."""
        conditions = {
            name: structs.replace(row, tables_id=tables_id)
            for name, row in self.by_name.items()
        }
        return replace(self, by_name=conditions, tables_id=tables_id)

    @property
    def has_temperature(self) -> bool:
        return self.frost is not None

    @property
    def has_wind(self) -> bool:
        return self.wind_bands is not None

    @cached_property
    def weather(self) -> dict[str, Condition]:
        """The conditions that are not hazards."""
        return {name: row for name, row in self.by_name.items() if not row.hazard}

    @property
    def overcast(self) -> Condition:
        """The cloudiest dry sky: what is left when a GM's change ends a spell."""
        skies = [row for row in self.weather.values() if row.kind in SKY]
        return max(skies, key=lambda row: row.kind == "cloudy")

    def condition(self, name: str) -> Condition:
        """The condition of this name.

        A stored day can outlive its row, so an unknown name is featureless weather.
        """
        found = self.by_name.get(name)
        return found or Condition(name=name, tables_id=self.tables_id)

    def wind_band(self, wind: float) -> WindBand | None:
        """The band that a wind is in, or None if it is not a high wind."""
        for band in reversed(self.wind_bands or ()):
            if wind >= band.mph:
                return band
        return None

    def lasts_between(self, condition: Condition) -> TemperatureRange:
        """The air in which a running spell stays what it is."""
        changes_form = condition.thaws_to or condition.freezes_to
        if not self.frost or not changes_form or condition.kind == "tempest":
            return TemperatureRange(condition.coldest, condition.warmest)
        return TemperatureRange(
            low=self.frost.rain_down_to if condition.freezes_to else -math.inf,
            high=self.frost.snow_up_to if condition.thaws_to else math.inf,
        )

    def form_in(self, condition: Condition, temperature: float) -> Condition | None:
        """What a running spell is in this air, or None if it stops."""
        lasts = self.lasts_between(condition)
        if temperature < lasts.low:
            becomes = condition.freezes_to
            if becomes and self.frost and temperature >= self.frost.rain_down_to:
                becomes = condition.calms_to  # too cool for the storm, but not for rain
        elif temperature > lasts.high:
            becomes = condition.thaws_to
        else:
            return condition
        return self.condition(becomes) if becomes else None

    def what_is_left(self, forms: Iterable[Condition | None]) -> list[Condition]:
        """The weather once conditions have taken new forms, where None is an end."""
        # Two may have become the same one.
        going_on = {form.name: form for form in forms if form and form.kind not in SKY}
        return list(going_on.values()) or [self.overcast]

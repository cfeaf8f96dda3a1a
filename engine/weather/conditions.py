"""What a system's weather means: its conditions and their effects, in one shape for all systems."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from msgspec import Meta

from engine.common.dice import Dice
from engine.common.rows import (
    Degrees,
    Few,
    Modifier,
    Name,
    Percent,
    Row,
    Speed,
    Text,
    known,
)
from engine.weather.wind_chill import WindChillChart

Topic = Literal["movement", "vision", "tracking", "lost", "combat"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
Kind = Literal[
    "clear", "partly cloudy", "cloudy", "heat", "mist", "fog", "drizzle", "rain", "heavy rain", "thunder", "tempest",
    "snow", "heavy snow", "blizzard", "sleet", "hail", "sand", "wind", "tornado", "flood", "other",
]  # fmt: skip
SKY: frozenset[Kind] = frozenset({"clear", "partly cloudy", "cloudy", "heat"})
FOG: frozenset[Kind] = frozenset({"mist", "fog"})
RAIN: frozenset[Kind] = frozenset(
    {"drizzle", "rain", "heavy rain", "thunder", "tempest"}
)
SNOW: frozenset[Kind] = frozenset({"snow", "heavy snow", "blizzard", "sleet"})
WET: frozenset[Kind] = RAIN | SNOW | {"hail"}
IMPOSSIBLE = -100

Share = Annotated[float, Meta(ge=0, le=1)]
Inches = Annotated[float, Meta(ge=0, le=1000)]


class Note(Row):
    """A rule in words. One with an `outcome` is a danger that the GM can have rolled."""

    name: Name
    topic: Literal[Topic, "danger", "sea"]
    text: Text
    brief: Text = ""  # for the card, which leaves out a note without it
    above_wind: Speed | None = None
    by_day: bool = False
    outcome: Text = ""  # {} stands for the roll
    every: Annotated[int, Meta(ge=0, le=60)] = 0  # minutes between rolls; 0 is once
    chance: Percent = 100
    dice: Dice | None = None
    per_wind: Speed = (
        0  # roll the dice once for each full step of this size over `above_wind`
    )
    per_detail: bool = False  # multiply the roll by the condition's `detail`


class Effects(Row):
    move: tuple[Share, Share, Share] = (1, 1, 1)  # on foot, mounted, by cart
    vision: Share = 1
    vision_ft: Annotated[int, Meta(ge=0, le=100_000)] | None = None
    infravision: Share = 1
    tracking: Modifier = 0
    tracking_per_turn: Modifier = 0
    lost: Percent = 0
    lost_mounted: Percent = 0  # where it is worse than `lost`
    missile_range: Share = 1
    missile_hit: Modifier = 0
    melee_hit: Modifier = 0
    severe: bool = False
    notes: Few[Note] = ()


def worst(causes: Iterable[Effects]) -> Effects:
    """Causes do not multiply: in each category the worse value holds."""
    total, *others = causes
    for other in others:
        caps = [cap for cap in (total.vision_ft, other.vision_ft) if cap is not None]
        foot, mounted, cart = map(min, total.move, other.move)
        total = Effects(
            move=(foot, mounted, cart),
            vision=min(total.vision, other.vision),
            vision_ft=min(caps, default=None),
            infravision=min(total.infravision, other.infravision),
            tracking=min(total.tracking, other.tracking),
            tracking_per_turn=min(total.tracking_per_turn, other.tracking_per_turn),
            lost=max(total.lost, other.lost),
            lost_mounted=max(total.lost_mounted, other.lost_mounted),
            missile_range=min(total.missile_range, other.missile_range),
            missile_hit=min(total.missile_hit, other.missile_hit),
            melee_hit=min(total.melee_hit, other.melee_hit),
            severe=total.severe or other.severe,
            notes=total.notes + other.notes,
        )
    return total


class Flood(Row):
    depth: Inches  # of water, for each inch of rain
    drains: Annotated[float, Meta(ge=0.1, le=1000)]  # inches an hour


class OwnRain(Row):
    name: Name
    inches_an_hour: Inches
    part: Annotated[float, Meta(ge=0.1, le=1)]  # of the condition's time


class Condition(Effects, kw_only=True):
    name: Name
    kind: Kind = "other"
    prose: Few[Text] = ()  # read aloud in place of the kind's phrases
    coldest: Degrees = -200  # the air in which it can begin
    warmest: Degrees = 200
    thaws_to: Name | None = None
    freezes_to: Name | None = None
    calms_to: Name | None = None  # if a GM sets less wind than it can have
    wind: Dice | None = None
    steady_wind: bool = False  # whatever the terrain
    fall: Inches = 0  # typical inches an hour
    detail: Dice | None = None
    own_rain: OwnRain | None = None
    mud_after: Inches | None = None
    flood: Flood | None = None
    hazard: bool = False
    seen_as: Name | None = None  # the hazard that players take this one for


class HighWind(Effects, kw_only=True):
    mph: Speed  # and upward, to the next row


class Carpet(Row):
    above_wind: Speed
    speed_divisor: Annotated[int, Meta(ge=1, le=1000)]
    standard_weight: Annotated[int, Meta(ge=1, le=10_000)]
    per_standard_weight: Modifier
    light_step: Annotated[int, Meta(ge=1, le=10_000)]
    per_light_step: Modifier

    def chance(self, wind: float, speed: float, weight: float) -> float:
        """The percentage chance of being blown off."""
        if wind <= self.above_wind:
            return 0
        heavy = weight // self.standard_weight * self.per_standard_weight
        light = (
            max(self.standard_weight - weight, 0)
            // self.light_step
            * self.per_light_step
        )
        return min(max(wind - speed / self.speed_divisor + heavy + light, 0), 100)


class Winds(Row):
    calm: Few[Note]  # below the first row
    always: Few[Note]
    rows: Few[HighWind]
    carpet: Carpet

    def __post_init__(self) -> None:
        if [row.mph for row in self.rows] != sorted({row.mph for row in self.rows}):
            raise ValueError(
                "the rows must run from the lightest wind to the strongest"
            )

    def row(self, wind: float) -> HighWind | None:
        found = None
        for row in self.rows:
            if wind < row.mph:
                break
            found = row
        return found


class Frost(Row):
    snow_up_to: Degrees
    rain_down_to: Degrees
    freezing_rain: Degrees
    icing: Degrees
    icing_hours: Annotated[int, Meta(ge=0, le=24)]


class Step(Row):
    """A rung of a temperature or wind scale, with its typical °F or mph."""

    name: Name
    about: Annotated[int, Meta(ge=-200, le=1000)]
    code: Name | None = None


def nearest_step(scale: Iterable[Step], value: float) -> Step:
    return min(scale, key=lambda step: abs(step.about - value))


@dataclass(frozen=True, eq=False)
class ConditionTable:
    """A part that is None or empty is something that the system does not model."""

    conditions: dict[str, Condition]
    topics: tuple[Topic, ...] = TOPICS
    frost: Frost | None = None
    winds: Winds | None = None
    chill: WindChillChart | None = None
    temperature_scale: tuple[Step, ...] = ()
    wind_scale: tuple[Step, ...] = ()
    borrowed_from: str | None = None
    movement_points: bool = False
    infravision: bool = True
    lull: int = (
        0  # minutes: severe weather that comes back within them is the same bout
    )

    def __post_init__(self) -> None:
        weather = self.weather
        for row in self.conditions.values():
            for name in filter(None, (row.thaws_to, row.freezes_to, row.calms_to)):
                known(name, weather, f"weather, row {row.name}")
            known(row.seen_as or row.name, self.conditions, f"weather, row {row.name}")
            if any(
                dice and not 0 <= dice.least <= dice.most <= 1000
                for dice in (row.wind, row.detail)
            ):
                raise ValueError(
                    f"In weather, row {row.name}: wind and detail must come to between 0 and 1,000"
                )
        if not any(row.kind in SKY for row in weather.values()):
            raise ValueError(
                "In weather: no row has a kind of clear or cloudy, so dry hours would have no weather"
            )

    @property
    def weather(self) -> dict[str, Condition]:
        """The conditions that are not hazards."""
        return {name: row for name, row in self.conditions.items() if not row.hazard}

    @property
    def overcast(self) -> Condition:
        """What is left when a GM's temperature puts an end to a spell."""
        return max(
            (row for row in self.weather.values() if row.kind in SKY),
            key=lambda row: row.kind == "cloudy",
        )

    def condition(self, name: str) -> Condition:
        """A stored day outlives the tables that it was rolled on, so an unknown name is weather with no effects."""
        return self.conditions.get(name) or Condition(name=name)

    def lasts_between(self, condition: Condition) -> tuple[float, float]:
        """The air in which a running spell stays what it is."""
        if self.frost and (condition.thaws_to or condition.freezes_to):
            return (
                self.frost.rain_down_to if condition.freezes_to else -math.inf,
                self.frost.snow_up_to if condition.thaws_to else math.inf,
            )
        return (condition.coldest, condition.warmest)

    def form(self, condition: Condition, temperature: float) -> Condition | None:
        """What a running spell is in this air, or None if it stops."""
        coldest, warmest = self.lasts_between(condition)
        if coldest <= temperature <= warmest:
            return condition
        name = condition.freezes_to if temperature < coldest else condition.thaws_to
        return self.condition(name) if name else None

"""What past weather has left underfoot."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.common.clock import DAY, HOUR
from engine.effects.ground.table import GROUND, Load, Rivers, Soil, step_reached
from engine.weather.span import WeatherSpan

LONG_AGO = 2 * DAY  # no rule looks further back than this for a fall

_ONLY_JUST = 1  # inch of ice, which is a few days' frost or thaw

_Amount = Annotated[float, Meta(ge=0, le=10**6)]
_Minutes = Annotated[int, Meta(ge=0, le=LONG_AGO)]


class Ground(Struct, frozen=True, array_like=True, gc=False):
    """The ground at one minute. Depths are in inches.

    It is stored as a JSON array, so a new field goes last and needs a default.
    """

    usual_water: Annotated[float, Meta(ge=0.001, le=10**6)]  # that falls here in a day
    elevation: Annotated[float, Meta(ge=-(10**6), le=10**6)] = 0  # feet
    snow: _Amount = 0
    snow_water: _Amount = 0  # what the snow would melt to
    ice: _Amount = 0  # on lakes
    frost: Annotated[float, Meta(ge=-1000, le=1000)] = GROUND.frost.rotten
    mud: _Amount = 0
    river: _Amount = 1
    since_rain: _Minutes = LONG_AGO
    since_snow: _Minutes = LONG_AGO
    # Kept here so that ground which has been played stays as it was if this is retuned.
    thaw_runoff: Annotated[float, Meta(ge=1, le=100)] = GROUND.rivers.thaw_runoff

    @property
    def soil(self) -> Soil:
        if self.snow >= GROUND.mud.under_snow:
            return "under snow"
        if self.frost >= GROUND.frost.frozen:
            return "frozen"
        return step_reached(GROUND.mud.steps, self.mud) or "firm"

    @property
    def has_snow(self) -> bool:
        """Whether there is enough to speak of."""
        return self.snow >= GROUND.snow.least_told

    @property
    def has_fresh_snow(self) -> bool:
        return self.has_snow and self.since_snow < GROUND.snow.fresh_hours * HOUR

    @property
    def rivers(self) -> Rivers:
        return step_reached(GROUND.rivers.steps, self.river) or "low"

    @property
    def ice_is_rotten(self) -> bool:
        """Whether it has thawed for so long that no thickness is safe."""
        return self.frost <= GROUND.frost.rotten

    @property
    def ice_bears(self) -> Load | None:
        """The most that lakes will carry, or None if they are open."""
        load = step_reached(GROUND.ice.bears, self.ice)
        if load and self.ice_is_rotten:
            return "nothing"
        return load

    @property
    def ice_is_news(self) -> bool:
        """Whether it is a danger, or is only just thick enough for what it bears."""
        if self.ice_bears == "nothing":
            return True
        return self.ice_bears != step_reached(GROUND.ice.bears, self.ice - _ONLY_JUST)


BARE = Ground(usual_water=GROUND.mud.ordinary_water)


def has_ground(span: WeatherSpan) -> bool:
    """Whether snow and mud can lie here, which takes land and a temperature."""
    return bool(span.air) and span.terrain != "sea"


def has_lakes_and_rivers(span: WeatherSpan) -> bool:
    return has_ground(span) and span.terrain not in GROUND.waterless


def fords_are_closed(span: WeatherSpan, ground: Ground) -> bool:
    return ground.rivers in ("unfordable", "flooding") and has_lakes_and_rivers(span)


def lakes_are_frozen(span: WeatherSpan, ground: Ground) -> bool:
    """Whether their ice bears a person."""
    return ground.ice_bears not in (None, "nothing") and has_lakes_and_rivers(span)


def has_snow_or_ice(span: WeatherSpan, ground: Ground) -> bool:
    return ground.has_snow or bool(ground.ice_bears and has_lakes_and_rivers(span))

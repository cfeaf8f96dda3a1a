"""Where the weather is rolled for."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from engine.common import limits
from engine.weather.climate import Climate
from engine.weather.season import SeasonName
from engine.weather.sun import Sun
from engine.weather.terrain import Terrain

Current = Literal["warm", "cold"]
SeaClass = Literal["oceanic", "coastal", "continental"]

Shift = Annotated[int, Meta(ge=-limits.MOST_SHIFT, le=limits.MOST_SHIFT)]  # °F

LOWEST = -1_500  # feet
HIGHEST = 30_000


class Place(Struct, frozen=True):
    """All that a GM has chosen for a region, kept through any change of system.

    Every system may use the terrain and position. The rest reaches a system only as
    its own `Settings`, in which None has become its default for the terrain.
    """

    terrain: Terrain = "plains"
    latitude: Annotated[float, Meta(ge=-90, le=90)] = 40
    longitude: Annotated[float, Meta(ge=-180, le=180)] = 0  # west of the meridian

    elevation: Annotated[float, Meta(ge=LOWEST, le=HIGHEST)] | None = None
    current: Current = "warm"
    sea: SeaClass | None = None
    province: str | None = None
    like: str | None = None  # a climate's name
    climate: Climate | None = None  # its figures, unless the tables have them
    tamed: bool = False
    extremes: bool = False

    # Its lasting character, which holds under any system.
    season: SeasonName | None = None
    sun: Sun | None = None
    shift: Shift = 0

    @property
    def southern(self) -> bool:
        return self.latitude < 0

    def moved_to(self, terrain: Terrain) -> "Place":
        """This place with another terrain, and without what cannot be true of that."""
        if terrain == self.terrain:
            return self
        place = structs.replace(self, terrain=terrain)
        if terrain in ("sea", "coast"):
            return structs.replace(place, elevation=None, sea=None)
        if "mountains" in (self.terrain, terrain):
            return structs.replace(place, elevation=None)
        return place

    def with_terrain_defaults(self) -> "Place":
        """This place, with its terrain's own height and distance from the sea."""
        return structs.replace(self, elevation=None, sea=None)


class Settings(Struct, frozen=True):
    """The base of a system's own settings, each named as in `Place`.

    One that is None has no effect in this terrain.
    """

    def in_use(self) -> dict[str, str | float | bool]:
        """The settings that have an effect, by name."""
        values = structs.asdict(self)
        return {name: value for name, value in values.items() if value is not None}

"""Where the weather is rolled for."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.weather.terrain import Terrain

Current = Literal["warm", "cold"]
SeaClass = Literal["oceanic", "coastal", "continental"]
LOWEST, HIGHEST = -1_500, 30_000


class Place(Struct, frozen=True, omit_defaults=True):
    """None leaves a setting to the system's default for the terrain."""

    terrain: Terrain = "plains"
    latitude: Annotated[float, Meta(ge=-90, le=90)] = 40
    longitude: Annotated[float, Meta(ge=-180, le=180)] = (
        0  # degrees west of the campaign's meridian
    )
    elevation: Annotated[float, Meta(ge=LOWEST, le=HIGHEST)] | None = None
    current: Current = "warm"
    sea: SeaClass | None = None
    province: str | None = None
    tamed: bool = False
    extremes: bool = False

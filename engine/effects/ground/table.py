"""The figures in `tables/ground.toml`, whose comments say what each one is."""

from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

from engine.common.files.data_files import convert, parse_toml, standard_file
from engine.common.files.file_schema import Row
from engine.weather.terrain import Terrain

Soil = Literal["firm", "soft", "muddy", "mire", "frozen", "under snow"]
Rivers = Literal["low", "usual", "high", "unfordable", "flooding"]
Load = Literal["nothing", "a person", "a horse", "a cart"]

T = TypeVar("T")


class Step(Row, Generic[T]):
    """A name for any figure from this one up to the next step's."""

    name: T
    at: float


def step_reached(steps: Sequence[Step[T]], figure: float) -> T | None:
    """The name of the last step that a figure has reached, if it has reached any."""
    reached = None
    for step in steps:
        if figure < step.at:
            break
        reached = step.name
    return reached


class SnowTable(Row):
    """How snow settles and melts."""

    settled: float
    unsettled_after_a_day: float
    melt_a_degree_day: float
    most_water: float
    least_told: float
    fresh_hours: int


class IceTable(Row):
    """How lakes freeze and thaw."""

    growth: float
    degree_days_an_inch: float
    melt_a_degree_day: float
    thickest: float
    bears: tuple[Step[Load], ...]


class FrostTable(Row):
    """How long a frost or a thaw takes to tell."""

    deepest: float
    frozen: float
    rotten: float
    rottenest: float


class MudTable(Row):
    """How soil wets and dries."""

    ordinary_water: float
    soaks_in: dict[Terrain, float]
    left_after_a_day: float
    left_after_a_warm_day: float
    warm_over: float
    most: float
    under_snow: float
    steps: tuple[Step[Soil], ...]


class RiverTable(Row):
    """How rivers rise and fall."""

    left_after_a_day: float
    slow_thaw: float
    thaw_runoff: float
    most: float
    steps: tuple[Step[Rivers], ...]


class GroundTable(Row):
    """The whole file."""

    least_usual_water: float
    waterless: tuple[Terrain, ...]
    snow: SnowTable
    ice: IceTable
    frost: FrostTable
    mud: MudTable
    rivers: RiverTable


GROUND = convert(parse_toml(standard_file("ground")), GroundTable)

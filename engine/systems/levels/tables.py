"""The shape of `tables/levels.toml`, and the checks that span its tables."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from engine.common.dice import Dice
from engine.common.files.data_files import Document, convert
from engine.common.files.file_schema import (
    Few,
    Modifier,
    Name,
    Percent,
    Row,
    Rows,
    by_name,
    known,
    positions,
)
from engine.common.roll_table import Entry, NamedEntry, RollTable
from engine.systems.place import SeaClass
from engine.systems.snowless import Snowless
from engine.systems.stepped import stepped_conditions
from engine.weather.conditions import Condition, Frost, ScaleStep
from engine.weather.season import SEASONS, SeasonName
from engine.weather.terrain import TERRAINS, Terrain

InSix = Annotated[int, Meta(ge=0, le=6)]
Feet = Annotated[int, Meta(ge=0, le=30_000)]
BySeason = tuple[Modifier, Modifier, Modifier, Modifier]  # from winter to autumn


class Level(ScaleStep, kw_only=True):
    """A temperature level, and the highest total that gives it."""

    up_to: Modifier = 100
    chills: bool = False  # whether wind chill applies at this level


class Wind(ScaleStep, kw_only=True):
    """A strength of wind, and its chill in the open and under shelter."""

    exposed: Modifier
    sheltered: Modifier
    front: InSix = 0  # the least chance of a front, for a wind that soon blows out


class Humidity(Row):
    """A step of dampness, with its sky and anything that falls from it."""

    name: Name
    sky: Name
    cloudless: bool = False
    brings: Name | None = None
    hours: Dice | None = None
    chance: Percent = 100  # of what it brings, each day
    front: InSix = 0  # the least chance of a front, for air that soon rains itself out

    def __post_init__(self) -> None:
        if self.brings and not (self.hours and self.hours.stays_within(1, 24)):
            raise ValueError("what it brings must last from 1 to 24 hours")


class Occasion(Row):
    """Fog or a storm, and the days on which it can come. An empty list allows all."""

    brings: Name
    chance: Percent
    hours: Dice
    after_dawn: Dice  # the hours from dawn to its start
    humidity: Few[Name] = ()
    winds: Few[Name] = ()
    levels: Few[Name] = ()

    def __post_init__(self) -> None:
        if not self.hours.stays_within(1, 24):
            raise ValueError("what it brings must last from 1 to 24 hours")

    def suits(self, humidity: Humidity, wind: Wind, level: Level) -> bool:
        if self.humidity and humidity.name not in self.humidity:
            return False
        if self.winds and wind.name not in self.winds:
            return False
        return not self.levels or level.name in self.levels


class SnowlessLowland(Snowless, kw_only=True):
    """A stretch that has no snow, except on ground that is high enough."""

    below: Feet


class Quarter(Entry):
    """Where the wind blows from."""

    name: Literal["pole", "equator", "east", "west"]

    def __str__(self) -> str:
        return f"row {self.roll} (from the {self.name})"


class Band(Row):
    """The modifiers for a belt of latitude, from `latitude` toward the pole."""

    name: Name
    latitude: Annotated[float, Meta(ge=0, le=90)]
    oceanic: BySeason
    coastal: BySeason
    continental: BySeason

    def modifier(self, sea: SeaClass, season: SeasonName) -> int:
        by_season: BySeason = getattr(self, sea)
        return by_season[SEASONS.index(season)]


class TerrainRow(Row):
    """The humidity and wind that some terrains tend toward."""

    terrains: Few[Terrain]
    humidity: Rows[NamedEntry]
    wind: Rows[NamedEntry]
    sheltered: bool = False
    sea: SeaClass = "coastal"
    usual_elevation: Feet = 0


class Drift(Row):
    """Each day's chances that the air changes, and how far it can."""

    humidity: InSix
    wind: InSix
    direction: InSix
    most_steps: InSix
    front: InSix = 6  # the air drifts only on a day when one passes


class File(Row):
    """The whole file."""

    dice: Dice
    metres_per_point: Annotated[int, Meta(ge=1, le=100_000)]
    canopy: Modifier
    night_drop: InSix
    exposed_night_drop: InSix
    levels: Rows[Level]
    humidity: Rows[Humidity]
    winds: Rows[Wind]
    directions: Rows[Quarter]
    bands: Rows[Band]
    drift: Drift
    frost: Frost
    terrain: Rows[TerrainRow]
    weather: Rows[Condition]
    occasions: Few[Occasion] = ()
    snowless: Few[SnowlessLowland] = ()


class Tendency(NamedTuple):
    """How one terrain's humidity, or its wind, drifts."""

    name: str
    chance: int  # in 6, when a front passes
    targets: RollTable[NamedEntry]
    steps: dict[str, int]  # each target's place on its scale


class LevelsTables:
    """The file, checked and indexed."""

    def __init__(self, document: Document) -> None:
        file = convert(document, File)
        self.file = file
        self.conditions = stepped_conditions(
            file.weather, frost=file.frost, temperatures=file.levels, winds=file.winds
        )
        humidities = positions(by_name("humidity", file.humidity))
        strengths = positions(by_name("winds", file.winds))
        self.quarter_numbers = positions(by_name("directions", file.directions))
        self.directions = RollTable("directions", file.directions, sides=10)
        self.terrains = {name: row for row in file.terrain for name in row.terrains}

        self.humidity: dict[Terrain, Tendency] = {}
        self.wind: dict[Terrain, Tendency] = {}
        for terrain, row in self.terrains.items():
            self.humidity[terrain] = Tendency(
                name="humidity",
                chance=file.drift.humidity,
                targets=RollTable(
                    f"terrain {terrain}, humidity", row.humidity, sides=20
                ),
                steps=humidities,
            )
            self.wind[terrain] = Tendency(
                name="wind",
                chance=file.drift.wind,
                targets=RollTable(f"terrain {terrain}, wind", row.wind, sides=20),
                steps=strengths,
            )
        self._check()
        self._check_occasions()

    def _check(self) -> None:
        for terrain in TERRAINS:
            if terrain not in self.terrains:
                raise ValueError(f"In terrain: no row is for {terrain}")
            for tendency in (self.humidity[terrain], self.wind[terrain]):
                for entry in tendency.targets.rows:
                    where = f"terrain {terrain}, {tendency.name}, {entry}"
                    known(entry.name, tendency.steps, where)
        for row in self.file.humidity:
            for name in (row.sky, row.brings):
                if name:
                    known(name, self.conditions.weather, f"humidity, row {row.name}")
        if all(band.latitude > 0 for band in self.file.bands):
            raise ValueError("In bands: no row starts at latitude 0")
        tops = [level.up_to for level in self.file.levels]
        if tops != sorted(set(tops)):
            raise ValueError("In levels: up_to must rise from row to row")

    def _check_occasions(self) -> None:
        file = self.file
        for row in file.occasions:
            where = f"occasions, row {row.brings}"
            known(row.brings, self.conditions.weather, where)
            _check_among(row.humidity, file.humidity, f"{where}, humidity")
            _check_among(row.winds, file.winds, f"{where}, winds")
            _check_among(row.levels, file.levels, f"{where}, levels")

    def occasion(self, humidity: Humidity, wind: Wind, level: Level) -> Occasion | None:
        """The fog or storm that a day may have: the first row that suits it."""
        for row in self.file.occasions:
            if row.suits(humidity, wind, level):
                return row
        return None

    def band(self, latitude: float) -> Band:
        """The band that a latitude is in. A boundary belongs to the poleward one."""
        reached = [band for band in self.file.bands if band.latitude <= abs(latitude)]
        return max(reached, key=lambda band: band.latitude)

    def level(self, total: int) -> int:
        """The number of the level that a total gives."""
        for number, level in enumerate(self.file.levels):
            if total <= level.up_to:
                return number
        return len(self.file.levels) - 1


def _check_among(
    names: Sequence[str], scale: Sequence[Humidity | ScaleStep], where: str
) -> None:
    steps = positions(step.name for step in scale)
    for name in names:
        known(name, steps, where)

"""The shape of `tables/province.toml`, and the checks that span its tables."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, field

from engine.common.clock import HOUR
from engine.common.errors import quoted
from engine.common.files.data_files import Document, convert
from engine.common.files.file_schema import (
    Few,
    Name,
    Percent,
    Row,
    Rows,
    by_name,
    known,
    positions,
)
from engine.common.roll_table import Entry, RollTable
from engine.common.text import signed
from engine.systems.snowless import Snowless
from engine.systems.stepped import stepped_conditions
from engine.weather.conditions import Condition, Frost, ScaleStep
from engine.weather.season import SEASONS, SeasonName
from engine.weather.terrain import Terrain

HexSide = Literal["NE", "E", "SE", "SW", "W", "NW"]  # clockwise
Steps = Annotated[int, Meta(ge=-6, le=6)]

# Hours flip between two conditions, and a flip back to the severe one is no news.
_LULL = 6 * HOUR


class Norm(Row):
    """What prevails in a province in one season."""

    temperature: Name
    stability: Annotated[int, Meta(ge=0, le=10)]  # the chance in 10 that it holds
    wind_from: HexSide
    wind: Name


class ProvinceRow(Row):
    """A province, with its norms."""

    name: Name
    summer: Norm
    spring: Norm
    winter: Norm
    autumn: Norm | None = None  # as spring, unless it is given
    # The chance in 10 of a second roll on the chart. The higher of the two stands, or
    # the lower if this is negative.
    wetness: Annotated[int, Meta(ge=-10, le=10)] = 0
    steady: bool = False  # whether it is free of the chart's temp variation
    default_for: Few[Terrain] = ()  # at any latitude, whatever the belts say

    def norm(self, season: SeasonName) -> Norm:
        norm: Norm | None = getattr(self, season)
        return norm or self.spring


class Belt(Row):
    """The default provinces from `latitude` toward the pole."""

    latitude: Annotated[float, Meta(ge=0, le=90)]
    province: Name
    by_terrain: dict[Terrain, Name] = field(default_factory=dict)  # the exceptions


class ChartEntry(Entry):
    """A day's weather on the chart, under the printed names for its figures."""

    weather: Name
    prv: Annotated[int, Meta(ge=0, le=16)]  # the chance in 16 that the wind prevails
    wx: Annotated[int, Meta(ge=0, le=6)] = 6  # the chance in 6 of `weather` each hour
    otherwise: Name | None = None  # the weather of the other hours
    arrow: Name | None = None  # tomorrow's column

    def __str__(self) -> str:
        weather = self.weather
        if self.otherwise:
            weather = f"Wx{self.wx} {self.weather}/{self.otherwise}"
        then = f", then {self.arrow}" if self.arrow else ""
        return f"row {self.roll} ({weather}, prv {self.prv}{then})"


class Column(Row):
    """A column of the chart. Two days in it move the next day's temperature."""

    name: Name
    variation: Steps
    entries: Rows[ChartEntry]


class WindShift(Entry):
    """How a day's wind differs from the prevailing one."""

    strength: Steps = 0
    clockwise: Steps = 0

    def __str__(self) -> str:
        return (
            f"row {self.roll} (strength {signed(self.strength)}, "
            f"sides clockwise {signed(self.clockwise)})"
        )


class Night(Entry):
    """How much cooler a night is than its day."""

    cooler: Steps

    def __str__(self) -> str:
        return f"row {self.roll} (steps cooler: {self.cooler})"


class Weather(Condition, kw_only=True):
    """A condition, with the code by which the chart names it."""

    code: Name


class File(Row):
    """The whole file."""

    stability_days: Annotated[int, Meta(ge=1, le=1000)]
    snow_at: Name
    may_freeze_at: Name
    freeze_chance: Percent
    dry_terrains: Few[Terrain]
    nights: Rows[Night]
    dry_nights: Rows[Night]
    if_prevailing: Rows[WindShift]
    if_varying: Rows[WindShift]
    ladder: Rows[ScaleStep]
    winds: Rows[ScaleStep]
    frost: Frost
    provinces: Rows[ProvinceRow]
    columns: Rows[Column]
    weather: Rows[Weather]
    belts: Few[Belt] = ()
    snowless: Few[Snowless] = ()


class ProvinceTables:
    """The file, checked and indexed."""

    def __init__(self, document: Document) -> None:
        file = convert(document, File)
        self.file = file
        self.conditions = stepped_conditions(
            file.weather,
            frost=file.frost,
            temperatures=file.ladder,
            winds=file.winds,
            lull=_LULL,
        )
        self.provinces = by_name("provinces", file.provinces)
        self.temperature_steps = _steps_by_code(file.ladder)
        self.wind_steps = _steps_by_code(file.winds)
        self.weather_by_code = self._weather_by_code()
        self.column_numbers = positions(by_name("columns", file.columns))
        self.columns = [
            RollTable(f"column {column.name}", column.entries, sides=10)
            for column in file.columns
        ]
        self.nights = RollTable("nights", file.nights, sides=6)
        self.dry_nights = RollTable("dry_nights", file.dry_nights, sides=6)
        self.if_prevailing = RollTable("if_prevailing", file.if_prevailing, sides=10)
        self.if_varying = RollTable("if_varying", file.if_varying, sides=10)
        self.snow_at = self._degrees(file.snow_at, "snow_at")
        self.may_freeze_at = self._degrees(file.may_freeze_at, "may_freeze_at")
        self._check_names()

    def default_province(self, terrain: Terrain, latitude: float) -> str:
        """The province of a place that names none."""
        for province in self.file.provinces:
            if terrain in province.default_for:
                return province.name
        reached = [belt for belt in self.file.belts if belt.latitude <= abs(latitude)]
        if not reached:
            return self.file.provinces[0].name
        belt = max(reached, key=lambda belt: belt.latitude)
        return belt.by_terrain.get(terrain, belt.province)

    def _degrees(self, code: str, where: str) -> int:
        return self.file.ladder[known(code, self.temperature_steps, where)].about

    def _weather_by_code(self) -> dict[str, Condition]:
        found = {}
        for row in self.file.weather:
            if row.hazard:
                continue
            if row.code in found:
                raise ValueError(
                    f"In weather, two rows have the code {quoted(row.code)}"
                )
            found[row.code] = self.conditions.by_name[row.name]
        return found

    def _check_names(self) -> None:
        for province in self.file.provinces:
            where = f"provinces, row {province.name}"
            for norm in map(province.norm, SEASONS):
                known(norm.temperature, self.temperature_steps, f"{where}, temperature")
                known(norm.wind, self.wind_steps, f"{where}, wind")

        for belt in self.file.belts:
            for name in (belt.province, *belt.by_terrain.values()):
                known(name, self.provinces, f"belts, latitude {belt.latitude:g}")

        for column in self.file.columns:
            for entry in column.entries:
                where = f"column {column.name}, {entry}"
                if entry.arrow:
                    known(entry.arrow, self.column_numbers, f"{where}, arrow")
                known(entry.weather, self.weather_by_code, where)
                if entry.otherwise:
                    known(entry.otherwise, self.weather_by_code, where)


def _steps_by_code(scale: Sequence[ScaleStep]) -> dict[str, int]:
    return positions(step.code or step.name for step in scale)

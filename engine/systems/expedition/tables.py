"""The shape of `tables/expedition.toml`, and the checks that span its tables."""

from typing import Annotated

from msgspec import Meta

from engine.common.files.data_files import Document, convert
from engine.common.files.file_schema import (
    Few,
    Name,
    Row,
    Rows,
    Text,
    by_name,
    known,
    positions,
)
from engine.common.roll_table import Entry, NamedEntry, RollTable
from engine.common.text import listed
from engine.weather.conditions import Condition, ConditionTable


class Cell(Entry):
    """A result on the chart. One with no weather is a re-roll."""

    weather: Few[Name] = ()  # a die chooses among several
    arrow: Name | None = None  # the column for the next roll

    def __str__(self) -> str:
        return f"row {self.roll} ({listed(self.weather, 'or') or 're-roll'})"


class Column(NamedEntry):
    """A column of the chart. Its own roll is its chance of being the first."""

    cells: Rows[Cell]


class StormKind(NamedEntry):
    """An ordinary storm, or a special one that is the GM's secret."""

    hazard: bool = False


class Storms(Row):
    """How a storm begins, and what ends it."""

    column: Name
    ends_on: Name
    kinds: Rows[StormKind]
    start: Rows[NamedEntry]
    sight: Text
    secret: Text


class Weather(Condition, kw_only=True):
    """A condition, with the forms that it takes instead at some times."""

    in_storm: Name | None = None
    in_winter: Name | None = None
    outside_summer: Name | None = None


class File(Row):
    """The whole file."""

    columns: Annotated[tuple[Column, ...], Meta(min_length=1, max_length=6)]
    storms: Storms
    weather: Rows[Weather]


class ExpeditionTables:
    """The file, checked and indexed."""

    def __init__(self, document: Document) -> None:
        file = convert(document, File)
        self.file = file
        self.weather = by_name("weather", file.weather)
        self.weather_numbers = positions(self.weather)
        self.starting_column = RollTable("columns", file.columns, sides=6)
        self.column_numbers = positions(by_name("columns", file.columns))
        self.columns = [
            RollTable(f"column {column.name}", column.cells, sides=20)
            for column in file.columns
        ]
        self.storm_kinds = RollTable("storms.kinds", file.storms.kinds, sides=10)
        self.storm_start = RollTable("storms.start", file.storms.start, sides=100)
        self.conditions = ConditionTable(dict(self.weather))
        self._check_names()

    def _check_names(self) -> None:
        weather = self.conditions.weather
        storms = self.file.storms
        known(storms.column, self.column_numbers, "storms.column")
        known(storms.ends_on, weather, "storms")
        for entry in storms.start:
            known(entry.name, weather, "storms")

        for column in self.file.columns:
            for cell in column.cells:
                where = f"column {column.name}, {cell}"
                if cell.arrow:
                    known(cell.arrow, self.column_numbers, f"{where}, arrow")
                for name in cell.weather:
                    known(name, weather, where)

        for row in self.file.weather:
            for form in (row.in_storm, row.in_winter, row.outside_summer):
                if form:
                    known(form, weather, f"weather, row {row.name}")

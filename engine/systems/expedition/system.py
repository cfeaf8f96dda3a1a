"""The Geb campaign's weather, after Chainmail: three columns, rolled on at dawn and dusk."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct

from engine.common.clock import DAY
from engine.common.data_files import convert
from engine.common.dice import DayDice, die
from engine.common.roll_table import Entry, NamedEntry, RollTable
from engine.common.rows import Few, Name, Row, Rows, Text, by_name, known
from engine.common.text import listed
from engine.common.units import Units
from engine.systems.base import Morning
from engine.systems.place import Place
from engine.systems.stepped import Plain
from engine.weather.conditions import Condition, ConditionTable
from engine.weather.day import Day, Hazard, PackedOvernight, Period
from engine.weather.season import Season


class Cell(Entry):
    """With no weather, the cell is a re-roll; if the re-roll has none either, a storm begins."""

    weather: Few[Name] = ()  # a die chooses among several
    arrow: Name | None = None

    def __str__(self) -> str:
        return f"row {self.roll} ({listed(self.weather, 'or') or 're-roll'})"


class Column(NamedEntry):
    cells: Rows[Cell]


class StormKind(NamedEntry):
    hazard: bool = False


class Storms(Row):
    column: Name
    ends_on: Name
    kinds: Rows[StormKind]
    start: Rows[NamedEntry]
    sight: Text
    secret: Text


class Weather(Condition, kw_only=True):
    in_storm: Name | None = None
    in_winter: Name | None = None
    outside_summer: Name | None = None


class File(Row):
    columns: Annotated[tuple[Column, ...], Meta(min_length=1, max_length=6)]
    storms: Storms
    weather: Rows[Weather]


class Spot(Struct, gc=False):
    """Where the expedition stands on the chart."""

    column: int
    storm: int
    weather: int


class Expedition(Plain):
    """Carries a `Spot`; or, before the first roll, only the minute at which to make it."""

    def __init__(self, document: dict[str, Any]) -> None:
        file = convert(document, File)
        self.storms = file.storms
        self.weather = by_name("weather", file.weather)
        self.names = tuple(self.weather)
        self.starting_column = RollTable("columns", file.columns, sides=6)
        self.column_numbers = {
            name: number for number, name in enumerate(by_name("columns", file.columns))
        }
        self.columns = [
            RollTable(f"column {column.name}", column.cells, sides=20)
            for column in file.columns
        ]
        self.storm_kinds = RollTable("storms.kinds", file.storms.kinds, sides=10)
        self.storm_start = RollTable("storms.start", file.storms.start, sides=100)
        self.conditions = ConditionTable(dict(self.weather))
        self._check_names(file)

    def _check_names(self, file: File) -> None:
        weather = self.conditions.weather
        known(file.storms.column, self.column_numbers, "storms.column")
        for name in (file.storms.ends_on, *(row.name for row in file.storms.start)):
            known(name, weather, "storms")
        for column in file.columns:
            for cell in column.cells:
                known(
                    cell.arrow or column.name,
                    self.column_numbers,
                    f"column {column.name}, {cell}, arrow",
                )
                for name in cell.weather:
                    known(name, weather, f"column {column.name}, {cell}")
        for row in file.weather:
            for name in filter(None, (row.in_storm, row.in_winter, row.outside_summer)):
                known(name, weather, f"weather, row {row.name}")

    def begin(self, minute: int) -> PackedOvernight:
        return (minute,)

    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]:
        for _, season, luck in mornings:
            sun = self.sun(place, season)
            turns = sorted([(sun.dawn, "dawn"), (sun.dusk, "dusk")])
            periods, hazards = [], []
            if len(overnight) == 1:
                column = self.starting_column.roll(luck, "starting column")
                spot = Spot(self.column_numbers[column.name], 0, 0)
                turns = [
                    (0, "start"),
                    *(turn for turn in turns if turn[0] > overnight[0]),
                ]
            else:
                spot = Spot(*overnight)
                periods = [Period(0, self.names[spot.weather])] if turns[0][0] else []
            for minute, name in turns:
                special = self._roll_period(spot, season, luck.branch(name))
                periods.append(Period(minute, self.names[spot.weather]))
                if special:
                    start = overnight[0] if name == "start" else minute
                    end = next(
                        (later for later, _ in turns if later > start),
                        DAY + min(sun.dawn, sun.dusk),
                    )
                    hazards.append(
                        Hazard(
                            start,
                            end,
                            special,
                            self.storms.sight,
                            (self.storms.secret,),
                        )
                    )
            yield Day(overnight, sun, periods, [], hazards=tuple(hazards))
            overnight = (spot.column, spot.storm, spot.weather)

    def _roll_period(self, spot: Spot, season: Season, luck: DayDice) -> str | None:
        """Move the spot on. Returns the name of a special storm, if one begins."""
        special = None
        name, arrow = self._roll_cell(spot.column, luck)
        if spot.storm and name == self.storms.ends_on:
            spot.storm, luck = 0, luck.branch("the storm ends")
            name, arrow = self._roll_cell(spot.column, luck)
        if not name:
            kind = self.storm_kinds.roll(luck, "storm")
            special = kind.name if kind.hazard else None
            spot.storm, name, arrow = (
                1,
                self.storm_start.roll(luck, "storm's rain").name,
                self.storms.column,
            )
        if arrow:
            spot.column = self.column_numbers[arrow]
        if spot.storm:
            name = self.weather[name].in_storm or name
        spot.weather = self.names.index(self._in_season(name, season))
        return special

    def _in_season(self, name: str, season: Season) -> str:
        if season.name == "winter":
            name = self.weather[name].in_winter or name
        return (
            name
            if season.name == "summer"
            else self.weather[name].outside_summer or name
        )

    def _roll_cell(self, column: int, luck: DayDice) -> tuple[str | None, str | None]:
        cell = self.columns[column].roll(luck, "weather")
        if not cell.weather:
            cell = self.columns[column].roll(luck, "re-roll")
        if len(cell.weather) > 1:
            return cell.weather[
                luck.roll("which", die(len(cell.weather))) - 1
            ], cell.arrow
        return cell.weather[0] if cell.weather else None, cell.arrow

    def forbids(self, place: Place, season: Season, condition: str) -> bool:
        wintry = any(row.in_winter == condition for row in self.weather.values())
        return self._in_season(condition, season) != condition or (
            wintry and season.name != "winter"
        )

    def explain(
        self,
        place: Place,
        season: Season,
        day: Day,
        after: PackedOvernight,
        units: Units,
    ) -> list[str]:
        lines = [
            f"It is {season.name}, which decides the form of rain, storms and heat (ruling 3)."
        ]
        if len(day.overnight) == 1:
            return [
                *lines,
                "The expedition begins today, with an ordinary roll (ruling 2).",
            ]
        spot = Spot(*day.overnight)
        storm = ", in a storm (ruling 4)" if spot.storm else ""
        column = list(self.column_numbers)[spot.column]
        return [
            *lines,
            f"The day began in the {column} column{storm}. An arrow sets the next column (ruling 2).",
        ]

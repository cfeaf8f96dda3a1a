"""The expedition system's rules: a d20 on a chart whose arrows lead between columns."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from engine.common.clock import DAY
from engine.common.dice import DayDice, die
from engine.common.files.data_files import Document
from engine.common.files.file_schema import same_row
from engine.common.units import Units
from engine.systems.base import Morning, WeatherSystem
from engine.systems.expedition.tables import ExpeditionTables
from engine.systems.place import Place
from engine.weather.day import Day, Hazard, PackedOvernight, Period
from engine.weather.season import Season
from engine.weather.sun import Sun


class NotBegun(NamedTuple):
    """The overnight state before the first roll."""

    start: int  # the minute at which to make it


class Position(NamedTuple):
    """Where the expedition stands on the chart: its overnight state once begun."""

    column: int
    in_storm: int  # 1 or 0
    weather: int  # its place in the weather table


class _Turn(NamedTuple):
    """A time of day at which the chart is rolled on."""

    minute: int
    name: str


class _CellResult(NamedTuple):
    weather: str | None  # None begins a storm
    arrow: str | None


def _unpack(packed: PackedOvernight) -> NotBegun | Position:
    if len(packed) == 1:
        return NotBegun(*packed)
    return Position(*packed)


class Expedition(WeatherSystem):
    """Weather with no temperature or wind, which changes at dawn and dusk."""

    def __init__(self, document: Document) -> None:
        self.tables = ExpeditionTables(document)
        self.conditions = self.tables.conditions

    def first_overnight(self, minute: int) -> PackedOvernight:
        return NotBegun(start=minute)

    def adopt(self, overnight: PackedOvernight, old: Self) -> PackedOvernight | None:
        position = _unpack(overnight)
        if isinstance(position, NotBegun):
            return position
        weather = self.tables.weather_numbers.get(old._weather_name(position))
        if weather is None:
            return None
        column = same_row(
            position.column, old.tables.file.columns, self.tables.file.columns
        )
        return Position(column, position.in_storm, weather)

    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]:
        state = _unpack(overnight)
        for morning in mornings:
            day, state = self._roll_day(state, morning, self.sun(place, morning.season))
            yield day

    def _roll_day(
        self, overnight: NotBegun | Position, morning: Morning, sun: Sun
    ) -> tuple[Day, Position]:
        """A day, and the position that it leaves for the next."""
        turns = sorted([_Turn(sun.dawn, "dawn"), _Turn(sun.dusk, "dusk")])
        first_turn_tomorrow = DAY + turns[0].minute
        periods = []
        if isinstance(overnight, NotBegun):
            start = overnight.start
            position = self._roll_starting_position(morning.dice)
            # The first roll covers the hours before it too, so that the day is whole.
            turns = [_Turn(0, "start"), *(t for t in turns if t.minute > start)]
        else:
            start = 0
            position = overnight
            if turns[0].minute > 0:
                periods.append(Period(0, self._weather_name(position)))

        hazards = []
        for turn in turns:
            dice = morning.dice.branch(turn.name)
            position, special_storm = self.roll_turn(position, morning.season, dice)
            periods.append(Period(turn.minute, self._weather_name(position)))
            if special_storm:
                begins = max(turn.minute, start)
                later_turns = [each.minute for each in turns if each.minute > begins]
                ends = min(later_turns, default=first_turn_tomorrow)
                hazards.append(self._hazard(special_storm, begins, ends))
        return Day(overnight, sun, periods, air=[], hazards=tuple(hazards)), position

    def _roll_starting_position(self, dice: DayDice) -> Position:
        column = self.tables.starting_column.roll(dice, "starting column")
        return Position(self.tables.column_numbers[column.name], in_storm=0, weather=0)

    def roll_turn(
        self, position: Position, season: Season, dice: DayDice
    ) -> tuple[Position, str | None]:
        """The next position, and the name of a special storm if one begins."""
        tables = self.tables
        column = position.column
        in_storm = position.in_storm
        name, arrow = self._roll_cell(column, dice)

        if in_storm and name == tables.file.storms.ends_on:
            in_storm = 0
            dice = dice.branch("the storm ends")
            name, arrow = self._roll_cell(column, dice)

        special_storm = None
        if not name:
            kind = tables.storm_kinds.roll(dice, "storm")
            if kind.hazard:
                special_storm = kind.name
            in_storm = 1
            name = tables.storm_start.roll(dice, "storm's rain").name
            arrow = tables.file.storms.column

        if arrow:
            column = tables.column_numbers[arrow]
        if in_storm:
            name = tables.weather[name].in_storm or name
        weather = tables.weather_numbers[self._in_season(name, season)]
        return Position(column, in_storm, weather), special_storm

    def _roll_cell(self, column: int, dice: DayDice) -> _CellResult:
        chart = self.tables.columns[column]
        cell = chart.roll(dice, "weather")
        if not cell.weather:
            cell = chart.roll(dice, "re-roll")
        if not cell.weather:
            return _CellResult(None, cell.arrow)
        choice = 0
        if len(cell.weather) > 1:
            choice = dice.roll("which", die(len(cell.weather))) - 1
        return _CellResult(cell.weather[choice], cell.arrow)

    def _in_season(self, name: str, season: Season) -> str:
        """The form that some weather takes at this time of year."""
        if season.name == "winter":
            name = self.tables.weather[name].in_winter or name
        if season.name != "summer":
            name = self.tables.weather[name].outside_summer or name
        return name

    def _weather_name(self, position: Position) -> str:
        return self.tables.file.weather[position.weather].name

    def hazard_names(self) -> list[str]:
        return [kind.name for kind in self.tables.file.storms.kinds if kind.hazard]

    def roll_hazard(self, name: str, dice: DayDice, start: int) -> list[Hazard]:
        return [self._hazard(name, start, start + DAY // 2)]

    def _hazard(self, name: str, start: int, end: int) -> Hazard:
        storms = self.tables.file.storms
        return Hazard(start, end, name, sight=storms.sight, secrets=(storms.secret,))

    def days_since_rolled(self, minute: int, days_back: Iterator[Day]) -> int:
        today = next(days_back)
        has_begun = isinstance(_unpack(today.overnight), Position)
        return int(has_begun and minute < min(today.sun.dawn, today.sun.dusk))

    def ignores(self, place: Place) -> tuple[str, ...]:
        return ("terrain", "latitude")

    def forbids(self, place: Place, season: Season, condition: str) -> bool:
        if self._in_season(condition, season) != condition:
            return True
        is_wintry = any(row.in_winter == condition for row in self.tables.file.weather)
        return is_wintry and season.name != "winter"

    def explain(
        self, place: Place, season: Season, day: Day, tomorrow: Day, units: Units
    ) -> list[str]:
        seasonal = (
            f"It is {season.name}, which decides the form of rain, storms and heat "
            "(ruling 3)."
        )
        overnight = _unpack(day.overnight)
        if isinstance(overnight, NotBegun):
            return [
                seasonal,
                "The expedition begins today, with an ordinary roll (ruling 2).",
            ]
        column = self.tables.file.columns[overnight.column].name
        storm = ", in a storm (ruling 4)" if overnight.in_storm else ""
        return [
            seasonal,
            f"The day began in the {column} column{storm}. "
            "An arrow sets the next column (ruling 2).",
        ]

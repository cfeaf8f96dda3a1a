"""Weather by province: seasonal norms, a weekly stability roll, and a daily chart of columns and arrows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from engine.common.clock import HOUR
from engine.common.data_files import convert
from engine.common.dice import D100, DayDice, die
from engine.common.errors import quoted
from engine.common.roll_table import Entry, RollTable
from engine.common.rows import Few, Name, Percent, Row, Rows, by_name, known
from engine.common.text import signed
from engine.common.units import Units
from engine.systems.base import Morning
from engine.systems.place import Place
from engine.systems.stepped import (
    Plain,
    merged,
    rung,
    stepped_air,
    stepped_conditions,
)
from engine.weather.conditions import Condition, Frost, ScaleStep
from engine.weather.day import Day, PackedOvernight
from engine.weather.season import SEASONS, Season
from engine.weather.terrain import Terrain

HexSide = Literal["NE", "E", "SE", "SW", "W", "NW"]
_CLOCKWISE: tuple[HexSide, ...] = get_args(HexSide)
_HOURS = tuple(f"{hour:02}:00" for hour in range(24))
_D6, _D10, _D16 = die(6), die(10), die(16)
_NONE = -1
_SAME_BOUT = 6 * HOUR  # hours flip, and a flip is no news

Steps = Annotated[int, Meta(ge=-6, le=6)]


class Norm(Row):
    temperature: Name
    stability: Annotated[int, Meta(ge=0, le=10)]
    wind_from: HexSide
    wind: Name


class Land(Row):
    name: Name
    summer: Norm
    spring: Norm
    winter: Norm
    autumn: Norm | None = None  # as spring, unless it is given
    default_for: Few[Terrain] = ()

    def norm(self, season: Season) -> Norm:
        norm: Norm | None = getattr(self, season.name)
        return norm or self.spring


class Wx(Entry):
    weather: Name
    prv: Annotated[int, Meta(ge=0, le=16)]
    wx: Annotated[int, Meta(ge=0, le=6)] = 6
    otherwise: Name | None = None
    arrow: Name | None = None

    def __str__(self) -> str:
        weather = (
            f"Wx{self.wx} {self.weather}/{self.otherwise}"
            if self.otherwise
            else self.weather
        )
        return f"row {self.roll} ({weather}, prv {self.prv}{f', then {self.arrow}' if self.arrow else ''})"


class Column(Row):
    name: Name
    variation: Steps
    entries: Rows[Wx]


class Shift(Entry):
    strength: Steps = 0
    clockwise: Steps = 0

    def __str__(self) -> str:
        return f"row {self.roll} (strength {signed(self.strength)}, sides clockwise {signed(self.clockwise)})"


class Night(Entry):
    cooler: Steps

    def __str__(self) -> str:
        return f"row {self.roll} (steps cooler: {self.cooler})"


class Weather(Condition, kw_only=True):
    code: Name


class File(Row):
    stability_days: Annotated[int, Meta(ge=1, le=1000)]
    snow_at: Name
    may_freeze_at: Name
    freeze_chance: Percent
    dry_terrains: Few[Terrain]
    nights: Rows[Night]
    dry_nights: Rows[Night]
    if_prevailing: Rows[Shift]
    if_varying: Rows[Shift]
    ladder: Rows[ScaleStep]
    winds: Rows[ScaleStep]
    frost: Frost
    provinces: Rows[Land]
    columns: Rows[Column]
    weather: Rows[Weather]


class Province(Plain):
    """Carries (today's column, the last two days' columns, the season, the week's shift, last night's step)."""

    def __init__(self, document: dict[str, Any]) -> None:
        self.file = file = convert(document, File)
        self.conditions = replace(
            stepped_conditions(file.weather, file.frost, file.ladder, file.winds),
            lull=_SAME_BOUT,
        )
        self.lands = by_name("provinces", file.provinces)
        self.provinces = tuple(self.lands)
        self.steps = {
            step.code or step.name: number for number, step in enumerate(file.ladder)
        }
        self.strengths = {
            step.code or step.name: number for number, step in enumerate(file.winds)
        }
        self.codes = {
            row.code: self.conditions.conditions[row.name]
            for row in file.weather
            if not row.hazard
        }
        self.column_numbers = {
            name: number for number, name in enumerate(by_name("columns", file.columns))
        }
        self.columns = [
            RollTable(f"column {column.name}", column.entries, sides=10)
            for column in file.columns
        ]
        self.nights, self.dry_nights = (
            RollTable("nights", file.nights, sides=6),
            RollTable("dry_nights", file.dry_nights, sides=6),
        )
        self.if_prevailing = RollTable("if_prevailing", file.if_prevailing, sides=10)
        self.if_varying = RollTable("if_varying", file.if_varying, sides=10)
        self.snow_at = file.ladder[known(file.snow_at, self.steps, "snow_at")].about
        self.may_freeze_at = file.ladder[
            known(file.may_freeze_at, self.steps, "may_freeze_at")
        ].about
        self._check_names()

    def _check_names(self) -> None:
        for row in self.file.weather:
            if not row.hazard and self.codes[row.code].name != row.name:
                raise ValueError(
                    f"In weather, two rows have the code {quoted(row.code)}"
                )
        for land in self.file.provinces:
            for norm in filter(
                None, (land.summer, land.spring, land.autumn, land.winter)
            ):
                known(
                    norm.temperature,
                    self.steps,
                    f"provinces, row {land.name}, temperature",
                )
                known(norm.wind, self.strengths, f"provinces, row {land.name}, wind")
        for column in self.file.columns:
            for entry in column.entries:
                known(
                    entry.arrow or column.name,
                    self.column_numbers,
                    f"column {column.name}, {entry}, arrow",
                )
                for code in filter(None, (entry.weather, entry.otherwise)):
                    known(code, self.codes, f"column {column.name}, {entry}")

    def _land(self, place: Place) -> Land:
        suited = (
            land for land in self.file.provinces if place.terrain in land.default_for
        )
        return self.lands.get(place.province or "") or next(
            suited, self.file.provinces[0]
        )

    def settings(self, place: Place) -> dict[str, Any]:
        return {"province": self._land(place).name}

    def begin(self, minute: int) -> PackedOvernight:
        return (0, _NONE, _NONE, _NONE, 0, _NONE)

    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]:
        file, land, ladder = self.file, self._land(place), self.file.ladder
        nights = self.dry_nights if place.terrain in file.dry_terrains else self.nights
        for number, season, luck in mornings:
            column, _, _, last_season, shift, last_night = overnight
            norm, season_number = land.norm(season), SEASONS.index(season.name)
            if number % file.stability_days == 0 or season_number != last_season:
                shift = _roll_stability(norm, luck)
            entry = self.columns[column].roll(luck, "weather")
            step = rung(
                ladder,
                self.steps[norm.temperature] + shift + self._variation(overnight),
            )
            tonight = rung(ladder, step - nights.roll(luck, "night").cooler)
            wind, wind_from = self._roll_wind(norm, entry, luck)

            sun, temperatures = (
                self.sun(place, season),
                (last_night if last_night != _NONE else tonight, step, tonight),
            )
            snow_at, (morning, high, low) = self._freeze(
                entry, [ladder[each].about for each in temperatures], luck
            )
            air = stepped_air(sun, morning, high, low)
            periods = merged(self._roll_hours(entry, air, snow_at, luck), wind)
            yield Day(overnight, sun, periods, air, high, low, wind, wind_from)
            following = self.column_numbers[entry.arrow] if entry.arrow else column
            overnight = (following, column, overnight[1], season_number, shift, tonight)

    def _variation(self, overnight: PackedOvernight) -> int:
        yesterday, day_before = overnight[1:3]
        return (
            self.file.columns[yesterday].variation
            if yesterday == day_before != _NONE
            else 0
        )

    def _roll_wind(self, norm: Norm, entry: Wx, luck: DayDice) -> tuple[int, str]:
        if luck.roll("wind prevails on prv or less", _D16) <= entry.prv:
            shift = self.if_prevailing.roll(luck, "if prevailing")
        else:
            shift = self.if_varying.roll(luck, "if varying")
        strength = self.file.winds[
            rung(self.file.winds, self.strengths[norm.wind] + shift.strength)
        ]
        return strength.about, _CLOCKWISE[
            (_CLOCKWISE.index(norm.wind_from) + shift.clockwise) % 6
        ]

    def _freeze(
        self, entry: Wx, temperatures: list[int], luck: DayDice
    ) -> tuple[int, list[int]]:
        """The warmest air in which it snows today, and the day's temperatures, which a freeze makes raw."""
        wet = (
            self.codes[entry.weather].freezes_to
            or self.codes[entry.otherwise or entry.weather].freezes_to
        )
        cool = self.may_freeze_at in temperatures
        if not (
            wet
            and cool
            and luck.roll("freezes when cool", D100) <= self.file.freeze_chance
        ):
            return self.snow_at, temperatures
        raw = min(self.may_freeze_at, self.file.frost.snow_up_to)
        return raw, [
            raw if degrees == self.may_freeze_at else degrees
            for degrees in temperatures
        ]

    def _roll_hours(
        self, entry: Wx, air: list[int], snow_at: int, luck: DayDice
    ) -> list[Condition]:
        former, latter = (
            self.codes[entry.weather],
            self.codes[entry.otherwise or entry.weather],
        )
        if former is latter:
            hours = [former] * 24
        else:
            hours = [
                former if luck.roll(hour, _D6) <= entry.wx else latter
                for hour in _HOURS
            ]
        if min(air) > snow_at:
            return hours
        return [
            self.conditions.conditions[weather.freezes_to]
            if weather.freezes_to and degrees <= snow_at
            else weather
            for weather, degrees in zip(hours, air, strict=True)
        ]

    def explain(
        self,
        place: Place,
        season: Season,
        day: Day,
        after: PackedOvernight,
        units: Units,
    ) -> list[str]:
        land = self._land(place)
        norm = land.norm(season)
        return [
            f"{land.name} in {season.name}: prevailing {norm.temperature}, stability {norm.stability}, "
            f"wind {norm.wind_from} {norm.wind}.",
            f"Column: {self.file.columns[day.overnight[0]].name}. Temp variation {signed(self._variation(day.overnight))}; "
            f"this week's stability roll {signed(after[4])} (ruling 3).",
            "Each hour has its own wx roll (ruling 5), and snow goes by the hour's temperature (ruling 6).",
        ]


def _roll_stability(norm: Norm, luck: DayDice) -> int:
    face = luck.roll("temperature stability", _D10)
    shift = 0 if face <= norm.stability else -1 if face % 2 else 1
    luck.note(("one step colder", "prevailing", "one step warmer")[shift + 1])
    return shift

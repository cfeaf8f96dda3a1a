"""The shape of `tables/classic.toml`, and the checks that span its tables."""

import re
from typing import Annotated, Any, Literal

from msgspec import Meta, field, structs

from engine.common.clock import DAY, HOUR
from engine.common.data_files import convert
from engine.common.dice import Dice
from engine.common.errors import quoted
from engine.common.roll_table import Entry, NamedEntry, RollTable
from engine.common.rows import (
    Degrees,
    Few,
    Modifier,
    Name,
    Percent,
    Row,
    Rows,
    Speed,
    Text,
    by_name,
    known,
)
from engine.systems.place import Current
from engine.weather.conditions import Condition, ConditionTable, Frost, WindBand
from engine.weather.terrain import TERRAINS, Terrain
from engine.weather.wind_chill import WindChillChart

SPECIAL = "Special"
DICE_IN_TEXT = re.compile(r"\{([^{}]*)\}")
_UNITS = {"minute": 1, "hour": HOUR, "day": DAY}
_LONGEST_DAYS = 60

MonthNumber = Annotated[int, Meta(ge=1, le=12)]


class ClockTime:
    def __init__(self, text: str) -> None:
        if not (match := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", text)):
            raise ValueError(f"{quoted(text)} is not a time; write it like 16:45")
        self.minute = int(match[1]) * HOUR + int(match[2])


class Duration:
    def __init__(self, text: str) -> None:
        if not (
            match := re.fullmatch(
                r"(.{1,30}?) ?(minute|hour|day)s?", text.strip().lower()
            )
        ):
            raise ValueError(
                f"{quoted(text)} is not a duration; write it like 2d6 hours, with minutes, hours or days"
            )
        self.dice, self.unit, self.purpose = (
            Dice(match[1]),
            _UNITS[match[2]],
            f"{match[2]}s it lasts",
        )
        self.shortest = self.dice.least * self.unit
        if self.shortest < 1:
            raise ValueError(f"a spell of {quoted(text)} could last no time")
        if self.dice.most * self.unit > _LONGEST_DAYS * DAY:
            raise ValueError(
                f"a spell of {quoted(text)} could last over {_LONGEST_DAYS} days"
            )


class Month(Row):
    base: Degrees
    high: Dice
    low: Dice
    precipitation: Percent
    sunrise: ClockTime
    sunset: ClockTime
    clear: Percent
    partly_cloudy: Percent

    def __post_init__(self) -> None:
        if not all(
            0 <= dice.least <= dice.most <= 100 for dice in (self.high, self.low)
        ):
            raise ValueError("the high and low dice must come to between 0 and 100")


class Extreme(NamedEntry):
    times: Annotated[int, Meta(ge=-5, le=5)]


class ExtremeLength(Entry):
    days: Annotated[int, Meta(ge=1, le=_LONGEST_DAYS)]

    def __str__(self) -> str:
        return f"row {self.roll} ({self.days} days)"


class Change(NamedEntry):
    rows: Annotated[int, Meta(ge=-5, le=5)]


class Occurrence(NamedEntry):
    continues: Annotated[int, Meta(ge=0, le=90)]
    min: Degrees = -200
    max: Degrees = 200
    rainbow: Percent = 0
    banned: Few[Terrain] = ()


class Latitude(Row):
    baseline: Annotated[int, Meta(ge=0, le=90)]
    degrees_per_step_north: Annotated[int, Meta(ge=1, le=90)]
    degrees_per_step_south: Annotated[int, Meta(ge=1, le=90)]
    polar_circle: Annotated[float, Meta(ge=0, le=90)]
    polar_days_per_degree: Annotated[int, Meta(ge=0, le=30)]

    def steps(self, latitude: float) -> int:
        """Full steps toward the pole. Each is a degree colder and a minute later."""
        beyond = abs(latitude) - self.baseline
        return int(
            beyond
            / (
                self.degrees_per_step_north
                if beyond > 0
                else self.degrees_per_step_south
            )
        )


class Ground(Row):
    name: Terrain
    special: Rows[NamedEntry]
    also: Few[Terrain] = ()
    precipitation: Modifier = 0
    high: Modifier = 0
    low: Modifier = 0
    current: dict[Current, Modifier] = field(default_factory=dict)
    wind: Modifier = 0
    wind_either_way: bool = False
    usual_elevation: Annotated[int, Meta(ge=0, le=30_000)] = 0
    degrees_per_1000_ft: Modifier = 0
    wind_per_1000_ft: Modifier = 0
    fog_lasts: Annotated[int, Meta(ge=1, le=10)] = 1


class Sequel(Row):
    name: Name
    after: Duration

    def __post_init__(self) -> None:
        if self.after.dice.most * self.after.unit > DAY:
            raise ValueError("it must come within a day")


class Secret(Entry):
    text: Text


class Weather(Condition, kw_only=True):
    """A row of the Standard or Special Weather Table."""

    duration: Duration | None = None
    amount: Dice | None = None
    amount_unit: Annotated[float, Meta(ge=0, le=12)] = 1  # inches
    per: Literal["spell", "day", "hour"] = "spell"
    rainbow: Percent = 0
    alone: bool = False
    sight: Text = ""
    secrets: Few[Text] = ()
    d20: Few[Secret] = ()
    sequel: Sequel | None = None
    if_above_freezing: Name | None = None

    def __post_init__(self) -> None:
        for text in (self.sight, *self.secrets):
            for notation in DICE_IN_TEXT.findall(text):
                Dice(notation)
        if self.d20:
            RollTable("d20", self.d20, sides=20)
        if self.amount and not 0 <= self.amount.least <= self.amount.most <= 1000:
            raise ValueError("the amount must come to between 0 and 1,000")

    def hourly(self, amount: float, minutes: float) -> float:
        return (
            amount
            * self.amount_unit
            * HOUR
            / (minutes if self.per == "spell" else _UNITS[self.per])
        )


class Taming(Row):
    """A storm is left as it is where the terrain, latitude and month all suit it."""

    name: Name
    terrains: Few[Terrain] = ()
    latitude: Annotated[float, Meta(ge=0, le=90)] = 90
    months: tuple[MonthNumber, MonthNumber] = (1, 12)
    becomes: Name | None = None
    lasts: Duration | None = None


class Tamed(Row):
    storms: Few[Taming]
    most_mountain_wind: Speed
    extremes_one_in: Annotated[int, Meta(ge=1, le=100)]
    coldest: Degrees
    warmest: Degrees


class HighWind(Row):
    rows: Few[WindBand]

    def __post_init__(self) -> None:
        if [row.mph for row in self.rows] != sorted({row.mph for row in self.rows}):
            raise ValueError(
                "the rows must run from the lightest wind to the strongest"
            )


class File(Row):
    background_wind: Dice
    high_hour: Annotated[int, Meta(ge=2, le=22)]
    skies: tuple[Name, Name, Name]
    directions: tuple[Name, Name, Name, Name, Name, Name, Name, Name]
    months: Annotated[tuple[Month, ...], Meta(min_length=12, max_length=12)]
    extremes: Rows[Extreme]
    extreme_lengths: Rows[ExtremeLength]
    occurrence: Rows[Occurrence]
    change: Rows[Change]
    latitude: Latitude
    frost: Frost
    terrain: Rows[Ground]
    weather: Rows[Weather]
    wind_chill: WindChillChart
    high_wind: HighWind
    tamed: Tamed


class Tables:
    """The file, checked and indexed."""

    def __init__(self, document: dict[str, Any]) -> None:
        self.file = file = convert(document, File)
        self.extremes = RollTable("extremes", file.extremes, sides=100)
        self.extreme_lengths = RollTable(
            "extreme_lengths", file.extreme_lengths, sides=100
        )
        self.occurrence = RollTable("occurrence", file.occurrence, sides=100)
        self.change = RollTable("change", file.change, sides=10)
        self.rows = by_name(
            "occurrence", sorted(file.occurrence, key=lambda row: row.roll.numbers[0])
        )
        self.special_row = self.rows.pop(SPECIAL, None)
        self.weather = {
            name: self._completed(row)
            for name, row in by_name("weather", file.weather).items()
        }
        self.names = tuple(self.weather)
        self.tamings = by_name("tamed.storms", file.tamed.storms)
        grounds = by_name("terrain", file.terrain).values()
        self.grounds = {name: row for row in grounds for name in row.also} | {
            row.name: row for row in grounds
        }
        self.specials = {
            row.name: RollTable(f"terrain {row.name}, special", row.special, sides=100)
            for row in grounds
        }
        self.conditions = ConditionTable(
            dict(self.weather),
            frost=file.frost,
            wind_bands=file.high_wind.rows,
            wind_chill=file.wind_chill,
        )
        self._check_names()

    def _completed(self, row: Weather) -> Weather:
        """With the figures from its occurrence row, and its typical fall."""
        if occurrence := self.rows.get(row.name):
            row = structs.replace(
                row,
                coldest=occurrence.min,
                warmest=occurrence.max,
                rainbow=occurrence.rainbow,
            )
        if row.amount and row.duration:
            fall = row.hourly(
                row.amount.mean, row.duration.dice.mean * row.duration.unit
            )
            row = structs.replace(row, fall=round(fall, 3))
        return row

    def _check_names(self) -> None:
        hazards = {name: row for name, row in self.weather.items() if row.hazard}
        public = {name: row for name, row in self.weather.items() if not row.hazard}
        spells = {name: row for name, row in public.items() if row.duration}
        for name in self.file.skies:
            known(name, public, "skies")
        for row in self.rows.values():
            duration = known(row.name, public, f"occurrence, {row}").duration
            if not duration or duration.shortest < HOUR:
                raise ValueError(
                    f"In weather, row {row.name}: it needs a duration of an hour or more"
                )
        for terrain in TERRAINS:
            if terrain not in self.grounds:
                raise ValueError(f"In terrain: no row is for {terrain}")
            for entry in self.grounds[terrain].special:
                known(
                    entry.name, spells | hazards, f"terrain {terrain}, special, {entry}"
                )
        for weather in self.weather.values():
            if weather.own_rain:
                known(
                    weather.own_rain.name,
                    spells,
                    f"weather, row {weather.name}, own_rain",
                )
            for name in filter(
                None,
                (
                    weather.if_above_freezing,
                    weather.sequel.name if weather.sequel else None,
                ),
            ):
                known(name, hazards, f"weather, row {weather.name}")
        for taming in self.tamings.values():
            known(taming.name, spells, "tamed.storms")
            if taming.becomes:
                known(taming.becomes, self.rows, f"tamed.storms, row {taming.name}")
            if (
                taming.name in self.rows
                and taming.lasts
                and taming.lasts.shortest < HOUR
            ):
                raise ValueError(
                    f"In tamed.storms, row {taming.name}: it must last an hour or more"
                )

"""The shape of `tables/classic.toml`: a class for each kind of row."""

import re
from typing import Annotated, Literal

from msgspec import Meta, field

from engine.common.clock import DAY, HOUR
from engine.common.dice import Dice, dice_in
from engine.common.errors import quoted
from engine.common.files.file_schema import (
    Degrees,
    Few,
    Modifier,
    Name,
    Percent,
    Row,
    Rows,
    Speed,
    Text,
)
from engine.common.roll_table import Entry, NamedEntry, RollTable
from engine.systems.place import Current
from engine.weather.conditions import Condition, Frost, WindBand
from engine.weather.terrain import Terrain
from engine.weather.wind_chill import WindChillChart

DICE_IN_TEXT = re.compile(r"\{([^{}]*)\}")

_MINUTES_IN = {"minute": 1, "hour": HOUR, "day": DAY}
_LONGEST_DAYS = 60

MonthNumber = Annotated[int, Meta(ge=1, le=12)]


class ClockTime:
    """A time of day that is written like `16:45`."""

    def __init__(self, text: str) -> None:
        match = re.fullmatch(r"(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)", text)
        if not match:
            raise ValueError(f"{quoted(text)} is not a time; write it like 16:45")
        self.minute = int(match["hour"]) * HOUR + int(match["minute"])


class Duration:
    """A rolled length of time that is written like `2d6 hours`."""

    def __init__(self, text: str) -> None:
        pattern = r"(?P<dice>.{1,30}?) ?(?P<unit>minute|hour|day)s?"
        match = re.fullmatch(pattern, text.strip().lower())
        if not match:
            raise ValueError(
                f"{quoted(text)} is not a duration; "
                "write it like 2d6 hours, with minutes, hours or days"
            )
        self.dice = Dice(match["dice"])
        self.unit = _MINUTES_IN[match["unit"]]
        self.purpose = f"{match['unit']}s it lasts"
        self.shortest = self.dice.least * self.unit
        self.longest = self.dice.most * self.unit
        if self.shortest < 1:
            raise ValueError(f"a spell of {quoted(text)} could last no time")
        if self.longest > _LONGEST_DAYS * DAY:
            raise ValueError(
                f"a spell of {quoted(text)} could last over {_LONGEST_DAYS} days"
            )


class Month(Row):
    """A month's temperatures, chances and sun, at the baseline latitude."""

    base: Degrees
    high: Dice  # added to the base
    low: Dice  # taken from it
    precipitation: Percent
    sunrise: ClockTime
    sunset: ClockTime
    clear: Percent  # the top of each sky's range on a d100
    partly_cloudy: Percent

    def __post_init__(self) -> None:
        if not (self.high.stays_within(0, 100) and self.low.stays_within(0, 100)):
            raise ValueError("the high and low dice must come to between 0 and 100")

    def extreme_shift(self, times: int) -> int:
        """The degrees by which a record high or low moves the base."""
        dice = self.high if times > 0 else self.low
        return times * dice.most


class Extreme(NamedEntry):
    """A record high or low, or none."""

    times: Annotated[int, Meta(ge=-5, le=5)]  # the month's dice at their most


class ExtremeLength(Entry):
    """How long a record high or low lasts."""

    days: Annotated[int, Meta(ge=1, le=_LONGEST_DAYS)]

    def __str__(self) -> str:
        return f"row {self.roll} ({self.days} days)"


class Change(NamedEntry):
    """How far a spell moves on the occurrence table when it continues."""

    rows: Annotated[int, Meta(ge=-5, le=5)]


class Occurrence(NamedEntry):
    """A sort of precipitation, with the air and terrain that it needs."""

    continues: Annotated[int, Meta(ge=0, le=90)]
    min: Degrees = -200
    max: Degrees = 200
    rainbow: Percent = 0
    banned: Few[Terrain] = ()


class Latitude(Row):
    """How latitude moves the temperature and the sun."""

    baseline: Annotated[int, Meta(ge=0, le=90)]
    degrees_per_step_north: Annotated[int, Meta(ge=1, le=90)]
    degrees_per_step_south: Annotated[int, Meta(ge=1, le=90)]
    polar_circle: Annotated[float, Meta(ge=0, le=90)]
    polar_days_per_degree: Annotated[int, Meta(ge=0, le=30)]

    def steps(self, latitude: float) -> int:
        """Full steps toward the pole. Each is a degree colder and a minute later."""
        beyond = abs(latitude) - self.baseline
        if beyond > 0:
            return int(beyond / self.degrees_per_step_north)
        return int(beyond / self.degrees_per_step_south)

    def polar_days(self, latitude: float) -> int:
        """How many days of midnight sun, and of polar night, a latitude has."""
        beyond = abs(latitude) - self.polar_circle
        if beyond < 0:
            return 0
        return 1 + self.polar_days_per_degree * int(beyond)


class TerrainRow(Row):
    """A terrain's adjustments, and its special phenomena."""

    name: Terrain
    special: Rows[NamedEntry]
    also: Few[Terrain] = ()  # others that use this row
    precipitation: Modifier = 0
    high: Modifier = 0
    low: Modifier = 0
    current: dict[Current, Modifier] = field(default_factory=dict)
    wind: Modifier = 0
    wind_either_way: bool = False
    usual_elevation: Annotated[int, Meta(ge=0, le=30_000)] = 0
    degrees_per_1000_ft: Modifier = 0
    wind_per_1000_ft: Modifier = 0
    fog_lasts: Annotated[int, Meta(ge=1, le=10)] = 1  # times as long


class Sequel(Row):
    """A second hazard that the first sets off."""

    name: Name
    after: Duration

    def __post_init__(self) -> None:
        if self.after.longest > DAY:
            raise ValueError("it must come within a day")


class Secret(Entry):
    """One of the things that a hazard may turn out to be."""

    text: Text


class Weather(Condition, kw_only=True):
    """A row of the Standard or Special Weather Table."""

    duration: Duration | None = None
    amount: Dice | None = None
    amount_unit: Annotated[float, Meta(ge=0, le=12)] = 1  # inches
    per: Literal["spell", "day", "hour"] = "spell"
    rainbow: Percent = 0
    alone: bool = False  # a special phenomenon that brings no ordinary weather
    by_day: bool = False  # a special phenomenon that needs the sun

    # For a hazard. Dice in braces in its texts are rolled when it happens.
    sight: Text = ""
    secrets: Few[Text] = ()
    d20: Few[Secret] = ()
    sequel: Sequel | None = None
    if_above_freezing: Name | None = None

    def __post_init__(self) -> None:
        # These are built only so that a fault in them shows now.
        for text in (self.sight, *self.secrets):
            for notation in DICE_IN_TEXT.findall(text):
                dice_in(notation)
        if self.d20:
            RollTable("d20", self.d20, sides=20)
        if self.amount and not self.amount.stays_within(0, 1000):
            raise ValueError("the amount must come to between 0 and 1,000")

    def inches_an_hour(self, amount: float, minutes: float) -> float:
        """The rate of fall, for a roll of `amount` in a spell of this length."""
        if self.per != "spell":
            minutes = _MINUTES_IN[self.per]
        return amount * self.amount_unit * HOUR / minutes


class Taming(Row):
    """A house rule that weakens or shortens a storm, except where it belongs."""

    name: Name
    terrains: Few[Terrain] = ()
    latitude: Annotated[float, Meta(ge=0, le=90)] = 90
    months: tuple[MonthNumber, MonthNumber] = (1, 12)  # the first and the last
    becomes: Name | None = None
    lasts: Duration | None = None
    most_days: Annotated[int, Meta(ge=1, le=_LONGEST_DAYS)] | None = None  # anywhere

    def __post_init__(self) -> None:
        if self.most_days and not self.becomes:
            raise ValueError("with most_days, it needs weather that it becomes")

    def belongs(self, terrain: Terrain, latitude: float, month: int) -> bool:
        """Whether the storm is left as it is, here and now."""
        if terrain not in self.terrains or abs(latitude) > self.latitude:
            return False
        first, last = self.months
        return (month - first) % 12 <= (last - first) % 12


class Tamed(Row):
    """All the house rules."""

    storms: Few[Taming]
    most_mountain_wind: Speed
    extremes_one_in: Annotated[int, Meta(ge=1, le=100)]
    coldest: Degrees
    warmest: Degrees
    printed_sun_up_to: Annotated[float, Meta(ge=-1, le=90)] = -1  # latitude
    rain_share: Annotated[float, Meta(ge=0.01, le=1)] = 1  # of the printed amounts


class HighWind(Row):
    """The bands of the High Wind Effects Table."""

    rows: Few[WindBand]

    def __post_init__(self) -> None:
        speeds = [row.mph for row in self.rows]
        if speeds != sorted(set(speeds)):
            raise ValueError(
                "the rows must run from the lightest wind to the strongest"
            )


class File(Row):
    """The whole file."""

    background_wind: Dice
    high_hour: Annotated[int, Meta(ge=2, le=22)]
    skies: tuple[Name, Name, Name]  # clear, partly cloudy and cloudy
    directions: tuple[Name, Name, Name, Name, Name, Name, Name, Name]
    months: Annotated[tuple[Month, ...], Meta(min_length=12, max_length=12)]
    extremes: Rows[Extreme]
    extreme_lengths: Rows[ExtremeLength]
    occurrence: Rows[Occurrence]
    change: Rows[Change]
    latitude: Latitude
    frost: Frost
    terrain: Rows[TerrainRow]
    weather: Rows[Weather]
    wind_chill: WindChillChart
    high_wind: HighWind
    tamed: Tamed

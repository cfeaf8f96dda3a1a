"""What the rest of the engine asks of a weather system."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple, Self

from msgspec import Meta, Struct

from engine.common.dice import DayDice
from engine.common.files.data_files import Document
from engine.common.units import Units
from engine.systems.place import Place, Settings
from engine.weather.conditions import Condition, ConditionTable
from engine.weather.day import Day, Hazard, PackedOvernight
from engine.weather.season import Season
from engine.weather.sun import Sun, astronomical_sun
from engine.weather.terrain import Terrain

_Figure = Annotated[float, Meta(ge=-1000, le=1000)]
Figures = Annotated[tuple[_Figure, ...], Meta(max_length=100)]


class Morning(Struct, frozen=True, gc=False):
    """All that a system is given for one day."""

    number: int  # the campaign's days are counted from 0
    season: Season
    dice: DayDice
    seed: str = ""  # for weather that runs smoothly across days


def mornings(
    seasons: Iterable[Season],
    *,
    seed: str,
    first: int,
    first_dice: DayDice | None = None,
) -> Iterator[Morning]:
    """A morning for each of these seasons, numbered from `first`."""
    for number, season in enumerate(seasons, start=first):
        dice = first_dice if number == first else None
        yield Morning(number, season, dice or DayDice.of(seed, number), seed)


class ClimateName(NamedTuple):
    """Something that a place can be `like`."""

    name: str
    climate: str  # that it leads to
    latitude: float
    terrain: Terrain
    is_judgement: bool  # a made-up land, rather than a real one


class WeatherSystem(ABC):
    """Rules that roll weather. The same mornings always give the same days."""

    # Raise it with any change of code that changes a roll, so that GMs are told.
    edition = 1
    conditions: ConditionTable
    provinces: tuple[str, ...] = ()
    air_includes_wind_chill = False
    lifelike_rain_share: float = 1  # of its tables' rain, if they print too much

    @abstractmethod
    def __init__(self, document: Document) -> None:
        """Read a table file, or raise `Refusal` or `ValueError` with what is wrong."""

    @abstractmethod
    def first_overnight(self, minute: int) -> PackedOvernight:
        """What to carry into a first day, whose weather starts at this minute."""

    @abstractmethod
    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]:
        """A day for each morning, given what was carried into the first."""

    def prepare(self, place: Place) -> Figures:
        """Whatever is slow to work out about a place, for a campaign to keep."""
        return ()

    def roll_prepared(
        self,
        place: Place,
        prepared: Figures,
        mornings: Iterator[Morning],
        overnight: PackedOvernight,
    ) -> Iterator[Day]:
        """The same days as `roll`, given what `prepare` gave."""
        return self.roll(place, mornings, overnight)

    @abstractmethod
    def adopt(self, overnight: PackedOvernight, old: Self) -> PackedOvernight | None:
        """What an older edition of the tables left overnight, in terms of these.

        None if these have no row for weather that is still going.
        """

    @abstractmethod
    def explain(
        self, place: Place, season: Season, day: Day, tomorrow: Day, units: Units
    ) -> list[str]:
        """The table rows, modifiers and rulings that a day's dice were read with."""

    def days_since_rolled(self, minute: int, days_back: Iterator[Day]) -> int:
        """How many days ago the dice fell for weather that has run on into a day.

        `days_back` is that day, and then each one before it. With none, it is 0.
        """
        return 0

    def ignores(self, place: Place) -> tuple[str, ...]:
        """Which of terrain and latitude have no say in the weather at a place."""
        return ()

    def settings(self, place: Place) -> Settings:
        """What this system takes from a place, beyond its terrain and position."""
        return Settings()

    def elevation(self, place: Place) -> float:
        """A place's height in feet: the GM's figure, or else the system's default."""
        if place.elevation is not None:
            return place.elevation
        return float(self.settings(place).in_use().get("elevation", 0))

    def is_by_the_book(self, place: Place) -> bool:
        """Whether the GM has asked for the printed rules, with no house rule."""
        return False

    def climate_names(self) -> dict[str, ClimateName]:
        """All that a place can be like, by its folded name."""
        return {}

    def summed_up(self, place: Place, units: Units, months: tuple[str, str]) -> str:
        """A place's climate in a line, given the names of January and July."""
        return ""

    def hazard_names(self) -> list[str]:
        """The hazards that a GM can plant."""
        return []

    def roll_hazard(self, name: str, dice: DayDice, start: int) -> list[Hazard]:
        """One of those with its details rolled, and then any that it sets off."""
        raise LookupError(name)

    def variants(self, place: Place) -> dict[str, Place]:
        """A place as printed and then under house rules, by title, if there are any."""
        return {}

    def sun(self, place: Place, season: Season) -> Sun:
        return astronomical_sun(place.latitude, place.longitude, season.sun_position)

    def wind_adjustment(self, place: Place) -> int:
        """What a place adds to the wind dice of a condition that the GM sets."""
        return 0

    def roll_wind(
        self, condition: Condition, place: Place, dice: DayDice
    ) -> int | None:
        """The wind of a condition that the GM brings on, if it has dice for that."""
        if not condition.wind:
            return None
        wind = dice.roll("wind that is set", condition.wind)
        if not condition.steady_wind:
            wind += self.wind_adjustment(place)
        return max(wind, 0)

    def forbids(self, place: Place, season: Season, condition: str) -> bool:
        """Whether the dice could never give a condition here and now, in any air."""
        return False

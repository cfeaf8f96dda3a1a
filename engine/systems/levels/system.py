"""The levels system's rules: a standing roll, plus modifiers, gives the day's level."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from msgspec import Struct

from engine.common.dice import DayDice, die
from engine.common.files.data_files import Document
from engine.common.files.file_schema import same_row
from engine.common.text import counted, signed
from engine.common.units import LENGTH, Units
from engine.systems.base import Morning, WeatherSystem
from engine.systems.levels.hours import Hours
from engine.systems.levels.tables import Humidity, LevelsTables, Tendency
from engine.systems.place import Place, SeaClass, Settings
from engine.systems.snowless import snowless_seasons, without_snow
from engine.systems.stepped import (
    nearest_hour,
    on_the_scale,
    periods_of_hours,
    stepped_air,
)
from engine.weather.conditions import SNOW, Condition
from engine.weather.day import Day, PackedOvernight
from engine.weather.season import SEASONS, Season, SeasonName
from engine.weather.sun import Sun

_D6 = die(6)
_NORTHERN_COMPASS = {"pole": "N", "equator": "S", "east": "E", "west": "W"}
_SOUTHERN_COMPASS = _NORTHERN_COMPASS | {"pole": "S", "equator": "N"}


class LevelsSettings(Settings, frozen=True):
    """What the levels system takes from a place."""

    elevation: float
    sea: SeaClass


class Air(Struct, frozen=True, gc=False):
    """Places in three tables. While they stay the same, so does the standing roll."""

    humidity: int
    wind: int
    quarter: int


class Overnight(NamedTuple):
    """What one day leaves to the next. A first day is left nothing."""

    humidity: int
    wind: int
    quarter: int
    standing_roll: int
    night_level: int

    @property
    def air(self) -> Air:
        return Air(self.humidity, self.wind, self.quarter)


class _Site(NamedTuple):
    """What holds in a place whatever its air."""

    altitude: int
    by_season: dict[SeasonName, int]
    sheltered: bool
    snowless: set[SeasonName]


class _Modifiers(Struct, gc=False):
    """All that is added to one day's roll."""

    altitude: int
    season: int
    damp: int  # for humidity or a canopy, whichever cools more
    direction: int
    chill: int  # which counts only at some levels

    def total(self, roll: int) -> int:
        """The total before wind chill."""
        return roll + self.altitude + self.season + self.damp + self.direction


class Levels(WeatherSystem):
    """Weather as a level of temperature by day and another by night."""

    air_includes_wind_chill = True

    def __init__(self, document: Document) -> None:
        self.tables = LevelsTables(document)
        self.conditions = self.tables.conditions

    def settings(self, place: Place) -> LevelsSettings:
        usual = self.tables.terrains[place.terrain]
        elevation = place.elevation
        if elevation is None:
            elevation = usual.usual_elevation
        return LevelsSettings(elevation=elevation, sea=place.sea or usual.sea)

    def forbids(self, place: Place, season: Season, condition: str) -> bool:
        is_snow = self.conditions.condition(condition).kind in SNOW
        return is_snow and season.name in self._site(place).snowless

    def first_overnight(self, minute: int) -> PackedOvernight:
        return ()

    def adopt(self, overnight: PackedOvernight, old: Self) -> PackedOvernight:
        if not overnight:
            return overnight
        carried = Overnight(*overnight)
        before = old.tables.file
        after = self.tables.file
        return carried._replace(
            humidity=same_row(carried.humidity, before.humidity, after.humidity),
            wind=same_row(carried.wind, before.winds, after.winds),
            quarter=same_row(carried.quarter, before.directions, after.directions),
            night_level=same_row(carried.night_level, before.levels, after.levels),
        )

    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]:
        file = self.tables.file
        site = self._site(place)
        compass = _SOUTHERN_COMPASS if place.southern else _NORTHERN_COMPASS
        yesterday = Overnight(*overnight) if overnight else None
        for morning in mornings:
            dice = morning.dice
            old_air = yesterday.air if yesterday else None
            air = self._roll_air(old_air, place, dice)
            if yesterday and air == old_air:
                roll = yesterday.standing_roll
            else:
                roll = dice.roll("temperature", file.dice)

            humidity = file.humidity[air.humidity]
            level = self._day_level(roll, self._modifiers(site, morning.season, air))
            tonight = self._night_level(level, humidity, site)
            last_night = yesterday.night_level if yesterday else tonight

            sun = self.sun(place, morning.season)
            high = file.levels[level].about
            low = file.levels[tonight].about
            hourly_air = stepped_air(
                sun, last_night=file.levels[last_night].about, day=high, tonight=low
            )
            wind = file.winds[air.wind].about
            hours = self._roll_hours(air, level, hourly_air, sun, dice)
            if morning.season.name in site.snowless:
                hours = without_snow(hours, self.conditions)
            yield Day(
                overnight=yesterday or (),
                sun=sun,
                periods=periods_of_hours(hours, wind),
                air=hourly_air,
                high=high,
                low=low,
                wind=wind,
                wind_from=compass[file.directions[air.quarter].name],
            )
            yesterday = Overnight(air.humidity, air.wind, air.quarter, roll, tonight)

    def _site(self, place: Place) -> _Site:
        settings = self.settings(place)
        metres = round(Units.METRIC.number(LENGTH, max(settings.elevation, 0)), 3)
        band = self.tables.band(place.latitude)
        snowless = [
            row for row in self.tables.file.snowless if settings.elevation < row.below
        ]
        return _Site(
            altitude=-int(metres // self.tables.file.metres_per_point),
            by_season={name: band.modifier(settings.sea, name) for name in SEASONS},
            sheltered=self.tables.terrains[place.terrain].sheltered,
            snowless=snowless_seasons(snowless, place.latitude),
        )

    def _modifiers(self, site: _Site, season: Season, air: Air) -> _Modifiers:
        file = self.tables.file
        wind = file.winds[air.wind]
        modifiers = _Modifiers(
            altitude=site.altitude,
            season=site.by_season[season.name],
            damp=-air.humidity,
            direction=0,
            chill=wind.exposed,
        )
        if site.sheltered:
            modifiers.damp = -max(air.humidity, file.canopy)
            modifiers.chill = wind.sheltered

        quarter = file.directions[air.quarter].name
        if quarter == "pole":
            modifiers.direction = -air.wind
        elif quarter == "equator":
            modifiers.direction = air.wind
        return modifiers

    def _day_level(self, roll: int, modifiers: _Modifiers) -> int:
        total = modifiers.total(roll)
        level = self.tables.level(total)
        if self.tables.file.levels[level].chills:
            return self.tables.level(total + modifiers.chill)
        return level

    def _night_level(self, day_level: int, humidity: Humidity, site: _Site) -> int:
        file = self.tables.file
        drop = file.night_drop
        if humidity.cloudless and not site.sheltered:
            drop = file.exposed_night_drop
        return on_the_scale(file.levels, day_level - drop)

    def _roll_air(self, before: Air | None, place: Place, dice: DayDice) -> Air:
        """Today's air: drifted from yesterday's, or on a first day rolled afresh."""
        humidity = self.tables.humidity[place.terrain]
        wind = self.tables.wind[place.terrain]
        if before is None:
            return Air(
                humidity=_roll_target(humidity, dice),
                wind=_roll_target(wind, dice),
                quarter=self._roll_quarter(dice),
            )
        if not self._roll_front(before, dice):
            return before
        return Air(
            humidity=self._drift(before.humidity, humidity, dice),
            wind=self._drift(before.wind, wind, dice),
            quarter=self._drift_quarter(before.quarter, dice),
        )

    def _roll_front(self, air: Air, dice: DayDice) -> bool:
        """Whether a front passes, without which the air stays as it is."""
        file = self.tables.file
        chance = max(
            file.drift.front,
            file.humidity[air.humidity].front,
            file.winds[air.wind].front,
        )
        if chance == 6:
            return True
        if dice.roll("front", _D6) > chance:
            dice.note(f"over {chance}, so none")
            return False
        dice.note("one passes")
        return True

    def _drift(self, step: int, tendency: Tendency, dice: DayDice) -> int:
        """A step that may move part of the way toward a newly rolled target."""
        if dice.roll(f"{tendency.name} drifts", _D6) > tendency.chance:
            return step
        most = self.tables.file.drift.most_steps
        return min(max(_roll_target(tendency, dice), step - most), step + most)

    def _drift_quarter(self, quarter: int, dice: DayDice) -> int:
        if dice.roll("direction drifts", _D6) > self.tables.file.drift.direction:
            return quarter
        return self._roll_quarter(dice)

    def _roll_quarter(self, dice: DayDice) -> int:
        quarter = self.tables.directions.roll(dice, "direction")
        return self.tables.quarter_numbers[quarter.name]

    def _roll_hours(
        self, air: Air, level: int, hourly_air: list[int], sun: Sun, dice: DayDice
    ) -> list[Condition]:
        file = self.tables.file
        humidity = file.humidity[air.humidity]
        hours = Hours(self.conditions, humidity, hourly_air)
        hours.roll_wet_spell(dice)
        wind = file.winds[air.wind]
        if occasion := self.tables.occasion(humidity, wind, file.levels[level]):
            hours.roll_occasion(occasion, nearest_hour(sun.dawn), dice)
        return hours.conditions

    def explain(
        self, place: Place, season: Season, day: Day, tomorrow: Day, units: Units
    ) -> list[str]:
        file = self.tables.file
        today = Overnight(*tomorrow.overnight)
        site = self._site(place)
        modifiers = self._modifiers(site, season, today.air)

        band = self.tables.band(place.latitude).name
        sea = self.settings(place).sea
        humidity = file.humidity[today.humidity].name
        quarter = file.directions[today.quarter].name
        lines = [
            f"The roll is {today.standing_roll}, "
            "and stands until wind or humidity changes (ruling 4).",
            f"Altitude {signed(modifiers.altitude)}; "
            f"{season.name}, {band}, {sea} {signed(modifiers.season)}; "
            f"{humidity} air or canopy {signed(modifiers.damp)}; "
            f"wind from the {quarter} {signed(modifiers.direction)} (rulings 1 to 3).",
            *self._explain_levels(today, modifiers),
        ]
        if season.name in site.snowless and min(day.air) <= file.frost.snow_up_to:
            lines.append("Here and now, any snow stays dry cloud (ruling 7).")
        return lines

    def _explain_levels(self, today: Overnight, modifiers: _Modifiers) -> list[str]:
        """The way from the total to the day's level, and from that to the night's."""
        levels = self.tables.file.levels
        total = modifiers.total(today.standing_roll)
        before_chill = levels[self.tables.level(total)]
        chill = "is skipped"
        if before_chill.chills:
            chill = f"{signed(modifiers.chill)} makes {total + modifiers.chill}"

        day_level = self._day_level(today.standing_roll, modifiers)
        drop = counted(day_level - today.night_level, "level")
        return [
            f"Total {total}: {before_chill.name}. Wind chill {chill} (ruling 5).",
            f"So the day is {levels[day_level].name}. "
            f"The night is {drop} lower: {levels[today.night_level].name}.",
        ]


def _roll_target(tendency: Tendency, dice: DayDice) -> int:
    return tendency.steps[tendency.targets.roll(dice, tendency.name).name]

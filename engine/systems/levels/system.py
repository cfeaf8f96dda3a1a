"""The Age of Magic's temperature levels: one 3d6 roll and its modifiers."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from engine.common.data_files import convert
from engine.common.dice import DayDice, Dice, die
from engine.common.roll_table import Entry, NamedEntry, RollTable
from engine.common.rows import Few, Modifier, Name, Row, Rows, by_name, known
from engine.common.text import signed
from engine.common.units import LENGTH, Units
from engine.systems.base import Morning
from engine.systems.place import Place, SeaClass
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
from engine.weather.terrain import TERRAINS, Terrain

_D6 = die(6)
InSix = Annotated[int, Meta(ge=0, le=6)]
BySeason = tuple[Modifier, Modifier, Modifier, Modifier]


class Level(ScaleStep, kw_only=True):
    up_to: Modifier = 100
    chills: bool = False


class Wind(ScaleStep, kw_only=True):
    exposed: Modifier
    sheltered: Modifier


class Humidity(Row):
    name: Name
    sky: Name
    cloudless: bool = False
    brings: Name | None = None
    hours: Dice | None = None

    def __post_init__(self) -> None:
        if self.brings and not (
            self.hours and 1 <= self.hours.least <= self.hours.most <= 24
        ):
            raise ValueError("what it brings must last from 1 to 24 hours")


class Quarter(Entry):
    name: Literal["pole", "equator", "east", "west"]

    def __str__(self) -> str:
        return f"row {self.roll} (from the {self.name})"


class Band(Row):
    name: Name
    latitude: Annotated[float, Meta(ge=0, le=90)]
    oceanic: BySeason
    coastal: BySeason
    continental: BySeason


class Ground(Row):
    terrains: Few[Terrain]
    humidity: Rows[NamedEntry]
    wind: Rows[NamedEntry]
    sheltered: bool = False
    sea: SeaClass = "coastal"
    usual_elevation: Annotated[int, Meta(ge=0, le=30_000)] = 0


class Drift(Row):
    humidity: InSix
    wind: InSix
    direction: InSix
    most_steps: InSix


class File(Row):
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
    terrain: Rows[Ground]
    weather: Rows[Condition]


class Air(Struct, frozen=True, gc=False):
    """While this stays the same, so does the temperature roll."""

    humidity: int
    wind: int
    quarter: int


class Levels(Plain):
    """Carries (*air, the standing roll, last night's level)."""

    air_includes_wind_chill = True

    def __init__(self, document: dict[str, Any]) -> None:
        self.file = file = convert(document, File)
        self.conditions = stepped_conditions(
            file.weather, file.frost, file.levels, file.winds
        )
        self.humidities = {
            name: number
            for number, name in enumerate(by_name("humidity", file.humidity))
        }
        self.strengths = {
            name: number for number, name in enumerate(by_name("winds", file.winds))
        }
        self.quarters = tuple(by_name("directions", file.directions))
        self.directions = RollTable("directions", file.directions, sides=10)
        self.grounds = {
            terrain: ground for ground in file.terrain for terrain in ground.terrains
        }
        self.tendencies = {
            terrain: (
                RollTable(f"terrain {terrain}, humidity", ground.humidity, sides=20),
                RollTable(f"terrain {terrain}, wind", ground.wind, sides=20),
            )
            for terrain, ground in self.grounds.items()
        }
        self._check()

    def _check(self) -> None:
        for terrain in TERRAINS:
            if terrain not in self.grounds:
                raise ValueError(f"In terrain: no row is for {terrain}")
            for entry in self.grounds[terrain].humidity:
                known(
                    entry.name, self.humidities, f"terrain {terrain}, humidity, {entry}"
                )
            for entry in self.grounds[terrain].wind:
                known(entry.name, self.strengths, f"terrain {terrain}, wind, {entry}")
        for row in self.file.humidity:
            for name in filter(None, (row.sky, row.brings)):
                known(name, self.conditions.weather, f"humidity, row {row.name}")
        if min(band.latitude for band in self.file.bands):
            raise ValueError("In bands: no row starts at latitude 0")
        if (tops := [level.up_to for level in self.file.levels]) != sorted(set(tops)):
            raise ValueError("In levels: up_to must rise from row to row")

    def settings(self, place: Place) -> dict[str, Any]:
        ground = self.grounds[place.terrain]
        elevation = (
            ground.usual_elevation if place.elevation is None else place.elevation
        )
        return {"elevation": elevation, "sea": place.sea or ground.sea}

    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]:
        file, ground, levels = self.file, self.grounds[place.terrain], self.file.levels
        altitude, seasons = self._fixed_modifiers(place)
        pole, equator = ("N", "S") if place.latitude >= 0 else ("S", "N")
        compass = {"pole": pole, "equator": equator, "east": "E", "west": "W"}
        for _, season, luck in mornings:
            before = Air(*overnight[:3]) if overnight else None
            air = self._drift(before, place, luck)
            dice = (
                overnight[3] if air == before else luck.roll("temperature", file.dice)
            )
            damp, direction, chill = self._air_modifiers(air, ground)
            total = dice + altitude + seasons[season.name] + damp + direction
            level = self._level(total)
            if levels[level].chills:
                level = self._level(total + chill)
            humidity = file.humidity[air.humidity]
            open_sky = humidity.cloudless and not ground.sheltered
            tonight = rung(
                levels,
                level - (file.exposed_night_drop if open_sky else file.night_drop),
            )

            sun, high, low = (
                self.sun(place, season),
                levels[level].about,
                levels[tonight].about,
            )
            hours = stepped_air(
                sun, levels[overnight[4]].about if overnight else low, high, low
            )
            wind, wind_from = (
                file.winds[air.wind].about,
                compass[self.quarters[air.quarter]],
            )
            periods = merged(self._roll_hours(humidity, hours, luck), wind)
            yield Day(overnight, sun, periods, hours, high, low, wind, wind_from)
            overnight = (air.humidity, air.wind, air.quarter, dice, tonight)

    def _band(self, place: Place) -> Band:
        return max(
            (band for band in self.file.bands if band.latitude <= abs(place.latitude)),
            key=lambda b: b.latitude,
        )

    def _fixed_modifiers(self, place: Place) -> tuple[int, dict[str, int]]:
        """For altitude, and for each season."""
        settings = self.settings(place)
        metres = round(Units.METRIC.number(LENGTH, max(settings["elevation"], 0)), 3)
        seasons = dict[str, int](
            zip(SEASONS, getattr(self._band(place), settings["sea"]), strict=True)
        )
        return -int(metres // self.file.metres_per_point), seasons

    def _air_modifiers(self, air: Air, ground: Ground) -> tuple[int, int, int]:
        """For humidity or canopy, for the wind's direction, and for its chill."""
        quarter, wind = self.quarters[air.quarter], self.file.winds[air.wind]
        direction = (
            -air.wind if quarter == "pole" else air.wind if quarter == "equator" else 0
        )
        if ground.sheltered:
            return -max(air.humidity, self.file.canopy), direction, wind.sheltered
        return -air.humidity, direction, wind.exposed

    def _level(self, total: int) -> int:
        for number, level in enumerate(self.file.levels):
            if total <= level.up_to:
                return number
        return len(self.file.levels) - 1

    def _drift(self, before: Air | None, place: Place, luck: DayDice) -> Air:
        drift, (humidities, winds) = self.file.drift, self.tendencies[place.terrain]

        def toward(
            now: int | None,
            what: str,
            chance: int,
            table: RollTable[NamedEntry],
            scale: dict[str, int],
        ) -> int:
            if now is not None and luck.roll(f"{what} drifts", _D6) > chance:
                return now
            target = scale[table.roll(luck, what).name]
            return (
                target
                if now is None
                else min(max(target, now - drift.most_steps), now + drift.most_steps)
            )

        humidity = toward(
            before.humidity if before else None,
            "humidity",
            drift.humidity,
            humidities,
            self.humidities,
        )
        wind = toward(
            before.wind if before else None, "wind", drift.wind, winds, self.strengths
        )
        if before and luck.roll("direction drifts", _D6) > drift.direction:
            return Air(humidity, wind, before.quarter)
        return Air(
            humidity,
            wind,
            self.quarters.index(self.directions.roll(luck, "direction").name),
        )

    def _roll_hours(
        self, humidity: Humidity, air: list[int], luck: DayDice
    ) -> list[Condition]:
        sky = self.conditions.conditions[humidity.sky]
        hours = [sky] * 24
        if humidity.brings and humidity.hours:
            length = luck.roll("wet hours", humidity.hours)
            first = luck.roll("first wet hour", die(25 - length)) - 1
            rain = self.conditions.conditions[humidity.brings]
            forms = {
                degrees: self.conditions.form_in(rain, degrees) or sky
                for degrees in set(air)
            }
            hours[first : first + length] = [
                forms[degrees] for degrees in air[first : first + length]
            ]
        return hours

    def explain(
        self,
        place: Place,
        season: Season,
        day: Day,
        after: PackedOvernight,
        units: Units,
    ) -> list[str]:
        altitude, seasons = self._fixed_modifiers(place)
        air, dice = Air(*after[:3]), after[3]
        damp, direction, chill = self._air_modifiers(air, self.grounds[place.terrain])
        total = dice + altitude + seasons[season.name] + damp + direction
        level = self.file.levels[self._level(total)]
        return [
            f"The roll is {dice}, and stands until wind or humidity changes (ruling 4).",
            f"Altitude {signed(altitude)}; {season.name}, {self._band(place).name}, {self.settings(place)['sea']} "
            f"{signed(seasons[season.name])}; {self.file.humidity[air.humidity].name} air or canopy {signed(damp)}; "
            f"wind from the {self.quarters[air.quarter]} {signed(direction)} (rulings 1 to 3).",
            f"Total {total}: {level.name}. Wind chill {signed(chill) if level.chills else 'is skipped'} (ruling 5).",
        ]

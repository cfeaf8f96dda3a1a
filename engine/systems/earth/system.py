"""The earth system, as the rest of the engine sees it."""

from collections.abc import Iterator
from copy import copy
from functools import cached_property, lru_cache
from typing import Self

from engine.common.files.data_files import Document
from engine.common.units import Units
from engine.systems.base import ClimateName, Figures, Morning, WeatherSystem
from engine.systems.earth import words
from engine.systems.earth.normals import Normals, normals_of
from engine.systems.earth.overnight import Overnight
from engine.systems.earth.tables import EarthTables
from engine.systems.place import Place, Settings
from engine.weather.day import Day, PackedOvernight
from engine.weather.season import Season


class EarthSettings(Settings, frozen=True):
    """What the earth system takes from a place."""

    like: str
    elevation: float


class Earth(WeatherSystem):
    """Weather that averages out to a real climate."""

    edition = 2

    def __init__(self, document: Document | EarthTables) -> None:
        self.tables = (
            document if isinstance(document, EarthTables) else EarthTables(document)
        )
        self.conditions = self.tables.conditions
        self._normals = lru_cache(maxsize=64)(self._work_out_normals)

    def with_climates(self, document: Document) -> "Earth":
        """The same system with a file's climates, in place of any of their names."""
        tables = copy(self.tables)
        tables.add_climates(document)
        return Earth(tables)

    def climate_names(self) -> dict[str, ClimateName]:
        return self._names

    @cached_property
    def _names(self) -> dict[str, ClimateName]:
        return self.tables.names()

    def settings(self, place: Place) -> EarthSettings:
        climate = self.tables.climate_of(place)
        elevation = climate.feet if place.elevation is None else place.elevation
        return EarthSettings(like=climate.name, elevation=round(elevation))

    def _work_out_normals(self, place: Place) -> Normals:
        return normals_of(
            self.tables.climate_of(place),
            self.tables.file,
            latitude=abs(place.latitude),
            feet=self.settings(place).elevation,
        )

    def first_overnight(self, minute: int) -> PackedOvernight:
        return ()

    def adopt(self, overnight: PackedOvernight, old: Self) -> PackedOvernight:
        return overnight

    def roll(
        self, place: Place, mornings: Iterator[Morning], overnight: PackedOvernight
    ) -> Iterator[Day]:
        return self.roll_prepared(place, self.prepare(place), mornings, overnight)

    def prepare(self, place: Place) -> Figures:
        # Only now, so that a host with no such campaign never loads NumPy.
        from engine.systems.earth.tuning import tuning

        return tuning(self._normals(place))

    def roll_prepared(
        self,
        place: Place,
        prepared: Figures,
        mornings: Iterator[Morning],
        overnight: PackedOvernight,
    ) -> Iterator[Day]:
        from engine.systems.earth.days import days_of
        from engine.systems.earth.tuning import tuned_site

        site = tuned_site(self._normals(place), prepared)
        yesterday = Overnight(*overnight) if overnight else None
        return days_of(self.tables, site, place, mornings, yesterday)

    def summed_up(self, place: Place, units: Units, months: tuple[str, str]) -> str:
        normals = self._normals(place)
        return words.summed_up(normals, units, months, southern=place.southern)

    def explain(
        self, place: Place, season: Season, day: Day, tomorrow: Day, units: Units
    ) -> list[str]:
        return [
            f"The climate is {self.settings(place).like}. Its weather comes from the "
            "seed as smooth fronts and spells, with no dice.",
            *words.explained(self._normals(place), season, day, tomorrow, units),
        ]

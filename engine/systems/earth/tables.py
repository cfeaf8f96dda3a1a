"""The rows of `tables/earth.toml`, and finding a climate in them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, structs

from engine.common.errors import quoted
from engine.common.files.data_files import Document, convert
from engine.common.files.file_schema import Few, Name, Row, Rows, by_name, known
from engine.common.text import folded
from engine.systems.base import ClimateName
from engine.systems.place import Place
from engine.weather.climate import MILLIMETRES_AN_INCH, Climate
from engine.weather.conditions import Condition, ConditionTable, Frost
from engine.weather.terrain import TERRAINS, Terrain

# The weather that the system can give.
Role = Literal[
    "clear",
    "partly cloudy",
    "overcast",
    "mist",
    "fog",
    "dense fog",
    "drizzle",
    "light rain",
    "showers",
    "rain",
    "heavy rain",
    "downpour",
    "thunderstorm",
    "hail",
    "freezing rain",
    "sleet",
    "flurries",
    "snow",
    "heavy snow",
    "blizzard",
    "dust storm",
    "gale",
    "tropical storm",
    "hurricane",
]
ROLES: tuple[Role, ...] = get_args(Role)

# What an estimate may go by, for one month.
Feature = Literal[
    "latitude",
    "south",
    "tropical",
    "subtropical",
    "maritime",
    "lag",
    "chill",
    "year_range",
    "year_mean",
    "year_day_range",
    "year_wet",
    "year_intensity",
    "summer_high",
    "cool_summer",
    "winter_low",
    "summer_wet",
    "winter_wet",
    "winter",
    "autumn",
    "season",
    "mean",
    "day_range",
    "wet",
    "intensity",
]

_Number = Annotated[float, Meta(ge=-1000, le=1000)]
_Rate = Annotated[float, Meta(ge=0, le=1000)]


class Term(Row):
    """A weight, times each of some features."""

    weight: _Number
    of: Annotated[tuple[Feature, ...], Meta(max_length=3)] = ()


_Terms = Annotated[tuple[Term, ...], Meta(max_length=40)]


class Estimates(Row):
    """For each figure that a climate may leave out, the terms that add up to it."""

    spread: _Terms
    night_spread: _Terms
    hot_skew: _Terms
    cold_skew: _Terms
    persistence: _Terms
    rain_persistence: _Terms
    rain_shape: _Terms
    dew_below_low: _Terms
    cloud: _Terms
    partly_cloudy: _Terms
    wind: _Terms
    thunder: _Terms
    fog: _Terms
    fog_season: _Terms = ()  # in place of `fog`, to share its days among the months


class Adjustments(Row):
    """What another elevation or latitude does to a climate."""

    colder_a_km: Annotated[float, Meta(ge=0, le=10)]
    wetter_a_km: Annotated[float, Meta(ge=0, le=0.3)]
    windier_a_km: Annotated[float, Meta(ge=0, le=0.3)]
    colder_at_the_pole: Annotated[float, Meta(ge=0, le=80)]
    more_in_winter: Annotated[float, Meta(ge=0, le=1)]


class Limits(Row):
    """Where one weather gives way to another."""

    snow_up_to_c: Annotated[float, Meta(ge=-3, le=1.5)]
    sleet_up_to_c: Annotated[float, Meta(ge=-3, le=5)]
    drizzle_under_mm: _Rate
    light_rain_under_mm: _Rate
    heavy_rain_from_mm: _Rate
    downpour_from_mm: _Rate
    flurries_under_mm: _Rate
    heavy_snow_from_mm: _Rate
    blizzard_mph: _Rate
    gale_mph: _Rate
    hurricane_mph: _Rate


class Default(Row):
    """The climate of some terrains from a latitude poleward, up to their next row."""

    terrains: Few[Terrain]
    latitude: Annotated[float, Meta(ge=0, le=90)]
    climate: Name


class Weather(Condition, kw_only=True):
    """A condition. Without a role, it comes only if the GM sets it."""

    role: Role | None = None


class Climates(Row):
    """A file that only adds climates."""

    climates: Annotated[tuple[Climate, ...], Meta(min_length=1, max_length=500)]


class File(Climates):
    """The whole file."""

    frost: Frost
    limits: Limits
    adjustments: Adjustments
    estimates: Estimates
    defaults: Rows[Default]
    weather: Rows[Weather]


class EarthTables:
    """A file whose parts have been checked against each other."""

    def __init__(self, document: Document) -> None:
        self.file = file = convert(document, File)
        self.climates = by_name("climates", file.climates)
        self.conditions = ConditionTable(
            by_name("weather", file.weather),
            frost=file.frost,
            trace=1 / MILLIMETRES_AN_INCH,
            lull=6 * 60,
            has_real_wind_chill=True,
        )
        self.by_role = _by_role(file.weather)

        for row in file.defaults:
            known(row.climate, self.climates, "defaults")
        for terrain in TERRAINS:
            rows = [row for row in file.defaults if terrain in row.terrains]
            if not any(row.latitude == 0 for row in rows):
                raise ValueError(f"In defaults: {terrain} has no row for latitude 0")

    def add_climates(self, document: Document) -> None:
        """A row with a standard one's name takes its place, under all of its names."""
        added = by_name("climates", convert(document, Climates).climates)
        standard = {folded(name): row for name, row in self.climates.items()}
        rows = []
        for row in added.values():
            if old := standard.pop(folded(row.name), None):
                also = (*row.also, *old.also)
                lands = (*row.lands, *old.lands)
                row = structs.replace(row, name=old.name, also=also, lands=lands)
            rows.append(row)
        self.climates = by_name("climates", [*rows, *standard.values()])

    def climate_of(self, place: Place) -> Climate:
        """The one that a place is like, or else that of its terrain and latitude."""
        if place.climate:
            return place.climate
        if place.like in self.climates:
            return self.climates[place.like]
        reached = [
            row
            for row in self.file.defaults
            if place.terrain in row.terrains and row.latitude <= abs(place.latitude)
        ]
        return self.climates[max(reached, key=lambda row: row.latitude).climate]

    def names(self) -> dict[str, ClimateName]:
        """Every name for a climate, as it is compared. A row's own name comes first."""
        names: dict[str, ClimateName] = {}
        for row in self.climates.values():
            names[folded(row.name)] = _called(row.name, row)
        for row in self.climates.values():
            for name in (*row.also, *row.lands):
                names.setdefault(folded(name), _called(name, row))
        return names


def _called(name: str, row: Climate) -> ClimateName:
    return ClimateName(
        name=name,
        climate=row.name,
        latitude=row.latitude,
        terrain=row.terrain,
        is_judgement=name in row.lands,
    )


def _by_role(rows: tuple[Weather, ...]) -> list[Weather]:
    """The row for each role, in the order of `ROLES`."""
    found = {row.role: row for row in rows}
    for role in ROLES:
        if role not in found or found[role].hazard:
            raise ValueError(f"In weather: no row has the role {quoted(role)}")
    return [found[role] for role in ROLES]

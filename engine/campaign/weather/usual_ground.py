"""The ground that a place usually has, which is where a new region starts.

It is rolled with dice of its own, so it says nothing of the campaign's future.
"""

import threading
from collections import defaultdict
from dataclasses import dataclass
from statistics import median

from cachetools import LRUCache, cached
from msgspec import structs

from engine.calendar.dates import Dates
from engine.calendar.files import DEFAULT_PRESET, preset
from engine.campaign.weather.natural_days import sample_weather
from engine.campaign.weather.seasons import seasons_at
from engine.effects.ground.model import BARE, Ground
from engine.effects.ground.table import GROUND
from engine.effects.ground.weathering import weathered
from engine.systems.place import Place
from engine.systems.table_files import Tables
from engine.weather.season import Season

_YEAR = 365
_SAMPLE_DAYS = 4 * _YEAR  # the first year only lays down a winter's snow and ice
_PARTS_OF_A_MONTH = 3
# A season that is held starts with the ground of its middle, not of years of it.
_DAYS_INTO_A_SEASON = 90


@dataclass(frozen=True)
class UsualGround:
    """A place's middling ground, through the year."""

    water: float  # inches a day
    by_part_of_year: dict[int, Ground]

    def in_season(self, season: Season) -> Ground:
        return self.by_part_of_year.get(_part_of_year(season), BARE)


# The key holds only the tables' id, so that it does not keep them in memory.
@cached(
    LRUCache(256),
    key=lambda tables, place: (tables.id, place),
    condition=threading.Condition(),
)
def usual_ground(tables: Tables, place: Place) -> UsualGround:
    if not tables.conditions.has_temperature or place.terrain == "sea":
        return UsualGround(BARE.usual_water, {})

    dates = Dates(preset(DEFAULT_PRESET), epoch=0)
    days = range(_SAMPLE_DAYS)
    weather = sample_weather(tables, place, dates, seed="ground", days=days)

    fallen = sum(span.water_fallen for spans in weather for span in spans)
    water = max(fallen / _SAMPLE_DAYS, GROUND.least_usual_water)

    samples = defaultdict(list)
    ground = Ground(usual_water=water)
    seasons = seasons_at(place, dates, 0)
    for number, (spans, season) in enumerate(zip(weather, seasons, strict=False)):
        if place.season or number >= _YEAR:
            samples[_part_of_year(season)].append(ground)
        for span in spans:
            ground = weathered(ground, span)
        if place.season and number == _DAYS_INTO_A_SEASON:
            break
    middling = {part: _middling(grounds) for part, grounds in samples.items()}
    return UsualGround(water, middling)


def _part_of_year(season: Season) -> int:
    return int(season.position * _PARTS_OF_A_MONTH)


def _middling(grounds: list[Ground]) -> Ground:
    """The median of each figure. It has had no fresh fall."""
    return structs.replace(
        BARE,
        usual_water=grounds[0].usual_water,
        snow=median(ground.snow for ground in grounds),
        snow_water=median(ground.snow_water for ground in grounds),
        ice=median(ground.ice for ground in grounds),
        frost=median(ground.frost for ground in grounds),
        mud=median(ground.mud for ground in grounds),
        river=median(ground.river for ground in grounds),
    )

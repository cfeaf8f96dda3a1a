"""The ruling that keeps snow out of the tropics, and out of temperate summers.

Steps of temperature are coarse, so a cold roll and a cold night can freeze anywhere.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from engine.common.files.file_schema import Few, Row
from engine.weather.conditions import SNOW, Condition, ConditionTable
from engine.weather.season import SEASONS, SeasonName


class Snowless(Row):
    """A stretch on each side of the equator that has no snow in some seasons."""

    within: Annotated[float, Meta(ge=0, le=90)]  # degrees of latitude
    seasons: Few[SeasonName] = SEASONS


def snowless_seasons(rows: Iterable[Snowless], latitude: float) -> set[SeasonName]:
    """The seasons in which no snow falls at a latitude."""
    seasons: set[SeasonName] = set()
    for row in rows:
        if abs(latitude) <= row.within:
            seasons.update(row.seasons)
    return seasons


def without_snow(hours: list[Condition], table: ConditionTable) -> list[Condition]:
    """The same hours, with dry cloud in place of any snow."""
    return [table.overcast if hour.kind in SNOW else hour for hour in hours]

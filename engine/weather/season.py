"""A day's place in the year: all that a weather system needs to know of a calendar."""

from typing import Literal, get_args

from msgspec import Struct

SeasonName = Literal["winter", "spring", "summer", "autumn"]
SEASONS: tuple[SeasonName, ...] = get_args(SeasonName)

SOLSTICE_TO_MID_JANUARY = 0.8  # months

_SOLSTICE_TO_MIDWINTER = 25  # the same, in days
_YEAR = 365
_OPPOSITE: dict[SeasonName, SeasonName] = {
    "winter": "summer",
    "spring": "autumn",
    "summer": "winter",
    "autumn": "spring",
}


class Season(Struct, frozen=True, gc=False, cache_hash=True):
    """Where a day falls in a year of four seasons and twelve months."""

    name: SeasonName
    month: int  # the row of a table of twelve months, where 1 starts at midwinter
    position: float  # months since the 15th of month 1
    sun_position: float  # months since the shortest day
    since_winter_solstice: int  # days, negative before it
    since_summer_solstice: int

    def mirrored(self) -> "Season":
        """The same day south of the equator."""
        return Season(
            name=_OPPOSITE[self.name],
            month=(self.month + 5) % 12 + 1,
            position=(self.position + 6) % 12,
            sun_position=(self.sun_position + 6) % 12,
            since_winter_solstice=self.since_summer_solstice,
            since_summer_solstice=self.since_winter_solstice,
        )


def middle_of(name: SeasonName) -> Season:
    """The 15th of a season's middle month, in a year like Earth's."""
    months = 3 * SEASONS.index(name)
    since_midwinter = _SOLSTICE_TO_MIDWINTER + months * _YEAR // 12
    half_year = _YEAR // 2
    return Season(
        name=name,
        month=months + 1,
        position=months,
        sun_position=months + SOLSTICE_TO_MID_JANUARY,
        since_winter_solstice=(since_midwinter + half_year) % _YEAR - half_year,
        since_summer_solstice=since_midwinter - half_year,
    )

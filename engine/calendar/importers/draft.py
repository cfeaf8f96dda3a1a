"""A calendar that is being put together from another tool's file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from engine.calendar.model import Calendar, Date
from engine.common import limits
from engine.common.data_files import Document, convert
from engine.common.errors import Refusal
from engine.common.text import folded, single_spaced
from engine.weather.season import SeasonName

# Numbers in other tools' files, bounded so that arithmetic on them stays quick.
Whole = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Real = Annotated[float, Meta(ge=-1e12, le=1e12)]

MOST_SEASONS = 20
ODD_DAY_LENGTH = "the length of the day, which is 24 hours here"

_MOST_MONTHS = 100
_MOST_MOONS = 20
_LONGEST_NAME = limits.NAME_LENGTH - 4  # leaving room to number a repeated one
_SEASON_WORDS: dict[str, SeasonName] = {
    "winter": "winter",
    "spring": "spring",
    "summer": "summer",
    "autumn": "autumn",
    "fall": "autumn",
}


def tidy(name: str | None, otherwise: str) -> str:
    """A name as one short line, or a stand-in if nothing is left of it."""
    printable = "".join(max(character, " ") for character in name or "")
    return single_spaced(printable)[:_LONGEST_NAME] or otherwise


@dataclass
class Draft:
    """The parts of a calendar, shaped like our own file so as to be checked like it."""

    fields: Document
    months: list[Document] = field(default_factory=list)
    seasons: list[Document] = field(default_factory=list)
    moons: list[Document] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    today: Date | None = None

    def add_month(
        self,
        name: str | None,
        days: int,
        *,
        festival: bool = False,
        outside_week: bool = False,
        leaps: Sequence[Document] = (),
    ) -> str:
        """Add a month, and return the name that it was given."""
        if len(self.months) == _MOST_MONTHS:
            raise Refusal(
                f"A calendar can have at most {_MOST_MONTHS} months and festivals."
            )
        unique_name = self._unused(tidy(name, f"Month {len(self.months) + 1}"))
        self.months.append(
            {
                "name": unique_name,
                "days": days,
                "festival": festival,
                "outside_week": outside_week,
                "leaps": list(leaps),
            }
        )
        return unique_name

    def _unused(self, name: str) -> str:
        """A month's name, with a number after it if it is already taken."""
        taken = {folded(month["name"]) for month in self.months}
        candidate = name
        count = 1
        while folded(candidate) in taken:
            count += 1
            candidate = f"{name} {count}"
        return candidate

    def set_weekdays(self, names: list[str]) -> None:
        self.fields["weekdays"] = [
            tidy(name, f"Day {number}") for number, name in enumerate(names, start=1)
        ]

    def set_first_weekday(self, *, year: int, weekday: int) -> None:
        """Fix the weeks by the weekday, counted from 0, on which some year opens."""
        calendar = self.so_far()
        passed = calendar.weekdays_before(calendar.year)
        passed -= calendar.weekdays_before(year)
        self.fields["first_weekday"] = (weekday + passed) % calendar.week_length + 1

    def add_moon(
        self, calendar: Calendar, name: str | None, *, cycle: float, new_on: float
    ) -> None:
        """Add a moon that is new at some day number."""
        name = tidy(name, f"Moon {len(self.moons) + 1}")
        if cycle < 1 or len(self.moons) == _MOST_MOONS:
            self.left_out.append(f"the moon {name}")
            return
        first_new_moon = (new_on - calendar.new_year(calendar.year)) % cycle
        self.moons.append(
            {
                "name": name,
                "cycle": cycle,
                "phase": "new",
                "year": calendar.year,
                "month": calendar.months[0].name,
                "day": round(first_new_moon + 1, 4),
            }
        )

    def add_season(
        self, calendar: Calendar, name: str, *, starts_on: int, hint: str = ""
    ) -> None:
        """Add a season, if its name or a hint shows which of the four it is."""
        clues = folded(f"{name} {hint}")
        for word, season in _SEASON_WORDS.items():
            if word in clues:
                date = calendar.date(starts_on)
                month = calendar.months[date.month].name
                self.seasons.append({"season": season, "month": month, "day": date.day})
                return
        shown = tidy(name, "with no name")
        self.left_out.append(f"the season {shown}, which is none of the usual four")

    def so_far(self) -> Calendar:
        """The calendar as it stands, for working out dates."""
        parts = {"months": self.months, "seasons": self.seasons, "moons": self.moons}
        return convert(self.fields | parts, Calendar)

    def finish(self) -> Calendar:
        """The whole calendar, without its seasons if they cannot place the year."""
        seasons = {start["season"] for start in self.seasons}
        if seasons and not {"winter", "summer"} <= seasons:
            self.seasons.clear()
            self.left_out.append("the seasons, which lack a winter or a summer")
        return self.so_far()

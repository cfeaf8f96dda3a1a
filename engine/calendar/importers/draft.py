"""A calendar that is being put together from another tool's file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta

from engine.calendar.festivals import Festival
from engine.calendar.importers.names import tidy
from engine.calendar.importers.own_seasons import usual_seasons
from engine.calendar.leaps import Leap
from engine.calendar.model import Calendar, Date
from engine.calendar.parts import Anniversary, MoonReset
from engine.calendar.seasons import PossibleWinter, midwinter, midwinter_if
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.common.files.data_files import Document, convert
from engine.common.text import folded
from engine.weather.season import SeasonName

_MOST_MONTHS = 100
_MOST_MOONS = 20
_MOST_SEASONS = 20
_UNSET_MINUTES = 5  # Simple Calendar's presets start at 00:02

# Values in other tools' files, bounded so that work on them stays quick.
Whole = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Real = Annotated[float, Meta(ge=-1e12, le=1e12)]
T = TypeVar("T")
Several = Annotated[tuple[T, ...], Meta(max_length=100)]


class Holiday(NamedTuple):
    """Days with no weekday, which follow so many of a month's own."""

    name: str
    after: int
    days: int = 0
    leaps: Sequence[Leap] = ()


class DatedSeason(NamedTuple):
    """A season that lasts from a day number until the next one starts."""

    name: str
    kind: str  # the tool's word for it, if it has one
    starts_on: int


@dataclass
class Draft:
    """The parts of a calendar, shaped like our own file so as to be checked like it."""

    fields: Document
    months: list[Document] = field(default_factory=list)
    seasons: list[Document] = field(default_factory=list)
    moons: list[Document] = field(default_factory=list)
    festivals: list[Festival] = field(default_factory=list)  # on ordinary days
    left_out: list[str] = field(default_factory=list)
    possible_winters: list[PossibleWinter] = field(default_factory=list)
    today: Date | None = None
    time: int | None = None  # today's minute
    # Festivals come between a tool's months, so this has our position for each one.
    _positions: list[int] = field(default_factory=list)

    # Months

    def add_month(
        self,
        name: str,
        days: int,
        *,
        festival: bool = False,
        outside_week: bool = False,
        leaps: Sequence[Leap] = (),
        holidays: Sequence[Holiday] = (),
    ) -> str:
        """Add the tool's next month, and return the name that it was given.

        A holiday at its end disturbs no number in it, and so becomes a festival.
        """
        self._positions.append(len(self.months))
        month = self._append(name, days, leaps, festival, outside_week)
        own_days = month["days"] + sum(max(leap.days, 0) for leap in month["leaps"])
        for holiday in sorted(holidays, key=lambda holiday: holiday.after):
            if holiday.after >= own_days:
                self.add_festival(holiday.name, holiday.days, holiday.leaps)
            else:
                row = {"name": tidy(holiday.name, "Holiday"), "after": holiday.after}
                month["holidays"].append(row | _length(holiday.days, holiday.leaps))
        return str(month["name"])

    def add_festival(
        self,
        name: str,
        days: int,
        leaps: Sequence[Leap] = (),
        *,
        outside_week: bool = True,
    ) -> int:
        """Add days that the tool does not count as a month. Returns their position."""
        self._append(name, days, leaps, festival=True, outside_week=outside_week)
        return len(self.months) - 1

    def _append(
        self,
        name: str,
        days: int,
        leaps: Sequence[Leap],
        festival: bool,
        outside_week: bool,
    ) -> Document:
        if len(self.months) == _MOST_MONTHS:
            raise Refusal(
                f"A calendar can have at most {_MOST_MONTHS} months and festivals."
            )
        month = _length(days, leaps) | {
            "name": self._unused(tidy(name, f"Month {len(self.months) + 1}")),
            "festival": festival,
            "outside_week": outside_week,
            "holidays": [],
        }
        self.months.append(month)
        return month

    def _unused(self, name: str) -> str:
        """A month's name, with a number after it if it is already taken."""
        taken = {folded(month["name"]) for month in self.months}
        candidate = name
        count = 1
        while folded(candidate) in taken:
            count += 1
            candidate = f"{name} {count}"
        return candidate

    def date(self, year: int, month: int, day: int) -> Date:
        """A day, from 1, in one of the tool's months, from 0. It may run past that."""
        month = min(max(month, 0), len(self._positions) - 1)
        return Date(year, self._positions[month], day)

    def has_month(self, month: int) -> bool:
        """Whether the tool has a month with this number, from 0."""
        return 0 <= month < len(self._positions)

    # Weeks and days

    def set_weekdays(self, names: Sequence[str]) -> None:
        self.fields["weekdays"] = [
            tidy(name, f"Day {number}") for number, name in enumerate(names, start=1)
        ]

    def set_first_weekday(self, *, year: int, weekday: int) -> None:
        """Fix the weeks by the weekday, counted from 0, on which some year opens."""
        calendar = self.so_far()
        passed = calendar.weekdays_before(Date(calendar.year, month=0, day=1))
        passed -= calendar.weekdays_before(Date(year, month=0, day=1))
        self.fields["first_weekday"] = (weekday + passed) % calendar.week_length + 1

    def set_starting_weekdays(self, weekdays: list[int | None]) -> None:
        """Take the weekday, from 0, that each month in the week is set to start on."""
        if set(weekdays) == {0}:
            self.fields["week_restarts"] = True
        elif any(weekday is not None for weekday in weekdays):
            self.left_out.append("months that start on a set weekday")

    def set_clock(self, hours: int, minutes_an_hour: int, *, now: int = 0) -> None:
        """Take the length of the tool's day, and the minute of it that it has reached.

        A clock that is still at about midnight is taken as one that was never set.
        """
        if (hours, minutes_an_hour) != (DAY // HOUR, HOUR):
            self.left_out.append("the length of the day, which is 24 hours here")
        elif _UNSET_MINUTES <= now < DAY:
            self.time = now

    # The moons

    def add_moon(
        self, calendar: Calendar, name: str, *, cycle: float, new_on: float
    ) -> None:
        """Add a moon that is new at some day number."""
        days_into_year = new_on - calendar.new_year(calendar.year)
        first_month = Date(calendar.year, month=0, day=1)
        self.add_moon_from(calendar, name, cycle, first_month, new_after=days_into_year)

    def add_moon_from(
        self,
        calendar: Calendar,
        name: str,
        cycle: float,
        date: Date,
        *,
        new_after: float,
        reset: MoonReset | None = None,
        weekdays_only: bool = False,
    ) -> None:
        """Add a moon that is new so many days after a date begins."""
        name = tidy(name, f"Moon {len(self.moons) + 1}")
        if cycle < 1 or len(self.moons) == _MOST_MOONS:
            self.left_out.append(f"the moon {name}")
            return
        self.moons.append(
            {
                "name": name,
                "cycle": cycle,
                "phase": "new",
                "year": date.year,
                "month": calendar.months[date.month].name,
                "day": round((date.day - 1 + new_after) % cycle + 1, 4),
                "reset": reset,
                "weekdays_only": weekdays_only,
            }
        )

    # The seasons

    def add_seasons(self, calendar: Calendar, seasons: Sequence[DatedSeason]) -> None:
        """Add the seasons that are among the usual four, and place the cold by them."""
        in_order = sorted(
            seasons, key=lambda season: calendar.day_of_year(season.starts_on).day
        )
        usual = usual_seasons([(season.name, season.kind) for season in in_order])
        if "winter" not in usual:
            self._offer_winters(calendar, in_order)
            return

        for position, season in enumerate(usual):
            # Left out, it would count as more winter, and so move the cold.
            if season is None and usual[position - 1] == "winter":
                usual[position] = "spring"
        kinds = dict(zip(in_order, usual, strict=True))
        for each in seasons:
            self.add_season(calendar, each.name, kinds[each], starts_on=each.starts_on)

        if "summer" not in usual:
            with_winter = self.so_far()
            coldest = with_winter.number(midwinter(with_winter, calendar.year))
            self.fields["midwinter"] = calendar.anniversary(coldest)
            self.seasons.clear()
            self.left_out.append("the seasons' dates, as none of them is a summer")

    def _offer_winters(self, calendar: Calendar, in_order: list[DatedSeason]) -> None:
        if in_order:
            self.left_out.append("the seasons, as I can't tell which is winter")
        for season, following in pairwise([*in_order, *in_order[:1]]):
            start = midwinter_if(
                calendar, winter=season.starts_on, spring=following.starts_on
            )
            self.offer_winter(season.name, start)

    def offer_winter(self, name: str, its_midwinter: Anniversary) -> None:
        """Note a season that the GM may choose as winter."""
        if len(self.possible_winters) < _MOST_SEASONS:
            name = tidy(name, f"Season {len(self.possible_winters) + 1}")
            self.possible_winters.append(PossibleWinter(name, its_midwinter))

    def add_season(
        self,
        calendar: Calendar,
        name: str,
        season: SeasonName | None,
        *,
        starts_on: int,
    ) -> None:
        """Add a season as one of the usual four; or, if it is none, leave it out."""
        shown = tidy(name, "with no name")
        if not season:
            self.left_out.append(f"the season {shown}, which is none of the usual four")
        elif len(self.seasons) == _MOST_SEASONS:
            self.left_out.append(f"the season {shown}")
        else:
            start = calendar.anniversary(starts_on)
            self.seasons.append(
                {"season": season, "month": start.month, "day": start.day}
            )

    # The result

    def so_far(self) -> Calendar:
        """The calendar as it stands."""
        parts = {
            "months": self.months,
            "seasons": self.seasons,
            "moons": self.moons,
            "festivals": self.festivals,
        }
        return convert(self.fields | parts, Calendar)


def _length(days: int, leaps: Sequence[Leap]) -> Document:
    """Days and leap rules, without any rule that makes no year differ from another."""
    kept = []
    for leap in leaps:
        if leap.cycle == 1:
            days += leap.days_in(year=0)
        elif leap.days:
            kept.append(leap)
    return {"days": days, "leaps": kept}

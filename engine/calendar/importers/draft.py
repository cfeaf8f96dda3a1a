"""A calendar that is being put together from another tool's file."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta

from engine.calendar.model import Calendar, Date
from engine.common import limits
from engine.common.data_files import convert
from engine.common.errors import Refusal
from engine.common.text import folded
from engine.weather.season import SeasonName

Whole = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Real = Annotated[float, Meta(ge=-1e12, le=1e12)]
_MOST_MONTHS, _MOST_MOONS = 100, 20
_SEASON_WORDS: dict[str, SeasonName] = {
    "winter": "winter",
    "spring": "spring",
    "summer": "summer",
    "autumn": "autumn",
    "fall": "autumn",
}


def tidy(name: str | None, otherwise: str) -> str:
    return (
        " ".join("".join(max(c, " ") for c in name or "").split())[
            : limits.NAME_LENGTH - 4
        ]
        or otherwise
    )


@dataclass
class Draft:
    """`fields` is in the shape of our own file, and is checked like one."""

    fields: dict[str, Any]
    months: list[dict[str, Any]] = field(default_factory=list)
    seasons: list[dict[str, Any]] = field(default_factory=list)
    moons: list[dict[str, Any]] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    today: Date | None = None

    def add_month(self, name: str | None, days: int, **more: Any) -> None:
        if len(self.months) == _MOST_MONTHS:
            raise Refusal(
                f"A calendar can have at most {_MOST_MONTHS} months and festivals."
            )
        unique = name = tidy(name, f"Month {len(self.months) + 1}")
        taken, count = {folded(month["name"]) for month in self.months}, 1
        while folded(unique) in taken:
            count += 1
            unique = f"{name} {count}"
        self.months.append({"name": unique, "days": days, "leaps": [], **more})

    def set_weekdays(self, names: list[str]) -> None:
        self.fields["weekdays"] = [
            tidy(name, f"Day {number}") for number, name in enumerate(names, 1)
        ]

    def set_first_weekday(self, known_year: int, weekday: int) -> None:
        """From the weekday, counted from 0, on which some other year opens."""
        calendar = self.so_far()
        passed = calendar.weekdays_before(calendar.year) - calendar.weekdays_before(
            known_year
        )
        self.fields["first_weekday"] = (weekday + passed) % calendar.week_length + 1

    def add_moon(
        self, calendar: Calendar, name: str | None, cycle: float, new_on: float
    ) -> None:
        """`new_on` is a day number of the calendar."""
        name = tidy(name, f"Moon {len(self.moons) + 1}")
        if cycle < 1 or len(self.moons) == _MOST_MOONS:
            self.left_out.append(f"the moon {name}")
            return
        day = round(
            (new_on - calendar.number(Date(calendar.year, 0, 1))) % cycle + 1, 4
        )
        when = {"year": calendar.year, "month": calendar.months[0].name, "day": day}
        self.moons.append({"name": name, "cycle": cycle, "phase": "new", **when})

    def add_season(
        self, calendar: Calendar, number: int, name: str, hint: str = ""
    ) -> None:
        found = [
            season
            for word, season in _SEASON_WORDS.items()
            if word in folded(f"{name} {hint}")
        ]
        if found:
            _, month, day = calendar.date(number)
            self.seasons.append(
                {"season": found[0], "month": calendar.months[month].name, "day": day}
            )
        else:
            self.left_out.append(
                f"the season {tidy(name, 'with no name')}, which is none of the usual four"
            )

    def so_far(self) -> Calendar:
        return convert(
            {
                **self.fields,
                "months": self.months,
                "seasons": self.seasons,
                "moons": self.moons,
            },
            Calendar,
        )

    def finish(self) -> tuple[Calendar, Date | None]:
        if self.seasons and not {"winter", "summer"} <= {
            start["season"] for start in self.seasons
        }:
            self.seasons.clear()
            self.left_out.append("the seasons, which lack a winter or a summer")
        calendar = self.so_far()
        return calendar, self.today and calendar.date(calendar.number(self.today))

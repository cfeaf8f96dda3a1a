"""Exports from Fantasy-Calendar."""

from itertools import accumulate
from typing import Any

from msgspec import Struct, field

from engine.calendar.importers.draft import Draft, Real, Whole, tidy
from engine.calendar.model import Calendar, Date
from engine.common.data_files import convert


class Timespan(Struct):
    length: Whole
    name: str | None = None
    type: str = "month"
    interval: Whole = 1
    offset: Whole = 0
    week: list[str] | None = None


class LeapDay(Struct):
    timespan: Whole
    interval: str | Whole
    name: str | None = None
    offset: Whole = 0
    intercalary: bool = False
    day: Whole = 0  # an intercalary day follows this one
    adds_week_day: bool = False


class YearData(Struct):
    timespans: list[Timespan]
    global_week: list[str] = field(default_factory=list)
    leap_days: list[LeapDay] = field(default_factory=list)
    first_day: Whole = 1
    overflow: bool = True


class Moon(Struct):
    name: str | None = None
    cycle: Real | None = None
    shift: Real | None = None
    custom_phase: bool = False
    hidden: bool = False


class Season(Struct):
    name: str = ""
    transition_length: Real = 0
    duration: Real = 0
    timespan: Whole = 0
    day: Whole = 1


class SeasonSettings(Struct):
    season_offset: Real = 0
    periodic_seasons: bool = True


class Seasons(Struct):
    data: list[Season] = field(default_factory=list)
    global_settings: SeasonSettings = field(default_factory=SeasonSettings)


class Clock(Struct):
    enabled: bool = False
    hours: Whole | None = 24


class Settings(Struct):
    year_zero_exists: bool = False


class Static(Struct):
    year_data: YearData
    moons: list[Moon] = field(default_factory=list)
    seasons: Seasons = field(default_factory=Seasons)
    eras: list[Any] = field(default_factory=list)
    clock: Clock = field(default_factory=Clock)
    settings: Settings = field(default_factory=Settings)


class Now(Struct):
    year: Whole = 1
    timespan: Whole = 0
    day: Whole = 1


class Export(Struct):
    static_data: Static
    name: str | None = None
    dynamic_data: Now = field(default_factory=Now)
    events: list[Any] = field(default_factory=list)


def read(document: dict[str, Any]) -> Draft:
    export = convert(document, Export)
    static, now = export.static_data, export.dynamic_data
    year = static.year_data
    draft = Draft(
        {
            "name": tidy(export.name, "Imported"),
            "year": now.year,
            "week_restarts": not year.overflow,
        }
    )
    draft.set_weekdays(year.global_week)
    firsts = [
        _add_timespan(draft, number, timespan, year.leap_days)
        for number, timespan in enumerate(year.timespans)
    ]
    first_year = 0 if static.settings.year_zero_exists else 1
    draft.set_first_weekday(first_year, year.first_day - 1)

    def date(timespan: int, day: int) -> Date:
        return Date(now.year, firsts[min(max(timespan, 0), len(firsts) - 1)], day)

    calendar, draft.today = draft.so_far(), date(now.timespan, now.day)
    epoch = calendar.number(Date(first_year, 0, 1))
    for moon in static.moons:
        if moon.hidden or moon.custom_phase:
            draft.left_out.append(
                f"the {'hidden' if moon.hidden else 'custom-phase'} moon {tidy(moon.name, '')}"
            )
        else:
            draft.add_moon(
                calendar, moon.name, moon.cycle or 0, epoch + (moon.shift or 0) + 0.5
            )
    if static.seasons.global_settings.periodic_seasons:
        _add_periodic_seasons(draft, calendar, static.seasons, epoch)
    else:
        for season in static.seasons.data[:20]:
            draft.add_season(
                calendar,
                calendar.number(date(season.timespan, season.day)),
                season.name,
            )
    odd_clock = static.clock.enabled and static.clock.hours != 24
    extras = {
        "events": export.events,
        "eras": static.eras,
        "the length of the day, which is 24 hours here": odd_clock,
    }
    draft.left_out += [name for name, present in extras.items() if present]
    return draft


def _add_timespan(
    draft: Draft, number: int, timespan: Timespan, leap_days: list[LeapDay]
) -> int:
    """Returns the place of the month, or of the leap day that opens it, which the file counts as its day 1."""

    def add_festival(leap: LeapDay) -> None:
        always = str(leap.interval).strip() == "1"
        draft.add_month(
            leap.name,
            int(always),
            festival=True,
            outside_week=True,
            leaps=[] if always else [rule(leap)],
        )

    def rule(leap: LeapDay) -> dict[str, Any]:
        return {"every": str(leap.interval), "offset": leap.offset}

    first, own = (
        len(draft.months),
        [leap for leap in leap_days if leap.timespan == number],
    )
    for leap in own:
        if leap.intercalary and leap.day <= 0:
            add_festival(leap)
    leaps = [rule(leap) for leap in own if not leap.intercalary]
    if timespan.interval > 1:
        leaps.append(
            {
                "every": str(timespan.interval),
                "offset": timespan.offset,
                "days": timespan.length,
            }
        )
    festival = timespan.type == "intercalary"
    draft.add_month(
        timespan.name,
        0 if timespan.interval > 1 else timespan.length,
        festival=festival,
        outside_week=festival,
        leaps=leaps,
    )
    if timespan.week or any(leap.adds_week_day for leap in own):
        draft.left_out.append(f"the special week of {draft.months[-1]['name']}")
    for leap in own:
        if leap.intercalary and leap.day > 0:
            add_festival(leap)
            if leap.day < timespan.length:
                draft.left_out.append(
                    f"the mid-month place of {draft.months[-1]['name']}, which now follows its month"
                )
    return first


def _add_periodic_seasons(
    draft: Draft, calendar: Calendar, seasons: Seasons, epoch: int
) -> None:
    *starts, total = [
        0,
        *accumulate(
            season.transition_length + season.duration for season in seasons.data[:20]
        ),
    ]
    new_year = calendar.number(Date(calendar.year, 0, 1))
    if not starts:
        return
    if abs(total - sum(calendar.lengths(calendar.year))) > 2 or total <= 0:
        draft.left_out.append("the seasons, which do not repeat once a year")
        return
    for season, start in zip(seasons.data, starts, strict=False):
        day = (epoch + seasons.global_settings.season_offset + start - new_year) % total
        draft.add_season(calendar, new_year + int(day), season.name)

"""Calendarium, the Obsidian plugin: a vault's `data.json`, or one exported calendar.

The classes follow its JSON, in which months count from 0 and days from 1.
"""

from itertools import zip_longest
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from engine.calendar.importers import leap_rules
from engine.calendar.importers.draft import DatedSeason, Draft, Real, Several, Whole
from engine.calendar.importers.events import add_events
from engine.calendar.importers.names import tidy
from engine.calendar.importers.peaks import Peak, add_peaks, periodic_starts
from engine.calendar.importers.timespans import AddedDay, Timespan, add_timespan
from engine.calendar.importers.tools.calendarium_events import (
    Event,
    EventJudge,
    open_categories,
)
from engine.calendar.leaps import Leap
from engine.calendar.model import Calendar, Date
from engine.common.errors import Refusal
from engine.common.files.data_files import Document, convert


class Condition(Struct):
    """Every so many years; or, if it is exclusive, not then."""

    interval: Whole = 0
    exclusive: bool = False


class LeapDay(Struct):
    """A day that is added to a month in some years, or in all."""

    timespan: Whole = 0
    name: str = ""
    interval: Annotated[tuple[Condition, ...], Meta(max_length=8)] = ()
    offset: Whole = 0
    intercalary: bool = False
    after: Whole = 0  # an intercalary day follows this one, or else the last


class Weekday(Struct):
    name: str = ""


class Moon(Struct):
    """A moon, which is new `offset` days after year 1 begins."""

    name: str = ""
    cycle: Real = 0
    offset: Real = 0


class When(Struct):
    year: Whole = 1
    month: Whole = 0
    day: Whole = 1


class Era(Struct, rename="camel"):
    date: When = field(default_factory=When)
    ends_year: bool = False
    is_starting_era: bool = False


class Static(Struct, rename="camel"):
    """The months, the week and the moons."""

    months: Several[Timespan]
    weekdays: Several[Weekday] = ()
    first_week_day: Whole = 0
    offset: Whole = 0  # added to the weekday
    overflow: bool = True  # whether weeks run on from month to month
    leap_days: Several[LeapDay] = ()
    moons: Several[Moon] = ()
    eras: Several[Era] = ()
    use_custom_years: bool = False


class Season(Struct, rename="camel"):
    """A season, given either by its length or by its date."""

    name: str = ""
    kind: str = ""
    peak: Real = 0  # days at its height
    duration: Real = 0  # days turning into the next
    weather_offset: Real = 0
    month: Whole = 0
    day: Whole = 1


class Seasonal(Struct):
    seasons: Several[Season] = ()
    type: str = "Periodic"
    offset: Real = 0


class Source(Struct):
    """One calendar."""

    static: Static
    id: Any = None
    name: str = ""
    current: When = field(default_factory=When)
    seasonal: Seasonal = field(default_factory=Seasonal)
    events: tuple[Any, ...] = ()
    categories: Any = ()


class Vault(Struct, rename="camel"):
    """The plugin's `data.json`."""

    calendars: Several[Source]
    default_calendar: Any = None


def read_vault(document: Document) -> Draft:
    """A vault's default calendar, or else its first, as a draft of our own."""
    vault = convert(document, Vault)
    if not vault.calendars:
        raise Refusal("That Calendarium vault has no calendar in it.")
    defaults = [each for each in vault.calendars if each.id == vault.default_calendar]
    source = (defaults or vault.calendars)[0]
    draft = _draft_of(source)
    if len(vault.calendars) > 1:
        draft.left_out.append(f"every calendar but {draft.fields['name']}")
    return draft


def read(document: Document) -> Draft:
    """An exported calendar as a draft of our own."""
    return _draft_of(convert(document, Source))


def _draft_of(source: Source) -> Draft:
    static = source.static
    now = source.current
    draft = Draft(
        {
            "name": tidy(source.name, "Imported"),
            "year": now.year,
            "week_restarts": not static.overflow,
        }
    )
    for number, month in enumerate(static.months):
        added = [
            _added_day(leap, month)
            for leap in static.leap_days
            if leap.timespan == number
        ]
        add_timespan(draft, month, added)
    draft.set_weekdays([weekday.name for weekday in static.weekdays])

    calendar = draft.so_far()
    draft.today = draft.date(now.year, now.month, now.day)
    _set_first_weekday(draft, calendar, static)
    _add_moons(draft, calendar, static.moons)
    _add_seasons(draft, calendar, source.seasonal)
    judge = EventJudge(draft, calendar, open_categories(source.categories))
    add_events(draft, source.events, Event, judge)
    draft.left_out += _unsupported(source)
    return draft


def _added_day(leap: LeapDay, month: Timespan) -> AddedDay:
    years = _leap_years(leap)
    if month.interval > 1:
        years = leap_rules.both(years, month.years)
    return AddedDay(leap.name, years, leap.intercalary, leap.after or month.length)


def _leap_years(leap: LeapDay) -> Leap:
    """The years that meet any condition, and not an exclusive one next above it."""
    conditions = [each for each in leap.interval if each.interval > 0]
    if not conditions:
        return leap_rules.NEVER
    conditions.sort(key=lambda condition: condition.interval)

    def comes_in(year: int) -> bool:
        def meets(condition: Condition) -> bool:
            return (year - leap.offset) % condition.interval == 0

        if conditions[0].exclusive and not meets(conditions[0]):
            return True
        for condition, above in zip_longest(conditions, conditions[1:]):
            barred = above and above.exclusive and meets(above)
            if meets(condition) and not condition.exclusive and not barred:
                return True
        return False

    clauses = [
        f"!{each.interval}" if each.exclusive else str(each.interval)
        for each in reversed(conditions)
    ]
    likely = leap_rules.every(",".join(clauses), leap.offset)
    return leap_rules.checked_against(comes_in, likely)


def _first_year(calendar: Calendar) -> int:
    """The year that the tool counts from. Looking back, it passes over year 0."""
    return 1 if calendar.year >= 1 else 0


def _set_first_weekday(draft: Draft, calendar: Calendar, static: Static) -> None:
    # After an era that ends a year, the tool lays out weeks as it did from year 1.
    ended = [
        era.date.year
        for era in static.eras
        if era.ends_year and not era.is_starting_era and era.date.year < calendar.year
    ]
    like_year = calendar.year - min(ended, default=0)
    passed = calendar.weekdays_before(Date(like_year, month=0, day=1))
    passed -= calendar.weekdays_before(Date(_first_year(calendar), month=0, day=1))
    weekday = static.first_week_day + static.offset + passed
    draft.set_first_weekday(year=calendar.year, weekday=weekday)


def _add_moons(draft: Draft, calendar: Calendar, moons: tuple[Moon, ...]) -> None:
    """Add moons that count only the days with a weekday, as the tool's do."""
    first_day = Date(_first_year(calendar), month=0, day=1)
    has_other_days = any(
        month.outside_week or month.holidays for month in calendar.months
    )
    for moon in moons:
        draft.add_moon_from(
            calendar,
            moon.name,
            moon.cycle,
            first_day,
            new_after=moon.offset + 0.5,
            weekdays_only=has_other_days,
        )


def _add_seasons(draft: Draft, calendar: Calendar, seasonal: Seasonal) -> None:
    seasons = seasonal.seasons
    if seasonal.type == "Dated":
        dated = []
        for season in seasons:
            start = calendar.number(draft.date(calendar.year, season.month, season.day))
            dated.append(DatedSeason(season.name, season.kind, start))
        draft.add_seasons(calendar, dated)
        return

    lengths = [season.peak + season.duration for season in seasons]
    first_start = calendar.new_year(_first_year(calendar)) + seasonal.offset
    starts = periodic_starts(draft, calendar, lengths, first_start=first_start)
    peaks = [
        Peak(season.name, season.kind, starts_on=start, days=season.peak)
        for season, start in zip(seasons, starts, strict=False)
    ]
    lag = max((season.weather_offset for season in seasons), default=0)
    add_peaks(draft, calendar, peaks, cold_lag=lag)


def _unsupported(source: Source) -> list[str]:
    """What the file has that our calendars do not."""
    found = []
    if source.static.eras:
        found.append("eras")
    if source.static.use_custom_years:
        found.append("the names of the years")
    if any(month.interval > 1 for month in source.static.months):
        found.append("its own count of weekdays and moons across leap months")
    if source.current.year < 0:
        found.append("the step from year −1 to year 1")
    return found

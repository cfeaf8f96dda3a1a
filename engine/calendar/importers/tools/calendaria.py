"""Calendaria's calendars and exports, and Foundry's own, which it extends."""

import re

from engine.calendar.importers import leap_rules
from engine.calendar.importers.draft import (
    DatedSeason,
    Draft,
    Holiday,
)
from engine.calendar.importers.events import add_judged
from engine.calendar.importers.names import tidy
from engine.calendar.importers.phases import Phase, days_to_new_moon
from engine.calendar.importers.tools.calendaria_festivals import (
    Festival,
    judged,
    keys_hidden_by,
    place_in_a_month,
)
from engine.calendar.importers.tools.calendaria_file import (
    Era,
    Month,
    Moon,
    MoonPhase,
    Source,
    T,
)
from engine.calendar.leaps import Leap
from engine.calendar.model import Calendar
from engine.common.files.data_files import Document, convert

_NAMELESS = "Holiday"


def read(document: Document) -> Draft:
    """A Calendaria calendar as a draft of our own."""
    source = convert(document, Source)
    _count_seasons_from_zero(source)
    _count_festivals_from_zero(source)
    _hide_festivals_as_their_notes_do(source)
    now = source.current_date
    draft = Draft(
        {
            "name": tidy(source.name, "Imported"),
            "year": now.year if now else source.years.year_zero,
        }
    )
    _add_era(draft, _rows(source.eras))
    on_ordinary_days = _add_months(draft, source)
    draft.set_weekdays([weekday.name for weekday in _rows(source.days.values)])
    draft.set_first_weekday(
        year=source.years.year_zero, weekday=source.years.first_weekday
    )

    calendar = draft.so_far()
    minute = 0
    if now:
        draft.today = now.as_date(draft)
        minute = now.hour * source.days.minutes_per_hour + now.minute
    draft.set_clock(source.days.hours_per_day, source.days.minutes_per_hour, now=minute)
    for moon in _rows(source.moons):
        _add_moon(draft, calendar, moon)
    _add_seasons(draft, calendar, source)
    lengths = [month.days for month in _months(source)]
    add_judged(
        draft, [judged(each, draft, calendar, lengths) for each in on_ordinary_days]
    )

    if source.years.names:
        draft.left_out.append("the names of the years")
    if source.cycles:
        draft.left_out.append("cycles")
    if source.notes:
        draft.left_out.append("notes")
    return draft


def _rows(keyed: dict[str, T] | tuple[T, ...]) -> list[T]:
    if isinstance(keyed, dict):
        return list(keyed.values())
    return list(keyed)


def _older_festivals(source: Source) -> list[Festival]:
    return [each for each in _rows(source.festivals) if each.day is not None]


def _count_festivals_from_zero(source: Source) -> None:
    """Renumber an older file's festivals, as the module does on loading."""
    for festival in _older_festivals(source):
        festival.day_of_month = (festival.day or 1) - 1
        festival.month = max(festival.month - 1, 0)
        if festival.day_of_year:
            festival.day_of_year -= 1


def _hide_festivals_as_their_notes_do(source: Source) -> None:
    if isinstance(source.festivals, dict):
        for key in keys_hidden_by(source.notes) & source.festivals.keys():
            source.festivals[key].visibility = "hidden"


def _count_seasons_from_zero(source: Source) -> None:
    """Renumber seasons that go by their months' numbers, from 1."""
    if not _seasons_count_from_one(source):
        return
    positions: dict[int, int] = {}
    for position, month in enumerate(_rows(source.months.values)):
        positions.setdefault(month.ordinal or position + 1, position)
    for season in _rows(source.seasons.values):
        if season.month_start:
            season.month_start = positions.get(
                season.month_start, season.month_start - 1
            )
            season.day_start = max(season.day_start - 1, 0)


def _seasons_count_from_one(source: Source) -> bool:
    """Whether it is Foundry's own file, or an older one of the module's."""
    seasons = source.seasons.values
    if any(0 in (season.month_start, season.month_end) for season in _rows(seasons)):
        return False
    return isinstance(seasons, tuple) or bool(_older_festivals(source))


def _add_era(draft: Draft, eras: list[Era]) -> None:
    """Take an era's letters, if it is the only one and keeps the years' own numbers."""
    if len(eras) == 1 and eras[0].start_year in (0, 1):
        draft.fields["era"] = tidy(eras[0].abbreviation) or None
    elif eras:
        draft.left_out.append("eras")


def _leap_years(source: Source) -> Leap:
    config = source.leap_year_config
    simple = source.years.leap_year
    match config.rule:
        case "none" if simple.leap_interval > 0:
            return leap_rules.every(simple.leap_interval, simple.leap_start)
        case "simple" if config.interval > 0:
            return leap_rules.every(config.interval, config.start)
        case "gregorian":
            return leap_rules.every(leap_rules.GREGORIAN, config.start)
        case "custom" if config.pattern:
            return _by_vote(leap_rules.every(config.pattern, config.start))
        case "cycle":
            positions = map(int, re.findall(r"\d{1,9}", config.pattern))
            years = [position - config.start for position in positions]
            return leap_rules.in_cycle(config.interval, years)
    return leap_rules.NEVER


def _by_vote(rule: Leap) -> Leap:
    """The years in which more of a rule's intervals say yes than no."""

    def wins(year: int) -> bool:
        votes = [
            interval.applies
            for interval in rule.intervals
            if (year - interval.offset) % interval.years == 0
        ]
        return votes.count(True) > votes.count(False)

    return leap_rules.checked_against(wins, rule)


def _months(source: Source) -> list[Month]:
    year = source.days.days_per_year
    return _rows(source.months.values) or [Month(days=year, leap_days=year + 1)]


def _add_months(draft: Draft, source: Source) -> list[Festival]:
    """Add the months, and the festivals that pause the week. Returns the others."""
    months = _months(source)
    festivals = _rows(source.festivals)
    apart = [festival for festival in festivals if not festival.counts_for_weekday]
    for festival in apart:
        place_in_a_month(festival, [month.days for month in months])
    apart.sort(key=lambda festival: festival.day_of_month)

    leap_years = _leap_years(source)
    added = []
    for number, month in enumerate(months):
        own = [festival for festival in apart if festival.month == number]
        added += _add_month(draft, month, [] if month.is_festival else own, leap_years)
    draft.set_starting_weekdays(
        [month.starting_weekday for month in months if not month.is_festival]
    )
    # A hidden one is returned even if it was added, to be counted as left out.
    return [each for each in festivals if each.is_hidden or each not in added]


def _add_month(
    draft: Draft, month: Month, festivals: list[Festival], leap_years: Leap
) -> list[Festival]:
    """Add a month, whose length includes those of its days that have no weekday.

    Returns the festivals that became its holidays.
    """
    leap_length = month.days if month.leap_days is None else month.leap_days
    # What is left of the month for ordinary days, in a usual year and in a leap year.
    usual = month.days
    in_leap_year = leap_length
    holidays = []
    added = []
    for festival in festivals:
        # The weeks depend on its days, so a hidden one loses only its name.
        name = _NAMELESS if festival.is_hidden else festival.name
        days = 0 if festival.leap_year_only else festival.duration
        leap_days = festival.leap_duration or festival.duration
        earlier_days = leap_length - in_leap_year
        after = festival.day_of_month - earlier_days
        fits = 0 <= after <= min(usual - days, in_leap_year - leap_days)
        # Ours follows the same ordinary day every year, and theirs keeps its number.
        stays_put = not days or earlier_days == month.days - usual
        if fits and stays_put:
            leap = leap_rules.adding(leap_days - days, leap_years)
            holidays.append(Holiday(name, after, days, [leap]))
            added.append(festival)
            usual -= days
            in_leap_year -= leap_days
        else:
            name = tidy(name, "a festival")
            draft.left_out.append(f"the pause in the week for {name}")

    name = draft.add_month(
        month.name,
        usual,
        festival=month.is_festival,
        outside_week=month.is_festival,
        leaps=[leap_rules.adding(in_leap_year - usual, leap_years)],
        holidays=holidays,
    )
    if month.weekdays:
        draft.left_out.append(f"the special week of {name}")
    return added


def _add_moon(draft: Draft, calendar: Calendar, moon: Moon) -> None:
    if moon.hidden:
        draft.left_out.append(f"the hidden moon {tidy(moon.name)}")
        return
    if moon.phase_mode == "randomized":
        draft.left_out.append(f"the random moon {tidy(moon.name)}")
        return
    if moon.anchor_phases:
        draft.left_out.append(f"the anchored phases of {tidy(moon.name, 'the moon')}")

    cycle = moon.cycle_length
    phases = [
        Phase(phase.name, phase.icon, length=(phase.end - phase.start) * cycle)
        for phase in _rows(moon.phases) or _usual_phases()
    ]
    days_in = sum(phase.length for phase in phases[: moon.reference_phase])
    phases_begin = calendar.number(moon.reference_date.as_date(draft))
    new_on = phases_begin - days_in - moon.cycle_day_adjust
    new_on += days_to_new_moon(phases, cycle)
    draft.add_moon(calendar, moon.name, cycle=cycle, new_on=new_on)


def _usual_phases() -> list[MoonPhase]:
    """The phases of a moon that lists none: eight of one length, from new."""
    return [
        MoonPhase(
            "full" if position == 4 else "", start=position / 8, end=(position + 1) / 8
        )
        for position in range(8)
    ]


def _add_seasons(draft: Draft, calendar: Calendar, source: Source) -> None:
    seasons = _rows(source.seasons.values)
    year = sum(month.usual_days for month in calendar.months)
    # The module counts days of the year as if there were no leap days.
    usual_year = _usual_year(calendar)
    new_year = calendar.new_year(usual_year)

    dated = []
    periodic_start = source.seasons.offset
    for season in seasons:
        if source.seasons.type == "periodic":
            start = new_year + periodic_start % year
            periodic_start += season.duration or year // len(seasons)
        elif season.month_start is None:
            start = new_year + season.day_start
        else:
            date = draft.date(usual_year, season.month_start, season.day_start + 1)
            start = calendar.number(date)
        dated.append(DatedSeason(season.name, season.seasonal_type, start))
    draft.add_seasons(calendar, dated)

    solstice = source.daylight.winter_solstice
    if source.daylight.enabled and solstice is not None:
        draft.fields["shortest_day"] = calendar.anniversary(new_year + solstice % year)


def _usual_year(calendar: Calendar) -> int:
    """A year with no leap days, if there is one."""
    usual = tuple(month.usual_days for month in calendar.months)
    years = range(calendar.cycle)
    return next((year for year in years if calendar.lengths(year) == usual), 0)

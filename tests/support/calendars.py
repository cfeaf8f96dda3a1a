"""Made-up calendars in other tools' formats, and helpers for reading dates."""

import json

from engine.calendar.dates import Dates
from engine.calendar.files import preset, read_calendar
from engine.calendar.moons import moon_phase
from engine.calendar.reading.date_reader import read_date
from engine.calendar.seasons import seasons_from


def day_number(calendar, typed):
    """A calendar's number for a date that is typed in full."""
    date = read_date(Dates(calendar, epoch=0), typed, today=0, lean="this year")
    return calendar.number(date)


def dates_from(preset_name, first_day):
    """The dates of a campaign that starts on a typed day."""
    calendar = preset(preset_name)
    return Dates(calendar, epoch=day_number(calendar, first_day))


def phase_names(calendar, date):
    """The phase of each of a calendar's moons."""
    number = calendar.number(date)
    return [moon_phase(calendar, moon, number).name for moon in calendar.moons]


def days_with_phase(calendar, phase, *, year):
    """The days of a year, from 1, on which a calendar's first moon has a phase."""
    first = calendar.new_year(year)
    return [
        day + 1
        for day in range(calendar.year_length(year))
        if moon_phase(calendar, calendar.moons[0], first + day).name == phase
    ]


def leap_years(calendar, years):
    """Those of some years that are longer than the shortest of them."""
    shortest = min(map(calendar.year_length, years))
    return [year for year in years if calendar.year_length(year) > shortest]


def seasons_by_day(calendar):
    """Each day of a calendar's starting year as it is written, with its season."""
    first = calendar.new_year(calendar.year)
    numbers = range(first, first + calendar.year_length(calendar.year))
    days = [calendar.written(calendar.date(number), year=False) for number in numbers]
    return dict(zip(days, seasons_from(calendar, first, southern=False), strict=False))


def shortest_day(calendar):
    """The day on which the sun is at the tables' shortest, which is mid-December."""
    seasons = seasons_by_day(calendar)
    return min(seasons, key=lambda day: abs(seasons[day].position - 11))


def season_starts(calendar):
    """Each season's first day, by the season."""
    return {start.season: f"{start.day} {start.month}" for start in calendar.seasons}


def today_of(file):
    """An imported file's present day, with its weekday."""
    return Dates(file.calendar, file.calendar.number(file.today)).with_weekday(0)


def read_export(document):
    """What is made of one of the documents below, when it is uploaded as JSON."""
    return read_calendar(json.dumps(document, ensure_ascii=False))


def fantasy_calendar(**year_data):
    """An export from Fantasy-Calendar. Keywords replace parts of its `year_data`."""
    week = ["Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Gorse", "Hazel"]
    leap_day = {
        "name": "Spare",
        "intercalary": False,
        "timespan": 3,
        "interval": "400,!100,4",
        "offset": 0,
        "day": 0,
    }
    usual_year_data = {
        "first_day": 3,
        "overflow": True,
        "global_week": week,
        "timespans": [
            _timespan("Thaw", days=40),
            _timespan("Lantern Night", days=2, kind="intercalary"),
            _timespan("Blaze", days=40),
            _timespan("Rime", days=38),
        ],
        "leap_days": [leap_day],
    }
    return {
        "name": "Marsh Reckoning",
        "static_data": {
            "year_data": usual_year_data | year_data,
            "moons": [
                {"name": "Pearl", "cycle": 20, "shift": 5},
                {"name": "Unseen", "cycle": 9, "shift": 0, "hidden": True},
            ],
            "seasons": {
                "data": [
                    {"name": name, "transition_length": 30, "duration": 0}
                    for name in ("Spring", "Summer", "Fall", "Winter")
                ],
                "global_settings": {"season_offset": 0, "periodic_seasons": True},
            },
            "clock": {"enabled": False, "hours": 24, "minutes": 60},
            "eras": [{"name": "First Age"}],
            "settings": {"year_zero_exists": False},
        },
        "dynamic_data": {
            "year": 1,
            "timespan": 2,
            "day": 4,
            "hour": None,
            "minute": None,
        },
        "events": [],
    }


def _timespan(name, *, days, kind="month"):
    return {"name": name, "type": kind, "length": days, "interval": 1, "offset": 0}


def simple_calendar(leap_rule="custom"):
    """One calendar out of an export from Simple Calendar."""
    return {
        "name": "Tide Count",
        "currentDate": {"year": 303, "month": 2, "day": 0, "seconds": 0},
        "leapYear": {"rule": leap_rule, "customMod": 3},
        "months": [
            _month("Ebb", days=50, in_leap_years=51),
            _month("Slack Water", days=0, in_leap_years=1, intercalary=True),
            _month("Flow", days=50, in_leap_years=50),
        ],
        "weekdays": [{"name": name} for name in ("Net", "Oar", "Sail")],
        "year": {
            "numericRepresentation": 303,
            "postfix": " TC",
            "firstWeekday": 1,
            "yearZero": 303,
            "showWeekdayHeadings": True,
        },
        "moons": [
            {
                "name": "Lamp",
                "cycleLength": 10,
                "firstNewMoon": {
                    "yearReset": "none",
                    "year": 303,
                    "month": -1,
                    "day": 2,
                },
            }
        ],
        "seasons": [
            _season("The Long Dark", icon="winter", month=1, day=0),
            _season("High Summer", icon="none", month=0, day=0),
            _season("Monsoon", icon="none", month=0, day=20),
        ],
    }


def _month(name, *, days, in_leap_years, intercalary=False):
    return {
        "name": name,
        "numberOfDays": days,
        "numberOfLeapYearDays": in_leap_years,
        "intercalary": intercalary,
        "intercalaryInclude": False,
    }


def _season(name, *, icon, month, day):
    return {"name": name, "icon": icon, "startingMonth": month, "startingDay": day}


def donjon():
    """The JSON from donjon's calendar generator."""
    return {
        "year_len": 90,
        "months": ["Émber", "Hoar"],
        "month_len": {"Émber": 44, "Hoar": 46},
        "week_len": 4,
        "weekdays": ["Toil", "Toil", "Fair", "Rest"],
        "moons": ["Wisp"],
        "lunar_cyc": {"Wisp": 12.5},
        "lunar_shf": {"Wisp": 0},
        "year": 7,
        "first_day": 2,
        "notes": {},
    }


def donjon_without_names():
    """The same, with its months and its moon known only by number."""
    return donjon() | {
        "months": [],
        "month_len": {"0": 44, "1": 46},
        "moons": [],
        "lunar_cyc": {"0": 12.5},
        "lunar_shf": {"0": 0},
    }


def simple_calendar_version_1():
    """The same calendar, as version 1 exported it: on day 7 of Flow."""
    calendar = simple_calendar()
    for month, number in zip(calendar["months"], [1, -1, 2], strict=True):
        month["numericRepresentation"] = number
    [moon] = calendar["moons"]
    moon["firstNewMoon"] |= {"month": 2, "day": 3}
    return {
        "currentDate": {"year": 303, "month": 2, "day": 7, "seconds": 0},
        "leapYearSettings": calendar["leapYear"],
        "monthSettings": calendar["months"],
        "weekdaySettings": calendar["weekdays"],
        "yearSettings": calendar["year"],
        "moonSettings": [moon],
        "seasonSettings": [
            _season("Summer", icon="none", month=1, day=1),
            _season("Winter", icon="none", month=2, day=10),
        ],
    }


def _named(*names):
    return [{"name": name} for name in names]


def calendarium(**static):
    """One of Calendarium's calendars. Keywords replace parts of its `static`."""
    leap_day = {"name": "Leap Day", "timespan": 0, "interval": [{"interval": 4}]}
    usual = {
        "firstWeekDay": 1,
        "overflow": True,
        "weekdays": _named("Flint", "Slate", "Chalk"),
        "months": [_timespan("Sow", days=50), _timespan("Mow", days=50)],
        "leapDays": [leap_day],
        "moons": [{"name": "Opal", "cycle": 20, "offset": 3}],
        "eras": [],
    }
    return {
        "id": "ID_quarry",
        "name": "Quarry Years",
        "static": usual | static,
        "current": {"year": 6, "month": 1, "day": 7},
        "events": [],
    }


def keyed(*rows):
    """Rows under ids, as Calendaria keeps them. The ids are not in order."""
    return {f"id{len(rows) - place}": row for place, row in enumerate(rows)}


def calendaria():
    """A calendar from Calendaria."""
    phases = [
        "New",
        "Crescent",
        "Half",
        "Gibbous",
        "Full",
        "Gibbous",
        "Half",
        "Crescent",
    ]
    moon = {
        "name": "Ember",
        "cycleLength": 32,
        "referenceDate": {"year": 40, "month": 0, "dayOfMonth": 4},
        "phases": keyed(
            *(
                {"name": name, "start": place / 8, "end": (place + 1) / 8}
                for place, name in enumerate(phases)
            )
        ),
    }
    return {
        "name": "HEARTH.Calendar.HearthYears.Name",
        "years": {
            "yearZero": 40,
            "firstWeekday": 2,
            "leapYear": {"leapStart": 1, "leapInterval": 4},
        },
        "months": {
            "values": keyed(
                {"name": "HEARTH.Month.Kindle", "days": 50},
                {"name": "Bank", "days": 50, "leapDays": 51},
            )
        },
        "days": {"values": keyed(*_named("Log", "Peat", "Coal")), "hoursPerDay": 24},
        "seasons": {
            "values": keyed(
                {"name": "Glow", "seasonalType": "summer", "dayStart": 30},
                {"name": "HEARTH.Season.Winter", "dayStart": 80, "dayEnd": 29},
            )
        },
        "eras": keyed({"abbreviation": "HY", "startYear": 1, "endYear": None}),
        "moons": keyed(moon),
    }


def seasons_and_stars():
    """A calendar from Seasons & Stars."""
    moon = {
        "name": "Skiff",
        "cycleLength": 20,
        "firstNewMoon": {"year": 12, "month": 2, "day": 3},
        "phases": [
            {"icon": "new", "length": 1},
            {"icon": "waxing-crescent", "length": 9},
            {"icon": "full", "length": 1},
            {"icon": "waning-crescent", "length": 9},
        ],
    }
    return {
        "id": "harbour",
        "translations": {"de": {"label": "Hafen"}, "en": {"label": "Harbour Years"}},
        "year": {"epoch": 10, "currentYear": 12, "startDay": 1, "suffix": " HY"},
        "leapYear": {"rule": "custom", "interval": 5, "offset": 1, "month": "Moor"},
        "months": [{"name": "Launch", "days": 50}, {"name": "Moor", "days": 50}],
        "weekdays": _named("Rope", "Tar", "Keel"),
        "intercalary": [
            {
                "name": "Regatta",
                "after": "Launch",
                "days": 2,
                "countsForWeekdays": False,
            },
            {"name": "Blessing", "before": "Launch", "leapYearOnly": True},
        ],
        "moons": [moon],
        "seasons": [
            {"name": "Fair Winds", "icon": "summer", "startMonth": 1, "startDay": 20},
            {"name": "Winter", "startMonth": 2},
        ],
    }


def festival_dates(calendar, year=None):
    """The written days of each festival in a year, or else in the starting year."""
    year = calendar.year if year is None else year
    first = calendar.new_year(year)
    found = {}
    for date in map(calendar.date, range(first, first + calendar.year_length(year))):
        for name in calendar.festivals_on(date):
            found.setdefault(name, []).append(calendar.written(date, year=False))
    return found

"""Made-up calendars in other tools' formats, and helpers for reading dates."""

import json

from engine.calendar.date_reader import read_date
from engine.calendar.dates import Dates
from engine.calendar.files import preset, read_calendar
from engine.calendar.moons import moon_phase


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


def read_export(document):
    """What is made of one of the documents below, when it is uploaded as JSON."""
    return read_calendar(json.dumps(document))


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

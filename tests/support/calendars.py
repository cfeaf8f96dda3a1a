"""Made-up calendars in other tools' formats."""


def fantasy_calendar(**year_data):
    months = [
        ("Thaw", "month", 40),
        ("Lantern Night", "intercalary", 2),
        ("Blaze", "month", 40),
        ("Rime", "month", 38),
    ]
    return {
        "name": "Marsh Reckoning",
        "static_data": {
            "year_data": {
                "first_day": 3,
                "overflow": True,
                "global_week": [
                    "Ash",
                    "Birch",
                    "Cedar",
                    "Dogwood",
                    "Elm",
                    "Fir",
                    "Gorse",
                    "Hazel",
                ],
                "timespans": [
                    {
                        "name": name,
                        "type": kind,
                        "length": days,
                        "interval": 1,
                        "offset": 0,
                    }
                    for name, kind, days in months
                ],
                "leap_days": [
                    {
                        "name": "Spare",
                        "intercalary": False,
                        "timespan": 3,
                        "interval": "400,!100,4",
                        "offset": 0,
                        "day": 0,
                    }
                ],
            }
            | year_data,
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


def simple_calendar(rule="custom"):
    def month(name, days, leap_days, intercalary=False):
        return {
            "name": name,
            "numberOfDays": days,
            "numberOfLeapYearDays": leap_days,
            "intercalary": intercalary,
            "intercalaryInclude": False,
        }

    return {
        "name": "Tide Count",
        "currentDate": {"year": 303, "month": 2, "day": 0, "seconds": 0},
        "leapYear": {"rule": rule, "customMod": 3},
        "months": [
            month("Ebb", 50, 51),
            month("Slack Water", 0, 1, True),
            month("Flow", 50, 50),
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
            {
                "name": "The Long Dark",
                "icon": "winter",
                "startingMonth": 1,
                "startingDay": 0,
            },
            {
                "name": "High Summer",
                "icon": "none",
                "startingMonth": 0,
                "startingDay": 0,
            },
            {"name": "Monsoon", "icon": "none", "startingMonth": 0, "startingDay": 20},
        ],
    }


def donjon(named=True):
    months, moons = (["Émber", "Hoar"], ["Wisp"]) if named else ([], [])
    return {
        "year_len": 90,
        "months": months,
        "month_len": dict(zip(months or "01", (44, 46), strict=True)),
        "week_len": 4,
        "weekdays": ["Toil", "Toil", "Fair", "Rest"],
        "moons": moons,
        "lunar_cyc": {(moons or "0")[0]: 12.5},
        "lunar_shf": {(moons or "0")[0]: 0},
        "year": 7,
        "first_day": 2,
        "notes": {},
    }

import pytest

from engine.calendar.date_reader import read_date, suggest_dates
from engine.calendar.dates import Dates
from engine.calendar.files import preset
from engine.calendar.time_reader import TimeReader
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.weather.sun import Sun


def keeper(name="gregorian", today="31 January 2024"):
    calendar = preset(name)
    epoch = calendar.number(read_date(Dates(calendar, 0), today, 0, "this year"))
    return TimeReader(
        Dates(calendar, epoch), 8 * HOUR, lambda day: Sun(400 + day, 1100 + day)
    )


@pytest.mark.parametrize(
    ("spellings", "minutes"),
    [
        (
            [
                "3d",
                "3 days",
                "72h",
                "3D",
                " 3 d ",
                "three days",
                "in 3 days",
                "+3d",
                "2d24h",
            ],
            3 * DAY,
        ),
        (
            [
                "1d 12h",
                "1.5 days",
                "1,5 days",
                "1 day, 12 hours",
                "1 day and 12 hrs",
                "36 hours",
                "a day and a half",
                "36 hrs.",
            ],
            36 * HOUR,
        ),
        (["2 weeks", "2w", "a fortnight"], 14 * DAY),
        (["3 turns", "30 rounds", "30 min", "half an hour", ".5h"], 30),
        (["1h 30m", "1h30m", "1h30", "90 minutes"], 90),
        (["noon", "12:00", "12 pm", "until noon"], 4 * HOUR),
        (["dusk", "Sunset"], 1100 - 480),
        (
            ["dawn", "tomorrow at dawn", "1d dawn", "next dawn", "tomorrow morning"],
            DAY + 401 - 480,
        ),
        (["midnight", "12am", "today midnight"], 16 * HOUR),
        (["08:00", "tomorrow", "a day"], DAY),
        (
            [
                "1 month",
                "next month",
                "29 February",
                "feb 29",
                "2024-02-29",
                "29/2/2024",
            ],
            29 * DAY,
        ),
        (["1 year", "12 months"], 366 * DAY),
    ],
)
def test_spellings_of_a_duration(spellings, minutes):
    assert [keeper().later(typed) - 480 for typed in spellings] == [minutes] * len(
        spellings
    )


@pytest.mark.parametrize(
    ("name", "today", "typed", "moment"),
    [
        ("gregorian", "31 January 2024", "15 June 1492", "15 June 1492, 08:00"),
        (
            "gregorian",
            "31 January 2024",
            "June 15th, 2025 at 2:30 pm",
            "15 June 2025, 14:30",
        ),
        ("gregorian", "31 January 2024", "2024-06-15T14:30", "15 June 2024, 14:30"),
        ("gregorian", "31 January 2024", "Monday 1 January", "1 January 2025, 08:00"),
        ("gregorian", "1 March 2024", "29 February", "29 February 2028, 08:00"),
        ("harptos", "1 Hammer 1493", "3rd of Mirtul", "3 Mirtul 1493 DR, 08:00"),
        ("harptos", "1 Hammer 1493", "midsummer", "Midsummer 1493 DR, 08:00"),
        ("harptos", "1 Hammer 1493", "Shieldmeet", "Shieldmeet 1496 DR, 08:00"),
        (
            "harptos",
            "1 Hammer 1493",
            "the feast of the moon 1494 DR",
            "Feast of the Moon 1494 DR, 08:00",
        ),
        ("harptos", "1 Hammer 1493", "1 week", "11 Hammer 1493 DR, 08:00"),
        ("harptos", "15 Hammer 1493", "1 month", "15 Alturiak 1493 DR, 08:00"),
        ("harptos", "1 Hammer 1493", "1493-02-01", "1 Alturiak 1493 DR, 08:00"),
        ("harptos", "Midwinter 1493", "1 month", "30 Alturiak 1493 DR, 08:00"),
        ("greyhawk", "1 Fireseek 591", "5 READYREAT", "5 Ready'reat 591 CY, 08:00"),
        ("greyhawk", "1 Fireseek 591", "Ready’reat 5", "5 Ready'reat 591 CY, 08:00"),
        ("exandria", "1 Horisal 835", "2 quén'pillar", "2 Quen'pillar 835 PD, 08:00"),
        ("exandria", "1 Horisal 835", "1 year", "1 Horisal 836 PD, 08:00"),
    ],
)
def test_dates_as_people_type_them(name, today, typed, moment):
    time = keeper(name, today)
    assert time.dates.moment(time.later(typed)) == moment


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("3", "3d for days"),
        ("3m", "minutes or months"),
        ("-3d", "only runs forward"),
        ("3d6", "can't read"),
        ("soon", "Try 3d"),
        ("31 June", "June has 30 days"),
        ("29 February 2023", "28 days in 2023"),
        ("01/02/2024", "1 February 2024 or 2 January 2024"),
        ("2024-13-01", "12 months"),
        ("25:00", "no such time"),
    ],
)
def test_what_is_unclear_is_asked_about(typed, reason):
    with pytest.raises(Refusal, match=reason):
        keeper().later(typed)


def test_an_abbreviation_that_fits_two_months_is_asked_about():
    with pytest.raises(Refusal, match="Eleasis or Eleint"):
        keeper("harptos", "1 Hammer 1492").later("3 Ele")


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("yesterday", -1),
        ("today", 0),
        ("3 days ago", -3),
        ("3d", -3),
        ("25 December", -37),
        ("1 month ago", -31),
    ],
)
def test_looking_back(typed, day):
    assert keeper().earlier_day(typed) == day


def test_suggestions_use_the_calendars_own_names():
    dates = keeper("harptos", "1 Hammer 1492").dates
    assert suggest_dates(dates, "12 mi", 0) == ["Midwinter", "12 Mirtul", "Midsummer"]
    assert suggest_dates(dates, "24:00", 0) == suggest_dates(dates, "3d", 0) == []
    assert suggest_dates(dates, "moon", 0) == ["Feast of the Moon"]

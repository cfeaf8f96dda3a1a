"""Festivals' names as times. Unless a test says otherwise, it is 08:00."""

import pytest
from msgspec import structs

from engine.calendar.dates import Dates
from engine.calendar.festivals import Festival
from engine.calendar.files import PRESETS, preset, read_toml
from engine.calendar.model import Date
from engine.calendar.reading.date_reader import read_new_today, suggest_festivals
from engine.calendar.reading.time_reader import TimeReader
from engine.common.clock import DAY, HOUR
from engine.common.errors import Refusal
from engine.weather.sun import Sun
from tests.support.calendars import dates_from

NOW = 8 * HOUR


def reader_for(dates):
    return TimeReader(dates, NOW, lambda day: Sun(rise=6 * HOUR, set=18 * HOUR))


def reader(name, today):
    return reader_for(dates_from(name, today))


def gregorian_reader(*festivals):
    """A reader on 31 January 2025, with these festivals alone."""
    dates = dates_from("gregorian", "31 January 2025")
    calendar = structs.replace(dates.calendar, festivals=festivals)
    return reader_for(Dates(calendar, dates.epoch))


def later(times, typed):
    return times.dates.moment(times.later(typed))


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        ("Longnight", "15 Abadius 4725 AR, 08:00"),
        ("until the LONGNIGHT.", "15 Abadius 4725 AR, 08:00"),
        ("Longnight dusk", "15 Abadius 4725 AR, 18:00"),
        ("the night of Longnight", "15 Abadius 4725 AR, 18:00"),
        ("an hour before dawn on longnight", "15 Abadius 4725 AR, 05:00"),
        ("Longnight 4730", "15 Abadius 4730 AR, 08:00"),
        ("Longnight, 4730 AR at 9 pm", "15 Abadius 4730 AR, 21:00"),
        ("night of the pale", "31 Kuthona 4724 AR, 08:00"),
        ("The Night of the Pale, midnight", "31 Kuthona 4724 AR, 00:00"),
        ("archers day noon", "3 Erastus 4724 AR, 12:00"),
        ("Seven Veils", "23 Neth 4724 AR, 08:00"),
    ],
)
def test_a_festival_is_a_day(typed, moment):
    assert later(reader("golarion", "1 Desnus 4724"), typed) == moment


@pytest.mark.parametrize("name", PRESETS)
def test_every_festival_of_a_preset_can_be_typed(name):
    calendar = preset(name)
    times = reader_for(Dates(calendar, calendar.new_year(calendar.year)))
    for festival in calendar.festivals:
        bare = festival.name.removeprefix("The ")
        for typed in (bare.upper(), f"the {bare} at 08:30"):
            date = times.dates.date(times.later(typed) // DAY)
            assert date[1:] == (calendar.position_of(festival.month), festival.day)


def test_something_lasts_through_all_of_a_festival():
    times = reader("eberron", "1 Vult 998")
    start = times.start("Long Shadows")
    assert (start, times.end("Long Shadows", start)) == (25 * DAY, 28 * DAY)


def test_during_a_festival():
    times = reader("eberron", "27 Vult 998")
    assert times.start("Long Shadows") == NOW
    assert times.earlier_day("Long Shadows") == -1
    assert times.earlier_day("last Long Shadows") == -1 - 336
    assert later(times, "Long Shadows dusk") == "27 Vult 998 YK, 18:00"
    assert later(times, "Long Shadows dawn") == "28 Vult 998 YK, 06:00"
    assert later(times, "Long Shadows") == "26 Vult 999 YK, 08:00"


def test_today_can_be_called_a_festival_of_this_year():
    dates = dates_from("eberron", "1 Vult 998")
    assert read_new_today(dates, "hunt", 0) == Date(998, 7, 4)
    assert read_new_today(dates, "The Hunt 1001 YK", 0) == Date(1001, 7, 4)


def test_one_on_a_leap_day_waits_for_a_leap_year():
    times = gregorian_reader(Festival("Leaping", "February", 29))
    assert later(times, "Leaping") == "29 February 2028, 08:00"
    with pytest.raises(Refusal, match="Leaping does not come in 2027"):
        times.later("Leaping 2027")


def test_of_two_with_one_name_the_nearer_is_meant():
    times = gregorian_reader(Festival("Fair", "July", 1), Festival("Fair", "March", 1))
    assert later(times, "fair") == "1 March 2025, 08:00"
    assert times.dates.long(times.earlier_day("fair")) == "1 July 2024"


def test_a_holiday_can_be_typed_too():
    month = '{ name = "Rime", days = 9, holidays = [{ name = "Moot", after = 2 }] }'
    calendar = read_toml(f'name = "Marsh"\nyear = 1\nmonths = [{month}]')
    times = reader_for(Dates(calendar, calendar.new_year(1)))
    assert later(times, "the moot") == "3 Rime 1, 08:00"


TIMES = """
    Dawn, First Light, Night, Tomorrow, Tomorrow Night, Last Night, Tonight, All Day,
    Monday, Mon, Monday Night, Next Monday, June, Sept, May Day, 4th of July, Fifteenth,
    Full Moon, New Moon, Next Full Moon, Long Rest, Watch, Three Days, Next Week,
    3d, 2 pm, The Day After Tomorrow, Fortnight,
    Now, Half a Day, Overnight, An Hour Before Dawn,
    The Rest of the Day, End of the Day, Year 2030, The Night Before Last, Ten Rounds
"""
TIMES = [typed.strip() for typed in TIMES.split(",")]
PARTS_OF_TIMES = ["Moon", "Rest", "Light", "Day After", "Long", "Full", "End"]


@pytest.mark.parametrize("name", TIMES + PARTS_OF_TIMES)
def test_a_festival_never_changes_what_a_time_means(name):
    without = gregorian_reader()
    times = gregorian_reader(Festival(name, "October", 9))
    for typed in TIMES:
        assert times.later(typed) == without.later(typed), typed


@pytest.mark.parametrize(
    "name",
    [
        "New Dawn",
        "The Long Night",
        "Twelfth Night",
        "All Hallows",
        "Last Harvest",
        "New Year",
        "Day of the Sun",
        "June Fair",
        "1000 Lanterns",
        "Fire & Ice",
        "Full Moon Feast",
        "Old Time",
        "Día de los Muertos",
        "Night after Harvest",
    ],
)
def test_a_name_may_have_words_of_time_in_it(name):
    times = gregorian_reader(Festival(name, "October", 9))
    assert later(times, name) == "9 October 2025, 08:00"
    assert later(times, f"{name} at dusk") == "9 October 2025, 18:00"


def test_suggestions_begin_as_typed_and_come_soonest_first():
    dates = dates_from("eberron", "1 Nymm 998")
    assert suggest_festivals(dates, "b", 0) == [
        "Brightblade",
        "Boldrei's Feast",
        "Sun's Blessing",
    ]
    assert suggest_festivals(dates, "the lo", 0) == ["Long Shadows"]


def test_a_moon_that_shares_a_months_name_can_be_waited_for():
    # The preset has Nymm full on 17 Nymm, and it takes a month to come round.
    assert (
        later(reader("eberron", "1 Eyre 998"), "full Nymm") == "17 Eyre 998 YK, 08:00"
    )

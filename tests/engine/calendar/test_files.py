"""The preset calendars, and uploads in any of the forms that we read."""

import json
import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.calendar.dates import Dates
from engine.calendar.files import (
    PRESETS,
    as_toml,
    preset,
    preset_text,
    read_calendar,
    read_toml,
)
from engine.calendar.model import Date
from engine.calendar.seasons import midwinter
from engine.common.errors import Refusal
from engine.common.files.data_files import decode_text
from tests.support.calendars import (
    calendaria,
    calendarium,
    donjon,
    donjon_without_names,
    fantasy_calendar,
    seasons_and_stars,
    simple_calendar,
    simple_calendar_version_1,
)
from tests.support.strategies import calendars, junk_files, mutated


def as_json(document):
    return json.dumps(document, indent=2, ensure_ascii=False)


def assert_same(calendar, other):
    assert repr(calendar) == repr(other)  # a calendar equals only itself


GOOD_FILES = {
    **{name: preset_text(name) for name in PRESETS},
    "Fantasy-Calendar": as_json(fantasy_calendar()),
    "Simple Calendar 1": as_json(simple_calendar_version_1()),
    "Simple Calendar preset": as_json({"calendar": simple_calendar()}),
    "Simple Calendar 2": as_json(
        {"exportVersion": 2, "calendars": [simple_calendar()]}
    ),
    "Calendarium": as_json([calendarium()]),
    "Calendaria": as_json(calendaria()),
    "Seasons & Stars": as_json(seasons_and_stars()),
    "donjon": as_json(donjon()),
    "donjon without names": as_json(donjon_without_names()),
}


@pytest.mark.parametrize(
    ("name", "year", "days", "week", "months", "festivals"),
    [
        ("gregorian", 2027, 365, 7, 12, 0),
        ("greyhawk", 591, 364, 7, 12, 4),
        ("harptos", 1492, 366, 10, 12, 6),
        ("golarion", 4724, 366, 7, 12, 0),
        ("eberron", 998, 336, 7, 12, 0),
        ("exandria", 835, 328, 7, 11, 0),
    ],
)
def test_a_preset_has_its_worlds_year(name, year, days, week, months, festivals):
    calendar = preset(name)
    assert calendar.year == year
    assert sum(calendar.lengths(year)) == days
    assert calendar.week_length == week
    assert sum(not month.festival for month in calendar.months) == months
    assert sum(month.festival for month in calendar.months) == festivals


@pytest.mark.parametrize("name", GOOD_FILES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
class TestAFileSavedByNotepad:
    @pytest.fixture
    def uploaded(self, name, encoding):
        data = GOOD_FILES[name].replace("\n", "\r\n").encode(encoding)
        return read_calendar(decode_text(data))

    def test_reads_like_a_clean_one(self, name, uploaded):
        assert_same(uploaded.calendar, read_calendar(GOOD_FILES[name]).calendar)

    def test_can_be_downloaded_and_uploaded_again(self, uploaded):
        assert_same(read_calendar(uploaded.toml).calendar, uploaded.calendar)


OUR_OWN_FILE = """\
name = "Marsh"
year = 812
months = [{ name = "Frost", days = 90 }, { name = "Reap", days = 90, leaps = [{ every = "4" }] }]
seasons = [{ season = "winter", month = "Reap" }, { season = "autumn", month = "Frost" }]
moons = [{ name = "Pearl", cycle = 29.5, phase = "full", year = 1, month = "Frost", day = 1 }]
"""  # noqa: E501


def how_it_runs(text):
    """The dates, seasons and moons of some years of a file's calendar."""
    dates = Dates(read_calendar(text).calendar, epoch=0)
    seasons = dates.seasons(0, southern=False)
    return [
        (dates.long(day), next(seasons), dates.moon_phases(day)) for day in range(400)
    ]


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ('"winter"', '"Winter"'),
        ('"autumn"', '"Fall"'),
        ('"autumn"', '"Herbst"'),
        ('"winter"', '"Hiver"'),
        ("year = 812", "year\xa0=\xa0812"),
        ('"full"', '"FULL"'),
        ('month = "Reap"', 'month = "reap"'),
        ('month = "Frost"', 'month = "FROST"'),
        ('"4"', "4"),
        ("months =", "Months ="),
        ("days =", "Days ="),
        ("\n", "\r"),
    ],
)
def test_our_own_file_may_be_typed_loosely(usual, typed):
    assert how_it_runs(OUR_OWN_FILE.replace(usual, typed)) == how_it_runs(OUR_OWN_FILE)


@pytest.mark.parametrize(
    ("usual", "typed", "reason"),
    [
        ('"winter"', '"wet"', "'wet'. Use autumn, spring, summer or winter."),
        ('"full"', '"half"', r"row 1 \(Pearl\), phase: .*'half'. Use .*new"),
        ('month = "Reap"', 'month = "Rip"', "“Rip”. Use Frost or Reap."),
        ("cycle", "cycles", "'cycles'. The nearest is 'cycle'."),
        ("cycle", "period", "The keys here include name, cycle, phase"),
        ("year = 812", "year = 812\nYear = 813", "Unknown key 'Year'"),
        ('"4"', "0", "write it like 4"),
        ('"4"', "4, years = [5]", "years of a cycle"),
        ("year = 812", "year = 0\nyear_zero = false", "cannot start in year 0"),
        ("day = 1 }", 'day = 1, reset = { every = "!4" } }', "must come round"),
        ("90 }", '90, holidays = [{ name = "Moot", after = 91 }] }', "after day 91"),
    ],
)
def test_a_wrong_value_is_refused_with_the_valid_forms(usual, typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_calendar(OUR_OWN_FILE.replace(usual, typed))


def test_exandrias_835_opens_on_grissen():
    assert preset("exandria").weekday(Date(year=835, month=0, day=1)) == "Grissen"


@given(calendars())
def test_any_calendar_is_read_back_as_it_was_written(calendar):
    written = as_toml(calendar)
    assert as_toml(read_toml(written)) == written


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        pytest.param('{"hello": 1}', "not a calendar", id="other JSON"),
        pytest.param('colour = "blue"', "not a calendar", id="other TOML"),
        pytest.param("", "not a calendar", id="empty"),
        pytest.param("Dear diary,", "not valid TOML", id="prose"),
        pytest.param(
            f"```json\n{json.dumps(donjon())}\n```",
            "text before its JSON",
            id="pasted from a chat",
        ),
        pytest.param(json.dumps(donjon())[:90], "cut short", id="part of some JSON"),
        pytest.param(preset_text("harptos")[:600], "cut short", id="part of some TOML"),
        pytest.param(
            json.dumps(
                donjon() | {"year_len": 0, "month_len": {"Émber": 0, "Hoar": 0}}
            ),
            "at least one day",
            id="no days",
        ),
        pytest.param(
            json.dumps(donjon() | {"year_len": 10**9}),
            "1,000,000,000 days",
            id="a vast year",
        ),
        pytest.param(
            json.dumps(fantasy_calendar(timespans=[{"length": 10**9}])),
            "months, row 1 .Month 1., days",
            id="a vast month",
        ),
        pytest.param(
            json.dumps(fantasy_calendar(timespans=[])), "months", id="no months"
        ),
        pytest.param(
            '{"exportVersion": 2, "calendars": []}', "no calendar", id="no calendars"
        ),
        pytest.param(
            preset_text("gregorian").replace("400,!100,4", "9973,9967"),
            "repeat within",
            id="a vast leap cycle",
        ),
        pytest.param(
            preset_text("exandria").replace('month = "Duscar"', 'month = "Dusk"'),
            "seasons: unknown name “Dusk”",
            id="a season in no month",
        ),
    ],
)
def test_a_faulty_file_is_refused_with_the_reason(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_calendar(text)


@pytest.mark.parametrize(
    "document",
    [
        {"id": 1, "months": [{"name": "Thaw", "length": 30}], "years": {}},
        {"id": "mine", "months": ["Thaw", "Rime"]},
        {"calendar": {"months": [{"name": "Thaw", "days": 30}]}},
        {"calendars": [{"summary": "Work"}]},
        {"years": 10, "days": 365},
        {"static": True},
    ],
)
def test_another_tools_file_is_not_taken_for_one_that_we_read(document):
    with pytest.raises(Refusal, match="not a calendar that I know"):
        read_calendar(json.dumps(document))


@given(junk_files)
def test_junk_is_refused(data):
    with pytest.raises(Refusal):
        read_calendar(decode_text(data))


EXPORTS = [
    fantasy_calendar(),
    {"calendar": simple_calendar()},
    simple_calendar_version_1(),
    donjon(),
    calendarium(),
    calendaria(),
    seasons_and_stars(),
]
OUR_OWN = [tomllib.loads(preset_text(name)) for name in PRESETS]
mutated_exports = st.sampled_from(EXPORTS).flatmap(mutated).map(json.dumps)
mutated_presets = st.sampled_from(OUR_OWN).flatmap(mutated).map(tomli_w.dumps)


@given(mutated_exports | mutated_presets)
@settings(max_examples=settings().max_examples * 5)
def test_a_file_with_odd_values_is_refused_or_gives_a_calendar_that_works(text):
    try:
        file = read_calendar(text)
    except Refusal:
        return

    calendar = file.calendar
    today = file.today or Date(calendar.year, month=0, day=1)
    dates = Dates(calendar, epoch=calendar.number(today))
    assert dates.with_weekday(0)
    assert next(dates.seasons(0, southern=True))
    assert midwinter(calendar, calendar.year)
    assert len(dates.moon_phases(0)) == len(calendar.moons)
    assert dates.add_months(0, months=13) >= 0
    assert_same(read_toml(file.toml), calendar)


@pytest.mark.parametrize(
    "rest", ['[[month]]\nname = "Thaw"\ndays = 30', 'weekdays = ["Ash", "Birch"]']
)
def test_a_calendar_without_its_months_is_told_of_that_key(rest):
    with pytest.raises(Refusal, match="'months'"):
        read_calendar(f'name = "Marsh"\nyear = 812\n{rest}')


def test_a_calendar_is_not_rewritten_as_a_file_too_large_to_import():
    leap = f"{{every=10000,years=[{'10000,' * 8_300}]}},"
    text = f'name="c"\nyear=1\n[[months]]\nname="m"\ndays=30\nleaps=[{leap * 12}]'
    calendar = read_toml(text)
    with pytest.raises(Refusal, match="too large to keep"):
        as_toml(calendar)

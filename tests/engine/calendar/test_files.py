import json

import pytest

from engine.calendar.files import PRESETS, preset_text, read_calendar
from engine.calendar.model import Date
from engine.calendar.moons import moon_phase
from engine.common.data_files import decode_text
from engine.common.errors import Refusal
from tests.support.calendars import donjon, fantasy_calendar, simple_calendar

EXPORTS = [
    fantasy_calendar(),
    {"calendar": simple_calendar()},
    {"exportVersion": 2, "calendars": [simple_calendar()]},
    donjon(),
    donjon(False),
]


def read(document):
    return read_calendar(json.dumps(document))


def phases(calendar, date):
    return [
        moon_phase(calendar, moon, calendar.number(date)).name
        for moon in calendar.moons
    ]


def test_fantasy_calendar():
    calendar, _, today, left_out = read(fantasy_calendar())
    assert [sum(calendar.lengths(year)) for year in (3, 4, 100, 400)] == [
        120,
        121,
        120,
        121,
    ]
    assert calendar.written(today) == "4 Blaze 1" and left_out == (
        "the hidden moon Unseen",
        "eras",
    )
    assert [(month.festival, month.outside_week) for month in calendar.months][:2] == [
        (False, False),
        (True, True),
    ]
    assert (calendar.weekday(Date(1, 0, 1)), calendar.weekday(today)) == (
        "Cedar",
        "Fir",
    )  # 43 weekdays on
    assert phases(calendar, Date(1, 0, 6)) == ["new"] and phases(
        calendar, Date(1, 0, 16)
    ) == ["full"]
    assert [(start.season, start.month, start.day) for start in calendar.seasons][
        2:
    ] == [
        ("autumn", "Blaze", 19),
        ("winter", "Rime", 9),
    ]


def test_fantasy_calendars_yearly_holiday_before_its_only_month():
    holiday = {
        "name": "Holiday",
        "intercalary": True,
        "timespan": 0,
        "interval": "1",
        "day": 0,
    }
    document = fantasy_calendar(
        timespans=[{"name": "The Year", "length": 364}],
        leap_days=[holiday],
        overflow=False,
    )
    calendar, _, today, _ = read(document)
    assert [(month.name, month.days, month.festival) for month in calendar.months] == [
        ("Holiday", 1, True),
        ("The Year", 364, False),
    ]
    assert calendar.written(today) == "3 The Year 1"


def test_fantasy_calendars_leap_month():
    months = [
        {"name": "Long", "length": 100},
        {"name": "Rare", "length": 20, "interval": 3, "offset": 1},
    ]
    calendar = read(fantasy_calendar(timespans=months, leap_days=[])).calendar
    assert [sum(calendar.lengths(year)) for year in (3, 4, 5)] == [100, 120, 100]


def test_simple_calendar():
    calendar, _, today, left_out = read({"calendar": simple_calendar()})
    assert (calendar.lengths(303), calendar.lengths(304)) == ((51, 1, 50), (50, 0, 50))
    assert calendar.written(today) == "1 Flow 303 TC" and calendar.months[1].festival
    assert (calendar.weekday(Date(303, 0, 1)), calendar.weekday(today)) == (
        "Oar",
        "Oar",
    )
    assert phases(calendar, Date(303, 0, 3)) == ["new"]
    assert [(start.season, start.month) for start in calendar.seasons] == [
        ("winter", "Slack Water"),
        ("summer", "Ebb"),
    ]
    assert "Monsoon" in left_out[0]


def test_simple_calendars_leap_lengths_count_only_with_a_leap_rule():
    assert read({"calendar": simple_calendar("none")}).calendar.lengths(303) == (
        50,
        0,
        50,
    )


@pytest.mark.parametrize(
    ("named", "months", "moon"),
    [(True, ["Émber", "Hoar"], "Wisp"), (False, ["Month 1", "Month 2"], "Moon 1")],
)
def test_donjon(named, months, moon):
    calendar, _, today, _ = read(donjon(named))
    assert [(month.name, month.days) for month in calendar.months] == list(
        zip(months, (44, 46), strict=True)
    )
    assert (
        today,
        calendar.weekday(Date(7, 0, 1)),
        calendar.moons[0].name,
        calendar.moons[0].cycle,
    ) == (
        None,
        "Fair",
        moon,
        12.5,
    )


@pytest.mark.parametrize(
    "text",
    [
        *map(preset_text, PRESETS),
        *(json.dumps(each, indent=2, ensure_ascii=False) for each in EXPORTS),
    ],
    ids=range(11),
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_reads_like_a_clean_one_and_its_download_uploads_again(
    text, encoding
):
    clean, saved = (
        read_calendar(text),
        read_calendar(decode_text(text.replace("\n", "\r\n").encode(encoding))),
    )
    assert (
        repr(clean.calendar)
        == repr(saved.calendar)
        == repr(read_calendar(saved.toml).calendar)
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"hello": 1}', "not a calendar"),
        ('colour = "blue"', "not a calendar"),
        ("", "not a calendar"),
        ("Dear diary,", "not valid TOML"),
        (f"```json\n{json.dumps(donjon())}\n```", "text before its JSON"),
        (json.dumps(donjon())[:90], "cut short"),
        (preset_text("harptos")[:600], "cut short"),
        (
            json.dumps(
                donjon() | {"year_len": 0, "month_len": {"Émber": 0, "Hoar": 0}}
            ),
            "at least one day",
        ),
        (json.dumps(donjon() | {"year_len": 10**9}), "1,000,000,000 days"),
        (
            json.dumps(fantasy_calendar(timespans=[{"length": 10**9}])),
            "months, row 1 .Month 1., days",
        ),
        (json.dumps(fantasy_calendar(timespans=[])), "months"),
        ('{"exportVersion": 2, "calendars": []}', "no calendar"),
        (preset_text("gregorian").replace("400,!100,4", "9973,9967"), "repeat within"),
        (
            preset_text("exandria").replace('month = "Duscar"', 'month = "Dusk"'),
            "seasons: unknown name “Dusk”",
        ),
    ],
    ids=range(14),
)
def test_refusals(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_calendar(text)


def test_text_in_an_old_code_page_is_refused_rather_than_misread():
    with pytest.raises(Refusal, match="UTF-8"):
        decode_text(preset_text("harptos").encode("cp1252"))

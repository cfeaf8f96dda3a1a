"""Which of other tools' events become festivals. The calendars are made up."""

import pytest

from tests.support.calendars import (
    calendaria,
    calendarium,
    donjon,
    fantasy_calendar,
    festival_dates,
    keyed,
    read_export,
    seasons_and_stars,
    simple_calendar,
)

HIDDEN = "1 event that players may not be meant to see"
NOT_YEARLY = "1 event with no set day in each year"


def days_of_the_fair(document):
    return festival_dates(read_export(document).calendar).get("Fair")


def assert_left_out(document, reason):
    file = read_export(document)
    assert reason in file.left_out
    assert "Fair" not in file.toml + str(file.left_out)


# Fantasy-Calendar

BLAZE = ["Month", "0", ["2"]]
FIFTH_OF_BLAZE = [BLAZE, ["&&"], ["Day", "0", ["5"]]]
ON_ASH = [BLAZE, ["&&"], ["Weekday", "0", ["Ash"]], ["&&"]]


def fantasy(conditions=FIFTH_OF_BLAZE, *, category=None, settings=None, **data):
    event = {
        "name": "Fair",
        "event_category_id": category,
        "data": {"conditions": conditions, "date": []} | data,
        "settings": {"hide": False, "hide_full": False} | (settings or {}),
    }
    categories = [
        {"id": 0, "name": "Feast Days", "category_settings": {"hide": False}},
        {"id": 0, "name": "Cult Rites", "category_settings": {"hide": True}},
        {"id": 7, "name": "Omens", "event_settings": {"hide": True}},
    ]
    return fantasy_calendar() | {"events": [event], "categories": categories}


@pytest.mark.parametrize(
    ("document", "days"),
    [
        (fantasy(), ["5 Blaze"]),
        (fantasy([["", FIFTH_OF_BLAZE]], category="-1"), ["5 Blaze"]),
        (fantasy(category="feast-days", duration=3), ["5 Blaze"]),
        (fantasy(has_duration=True, duration=2), ["5 Blaze", "6 Blaze"]),
        # Like Thaw, 5 weeks before it, Blaze opens on the 3rd of 8 weekdays.
        (fantasy([*ON_ASH, ["Weekday", "8", ["2"]]]), ["15 Blaze"]),
        (fantasy([*ON_ASH, ["Weekday", "14", ["1"]]]), ["39 Blaze"]),
    ],
)
def test_fantasy_calendars_yearly_events_are_kept(document, days):
    assert days_of_the_fair(document) == days


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (fantasy(settings={"hide": True}), HIDDEN),
        (fantasy(settings={"hide_full": True}), HIDDEN),
        (fantasy(category="cult-rites"), HIDDEN),
        (fantasy(category=7), HIDDEN),
        (fantasy(category=0), HIDDEN),  # it could be either of two
        (fantasy(category="unlisted"), HIDDEN),
        (fantasy(settings={"hide": "perhaps"}), "1 event that I can't read"),
        (fantasy(date=[1, 2, 5]), NOT_YEARLY),
        (fantasy([["Year", "0", ["1"]], ["&&"], *FIFTH_OF_BLAZE]), NOT_YEARLY),
        (fantasy([BLAZE, ["||"], ["Day", "0", ["5"]]]), NOT_YEARLY),
        (fantasy([["!", FIFTH_OF_BLAZE]]), NOT_YEARLY),
        (fantasy([BLAZE, ["&&"], ["Day", "0", ["41"]]]), NOT_YEARLY),
    ],
)
def test_fantasy_calendars_other_events_are_left_out(document, reason):
    assert_left_out(document, reason)


def test_fantasy_calendar_can_hide_every_event():
    document = fantasy()
    document["static_data"]["settings"]["hide_events"] = True
    assert_left_out(document, HIDDEN)


# Calendarium


def vault(year=None, day=5, **event):
    fair = {"name": "Fair", "date": {"year": year, "month": 1, "day": day}} | event
    categories = [{"id": "a", "name": "Feasts"}, {"id": "b", "name": "GM only"}]
    return calendarium() | {"events": [fair], "categories": categories}


@pytest.mark.parametrize(
    ("document", "days"),
    [
        (vault(note=None, category="a"), ["5 Mow"]),
        (vault([None, None], [5, 6]), ["5 Mow", "6 Mow"]),
        (vault([2, None]), ["5 Mow"]),
        (vault(day=50, end={"year": None, "month": 0, "day": 1}), ["1 Sow", "50 Mow"]),
    ],
)
def test_calendariums_yearly_events_are_kept(document, days):
    assert days_of_the_fair(document) == days


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (vault(note="Plots/Fair.md"), "1 event from your notes"),
        (vault(category="b"), HIDDEN),
        (vault(category="unlisted"), HIDDEN),
        (vault(6), NOT_YEARLY),
        (vault([7, None]), NOT_YEARLY),  # it is the year 6
        (vault(day=None), NOT_YEARLY),
    ],
)
def test_calendariums_other_events_are_left_out(document, reason):
    assert_left_out(document, reason)


# Seasons & Stars


def stars(recurrence=None, **event):
    rule = {"type": "fixed", "month": 2, "day": 5} | (recurrence or {})
    fair = {"name": "Fair", "recurrence": rule} | event
    return seasons_and_stars() | {"events": [fair]}


def test_the_yearly_events_of_seasons_and_stars_are_kept():
    assert days_of_the_fair(stars(startYear=3)) == ["5 Moor"]
    assert days_of_the_fair(stars(duration="36h")) == ["5 Moor", "6 Moor"]
    last_tar = stars({"type": "ordinal", "weekday": 1, "occurrence": -1})
    [fair] = read_export(last_tar).calendar.festivals
    assert (fair.month, fair.weekday, fair.nth) == ("Moor", "Tar", -1)


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (stars(visibility="gm-only"), HIDDEN),
        (stars(startYear=12, endYear=12), NOT_YEARLY),
        (stars(startYear=13), NOT_YEARLY),
        (stars({"type": "interval", "intervalYears": 4}), NOT_YEARLY),
        (stars({"month": 3}), NOT_YEARLY),
    ],
)
def test_the_other_events_of_seasons_and_stars_are_left_out(document, reason):
    assert_left_out(document, reason)


def test_events_beyond_the_limit_are_counted():
    [fair] = stars()["events"]
    events = [fair | {"name": f"Fair {number}"} for number in range(203)]
    file = read_export(seasons_and_stars() | {"events": events})
    assert len(file.calendar.festivals) == 200
    assert file.left_out[-1].startswith("3 events beyond the 200")


# Calendaria


def hearth(**festival):
    fair = {"name": "Fair", "month": 1, "dayOfMonth": 4} | festival
    return calendaria() | {"festivals": keyed(fair)}


def all_of(**values):
    children = [
        {"type": "condition", "field": field, "op": "==", "value": value}
        for field, value in values.items()
    ]
    return {"type": "group", "mode": "and", "children": children}


@pytest.mark.parametrize(
    ("document", "days"),
    [
        (hearth(visibility="visible", duration=2), ["5 Bank", "6 Bank"]),
        (hearth(name="HEARTH.Festival.Fair.Name"), ["5 Bank"]),
        (hearth(month=1, day=9), ["9 Kindle"]),  # an older file
        (hearth(dayOfYear=52), ["3 Bank"]),
        (hearth(conditionTree=all_of(month=1, day=7)), ["7 Kindle"]),
    ],
)
def test_calendarias_festivals_are_kept(document, days):
    assert days_of_the_fair(document) == days


def test_calendarias_leap_day_can_be_a_festival():
    document = hearth(conditionTree=all_of(isLeapYear=True, month=2, day=51))
    calendar = read_export(document).calendar
    assert festival_dates(calendar, 41) == {"Fair": ["51 Bank"]}


def test_a_translation_key_reads_as_a_name():
    [festival] = read_export(hearth(name="HEARTH.DayOfTheOx")).calendar.festivals
    assert festival.name == "Day of the Ox"


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (hearth(visibility="hidden"), HIDDEN),
        (hearth(visibility="secret", countsForWeekday=False), HIDDEN),
        (hearth(leapYearOnly=True), NOT_YEARLY),
        (hearth(conditionTree=all_of(isLongestDay=True)), NOT_YEARLY),
    ],
)
def test_calendarias_other_festivals_are_left_out(document, reason):
    assert_left_out(document, reason)


def test_calendaria_can_hide_a_festival_by_its_note():
    note = {
        "system": {"visibility": "hidden", "linkedFestival": {"festivalKey": "id1"}}
    }
    assert_left_out({"calendarData": hearth(), "notes": [note]}, HIDDEN)


# Tools that have only notes


def test_a_note_is_never_a_festival():
    yearly = {"startDate": {"month": 0, "day": 4}, "repeats": 3}
    flags = {"foundryvtt-simple-calendar": {"noteData": yearly}}
    notes = [{"name": "Fair", "flags": flags}]
    assert_left_out({"calendar": simple_calendar(), "notes": notes}, "notes")
    noted = read_export(donjon() | {"notes": {"7-1-4": "Ambush"}})
    assert noted.left_out == ("notes",)
    assert "Ambush" not in noted.toml

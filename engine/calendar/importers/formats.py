"""Telling which tool a calendar came from."""

from engine.calendar.importers.draft import Draft
from engine.calendar.importers.tools import (
    calendaria,
    calendarium,
    donjon,
    fantasy_calendar,
    seasons_and_stars,
    simple_calendar,
)
from engine.common.files.data_files import Document


def draft_from(document: Document) -> Draft | None:
    """Another tool's file, or None if it is from no tool that we read.

    Any calendar may have keys like `months`, so each tool is known by more than those.
    """
    match document:
        case {"static_data": dict()}:
            return fantasy_calendar.read(document)
        case {"month_len": _}:
            return donjon.read(document)
        case {"static": {"months": _}}:
            return calendarium.read(document)
        case {"calendars": [{"static": _}, *_]} | {"calendars": _, "autoParse": _}:
            return calendarium.read_vault(document)
        case (
            {"calendars": _, "exportVersion": _}
            | {"calendars": [{"months": [{"numberOfDays": _}, *_]}, *_]}
            | {"calendar": {"months": [{"numberOfDays": _}, *_]}}
        ):
            return simple_calendar.read(document)
        case {"monthSettings": _}:
            return simple_calendar.read_version_1(document)
        case {"years": dict(), "days": dict()}:
            return calendaria.read(document)
        case {"calendarData": {"days": dict()}}:  # an export of all its settings
            notes = {"notes": document["notes"]} if "notes" in document else {}
            return calendaria.read(document["calendarData"] | notes)
        case (
            {"baseCalendar": _}
            | {"id": _, "months": _, "translations": dict()}
            | {"id": _, "months": [{"days": _}, *_], "year": dict()}
        ):
            return seasons_and_stars.read(document)
    return None

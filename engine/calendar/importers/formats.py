"""Telling which tool a calendar came from."""

from engine.calendar.importers import (
    calendaria,
    calendarium,
    donjon,
    fantasy_calendar,
    seasons_and_stars,
    simple_calendar,
)
from engine.calendar.importers.draft import Draft
from engine.common.data_files import Document


def draft_from(document: Document) -> Draft | None:
    """Another tool's file, which is known by its keys. None if it is no tool's."""
    match document:
        case {"static_data": _}:
            return fantasy_calendar.read(document)
        case {"month_len": _}:
            return donjon.read(document)
        case {"static": _}:
            return calendarium.read(document)
        case {"calendars": [{"static": _}, *_]} | {"calendars": _, "autoParse": _}:
            return calendarium.read_vault(document)
        case {"calendars": _} | {"calendar": _}:
            return simple_calendar.read(document)
        case {"monthSettings": _}:
            return simple_calendar.read_version_1(document)
        case {"years": _, "days": _}:
            return calendaria.read(document)
        case {"calendarData": dict(calendar)}:  # an export of all its settings
            return calendaria.read(calendar)
        case {"baseCalendar": _} | {"id": _, "months": [*_]}:
            return seasons_and_stars.read(document)
    return None

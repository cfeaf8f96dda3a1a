"""Calendar files: our own TOML, and other tools' JSON, told apart by their content."""

import re
from functools import cache
from typing import NamedTuple

import msgspec

from engine.calendar.importers import donjon, fantasy_calendar, simple_calendar
from engine.calendar.importers.draft import Draft
from engine.calendar.model import LAST_YEAR, Calendar, Date
from engine.common import limits
from engine.common.data_files import (
    TABLES_FOLDER,
    Document,
    convert,
    file_id,
    parse_toml,
    standard_file,
)
from engine.common.errors import Refusal

_PRESET_FILES = (TABLES_FOLDER / "calendars").glob("*.toml")
PRESETS = tuple(sorted(path.stem for path in _PRESET_FILES))
DEFAULT_PRESET = "gregorian"

_UNKNOWN = (
    "That file is not a calendar that I know. I read exports from Fantasy-Calendar "
    "and Simple Calendar, donjon's JSON, and the TOML that /campaign calendar gives "
    "you."
)
_HEADING = (
    "# Edit this and upload it with /campaign calendar. "
    "docs/calendars.md explains each key.\n\n"
)


class CalendarFile(NamedTuple):
    """What an uploaded file held."""

    calendar: Calendar
    toml: str  # the calendar in our own form, which is what is kept
    today: Date | None = None  # if the file says
    left_out: tuple[str, ...] = ()  # what it had that we do not


def preset_text(name: str) -> str:
    return standard_file(f"calendars/{name}")


@cache
def presets_by_id() -> dict[str, str]:
    """Each preset's name, by the id of its file."""
    return {file_id(preset_text(name)): name for name in PRESETS}


def preset_id(name: str) -> str:
    return next(file for file, preset in presets_by_id().items() if preset == name)


@cache
def preset(name: str) -> Calendar:
    """One of the calendars in `tables/calendars`."""
    return read_toml(preset_text(name))


def read_toml(text: str) -> Calendar:
    """The calendar in a file of our own form."""
    document = parse_toml(text)
    if "months" not in document or "system" in document:
        raise Refusal(_UNKNOWN)
    return convert(document, Calendar)


def as_toml(calendar: Calendar) -> str:
    """A calendar as a file that a GM can edit."""
    return _HEADING + msgspec.toml.encode(calendar).decode()


def read_calendar(text: str) -> CalendarFile:
    """An uploaded calendar, in any form that we know."""
    if text.lstrip().startswith(("{", "[{")):
        return _read_json(text)
    if re.search(r'^\{\s*"', text[:10_000], re.MULTILINE):
        raise Refusal(
            "That file has other text before its JSON. "
            "Delete everything before the first { and after the last }."
        )
    return CalendarFile(read_toml(text), toml=text)


def _read_json(text: str) -> CalendarFile:
    try:
        document = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(
            f"That file is not valid JSON, or is cut short ({error}). Export it again."
        ) from None
    if isinstance(document, list):
        document = document[0]

    draft = _draft_from(document)
    calendar = draft.finish()
    today = draft.today
    if today:
        today = _settled(calendar, today)
    toml = as_toml(calendar)
    return CalendarFile(
        read_toml(toml),  # so that it is sure to read back
        toml=toml,
        today=today,
        left_out=tuple(dict.fromkeys(draft.left_out)),
    )


def _settled(calendar: Calendar, today: Date) -> Date:
    """A file's present date as one that exists: a 31 June becomes 1 July."""
    if abs(today.year) <= LAST_YEAR and abs(today.day) <= limits.YEAR_DAYS:
        return calendar.date(calendar.number(today))
    raise Refusal(
        "That file's current date is out of range. "
        "Set an ordinary one in the tool that made it, and export it again."
    )


def _draft_from(document: Document) -> Draft:
    if "static_data" in document:
        return fantasy_calendar.read(document)
    if "calendars" in document or "calendar" in document:
        return simple_calendar.read(document)
    if "month_len" in document:
        return donjon.read(document)
    raise Refusal(_UNKNOWN)

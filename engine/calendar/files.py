"""Calendar files: our own TOML, and other tools' JSON, told apart by their content."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

import msgspec

from engine.calendar.model import Calendar, Date
from engine.calendar.parts import LAST_YEAR
from engine.calendar.reading.typed_names import find_whole_month
from engine.calendar.season_names import season_called
from engine.calendar.seasons import PossibleWinter
from engine.common import limits
from engine.common.errors import Refusal
from engine.common.files import file_bulk
from engine.common.files.data_files import (
    TABLES_FOLDER,
    convert,
    file_id,
    parse_json,
    parse_toml,
    standard_file,
)
from engine.common.files.document_paths import respelt_at
from engine.common.text import folded, plain

_PRESET_FILES = (TABLES_FOLDER / "calendars").glob("*.toml")
PRESETS = tuple(sorted(path.stem for path in _PRESET_FILES))
DEFAULT_PRESET = "gregorian"

# With any of these a file is meant as a calendar, and is told what it lacks.
_CALENDAR_KEYS = ("months", "month", "weekdays")
_UNKNOWN = (
    "That file is not a calendar that I know. I read JSON from Fantasy-Calendar, "
    "Simple Calendar, donjon, Calendarium, Calendaria, Seasons & Stars and Foundry "
    "itself, and the TOML that /campaign calendar gives you."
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
    time: int | None = None  # today's minute, likewise
    left_out: tuple[str, ...] = ()  # what it had that we do not
    possible_winters: tuple[PossibleWinter, ...] = ()  # if it is not clear which is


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


def pointer_to_preset(calendar: Calendar, typed: str) -> str:
    """A sentence to add to a refusal, if a date names another calendar's month."""
    for name in PRESETS:
        other = preset(name)
        if other != calendar and (found := find_whole_month(other, folded(typed))):
            month = other.months[found.month].name
            return (
                f" {month} is in the {other.name} calendar, which a GM can choose "
                "as the World in /campaign start, "
                f"or with /campaign calendar preset: {name}."
            )
    return ""


def read_toml(text: str, room: file_bulk.Room = file_bulk.FOR_AN_UPLOAD) -> Calendar:
    """The calendar in a file of our own form."""
    document = parse_toml(text, room)
    keys = set(map(plain, document))
    if keys.isdisjoint(_CALENDAR_KEYS) or "system" in keys:
        raise Refusal(_UNKNOWN)
    return convert(respelt_at(document, "seasons.season", _in_english), Calendar)


def _in_english(season: str) -> str:
    return season_called(season) or season


def as_toml(calendar: Calendar) -> str:
    """A calendar as a file that a GM can edit, and that can be read again."""
    text = _HEADING + msgspec.toml.encode(calendar).decode()
    # Written our way, with a line to each leap year, it can outgrow its own file.
    if len(text.encode()) > limits.UPLOAD_BYTES:
        raise Refusal("That calendar is too large to keep. List fewer leap years.")
    file_bulk.check_toml(text, file_bulk.FOR_AN_UPLOAD)
    return text


def read_calendar(text: str) -> CalendarFile:
    """An uploaded calendar, in any form that we know."""
    if re.match(r"\s*(\[\s*)?\{", text):
        return _read_json(text)
    if re.search(r'^\{\s*"', text[:10_000], re.MULTILINE):
        raise Refusal(
            "That file has other text before its JSON. "
            "Delete everything before the first { and after the last }."
        )
    return CalendarFile(read_toml(text), toml=text)


def _read_json(text: str) -> CalendarFile:
    # Only now, as the importers take nearly a mebibyte and are seldom used.
    from engine.calendar.importers.formats import draft_from

    # Some names are keys as well, so an accent must be written one way throughout.
    parsed = parse_json(unicodedata.normalize("NFC", text))
    document, *others = parsed if isinstance(parsed, list) else [parsed]
    draft = draft_from(document)
    if not draft:
        raise Refusal(_UNKNOWN)
    if others:
        draft.left_out.append("every calendar but the first")

    calendar = draft.so_far()
    today = draft.today
    if today:
        today = _settled(calendar, today)
    toml = as_toml(calendar)
    return CalendarFile(
        read_toml(toml),  # so that it is sure to read back
        toml=toml,
        today=today,
        time=draft.time,
        left_out=tuple(dict.fromkeys(draft.left_out)),
        possible_winters=tuple(draft.possible_winters),
    )


def _settled(calendar: Calendar, today: Date) -> Date:
    """A file's present date as one that exists: a 31 June becomes 1 July."""
    if abs(today.year) <= LAST_YEAR and abs(today.day) <= limits.YEAR_DAYS:
        return calendar.date(calendar.number(today))
    raise Refusal(
        "That file's current date is out of range. "
        "Set an ordinary one in the tool that made it, and export it again."
    )

"""Calendar files: our own TOML, and other tools' JSON, told apart by what is in them."""

import re
from functools import cache
from typing import Any, NamedTuple

import msgspec

from engine.calendar.importers import donjon, fantasy_calendar, simple_calendar
from engine.calendar.importers.draft import Draft
from engine.calendar.model import Calendar, Date
from engine.common.data_files import TABLES_FOLDER, convert, parse_toml, standard_file
from engine.common.errors import Refusal

PRESETS = tuple(
    sorted(path.stem for path in (TABLES_FOLDER / "calendars").glob("*.toml"))
)
DEFAULT = "gregorian"
_UNKNOWN = (
    "That file is not a calendar that I know. I read exports from Fantasy-Calendar and Simple Calendar, "
    "donjon's JSON, and the TOML that /campaign calendar gives you."
)


class Imported(NamedTuple):
    calendar: Calendar
    toml: str
    today: Date | None = None
    left_out: tuple[str, ...] = ()


def preset_text(name: str) -> str:
    return standard_file(f"calendars/{name}")


@cache
def preset(name: str) -> Calendar:
    return read_toml(preset_text(name))


def read_toml(text: str) -> Calendar:
    document = parse_toml(text)
    if "months" not in document or "system" in document:
        raise Refusal(_UNKNOWN)
    return convert(document, Calendar)


def as_toml(calendar: Calendar) -> str:
    heading = "# Edit this and upload it with /campaign calendar. docs/calendars.md explains each key.\n\n"
    return heading + msgspec.toml.encode(calendar).decode()


def read_calendar(text: str) -> Imported:
    if not text.lstrip().startswith(("{", "[{")):
        if re.search(r'^\{\s*"', text[:10_000], re.MULTILINE):
            raise Refusal(
                "That file has other text before its JSON. Delete everything before the first { and after the last }."
            )
        return Imported(read_toml(text), text)
    try:
        document = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(
            f"That file is not valid JSON, or is cut short ({error}). Export it again."
        ) from None
    draft = _read_json(document[0] if isinstance(document, list) else document)
    calendar, today = draft.finish()
    return Imported(
        calendar, as_toml(calendar), today, tuple(dict.fromkeys(draft.left_out))
    )


def _read_json(document: dict[str, Any]) -> Draft:
    if "static_data" in document:
        return fantasy_calendar.read(document)
    if "calendars" in document or "calendar" in document:
        return simple_calendar.read(document)
    if "month_len" in document:
        return donjon.read(document)
    raise Refusal(_UNKNOWN)

"""The real world's time zones, as people type them."""

import re
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from engine.common.errors import Refusal, quoted
from engine.common.text import folded, listed, starts_a_word

# Dozens of zones keep the same time, and these are suggested first.
_WELL_KNOWN = (
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Paris",
    "Europe/Athens",
    "Europe/Moscow",
    "Europe/Lisbon",
    "Africa/Johannesburg",
    "Africa/Lagos",
    "Africa/Nairobi",
    "America/Anchorage",
    "America/Halifax",
    "America/Mexico_City",
    "America/Phoenix",
    "America/Sao_Paulo",
    "Asia/Dubai",
    "Asia/Karachi",
    "Asia/Kolkata",
    "Asia/Bangkok",
    "Asia/Shanghai",
    "Asia/Tokyo",
    "Australia/Perth",
    "Australia/Adelaide",
    "Australia/Sydney",
    "Australia/Brisbane",
    "Pacific/Auckland",
    "Pacific/Honolulu",
    "UTC",
)
_OFFSET = re.compile(
    r"(?:utc|gmt)?(?P<sign>[-−–+])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?"
)


@cache
def _zones_by_folded_name() -> dict[str, str]:
    names = sorted(filter(_means_what_it_says, available_timezones()))
    return {folded(name): name for name in names}


def _means_what_it_says(name: str) -> bool:
    """False of Etc/GMT+5, which is five hours behind, and EST, with no summer time."""
    if name in ("UTC", "GMT"):
        return True
    return "/" in name and not name.startswith("Etc/")


def timezones_like(typed: str) -> list[str]:
    """The zones that keep a time such as `EST` or `UTC+2`, then those named so."""
    text = folded(typed)
    zones = _zones_by_folded_name()
    named = [name for key, name in zones.items() if starts_a_word(text, key)]
    named.sort(key=lambda name: (not _begins_as(name, text), _fame(name)))
    return list(dict.fromkeys([*_zones_that_keep(typed), *named]))


def find_timezone(typed: str) -> str:
    """The zone with this whole name, or this city.

    `EST` and `UTC+2` do not say when the clocks change, so they get only suggestions.
    """
    text = folded(typed)
    zones = _zones_by_folded_name()
    if text in zones:
        return zones[text]

    found = [name for name in zones.values() if _city(name) == text]
    # Many cities are listed twice, under an old name and a new, with the same clocks.
    agree = len({_offsets(name) for name in found}) == 1
    if agree and not _zones_that_keep(typed):  # WEST is not Australia/West
        return found[0]
    options = listed(timezones_like(typed)[:5], "or")
    options = options or "a place, such as Europe/London or America/New_York"
    raise Refusal(f"I can't tell which time zone {quoted(typed)} is. Try {options}.")


def _zones_that_keep(typed: str) -> list[str]:
    """The zones that have an offset or a short name, in winter or in summer."""
    zones = sorted(_zones_by_folded_name().values(), key=_fame)
    offset = _read_offset(typed)
    if offset is None:
        short_name = _read_short_name(typed)
        return [name for name in zones if short_name in _short_names(name)]

    found = [name for name in zones if offset in _offsets(name)]
    # Athens keeps UTC+2 in winter, so it goes before Berlin, which does only in summer.
    found.sort(key=lambda name: (name not in _WELL_KNOWN, min(_offsets(name)) < offset))
    return found


def _read_offset(typed: str) -> timedelta | None:
    match = _OFFSET.fullmatch(typed.lower().replace(" ", ""))
    if not match:
        return None
    offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
    return offset if match["sign"] == "+" else -offset


def _read_short_name(typed: str) -> str:
    """`CET`, whether that was typed or `Central European Time`."""
    words = folded(typed).upper().split()
    if words[-1:] == ["TIME"]:
        return "".join(word[0] for word in words)
    return "".join(words)


@cache
def _city(name: str) -> str:
    return folded(name.rpartition("/")[2])


def _begins_as(name: str, text: str) -> bool:
    return folded(name).startswith(text) or _city(name).startswith(text)


def _fame(name: str) -> int:
    """A zone's rank among the well-known ones. All the others come after those."""
    if name in _WELL_KNOWN:
        return _WELL_KNOWN.index(name)
    return len(_WELL_KNOWN)


@cache
def _offsets(name: str) -> tuple[timedelta, ...]:
    """A zone's distances from UTC."""
    return tuple(
        moment.utcoffset() or timedelta() for moment in _january_and_july(name)
    )


@cache
def _short_names(name: str) -> set[str]:
    """What a zone's times are called: EST and EDT, and so also ET."""
    names = {moment.tzname() or "" for moment in _january_and_july(name)}
    return names | {re.sub("[SD]T$", "T", each) for each in names}


def _january_and_july(name: str) -> list[datetime]:
    return [datetime(2030, month, 1, tzinfo=ZoneInfo(name)) for month in (1, 7)]

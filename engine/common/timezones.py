"""The real world's time zones, as people type them."""

from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from engine.common.errors import Refusal, quoted
from engine.common.text import folded, listed, starts_a_word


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
    """The zones that have a word which begins as typed."""
    text = folded(typed)
    zones = _zones_by_folded_name()
    return [name for key, name in zones.items() if starts_a_word(text, key)]


def find_timezone(typed: str) -> str:
    """The zone with this whole name, or this city."""
    text = folded(typed)
    zones = _zones_by_folded_name()
    if text in zones:
        return zones[text]

    found = [name for key, name in zones.items() if key.endswith(f" {text}")]
    # Many cities are listed twice, under an old name and a new, with the same clocks.
    if len({_offsets(name) for name in found}) == 1:
        return found[0]
    options = listed(found[:5], "or")
    options = options or "a place, such as Europe/London or America/New_York"
    raise Refusal(f"I can't tell which time zone {quoted(typed)} is. Try {options}.")


def _offsets(name: str) -> tuple[timedelta | None, ...]:
    """A zone's distance from UTC in January and in July."""
    zone = ZoneInfo(name)
    return tuple(datetime(2030, month, 1, tzinfo=zone).utcoffset() for month in (1, 7))

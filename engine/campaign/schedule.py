"""When a campaign that runs in real time ticks."""

from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from engine.campaign.state import RealTime
from engine.common.clock import HOUR
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, listed


@cache
def _timezones() -> dict[str, str]:
    # Etc/GMT+5 is five hours *behind*, and EST has no summer time: neither is what someone who types it means.
    names = (
        name
        for name in available_timezones()
        if name in ("UTC", "GMT") or ("/" in name and not name.startswith("Etc/"))
    )
    return {folded(name): name for name in sorted(names)}


def timezones_like(typed: str) -> list[str]:
    text = folded(typed)
    return [name for key, name in _timezones().items() if f" {text}" in f" {key}"]


def find_timezone(typed: str) -> str:
    """By its whole name, or by its city."""
    text = folded(typed)
    found = (
        [_timezones()[text]]
        if text in _timezones()
        else [n for k, n in _timezones().items() if k.endswith(f" {text}")]
    )
    # Many cities are listed twice, under an old name and a new.
    if (
        len(
            {
                tuple(
                    datetime(2030, month, 1, tzinfo=ZoneInfo(name)).utcoffset()
                    for month in (1, 7)
                )
                for name in found
            }
        )
        != 1
    ):
        options = (
            listed(found[:5], "or")
            or "a place, such as Europe/London or America/New_York"
        )
        raise Refusal(
            f"I can't tell which time zone {quoted(typed)} is. Try {options}."
        )
    return found[0]


def next_tick(realtime: RealTime, after: float) -> float:
    """Once for each local date. A skipped time falls after the clocks jump; a repeated one, the first time round."""
    zone = ZoneInfo(realtime.timezone)
    today, at = (
        datetime.fromtimestamp(after, zone).date(),
        time(*divmod(realtime.at, HOUR)),
    )
    ticks = (
        datetime.combine(today + timedelta(days), at, zone).timestamp()
        for days in range(-1, 3)
    )
    return next(tick for tick in ticks if tick > after)

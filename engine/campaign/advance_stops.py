"""Where an advance with `stop` halts: at a hazard, or a new bout of severe weather."""

from typing import NamedTuple

from engine.campaign.campaign import Campaign
from engine.campaign.weather import hazards
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY
from engine.weather.span import WeatherSpan

_WIND = "high wind"
_LEAP = 20  # mph
_STEP = 30 * DAY  # so that a ten-year search rolls little more than it needs


class Trouble(NamedTuple):
    """Something that stops an advance."""

    minute: int
    name: str


def first_trouble(
    campaign: Campaign, region: int, now: int, end: int
) -> Trouble | None:
    """A region's first trouble after now, up to and including `end`."""
    set_starts = {
        each.start for each in campaign.state.overrides if each.region == region
    }
    last_ended: dict[str, int] = {}  # for each sort of severe weather
    before: WeatherSpan | None = None

    # Starting early shows whether a storm just after now is really a new one.
    for start in range(now - hazards.LOOK_BACK, end + 1, _STEP):
        until = min(start + _STEP, end + 1)
        coming = hazards.starting_between(campaign, region, max(start, now + 1), until)
        found = [
            Trouble(record.start, record.hazard.name)
            for record in coming
            if record.verdict != "dismissed"
        ]
        for span in timeline(campaign, region, start, until):
            was_blowing = _was_blowing(before, span)
            before = span
            if not span.severe:
                continue
            name = _severe_part(span)
            # What the GM has set is news, however soon it follows the last bout.
            lull = 0 if span.start in set_starts else span.table.lull
            is_new_bout = span.start - last_ended.get(name, -DAY) > lull
            if name == _WIND and was_blowing and span.start not in set_starts:
                is_new_bout = False
            if span.start > now and is_new_bout:
                found.append(Trouble(span.start, name))
            last_ended[name] = span.end
        if found:
            return min(found)
    return None


def _severe_part(span: WeatherSpan) -> str:
    for condition in span.conditions:
        if condition.severe:
            return condition.title
    return _WIND


def _was_blowing(before: WeatherSpan | None, span: WeatherSpan) -> bool:
    """Whether a span's wind is only the last one going on.

    A day's wind is rolled anew at midnight, so any high wind before that counts,
    unless it has leapt.
    """
    wind = before.wind if before else None
    band = span.table.wind_band(wind or 0)
    if not band:
        return False
    has_leapt = (span.wind or 0) - (wind or 0) > _LEAP
    return band.severe or (span.start % DAY == 0 and not has_leapt)

"""Seasons that are at their height on their first day, and then turn into the next.

Fantasy-Calendar's are like this, and so are Calendarium's periodic ones. Such a winter
starts on the shortest day, and may well last until the longest.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.calendar.importers.draft import Draft
from engine.calendar.importers.own_seasons import usual_seasons
from engine.calendar.model import Calendar
from engine.calendar.parts import Anniversary
from engine.calendar.seasons import midwinter_around
from engine.weather.season import SEASONS

# In days a year. Seasons that slip by more than the first are not said to be exact.
_SLIGHT_DRIFT = 0.05
_MOST_DRIFT = 2


class Peak(NamedTuple):
    """A season, and the days that it spends at its height."""

    name: str
    kind: str
    starts_on: int  # a day number
    days: float = 0
    daylight: int = 0  # minutes, if the tool says

    @property
    def middle(self) -> int:
        return self.starts_on + int(self.days / 2)


def periodic_starts(
    draft: Draft, calendar: Calendar, lengths: Sequence[float], *, first_start: float
) -> list[int]:
    """The day number on which each of some seasons starts in the present year.

    They follow each other from a day number on. If they keep no year, there are none.
    """
    if not lengths:
        return []
    total = sum(lengths)
    drift = abs(total - calendar.mean_year)
    if total <= 0 or drift > _MOST_DRIFT:
        draft.left_out.append("the seasons, which do not repeat once a year")
        return []
    if drift > _SLIGHT_DRIFT:
        draft.left_out.append("the seasons' slow drift from year to year")

    new_year = calendar.new_year(calendar.year)
    starts = []
    start = first_start
    for length in lengths:
        starts.append(new_year + int((start - new_year) % total))
        start += length
    return starts


def add_peaks(
    draft: Draft, calendar: Calendar, peaks: Sequence[Peak], *, cold_lag: float
) -> None:
    """Place the sun and the cold, which comes so many days after winter's height."""
    if not peaks:
        return
    in_order = sorted(peaks, key=lambda peak: calendar.day_of_year(peak.starts_on).day)
    usual = usual_seasons([(peak.name, peak.kind) for peak in in_order])
    kinds = dict(zip(in_order, usual, strict=True))
    winter = {kinds[peak]: peak for peak in peaks}.get("winter")
    darkest = winter
    if len({peak.daylight for peak in peaks}) > 1:
        darkest = min(peaks, key=lambda peak: peak.daylight)
    if not darkest:
        draft.left_out.append("the seasons, as I can't tell which is winter")
        for peak in in_order:
            draft.offer_winter(peak.name, _midwinter(calendar, peak, cold_lag))
        return

    if abs(cold_lag) > calendar.mean_year / 12:
        draft.left_out.append("the weather's lag behind the sun, beyond a month")
    draft.fields["midwinter"] = _midwinter(calendar, winter or darkest, cold_lag)
    draft.fields["shortest_day"] = calendar.anniversary(darkest.middle)

    if set(usual) >= set(SEASONS):
        for peak in peaks:
            draft.add_season(calendar, peak.name, kinds[peak], starts_on=peak.starts_on)
    else:
        draft.left_out.append("the seasons' names, as the weather needs the usual four")


def _midwinter(calendar: Calendar, winter: Peak, cold_lag: float) -> Anniversary:
    # The tables' own cold comes about a month after their shortest day.
    month = calendar.mean_year / 12
    coldest = winter.middle + int(min(max(cold_lag, -month), month))
    return calendar.anniversary(midwinter_around(calendar, coldest))

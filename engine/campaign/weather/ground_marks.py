"""A region's ground, which is worked out from its lived weather and its marks.

A mark is the ground at one minute. There is one at the start of each party's day, and
one for each year or so before, only to save going further back. A fixed mark is more
than that: from it, the ground goes on as it says, whatever is later set before it.
"""

import math
from collections.abc import Iterable, Sequence

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.state import CampaignState, GroundMark, Override
from engine.campaign.weather.timeline import EVERYTHING, Known, weather_between
from engine.campaign.weather.usual_ground import usual_ground
from engine.common.clock import DAY, midnight_before
from engine.effects.ground.log import GroundLog, GroundTest
from engine.effects.ground.model import BARE, Ground
from engine.effects.ground.table import GROUND
from engine.systems.table_files import Tables
from engine.weather.span import WeatherSpan

_RUN_UP_DAYS = 60  # of played weather, for a region that was saved with no marks
_BETWEEN_OLD_MARKS = 360 * DAY


def weather_and_ground(
    campaign: Campaign,
    index: int,
    start: int,
    end: int,
    *,
    ground_from: int | None = None,
    known: Known = EVERYTHING,
) -> tuple[list[WeatherSpan], GroundLog]:
    """A region's weather from `start` or earlier, and its ground.

    The ground is from `start` too, unless only a later part is wanted. Overrides and
    marks count only if they are known.
    """
    wanted = start if ground_from is None else ground_from
    marks = _marks(campaign, index)
    return _from_marks(campaign, index, marks, start, end, wanted, known)


def _from_marks(
    campaign: Campaign,
    index: int,
    marks: tuple[GroundMark, ...],
    start: int,
    end: int,
    wanted: int,
    known: Known = EVERYTHING,
) -> tuple[list[WeatherSpan], GroundLog]:
    earlier = [mark.minute for mark in marks if mark.minute <= wanted]
    first = max(earlier, default=marks[0].minute)
    given = {
        mark.minute: mark.ground
        for mark in marks
        if first <= mark.minute <= min(known.until, end - 1)
    }
    spans = weather_between(campaign, index, min(start, first), end, known=known)

    return spans, GroundLog.through(spans, given)


def ground_at(campaign: Campaign, index: int, minute: int) -> Ground:
    _, log = weather_and_ground(campaign, index, minute, minute + 1)
    return log.at(minute)


def known_from(campaign: Campaign, index: int) -> int:
    """The first minute for which a region's ground can be worked out."""
    return _marks(campaign, index)[0].minute


def spans_when(
    campaign: Campaign,
    holds: GroundTest,
    index: int,
    start: int,
    end: int,
    *,
    known: Known = EVERYTHING,
) -> list[WeatherSpan]:
    """A region's weather between two minutes, wherever its ground passes a test."""
    start = max(start, known_from(campaign, index))
    if start >= end:
        return []
    _, log = weather_and_ground(campaign, index, start, end, known=known)
    return log.spans_when(holds, start, end)


def begin(campaign: Campaign) -> None:
    """Fix where each region's ground starts, which must be before any clock moves."""
    for index in campaign.state.live_regions:
        campaign.change_ground(index, _marks(campaign, index))


def catch_up(campaign: Campaign, index: int, log: GroundLog | None = None) -> None:
    """Add the marks that are due, taking from a log any that it has."""
    marks = _marks(campaign, index)
    marked = {mark.minute for mark in marks}
    for minute in sorted(_minutes_to_mark(campaign.state, marks) - marked):
        ground = log.at_edges.get(minute) if log else None
        ground = ground or ground_at(campaign, index, minute)
        add(campaign, index, GroundMark(minute, ground))


def tidy(campaign: Campaign) -> None:
    """Leave each region with just the marks that it needs, before it is saved."""
    for index in campaign.state.live_regions:
        catch_up(campaign, index)
        marks = _marks(campaign, index)
        wanted = _minutes_to_mark(campaign.state, marks)
        needed = [mark for mark in marks if mark.fixed or mark.minute in wanted]
        campaign.change_ground(index, tuple(needed))


def forget_before(campaign: Campaign, index: int, minute: int) -> None:
    """Put one mark in the place of all those before a minute."""
    marks = campaign.state.regions[index].ground
    if marks and marks[0].minute < minute:
        first = GroundMark(minute, ground_at(campaign, index, minute))
        later = [mark for mark in marks if mark.minute > minute]
        campaign.change_ground(index, (first, *later))


def add(campaign: Campaign, index: int, new: GroundMark) -> None:
    """Add a mark. Only a fixed one takes the place of another."""
    by_minute = {mark.minute: mark for mark in _marks(campaign, index)}
    if new.fixed or new.minute not in by_minute:
        by_minute[new.minute] = new
    campaign.change_ground(index, _in_order(by_minute.values()))


def prepare_for_change(campaign: Campaign, changed: Override) -> None:
    """Be ready for an override to be added or lifted, perhaps behind another party.

    The ground that such a party has played is fixed. Up to then it is worked out anew.
    """
    state = campaign.state
    index = changed.region
    if not state.play_has_begun:
        return
    arrivals = [
        stay.start
        for party in state.parties
        for stay in party.stays(changed.start, party.clock + 1)
        if stay.region == index and stay.start > changed.start
    ]
    fixed_from = math.inf
    if arrivals:
        # A mark in mid-day would cut a span, and so alter what follows by a hair.
        uncut = max(midnight_before(min(arrivals)), changed.end)
        fixed_from = minute = min(*arrivals, uncut)
        ground = ground_at(campaign, index, minute)
        add(campaign, index, GroundMark(minute, ground, fixed=True))
    kept = [
        mark
        for mark in _marks(campaign, index)
        if mark.fixed or not changed.start < mark.minute < fixed_from
    ]
    campaign.change_ground(index, tuple(kept))


def follow_settings(campaign: Campaign, index: int, *, afresh: bool) -> None:
    """From the latest clock, take a region's wetness and elevation as they now are.

    Its ground stays, unless it starts afresh as the season would have left it.
    """
    if not campaign.state.play_has_begun:
        return
    now = campaign.state.latest_clock
    before = ground_at(campaign, index, now)
    usual = _usual_on(campaign, index, now // DAY)
    ground = usual if afresh else _in_setting_of(usual, before)
    if ground != before:
        add(campaign, index, GroundMark(now, ground, fixed=True))


def _in_setting_of(usual: Ground, ground: Ground) -> Ground:
    """Some ground, with the figures that a place and the tables give to another."""
    return structs.replace(
        ground,
        usual_water=usual.usual_water,
        elevation=usual.elevation,
        thaw_runoff=usual.thaw_runoff,
    )


def _marks(campaign: Campaign, index: int) -> tuple[GroundMark, ...]:
    """A region's marks.

    If they were made on an earlier release's figures, one more takes the present ones
    from the latest clock on. It is stored with the next change, before a clock moves.
    """
    region = campaign.state.regions[index]
    stored = region.ground
    if stored and stored[-1].ground.thaw_runoff == GROUND.rivers.thaw_runoff:
        return stored
    if region.removed:  # with no marks, none of its ground is known
        return stored or (GroundMark((region.last_day + 1) * DAY, BARE),)

    marks = stored or (_first_mark(campaign, index),)
    now = campaign.state.latest_clock
    usual = _usual_on(campaign, index, now // DAY)
    if _in_setting_of(usual, marks[-1].ground) == marks[-1].ground:
        return marks
    _, log = _from_marks(campaign, index, marks, now, now + 1, wanted=now)
    earlier = [mark for mark in marks if mark.minute < now]
    return (*earlier, GroundMark(now, _in_setting_of(usual, log.at(now)), fixed=True))


def _first_mark(campaign: Campaign, index: int) -> GroundMark:
    """Where a region with no marks starts: as its season would have left it."""
    state = campaign.state
    region = state.regions[index]
    day = max(region.first_day, state.earliest_clock // DAY - _RUN_UP_DAYS)
    roll = campaign.rolled_at(index, day * DAY)
    tables = None
    if roll.rain_share != region.today.rain_share:  # rain is judged by its own measure
        tables = campaign.tables(roll.tables_id)
    return GroundMark(day * DAY, _usual_on(campaign, index, day, tables))


def _usual_on(
    campaign: Campaign, index: int, day: int, tables: Tables | None = None
) -> Ground:
    region = campaign.state.regions[index]
    tables = tables or campaign.current_tables(region.system)
    usual = usual_ground(tables, region.place).in_season(campaign.season(region, day))
    return structs.replace(usual, elevation=tables.system.elevation(region.place))


def _minutes_to_mark(state: CampaignState, marks: Sequence[GroundMark]) -> set[int]:
    first = marks[0].minute
    years = range(0, state.latest_clock, _BETWEEN_OLD_MARKS)
    days = {midnight_before(party.clock) for party in state.live_parties.values()}
    return {first, *days, *(minute for minute in years if minute > first)}


def _in_order(marks: Iterable[GroundMark]) -> tuple[GroundMark, ...]:
    return tuple(sorted(marks, key=lambda mark: mark.minute))

"""What halts a journey, and how long there is to wait."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.campaign.advance import Trouble, first_trouble, severe_part
from engine.campaign.journeys.owed import hours_outdoors
from engine.campaign.journeys.plan import Plan
from engine.campaign.journeys.road import Road
from engine.campaign.party import Stay
from engine.campaign.state import HazardRecord
from engine.campaign.weather import ground_marks, hazards
from engine.common import limits
from engine.common.clock import DAY
from engine.effects.ground.model import fords_are_closed
from engine.weather import summary

_DAYS_TO_LOOK = (3, 14, limits.JOURNEY_DAYS)  # as most waits are short
_FORDS = "closed fords"


def first_halt(plan: Plan) -> Trouble | None:
    """The first trouble before a plan's end. Only a deadly one can be at its start."""
    found = [*_weather_and_hazards(plan), *_closing_fords(plan), *_deadly(plan)]
    return min((each for each in found if each.minute < plan.end), default=None)


def _weather_and_hazards(plan: Plan) -> Iterator[Trouble]:
    road = plan.road
    stays = plan.stays(plan.start, plan.end)
    for stay in stays:
        # A minute early in a new region, so that what begins as it comes is found.
        now = max(stay.start - 1, plan.start)
        if trouble := first_trouble(road.campaign, stay.region, now, stay.end - 1):
            yield trouble
    if stays[1:]:
        left_behind = road.spans(stays[0])[-1]
        walked_into = road.spans(stays[1])[0]
        if walked_into.severe and not left_behind.severe:
            yield Trouble(walked_into.start, severe_part(walked_into))
        region, arrived, _ = stays[1]
        for record in _hazards(road, Stay(region, arrived, arrived + 1)):
            yield Trouble(arrived, record.hazard.name)


def _closing_fords(plan: Plan) -> Iterator[Trouble]:
    if plan.journey.heading is not None:
        return
    stays = plan.stays(plan.start, plan.end)
    closed = [span for stay in stays for span in plan.road.fords_closed(stay)]
    for bout in summary.bouts(closed):
        if bout[0].start > plan.start:
            yield Trouble(bout[0].start, _FORDS)


def _deadly(plan: Plan) -> Iterator[Trouble]:
    for march in plan.marches:
        outdoors = hours_outdoors(plan, march)
        for leg in march.legs:
            exposed = outdoors.overlap(leg.stretch.start, leg.stretch.end)
            for effect in leg.stretch.toll.exposures:
                if effect.deadly and exposed.minutes:
                    yield Trouble(exposed.start, effect.name or "")


class _Bout(NamedTuple):
    """The minutes of one trouble."""

    start: int
    end: int
    name: str


def end_of_trouble(road: Road) -> Trouble | None:
    """When a halt here is over, if that is in sight, and what is the last to end.

    The party does not wait for what it was already braving, unless that is deadly.
    """
    party = road.party
    now = party.clock
    braved = set()
    if party.arrived < now:
        braved = {each.name for each in _bouts(road, Stay(party.region, now - 1, now))}
    for days in _DAYS_TO_LOOK:
        stay = Stay(party.region, now, now + days * DAY)
        new = [
            each
            for each in _bouts(road, stay)
            if each.start > now or each.name not in braved
        ]
        over = Trouble(now, "")
        for start, end, name in sorted([*new, *_deadly_stretches(road, stay)]):
            if start <= over.minute < end:
                over = Trouble(end, name)
        if over.minute < stay.end:
            return over if over.minute > now else None
    return None


def _bouts(road: Road, stay: Stay) -> Iterator[_Bout]:
    """Of severe weather, closed fords and hazards."""
    for name, group in groupby(road.spans(stay), key=severe_part):
        for bout in summary.bouts(span for span in group if span.severe):
            yield _Bout(bout[0].start, bout[-1].end, name)
    if road.party.outfit.by != "ship":
        # Not from the road, whose ground goes back no further than midnight.
        closed = ground_marks.spans_when(road.campaign, fords_are_closed, *stay)
        for bout in summary.bouts(closed):
            yield _Bout(bout[0].start, bout[-1].end, _FORDS)
    for record in _hazards(road, stay):
        yield _Bout(record.start, record.end, record.hazard.name)


def _deadly_stretches(road: Road, stay: Stay) -> Iterator[_Bout]:
    for stretch in road.stretches(stay):
        for effect in stretch.toll.exposures:
            if effect.deadly:
                yield _Bout(stretch.start, stretch.end, effect.name or "")


def _hazards(road: Road, stay: Stay) -> list[HazardRecord]:
    found = hazards.in_force_or_coming(road.campaign, *stay)
    return [record for record in found if record.verdict != "dismissed"]

"""What halts a journey, and how long there is to wait."""

from collections.abc import Iterator

from engine.campaign.advance import Trouble, first_trouble, severe_part
from engine.campaign.journeys.owed import hours_outdoors
from engine.campaign.journeys.plan import Plan
from engine.campaign.journeys.road import Road
from engine.campaign.party import Stay
from engine.campaign.weather import hazards
from engine.common import limits
from engine.common.clock import DAY
from engine.effects.travel.hours import Interval
from engine.weather import summary

_DAYS_TO_LOOK = (3, 14, limits.JOURNEY_DAYS)  # as most waits are short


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


def _closing_fords(plan: Plan) -> Iterator[Trouble]:
    if plan.journey.heading is not None:
        return
    stays = plan.stays(plan.start, plan.end)
    closed = [span for stay in stays for span in plan.road.fords_closed(stay)]
    for bout in summary.bouts(closed):
        if bout[0].start > plan.start:
            yield Trouble(bout[0].start, "closed fords")


def _deadly(plan: Plan) -> Iterator[Trouble]:
    for march in plan.marches:
        outdoors = hours_outdoors(plan, march)
        for leg in march.legs:
            exposed = outdoors.overlap(leg.stretch.start, leg.stretch.end)
            for effect in leg.stretch.toll.exposures:
                if effect.deadly and exposed.minutes:
                    yield Trouble(exposed.start, effect.name or "")


def end_of_trouble(road: Road) -> int | None:
    """When all that would halt the party here is over, if that is in sight."""
    now = road.party.clock
    for days in _DAYS_TO_LOOK:
        stay = Stay(road.party.region, now, now + days * DAY)
        over = now
        for start, end in sorted(_troubled(road, stay)):
            if start <= over:
                over = max(over, end)
        if over < stay.end:
            return over if over > now else None
    return None


def _troubled(road: Road, stay: Stay) -> Iterator[Interval]:
    for stretch in road.stretches(stay):
        if stretch.span.severe or any(each.deadly for each in stretch.toll.exposures):
            yield Interval(stretch.start, stretch.end)
    if road.party.outfit.by != "ship":
        yield from (Interval(span.start, span.end) for span in road.fords_closed(stay))
    for record in hazards.in_force_or_coming(road.campaign, *stay):
        if record.verdict != "dismissed":
            yield Interval(record.start, record.end)

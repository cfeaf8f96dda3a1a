"""The rolls that a party owes for its time outdoors. Its nights are sheltered."""

from collections.abc import Iterable
from dataclasses import replace

from engine.campaign.journeys.plan import March, Plan
from engine.campaign.journeys.road import Road
from engine.campaign.party import Stay
from engine.effects.rules.exposure import Endured, added_up, endured, strained
from engine.effects.rules.rule_set import Stretch
from engine.effects.travel.hours import Interval, MarchingHours


def owed_for_waiting(road: Road, end: int) -> list[Endured]:
    """For being out, but not travelling, from the party's clock until a minute."""
    party = road.party
    stays = party.stays(party.outdoors_since, end)
    return _worded(road, endured(_stretches(road, stays), since=party.clock))


def owed_for(plan: Plan, march: March) -> list[Endured]:
    """For one day's travel."""
    party = plan.party
    outdoors = hours_outdoors(plan, march)
    stays = plan.stays(outdoors_since(plan, march), outdoors.end)
    owed = endured(_stretches(plan.road, stays), since=outdoors.start)
    if plan.journey.heading is None:
        today = party.hours.day_begins(march.start)
        earlier = [each.overlap(today, march.start) for each in party.marches]
        stays = [stay for each in earlier for stay in plan.stays(*each)]
        stays += plan.stays(march.start, march.end)
        owed += strained(_stretches(plan.road, stays), since=march.start)
    return _worded(plan.road, owed)


def owed_in_all(plan: Plan, road: Road) -> list[Endured]:
    """For all of a plan's hours. The road may be that of a party with other gear."""
    plan = replace(plan, road=road)
    return added_up(each for march in plan.marches for each in owed_for(plan, march))


def hours_outdoors(plan: Plan, march: March) -> Interval:
    """All of a march. Aboard ship, the party is on deck for a usual day's hours."""
    if plan.journey.heading is None:
        return Interval(march.start, march.end)
    return MarchingHours().usual_march(march.start).overlap(march.start, march.end)


def outdoors_since(plan: Plan, march: March) -> int:
    """Since when a DC has been rising: the march's start, unless it follows on."""
    start = hours_outdoors(plan, march).start
    journey = plan.journey
    is_halted = journey.left < journey.distance.amount and not journey.camped_until
    was_marching = any(each.end == start for each in plan.party.marches)
    follows_on = start == plan.start and (is_halted or was_marching)
    return plan.party.outdoors_since if follows_on else start


def _stretches(road: Road, stays: Iterable[Stay]) -> list[Stretch]:
    return [stretch for stay in stays for stretch in road.stretches(stay)]


def _worded(road: Road, owed: list[Endured]) -> list[Endured]:
    campaign = road.campaign
    terrain = campaign.state.regions[road.party.region].place.terrain
    return [each.worded(campaign.rule_file(), terrain) for each in owed]

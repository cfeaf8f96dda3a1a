"""Carrying out a plan: moving the party's clock, and leaving it where it has got to."""

from msgspec import structs

from engine.campaign.advance import move_clocks, stay_outdoors
from engine.campaign.campaign import Campaign
from engine.campaign.journeys.owed import hours_outdoors, outdoors_since
from engine.campaign.journeys.plan import Plan
from engine.campaign.state import HazardRecord
from engine.campaign.weather import hazards
from engine.effects.travel.hours import Interval


def travel(
    campaign: Campaign, index: int, plan: Plan, *, camped_until: int
) -> list[HazardRecord]:
    """Have a party do all of a plan. Returns the hazards that it met."""
    met = []
    since = plan.start
    if plan.crossing:
        move_clocks(campaign, {index: plan.crossing.minute})
        met += hazards.meet(campaign, campaign.state.parties[index], since=since)
        campaign.change_party(index, route=(*plan.party.route, plan.crossing))
        since = plan.crossing.minute
    move_clocks(campaign, {index: plan.end})
    met += hazards.meet(campaign, campaign.state.parties[index], since=since)

    _note_marches(campaign, index, plan)
    if plan.arrives:
        campaign.change_party(index, journey=None, town=plan.journey.town)
    else:
        journey = structs.replace(
            plan.journey, left=plan.left, camped_until=camped_until
        )
        town = None if plan.marches else plan.party.town
        campaign.change_party(index, journey=journey, town=town)

    if plan.marches and not camped_until:
        last = plan.marches[-1]
        if hours_outdoors(plan, last).end == plan.end:
            stay_outdoors(campaign, index, since=outdoors_since(plan, last))
    return met


def camp_if_overnight(campaign: Campaign, index: int, until: int) -> None:
    """Have a party that waits into another day go on no earlier than usual."""
    party = campaign.state.parties[index]
    if party.journey and party.clock < party.hours.day_begins(until):
        sets_out = party.hours.usual_march(until).start
        if until < sets_out:
            journey = structs.replace(party.journey, camped_until=sets_out)
            campaign.change_party(index, journey=journey)


def _note_marches(campaign: Campaign, index: int, plan: Plan) -> None:
    """Keep the marches that count toward the present day's hours."""
    marches = list(plan.party.marches)
    if plan.journey.heading is None:
        marches += [Interval(march.start, march.end) for march in plan.marches]
    today = plan.party.hours.day_begins(plan.end)
    campaign.change_party(index, marches=tuple(n for n in marches if n.end > today))

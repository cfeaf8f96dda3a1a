"""`/weather travel`: the GM's preview, making the journey, and waiting out a halt."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from msgspec import structs

from engine.campaign.advance import Trouble
from engine.campaign.journeys import travelling
from engine.campaign.journeys.halts import end_of_trouble, first_halt
from engine.campaign.journeys.owed import owed_for, owed_in_all
from engine.campaign.journeys.plan import Plan, plan_journey
from engine.campaign.journeys.road import Road
from engine.campaign.party import Party
from engine.common import limits
from engine.common.clock import DAY, length_of_time
from engine.common.errors import Refusal
from engine.common.text import folded
from engine.effects.rules.exposure import Endured
from engine.effects.travel.distance import Distance
from engine.effects.travel.hours import MarchingHours
from engine.usecases.decorators import gm_change, gm_query
from engine.usecases.play.advances import (
    Advanced,
    AdvanceReport,
    RenderAnnouncement,
    advance_to,
    news_for,
    note_gear_offered,
    summary_of,
)
from engine.usecases.play.travel_orders import (
    Order,
    TravelOptions,
    read_order,
    region_like,
    under_orders,
)
from engine.usecases.request import Request
from engine.views.gm.hazard_list import hazard_list
from engine.views.gm.owed import Owed, owed_on
from engine.views.gm.panel import Panel, name_if_several
from engine.views.public.travel_log import TravelLog, TravelNews, travel_log

# Until a halt; for one day; regardless; or not yet, but waiting for the trouble to end.
HowFar = Literal["halt", "day", "all", "wait"]

_WORDS_FOR_OFF = ("off", "stop", "none", "cancel", "end")


@dataclass(frozen=True)
class Renderers:
    """Each words its news as a payload, given the role to ping if it is severe."""

    advance: RenderAnnouncement
    journey: Callable[[TravelNews, int | None], bytes]


@dataclass(frozen=True)
class NearMiss:
    """A place that is no region, but is spelt much like one."""

    to_town: Order
    to_region: Order
    region: str
    revision: int


@dataclass(frozen=True)
class Preview:
    """A journey as it would go, if nothing halted it."""

    order: Order
    party: str | None  # named only where there are several
    destination: str | None  # even if it is hidden
    pace: Distance
    hours: MarchingHours
    heading: float | None
    log: TravelLog
    owed_by_day: dict[int, list[Endured]]
    owed: Owed
    halt: Trouble | None
    wait: Trouble | None  # its end, if it is too deadly to set out, and that will pass
    revision: int

    @property
    def can_set_out(self) -> bool:
        return not self.halt or self.halt.minute > self.log.spans[0].start


@dataclass(frozen=True)
class Travelled:
    """Some travel that has been done."""

    advanced: Advanced
    log: TravelLog
    destination: str | None  # even if it is hidden


def means_off(typed: str | None) -> bool:
    return folded(typed or "") in _WORDS_FOR_OFF


@gm_query
def preview(request: Request, options: TravelOptions) -> Preview | NearMiss:
    order = read_order(request.state, options)
    meant = region_like(request.state, order.town) if order.town else None
    if meant is None:
        return _preview(request, order)
    to_region = structs.replace(order, region=meant, town=None)
    label = request.state.regions[meant].label
    return NearMiss(order, to_region, label, request.revision)


@gm_query
def preview_order(request: Request, order: Order, *, revision: int | None) -> Preview:
    request.require_revision(revision)
    return _preview(request, order)


def _preview(request: Request, order: Order) -> Preview:
    plan = _plan(request, order)
    party = plan.party
    halt = first_halt(plan)
    cannot_set_out = halt and halt.minute == plan.start
    owed_by_day: dict[int, list[Endured]] = defaultdict(list)
    if request.campaign.rule_file().has_rolls_to_owe:
        for march in plan.marches:
            owed_by_day[march.start // DAY] += owed_for(plan, march)
    return Preview(
        order=order,
        party=name_if_several(request.state, party),
        destination=_destination(request, plan),
        pace=request.campaign.pace(party, party.outfit.by),
        hours=party.hours,
        heading=plan.journey.heading,
        log=travel_log(plan),
        owed_by_day=owed_by_day,
        owed=owed_on(plan.road, partial(owed_in_all, plan)),
        halt=halt,
        wait=end_of_trouble(plan.road) if cannot_set_out else None,
        revision=request.revision,
    )


def _plan(request: Request, order: Order) -> Plan:
    request.require_one_party()
    party = under_orders(request.campaign, request.party, order)
    if _days_in_fair_weather(request, party) > limits.UNCONFIRMED_DAYS:
        request.wait_for_a_turn()
    return plan_journey(Road(request.campaign, party))


def _days_in_fair_weather(request: Request, party: Party) -> float:
    assert party.journey, "it is under orders"
    pace = request.campaign.pace(party, party.outfit.by)
    return party.journey.left / (pace.amount_in(party.journey.distance.unit) or 1)


def _destination(request: Request, plan: Plan) -> str | None:
    if plan.journey.region is None:
        return plan.journey.town
    return request.state.regions[plan.journey.region].label


@gm_change
def travel(
    request: Request, render: Renderers, order: Order, how_far: HowFar, *, revision: int
) -> Travelled | Advanced:
    """Do what a button of the preview says."""
    request.require_revision(revision)
    request.route()  # first, as it decides who sees any holding reply
    whole = _plan(request, order)
    campaign = request.campaign
    index = request.party_index
    party = whole.party
    campaign.change_party(index, journey=party.journey, by=party.by, paces=party.paces)
    if how_far == "wait":
        return _wait(request, render.advance)

    halt = first_halt(whole) if how_far == "halt" else None
    end = whole.end_of_first_day if how_far == "day" else whole.end
    plan = whole.until(halt.minute if halt else end)
    if plan.end == plan.start:
        raise Refusal("It is too deadly to set out. Use /weather travel again.")
    request.prepare_to_roll((plan.end - plan.start) // DAY)
    log = travel_log(plan)
    owed = owed_on(plan.road, partial(owed_in_all, plan))
    met = travelling.travel(
        campaign, index, plan, camped_until=whole.camped_until(plan.end)
    )
    note_gear_offered(request, owed)

    view = news_for(campaign, request.party, since=plan.end).view
    news = TravelNews(name_if_several(request.state, party), log, view)
    posted_in = request.announce(render.journey(news, request.ping))
    covered = log.covered.show(log.units)
    request.save(
        summary_of(request, f"travel of {covered} in {length_of_time(log.minutes)}")
    )
    report = AdvanceReport(
        met=hazard_list(campaign, request.party, met),
        stopped_by=halt.name if halt else None,
        owed=owed,
        wait=end_of_trouble(Road(campaign, request.party)) if halt else None,
    )
    advanced = Advanced(log.minutes, request.panel(), report, posted_in)
    return Travelled(advanced, log, _destination(request, plan))


@gm_change
def wait_it_out(
    request: Request, render: RenderAnnouncement, *, revision: int, time_shown: str
) -> Advanced:
    """Stay in shelter until whatever halted the party is over."""
    request.require_revision(revision, time_shown)
    request.require_one_party()
    return _wait(request, render)


def _wait(request: Request, render: RenderAnnouncement) -> Advanced:
    over = end_of_trouble(Road(request.campaign, request.party))
    if not over:
        raise Refusal(
            "There is nothing now that waiting would end. /weather travel goes on."
        )
    travelling.camp_if_overnight(request.campaign, request.party_index, over.minute)
    return advance_to(request, render, over.minute)


@gm_change
def call_off(request: Request) -> Panel:
    """End the party's journey where it is."""
    request.require_one_party()
    if not request.party.journey:
        raise Refusal(f"{request.party.name} is not on a journey.")
    request.campaign.change_party(request.party_index, journey=None)
    request.save("calling off the journey")
    return request.panel()

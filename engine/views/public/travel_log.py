"""A journey, day by day. Of one that has been made, it holds only what was lived."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.calendar.dates import Dates
from engine.campaign.journeys.plan import Leg, March, Plan
from engine.common.clock import DAY
from engine.common.units import Units
from engine.effects.travel.distance import Distance
from engine.effects.travel.table import Means
from engine.views.public.player_view import PlayerView
from engine.views.public.travellers import destination_of
from engine.weather import summary
from engine.weather.span import WeatherSpan

_WORTH_TELLING = 0.95  # of the usual speed
_MOST_CAUSES = 2


@dataclass(frozen=True)
class DaysTravel:
    """The travel that began on one day."""

    day: int
    distance: Distance
    slowed_by: list[str]  # the worst first
    lost: str | None  # the game's check, where the weather makes it harder


@dataclass(frozen=True)
class TravelLog:
    """Some days on the road, or at sea."""

    dates: Dates
    units: Units
    by: Means
    destination: str | None  # None if it has no name, or a hidden one
    spans: list[WeatherSpan]  # nights and all, wherever the party was
    fords_closed: list[WeatherSpan]
    days: list[DaysTravel]
    slowed_by: list[str]  # over all of them
    covered: Distance
    left: Distance | None  # None once it has arrived

    @property
    def minutes(self) -> int:
        return self.spans[-1].end - self.spans[0].start


@dataclass(frozen=True)
class TravelNews:
    """What a journey tells its party."""

    party: str | None  # named only where there are several
    log: TravelLog
    view: PlayerView


def travel_log(plan: Plan) -> TravelLog:
    campaign = plan.road.campaign
    unit = plan.journey.distance.unit
    stays = plan.stays(plan.start, plan.end)
    by_land = stays if plan.journey.heading is None else []
    by_day = groupby(plan.marches, key=lambda march: march.start // DAY)
    return TravelLog(
        dates=campaign.dates,
        units=campaign.state.units,
        by=plan.party.outfit.by,
        destination=destination_of(campaign.state, plan.journey),
        spans=[span for stay in stays for span in plan.road.spans(stay)],
        fords_closed=[
            span for stay in by_land for span in plan.road.fords_closed(stay)
        ],
        days=[_days_travel(plan, day, list(marches)) for day, marches in by_day],
        slowed_by=_causes([leg for march in plan.marches for leg in march.legs]),
        covered=Distance(plan.journey.left - plan.left, unit),
        left=None if plan.arrives else Distance(plan.left, unit),
    )


def _days_travel(plan: Plan, day: int, marches: Sequence[March]) -> DaysTravel:
    legs = [leg for march in marches for leg in march.legs]
    distance = sum(march.distance for march in marches)
    worst_first = sorted(legs, key=_harshness, reverse=True)
    checks = (_check_for_getting_lost(plan, leg) for leg in worst_first)
    return DaysTravel(
        day=day,
        distance=Distance(distance, plan.journey.distance.unit),
        slowed_by=_causes(legs),
        lost=next(filter(None, checks), None),
    )


def _causes(legs: Sequence[Leg]) -> list[str]:
    """What cost the most distance, if much was lost."""
    minutes = sum(leg.stretch.minutes for leg in legs)
    made_good = sum(leg.stretch.minutes * leg.going.share for leg in legs)
    if made_good >= minutes * _WORTH_TELLING:
        return []
    lost = Counter[str]()
    for leg in legs:
        for cause in leg.going.slowed_by:
            lost[cause] += round(leg.stretch.minutes * (1 - leg.going.share))
    return [cause for cause, _ in lost.most_common(_MOST_CAUSES)]


def _harshness(leg: Leg) -> tuple[bool, tuple[bool, bool, float], float]:
    span = leg.stretch.span
    return span.severe, summary.strength(span), span.wind or 0


def _check_for_getting_lost(plan: Plan, leg: Leg) -> str | None:
    start = leg.stretch.start
    conditions = plan.road.conditions(leg.region, leg.stretch.end)
    rules = conditions.rules
    scene = rules.scene(leg.stretch.span, start, conditions.ground.at(start))
    printed = rules.printed_effects(scene.span)
    chance = printed.lost
    if rules.outfit.by == "mount":
        chance = max(chance, printed.lost_mounted)
    if chance:
        return f"+{chance}% to get lost"
    return rules.check_for_getting_lost(scene)

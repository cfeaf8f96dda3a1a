"""When a party would march, and how far it would get, if nothing stopped it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple, Self

from msgspec import structs

from engine.campaign.journeys.road import Road
from engine.campaign.party import Arrival, Journey, Party, Stay
from engine.common import limits
from engine.common.clock import DAY, midnight_after
from engine.effects.rules.rule_set import Stretch
from engine.effects.travel.hours import Interval
from engine.effects.travel.march import (
    Going,
    going_by_land,
    going_by_ship,
    minutes_for_pace,
)

_ROUNDING = 0.01  # minutes; or 60 miles at 3 mph might take 20 hours and a minute


class Leg(NamedTuple):
    """Minutes in which the going stays the same."""

    region: int
    stretch: Stretch
    going: Going
    speed: float  # the journey's units, in a minute

    @property
    def distance(self) -> float:
        return self.speed * self.stretch.minutes

    def until(self, minute: int) -> Self:
        end = min(minute, self.stretch.end)
        return self._replace(stretch=structs.replace(self.stretch, end=end))


@dataclass(frozen=True)
class March:
    """One day's travel."""

    start: int
    end: int
    legs: list[Leg]
    left_before: float
    arrives: bool

    @property
    def distance(self) -> float:
        if self.arrives:
            return self.left_before
        return sum(leg.distance for leg in self.legs)

    @property
    def left(self) -> float:
        return self.left_before - self.distance

    def until(self, minute: int) -> Self:
        if minute >= self.end:
            return self
        legs = [leg.until(minute) for leg in self.legs if leg.stretch.start < minute]
        return replace(self, end=minute, legs=legs, arrives=False)


@dataclass(frozen=True)
class Plan:
    """A journey from the party's clock up to some minute."""

    road: Road
    journey: Journey  # as it stands at the start
    end: int
    marches: list[March]
    crossing: Arrival | None  # into the region that it is bound for

    @property
    def party(self) -> Party:
        return self.road.party

    @property
    def start(self) -> int:
        return self.party.clock

    @property
    def arrives(self) -> bool:
        return any(march.arrives for march in self.marches)

    @property
    def left(self) -> float:
        return self.marches[-1].left if self.marches else self.journey.left

    def stays(self, start: int, end: int) -> list[Stay]:
        """Where the party is between two minutes, which may be before it sets out."""
        route = (*self.party.route, *filter(None, [self.crossing]))
        return list(structs.replace(self.party, route=route).stays(start, end))

    def until(self, minute: int) -> Self:
        """The same plan, cut short."""
        minute = min(minute, self.end)
        marches = [each.until(minute) for each in self.marches if each.start < minute]
        has_crossed = self.crossing and self.crossing.minute <= minute
        crossing = self.crossing if has_crossed else None
        return replace(self, end=minute, marches=marches, crossing=crossing)

    @property
    def end_of_first_day(self) -> int:
        if self.journey.heading is not None:
            return self.start + DAY
        return self.marches[0].end

    def camped_until(self, minute: int) -> int:
        """When the next march begins, for a party that is in camp at a minute."""
        for march in self.marches:
            if march.end > minute:
                return march.start if march.start > minute else 0
        return 0


def plan_journey(road: Road) -> Plan:
    """The party's journey, until it arrives or for as far as a plan may look."""
    party = road.party
    assert party.journey, "a plan needs one"
    horizon = party.clock + limits.JOURNEY_DAYS * DAY
    traveller = _Traveller(road, party.journey)
    marches = []
    for start, end in _marching_times(road, party.journey):
        if start >= horizon:
            break
        marches.append(traveller.march(start, min(end, horizon)))
        if marches[-1].arrives:
            break
    return Plan(road, party.journey, marches[-1].end, marches, traveller.crossing)


def _marching_times(road: Road, journey: Journey) -> Iterator[Interval]:
    party = road.party
    if journey.heading is not None:
        yield Interval(party.clock, midnight_after(party.clock))
        for midnight in count(midnight_after(party.clock), DAY):
            yield Interval(midnight, midnight + DAY)

    now = max(party.clock, journey.camped_until)
    today = party.hours.day_begins(now)
    marched = sum(each.overlap(today, now).minutes for each in party.marches)
    minutes_left = max(party.hours.minutes - marched, 0)
    if _Traveller(road, journey).march(now, now + minutes_left).arrives:
        yield Interval(now, now + minutes_left)  # at any hour
    yield from party.hours.marches(now, minutes_left=minutes_left)


class _Traveller:
    """A party as it makes its way: where it is, and how far it has to go."""

    def __init__(self, road: Road, journey: Journey) -> None:
        self.crossing: Arrival | None = None
        self._road = road
        self._journey = journey
        self._region = road.party.region
        self._left = journey.left

        by = road.party.outfit.by
        pace = road.campaign.pace(road.party, by).amount_in(journey.distance.unit)
        assert pace, "units that do not agree have been refused"
        self._fair_speed = pace / minutes_for_pace(by)

    def march(self, start: int, end: int) -> March:
        """Go on from one minute until another, or until it arrives."""
        left_before = self._left
        bound_for = self._journey.region
        legs: list[Leg] = []
        now = start
        if bound_for not in (None, self._region):
            is_a_ship = self._journey.heading is not None
            border = 0 if is_a_ship else self._journey.distance.amount / 2
            now, has_crossed = self._go(legs, now, end, until_left=border)
            if not has_crossed:
                return March(start, end, legs, left_before, arrives=False)
            assert bound_for is not None
            self._region = bound_for
            self.crossing = Arrival(now, bound_for)
        now, arrives = self._go(legs, now, end, until_left=0)
        return March(start, now, legs, left_before, arrives)

    def _go(
        self, legs: list[Leg], start: int, end: int, *, until_left: float
    ) -> tuple[int, bool]:
        """Add legs in this region. Returns when they end, and whether it got so far."""
        if self._left <= until_left:
            return start, True
        rules = self._road.conditions(self._region, end).rules
        for stretch in self._road.stretches(Stay(self._region, start, end)):
            if self._journey.heading is None:
                going = going_by_land(rules, stretch, self._road.party.by)
            else:
                going = going_by_ship(rules, stretch, self._journey.heading)
            leg = Leg(self._region, stretch, going, going.share * self._fair_speed)

            to_go = self._left - until_left
            gets_there = to_go <= leg.speed * (stretch.minutes + _ROUNDING)
            if gets_there:
                minutes = max(math.ceil(to_go / leg.speed - _ROUNDING), 1)
                leg = leg.until(stretch.start + minutes)
            legs.append(leg)
            self._left -= leg.distance
            if gets_there:
                self._left = min(self._left, until_left)
                return leg.stretch.end, True
        return end, False

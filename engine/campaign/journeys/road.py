"""The true weather around a party, and what it does to that party."""

from dataclasses import dataclass

from engine.campaign.campaign import Campaign
from engine.campaign.party import Party, Stay
from engine.campaign.weather.ground_marks import weather_and_ground
from engine.campaign.weather.timeline import with_hazards
from engine.common.clock import DAY, midnight_after, midnight_before
from engine.effects.ground.log import GroundLog
from engine.effects.ground.model import fords_are_closed
from engine.effects.rules.rule_set import RuleSet, Stretch, stretches_within
from engine.weather.span import WeatherSpan, overlapping, tables_of, within


@dataclass(frozen=True)
class Conditions:
    """One region's weather and ground, for some whole days."""

    spans: list[WeatherSpan]
    ground: GroundLog
    rules: RuleSet


class Road:
    """Any region's days from the party's yesterday on, worked out as needed."""

    def __init__(self, campaign: Campaign, party: Party) -> None:
        self.campaign = campaign
        self.party = party
        self._known: dict[int, Conditions] = {}

    def conditions(self, region: int, until: int) -> Conditions:
        known = self._known.get(region)
        if not known or known.spans[-1].end < until:
            # Twice as far as is asked, so that a long journey starts again seldom.
            ahead = 2 * max(until - self.party.clock, 0)
            known = self._work_out(region, midnight_after(self.party.clock + ahead))
            self._known[region] = known
        return known

    def spans(self, stay: Stay) -> list[WeatherSpan]:
        return within(
            self.conditions(stay.region, stay.end).spans, stay.start, stay.end
        )

    def fords_closed(self, stay: Stay) -> list[WeatherSpan]:
        ground = self.conditions(stay.region, stay.end).ground
        return ground.spans_when(fords_are_closed, stay.start, stay.end)

    def stretches(self, stay: Stay) -> list[Stretch]:
        """Spans are divided whole, so that it cannot matter where a stay begins."""
        known = self.conditions(stay.region, stay.end)
        whole_spans = overlapping(known.spans, stay.start, stay.end)
        stretches = list(known.rules.stretches(whole_spans, known.ground))
        return stretches_within(stretches, stay.start, stay.end)

    def _work_out(self, region: int, end: int) -> Conditions:
        campaign = self.campaign
        today = midnight_before(self.party.clock)
        weather, ground = weather_and_ground(
            campaign, region, today - DAY, end, ground_from=today
        )
        spans = with_hazards(campaign, region, weather, known_at=end)
        rules = campaign.rule_set(region, tables_of(spans), self.party.outfit)
        return Conditions(spans, ground, rules)

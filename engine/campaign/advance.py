"""Moving parties' clocks on, and finding where an advance with `stop` halts."""

from typing import NamedTuple

from engine.campaign.campaign import Campaign
from engine.campaign.inventions.meeting import met_by
from engine.campaign.party import Arrival
from engine.campaign.state import CampaignState, Carryover
from engine.campaign.weather import ground_marks, hazards
from engine.campaign.weather.timeline import timeline
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import CampaignFull, Refusal
from engine.weather.span import WeatherSpan

Clocks = dict[int, int]  # a new minute for each of some parties, by index

_WIND = "high wind"
_LEAP = 20  # mph
_STEP = 30 * DAY  # so that a ten-year search rolls little more than it needs


def move_clocks(campaign: Campaign, clocks: Clocks) -> None:
    """Set parties' clocks, and bring every region up to the latest.

    The parties are taken to have been in shelter.
    """
    check_advance(campaign.state, clocks)
    ground_marks.begin(campaign)
    for index, clock in clocks.items():
        since = campaign.state.parties[index].clock
        campaign.change_party(index, clock=clock, outdoors_since=clock)
        met = met_by(campaign, campaign.state.parties[index], since=since)
        campaign.change_party(index, met=tuple(sorted(met)))

    last_day = campaign.state.latest_clock // DAY
    travelled = {campaign.state.parties[party].region for party in clocks}
    for index, region in campaign.state.live_regions.items():
        if region.last_day < last_day:
            days = campaign.days(index, region.last_day, last_day + 1)
            *finished, today, tomorrow = days
            if index not in travelled:  # while its days are still to hand
                ground_marks.catch_up(campaign, index)
            campaign.finished.add(
                index, region.last_day, finished, needed_soon=index in travelled
            )
            campaign.change_region(
                index,
                last_day=last_day,
                today=today,
                carryover=Carryover.into(tomorrow),
            )


def stay_outdoors(campaign: Campaign, index: int, *, since: int) -> None:
    """Note that a party was not in shelter after all. Nobody is out for a whole day."""
    if campaign.state.parties[index].clock - since < DAY:
        campaign.change_party(index, outdoors_since=since)


def check_advance(state: CampaignState, clocks: Clocks) -> None:
    """Refuse an advance that is too long, or that the campaign has no room for."""
    for party, clock in clocks.items():
        check_length(clock - state.parties[party].clock)
    more_days = new_days(state, max(clocks.values())) * len(state.live_regions)
    check_room(state, more_days, days_that_fit=state.days_left)


def check_length(minutes: int) -> None:
    if minutes > limits.ADVANCE_DAYS * DAY:
        raise Refusal(
            f"One advance can cover at most {limits.ADVANCE_DAYS:,} days. "
            "Take it in steps."
        )


def new_days(state: CampaignState, clock: int) -> int:
    """How many days each region must store, for a party to reach a minute."""
    return clock // DAY - state.latest_clock // DAY


def check_room(state: CampaignState, more_days: int, *, days_that_fit: int = 0) -> None:
    """Refuse to store more days than a campaign may hold."""
    if more_days > 0 and state.stored_days + more_days > limits.STORED_DAYS:
        raise CampaignFull(
            f"A campaign can store {limits.STORED_DAYS:,} days over all its regions. "
            f"This one has {state.stored_days:,}, and that would add {more_days:,}.",
            can_forget=state.has_days_to_forget,
            days_that_fit=days_that_fit,
        )


def start_at(campaign: Campaign, clock: int) -> None:
    """Have a campaign in which play has not begun start at another minute."""
    campaign.change(began=clock, dice_since=clock)
    for index, party in enumerate(campaign.state.parties):
        route = (Arrival(0, party.region),)
        campaign.change_party(index, clock=clock, route=route, outdoors_since=clock)


class Trouble(NamedTuple):
    """Something that stops an advance."""

    minute: int
    name: str


def first_trouble(
    campaign: Campaign, region: int, now: int, end: int
) -> Trouble | None:
    """A region's first trouble after now, up to and including `end`."""
    set_starts = {
        each.start for each in campaign.state.overrides if each.region == region
    }
    last_ended: dict[str, int] = {}  # for each sort of severe weather
    before: WeatherSpan | None = None

    # Starting early shows whether a storm just after now is really a new one.
    for start in range(now - hazards.LOOK_BACK, end + 1, _STEP):
        until = min(start + _STEP, end + 1)
        coming = hazards.starting_between(campaign, region, max(start, now + 1), until)
        found = [
            Trouble(record.start, record.hazard.name)
            for record in coming
            if record.verdict != "dismissed"
        ]
        for span in timeline(campaign, region, start, until):
            was_blowing = _was_blowing(before, span)
            before = span
            if not span.severe:
                continue
            name = severe_part(span)
            # What the GM has set is news, however soon it follows the last bout.
            lull = 0 if span.start in set_starts else span.table.lull
            is_new_bout = span.start - last_ended.get(name, -DAY) > lull
            if name == _WIND and was_blowing and span.start not in set_starts:
                is_new_bout = False
            if span.start > now and is_new_bout:
                found.append(Trouble(span.start, name))
            last_ended[name] = span.end
        if found:
            return min(found)
    return None


def severe_part(span: WeatherSpan) -> str:
    """The name of what makes some weather severe."""
    return next(iter(span.storms), _WIND)


def _was_blowing(before: WeatherSpan | None, span: WeatherSpan) -> bool:
    """Whether a span's wind is only the last one going on.

    A day's wind is rolled anew at midnight, so any high wind before that counts,
    unless it has leapt.
    """
    wind = before.wind if before else None
    band = span.table.wind_band(wind or 0)
    if not band:
        return False
    has_leapt = (span.wind or 0) - (wind or 0) > _LEAP
    return band.severe or (span.start % DAY == 0 and not has_leapt)

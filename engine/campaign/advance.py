"""Moving parties' clocks on, which finishes the days that they leave behind."""

from engine.campaign.campaign import Campaign
from engine.campaign.state import Arrival, CampaignState, Carryover
from engine.campaign.weather import ground_marks
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import CampaignFull, Refusal

Clocks = dict[int, int]  # a new minute for each of some parties, by index


def move_clocks(campaign: Campaign, clocks: Clocks) -> None:
    """Set parties' clocks, and bring every region up to the latest."""
    check_advance(campaign.state, clocks)
    ground_marks.begin(campaign)
    for party, clock in clocks.items():
        campaign.change_party(party, clock=clock)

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


def check_advance(state: CampaignState, clocks: Clocks) -> None:
    """Refuse an advance that is too long, or that the campaign has no room for."""
    for party, clock in clocks.items():
        if clock - state.parties[party].clock > limits.ADVANCE_DAYS * DAY:
            raise Refusal(
                f"One advance can cover at most {limits.ADVANCE_DAYS:,} days. "
                "Take it in steps."
            )
    new_days = max(clocks.values()) // DAY - state.latest_clock // DAY
    check_room(state, new_days * len(state.live_regions))


def check_room(state: CampaignState, more_days: int) -> None:
    """Refuse to store more days than a campaign may hold."""
    if more_days > 0 and state.stored_days + more_days > limits.STORED_DAYS:
        raise CampaignFull(
            f"A campaign can store {limits.STORED_DAYS:,} days over all its regions. "
            f"This one has {state.stored_days:,}, and that would add {more_days:,}."
        )


def start_at(campaign: Campaign, clock: int) -> None:
    """Have a campaign in which play has not begun start at another minute."""
    campaign.change(began=clock, dice_since=clock)
    for index, party in enumerate(campaign.state.parties):
        campaign.change_party(index, clock=clock, route=(Arrival(0, party.region),))

"""The changes that roll days: a new campaign, moving a clock, a new region, and rolling again from the frontier."""

import secrets
from collections.abc import Collection, Iterator
from datetime import date
from itertools import islice

from msgspec import structs

from engine.calendar import files
from engine.calendar.model import Date
from engine.campaign.state import CampaignState, Party, Region
from engine.campaign.working_copy import Campaign
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.systems import table_files
from engine.systems.place import Place
from engine.weather.day import Day, encode_day

# Keyed dice make two runs of a system fall into step. So a run-up this long gives a changed or new region the storm
# or cold spell that it would have had anyway, and that its neighbours have.
_RUN_UP_DAYS = 30


def new_seed() -> str:
    return secrets.token_hex(16)


def new_campaign(today: date, seed: str) -> CampaignState:
    epoch = files.preset(files.DEFAULT_PRESET).number(
        Date(today.year, today.month - 1, today.day)
    )
    campaign = Campaign(CampaignState(seed, files.DEFAULT_PRESET, epoch, (), ()))
    campaign.change(parties=(Party("Main party", campaign.state.began, ((0, 0),)),))
    add_region(campaign, None, table_files.DEFAULT_SYSTEM, Place())
    return campaign.state


def add_region(campaign: Campaign, name: str | None, system: str, place: Place) -> int:
    state = campaign.state
    first, last, index = (
        state.earliest_clock // DAY,
        state.latest_clock // DAY,
        len(state.regions),
    )
    _check_room(state, last - first + 1)
    *finished, today = islice(
        _fresh_days(campaign, system, place, first), last - first + 1
    )
    campaign.change(
        regions=(*state.regions, Region(name, system, place, first, last, today))
    )
    campaign.finished_days[index] = first, list(map(encode_day, finished))
    return index


def roll_again(campaign: Campaign, regions: Collection[int]) -> None:
    """Make these regions' weather follow their settings and the seed from the frontier on."""
    state, latest_clock = campaign.state, campaign.state.latest_clock
    for index in regions:
        region = state.regions[index]
        today = next(_fresh_days(campaign, region.system, region.place, region.day))
        if latest_clock != state.began:
            today.since = latest_clock % DAY
            played = (
                part for part, _ in region.today.rolls() if part.since < today.since
            )
            today.earlier = tuple(structs.replace(part, earlier=()) for part in played)
        campaign.change_region(index, today=today)
    kept = (
        e
        for e in state.hazards
        if e.verdict != "hidden" or e.region not in regions or e.start < latest_clock
    )
    campaign.change(hazards=tuple(kept))


def reroll(campaign: Campaign, seed: str) -> None:
    campaign.change(seed=seed, dice_since=campaign.state.latest_clock)
    roll_again(campaign, campaign.state.live_regions)


def check_advance(state: CampaignState, clocks: dict[int, int]) -> None:
    if any(
        clock - state.parties[party].clock > limits.ADVANCE_DAYS * DAY
        for party, clock in clocks.items()
    ):
        raise Refusal(
            f"One advance can cover at most {limits.ADVANCE_DAYS:,} days. Take it in steps."
        )
    _check_room(
        state,
        (max(clocks.values()) // DAY - state.latest_clock // DAY)
        * len(state.live_regions),
    )


def move_clocks(campaign: Campaign, clocks: dict[int, int]) -> None:
    """Set parties' clocks, and finish the days that the frontier leaves behind in every region."""
    check_advance(campaign.state, clocks)
    for party, clock in clocks.items():
        campaign.change_party(party, clock=clock)
    earliest, last = (
        campaign.state.earliest_clock // DAY,
        campaign.state.latest_clock // DAY,
    )
    watched = {campaign.state.parties[party].region for party in clocks}
    for index, region in campaign.state.live_regions.items():
        if region.day < last:
            *finished, today = campaign.days(index, region.day, last)
            campaign.finished_days[index] = region.day, list(map(encode_day, finished))
            # Ten years of every region would crowd memory, and a bulletin needs only a few days of an empty one.
            kept = (
                pair
                for pair in enumerate(finished, region.day)
                if index in watched or 0 <= earliest - pair[0] <= limits.DIGEST_DAYS
            )
            campaign.past.setdefault(index, {}).update(kept)
            campaign.change_region(index, day=last, today=today)


def _check_room(state: CampaignState, more_days: int) -> None:
    if more_days > 0 and state.stored_days + more_days > limits.STORED_DAYS:
        raise Refusal(
            f"A campaign can store {limits.STORED_DAYS:,} days over all its regions. This one has "
            f"{state.stored_days:,}, and that would add {more_days:,}."
        )


def _fresh_days(
    campaign: Campaign, system: str, place: Place, first: int
) -> Iterator[Day]:
    dice_day, dice_minute = divmod(campaign.state.dice_since, DAY)
    start = min(first, max(dice_day, first - _RUN_UP_DAYS))
    overnight = campaign.system(campaign.state.tables_id(system)).first_overnight(
        dice_minute if start == dice_day else 0
    )
    return islice(campaign.roll(system, place, start, overnight), first - start, None)

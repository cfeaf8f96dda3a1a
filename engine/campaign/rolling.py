"""The changes that roll days: a new campaign, moving a clock, a new region, and rolling again from the frontier."""

import secrets
from collections.abc import Collection, Iterator
from datetime import date
from itertools import islice

from msgspec import structs

from engine import systems
from engine.calendar import files
from engine.calendar.model import Date
from engine.campaign.state import Campaign, Party, Region
from engine.campaign.working_copy import World
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.weather.day import Day, encode_day
from engine.weather.place import Place

# Keyed dice make two runs of a system fall into step. So a run-up this long gives a changed or new region the storm
# or cold spell that it would have had anyway, and that its neighbours have.
_RUN_UP_DAYS = 30


def new_seed() -> str:
    return secrets.token_hex(16)


def new_campaign(today: date, seed: str) -> Campaign:
    epoch = files.preset(files.DEFAULT).number(
        Date(today.year, today.month - 1, today.day)
    )
    world = World(Campaign(seed, files.DEFAULT, epoch, (), ()))
    world.change(parties=(Party("Main party", world.campaign.began, ((0, 0),)),))
    add_region(world, None, systems.DEFAULT, Place())
    return world.campaign


def add_region(world: World, name: str | None, system: str, place: Place) -> int:
    campaign = world.campaign
    first, last, index = (
        campaign.earliest // DAY,
        campaign.frontier // DAY,
        len(campaign.regions),
    )
    _check_room(campaign, last - first + 1)
    *finished, today = islice(
        _fresh_days(world, system, place, first), last - first + 1
    )
    world.change(
        regions=(*campaign.regions, Region(name, system, place, first, last, today))
    )
    world.finished_days[index] = first, list(map(encode_day, finished))
    return index


def roll_again(world: World, regions: Collection[int]) -> None:
    """Make these regions' weather follow their settings and the seed from the frontier on."""
    campaign, frontier = world.campaign, world.campaign.frontier
    for index in regions:
        region = campaign.regions[index]
        today = next(_fresh_days(world, region.system, region.place, region.day))
        if frontier != campaign.began:
            today.since = frontier % DAY
            played = (
                part for part, _ in region.today.parts() if part.since < today.since
            )
            today.earlier = tuple(structs.replace(part, earlier=()) for part in played)
        world.change_region(index, today=today)
    kept = (
        e
        for e in campaign.encounters
        if e.verdict != "hidden" or e.region not in regions or e.start < frontier
    )
    world.change(encounters=tuple(kept))


def reroll(world: World, seed: str) -> None:
    world.change(seed=seed, dice_since=world.campaign.frontier)
    roll_again(world, world.campaign.live_regions)


def check_advance(campaign: Campaign, clocks: dict[int, int]) -> None:
    if any(
        clock - campaign.parties[party].clock > limits.ADVANCE_DAYS * DAY
        for party, clock in clocks.items()
    ):
        raise Refusal(
            f"One advance can cover at most {limits.ADVANCE_DAYS:,} days. Take it in steps."
        )
    _check_room(
        campaign,
        (max(clocks.values()) // DAY - campaign.frontier // DAY)
        * len(campaign.live_regions),
    )


def move_clocks(world: World, clocks: dict[int, int]) -> None:
    """Set parties' clocks, and finish the days that the frontier leaves behind in every region."""
    check_advance(world.campaign, clocks)
    for party, clock in clocks.items():
        world.change_party(party, clock=clock)
    earliest, last = world.campaign.earliest // DAY, world.campaign.frontier // DAY
    watched = {world.campaign.parties[party].region for party in clocks}
    for index, region in world.campaign.live_regions.items():
        if region.day < last:
            *finished, today = world.days(index, region.day, last)
            world.finished_days[index] = region.day, list(map(encode_day, finished))
            # Ten years of every region would crowd memory, and a bulletin needs only a few days of an empty one.
            kept = (
                pair
                for pair in enumerate(finished, region.day)
                if index in watched or 0 <= earliest - pair[0] <= limits.DIGEST_DAYS
            )
            world.past.setdefault(index, {}).update(kept)
            world.change_region(index, day=last, today=today)


def _check_room(campaign: Campaign, more_days: int) -> None:
    if more_days > 0 and campaign.stored_days + more_days > limits.STORED_DAYS:
        raise Refusal(
            f"A campaign can store {limits.STORED_DAYS:,} days over all its regions. This one has "
            f"{campaign.stored_days:,}, and that would add {more_days:,}."
        )


def _fresh_days(world: World, system: str, place: Place, first: int) -> Iterator[Day]:
    dice_day, dice_minute = divmod(world.campaign.dice_since, DAY)
    start = min(first, max(dice_day, first - _RUN_UP_DAYS))
    carried = world.system(world.campaign.rules(system)).begin(
        dice_minute if start == dice_day else 0
    )
    return islice(world.roll(system, place, start, carried), first - start, None)

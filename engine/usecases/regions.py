"""Regions and parties."""

import asyncio

from msgspec import structs

from engine.campaign import rolling
from engine.campaign.state import Party
from engine.common import limits
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, listed
from engine.usecases.app import Caller, Game, Visit
from engine.usecases.place_options import (
    PlaceOptions,
    check_region_names,
    edit_place,
    read_name,
    read_place,
)
from engine.usecases.settings import Settled, settled


async def add_region(
    game: Game, caller: Caller, name: str, options: PlaceOptions, hidden: bool
) -> Settled:
    """It is like the party's own region, apart from what is given and what goes with the terrain."""
    async with game.change(caller) as visit:
        if len(visit.campaign.live_regions) >= limits.REGIONS:
            raise Refusal(
                f"A campaign can have {limits.REGIONS} regions. Remove one first."
            )
        near = visit.campaign.regions[visit.party.region]
        system = options.system or near.system
        like = (
            structs.replace(near.place, elevation=None, sea=None, province=None)
            if options.terrain
            else near.place
        )
        place, notes = read_place(visit, options, system, like)
        name = read_name(name)
        index = await asyncio.to_thread(rolling.add_region, visit, name, system, place)
        visit.change_region(index, hidden=hidden)
        check_region_names(visit)
        result = await settled(visit, index, notes)
        await visit.save(f"adding the region {name}")
        return result


async def edit_region(
    game: Game,
    caller: Caller,
    name: str,
    options: PlaceOptions,
    hidden: bool | None,
    rename: str | None,
) -> Settled:
    async with game.change(caller) as visit:
        index = visit.find_region(name, visit.party, gm=True)
        region = visit.campaign.regions[index]
        visit.change_region(
            index,
            name=read_name(rename) if rename else region.name,
            hidden=region.hidden if hidden is None else hidden,
        )
        notes = await asyncio.to_thread(edit_place, visit, index, options)
        check_region_names(visit)
        result = await settled(visit, index, notes)
        if visit.campaign != visit.stored.campaign:
            await visit.save(f"editing the region {region.label}")
        return result


async def remove_region(game: Game, caller: Caller, name: str) -> Visit:
    async with game.change(caller) as visit:
        index = visit.find_region(name, visit.party, gm=True)
        label = visit.campaign.regions[index].label
        if there := [
            party.name
            for party in visit.campaign.live_parties.values()
            if party.region == index
        ]:
            raise Refusal(
                f"{label} is not empty. First take {listed(there)} elsewhere with /party move."
            )
        visit.change_region(index, removed=True)
        await visit.save(f"removing the region {label}")
        return visit


async def add_party(game: Game, caller: Caller, name: str, region: str | None) -> Visit:
    """It splits off from the party that played here, with its clock and its past. An existing party is rebound."""
    async with game.change(caller) as visit:
        parties, name = visit.campaign.live_parties, read_name(name)
        index = _party_named(visit, name)
        if taken := [
            party.name
            for n, party in parties.items()
            if party.channel == caller.channel and n != index
        ]:
            raise Refusal(
                f"{taken[0]} already plays here. Use another channel or a thread, or /party remove it."
            )
        if index is None:
            if len(parties) >= limits.PARTIES:
                raise Refusal(
                    f"A campaign can have {limits.PARTIES} parties. Remove one first."
                )
            index = len(visit.campaign.parties)
            visit.change(
                parties=(
                    *visit.campaign.parties,
                    Party(name, visit.party.clock, visit.party.route),
                )
            )
        visit.party_index = index
        visit.change_party(index, channel=caller.channel)
        _move(visit, visit.find_region(region, visit.party, gm=True))
        await visit.save(f"giving {name} a channel")
        return visit


async def move_party(game: Game, caller: Caller, region: str) -> Visit:
    async with game.change(caller) as visit:
        visit.require_one_party()
        index = visit.find_region(region, visit.party, gm=True)
        label = visit.campaign.regions[index].label
        if index == visit.party.region:
            raise Refusal(f"{visit.party.name} is already in {label}.")
        _move(visit, index)
        await visit.save(f"moving {visit.party.name} to {label}")
        return visit


async def remove_party(game: Game, caller: Caller, name: str | None) -> Visit:
    async with game.change(caller) as visit:
        if not name:
            visit.require_one_party()
        parties = visit.campaign.live_parties
        index = _party_named(visit, name) if name else visit.party_index
        if index is None:
            raise Refusal(
                f"There is no party called {quoted(name or '')}. /party list shows them."
            )
        if len(parties) == 1:
            raise Refusal("A campaign needs one party, and that is the last.")
        visit.change_party(index, removed=True)
        await visit.save(f"removing the party {parties[index].name}")
        return visit


def _party_named(visit: Visit, name: str) -> int | None:
    return next(
        (
            n
            for n, party in visit.campaign.live_parties.items()
            if folded(party.name) == folded(name)
        ),
        None,
    )


def _move(visit: Visit, region: int) -> None:
    party = visit.party
    if party.clock == visit.campaign.began:  # it has played nowhere yet
        visit.change_party(visit.party_index, route=((0, region),))
        return
    played = tuple(step for step in party.route if step[0] < party.clock)
    visit.change_party(
        visit.party_index,
        route=played if played[-1][1] == region else (*played, (party.clock, region)),
    )

"""Regions and parties."""

import asyncio

from msgspec import structs

from engine.campaign import rolling
from engine.campaign.state import Arrival, Party
from engine.common import limits
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, listed
from engine.usecases.app import App, Caller, Request
from engine.usecases.place_options import (
    PlaceOptions,
    check_region_names,
    edit_place,
    read_name,
    read_place,
)
from engine.usecases.settings import Settled, settled


async def add_region(
    app: App, caller: Caller, name: str, options: PlaceOptions, hidden: bool
) -> Settled:
    """It is like the party's own region, apart from what is given and what goes with the terrain."""
    async with app.change(caller) as request:
        if len(request.state.live_regions) >= limits.REGIONS:
            raise Refusal(
                f"A campaign can have {limits.REGIONS} regions. Remove one first."
            )
        near = request.state.regions[request.party.region]
        system = options.system or near.system
        like = (
            structs.replace(near.place, elevation=None, sea=None, province=None)
            if options.terrain
            else near.place
        )
        place, notes = read_place(request, options, system, like)
        name = read_name(name)
        index = await asyncio.to_thread(
            rolling.add_region, request, name, system, place
        )
        request.change_region(index, hidden=hidden)
        check_region_names(request)
        result = await settled(request, index, notes)
        await request.save(f"adding the region {name}")
        return result


async def edit_region(
    app: App,
    caller: Caller,
    name: str,
    options: PlaceOptions,
    hidden: bool | None,
    rename: str | None,
) -> Settled:
    async with app.change(caller) as request:
        index = request.find_region(name, request.party, gm=True)
        region = request.state.regions[index]
        request.change_region(
            index,
            hidden=region.hidden if hidden is None else hidden,
        )
        if rename:
            request.change_region(index, name=read_name(rename))
        notes = await asyncio.to_thread(edit_place, request, index, options)
        check_region_names(request)
        result = await settled(request, index, notes)
        if request.state != request.stored.state:
            await request.save(f"editing the region {region.label}")
        return result


async def remove_region(app: App, caller: Caller, name: str) -> Request:
    async with app.change(caller) as request:
        index = request.find_region(name, request.party, gm=True)
        label = request.state.regions[index].label
        if there := [
            party.name
            for party in request.state.live_parties.values()
            if party.region == index
        ]:
            raise Refusal(
                f"{label} is not empty. First take {listed(there)} elsewhere with /party move."
            )
        request.change_region(index, removed=True)
        await request.save(f"removing the region {label}")
        return request


async def add_party(app: App, caller: Caller, name: str, region: str | None) -> Request:
    """It splits off from the party that played here, with its clock and its past. An existing party is rebound."""
    async with app.change(caller) as request:
        parties, name = request.state.live_parties, read_name(name)
        index = _party_named(request, name)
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
            index = len(request.state.parties)
            request.change(
                parties=(
                    *request.state.parties,
                    Party(name, request.party.clock, request.party.route),
                )
            )
        request.party_index = index
        request.change_party(index, channel=caller.channel)
        _move(request, request.find_region(region, request.party, gm=True))
        await request.save(f"giving {name} a channel")
        return request


async def move_party(app: App, caller: Caller, region: str) -> Request:
    async with app.change(caller) as request:
        request.require_one_party()
        index = request.find_region(region, request.party, gm=True)
        label = request.state.regions[index].label
        if index == request.party.region:
            raise Refusal(f"{request.party.name} is already in {label}.")
        _move(request, index)
        await request.save(f"moving {request.party.name} to {label}")
        return request


async def remove_party(app: App, caller: Caller, name: str | None) -> Request:
    async with app.change(caller) as request:
        if not name:
            request.require_one_party()
        parties = request.state.live_parties
        index = _party_named(request, name) if name else request.party_index
        if index is None:
            raise Refusal(
                f"There is no party called {quoted(name or '')}. /party list shows them."
            )
        if len(parties) == 1:
            raise Refusal("A campaign needs one party, and that is the last.")
        request.change_party(index, removed=True)
        await request.save(f"removing the party {parties[index].name}")
        return request


def _party_named(request: Request, name: str) -> int | None:
    return next(
        (
            n
            for n, party in request.state.live_parties.items()
            if folded(party.name) == folded(name)
        ),
        None,
    )


def _move(request: Request, region: int) -> None:
    party = request.party
    if party.clock == request.state.began:  # it has played nowhere yet
        request.change_party(request.party_index, route=(Arrival(0, region),))
        return
    played = tuple(step for step in party.route if step[0] < party.clock)
    request.change_party(
        request.party_index,
        route=played
        if played[-1][1] == region
        else (*played, Arrival(party.clock, region)),
    )

"""Adding, editing, moving, removing and listing parties."""

from dataclasses import dataclass

from msgspec import structs

from engine.campaign.forgetting import drop_shared_routes
from engine.campaign.names import party_named, read_name
from engine.campaign.party import Arrival
from engine.common import limits
from engine.common.errors import Refusal, quoted
from engine.effects.travel.table import GEAR, Gear
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.channels import ChannelFacts, Channels
from engine.usecases.decorators import gm_change, gm_query
from engine.usecases.posting.channel_checks import check_announcement_channel
from engine.usecases.request import Request
from engine.usecases.setup.party_options import read_gear, read_hours
from engine.views.gm.panel import Panel
from engine.views.gm.roster import PartyList, PartySettings, party_list, party_settings


@dataclass(frozen=True)
class PartyChanged:
    """The name of the party that was changed, and all parties as they now are."""

    name: str
    parties: PartyList


@gm_query
def list_parties(request: Request) -> PartyList:
    return party_list(request.campaign)


async def add_party(
    app: App, caller: Caller, channels: Channels, name: str, region: str | None = None
) -> PartyChanged:
    """Give a party the caller's channel.

    A new party splits off from the one that played there, with its clock and its past.
    """
    here = ChannelFacts(caller.location, caller.can_write)
    if await _is_in_real_time(app, caller):  # and so needs posts
        here = await channels.look_up(caller.channel)
    return await _add_party(app, caller, here, name, region)


@gm_query
def _is_in_real_time(request: Request) -> bool:
    return bool(request.state.real_time)


@gm_change
def _add_party(
    request: Request, here: ChannelFacts, name: str, region: str | None
) -> PartyChanged:
    check_announcement_channel(request, here)
    name = read_name(name)
    index = party_named(request.state, name)
    for other, party in request.state.live_parties.items():
        if party.channel == request.caller.channel and other != index:
            raise Refusal(
                f"{party.name} already plays here. "
                "Use another channel or a thread, or /party remove it."
            )
    if index is None:
        index = _split_off(request, name)

    request.party_index = index
    request.campaign.change_party(index, channel=request.caller.channel)
    if region:
        _move(request, request.region_for_gm(region))
    request.save(f"giving {name} a channel")
    return PartyChanged(request.party.name, party_list(request.campaign))


@gm_change
def move_party(request: Request, region: str) -> PartyChanged:
    """Put this channel's party in a region, which takes no time and ends a journey."""
    request.require_one_party()
    name = request.party.name
    index = request.region_for_gm(region)
    label = request.state.regions[index].label
    party = request.party
    if index == party.region and not (party.journey or party.town):
        raise Refusal(f"{name} is already in {label}.")
    _move(request, index)
    request.save(f"moving {name} to {label}")
    return PartyChanged(name, party_list(request.campaign))


@gm_change
def edit_party(
    request: Request,
    name: str | None = None,
    *,
    gear: str | None = None,
    hours: str | None = None,
    rename: str | None = None,
    hold: bool | None = None,
) -> PartySettings:
    """Change whatever is given, and show the party."""
    campaign = request.campaign
    index = _party_meant(request, name)
    old_name = request.state.parties[index].name
    if gear:
        campaign.change_party(index, gear=read_gear(gear), gear_asked_about=GEAR)
    if hours:
        journey = request.state.parties[index].journey
        if journey:  # its next march may now be at another time
            journey = structs.replace(journey, camped_until=0)
        campaign.change_party(index, hours=read_hours(hours), journey=journey)
    if rename:
        if party_named(request.state, rename) not in (None, index):
            raise Refusal(f"There is already a party called {quoted(rename)}.")
        campaign.change_party(index, name=read_name(rename))
    if hold:
        campaign.change_party(index, hold="held")
    elif hold is not None and request.state.parties[index].hold == "held":
        campaign.change_party(index, hold="released")
    request.save_if_changed(f"editing the party {old_name}")
    return party_settings(campaign, request.state.parties[index])


@gm_change
def give_gear(request: Request, gear: Gear, *, revision: int | None = None) -> Panel:
    """Add to what this channel's party has."""
    request.require_revision(revision)
    request.require_one_party()
    held = {*request.party.gear, gear}
    in_order = tuple(each for each in GEAR if each in held)
    request.campaign.change_party(request.party_index, gear=in_order)
    request.save_if_changed(f"giving {request.party.name} gear")
    return request.panel()


@gm_change
def remove_party(request: Request, name: str | None) -> PartyList:
    """Remove the party that is named, or this channel's. Returns those that remain."""
    index = _party_meant(request, name)
    if len(request.state.live_parties) == 1:
        raise Refusal("A campaign needs one party, and that is the last.")
    request.campaign.change_party(index, removed=True)
    drop_shared_routes(request.campaign)
    request.save(f"removing the party {request.state.parties[index].name}")
    return party_list(request.campaign)


def _party_meant(request: Request, name: str | None) -> int:
    """The party that is named, or else this channel's."""
    if not name:
        request.require_one_party()
        return request.party_index
    index = party_named(request.state, name)
    if index is None:
        raise Refusal(
            f"There is no party called {quoted(name)}. /party list shows them."
        )
    return index


def _split_off(request: Request, name: str) -> int:
    """Add a twin of this channel's party, and return its index."""
    state = request.state
    if len(state.live_parties) >= limits.PARTIES:
        raise Refusal(
            f"A campaign can have {limits.PARTIES} parties. Remove one first."
        )
    twin = structs.replace(request.party, name=name, channel=None)
    request.campaign.change(parties=(*state.parties, twin))
    return len(state.parties)


def _move(request: Request, region: int) -> None:
    party = request.party
    if party.clock == request.state.began:  # it has played nowhere yet
        route = [Arrival(0, region)]
    else:
        # An earlier move in this same minute was never played, so it is dropped.
        route = [arrival for arrival in party.route if arrival.minute < party.clock]
        if route[-1].region != region:
            route.append(Arrival(party.clock, region))
    request.campaign.change_party(
        request.party_index,
        route=tuple(route),
        journey=None,
        town=None,
        outdoors_since=party.clock,
    )

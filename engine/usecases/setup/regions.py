"""Adding, editing, removing and listing regions."""

from engine.campaign import forgetting
from engine.campaign.inventions import editing as inventions
from engine.campaign.names import check_region_names, read_name
from engine.campaign.weather import rolling
from engine.common import limits
from engine.common.errors import Refusal
from engine.common.text import listed
from engine.usecases.decorators import gm_change, gm_query
from engine.usecases.request import Request
from engine.usecases.setup.place_options import (
    PlaceOptions,
    at_its_climates_height,
    edit_place,
    likeness_in,
    notes_on,
    read_place,
)
from engine.views.gm.roster import RegionList, region_list
from engine.views.gm.settings_view import SettingsView


@gm_query
def list_regions(request: Request) -> RegionList:
    return region_list(request.campaign)


@gm_change
def add_region(
    request: Request, name: str, options: PlaceOptions, *, hidden: bool = False
) -> SettingsView:
    """Add a region that is like the party's own, apart from what is given."""
    if len(request.state.live_regions) >= limits.REGIONS:
        raise Refusal(
            f"A campaign can have {limits.REGIONS} regions. Remove one first."
        )
    request.wait_for_a_turn()
    campaign = request.campaign
    model = request.state.regions[request.party.region]
    system = options.system_or(model.system)
    place = model.place
    if options.terrain:
        place = at_its_climates_height(place.with_terrain_defaults(), place, system)
    likeness = likeness_in(campaign, options)
    place = read_place(campaign, options, system, place, likeness)

    index = rolling.add_region(campaign, read_name(name), system, place)
    campaign.change_region(
        index, hidden=hidden, sky=model.sky, terrain_is_chosen=bool(options.terrain)
    )
    check_region_names(request.state)
    request.save(f"adding the region {request.state.regions[index].label}")
    notes = notes_on(campaign, options, system, place, likeness)
    return request.settings(index, notes, changed=["region"])


@gm_change
def edit_region(
    request: Request,
    name: str,
    options: PlaceOptions,
    *,
    hidden: bool | None = None,
    rename: str | None = None,
) -> SettingsView:
    campaign = request.campaign
    index = request.region_for_gm(name)
    old_label = request.state.regions[index].label
    if rename:
        campaign.change_region(index, name=read_name(rename))
    if hidden is not None:
        campaign.change_region(index, hidden=hidden)
    request.wait_for_a_turn()
    notes = edit_place(campaign, index, options)
    check_region_names(request.state)

    settings = request.settings(index, notes, changed=["region"])
    request.save_if_changed(f"editing the region {old_label}")
    return settings


@gm_change
def remove_region(request: Request, name: str) -> RegionList:
    """Remove an empty region, and return those that remain."""
    index = request.region_for_gm(name)
    label = request.state.regions[index].label
    parties = request.state.live_parties.values()
    there = [party.name for party in parties if party.region == index]
    if there:
        raise Refusal(
            f"{label} is not empty. "
            f"First take {listed(there)} elsewhere with /party move."
        )
    coming = [
        each.name for each in parties if each.journey and each.journey.region == index
    ]
    if coming:
        raise Refusal(
            f"{label} is where {listed(coming)} must go. "
            "First end that journey with /weather travel distance: off."
        )
    forgetting.remove_region(request.campaign, index)
    own = [
        n for n, each in request.state.live_inventions.items() if each.region == index
    ]
    inventions.retire(request.campaign, own)
    request.save(f"removing the region {label}")
    return region_list(request.campaign)

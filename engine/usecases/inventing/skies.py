"""The ready-made skies in `tables/skies.toml`."""

from dataclasses import replace
from functools import cache

from msgspec import structs

from engine.campaign.inventions import editing
from engine.campaign.state import CampaignState
from engine.common.files.data_files import convert, parse_toml, standard_file
from engine.common.files.file_schema import Row
from engine.usecases.inventing.invent import put
from engine.usecases.inventing.options import InventOptions
from engine.usecases.request import Request
from engine.usecases.setup.character import NORMAL
from engine.usecases.setup.place_options import PlaceOptions, edit_place

_NO_CHARACTER = PlaceOptions(season="normal", sun=NORMAL, shift=NORMAL)


class Sky(Row):
    """A place and its inventions, as a GM would type them."""

    why: str
    place: PlaceOptions
    inventions: dict[str, InventOptions]


@cache
def skies() -> dict[str, Sky]:
    return convert(parse_toml(standard_file("skies")), dict[str, Sky])


def sky_over(state: CampaignState, index: int) -> str | None:
    """The sky that a region was given, if there still is one of that name."""
    name = state.regions[index].sky
    return name if name in skies() else None


def put_up(request: Request, name: str) -> None:
    """Give the party's region a sky. If it is the only one, later ones get it too.

    An invention that the campaign already has keeps its wording.
    """
    sky = skies()[name]
    index = request.party.region
    edit_place(request.campaign, index, _NO_CHARACTER)
    edit_place(request.campaign, index, sky.place)
    request.campaign.change_region(index, sky=name, named_after=None)
    is_the_only_one = len(request.state.live_regions) == 1
    for invention, options in sky.inventions.items():
        number = editing.named(request.state, invention)
        if number is None:
            region = "all" if is_the_only_one else None
            put(request, invention, replace(options, region=region))
        elif request.state.inventions[number].region != index:
            put(request, invention, InventOptions(region="all"))


def take_down(request: Request, name: str) -> None:
    """Leave the party's region with only the climate that a sky gave it.

    An invention is in one region or in all, so it can stay only if one other has it.
    """
    index = request.party.region
    others = [each for each in request.state.live_regions if each != index]
    for number in [editing.named(request.state, n) for n in skies()[name].inventions]:
        if number is None:
            continue
        invention = request.state.inventions[number]
        if invention.region is None and len(others) == 1:
            editing.add(request.campaign, structs.replace(invention, region=others[0]))
        else:
            editing.retire(request.campaign, [number])
    edit_place(request.campaign, index, _NO_CHARACTER)
    request.campaign.change_region(index, sky=None)

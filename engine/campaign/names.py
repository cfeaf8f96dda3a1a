"""The names of regions and parties: reading new ones, and finding what was typed."""

from engine.campaign.state import CampaignState, Region
from engine.common import limits
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, is_blank, listed, name_handle, single_spaced


def read_name(typed: str) -> str:
    """A typed name as one line, without control characters."""
    name = single_spaced("".join(c for c in typed if c >= " " or c.isspace()))
    if is_blank(name) or len(name) > limits.NAME_LENGTH:
        raise Refusal(f"A name needs 1 to {limits.NAME_LENGTH} characters.")
    return name


def check_region_names(state: CampaignState) -> None:
    """Refuse two regions that could not be told apart when typed."""
    seen: set[str] = set()
    for region in state.live_regions.values():
        if folded(region.label) in seen:
            raise Refusal(
                f"There is already a region called {quoted(region.label)}. "
                "Choose another name."
            )
        seen.add(folded(region.label))


def region_named(regions: dict[int, Region], typed: str) -> int:
    """The index of one of these regions. A refusal names no others."""
    for index, region in regions.items():
        if folded(region.label) == folded(typed):
            return index
    for index, region in regions.items():
        if not region.name and region.place.terrain == folded(typed):
            return index
    options = listed((region.label for region in regions.values()), "or")
    advice = f"Try {options}." if options else ""
    raise Refusal(f"There is no region called {quoted(typed)}. {advice}")


def region_with_handle(regions: dict[int, Region], handle: str) -> int | None:
    """The index of the region that a button names.

    A button carries a handle because an index would show how many are hidden.
    """
    for index, region in regions.items():
        if name_handle(region.label) == handle:
            return index
    return None


def party_named(state: CampaignState, typed: str) -> int | None:
    """The index of the live party with this name, if there is one."""
    for index, party in state.live_parties.items():
        if folded(party.name) == folded(typed):
            return index
    return None

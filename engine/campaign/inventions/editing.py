"""Adding, changing and retiring inventions, from the latest clock on."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.inventions.invention import Invention
from engine.campaign.overrides.editing import with_invention
from engine.campaign.state import CampaignState, Override
from engine.campaign.weather import rolling
from engine.common import limits
from engine.common.errors import Refusal
from engine.common.text import folded


def named(state: CampaignState, typed: str) -> int | None:
    """The index of the invention that now has this name, if any does."""
    for number, invention in state.live_inventions.items():
        if folded(invention.name) == folded(typed):
            return number
    return None


def add(campaign: Campaign, invention: Invention) -> int:
    """Add a wording, in place of any with its name, and return its index."""
    state = campaign.state
    number = len(state.inventions)
    old = named(state, invention.name)
    if old is None and len(state.live_inventions) >= limits.INVENTIONS:
        raise Refusal(
            f"A campaign can have {limits.INVENTIONS} inventions. "
            "Retire one first, with /weather unset."
        )
    campaign.change(inventions=(*_retiring(state, [old]), invention))
    if old is not None:
        campaign.change(overrides=tuple(_overrides_reworded(campaign, old, number)))
    rolling.invent_today_again(campaign, added=number)
    return number


def retire(campaign: Campaign, numbers: Iterable[int]) -> None:
    """Stop some from coming. Where the GM has set one, that stands."""
    campaign.change(inventions=_retiring(campaign.state, numbers))
    rolling.invent_today_again(campaign)


def _retiring(
    state: CampaignState, numbers: Iterable[int | None]
) -> tuple[Invention, ...]:
    going = set(numbers)
    return tuple(
        structs.replace(each, retired=True) if number in going else each
        for number, each in enumerate(state.inventions)
    )


def _overrides_reworded(campaign: Campaign, old: int, new: int) -> Iterator[Override]:
    """Every override, where what is left of each with one wording has another."""
    now = campaign.state.latest_clock
    for override in campaign.state.overrides:
        if override.invention != old or override.end <= now:
            yield override
            continue
        if override.start < now:
            yield structs.replace(override, end=now)
        rest = structs.replace(override, start=max(override.start, now))
        yield with_invention(campaign, rest, new)

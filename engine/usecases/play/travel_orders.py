"""Reading the options of `/weather travel`, and laying them on a party."""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated, Self, get_args

import msgspec
from msgspec import Meta, Struct, structs

from engine.campaign.campaign import Campaign
from engine.campaign.names import read_name
from engine.campaign.party import Journey, Party
from engine.campaign.state import CampaignState
from engine.common.errors import Refusal, quoted
from engine.common.files.file_schema import Name
from engine.common.text import folded, listed, starts_a_word
from engine.effects.travel.distance import Distance, read_distance, read_pace
from engine.effects.travel.table import Means, Unit
from engine.weather.compass import read_heading

_LIKENESS = 0.8  # of a name that may be a region's, mistyped
_NOT_GIVEN = "-"

_Amount = Annotated[float, Meta(gt=0, le=10**6)]


@dataclass(frozen=True)
class TravelOptions:
    """The options as they were typed."""

    distance: str | None = None
    to: str | None = None
    heading: str | None = None
    pace: str | None = None
    by: Means | None = None


class Order(Struct, frozen=True, array_like=True):
    """The options once they are read. What is None stays as the party has it."""

    distance: _Amount | None = None
    unit: Unit = "mile"
    pace: _Amount | None = None
    pace_unit: Unit = "mile"
    by: Means | None = None
    heading: Annotated[float, Meta(ge=0, le=360)] | None = None
    region: Annotated[int, Meta(ge=0)] | None = None
    town: Name | None = None

    def as_text(self) -> str:
        """All but the town, short enough for a button's id."""
        *values, _town = structs.astuple(self)
        return " ".join(map(_as_word, values))

    @classmethod
    def from_text(cls, text: str, town: str) -> Self:
        words = [None if word == _NOT_GIVEN else word for word in text.split()]
        try:
            order = msgspec.convert(words, cls, strict=False)
        except msgspec.ValidationError:
            raise Refusal(
                "I can no longer read that journey. Use /weather travel again."
            ) from None
        return structs.replace(order, town=read_name(town) if town else None)


def _as_word(value: object) -> str:
    if value is None:
        return _NOT_GIVEN
    return f"{value:.8g}" if isinstance(value, float) else str(value)


def read_order(state: CampaignState, options: TravelOptions) -> Order:
    order = Order(by=options.by)
    if options.distance:
        distance = read_distance(options.distance, state.units)
        order = structs.replace(order, distance=distance.amount, unit=distance.unit)
    if options.pace:
        pace = read_pace(options.pace, state.units)
        order = structs.replace(order, pace=pace.amount, pace_unit=pace.unit)
    if options.heading:
        order = structs.replace(order, heading=round(read_heading(options.heading), 1))
    if options.to:
        region = _by_name(state).get(folded(options.to))
        town = read_name(options.to) if region is None else None
        order = structs.replace(order, region=region, town=town)
    # The preview must be of the very figures that its buttons will carry.
    return Order.from_text(order.as_text(), order.town or "")


def read_means(typed: str) -> Means:
    """A way to travel as it is typed in a form, such as "on foot" or "dog sleds"."""
    every: tuple[Means, ...] = get_args(Means)
    found = [each for each in every if starts_a_word(each, folded(typed))]
    if len(found) != 1:
        raise Refusal(f"They can go by {listed(every, 'or')}, but not {quoted(typed)}.")
    return found[0]


def region_like(state: CampaignState, town: str) -> int | None:
    """The region that may have been meant by a name that is no region's."""
    regions = _by_name(state)
    typed = folded(town).removeprefix("the ")
    alike = get_close_matches(typed, regions, 1, _LIKENESS)
    alike += [name for name in regions if starts_a_word(typed, name)]
    return regions[alike[0]] if alike else None


def _by_name(state: CampaignState) -> dict[str, int]:
    return {folded(region.label): index for index, region in state.live_regions.items()}


def under_orders(campaign: Campaign, party: Party, order: Order) -> Party:
    """A party with the journey, the means and the pace of an order."""
    journey = _journey(party, order)
    if journey.region not in {None, *campaign.state.live_regions}:
        raise Refusal("That region has been removed. Use /weather travel again.")
    by = _means(campaign.state, party, journey, order)
    heading = None
    if by == "ship":
        heading = journey.heading if order.heading is None else order.heading
        if heading is None:
            raise Refusal("A ship needs a course. Add one, such as heading: NE.")
        journey = structs.replace(journey, camped_until=0)
    else:
        party = structs.replace(party, by=by)
    if order.pace:
        pace = Distance(order.pace, order.pace_unit)
        party = structs.replace(party, paces=party.paces | {by: pace})
    _check_units(campaign, journey.distance, campaign.pace(party, by))
    return structs.replace(party, journey=structs.replace(journey, heading=heading))


def _journey(party: Party, order: Order) -> Journey:
    journey = party.journey
    if order.distance:
        journey = Journey(Distance(order.distance, order.unit), left=order.distance)
    if not journey:
        raise Refusal(
            f"{party.name} is not on a journey. To begin one, give a distance, "
            "as in /weather travel distance: 60 miles to: Targos."
        )
    if order.town or order.region is not None:
        return structs.replace(journey, region=order.region, town=order.town)
    return journey


def _means(state: CampaignState, party: Party, journey: Journey, order: Order) -> Means:
    is_at_sea = state.regions[party.region].place.terrain == "sea"
    has_a_course = order.heading is not None or journey.heading is not None
    by = order.by or ("ship" if is_at_sea or has_a_course else party.by)
    if by == "ship":
        return by
    if is_at_sea:
        raise Refusal("At sea they go by ship. Leave out by, and give a heading.")
    if order.heading is not None:
        raise Refusal("Only a ship has a heading. Leave it out, or give by: ship.")
    bound_for = None if journey.region is None else state.regions[journey.region]
    if bound_for and bound_for.place.terrain == "sea":
        raise Refusal(f"{bound_for.label} is at sea. Give a heading, to go by ship.")
    return by


def _check_units(campaign: Campaign, distance: Distance, pace: Distance) -> None:
    if pace.amount_in(distance.unit) is not None:
        return
    units = campaign.state.units
    example = Distance(4 if distance.unit == "hex" else 24, distance.unit).show(units)
    raise Refusal(
        f"The distance is {distance.show(units)} and the pace is {pace.show(units)}, "
        f"but a hex has no set size. Give both in one unit, such as pace: {example}."
    )

"""The options that describe a place, which setup and the region commands share."""

from dataclasses import dataclass, fields
from typing import Any

from msgspec import structs

from engine.campaign import rolling
from engine.campaign.working_copy import Campaign
from engine.common import limits
from engine.common.errors import Refusal, quoted
from engine.common.numbers import read_number
from engine.common.text import folded, listed
from engine.common.units import LENGTH
from engine.systems.place import HIGHEST, LOWEST, Current, Place, SeaClass
from engine.weather.terrain import Terrain

_ALWAYS_USED = ("system", "terrain", "latitude", "longitude")


@dataclass(frozen=True)
class PlaceOptions:
    """As typed. None leaves a setting as it is."""

    system: str | None = None
    terrain: Terrain | None = None
    latitude: str | None = None
    longitude: str | None = None
    elevation: str | None = None
    current: Current | None = None
    sea: SeaClass | None = None
    province: str | None = None
    tamed: bool | None = None
    extremes: bool | None = None

    @property
    def given(self) -> dict[str, Any]:
        return {
            each.name: value
            for each in fields(self)
            if (value := getattr(self, each.name)) is not None
        }


def read_place(
    campaign: Campaign, options: PlaceOptions, system: str, place: Place
) -> tuple[Place, list[str]]:
    """The place with these options, and a note of any that its system ignores."""
    rules, changes = campaign.current_tables(system).system, options.given
    changes.pop("system", None)
    if options.latitude is not None:
        changes["latitude"] = _degrees(
            options.latitude, "latitude", 90, "north", "south"
        )
    if options.longitude is not None:
        changes["longitude"] = _degrees(
            options.longitude, "longitude", 180, "west", "east"
        )
    if options.elevation is not None:
        changes["elevation"] = campaign.state.units.read(
            LENGTH, options.elevation, least=LOWEST, most=HIGHEST, example=5000
        )
    if options.province is not None:
        named = [
            name for name in rules.provinces if folded(name) == folded(options.province)
        ]
        if rules.provinces and not named:
            raise Refusal(
                f"There is no province called {quoted(options.province)}. Try {listed(rules.provinces, 'or')}."
            )
        changes["province"] = named[0] if named else place.province
    place = structs.replace(place, **changes)
    ignored = [
        name
        for name in options.given
        if name not in (*_ALWAYS_USED, *rules.settings(place).in_use())
    ]
    return place, [
        f"The {system} system ignores {listed(ignored)} for this terrain ({place.terrain})."
    ] if ignored else []


def edit_place(campaign: Campaign, index: int, options: PlaceOptions) -> list[str]:
    region = campaign.state.regions[index]
    system = options.system or region.system
    place, notes = read_place(campaign, options, system, region.place)
    campaign.change_region(index, system=system, place=place)
    if (system, place) != (region.system, region.place):
        rolling.roll_again(campaign, [index])
    return notes


def _degrees(typed: str, noun: str, most: int, positive: str, negative: str) -> float:
    number, side = read_number(typed) or (0, "?")
    known_side = positive.startswith(side) or negative.startswith(side)
    if not known_side or abs(number) > most or (side and number < 0):
        example = f"40 or 33{negative[0].upper()}"
        raise Refusal(
            f"I can't read {quoted(typed)} as a {noun}. Give up to {most} degrees, such as {example}."
        )
    return -number if side and negative.startswith(side) else number


def read_name(typed: str) -> str:
    name = " ".join("".join(c for c in typed if c >= " " or c.isspace()).split())
    if not 0 < len(name) <= limits.NAME_LENGTH:
        raise Refusal(f"A name needs 1 to {limits.NAME_LENGTH} characters.")
    return name


def check_region_names(campaign: Campaign) -> None:
    labels: set[str] = set()
    for region in campaign.state.live_regions.values():
        if folded(region.label) in labels:
            raise Refusal(
                f"There is already a region called {quoted(region.label)}. Choose another name."
            )
        labels.add(folded(region.label))

"""What a name may mean on the map: a country, a state, a part of one, or a town."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from engine.world.areas import PARTS, Area, areas_after_a_name, areas_called
from engine.world.judgements import judgements
from engine.world.spelling import name_key
from engine.world.stations import Site
from engine.world.towns import Town, town_numbered, towns_called

_PART = re.compile(
    r"(?:(central|middle|centre|center)"
    r"|(?:(north|south)(?:ern)? ?)?(?:(east|west)(?:ern)?)?)"
    r" (?:of )?(?:the )?(.+)"
)
_COAST = re.compile(r"(?:coastal|coast of) (?:the )?(.+)|(.+) coast")
_MOST_WORDS = 12


class Entry(NamedTuple):
    """A town, or an area with the town that stands for it."""

    name: str
    town: Town
    area: Area | None = None

    @property
    def surroundings(self) -> list[Area]:
        """The state and the country that it lies in."""
        innermost = self.area or self.town.area
        both = dict.fromkeys([innermost, innermost.country])
        return [each for each in both if each != self.area]

    @property
    def site(self) -> Site:
        town = self.town
        metres = _known_heights().get(town, town.metres)
        return Site(town.position, town.zone, town.is_on_the_coast, metres)

    def fuller_names(self) -> Iterator[str]:
        """Ways to type it that tell it from its namesakes."""
        for area in self.surroundings:
            yield f"{self.name}, {area.name}"
        if not self.surroundings:
            yield f"{self.name} (country)"

    def is_same_as(self, other: "Entry") -> bool:
        return (self.town, self.area) == (other.town, other.area)


def entries_called(key: str) -> list[Entry]:
    """All that a name may mean, with the likeliest first."""
    return _by_name_alone(key) or _parts_of_areas(key) or _by_name_and_area(key)


def whole_areas_called(key: str) -> list[Entry]:
    return [_whole(area) for area in areas_called(key)]


def split_off_part(key: str) -> tuple[str, str] | None:
    """`southern` and `france`, for a key such as `south of france`."""
    if coast := _COAST.fullmatch(key):
        return "coastal", coast[1] or coast[2]
    match = _PART.fullmatch(key)
    if not match:
        return None
    middle, north_or_south, east_or_west, rest = match.groups("")
    part = "central" if middle else f"{north_or_south}{east_or_west}ern"
    return (part, rest) if part in PARTS else None


def _by_name_alone(key: str) -> list[Entry]:
    towns = [Entry(name, town) for name, town in towns_called(key)]
    return whole_areas_called(key) + towns


def _by_name_and_area(key: str) -> list[Entry]:
    """Such as `portland maine`."""
    words = key.split()
    if words[-1:] == ["country"]:
        areas = areas_called(" ".join(words[:-1]))
        return [_whole(area) for area in areas if area == area.country]
    found: list[Entry] = []
    for cut in range(min(len(words), _MOST_WORDS) - 1, 0, -1):
        if around := set(areas_after_a_name(" ".join(words[cut:]))):
            entries = _by_name_alone(" ".join(words[:cut]))
            found += [each for each in entries if around & set(each.surroundings)]
    return found


def _parts_of_areas(key: str) -> list[Entry]:
    """Such as `southern france`."""
    if not (split := split_off_part(key)):
        return []
    part, rest = split
    wholes = _by_name_alone(rest) or _by_name_and_area(rest)
    return [
        Entry(f"{part.title()} {area.name}", town_numbered(heart), area)
        for _, _, area in wholes
        if area and (heart := area.heart_of(part)) is not None
    ]


def _whole(area: Area) -> Entry:
    return Entry(area.name, town_numbered(area.heart), area)


@cache
def _known_heights() -> dict[Town, float]:
    return {
        entries_called(name_key(name))[0].town: metres
        for name, metres in judgements().heights_m.items()
    }

"""Countries and states, and the town that stands for each and for each of its parts."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from derive.distances import Positions
from derive.places import geonames
from derive.places.geonames import Settlement
from derive.places.relief import Relief
from engine.world.areas import DIRECTIONS

# By GeoNames' codes, each with its usual short form.
_DIVISIONS = {
    ("CA", "01"): ("AB", "Alberta"),
    ("CA", "02"): ("BC", "British Columbia"),
    ("CA", "03"): ("MB", "Manitoba"),
    ("CA", "04"): ("NB", "New Brunswick"),
    ("CA", "05"): ("NL", "Newfoundland and Labrador"),
    ("CA", "07"): ("NS", "Nova Scotia"),
    ("CA", "08"): ("ON", "Ontario"),
    ("CA", "09"): ("PE", "Prince Edward Island"),
    ("CA", "10"): ("QC", "Quebec"),
    ("CA", "11"): ("SK", "Saskatchewan"),
    ("CA", "12"): ("YT", "Yukon"),
    ("CA", "13"): ("NT", "Northwest Territories"),
    ("CA", "14"): ("NU", "Nunavut"),
    ("AU", "01"): ("ACT", "Australian Capital Territory"),
    ("AU", "02"): ("NSW", "New South Wales"),
    ("AU", "03"): ("NT", "Northern Territory"),
    ("AU", "04"): ("QLD", "Queensland"),
    ("AU", "05"): ("SA", "South Australia"),
    ("AU", "06"): ("TAS", "Tasmania"),
    ("AU", "07"): ("VIC", "Victoria"),
    ("AU", "08"): ("WA", "Western Australia"),
    ("GB", "ENG"): ("ENG", "England"),
    ("GB", "NIR"): ("NIR", "Northern Ireland"),
    ("GB", "SCT"): ("SCT", "Scotland"),
    ("GB", "WLS"): ("WLS", "Wales"),
}

_CANDIDATES = 40  # the largest towns, of which one is chosen
_NEAR_KM = 100  # people count for less by e, with each such distance from a town
_OWN_WEIGHT = 2  # extra, of its own people, so that a city wins over its suburb
_OUTLYING_PERCENT = 2  # of settlements at each edge, which may be far islands
_PART_FROM = 0.35  # of the way from the middle to an edge


class Area(NamedTuple):
    """A country or a state, with its settlements from the largest down."""

    code: str  # such as US or US-ME
    name: str
    settlements: list[Settlement]


def divisions() -> dict[tuple[str, str], tuple[str, str]]:
    states = geonames.read_extract("us_states")
    return _DIVISIONS | {("US", code): (code, states[code]["name"]) for code in states}


def areas_of(settlements: list[Settlement]) -> list[Area]:
    """Every inhabited country and state, from the most populous down."""
    countries = geonames.read_extract("countries")
    states = divisions()
    members = defaultdict(list)
    for each in settlements:
        country = countries[each.country]["name"].strip().removeprefix("The ")
        members[each.country, country].append(each)
        if state := states.get((each.country, each.division)):
            short_form, name = state
            members[f"{each.country}-{short_form}", name].append(each)
    areas = [Area(code, name, towns) for (code, name), towns in members.items()]
    return sorted(areas, key=lambda area: -sum(s.people for s in area.settlements))


def heart_of(settlements: list[Settlement]) -> Settlement:
    """The town that has the most people in and around it."""
    positions = Positions(each.position for each in settlements)
    people = np.array([each.people for each in settlements])

    def people_around(town: Settlement) -> float:
        nearness = np.exp(-positions.km_from(town.position) / _NEAR_KM)
        return float(people @ nearness) + _OWN_WEIGHT * town.people

    return max(settlements[:_CANDIDATES], key=people_around)


def hearts_of_parts(area: Area, land: Relief) -> list[Settlement | None]:
    """The heart in each direction, and then that of its coast if it has one."""
    coast = [each for each in area.settlements if land.is_on_the_coast(each.position)]
    return [*_hearts_by_direction(area), heart_of(coast) if coast else None]


def _hearts_by_direction(area: Area) -> list[Settlement]:
    latitudes, longitudes = np.array([each.position for each in area.settlements]).T
    # Measured from its largest town, as an area may lie across the date line.
    longitudes = (longitudes - longitudes[0] + 180) % 360
    north, east = _from_the_middle(latitudes), _from_the_middle(longitudes)
    hearts = []
    for northward, eastward in DIRECTIONS.values():
        if northward and eastward:
            depth = np.minimum(north * northward, east * eastward) + _PART_FROM / 2
        elif northward or eastward:
            depth = north * northward + east * eastward
        else:
            depth = 2 * _PART_FROM - np.maximum(abs(north), abs(east))
        within = np.flatnonzero(depth >= min(_PART_FROM, depth.max()))
        hearts.append(heart_of([area.settlements[n] for n in within]))
    return hearts


def _from_the_middle(degrees: np.ndarray) -> np.ndarray:
    """From −1 at one edge to 1 at the other."""
    least, most = np.percentile(degrees, [_OUTLYING_PERCENT, 100 - _OUTLYING_PERCENT])
    return np.asarray((2 * degrees - least - most) / max(most - least, 0.01))

"""Work out the towns, their names and the areas of `tables/world/` from GeoNames.

    python -m derive.places.towns

Run it after `derive.places.stations`.
"""

import math
import unicodedata
from collections.abc import Iterator

from derive.distances import Positions
from derive.places import geonames, relief, zones
from derive.places.areas import areas_of, divisions, heart_of, hearts_of_parts
from derive.places.geonames import Settlement
from derive.places.writing import write_table
from engine.common.limits import NAME_LENGTH
from engine.world.areas import PARTS
from engine.world.spelling import name_key
from engine.world.stations import stations
from engine.world.towns import OTHER_NAME_WEIGHT

_MADE = f"Made by `python -m derive.places.towns`.\n{geonames.CREDIT}"
_ON_TOWNS = f"Towns, from the largest down. {_MADE}\n{zones.CREDIT}\n{relief.CREDIT}"
_ON_NAMES = (
    "Names in alphabetical order, each with its row of towns.tsv, counted from 0. "
    f"{_MADE}"
)
_ON_AREAS = (
    "Countries and states, each with the rows of towns.tsv, counted from 0, where "
    f"most of its people live: in all of it, and in each part. {_MADE}"
)

_IN_TOWN_KM = 10
_FEWEST_PEOPLE = 20_000
_SHORTEST = 3  # letters of another name; shorter ones are mostly abbreviations
_OTHER_NAMES_FROM = 50_000  # people

# The scripts that countries write in besides Latin, as Unicode's names begin.
_SCRIPTS = {
    "CYRILLIC": "RU UA BY BG RS ME MK BA KZ KG TJ MN UZ MD",
    "ARABIC": "AE AF BH DZ EG EH IQ IR JO KW LB LY MA MR OM PK PS QA SA SD SY TD TN YE",
    "CJK": "CN TW HK MO JP SG",
    "HIRAGANA": "JP",
    "HANGUL": "KR KP",
    "GREEK": "GR CY",
    "HEBREW": "IL",
    "THAI": "TH",
    "LAO": "LA",
    "KHMER": "KH",
    "MYANMAR": "MM",
    "GEORGIAN": "GE",
    "ARMENIAN": "AM",
    "ETHIOPIC": "ET ER",
    "DEVANAGARI": "IN NP",
    "BENGALI": "BD IN",
    "TAMIL": "IN LK",
    "SINHALA": "LK",
    "THAANA": "MV",
    "TIBETAN": "BT",
} | dict.fromkeys(
    ("TELUGU", "KANNADA", "MALAYALAM", "GUJARATI", "GURMUKHI", "ORIYA"), "IN"
)


def other_names(town: Settlement) -> Iterator[str]:
    """Its names in Latin letters or its country's own. GeoNames gives no languages."""
    if town.people < _OTHER_NAMES_FROM:
        return
    # Of spellings that compare as one, the plain one is kept. Accents may be foreign.
    for name in sorted(town.other_names, key=lambda name: not name.isascii()):
        if not 2 <= len(name) <= NAME_LENGTH or not name[0].isalpha():
            continue
        if any(each.isdigit() or each in ",()\t" for each in name) or "  " in name:
            continue
        script = unicodedata.name(name[0], "?").split()[0]
        if script == "LATIN":
            # Airports' codes are in capitals, and machines' transcriptions have none.
            if name[0].isupper() and not name.isupper() and len(name) >= _SHORTEST:
                yield name
        elif town.country in _SCRIPTS.get(script, "").split():
            yield name


def name_rows(towns: list[Settlement]) -> list[tuple[str, int]]:
    """Each name with its town's number. Of namesakes, the likeliest is first."""
    found: dict[tuple[str, int], tuple[float, str]] = {}
    for number, town in enumerate(towns):
        found[name_key(town.name), number] = (-town.people, town.name)
        weight = -town.people * OTHER_NAME_WEIGHT
        for name in other_names(town):
            found.setdefault((name_key(name), number), (weight, name))
    in_order = sorted(
        (key, weight, number, name) for (key, number), (weight, name) in found.items()
    )
    return [(name, number) for _, _, number, name in in_order]


def town_rows(
    towns: list[Settlement], zone_map: zones.ZoneMap, land: relief.Relief
) -> Iterator[tuple[object, ...]]:
    states = divisions()
    station_positions = Positions(each.position for each in stations())
    for town in towns:
        # The map puts a town in a narrow valley too high, as its own station shows.
        km = station_positions.km_from(town.position)
        in_town = [stations()[n].metres for n in (km < _IN_TOWN_KM).nonzero()[0]]
        metres = min(land.metres_at(town.position), max(in_town, default=math.inf))
        state = states.get((town.country, town.division))
        yield (
            town.name,
            f"{town.country}-{state[0]}" if state else town.country,
            round(town.position.latitude, 2),
            round(town.position.longitude, 2),
            town.people // 1000,
            zone_map.zone_at(town.position),
            metres,
            "y" if land.is_on_the_coast(town.position) else "",
        )


def main() -> None:
    settlements = [
        each
        for each in geonames.settlements("cities500")
        if len(each.name) <= NAME_LENGTH
    ]
    land = relief.Relief()
    hearts = [
        (area, [heart_of(area.settlements), *hearts_of_parts(area, land)])
        for area in areas_of(settlements)
    ]
    needed = {town for _, towns in hearts for town in towns}
    towns = [
        each for each in settlements if each.people >= _FEWEST_PEOPLE or each in needed
    ]
    numbers = {town: number for number, town in enumerate(towns)}

    write_table(
        "towns.tsv",
        _ON_TOWNS,
        "name area latitude longitude thousands zone elevation_m coast",
        town_rows(towns, zones.ZoneMap(), land),
    )
    write_table("town_names.tsv", _ON_NAMES, "name town", name_rows(towns))
    write_table(
        "areas.tsv",
        _ON_AREAS,
        f"code name all {' '.join(PARTS)}",
        [
            (area.code, area.name, *(numbers[town] if town else "" for town in towns))
            for area, towns in hearts
        ],
    )


if __name__ == "__main__":
    main()

"""Work out `tables/world/stations.tsv` from the WMO's normals.

    python -m derive.places.stations FOLDER

FOLDER has `normals.csv.gz` and `cligen.csv.gz`, as docs/rules/places.md describes.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np

from derive.distances import Positions
from derive.places import geonames, relief, zones
from derive.places.normals import MONTH_DAYS, Months, Record, read_gauges, read_normals
from derive.places.station_names import tidy_name
from derive.places.writing import write_table
from engine.world.zones import SEA

_COMMENT = f"""
Weather stations, with their monthly averages from January. Made by `python -m derive.places.stations`.
Worked out from WMO Member Nations, Climatological Standard Normals 1991-2020, NOAA NCEI accession 0253808.
Those whose ids begin CA or BR are from Fullhart et al., USDA-ARS, ESSD 13, 435-446 (2021).
`zones` has the station's own Köppen zone, and then the map's if that differs. {zones.CREDIT}
`notes` has "summit" for one that is high above the country around, "coast", and "estimated" for wet days that are ours.
{relief.CREDIT}
"""  # noqa: E501
_HEADING = (
    "station name country latitude longitude elevation_m zones notes "
    "high_c low_c precipitation_mm wet_days"
)

_NEIGHBOURS = 40  # stations that an estimate of wet days draws on
_LIKE_MONTHS = 25  # of theirs, for each month

_DOUBTFUL_C = 6  # from its neighbours, as a foggy coast or a frost hollow may be
_MISPLACED_C = 8

_GAP_KM = 100  # from any other station, for a gauge to be worth having

_SUMMIT_M = 450  # above a station near by
_SUMMIT_KM = 60
_IN_TOWN_KM = 6
_NAMED_AFTER_KM = 30


def fault_in(record: Record) -> str | None:
    """What is plainly wrong with a station's temperatures, rain or height."""
    day_range = record.high - record.low
    mean = (record.high + record.low) / 2
    if np.isnan([*day_range, *record.rain, record.metres]).any():
        return "a missing figure"
    if not -450 <= record.metres <= 5500:
        return "an impossible height"
    if day_range.min() < 1 or day_range.max() > 26 or record.rain.min() < 0:
        return "an impossible month"
    for months in (record.high, record.low):
        if np.abs(months - (np.roll(months, 1) + np.roll(months, -1)) / 2).max() > 7:
            return "a month far from both of its neighbours"
    july_over_january = mean[6] - mean[0]
    latitude = record.position.latitude
    if abs(latitude) > 25 and july_over_january * latitude < 0:
        return "the other hemisphere's seasons"
    return None


def degrees_off(record: Record, neighbours: list[Record]) -> float:
    """How far a station's mean is from its neighbours', allowing for their heights."""

    def at_sea_level(each: Record) -> float:
        return float((each.high + each.low).mean() / 2 + 5.5 * each.metres / 1000)

    if len(neighbours) < 3:
        return 0
    usual = float(np.median([at_sea_level(each) for each in neighbours]))
    return abs(at_sea_level(record) - usual)


def has_sound_wet_days(record: Record) -> bool:
    """Whether they are all there, and suit the rain: from 1.5 to 45 mm on each."""
    if np.isnan(record.wet).any() or (record.wet > MONTH_DAYS + 0.5).any():
        return False
    days = record.wet.sum()
    return bool(1.5 * days <= record.rain.sum() <= 45 * days + 5)


def estimated_wet_days(record: Record, neighbours: list[Record]) -> Months:
    """Each month's, from the neighbours' months that have the most nearly its rain."""
    rain = np.concatenate([each.rain for each in neighbours])
    wet = np.concatenate([each.wet for each in neighbours])
    days = []
    for millimetres in record.rain:
        gaps = np.abs(np.log1p(rain) - np.log1p(millimetres))
        alike = np.argsort(gaps, kind="stable")[:_LIKE_MONTHS]
        # More rain comes partly as more days, and partly as wetter ones.
        scale = np.sqrt(millimetres / (rain[alike].mean() + 0.01))
        days.append(min(np.median(wet[alike]) * scale, millimetres / 2, 28))
    return np.array(days)


class Neighbourhood:
    """Stations, for finding those near a position."""

    def __init__(self, records: list[Record]) -> None:
        self._records = records
        self._positions = Positions(each.position for each in records)

    def around(self, record: Record, most: int, km: float = np.inf) -> list[Record]:
        distances = self._positions.km_from(record.position)
        nearest = np.argsort(distances, kind="stable")[: most + 1]
        found = [self._records[n] for n in nearest if distances[n] <= km]
        return [each for each in found if each is not record][:most]


def sound_records(records: list[Record], gauges: list[Record]) -> list[Record]:
    """Those that can be believed, with wet days estimated where they cannot."""
    print("Faults:", dict(Counter(filter(None, map(fault_in, records)))))
    records = [each for each in records if not fault_in(each)]
    kept = _without_the_misplaced(records)
    kept += _filling_gaps([each for each in gauges if not fault_in(each)], kept)
    counted = Neighbourhood([each for each in kept if has_sound_wet_days(each)])
    for record in kept:
        if not has_sound_wet_days(record):
            record.wet = estimated_wet_days(record, counted.around(record, _NEIGHBOURS))
            record.is_estimated = True
    return kept


def _filling_gaps(gauges: list[Record], records: list[Record]) -> list[Record]:
    """Those that are far from any station, and are not at odds with the nearest."""
    stations = Neighbourhood(records)
    return [
        each
        for each in gauges
        if not stations.around(each, 1, km=_GAP_KM)
        and degrees_off(each, stations.around(each, 7, km=400)) <= _DOUBTFUL_C
    ]


def _without_the_misplaced(records: list[Record]) -> list[Record]:
    """Leave out stations whose figures seem to be those of somewhere else.

    If that is so of many in one country, its rows are shuffled, and none can be used.
    """
    everyone = Neighbourhood(records)
    off = [degrees_off(each, everyone.around(each, 7, km=250)) for each in records]
    in_all = Counter(each.country for each in records)
    doubtful = Counter(
        each.country
        for each, degrees in zip(records, off, strict=True)
        if degrees > _DOUBTFUL_C
    )
    shuffled = {name for name in doubtful if doubtful[name] > in_all[name] / 3}
    kept = [
        each
        for each, degrees in zip(records, off, strict=True)
        if degrees <= _MISPLACED_C and each.country not in shuffled
    ]
    print(f"Misplaced: {len(records) - len(kept)}, with all of {sorted(shuffled)}")
    return kept


def _written(months: Months, whole_from: float = np.inf) -> str:
    return " ".join(
        f"{round(each, 0 if each >= whole_from else 1) + 0:g}" for each in months
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    records = sound_records(read_normals(folder), read_gauges(folder))
    stations = Neighbourhood(records)
    zone_map, land = zones.ZoneMap(), relief.Relief()
    towns = geonames.settlements("cities15000")
    town_positions = Positions(each.position for each in towns)

    rows = []
    for record in records:
        to_towns = town_positions.km_from(record.position)
        near_by = [towns[n] for n in np.flatnonzero(to_towns < _NAMED_AFTER_KM)]
        is_summit = to_towns.min() > _IN_TOWN_KM and _stands_high(record, stations)
        notes = {
            "summit": is_summit,
            "coast": land.is_on_the_coast(record.position),
            "estimated": record.is_estimated,
        }
        both_zones = dict.fromkeys([record.zone, zone_map.zone_at(record.position)])
        rows.append(
            (
                record.id,
                tidy_name(record.name, near_by),
                record.country,
                round(record.position.latitude, 2),
                round(record.position.longitude, 2),
                round(record.metres),
                " ".join(zone for zone in both_zones if zone not in ("", SEA)),
                " ".join(note for note, applies in notes.items() if applies),
                _written(record.high),
                _written(record.low),
                _written(record.rain, whole_from=10),
                _written(record.wet),
            )
        )
    write_table("stations.tsv", _COMMENT, _HEADING, rows)


def _stands_high(record: Record, stations: Neighbourhood) -> bool:
    """Whether it is far above most of the stations near it."""
    heights = [each.metres for each in stations.around(record, 5, km=_SUMMIT_KM)]
    return bool(heights) and record.metres - float(np.median(heights)) > _SUMMIT_M


if __name__ == "__main__":
    main()

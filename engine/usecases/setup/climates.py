"""The `like` option: what a typed name of a place or a climate leads to."""

from typing import NamedTuple

from msgspec import structs

from engine.common.errors import Refusal, quoted
from engine.common.labels import MOST_SUGGESTIONS, value_in
from engine.common.text import join_present, listed
from engine.common.units import DISTANCE, ELEVATION, LENGTH, Units
from engine.systems.base import ClimateName, WeatherSystem
from engine.systems.place import Place
from engine.usecases.setup.climate_names import (
    basis_of,
    meaning_of,
    name_for,
    namesake_of,
    system_names,
)
from engine.usecases.setup.climate_suggestions import matching, nearest_spellings
from engine.weather.climate import Climate
from engine.weather.terrain import Terrain
from engine.world import zones
from engine.world.gazetteer import Entry
from engine.world.judgements import JudgedName, judgements
from engine.world.positions import Position
from engine.world.spelling import name_key
from engine.world.stations import (
    Site,
    Station,
    climate_of,
    station_for,
)

NO_CLIMATE = "none"

_TOO_FAR_KM = 300
_TOO_UNLIKE = 1.5  # see `zones.unlikeness`
_NEAR_ENOUGH_TO_TRUST_KM = 25  # over the map of zones
_OUT_OF_SIGHT_KM = 60
_SAME_HEIGHT_M = 50  # the towns' heights are no better than this


class Likeness(NamedTuple):
    """All that a region takes from what it is like."""

    name: str | None  # for its card; None for coordinates
    climate: str
    figures: Climate | None  # unless the system's tables have a row of that name
    latitude: float
    elevation: float | None  # feet, if it is not the climate's own
    terrain: Terrain
    remark: str | None  # for the GM, on how the name was taken

    def given_to(self, place: Place) -> Place:
        return structs.replace(
            place,
            like=self.climate,
            climate=self.figures,
            latitude=self.latitude,
            elevation=self.elevation,
            terrain=self.terrain,
        )


def find_likeness(system: WeatherSystem, typed: str, units: Units) -> Likeness:
    """What a typed name or a suggestion's label leads to, or a refusal."""
    is_listed_whole = name_key(typed) in system_names(system)  # even with an arrow
    name = typed if is_listed_whole else value_in(typed)
    meaning = meaning_of(system, name)

    match meaning:
        case ClimateName():
            likeness = _like_a_row(meaning)
        case JudgedName():
            likeness = _like_a_judgement(system, meaning, units)
        case Entry():
            likeness = _like_an_entry(system, meaning, units)
        case Position():
            return _like_a_position(system, meaning, units)
        case None:
            raise _unknown(system, name)
    if other := namesake_of(system, name, meaning):
        aside = f"For the other of that name, type {quoted(other)}."
        return likeness._replace(remark=join_present(" ", likeness.remark, aside))
    return likeness


def suggest_likenesses(system: WeatherSystem, typed: str) -> dict[str, str]:
    """The names that match, or else the nearest spellings, each with its label."""
    text = value_in(typed)
    return matching(system, text, MOST_SUGGESTIONS) or nearest_spellings(system, text)


def _like_a_row(row: ClimateName) -> Likeness:
    remark = None
    if row.is_judgement:
        remark = f"In our judgement, {row.name} is like {row.climate}."
    elif row.name != row.climate:
        remark = f"For {row.name}, the climate is that of {row.climate}."
    return Likeness(
        row.name, row.climate, None, row.latitude, None, row.terrain, remark
    )


def _like_a_judgement(
    system: WeatherSystem, judged: JudgedName, units: Units
) -> Likeness:
    name, judgement = judged
    basis = basis_of(system, judged)
    if basis is None:
        raise Refusal(
            f"{name} is like {judgement.like}, which your own tables do not have."
        )
    metres = judgement.elevation_m
    height = "" if metres is None else f", but at {_height(metres, units)}"
    if isinstance(basis, ClimateName):
        likeness = _like_a_row(basis)._replace(remark=None)
        model = "its weather station" if basis.name in name.split() else basis.name
    else:
        site = basis.site if isinstance(basis, Entry) else _site_at(basis)
        if metres is not None:
            site = site._replace(metres=metres)
        likeness = _like_a_site(system, site, units, tell_height=metres is None)
        model = basis.name if isinstance(basis, Entry) else basis.written()
    opinion = f"In our judgement, {name} is like {model}{height}."
    return likeness._replace(
        name=name,
        latitude=judgement.latitude or likeness.latitude,
        elevation=likeness.elevation if metres is None else _feet(metres),
        terrain=judgement.terrain or likeness.terrain,
        remark=join_present(" ", opinion, likeness.remark),
    )


def _like_an_entry(system: WeatherSystem, entry: Entry, units: Units) -> Likeness:
    town = entry.town
    if entry.area and town.name.startswith(entry.name):
        opening = "The"
    elif entry.area:
        opening = f"For {entry.name} I took {town.name}, its most populous part. The"
    else:
        opening = f"For {town.name}, {town.area.name}, the"
    likeness = _like_a_site(system, entry.site, units, opening)
    return likeness._replace(name=name_for(system, entry))


def _like_a_position(
    system: WeatherSystem, position: Position, units: Units
) -> Likeness:
    """No station speaks for the open sea or an ice cap, so each takes a kind."""
    site = _site_at(position)
    if site.zone == zones.SEA:
        kind = _usual_climate(system, "sea", position)
    else:
        kind = _kind_at(system, site) if site.zone == zones.ICE else None
    if kind and position.km_to(station_for(site).position) > _OUT_OF_SIGHT_KM:
        surface = "at sea" if site.zone == zones.SEA else "on the ice"
        return _like_a_row(kind)._replace(
            name=None,
            latitude=_rounded_latitude(position),
            remark=f"That is {surface}, so the climate is {kind.climate}.",
        )
    return _like_a_site(system, site, units)


def _site_at(position: Position) -> Site:
    return Site(position, zones.zone_at(position), zones.is_near_the_sea(position))


def _like_a_site(
    system: WeatherSystem,
    site: Site,
    units: Units,
    opening: str = "The",
    *,
    tell_height: bool = True,
) -> Likeness:
    """Its station's figures, with no name. The remark goes on with "station is"."""
    station = station_for(site)
    latitude = _rounded_latitude(site.position)
    metres = station.metres if site.metres is None else site.metres
    if abs(metres - station.metres) <= _SAME_HEIGHT_M:
        elevation = None
        height = f", and I took its height of {_height(station.metres, units)}"
    else:
        elevation = _feet(metres)
        height = (
            f" at {_height(station.metres, units)}, "
            f"and I corrected it to a rough height of {_height(metres, units)}"
        )
    found = (
        f"{opening} station is {station.name}, {_distance(station, site, units)} away"
    )
    return Likeness(
        name=None,
        climate=station.name,
        figures=climate_of(station, southern=latitude < 0),
        latitude=latitude,
        elevation=elevation,
        terrain=zones.usual_terrain(
            site.zone, metres, on_the_coast=site.is_on_the_coast
        ),
        remark=join_present(
            " ",
            f"{found}{height if tell_height else ''}.",
            _doubt_about(system, station, site),
        ),
    )


def _distance(station: Station, site: Site, units: Units) -> str:
    miles = site.position.km_to(station.position) / DISTANCE.ratio
    whole = max(round(units.number(DISTANCE, miles)), 1)  # positions are rough
    return units.show(DISTANCE, whole / units.number(DISTANCE, 1))


def _height(metres: float, units: Units) -> str:
    return units.show(ELEVATION, _feet(metres))


def _doubt_about(system: WeatherSystem, station: Station, site: Site) -> str | None:
    """Why a station may not do for a site, and what to type instead."""
    km = site.position.km_to(station.position)
    is_unlike = station.unlikeness_to(site.zone) >= _TOO_UNLIKE
    if km > _TOO_FAR_KM:
        doubt = "That is too far to trust"
    elif is_unlike and km > _NEAR_ENOUGH_TO_TRUST_KM:
        doubt = "Its climate is of another kind"
    else:
        return None
    if kind := _kind_at(system, site):
        return f"{doubt}, so you may prefer like: {kind.name}."
    return f"{doubt}."


def _kind_at(system: WeatherSystem, site: Site) -> ClimateName | None:
    """The system's climate for a site's zone."""
    if site.zone == zones.SEA:  # an island that is too small for the map
        return _usual_climate(system, "coast", site.position)
    if zones.is_tropical_highland(site.zone, site.position.latitude):
        return _usual_climate(system, "mountains", site.position)
    return system_names(system).get(name_key(judgements().zones[site.zone]))


def _usual_climate(
    system: WeatherSystem, terrain: Terrain, position: Position
) -> ClimateName | None:
    """The one that a region would have with no `like`."""
    settings = system.settings(Place(terrain=terrain, latitude=position.latitude))
    return system_names(system).get(name_key(str(settings.in_use()["like"])))


def _rounded_latitude(position: Position) -> float:
    return round(position.latitude, 1) + 0  # adding 0 turns −0.0 into 0.0


def _feet(metres: float) -> float:
    return round(metres / LENGTH.ratio, 1)


def _unknown(system: WeatherSystem, typed: str) -> Refusal:
    reason = f"I know no climate called {quoted(typed)}."
    if nearest := list(nearest_spellings(system, typed)):
        has_commas = any("," in name for name in nearest)
        names = listed(map(quoted, nearest) if has_commas else nearest)
        reason += f" The nearest spellings are {names}."
    return Refusal(
        f"{reason} Try a town or a country, coordinates such as 48.1N 11.6E, or a kind "
        "such as tundra; or add your own with /campaign tables system: earth."
    )

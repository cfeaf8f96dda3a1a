"""The lists of regions and of parties."""

from collections.abc import Collection
from dataclasses import replace

from cogs.render import travel_text
from cogs.render.markup import channel_mention, joined, labelled
from cogs.render.message import PrivateMessage, long_list, note
from cogs.render.travel_text import GEAR_NAMES
from cogs.render.weather_text import dotted, sun_text
from engine.common.clock import ClockFace
from engine.common.text import listed
from engine.common.units import ELEVATION, Units
from engine.systems.place import Place
from engine.usecases.setup.parties import PartyChanged
from engine.views.gm.roster import (
    PartyList,
    PartySettings,
    PartySummary,
    RegionList,
    RegionSummary,
)

WAITS_UNTOLD = (
    "has no channel to be told in, so real time does not move it. "
    "Type /campaign realtime at: on where it plays, or /party add with its name"
)
_HOLDS = {
    "held": "leaves it out, until /party edit hold: False",
    "released": "brings it up to the others at the next tick",
}


def region_list(regions: RegionList) -> PrivateMessage:
    lines = []
    for region in regions.regions:
        facts = [place_text(region.place), system_text(region, regions.units)]
        facts.append(character_text(region.place, regions.units, regions.clock_face))
        if region.hidden:
            facts.append("hidden")
        lines.append(labelled(region.label, dotted(*facts)))
    return PrivateMessage(long_list("🗺️ Regions", lines))


def place_text(place: Place) -> str:
    """A terrain and position: `hills, 33°S 10°W`."""
    side = "S" if place.southern else "N"
    text = f"{place.terrain}, {abs(place.latitude):g}°{side}"
    if place.longitude:
        side = "W" if place.longitude > 0 else "E"
        text += f" {abs(place.longitude):g}°{side}"
    return text


def character_text(place: Place, units: Units, clock: ClockFace) -> str:
    """What a GM has made a place for good: `always winter · the sun never rises`."""
    return dotted(
        place.season and f"always {place.season}",
        sun_text(place.sun, clock) if place.sun else None,
        f"a shift of {units.warmer(place.shift)}" if place.shift else None,
    )


def system_text(region: RegionSummary, units: Units) -> str:
    """A region's system, and each of its settings that has an effect there."""
    parts = [region.system]
    if region.own_tables:
        parts[0] += " with your own tables"
    for name, value in region.settings.in_use().items():
        parts.append(f"{name} {_setting(value, units)}")
    return dotted(*parts)


def _setting(value: str | float | bool, units: Units) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, str):
        return value
    return units.show(ELEVATION, value)  # which is the only number


def party_added(result: PartyChanged) -> PrivateMessage:
    return _one_party(result, f"{result.name} now plays here.")


def party_moved(result: PartyChanged) -> PrivateMessage:
    return _one_party(result, f"{result.name} has moved.")


def _one_party(result: PartyChanged, opening: str) -> PrivateMessage:
    own = [each for each in result.parties.parties if each.name == result.name]
    return party_list(replace(result.parties, parties=own), opening)


def party_list(parties: PartyList, *opening: str) -> PrivateMessage:
    lines = [*opening, ""]
    for party in parties.parties:
        clock = parties.dates.moment(party.clock)
        left = travel_text.to_go(party.left, parties.units) if party.left else None
        held = "held" if party.hold == "held" else None
        facts = joined(
            dotted(party.region, left, clock, held), " · ", _where_it_plays(party)
        )
        lines.append(labelled(party.name, facts))
    lines += [f"{name} {WAITS_UNTOLD}." for name in parties.untold]
    return PrivateMessage(long_list("👥 Parties", lines))


def party_settings(
    party: PartySettings, changed: Collection[str] = ()
) -> PrivateMessage:
    """What the options that were given are about, or else everything."""
    shown = changed or ("gear", "hours", "hold")
    gear = listed(GEAR_NAMES[each] for each in party.gear)
    pace = travel_text.pace_text(party.pace, party.by, party.hours, party.units)
    lines: list[str] = []
    if "gear" in shown:
        lines.append(labelled("Gear", gear or "none"))
        if idle := listed((GEAR_NAMES[each] for each in party.idle_gear), "or"):
            lines.append(f"This campaign's rules have nothing on {idle}.")
    if "hours" in shown:
        hours = travel_text.marching_hours(party.hours, party.clock_face)
        lines.append(labelled("Marches", hours))
        lines.append(labelled("Travels", f"{travel_text.MEANS[party.by]}, at {pace}"))
    if "hold" in changed or ("hold" in shown and party.hold in _HOLDS):
        hold = _HOLDS.get(party.hold or "", "moves it as usual")
        lines.append(labelled("Real time", hold))
    return note(f"👥 {party.name}", *lines)


def _where_it_plays(party: PartySummary) -> str:
    if party.channel:
        return channel_mention(party.channel)
    if party.has_other_channels:
        return "any other channel"
    return "no channel: use /party add with its name"

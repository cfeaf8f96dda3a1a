"""The GM's dealings with hazards: listing, revealing, dismissing and rolling them."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import structs

from engine.calendar.dates import Dates
from engine.campaign.state import HazardRecord
from engine.campaign.weather import hazards
from engine.campaign.weather.timeline import as_players_see_it, weather_at
from engine.common.errors import Refusal
from engine.common.text import handle_for
from engine.common.units import Units
from engine.effects.model import NO_EFFECTS
from engine.effects.rules.dangers import RolledDanger, roll_dangers
from engine.usecases.ask.player_queries import view_for
from engine.usecases.decorators import gm_change, gm_query
from engine.usecases.request import Request
from engine.views.gm.hazard_list import HazardList, hazard_list
from engine.views.public.player_view import Revelation
from engine.weather.span import tables_of

RenderRevelation = Callable[[Revelation], bytes]


@dataclass(frozen=True)
class DangerRolls:
    """The next rolls for each danger that a party is in."""

    dates: Dates
    units: Units
    now: int
    rolled: list[RolledDanger]


@gm_query
def list_hazards(request: Request) -> HazardList:
    records = hazards.awaiting_the_gm(request.campaign, request.party)
    return hazard_list(request.campaign, request.party, records)


@gm_query
def roll_present_dangers(request: Request) -> DangerRolls:
    """Rolls for the weather, and for hazards that the party is in, revealed or not."""
    campaign = request.campaign
    party = request.party
    view = view_for(request, party.region)
    here = [
        campaign.tables(record.tables_id).conditions.condition(record.hazard.name)
        for record in hazards.awaiting_the_gm(campaign, party)
        if record.region == party.region and record.start <= party.clock < record.end
    ]
    scene = structs.replace(view.scene, unrevealed=tuple(here))
    tables_ids = tables_of([view.current]) | {each.tables_id for each in here}
    rules = campaign.rule_set(party.region, tables_ids, party.outfit)
    notes = view.exposures + rules.notes(scene, party.clock)
    rolled = roll_dangers(notes, view.current, seed=request.state.seed, now=party.clock)
    return DangerRolls(campaign.dates, request.state.units, party.clock, rolled)


@gm_change
def reveal(request: Request, render: RenderRevelation, handle: str) -> None:
    """Tell the party of a hazard, whose effects then count."""
    record = _find(request, handle)
    if not hazards.can_be_revealed(record, request.party):
        raise Refusal(
            "That hazard is already revealed, "
            "or this channel's party has not come to it."
        )
    hazards.reveal(request.campaign, record)
    request.announce(render(_revelation(request, record)))
    request.save(f"revealing the {record.hazard.name}")


@gm_change
def dismiss(request: Request, handle: str) -> None:
    record = _find(request, handle)
    hazards.dismiss(request.campaign, record)
    request.save(f"dismissing the {record.hazard.name}")


def _find(request: Request, handle: str) -> HazardRecord:
    for record in hazards.awaiting_the_gm(request.campaign, request.party):
        if handle_for(record.key) == handle:
            return record
    raise Refusal(
        "That hazard has already been dealt with. "
        "/weather hazards lists those that remain."
    )


def _revelation(request: Request, record: HazardRecord) -> Revelation:
    campaign = request.campaign
    seen = as_players_see_it(campaign, record)
    weather = weather_at(campaign, record.region, record.start)
    rules = campaign.rule_set(
        record.region, {weather.table.tables_id, record.tables_id}
    )
    return Revelation(
        dates=campaign.dates,
        units=request.state.units,
        start=record.start,
        name=seen.condition.name,
        sight=seen.sight,
        effects=rules.book.effects_of(seen.condition) if rules.book else NO_EFFECTS,
        terms=rules.terms(weather),
        notes=rules.notes_on(seen.condition, weather.terrain),
    )

"""What anyone may ask. None of it changes anything."""

from contextlib import suppress
from dataclasses import dataclass

from engine.campaign.inventions.meeting import met_by
from engine.campaign.names import region_with_handle
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.numbers import read_number
from engine.common.units import LENGTH, WEIGHT
from engine.effects.travel.distance import read_pace
from engine.usecases.decorators import player_query
from engine.usecases.request import Request, Unreadable
from engine.views.public import outlook as outlook_view
from engine.views.public.help import HelpPage, Need, needs_met_by, pages_for
from engine.views.public.outlook import Outlook
from engine.views.public.player_view import (
    CarpetFlight,
    History,
    PlayerView,
    Question,
    present_view,
    route_view,
)
from engine.weather.compass import read_heading

_HISTORY_DAYS = 7
_MOVEMENT_RATE_MARKS = ("", '"', "”", "mv")


@dataclass(frozen=True)
class Help:
    """The pages of help that apply to the caller and the campaign."""

    pages: list[HelpPage]
    for_gm: bool


@player_query
def help_pages(request: Request) -> Help:
    met: set[Need] = {"gm" if request.by_gm else "player"}
    with suppress(Unreadable):  # help is most wanted when something is wrong
        met |= needs_met_by(view_for(request, request.party.region))
        if request.state.outlook:
            met.add("outlook")
    return Help(pages_for(met), request.by_gm)


@player_query
def today_for_button(request: Request, region_handle: str) -> PlayerView:
    """The weather now, for a card's button. With no handle, it is the party's own."""
    if not region_handle:
        return view_for(request, request.party.region)
    state = request.state
    regions = state.live_regions if request.by_gm else state.visible_regions
    index = region_with_handle(regions, region_handle)
    if index is None:
        raise Refusal(
            "That card's region is no longer known by that name. "
            "Ask for a new card with /weather today."
        )
    return view_for(request, index)


@player_query
def effects(
    request: Request,
    *,
    pace: str | None,
    sight: str | None,
    tracks: str | None,
    heading: str | None = None,
) -> tuple[PlayerView, Question]:
    """The weather now, and the player's own figures to do the sums with."""
    units = request.state.units
    feet = None
    if sight:
        feet = units.read(LENGTH, sight, least=0.1, most=1_000_000, example=60)
    question = Question(
        pace=read_pace(pace, units) if pace else None,
        heading=read_heading(heading) if heading else None,
        sight=feet,
        tracks=_read_age(request, tracks) if tracks else None,
        notes_on_age=request.time_reader().notes_on_rounds(tracks),
    )
    view = view_for(request, request.party.region, look_back=question.tracks or 0)
    return view, question


@player_query
def carpet(request: Request, *, speed: str, weight: str) -> CarpetFlight:
    """The chance that the present wind blows a rider off."""
    rate = read_number(speed)
    if not rate or rate.number < 0 or rate.unit not in _MOVEMENT_RATE_MARKS:
        raise Refusal(
            f"I can't read {quoted(speed)} as a movement rate. "
            "Give the number in its description, such as 30."
        )
    pounds = request.state.units.read(
        WEIGHT, weight, least=0, most=100_000, example=180
    )

    view = view_for(request, request.party.region)
    if not view.rules.book:
        raise Refusal(
            f"This campaign's rules ({view.rules.file.game}) have nothing on carpets. "
            "/weather effects gives whatever they say of wind."
        )
    rule = view.rules.book.carpet(view.current)
    wind = view.current.wind
    if not rule or wind is None:
        raise Refusal(
            "This campaign's weather system has no wind, "
            "so nobody is blown off a carpet."
        )
    return CarpetFlight(
        view=view,
        speed=rate.number,
        weight=pounds,
        chance=rule.chance(wind=wind, speed=rate.number, weight=pounds),
        safe_up_to=rule.above_wind,
    )


@player_query
def history(request: Request, when: str | None) -> History:
    """What the party lived through on one day, or in the last week."""
    party = request.party
    if when:
        first = last = _read_played_day(request, when)
    else:
        last = party.clock // DAY
        first = max(last - _HISTORY_DAYS + 1, request.state.first_day)
    start = first * DAY
    end = min((last + 1) * DAY, party.clock)
    # At the stroke of midnight nothing of the day has passed, so show that minute.
    return route_view(request.campaign, party, start, max(end, start + 1))


@player_query
def outlook(request: Request) -> Outlook:
    if not request.state.outlook:
        raise Refusal(
            "There is no outlook in this campaign. "
            "A GM can turn it on with /campaign setup outlook: True."
        )
    party = request.party
    if request.state.own_tables:  # a GM's own can be slow to roll on
        request.wait_for_a_turn()
    met = met_by(request.campaign, party, since=party.clock)
    return outlook_view.outlook(request.campaign, party.region, party.clock, met)


def view_for(request: Request, index: int, look_back: int = 0) -> PlayerView:
    """A region now, as the caller's party may know it."""
    return present_view(request.campaign, request.party, index, look_back)


def _read_age(request: Request, typed: str) -> int:
    age = request.time_reader().minutes_ago(typed)
    if age is None:
        raise Refusal(
            f"I can't read {quoted(typed)} as the age of the tracks. "
            "Try 5h, 40 min or 2d."
        )
    if age > limits.TRACK_DAYS * DAY:
        raise Refusal(
            f"I can follow tracks that are up to {limits.TRACK_DAYS} days old."
        )
    return age


def _read_played_day(request: Request, typed: str) -> int:
    times = request.time_reader()
    day = times.earlier_day(typed)
    first = request.state.first_day
    if not first <= day <= times.today:
        problem = "has been forgotten" if 0 <= day < first else "has not been played"
        raise Refusal(
            f"{quoted(typed)} {problem}. The record runs from "
            f"{times.dates.long(first)} to {times.dates.long(times.today)}."
        )
    return day

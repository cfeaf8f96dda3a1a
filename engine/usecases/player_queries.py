"""What anyone may ask."""

from dataclasses import dataclass

from engine.calendar.time_reader import TimeReader
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.limits import COLDEST, HOTTEST, MOST_WIND
from engine.common.numbers import read_number
from engine.common.units import DISTANCE, LENGTH, SPEED, TEMPERATURE, WEIGHT, Units
from engine.systems import table_files
from engine.usecases.app import App, Caller, Request
from engine.views import outlook as outlooks
from engine.views.player_view import PlayerView, Question, region_view, route_view
from engine.weather.summary import wet_since
from engine.weather.wind_chill import modern_wind_chill

_HISTORY_DAYS = 7


async def see(
    request: Request, index: int, now: int, since: int | None = None
) -> PlayerView:
    """From yesterday, which the ground remembers; or from further back, if it has been wet all along."""
    start = min(now if since is None else since, (now // DAY - 1) * DAY)
    view = region_view(request, index, now=now, since=start)
    if wet_since(view.spans, view.midnight) <= start > now - limits.TRACK_DAYS * DAY:
        return await see(request, index, now, now - limits.TRACK_DAYS * DAY)
    return view


async def today(app: App, caller: Caller, region: str | None = None) -> PlayerView:
    request = await app.look(caller)
    return await see(
        request,
        request.find_region(region, request.party, gm=False),
        request.party.clock,
    )


async def tagged(app: App, caller: Caller, region_tag: str) -> PlayerView:
    """For a card's buttons. With no tag, the party's own region."""
    request = await app.look(caller)
    index = (
        request.tagged_region(region_tag, gm=False)
        if region_tag
        else request.party.region
    )
    if index is None:
        raise Refusal(
            "That card's region is no longer known by that name. Ask for a new card with /weather today."
        )
    return await see(request, index, request.party.clock)


async def effects(
    app: App, caller: Caller, pace: str | None, sight: str | None, tracks: str | None
) -> tuple[PlayerView, Question]:
    request = await app.look(caller)
    party, units = request.party, request.state.units
    question = Question(
        units.read(DISTANCE, pace, least=0.1, most=10_000, example=24)
        if pace
        else None,
        units.read(LENGTH, sight, least=0.1, most=1_000_000, example=60)
        if sight
        else None,
        _age(request.time_reader(party.region, party.clock), tracks)
        if tracks
        else None,
    )
    return await see(
        request, party.region, party.clock, party.clock - (question.tracks or 0)
    ), question


def _age(time_reader: TimeReader, typed: str) -> int:
    age = time_reader.minutes_ago(typed)
    if age is None:
        raise Refusal(
            f"I can't read {quoted(typed)} as the age of the tracks. Try 5h, 40 min or 2d."
        )
    if age > limits.TRACK_DAYS * DAY:
        raise Refusal(
            f"I can follow tracks that are up to {limits.TRACK_DAYS} days old."
        )
    return age


@dataclass(frozen=True)
class Flight:
    view: PlayerView
    speed: float
    weight: float
    chance: float


async def carpet(app: App, caller: Caller, speed: str, weight: str) -> Flight:
    view = await today(app, caller)
    rate, unit = read_number(speed) or (-1, "")
    if rate < 0 or unit not in ("", '"', "”", "mv"):
        raise Refusal(
            f"I can't read {quoted(speed)} as a movement rate. Give the number in its description, such as 30."
        )
    pounds = view.units.read(WEIGHT, weight, least=0, most=100_000, example=180)
    winds, wind = view.rules.carpet(view.current), view.current.wind
    if not winds or wind is None:
        raise Refusal(
            "This campaign's weather system has no wind, so nobody is blown off a carpet."
        )
    return Flight(
        view, rate, pounds, winds.chance(wind=wind, speed=rate, weight=pounds)
    )


async def history(app: App, caller: Caller, when: str | None) -> PlayerView:
    """One day, or the last week."""
    request = await app.look(caller)
    party, last = request.party, request.party.clock // DAY
    first = max(last - _HISTORY_DAYS + 1, 0)
    if when:
        first = last = request.time_reader(party.region, party.clock).earlier_day(when)
        if not 0 <= first <= party.clock // DAY:
            played = (
                f"{request.dates.long(0)} to {request.dates.long(party.clock // DAY)}"
            )
            raise Refusal(
                f"{quoted(when)} has not been played. The record runs from {played}."
            )
    start = first * DAY
    end = max(min((last + 1) * DAY, party.clock), start + 1)
    return route_view(request, party, start, end)


async def outlook(app: App, caller: Caller) -> outlooks.Outlook:
    request = await app.look(caller)
    if not request.state.outlook:
        raise Refusal(
            "There is no outlook in this campaign. A GM can turn it on with /campaign setup outlook: True."
        )
    party = request.party
    return outlooks.outlook(request, party.region, party.clock)


@dataclass(frozen=True)
class Chill:
    units: Units
    temperature: float
    wind: float
    by_the_book: float | None
    off_chart: bool
    modern: float | None


async def windchill(
    app: App, caller: Caller | None, temperature: str, wind: str, units: Units | None
) -> Chill:
    """In a server, with its units and its own chart, if it has one."""
    chart = None
    if caller:
        request = await app.look(caller)
        units = units or request.state.units
        chart = request.tables(
            request.state.tables_id(table_files.DEFAULT_SYSTEM)
        ).conditions.wind_chill
    chart = (
        chart
        or table_files.standard_tables(table_files.DEFAULT_SYSTEM).conditions.wind_chill
    )
    assert chart, "the default system prints the chart"
    units = units or (
        Units.METRIC
        if temperature.rstrip().lower().endswith(("c", "celsius"))
        else Units.IMPERIAL
    )
    air, speed = (
        units.read(TEMPERATURE, temperature, least=COLDEST, most=HOTTEST, example=20),
        units.read(SPEED, wind, least=0, most=MOST_WIND, example=15),
    )
    return Chill(
        units,
        air,
        speed,
        chart.feels_like(air, speed),
        air < chart.coldest,
        modern_wind_chill(air, speed),
    )

"""What anyone may ask."""

from dataclasses import dataclass

from engine import systems
from engine.calendar.time_reader import Timekeeper
from engine.campaign.state import COLDEST, HOTTEST, MOST_WIND
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.units import (
    DISTANCE,
    LENGTH,
    SPEED,
    TEMPERATURE,
    WEIGHT,
    Units,
    split_number,
)
from engine.usecases.app import Caller, Game, Visit
from engine.views import outlook as outlooks
from engine.views.answers import Question, wet_since
from engine.views.player_view import PlayerView, region_view, route_view
from engine.weather.wind_chill import modern

_HISTORY_DAYS = 7


async def see(
    visit: Visit, index: int, now: int, since: int | None = None
) -> PlayerView:
    """From yesterday, which the ground remembers; or from further back, if it has been wet all along."""
    start = min(now if since is None else since, (now // DAY - 1) * DAY)
    await visit.recall(index, start, now)
    view = region_view(visit, index, now, start)
    if wet_since(view, view.midnight) <= start > now - limits.TRACK_DAYS * DAY:
        return await see(visit, index, now, now - limits.TRACK_DAYS * DAY)
    return view


async def today(game: Game, caller: Caller, region: str | None = None) -> PlayerView:
    visit = await game.look(caller)
    return await see(
        visit, visit.find_region(region, visit.party, gm=False), visit.party.clock
    )


async def tagged(game: Game, caller: Caller, region_tag: str) -> PlayerView:
    """For a card's buttons. With no tag, the party's own region."""
    visit = await game.look(caller)
    index = (
        visit.tagged_region(region_tag, gm=False) if region_tag else visit.party.region
    )
    if index is None:
        raise Refusal(
            "That card's region is no longer known by that name. Ask for a new card with /weather today."
        )
    return await see(visit, index, visit.party.clock)


async def effects(
    game: Game, caller: Caller, pace: str | None, sight: str | None, tracks: str | None
) -> tuple[PlayerView, Question]:
    visit = await game.look(caller)
    party, units = visit.party, visit.campaign.units
    question = Question(
        units.read(DISTANCE, pace, 0.1, 10_000, 24) if pace else None,
        units.read(LENGTH, sight, 0.1, 1_000_000, 60) if sight else None,
        _age(visit.timekeeper(party.region, party.clock), tracks) if tracks else None,
    )
    return await see(
        visit, party.region, party.clock, party.clock - (question.tracks or 0)
    ), question


def _age(timekeeper: Timekeeper, typed: str) -> int:
    age = timekeeper.length(typed)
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


async def carpet(game: Game, caller: Caller, speed: str, weight: str) -> Flight:
    view = await today(game, caller)
    rate, unit = split_number(speed) or (-1, "")
    if rate < 0 or unit not in ("", '"', "”", "mv"):
        raise Refusal(
            f"I can't read {quoted(speed)} as a movement rate. Give the number in its description, such as 30."
        )
    pounds = view.units.read(WEIGHT, weight, 0, 100_000, 180)
    winds, wind = view.current.book.winds, view.current.wind
    if not winds or wind is None:
        raise Refusal(
            "This campaign's weather system has no wind, so nobody is blown off a carpet."
        )
    return Flight(view, rate, pounds, winds.carpet.chance(wind, rate, pounds))


async def history(game: Game, caller: Caller, when: str | None) -> PlayerView:
    """One day, or the last week."""
    visit = await game.look(caller)
    party, last = visit.party, visit.party.clock // DAY
    first = max(last - _HISTORY_DAYS + 1, 0)
    if when:
        first = last = visit.timekeeper(party.region, party.clock).earlier_day(when)
        if not 0 <= first <= party.clock // DAY:
            played = f"{visit.dates.long(0)} to {visit.dates.long(party.clock // DAY)}"
            raise Refusal(
                f"{quoted(when)} has not been played. The record runs from {played}."
            )
    start = first * DAY
    end = max(min((last + 1) * DAY, party.clock), start + 1)
    for stay in party.stays(start, end):
        await visit.recall(*stay)
    return route_view(visit, party, start, end)


async def outlook(game: Game, caller: Caller) -> outlooks.Outlook:
    visit = await game.look(caller)
    if not visit.campaign.outlook:
        raise Refusal(
            "There is no outlook in this campaign. A GM can turn it on with /campaign setup outlook: True."
        )
    party = visit.party
    await visit.recall(
        party.region, party.clock, party.clock + len(outlooks.TRUE_CHANCES) * DAY
    )
    return outlooks.outlook(visit, party.region, party.clock)


@dataclass(frozen=True)
class Chill:
    units: Units
    temperature: float
    wind: float
    by_the_book: float | None
    off_chart: bool
    modern: float | None


async def windchill(
    game: Game, caller: Caller | None, temperature: str, wind: str, units: Units | None
) -> Chill:
    """In a server, with its units and its own chart, if it has one."""
    chart = None
    if caller:
        visit = await game.look(caller)
        units = units or visit.campaign.units
        chart = visit.system(visit.campaign.rules(systems.DEFAULT)).book.chill
    chart = chart or systems.published(systems.DEFAULT).book.chill
    assert chart, "the default system prints the chart"
    units = units or (
        Units.METRIC
        if temperature.rstrip().lower().endswith(("c", "celsius"))
        else Units.IMPERIAL
    )
    air, speed = (
        units.read(TEMPERATURE, temperature, COLDEST, HOTTEST, 20),
        units.read(SPEED, wind, 0, MOST_WIND, 15),
    )
    return Chill(
        units,
        air,
        speed,
        chart.feels_like(air, speed),
        chart.off_chart(air),
        modern(air, speed),
    )

"""Reading the options of `/weather invent`."""

from dataclasses import astuple, dataclass

from msgspec import structs

from engine.calendar.model import Calendar
from engine.calendar.reading.durations import plain_duration
from engine.campaign.campaign import Campaign
from engine.campaign.inventions import editing
from engine.campaign.inventions.invention import USUALLY_LASTS, Invention
from engine.campaign.names import read_name
from engine.campaign.overrides.editing import find_condition, matching_names
from engine.campaign.weather import hazards
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, is_blank, plain, single_spaced
from engine.systems.table_files import DEFAULT_SYSTEM, Tables
from engine.usecases.inventing.when_reader import read_when
from engine.usecases.request import Request

NONE = "none"

_SO_OFTEN = {
    "daily": "day",
    "nightly": "day",
    "night": "day",
    "weekly": "week",
    "monthly": "month",
    "yearly": "year",
}


@dataclass(frozen=True)
class InventOptions:
    """The options besides the name, as typed. None leaves one as it is."""

    condition: str | None = None
    when: str | None = None
    every: str | None = None
    lasts: str | None = None
    text: str | None = None
    effect: str | None = None
    region: str | None = None

    @property
    def any_given(self) -> bool:
        return any(astuple(self))


def read_invention(request: Request, typed: str, options: InventOptions) -> Invention:
    """The invention with a name, as it is now or else new, with some options."""
    campaign = request.campaign
    calendar = campaign.dates.calendar
    state = request.state
    name = read_name(typed)
    number = editing.named(state, name)
    found = Invention(name, len(state.inventions), request.party.region)
    if number is not None:
        found = state.inventions[number]

    if options.region:
        region = request.region_or_all(_unless_none(options.region))
        found = structs.replace(found, region=region)
    index = request.party.region if found.region is None else found.region
    sources = sources_of_conditions(campaign, index)
    _check_name(campaign, name, sources[0])
    if options.condition:
        found = _with_condition(found, _unless_none(options.condition), sources)
    if options.when:
        conditions = [c for each in sources for c in each.conditions.weather.values()]
        words = _unless_none(options.when)
        when = read_when(words, calendar, conditions) if words else None
        found = structs.replace(found, when=when)
    if options.every:
        found = structs.replace(found, every=_read_every(options.every, calendar))
    if options.lasts:
        found = structs.replace(
            found, lasts=_read_lasts(options.lasts, found, calendar)
        )
    if options.text:
        found = structs.replace(found, text=_one_line(options.text))
    if options.effect:
        found = structs.replace(found, effect=_one_line(options.effect))
    return found


def sources_of_conditions(campaign: Campaign, index: int) -> list[Tables]:
    """A region's own tables, and then those that lend it what it lacks."""
    systems = (campaign.state.regions[index].system, DEFAULT_SYSTEM)
    return [campaign.current_tables(system) for system in systems]


def _unless_none(typed: str) -> str | None:
    return None if plain(typed) == NONE or is_blank(typed) else typed


def _one_line(typed: str) -> str | None:
    return _unless_none(single_spaced(typed))


def _check_name(campaign: Campaign, name: str, tables: Tables) -> None:
    """A GM who then set it, meaning to plant a secret, would show it to all."""
    if folded(name) in map(folded, hazards.plantable(campaign, tables.id)):
        raise Refusal(f"{name} is the name of a secret hazard. Choose another.")


def _with_condition(
    invention: Invention, typed: str | None, sources: list[Tables]
) -> Invention:
    if not typed:
        return structs.replace(invention, condition=None, tables_id=None)
    by_name: dict[str, Tables] = {}
    for tables in sources:
        for name in tables.conditions.weather:
            if folded(name) not in map(folded, by_name):
                by_name[name] = tables
    own = sources[0].conditions.weather
    is_lent = folded(typed) in map(folded, by_name) or not matching_names(typed, own)
    name = find_condition(by_name if is_lent else own, typed)
    return structs.replace(invention, condition=name, tables_id=by_name[name].id)


def _read_every(typed: str, calendar: Calendar) -> float | None:
    if not _unless_none(typed):
        return None
    text = plain(typed).removeprefix("every ").removeprefix("once ")
    duration = plain_duration(_SO_OFTEN.get(text, text), calendar)
    if not duration:
        raise Refusal(
            f"I can't read {quoted(typed)} as how often it comes. "
            "Try 10d, 2 weeks or 1 year."
        )
    days = round(duration.about_minutes(calendar) / DAY, 2)
    if not 1 <= days <= limits.ADVANCE_DAYS:
        raise Refusal(
            f"It can come as often as every day, or as seldom as every "
            f"{limits.ADVANCE_DAYS:,} days."
        )
    return days


def _read_lasts(typed: str, invention: Invention, calendar: Calendar) -> int:
    if not _unless_none(typed):
        return USUALLY_LASTS
    if not invention.every:
        raise Refusal(
            "Give every as well, such as every: 10d. Without that, it lasts for as "
            "long as its when holds, or as long as you set it for."
        )
    duration = plain_duration(typed, calendar)
    if not duration:
        raise Refusal(f"I can't read {quoted(typed)} as a length. Try 3h or 2d.")
    minutes = round(duration.about_minutes(calendar))
    if not 1 <= minutes <= limits.INVENTION_DAYS * DAY:
        raise Refusal(
            f"It can last from a minute to {limits.INVENTION_DAYS} days. "
            "For longer, use /weather set."
        )
    return minutes

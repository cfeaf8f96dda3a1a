"""The GM's hand on the weather: setting it, unsetting it, and new dice."""

from dataclasses import dataclass

from msgspec import structs

from engine.calendar.dates import Dates
from engine.campaign.campaign import Campaign
from engine.campaign.overrides import covering, editing
from engine.campaign.overrides.labels import Setting, describe_setting, override_labels
from engine.campaign.state import Override
from engine.campaign.weather import hazards, rolling
from engine.campaign.weather.timeline import weather_at
from engine.common import limits
from engine.common.clock import DAY, midnight_after
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, handle_for, is_blank, single_spaced
from engine.common.units import SPEED, TEMPERATURE, Units
from engine.usecases.decorators import gm_change
from engine.usecases.request import Request
from engine.weather.span import WeatherSpan


@dataclass(frozen=True)
class SetOptions:
    """The options of `/weather set`, as typed."""

    condition: str | None = None
    temperature: str | None = None
    wind: str | None = None
    starts: str | None = None
    lasts: str | None = None
    region: str | None = None
    shift: str | None = None
    text: str | None = None

    @property
    def sentence(self) -> str | None:
        """The text as one line."""
        text = single_spaced(self.text or "")
        return None if is_blank(text) else text

    @property
    def has_more_than_a_condition(self) -> bool:
        return bool(self.temperature or self.shift or self.wind or self.sentence)


@dataclass(frozen=True)
class WeatherSet:
    """An override that has been added, or a hazard that has been planted."""

    description: str
    units: Units
    opening: WeatherSpan | None  # an override's first minute
    has_begun: bool
    notes: list[str]  # on how it departs from the tables


@dataclass(frozen=True)
class WeatherUnset:
    """An override or a planted hazard that has been lifted."""

    description: str


@dataclass(frozen=True)
class Rerolled:
    """New dice, and the weather that the party now has."""

    dates: Dates
    units: Units
    since: int
    now: WeatherSpan


@gm_change
def set_weather(request: Request, options: SetOptions) -> WeatherSet:
    if not (options.condition or options.has_more_than_a_condition):
        raise Refusal(
            "Give a condition, a temperature, a shift, a wind or a text, "
            "such as /weather set condition: Blizzard lasts: 6h."
        )
    start = _read_start(request, options)
    request.prepare_to_roll((start - request.party.clock) // DAY)
    result = _set(request, options, start)
    request.save(f"setting {result.description}")
    return result


def _set(request: Request, options: SetOptions, start: int) -> WeatherSet:
    campaign = request.campaign
    override = _read_override(request, options, start)
    has_begun = override.start <= request.party.clock
    units = request.state.units
    notes = request.time_reader().notes_on_rounds(options.starts, options.lasts)

    tables = campaign.tables(override.tables_id)
    if override.condition and override.condition not in tables.conditions.weather:
        description, *sequels = _plant(campaign, override.condition, override, options)
        notes += [f"It sets off: {each}." for each in sequels]
        return WeatherSet(description, units, None, has_begun, notes)

    notes += covering.add_with_notes(campaign, override)
    opening = weather_at(campaign, override.region, override.start)
    description = editing.describe(campaign, override)
    return WeatherSet(description, units, opening, has_begun, notes)


def _plant(
    campaign: Campaign, name: str, when: Override, options: SetOptions
) -> list[str]:
    """Plant a hazard and any that it sets off, and return their descriptions."""
    if options.has_more_than_a_condition:
        raise Refusal(
            f"{name} is a secret hazard, and the rest would be public. Set them apart."
        )
    tables = hazards.plantable(campaign, when.tables_id)[name]
    record, *sequels = hazards.rolled_for_planting(
        campaign, tables, name, region=when.region, start=when.start
    )
    if options.lasts:
        hazard = structs.replace(record.hazard, end=when.end)
        record = structs.replace(record, hazard=hazard)
    editing.check_times(campaign, record.region, record.start, record.end)
    for each in (record, *sequels):
        hazards.plant(campaign, each)
    return [describe_setting(campaign, each) for each in (record, *sequels)]


def _read_override(request: Request, options: SetOptions, start: int) -> Override:
    campaign = request.campaign
    index = request.region_for_gm(options.region)
    end = midnight_after(start)
    if options.lasts:
        end = campaign.time_reader(index, request.party.clock).end(options.lasts, start)
    editing.check_times(campaign, index, start, end)

    # For a party that lags, these may not be the region's present tables.
    tables_id = campaign.rolled_at(index, start).tables_id
    units = request.state.units
    condition = temperature = shift = wind = None
    if options.condition:
        table = campaign.tables(tables_id).conditions
        plantable = list(hazards.plantable(campaign, tables_id))
        condition = editing.find_condition(table, options.condition, plantable)
    if options.temperature and options.shift:
        raise Refusal("Give either a temperature or a shift.")
    if options.temperature:
        temperature = units.read(
            TEMPERATURE,
            options.temperature,
            least=limits.COLDEST,
            most=limits.HOTTEST,
            example=20,
        )
    if options.shift:
        shift = round(units.read_difference(options.shift, most=limits.MOST_SHIFT))
    if options.wind:
        wind = units.read(
            SPEED, options.wind, least=0, most=limits.MOST_WIND, example=35
        )
    return Override(
        region=index,
        start=start,
        end=end,
        tables_id=tables_id,
        condition=condition,
        temperature=temperature,
        shift=shift,
        wind=wind,
        text=options.sentence,
    )


def _read_start(request: Request, options: SetOptions) -> int:
    index = request.region_for_gm(options.region)
    now = request.party.clock
    if not options.starts:
        return now
    return request.campaign.time_reader(index, now).start(options.starts)


@gm_change
def unset(request: Request, which: str | None) -> WeatherUnset:
    """Lift an override or a planted hazard, chosen by its handle or its words."""
    chosen = _choose_setting(request, which)
    description = describe_setting(request.campaign, chosen)
    if isinstance(chosen, Override):
        editing.lift(request.campaign, chosen)
    else:
        for sequel in hazards.lift(request.campaign, chosen):
            description += f", and its {sequel.hazard.name}"
    request.save(f"unsetting {description}")
    return WeatherUnset(description)


def _choose_setting(request: Request, which: str | None) -> Setting:
    labels = override_labels(request.campaign)
    matches = list(labels.values())
    if not matches:
        raise Refusal("No weather is set, now or for later.")
    if which:
        for label, setting in labels.items():
            if which.strip() == label or handle_for(setting) in which:
                return setting
        matches = [
            setting
            for setting in matches
            if folded(which) in folded(describe_setting(request.campaign, setting))
        ]
    if len(matches) == 1:
        return matches[0]

    advice = "Pick one from the list that appears for the override option."
    if matches:
        raise Refusal(f"Several are set. {advice}")
    raise Refusal(f"Nothing that is set matches {quoted(which or '')}. {advice}")


@gm_change
def reroll(request: Request) -> Rerolled:
    request.wait_for_a_turn()
    campaign = request.campaign
    rolling.reroll(campaign, request.app.new_seed())
    request.save("a reroll")
    return Rerolled(
        dates=campaign.dates,
        units=request.state.units,
        since=request.state.latest_clock,
        now=weather_at(campaign, request.party.region, request.party.clock),
    )

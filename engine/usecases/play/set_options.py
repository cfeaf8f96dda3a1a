"""Reading the options of `/weather set`."""

from dataclasses import dataclass

from engine.campaign.inventions import editing as inventions
from engine.campaign.overrides import editing
from engine.campaign.state import Override
from engine.campaign.weather import hazards
from engine.common import limits
from engine.common.errors import Refusal
from engine.common.text import folded, is_blank, single_spaced
from engine.common.units import SPEED, TEMPERATURE, Units
from engine.usecases.request import Request
from engine.weather.compass import bearing_of, point_of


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


def read_override(
    request: Request, options: SetOptions, index: int, start: int, end: int
) -> Override:
    """What the options ask of one region. Its condition may be a hazard."""
    campaign = request.campaign
    editing.check_times(campaign, index, start, end)

    # For a party that lags, these may not be the region's present tables.
    tables_id = campaign.rolled_at(index, start).tables_id
    units = request.state.units
    condition = invention = temperature = shift = wind = wind_from = None
    if options.condition:
        name = _read_condition(request, options.condition, tables_id)
        invention = inventions.named(request.state, name)
        condition = name if invention is None else None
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
        wind, wind_from = _read_wind(options.wind, units)
    return Override(
        region=index,
        start=start,
        end=end,
        tables_id=tables_id,
        condition=condition,
        invention=invention,
        temperature=temperature,
        shift=shift,
        wind=wind,
        wind_from=wind_from,
        text=options.sentence,
    )


def _read_condition(request: Request, typed: str, tables_id: str) -> str:
    """The name of an invention, a condition or a hazard."""
    if inventions.named(request.state, typed) is not None:
        return typed
    campaign = request.campaign
    invented = [each.name for each in request.state.live_inventions.values()]
    names = dict.fromkeys([*invented, *campaign.tables(tables_id).conditions.weather])
    plantable = list(hazards.plantable(campaign, tables_id))
    is_a_hazard = folded(typed) in map(folded, plantable)
    return editing.find_condition(() if is_a_hazard else names, typed, plantable)


def _read_wind(typed: str, units: Units) -> tuple[float | None, str | None]:
    """The speed and the side that it blows from, in `25 mph NW` or either alone."""

    def speed(text: str) -> float:
        return units.read(SPEED, text, least=0, most=limits.MOST_WIND, example=35)

    if side := _side(typed):
        return None, side
    words = typed.replace(", ", " ").split()
    for cut in range(1, len(words)):
        before = " ".join(words[:cut])
        after = " ".join(words[cut:])
        if side := _side(after):
            return speed(before), side
        if (side := _side(before)) and not after[0].isalpha():
            return speed(after), side
    return speed(typed), None


def _side(text: str) -> str | None:
    words = [word for word in folded(text).split() if word not in ("from", "the", "at")]
    bearing = bearing_of(" ".join(words))
    return None if bearing is None else point_of(bearing)

"""A warning for a place whose printed weather is far wilder than its house rules'."""

from dataclasses import dataclass

from engine.calendar.files import DEFAULT_PRESET, preset
from engine.campaign.state import Region
from engine.campaign.working_copy import Campaign
from engine.common.text import name_handle
from engine.common.units import SPEED
from engine.views.climate import climate

_SAMPLE_DAYS = 1_460
_WILD_DAYS = 10  # more days of severe weather a year than the house rules give


@dataclass(frozen=True)
class WildWeather:
    """One line on what the book does in a region, and that region's handle."""

    warning: str
    region: str


def wild_weather(campaign: Campaign, region: Region) -> WildWeather | None:
    """The warning for a region, if it goes by the book and that is wild."""
    warning = _warning(campaign, region)
    if not warning:
        return None
    return WildWeather(warning, name_handle(region.label))


def _warning(campaign: Campaign, region: Region) -> str | None:
    tables = campaign.current_tables(region.system)
    variants = list(tables.system.variants(region.place).values())
    if not variants or region.place != variants[0]:
        return None
    calendar = preset(DEFAULT_PRESET)
    book = climate(tables, variants[0], calendar, _SAMPLE_DAYS)
    gentle = climate(tables, variants[-1], calendar, _SAMPLE_DAYS)

    wind = book.least_wind
    if wind and tables.conditions.wind_band(wind) and wind != gentle.least_wind:
        shown = campaign.state.units.show(SPEED, wind)
        return f"By the book, the wind here never drops below {shown}."
    if book.severe_days - gentle.severe_days < _WILD_DAYS:
        return None

    warning = "By the book, this place often has storms that rage for days"
    for name, bouts in book.storms.items():
        if bouts >= 1 and gentle.storms.get(name, 0) < bouts / 2:
            return f"{warning}, such as the {name}."
    return f"{warning}."

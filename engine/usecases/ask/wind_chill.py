"""The wind chill calculator, which works outside a server too."""

from engine.common import limits
from engine.common.units import SPEED, TEMPERATURE, Units, units_typed
from engine.systems.table_files import DEFAULT_SYSTEM, Tables, standard_tables
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.decorators import player_query
from engine.usecases.request import Request
from engine.views.public.wind_chill_reading import WindChillReading, wind_chill_reading


async def calculate(
    app: App, caller: Caller | None, *, temperature: str, wind: str, units: Units | None
) -> WindChillReading:
    """How cold a wind feels, by a server's own chart if it has one.

    A bare number, and the answer, are in the units that are chosen; or else in those
    that are typed; or else in the campaign's.
    """
    units = units or units_typed(TEMPERATURE, temperature) or units_typed(SPEED, wind)
    tables, usual_units, card_is_modern = (
        await _settings(app, caller)
        if caller
        else (standard_tables(DEFAULT_SYSTEM), Units.IMPERIAL, False)
    )
    chart = tables.conditions.wind_chill
    assert chart, "the default system's file cannot be without one"

    units = units or usual_units
    air = units.read(
        TEMPERATURE, temperature, least=limits.COLDEST, most=limits.HOTTEST, example=20
    )
    speed = units.read(SPEED, wind, least=0, most=limits.MOST_WIND, example=15)
    return wind_chill_reading(
        chart, units, temperature=air, wind=speed, card_is_modern=card_is_modern
    )


@player_query
def _settings(request: Request) -> tuple[Tables, Units, bool]:
    """A campaign's chart and units, and whether its card goes by the formula."""
    campaign = request.campaign
    system = campaign.system_of(request.state.regions[request.party.region])
    is_modern = system.conditions.has_real_wind_chill
    return campaign.current_tables(DEFAULT_SYSTEM), request.state.units, is_modern

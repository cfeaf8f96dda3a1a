"""The wind chill calculator, which works outside a server too."""

from engine.common import limits
from engine.common.units import SPEED, TEMPERATURE, Units, units_typed
from engine.systems.table_files import DEFAULT_SYSTEM, standard_tables
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.views.public.wind_chill_reading import WindChillReading, wind_chill_reading


async def calculate(
    app: App, caller: Caller | None, *, temperature: str, wind: str, units: Units | None
) -> WindChillReading:
    """How cold a wind feels, by a server's own chart if it has one.

    A bare number, and the answer, are in the units that are chosen; or else in those
    that are typed; or else in the campaign's.
    """
    units = units or units_typed(TEMPERATURE, temperature) or units_typed(SPEED, wind)
    tables = standard_tables(DEFAULT_SYSTEM)
    card_is_modern = False
    if caller:
        request = await app.open(caller)
        tables = request.campaign.current_tables(DEFAULT_SYSTEM)
        units = units or request.state.units
        region = request.state.regions[request.party.region]
        system = request.campaign.system_of(region)
        card_is_modern = system.conditions.has_real_wind_chill
    chart = tables.conditions.wind_chill
    assert chart, "the default system's file cannot be without one"

    units = units or Units.IMPERIAL
    air = units.read(
        TEMPERATURE, temperature, least=limits.COLDEST, most=limits.HOTTEST, example=20
    )
    speed = units.read(SPEED, wind, least=0, most=limits.MOST_WIND, example=15)
    return wind_chill_reading(
        chart, units, temperature=air, wind=speed, card_is_modern=card_is_modern
    )

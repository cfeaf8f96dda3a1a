"""The phases of a calendar's moons."""

from typing import NamedTuple

from engine.calendar.model import Calendar, Date, Moon


class Phase(NamedTuple):
    """How a moon looks."""

    icon: str
    name: str


_MAIN_PHASES = (
    Phase("🌑", "new"),
    Phase("🌓", "first quarter"),
    Phase("🌕", "full"),
    Phase("🌗", "last quarter"),
)
_PHASES_AFTER = (  # each follows the main phase in the same place above
    Phase("🌒", "waxing crescent"),
    Phase("🌔", "waxing gibbous"),
    Phase("🌖", "waning gibbous"),
    Phase("🌘", "waning crescent"),
)
_MAIN_PHASE_DAYS = 1.25  # on either side of its moment, so for about three nights


def moon_phase(calendar: Calendar, moon: Moon, number: int) -> Phase:
    """A moon's phase at noon on a day number."""
    month = Date(moon.year, calendar.month_numbers[moon.month], 1)
    known_moment = calendar.number(month) + moon.day - 1
    cycles = (number + 0.5 - known_moment) / moon.cycle
    if moon.phase == "full":
        cycles += 0.5

    quarters = cycles % 1 * 4  # since it was last new
    nearest = round(quarters)
    days_away = abs(quarters - nearest) * moon.cycle / 4
    # A quick moon's main phases are shorter, to leave room for those between.
    if days_away <= min(_MAIN_PHASE_DAYS, moon.cycle / 16):
        return _MAIN_PHASES[nearest % 4]
    return _PHASES_AFTER[int(quarters) % 4]

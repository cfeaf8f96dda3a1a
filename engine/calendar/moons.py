"""The phases of a calendar's moons."""

from itertools import count
from typing import NamedTuple

from engine.calendar.model import Calendar, Date
from engine.calendar.parts import Moon
from engine.common.errors import Refusal, quoted
from engine.common.text import folded


class Phase(NamedTuple):
    """How a moon looks."""

    icon: str
    name: str

    @property
    def gives_light(self) -> bool:
        """Whether at least half of it is lit."""
        return self.name != "new" and "crescent" not in self.name


NEW = Phase("🌑", "new")
FULL = Phase("🌕", "full")
_MAIN_PHASES = (NEW, Phase("🌓", "first quarter"), FULL, Phase("🌗", "last quarter"))
_PHASES_AFTER = (  # each follows the main phase in the same position above
    Phase("🌒", "waxing crescent"),
    Phase("🌔", "waxing gibbous"),
    Phase("🌖", "waning gibbous"),
    Phase("🌘", "waning crescent"),
)
PHASES = (*_MAIN_PHASES, *_PHASES_AFTER)
_MAIN_PHASE_DAYS = 1.25  # on either side of its moment, so for about three nights


class WantedMoon(NamedTuple):
    """One moon, in one of its main phases."""

    moon: Moon
    phase: str
    is_the_only_one: bool

    @property
    def title(self) -> str:
        """`full moon`; or, among several, `full Luna`."""
        return f"{self.phase} {'moon' if self.is_the_only_one else self.moon.name}"

    @property
    def icon(self) -> str:
        return next(each.icon for each in _MAIN_PHASES if each.name == self.phase)


def moon_phase(calendar: Calendar, moon: Moon, number: int) -> Phase:
    """A moon's phase at noon on a day number."""
    quarters = _quarters(calendar, moon, number)
    nearest = round(quarters)
    days_away = abs(_in_days(quarters - nearest, moon))
    # A quick moon's main phases are shorter, to leave room for those between.
    if days_away <= max(min(_MAIN_PHASE_DAYS, moon.cycle / 16), 0.5):
        return _MAIN_PHASES[nearest % 4]
    return _PHASES_AFTER[int(quarters) % 4]


def is_at_its_peak(calendar: Calendar, wanted: WantedMoon, number: int) -> bool:
    """Whether a day number is the one on which a moon reaches a main phase."""
    quarter = [phase.name for phase in _MAIN_PHASES].index(wanted.phase)
    quarters_away = (_quarters(calendar, wanted.moon, number) - quarter + 2) % 4 - 2
    return -0.5 < _in_days(quarters_away, wanted.moon) <= 0.5


def main_phases(calendar: Calendar) -> list[WantedMoon]:
    """Each moon when it is full, new, and at either quarter."""
    return [
        WantedMoon(moon, _MAIN_PHASES[quarter].name, len(calendar.moons) == 1)
        for quarter in (2, 0, 1, 3)
        for moon in calendar.moons
    ]


def find_moon(calendar: Calendar, text: str) -> WantedMoon | None:
    """The phase in `full`, `new moon` or `Luna full`. With no name, the first's."""
    words = set(folded(text).split()) - {"the", "a", "is", "of", "at"}
    for wanted in main_phases(calendar):
        phase = set(wanted.phase.split())
        name = set(folded(wanted.moon.name).split())
        if phase <= words <= phase | name | {"moon"}:
            return wanted
    return None


def read_moon(calendar: Calendar, typed: str) -> WantedMoon:
    if not calendar.moons:
        raise Refusal(
            "This calendar has no moon. A GM can add one with /campaign calendar."
        )
    if wanted := find_moon(calendar, typed):
        return wanted
    raise Refusal(
        f"I can't read {quoted(typed)} as a phase of a moon. "
        "Try full, new, first quarter or last quarter."
    )


def _in_days(quarters: float, moon: Moon) -> float:
    """Rounded, so that a phase at exactly midnight falls on one day, and only one."""
    return round(quarters * moon.cycle / 4, 6)


def _quarters(calendar: Calendar, moon: Moon, number: int) -> float:
    """How many quarters it is since a moon was new, at noon on a day number."""
    today = number
    if moon.weekdays_only:
        date = calendar.date(number)
        today = _month_start(calendar, moon, date.year, date.month) + date.day - 1
    cycles = (today + 0.5 - _known_moment(calendar, moon, number)) / moon.cycle
    if moon.phase == "full":
        cycles += 0.5
    return cycles % 1 * 4


def _known_moment(calendar: Calendar, moon: Moon, number: int) -> float:
    """The moment that a moon is counted from on a day number."""
    year = moon.year
    gained = 0.0
    if reset := moon.reset:
        this_year = calendar.day_of_year(number).year
        counted = calendar.counted(this_year)
        since_reset = next(age for age in count() if reset.includes(counted - age))
        if since_reset or not reset.late:
            year = calendar.years_after(this_year, -since_reset)
        # Between two resets the moon gains a day, a part in each year.
        gained = since_reset / reset.intervals[-1].years

    month = calendar.position_of(moon.month)
    return _month_start(calendar, moon, year, month) + moon.day - 1 - gained


def _month_start(calendar: Calendar, moon: Moon, year: int, month: int) -> int:
    """How many days a moon has counted by the start of a month."""
    first = Date(year, month, day=1)
    if moon.weekdays_only:
        return calendar.weekdays_before(first)
    return calendar.number(first)

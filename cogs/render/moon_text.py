"""Moons in a few words, however many there are and however long their names."""

from engine.calendar.dates import Dates
from engine.calendar.moons import FULL, NEW, Phase
from engine.common.text import join_present, listed

# In characters: about two lines of a phone's screen.
_ROOM = 100
_ROOM_FOR_A_PHASE = 20  # with its icon, beside a moon's name
_ROOM_FOR_NAMES = 40  # of the moons that share a phase


def phases(dates: Dates, day: int) -> list[str]:
    """Each moon's phase; or, if they would not all fit, the full and new ones."""
    moons = dates.moon_phases(day)
    # This goes by the names alone, so that a calendar's line has one form every day.
    if sum(len(name) + _ROOM_FOR_A_PHASE for name, _ in moons) <= _ROOM:
        return [_one_moon(name, phase) for name, phase in moons]

    parts = []
    for wanted in (FULL, NEW):
        names = [name for name, phase in moons if phase == wanted]
        if names:
            parts.append(f"{wanted.icon} {_named_or_counted(names)} {wanted.name}")
    return parts or ["no moon is full or new"]


def peaks(dates: Dates, day: int) -> list[str]:
    """The moons that are full on this very day, and those that are new."""
    at_a_peak = dates.moon_peaks(day)
    parts = []
    for wanted in (FULL, NEW):
        moons = [each for each in at_a_peak if each.phase == wanted.name]
        if len(moons) == 1:
            parts.append(f"{wanted.icon} {moons[0].title}")
        elif moons:
            names = _named_or_counted([each.moon.name for each in moons])
            parts.append(f"{wanted.icon} {names} {wanted.name}")
    return parts


def _one_moon(name: str, phase: Phase) -> str:
    shown = None if name == "Moon" else name
    return join_present(" ", phase.icon, shown, phase.name)


def _named_or_counted(names: list[str]) -> str:
    """`Luna and Celene`; or, if their names are too long for the line, `5 moons`."""
    if len(names) == 1 or len(listed(names)) <= _ROOM_FOR_NAMES:
        return listed(names)
    return f"{len(names)} moons"

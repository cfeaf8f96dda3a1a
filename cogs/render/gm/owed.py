"""The rolls that a party owes, and the gear that would change them."""

from collections.abc import Iterable, Iterator

from cogs.render.buttons import Button, GiveGear
from cogs.render.markup import labelled
from cogs.render.travel_text import GEAR_NAMES
from engine.common.clock import HOUR, hours_and_minutes
from engine.common.text import capitalised
from engine.common.units import Units
from engine.effects.rules.exposure import Endured, an_hour_of
from engine.views.gm.owed import Owed


def owed_lines(owed: Owed, units: Units) -> Iterator[str]:
    for each in owed.rolls:
        yield labelled(
            f"Owed for {each.effect.name}:", units.convert_text(_with_days(each))
        )
    for gear, rolls in owed.with_gear.items():
        instead = "; ".join(in_brief(rolls, units)) or "nothing"
        yield labelled(f"In {GEAR_NAMES[gear]}:", instead)


def _with_days(total: Endured) -> str:
    """What is owed. A strain with no rolls of its own is counted in days."""
    if total.effect.every or total.rolls == 1:
        return total.owed
    return f"{total.owed}, on {total.rolls} days"


def in_brief(rolls: Iterable[Endured], units: Units) -> list[str]:
    """Each roll without what follows from it, which comes after a semicolon."""
    briefs = []
    for each in rolls:
        brief = units.convert_text(each.owed.partition(";")[0])
        # Two causes of one state, such as fatigue, are told once; but rolls add up.
        if brief and (each.effect.every or brief not in briefs):
            briefs.append(brief)
    return briefs


def gear_buttons(owed: Owed) -> list[Button]:
    return [
        Button.of(f"They have {GEAR_NAMES[gear]}", GiveGear(gear))
        for gear in owed.with_gear
    ]


def outside_lines(outside: Iterable[Endured], units: Units) -> Iterator[str]:
    """For a party in shelter: how long each exposure lasted, and what it would cost."""
    for each in outside:
        if (spell := an_hour_of(each.effect)).owed:
            length = (
                "An hour" if spell.minutes == HOUR else hours_and_minutes(spell.minutes)
            )
            lasted = hours_and_minutes(each.minutes)
            label = capitalised(f"{each.effect.name} for {lasted}.")
            yield labelled(
                label, f"{length} outdoors: {units.convert_text(spell.owed)}"
            )

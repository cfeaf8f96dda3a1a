"""Heat, cold and altitude: what must be rolled now, and what has been endured.

Rolls fall due by the clock, so any split of an advance owes the same ones. A DC that
rises starts again after a break, and at each dawn.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from engine.common.clock import midnight_before, time_of_day
from engine.effects.model import Note
from engine.effects.rules.rule_file import Effect
from engine.effects.rules.rule_set import RuleSet, Stretch


@dataclass
class Endured:
    """All the time spent under one exposure."""

    effect: Effect
    minutes: int = 0
    rolls: int = 0
    lowest_dc: int = 0
    highest_dc: int = 0

    @property
    def owed(self) -> str:
        """Its rolls in words, or nothing if none fell due."""
        if not self.rolls:
            return ""
        dc = f"{self.lowest_dc:,}"
        if self.highest_dc > self.lowest_dc:
            dc += f" to {self.highest_dc:,}"
        text = self.effect.owed.replace("{times}", f"{self.rolls:,}")
        return text.replace("{dc}", dc).replace("{s}", "s" if self.rolls > 1 else "")


class _Spell(NamedTuple):
    """Some minutes under one exposure."""

    effect: Effect
    start: int
    end: int
    rolls: int  # that fall due after its start, up to and including its end
    first_dc: int


def endured(stretches: Iterable[Stretch], *, since: int) -> list[Endured]:
    """Each exposure from a minute on. Earlier stretches serve only to raise DCs."""
    totals: dict[Effect, Endured] = {}
    for spell in _spells(stretches, cut_at=since):
        if spell.start < since:
            continue
        total = totals.get(spell.effect)
        if not total:
            total = totals[spell.effect] = Endured(spell.effect)
        total.minutes += spell.end - spell.start
        if not spell.rolls:
            continue
        last_dc = spell.first_dc + (spell.rolls - 1) * spell.effect.dc_rise
        if not total.rolls:
            total.lowest_dc = total.highest_dc = spell.first_dc
        total.lowest_dc = min(total.lowest_dc, spell.first_dc)
        total.highest_dc = max(total.highest_dc, last_dc)
        total.rolls += spell.rolls
    return list(totals.values())


def present_exposures(
    rules: RuleSet, stretches: Sequence[Stretch], now: int
) -> list[Note]:
    """What holds now, with the next DC, and with its end if the stretches show one."""
    to_come = [stretch for stretch in stretches if stretch.end > now]
    notes = []
    for spell in _spells(stretches, cut_at=now):
        if spell.start != now:
            continue
        note = rules.as_note(spell.effect, to_come[0].span.terrain, dc=spell.first_dc)
        if note.brief:
            cause = _name_and_end(spell.effect, to_come)
            note = structs.replace(note, brief=f"{cause}: {note.brief}")
        notes.append(note)
    return notes


def _name_and_end(effect: Effect, to_come: Sequence[Stretch]) -> str:
    """An exposure's name, with any end in sight and whatever takes its place then."""
    without_it = (each for each in to_come if effect not in each.toll.exposures)
    after = next(without_it, None)
    if not after:
        return f"{effect.name}"
    text = f"{effect.name} until {time_of_day(after.start)}"
    for other in after.toll.exposures:
        if effect.group and other.group == effect.group and other.brief:
            text += f", then {other.name}"
    return text


def _spells(stretches: Iterable[Stretch], *, cut_at: int) -> Iterator[_Spell]:
    """Each exposure in each stretch, which is cut at dawn and at one other minute."""
    earlier_rolls: dict[str | None, int] = {}  # for each group, or else name
    for stretch in stretches:
        if not stretch.toll.exposures:
            earlier_rolls = {}
            continue
        dawn = midnight_before(stretch.start) + stretch.span.sun.dawn
        cuts = {each for each in (dawn, cut_at) if stretch.start < each < stretch.end}
        for start, end in pairwise([stretch.start, *sorted(cuts), stretch.end]):
            so_far = {} if start == dawn else earlier_rolls
            earlier_rolls = {}
            for effect in stretch.toll.exposures:
                family = effect.group or effect.name
                earlier = so_far.get(family, 0)
                rolls = _rolls_due(effect.every, start, end)
                earlier_rolls[family] = earlier + rolls
                first_dc = effect.dc + earlier * effect.dc_rise
                yield _Spell(effect, start, end, rolls, first_dc)


def _rolls_due(every: int, start: int, end: int) -> int:
    return end // every - start // every if every else 0

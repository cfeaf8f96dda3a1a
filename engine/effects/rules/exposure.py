"""Heat, cold and altitude: what must be rolled now, and what has been endured.

Rolls fall due by the clock, so any split of the time outdoors owes the same ones. A DC
that rises starts again after a break in the weather. A strain, such as fatigue, goes
instead by the hours that are travelled in a day.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from engine.common.clock import HOUR, time_of_day
from engine.effects.model import Note
from engine.effects.rules.rule_file import Effect, RuleFile
from engine.effects.rules.rule_set import RuleSet, Stretch
from engine.weather.terrain import Terrain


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

    def worded(self, file: RuleFile, terrain: Terrain) -> "Endured":
        """The same, with a terrain's figures in what is owed."""
        owed = file.filled(self.effect.owed, terrain)
        return replace(self, effect=structs.replace(self.effect, owed=owed))

    def add(self, other: "Endured") -> None:
        """Take in more of the same exposure."""
        self.minutes += other.minutes
        if not other.rolls:
            return
        if not self.rolls:
            self.lowest_dc = self.highest_dc = other.lowest_dc
        self.lowest_dc = min(self.lowest_dc, other.lowest_dc)
        self.highest_dc = max(self.highest_dc, other.highest_dc)
        self.rolls += other.rolls


def so_many_rolls(
    effect: Effect, minutes: int, rolls: int, *, earlier: int = 0
) -> Endured:
    """Some minutes under an effect, with their rolls, after so many earlier ones."""
    first_dc = effect.dc + earlier * effect.dc_rise
    return Endured(
        effect, minutes, rolls, first_dc, first_dc + (rolls - 1) * effect.dc_rise
    )


def added_up(parts: Iterable[Endured]) -> list[Endured]:
    """One total for each effect."""
    totals: dict[Effect, Endured] = {}
    for part in parts:
        totals.setdefault(part.effect, Endured(part.effect)).add(part)
    return list(totals.values())


def an_hour_of(effect: Effect) -> Endured:
    """What a first hour would cost; or a first roll, if they come less often."""
    minutes = max(effect.every, HOUR)
    return so_many_rolls(effect, minutes, _rolls_due(effect, 0, minutes))


class _Spell(NamedTuple):
    """Some minutes under one exposure."""

    start: int
    endured: Endured


def endured(stretches: Iterable[Stretch], *, since: int) -> list[Endured]:
    """Each exposure from a minute on. Earlier stretches serve only to raise DCs."""
    return added_up(
        spell.endured
        for spell in _spells(stretches, cut_at=since)
        if spell.start >= since and not spell.endured.effect.after_travelling
    )


def strained(marching: Iterable[Stretch], *, since: int) -> list[Endured]:
    """Each strain from a minute on, given all the stretches of one day's travel."""
    travelled = Counter[str | None]()  # minutes, for each group or else name
    rolled = Counter[str | None]()
    parts = []
    for stretch in marching:
        for effect in stretch.toll.strains:
            family = effect.group or effect.name
            travelled[family] += stretch.minutes
            too_long = travelled[family] - effect.after_travelling
            due = too_long // effect.every if effect.every else int(too_long > 0)
            rolls = max(due - rolled[family], 0)
            if stretch.start >= since:
                parts.append(
                    so_many_rolls(
                        effect, stretch.minutes, rolls, earlier=rolled[family]
                    )
                )
            rolled[family] += rolls
    return added_up(parts)


def present_exposures(
    rules: RuleSet, stretches: Sequence[Stretch], now: int
) -> list[Note]:
    """What holds now, with the next DC, and with its end if the stretches show one."""
    to_come = [stretch for stretch in stretches if stretch.end > now]
    notes = []
    for spell in _spells(stretches, cut_at=now):
        if spell.start != now:
            continue
        effect = spell.endured.effect
        note = rules.as_note(
            effect, to_come[0].span.terrain, dc=spell.endured.lowest_dc
        )
        if note.brief:
            cause = _name_and_end(effect, to_come)
            note = structs.replace(note, brief=f"{cause}: {note.brief}")
        notes.append(note)
    return notes


def coming_exposures(stretches: Sequence[Stretch], now: int) -> dict[str, int]:
    """When each exposure that the card names begins, unless its group holds now."""
    present, *later = [stretch for stretch in stretches if stretch.end > now]
    told = {each.group or each.name for each in present.toll.exposures if each.brief}
    starts: dict[str, int] = {}
    for stretch in later:
        for effect in stretch.toll.exposures:
            if effect.brief and (effect.group or effect.name) not in told:
                starts.setdefault(effect.name or "", stretch.start)
    return starts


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
    """Each exposure in each stretch, one of which may be cut at a minute."""
    earlier_rolls: dict[str | None, int] = {}  # for each group, or else name
    for stretch in stretches:
        cuts = [cut_at] if stretch.start < cut_at < stretch.end else []
        for start, end in pairwise([stretch.start, *cuts, stretch.end]):
            so_far = earlier_rolls
            earlier_rolls = {}
            for effect in stretch.toll.exposures:
                family = effect.group or effect.name
                earlier = so_far.get(family, 0)
                rolls = _rolls_due(effect, start, end)
                earlier_rolls[family] = earlier + rolls
                yield _Spell(
                    start, so_many_rolls(effect, end - start, rolls, earlier=earlier)
                )


def _rolls_due(effect: Effect, start: int, end: int) -> int:
    """How many fall due by the clock after one minute, up to and including another."""
    if not effect.every or effect.after_travelling:
        return 0
    return end // effect.every - start // effect.every

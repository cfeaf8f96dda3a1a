"""When inventions come. Each day stores its own, so that the past never moves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from msgspec import structs

from engine.calendar.dates import Dates
from engine.campaign.inventions.invention import Invention, LoadedInvention
from engine.campaign.inventions.timing import Minutes, Occasion
from engine.campaign.weather.seasons import seasons_at
from engine.common.clock import DAY
from engine.common.dice import DayDice
from engine.common.text import folded
from engine.systems.place import Place
from engine.systems.table_files import Tables
from engine.weather.day import Day, Occurrence


@dataclass(frozen=True)
class Inventor:
    """Adds some inventions to the natural days of one place."""

    inventions: Sequence[LoadedInvention]  # each lies on those before it
    place: Place
    dates: Dates
    seed: str
    tables: Callable[[str], Tables]  # by their id

    def add_to(
        self, days: Iterable[Day], *, first: int, yesterday: Day | None = None
    ) -> Iterator[Day]:
        """The same days with their occurrences, and any that run on from yesterday."""
        if not self.inventions:
            yield from days
            return
        earlier = yesterday.invented if yesterday else ()
        keys = [folded(each.stored.name) for each in self.inventions]
        seasons = seasons_at(self.place, self.dates, first)
        for number, day, season in zip(count(first), days, seasons, strict=False):
            tables = self.tables(day.tables_id)
            occasion = Occasion(day, number, season.name, self.dates, tables.conditions)
            dice = DayDice.of(f"{self.seed} inventions", number)
            running_on = _counted_from_today(earlier)
            found = []
            for key, each in zip(keys, self.inventions, strict=True):
                found += [on for on in running_on if on.invention == each.number]
                own_dice = dice.branch(key)
                if times := _times(each.stored, occasion, own_dice):
                    wind = self._wind(each, tables, own_dice)
                    found += [Occurrence(*time, each.number, wind) for time in times]
            earlier = tuple(found)
            yield structs.replace(day, invented=earlier)

    def _wind(
        self, invention: LoadedInvention, tables: Tables, dice: DayDice
    ) -> int | None:
        condition = invention.condition_in(tables.conditions)
        if not condition:
            return None
        return tables.system.roll_wind(condition, self.place, dice)


def _counted_from_today(yesterdays: Iterable[Occurrence]) -> list[Occurrence]:
    """Those that went on past midnight."""
    return [
        structs.replace(each, start=each.start - DAY, end=each.end - DAY)
        for each in yesterdays
        if each.end > DAY
    ]


def _times(invention: Invention, occasion: Occasion, dice: DayDice) -> Minutes:
    """Each time that an invention begins on one day, with its end."""
    if invention.every and dice.share("it comes") * invention.every >= 1:
        return []
    possible = occasion.minutes_of(invention.when)
    if not invention.every or not possible:
        return possible
    minutes = [minute for start, end in possible for minute in range(start, end)]
    start = minutes[int(dice.share("it starts") * len(minutes))]
    return [(start, start + invention.lasts)]

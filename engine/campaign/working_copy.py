"""A campaign with its rules and calendar to hand: one command's working copy."""

from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from msgspec import structs

from engine.calendar.dates import Dates
from engine.calendar.files import preset
from engine.calendar.model import Calendar
from engine.calendar.time_reader import TimeReader
from engine.campaign.state import CampaignState, Party, Region
from engine.common.clock import DAY
from engine.common.dice import DayDice
from engine.common.errors import Refusal, quoted
from engine.common.text import folded, listed, name_handle
from engine.effects.book_rules import BookRules
from engine.effects.rule_set import RuleSet
from engine.systems.base import Morning, WeatherSystem
from engine.systems.place import Place
from engine.systems.table_files import Tables, standard_tables
from engine.weather.day import Day, PackedOvernight
from engine.weather.season import Season
from engine.weather.sun import Sun


def mornings(dates: Dates, place: Place, seed: str, first: int) -> Iterator[Morning]:
    for day, season in zip(
        count(first), dates.seasons(first, southern=place.latitude < 0)
    ):
        yield Morning(day, season, DayDice.of(seed, day))


class Campaign:
    def __init__(self, state: CampaignState) -> None:
        self.state = state
        # The use case fills these from the store with what it needs.
        self.past: dict[int, dict[int, Day]] = {}
        self.loaded_tables: dict[str, Tables] = {}
        self.calendars: dict[str, Calendar] = {}
        # These are saved along with the campaign.
        self.finished_days: dict[
            int, tuple[int, list[bytes]]
        ] = {}  # by region: the first's number, and each encoded
        self.new_documents: dict[str, bytes] = {}
        self._ahead: dict[int, tuple[list[Day], Iterator[Day]]] = {}

    def change(self, **fields: Any) -> None:
        self.state = structs.replace(self.state, **fields)
        self._ahead.clear()

    def change_region(self, index: int, **fields: Any) -> None:
        regions = list(self.state.regions)
        regions[index] = structs.replace(regions[index], **fields)
        self.state = structs.replace(self.state, regions=tuple(regions))
        self._ahead.pop(index, None)

    def change_party(self, index: int, **fields: Any) -> None:
        parties = list(self.state.parties)
        parties[index] = structs.replace(parties[index], **fields)
        self.state = structs.replace(self.state, parties=tuple(parties))

    @property
    def dates(self) -> Dates:
        name = self.state.calendar
        return Dates(self.calendars.get(name) or preset(name), self.state.epoch)

    def tables(self, tables_id: str) -> Tables:
        if tables_id not in self.loaded_tables:
            self.loaded_tables[tables_id] = standard_tables(tables_id)
        return self.loaded_tables[tables_id]

    def rule_set(self) -> RuleSet:
        return BookRules(
            {key: each.effects for key, each in self.loaded_tables.items()}
        )

    def system(self, rules: str) -> WeatherSystem:
        return self.tables(rules).system

    def system_of(self, region: Region) -> WeatherSystem:
        return self.system(self.state.tables_id(region.system))

    def season(self, region: Region, day: int) -> Season:
        return next(self.dates.seasons(day, southern=region.place.latitude < 0))

    def time_reader(self, index: int, now: int) -> TimeReader:
        region = self.state.regions[index]

        def sun(number: int) -> Sun:
            stored = (
                region.today
                if number == region.day
                else self.past.get(index, {}).get(number)
            )
            return (
                stored.sun
                if stored
                else self.system_of(region).sun(
                    region.place, self.season(region, number)
                )
            )

        return TimeReader(self.dates, now, sun)

    def rolled_at(self, index: int, minute: int) -> Day:
        """The roll of its day that holds at a minute."""
        [day] = self.days(index, minute // DAY, minute // DAY)
        return next(part for part, until in day.rolls() if minute % DAY < until)

    def regions_for(self, gm: bool) -> dict[int, Region]:
        return {
            index: region
            for index, region in self.state.live_regions.items()
            if gm or not region.hidden
        }

    def find_region(self, typed: str | None, party: Party, *, gm: bool) -> int:
        """To a player, a hidden region is one that does not exist."""
        if typed is None:
            return party.region
        regions = self.regions_for(gm)
        for index, region in regions.items():
            if folded(region.label) == folded(typed):
                return index
        options = listed((region.label for region in regions.values()), "or")
        raise Refusal(
            f"There is no region called {quoted(typed)}. "
            + (f"Try {options}." if options else "")
        )

    def tagged_region(self, wanted: str, *, gm: bool) -> int | None:
        """Buttons name a region by a tag, as its number would show how many are hidden."""
        return next(
            (
                index
                for index, region in self.regions_for(gm).items()
                if name_handle(region.label) == wanted
            ),
            None,
        )

    def roll(
        self,
        system: str,
        place: Place,
        first: int,
        overnight: PackedOvernight,
        seed: str | None = None,
    ) -> Iterator[Day]:
        rules = self.state.tables_id(system)
        for day in self.system(rules).roll(
            place,
            mornings(self.dates, place, seed or self.state.seed, first),
            overnight,
        ):
            day.tables_id, day.terrain = rules, place.terrain
            yield day

    def days(self, index: int, first: int, last: int) -> list[Day]:
        """Natural days: from the store, then today, then as they will be rolled."""
        region, past = self.state.regions[index], self.past.get(index, {})
        days = [past[number] for number in range(first, min(last + 1, region.day))]
        if first <= region.day <= last:
            days.append(region.today)
        if last > region.day:
            if index not in self._ahead:
                rolling = self.roll(
                    region.system, region.place, region.day, region.today.overnight
                )
                self._ahead[index] = [next(rolling)], rolling
            ahead, rolling = self._ahead[index]
            ahead += islice(rolling, max(last - region.day + 1 - len(ahead), 0))
            days += ahead[max(first - region.day, 1) : last - region.day + 1]
        return days

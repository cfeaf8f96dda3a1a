"""A campaign as one command works on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Unpack

from msgspec import structs

from engine.calendar.dates import Dates
from engine.calendar.files import preset, presets_by_id
from engine.calendar.model import Calendar
from engine.calendar.reading.time_reader import TimeReader
from engine.campaign.archive import Archive, EmptyArchive, FinishedDays
from engine.campaign.inventions.invention import LoadedInvention
from engine.campaign.inventions.occurrences import Inventor
from engine.campaign.party import Party, PartyChanges
from engine.campaign.state import (
    CampaignChanges,
    CampaignState,
    Carryover,
    GroundMark,
    Prepared,
    Region,
    RegionChanges,
)
from engine.campaign.weather.natural_days import roll_days
from engine.campaign.weather.seasons import seasons_at
from engine.common.clock import DAY
from engine.common.text import handle_for
from engine.effects.printed.book_rules import BookRules
from engine.effects.rules.rule_file import RuleFile, standard_rules
from engine.effects.rules.rule_set import RuleSet
from engine.effects.travel.distance import Distance
from engine.effects.travel.table import NO_OUTFIT, Means, Outfit
from engine.systems.base import WeatherSystem
from engine.systems.place import Place
from engine.systems.table_files import Tables, standard_tables, standard_tables_with_id
from engine.weather.day import Day, PackedOvernight
from engine.weather.season import Season
from engine.weather.sun import Sun


@dataclass
class _DaysAhead:
    """A region's days after its last, as far as they have been asked for."""

    rolled: list[Day]
    rolling: Iterator[Day]


class Campaign:
    """A state, with its days, tables and calendar loaded as they are asked for.

    Each change replaces the state, rather than editing it. Nothing is stored until a
    use case saves it.
    """

    def __init__(self, state: CampaignState, archive: Archive | None = None) -> None:
        self.state = state
        self._archive = archive or EmptyArchive()
        self.finished = FinishedDays(self._archive)
        # Uploads that are not yet in the archive, by id.
        self._tables: dict[str, Tables] = {}
        self._calendars: dict[str, Calendar] = {}
        self._rule_files: dict[str, RuleFile] = {}
        self._ahead: dict[int, _DaysAhead] = {}

    def copy(self) -> "Campaign":
        """Another on the same state, which is unchanged since it was loaded."""
        return Campaign(self.state, self._archive)

    # Changes

    def change(self, **changes: Unpack[CampaignChanges]) -> None:
        self.state = structs.replace(self.state, **changes)
        self._ahead.clear()

    def go_back_to(self, state: CampaignState) -> None:
        """Drop the changes since an earlier state, none of which finished a day."""
        self.state = state
        self._ahead.clear()

    def change_region(self, index: int, **changes: Unpack[RegionChanges]) -> None:
        self._put_region(index, structs.replace(self.state.regions[index], **changes))
        self._ahead.pop(index, None)

    def change_ground(self, index: int, marks: tuple[GroundMark, ...]) -> None:
        """Give a region other marks, which have no say in its days."""
        region = self.state.regions[index]
        if marks != region.ground:
            self._put_region(index, structs.replace(region, ground=marks))

    def _put_region(self, index: int, region: Region) -> None:
        regions = list(self.state.regions)
        regions[index] = region
        self.state = structs.replace(self.state, regions=tuple(regions))

    def change_party(self, index: int, **changes: Unpack[PartyChanges]) -> None:
        parties = list(self.state.parties)
        parties[index] = structs.replace(parties[index], **changes)
        self.state = structs.replace(self.state, parties=tuple(parties))

    def use_own_tables(self, tables: Tables) -> None:
        """Put newly uploaded tables in the place of their system's."""
        self._tables[tables.id] = tables
        self.change(own_tables=self.state.own_tables | {tables.system_name: tables.id})

    def use_own_rules(self, file: str, rules: RuleFile) -> None:
        """Put a newly uploaded rules file in force."""
        self._rule_files[file] = rules
        self.change(own_rules=file)

    def use_calendar(self, file: str, calendar: Calendar, *, epoch: int) -> None:
        """Go over to a preset, or to a newly uploaded calendar."""
        self._calendars[file] = calendar
        self.change(calendar=file, epoch=epoch)

    # Tables, calendar and rules

    @property
    def dates(self) -> Dates:
        file = self.state.calendar
        if name := presets_by_id().get(file):
            return Dates(preset(name), self.state.epoch, self.state.clock_face)
        calendar = self._calendars.get(file) or self._archive.calendar(file)
        return Dates(calendar, self.state.epoch, self.state.clock_face)

    def tables(self, tables_id: str) -> Tables:
        """The tables with this id, which may be ones that only the past still uses."""
        return (
            self._tables.get(tables_id)
            or standard_tables_with_id(tables_id)
            or self._archive.tables(tables_id)
        )

    def current_tables(self, system: str) -> Tables:
        """The tables that a system now uses."""
        if tables_id := self.state.own_tables.get(system):
            return self.tables(tables_id)
        return standard_tables(system)

    def system_of(self, region: Region) -> WeatherSystem:
        return self.current_tables(region.system).system

    def rule_file(self) -> RuleFile:
        file = self.state.own_rules
        if not file:
            return standard_rules(self.state.rules)
        return self._rule_files.get(file) or self._archive.rules(file)

    def rule_set(
        self, index: int, tables_ids: Iterable[str], outfit: Outfit = NO_OUTFIT
    ) -> RuleSet:
        """The rules by which weather from some tables acts on a party in a region."""
        file = self.rule_file()
        printed = {each: self.tables(each).effects for each in tables_ids}
        region = self.state.regions[index]
        system = self.system_of(region)
        return RuleSet(
            file,
            book=BookRules(printed) if file.printed else None,
            printed_figures_only=file.printed and system.is_by_the_book(region.place),
            outfit=outfit,
        )

    def pace(self, party: Party, by: Means) -> Distance:
        """A party's fair day: as the GM last gave it, or else as its game has it."""
        return party.paces.get(by) or Distance(self.rule_file().paces[by])

    # Inventions

    def invention(self, number: int) -> LoadedInvention:
        stored = self.state.inventions[number]
        if not stored.condition or not stored.tables_id:
            return LoadedInvention(number, stored, lent=None, lent_rain_share=1)
        tables = self.tables(stored.tables_id)
        lent = tables.conditions.condition(stored.condition)
        return LoadedInvention(number, stored, lent, tables.system.lifelike_rain_share)

    def inventions_in(self, index: int) -> tuple[LoadedInvention, ...]:
        """Those that come by themselves in a region, each lying on those before it."""
        inventions = self.state.live_inventions
        numbers = [
            number
            for number, each in inventions.items()
            if each.comes_by_itself and each.region in (None, index)
        ]
        numbers.sort(key=lambda number: inventions[number].rank)
        return tuple(map(self.invention, numbers))

    def inventor(self, index: int, place: Place) -> Inventor:
        """What gives a region's natural days their inventions."""
        inventions = self.inventions_in(index)
        return Inventor(inventions, place, self.dates, self.state.seed, self.tables)

    # Days

    def days(self, index: int, first: int, last: int) -> list[Day]:
        """A region's natural days: those finished, today, and those still to come."""
        region = self.state.regions[index]
        days = self.finished.get(index, first, min(last, region.last_day - 1))
        if first <= region.last_day <= last:
            days.append(region.today)
        if last > region.last_day:
            ahead = self._rolled_ahead(index, count=last - region.last_day)
            days += ahead[max(first - region.last_day - 1, 0) :]
        return days

    def rolled_at(self, index: int, minute: int) -> Day:
        """The roll of a region's day that holds at a minute."""
        [day] = self.days(index, minute // DAY, minute // DAY)
        return next(roll for roll, until in day.rolls() if minute % DAY < until)

    def season(self, region: Region, day: int) -> Season:
        return next(seasons_at(region.place, self.dates, day))

    def sun(self, index: int, day: int) -> Sun:
        """A region's sun: as it was stored, or else as its settings will give it."""
        region = self.state.regions[index]
        if region.first_day <= day <= region.last_day:
            [stored] = self.days(index, day, day)
            return stored.sun
        place = region.place
        return place.sun or self.system_of(region).sun(place, self.season(region, day))

    def time_reader(self, index: int, now: int) -> TimeReader:
        """A reader of typed times, for someone in a region at a minute."""
        round_seconds = self.rule_file().round_seconds
        return TimeReader(self.dates, now, partial(self.sun, index), round_seconds)

    def roll(
        self, tables: Tables, place: Place, *, first: int, overnight: PackedOvernight
    ) -> Iterator[Day]:
        """Endless days, on the campaign's own dice and calendar."""
        return roll_days(
            tables,
            place,
            self.dates,
            seed=self.state.seed,
            first=first,
            overnight=overnight,
            prepared=self._prepared(tables, place).figures,
        )

    def _prepared(self, tables: Tables, place: Place) -> Prepared:
        key = handle_for((tables.id, tables.system.edition, place))
        for region in self.state.regions:
            if region.prepared and region.prepared.key == key:
                return region.prepared
        return Prepared(key, tables.system.prepare(place))

    def keep_what_is_prepared(self) -> None:
        """Have each region hold what its system needs to roll on at once."""
        for index, region in self.state.live_regions.items():
            prepared = self._prepared(self.current_tables(region.system), region.place)
            kept = prepared if prepared.figures else None
            if kept != region.prepared:
                self._put_region(index, structs.replace(region, prepared=kept))

    def _rolled_ahead(self, index: int, *, count: int) -> list[Day]:
        """So many of the days after a region's last, as they will be rolled."""
        if index not in self._ahead:
            region = self.state.regions[index]
            rolling = self.inventor(index, region.place).add_to(
                self._days_after_today(region),
                first=region.last_day + 1,
                yesterday=region.today,
            )
            self._ahead[index] = _DaysAhead([], rolling)
        ahead = self._ahead[index]
        ahead.rolled += islice(ahead.rolling, max(count - len(ahead.rolled), 0))
        return ahead.rolled[:count]

    def _days_after_today(self, region: Region) -> Iterator[Day]:
        """Endless days, which go over to any newer edition of the region's tables.

        Weather that the newer tables have no row for first runs its course.
        """
        carryover = region.carryover or self._find_carryover(region)
        old = self.tables(carryover.tables_id)
        new = self.current_tables(region.system)
        number = region.last_day + 1
        days = self.roll(old, region.place, first=number, overnight=carryover.overnight)
        if old.id != new.id:
            day = next(days)
            while (adopted := new.system.adopt(day.overnight, old.system)) is None:
                yield day
                day = next(days)
                number += 1
            days = self.roll(new, region.place, first=number, overnight=adopted)
        yield from days

    def _find_carryover(self, region: Region) -> Carryover:
        """What today leaves to tomorrow, found by rolling it again."""
        today = region.today
        days = self.roll(
            self.tables(today.tables_id),
            region.place,
            first=region.last_day,
            overnight=today.overnight,
        )
        _today, tomorrow = islice(days, 2)
        return Carryover.into(tomorrow)

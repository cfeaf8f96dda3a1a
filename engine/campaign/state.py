"""All that a server remembers, apart from its finished days and uploaded files.

Undo puts back an earlier `CampaignState`, whole. A region or party is known by its place in its tuple, so one that is
removed stays there, marked: the past still refers to it.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from engine.common import limits
from engine.common.clock import DAY, HOUR
from engine.common.limits import COLDEST, HOTTEST, MOST_WIND
from engine.common.rows import Name, Row
from engine.common.units import Units
from engine.systems.place import Place
from engine.weather.day import Day, Hazard
from engine.weather.sun import MinuteOfDay

Reveal = Literal["day", "now"]
Verdict = Literal["hidden", "revealed", "dismissed"]
Count = Annotated[int, Meta(ge=0, le=10**9)]
DiscordId = Annotated[int, Meta(ge=1, le=2**63 - 1)]


class Region(Row):
    name: Name | None
    system: str
    place: Place
    first: Count  # the days from `first` up to `day` are in the store, and `today` is number `day`
    day: Count
    today: Day
    hidden: bool = False
    removed: bool = False

    @property
    def label(self) -> str:
        return self.name or self.place.terrain.title()


class Party(Row):
    name: Name
    clock: Count
    route: Annotated[
        tuple[tuple[Count, Count], ...], Meta(min_length=1)
    ]  # from this minute, in this region
    channel: DiscordId | None = None
    removed: bool = False

    @property
    def region(self) -> int:
        return self.route[-1][1]

    def stays(self, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        """Each (region, start, end) of its route between two minutes."""
        departures = [*(minute for minute, _ in self.route[1:]), end]
        for (arrival, region), departure in zip(self.route, departures, strict=True):
            if max(arrival, start) < min(departure, end):
                yield region, max(arrival, start), min(departure, end)


class Override(Row):
    region: Count
    start: Count
    end: Count
    tables_id: str = field(name="rules")  # the tables that its condition came from
    condition: Name | None = None
    temperature: Annotated[float, Meta(ge=COLDEST, le=HOTTEST)] | None = None
    wind: Annotated[float, Meta(ge=0, le=MOST_WIND)] | None = None
    rolled_wind: Count | None = None  # the condition's own, in case the GM gives none
    rain_until: Count = 0  # for a condition that brings its own rain


class HazardRecord(Row):
    """A hazard, with its times in campaign minutes."""

    region: Count
    tables_id: str = field(name="rules")
    hazard: Hazard
    verdict: Verdict = "hidden"

    @property
    def start(self) -> int:
        return self.hazard.start

    @property
    def end(self) -> int:
        return self.hazard.end

    @property
    def key(self) -> tuple[int, int, str]:
        return self.region, self.hazard.start, self.hazard.name


Layer = Override | HazardRecord


class RealTime(Row):
    at: MinuteOfDay
    timezone: Name
    days: Annotated[int, Meta(ge=1, le=limits.ADVANCE_DAYS)]
    channel: DiscordId  # for bulletins, if there is no announcement channel


class CampaignState(Row):
    seed: str
    calendar: str  # a preset's name, or a document
    epoch: Annotated[int, Meta(ge=-(10**11), le=10**11)]
    regions: tuple[Region, ...]
    parties: tuple[Party, ...]
    began: Count = 8 * HOUR
    dice_since: Count = 8 * HOUR
    units: Units = Units.IMPERIAL
    reveal: Reveal = "day"
    outlook: bool = False
    set_up: bool = False
    overrides: tuple[Override, ...] = ()  # a later one lies on top
    hazards: tuple[HazardRecord, ...] = field(default=(), name="encounters")
    tables: dict[str, str] = field(
        default_factory=dict
    )  # the document that stands in for a system's own file
    uploads: dict[str, Count] = field(
        default_factory=dict, name="documents"
    )  # every upload, with its stored size
    gm_role: DiscordId | None = None
    channel: DiscordId | None = None
    ping: DiscordId | None = None
    realtime: RealTime | None = None

    @property
    def latest_clock(self) -> int:
        return max(party.clock for party in self.parties)

    @property
    def live_regions(self) -> dict[int, Region]:
        return {
            index: region
            for index, region in enumerate(self.regions)
            if not region.removed
        }

    @property
    def live_parties(self) -> dict[int, Party]:
        return {
            index: party
            for index, party in enumerate(self.parties)
            if not party.removed
        }

    @property
    def earliest_clock(self) -> int:
        return min(party.clock for party in self.live_parties.values())

    @property
    def stored_days(self) -> int:
        return sum(region.day - region.first + 1 for region in self.regions)

    @property
    def records(self) -> int:
        verdicts = sum(encounter.verdict != "hidden" for encounter in self.hazards)
        return (
            len(self.overrides)
            + len(self.regions)
            + sum(len(party.route) for party in self.parties)
            + verdicts
        )

    @property
    def layers(self) -> tuple[Layer, ...]:
        """Everything that may lie on top of natural weather."""
        return self.overrides + self.hazards

    def tables_id(self, system: str) -> str:
        return self.tables.get(system, system)

    def parties_in(self, *channels: int | None) -> list[int]:
        """The party of the first of these channels that has one; or else those with no channel; or else all.

        The one furthest behind comes first, so that nobody is shown their future.
        """
        parties = sorted(self.live_parties.items(), key=lambda pair: pair[1].clock)
        for channel in (*filter(None, channels), None):
            if found := [index for index, party in parties if party.channel == channel]:
                return found
        return [index for index, _ in parties]

    def played_until(self, region: int, start: int, end: int) -> int | None:
        """The end of the last stay by any party in this region between two minutes."""
        stays = (
            stay
            for party in self.parties
            for stay in party.stays(start, min(end, party.clock))
        )
        return max(
            (left for visited, _, left in stays if visited == region), default=None
        )

    def horizon(self, clock: int) -> int:
        """The first minute that players may not know of."""
        return clock + 1 if self.reveal == "now" else (clock // DAY + 1) * DAY

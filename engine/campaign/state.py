"""All that a campaign remembers, apart from its finished days and its files.

Undo puts back an earlier `CampaignState`, whole. A region or party is known by its
index in its tuple, so one that is removed stays there, marked: the past refers to it.
"""

from typing import Annotated, Literal, NamedTuple, Self, TypedDict

from msgspec import Meta, field, json

from engine.campaign.inventions.invention import Invention
from engine.campaign.party import Party
from engine.campaign.stored import Count, DiscordId, Stored
from engine.common import limits
from engine.common.clock import DAY, HOUR, ClockFace, midnight_after
from engine.common.files.file_schema import Name, Text
from engine.common.units import Units
from engine.effects.ground.model import Ground
from engine.effects.rules.rule_file import DEFAULT_RULES
from engine.systems.base import Figures
from engine.systems.place import Place, Shift
from engine.systems.table_files import files_of
from engine.weather.day import Day, Hazard, PackedOvernight
from engine.weather.sun import MinuteOfDay

Reveal = Literal["day", "now"]  # how far ahead players may see
Verdict = Literal["hidden", "revealed", "dismissed"]
SetTemperature = Annotated[float, Meta(ge=limits.COLDEST, le=limits.HOTTEST)]
SetWind = Annotated[float, Meta(ge=0, le=limits.MOST_WIND)]


class Carryover(Stored):
    """What a region's last day leaves to the next, in terms of some tables."""

    tables_id: str
    overnight: PackedOvernight

    @classmethod
    def into(cls, tomorrow: Day) -> Self:
        return cls(tomorrow.tables_id, tomorrow.overnight)


class Prepared(Stored):
    """What a system is slow to work out about a place, kept so that it is done once."""

    key: Text  # for the place and the tables that it is of
    figures: Figures


class GroundMark(NamedTuple):
    """A region's ground at one minute. See `ground_marks.py`."""

    minute: Count
    ground: Ground
    fixed: bool = False


class Region(Stored):
    """A place with weather of its own.

    Its last day can still be rolled again, so that one is here, as `today`. Those
    before it are finished, and are in the archive.
    """

    name: Name | None
    system: str
    place: Place
    first_day: Count
    last_day: Count
    today: Day
    carryover: Carryover | None  # None if it was not recorded when today was rolled
    ground: tuple[GroundMark, ...] = ()  # in order
    hidden: bool = False
    removed: bool = False
    named_after: Name | None = None  # the place that it was made like
    sky: Name | None = None  # the ready-made one that it was given
    terrain_is_chosen: bool = False  # by the GM, so that no climate replaces it
    prepared: Prepared | None = None

    @property
    def label(self) -> str:
        """Its name; or else that of the place which it is like, or of its terrain."""
        return self.name or self.named_after or self.place.terrain.title()

    @property
    def finished_days(self) -> int:
        return self.last_day - self.first_day


class Override(Stored):
    """Weather that the GM has set, which lies on top of the natural weather."""

    region: Count
    start: Count
    end: Count
    tables_id: str  # where its condition came from
    condition: Name | None = None
    temperature: SetTemperature | None = None
    wind: SetWind | None = None
    rolled_wind: Count | None = None  # the condition's own, in case the GM gives none
    rain_until: Count = 0  # for a condition that brings its own rain
    shift: Shift | None = None  # °F added to the natural air
    text: Text | None = None  # for the card
    wind_from: Name | None = None
    invention: Count | None = None  # whose condition, if any, is the one above
    batch: Count | None = None  # shared by those that were set in all regions at once

    @property
    def sets_the_air(self) -> bool:
        return self.temperature is not None or self.shift is not None

    @property
    def sets_the_wind(self) -> bool:
        return self.wind is not None or self.wind_from is not None


class HazardRecord(Stored):
    """A hazard in its region, timed in campaign minutes, with the GM's verdict."""

    region: Count
    tables_id: str
    hazard: Hazard
    verdict: Verdict = "hidden"
    planted: bool = False  # by the GM, so no day has it
    follows: tuple[Count, Count, Text] | None = None  # the key of its planted cause

    @property
    def start(self) -> int:
        return self.hazard.start

    @property
    def end(self) -> int:
        return self.hazard.end

    @property
    def is_the_gms(self) -> bool:
        """Whether the GM has planted it or given a verdict, so that it must be kept."""
        return self.planted or self.verdict != "hidden"

    @property
    def key(self) -> tuple[int, int, str]:
        """What tells it from any other, whatever its verdict."""
        return self.region, self.hazard.start, self.hazard.name


class RealTime(Stored):
    """The schedule of a campaign whose days pass with the real ones."""

    at: MinuteOfDay
    timezone: Name
    days: Annotated[int, Meta(ge=1, le=limits.ADVANCE_DAYS)]  # at each tick
    channel: DiscordId  # for bulletins, if there is no announcement channel
    paused: bool = False


class Board(Stored):
    """What one channel's pinned message is to show. Undo puts back what it showed."""

    channel: DiscordId
    payload: str


class CampaignState(Stored):
    """A campaign as it stands between two changes."""

    seed: str
    calendar: str  # the id of its file
    epoch: Annotated[int, Meta(ge=-(10**11), le=10**11)]  # see `Dates`
    regions: tuple[Region, ...]
    parties: tuple[Party, ...]
    began: Count = 8 * HOUR  # the minute at which play started
    dice_since: Count = 8 * HOUR  # the minute from which this seed has held
    first_day: Count = 0  # of its history; any before are forgotten
    units: Units = Units.IMPERIAL
    clock_face: ClockFace = ClockFace.HOURS_24
    reveal: Reveal = "day"
    outlook: bool = False
    rules: Name = DEFAULT_RULES  # a file in `tables/rules/`
    own_rules: str | None = None  # the id of an upload that takes its place
    overrides: tuple[Override, ...] = ()  # a later one lies on top
    hazards: tuple[HazardRecord, ...] = ()
    inventions: tuple[Invention, ...] = ()
    # For each system that has them, the id of the tables that were uploaded.
    own_tables: dict[str, str] = field(default_factory=dict)
    # The id of every upload, with its stored size.
    uploads: dict[str, Count] = field(default_factory=dict)
    # The id of every file from `tables/` that it has used, and has a copy of.
    standard_files: tuple[str, ...] = ()
    channel: DiscordId | None = None  # for announcements
    ping: DiscordId | None = None  # a role, for severe weather
    # Where boards were turned on, which has that of any party with no other channel.
    board_channel: DiscordId | None = None
    boards: tuple[Board, ...] = ()
    real_time: RealTime | None = None
    # When its latest tick was due, as a timestamp.
    last_tick: Annotated[float, Meta(ge=0, le=10**11)] | None = None

    @property
    def latest_clock(self) -> int:
        """How far any party has played. Natural weather is fixed up to here."""
        return max(party.clock for party in self.parties)

    @property
    def earliest_clock(self) -> int:
        """The clock of the party that is furthest behind."""
        return min(party.clock for party in self.live_parties.values())

    @property
    def latest_first_day(self) -> int:
        """The latest day on which history could begin, and leave what cards need."""
        return max(self.earliest_clock // DAY - limits.TRACK_DAYS, self.first_day)

    @property
    def has_days_to_forget(self) -> bool:
        return self.latest_first_day > self.first_day

    @property
    def play_has_begun(self) -> bool:
        return self.latest_clock != self.began

    @property
    def live_regions(self) -> dict[int, Region]:
        """The regions that have not been removed, by index."""
        return {
            n: region for n, region in enumerate(self.regions) if not region.removed
        }

    @property
    def visible_regions(self) -> dict[int, Region]:
        """The regions that players may know of, by index."""
        return {
            n: region for n, region in self.live_regions.items() if not region.hidden
        }

    @property
    def emptied_regions(self) -> set[int]:
        """The removed regions that have no finished days to keep."""
        return {
            n
            for n, region in enumerate(self.regions)
            if region.removed and not region.finished_days
        }

    @property
    def live_parties(self) -> dict[int, Party]:
        """The parties that have not been removed, by index."""
        return {n: party for n, party in enumerate(self.parties) if not party.removed}

    @property
    def live_inventions(self) -> dict[int, Invention]:
        """The present wording of each invention, by index."""
        return {n: each for n, each in enumerate(self.inventions) if not each.retired}

    @property
    def stored_days(self) -> int:
        finished = sum(region.finished_days for region in self.regions)
        return finished + len(self.live_regions)

    @property
    def days_left(self) -> int:
        """How far all regions can go on, before it has as many days as it may."""
        return max(limits.STORED_DAYS - self.stored_days, 0) // len(self.live_regions)

    @property
    def records(self) -> int:
        """How many things it holds that the past depends on, and so are kept."""
        moves = sum(len(party.route) for party in self.parties)
        verdicts = sum(record.is_the_gms for record in self.hazards)
        others = len(self.regions) + len(self.overrides) + len(self.inventions)
        return moves + verdicts + others

    @property
    def files(self) -> list[str]:
        """The id of every file that is stored with it."""
        return [*self.uploads, *self.standard_files]

    @property
    def tables_in_use(self) -> set[str]:
        """The id of all tables that it names. Its finished days may name others."""
        tables_ids = set(self.own_tables.values())
        tables_ids.update(override.tables_id for override in self.overrides)
        tables_ids.update(record.tables_id for record in self.hazards)
        tables_ids.update(filter(None, (each.tables_id for each in self.inventions)))
        for region in self.regions:
            tables_ids.update(roll.tables_id for roll, _ in region.today.rolls())
            if region.carryover:
                tables_ids.add(region.carryover.tables_id)
        return tables_ids

    @property
    def files_in_use(self) -> set[str]:
        tables = {file for each in self.tables_in_use for file in files_of(each)}
        return {self.calendar, *tables, *filter(None, [self.own_rules])}

    @property
    def channels_in_use(self) -> set[int]:
        """The channels that its parties play in, or that it posts to."""
        own = {party.channel for party in self.live_parties.values()}
        channels = {self.channel, *own}
        if self.real_time and (not self.channel or self.channel in own):
            channels.add(self.real_time.channel)
        channels.update(board.channel for board in self.boards)
        return {channel for channel in channels if channel}

    @property
    def channels_named(self) -> set[int | None]:
        """Those, and any others that it remembers."""
        real_time = self.real_time.channel if self.real_time else None
        own = [party.channel for party in self.parties]
        return {self.channel, self.board_channel, real_time, *own}

    def parties_in(self, *channels: int | None) -> list[int]:
        """Who plays in a channel, given first, or in the channels that it is inside.

        That is the party of the first channel that has one; or else the parties with
        no channel; or else all of them. The one furthest behind comes first, so that
        nobody is shown their future. Where the campaign posts the news of parties
        with no channel is theirs, even in a thread of another party's channel.
        """
        some_have_none = any(not party.channel for party in self.live_parties.values())
        if some_have_none and channels and channels[0] in self.channels_in_use:
            channels = channels[:1]
        by_clock = sorted(self.live_parties, key=lambda n: self.parties[n].clock)
        for channel in [*filter(None, channels), None]:
            found = [n for n in by_clock if self.parties[n].channel == channel]
            if found:
                return found
        return by_clock

    def played_until(self, region: int, start: int, end: int) -> int | None:
        """The end of the last stay by any party in a region between two minutes."""
        ends = [
            stay.end
            for party in self.parties
            for stay in party.stays(start, min(end, party.clock))
            if stay.region == region
        ]
        return max(ends, default=None)

    def horizon(self, clock: int) -> int:
        """The first minute that players with this clock may not know of."""
        if self.reveal == "now":
            return clock + 1
        return midnight_after(clock)


decode_state = json.Decoder(CampaignState).decode


# The fields that can be changed, so that mypy checks each change.


class CampaignChanges(TypedDict, total=False):
    """New values for fields of a `CampaignState`."""

    seed: str
    calendar: str
    epoch: int
    regions: tuple[Region, ...]
    parties: tuple[Party, ...]
    began: int
    dice_since: int
    first_day: int
    units: Units
    clock_face: ClockFace
    reveal: Reveal
    outlook: bool
    rules: str
    own_rules: str | None
    overrides: tuple[Override, ...]
    hazards: tuple[HazardRecord, ...]
    inventions: tuple[Invention, ...]
    own_tables: dict[str, str]
    uploads: dict[str, int]
    standard_files: tuple[str, ...]
    channel: int | None
    ping: int | None
    board_channel: int | None
    boards: tuple[Board, ...]
    real_time: RealTime | None
    last_tick: float


class RegionChanges(TypedDict, total=False):
    """New values for fields of a `Region`."""

    name: str
    system: str
    place: Place
    first_day: int
    last_day: int
    today: Day
    carryover: Carryover | None
    hidden: bool
    removed: bool
    named_after: str | None
    sky: str | None
    terrain_is_chosen: bool
    prepared: Prepared | None

"""The export format: gzipped lines of JSON. A header, the campaign, its documents, its days, and a checksum."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

import msgspec
from msgspec import json

from engine.calendar.files import PRESETS, read_toml
from engine.campaign.schedule import find_timezone
from engine.campaign.state import CampaignState
from engine.campaign.timeline import timeline
from engine.campaign.working_copy import Campaign
from engine.common import limits
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.store import day_blocks, uploads
from engine.systems.table_files import SYSTEMS, read_tables
from engine.weather.day import Day, decode_day

FORMAT, VERSION = "weatherwright", 1
_LONGEST_LINE, _LARGEST = 8 * 2**20, 256 * 2**20


class Header(msgspec.Struct):
    format: str
    version: int
    guild: int = 0


@dataclass(frozen=True)
class Backup:
    guild: int
    campaign: Campaign
    documents: dict[str, bytes]
    blocks: list[day_blocks.Block]


def write(
    guild: int, state: CampaignState, kept: Iterable[bytes], stored: list[list[bytes]]
) -> bytes:
    """`stored` has each region's blocks."""
    opening = (Header(FORMAT, VERSION, guild), state, *map(uploads.text_of, kept))
    days = (
        day_blocks.lines(data, r.first, r.day - r.first)
        for r, data in zip(state.regions, stored, strict=True)
    )
    file, check = io.BytesIO(), 0
    with (
        gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6, mtime=0) as zipped,
        io.BufferedWriter(zipped, 2**18) as out,
    ):
        for line in chain(map(json.encode, opening), *days):
            check = zlib.crc32(line, check)
            out.write(line + b"\n")
        out.write(b"%d\n" % check)
    return file.getvalue()


class _Lines:
    def __init__(self, data: bytes) -> None:
        # Some browsers unpack a download.
        self.file = (
            gzip.GzipFile(fileobj=io.BytesIO(data))
            if data.startswith(b"\x1f\x8b")
            else io.BytesIO(data)
        )
        self.check = self.size = 0

    def next(self) -> bytes:
        line = self.file.readline(_LONGEST_LINE)
        self.size += len(line)
        _require(bool(line), "it is cut short")
        _require(self.size <= _LARGEST, "it unpacks to more than any campaign holds")
        line = line.strip().removeprefix(b"\xef\xbb\xbf")
        self.check = zlib.crc32(line, self.check)
        return line


def read(data: bytes) -> Backup:
    lines = _Lines(data)
    try:
        header = json.decode(lines.next(), type=Header)
    except (ValueError, OSError, EOFError, zlib.error, RecursionError):
        header = Header("", 0)
    if header.format != FORMAT:
        raise Refusal(
            "That file is not a Weatherwright backup, or its start is damaged. Use one from /campaign export."
        )
    if header.version > VERSION:
        raise Refusal(
            f"That backup is from a newer Weatherwright (format {header.version}). Ask the host to upgrade."
        )
    try:
        return _read_body(lines, header.guild)
    except (
        ValueError,
        OSError,
        EOFError,
        zlib.error,
        RecursionError,
        LookupError,
        TypeError,
        Refusal,
    ) as error:
        raise Refusal(
            f"That backup is damaged, so nothing was changed: {str(error)[:200].rstrip('.')}."
        ) from None


def _read_body(lines: _Lines, guild: int) -> Backup:
    state = json.decode(lines.next(), type=CampaignState)
    _check_campaign(state)
    campaign, kept = Campaign(state), {}
    for name, size in state.uploads.items():
        text = json.decode(lines.next(), type=str)
        found, kept[name] = uploads.named(text)
        _require(
            found == name
            and len(text) <= limits.UPLOAD_BYTES
            and size >= uploads.weight(b""),
            "an upload differs",
        )
        if name == state.calendar:
            campaign.calendars[name] = read_toml(text)
        elif name in state.tables.values():
            campaign.loaded_tables[name] = read_tables(text, name)
    rules = {*SYSTEMS, *kept}
    _require(
        {each.tables_id for each in state.layers} <= rules, "some tables are missing"
    )

    def days(count: int) -> Iterator[bytes]:
        for _ in range(count):
            check_day(decode_day(line := lines.next()), rules)
            yield line

    packed: list[day_blocks.Block] = []
    for index, region in enumerate(state.regions):
        check_day(region.today, rules)
        packed += day_blocks.pack(index, region.first, days(region.day - region.first))
    check = lines.check
    _require(
        lines.next() == b"%d" % check and not lines.file.read(4096).strip(),
        "its checksum does not match",
    )
    for (
        index,
        region,
    ) in (
        state.live_regions.items()
    ):  # the carried state is opaque, so the test is to roll from it
        timeline(
            campaign, index, (region.day + 1) * DAY, (region.day + 3) * DAY, known_at=-1
        )
    return Backup(guild, campaign, kept, packed)


def _check_campaign(state: CampaignState) -> None:
    regions, parties = state.regions, state.parties
    _require(
        0 < len(state.live_regions) <= limits.REGIONS,
        "it has too many regions, or none",
    )
    _require(
        0 < len(state.live_parties) <= limits.PARTIES,
        "it has too many parties, or none",
    )
    _require(
        state.stored_days <= limits.STORED_DAYS and state.records <= limits.RECORDS,
        "it is over the limits",
    )
    _require(
        sum(state.uploads.values()) <= limits.KEPT_UPLOAD_BYTES,
        "its uploads are over the limit",
    )
    _require(state.calendar in {*PRESETS, *state.uploads}, "its calendar is missing")
    _require(
        set(state.tables.values()) <= set(state.uploads),
        "some tables are missing",
    )
    _require(
        all(
            region.system in SYSTEMS and region.first <= region.day
            for region in regions
        ),
        "a region is wrong",
    )
    today, earliest = state.latest_clock // DAY, state.earliest_clock // DAY
    _require(
        all(
            r.first <= earliest and r.day == today for r in state.live_regions.values()
        ),
        "days are missing",
    )
    _require(
        all(
            party.region in state.live_regions for party in state.live_parties.values()
        ),
        "a party is lost",
    )
    stays = (stay for party in parties for stay in party.stays(0, party.clock))
    _require(
        all(
            regions[r].first * DAY <= start and end <= (regions[r].day + 1) * DAY
            for r, start, end in stays
        ),
        "a route is wrong",
    )
    _require(all(party.route[0][0] == 0 for party in parties), "a route is wrong")
    _require(
        all(each.region < len(regions) for each in state.layers),
        "a region is missing",
    )
    if state.realtime:
        find_timezone(state.realtime.timezone)


def check_day(day: Day, rules: set[str]) -> None:
    for part in (*day.earlier, day):
        starts = [*(period.start for period in part.periods), DAY]
        ordered = starts[0] == 0 and all(
            earlier < later for earlier, later in pairwise(starts)
        )
        _require(
            ordered and len(part.air) in (0, 24) and part.tables_id in rules,
            "a day is malformed",
        )
    _require(not day.earlier or day.earlier[0].since == 0, "a day is malformed")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)

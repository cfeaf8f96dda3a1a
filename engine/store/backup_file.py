"""The export format: gzipped lines of JSON.

They are a header, the campaign's state, each of its files, each finished day of each
region, and a checksum of all those.
"""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count, islice

from msgspec import Struct, field, json

from engine.calendar.model import Calendar
from engine.campaign import editions
from engine.campaign.campaign import Campaign
from engine.campaign.gms import Gms
from engine.campaign.state import CampaignState, decode_state
from engine.common import limits
from engine.common.errors import Refusal
from engine.common.files.file_bulk import has_more_lists, has_more_parts
from engine.common.files.file_schema import Name
from engine.effects.rules.rule_file import RuleFile
from engine.store import day_blocks, files
from engine.store.day_blocks import Block
from engine.store.files import LEAST_WEIGHT, KeptFile
from engine.store.rows.campaigns import StoredCampaign
from engine.store.schema import FORMAT
from engine.store.state_checks import (
    check_day,
    check_limits,
    check_playable,
    check_state,
    require,
)
from engine.store.stored_archive import StoredArchive
from engine.store.upgrades import format_2
from engine.store.upgrades.format_1 import export as format_1
from engine.systems.table_files import Tables, files_of
from engine.weather.day import Day, decode_day

_PRODUCT = "weatherwright"
_LONGEST_LINE = 2 * limits.PACKED_BYTES
_STATE_LINE = 1  # counting from 0
_LONGEST_ID = 100
_MOST_TABLES = 1000  # each upload, with each edition that it has borrowed from
_GZIP_MARK = b"\x1f\x8b"
_UNREADABLE = (ValueError, OSError, EOFError, zlib.error, RecursionError)
_ODD_VALUES = (LookupError, TypeError, AttributeError, ArithmeticError, Refusal)


class _Opening(Struct):
    """What the first line has in every format."""

    format: str
    version: int


class Header(_Opening):
    """The first line."""

    guild: int = 0  # the server that it came from
    name: Name | None = None
    gms: Gms = Gms()
    editions: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Backup:
    """A file that has been read and checked, ready to be stored."""

    header: Header
    campaign: Campaign
    files: list[KeptFile]
    days: list[Block]


def write(stored: StoredCampaign, archive: StoredArchive) -> bytes | None:
    """A whole campaign as a file, or None if that is too large to import. This blocks.

    Only a campaign from before there was a limit on size can be.
    """
    file = io.BytesIO()
    checksum = 0
    with (
        gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6, mtime=0) as zipped,
        io.BufferedWriter(zipped, buffer_size=2**18) as out,
    ):
        for number, line in enumerate(_lines_of(stored, archive)):
            if not _fits(line, number):
                return None
            checksum = zlib.crc32(line, checksum)
            out.write(line + b"\n")
        out.write(b"%d\n" % checksum)
        unpacked = out.tell()
    if unpacked > limits.UNPACKED_BACKUP_BYTES or file.tell() > limits.BACKUP_BYTES:
        return None
    return file.getvalue()


def _lines_of(stored: StoredCampaign, archive: StoredArchive) -> Iterator[bytes]:
    state = decode_state(stored.state)
    header = Header(
        format=_PRODUCT,
        version=FORMAT,
        guild=stored.guild,
        name=stored.name,
        gms=stored.gms,
        editions=dict(editions.current()),
    )
    yield json.encode(header)
    yield json.encode(state)
    for file in state.files:
        yield json.encode(archive.text(file))
    for index, region in enumerate(state.regions):
        yield from archive.encoded_days(index, region.first_day, region.last_day - 1)


def _lines_in(data: bytes) -> Iterator[bytes]:
    """A file's lines, up to its checksum, which is checked."""
    file: io.BufferedIOBase = io.BytesIO(data)
    if data.startswith(_GZIP_MARK):  # some browsers unpack a download
        file = gzip.GzipFile(fileobj=file)
    size = 0
    checksum = 0
    for number in count():
        line = file.readline(_LONGEST_LINE)
        size += len(line)
        require(bool(line), "it is cut short")
        require(
            size <= limits.UNPACKED_BACKUP_BYTES,
            "it unpacks to more than any campaign holds",
        )
        line = line.strip().removeprefix(codecs.BOM_UTF8)
        if line.isdigit():
            break
        require(_fits(line, number), "one of its lines holds more than any campaign's")
        checksum = zlib.crc32(line, checksum)
        yield line
    matches = line == b"%d" % checksum and not file.read(4096).strip()
    require(matches, "its checksum does not match")


def _fits(line: bytes, number: int) -> bool:
    """Whether a line is small enough to parse, given its number in the file."""
    if len(line) >= _LONGEST_LINE:
        return False
    if has_more_lists(line, limits.BACKUP_LINE_LISTS):
        return False
    if number == _STATE_LINE:
        return not has_more_parts(line, limits.BACKUP_STATE_PARTS)
    return not has_more_parts(line, limits.BACKUP_LINE_PARTS)


@dataclass
class _BackupArchive:
    """The `Archive` of a backup that is being read."""

    files: dict[str, KeptFile]
    blocks: list[Block]

    def days(self, region: int, first: int, last: int) -> list[Day]:
        first_block, skipped = divmod(first, day_blocks.DAYS_IN_BLOCK)
        lines = chain.from_iterable(
            day_blocks.lines_in(block.data)
            for block in self.blocks
            if block.region == region and block.number >= first_block
        )
        wanted = islice(lines, skipped, skipped + max(last - first + 1, 0))
        return [decode_day(line) for line in wanted]

    def tables(self, tables_id: str) -> Tables:
        self._require(*files_of(tables_id))
        return files.tables(tables_id, self._text)

    def calendar(self, upload_id: str) -> Calendar:
        self._require(upload_id)
        return files.calendar(upload_id, self._text)

    def rules(self, upload_id: str) -> RuleFile:
        self._require(upload_id)
        return files.rules(upload_id, self._text)

    def _require(self, *files: str) -> None:
        """Being in the cache is not enough, as that may be another campaign's doing."""
        require(all(file in self.files for file in files), "some tables are missing")

    def _text(self, file: str) -> str:
        return self.files[file].text


def read(data: bytes) -> Backup:
    """The backup in a file, or a refusal that says what is wrong with it."""
    lines = _lines_in(data)
    first_line, version = _read_opening(lines)
    lines = chain([first_line], lines)
    if version == 1:
        lines = format_1.upgraded(lines)
    if version <= 2:
        lines = format_2.upgraded_export(lines)
    try:
        backup = _read_lines(lines)
        check_playable(backup.campaign)
    except (*_UNREADABLE, *_ODD_VALUES) as error:
        reason = str(error)[:200].rstrip(".")
        raise Refusal(
            f"That backup is damaged, so nothing was changed: {reason}."
        ) from None
    return backup


def _read_opening(lines: Iterator[bytes]) -> tuple[bytes, int]:
    """A file's first line, and its format if that is one that we can read."""
    try:
        line = next(lines, b"")
        opening = json.decode(line, type=_Opening)
        require(opening.format == _PRODUCT, "it is something else")
    except _UNREADABLE:
        raise Refusal(
            "That file is not a Weatherwright backup, or its start is damaged. "
            "Use one from /campaign export."
        ) from None
    if opening.version > FORMAT:
        raise Refusal(
            f"That backup is from a newer Weatherwright (format {opening.version}). "
            "Ask the host to upgrade."
        )
    return line, opening.version


def _read_lines(lines: Iterator[bytes]) -> Backup:
    header = json.decode(next(lines, b""), type=Header)
    state = decode_state(next(lines, b""))
    check_limits(state)
    check_state(state)
    files = {file: _read_file(next(lines, b""), file, state) for file in state.files}
    blocks: list[Block] = []
    campaign = Campaign(state, _BackupArchive(files, blocks))

    tables_ids = state.tables_in_use
    for index, region in enumerate(state.regions):
        days = (
            _checked_day(next(lines, b""), state, tables_ids)
            for _ in range(region.finished_days)
        )
        blocks += day_blocks.pack(index, region.first_day, days)
    require(next(lines, None) is None, "it has lines left over")
    require(len(tables_ids) <= _MOST_TABLES, "it has too many tables")
    for tables_id in sorted(tables_ids):
        campaign.tables(tables_id)
    return Backup(header, campaign, list(files.values()), blocks)


def _checked_day(line: bytes, state: CampaignState, tables_ids: set[str]) -> bytes:
    """A day as it is to be stored. The ids of its tables are added to the set."""
    day = decode_day(line)
    check_day(day, state)
    for roll in (*day.earlier, day):
        require(len(roll.tables_id) <= _LONGEST_ID, "some tables are missing")
        tables_ids.add(roll.tables_id)
    require(len(tables_ids) <= _MOST_TABLES, "it has too many tables")
    return line


def _read_file(line: bytes, expected_id: str, state: CampaignState) -> KeptFile:
    text = json.decode(line, type=str)
    file = KeptFile.of(text)
    require(
        file.id == expected_id
        and len(text) <= limits.UPLOAD_BYTES
        and state.uploads.get(file.id, LEAST_WEIGHT) >= LEAST_WEIGHT,
        "one of its files differs",
    )
    return file

"""The export format: gzipped lines of JSON.

They are a header, the campaign's state, each upload, each finished day of each
region, and a checksum of all those.
"""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import Struct, json

from engine.calendar.files import read_toml
from engine.campaign.state import CampaignState
from engine.campaign.working_copy import Campaign
from engine.common import limits
from engine.common.errors import Refusal
from engine.store import day_blocks
from engine.store.day_blocks import Block
from engine.store.kept_files import LEAST_WEIGHT, KeptFile
from engine.store.state_checks import check_day, check_rolls_on, check_state, require
from engine.store.stored_archive import StoredArchive
from engine.systems.table_files import SYSTEMS, read_tables
from engine.weather.day import decode_day

FORMAT = "weatherwright"
VERSION = 1

_LONGEST_LINE = 8 * 2**20
_LARGEST_UNPACKED = 256 * 2**20
_GZIP_MARK = b"\x1f\x8b"
_UNREADABLE = (ValueError, OSError, EOFError, zlib.error, RecursionError)


class Header(Struct):
    """The first line."""

    format: str
    version: int
    guild: int = 0  # the server that it came from


@dataclass(frozen=True)
class Backup:
    """A file that has been read and checked, ready to be stored."""

    guild: int
    campaign: Campaign
    uploads: list[KeptFile]
    days: list[Block]


def write(state: CampaignState, archive: StoredArchive) -> bytes:
    """A whole campaign as a file. This blocks."""
    file = io.BytesIO()
    checksum = 0
    with (
        gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6, mtime=0) as zipped,
        io.BufferedWriter(zipped, buffer_size=2**18) as out,
    ):
        for line in _lines_of(state, archive):
            checksum = zlib.crc32(line, checksum)
            out.write(line + b"\n")
        out.write(b"%d\n" % checksum)
    return file.getvalue()


def _lines_of(state: CampaignState, archive: StoredArchive) -> Iterator[bytes]:
    yield json.encode(Header(FORMAT, VERSION, archive.guild))
    yield json.encode(state)
    for upload_id in state.uploads:
        yield json.encode(archive.text(upload_id))
    for index, region in enumerate(state.regions):
        yield from archive.encoded_days(index, region.first_day, region.last_day - 1)


class _LineReader:
    """A file's lines, with their checksum so far."""

    def __init__(self, data: bytes) -> None:
        self._file: io.BufferedIOBase = io.BytesIO(data)
        if data.startswith(_GZIP_MARK):  # some browsers unpack a download
            self._file = gzip.GzipFile(fileobj=self._file)
        self._size = 0
        self._checksum = 0

    def next(self) -> bytes:
        line = self._file.readline(_LONGEST_LINE)
        self._size += len(line)
        require(bool(line), "it is cut short")
        require(
            self._size <= _LARGEST_UNPACKED,
            "it unpacks to more than any campaign holds",
        )
        line = line.strip().removeprefix(codecs.BOM_UTF8)
        self._checksum = zlib.crc32(line, self._checksum)
        return line

    def finish(self) -> None:
        """Check that all that is left is the right checksum."""
        expected = b"%d" % self._checksum
        matches = self.next() == expected and not self._file.read(4096).strip()
        require(matches, "its checksum does not match")


def read(data: bytes) -> Backup:
    """The backup in a file, or a refusal that says what is wrong with it."""
    lines = _LineReader(data)
    try:
        header = json.decode(lines.next(), type=Header)
    except _UNREADABLE:
        header = None
    if not header or header.format != FORMAT:
        raise Refusal(
            "That file is not a Weatherwright backup, or its start is damaged. "
            "Use one from /campaign export."
        )
    if header.version > VERSION:
        raise Refusal(
            f"That backup is from a newer Weatherwright (format {header.version}). "
            "Ask the host to upgrade."
        )
    try:
        return _read_body(lines, header.guild)
    except (*_UNREADABLE, LookupError, TypeError, Refusal) as error:
        reason = str(error)[:200].rstrip(".")
        raise Refusal(
            f"That backup is damaged, so nothing was changed: {reason}."
        ) from None


def _read_body(lines: _LineReader, guild: int) -> Backup:
    state = json.decode(lines.next(), type=CampaignState)
    check_state(state)
    campaign = Campaign(state)
    uploads = [_read_upload(lines, campaign, upload_id) for upload_id in state.uploads]
    tables_ids = {*SYSTEMS, *state.uploads}

    def checked_days(count: int) -> Iterator[bytes]:
        for _ in range(count):
            line = lines.next()
            check_day(decode_day(line), tables_ids)
            yield line

    blocks: list[Block] = []
    for index, region in enumerate(state.regions):
        check_day(region.today, tables_ids)
        days = checked_days(region.finished_days)
        blocks += day_blocks.pack(index, region.first_day, days)
    lines.finish()
    check_rolls_on(campaign)
    return Backup(guild, campaign, uploads, blocks)


def _read_upload(lines: _LineReader, campaign: Campaign, upload_id: str) -> KeptFile:
    """The next upload. One that is in use is parsed, and given to the campaign."""
    state = campaign.state
    text = json.decode(lines.next(), type=str)
    upload = KeptFile.of(text)
    require(
        upload.id == upload_id
        and len(text) <= limits.UPLOAD_BYTES
        and state.uploads[upload_id] >= LEAST_WEIGHT,
        "an upload differs",
    )
    if upload_id == state.calendar:
        campaign.use_calendar(upload_id, read_toml(text), epoch=state.epoch)
    elif upload_id in state.own_tables.values():
        campaign.use_own_tables(upload_id, read_tables(text, upload_id))
    return upload

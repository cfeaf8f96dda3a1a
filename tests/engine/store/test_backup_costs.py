"""Backups that are small, but unpack to a great deal."""

import gzip
import json

import pytest

from engine.common import limits
from engine.common.errors import Refusal
from engine.common.files.data_files import file_id, standard_file
from engine.store import backup_file, files
from engine.store.day_blocks import Block, lines_in
from tests.support.costs import MIB, peak_bytes
from tests.support.old_files import BACKUP_1, in_the_present_format, with_checksum

*LINES, _ = in_the_present_format(BACKUP_1).splitlines()
FIRST_DAY = next(n for n, line in enumerate(LINES) if line.startswith(b"["))


def test_long_days_are_not_all_held_at_once():
    lines = list(LINES)
    for n in range(FIRST_DAY, FIRST_DAY + 40):
        lines[n] = b"[" + b" " * MIB + lines[n][1:]
    data = gzip.compress(with_checksum(lines), compresslevel=1)
    assert peak_bytes(lambda: backup_file.read(data)) < 20 * MIB


def test_a_block_is_unpacked_a_day_at_a_time():
    block = Block.of(0, 0, [b"x" * MIB] * 40)
    assert block.unpacked == 40 * MIB + 39
    assert peak_bytes(lambda: sum(map(len, lines_in(block.data)))) < 5 * MIB


@pytest.mark.parametrize(
    "lines", [[b""], [b"", b"", b"a"], [b"a", b""], [b"a" * 300_000, b"b" * 131_071]]
)
def test_a_block_gives_back_its_lines(lines):
    assert list(lines_in(Block.of(0, 0, lines).data)) == lines


@pytest.mark.parametrize("version", [1, 2])
def test_a_line_of_a_million_lists_is_refused_unparsed(version):
    header = json.dumps({"format": "weatherwright", "version": version}).encode()
    data = with_checksum([header, b'{"regions": [' + b"[]," * 10**6 + b"[]]}"])

    def read():
        with pytest.raises(Refusal, match="holds more than any campaign's"):
            backup_file.read(data)

    assert peak_bytes(read) < 20 * MIB


@pytest.mark.parametrize(
    ("number", "parts"), [(1, 5_000_000), (FIRST_DAY, 1_000_000)], ids=["state", "day"]
)
def test_a_line_of_too_many_numbers_is_refused(number, parts):
    lines = list(LINES)
    lines[number] = b"[" + b"0," * parts + b"0]"
    with pytest.raises(Refusal, match="holds more than any campaign's"):
        backup_file.read(with_checksum(lines))


async def test_a_backup_with_a_line_that_would_be_refused_is_not_handed_over(
    server, monkeypatch
):
    monkeypatch.setattr(limits, "BACKUP_STATE_PARTS", 10)
    assert "too large for a backup" in await server.attempt("/campaign export")


def test_the_records_of_a_released_export_are_counted_before_they_are_rewritten():
    header, state, *rest, _ = gzip.decompress(BACKUP_1).splitlines()
    old = json.loads(state) | {"overrides": [{}] * 20_000}
    with pytest.raises(Refusal, match="too many records"):
        backup_file.read(with_checksum([header, json.dumps(old).encode(), *rest]))


def test_the_uploads_of_a_released_export_are_not_all_held_at_once():
    header, state, *rest, _ = gzip.decompress(BACKUP_1).splitlines()
    texts = [f"# {n} {'x' * 1_000_000}" for n in range(40)]
    old = json.loads(state)
    old["documents"] = {file_id(text): 8192 for text in texts} | old["documents"]
    uploads = [json.dumps(text).encode() for text in texts]
    data = with_checksum([header, json.dumps(old).encode(), *uploads, *rest])
    assert peak_bytes(lambda: backup_file.read(data)) < 20 * MIB


def test_a_backup_cannot_lean_on_tables_that_another_campaign_has_had_read():
    text = standard_file("classic") + "\n# another campaign's"
    files.tables(file_id(text), lambda file: text)
    lines = list(LINES)
    day = json.loads(lines[FIRST_DAY])
    day[8] = file_id(text)
    lines[FIRST_DAY] = json.dumps(day).encode()
    with pytest.raises(Refusal, match="some tables are missing"):
        backup_file.read(with_checksum(lines))

"""The fixtures of released formats, and ways to make edited backups."""

import gzip
import json
import zlib
from pathlib import Path

from engine.store.schema import FORMAT
from engine.store.upgrades.format_1.export import upgraded
from engine.store.upgrades.format_2 import upgraded_export

FIXTURES = Path("tests/fixtures")
BACKUP_1 = (FIXTURES / "backup-1.jsonl.gz").read_bytes()
BACKUP_2 = (FIXTURES / "backup-2.jsonl.gz").read_bytes()


def database_of_format_1(path):
    return _unpacked("database-1.db.gz", path)


def database_of_format_2(path):
    return _unpacked("database-2.db.gz", path)


def _unpacked(fixture, path):
    path.write_bytes(gzip.decompress((FIXTURES / fixture).read_bytes()))
    return path


def with_checksum(lines):
    """A backup of these lines, unpacked."""
    checksum = zlib.crc32(b"".join(lines))
    return b"\n".join([*lines, b"%d" % checksum])


def in_the_present_format(backup_1):
    *lines, _checksum = gzip.decompress(backup_1).splitlines()
    header, *others = upgraded_export(upgraded(iter(lines)))
    header = json.dumps(json.loads(header) | {"version": FORMAT}).encode()
    return with_checksum([header, *others])

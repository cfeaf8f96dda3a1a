"""The fixtures of released formats, and ways to make edited backups."""

import gzip
import json
import zlib
from pathlib import Path

from engine.store.schema import FORMAT
from engine.store.upgrades.format_1.export import upgraded

FIXTURES = Path("tests/fixtures")
BACKUP_1 = (FIXTURES / "backup-1.jsonl.gz").read_bytes()


def database_of_format_1(path):
    path.write_bytes(gzip.decompress((FIXTURES / "database-1.db.gz").read_bytes()))
    return path


def with_checksum(lines):
    """A backup of these lines, unpacked."""
    checksum = zlib.crc32(b"".join(lines))
    return b"\n".join([*lines, b"%d" % checksum])


def in_the_present_format(backup_1):
    *lines, _checksum = gzip.decompress(backup_1).splitlines()
    header, *others = upgraded(iter(lines))
    header = json.dumps(json.loads(header) | {"version": FORMAT}).encode()
    return with_checksum([header, *others])

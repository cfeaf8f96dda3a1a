"""A database and an export in each released format, which every later version must open.

Never rewrite the fixtures; a new format adds new ones. `seen-1.json` is what the campaign showed when it was saved.
"""

import gzip
import json
from pathlib import Path

import pytest

from tests.support.server import open_server

FIXTURES = Path("tests/fixtures")


async def witness(server):
    """The past that was stored, and the future that its dice and carried state give."""
    seen = {"past": [], "future": {}}
    for days in 1, 3, 40, 75:
        seen["past"].append(
            (await server.player(f"/weather history {days} days ago"))
            .messages[0]
            .attachments[0]
            .description
        )
    for region in "Home", "Fen", "March", "Waste":
        rows = await server.almanac(f"days:12 region:{region}")
        seen["future"][region] = [" ".join(list(row.values())[:9]) for row in rows]
    return seen


@pytest.mark.parametrize("source", ["database", "export"])
async def test_format_1(tmp_path, source):
    if source == "database":
        (tmp_path / "old.db").write_bytes(
            gzip.decompress((FIXTURES / "database-1.db.gz").read_bytes())
        )
    async with open_server(tmp_path / "old.db") as server:
        if source == "export":
            asked = await server.gm(
                "/campaign import",
                file=("backup", (FIXTURES / "backup-1.jsonl.gz").read_bytes()),
            )
            await server.click(asked, "Confirm")
        assert await witness(server) == json.loads(
            (FIXTURES / "seen-1.json").read_text(encoding="utf-8")
        )
        assert "Scouts" in await server.gm(
            "/party list"
        ) and "Europe/Oslo" in await server.gm("/campaign realtime")
        if source == "database":
            assert "Undid setting Gale" in await server.gm("/weather undo")

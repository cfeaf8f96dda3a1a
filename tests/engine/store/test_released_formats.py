"""A database and an export in each released format, which later versions must open.

Never rewrite the fixtures: a new format adds new ones. `seen-1.json` is what the
campaign showed when it was saved.
"""

import gzip
import json
from pathlib import Path

import pytest

from tests.support.server import open_server

FIXTURES = Path("tests/fixtures")
SEEN = json.loads((FIXTURES / "seen-1.json").read_text(encoding="utf-8"))


async def past(server):
    """Some days that were stored, as their charts are described."""
    descriptions = []
    for days in (1, 3, 40, 75):
        reply = await server.player(f"/weather history {days} days ago")
        chart = reply.messages[0].attachments[0]
        descriptions.append(chart.description)
    return descriptions


async def future(server):
    """The days that the stored dice and overnight states give, in each region."""
    days = {}
    for region in ("Home", "Fen", "March", "Waste"):
        rows = await server.almanac(f"days:12 region:{region}")
        first_nine_columns = [list(row.values())[:9] for row in rows]
        days[region] = [" ".join(cells) for cells in first_nine_columns]
    return days


async def assert_as_it_was_saved(server):
    assert {"past": await past(server), "future": await future(server)} == SEEN
    assert "Scouts" in await server.gm("/party list")
    assert "Europe/Oslo" in await server.gm("/campaign realtime")


@pytest.fixture
def database_1(tmp_path):
    path = tmp_path / "old.db"
    path.write_bytes(gzip.decompress((FIXTURES / "database-1.db.gz").read_bytes()))
    return path


async def test_a_database_in_format_1_holds_the_same_campaign(database_1):
    async with open_server(database_1) as server:
        await assert_as_it_was_saved(server)


async def test_the_journal_of_a_database_in_format_1_can_be_undone(database_1):
    async with open_server(database_1) as server:
        assert "Undid setting Gale" in await server.gm("/weather undo")


async def test_an_export_in_format_1_holds_the_same_campaign(server):
    backup = (FIXTURES / "backup-1.jsonl.gz").read_bytes()
    question = await server.gm("/campaign import", file=("backup", backup))
    await server.click(question, "Confirm")
    await assert_as_it_was_saved(server)

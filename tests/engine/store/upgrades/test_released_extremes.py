"""The largest things that format 1 could hold, added to its fixtures."""

import gzip
import json
import sqlite3
import tomllib
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from engine.common.errors import Refusal
from engine.common.files.data_files import file_id
from engine.store import backup_file
from engine.systems.table_files import read_tables
from tests.support.old_files import BACKUP_1, database_of_format_1, with_checksum
from tests.support.server import open_server

RELEASED_LEVELS = Path("engine/store/upgrades/format_1/tables/levels.toml")
RELEASED_CALENDAR = Path(
    "engine/store/upgrades/format_1/tables/calendars/gregorian.toml"
)
NOTE = (
    '{name="n",topic="sea",text="t",brief="",above_wind=1,by_day=true,outcome="",'
    "every=0,chance=1,dice=1,per_wind=0,per_detail=true},"
)


def bulkiest_tables():
    """`levels` with 100 rows of weather and of terrain, each as full as it can be.

    The rolls of a row that is for no terrain are not checked, so it can have 200.
    """
    text = RELEASED_LEVELS.read_text(encoding="utf-8")
    document = tomllib.loads(text)
    for number in range(len(document["weather"]), 100):
        text += f'[[weather]]\nname="w{number}"\nnotes=[{NOTE * 20}]\n'
    for _ in range(len(document["terrain"]), 100):
        text += "[[terrain]]\nterrains=[]\n"
        text += '[[terrain.wind]]\nroll=1\nname="a"\n' * 100
        text += '[[terrain.humidity]]\nroll=1\nname="a"\n' * 100
    assert len(text) < 2**20
    return text.ljust(2**20, "\n")


BULKIEST = bulkiest_tables()


def with_the_bulkiest_tables(encoded):
    """A state of format 1, after an upload of them."""
    state = json.loads(encoded)
    state["documents"] = {file_id(BULKIEST): 8192} | state["documents"]
    state["tables"]["levels"] = file_id(BULKIEST)
    return json.dumps(state).encode()


def test_the_bulkiest_tables_are_too_much_for_a_new_upload():
    with pytest.raises(Refusal, match="more than I can read"):
        read_tables(BULKIEST)


async def test_a_database_with_the_bulkiest_tables_opens(tmp_path):
    path = database_of_format_1(tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as database, database:
        [(guild, state)] = database.execute("SELECT guild, state FROM campaigns")
        database.execute(
            "UPDATE campaigns SET state = ?", [with_the_bulkiest_tables(state)]
        )
        database.execute(
            "INSERT INTO documents (guild, name, data) VALUES (?, ?, ?)",
            [guild, file_id(BULKIEST), zlib.compress(BULKIEST.encode())],
        )
    async with open_server(path) as server:
        await server.gm("/region add Peaks system:levels")
        kept = await server.download("/campaign tables system:levels")
    assert kept.decode() == BULKIEST


def test_an_export_with_the_bulkiest_tables_imports():
    header, state, *others, _ = gzip.decompress(BACKUP_1).splitlines()
    upload = json.dumps(BULKIEST).encode()
    data = with_checksum([header, with_the_bulkiest_tables(state), upload, *others])
    campaign = backup_file.read(data).campaign
    assert "w99" in campaign.current_tables("levels").conditions.by_name


def with_every_verdict(state):
    """As many verdicts as there is room for, on hazards with all 21 secrets."""
    hazards = [[n, n + 1, "Earthquake", "", ["a"] * 21] for n in range(9_990)]
    state["encounters"] = [
        {"region": 0, "rules": "classic", "hazard": hazard, "verdict": "dismissed"}
        for hazard in hazards
    ]


def with_a_reroll_every_minute(state):
    """A last day with 700 earlier rolls in each region, all full of hazards."""
    for region in state["regions"]:
        *roll, _, terrain, _, _ = region["today"]
        hazards = [[0, 1, "Earthquake", "", ["a"] * 21]] * 6
        earlier = [[*roll, hazards, terrain, minute, []] for minute in range(700)]
        region["today"] = [*roll, [], terrain, 700, earlier]


@pytest.mark.parametrize(
    ("fill", "verdicts", "rolls"),
    [(with_every_verdict, 9_990, 1), (with_a_reroll_every_minute, 0, 701)],
)
async def test_a_crowded_state_can_be_imported_and_exported_again(
    server, fill, verdicts, rolls
):
    header, encoded, *others, _ = gzip.decompress(BACKUP_1).splitlines()
    old = json.loads(encoded)
    fill(old)
    data = with_checksum([header, json.dumps(old).encode(), *others])
    await server.confirm("/campaign import", file=("backup", data))

    state = backup_file.read(await server.download("/campaign export")).campaign.state
    assert len(state.hazards) == verdicts
    assert len(state.regions[0].today.rolls()) == rolls


async def test_a_database_with_a_calendar_of_a_million_lines_opens(tmp_path):
    text = RELEASED_CALENDAR.read_text(encoding="utf-8") + "\n" * 10**6
    path = database_of_format_1(tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as database, database:
        [(guild, encoded)] = database.execute("SELECT guild, state FROM campaigns")
        state = json.loads(encoded)
        state["documents"] = {file_id(text): 8192} | state["documents"]
        state["calendar"] = file_id(text)
        database.execute("UPDATE campaigns SET state = ?", [json.dumps(state).encode()])
        database.execute(
            "INSERT INTO documents (guild, name, data) VALUES (?, ?, ?)",
            [guild, file_id(text), zlib.compress(text.encode())],
        )
    async with open_server(path) as server:
        kept = await server.download("/campaign calendar")
        backup = await server.download("/campaign export")
    assert kept.decode() == text
    assert backup_file.read(backup).campaign.state.calendar == file_id(text)

"""Tables, calendars and backups, going down and coming up again."""

import json
import sqlite3
from contextlib import closing

import pytest

from engine.systems.table_files import SYSTEMS
from tests.support.calendars import simple_calendar
from tests.support.server import open_server, raw_text

ASH = b"""
[[weather]]
name = "Ash Storm"
duration = "2d6 hours"
wind = "3d10"
vision_ft = 30
prose = ["Grey ash falls from 1,000 ft."]
"""


@pytest.mark.parametrize("system", SYSTEMS)
async def test_tables_saved_by_notepad_give_the_same_weather(server, system):
    await server.gm(f"/campaign setup system:{system}")
    before, text = (
        await server.almanac("days:90"),
        await (await server.gm("/campaign tables")).file(),
    )
    await server.gm(
        "/campaign tables",
        file=("tables.txt", b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n")),
    )
    assert await server.almanac("days:90") == before


async def test_own_tables_apply_from_now_and_can_be_undone_or_reset(server):
    await server.gm("/weather advance 5d")
    past, standard = (
        (await server.player("/weather history")).text,
        await server.almanac("days:200"),
    )
    text = (await (await server.gm("/campaign tables")).file()).replace(
        b'"46-60", name = "Light Rainstorm"', b'"46-60", name = "Ash Storm"'
    ) + ASH
    await server.gm("/campaign tables", file=("classic.toml", text))
    await server.restart()
    ashen = await server.almanac("days:200")
    assert (
        any("Ash Storm" in row["conditions"] for row in ashen)
        and (await server.player("/weather history")).text == past
    )
    assert await (await server.gm("/campaign tables")).file() == text
    await server.gm("/weather set condition:ash")
    assert (
        "Grey ash falls" in await server.today()
        and "no more than 30 ft" in await server.today()
    )
    await server.gm("/weather undo")
    await server.gm("/campaign tables reset:true")
    assert await server.almanac("days:200") == standard
    await server.gm("/weather undo")
    assert await server.almanac("days:200") == ashen


async def test_a_faulty_or_oversized_upload_changes_nothing(server):
    text = await (await server.gm("/campaign tables")).file()
    before = await server.campaign()
    assert "gap" in await server.attempt(
        "/campaign tables", file=("x", text.replace(b'"46-60"', b'"47-60"'))
    )
    assert "limit of 1 MiB" in await server.attempt(
        "/campaign calendar", file=("x", b" " * (2**20 + 1))
    )
    assert "not a calendar" in await server.attempt(
        "/campaign calendar", file=("x", text)
    )
    assert await server.campaign() == before


async def test_an_imported_calendar_is_summed_up_and_its_download_uploads_unchanged(
    server,
):
    said = await server.gm(
        "/campaign calendar",
        file=("notes.txt", json.dumps({"calendar": simple_calendar()}).encode()),
    )
    for fact in (
        "Today Oar 1 Flow 303 TC",
        "100 days",
        "Slack Water +1: every 3 years",
        "Lamp (10 days)",
        "Midwinter",
        "Left out",
        "Monsoon",
    ):
        assert fact in said
    await server.gm("/weather advance 1 week")
    card, text = (
        await server.today(),
        await (await server.gm("/campaign calendar")).file(),
    )
    assert "4 Flow 303 TC" in card and "Lamp" in card
    await server.gm("/campaign calendar", file=("calendar.toml", text))
    assert (
        await server.today() == card
        and await (await server.gm("/campaign calendar")).file() == text
    )


async def test_a_preset_keeps_the_time_of_year_and_midwinter_can_be_moved(server):
    assert "Mirtul 1492 DR" in await server.gm("/campaign calendar preset:harptos")
    mild = int((await server.almanac("days:1"))[0]["high_f"])
    assert "Midwinter 1 Mirtul" in await server.gm(
        "/campaign calendar midwinter:1 Mirtul"
    )
    assert (
        int((await server.almanac("days:1"))[0]["high_f"]) <= 32 + 10 < 63 + 7 <= mild
    )


@pytest.mark.parametrize(
    "name", ["@everyone", "[x](http://a.example)", "$x^$", "=1+1", "<@&123> **b**"]
)
async def test_names_stay_plain_text(server, name):
    await server.gm("/campaign setup", name=name)
    calendar = f'name = "Odd"\nyear = 1\nmonths = [{{ name = "{name}", days = 40 }}]'
    await server.gm("/campaign calendar", file=("c", calendar.encode()))
    tables = (await (await server.gm("/campaign tables")).file()).replace(
        b'"Mist"', f'"{name}"'.encode()
    )
    await server.gm("/campaign tables", file=("t", tables))
    await server.gm("/weather set lasts:2d", condition=name)
    for line in (
        "/weather advance 1d",
        "/weather history",
        "/weather forecast",
        "/campaign climate",
    ):
        said = await server.gm(line)
        markup = "\n".join(
            f"{embed.title}\n{embed.description}"
            for message in said.messages
            for embed in message.embeds
        )
        assert (
            name in said
            and (name in ("$x^$", "=1+1") or name not in markup)
            and not raw_text(said.messages[0]).startswith("<@")
        )
    [row] = await server.almanac("days:1")
    assert (
        row["month"] == row["conditions"] == (f"'{name}" if name[0] in "=@" else name)
    )


async def play_a_while(server):
    await server.gm(
        "/campaign calendar",
        file=("c", json.dumps({"calendar": simple_calendar()}).encode()),
    )
    await server.gm(
        "/campaign tables",
        file=("t", await (await server.gm("/campaign tables")).file() + ASH),
    )
    await server.gm("/weather set condition:Ash Storm starts:1d")
    await server.click(await server.gm("/weather advance 100d"), "Confirm")
    await server.gm("/region add Fen system:levels terrain:swamp hidden:true")
    await server.gm("/weather reroll")
    await server.gm("/weather set condition:Gale starts:5d")
    await server.gm("/campaign announce channel:weather")


async def witnessed(server):
    return [
        (await server.player("/weather history 99 days ago")).text,
        (await server.player("/weather history")).text,
        await server.almanac("days:100 step:hour"),
        await server.almanac("days:100 region:Fen"),
    ]


async def test_a_backup_restores_the_same_past_and_future_on_another_server(
    tmp_path, monkeypatch
):
    async with open_server(tmp_path / "one.db") as server:
        await play_a_while(server)
        expected, exported = (
            await witnessed(server),
            await server.gm("/campaign export"),
        )
        backup = await exported.file()
        assert exported.private and "Ash Storm" in expected[0]
    monkeypatch.setattr("playground.server.GUILD_ID", 2 * 10**18)
    async with open_server(tmp_path / "two.db") as server:
        await server.gm("/weather advance 1d")
        asked = await server.gm("/campaign import", file=("backup", backup))
        assert "16 May 2023" in await server.today()
        await server.restart()
        assert "were dropped" in await server.click(asked, "Confirm")
        assert (
            await witnessed(server) == expected
            and (await server.campaign()).channel is None
        )
        assert "nothing to undo" in await server.attempt("/weather undo")


async def test_delete_hands_over_a_backup_and_really_deletes(server, tmp_path):
    await server.gm("/campaign setup name:Xyzzyland")
    await play_a_while(server)
    before, asked = await server.campaign(), await server.gm("/campaign delete")
    assert await server.campaign() == before
    await server.click(asked, "Confirm")
    with closing(sqlite3.connect(tmp_path / "test.db")) as database:
        for table in "campaigns", "days", "documents", "journal", "posts", "notices":
            assert database.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)
    assert not [
        path for path in tmp_path.glob("test.db*") if b"Xyzzyland" in path.read_bytes()
    ]
    await server.click(
        await server.gm("/campaign import", file=("backup", await asked.file())),
        "Confirm",
    )
    assert await server.campaign() == before


async def test_renaming_this_month_keeps_the_day_and_the_year(server):
    await server.gm("/campaign calendar preset:harptos")
    await server.gm("/campaign setup date:10 Mirtul 1372")
    text = (await (await server.gm("/campaign calendar")).file()).replace(
        b"Mirtul", b"The Melting"
    )
    assert "10 The Melting 1372 DR" in await server.gm(
        "/campaign calendar", file=("c", text)
    )

"""`/campaign export`, `/campaign import` and `/campaign delete`."""

import sqlite3
from contextlib import closing

from tests.cogs.sample_files import ASH_STORM, simple_calendar_upload
from tests.support.server import open_server

DATABASE_TABLES = ("campaigns", "days", "files", "journal", "posts", "notices")


async def play_a_while(server):
    """Give a campaign some of everything that a backup has to hold."""
    await server.gm("/campaign calendar", file=simple_calendar_upload())
    tables = await server.download("/campaign tables")
    await server.gm("/campaign tables", file=("tables.toml", tables + ASH_STORM))
    await server.gm("/weather set condition:Ash Storm starts:1d")
    question = await server.gm("/weather advance 100d")
    await server.click(question, "Confirm")
    await server.gm("/region add Fen system:levels terrain:swamp hidden:true")
    await server.gm("/weather reroll")
    await server.gm("/weather set condition:Gale starts:5d")
    await server.gm("/campaign announce channel:weather")


async def past_and_future(server):
    return {
        "distant past": await server.history("99 days ago"),
        "last week": await server.history(),
        "future": await server.almanac("days:100 step:hour"),
        "hidden region": await server.almanac("days:100 region:Fen"),
    }


async def test_a_backup_restores_the_same_past_and_future_on_another_server(
    tmp_path, monkeypatch
):
    async with open_server(tmp_path / "one.db") as server:
        await play_a_while(server)
        expected = await past_and_future(server)
        assert "Ash Storm" in expected["distant past"]
        exported = await server.gm("/campaign export")
        assert exported.private
        backup = await exported.file()

    monkeypatch.setattr("playground.simulation.GUILD_ID", 2 * 10**18)
    async with open_server(tmp_path / "two.db") as server:
        await server.gm("/weather advance 1d")
        question = await server.gm("/campaign import", file=("backup", backup))
        await server.restart()
        imported = await server.click(question, "Confirm")
        assert await past_and_future(server) == expected

        # The first server's channels mean nothing here.
        assert "were dropped" in imported
        state = await server.campaign()
        assert state.channel is None


async def test_an_import_waits_to_be_confirmed(server):
    backup = await server.download("/campaign export")
    await server.gm("/weather advance 1d")
    await server.gm("/campaign import", file=("backup", backup))
    assert "16 May 2023" in await server.today()


async def test_an_import_leaves_nothing_to_undo(server):
    backup = await server.download("/campaign export")
    await server.gm("/weather advance 1d")
    question = await server.gm("/campaign import", file=("backup", backup))
    await server.click(question, "Confirm")
    assert "nothing to undo" in await server.attempt("/weather undo")


async def test_delete_waits_to_be_confirmed(server):
    await server.gm("/campaign setup name:Xyzzyland")
    before = await server.campaign()
    await server.gm("/campaign delete")
    assert await server.campaign() == before


async def test_delete_leaves_no_trace_in_the_database(server, tmp_path):
    await server.gm("/campaign setup name:Xyzzyland")
    await play_a_while(server)
    question = await server.gm("/campaign delete")
    await server.click(question, "Confirm")

    with closing(sqlite3.connect(tmp_path / "test.db")) as database:
        for table in DATABASE_TABLES:
            [count] = database.execute(f"SELECT count(*) FROM {table}").fetchone()
            assert count == 0, table
    for path in tmp_path.glob("test.db*"):  # the write-ahead log too
        assert b"Xyzzyland" not in path.read_bytes()


async def test_delete_hands_over_a_backup_that_restores_the_campaign(server):
    await play_a_while(server)
    before = await server.campaign()
    delete_question = await server.gm("/campaign delete")
    await server.click(delete_question, "Confirm")

    backup = await delete_question.file()
    import_question = await server.gm("/campaign import", file=("backup", backup))
    await server.click(import_question, "Confirm")
    assert await server.campaign() == before


async def test_a_gm_by_role_can_import_the_backup_that_their_delete_gave(server):
    role = server.guild.create_role("Referees")
    referee = server.add_member("Referee", role)
    await server.gm("/campaign gm", role=role)
    await server.gm("/weather advance 2d")

    deleted = await server.confirm("/campaign delete", who=referee)
    assert "Only its GMs are kept" in deleted
    assert "15 May 2023" in await server.today()
    await server.confirm(
        "/campaign import", who=referee, file=("b", await deleted.file())
    )
    assert "17 May 2023" in await server.today()


async def test_a_manager_can_erase_the_gms_too(server):
    await server.gm("/campaign gm", member=server.playground.player)
    question = await server.gm("/campaign delete")
    assert "Nothing of it" in await server.click(question, "Confirm, and erase")
    assert await server.stored() is None


async def test_a_managers_import_gives_the_backups_gms_to_a_campaign_with_none(server):
    await server.gm("/campaign gm", member=server.playground.player)
    backup = await server.download("/campaign export")
    await server.gm("/campaign gm clear:true")
    await server.confirm("/campaign import", file=("backup", backup))
    assert not (await server.player("/weather why")).refused


async def test_an_import_never_replaces_a_campaigns_gms(server):
    await server.gm("/campaign gm", member=server.playground.player)
    backup = await server.download("/campaign export")
    await server.gm("/campaign gm clear:true")
    await server.gm("/campaign gm", member=server.add_member("Successor"))
    await server.confirm("/campaign import", file=("backup", backup))
    assert (await server.player("/weather why")).refused


async def test_delete_says_so_if_a_reader_keeps_it_on_disk_and_wipes_it_later(
    server, tmp_path
):
    def is_on_disk():
        files = tmp_path.glob("test.db*")
        return any(b"Xyzzyland" in path.read_bytes() for path in files)

    await server.gm("/campaign setup name:Xyzzyland")
    question = await server.gm("/campaign delete")
    with closing(sqlite3.connect(tmp_path / "test.db")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM campaigns").fetchall()
        deleted = await server.click(question, "Confirm")
        assert "traces are still on the host's disk" in deleted
        assert "Nothing of it is left" not in deleted
        assert is_on_disk()

    await server.wait(10)
    await server.wait(10)
    assert not is_on_disk()

"""Nothing is saved that cannot be read back, and damage is never a dead end."""

import json

import pytest

from tests.support.calendars import simple_calendar


async def damage(server, statement):
    async with server.bot.app.database.transaction() as sql:
        await sql.run(statement)
    await server.restart()


@pytest.fixture(
    params=[
        "UPDATE campaigns SET state = CAST('{' AS BLOB)",
        "UPDATE campaigns SET state = CAST(json_set(CAST(state AS TEXT), "
        "'$.epoch', 200000000000) AS BLOB)",
        "UPDATE days SET data = x'00'",
    ]
)
async def backup(server, request):
    """A backup from 18 May, of a campaign that has since been damaged."""
    await server.gm("/weather advance 3d")
    data = await server.download("/campaign export")
    await damage(server, request.param)
    return data


async def test_a_damaged_campaign_can_be_replaced_by_a_backup(server, backup):
    await server.confirm("/campaign import", file=("backup", backup))
    assert "18 May 2023" in await server.today()


async def test_a_damaged_campaign_can_be_deleted(server, backup):
    question = await server.gm("/campaign delete")
    assert "no backup" in question
    await server.click(question, "Confirm")
    assert "15 May 2023" in await server.today()


async def test_the_change_that_did_the_damage_can_be_undone(server, backup):
    await server.gm("/weather undo")
    assert "15 May 2023" in await server.today()


async def test_a_player_cannot_delete_a_damaged_campaign(server, backup):
    assert "Only a GM" in await server.player("/campaign delete")


async def test_real_time_stops_on_a_damaged_campaign_and_undo_starts_it(server):
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.gm("/weather reroll")
    await damage(server, "UPDATE campaigns SET state = CAST('{' AS BLOB)")
    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert "Real time has stopped" in await server.gm("/weather undo")

    await server.wait_until("2023-05-16T13:00:00+00:00")
    assert "16 May 2023" in await server.today()


@pytest.mark.parametrize("part", ["day", "year"])
async def test_a_calendar_whose_date_is_far_out_of_range_is_refused(server, part):
    calendar = simple_calendar()
    calendar["currentDate"][part] = 200_000_000_000
    upload = ("calendar.json", json.dumps({"calendar": calendar}).encode())
    assert (await server.attempt("/campaign calendar", file=upload)).refused
    assert "15 May 2023" in await server.today()


async def test_a_change_that_would_not_read_back_is_not_saved(server, monkeypatch):
    await server.today()
    before = await server.stored()
    monkeypatch.setattr(
        "engine.usecases.setup.settings.read_name", lambda typed: "x" * 99
    )
    assert "Nothing was changed" in await server.attempt("/campaign setup name:Home")
    assert await server.stored() == before

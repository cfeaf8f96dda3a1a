"""Making room in a full campaign: removing regions, and `/campaign forget`."""

import pytest

from engine.common import limits
from engine.store import backup_file
from tests.cogs.sample_files import ASH_STORM


async def regions_on_disk(server):
    rows = await server.bot.app.database.read("SELECT DISTINCT region FROM days")
    return {region for (region,) in rows}


async def stored_days(server):
    state = await server.campaign()
    return state.stored_days


# Removing regions


@pytest.fixture
async def two_regions(server, monkeypatch):
    """Plains and Fen, each with 101 days, which is all that there is room for."""
    monkeypatch.setattr(limits, "STORED_DAYS", 202)
    await server.gm("/region add Fen")
    await server.confirm("/weather advance 100d")


async def test_a_full_campaign_says_how_to_make_room(server, two_regions):
    assert "/campaign forget" in await server.attempt("/weather advance 1d")


async def test_a_region_that_nobody_visited_stops_counting_at_once(server, two_regions):
    await server.gm("/region remove Fen")
    assert await stored_days(server) == 101
    await server.gm("/weather advance 1d")


async def test_a_region_that_was_visited_keeps_its_days(server, two_regions):
    await server.gm("/party move Fen")
    await server.gm("/weather advance 1h")
    await server.gm("/region remove Plains")
    assert await stored_days(server) == 201
    assert "Plains" in await server.history("50 days ago")


async def test_its_days_are_erased_only_when_undo_can_no_longer_reach(
    server, two_regions, monkeypatch
):
    monkeypatch.setattr(limits, "UNDO_DEPTH", 3)
    backup = await server.download("/campaign export")
    await server.gm("/region remove Fen")
    for _ in range(2):
        await server.gm("/weather advance 1h")
    for _ in range(3):
        await server.gm("/weather undo")
    assert await server.download("/campaign export") == backup

    await server.gm("/region remove Fen")
    for _ in range(3):
        assert await regions_on_disk(server) == {0, 1}
        await server.gm("/weather advance 1h")
    assert await regions_on_disk(server) == {0}


# Forgetting


@pytest.fixture
async def three_years(server):
    """A campaign from 15 May 2023 to 15 May 2026, whose party moved half way."""
    await server.gm("/region add Fen terrain:swamp")
    await server.gm("/weather set condition:Gale")
    await server.confirm("/weather advance 18 months")
    await server.gm("/party move Fen")
    await server.confirm("/weather advance 18 months")


async def test_it_hands_over_a_backup_and_waits_to_be_confirmed(server, three_years):
    before = await server.download("/campaign export")
    question = await server.gm("/campaign forget years:1")
    assert "Forget all before 15 May 2024?" in question
    assert "732 stored days" in question  # two regions, in a leap year
    assert await question.file() == before
    assert await server.download("/campaign export") == before


async def test_the_later_past_and_the_future_are_unchanged(server, three_years):
    async def seen():
        dates = ("15 May 2025", "1 January 2026", "")
        past = [await server.history(date) for date in dates]
        return past, await server.today(), await server.almanac("days:30")

    before = await seen()
    assert "15 May 2025" in await server.confirm("/campaign forget years:2")
    assert await seen() == before

    await server.confirm(
        "/campaign import", file=("backup", await server.download("/campaign export"))
    )
    assert await seen() == before


async def test_a_forgotten_day_is_said_to_be_so(server, three_years):
    await server.confirm("/campaign forget years:2")
    said = await server.player("/weather history 14 May 2025")
    assert "has been forgotten. The record runs from 15 May 2025" in said


async def test_it_frees_the_disk_the_records_and_the_journal(server, three_years):
    await server.confirm("/campaign forget years:2")
    [(first_block,)] = await server.bot.app.database.read("SELECT min(block) FROM days")
    assert first_block == 731 // 64
    state = await server.campaign()
    assert state.records == 3  # two regions, and where the party is
    assert "nothing to undo" in await server.attempt("/weather undo")


async def test_with_no_years_it_offers_the_older_half(server, three_years):
    await server.confirm("/campaign forget")
    state = await server.campaign()
    assert state.first_day == 1096 // 2


async def test_it_always_leaves_thirty_days_for_tracks(server, three_years):
    tracks = await server.player("/weather effects tracks:30d")
    assert "15 April 2026" in await server.confirm("/campaign forget years:99")
    assert (await server.player("/weather effects tracks:30d")).text == tracks.text


async def test_a_party_that_lags_holds_it_back_and_is_named(server):
    await server.gm("/party add Scouts", server.news)
    await server.confirm("/weather advance 2 years")
    assert "That goes by Scouts" in await server.attempt("/campaign forget")


async def test_it_drops_uploads_that_no_kept_day_uses(server):
    standard = await server.download("/campaign tables")
    await server.gm("/campaign tables", file=("old.toml", standard + b"# old"))
    await server.confirm("/weather advance 1 year")
    await server.gm("/campaign tables", file=("ash.toml", standard + ASH_STORM))
    await server.gm("/weather set condition:Ash Storm")
    await server.confirm("/weather advance 60d")
    await server.gm("/campaign tables reset:true")
    await server.confirm("/weather advance 20d")
    on_own_tables = await server.history("25 days ago")

    assert "upload" not in await server.gm("/campaign forget")
    assert "1 unused upload" in await server.confirm("/campaign forget years:2")
    assert await server.history("25 days ago") == on_own_tables
    backup_file.read(await server.download("/campaign export"))  # which has them all


# Bytes


@pytest.mark.parametrize("limit", ["PACKED_BYTES", "UNPACKED_DAY_BYTES"])
async def test_a_campaign_cannot_outgrow_its_backup_and_can_then_go_on(
    server, monkeypatch, limit
):
    room = {"PACKED_BYTES": 100_000, "UNPACKED_DAY_BYTES": 400_000}[limit]
    monkeypatch.setattr(limits, limit, room)
    for _ in range(30):
        said = await server.attempt("/weather advance 200d")
        if said.refused:
            break
        await server.click(said, "Confirm")
    assert "too large for a backup" in said
    assert "/campaign forget makes room" in said
    assert len(await server.download("/campaign export")) < room

    await server.confirm("/campaign forget")
    await server.confirm("/weather advance 200d")


async def test_real_time_stops_at_that_limit_and_says_so(server, monkeypatch):
    await server.gm("/campaign realtime at:13:00 timezone:UTC days:100")
    monkeypatch.setattr(limits, "UNPACKED_DAY_BYTES", 1_000)
    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert "Real time has stopped" in await server.gm("/party list")
    assert not server.posts(server.general)


def test_the_limits_leave_room_in_a_backup_for_all_that_is_not_days():
    files = 2 * 16 * limits.KEPT_UPLOAD_BYTES  # at their most packed, and all escaped
    largest = limits.UNPACKED_DAY_BYTES + limits.PACKED_BYTES + files
    assert largest < limits.UNPACKED_BACKUP_BYTES
    assert limits.PACKED_BYTES < limits.BACKUP_BYTES


async def test_a_campaign_that_is_already_too_large_can_shrink(server, monkeypatch):
    await server.gm("/region add Fen")
    await server.confirm("/weather advance 200d")
    monkeypatch.setattr(limits, "UNPACKED_DAY_BYTES", 1_000)
    await server.gm("/region remove Fen")
    await server.gm("/campaign setup units:metric")
    await server.confirm("/campaign forget")


@pytest.mark.parametrize("limit", ["BACKUP_BYTES", "UNPACKED_BACKUP_BYTES"])
async def test_a_backup_that_import_would_refuse_is_never_handed_over(
    server, monkeypatch, limit
):
    monkeypatch.setattr(limits, limit, 1_000)
    assert "too large for a backup" in await server.attempt("/campaign export")
    question = await server.gm("/campaign delete")
    assert "too large for me to attach" in question
    assert not question.messages[0].attachments

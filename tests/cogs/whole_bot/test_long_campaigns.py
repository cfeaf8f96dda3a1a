"""Campaigns that run for years: what they cost, and what happens at their limits."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import json, structs

from engine.campaign.forgetting import drop_shared_routes
from engine.campaign.party import Arrival, Party
from engine.campaign.state import Override
from engine.common import limits
from engine.common.clock import DAY
from engine.usecases.caller import Caller
from tests.support.campaigns import make_campaign

# Parties that come and go


async def test_a_party_that_splits_off_and_is_removed_leaves_only_its_own_moves(server):
    await server.gm("/region add Fen")
    for region in ["Fen", "Plains"] * 3:
        await server.gm("/weather advance 1h")
        await server.gm(f"/party move {region}")
    await server.gm("/weather advance 1h")
    before = (await server.campaign()).records
    for _ in range(4):
        await server.gm("/party add Scouts", server.news)
        await server.gm("/party remove Scouts")
    assert (await server.campaign()).records == before + 4


async def test_what_a_removed_party_played_alone_stays_fixed(server):
    await server.gm("/region add Fen")
    await server.gm("/weather advance 1d")
    await server.gm("/party add Scouts region:Fen", server.news)
    await server.gm("/weather advance 2d", server.news)
    await server.gm("/party remove Scouts")
    assert (await server.attempt("/weather set condition:Clear region:Fen")).refused
    await server.gm("/weather set condition:Clear")

    await server.confirm("/weather advance 90d")
    await server.confirm("/campaign forget")
    backup = await server.download("/campaign export")
    await server.confirm("/campaign import", file=("backup", backup))


@st.composite
def families(draw):
    """Parties that have split off from each other, some of which are removed."""
    parties = [Party("First", clock=0, route=(Arrival(0, 0),))]
    for step in draw(st.lists(st.sampled_from(["split", "go", "stay"]), max_size=12)):
        index = draw(st.integers(0, len(parties) - 1))
        party = parties[index]
        if step == "split":
            parties.append(party)
            continue
        route = party.route
        if step == "go":
            route += (Arrival(party.clock + 1, draw(st.integers(0, 2))),)
        parties[index] = structs.replace(party, route=route, clock=party.clock + 2)
    return [structs.replace(each, removed=draw(st.booleans())) for each in parties]


def played(parties):
    return {
        (stay.region, minute)
        for party in parties
        for stay in party.stays(0, party.clock)
        for minute in range(stay.start, stay.end)
    }


@given(families())
def test_dropping_shared_routes_forgets_no_played_minute(parties):
    campaign = make_campaign()
    campaign.change(parties=tuple(parties))
    drop_shared_routes(campaign)
    assert played(campaign.state.parties) == played(parties)

    everyone_gone = [structs.replace(n, removed=True) for n in campaign.state.parties]
    campaign.change(parties=tuple(everyone_gone))
    drop_shared_routes(campaign)
    assert played(campaign.state.parties) == played(parties)


# The journal


async def crowd_with_overrides(server):
    def crowd(request):
        tables_id = request.state.regions[0].today.tables_id
        overrides = [
            Override(0, 9 * DAY + n * n, 99 * DAY + n * n, tables_id, text=f"{n**7}")
            for n in range(2000)
        ]
        request.campaign.change(overrides=tuple(overrides))
        request.save("crowding")

    await server.today()
    guild = server.guild.id
    await server.bot.app.change(Caller.the_clock(guild, guild), crowd)


async def test_the_journal_costs_about_what_changed_and_undoes_exactly(server):
    await crowd_with_overrides(server)
    states = []
    for _ in range(10):
        states.append(await server.campaign())
        await server.gm("/weather advance 1h")

    rows = await server.bot.app.database.read(
        "SELECT length(state) FROM journal ORDER BY entry"
    )
    *earlier, whole = [size for (size,) in rows]
    assert max(earlier) < 1_000
    assert whole < len(json.encode(states[-1])) / 4

    for state in reversed(states):
        await server.gm("/weather undo")
        assert await server.campaign() == state


async def test_a_damaged_entry_stops_undo_there_but_not_play(server):
    await server.gm("/weather advance 1h")
    async with server.bot.app.database.transaction() as sql:
        await sql.run("UPDATE journal SET state = x'0102'")
    await server.gm("/weather advance 1h")
    await server.gm("/weather undo")
    before = await server.campaign()
    assert (await server.attempt("/weather undo")).refused
    assert await server.campaign() == before


# Room


@pytest.mark.parametrize("system", ["classic", "earth"])
@pytest.mark.parametrize(
    ("limit", "room"), [("PACKED_BYTES", 200_000), ("STORED_DAYS", 900)]
)
async def test_too_long_an_advance_is_refused_unasked_with_one_that_fits(
    server, monkeypatch, system, limit, room
):
    monkeypatch.setattr(limits, limit, room)
    await server.gm(f"/campaign setup system:{system}")
    await server.gm("/region add Fen terrain:swamp")
    said = await server.attempt("/weather advance 10 years")
    assert said.refused
    assert "forget" not in said

    [days] = re.findall(r"/weather advance (\d+)d", said.text)
    await server.confirm(f"/weather advance {days}d")
    assert (await server.attempt(f"/weather advance {int(days) // 5}d")).refused

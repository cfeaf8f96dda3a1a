"""`/campaign gm`: a role and members who are GMs too."""

import pytest

from engine.common import limits


@pytest.fixture
async def role(server):
    return server.guild.create_role("Referees")


@pytest.fixture
async def referee(server, role):
    """A member who is a GM by role, without Manage Server."""
    member = server.add_member("Referee", role)
    await server.gm("/campaign gm", role=role)
    return member


async def is_gm(server, who):
    said = await server.run(who, "/weather why")
    return not said.refused


async def test_with_nothing_it_shows_the_gms_and_changes_none(server, role, referee):
    said = await server.run(referee, "/campaign gm")
    assert f"<@&{role.id}>, anyone with Manage Server" in said
    assert await is_gm(server, referee)


async def test_a_member_is_added_beside_the_role(server, referee):
    player = server.playground.player
    await server.gm("/campaign gm", member=player)
    assert await is_gm(server, player)
    assert await is_gm(server, referee)


async def test_a_new_role_takes_the_place_of_the_old(server, referee):
    await server.gm("/campaign gm", role=server.guild.create_role("Judges"))
    assert not await is_gm(server, referee)


async def test_clear_removes_only_the_member_who_is_given(server, referee):
    player = server.playground.player
    await server.gm("/campaign gm", member=player)
    await server.gm("/campaign gm clear:true", member=player)
    assert not await is_gm(server, player)
    assert await is_gm(server, referee)


async def test_clear_alone_removes_them_all(server, referee):
    player = server.playground.player
    await server.gm("/campaign gm", member=player)
    await server.gm("/campaign gm clear:true")
    assert not await is_gm(server, player)
    assert not await is_gm(server, referee)


async def test_clearing_someone_who_is_not_a_gm_is_refused(server, referee):
    player = server.playground.player
    assert "not a GM" in await server.attempt("/campaign gm clear:true", member=player)


async def test_undo_puts_back_the_gms(server, referee):
    await server.gm("/campaign gm clear:true")
    await server.gm("/weather undo")
    assert await is_gm(server, referee)


async def test_only_so_many_can_be_named(server, monkeypatch):
    monkeypatch.setattr(limits, "NAMED_GMS", 1)
    await server.gm("/campaign gm", member=server.playground.player)
    said = await server.attempt("/campaign gm", member=server.add_member("Another"))
    assert "choose a role" in said


async def test_a_gm_by_role_cannot_change_who_is_a_gm(server, referee):
    said = await server.run(referee, "/campaign gm", member=server.playground.player)
    assert said.refused
    assert "Manage Server" in said


async def test_a_gm_by_role_cannot_undo_the_choice_of_role(server, referee):
    assert "Manage Server" in await server.run(referee, "/weather undo")


async def test_the_role_cannot_be_everyone(server):
    said = await server.attempt("/campaign gm", role=server.guild.default_role)
    assert "everyone" in said


async def test_confirm_does_nothing_after_another_gms_change(server, referee):
    question = await server.run(referee, "/weather advance 30d")
    await server.gm("/weather reroll")
    assert "moved on" in await server.click(question, "Confirm", who=referee)
    assert "15 May" in await server.today()


async def test_confirm_does_nothing_once_the_role_is_lost(server, referee):
    question = await server.run(referee, "/weather advance 30d")
    await server.gm("/campaign gm clear:true")
    assert "Only a GM" in await server.click(question, "Confirm", who=referee)
    assert "15 May" in await server.today()

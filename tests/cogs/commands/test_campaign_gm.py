"""`/campaign gm`: a role whose members are GMs too."""

import pytest


@pytest.fixture
async def referee(server):
    """A member who is a GM by role, without Manage Server."""
    role = server.guild.create_role("Referees")
    member = server.add_member("Referee", role)
    await server.gm("/campaign gm", role=role)
    return member


async def test_a_gm_by_role_cannot_change_who_is_a_gm(server, referee):
    assert "Manage Server" in await server.run(referee, "/campaign gm")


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
    await server.gm("/campaign gm")
    assert "Only a GM" in await server.click(question, "Confirm", who=referee)
    assert "15 May" in await server.today()

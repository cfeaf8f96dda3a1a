"""A server with room for several games."""

from types import SimpleNamespace

import discord
import pytest

from tests.support.server import must


@pytest.fixture
async def hall(server):
    """A category with #north and #south, and two members who have Manage Channels."""
    hosts = server.guild.create_role(
        "Hosts", permissions=discord.Permissions(manage_channels=True)
    )
    category = server.guild.create_category("Tables")
    return SimpleNamespace(
        category=category,
        ann=server.add_member("Ann", hosts),
        bo=server.add_member("Bo", hosts),
        north=await server.channel("north", category=category),
        south=await server.channel("south", category=category),
    )


@pytest.fixture
async def reach(server, hall):
    """Ann's campaign in #north, which is set in Icefell."""
    await must(server.run(hall.ann, "/campaign new Reach", hall.north))
    await must(server.run(hall.ann, "/campaign setup name:Icefell", hall.north))

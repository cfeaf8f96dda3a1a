"""The `/region` commands."""

from discord import app_commands
from discord.app_commands import autocomplete, command, describe
from discord.ext import commands

from cogs.client import Interaction
from cogs.commands.options import Typed, suggest
from cogs.commands.place_options import with_place_options
from cogs.render.gm.setup.roster import region_list
from cogs.render.gm.setup.settings import settings_message
from cogs.replying.reply import Reply
from engine.usecases.ask.suggestions import names
from engine.usecases.setup import regions
from engine.usecases.setup.place_options import PlaceOptions

_HIDDEN = "Keep its name and weather from players"


@app_commands.guild_only()
class RegionCommands(
    commands.GroupCog, name="region", description="Places with weather of their own"
):
    """For a campaign with more than one place."""

    @command(
        description="GM: Add a region; what you leave out is as in the party's own"
    )
    @describe(name="What it is called", hidden=_HIDDEN)
    @with_place_options(switches_before="hidden")
    async def add(
        self,
        interaction: Interaction,
        *,
        name: Typed,
        place: PlaceOptions,
        hidden: bool = False,
    ) -> None:
        async with Reply(interaction) as reply:
            result = await regions.add_region(
                reply.app, reply.caller, name, place, hidden=hidden
            )
            reply.private(settings_message(result))

    @command(description="GM: Change a region, from now on")
    @describe(name="Which one", hidden=_HIDDEN, rename="A new name")
    @autocomplete(name=suggest(names.regions))
    @with_place_options(switches_before="hidden")
    async def edit(
        self,
        interaction: Interaction,
        *,
        name: Typed,
        place: PlaceOptions,
        hidden: bool | None = None,
        rename: Typed | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            result = await regions.edit_region(
                reply.app, reply.caller, name, place, hidden=hidden, rename=rename
            )
            reply.private(settings_message(result))

    @command(description="GM: Remove a region; parties keep their history in it")
    @describe(name="Which one")
    @autocomplete(name=suggest(names.regions))
    async def remove(self, interaction: Interaction, name: Typed) -> None:
        async with Reply(interaction) as reply:
            remaining = await regions.remove_region(reply.app, reply.caller, name)
            reply.private(region_list(remaining))

    @command(description="GM: List the regions")
    async def list(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            found = await regions.list_regions(reply.app, reply.caller)
            reply.private(region_list(found))

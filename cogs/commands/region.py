"""/region"""

from discord import app_commands
from discord.app_commands import autocomplete, command, describe
from discord.ext import commands

from cogs.client import Interaction
from cogs.commands.options import Typed, place_options, suggest
from cogs.render.gm import settings
from cogs.reply import Reply
from engine.systems.place import Current, SeaClass
from engine.usecases import autocomplete as suggestions
from engine.usecases import regions
from engine.usecases.place_options import PlaceOptions
from engine.weather.terrain import Terrain

_HIDDEN = "Keep its name and weather from players"


@app_commands.guild_only()
class Region(
    commands.GroupCog, name="region", description="Places with weather of their own"
):
    @command(
        description="GM: Add a region; what you leave out is as in the party's own"
    )
    @describe(name="What it is called", hidden=_HIDDEN)
    @place_options
    async def add(
        self,
        interaction: Interaction,
        name: Typed,
        system: str | None = None,
        terrain: Terrain | None = None,
        latitude: Typed | None = None,
        longitude: Typed | None = None,
        elevation: Typed | None = None,
        current: Current | None = None,
        sea: SeaClass | None = None,
        province: Typed | None = None,
        tamed: bool | None = None,
        extremes: bool | None = None,
        hidden: bool = False,
    ) -> None:
        place = PlaceOptions(
            system,
            terrain,
            latitude,
            longitude,
            elevation,
            current,
            sea,
            province,
            tamed,
            extremes,
        )
        async with Reply(interaction) as reply:
            reply.private(
                settings.settings(
                    await regions.add_region(
                        reply.app, reply.caller, name, place, hidden
                    )
                )
            )

    @command(description="GM: Change a region, from now on")
    @describe(name="Which one", hidden=_HIDDEN, rename="A new name")
    @place_options
    @autocomplete(name=suggest(suggestions.regions))
    async def edit(
        self,
        interaction: Interaction,
        name: Typed,
        system: str | None = None,
        terrain: Terrain | None = None,
        latitude: Typed | None = None,
        longitude: Typed | None = None,
        elevation: Typed | None = None,
        current: Current | None = None,
        sea: SeaClass | None = None,
        province: Typed | None = None,
        tamed: bool | None = None,
        extremes: bool | None = None,
        hidden: bool | None = None,
        rename: Typed | None = None,
    ) -> None:
        place = PlaceOptions(
            system,
            terrain,
            latitude,
            longitude,
            elevation,
            current,
            sea,
            province,
            tamed,
            extremes,
        )
        async with Reply(interaction) as reply:
            reply.private(
                settings.settings(
                    await regions.edit_region(
                        reply.app, reply.caller, name, place, hidden, rename
                    )
                )
            )

    @command(description="GM: Remove a region; parties keep their history in it")
    @describe(name="Which one")
    @autocomplete(name=suggest(suggestions.regions))
    async def remove(self, interaction: Interaction, name: Typed) -> None:
        async with Reply(interaction) as reply:
            reply.private(
                settings.regions(
                    await regions.remove_region(reply.app, reply.caller, name)
                )
            )

    @command(description="GM: List the regions")
    async def list(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            reply.private(settings.regions(await reply.app.look_as_gm(reply.caller)))

"""/region"""

from discord import app_commands
from discord.app_commands import autocomplete, command, describe
from discord.ext import commands

from cogs.answer import Answer
from cogs.client import Interaction
from cogs.options import Typed, place_options, suggest
from cogs.ui import settings
from engine.place import Current, SeaClass, Terrain
from engine.usecases import roster, suggesting
from engine.usecases.places import PlaceOptions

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
        async with Answer(interaction) as answer:
            answer.private(
                settings.settings(
                    await roster.add_region(
                        answer.game, answer.caller, name, place, hidden
                    )
                )
            )

    @command(description="GM: Change a region, from now on")
    @describe(name="Which one", hidden=_HIDDEN, rename="A new name")
    @place_options
    @autocomplete(name=suggest(suggesting.regions))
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
        async with Answer(interaction) as answer:
            answer.private(
                settings.settings(
                    await roster.edit_region(
                        answer.game, answer.caller, name, place, hidden, rename
                    )
                )
            )

    @command(description="GM: Remove a region; parties keep their history in it")
    @describe(name="Which one")
    @autocomplete(name=suggest(suggesting.regions))
    async def remove(self, interaction: Interaction, name: Typed) -> None:
        async with Answer(interaction) as answer:
            answer.private(
                settings.regions(
                    await roster.remove_region(answer.game, answer.caller, name)
                )
            )

    @command(description="GM: List the regions")
    async def list(self, interaction: Interaction) -> None:
        async with Answer(interaction) as answer:
            answer.private(
                settings.regions(await answer.game.look_as_gm(answer.caller))
            )

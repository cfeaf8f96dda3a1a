"""/party"""

from discord import app_commands
from discord.app_commands import autocomplete, command, describe
from discord.ext import commands

from cogs.client import Interaction
from cogs.commands.options import Typed, suggest
from cogs.render.gm import settings
from cogs.reply import Reply
from engine.usecases import autocomplete as suggestions
from engine.usecases import regions


@app_commands.guild_only()
class Party(
    commands.GroupCog, name="party", description="Groups with a clock of their own"
):
    @command(
        description="GM: Give a party this channel or thread; a new one splits off from the party here"
    )
    @describe(
        name="What it is called", region="Where it is; with the party here unless given"
    )
    @autocomplete(region=suggest(suggestions.regions))
    async def add(
        self, interaction: Interaction, name: Typed, region: Typed | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            request = await regions.add_party(reply.app, reply.caller, name, region)
            reply.private(
                settings.parties(request, f"{request.party.name} now plays here.")
            )

    @command(description="GM: Move this channel's party to another region")
    @describe(region="Where it goes")
    @autocomplete(region=suggest(suggestions.regions))
    async def move(self, interaction: Interaction, region: Typed) -> None:
        async with Reply(interaction) as reply:
            request = await regions.move_party(reply.app, reply.caller, region)
            reply.private(
                settings.parties(
                    request,
                    f"{request.party.name} has moved. /weather today shows its new weather.",
                )
            )

    @command(description="GM: Remove a party; what it played stays fixed")
    @describe(name="Which one; this channel's unless given")
    @autocomplete(name=suggest(suggestions.parties))
    async def remove(self, interaction: Interaction, name: Typed | None = None) -> None:
        async with Reply(interaction) as reply:
            reply.private(
                settings.parties(
                    await regions.remove_party(reply.app, reply.caller, name),
                    "Removed. These remain:",
                )
            )

    @command(description="GM: List the parties")
    async def list(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            reply.private(settings.parties(await reply.app.look_as_gm(reply.caller)))

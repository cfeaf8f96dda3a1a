"""The `/party` commands."""

from discord import app_commands
from discord.app_commands import autocomplete, command, describe
from discord.ext import commands

from cogs.client import Interaction
from cogs.commands.options import Typed, suggest
from cogs.render.gm.setup import roster
from cogs.replying.reply import Reply
from engine.usecases.ask.suggestions import names
from engine.usecases.setup import parties


@app_commands.guild_only()
class PartyCommands(
    commands.GroupCog,
    name="party",
    description="The party's gear and hours, and groups with a clock of their own",
):
    """A party's gear and hours, and more than one group of players."""

    @command(
        description=(
            "GM: Give a party this channel or thread; "
            "a new one splits off from the party here"
        )
    )
    @describe(
        name="What it is called",
        region="Where it is; with the party here unless given",
    )
    @autocomplete(region=suggest(names.regions))
    async def add(
        self, interaction: Interaction, name: Typed, region: Typed | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            result = await parties.add_party(
                reply.app, reply.caller, reply.channels, name, region
            )
            reply.private(roster.party_added(result))

    @command(description="GM: A party's gear, hours and name; with nothing, show them")
    @describe(
        name="Which one; this channel's unless given",
        gear="All that it has, of cold, heat and snowshoes; or none",
        hours="A day's marching, such as 10, or 20:00-04:00 for a night march",
        rename="A new name",
        hold="Leave it out of real time, as in the middle of a fight",
    )
    @autocomplete(
        name=suggest(names.parties),
        gear=suggest(names.gear),
        hours=suggest(names.marching_hours),
    )
    async def edit(
        self,
        interaction: Interaction,
        name: Typed | None = None,
        gear: Typed | None = None,
        hours: Typed | None = None,
        rename: Typed | None = None,
        hold: bool | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            result = await parties.edit_party(
                reply.app,
                reply.caller,
                name,
                gear=gear,
                hours=hours,
                rename=rename,
                hold=hold,
            )
            given = {"gear": gear, "hours": hours, "hold": hold}
            changed = [option for option, value in given.items() if value is not None]
            reply.private(roster.party_settings(result, changed))

    @command(description="GM: Move this channel's party to another region")
    @describe(region="Where it goes")
    @autocomplete(region=suggest(names.regions))
    async def move(self, interaction: Interaction, region: Typed) -> None:
        async with Reply(interaction) as reply:
            result = await parties.move_party(reply.app, reply.caller, region)
            reply.private(roster.party_moved(result))

    @command(description="GM: Remove a party; what it played stays fixed")
    @describe(name="Which one; this channel's unless given")
    @autocomplete(name=suggest(names.parties))
    async def remove(self, interaction: Interaction, name: Typed | None = None) -> None:
        async with Reply(interaction) as reply:
            remaining = await parties.remove_party(reply.app, reply.caller, name)
            reply.private(roster.party_list(remaining, "Removed. These remain:"))

    @command(description="GM: List the parties")
    async def list(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            found = await parties.list_parties(reply.app, reply.caller)
            reply.private(roster.party_list(found))

"""The `/windchill` command."""

from discord import app_commands
from discord.ext import commands

from cogs.client import Interaction
from cogs.commands.options import Typed, UnitsName
from cogs.render.public import calculators
from cogs.replying.reply import Reply
from engine.common.units import Units
from engine.usecases.ask import wind_chill


class WindChillCommand(commands.Cog):
    """The one command that also works in a direct message."""

    @app_commands.command(description="How cold a wind feels")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.describe(
        temperature="Such as 20 or -5C",
        wind="Such as 15 or 30 km/h",
        units="Those that you type, or else the campaign's",
    )
    async def windchill(
        self,
        interaction: Interaction,
        temperature: Typed,
        wind: Typed,
        units: UnitsName | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            reading = await wind_chill.calculate(
                reply.app,
                reply.caller if interaction.guild_id else None,
                temperature=temperature,
                wind=wind,
                units=Units(units) if units else None,
            )
            reply.public(calculators.wind_chill(reading))

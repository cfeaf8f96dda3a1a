"""/windchill"""

from discord import app_commands
from discord.ext import commands

from cogs.answer import Answer
from cogs.client import Interaction
from cogs.options import Typed, UnitsName
from cogs.ui import guide
from engine.units import Units
from engine.usecases import looking


class WindChill(commands.Cog):
    @app_commands.command(description="How cold a wind feels")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.describe(
        temperature="Such as 20 or -5C",
        wind="Such as 15 or 30 km/h",
        units="The campaign's, unless given",
    )
    async def windchill(
        self,
        interaction: Interaction,
        temperature: Typed,
        wind: Typed,
        units: UnitsName | None = None,
    ) -> None:
        async with Answer(interaction) as answer:
            caller = answer.caller if interaction.guild_id else None
            chill = await looking.windchill(
                answer.game, caller, temperature, wind, Units(units) if units else None
            )
            answer.public(guide.windchill(chill))

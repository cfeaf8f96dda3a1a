"""/campaign"""

import discord
from discord import app_commands
from discord.app_commands import Range, autocomplete, command, describe
from discord.ext import commands

from cogs.client import Interaction
from cogs.commands.options import Typed, UnitsName, choices, place_options, suggest
from cogs.render import charts
from cogs.render.gm import panel, settings
from cogs.reply import Reply
from engine.calendar.files import PRESETS
from engine.campaign.state import Reveal
from engine.common import limits
from engine.common.errors import Refusal
from engine.common.units import Units
from engine.systems.place import Current, SeaClass
from engine.usecases import autocomplete as suggestions
from engine.usecases import backups, gm_queries, real_time, uploads
from engine.usecases import settings as setting_up
from engine.usecases.place_options import PlaceOptions
from engine.weather.terrain import Terrain


@app_commands.guild_only()
class Campaign(
    commands.GroupCog, name="campaign", description="The campaign's settings"
):
    @command(
        description="GM: Change only what you give; with nothing, show the settings"
    )
    @describe(
        name="The name of the place, as cards show it",
        date="Today's date in the game, such as 15 June 1492",
        units="Feet and °F, or metres and °C",
        reveal="What players may know: today up to midnight, or nothing past now",
        outlook="Let players ask for a fallible forecast",
    )
    @place_options
    @autocomplete(date=suggest(suggestions.dates))
    async def setup(
        self,
        interaction: Interaction,
        name: Typed | None = None,
        system: str | None = None,
        terrain: Terrain | None = None,
        latitude: Typed | None = None,
        longitude: Typed | None = None,
        elevation: Typed | None = None,
        current: Current | None = None,
        sea: SeaClass | None = None,
        province: Typed | None = None,
        date: Typed | None = None,
        units: UnitsName | None = None,
        tamed: bool | None = None,
        extremes: bool | None = None,
        reveal: Reveal | None = None,
        outlook: bool | None = None,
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
            result = await setting_up.setup(
                reply.app,
                reply.caller,
                place,
                name=name,
                date=date,
                units=Units(units) if units else None,
                reveal=reveal,
                outlook=outlook,
            )
            reply.private(settings.settings(result))

    @command(description="GM: Choose where announcements go")
    @describe(
        channel="Post them here",
        ping="An opt-in role to ping for severe weather",
        off="Go back to replying, with no ping",
    )
    async def announce(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | discord.Thread | None = None,
        ping: discord.Role | None = None,
        off: bool = False,
    ) -> None:
        async with Reply(interaction) as reply:
            chosen = channel.id if channel else None, ping.id if ping else None
            request = await setting_up.announce(
                reply.app, reply.caller, reply.check_channel, *chosen, off
            )
            unpingable = bool(
                ping
                and not ping.mentionable
                and not interaction.app_permissions.mention_everyone
            )
            reply.private(settings.announcements(request, unpingable))

    @command(
        description="GM: Choose a role whose members are GMs too (needs Manage Server)"
    )
    @describe(role="Leave it out to have no such role")
    async def gm(
        self, interaction: Interaction, role: discord.Role | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            reply.private(
                settings.gm_role(
                    await setting_up.choose_gm_role(
                        reply.app, reply.caller, role.id if role else None
                    )
                )
            )

    @command(
        description="GM: Pick or upload a calendar; with nothing, download it to edit"
    )
    @describe(
        preset="A published calendar",
        file="Our TOML, or a file from Fantasy-Calendar, Simple Calendar or donjon",
        midwinter="The day on which the tables' coldest month starts",
    )
    @app_commands.choices(preset=choices(PRESETS))
    @autocomplete(midwinter=suggest(suggestions.dates))
    async def calendar(
        self,
        interaction: Interaction,
        preset: str | None = None,
        file: discord.Attachment | None = None,
        midwinter: Typed | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            if preset or file or midwinter:
                reply.private(
                    settings.calendar(
                        *await uploads.change_calendar(
                            reply.app, reply.caller, preset, file, midwinter
                        )
                    )
                )
            else:
                reply.private(
                    settings.download(
                        await uploads.download_calendar(reply.app, reply.caller),
                        "/campaign calendar",
                    )
                )

    @command(
        description="GM: Upload your own weather tables; with nothing, download them to edit"
    )
    @describe(
        file="An edited copy of the download", reset="Go back to the standard tables"
    )
    async def tables(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        reset: bool = False,
    ) -> None:
        async with Reply(interaction) as reply:
            if file or reset:
                reply.private(
                    settings.tables(
                        *await uploads.change_tables(
                            reply.app, reply.caller, file, reset
                        )
                    )
                )
            else:
                reply.private(
                    settings.download(
                        await uploads.download_tables(reply.app, reply.caller),
                        "/campaign tables",
                    )
                )

    @command(description="GM: Move every party on at the same time each real day")
    @describe(
        at="A local time such as 08:00, or off",
        timezone="Such as Europe/London",
        days="Game days each real day; 1 unless given",
    )
    @autocomplete(
        at=suggest(suggestions.times_of_day), timezone=suggest(suggestions.timezones)
    )
    async def realtime(
        self,
        interaction: Interaction,
        at: Typed | None = None,
        timezone: Typed | None = None,
        days: Range[int, 1, limits.ADVANCE_DAYS] | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            request = await real_time.configure(
                reply.app, reply.caller, reply.check_channel, at, timezone, days
            )
            reply.private(settings.realtime(request))

    @command(description="GM: What a typical year is like, with a chart")
    @describe(region="A region other than the party's own")
    @autocomplete(region=suggest(suggestions.regions))
    async def climate(
        self, interaction: Interaction, region: Typed | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            year = await gm_queries.climate(reply.app, reply.caller, region)
            chart = await reply.chart(
                charts.year_chart, year.as_set, year.request.state.units
            )
            reply.private(panel.climate(year).with_chart(*chart))

    @command(description="GM: Download a backup of the whole campaign")
    async def export(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            request, data = await backups.export(reply.app, reply.caller)
            if not data:
                raise Refusal(
                    "This campaign packs to more than Discord's 10 MiB. The host can back up the database."
                )
            reply.private(settings.exported(request, data))

    @command(name="import", description="GM: Replace the campaign with a backup")
    @describe(file="A file from /campaign export")
    async def restore(self, interaction: Interaction, file: discord.Attachment) -> None:
        async with Reply(interaction) as reply:
            reply.private(
                settings.ask_import(
                    *await backups.inspect(reply.app, reply.caller, file)
                )
            )

    @command(description="GM: Delete the campaign, after handing you a backup")
    async def delete(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            reply.private(
                settings.ask_delete(*await backups.export(reply.app, reply.caller))
            )

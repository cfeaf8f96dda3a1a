"""The `/campaign` commands."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range, autocomplete, command, describe
from discord.ext import commands

from cogs import shared_handlers
from cogs.client import Interaction
from cogs.commands.options import (
    OTHER_REGION,
    ChannelId,
    Typed,
    UnitsName,
    choices,
    suggest,
)
from cogs.commands.place_options import with_place_options
from cogs.components.start import open_start
from cogs.render.gm.setup import backups as backup_messages
from cogs.render.gm.setup import campaigns as campaign_messages
from cogs.render.gm.setup import settings as settings_messages
from cogs.render.gm.setup import uploads as upload_messages
from cogs.render.gm.setup.climate import climate_message
from cogs.replying.reply import Reply
from engine.calendar.files import PRESETS
from engine.campaign.gms import Gms
from engine.campaign.state import Reveal
from engine.common import limits
from engine.common.clock import ClockFace
from engine.common.units import Units
from engine.effects.rules.rule_file import standard_rule_names
from engine.store.rows.claims import Scope
from engine.systems.table_files import SYSTEMS
from engine.usecases.ask import gm_queries
from engine.usecases.ask.suggestions import names, times
from engine.usecases.server import backups, separate_campaigns
from engine.usecases.server.choose_gms import choose_gms
from engine.usecases.server.forget import ask_to_forget
from engine.usecases.setup import calendars, own_files, real_time, settings
from engine.usecases.setup.place_options import PlaceOptions
from engine.usecases.setup.settings import SetupOptions

_SCOPE = "This channel with its threads, unless you choose its whole category"


@app_commands.guild_only()
class CampaignCommands(
    commands.GroupCog, name="campaign", description="The campaign's settings"
):
    """The GM's settings, files and backups."""

    @command(description="GM: Choose a world, a game and a climate, with a preview")
    async def start(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            await open_start(reply)

    @command(
        description="GM: Change only what you give; with nothing, show the settings"
    )
    @describe(
        name="The name of the place, as cards show it",
        date="Today's date in the game, such as 15 June 1492",
        rules="Your game, for what weather does: book is each system's printed effects",
        units="Feet and °F, or metres and °C",
        reveal="What players may know: today up to midnight, or nothing past now",
        outlook="Let players ask for a fallible forecast",
    )
    @autocomplete(date=suggest(times.dates))
    @app_commands.choices(rules=choices(standard_rule_names()))
    @with_place_options(switches_before="reveal")
    async def setup(
        self,
        interaction: Interaction,
        *,
        name: Typed | None = None,
        place: PlaceOptions,
        date: Typed | None = None,
        units: UnitsName | None = None,
        reveal: Reveal | None = None,
        outlook: bool | None = None,
        rules: str | None = None,
    ) -> None:
        options = SetupOptions(
            name=name,
            date=date,
            rules=rules,
            units=Units(units) if units else None,
            reveal=reveal,
            outlook=outlook,
        )
        async with Reply(interaction) as reply:
            result = await settings.setup(reply.app, reply.caller, place, options)
            reply.private(settings_messages.settings_message(result))

    @command(description="GM: Choose where announcements go")
    @describe(
        channel="Post them here",
        ping="An opt-in role to ping for severe weather",
        off="Go back to replying, with no ping or board",
        board="Keep one pinned message with the date and weather, edited in place",
    )
    async def announce(
        self,
        interaction: Interaction,
        channel: ChannelId | None = None,
        ping: discord.Role | None = None,
        off: bool = False,
        board: bool | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            result = await settings.set_announcements(
                reply.app,
                reply.caller,
                reply.channels,
                channel=channel,
                ping=ping.id if ping else None,
                off=off,
                board=board,
            )
            await interaction.client.board_worker.deliver(reply.caller.guild)
            can_ping = True
            if ping and not ping.mentionable:
                shared = result.channel or reply.caller.channel
                for told_in in (shared, *result.own_channels.values()):
                    can_ping &= await reply.channels.bot_can_ping_any_role(told_in)
            reply.private(settings_messages.announcements(result, can_ping=can_ping))

    @command(description="GM: Choose more GMs; with nothing, show them")
    @describe(
        role="A role whose members are GMs, in place of any other",
        member="One more GM",
        clear="Remove the role or member that you give, or else all of them",
    )
    async def gm(
        self,
        interaction: Interaction,
        role: discord.Role | None = None,
        member: discord.Member | None = None,
        clear: bool = False,
    ) -> None:
        async with Reply(interaction) as reply:
            gms = await choose_gms(
                reply.app,
                reply.caller,
                role=role.id if role else None,
                member=member.id if member else None,
                clear=clear,
            )
            reply.private(campaign_messages.gms_message(gms))

    @command(description="Start a separate campaign here (needs Manage Channels)")
    @describe(
        name="What it is called",
        gm="The member or role that runs it; you unless given",
        scope=_SCOPE,
    )
    async def new(
        self,
        interaction: Interaction,
        name: Typed,
        gm: discord.Member | discord.Role | None = None,
        scope: Scope = "channel",
    ) -> None:
        if isinstance(gm, discord.Role):
            gms = Gms(role=gm.id)
        else:
            gms = Gms(members=((gm or interaction.user).id,))
        async with Reply(interaction) as reply:
            await shared_handlers.start_campaign(reply, name, gms, scope)

    @command(description="GM: Play a campaign here too (needs Manage Channels)")
    @describe(
        name="A campaign that you are a GM of",
        scope=_SCOPE,
        release="Give this channel or category back instead",
    )
    @autocomplete(name=suggest(names.own_campaigns))
    async def claim(
        self,
        interaction: Interaction,
        name: Typed,
        scope: Scope = "channel",
        release: bool = False,
    ) -> None:
        async with Reply(interaction) as reply:
            if release:
                released = await separate_campaigns.release(
                    reply.app, reply.caller, reply.channels, name, scope=scope
                )
                reply.private(campaign_messages.released(released))
            else:
                await shared_handlers.claim(reply, name, scope)

    @command(name="list", description="Who plays where, in this server")
    async def list_campaigns(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            found = await separate_campaigns.list_campaigns(
                reply.app, reply.caller, reply.channels
            )
            reply.private(campaign_messages.campaign_list(found))

    @command(
        description="GM: Pick or upload a calendar; with nothing, download it to edit"
    )
    @describe(
        preset="A published world's calendar; harptos is the Forgotten Realms",
        file=(
            "Our TOML, or from Fantasy-Calendar, Calendarium, donjon "
            "or a Foundry calendar module"
        ),
        midwinter="The day on which the tables' coldest month starts",
        clock="Write times as 2:30 pm, or as 14:30",
    )
    @app_commands.choices(preset=choices(PRESETS))
    @autocomplete(midwinter=suggest(times.dates))
    async def calendar(
        self,
        interaction: Interaction,
        preset: str | None = None,
        file: discord.Attachment | None = None,
        midwinter: Typed | None = None,
        clock: Literal[12, 24] | None = None,
    ) -> None:
        face = ClockFace(clock) if clock else None
        async with Reply(interaction) as reply:
            if preset or file or midwinter:
                result = await calendars.change_calendar(
                    reply.app,
                    reply.caller,
                    preset=preset,
                    file=file,
                    midwinter=midwinter,
                    clock=face,
                )
                reply.private(upload_messages.calendar_changed(result))
            elif face:
                now = await calendars.change_clock(reply.app, reply.caller, face)
                reply.private(upload_messages.clock_changed(now))
            else:
                text = await calendars.download_calendar(reply.app, reply.caller)
                reply.private(upload_messages.calendar_download(text))

    @command(
        description=(
            "GM: Upload your own tables or rules; with no file, download them to edit"
        )
    )
    @describe(
        file="An edited copy of the download",
        reset="Go back to the standard tables",
        what="The weather's tables, unless you choose your game's rules",
        system="Whose tables to download or reset; the party's region's unless given",
    )
    @app_commands.choices(system=choices(SYSTEMS))
    async def tables(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        reset: bool = False,
        system: str | None = None,
        what: own_files.What | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            if file or reset:
                result = await own_files.change_tables(
                    reply.app,
                    reply.caller,
                    what=what,
                    file=file,
                    reset=reset,
                    system=system,
                )
                reply.private(upload_messages.tables_changed(result))
            elif what == "rules":
                text = await own_files.download_rules(reply.app, reply.caller)
                own_files.check_no_system(system)
                reply.private(upload_messages.rules_download(text))
            else:
                download = await own_files.download_tables(
                    reply.app, reply.caller, system
                )
                reply.private(upload_messages.tables_download(download))

    @command(description="GM: Move every party on at the same time each real day")
    @describe(
        at="A local time such as 08:00; off; or on, after a pause",
        timezone="Such as Europe/London",
        days="Game days each real day; 1 unless given",
    )
    @autocomplete(
        at=suggest(times.times_of_day),
        timezone=suggest(times.timezones),
    )
    async def realtime(
        self,
        interaction: Interaction,
        at: Typed | None = None,
        timezone: Typed | None = None,
        days: Range[int, 1, limits.ADVANCE_DAYS] | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            schedule = await real_time.configure(
                reply.app,
                reply.caller,
                reply.channels,
                at=at,
                timezone=timezone,
                days=days,
            )
            reply.private(settings_messages.real_time(schedule))

    @command(description="GM: What a typical year is like, with a chart")
    @describe(region=OTHER_REGION)
    @autocomplete(region=suggest(names.regions))
    async def climate(
        self, interaction: Interaction, region: Typed | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            report = await gm_queries.climate_report(reply.app, reply.caller, region)
            reply.private(await reply.draw(climate_message, report))

    @command(description="GM: Download a backup of the whole campaign")
    async def export(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            result = await backups.export(reply.app, reply.caller)
            reply.private(backup_messages.exported(result))

    @command(name="import", description="GM: Replace the campaign with a backup")
    @describe(file="A file from /campaign export")
    async def restore(self, interaction: Interaction, file: discord.Attachment) -> None:
        async with Reply(interaction) as reply:
            question = await backups.ask_to_import(reply.app, reply.caller, file)
            reply.private(backup_messages.ask_to_import(question))

    @command(description="GM: Delete the campaign, after handing you a backup")
    @describe(name="Another of your campaigns, such as one whose channel is gone")
    @autocomplete(name=suggest(names.own_campaigns))
    async def delete(self, interaction: Interaction, name: Typed | None = None) -> None:
        async with Reply(interaction) as reply:
            if name:
                reply.caller = await separate_campaigns.as_gm_of(
                    reply.app, reply.caller, name
                )
            question = await backups.ask_to_delete(reply.app, reply.caller)
            reply.private(backup_messages.ask_to_delete(question))

    @command(description="GM: Forget the oldest years, after handing you a backup")
    @describe(years="How many; the older half of the history unless given")
    async def forget(
        self, interaction: Interaction, years: Range[int, 1, 10_000] | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            question = await ask_to_forget(reply.app, reply.caller, years)
            reply.private(backup_messages.ask_to_forget(question))

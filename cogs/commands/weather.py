"""/weather"""

from discord import app_commands
from discord.app_commands import Range, autocomplete, command, describe
from discord.ext import commands

from cogs.client import Interaction
from cogs.commands.options import Typed, suggest
from cogs.components import handlers
from cogs.render import charts
from cogs.render.gm import panel
from cogs.render.message import File, Message, embed, note, unpacked
from cogs.render.public import announcements, card, effects, guide
from cogs.reply import Reply
from engine.common import limits
from engine.common.clock import DAY
from engine.common.text import capitalised, counted, name_handle
from engine.effects.model import Topic
from engine.usecases import advances, gm_queries, player_queries, set_weather
from engine.usecases import autocomplete as suggestions
from engine.views.almanac import Step

_REGION = "A region other than the party's own"


@app_commands.guild_only()
class Weather(commands.GroupCog, name="weather", description="The campaign's weather"):
    @command(description="The weather now, and what it does to the party")
    @describe(region=_REGION, private="Show it only to you")
    @autocomplete(region=suggest(suggestions.visible_regions))
    async def today(
        self,
        interaction: Interaction,
        region: Typed | None = None,
        private: bool = False,
    ) -> None:
        async with Reply(interaction) as reply:
            app, caller = reply.app, reply.caller

            async def draw() -> bytes:
                view = await player_queries.today(app, caller, region)
                return card.card(view, name_handle(region) if region else "").packed()

            drawn = await app.reply_cache.get(
                caller.guild, (caller.channel, region), draw
            )
            (reply.private if private else reply.public)(unpacked(drawn))

    @command(
        description="Movement, vision, tracking, getting lost and combat, with the sums done"
    )
    @describe(
        topic="Just one of them",
        pace="A day's march in fair weather, such as 24 miles or 40 km",
        sight="How far you see in fair weather, such as 60 ft or 18 m",
        tracks="How old the tracks are, such as 5h",
    )
    @autocomplete(tracks=suggest(suggestions.ages))
    async def effects(
        self,
        interaction: Interaction,
        topic: Topic | None = None,
        pace: Typed | None = None,
        sight: Typed | None = None,
        tracks: Typed | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            view, question = await player_queries.effects(
                reply.app, reply.caller, pace, sight, tracks
            )
            reply.public(effects.effects(view, topic, question))

    @command(description="The chance of being blown off a flying carpet or broom")
    @describe(
        speed="Its movement rate (MV), such as 30",
        weight="The rider's or object's weight, such as 180 lb or 80 kg",
    )
    async def carpet(
        self, interaction: Interaction, speed: Typed, weight: Typed
    ) -> None:
        async with Reply(interaction) as reply:
            flight = await player_queries.carpet(reply.app, reply.caller, speed, weight)
            reply.public(
                effects.carpet(flight.view, flight.speed, flight.weight, flight.chance)
            )

    @command(description="A day that has been played, or the last week")
    @describe(when="A date, yesterday, or 3 days ago")
    @autocomplete(when=suggest(suggestions.past_days))
    async def history(
        self, interaction: Interaction, when: Typed | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            view = await player_queries.history(reply.app, reply.caller, when)
            chart = await reply.chart(
                charts.meteogram, view.spans, view.dates, view.units, view.now
            )
            reply.public(announcements.history(view).with_chart(*chart))

    @command(
        description="A fallible forecast of the next three days, if the GM allows it"
    )
    async def outlook(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            reply.public(
                announcements.outlook(
                    await player_queries.outlook(reply.app, reply.caller)
                )
            )

    @command(description="What I can do")
    async def help(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            reply.private(guide.guide((await reply.app.look(reply.caller)).by_gm))

    @command(description="GM: Move time on, and tell the players")
    @describe(
        duration="Such as 3d, 6h, 1d 12h, 2 weeks, 3 turns, dawn or a date",
        stop="Halt at severe weather or a hazard",
    )
    @autocomplete(duration=suggest(suggestions.later))
    async def advance(
        self, interaction: Interaction, duration: Typed, stop: bool = False
    ) -> None:
        async with Reply(interaction) as reply:
            handlers.tell_of_advance(
                reply,
                await advances.advance(
                    reply.app,
                    reply.advancer,
                    announcements.announcement,
                    duration,
                    stop,
                ),
            )

    @command(description="GM: Take back the latest change")
    async def undo(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            reply.private(panel.undo(await advances.undo(reply.app, reply.caller)))

    @command(description="GM: The true days ahead, in private")
    @describe(days="How many days after today; 7 unless given", region=_REGION)
    @autocomplete(region=suggest(suggestions.regions))
    async def forecast(
        self,
        interaction: Interaction,
        days: Range[int, 1, limits.FORECAST_DAYS] = 7,
        region: Typed | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            await handlers.show_forecast(reply, days, region)

    @command(description="GM: Set the weather, now or later")
    @describe(
        condition="Such as Blizzard or Clear",
        temperature="Such as 20F or -5C",
        wind="Such as 35 mph or 30 km/h",
        starts="Such as 2h, dusk or a date; now unless given",
        lasts="Such as 6h, 2d or dawn; to the end of that day unless given",
        region=_REGION,
    )
    @autocomplete(
        condition=suggest(suggestions.conditions, "region"),
        starts=suggest(suggestions.starts),
        lasts=suggest(suggestions.lengths),
        region=suggest(suggestions.regions),
    )
    async def set(
        self,
        interaction: Interaction,
        condition: Typed | None = None,
        temperature: Typed | None = None,
        wind: Typed | None = None,
        starts: Typed | None = None,
        lasts: Typed | None = None,
        region: Typed | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            laid = await set_weather.set_weather(
                reply.app,
                reply.caller,
                condition=condition,
                temperature=temperature,
                wind=wind,
                starts=starts,
                lasts=lasts,
                region=region,
            )
            reply.private(panel.laid(laid))

    @command(description="GM: Lift weather that was set")
    @describe(override="Which one, if there are several")
    @autocomplete(override=suggest(suggestions.standing_overrides))
    async def unset(
        self, interaction: Interaction, override: Typed | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            lifted = await set_weather.unset(reply.app, reply.caller, override)
            reply.private(
                note(
                    "Weather unset",
                    f"{capitalised(lifted)}.",
                    "Whatever was played of it stays as it was.",
                )
            )

    @command(description="GM: New dice from now on; the past stays")
    async def reroll(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            reply.private(
                panel.rerolled(*await set_weather.reroll(reply.app, reply.caller))
            )

    @command(
        description="GM: Secret events to reveal or dismiss, and rolls for dangers"
    )
    @describe(roll="Roll the present dangers, such as lightning and gusts")
    async def hazards(self, interaction: Interaction, roll: bool = False) -> None:
        await (handlers.dangers if roll else handlers.hazards)(interaction)

    @command(description="GM: The dice, table rows and rulings behind today")
    async def why(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            reply.private(panel.why(await gm_queries.why(reply.app, reply.caller)))

    @command(description="GM: The true weather from today on, as a spreadsheet")
    @describe(
        days="How many; 30 unless given",
        step="A row for each day or each hour",
        region=_REGION,
    )
    @autocomplete(region=suggest(suggestions.regions))
    async def almanac(
        self,
        interaction: Interaction,
        days: Range[int, 1, limits.ADVANCE_DAYS] = 30,
        step: Step = "day",
        region: Typed | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            request, sheet = await gm_queries.almanac(
                reply.app, reply.caller, days, step, region
            )
            about = f"{counted(days, 'day')} from {request.dates.long(request.party.clock // DAY)}, by the {step}."
            reply.private(
                Message(
                    [embed("📊 Almanac", [about])], files=[File("almanac.csv", sheet)]
                )
            )

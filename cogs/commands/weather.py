"""The `/weather` commands."""

from discord import app_commands
from discord.app_commands import Range, autocomplete, command, describe
from discord.ext import commands

from cogs import shared_handlers
from cogs.client import Interaction
from cogs.commands.options import OTHER_REGION, Typed, suggest
from cogs.components import journeys
from cogs.render.gm import forecast as forecast_messages
from cogs.render.gm import set_weather as set_messages
from cogs.render.gm.found import found_message
from cogs.render.gm.inventions import invention_list, invention_message
from cogs.render.gm.why import why_message
from cogs.render.help import help_message
from cogs.render.public import calculators
from cogs.render.public.announcements import announcement
from cogs.render.public.card import card, unpacked_card
from cogs.render.public.effects import effects
from cogs.render.public.found import found_in_history
from cogs.render.public.history import history
from cogs.render.public.month import month_message
from cogs.render.public.outlook import outlook
from cogs.replying.reply import Reply
from engine.common import limits
from engine.effects.model import Topic
from engine.effects.travel.table import Means
from engine.usecases.ask import gm_queries, months, player_queries
from engine.usecases.ask.find import FindOptions, FoundForGm, find_weather
from engine.usecases.ask.gm_queries import Step
from engine.usecases.ask.suggestions import names, pages, times
from engine.usecases.inventing.invent import invent, list_inventions
from engine.usecases.inventing.options import InventOptions
from engine.usecases.play import advances, set_weather
from engine.usecases.play.journeys import means_off
from engine.usecases.play.set_options import SetOptions
from engine.usecases.play.travel_orders import TravelOptions
from engine.usecases.play.undo import undo
from engine.usecases.play.unset import unset
from engine.views.public.search import Light

_REGION_OR_ALL = "A region other than the party's own, or all"


@app_commands.guild_only()
class WeatherCommands(
    commands.GroupCog, name="weather", description="The campaign's weather"
):
    """Looking at the weather, which anyone may do, and the GM's running of it."""

    @command(description="The weather now, and what it does to the party")
    @describe(region=OTHER_REGION, private="Show it only to you")
    @autocomplete(region=suggest(names.visible_regions))
    async def today(
        self,
        interaction: Interaction,
        region: Typed | None = None,
        private: bool = False,
    ) -> None:
        async with Reply(interaction) as reply:
            if region and (
                hidden := await gm_queries.hidden_region_today(
                    reply.app, reply.caller, region
                )
            ):
                reply.private(card(hidden, region))
                return
            payload = await interaction.client.cards.today(reply.caller, region)
            message = unpacked_card(payload)
            if private:
                reply.private(message)
            else:
                reply.public(message)

    @command(
        description=(
            "Movement, vision, tracking, getting lost, combat and exposure, worked out"
        )
    )
    @describe(
        topic="Just one of them",
        pace="A fair day's travel, such as 24 miles; the party's unless given",
        sight="How far you see in fair weather, such as 60 ft or 18 m",
        tracks="How old the tracks are, such as 5h",
        heading="A ship's course, such as NE",
    )
    @autocomplete(tracks=suggest(times.ages), heading=suggest(names.headings))
    async def effects(
        self,
        interaction: Interaction,
        topic: Topic | None = None,
        pace: Typed | None = None,
        sight: Typed | None = None,
        tracks: Typed | None = None,
        heading: Typed | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            view, question = await player_queries.effects(
                reply.app,
                reply.caller,
                pace=pace,
                sight=sight,
                tracks=tracks,
                heading=heading,
            )
            reply.public(effects(view, topic, question))

    @command(description="The chance of being blown off a flying carpet or broom")
    @describe(
        speed="Its movement rate (MV), such as 30",
        weight="The rider's or object's weight, such as 180 lb or 80 kg",
    )
    async def carpet(
        self, interaction: Interaction, speed: Typed, weight: Typed
    ) -> None:
        async with Reply(interaction) as reply:
            flight = await player_queries.carpet(
                reply.app, reply.caller, speed=speed, weight=weight
            )
            reply.public(calculators.carpet(flight))

    @command(description="A day that has been played, or the last week")
    @describe(when="A date, yesterday, or 3 days ago")
    @autocomplete(when=suggest(times.past_days))
    async def history(
        self, interaction: Interaction, when: Typed | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            view = await player_queries.history(reply.app, reply.caller, when)
            reply.public(await reply.draw(history, view))

    @command(description="A picture of the month: festivals, moons and its weather")
    @describe(month="A month, a date or a festival; or next or last month")
    @autocomplete(month=suggest(pages.months))
    async def calendar(
        self, interaction: Interaction, month: Typed | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            view = await months.named_month(reply.app, reply.caller, month)
            reply.public(await reply.draw(month_message, view))

    @command(
        description="When some weather last came; or, for a GM, when it comes next"
    )
    @describe(
        weather="Such as clear, rain, frost, fords closed, dry spell or hazard",
        moon="Such as full or new",
        light="By day or by night",
        past="Look back; players always do",
        region=OTHER_REGION,
    )
    @autocomplete(
        weather=suggest(names.things_to_find),
        moon=suggest(names.moons),
        region=suggest(names.visible_regions),
    )
    async def find(
        self,
        interaction: Interaction,
        weather: Typed | None = None,
        moon: Typed | None = None,
        light: Light | None = None,
        past: bool = False,
        region: Typed | None = None,
    ) -> None:
        options = FindOptions(weather, moon, light, past, region)
        async with Reply(interaction) as reply:
            result = await find_weather(reply.app, reply.caller, options)
            if isinstance(result, FoundForGm):
                reply.private(found_message(result))
            else:
                reply.public(found_in_history(result))

    @command(
        description="A fallible forecast of the next three days, if the GM allows it"
    )
    async def outlook(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            guesses = await player_queries.outlook(reply.app, reply.caller)
            reply.public(outlook(guesses))

    @command(description="What I can do")
    async def help(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            found = await player_queries.help_pages(reply.app, reply.caller)
            reply.private(help_message(found))

    @command(description="GM: Move time on, and tell the players")
    @describe(
        duration="Such as 3d, 6h, 1d 12h, 2 weeks, dawn, full moon or a date",
        stop="Halt at severe weather or a hazard",
    )
    @autocomplete(duration=suggest(times.advances))
    async def advance(
        self, interaction: Interaction, duration: Typed, stop: bool = False
    ) -> None:
        async with Reply(interaction) as reply:
            result = await advances.advance(
                reply.app, reply.caller, announcement, duration, stop=stop
            )
            shared_handlers.tell_of_advance(reply, result)

    @command(
        description="GM: Make a journey, after a preview; with nothing, go on with one"
    )
    @describe(
        distance="Such as 60 miles, 100 km or 10 hexes; off ends a journey",
        to="A region, or any other place, such as a town",
        heading="A ship's course, such as NE",
        pace="A day's travel in fair weather, allowing for terrain and roads",
        by="As they last went unless given; at sea, a ship",
    )
    @autocomplete(to=suggest(names.regions), heading=suggest(names.courses))
    async def travel(
        self,
        interaction: Interaction,
        distance: Typed | None = None,
        to: Typed | None = None,
        heading: Typed | None = None,
        pace: Typed | None = None,
        by: Means | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            if means_off(distance):
                await journeys.call_off(reply)
            else:
                await journeys.preview(
                    reply, TravelOptions(distance, to, heading, pace, by)
                )

    @command(description="GM: Take back the latest change")
    async def undo(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            shared_handlers.tell_of_undo(reply, await undo(reply.app, reply.caller))

    @command(description="GM: The true days ahead, in private")
    @describe(days="How many days after today; 7 unless given", region=OTHER_REGION)
    @autocomplete(region=suggest(names.regions))
    async def forecast(
        self,
        interaction: Interaction,
        days: Range[int, 1, limits.FORECAST_DAYS] = 7,
        region: Typed | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            await shared_handlers.show_forecast(reply, days, region)

    @command(description="GM: Set the weather, now or later")
    @describe(
        condition="Such as Blizzard or Clear; or a secret hazard, such as Earthquake",
        temperature="Such as 20F or -5C",
        wind="Such as 35 mph, 30 km/h, or 25 mph NW for one from the north-west",
        starts="Such as 2h, dusk or a date; now unless given",
        lasts="Such as 6h, 2d or dawn; to the end of that day unless given",
        region=_REGION_OR_ALL,
        shift="Warmer or colder, keeping the day's rise and fall, such as -30F",
        text="Your own sentence for the card while it lasts, such as an aurora",
    )
    @autocomplete(
        condition=suggest(names.conditions, "region"),
        starts=suggest(times.starts),
        lasts=suggest(times.lengths),
        region=suggest(names.regions_or_all),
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
        shift: Typed | None = None,
        text: Typed | None = None,
    ) -> None:
        options = SetOptions(
            condition=condition,
            temperature=temperature,
            wind=wind,
            starts=starts,
            lasts=lasts,
            region=region,
            shift=shift,
            text=text,
        )
        async with Reply(interaction) as reply:
            result = await set_weather.set_weather(reply.app, reply.caller, options)
            reply.private(set_messages.weather_set(result))

    @command(description="GM: Add weather of your own; with nothing, list it")
    @describe(
        name="What it is called; the same name again changes it",
        condition="What it behaves as; with none, the natural weather goes on",
        when="Such as winter, full moon, night or rain, with commas between; or always",
        every="Such as 10d, for one in ten of the days on which it can come",
        lasts="With every: such as 3h; 6 hours unless given",
        text="The card's sentence",
        effect="A line of rules for the card",
        region=_REGION_OR_ALL,
    )
    @autocomplete(
        name=suggest(names.inventions),
        condition=suggest(names.behaviours, "region"),
        when=suggest(names.occasions),
        region=suggest(names.regions_or_all),
    )
    async def invent(
        self,
        interaction: Interaction,
        name: Typed | None = None,
        condition: Typed | None = None,
        when: Typed | None = None,
        every: Typed | None = None,
        lasts: Typed | None = None,
        text: Typed | None = None,
        effect: Typed | None = None,
        region: Typed | None = None,
    ) -> None:
        options = InventOptions(condition, when, every, lasts, text, effect, region)
        async with Reply(interaction) as reply:
            if name:
                report = await invent(reply.app, reply.caller, name, options)
                reply.private(invention_message(report))
            else:
                found = await list_inventions(reply.app, reply.caller, options)
                reply.private(invention_list(found))

    @command(description="GM: Lift weather that was set, or retire an invention")
    @describe(override="Which one, if there are several; or an invention's name")
    @autocomplete(override=suggest(names.standing_overrides))
    async def unset(
        self, interaction: Interaction, override: Typed | None = None
    ) -> None:
        async with Reply(interaction) as reply:
            result = await unset(reply.app, reply.caller, override)
            reply.private(set_messages.weather_unset(result))

    @command(description="GM: New dice from now on; the past stays")
    async def reroll(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            result = await set_weather.reroll(reply.app, reply.caller)
            reply.private(set_messages.rerolled(result))

    @command(
        description="GM: Secret events to reveal or dismiss, and rolls for dangers"
    )
    @describe(roll="Roll the present dangers, such as lightning and gusts")
    async def hazards(self, interaction: Interaction, roll: bool = False) -> None:
        async with Reply(interaction) as reply:
            if roll:
                await shared_handlers.show_dangers(reply)
            else:
                await shared_handlers.show_hazards(reply)

    @command(description="GM: The dice, table rows and rulings behind today")
    async def why(self, interaction: Interaction) -> None:
        async with Reply(interaction) as reply:
            reply.private(why_message(await gm_queries.why(reply.app, reply.caller)))

    @command(description="GM: The true weather from today on, as a spreadsheet")
    @describe(
        days="How many; 30 unless given",
        step="A row for each day or each hour",
        region=OTHER_REGION,
    )
    @autocomplete(region=suggest(names.regions))
    async def almanac(
        self,
        interaction: Interaction,
        days: Range[int, 1, limits.ADVANCE_DAYS] = 30,
        step: Step = "day",
        region: Typed | None = None,
    ) -> None:
        async with Reply(interaction) as reply:
            result = await gm_queries.almanac(
                reply.app, reply.caller, days=days, step=step, region=region
            )
            reply.private(forecast_messages.almanac(result))

"""/weather"""

from discord import app_commands
from discord.app_commands import Range, autocomplete, command, describe
from discord.ext import commands

from cogs import clicks
from cogs.answer import Answer
from cogs.client import Interaction
from cogs.options import Typed, suggest
from cogs.ui import card, charts, effects, guide, news, screen
from cogs.ui.message import File, Message, embed, note, unpacked
from engine import limits
from engine.book import Topic
from engine.clock import DAY
from engine.usecases import advancing, foreseeing, looking, steering, suggesting
from engine.views.almanac import Step
from engine.words import counted, name_tag, sentence

_REGION = "A region other than the party's own"


@app_commands.guild_only()
class Weather(commands.GroupCog, name="weather", description="The campaign's weather"):
    @command(description="The weather now, and what it does to the party")
    @describe(region=_REGION, private="Show it only to you")
    @autocomplete(region=suggest(suggesting.visible_regions))
    async def today(
        self,
        interaction: Interaction,
        region: Typed | None = None,
        private: bool = False,
    ) -> None:
        async with Answer(interaction) as answer:
            game, caller = answer.game, answer.caller

            async def draw() -> bytes:
                view = await looking.today(game, caller, region)
                return card.card(view, name_tag(region) if region else "").packed()

            drawn = await game.memo.get(caller.guild, (caller.channel, region), draw)
            (answer.private if private else answer.public)(unpacked(drawn))

    @command(
        description="Movement, vision, tracking, getting lost and combat, with the sums done"
    )
    @describe(
        topic="Just one of them",
        pace="A day's march in fair weather, such as 24 miles or 40 km",
        sight="How far you see in fair weather, such as 60 ft or 18 m",
        tracks="How old the tracks are, such as 5h",
    )
    @autocomplete(tracks=suggest(suggesting.ages))
    async def effects(
        self,
        interaction: Interaction,
        topic: Topic | None = None,
        pace: Typed | None = None,
        sight: Typed | None = None,
        tracks: Typed | None = None,
    ) -> None:
        async with Answer(interaction) as answer:
            view, question = await looking.effects(
                answer.game, answer.caller, pace, sight, tracks
            )
            answer.public(effects.effects(view, topic, question))

    @command(description="The chance of being blown off a flying carpet or broom")
    @describe(
        speed="Its movement rate (MV), such as 30",
        weight="The rider's or object's weight, such as 180 lb or 80 kg",
    )
    async def carpet(
        self, interaction: Interaction, speed: Typed, weight: Typed
    ) -> None:
        async with Answer(interaction) as answer:
            flight = await looking.carpet(answer.game, answer.caller, speed, weight)
            answer.public(
                effects.carpet(flight.view, flight.speed, flight.weight, flight.chance)
            )

    @command(description="A day that has been played, or the last week")
    @describe(when="A date, yesterday, or 3 days ago")
    @autocomplete(when=suggest(suggesting.past_days))
    async def history(
        self, interaction: Interaction, when: Typed | None = None
    ) -> None:
        async with Answer(interaction) as answer:
            view = await looking.history(answer.game, answer.caller, when)
            chart = await answer.chart(
                charts.meteogram, view.stretches, view.dates, view.units, view.now
            )
            answer.public(news.history(view).with_chart(*chart))

    @command(
        description="A fallible forecast of the next three days, if the GM allows it"
    )
    async def outlook(self, interaction: Interaction) -> None:
        async with Answer(interaction) as answer:
            answer.public(
                news.outlook(await looking.outlook(answer.game, answer.caller))
            )

    @command(description="What I can do")
    async def help(self, interaction: Interaction) -> None:
        async with Answer(interaction) as answer:
            answer.private(guide.guide((await answer.game.look(answer.caller)).by_gm))

    @command(description="GM: Move time on, and tell the players")
    @describe(
        duration="Such as 3d, 6h, 1d 12h, 2 weeks, 3 turns, dawn or a date",
        stop="Halt at severe weather or a hazard",
    )
    @autocomplete(duration=suggest(suggesting.later))
    async def advance(
        self, interaction: Interaction, duration: Typed, stop: bool = False
    ) -> None:
        async with Answer(interaction) as answer:
            clicks.tell_of_advance(
                answer,
                await advancing.advance(
                    answer.game, answer.advancer, news.announcement, duration, stop
                ),
            )

    @command(description="GM: Take back the latest change")
    async def undo(self, interaction: Interaction) -> None:
        async with Answer(interaction) as answer:
            answer.private(
                screen.undo(await advancing.undo(answer.game, answer.caller))
            )

    @command(description="GM: The true days ahead, in private")
    @describe(days="How many days after today; 7 unless given", region=_REGION)
    @autocomplete(region=suggest(suggesting.regions))
    async def forecast(
        self,
        interaction: Interaction,
        days: Range[int, 1, limits.FORECAST_DAYS] = 7,
        region: Typed | None = None,
    ) -> None:
        async with Answer(interaction) as answer:
            await clicks.show_forecast(answer, days, region)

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
        condition=suggest(suggesting.conditions, "region"),
        starts=suggest(suggesting.starts),
        lasts=suggest(suggesting.lengths),
        region=suggest(suggesting.regions),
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
        async with Answer(interaction) as answer:
            laid = await steering.set_weather(
                answer.game,
                answer.caller,
                condition=condition,
                temperature=temperature,
                wind=wind,
                starts=starts,
                lasts=lasts,
                region=region,
            )
            answer.private(screen.laid(laid))

    @command(description="GM: Lift weather that was set")
    @describe(override="Which one, if there are several")
    @autocomplete(override=suggest(suggesting.standing_overrides))
    async def unset(
        self, interaction: Interaction, override: Typed | None = None
    ) -> None:
        async with Answer(interaction) as answer:
            lifted = await steering.unset(answer.game, answer.caller, override)
            answer.private(
                note(
                    "Weather unset",
                    f"{sentence(lifted)}.",
                    "Whatever was played of it stays as it was.",
                )
            )

    @command(description="GM: New dice from now on; the past stays")
    async def reroll(self, interaction: Interaction) -> None:
        async with Answer(interaction) as answer:
            answer.private(
                screen.rerolled(*await steering.reroll(answer.game, answer.caller))
            )

    @command(
        description="GM: Secret events to reveal or dismiss, and rolls for dangers"
    )
    @describe(roll="Roll the present dangers, such as lightning and gusts")
    async def hazards(self, interaction: Interaction, roll: bool = False) -> None:
        await (clicks.dangers if roll else clicks.hazards)(interaction)

    @command(description="GM: The dice, table rows and rulings behind today")
    async def why(self, interaction: Interaction) -> None:
        async with Answer(interaction) as answer:
            answer.private(screen.why(await foreseeing.why(answer.game, answer.caller)))

    @command(description="GM: The true weather from today on, as a spreadsheet")
    @describe(
        days="How many; 30 unless given",
        step="A row for each day or each hour",
        region=_REGION,
    )
    @autocomplete(region=suggest(suggesting.regions))
    async def almanac(
        self,
        interaction: Interaction,
        days: Range[int, 1, limits.ADVANCE_DAYS] = 30,
        step: Step = "day",
        region: Typed | None = None,
    ) -> None:
        async with Answer(interaction) as answer:
            visit, sheet = await foreseeing.almanac(
                answer.game, answer.caller, days, step, region
            )
            about = f"{counted(days, 'day')} from {visit.dates.long(visit.party.clock // DAY)}, by the {step}."
            answer.private(
                Message(
                    [embed("📊 Almanac", [about])], files=[File("almanac.csv", sheet)]
                )
            )
